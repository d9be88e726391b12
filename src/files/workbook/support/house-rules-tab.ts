import { houseRulesTabName, houseRulesTitle } from "../../../campaign/house-rules.js";
import { SETTINGS_TAB } from "../../../campaign/tab.js";
import type { TableValue } from "../../../engine/declare/table.js";
import { headOf, nameAfterDot } from "../../../engine/house-rules/grammar.js";
import type { RuleLine } from "../../../engine/house-rules/house-rules.js";
import { houseRulesHeader, houseRulesTemplate } from "../../../engine/house-rules/template.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { ruleFor, settingValue } from "../../../engine/run/setting-value.js";
import type { Book } from "../book.js";
import { allOf, not } from "../formulas/conditions.js";
import { HIGHLIGHTS, PAGE } from "../styles.js";
import { widthFor } from "../widths.js";
import { addHeader, addPage, UPDATE } from "./page.js";

/** Ranges on the Settings and About tabs. */
export const SETTING_KEYS = "workbook_settings";
export const APPLIED_RULES = "workbook_house_rules";

const SPARE_ROWS = 10;

export type RuleRow = readonly [rule: string, value: TableValue, ...remarks: TableValue[]];

/** A plain value is written as the Settings tab needs it: `5'7"` as 170. */
function valueOf(ruleset: Ruleset, { rule, value }: RuleLine): TableValue {
  const stat = ruleset.game.scope.stat(rule);
  const plain = stat && stat.kind !== "rule" && !rule.includes(".") ? settingValue(ruleset, stat) : undefined;
  return plain ?? (String(Number(value)) === value && Number.isFinite(Number(value)) ? Number(value) : value);
}

/** A line with its rule spelt as the Settings tab looks for it. */
export function plainLine(ruleset: Ruleset, line: RuleLine): readonly [rule: string, value: TableValue] {
  const stat = line.rule.includes(".") ? undefined : ruleset.game.scope.stat(line.rule);
  const own = headOf(line) === "setting" ? ruleset.scope.stat(nameAfterDot(line)) : undefined;
  return [stat?.key ?? (own && own.kind !== "rule" ? ruleFor(own) : line.rule), valueOf(ruleset, line)];
}

/** The template with the GM's lines filled in. Those with a dot follow it in their own order, which matters. */
export function houseRuleRows(ruleset: Ruleset): RuleRow[] {
  const { game, houseRules } = ruleset;
  // A blank game's template is only a first lesson.
  const isWritten = game.isBlank && houseRules.lines.length > 0;
  const template = (isWritten ? [] : houseRulesTemplate(game).slice(1)) as unknown as RuleRow[];
  const rows = new Map<unknown, RuleRow>(template.map((row) => [row, row]));
  for (const line of houseRules.lines) {
    const hasDot = line.rule.includes(".");
    const [rule, value] = plainLine(ruleset, line);
    const model = template.find(([key]) => key.toLowerCase() === rule.toLowerCase());
    const [, , bookValue = "", about = ""] = model ?? [];
    // A check's message has to stay in the cell after its value.
    const byDefault = headOf(line) === "require" ? line.message : bookValue;
    const notes = line.notes.filter(
      (note) => note.trim() !== "" && note.trim() !== String(byDefault) && note !== about,
    );
    const takesItsPlace = !hasDot && model !== undefined && rows.get(model) === model;
    if (hasDot) rows.delete(model);
    rows.set(takesItsPlace ? model : line, [rule, value, byDefault, about, ...notes]);
  }
  return [...rows.values()];
}

function remarks(isLive: boolean): string[] {
  const start =
    "Fill in a value to change a rule, or add a row. A blank value keeps the book's rule. Write formulas without a leading =.";
  if (!isLive) return [start, `The roster holds plain values. Run ${UPDATE} on this file to apply a change.`];
  return [
    start,
    `Rules that are also on the ${SETTINGS_TAB.name} tab take effect at once. Any other turns amber until you run ${UPDATE} on this file.`,
  ];
}

/** Whether the value in a row is one that the roster does not go by yet. */
function isWaiting(row: number): string {
  const [rule, value, byDefault] = [`A${row}`, `B${row}`, `C${row}`];
  const applied = `IFERROR(VLOOKUP(${rule},INDIRECT("${APPLIED_RULES}"),2,FALSE)&"","")`;
  // The Settings tab follows a rule's first row, and cannot work out a formula.
  const isFollowed = allOf([
    `ISNUMBER(MATCH(${rule},INDIRECT("${SETTING_KEYS}"),0))`,
    `COUNTIF(A$1:${rule},${rule})=1`,
    `OR(${value}="",ISNUMBER(${value})=OR(ISNUMBER(${byDefault}),LEFT(${rule},8)="setting."))`,
  ]);
  return allOf([`${value}&""<>${applied}`, `LEFT(${rule},1)<>"#"`, not(isFollowed)]);
}

export function writeHouseRulesTab(
  book: Book,
  ruleset: Ruleset,
  rows: readonly RuleRow[],
  isLive: boolean,
): void {
  const { game } = ruleset;
  const column = (i: number): TableValue[] => rows.map((row) => row[i] ?? "");
  const widths = [
    widthFor(column(0), 22, 44),
    widthFor(column(1), 24, 44),
    widthFor(column(2), 10, 36),
    70,
    30,
  ];
  const heading = { name: houseRulesTabName(game), title: houseRulesTitle(game) };
  const sheet = addPage(book, heading, widths, remarks(isLive));
  addHeader(sheet, [...houseRulesHeader(game), "your notes"]);

  const first = sheet.nextRow;
  const spare = Array.from({ length: SPARE_ROWS }, (): RuleRow => ["", "", "", ""]);
  for (const row of [...rows, ...spare]) {
    const isNumber = typeof (row[1] === "" ? row[2] : row[1]) === "number";
    const styles = [PAGE.input, isNumber ? PAGE.input : PAGE.textInput, PAGE.aside, PAGE.aside, PAGE.input];
    sheet.addRow(row.length < styles.length ? [...row, ""] : row, styles);
  }
  if (isLive) sheet.colorWhere(`B${first}:B${sheet.nextRow - 1}`, isWaiting(first), HIGHLIGHTS.warning);
  sheet.end();
}
