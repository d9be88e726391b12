// What a game declares of its rolls. src/play has the pieces that make one.

import type { Adjustment } from "../../dice/code.js";
import type { Throws } from "../../dice/throws.js";
import { type Expression, isComparison } from "../../formula/expression.js";
import type { Operator } from "../../formula/operations.js";
import { type ParsedRoll, parseRoll } from "../../formula/parse.js";
import type { Scope } from "../../formula/scope.js";
import { expectNumber } from "../../formula/types.js";
import type { Actor, NewValues, RuleSource } from "./actor.js";

export const SUCCESS = "Success";
export const FAILURE = "Failure";
export const INITIATIVE = "Initiative";

/** What the GM has put under Modifier. */
export interface Modifier extends Adjustment {
  /** The number or dice to add, which are thrown after the roll's own. `parts` is as `part` gives it. */
  readonly added: (throws: Throws) => { readonly amount: number; readonly parts: string };
}

/** What the GM says about one roll. */
export interface Terms {
  readonly target: number | null;
  readonly modifier: Modifier;
  /** A rival's roll will decide it, so it is not held to a target of its own. */
  readonly isOpposed?: boolean;
}

export interface RollResult {
  readonly total: number;
  /** A word or two. Empty where there is no target to judge by. */
  readonly outcome: string;
  /** Both are absent where there is no target. The margin is by how much the roll beat it. */
  readonly isSuccess?: boolean;
  readonly margin?: number;
  /** All that comes between the roll's name and its outcome. */
  readonly working: string;
  /** What follows from the outcome, in words and in the character's cells. */
  readonly effect?: string;
  readonly edits?: NewValues;
  /** For an opposed roll that wants a high total: how it does against the rival's. */
  readonly against?: (total: number) => Judgement;
}

export type Judgement = Pick<RollResult, "outcome" | "isSuccess" | "margin" | "effect">;

/** How a roll appears in a list, on a printed sheet and in other programs. */
export interface RollFacts {
  readonly name: string;
  /** The heading that it stands under: "Skills". */
  readonly group: string;
  /** What is rolled and added, as in `1d20+13`. Empty where nothing is rolled. */
  readonly dice: string;
  /** The character's own grade, rank or level in it. */
  readonly level?: number;
  readonly plus?: number;
  /** What the dice must not pass, in a game that rolls under. */
  readonly under?: number;
  /** The number to meet, where the rule has its own. */
  readonly target?: number;
  readonly note?: string;
  /** It has no outcome until the GM gives a target. */
  readonly needsTarget: boolean;
  /** It reads a column of whoever follows `vs`. */
  readonly readsFoe?: boolean;
}

/** One thing that one character can roll. */
export interface Roll extends RollFacts {
  /** Its outcomes with the best success first, where it has more than Success and Failure. */
  readonly outcomes?: readonly string[];
  /** Its outcomes read no target, as with a pool's highest die, so they cannot say who wins an opposed roll. */
  readonly isJudgedAlone?: boolean;
  readonly make: (throws: Throws, terms: Terms) => RollResult;
}

/** One kind of roll, such as a game's skills. */
export interface Rolls {
  /** Those worth offering. `find` may know more. */
  readonly names: (actor: Actor) => readonly string[];
  readonly find: (actor: Actor, what: string) => Roll | undefined;
}

export interface Outcome {
  readonly name: string;
  /** Formula text. The last outcome has none. */
  readonly when?: string;
  readonly isFailure: boolean;
}

/** A roll as formula text: `d20 + str_mod`, `2d6 + skill >= 8` or `d20 <= str`. */
export interface RollRule {
  readonly name: string;
  readonly formula: string;
  readonly outcomes?: readonly Outcome[];
  /** Formula text for when it has advantage, and disadvantage. */
  readonly adv?: string;
  readonly dis?: string;
}

export interface Initiative {
  /** The highest total acts first. Without dice the formula alone orders the fight, and without a rule the GM does. */
  readonly roll?: Omit<RollRule, "name"> | ((actor: Actor) => Roll);
  readonly source?: RuleSource;
  /** What else the game calls it. */
  readonly alias?: string;
  readonly everyRound?: boolean;
}

export interface Contestant {
  readonly actor: Actor;
  readonly roll: Roll;
  readonly result: RollResult;
}

/** How a roll against another character's is decided, where the book says. */
export interface Contest {
  /** The rolls that it is for, if not all. */
  readonly covers?: (actor: Actor, roll: Roll) => boolean;
  /** Words that the GM may put in brackets. */
  readonly remark?: string;
  /** What the rival rolls where the GM does not say, if not the same. */
  readonly answer?: (rival: Actor) => string | undefined;
  readonly judge: (own: Contestant, rival: Contestant, isRemarked: boolean) => Judgement;
}

/** A roll rule's formula, parted into what is thrown and what that has to meet or stay under. */
export function parseRollRule(
  formula: string,
  scope: Scope,
): { sum: ParsedRoll; sign?: Operator; limit?: Expression } {
  const { expression, advantage } = parseRoll(
    formula.replace(/=([<>])(?=[^"]*("[^"]*"[^"]*)*$)/g, "$1="),
    scope,
  );
  expectNumber(expression);
  if (!isComparison(expression)) return { sum: { expression, advantage } };
  return {
    sum: { expression: expression.left, advantage },
    sign: expression.operator,
    limit: expression.right,
  };
}
