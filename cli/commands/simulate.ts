import { resolve } from "node:path";
import { Command, Option } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { gameById } from "../../src/games/index.js";
import { REPLAY_KINDS, TACTICS, USUAL_FIGHTS } from "../../src/play/simulation/choices.js";
import { formatOf } from "../io/formats.js";
import { openRules } from "../io/open.js";
import { protectSources } from "../io/protect-sources.js";
import { seedOr } from "../io/seed.js";
import { simulateFiles, type SimulationJob } from "../io/simulate-files.js";
import {
  examples,
  gameArgument,
  repeated,
  SOME_GAME,
  withOutputOptions,
  withReadOptions,
} from "./options.js";

const REPORT_FORMATS = ["text", "json", "html"] as const;

async function simulate(
  game: string,
  paths: readonly string[],
  options: Partial<SimulationJob>,
): Promise<void> {
  const { side = [], output, logOut } = options;
  if (side.length < 2)
    throw new Refusal('Give --side twice, with the party first, as in --side Party --side "Goblin x4".');
  if (logOut !== undefined && resolve(logOut) === resolve(output ?? "-"))
    throw new Refusal(
      "The report and the log would be written to the same place. Give --log-out a file of its own.",
    );
  if (formatOf(["tsv", "xlsx"], undefined, logOut))
    throw new Refusal("The log of a fight is written as CSV. Give --log-out a .csv file.");
  for (const path of [output, logOut]) protectSources(path, [...paths, options.rules]);
  const [format, seed] = [formatOf(REPORT_FORMATS, options.format, output), seedOr(options.seed)];
  await simulateFiles(await openRules(gameById(game), options), paths, { ...options, side, format, seed });
}

export function simulateCommand(): Command {
  return withOutputOptions(withReadOptions(new Command("simulate")))
    .description("play a fight many times, to see how it is likely to go; no roster is changed")
    .addArgument(gameArgument())
    .argument("<roster...>", "CSV, TSV or xlsx files; - is standard input")
    .option(
      "--side <who>",
      'a tab or a file, or names with ; between, as in "Ogre; Goblin x4"; give two',
      repeated,
    )
    .option("--fights <n>", `how many to play (default: ${USUAL_FIGHTS})`)
    .option("--seed <seed>", "any number or text; the same seed gives the same fights")
    .addOption(
      new Option("--tactics <tactics>", "attack any foe (default), or the nearest to falling").choices(
        TACTICS,
      ),
    )
    .option(
      "--find <chance>",
      "the most copies of the last foe that the first side beats this often, as in 0.9",
    )
    .addOption(new Option("--replay <fight>", "show one fight blow by blow").choices(REPLAY_KINDS))
    .option("--log-out <file>", "write that fight as a CSV log, which play can apply")
    .addOption(new Option("--format <format>", "text unless -o says otherwise").choices(REPORT_FORMATS))
    .addHelpText(
      "after",
      examples(
        `simulate ${SOME_GAME} game.xlsx --side Party --side "Ogre; Goblin x4"`,
        `simulate ${SOME_GAME} party.csv foes.csv --side party --side Goblin --find 0.9`,
        `simulate ${SOME_GAME} game.xlsx --side Party --side Foes -o fight.html`,
      ),
    )
    .action(simulate);
}
