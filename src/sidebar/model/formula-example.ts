// Fits a formula's example to the GM's own spreadsheet.

import { callIn, houseRulesRange, tabPrefix, textArgument } from "../../edits/spreadsheet/formula-text.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { name } from "../../engine/declare/common-fields.js";
import { cellText, columnLetters } from "../../engine/reading/cell.js";
import type { FormulaHelp } from "../../roster/formula-catalog.js";
import { splitExample } from "./formula-text.js";

/** The arguments that stand for the roster in view, or else the game's first, and for its house rules. */
const argumentsOn = memoizedFor((active: TabView): Partial<Record<string, string>> => {
  const { spreadsheet, game, gameId } = active;
  const roster = active.layout ? active.tab : spreadsheet.rostersOf(gameId)[0];
  const rules = orRefusal(() =>
    spreadsheet.campaign.houseRulesTabOf(game, spreadsheet.ownRulesFor(gameId) ?? roster ?? active.tab),
  );
  const found = { house_rules: rules && !(rules instanceof Refusal) ? houseRulesRange(rules) : undefined };
  if (!roster) return found;
  const { ruleset, spills } = spreadsheet.view(roster.id, gameId);
  const { row, matches } = spreadsheet.campaign.headerOf(roster, ruleset.scope);
  const isTyped = (column: number): boolean => !spills.covering({ row, column })?.isStats;
  const last = matches.reduce((most, match, column) => (match && isTyped(column) ? column : most), 0);
  const nameColumn = matches.findIndex((match) => match?.column === name);
  const first = roster.rows
    .slice(row + 1)
    .map((cells) => cellText(cells[nameColumn]))
    .find(Boolean);
  return {
    ...found,
    roster: `${tabPrefix(roster.name)}A${row + 1}:${columnLetters(last)}`,
    name: textArgument(first ?? ""),
  };
});

/** The manual's example, with this spreadsheet's roster and house rules where the formula takes them. */
export function exampleFor(help: FormulaHelp, active: TabView): ReturnType<typeof splitExample> {
  const example = splitExample(help.example);
  if (!help.parameters.some((parameter) => parameter.name === "house_rules")) return example;
  const [own, given] = [argumentsOn(active), callIn(example.formula)?.args ?? []];
  const args = help.parameters.map((parameter, i) => own[parameter.name] ?? given[i] ?? '""');
  while (args.at(-1) === '""') args.pop();
  // The example's result is the book's.
  const result = active.ruleset.houseRules.lines.length === 0 ? example.result : undefined;
  return { formula: `=${help.name}(${args.join(", ")})`, result };
}
