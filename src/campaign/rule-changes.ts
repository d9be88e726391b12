// Finds what a GM has changed on a workbook's Settings and Tables tabs, and words it as house rules.

import { Refusal } from "../engine/basics/errors.js";
import { fold, quoted } from "../engine/basics/words.js";
import type { Game } from "../engine/declare/game.js";
import type { Row, Table } from "../engine/declare/table.js";
import { toCell } from "../engine/declare/value.js";
import { isKeyOf } from "../engine/formula/operations.js";
import { findHouseRulesHeader } from "../engine/house-rules/lines.js";
import { readHouseRules } from "../engine/house-rules/read.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { type Cell, cellText, isBlank, isBroken } from "../engine/reading/cell.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { type Adjustable, ruleFor, settingValue } from "../engine/run/setting-value.js";
import type { Rows } from "../roster/layout.js";
import { rulesOnAboutTab, tableSpans } from "./own-tab-rows.js";
import { ABOUT_TAB, type OwnTab, SETTINGS_TAB, TABLES_TAB } from "./tab.js";

type RuleChange = readonly [rule: string, value: string];

interface Versions {
  /** The rules that the workbook was written with. */
  readonly written: Ruleset;
  /** The rules that its house-rules tab has now. */
  readonly ruled: Ruleset;
}

/** Whether `shown` is a change that the house rules lack. It is refused where they have a different one. */
function isChange(rule: string, tab: string, shown: string, written: string, ruled: string): boolean {
  if (shown === written || shown === ruled) return false;
  if (ruled === written) return true;
  throw new Refusal(
    `${rule} is ${quoted(shown)} on the ${tab} tab, but ${quoted(ruled)} by the house-rules tab. Make the two agree.`,
  );
}

function settingChanges(rows: Rows, { written, ruled }: Versions): RuleChange[] {
  return rows.flatMap(([key, cell]): RuleChange[] => {
    const rule = cellText(key);
    // House rules make their own columns and settings anew each time that they are read.
    const statIn = ({ game }: Ruleset): Adjustable | undefined =>
      game.scope.stats.find((known): known is Adjustable => known.kind !== "rule" && ruleFor(known) === rule);
    const stat = statIn(ruled);
    // A formula that has no result is one that nobody has typed over.
    if (!stat || isBroken(cell)) return [];
    const reading = cellReader(stat, ruled.calculator.table)(cell);
    if (reading === null) {
      throw new Refusal(`${rule} is blank on the ${SETTINGS_TAB.name} tab. Type its value there.`);
    }
    const shown = reading instanceof Unreadable ? cellText(cell).trim() : String(toCell(reading));
    const valueIn = (ruleset: Ruleset): string => {
      const own = statIn(ruleset);
      const value = own && settingValue(ruleset, own);
      return String(value ?? ruleset.houseRules.lines.find((line) => fold(line.rule) === fold(rule))?.value);
    };
    return isChange(rule, SETTINGS_TAB.name, shown, valueIn(written), valueIn(ruled)) ? [[rule, shown]] : [];
  });
}

/** A table's rows on the Tables tab, each by its columns' headers. */
function entriesIn(block: Rows, table: Table): Map<string, Cell>[] | undefined {
  const headerRow = block.findIndex(([first]) => first === table.nameColumn);
  return (
    block[headerRow] &&
    block
      .slice(headerRow + 1)
      .filter(([name]) => !isBlank(name))
      .map((row) => new Map(block[headerRow]?.map((header, i) => [cellText(header), row[i] ?? null])))
  );
}

