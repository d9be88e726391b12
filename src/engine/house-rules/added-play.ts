// `pool.hp` and `dice.attack`, as the pools and rolls that a game's rules of play declare.

import { Refusal } from "../basics/errors.js";
import { fold, quoted } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import type { Actor } from "../declare/play/actor.js";
import { type PlainPool, pool } from "../declare/play/pools.js";
import {
  INITIATIVE,
  type Initiative,
  plainInitiative,
  plainRoll,
  type Rolls,
} from "../declare/play/rolls.js";
import type { Stat } from "../declare/stat.js";
import { readDice } from "../dice/code.js";
import type { Scope } from "../formula/scope.js";
import { plainText } from "../reading/number.js";
import type { AddedColumn } from "./added-columns.js";
import {
  BLOT,
  namesIn,
  NAMING_OPTIONS,
  outermost,
  splitAt,
  splitComparison,
  withOptions,
} from "./grammar.js";
import type { RuleLine } from "./house-rules.js";

/** A line's formulas, which have to give numbers. They are checked once every name is known. */
export interface Formulas {
  readonly line: RuleLine;
  readonly formulas: readonly (string | undefined)[];
}

export interface PoolLine extends Formulas {
  readonly key: string;
  /** The column that it adds for its maximum. With `pool.hp` and the value `hp`, that is a column already. */
  readonly maximum?: AddedColumn;
  readonly armor?: string;
}

export function poolColumnKeys({ key }: PoolLine): string[] {
  return [`${key}_lost`, `${key}_left`];
}

export function readPool(line: RuleLine, game: Game): PoolLine {
  const [formula, options] = withOptions(line.value, [...NAMING_OPTIONS, "armor", "typed"]);
  const [described, armor] = [namesIn(line, options), options.get("armor")];
  const { key } = described;
  const isColumn = fold(formula) === fold(key);
  const maximum = { ...described, line, formula, summary: `A house rule: ${formula}`, isNumber: true };
  const read = { line, key, armor, formulas: [armor], maximum: isColumn ? undefined : maximum };
  if (isColumn && NAMING_OPTIONS.some((option) => options.has(option)))
    throw new Refusal(`${key} is a column already. Give it a label, an alias or secret in its own rule.`);
  if (poolColumnKeys(read).some((each) => game.scope.stat(each)))
    throw new Refusal(`${game.title} has that pool already. Give yours another name.`);
  if (!isColumn && game.scope.stat(key))
    throw new Refusal(
      `${game.title} has ${key} already. To make a pool of it, give this rule the value ${key}.`,
    );
  return read;
}

/** `scope` has the columns that house rules add. */
export function declarePool(
  { key, armor }: PoolLine,
  takesHits: boolean,
  scope: Scope,
  game: Game,
): PlainPool {
  const maximum = scope.stat(key);
  if (maximum?.format.type !== "number" || (game.scope.stat(key) ?? maximum) !== maximum)
    throw new Refusal(`${key} is no column of numbers. Give the pool's maximum, as a number or a formula.`);
  return pool({
    maximum: maximum as Stat<number>,
    houseRule: `pool.${key}`,
    takesHits,
    armor: armor === undefined ? undefined : (actor) => ({ label: "armor", amount: actor.value(armor) }),
  });
}

export interface DiceLine extends Formulas {
  readonly rolls?: Rolls;
  readonly initiative?: Initiative;
}

// A formula in brackets may give the count of the dice, or their sides.
const DICE_TERM = new RegExp(String.raw`^[+-]? ?(\d*|${BLOT}+)d(\d|%|f$|${BLOT})`, "i");
/** Stands for such a formula while the rest of the dice are checked. */
const ANY_SIZE = 10;
const BRACKETS = new RegExp(`${BLOT}+`, "g");

function withBrackets(dice: string, valueOf: (formula: string) => number): string {
  const blotted = outermost(dice);
  return blotted.replace(BRACKETS, (blot: string, at: number) =>
    String(valueOf(dice.slice(at, at + blot.length))),
  );
}

function summed(terms: readonly string[]): string | undefined {
  return terms.join(" ").replace(/^\+ ?/, "") || undefined;
}

/** What is rolled under, given that what is added to the dice could as well be taken off it. */
function underOf(limit: string, sign: string, plus: string | undefined): string {
  if (sign === "<=" && plus === undefined) return limit;
  return [`(${limit})`, plus && `(${plus})`, sign === "<" && "1"].filter(Boolean).join(" - ");
}

/** Reads `d20 + str_mod`, `2d6 + skill >= 8` or `d20 <= str`. */
export function readDiceLine(line: RuleLine, scope: Scope): DiceLine {
  const { label: name, key } = namesIn(line);
  const [sum, sign, limit] = splitComparison(plainText(line.value).replace(/^=/, ""));
  const terms = splitAt(sum, /(?<=[^\s*/^+-])\s*(?=[+-])/g);
  const isDice = (term: string): boolean => DICE_TERM.test(outermost(term)) && !scope.stat(term);
  const [dice, plus] = [summed(terms.filter(isDice)), summed(terms.filter((term) => !isDice(term)))];
  const formulas = [plus, sign === "" ? undefined : limit];
  const noted = (formula: string): number => {
    formulas.push(formula);
    return ANY_SIZE;
  };
  if (dice !== undefined) readDice(withBrackets(dice, noted));

  if (fold(key) === fold(INITIATIVE)) {
    if (sign === "" && !dice?.includes("("))
      return { line, formulas, initiative: plainInitiative({ dice, plus }) };
    throw new Refusal(
      "Initiative is plain dice and what is added to them, and the highest goes first. Write it as in d20 + dex_mod.",
    );
  }
  if (dice === undefined)
    throw new Refusal(`${quoted(sum)} has no dice. Write a roll as in d20 + ${key}_bonus, or d20 <= ${key}.`);
  if (!["", "<=", "<", ">=", ">"].includes(sign) || (sign !== "" && limit === ""))
    throw new Refusal(
      "A roll succeeds at a target or more, with >=, or at a number or less, with <=. Use one of those.",
    );

  const bonus = sign.startsWith("<") ? { under: underOf(limit, sign, plus) } : { plus };
  const find = (actor: Actor, what: string): ReturnType<Rolls["find"]> => {
    if (fold(what) !== fold(name)) return undefined;
    const own = withBrackets(dice, (formula) => actor.value(formula));
    const roll = plainRoll({ name, dice: own, ...bonus }).find(actor, what);
    if (!roll || !sign.startsWith(">")) return roll;
    const usual = actor.value(limit) + Number(sign === ">");
    return {
      ...roll,
      needsTarget: false,
      make: (throws, { target, modifier }) => roll.make(throws, { target: target ?? usual, modifier }),
    };
  };
  return { line, formulas, rolls: { names: () => [name], find } };
}
