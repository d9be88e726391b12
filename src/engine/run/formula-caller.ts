import { type Fault, Refusal } from "../basics/errors.js";
import { joinWords } from "../basics/words.js";
import { type CustomFormula, formulaName, parametersOf } from "../declare/custom-formula.js";
import type { Game } from "../declare/game.js";
import type { Column } from "../declare/stat.js";
import { toCell } from "../declare/value.js";
import { type HouseRules, NO_HOUSE_RULES } from "../house-rules/house-rules.js";
import { cellReader } from "../reading/cell-reader.js";
import { type Cell, isBlank } from "../reading/cell.js";
import { Unreadable } from "../reading/unreadable.js";
import { Calculator } from "./calculator.js";

/** Some formulas have a rule of their own for a column's number. A house rule for that column replaces it too. */
function ruleOf({ scope }: Game, { rule }: CustomFormula, { formulas }: HouseRules): Column {
  const column = scope.stat(rule.key);
  return column?.kind === "rule" && !column.houseRule && formulas.has(column) ? column : rule;
}

/** A house rule may rest on a column that the formula has no argument for. */
function refuseUnknownInputs(game: Game, formula: CustomFormula, rule: Column, calculator: Calculator): void {
  const parameters = parametersOf(formula);
  const known = new Calculator(game.scope, NO_HOUSE_RULES, [formula.rule], parameters).sourcesOf(
    formula.rule,
  );
  const unknown = [...calculator.sourcesOf(rule)].filter(
    (stat) =>
      stat.kind === "field" &&
      !known.has(stat) &&
      !parameters.includes(stat) &&
      !calculator.calculationOf(stat),
  );
  if (unknown.length === 0) return;
  throw new Refusal(
    `Under your house rules, ${formulaName(game, formula.rule.key)} needs ${joinWords(unknown.map(({ label }) => label))}, which it has no argument for. Use ${formulaName(game, "stats")}.`,
  );
}

/** Computes the answer for one set of arguments, and refuses arguments that it cannot use. */
export function formulaCaller(
  game: Game,
  formula: CustomFormula,
  houseRules = NO_HOUSE_RULES,
): (args: readonly (Cell | undefined)[]) => number | string {
  const [parameters, rule] = [parametersOf(formula), ruleOf(game, formula, houseRules)];
  const calculator = new Calculator(game.scope, houseRules, [rule], parameters);
  if (houseRules.formulas.size > 0) refuseUnknownInputs(game, formula, rule, calculator);
  const readers = parameters.map((parameter) => cellReader(parameter, calculator.table));
  const onFault = (_: Column, { message, fix }: Fault): never => {
    throw new Refusal(`${formulaName(game, formula.rule.key)} has no answer: ${message}. ${fix}`);
  };

  return (args) => {
    if (formula.required.length > 0 && formula.required.every((_, i) => isBlank(args[i]))) return "";
    const values = calculator.newValues();
    parameters.forEach((parameter, i) => {
      const reading = readers[i]?.(args[i]) ?? null;
      if (reading instanceof Unreadable) throw new Refusal(reading.describe(parameter.key));
      const mayBeBlank = i >= formula.required.length || (parameter.kind === "field" && !parameter.required);
      if (reading === null && !mayBeBlank)
        throw new Refusal(`${parameter.key} is blank. Give it a value. ${parameter.summary}`);
      values[calculator.slotOf(parameter)] = reading;
    });
    calculator.calculate(values, { onFault });
    return toCell(values[calculator.slotOf(rule)]) ?? "";
  };
}
