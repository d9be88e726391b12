import { resolve } from "node:path";
import { Command, Option } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { gameById } from "../../src/games/index.js";
import type { LogOrder } from "../../src/play/log.js";
import { VERBS } from "../../src/play/order.js";
import type { WriteOptions } from "../io/formats.js";
import { openRules, type ReadOptions } from "../io/open.js";
import { isSameFile } from "../io/protect-sources.js";
import { seedOr } from "../io/seed.js";
import { say } from "../io/terminal.js";
import { examples, gameArgument, SOME_GAME, withReadOptions, withWriteOptions } from "./options.js";

const ORDER_FLAGS = ["name", "action", "what", "amount", "modifier", "dice"] as const;

interface Options extends ReadOptions, WriteOptions, Partial<Record<(typeof ORDER_FLAGS)[number], string>> {
  readonly inPlace?: boolean;
  readonly logOut?: string;
  readonly seed?: string;
}

function orderIn(options: Options, logPath: string | undefined): LogOrder | undefined {
  const { name, action, what, amount, modifier, dice } = options;
  if (ORDER_FLAGS.every((flag) => options[flag] === undefined)) return undefined;
  if (logPath !== undefined)
    throw new Refusal("Give a log, or one action with --name and --action, but not both.");
  if (name === undefined || action === undefined)
    throw new Refusal("One action needs both --name and --action.");
  return { name, action, what, amount, modifier, dice };
}

function checkLogOut({ logOut, output = "-", inPlace }: Options): void {
  if (logOut !== undefined && !inPlace && (resolve(logOut) === resolve(output) || isSameFile(logOut, output)))
    throw new Refusal(
      "The roster and the log would be written to the same place. Give --log-out a file of its own.",
    );
}

async function play(game: string, path: string, given: string | undefined, options: Options): Promise<void> {
  const logPath = given !== undefined && isSameFile(given, path) ? undefined : given;
  if (path === "-" && logPath === "-")
    throw new Refusal("Only one of the roster and the log can be standard input.");
  const [seed, order] = [seedOr(options.seed), orderIn(options, logPath)];
  checkLogOut(options);
  const { output, format, force, values, rules, encoding, sheet, inPlace, logOut } = options;
  const job = {
    output,
    format,
    force,
    values,
    rules,
    encoding,
    sheet,
    inPlace,
    logOut,
    path,
    logPath,
    order,
  };
  // No other command has to load all that this does.
  const { playFiles } = await import("../io/play-files.js");
  const hasRolled = await playFiles({
    ...job,
    ruleset: await openRules(gameById(game), options),
    seed: seed.trim(),
  });
  if (hasRolled && options.seed === undefined)
    say(`Seed: ${seed}. Add --seed ${seed} to get these dice again.`);
}

export function playCommand(): Command {
  return withWriteOptions(withReadOptions(new Command("play")))
    .description("apply a log of rolls, hits and raises, or one action, to a roster")
    .addArgument(gameArgument())
    .argument("<roster>", "a CSV, TSV or xlsx file; - is standard input")
    .argument("[log]", "a table of actions, if not the workbook's own log tab")
    .option("--name <name>", "who acts: a character or a tab, several with ; between, or all")
    .option("--action <action>", VERBS.join(", "))
    .option("--what <what>", "the skill, weapon, pool, spell or stat")
    .option("--amount <amount>", "the target, the damage, or how much")
    .option("--modifier <n>", "added to the roll, or to its target where the game rolls under")
    .option("--dice <faces>", 'the faces rolled at the table, as in "2 4 5"')
    .option("--seed <seed>", "any number or text; the same seed gives the same dice")
    .option("--log-out <file>", "write the log with its results, as CSV or TSV; one action is added to it")
    .addOption(
      new Option(
        "--in-place",
        "change the roster's own file, and the log's; the old roster is kept as NAME.bak.EXT",
      ).conflicts(["output", "format", "values"]),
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
