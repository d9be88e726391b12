import { blocksOf } from "../../../edits/edit.js";
import { houseRulesRange, textArgument } from "../../../edits/spreadsheet/formula-text.js";
import type { TableCells } from "../../../edits/write.js";
import { detailFields, npcGender, overrides } from "../../../engine/declare/common-fields.js";
import { formulaName } from "../../../engine/declare/custom-formula.js";
import type { Column, Field, Rule } from "../../../engine/declare/stat.js";
import { columnLetters } from "../../../engine/reading/cell.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { isForCreation, playFirst } from "../../../roster/column-order.js";
import type { Rows } from "../../../roster/layout.js";
import { sampleRows } from "../../../roster/sample.js";
import { grow, rangeAt, type Sheet, type SheetRange, SIGNED } from "./cells.js";
import type { RulesTab } from "./house-rules-tab.js";
import { formatInputs, isSigned, noteOn, WIDTHS } from "./input-columns.js";
import { nameColumns } from "./range-names.js";
import { addTable, styleHeader } from "./tabs.js";
import type { Transaction } from "./transaction.js";

const DERIVED_COLOR = "#e3efe6";
const FINDING_COLOR = "#fde7e4";
/** A party tab gets these only when an NPC is added to it. */
const NPC_FIELDS: readonly Field[] = [npcGender, ...detailFields];
const CHECK_NOTE =
  "OK, or what is wrong with the row. One formula here serves every row: type nothing below it.";

function noteOnRule(rule: Rule, { isState }: Ruleset): string {
  return isState(rule) ? rule.summary : `${rule.summary} To set your own, type over it.`;
}

/** Tints the name, which is always in view, of a row whose check has something to say. */
function flagFindings(sheet: Sheet, checkColumn: number): void {
  const check = `$${columnLetters(checkColumn)}2`;
  const rule = SpreadsheetApp.newConditionalFormatRule()
    .whenFormulaSatisfied(`=(${check}<>"")*(${check}<>"OK")`)
    .setBackground(FINDING_COLOR)
    .setRanges([sheet.getRange("A2:A")]);
  sheet.setConditionalFormatRules([rule.build()]);
}

/** The inputs of a new tab: all but those of an NPC, unless they are `wanted`. */
function fieldsOf(ruleset: Ruleset, wanted: readonly unknown[] = []): Field[] {
  const isOnTab = (field: Field): boolean =>
    ruleset.standardFields.includes(field) || !NPC_FIELDS.includes(field) || wanted.includes(field);
  return playFirst(ruleset, ruleset.fields.filter(isOnTab));
}

/** Each run of columns that are marked, below the header. */
function runsOf(sheet: Sheet, marks: readonly boolean[]): SheetRange[] {
  const height = sheet.getMaxRows() - 1;
  return blocksOf(1, [marks.map((mark) => mark || undefined)]).map(({ column, cells: [run = []] }) =>
    rangeAt(sheet, { row: 1, column, height, width: run.length }),
  );
}

/** Formats a new tab of those inputs, and gives it the formulas that check it and work out the rest. */
function makeLive(sheet: Sheet, fields: readonly Field[], ruleset: Ruleset, tab: RulesTab): void {
  const { game, standardRules } = ruleset;
  const laterRules = playFirst(
    ruleset,
    ruleset.rules.filter((rule) => !standardRules.includes(rule)),
  );
  const rules = [...laterRules, ...standardRules];
  const checkColumn = fields.length;
  grow(sheet, 0, checkColumn + 1 + rules.length);

  // Semicolons separate arguments in every locale. The standard stats stand last, so that house rules can add to them.
  const args = `A1:${columnLetters(checkColumn - 1)};${houseRulesRange(tab)}`;
  const call = (key: string, more = ""): string => `=${formulaName(game, key)}(${args}${more})`;
  const laterKeys = textArgument(laterRules.map(({ key }) => key).join(","));
  const formulas = [
    call("check"),
    ...laterRules.map((_, i) => (i === 0 ? call("stats", `;${laterKeys}`) : "")),
    call("stats"),
  ];
  sheet.getRange(1, checkColumn + 1, 1, formulas.length).setValues([formulas]);

  const notes = [...fields.map(noteOn), CHECK_NOTE, ...rules.map((rule) => noteOnRule(rule, ruleset))];
  sheet.getRange(1, 1, 1, notes.length).setNotes([notes]);
  styleHeader(sheet, checkColumn, 1 + rules.length, DERIVED_COLOR);
  sheet.setColumnWidth(checkColumn + 1, WIDTHS.list);
  const marking = (test: (column: Column) => boolean): boolean[] => [
    ...fields.map(test),
    false,
    ...rules.map(test),
  ];
  for (const run of runsOf(
    sheet,
    marking(({ kind, format }) => kind === "rule" && isSigned(format)),
  ))
    run.setNumberFormat(SIGNED);
  // A group has a button above it that folds it away.
  for (const run of runsOf(
    sheet,
    marking((column) => column !== overrides && isForCreation(ruleset, column)),
  ))
    run.shiftColumnGroupDepth(1);
  formatInputs(
    sheet,
    fields.map((field, index) => ({ field, index })),
    ruleset,
  );
  flagFindings(sheet, checkColumn);
  sheet.getRange(2, 1).activate();
}

/** `notice` is what the GM should know of its range names. */
export function addPartyTab(
  transaction: Transaction,
  ruleset: Ruleset,
  tab: RulesTab,
  party?: Rows,
): { sheet: Sheet; notice?: string } {
  const fields = fieldsOf(ruleset);
  const sheet = addTable(transaction, `${ruleset.game.title} party`, sampleRows(ruleset, fields, party));
  makeLive(sheet, fields, ruleset, tab);
  return {
    sheet,
    notice: nameColumns(
      transaction,
      sheet,
      fields.map(({ key }, index) => [key, index]),
    ),
  };
}

/** A tab like a party's, for the characters of a table. Formulas take the place of its derived columns. */
export function addLiveTable(
  transaction: Transaction,
  { name, cells: [header = [], ...rows] }: { name: string; cells: TableCells },
  ruleset: Ruleset,
  tab: RulesTab,
): Sheet {
  const given = header.map((cell) => ruleset.scope.stat(String(cell)));
  const fields = fieldsOf(ruleset, given);
  const indexes = fields.map((field) => given.indexOf(field));
  const cells = rows.map((row) => indexes.map((index) => row[index] ?? ""));
  const sheet = addTable(transaction, name, [fields.map(({ label }) => label), ...cells]);
  makeLive(sheet, fields, ruleset, tab);

  return sheet;
}
