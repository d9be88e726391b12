// A formula for one number gives the book's answer unless it is handed the house rules.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { type CustomFormula, formulaName, parametersOf } from "../../engine/declare/custom-formula.js";
import { bookOf, type Game } from "../../engine/declare/game.js";
import type { Cell } from "../../engine/reading/cell.js";
import { formulaCaller } from "../../engine/run/formula-caller.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { callIn, houseRulesRange, isGiven, readReference } from "./formula-text.js";
import type { SheetTab } from "./snapshot.js";
import type { ViewedTabs } from "./tab-view.js";

/** The cells of a literal, a range or a range name. Any other argument is for Sheets to work out. */
function cellsOf(argument: string, spreadsheet: ViewedTabs, home: SheetTab): Cell[] | undefined {
  if (/^("[^"]*"|-?[\d.]*)$/.test(argument)) return [argument.replace(/"/g, "")];
  const [named, reference] = [spreadsheet.rangeNamed(argument), readReference(argument)];
  const tab = named
    ? spreadsheet.findTab(named.tabId)
    : spreadsheet.tabNamed(reference?.tabName ?? home.name);
  const range = named ?? reference;
  if (!range || !tab || range.row >= tab.rows.length) return undefined;
  return tab.rows
    .slice(range.row, range.row + range.height)
    .flatMap((cells) => cells.slice(range.column, range.column + range.width));
}

/** Whether the house rules change what a formula gives for some arguments. A refusal is an answer too. */
const changeTest = memoizedFor(({ game, houseRules }: Ruleset) =>
  memoizedFor((formula: CustomFormula) => {
    const callers = [
      formulaCaller(bookOf(game), formula),
      orRefusal(() => formulaCaller(game, formula, houseRules)),
    ];
    return (args: readonly (Cell | undefined)[]): boolean => {
      const [book, ours] = callers.map((call) => {
        const answer = call instanceof Refusal ? call : orRefusal(() => call(args));
        return answer instanceof Refusal ? undefined : answer;
      });
      return book !== ours;
    };
  }),
);

/** A tab may have a formula in every row, and finding its rules means looking at every tab. */
const rulesFor = memoizedFor((spreadsheet: ViewedTabs) =>
  memoizedFor((tab: SheetTab) =>
    memoizedFor((game: Game) => {
      const { ruleset, refusal } = spreadsheet.rulesOn(tab, game);
      return { ruleset, rulesTab: refusal ? undefined : spreadsheet.campaign.houseRulesTabOf(game, tab) };
    }),
  ),
);

/** What to tell the GM of a formula for one number that lacks the house rules, where they would change it. */
export function missedRulesIn(
  text: string,
  spreadsheet: ViewedTabs,
  tab: SheetTab,
): { message: string; fix: string } | undefined {
  const call = callIn(text);
  const game = call && spreadsheet.findGame(call.prefix);
  const formula = game?.formulas.find(({ rule }) => rule.key === call?.key);
  if (!call || !game || !formula) return undefined;
  const parameters = parametersOf(formula);
  const { ruleset, rulesTab } = rulesFor(spreadsheet)(tab)(game);
  if (isGiven(call.args[parameters.length]) || !rulesTab || ruleset.houseRules.lines.length === 0)
    return undefined;

  const [example] = formula.example;
  const columns = call.args.map((argument, i) => cellsOf(argument, spreadsheet, tab) ?? [example[i] ?? ""]);
  const rows = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns.map((cells) => cells[cells.length === 1 ? 0 : row]),
  );
  if (!rows.some(changeTest(ruleset)(formula))) return undefined;
  const name = formulaName(game, formula.rule.key);
  const args = [...parameters.map((_, i) => call.args[i] || '""'), houseRulesRange(rulesTab)];
  return {
    message: `${name} gives the book's answer here, and your house rules would change it.`,
    fix: `Give them as its last argument: ${name}(${args.join("; ")}).`,
  };
}
