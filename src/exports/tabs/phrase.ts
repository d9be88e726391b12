// What a cell of a drawing says of a character. Here it is worked out; a workbook compiles it to a cell formula instead.

import { Fault } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { clamp, roundUp, tidy } from "../../engine/basics/numbers.js";
import type { CardItem } from "../../engine/declare/handouts.js";
import type { Stat } from "../../engine/declare/stat.js";
import type { Slot } from "../../engine/declare/value.js";
import { compile, MET_BLANK } from "../../engine/formula/compile.js";
import { needsOf, type Expression } from "../../engine/formula/expression.js";
import type { Calculator } from "../../engine/run/calculator.js";
import { statOf } from "../card-plan.js";
import { weaponFacts } from "../card.js";
import type { ShownCharacter } from "../shown-character.js";
import type { ShownColumn } from "../view.js";

export interface BarPhrase {
  readonly kind: "bar";
  /** It is blank unless both are numbers and the maximum is above 0. */
  readonly amount: Expression;
  readonly maximum: Expression;
  /** How many boxes stand before the figures, at most. */
  readonly boxes: number;
}

export type Phrase =
  | string
  | BarPhrase
  /** With `ifTyped`, a default is left out. */
  | { readonly kind: "value"; readonly stat: Stat; readonly ifTyped?: boolean }
  /** A column of the GM's own. */
  | { readonly kind: "own"; readonly column: ShownColumn }
  /** Each weapon with its roll and damage. */
  | { readonly kind: "weapons"; readonly stat: Stat }
  /** Its formula gives text. */
  | { readonly kind: "formula"; readonly formula: Expression }
  /** The parts that are not blank. */
  | { readonly kind: "joined"; readonly parts: readonly Phrase[]; readonly separator: string }
  /** The label and the value, or nothing where the value is blank. */
  | { readonly kind: "labelled"; readonly label: Phrase; readonly value: Phrase }
  /** The second where the first is blank. */
  | { readonly kind: "either"; readonly first: Phrase; readonly second: Phrase }
  /** It is blank unless the formula gives a number other than 0. */
  | { readonly kind: "when"; readonly formula: Expression; readonly then: string };

export const [FULL_BOX, EMPTY_BOX] = ["■", "□"];

export function valuePhrase(stat: Stat, ifTyped = false): Phrase {
  return { kind: "value", stat, ifTyped };
}

export function joinedPhrase(parts: readonly Phrase[], separator: string): Phrase {
  return { kind: "joined", parts, separator };
}

export function labelPhrase(item: CardItem): Phrase {
  const label = "kind" in item ? item.label : item[0];
  if (typeof label === "string") return label;
  return either(valuePhrase(label), statOf(item).label);
}

export function labelled(label: Phrase, value: Phrase): Phrase {
  return label === "" ? value : { kind: "labelled", label, value };
}

export function either(first: Phrase, second: Phrase): Phrase {
  return { kind: "either", first, second };
}

const evaluatorOf = memoizedFor((calculator: Calculator) =>
  memoizedFor((formula: Expression) => ({
    evaluate: compile(formula, calculator),
    required: needsOf(formula).required.map(calculator.slotOf),
  })),
);

/** `undefined` where it rests on what is blank, unreadable or secret. */
function valueFrom(formula: Expression, { inPlay, ruleset }: ShownCharacter): Slot {
  const { evaluate, required } = evaluatorOf(ruleset.calculator)(formula);
  if (!inPlay || required.some((slot) => (inPlay.values[slot] ?? null) === null)) return undefined;
  try {
    return evaluate(inPlay.values);
  } catch (error) {
    if (error === MET_BLANK || error instanceof Fault) return undefined;
    throw error;
  }
}

function numberFrom(formula: Expression, shown: ShownCharacter): number | undefined {
  const value = valueFrom(formula, shown);
  return value === undefined ? value : tidy(Number(value));
}

function barText(bar: BarPhrase, shown: ShownCharacter): string {
  const [amount, maximum] = [numberFrom(bar.amount, shown), numberFrom(bar.maximum, shown)];
  if (amount === undefined || maximum === undefined || maximum <= 0) return "";
  const count = Math.min(bar.boxes, roundUp(maximum));
  // A bar is neither full after a scratch nor empty before the end.
  const full = clamp(
    roundUp((count * amount) / maximum),
    0,
    Math.max(0, amount < maximum ? count - 1 : count),
  );
  return `${FULL_BOX.repeat(full)}${EMPTY_BOX.repeat(count - full)} ${amount} / ${maximum}`.trim();
}

export function phraseText(phrase: Phrase, shown: ShownCharacter): string {
  if (typeof phrase === "string") return phrase;
  const textOf = (part: Phrase): string => phraseText(part, shown);
  switch (phrase.kind) {
    case "bar":
      return barText(phrase, shown);
    case "value":
      return phrase.ifTyped && shown.isAssumed(phrase.stat) ? "" : shown.text(phrase.stat);
    case "own":
      return shown.ownText(phrase.column);
    case "weapons": {
      const lines = weaponFacts(shown).map(({ value }) => value);
      return lines.join("\n") || shown.text(phrase.stat);
    }
    case "formula":
      return (valueFrom(phrase.formula, shown) ?? "") as string;
    case "joined":
      return phrase.parts.map(textOf).filter(Boolean).join(phrase.separator);
    case "labelled": {
      const value = textOf(phrase.value);
      return value && `${textOf(phrase.label)} ${value}`;
    }
    case "either":
      return textOf(phrase.first) || textOf(phrase.second);
    case "when":
      return numberFrom(phrase.formula, shown) ? phrase.then : "";
  }
}
