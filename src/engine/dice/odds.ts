// Exact odds. Nothing here rolls a die.

import { Refusal, refusingFaults } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { memoized, memoizedFor } from "../basics/memoized.js";
import { clamp, sum, tidy } from "../basics/numbers.js";
import { quoted } from "../basics/words.js";
import { type Choice, keptOf } from "../formula/dice-syntax.js";
import { readNumber } from "../reading/number.js";
import { Unreadable } from "../reading/unreadable.js";
import { type DiceCode, diceCode } from "./code.js";
import { type Thrown, TOTAL_ONLY, totalOf, type Watch } from "./fall.js";
import { addInto, type WorkCounter, visitResults } from "./handful-odds.js";
import {
  combined,
  type Compound,
  dieOf,
  facesOf,
  type Handful,
  hasDice,
  kept,
  leadOf,
  passes,
  type Term,
} from "./term.js";

/** The chance of each total. */
type Totals = Map<number, number>;

/** A term's results, grouped by what else is watched of them: `natural`, then the count of each face. */
class Results {
  readonly groups = new Map<string, { readonly marks: readonly number[]; readonly totals: Totals }>();

  at(marks: readonly number[]): Totals {
    const group = this.groups.get(marks.join()) ?? { marks, totals: new Map<number, number>() };
    this.groups.set(marks.join(), group);
    return group.totals;
  }

  forEach(visit: (marks: readonly number[], total: number, chance: number) => void): void {
    for (const { marks, totals } of this.groups.values())
      totals.forEach((chance, total) => visit(marks, total, chance));
  }

  mapped(change: (total: number) => number): Results {
    const changed = new Results();
    this.forEach((marks, total, chance) => add(changed.at(marks), change(total), chance));
    return changed;
  }
}

function add(totals: Totals, total: number, chance: number): void {
  totals.set(total, (totals.get(total) ?? 0) + chance);
}

/** This comes to a fraction of a second. The others are what slower work counts as. */
const MOST_STEPS = 200_000_000;
const STEPS_TO_COMBINE = 40;
const STEPS_TO_REMEMBER = 400;

/** The chances of whole totals from the least upwards, where most of those are possible. */
function inARow(totals: Totals): { least: number; chances: Float64Array } | undefined {
  const keys = [...totals.keys()].sort((a, b) => a - b);
  const [least = 0, span = (keys[keys.length - 1] ?? 0) - least + 1] = [keys[0]];
  if (span > 2 * keys.length || !keys.every(Number.isInteger)) return undefined;
  return { least, chances: Float64Array.from({ length: span }, (_, i) => totals.get(least + i) ?? 0) };
}

class Counter {
  private spent = 0;
  private readonly lead: Term | undefined;
  private readonly unmarked: readonly number[];

  constructor(
    private readonly code: DiceCode,
    private readonly watch: Watch,
  ) {
    this.lead = watch.natural ? leadOf(code.term) : undefined;
    this.unmarked = [0, ...watch.faces.map(() => 0)];
  }

  /** `isFirst` is whether no dice stand before the term, since one term may stand in a roll twice. */
  count(term: Term, isFirst: boolean): Results {
    const results = this.countUnmarked(term, isFirst && term !== this.lead);
    if (!isFirst || term !== this.lead) return results;
    const marked = new Results();
    results.forEach(([, ...shown], total, chance) => add(marked.at([total, ...shown]), total, chance));
    return marked;
  }

  private readonly countWork: WorkCounter = (steps) => {
    if ((this.spent += steps) > MOST_STEPS)
      throw new Refusal(
        `${quoted(this.code.text)} has too many results for exact odds. Use fewer or smaller dice.`,
      );
  };

  private countUnmarked(term: Term, isFirst: boolean): Results {
    const results = new Results();
    if (term.kind === "constant") add(results.at(this.unmarked), term.value, 1);
    else if (term.kind === "handful")
      visitResults(term, this.watch.faces, this.countWork, (total, shown, chance) =>
        add(results.at([0, ...shown]), total, chance),
      );
    else {
      const first = isFirst ? term.parts.findIndex(hasDice) : -1;
      return this.compound(
        term,
        term.parts.map((part, i) => this.count(part, i === first)),
      );
    }
    return results;
  }

  private compound(term: Compound, parts: readonly Results[]): Results {
    const [first, second, third] = parts as [Results, Results, Results];
    if (parts.length === 1) return first.mapped((total) => combined(term, [total]));
    if (term.kind === "if") {
      const [holds, fails] = [new Results(), new Results()];
      first.forEach((marks, total, chance) => add((total === 0 ? fails : holds).at(marks), 0, chance));
      return this.paired(fails, third, undefined, this.paired(holds, second));
    }
    if (term.kind === "operation" && /[-+]/.test(term.operator))
      return this.paired(first, term.operator === "+" ? second : second.mapped((total) => 0 - total));
    const keeps = term.kind === "keep" ? keptOf(parts.length, term.choice) : undefined;
    const choice: Choice | undefined = keeps && {
      side: keeps.keepsLowest ? "lowest" : "highest",
      count: keeps.keep,
      drops: false,
    };
    if (parts.length === 2 || (term.kind === "call" && ["MAX", "MIN", "SUM"].includes(term.name)))
      return parts.reduce((left, right) => this.paired(left, right, (a, b) => combined(term, [a, b])));

    // Anything else needs all its parts' totals at once. Each list of them is known by its number in `lists`.
    const lists: (readonly number[])[] = [];
    const numberOf = memoized(
      (key) => lists.push(key === "" ? [] : key.split(",").map(Number)) - 1,
      Infinity,
    );
    const longer = (list: number, total: number): number => {
      this.countWork(STEPS_TO_REMEMBER);
      const all = [...(lists[list] ?? []), total];
      return numberOf((choice ? kept(all, choice) : all).join());
    };
    const all = parts.slice(1).reduce(
      (left, right) => this.paired(left, right, longer),
      first.mapped((total) => longer(-1, total)),
    );
    return all.mapped((list) => (choice ? sum(lists[list] ?? []) : combined(term, lists[list] ?? [])));
  }

