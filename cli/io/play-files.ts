// One run of `play`: it reads the roster and the log, applies the actions, and saves both or neither.

import { existsSync } from "node:fs";
import { tabNames } from "../../src/campaign/tab.js";
import { Refusal } from "../../src/engine/basics/errors.js";
import { counted, quoted } from "../../src/engine/basics/words.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { joinedBytes, sourceOf } from "../../src/files/source.js";
import type { HeldFile } from "../../src/hosts/file/held-file.js";
import type { HeldLog } from "../../src/hosts/file/held-log.js";
import { HeldRoster } from "../../src/hosts/file/held-roster.js";
import { PlayedFile } from "../../src/hosts/file/play.js";
import { readTable, tableOn } from "../../src/hosts/file/read-table.js";
import { oursIn, recalculate, refuseOtherRules } from "../../src/hosts/file/recalculate.js";
import { dropStaleResults } from "../../src/hosts/file/stale-results.js";
import type { LogOrder } from "../../src/play/log.js";
import { convertTable } from "./convert-table.js";
import { formatOf, rosterFormat, type WriteOptions } from "./formats.js";
import { canBeStaged, changingFiles, sayChanged, type Saving } from "./in-place.js";
import { choiceOf, holdFile, sayRuleNotices, type ReadOptions } from "./open.js";
import { checkReplaceable, writeOutput, writeText } from "./output.js";
import { logContents, logIn, newLog } from "./play-logs.js";
import { isSameFile, protectSources } from "./protect-sources.js";
import { say, TERMINAL } from "./terminal.js";

export interface PlayJob extends ReadOptions, WriteOptions {
  readonly path: string;
  readonly ruleset: Ruleset;
  /** With neither of these, the actions are the new rows of the workbook's own log. */
  readonly logPath?: string;
  readonly order?: LogOrder;
  readonly seed: string;
  readonly inPlace?: boolean;
  readonly logOut?: string;
}

/** The log that the actions come from. For one action, it is the workbook's own, if that has one. */
async function sourceLog(
  file: HeldFile,
  { ruleset }: HeldRoster["layout"],
  job: PlayJob,
): Promise<HeldLog | undefined> {
  const logFile = job.logPath === undefined ? file : await holdFile(job.logPath, job);
  const log = logFile !== file || file.workbook ? await logIn(logFile, ruleset.game) : undefined;
  if (log || job.order) return log;
  throw new Refusal(
    logFile === file
      ? `${file.label} has no log for ${ruleset.game.title}. Name a table with the headers name, action, what and amount, or give one action with --name and --action.`
      : `${logFile.label} is not a log for ${ruleset.game.title}. It needs a column headed Name and one headed Action, and may have What and Amount.`,
  );
}

/** The log that --log-out is to hold. One action is added to any that is there already. */
async function outputLog(path: string, source: HeldLog | undefined, job: PlayJob): Promise<HeldLog> {
  const exists = (await canBeStaged(path)) && existsSync(path);
  const isSource = job.logPath !== undefined && isSameFile(path, job.logPath);
  const found = exists && job.order ? await logIn(await holdFile(path, job), job.ruleset.game) : undefined;
  if (exists && !found && !isSource) await checkReplaceable(path, job.force ?? false);
  if (isSource && !job.inPlace && (job.output ?? "-") === "-") {
    throw new Refusal(
      `The rows of ${path} would be marked as done, while the roster is only printed. Add --in-place or -o, or give --log-out another file.`,
    );
  }
  return found ?? source ?? newLog(path);
}

/** Without `--in-place` one roster is written, as `convert` would, so only one may have changed. */
async function writeElsewhere(file: HeldFile, rosters: readonly HeldRoster[], job: PlayJob): Promise<void> {
  const [roster] = rosters;
  if (!roster || rosters.length > 1) {
    const names = tabNames(rosters.map(({ table }) => table.tab));
    throw new Refusal(`That changes the tabs ${names}. Add --in-place, or choose one with --sheet.`);
  }
  dropStaleResults(file, oursIn(rosters));
  const campaign = await file.campaign();
  const tab = campaign.tabs.find(({ name }) => name === roster.tab.name) ?? roster.table.tab;
  const choice = choiceOf(job.ruleset, job);
  // Only as bytes does a row that a comma has made too long stay longer than a header that has grown.
  const table = file.workbook
    ? await tableOn(file.label, campaign, tab, choice, "roster")
    : await readTable(sourceOf(file.label, await joinedBytes(file.bytes())), choice, "roster");
  await convertTable(table, { ...job, isPlayed: true });
}

