// The Amount and the Modifier of an order, each of which may have dice.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoized } from "../engine/basics/memoized.js";
import { tidy } from "../engine/basics/numbers.js";
import { quoted } from "../engine/basics/words.js";
import { part } from "../engine/declare/play/actor.js";
import type { Modifier } from "../engine/declare/play/rolls.js";
import type { NumberFormat } from "../engine/declare/value.js";
import { adjusted, type DiceCode, diceCode, readDice } from "../engine/dice/code.js";
import { type Share, sharesOf } from "../engine/dice/fall.js";
import { thrownText } from "../engine/dice/notation.js";
import { constant, fixedValue } from "../engine/dice/term.js";
import type { Throws } from "../engine/dice/throws.js";
import { type Advantage, advantageIn, netAdvantage } from "../engine/formula/syntax.js";
import { plainText, readNumber } from "../engine/reading/number.js";
import type { RulesetActor } from "./actor.js";
import { formulaIn } from "./formula.js";

/** How much, once any dice are thrown. */
export interface Amount {
  readonly value: number;
  readonly shares?: readonly Share[];
  /** How it came about, with a semicolon to follow it. Empty for a plain number. */
  readonly working: string;
  /** Dice were thrown for it, which the working has to show. */
  readonly hasDice?: boolean;
  /** It is the GM's own number, and so cannot be taken for 0 where it is below that. */
  readonly isTyped?: boolean;
  /** Within an action, dice decided it. */
  readonly stopsAtLimit?: boolean;
}

const NOTHING_ADDED = { amount: 0, parts: "" };

export const NO_MODIFIER: Modifier = { advantage: 0, extraDice: 0, added: () => NOTHING_ADDED };

const ANY_NUMBER: NumberFormat = { type: "number", whole: false, min: -1e9, max: 1e9 };
const numberFrom = memoized((text) => readNumber(text, ANY_NUMBER, false));

/** A number as people write one, or else a roll. What looks like a number keeps a number's message. */
function numberOr<T>(text: string, subject: string, readRoll: () => T): number | T {
  const number = numberFrom(text);
  if (typeof number === "number") return number;
  if (/^[+-]?[\d\s.,]+$/.test(text)) throw new Refusal(number.describe(subject));
  const roll = orRefusal(readRoll);
  if (!(roll instanceof Refusal)) return roll;
  throw /\d/.test(text)
    ? roll
    : new Refusal(`${subject} is ${quoted(text)}. Give a number, or dice such as 2d6+1.`);
}

const EXTRA_DICE = /(?:^|([+-]) ?)(\d{1,3})d(?![\w%(])/gi;

/** Reads any mix of a number, dice, `adv`, `dis` and `+1d`. */
export const readModifier = memoized((typed): Modifier => {
  const advantages: Advantage[] = [];
  let extraDice = 0;
  const rest = plainText(typed)
    .replace(/[,;+]? ?\b([a-z]+)\b[,;]?/gi, (whole, word: string) =>
      advantageIn(word) === 0 ? whole : (advantages.push(advantageIn(word)), " "),
    )
    .trim()
    .replace(
      EXTRA_DICE,
      (_, sign: string | undefined, count: string) => ((extraDice += Number(`${sign ?? ""}${count}`)), " "),
    )
    .replace(/[,;] /g, " ")
    .trim();
  const bonus = rest === "" ? 0 : numberOr(rest, "The modifier", () => readDice(rest));
  const added: Modifier["added"] = (throws) => {
    if (typeof bonus === "number") return { amount: bonus, parts: part("modifier", bonus) };
    const thrown = throws.roll(bonus);
    return { amount: thrown.total, parts: ` + modifier (${thrownText(thrown)})` };
  };
  return typed === "" ? NO_MODIFIER : { advantage: netAdvantage(advantages), extraDice, added };
});

export function thrownAmount(code: DiceCode, modifier: Modifier, throws: Throws): Amount {
  const thrown = throws.roll(adjusted(code, modifier));
  const { amount, parts } = modifier.added(throws);
  const value = tidy(thrown.total + amount);
  const text = thrownText(thrown, parts, value);
  return {
    value,
    hasDice: code.handfuls.some(({ count }) => count > 0),
    shares: sharesOf(value, thrown.fallen),
    working: text === "" || text === String(value) ? "" : `${text}; `,
  };
}

/** The order's Amount with the modifier added, or `null` where it is blank. */
export function typedAmount(
  actor: RulesetActor,
  text: string,
  modifier: Modifier,
  throws: Throws,
): Amount | null {
  if (text === "") {
    if (modifier === NO_MODIFIER) return null;
    throw new Refusal("There is a modifier, but no amount to add it to.");
  }
  const read = numberOr(text, "The amount", () => formulaIn(actor.ruleset, text, "dice"));
  if (typeof read === "number" && modifier === NO_MODIFIER)
    return { value: read, working: "", isTyped: true };
  const code = typeof read === "number" ? diceCode(text, constant(read)) : read.code({ actor });
  const isTyped = code.handfuls.length === 0 && fixedValue(code.term) < 0;
  return { isTyped, ...thrownAmount(code, modifier, throws) };
}

/** For what cannot be below 0. A roll that is counts as 0. */
export function notNegative(amount: Amount | null): Amount | null {
  if (!amount || amount.value >= 0) return amount;
  if (amount.isTyped) throw new Refusal(`The amount is ${amount.value}. Give 0 or more.`);
  return { ...amount, value: 0, shares: undefined };
}
