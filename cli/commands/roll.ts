import { Command } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { clamp, round, sum } from "../../src/engine/basics/numbers.js";
import { quoted, withThousands } from "../../src/engine/basics/words.js";
import { type DiceCode, readDice } from "../../src/engine/dice/code.js";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { rollDice } from "../../src/engine/dice/fall.js";
import {
  asChance,
  boundsOf,
  chanceOfAtLeast,
  percent,
  readTarget,
  waysOf,
} from "../../src/engine/dice/odds.js";
import { print } from "../io/output.js";
import { examples } from "./options.js";
import { seedOr } from "../io/seed.js";

interface Options {
  readonly seed?: string;
  readonly count?: string;
  readonly odds?: string | true;
}

function countOf({ handfuls }: DiceCode, typed: string): number {
  const count = /^[\d,]+$/.test(typed) ? Number(typed.replace(/,/g, "")) : 0;
  if (count < 1) throw new Refusal(`--count is ${quoted(typed)}. Give a whole number, 1 or more.`);
  if (count * Math.max(1, sum(handfuls.map((handful) => handful.count))) <= LIMITS.diceInAll) return count;
  throw new Refusal(`That is too many dice. The limit is ${withThousands(LIMITS.diceInAll)} in all.`);
}

const MOST_LINES = 60;
const LONGEST_BAR = 40;
/** The totals at either end that are this unlikely, all together, share a line. */
const TAIL = 0.0005;

/** Each total's chance, the chance of that or more, and a bar. Where there are very many, a line takes several. */
function distribution(code: DiceCode): string[] {
  const ways = waysOf(code);
  let left = 1;
  const ranked = ways.map(({ total, chance }) => ({ total, chance, orMore: (left -= chance) + chance }));
  const isMiddling = ({ chance, orMore }: (typeof ranked)[number]): boolean =>
    ways.length <= MOST_LINES || (orMore > TAIL && orMore - chance < 1 - TAIL);
  const [start, end] = [ranked.findIndex(isMiddling), ranked.findLastIndex(isMiddling) + 1];
  const size = Math.ceil((end - start) / MOST_LINES);
  const groups = [ranked.slice(0, start)];
  for (let at = start; at < end; at += size) groups.push(ranked.slice(at, Math.min(end, at + size)));
  groups.push(ranked.slice(end));

  const { most } = boundsOf(code);
  const rows = groups.flatMap((group) => {
    const [first, last] = [group[0], group.at(-1)];
    if (!first || !last) return [];
    const top = last === ranked.at(-1) ? most : last.total;
    const chance = sum(group.map((way) => way.chance));
    const orMore = first === ranked[0] ? 1 : clamp(first.orMore, chance, 1 - Number.EPSILON);
    return { totals: first.total === top ? String(top) : `${first.total} to ${top}`, chance, orMore };
  });
  const width = Math.max("Total".length, ...rows.map(({ totals }) => totals.length));
  const highest = Math.max(...rows.map(({ chance }) => chance));
  const line = (totals: string, chance: string, orMore: string, bar = ""): string =>
    `${totals.padStart(width)}  ${chance.padStart(10)}  ${orMore.padStart(10)}  ${bar}`.trimEnd();
  const mean = sum(ways.map(({ total, chance }) => total * chance));
  return [
    line("Total", "Chance", "Or more"),
    ...rows.map(({ totals, chance, orMore }) =>
      line(
        totals,
        percent(asChance(chance)),
        percent(orMore),
        "█".repeat(Math.round((LONGEST_BAR * chance) / highest)),
      ),
    ),
    `The average of ${code.text} is ${round(mean, 2)}.`,
  ];
}

async function roll(words: readonly string[], { seed, count, odds }: Options): Promise<void> {
  const code = readDice(words.join(" "));
  const lines: string[] = [];
  if (odds === undefined || seed !== undefined || count !== undefined) {
    const dice = rollingDice(seedOr(seed).trim());
    for (let left = countOf(code, count ?? "1"); left > 0; left--)
      lines.push(String(rollDice(code, dice).total));
  }
  if (odds === true) lines.push(...distribution(code));
  else if (odds !== undefined) {
    const target = readTarget(odds);
    const chance = chanceOfAtLeast(code, target);
    lines.push(`${percent(chance)} (${chance}) for ${target} or more on ${code.text}`);
  }
  await print(lines);
}

export function rollCommand(): Command {
  return new Command("roll")
    .description("roll dice, or give their exact odds")
    .argument("<dice...>", "such as 3d6+2, d%, 4d6dl1, 1d20+5 adv, 5d10cs>=8, 4dF or 3d6!")
    .option("--seed <seed>", "any number or text; the same seed gives the same rolls")
    .option("--count <n>", "how many times to roll")
    .option("--odds [target]", "the chance of this total or more, or of every total, in place of a roll")
    .addHelpText("after", examples("roll 4d6dl1 --count 6", "roll 2d20kh+5 --odds 15", "roll 3d6 --odds"))
    .action(roll);
}
