import { Refusal } from "../../src/engine/basics/errors.js";
import { storedTabOf } from "../../src/files/tab.js";
import { Catalog } from "../../src/files/workbook/catalog.js";
import { isLive } from "../../src/files/workbook/own-formulas.js";
import { WorkbookPatch } from "../../src/files/xlsx/patch-workbook.js";
import { updateOwnTabs } from "../../src/hosts/file/own-tabs.js";
import { type FileVersion, rewriteFile, writeText } from "../io/output.js";
import { updateRosterTab } from "./roster-tab.js";
import type { UpdateJob } from "./table-update.js";
import type { UpdateOptions } from "./update-file.js";

/** Answers with what it did. */
export async function updateWorkbook(
  path: string,
  version: FileVersion,
  jobs: readonly [UpdateJob, ...UpdateJob[]],
  options: UpdateOptions,
): Promise<string[]> {
  const { campaign, tab, layout } = jobs[0].table;
  const { game } = layout.ruleset;
  const hasFormulas = isLive(campaign, game);
  if (hasFormulas && options.rules !== undefined)
    throw new Refusal(
      `The formulas in ${path} follow its own house-rules tab. Put your rules there, and leave --rules out.`,
    );
  const patch = await WorkbookPatch.open(storedTabOf(tab).workbook);
  const ruleset = options.rules === undefined ? campaign.rulesetOf(game) : layout.ruleset;
  const catalog = hasFormulas ? new Catalog(ruleset) : undefined;

  const done: string[] = [];
  const fingerprints: string[] = [];
  for (const job of jobs) {
    // A roster that is wired to other house rules cannot use the Settings and Tables tabs.
    const isSameRules = campaign.houseRulesTabOf(game, job.table.tab) === campaign.houseRulesTabOf(game);
    // What house rules add is made anew each time that they are read, so it needs a catalog of its own reading.
    const own = catalog && isSameRules ? new Catalog(job.table.layout.ruleset) : undefined;
    const plan = await updateRosterTab(job, patch, own);
    done.push(plan.summary, ...plan.besides);
    fingerprints.push(...plan.fingerprints);
  }
  if (campaign.isWrittenFor(game, campaign.houseRulesTabOf(game)) && options.rules === undefined)
    done.push(...updateOwnTabs({ campaign, ruleset, catalog, fingerprints }, patch));
  done.push(...(options.alsoChange?.(patch) ?? []));
  if (patch.isEmpty) return [];
  await rewriteFile(
    path,
    version,
    (stream) => writeText(stream, patch.bytes()),
    () => true,
  );
  return done.some(Boolean) ? done : ["mended its range names"];
}
