// A roll's formula once one character's values are put into it. All that is left to work out is the dice.

import { clamp, sum, tidy } from "../basics/numbers.js";
import { type Choice, type DiceRules, type FaceTest, keptOf } from "../formula/dice-syntax.js";
import type { Literal } from "../formula/expression.js";
import { type FunctionName, FUNCTIONS, type Operator, OPERATORS } from "../formula/operations.js";

export interface Constant extends Pick<Literal, "working"> {
  readonly kind: "constant";
  readonly value: number;
}

/** Dice of one kind, such as the `4d6kh3` of `4d6kh3+2`. */
export interface Handful extends DiceRules {
  readonly kind: "handful";
  readonly count: number;
  readonly sides: number;
  /** As typed, where that has no formula in it. */
  readonly spelling?: string;
}

export type Compound = { readonly parts: readonly Term[] } & (
  | { readonly kind: "operation"; readonly operator: Operator }
  | { readonly kind: "call"; readonly name: FunctionName }
  | { readonly kind: "keep"; readonly choice?: Choice }
  | { readonly kind: "label"; readonly label: string }
  | { readonly kind: "negation" }
  /** Its first part chooses which of the other two is thrown. */
  | { readonly kind: "if" }
  /** Any other formula around dice, such as a LOOKUP. */
  | { readonly kind: "look-up"; readonly find: (values: readonly number[]) => number }
);

export type Term = Constant | Handful | Compound;

export function constant(value: number): Constant {
  return { kind: "constant", value };
}

export function sumOf(terms: readonly Term[]): Term {
  const plus = (left: Term, right: Term): Term =>
    right.kind === "negation"
      ? { kind: "operation", operator: "-", parts: [left, ...right.parts] }
      : { kind: "operation", operator: "+", parts: [left, right] };
  return terms.length === 0 ? constant(0) : terms.reduce(plus);
}

export function handfulsIn(term: Term): Handful[] {
  return term.kind === "handful" ? [term] : term.kind === "constant" ? [] : term.parts.flatMap(handfulsIn);
}

export function hasDice(term: Term): boolean {
  return term.kind === "handful" || (term.kind !== "constant" && term.parts.some(hasDice));
}

/** The values that a choice keeps, in order from the best. */
export function kept(values: readonly number[], choice: Choice | undefined): number[] {
  const { keep, keepsLowest } = keptOf(values.length, choice);
  return [...values].sort((a, b) => (keepsLowest ? a - b : b - a)).slice(0, keep);
}

/** What a compound comes to, given what its parts came to. */
export function combined(term: Compound, values: readonly number[]): number {
  const first = values[0] ?? 0;
  switch (term.kind) {
    case "operation":
      return tidy(OPERATORS[term.operator].apply(first, values[1] ?? 0));
    case "call":
      return Number(FUNCTIONS[term.name].apply(values));
    case "keep":
      return sum(kept(values, term.choice));
    case "label":
      return first;
    case "negation":
      return 0 - first;
    case "if":
      return values[first === 0 ? 2 : 1] ?? 0;
    case "look-up":
      return term.find(values);
  }
}

export function passes(test: FaceTest | undefined, face: number): boolean {
  return test !== undefined && face >= test.min && face <= test.max;
}

/** One die: what it shows, by which it is kept or dropped, and what it adds if it is kept. */
export interface Die {
  readonly shows: number;
  readonly adds: number;
}

/** `throws` are the die's first face and those that it exploded into. */
export function dieOf(
  { floor, ceiling, success, failure, explodes }: Handful,
  throws: readonly number[],
): Die {
  const limited = (face: number): number => clamp(face, floor ?? -Infinity, ceiling ?? Infinity);
  const shows = limited(sum(throws));
  if (!success) return { shows, adds: shows };
  const counted = explodes === "apart" ? throws.map(limited) : [shows];
  return {
    shows,
    adds: sum(counted.map((face) => Number(passes(success, face)) - Number(passes(failure, face)))),
  };
}

/** The dice with those that are to be kept at the front. */
export function inKeepingOrder<D extends Die>({ choice }: Handful, dice: readonly D[]): D[] {
  const sign = keptOf(dice.length, choice).keepsLowest ? 1 : -1;
  return [...dice].sort((a, b) => sign * (a.shows - b.shows || a.adds - b.adds));
}

/** Every face that one throw can show. Those of a d66 have gaps between them. */
export function facesOf({ sides, lowest, digits }: Pick<Handful, "sides" | "lowest" | "digits">): number[] {
  const faces = Array.from({ length: sides }, (_, i) => lowest + i);
  return digits === 1
    ? faces
    : facesOf({ sides, lowest, digits: digits - 1 }).flatMap((high) => faces.map((low) => high * 10 + low));
}

/** Whether the term chooses among several rolls, which then count as one term. */
function isChoice(term: Compound): boolean {
  const chooses =
    term.kind === "keep" || (term.kind === "call" && (term.name === "MAX" || term.name === "MIN"));
  return chooses && term.parts.filter(hasDice).length > 1;
}

/** The roll's first term with dice, which is what `natural` reads and what advantage throws twice. */
export function leadOf(term: Term): Term | undefined {
  if (term.kind === "constant") return undefined;
  if (term.kind === "handful" || isChoice(term)) return term;
  const first = term.parts.find(hasDice);
  return first && leadOf(first);
}

/** The roll with one of its terms changed. `isTakenOff` says that a higher result there lowers the total. */
export function withTerm(
  whole: Term,
  old: Term,
  change: (isTakenOff: boolean) => Term,
  isTakenOff = false,
): Term {
  if (whole === old) return change(isTakenOff);
  if (whole.kind === "constant" || whole.kind === "handful") return whole;
  const first = whole.parts.findIndex(hasDice);
  const turns =
    whole.kind === "negation" || (whole.kind === "operation" && /[-/]/.test(whole.operator) && first === 1);
  const parts = whole.parts.map((part, i) =>
    i === first ? withTerm(part, old, change, isTakenOff !== turns) : part,
  );
  return { ...whole, parts };
}

/** The terms that a sum adds up. One that is taken off is a negation. */
export function addendsOf(term: Term): Term[] {
  const negated = (part: Term): Term =>
    part.kind === "negation" ? (part.parts[0] as Term) : { kind: "negation", parts: [part] };
  if (term.kind === "negation") return term.parts.flatMap(addendsOf).map(negated);
  if (term.kind !== "operation" || !/[-+]/.test(term.operator)) return [term];
  return term.parts.flatMap((part, i) =>
    i === 1 && term.operator === "-" ? addendsOf(part).map(negated) : addendsOf(part),
  );
}

/** What a term without dice comes to. */
export function fixedValue(term: Term): number {
  if (term.kind === "handful") throw new Error("A term with dice has no fixed value.");
  return term.kind === "constant" ? term.value : combined(term, term.parts.map(fixedValue));
}

/** A sum, parted into its dice and the number that is added to them. */
export function diceAndBonus(term: Term): { dice: Term[]; bonus: number } {
  const addends = addendsOf(term);
  return {
    dice: addends.filter(hasDice),
    bonus: tidy(sum(addends.filter((each) => !hasDice(each)).map(fixedValue))),
  };
}

/** The dice of a sum without what is added to them, still under their labels. */
export function diceAlone(term: Term): Term {
  const { dice } = diceAndBonus(term);
  return sumOf(
    dice.map((each) => (each.kind === "label" ? { ...each, parts: each.parts.map(diceAlone) } : each)),
  );
}
