// The section that times Code.js, loaded and called as Sheets would.

import { readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import { formulaName } from "../../src/engine/declare/custom-formula.js";
import type { Game } from "../../src/engine/declare/game.js";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { allGames } from "../../src/games/index.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import type { Bench } from "./bench.js";
import { baseline, run, secondsFor, type Job } from "./measure.js";
import { aim, atMost, judged, printTable } from "./report.js";

const FULL_SCRIPT = "dist/apps-script/Code.js";
const [SIZE, LOADING, TABLE] = [atMost(440), atMost(0.25), atMost(10)];
const EMPTY = baseline("empty");

function calling(bench: Bench, script: string, name: string, args: readonly unknown[]): Job {
  writeFileSync(bench.file(`${name}.json`), JSON.stringify(args));
  return baseline("formula", script, name, bench.file(`${name}.json`));
}

/** A game with no formulas of its own has no figures but its size. */
function timesOf(bench: Bench, game: Game, script: string): string[] {
  const [first] = game.formulas;
  if (!first) return [];
  const loading = calling(bench, script, formulaName(game, first.rule.key), first.example[0]);
  // The job prints how long loading took, which leaves out Node's own start.
  const [load, empty] = bench.race(11, [loading, EMPTY], (job) =>
    job === EMPTY ? secondsFor(job) : Number(run(job).output),
  );
  const text = readFileSync(bench.roster(game.id, 2_000), "utf8");
  const { length } = new Ruleset(game).standardFields;
  const inputs = Papa.parse<unknown[]>(text, { dynamicTyping: true }).data.map((row) => row.slice(0, length));
  const tables = ["stats", "check"].map((key) => calling(bench, script, formulaName(game, key), [inputs]));
  return [judged(load / empty, LOADING), ...bench.race(3, tables).map((time) => judged(time / empty, TABLE))];
}

export function script(bench: Bench): void {
  const full = readFileSync(FULL_SCRIPT, "utf8");
  const rows = allGames().map((game) => {
    const [path, code] = [bench.file(`${game.id}.js`), withOnlyGames(full, [game.id])];
    writeFileSync(path, code);
    return [game.title, judged(Buffer.byteLength(code) / 1000, SIZE, "KB"), ...timesOf(bench, game, path)];
  });
  const tables = ["_STATS", "_CHECK"].map((name) => `\`${name}\` (${aim(TABLE)})`);
  printTable("A one-game script", [
    ["Game", `Size (${aim(SIZE)} KB)`, `Loading (${aim(LOADING)})`, ...tables],
    ...rows,
  ]);
}
