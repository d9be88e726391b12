// Turns a roll's formula into terms that can be thrown or counted, and refuses dice that make no sense.

import { Refusal, refusingFaults } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { memoized, memoizedFor } from "../basics/memoized.js";
import { floor, sum, tidy } from "../basics/numbers.js";
import { quoted, withThousands } from "../basics/words.js";
import type { Stat } from "../declare/stat.js";
import type { Slot } from "../declare/value.js";
import { type Bindings, compile, MET_BLANK } from "../formula/compile.js";
import { keptOf } from "../formula/dice-syntax.js";
import { type DiceNode, type Expression, isComparison, mapParts, partsOf } from "../formula/expression.js";
import { notARoll } from "../formula/mistakes.js";
import { type ParsedRoll, parseRoll } from "../formula/parse.js";
import { Scope } from "../formula/scope.js";
import { type Advantage, advantageIn } from "../formula/syntax.js";
import { expectNumber, typeOf } from "../formula/types.js";
import { formulaWorking } from "../formula/working.js";
import { plainText } from "../reading/number.js";
import {
  constant,
  facesOf,
  fixedValue,
  type Handful,
  handfulsIn,
  hasDice,
  leadOf,
  passes,
  type Term,
  withTerm,
} from "./term.js";

/** A roll that is ready to be thrown. */
export interface DiceCode {
  /** As the GM wrote it. */
  readonly text: string;
  readonly term: Term;
  readonly handfuls: readonly Handful[];
  /** Its total is not rounded down, as that of a roll otherwise is. */
  readonly keepsFractions: boolean;
}

/** What a roll's formula may read. */
export interface RollContext {
  readonly values: readonly Slot[];
  readonly bindings: Bindings;
  /** For a name that stands for another roll, as `damage` does. */
  readonly termOf?: (stat: Stat) => Term | undefined;
}

export const NO_CHARACTER: RollContext = {
  values: [],
  bindings: { slotOf: () => 0, table: (table) => table },
};

const MOST_SIDES = 1_000_000;
const THROWING: readonly Expression["kind"][] = ["dice", "keep", "label", "dice-text"];

export function diceCode(text: string, term: Term, keepsFractions = !hasDice(term)): DiceCode {
  const handfuls = handfulsIn(term);
  if (sum(handfuls.map(({ count }) => count)) <= LIMITS.dice) return { text, term, handfuls, keepsFractions };
  throw new Refusal(`${quoted(text)} has too many dice. The limit is ${withThousands(LIMITS.dice)} a roll.`);
}

/** Why such dice cannot be thrown, and what to do about it. */
function flawIn(handful: Handful): string | undefined {
  const { count, sides, lowest, digits, explodes, reroll, choice, spelling } = handful;
  if (count < 0) return "has fewer than no dice. Use MAX(0, …) for the count";
  if (sides < 1 || sides > MOST_SIDES) return `is no die. Give it 1 to ${withThousands(MOST_SIDES)} sides`;
  if (explodes && (sides === 1 || lowest < 0 || digits > 1)) return "cannot explode. Take out the !";
  if ((handful.floor ?? -Infinity) > (handful.ceiling ?? Infinity))
    return "has its min above its max. Swap them";
  // A count that is worked out may be too small for one character, who then keeps what there is.
  if (choice && spelling && count > 0 && (choice.count > count || keptOf(count, choice).keep === 0))
    return "keeps no dice, or more than it throws. Change how many";
  if (!reroll?.repeats) return undefined;
  const faces = facesOf(handful);
  const standing = faces.filter((face) => !passes(reroll, face)).length;
  return standing * LIMITS.explodingThrows < faces.length
    ? "would be thrown again for ever, or nearly. Let more faces stand"
    : undefined;
}

function handfulOf({ rules, spelling }: DiceNode, count: Term, sides: Term): Handful {
  if (hasDice(count) || hasDice(sides))
    throw new Refusal(
      "Dice cannot give the count or the sides of other dice. Use a number or a column there.",
    );
  const handful: Handful = {
    ...rules,
    kind: "handful",
    count: floor(fixedValue(count)),
    sides: floor(fixedValue(sides)),
    spelling,
  };
  const flaw = flawIn(handful);
  if (flaw === undefined) return handful;
  throw new Refusal(`${spelling ?? `${handful.count}d${handful.sides}${rules.modifiers}`} ${flaw}.`);
}

