import { resolve } from "node:path";
import { Command, Option } from "commander";
import { tabNames } from "../../src/campaign/tab.js";
import { Refusal } from "../../src/engine/basics/errors.js";
import { gameById } from "../../src/games/index.js";
import { naming } from "../../src/hosts/file/read-campaign.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { VERBS } from "../../src/play/order.js";
import { Party } from "../../src/play/party.js";
import { formatOf, rosterFormat } from "../io/formats.js";
import { openRosters, openRules, openTabs, type ReadOptions } from "../io/open.js";
import { writeOutput } from "../io/output.js";
import { isSameFile, protectSources } from "../io/protect-sources.js";
import { seedOr } from "../io/seed.js";
import { say } from "../io/terminal.js";
import { Log, logTabOf } from "../play/log.js";
import { PlayedRoster } from "../play/roster.js";
import { updateFile, versionOf } from "../update/update-file.js";
import {
  SOME_GAME,
  examples,
  gameArgument,
  withReadOptions,
  withWriteOptions,
  type WriteOptions,
} from "./options.js";

const ORDER_FLAGS = ["name", "action", "what", "amount", "modifier", "dice"] as const;

interface Options extends ReadOptions, WriteOptions, Partial<Record<(typeof ORDER_FLAGS)[number], string>> {
  readonly inPlace?: boolean;
  readonly logOut?: string;
  readonly seed?: string;
}

/** The log that the command names, the workbook's own, or one for the action that its flags give. */
async function openLog(
  { campaign, layout, file }: OpenTable,
  path: string | undefined,
  options: Options,
): Promise<Log> {
  const { name, action, what, amount, modifier, dice } = options;
  const hasOrder = ORDER_FLAGS.some((flag) => options[flag] !== undefined);
  if (hasOrder && path !== undefined)
    throw new Refusal("Give a log, or one action with --name and --action, but not both.");
  const tabs =
    path === undefined
      ? campaign.tabs.filter(({ stored }) => stored)
      : await openTabs(path, options.encoding);
  const label = path === undefined ? file : path;
  const tab = await naming(label, () => logTabOf(tabs, layout.ruleset.game));
  const log = await Log.read(tab, label);
  if (name !== undefined && action !== undefined) log.add({ name, action, what, amount, modifier, dice });
  else if (hasOrder) throw new Refusal("One action needs both --name and --action.");
  else if (tab) log.takeNewRows();
  else if (path !== undefined)
    throw new Refusal(`${label} is not a log. It needs the headers name, action, what and amount.`);
  else
    throw new Refusal(
      `${label} has no log. Name a table with the headers name, action, what and amount, or give one action with --name and --action.`,
    );
  return log;
}

/** Without `--in-place` one roster is written, so only one may have changed. */
function onlyChanged(rosters: readonly PlayedRoster[]): PlayedRoster | undefined {
  const changed = rosters.filter(({ isChanged }) => isChanged);
  if (changed.length <= 1) return changed[0] ?? rosters[0];
  const names = tabNames(changed.map(({ table }) => table.tab));
  throw new Refusal(`That changes the tabs ${names}. Add --in-place, or choose one with --sheet.`);
}

function logDelimiter({ logOut, output = "-", inPlace }: Options): "," | "\t" {
  const format = formatOf(["csv", "tsv", "xlsx"], undefined, logOut);
  if (format === "xlsx")
    throw new Refusal("--log-out writes a .csv or .tsv file. --in-place fills in a workbook's own log.");
  if (logOut !== undefined && !inPlace && (resolve(logOut) === resolve(output) || isSameFile(logOut, output)))
    throw new Refusal(
      "The roster and the log would be written to the same place. Give --log-out a file of its own.",
    );
  return format === "tsv" ? "\t" : ",";
}

async function play(game: string, path: string, given: string | undefined, options: Options): Promise<void> {
  const { inPlace, logOut, output, format, force = false, values, rules } = options;
  const logPath = given !== undefined && isSameFile(given, path) ? undefined : given;
  if (path === "-" && logPath === "-")
    throw new Refusal("Only one of the roster and the log can be standard input.");
  const [seed, delimiter] = [seedOr(options.seed), logDelimiter(options)];
  const isPlain = !inPlace && ["csv", "tsv"].includes(rosterFormat(options));
  const version = inPlace ? await versionOf(path) : undefined;
  const tables = await openRosters(path, await openRules(gameById(game), options), options);
  const [first] = tables as [OpenTable];
  const log = await openLog(first, logPath, options);
  protectSources(output, [
    rules,
    logPath,
    isPlain && !first.tab.stored && !first.hasTitles ? undefined : path,
  ]);
  protectSources(logOut, [rules, path, log.tab?.stored && logPath]);

  const party = new Party(seed.trim());
  const rosters: PlayedRoster[] = [];
  for (const table of tables) rosters.push(await PlayedRoster.join(party, table));
  const workings = log.applyTo(party);

  const save = async (): Promise<void> => {
    if (!inPlace) return onlyChanged(rosters)?.write({ output, format, force, values });
    if (workings.length === 0) return;
    const changed = rosters.filter((roster, i) => roster.isChanged || i === 0);
    const alsoChange = logPath === undefined ? log.patch.bind(log) : undefined;
    await updateFile(
      path,
      version,
      changed.map((roster) => roster.job()),
      { ...options, alsoChange },
    );
  };
  // The log's file appears only once the roster has been saved, and the roster is saved only if that file can be.
  if (logOut === undefined) await save();
  else
    await writeOutput({ path: logOut, force }, (stream) => save().then(() => log.write(stream, delimiter)));

  say(workings.join("\n") || "The log has no new rows.");
  if (party.hasRolled && options.seed === undefined)
    say(`Seed: ${seed}. Add --seed ${seed} to get these dice again.`);
  if (inPlace && logPath !== undefined && logOut === undefined && workings.length > 0)
    say(
      `${logPath} is as it was, so another run would apply these rows again. Remove them, and next time add --log-out.`,
    );
}

export function playCommand(): Command {
  return withWriteOptions(withReadOptions(new Command("play")))
    .description("apply a log of rolls, hits and raises, or one action, to a roster")
    .addArgument(gameArgument())
    .argument("<roster>", "a CSV, TSV or xlsx file; - is standard input")
    .argument("[log]", "a table of actions, if not the workbook's own log tab")
    .option("--name <name>", "who acts: a character, several with ; between, or all")
    .option("--action <action>", VERBS.join(", "))
    .option("--what <what>", "the skill, weapon, pool, spell or stat")
    .option("--amount <amount>", "the target, the damage, or how much")
    .option("--modifier <n>", "added to the roll, or to its target where the game rolls under")
    .option("--dice <faces>", 'the faces rolled at the table, as in "2 4 5"')
    .option("--seed <seed>", "any number or text; the same seed gives the same dice")
    .option("--log-out <file>", "write the log with its results, as CSV or TSV")
    .addOption(
      new Option("--in-place", "change the roster's own file; the old one is kept as NAME.bak.EXT").conflicts(
        ["output", "format", "values"],
      ),
    )
    .addHelpText(
      "after",
      examples(
        `play ${SOME_GAME} party.xlsx --in-place`,
        `play ${SOME_GAME} party.csv fight.csv -o after.csv --log-out record.csv`,
        `play ${SOME_GAME} party.csv --name all --action award --amount 2 --in-place`,
      ),
    )
    .action(play);
}
