// The pieces that a game makes its rolls from: over a target, under a rating, and initiative.

import { Refusal } from "../engine/basics/errors.js";
import { memoized, memoizedFor } from "../engine/basics/memoized.js";
import { tidy } from "../engine/basics/numbers.js";
import type { Actor } from "../engine/declare/play/actor.js";
import {
  FAILURE,
  INITIATIVE,
  type Judgement,
  type Roll,
  type RollResult,
  type Rolls,
  SUCCESS,
} from "../engine/declare/play/rolls.js";
import type { Stat } from "../engine/declare/stat.js";
import { adjusted, type DiceCode, readDice } from "../engine/dice/code.js";
import type { Thrown, Watch } from "../engine/dice/fall.js";
import { notationOf, thrownText } from "../engine/dice/notation.js";
import { constant, sumOf } from "../engine/dice/term.js";
import type { Throws } from "../engine/dice/throws.js";
import { Scope } from "../engine/formula/scope.js";

/** A number, and how it reads in the working. */
export interface Rating {
  readonly value: number;
  readonly working: string;
}

interface PlainRoll extends Pick<Roll, "name" | "group" | "level" | "note" | "outcomes"> {
  readonly dice: string | DiceCode;
  /** What its outcomes read besides the total. */
  readonly watch?: Watch;
}

/** Other programs want the count of dice written out, and the bonus as one number. */
const notationsOf = memoizedFor(({ term }: DiceCode) =>
  memoized((plus) => notationOf(sumOf([term, constant(Number(plus))]))),
);

function codeOf({ dice }: PlainRoll): DiceCode {
  return typeof dice === "string" ? readDice(dice) : dice;
}

/** What a game makes of a total that it wants at the target or more. */
export type Judge = (
  total: number,
  target: number | null,
  thrown: Thrown,
) => Pick<Judgement, "outcome" | "isSuccess">;

const atOrOver: Judge = (total, target) =>
  target === null
    ? { outcome: "" }
    : { outcome: total >= target ? SUCCESS : FAILURE, isSuccess: total >= target };

interface OverDeclaration extends PlainRoll {
  readonly plus?: number;
  /** How `plus` comes about, each part with its sign: see `part`. */
  readonly parts?: string;
  /** The number to meet where the GM gives none. */
  readonly usualTarget?: (throws: Throws) => Rating;
  readonly judge?: Judge;
}

/** Dice and a bonus, which succeed at the target or more. */
export function rollOver(declaration: OverDeclaration): Roll {
  const {
    name,
    group,
    level,
    note,
    outcomes,
    watch,
    plus = 0,
    parts = "",
    usualTarget,
    judge = atOrOver,
  } = declaration;
  const code = codeOf(declaration);
  const make: Roll["make"] = (throws, { target: given, modifier, isOpposed }) => {
    const thrown = throws.roll(adjusted(code, modifier), watch);
    const added = modifier.added(throws);
    const total = tidy(thrown.total + plus + added.amount);
    const working = thrownText(thrown, parts + added.parts, total);
    const against = (target: number): Judgement => ({
      margin: tidy(total - target),
      ...judge(total, target, thrown),
    });
    const target =
      given === null
        ? isOpposed
          ? undefined
          : usualTarget?.(throws)
        : { value: given, working: String(given) };
    if (!target) return { total, working, against, ...judge(total, null, thrown) };
    return { total, working: `${working} against ${target.working}`, ...against(target.value) };
  };
  return {
    name,
    group,
    level,
    note,
    outcomes,
    dice: notationsOf(code)(String(plus)),
    plus,
    needsTarget: !usualTarget,
    make,
  };
}

/** What a game makes of a roll that it wants at or under the target. `more` goes into the working. */
export type Grader = (
  rolled: number,
  target: number,
  throws: Throws,
  thrown: Thrown,
) => Pick<RollResult, "outcome" | "isSuccess" | "effect" | "edits"> & { readonly more?: string };

export function atOrUnder(rolled: number, target: number): ReturnType<Grader> {
  return { isSuccess: rolled <= target, outcome: rolled <= target ? SUCCESS : FAILURE };
}

interface UnderDeclaration extends PlainRoll {
  /** The character's own number. A target that the GM gives takes its place. */
  readonly rating: Rating | null;
  /** What is added to either, with its parts: see `part`. */
  readonly shift?: { readonly amount: number; readonly parts: string };
  readonly grade?: Grader;
}

/** Dice that succeed at or under a number of the character's. */
export function rollUnder(declaration: UnderDeclaration): Roll {
  const { name, group, level, note, outcomes, watch, rating, shift, grade = atOrUnder } = declaration;
  const code = codeOf(declaration);
  const make: Roll["make"] = (throws, { target: given, modifier, isOpposed }) => {
    const base = given === null ? rating : { value: given, working: `target ${given}` };
    if (!base)
      throw new Refusal(
        `${name} has no number to roll under. ${isOpposed ? "Roll for each in turn, and give" : "Give"} one as the amount.`,
      );
    const thrown = throws.roll(adjusted(code, modifier, true), watch);
    const added = modifier.added(throws);
    const target = tidy(base.value + (shift?.amount ?? 0) + added.amount);
    const parts = (shift?.parts ?? "") + added.parts;
    const { outcome, isSuccess, more = "", effect, edits } = grade(thrown.total, target, throws, thrown);
    const working = `${thrownText(thrown)} against ${base.working}${parts && `${parts} = ${target}`}${more}`;
    return {
      total: thrown.total,
      outcome,
      isSuccess,
      margin: tidy(target - thrown.total),
      working,
      effect,
      edits,
    };
  };
  const under = rating ? rating.value + (shift?.amount ?? 0) : undefined;
  return {
    name,
    group,
    level,
    note,
    outcomes,
    dice: notationsOf(code)("0"),
    under,
    needsTarget: !rating,
    make,
  };
}

/** A roll for each of some stats, called by the stat's own names. */
export function statRolls<S extends Stat<number>>(
  stats: readonly S[],
  roll: (actor: Actor, stat: S) => Roll,
): Rolls {
  const scope = new Scope(stats);
  return {
    names: (actor) => stats.filter((stat) => actor.has(stat)).map(({ label }) => label),
    find(actor, what) {
      const stat = scope.stat(what) as S | undefined;
      return stat && roll(actor, stat);
    },
  };
}

/** Initiative without dice. A number that the GM gives takes the place of the character's own, if there is one. */
export function fixedInitiative(own: Rating | null): Roll {
  const make: Roll["make"] = (throws, { target, modifier }) => {
    const base = target === null ? own : { value: target, working: `${target}, as given` };
    if (!base) throw new Refusal("The GM decides initiative here. Give its number as the amount.");
    if (modifier.advantage !== 0 || modifier.extraDice !== 0)
      throw new Refusal("No dice are thrown for this initiative, so it takes no adv, dis or +1d.");
    const { amount, parts } = modifier.added(throws);
    const total = tidy(base.value + amount);
    return { total, outcome: "", working: base.working + (parts && `${parts} = ${total}`) };
  };
  return { name: INITIATIVE, group: INITIATIVE, dice: "", plus: own?.value, needsTarget: !own, make };
}

/** A number that the GM gives is the whole initiative, and not a target. */
export function rolledInitiative(roll: Roll): Roll {
  const given = fixedInitiative(null);
  const make: Roll["make"] = (throws, terms) => (terms.target === null ? roll : given).make(throws, terms);
  return { ...roll, needsTarget: false, make };
}