/** Works out all that is not dice. It throws `MET_BLANK` where the formula meets a blank. */
function termFrom(whole: Expression, { values, bindings, termOf }: RollContext): Term {
  const isFixed = (node: Expression): boolean =>
    node.kind === "stat"
      ? !termOf?.(node.stat)
      : !THROWING.includes(node.kind) && partsOf(node).every(isFixed);

  function numberFrom(node: Expression): number {
    const value = compile(node, bindings)(values);
    if (typeof value === "number") return tidy(value);
    throw MET_BLANK;
  }

  function lookUp(node: Expression): Term {
    const thrown = partsOf(node).filter((part) => !isFixed(part));
    if (thrown.some((part) => typeOf(part) !== "number"))
      throw new Refusal("Dice cannot choose text in a roll. Have them give a number.");
    const find = (totals: readonly number[]): number =>
      numberFrom(
        mapParts(node, (part) =>
          thrown.includes(part) ? { kind: "literal", value: totals[thrown.indexOf(part)] ?? 0 } : part,
        ),
      );
    return { kind: "look-up", find, parts: thrown.map(bind) };
  }

  function bind(node: Expression): Term {
    if (isFixed(node))
      return {
        kind: "constant",
        value: numberFrom(node),
        working: (surrounding) => formulaWorking(node, values, bindings, surrounding),
      };
    const parts = (): Term[] => partsOf(node).map(bind);
    switch (node.kind) {
      case "stat":
        return termOf?.(node.stat) as Term;
      case "dice":
        return handfulOf(node, bind(node.count), bind(node.sides));
      case "dice-text": {
        if (!isFixed(node.text))
          throw new Refusal("ROLL takes the text of dice, as in ROLL(hit_die). Take the dice out of it.");
        const text = String(compile(node.text, bindings)(values));
        return text === "" ? constant(0) : readDice(text).term;
      }
      case "if": {
        const condition = bind(node.condition);
        if (!hasDice(condition)) return bind(fixedValue(condition) === 0 ? node.otherwise : node.then);
        return { kind: "if", parts: [condition, bind(node.then), bind(node.otherwise)] };
      }
      case "operation":
        return typeOf(node.left) === "number"
          ? { kind: "operation", operator: node.operator, parts: parts() }
          : lookUp(node);
      case "call":
        return { kind: "call", name: node.name, parts: parts() };
      case "keep":
        // In Roll20, the braces around a single roll choose among its dice.
        if (node.choice && (node.parts.length < 2 || node.choice.count > node.parts.length))
          throw new Refusal(
            "Braces choose among whole rolls, and hold too few. To choose dice, write as in 4d6kh3.",
          );
        return { kind: "keep", choice: node.choice, parts: parts() };
      case "label":
        return { kind: "label", label: node.label, parts: parts() };
      case "negation":
        return { kind: "negation", parts: parts() };
      default:
        return lookUp(node);
    }
  }

  /** Whether a part that applies only now and then, as an effect's bonus does, does not apply now. */
  function isIdle(node: Expression): boolean {
    if (node.kind === "tally") return node.name === "HAS" && numberFrom(node) === 0;
    if (node.kind === "operation")
      return node.operator === "*" && isFixed(node) && partsOf(node).some(isIdle);
    if (node.kind !== "if" || !isFixed(node.condition)) return false;
    const taken = numberFrom(node.condition) === 0 ? node.otherwise : node.then;
    return taken.kind === "literal" && taken.value === 0;
  }

  /** A working that told of every bonus that the character lacks would bury those that count. */
  function withoutIdleParts(node: Expression): Expression {
    if (node.kind !== "operation" || (node.operator !== "+" && node.operator !== "-")) return node;
    const left = withoutIdleParts(node.left);
    return isIdle(node.right) ? left : { ...node, left };
  }

  return bind(withoutIdleParts(whole));
}

