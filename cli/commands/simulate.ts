import { parse, resolve } from "node:path";
import { Command, Option } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import type { Game } from "../../src/engine/declare/game.js";
import { simulationPage } from "../../src/exports/html/simulation.js";
import { gameById } from "../../src/games/index.js";
import { Party } from "../../src/play/party.js";
import { logOf, type Replay, REPLAY_KINDS, type ReplayKind } from "../../src/play/simulation/replay.js";
import { readSide } from "../../src/play/simulation/sides.js";
import { Simulation, type SimulationChoices, USUAL_FIGHTS } from "../../src/play/simulation/simulation.js";
import { TACTICS } from "../../src/play/simulation/tactics.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import { formatOf } from "../io/formats.js";
import { openRosters, openRules, type ReadOptions } from "../io/open.js";
import { writeDelimited, writeOutput, writeText } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { protectSources } from "../io/protect-sources.js";
import { seedOr } from "../io/seed.js";
import { simulationLines } from "../io/simulation-text.js";
import { printable, say } from "../io/terminal.js";
import {
  examples,
  gameArgument,
  type OutputOptions,
  repeated,
  SOME_GAME,
  withOutputOptions,
  withReadOptions,
} from "./options.js";

const FORMATS = ["text", "json", "html"] as const;

interface Options extends ReadOptions, OutputOptions, Omit<SimulationChoices, "seed"> {
  readonly side?: readonly string[];
  readonly seed?: string;
  readonly format?: (typeof FORMATS)[number];
  readonly replay?: ReplayKind;
  readonly logOut?: string;
}

/** Everyone in the files. A text file counts as a tab with the file's name. */
async function partyIn(game: Game, paths: readonly string[], options: Options): Promise<Party> {
  const [party, ruleset] = [new Party(0), await openRules(game, options)];
  for (const path of paths)
    for (const { layout, tab, batches, progress } of await openRosters(path, ruleset, options)) {
      const reader = new CharacterReader(layout);
      for await (const { rows } of withProgress(batches, "Reading", progress))
        for (const character of rows.flatMap((cells) => reader.read(cells) ?? []))
          party.add(layout.ruleset, reader.derived.asItStands(character), tab.name ?? parse(path).name);
    }
  return party;
}

function report(simulation: Simulation, format: Options["format"], replay: Replay | undefined): string {
  const { result, ruleset } = simulation;
  if (format === "json") return `${JSON.stringify({ ...result, replay }, null, 2)}\n`;
  if (format !== "html") return `${printable(simulationLines(result, replay).join("\n"))}\n`;
  const replays = replay ? [replay] : REPLAY_KINDS.flatMap((kind) => simulation.replay(kind) ?? []);
  return simulationPage(ruleset.game, result, replays);
}

async function simulate(game: string, paths: readonly string[], options: Options): Promise<void> {
  const { side: sides = [], output, logOut, force = false } = options;
  if (sides.length < 2)
    throw new Refusal('Give --side twice, with the party first, as in --side Party --side "Goblin x4".');
  if (logOut !== undefined && resolve(logOut) === resolve(output ?? "-"))
    throw new Refusal(
      "The report and the log would be written to the same place. Give --log-out a file of its own.",
    );
  if (logOut !== undefined && (formatOf(["csv", "tsv", "xlsx"], undefined, logOut) ?? "csv") !== "csv")
    throw new Refusal("--log-out writes a .csv file here. Change its extension.");
  const format = formatOf(FORMATS, options.format, output);
  for (const path of [output, logOut]) protectSources(path, [...paths, options.rules]);

  const party = await partyIn(gameById(game), paths, options);
  const simulation = new Simulation(
    sides.map((text) => readSide(party, text)),
    { ...options, seed: seedOr(options.seed) },
  );
  const fights = withProgress(simulation.run(), "Fighting", () => simulation.progress);
  while (!(await fights.next()).done);

  const kind = options.replay ?? (logOut === undefined ? undefined : "typical");
  const replay = kind && simulation.replay(kind);
  await writeOutput({ path: output, force }, (stream) =>
    writeText(stream, [report(simulation, format, replay)]),
  );
  if (kind && !replay) say("The first side lost none of these fights, so there is none to replay.");
  if (replay && logOut !== undefined)
    await writeOutput({ path: logOut, force }, (stream) => writeDelimited(stream, [logOf(replay)], ","));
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
    .addOption(new Option("--format <format>", "text unless -o says otherwise").choices(FORMATS))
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
