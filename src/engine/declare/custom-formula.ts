import type { Column, Rule } from "./stat.js";

export type Example = readonly [args: readonly (number | string)[], result: number | string];

/** A rule as a cell can call it. Its name is the game's prefix and the rule's key, in capitals. */
export interface CustomFormula {
  /** A derived column, or a rule that exists only as a formula. */
  readonly rule: Rule;
  /** Columns of the game, or fields that exist only as arguments. */
  readonly required: readonly Column[];
  readonly optional?: readonly Column[];
  /** The book's worked example where it has one. The help shows it, and the self-test runs it. */
  readonly example: Example;
}

export function parametersOf(formula: CustomFormula): Column[] {
  return [...formula.required, ...(formula.optional ?? [])];
}

export function formulaName(game: { readonly id: string }, key: string): string {
  return `${game.id}_${key}`.toUpperCase();
}