function changesToTable(
  book: Table,
  block: readonly Map<string, Cell>[],
  { written, ruled }: Versions,
): RuleChange[] {
  const before = written.calculator.table(book);
  const current = ruled.scope.table(book.key);
  // The house-rules tab has dropped the table since.
  if (!current) return [];
  const now = ruled.calculator.table(current);
  const { columns } = book.declaration;
  const textIn = (row: Row | undefined, column: string): string => String((row ?? columns)[column]).trim();
  const unseen = new Set(before.rows);
  const changes: RuleChange[] = [];

  for (const cells of block) {
    const name = cellText(cells.get(book.nameColumn)).trim();
    const [old, kept] = [before.find(name), now.find(name)];
    // A formula finds only the first row of a name.
    if (old && !unseen.delete(old)) continue;
    const path = `${book.key}.${old ? book.nameOf(old) : name}`;
    if (!old && !kept) changes.push([path, "add"]);
    // The house-rules tab has removed it since.
    if (old && !kept) continue;
    for (const [column, cell] of cells) {
      if (
        column === book.nameColumn ||
        !isKeyOf(columns, column) ||
        !isKeyOf(current.declaration.columns, column)
      )
        continue;
      const shown = cellText(cell).trim() || (typeof columns[column] === "number" ? "0" : "");
      const rule = `${path}.${column}`;
      if (isChange(rule, TABLES_TAB.name, shown, textIn(old, column), textIn(kept, column)))
        changes.push([rule, shown || "none"]);
    }
  }
  const removed = [...unseen].map((row) => book.nameOf(row)).filter((name) => now.find(name));
  return [...changes, ...removed.map((name): RuleChange => [`${book.key}.${name}`, "remove"])];
}

function tableChanges(rows: Rows, versions: Versions): RuleChange[] {
  const { scope } = versions.written;
  const spans = tableSpans(rows, versions.written);
  return scope.tables.flatMap((table) => {
    const span = scope.table(table.key) === table ? spans.find(({ key }) => key === table.key) : undefined;
    const block = span && entriesIn(rows.slice(span.start, span.end), table);
    return block ? changesToTable(table, block, versions) : [];
  });
}

/** A change replaces the value of a line for the same rule, and is otherwise a new line. */
function withChanges(game: Game, rows: Rows, changes: readonly RuleChange[]): Rows {
  const header = findHouseRulesHeader(rows) ?? { rule: 0, value: 1 };
  const target = (rule: string): unknown =>
    rule.includes(".") ? rule.toLowerCase().replace(/[\s_]/g, "") : game.scope.stat(rule);
  const edited = rows.map((row) => [...row]);
  for (const [rule, value] of changes) {
    const isRowCommand = value === "add" || value === "remove";
    const isSame = (row: readonly Cell[]): boolean =>
      !isBlank(row[header.value]) && target(cellText(row[header.rule])) === target(rule);
    const lines = isRowCommand ? [] : edited.filter(isSame);
    if (lines.length === 0) {
      const line = Array.from<unknown, Cell>({ length: Math.max(header.rule, header.value) + 1 }, (_, i) =>
        i === header.rule ? rule : null,
      );
      lines.push(line);
      edited.push(line);
    }
    for (const line of lines) line[header.value] = value;
  }
  return edited;
}

function applyChanges(game: Game, rows: Rows, changes: readonly RuleChange[]): Ruleset {
  const source = `A change on the ${SETTINGS_TAB.name} or ${TABLES_TAB.name} tab`;
  try {
    return readHouseRules(game, withChanges(game, rows, changes), source);
  } catch (error) {
    // The new lines have no row in the GM's file.
    throw error instanceof Refusal ? new Refusal(error.message.replace(/ tab row \d+/g, " tab")) : error;
  }
}

/** The rules that the About tab records. `undefined` where it has no record. */
export function rulesAsWritten(game: Game, about: Rows): Ruleset | undefined {
  return rulesOnAboutTab(game, about)?.ruleset;
}

/** The house-rules tab's `rows`, which give `ruled`, with whatever has been changed on the other two tabs. */
export function withWorkbookChanges(ruled: Ruleset, rows: Rows, rowsOf: (tab: OwnTab) => Rows): Ruleset {
  const versions = { ruled, written: rulesAsWritten(ruled.game, rowsOf(ABOUT_TAB)) ?? ruled };
  const changes = [
    ...tableChanges(rowsOf(TABLES_TAB), versions),
    ...settingChanges(rowsOf(SETTINGS_TAB), versions),
  ];
  return changes.length > 0 ? applyChanges(ruled.game, rows, changes) : ruled;
}
