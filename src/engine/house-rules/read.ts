import { orRefusal, Refusal } from "../basics/errors.js";
import { fold, quoted } from "../basics/words.js";
import { CREATION } from "../declare/common-fields.js";
import { bookOf, type Game } from "../declare/game.js";
import { type Expression, isComparison, needsOf, walk } from "../formula/expression.js";
import { typeOf } from "../formula/types.js";
import type { Cell } from "../reading/cell.js";
import { Calculator, Cycle } from "../run/calculator.js";
import { FAVOR } from "../run/favor.js";
import { checksOf, Ruleset } from "../run/ruleset.js";
import { type Additions, readAdditions } from "./additions.js";
import { expandLines } from "./expansion.js";
import { extendGame } from "./extended-game.js";
import { correctLines } from "./first-tries.js";
import { itemsOf, keyFrom, nameAfterDot, unquoted, withOptions } from "./grammar.js";
import { type HouseRules, NO_HOUSE_RULES, type Requirement, type RuleLine } from "./house-rules.js";
import { withNamedColumns } from "./input-sources.js";
import { Interpreter } from "./interpreter.js";
import { readLines } from "./lines.js";
import { noticeDoubtfulTables, noticeMisplacedValues, noticeUnusableWeapons } from "./notices.js";
import { blameRows, findMixedColumns, type MixedColumn, withZeros } from "./odd-cells.js";
import { noticeDoubtfulRolls, noticeMissedOutcomes } from "./play-notices.js";
import { checkPlayLine } from "./play-formulas.js";
import { inputChecksOf } from "./range-checks.js";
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
  game: Game,
  { rules, inputs, tables, pools, outcomes, dice, actions }: Additions,
  interpreter: Interpreter,
  refusals: Refusals,
): void {
  refusals.each(
    [...rules].map(([{ line, formula }, rule]) => ({ line, formula, rule })),
    ({ line, formula, rule }) => interpreter.setFormula(rule, line, formula),
  );
  refusals.each([...pools, ...outcomes, ...dice, ...actions], (line) =>
    checkPlayLine(line, game, interpreter.table),
  );
  refusals.each(inputs, ({ line, field, options }) => {
    const fallback = options.get("default");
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

function applyLines(
  book: Game,
  lines: readonly RuleLine[],
  refusals: Refusals,
  recorded: readonly RuleLine[],
): Ruleset {
  const sorted = new SortedLines(lines, book);
  const additions = readAdditions(book, sorted, refusals);
  const game = extendGame(book, additions, sorted, refusals);

  const interpreter = new Interpreter(game, refusals);
  // Several lines may each give some of the names.
  const [names = [], surnames = []] = NAME_LISTS.map((list) => sorted.take(list).flatMap(itemsOf).sort());
  const [changes, requires, severities] = [sorted.take(), sorted.take("require"), sorted.take("check")];
  interpreter.editTables(sorted.rest);
  readFormulas(game, additions, interpreter, refusals);
  refusals.each(changes, (line) => interpreter.changeStat(line, recorded));
  const inputs = refusals.each(additions.inputs, (input) =>
    withNamedColumns(input, game.scope.asRuled, interpreter.table),
  );
  const ofStatBlock = lines.filter((line) => fold(line.rule) === "gamestatblock");
  const [statBlock] = refusals.each(ofStatBlock, ({ value }) => numberFormula(value, interpreter));
  const [noRecovery] = refusals.each(
    lines.filter((line) => fold(line.rule) === "gamenorecovery"),
    (line) => (numberFormula(line.value, interpreter), line),
  );
  const declared = [
    ...additions.budgets.map(budgetRequirement),
    ...refusals.each(requires, (line) => readRequire(line, interpreter)),
  ];
  const requirements = refusals.each(declared, (requirement) =>
    refusals.claim(`require.${fold(requirement.code)}`, requirement.line) ? requirement : undefined,
  );
  const rangeChecks = inputs.flatMap(inputChecksOf);
  const checks = [
    ...checksOf(game),
    ...rangeChecks,
    ...refusals.each([...additions.budgets.map(({ line }) => line), ...requires], (line) => ({
      code: codeOf(line),
    })),
  ];
  refusals.each(severities, (line) => interpreter.setSeverity(line, checks));
  refusals.throwIfAny();
  noticeDoubtfulTables(additions, recorded, refusals);
  noticeUnusableWeapons(game, lines, interpreter.table, refusals);
  noticeDoubtfulRolls(game, additions, refusals);
  noticeMissedOutcomes(game, additions, interpreter.table, refusals);

  try {
    return rulesetWithChecks(game, {
      ...interpreter.changes,
      inputs,
      statBlock,
      noRecovery,
      notices: refusals.notices,
      requirements,
      checks: rangeChecks,
      names,
      surnames,
      lines: recorded,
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

const MOST_COLUMNS_SUSPECTED = 5;

/** Applies a house-rules table to the book's game, or refuses it, naming each bad row of `source` with its fix. */
export function readHouseRules(
  given: Game,
  rows: readonly (readonly Cell[])[],
  source = "House rules",
): Ruleset {
  const [book, refusals] = [bookOf(given), new Refusals(source)];
  const typed = correctLines(readLines(rows, source), book);
  noticeMisplacedValues(rows, book, refusals);
  if (typed.length === 0) return new Ruleset(book, { ...NO_HOUSE_RULES, notices: refusals.notices });
  const lines = expandLines(typed, book, refusals);
  const attempt = (zeroed: readonly MixedColumn[]): Ruleset | Refusal =>
    orRefusal(() => applyLines(book, withZeros(lines, zeroed), refusals.anew(), typed));
  const asTyped = attempt([]);
  if (!(asTyped instanceof Refusal)) return asTyped;

  // A column with a dash in it is text, unless the rules make sense only with the dash as 0.
  const mixed = findMixedColumns(lines);
  const dashed = mixed.filter(({ meansZero }) => meansZero);
  const mended = dashed.length > 0 ? attempt(dashed) : asTyped;
  if (!(mended instanceof Refusal)) return mended;
  const suspects = mixed.filter(({ meansZero }) => !meansZero).slice(0, MOST_COLUMNS_SUSPECTED);
  const culprit = suspects.find((column) => !(attempt([...dashed, column]) instanceof Refusal));
  if (culprit) blameRows(culprit, refusals);
  refusals.throwIfAny();
  throw mended;
}
