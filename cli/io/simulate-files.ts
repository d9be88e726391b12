// Simulates a fight among the characters in some files, and writes the report.

import { parse } from "node:path";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { simulationPage } from "../../src/exports/html/simulation.js";
import { rosterTabs, tableOn } from "../../src/hosts/file/read-table.js";
import { LOG_HEADER } from "../../src/play/log.js";
import { Party } from "../../src/play/party.js";
import { REPLAY_KINDS, type ReplayKind, type SimulationChoices } from "../../src/play/simulation/choices.js";
import { logOf, type Replay } from "../../src/play/simulation/replay.js";
import { readSide } from "../../src/play/simulation/sides.js";
import { Simulation } from "../../src/play/simulation/simulation.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import type { OutputOptions } from "./formats.js";
import { choiceOf, openCampaign, type ReadOptions, sayRuleNotices } from "./open.js";
import { writeDelimited, writeOutput, writeText } from "./output.js";
import { withProgress } from "./progress.js";
import { simulationLines } from "./simulation-text.js";
import { printable, say } from "./terminal.js";

export interface SimulationJob extends ReadOptions, OutputOptions, SimulationChoices {
  readonly side: readonly string[];
  readonly seed: string;
  readonly format?: "text" | "json" | "html";
  readonly replay?: ReplayKind;
  readonly logOut?: string;
}

/** Adds everyone in a file. A text file counts as a tab with the file's name. */
async function addRosters(party: Party, path: string, ruleset: Ruleset, options: ReadOptions): Promise<void> {
  const [campaign, choice] = [await openCampaign(path, options.encoding), choiceOf(ruleset, options)];
  const tables = await Promise.all(
    rosterTabs(campaign, choice).map((tab) => tableOn(path, campaign, tab, choice, "roster")),
  );
  sayRuleNotices(tables, ruleset);
  for (const { layout, tab, batches, progress } of tables) {
    const reader = new CharacterReader(layout);
    for await (const { rows } of withProgress(batches, "Reading", progress))
      for (const character of rows.flatMap((cells) => reader.read(cells) ?? []))
        party.add(layout.ruleset, reader.derived.asItStands(character), tab.name ?? parse(path).name);
  }
}

function report(simulation: Simulation, format: SimulationJob["format"], replay: Replay | undefined): string {
  const { result, ruleset } = simulation;
  if (format === "json") return `${JSON.stringify({ ...result, replay }, null, 2)}\n`;
  if (format !== "html") return `${printable(simulationLines(result, replay).join("\n"))}\n`;
  return simulationPage(
    ruleset.game,
    result,
    REPLAY_KINDS.flatMap((kind) => simulation.replay(kind) ?? []),
  );
}

export async function simulateFiles(
  ruleset: Ruleset,
  paths: readonly string[],
  job: SimulationJob,
): Promise<void> {
  const { output, logOut, format, force = false } = job;
  const party = new Party(job.seed);
  for (const path of new Set(paths)) await addRosters(party, path, ruleset, job);
  const simulation = new Simulation(
    job.side.map((text) => readSide(party, text)),
    job,
  );
  const fights = withProgress(simulation.run(), "Fighting", () => simulation.progress);
  while (!(await fights.next()).done);

  const kind = job.replay ?? (logOut === undefined ? undefined : "typical");
  const replay = kind && simulation.replay(kind);
  if (replay && logOut !== undefined)
    await writeOutput({ path: logOut, force }, (stream) =>
      writeDelimited(stream, ",", LOG_HEADER, [logOf(replay)]),
    );
  await writeOutput({ path: output, force }, (stream) =>
    writeText(stream, [report(simulation, format, replay)]),
  );
  if (kind && !replay) say("The first side lost none of these fights, so there is none to replay.");
}