function protectFiles(file: HeldFile, { table }: HeldRoster, log: HeldLog | undefined, job: PlayJob): void {
  const { path, logPath, rules } = job;
  const comesBackWhole =
    !job.inPlace && ["csv", "tsv"].includes(rosterFormat(job)) && !file.workbook && !table.hasTitles;
  protectSources(job.output, [rules, logPath, comesBackWhole ? undefined : path]);
  protectSources(job.logOut, [rules, path, log?.file.workbook && logPath]);
}

async function run(job: PlayJob, saving: Saving, marked: string | undefined): Promise<boolean> {
  const { path, order, logOut, inPlace } = job;
  const [file, choice] = [await holdFile(path, job), choiceOf(job.ruleset, job)];
  if (inPlace) await refuseOtherRules(file, choice);
  const rosters = await HeldRoster.allIn(file, choice);
  const [first] = rosters as [HeldRoster];
  sayRuleNotices(
    rosters.map(({ table }) => table),
    job.ruleset,
  );
  const log = await sourceLog(file, first.layout, job);
  protectFiles(file, first, log, job);
  const out = logOut === undefined ? undefined : await outputLog(logOut, log, job);

  const game = new PlayedFile(file, rosters, job.seed);
  const played = game.apply(order ? [{ order }] : (log?.newEntries() ?? []), log);
  const changed = await game.writeChanges();
  const isLogKept = marked !== undefined || log?.file === file;
  for (const each of new Set([isLogKept ? log : undefined, out])) each?.record(played);
  game.report(TERMINAL);

  if (inPlace && played.length > 0) await recalculate(file, choice);
  if (log && marked !== undefined && log.file.isChanged) {
    dropStaleResults(log.file, () => false);
    await saving.stage(marked, log.file.bytes());
  }
  const isStaged = logOut !== undefined && (await canBeStaged(logOut));
  if (out && isStaged && !isSameFile(logOut, marked ?? ""))
    await saving.stage(logOut, logContents(out, logOut));
  if (inPlace && file.isChanged) await saving.stage(path, file.bytes());
  const backup = inPlace && file.isChanged ? await saving.backUp(path, false) : undefined;
  await saving.commit(
    inPlace ? undefined : () => writeElsewhere(file, changed.size > 0 ? [...changed.keys()] : [first], job),
  );
  if (out && logOut !== undefined && !isStaged)
    await writeOutput({ path: logOut, force: false }, (stream) =>
      writeText(stream, logContents(out, logOut)),
    );

  say(played.map(({ result }) => result.named).join("\n") || "The log has no new rows.");
  const onTab = ({ tab }: HeldRoster | HeldLog): string =>
    tab.name === null ? "" : ` on ${quoted(tab.name)}`;
  const done = [
    ...[...changed].map(([roster, count]) => `changed ${counted(count, "character")}${onTab(roster)}`),
    ...(log && log.file === file ? [`wrote ${counted(played.length, "result")}${onTab(log)}`] : []),
  ];
  if (backup !== undefined) sayChanged(path, done, backup);
  return game.party.hasRolled;
}

/** Answers whether the seed decided anything. */
export async function playFiles(job: PlayJob): Promise<boolean> {
  const { path, logPath, logOut, inPlace } = job;
  if (formatOf(["xlsx"], undefined, logOut))
    throw new Refusal("--log-out writes a .csv or .tsv file. --in-place fills in a workbook's own log.");
  // A log that came down a pipe has no file to mark.
  const marked = inPlace && logPath !== undefined && (await canBeStaged(logPath)) ? logPath : undefined;
  const written = logOut !== undefined && (await canBeStaged(logOut)) ? logOut : undefined;
  let hasRolled = false;
  await changingFiles(
    [inPlace ? path : undefined, marked, written].filter((each) => each !== undefined),
    async (saving) => {
      hasRolled = await run(job, saving, marked);
    },
  );
  return hasRolled;
}
