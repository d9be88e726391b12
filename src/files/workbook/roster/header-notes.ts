import { joinWords } from "../../../engine/basics/words.js";
import type { Column, Field, Rule } from "../../../engine/declare/stat.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { settingValue } from "../../../engine/run/setting-value.js";
import { UPDATE } from "../support/page.js";

function houseRuleFor({ houseRules, game }: Ruleset, column: Column): string | undefined {
  const isChanged = houseRules.formulas.has(column);
  return isChanged ? houseRules.lines.find(({ rule }) => game.scope.stat(rule) === column)?.value : undefined;
}

function aboutField(ruleset: Ruleset, field: Field): (string | false)[] {
  const ifBlank = settingValue(ruleset, field) ?? houseRuleFor(ruleset, field) ?? field.defaultFormula;
  return [
    field.format.type === "list" && "Separate entries with semicolons.",
    ifBlank === undefined ? !field.required && "Optional." : `If blank: ${ifBlank}`,
  ];
}

function aboutRule(ruleset: Ruleset, rule: Rule): (string | false)[] {
  const houseRule = houseRuleFor(ruleset, rule);
  if (houseRule !== undefined) return [`House rule: ${houseRule}`];
  return [typeof rule.method === "string" && !rule.houseRule && `Rule: ${rule.method}`];
}

function howToRefresh({ calculator, game }: Ruleset, column: Column): string {
  const lists = [...calculator.sourcesOf(column)].filter(({ format }) => format.type === "list");
  const cause =
    joinWords(
      lists.map(({ label }) => label),
      "or",
    ) || "what it rests on";
  return `After you change ${cause}, it says "${NEEDS_UPDATE}" until you run:\n${UPDATE} ${game.id} THIS.xlsx`;
}

/** `isFixed` is for a column that no cell formula can work out. */
export function headerNote(ruleset: Ruleset, column: Column, isFixed: boolean): string {
  return [
    column.summary,
    ...(column.kind === "field" ? aboutField(ruleset, column) : aboutRule(ruleset, column)),
    column.standIn && "A stand-in, not the book's.",
    isFixed && howToRefresh(ruleset, column),
  ]
    .filter(Boolean)
    .join("\n");
}
