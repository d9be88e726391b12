// Times the simulator against `convert`, and looks at its memory.

import { writeFileSync } from "node:fs";
import { withThousands } from "../../src/engine/basics/words.js";
import { type Bench, FIRST_GAME } from "./bench.js";
import { type Job, product, run, withPeakMemory } from "./measure.js";
import { atMost, ratio, show } from "./report.js";

/** The sample party of the fifth edition against four goblins: about 25 attacks a fight. */
function goblins(bench: Bench): (fights: number) => Job {
  const [rules = "", party = "", monsters = ""] = [["--house-rules"], [], ["--monsters"]].map((flags, i) => {
    const path = bench.file(`goblins-${i}.csv`);
    run(product("template", "homebrew", "--example", "d20", ...flags, "-o", path));
    return path;
  });
  const sides = ["--side", "goblins-1", "--side", "Goblin Warrior x4", "--seed", "1"];
  return (fights) =>
    product("simulate", "homebrew", party, monsters, "--rules", rules, ...sides, "--fights", String(fights));
}

/** Eight armed NPCs who are all different: about 100 attacks a fight. */
function brawl(bench: Bench, fights: number): Job {
  writeFileSync(bench.file("armed.csv"), "count,armed_with\n4,any\n");
  const paths = ["1", "2"].map((seed) => {
    const path = bench.file(`side-${seed}.csv`);
    run(product("generate", FIRST_GAME, bench.file("armed.csv"), "--seed", seed, "-o", path));
    return path;
  });
  const sides = ["--side", "side-1", "--side", "side-2", "--seed", "1"];
  return product("simulate", FIRST_GAME, ...paths, ...sides, "--fights", String(fights));
}

export function simulate(bench: Bench): void {
  const fights = bench.rows / 10;
  const fifthEdition = goblins(bench);
  const [convert, short, long] = bench.race(3, [
    bench.converting(FIRST_GAME, bench.roster(FIRST_GAME)),
    fifthEdition(fights),
    brawl(bench, fights),
  ]);
  const what = `simulate ${withThousands(fights)} fights`;
  ratio(`${what} of 4 against 4, d20 / convert`, [short, convert], atMost(1.5));
  ratio(`${what} of 4 against 4, ${FIRST_GAME} / convert`, [long, convert], atMost(1.5));
  const [few = 0, many = 0] = [fights, fights * 10].map(
    (each) => withPeakMemory(fifthEdition(each)).megabytes,
  );
  show(
    `${what} × 10, peak memory / that of the fewer`,
    many / few,
    "×",
    atMost(1.2),
    `${many.toFixed(0)} MB`,
  );
}
