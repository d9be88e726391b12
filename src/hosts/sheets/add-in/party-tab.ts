import { houseRulesRange, textArgument } from "../../../edits/spreadsheet/formula-text.js";
import { detailFields, npcGender } from "../../../engine/declare/common-fields.js";
import { formulaName } from "../../../engine/declare/custom-formula.js";
import type { Field } from "../../../engine/declare/stat.js";
import { columnLetters } from "../../../engine/reading/cell.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { sampleRows } from "../../../roster/sample.js";
import { grow, SIGNED, type Sheet } from "./cells.js";
import type { RulesTab } from "./house-rules-tab.js";
import { nameColumns } from "./range-names.js";
import { addTable, styleHeader } from "./tabs.js";

const DERIVED_COLOR = "#e3efe6";
const FINDING_COLOR = "#fde7e4";
const MOST_DROPDOWN_ITEMS = 500;
const WIDTHS = { number: 90, numbers: 130, choice: 130, text: 180, list: 260 };
/** A party tab gets these only when an NPC is added to it. */
const NPC_FIELDS: readonly Field[] = [npcGender, ...detailFields];
const CHECK_NOTE =
  "OK, or what is wrong with the row. One formula here serves every row: type nothing below it.";

function noteOn({ summary, format, required }: Field): string {
  const advice = format.type === "list" ? " Separate entries with semicolons." : "";
  return `${summary}${advice}${required ? "" : " May be left blank."}`;
}

function prepareInputs(sheet: Sheet, fields: readonly Field[], { calculator }: Ruleset): void {
  const height = sheet.getMaxRows() - 1;
  fields.forEach(({ format }, index) => {
    sheet.setColumnWidth(index + 1, WIDTHS[format.type]);
    if (format.type === "number")
      sheet.getRange(1, index + 1, height + 1, 1).setHorizontalAlignment("center");
    if (format.type === "number" && format.signed && format.whole)
      sheet.getRange(2, index + 1, height, 1).setNumberFormat(SIGNED);
    const names = format.type === "choice" ? calculator.table(format.options).names : [];
    if (names.length === 0 || names.length > MOST_DROPDOWN_ITEMS) return;
    // Other text is let in: house rules add options later, and the checks say what is unknown.
    const rule = SpreadsheetApp.newDataValidation()
      .requireValueInList([...names], true)
      .setAllowInvalid(true);
    sheet.getRange(2, index + 1, height, 1).setDataValidation(rule.build());
  });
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

/** `notice` is what the GM should know of its range names. */
export function addPartyTab(ruleset: Ruleset, tab: RulesTab): { sheet: Sheet; notice?: string } {
  const { game, standardFields, standardRules } = ruleset;
  const fields = ruleset.fields.filter(
    (field) => standardFields.includes(field) || !NPC_FIELDS.includes(field),
  );
  const laterRules = ruleset.rules.filter((rule) => !standardRules.includes(rule));
  const rules = [...laterRules, ...standardRules];
  const sheet = addTable(`${game.title} party`, sampleRows(ruleset, fields));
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

  const notes = [...fields.map(noteOn), CHECK_NOTE, ...rules.map(({ summary }) => summary)];
  sheet.getRange(1, 1, 1, notes.length).setNotes([notes]);
  styleHeader(sheet, checkColumn, 1 + rules.length, DERIVED_COLOR);
  sheet.setColumnWidth(checkColumn + 1, WIDTHS.list);
  prepareInputs(sheet, fields, ruleset);
  flagFindings(sheet, checkColumn);
  sheet.getRange(2, 1).activate();
  return {
    sheet,
    notice: nameColumns(
      sheet,
      fields.map(({ key }) => key),
    ),
  };
}
