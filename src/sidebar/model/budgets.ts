import type { Budget } from "../../engine/declare/budget.js";
import { isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import { characterOf, type CharacterRecord } from "../../roster/record.js";

export interface BudgetSoFar extends Budget {
  /** The character as far as this budget is concerned. */
  readonly character: Character;
  readonly countsBlanksAsZero: boolean;
}

/** The keys of the numbers that a budget is spent on. */
function purchasesOf({ calculator, required }: Ruleset, { spent }: Budget): string[] {
  const sources = calculator.sourcesOf(spent);
  return required
    .filter((field) => field.format.type === "number" && sources.has(field))
    .map(({ key }) => key);
}

/**
 * The budgets that apply. The rules give none until all that it buys is filled in, which is just when a GM stops
 * needing it, so a half-filled form has its blanks counted as nothing spent.
 */
export function budgetsOf(ruleset: Ruleset, record: CharacterRecord, character: Character): BudgetSoFar[] {
  return ruleset.game.budgets.flatMap((budget): BudgetSoFar[] => {
    if (character.values[ruleset.calculator.slotOf(budget.left)] !== null)
      return [{ ...budget, character, countsBlanksAsZero: false }];
    const purchases = purchasesOf(ruleset, budget);
    const blanks = purchases.filter((key) => isBlank(record[key]));
    if (blanks.length === purchases.length) return [];
    const soFar = characterOf(ruleset, { ...record, ...Object.fromEntries(blanks.map((key) => [key, 0])) });
    return ruleset.get(budget.left, soFar.values) === null
      ? []
      : [{ ...budget, character: soFar, countsBlanksAsZero: true }];
  });
}
