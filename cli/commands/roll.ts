import { Command } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { sum } from "../../src/engine/basics/numbers.js";
import { quoted, withThousands } from "../../src/engine/basics/words.js";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { readDice, rollDice, type DiceCode } from "../../src/engine/dice/notation.js";
import { chanceOfAtLeast, percent, readTarget } from "../../src/engine/dice/odds.js";
import { print } from "../io/output.js";
import { examples } from "./options.js";
import { seedOr } from "../io/seed.js";

interface Options {
  readonly seed?: string;
  readonly count?: string;
  readonly odds?: string;
}

function countOf({ handfuls }: DiceCode, typed: string): number {
  const count = /^[\d,]+$/.test(typed) ? Number(typed.replace(/,/g, "")) : 0;
  if (count < 1) throw new Refusal(`--count is ${quoted(typed)}. Give a whole number, 1 or more.`);
  if (count * Math.max(1, sum(handfuls.map((handful) => handful.count))) <= LIMITS.diceInAll) return count;
  throw new Refusal(`That is too many dice. The limit is ${withThousands(LIMITS.diceInAll)} in all.`);
}

async function roll(words: readonly string[], { seed, count, odds }: Options): Promise<void> {
  const code = readDice(words.join(" "));
  const lines: string[] = [];
  if (odds === undefined || seed !== undefined || count !== undefined) {
    const dice = rollingDice(seedOr(seed).trim());
    for (let left = countOf(code, count ?? "1"); left > 0; left--)
      lines.push(String(rollDice(code, dice).total));
  }
  if (odds !== undefined) {
    const target = readTarget(odds);
    const chance = chanceOfAtLeast(code, target);
    lines.push(`${percent(chance)} (${chance}) for ${target} or more on ${code.text}`);
  }
  await print(lines);
}

export function rollCommand(): Command {
  return new Command("roll")
    .description("roll dice, or give their exact odds")
    .argument("<dice...>", "such as 3d6+2, d%, 4d6dl1, 2d20kh, 1d10x10, 4dF or 3d6!")
    .option("--seed <seed>", "any number or text; the same seed gives the same rolls")
    .option("--count <n>", "how many times to roll")
    .option("--odds <target>", "the chance of this total or more, in place of a roll")
    .addHelpText("after", examples("roll 4d6dl1 --count 6", "roll 2d20kh+5 --odds 15"))
    .action(roll);
}
