import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, quoted, withThousands } from "../basics/words.js";
import { SPREADSHEET_ERROR } from "../reading/cell-reader.js";
import { cellText, isBlank, isDate, type Cell } from "../reading/cell.js";
import type { RuleLine } from "./house-rules.js";

interface Header {
  readonly row: number;
  readonly rule: number;
  readonly value: number;
}

/** Where the `rule` and `value` headers stand, if the table has them. */
export function findHouseRulesHeader(rows: readonly (readonly Cell[])[]): Header | undefined {
  return rows
    .slice(0, LIMITS.rowsAboveHeader + 1)
    .map((cells, row) => {
      const names = cells.map((cell) => fold(cellText(cell)).replace(/s$/, ""));
      return { row, rule: names.indexOf("rule"), value: names.indexOf("value") };
    })
    .find(({ rule, value }) => rule >= 0 && value >= 0);
}

// As a CSV file has it. It would pass for arithmetic.
const WRITTEN_DATE = /^((19|20)\d\d-\d\d-\d\d|\d\d?\/\d\d?\/(19|20)\d\d|\d\d?-[A-Z][a-z]{2}-\d+)$/;

/** What a spreadsheet has done to a value that was not entered as text, and how to undo it. */
function damageTo(value: Cell | undefined): string | undefined {
  const text = cellText(value).trim();
  if (isDate(value) || WRITTEN_DATE.test(text))
    return `The value has been turned into a date, ${text}. Format its cell as text, and retype it.`;
  if (!text.startsWith("#") || !SPREADSHEET_ERROR.test(text)) return undefined;
  return `The value shows ${quoted(text)}. Write the formula as text, without a leading =.`;
}

function excessIn(rule: string, value: string): string | undefined {
  const [part, limit] =
    rule.length > LIMITS.formulaCharacters
      ? ["rule", LIMITS.formulaCharacters]
      : ["value", LIMITS.cellCharacters];
  if (part === "value" && value.length <= limit) return undefined;
  return `The ${part} is too long. Keep it within ${withThousands(limit)} characters.`;
}

/** The lines that have no value, but something in the cell after it. `header` is that cell's. */
export function linesWithoutValue(rows: readonly (readonly Cell[])[]): { line: RuleLine; header: string }[] {
  const { row, rule, value } = findHouseRulesHeader(rows) ?? { row: -1, rule: 0, value: 1 };
  const header = fold(cellText(rows[row]?.[value + 1]));
  return rows.flatMap((cells, index) => {
    const line = {
      row: index + 1,
      rule: cellText(cells[rule]).trim(),
      value: "",
      message: cellText(cells[value + 1]).trim(),
      notes: [],
    };
    const isRule = index > row && rule !== value + 1 && /^[^#]/.test(line.rule);
    return isRule && isBlank(cells[value]) && line.message !== "" ? { line, header } : [];
  });
}

/** The lines that have a value. A blank value keeps the book's rule, and a rule that starts with `#` is a comment. */
export function readLines(rows: readonly (readonly Cell[])[], source: string): RuleLine[] {
  const header = findHouseRulesHeader(rows) ?? { row: -1, rule: 0, value: 1 };
  const lines = rows.flatMap((cells, index): RuleLine[] => {
    const [rule, value] = [cellText(cells[header.rule]).trim(), cells[header.value]];
    if (index <= header.row || rule.startsWith("#")) return [];
    const where = `${source} row ${index + 1}`;
    if (header.row < 0 && rule !== "" && rows.every((row) => row.length < 2)) {
      throw new Refusal(`${where}: ${quoted(rule)} has no value beside it. Use two columns, rule and value.`);
    }
    if (isBlank(value)) return [];
    const damage = damageTo(value) ?? excessIn(rule, cellText(value));
    if (damage) throw new Refusal(`${where}, ${quoted(rule)}: ${damage}`);
    const notes = cells
      .filter((_, column) => column !== header.rule && column !== header.value)
      .map(cellText);
    const message = cellText(cells[header.value + (header.rule === header.value + 1 ? 2 : 1)]).trim();
    return [{ row: index + 1, rule, value: cellText(value).trim(), message, notes }];
  });
  if (lines.length <= LIMITS.houseRules) return lines;
  throw new Refusal(`${source} has too many rules. The limit is ${withThousands(LIMITS.houseRules)}.`);
}
