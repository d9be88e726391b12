// Changes an NPC's added columns, a step or two at a time, until it meets its goals.

import { sum } from "../../engine/basics/numbers.js";
import type { Budget } from "../../engine/declare/budget.js";
import type { Slot } from "../../engine/declare/value.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { Calculation, Calculator, Values } from "../../engine/run/calculator.js";
import type { FreeColumn, Push } from "./free-columns.js";
import { workOf, type Goal } from "./goals.js";

/** The most that goes into one NPC, in the units of `Solver.work`. It comes to a fraction of a second. */
export const MOST_WORK = 10_000_000;
/** Tries without progress before a change that gains nothing is kept, and before a more reluctant column is changed. */
const PATIENCE = 30;
/** Tries without progress before the search shakes the NPC out of a dead end. */
const DEAD_END = 5 * PATIENCE;
/** Tries at trading one purchase for another, before what is left of a budget stays unspent. */
const MOST_TRADING = 3_000;
const WORK_OF_A_TRY = 60;
const WORK_OF_A_FAULT = 1_500;

/** Goals that share free columns, and so have to be met together. */
export interface Problem {
  readonly goals: readonly Goal[];
  readonly free: readonly FreeColumn[];
  readonly chain: readonly Calculation[];
  readonly work: number;
}

/** How an NPC stands with one budget, and with the goals and budgets that share its free columns. */
interface Standing {
  readonly unmet: number;
  readonly left: number;
  readonly allLeft: number;
}

function isSpent({ unmet, left }: Standing): boolean {
  return unmet + left === 0;
}

function isBetter(after: Standing, before: Standing): boolean {
  return (before.unmet - after.unmet || before.allLeft - after.allLeft) > 0;
}

export class Solver {
  /** Counted, not timed, so that a seed gives the same NPC on any machine. */
  work = 0;
  /** Once its work has come to this, it searches no more. */
  limit = Infinity;
  private readonly observer = { onFault: (): void => void (this.work += WORK_OF_A_FAULT) };

  /** `inputs` are changed in place. Copying them counts as work, by `width`. */
  constructor(
    private readonly calculator: Calculator,
    private readonly free: readonly FreeColumn[],
    readonly inputs: Values,
    private readonly width: number,
  ) {}

  freeColumnsOf({ sources }: Pick<Goal, "sources">): FreeColumn[] {
    return this.free.filter(({ field }) => sources.has(field));
  }

  /** The goal with those among `others` that share a free column with it, or with one another. */
  problemOf(goal: Goal, others: readonly Goal[]): Problem {
    const goals = new Set([goal]);
    const free = new Set<FreeColumn>();
    for (const each of goals) {
      for (const column of this.freeColumnsOf(each).filter((one) => !free.has(one))) {
        free.add(column);
        for (const other of others) if (other.sources.has(column.field)) goals.add(other);
      }
    }
    return { ...this.problemOfAll([...goals]), free: [...free] };
  }

  problemOfAll(goals: readonly Goal[]): Problem {
    const chain = this.calculator.calculations.filter(({ column }) =>
      goals.some(({ sources }) => sources.has(column)),
    );
    const works = [...chain.map(({ method }) => workOf(method)), ...goals.map(({ work }) => work)];
    return {
      goals,
      free: this.free,
      chain,
      work: WORK_OF_A_TRY + this.width / 8 + sum(works),
    };
  }

  /** The NPC with all that the problem reads worked out. */
  valuesFor({ chain, work }: Problem): Values {
    const values = this.inputs.slice();
    this.calculator.calculate(values, this.observer, chain);
    this.work += work;
    return values;
  }

  /** Whether every goal came to be met within that much work. */
  meet(problem: Problem, dice: Dice, allowance: number): boolean {
    const { goals } = problem;
    const measure = (): number[] => {
      const values = this.valuesFor(problem);
      return goals.map((goal) => goal.distance(values));
    };
    // A goal that stays unmet weighs more and more, until it is worth unmeeting another.
    const weights = goals.map(() => 1);
    const weighed = (distances: readonly number[]): number =>
      sum(distances.map((each, i) => each * (weights[i] ?? 1)));
    const columnsByGoal = goals.map((goal) => this.freeColumnsOf(goal));
    const limit = Math.min(this.limit, this.work + allowance);
    let distances = measure();
    for (let tries = 0, stalls = 0; sum(distances) > 0; tries++, stalls++) {
      const at = dice.pick([...goals.keys()].filter((i) => distances[i] !== 0)) ?? 0;
      const own = columnsByGoal[at] ?? [];
      if (this.work > limit || own.length === 0) return false;
      const reluctance = Math.max(
        Math.min(...own.map((column) => column.reluctance)),
        (goals[at]?.reluctance ?? 0) + Math.floor(tries / DEAD_END),
      );
      const willing = (free: readonly FreeColumn[]): FreeColumn[] =>
        free.filter((column) => column.reluctance <= reluctance);
      const push = { distance: distances[at] ?? 0, isBold: stalls > PATIENCE / 3, tries };
      const undo = this.move(willing(own), willing(problem.free), dice, push);
      const after = measure();
      const gain = weighed(distances) - weighed(after);
      const isStuck = stalls > DEAD_END;
      if (isStuck) weights[at] = (weights[at] ?? 1) + 1;
      if (gain > 0 || isStuck) stalls = 0;
      if (gain > 0 || isStuck || (gain === 0 && stalls > PATIENCE)) distances = after;
      else undo();
    }
    return true;
  }

