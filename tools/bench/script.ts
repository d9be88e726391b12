// The section that times Code.js, loaded and called as Sheets would.

import { readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import { formulaName } from "../../src/engine/declare/custom-formula.js";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import { BOOK_GAMES, type Bench } from "./bench.js";
import { baseline, run, secondsFor, type Job } from "./measure.js";
import { atMost, ratio, show } from "./report.js";

const FULL_SCRIPT = "dist/apps-script/Code.js";
const FIRST_RELEASE_BYTES = 382_000;

export function script(bench: Bench): void {
  const empty = baseline("empty");
  const call = (path: string, name: string, args: readonly unknown[]): Job => {
    writeFileSync(bench.file(`${name}.json`), JSON.stringify(args));
    return baseline("formula", path, name, bench.file(`${name}.json`));
  };
  for (const game of BOOK_GAMES) {
    const own = bench.file(`${game.id}.js`);
    const code = Buffer.from(withOnlyGames(readFileSync(FULL_SCRIPT, "utf8"), [game.id]));
    writeFileSync(own, code);
    const size = `${Math.round(code.length / 1000)} KB`;
    show(
      `Code.js for ${game.id} alone / the first release's`,
      code.length / FIRST_RELEASE_BYTES,
      "×",
      atMost(0.6),
      size,
    );

    for (const { rule, example } of game.formulas.slice(0, 1)) {
      const name = formulaName(game, rule.key);
      const jobs = [call(own, name, example[0]), call(FULL_SCRIPT, name, example[0]), empty] as const;
      // The job prints how long loading took, which leaves out Node's own start.
      const [alone, full, base] = bench.race(11, jobs, (job) =>
        job === empty ? secondsFor(job) : Number(run(job).output),
      );
      ratio(`load that script, call ${name} / empty Node`, [alone, base], atMost(0.18));
      ratio(`load the full script, call ${name} / empty Node`, [full, base], atMost(0.33));
    }

    const { data } = Papa.parse<unknown[]>(readFileSync(bench.roster(game.id, 2_000), "utf8"), {
      dynamicTyping: true,
    });
    const inputs = data.map((row) => row.slice(0, new Ruleset(game).standardFields.length));
    for (const [key, args] of Object.entries({ stats: [inputs], check: [inputs], npcs: [2_000, 1] })) {
      const name = formulaName(game, key);
      const times = bench.race(5, [call(FULL_SCRIPT, name, args), empty]);
      ratio(`${name}, 2,000 rows / empty Node`, times, atMost(key === "npcs" ? 8 : 10));
    }
  }
}