  /** Every result of one with every result of the other. Without `combine` they are added. */
  private paired(
    left: Results,
    right: Results,
    combine?: (a: number, b: number) => number,
    into = new Results(),
  ): Results {
    this.countWork(left.groups.size * right.groups.size * STEPS_TO_REMEMBER);
    for (const first of left.groups.values()) {
      for (const second of right.groups.values()) {
        const totals = into.at(first.marks.map((mark, i) => mark + (second.marks[i] ?? 0)));
        if (!combine && this.addRows(first.totals, second.totals, totals)) continue;
        this.countWork(first.totals.size * second.totals.size * STEPS_TO_COMBINE);
        for (const [a, chance] of first.totals)
          for (const [b, other] of second.totals)
            add(totals, combine ? combine(a, b) : tidy(a + b), chance * other);
      }
    }
    return into;
  }

  /** The quick way to add two large rolls. It says whether it could be used. */
  private addRows(left: Totals, right: Totals, into: Totals): boolean {
    const [first, second] =
      Math.min(left.size, right.size) > STEPS_TO_COMBINE ? [left, right].map(inARow) : [];
    if (!first || !second) return false;
    this.countWork(first.chances.length * second.chances.length);
    const chances = new Float64Array(first.chances.length + second.chances.length);
    second.chances.forEach((chance, shift) => addInto(chances, shift, first.chances, chance));
    chances.forEach((chance, i) => chance > 0 && add(into, first.least + second.least + i, chance));
    return true;
  }
}

/** One result of a roll, with its chance. */
export interface Way extends Thrown {
  readonly chance: number;
}

const waysByWatch = memoizedFor((code: DiceCode) =>
  memoizedFor((watch: Watch): readonly Way[] => {
    const ways: Way[] = [];
    refusingFaults(() => new Counter(code, watch).count(code.term, true))
      .mapped((value) => totalOf(code, value))
      .forEach(([natural = 0, ...shown], total, chance) => ways.push({ total, natural, shown, chance }));
    return ways.sort((a, b) => a.total - b.total);
  }),
);

/** Every result of the roll, from the lowest total up. */
export function waysOf(code: DiceCode, watch = TOTAL_ONLY): readonly Way[] {
  return waysByWatch(code)(watch);
}

type Bounds = readonly [least: number, most: number];

function handfulBounds(handful: Handful): Bounds {
  const { count, choice, sides, lowest, digits, reroll, explodes } = handful;
  const faces =
    reroll?.repeats || digits > 1
      ? facesOf(handful).filter((face) => !reroll?.repeats || !passes(reroll, face))
      : [lowest, lowest + sides - 1];
  const [low = 0, high = 0] = [faces[0], faces[faces.length - 1]];
  const throws = explodes && high === sides ? LIMITS.explodingThrows : 1;
  const { keep } = keptOf(count, choice);
  return [keep * dieOf(handful, [low]).adds, keep * dieOf(handful, Array<number>(throws).fill(high)).adds];
}

/** Plain arithmetic has its extremes where its parts do. For anything else, every result is counted. */
function termBounds(term: Term, text: string): Bounds {
  if (term.kind === "constant") return [term.value, term.value];
  if (term.kind === "handful" && !term.success) return handfulBounds(term);
  let totals: number[];
  if (term.kind === "operation" && /[-+*]/.test(term.operator)) {
    const [left = [], right = []] = term.parts.map((part) => termBounds(part, text));
    totals = left.flatMap((a) => right.map((b) => combined(term, [a, b])));
  } else totals = waysOf(diceCode(text, term, true)).map(({ total }) => total);
  return [totals.reduce((a, b) => Math.min(a, b)), totals.reduce((a, b) => Math.max(a, b))];
}

export function boundsOf(code: DiceCode): { least: number; most: number } {
  const [least, most] = termBounds(code.term, code.text);
  return { least: totalOf(code, least), most: totalOf(code, most) };
}

/** A sum of chances, cleared of floating-point dust. */
export function asChance(total: number): number {
  return clamp(tidy(total), 0, 1);
}

export function readTarget(text: string): number {
  const target = readNumber(text, { type: "number", whole: false }, false);
  if (target instanceof Unreadable) throw new Refusal(target.describe("The target"));
  return target;
}

export function chanceOfAtLeast(code: DiceCode, target: number): number {
  const { least, most } = boundsOf(code);
  if (target <= least || target > most) return Number(target <= least);
  return asChance(
    waysOf(code).reduceRight((all, { total, chance }) => (total >= target ? all + chance : all), 0),
  );
}

/** "72.2%". Only what is certain shows as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 0 && chance > 0) return "under 0.1%";
  return rounded === 100 && chance < 1 ? "over 99.9%" : `${rounded}%`;
}
