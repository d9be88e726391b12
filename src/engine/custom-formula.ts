import { Calculator } from "./calculator.js";
import { isBlank, type Cell } from "./cell.js";
import type { Fault } from "./fault.js";
import type { Game } from "./game.js";
import { NO_HOUSE_RULES } from "./house-rules/house-rules.js";
import { cellReader } from "./reading/cell-reader.js";
import { Misread } from "./reading/misread.js";
import { Refusal } from "./refusal.js";
import type { Column, Rule } from "./stat.js";
import { toCell } from "./value.js";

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

export function formulaName(game: Game, key: string): string {
  return `${game.id}_${key}`.toUpperCase();
}

/** Computes the book's answer for one set of arguments, and refuses arguments that it cannot use. */
export function formulaCaller(
  game: Game,
  formula: CustomFormula,
): (args: readonly (Cell | undefined)[]) => number | string {
  const parameters = parametersOf(formula);
  const calculator = new Calculator(game.scope, NO_HOUSE_RULES, [formula.rule], parameters);
  const readers = parameters.map((parameter) => cellReader(parameter, calculator.table));
  const onFault = (_: Column, { message, fix }: Fault): never => {
    throw new Refusal(`${formulaName(game, formula.rule.key)} has no answer: ${message}. ${fix}`);
  };

  return (args) => {
    if (formula.required.length > 0 && formula.required.every((_, i) => isBlank(args[i]))) return "";
    const values = calculator.newValues();
    parameters.forEach((parameter, i) => {
      const reading = readers[i]?.(args[i]) ?? null;
      if (reading instanceof Misread) throw new Refusal(reading.describe(parameter.key));
      const mayBeBlank = i >= formula.required.length || (parameter.kind === "field" && !parameter.required);
      if (reading === null && !mayBeBlank)
        throw new Refusal(`${parameter.key} is blank. Give it a value. ${parameter.summary}`);
      values[calculator.slotOf(parameter)] = reading;
    });
    calculator.calculate(values, { onFault });
    return toCell(values[calculator.slotOf(formula.rule)]) ?? "";
  };
}
