// Whether `import` takes time in proportion to its text.

import { writeFileSync } from "node:fs";
import { withThousands } from "../../src/engine/basics/words.js";
import type { Bench } from "./bench.js";
import { product, run, type Job } from "./measure.js";
import { atMost, ratio } from "./report.js";

/** As it comes out of a PDF, with broken lines. */
function block(number: number): string {
  return `Mire Stalker ${number}
Large monstrosity, neutral evil
Armor Class ${10 + (number % 9)} (natural armor)
Hit Points ${20 + number} (6d10 + 12)
Speed 30 ft., swim 30 ft.
STR DEX CON INT WIS CHA
17 (+3) 14 (+2) 15 (+2) 6 (-2) 12 (+1) 7 (-2)
Skills Perception +3, Stealth +${number % 11}
Senses darkvision 60 ft., passive
Perception 13
Challenge 2 (450 XP)
Actions
Multiattack. The stalker makes three attacks: one
with its bite and two with its claws.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft.,
one target. Hit: 7 (1d8 + 3) piercing damage.
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft.,
one target. Hit: 6 (1d6 + 3) slashing damage.
`;
}

export function statBlocks(bench: Bench): void {
  const rules = bench.file("import-rules.csv");
  run(product("template", "homebrew", "--example", "d20", "--house-rules", "-o", rules));
  const importing = (count: number): Job => {
    const path = bench.file(`blocks-${count}.txt`);
    writeFileSync(path, Array.from({ length: count }, (_, i) => block(i)).join(""));
    return product("import", "homebrew", path, "--rules", rules, "-o", bench.file("out.csv"), "--force");
  };
  const [many, few] = [bench.rows / 10, bench.rows / 100];
  const times = bench.race(3, [importing(many), importing(few)]);
  ratio(`import ${withThousands(many)} stat blocks / ${withThousands(few)}`, times, atMost(10));
}
