// What an NPC has to meet, as a distance that a search can shorten.

import { Fault } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { sum } from "../../engine/basics/numbers.js";
import type { Column, Stat } from "../../engine/declare/stat.js";
import type { Slot } from "../../engine/declare/value.js";
import { compile, MET_BLANK } from "../../engine/formula/compile.js";
import { isComparison, needsOf, walk, type Expression } from "../../engine/formula/expression.js";
import { typeOf } from "../../engine/formula/types.js";
import type { Requirement } from "../../engine/house-rules/house-rules.js";
import { isProcedure, type Calculation, type Calculator } from "../../engine/run/calculator.js";
import { missBy, type Alternative } from "../condition.js";

type Distance = (values: readonly Slot[]) => number;

export interface Goal {
  /** Names its own dice. */
  readonly key: string;
  /** Every stat that it rests on. */
  readonly sources: ReadonlySet<Stat>;
  /** 0 for an NPC that meets it. */
  readonly distance: Distance;
  /** Roughly what it takes to measure the distance once. */
  readonly work: number;
  /** Columns up to this reluctance may be changed for it at once. The others wait until those have failed. */
  readonly reluctance: number;
}

export interface RuleGoal extends Goal {
  readonly requirement: Requirement;
}

/** Of an NPC for whom the formula has no answer. */
const FAR = 1e9;
const SHORTEST = 1e-3;
const WORK_OF_A_PROCEDURE = 300;
const WORK_OF_A_LIST = 10;

export const workOf = memoizedFor((method: Calculation["method"]): number =>
  isProcedure(method)
    ? WORK_OF_A_PROCEDURE
    : sum(walk(method).map(({ kind }) => (kind === "tally" ? WORK_OF_A_LIST : 1))),
);

/** How far a condition is from turning out as wanted: `str >= 13` is 4 away for a STR of 9. */
function gapOf(condition: Expression, wanted: boolean, calculator: Calculator): Distance {
  if (condition.kind === "call" && ["AND", "OR", "NOT"].includes(condition.name)) {
    const gaps = condition.args.map((arg) =>
      gapOf(arg, condition.name === "NOT" ? !wanted : wanted, calculator),
    );
    if ((condition.name === "AND") === wanted)
      return (values) => gaps.reduce((total, gap) => total + gap(values), 0);
    // Any one would do. Unlike the least, this shrinks with each of them.
    return (values) => 1 / gaps.reduce((total, gap) => total + 1 / gap(values), 0);
  }
  if (condition.kind === "if") {
    const test = compile(condition.condition, calculator);
    const [then, otherwise] = [
      gapOf(condition.then, wanted, calculator),
      gapOf(condition.otherwise, wanted, calculator),
    ];
    return (values) => (test(values) === 0 ? otherwise(values) : then(values));
  }
  const evaluate = compile(condition, calculator);
  const isAsWanted = (values: readonly Slot[]): boolean => (evaluate(values) !== 0) === wanted;
  if (!isComparison(condition) || typeOf(condition.left) !== "number")
    return (values) => (isAsWanted(values) ? 0 : 1);
  const difference = compile({ ...condition, operator: "-" }, calculator);
  return (values) => (isAsWanted(values) ? 0 : Math.abs(Number(difference(values))) + SHORTEST);
}

export function ruleGoal(requirement: Requirement, calculator: Calculator): RuleGoal {
  const { formula, code } = requirement;
  const { all, required } = needsOf(formula);
  const [read, needed] = [all.map(calculator.slotOf), required.map(calculator.slotOf)];
  const gap = gapOf(formula, true, calculator);
  const distance: Distance = (values) => {
    if (read.some((slot) => values[slot] === undefined)) return FAR;
    try {
      // As for the check, a formula that meets a blank asks nothing.
      return needed.some((slot) => values[slot] === null) ? 0 : Math.min(gap(values), FAR);
    } catch (error) {
      if (error instanceof Fault) return FAR;
      if (error === MET_BLANK) return 0;
      throw error;
    }
  };
  const sources = new Set(all.flatMap((stat) => [...calculator.sourcesOf(stat)]));
  return { key: `require.${code}`, requirement, sources, distance, work: 2 * workOf(formula), reluctance: 0 };
}

/** What a request asks of a derived column. */
export function conditionGoal(column: Column, asked: Alternative, calculator: Calculator): Goal {
  const slot = calculator.slotOf(column);
  const distance: Distance = (values) => Math.min(missBy(asked, values[slot]), FAR);
  return {
    key: `condition.${column.key}`,
    sources: calculator.sourcesOf(column),
    distance,
    work: 1,
    reluctance: 1,
  };
}

/** In the order of their names, so that the order of the rules has no bearing. */
export function byKey<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}