/** How a roll is changed for one throw. */
export interface Adjustment {
  readonly advantage: Advantage;
  /** More dice in its first term, or fewer. */
  readonly extraDice: number;
}

/** Each roll's adjusted forms are kept, so that their odds are counted once. */
const adjustedForms = memoizedFor<DiceCode, Map<string, DiceCode>>(() => new Map());

/** Advantage keeps the higher of two throws, or where the game `rollsUnder` the lower. */
export function adjusted(code: DiceCode, adjustment: Adjustment, rollsUnder = false): DiceCode {
  if (adjustment.advantage === 0 && adjustment.extraDice === 0) return code;
  const [forms, key] = [adjustedForms(code), [adjustment.advantage, adjustment.extraDice, rollsUnder].join()];
  const form = forms.get(key) ?? adjust(code, adjustment, rollsUnder);
  forms.set(key, form);
  return form;
}

function adjust(code: DiceCode, { advantage, extraDice }: Adjustment, rollsUnder: boolean): DiceCode {
  const [first] = code.handfuls;
  if (!first) throw new Refusal(`${quoted(code.text)} has no dice, so it takes no adv, dis or +1d.`);
  const count = first.count + extraDice;
  if (extraDice !== 0 && (count < 1 || keptOf(count, first.choice).keep < 1))
    throw new Refusal(`${quoted(code.text)} cannot lose that many dice. Take off fewer.`);
  const resized =
    extraDice === 0
      ? code.term
      : withTerm(code.term, first, () => ({ ...first, count, spelling: undefined }));
  const lead = leadOf(resized) as Term;
  const twice = (isTakenOff: boolean): Term => {
    const side = (advantage > 0 !== rollsUnder) !== isTakenOff ? "highest" : "lowest";
    return { kind: "keep", parts: [lead, lead], choice: { side, count: 1, drops: false } };
  };
  return diceCode(code.text, advantage === 0 ? resized : withTerm(resized, lead, twice), code.keepsFractions);
}

/** Reads a roll that gives an amount, as opposed to one that is compared with a target. */
export function parseAmount(text: string, scope: Scope): ParsedRoll {
  const parsed = parseRoll(text, scope);
  const { expression } = parsed;
  expectNumber(expression);
  if (!isComparison(expression) || isComparison(expression.left)) return parsed;
  const [, dice = text, test = ""] = /^(.*?) ?([<>=≤≥]+[^<>=≤≥]*)$/.exec(text) ?? [];
  const cure = `${dice} with the number as its target.`;
  const canCount = expression.left.kind === "dice" && !expression.left.rules.success;
  throw new Refusal(
    canCount
      ? `${quoted(text)} could mean the total or each die. Write ${dice}cs${test.replace(/ /g, "")} to count the dice that pass, or ${cure}`
      : `${quoted(text)} has a number to meet in it. Write ${cure}`,
  );
}

export function bindRoll(
  text: string,
  { expression, advantage }: ParsedRoll,
  context: RollContext,
): DiceCode {
  return adjusted(diceCode(text, termFrom(expression, context)), { advantage, extraDice: 0 });
}

const NO_NAMES = new Scope([]);

/** Reads a roll that names no column, such as `3d6+2`, `4d6kh3` or `{d8!,d6!}kh1`. */
export const readDice = memoized((typed): DiceCode => {
  const text = plainText(typed);
  // A formula would take 3e6 for three million, but here it is a slip for 3d6.
  if (/^\d+e\d+$/i.test(text)) throw notARoll(text);
  // With no character there are no columns, and STR would pass for a kind of damage.
  const [, ability] = /d\d+ ([A-Z]{3})\b(?!\()/.exec(text) ?? [];
  if (ability && advantageIn(ability) === 0)
    throw new Refusal(
      `${ability} is no number here. Write its value with a sign, as in 1d8+3, or [${ability}] for a kind of damage.`,
    );
  return refusingFaults(() => bindRoll(text, parseAmount(text, NO_NAMES), NO_CHARACTER));
});
