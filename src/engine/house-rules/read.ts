import { Refusal } from "../basics/errors.js";
import { fold, quoted } from "../basics/words.js";
import { CREATION } from "../declare/common-fields.js";
import { bookOf, type Game } from "../declare/game.js";
import { isComparison, needsOf, walk, type Expression } from "../formula/expression.js";
import { typeOf } from "../formula/types.js";
import type { Cell } from "../reading/cell.js";
import { Calculator, Cycle } from "../run/calculator.js";
import { FAVOR } from "../run/favor.js";
import { checksOf, Ruleset } from "../run/ruleset.js";
import { rangeChecksOf } from "./added-inputs.js";
import { readAdditions, type Additions } from "./additions.js";
import { extendGame } from "./extended-game.js";
import { itemsOf, keyFrom, nameAfterDot, unquoted, withOptions } from "./grammar.js";
import type { HouseRules, Requirement, RuleLine } from "./house-rules.js";
import { Interpreter } from "./interpreter.js";
import { readLines } from "./lines.js";
import { Refusals } from "./refusals.js";
import { requirementCheck } from "./requirements.js";
import { NAME_LISTS, SortedLines } from "./sorted-lines.js";

function codeOf(line: RuleLine): string {
  return keyFrom(nameAfterDot(line), "The check").replace(/_/g, "-");
}

function numberFormula(text: string, interpreter: Interpreter): Expression {
  const formula = interpreter.parse(text);
  if (typeOf(formula) === "number") return formula;
  throw new Refusal(`${quoted(text)} gives text. Write a comparison, or a formula that gives a number.`);
}

function readRequire(line: RuleLine, interpreter: Interpreter): Requirement {
  const [text, options] = withOptions(line.value, [CREATION]);
  const formula = numberFormula(text, interpreter);
  // It would compare the first comparison's 1 or 0 with the last number, and so always hold.
  if (
    walk(formula).some((node) => isComparison(node) && /[<>]/.test(node.operator) && isComparison(node.left))
  )
    throw new Refusal("Comparisons cannot be chained. Join them with AND, as in AND(3 <= str, str <= 18).");
  return { code: codeOf(line), line, formula, creation: options.has(CREATION) };
}

function budgetRequirement(budget: Additions["budgets"][number]): Requirement {
  const formula: Expression = {
    kind: "operation",
    operator: budget.isExact ? "=" : ">=",
    left: { kind: "stat", stat: budget.left },
    right: { kind: "literal", value: 0 },
  };
  return { code: codeOf(budget.line), line: budget.line, formula, creation: true, budget };
}

/** Gives what has been added its formulas, now that every name is known. */
function readFormulas(
  { rules, inputs, tables, pools, dice }: Additions,
  interpreter: Interpreter,
  refusals: Refusals,
): void {
  refusals.each(
    [...rules].map(([{ line, formula }, rule]) => ({ line, formula, rule })),
    ({ line, formula, rule }) => interpreter.setFormula(rule, line, formula),
  );
  refusals.each([...pools, ...dice], ({ formulas }) => {
    for (const text of formulas) if (text !== undefined) numberFormula(text, interpreter);
  });
  refusals.each(inputs, ({ line, field, fallback }) => {
    if (fallback !== undefined) interpreter.setDefault(field, line, unquoted(fallback));
  });
  refusals.each(
    tables.flatMap(({ edits }) => edits),
    ({ cells }) => {
      for (const [column, value] of cells)
        if (column === FAVOR && fold(value) !== "none") interpreter.checkFavor(value);
    },
  );
}

/** A requirement's check looks for a change that would meet it, so it is made once every formula is known. */
function rulesetWithChecks(game: Game, houseRules: HouseRules): Ruleset {
  const { inputs, requirements } = houseRules;
  const calculator = new Calculator(
    game.scope,
    houseRules,
    requirements.flatMap(({ formula }) => needsOf(formula).all),
  );
  const own = requirements.map((requirement) => requirementCheck(requirement, calculator, inputs));
  return new Ruleset(game, { ...houseRules, checks: [...houseRules.checks, ...own] });
}

/** Applies a house-rules table to the book's game, or refuses it, naming each bad row of `source` with its fix. */
export function readHouseRules(
  given: Game,
  rows: readonly (readonly Cell[])[],
  source = "House rules",
): Ruleset {
  const [book, lines] = [bookOf(given), readLines(rows, source)];
  if (lines.length === 0) return new Ruleset(book);
  const [sorted, refusals] = [new SortedLines(lines, book), new Refusals(source)];
  const additions = readAdditions(book, sorted, refusals);
  const game = extendGame(book, additions, sorted, refusals);

  const interpreter = new Interpreter(game, refusals);
  // Several lines may each give some of the names.
  const [names = [], surnames = []] = NAME_LISTS.map((list) => sorted.take(list).flatMap(itemsOf).sort());
  const [changes, requires, severities] = [sorted.take(), sorted.take("require"), sorted.take("check")];
  interpreter.editTables(sorted.rest);
  readFormulas(additions, interpreter, refusals);
  refusals.each(changes, (line) => interpreter.changeStat(line));
  const declared = [
    ...additions.budgets.map(budgetRequirement),
    ...refusals.each(requires, (line) => readRequire(line, interpreter)),
  ];
  const requirements = refusals.each(declared, (requirement) =>
    refusals.claim(`require.${fold(requirement.code)}`, requirement.line) ? requirement : undefined,
  );
  const rangeChecks = additions.inputs.flatMap(rangeChecksOf);
  const checks = [
    ...checksOf(game),
    ...rangeChecks,
    ...refusals.each([...additions.budgets.map(({ line }) => line), ...requires], (line) => ({
      code: codeOf(line),
    })),
  ];
  refusals.each(severities, (line) => interpreter.setSeverity(line, checks));
  refusals.throwIfAny();

  try {
    return rulesetWithChecks(game, {
      ...interpreter.changes,
      inputs: additions.inputs,
      requirements,
      checks: rangeChecks,
      names,
      surnames,
      lines,
      areWholeGame: book.isBlank,
    });
  } catch (error) {
    if (!(error instanceof Cycle)) throw error;
    const [line] = error.stats.flatMap((stat) => interpreter.origins.get(stat) ?? []);
    if (line)
      refusals.add(line, `The formula goes in a circle: ${error.message}. Write it from other columns.`);
    refusals.throwIfAny();
    throw error;
  }
}
