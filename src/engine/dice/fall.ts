// Throws a roll's dice, and says how they fell.

import { Refusal, refusingFaults } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { floor, sum, tidy } from "../basics/numbers.js";
import { quoted } from "../basics/words.js";
import { keptOf } from "../formula/dice-syntax.js";
import type { DiceCode } from "./code.js";
import {
  combined,
  constant,
  dieOf,
  type Handful,
  hasDice,
  inKeepingOrder,
  leadOf,
  passes,
  type Term,
} from "./term.js";

/** Seeded dice, or those rolled at the table. */
export interface FaceSource {
  faces(count: number, sides: number, lowest?: number): readonly number[];
}

/** How one term fell. */
export interface Fallen {
  readonly term: Term;
  readonly value: number;
  /** For a compound, how its parts fell. The branch that an IF does not take counts as 0. */
  readonly parts: readonly Fallen[];
  /** For dice, every face in the order thrown, and those of them that were not thrown again. */
  readonly faces: readonly number[];
  readonly standing: readonly number[];
}

/** What a rule reads of a roll besides its total. Counting the odds of more would be wasted work. */
export interface Watch {
  readonly natural: boolean;
  readonly faces: readonly number[];
}

export const TOTAL_ONLY: Watch = { natural: false, faces: [] };

export interface Thrown {
  readonly total: number;
  /** What the first term with dice came to, if that is watched. */
  readonly natural: number;
  /** How many dice show each face that is watched. */
  readonly shown: readonly number[];
  /** Absent where odds are being counted, and no dice have fallen. */
  readonly fallen?: Fallen;
}

const NONE: readonly never[] = [];

function fallHandful(term: Handful, source: FaceSource): Fallen {
  const { count, sides, lowest, digits, reroll, explodes, choice } = term;
  // Most dice have no modifier, and a simulation throws millions of them.
  if (term.modifiers === "" && digits === 1) {
    const faces = source.faces(count, sides, lowest);
    return { term, value: sum(faces), parts: NONE, faces, standing: faces };
  }
  const faces: number[] = [];
  const drawMany = (dice: number): number[] => {
    const drawn = source.faces(dice * digits, sides, lowest);
    faces.push(...drawn);
    return Array.from({ length: dice }, (_, i) =>
      drawn.slice(i * digits, (i + 1) * digits).reduce((high, low) => high * 10 + low),
    );
  };
  const draw = (): number => sum(drawMany(1));
  // All the dice are thrown first. Then each in turn is thrown again, as at a table.
  const throws = drawMany(count).map((first) => {
    let face = passes(reroll, first) ? draw() : first;
    while (reroll?.repeats && passes(reroll, face)) face = draw();
    const own = [face];
    while (explodes && face === sides && own.length < LIMITS.explodingThrows) own.push((face = draw()));
    return own;
  });
  const dice = inKeepingOrder(
    term,
    throws.map((own) => dieOf(term, own)),
  ).slice(0, keptOf(count, choice).keep);
  return { term, value: sum(dice.map(({ adds }) => adds)), parts: NONE, faces, standing: throws.flat() };
}

function fall(term: Term, source: FaceSource): Fallen {
  if (term.kind === "handful") return fallHandful(term, source);
  if (term.kind === "constant") return { term, value: term.value, parts: NONE, faces: NONE, standing: NONE };
  const parts: Fallen[] = [];
  for (const part of term.parts) {
    const isPassedOver = term.kind === "if" && parts.length === (parts[0]?.value === 0 ? 1 : 2);
    parts.push(fall(isPassedOver ? constant(0) : part, source));
  }
  return {
    term,
    value: combined(
      term,
      parts.map(({ value }) => value),
    ),
    parts,
    faces: NONE,
    standing: NONE,
  };
}

export function totalOf({ text, keepsFractions }: DiceCode, value: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return keepsFractions ? value : floor(value);
  throw new Refusal(`${quoted(text)} can give too large a number. Multiply by less.`);
}

function everyPart(fallen: Fallen): Fallen[] {
  return [fallen, ...fallen.parts.flatMap(everyPart)];
}

function naturalOf(fallen: Fallen, lead: Term | undefined): number {
  const first = fallen.term === lead ? undefined : fallen.parts.find(({ term }) => hasDice(term));
  return first ? naturalOf(first, lead) : lead ? fallen.value : 0;
}

export function rollDice(
  code: DiceCode,
  source: FaceSource,
  watch = TOTAL_ONLY,
): Thrown & { readonly fallen: Fallen } {
  const fallen = refusingFaults(() => fall(code.term, source));
  const standing = watch.faces.length === 0 ? NONE : everyPart(fallen).flatMap((part) => part.standing);
  return {
    total: totalOf(code, fallen.value),
    natural: watch.natural ? naturalOf(fallen, leadOf(code.term)) : 0,
    shown: watch.faces.map((wanted) => standing.filter((face) => face === wanted).length),
    fallen,
  };
}

/** How much of a total is of one kind. What has no label has an empty one. */
export interface Share {
  readonly label: string;
  readonly amount: number;
}

function exactShares({ term, value, parts }: Fallen): Share[] {
  if (term.kind === "label") return [{ label: term.label, amount: value }];
  const inner = parts.map(exactShares);
  if (term.kind === "operation" && term.operator === "+") return inner.flat();
  // Any other formula, such as a halving, is shared out among the labelled parts in it.
  const chosen = parts.findIndex(
    (part, i) => part.value === value && inner[i]?.some(({ label }) => label !== ""),
  );
  const labelled = inner[chosen] ?? inner.filter((shares) => shares.some(({ label }) => label !== "")).flat();
  const whole = sum(labelled.map(({ amount }) => amount));
  if (whole === 0) return [{ label: labelled[0]?.label ?? "", amount: value }];
  return labelled.map(({ label, amount }) => ({ label, amount: (amount * value) / whole }));
}

/** Parts `total` by the labels of the roll that it came from. What rounding or a modifier leaves over goes to the first. */
export function sharesOf(total: number, fallen: Fallen | undefined): Share[] {
  const byLabel = new Map<string, number>();
  for (const { label, amount } of fallen ? exactShares(fallen) : NONE)
    byLabel.set(label.toLowerCase(), (byLabel.get(label.toLowerCase()) ?? 0) + amount);
  const [first, ...others] = [...byLabel].map(([label, amount]) => ({ label, amount: floor(amount) }));
  const rest = others.filter(({ amount }) => amount > 0);
  const left = tidy(total - sum(rest.map(({ amount }) => amount)));
  return left < 0
    ? [{ label: first?.label ?? "", amount: total }]
    : [{ label: first?.label ?? "", amount: left }, ...rest];
}