  /** Brings what is left of the budget as near to 0 as it will go, while the problem's other goals stay as near. */
  spend(budget: Budget, problem: Problem, others: readonly Budget[], dice: Dice): void {
    const { slotOf } = this.calculator;
    const bought = this.freeColumnsOf({ sources: this.calculator.sourcesOf(budget.spent) });
    const free = bought.filter(({ field }) => field.format.type !== "choice");
    const leftOf = (each: Budget, values: readonly Slot[]): number =>
      Math.abs(Number(values[slotOf(each.left)] ?? 0));
    let tries = 0;
    const measure = (): Standing => {
      tries++;
      const values = this.valuesFor(problem);
      const unmet = sum(problem.goals.map((goal) => goal.distance(values)));
      const left = leftOf(budget, values);
      return { unmet, left, allLeft: left + sum(others.map((each) => leftOf(each, values))) };
    };
    const patience = 8 + sum(free.map(({ field }) => (field.format.type === "list" ? 24 : 6)));
    const improved = (start: Standing): Standing => {
      let now = start;
      for (let stalls = 0; !isSpent(now) && stalls < patience; stalls++) {
        const push = {
          distance: now.left || now.unmet,
          isBold: stalls > patience / 2,
          hasPointsLeft: now.unmet === 0,
        };
        const undo = this.move(free, [], dice, push);
        const after = measure();
        if (isBetter(after, now)) [now, stalls] = [after, 0];
        else undo();
      }
      return now;
    };

    if (free.length === 0) return;
    let best = improved(measure());
    // No one step helps. So it gives something up, more of it each time, and spends again from there.
    for (const limit = tries + MOST_TRADING; !isSpent(best) && tries < limit && this.work < this.limit;) {
      const before = this.inputs.slice();
      const isBold = limit - tries < 0.9 * MOST_TRADING;
      this.move(free, free, dice, { distance: best.left, isBold });
      if (isBold) this.move(free, free, dice, { distance: best.left, isBold });
      const after = improved(measure());
      if (isBetter(after, best)) best = after;
      else Object.assign(this.inputs, before);
    }
  }

  /** What a request favours must get the best number, not merely the best odds. It swaps where that costs the same. */
  giveBest(favored: FreeColumn, rivals: readonly FreeColumn[], { left }: Budget, problem: Problem): void {
    const { inputs, calculator } = this;
    const own = calculator.slotOf(favored.field);
    const standing = (): string => {
      const values = this.valuesFor(problem);
      const distances = problem.goals.map((goal) => goal.distance(values));
      return [Number(values[calculator.slotOf(left)]), ...distances].join();
    };
    const before = standing();
    for (const rival of rivals.filter(({ bounds }) => bounds === favored.bounds)) {
      const other = calculator.slotOf(rival.field);
      const swap = (): void => void ([inputs[own], inputs[other]] = [inputs[other], inputs[own]]);
      if (Number(inputs[other]) <= Number(inputs[own])) continue;
      swap();
      if (standing() !== before) swap();
    }
  }

  /** Changes one of `free`, and now and then some of `others` with it. It returns the means to undo that. */
  private move(
    free: readonly FreeColumn[],
    others: readonly FreeColumn[],
    dice: Dice,
    push: Push,
  ): () => void {
    const { inputs, calculator } = this;
    const before: [slot: number, value: Slot][] = [];
    let column = dice.pick(free);
    while (column) {
      const slot = calculator.slotOf(column.field);
      before.unshift([slot, inputs[slot]]);
      inputs[slot] = column.change(calculator.valueOf(column.field, inputs), dice, push);
      this.work += column.work;
      column = dice.chance(45) ? dice.pick(others) : undefined;
    }
    return () => before.forEach(([slot, value]) => (inputs[slot] = value));
  }
}
