// The same four characters in Google Sheets and in a workbook, and what a GM can do to them by hand.
// Each is known by something that moves with a sort, and that the panels never read.

import { blocksOf } from "../../src/edits/edit.js";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { sourceOf } from "../../src/files/source.js";
import { plainWorkbook } from "../../src/files/xlsx/plain-workbook.js";
import { allGames } from "../../src/games/index.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { renameTab, shift, sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { newRig } from "../sheets/add-in/support.js";

const HEADER = ["Name", "STR", "RFLX", "RSIL", "Age", "Equipment"];
const CREW = ["Ada", "Guard", "Bram", "Guard"].map((name, i) => [name, 1, 2, 3, 20, `kit${i}; pill; pill`]);
const RULES = [
  ["rule", "value"],
  ["heroic_factor", 5],
];

export function crewInSheets() {
  const rig = newRig();
  const { book } = rig;
  const rules = book.addTab("House rules", RULES);
  const crew = book.addTab("Crew", [[...HEADER, "=HIBRID_STATS(A1:F;'House rules'!A:B)"], ...CREW]);
  crew.maxRows = rules.maxRows = 30;
  CREW.forEach((_, i) => (crew.cell(i + 1, 0).note = `character ${i + 1}`));
  const address = (row, column) => `${crew.name}!${cellAddress(row, column)}`;
  return {
    behind: rig,
    id: crew.id,
    height: () => crew.cells.length,
    header: () => Array.from(crew.cells[0], (cell) => cell?.value),
    cell: (row, column) => crew.peek(row, column)?.value,
    mark: (row) => crew.peek(row, 0)?.note,
    type: (row, column, value) => book.type(address(row, column), value),
    select: (row) => book.select(address(row, 0)),
    setRule: (value) => book.type(`${rules.name}!B2`, value),
    sort: (column, isAscending) => sortRows(book, crew, column, isAscending),
    insertRow: (row) => shift(book, crew, "row", row, 1),
    insertColumn: (column) => shift(book, crew, "column", column, 1),
    rename: (isRules, name) => renameTab(book, isRules ? rules : crew, name),
    tabNames: () => book.tabs.map(({ name }) => name),
    log: () => (book.findTab("Log") ? book.values(book.findTab("Log")) : []),
  };
}

export async function crewInWorkbook() {
  const host = await FileHost.open(
    [sourceOf("crew.xlsx", plainWorkbook("Crew", [HEADER, ...CREW]))],
    allGames,
  );
  const [file] = host.files;
  const [crew, rules] = [file.tabs[0], file.addTab("House rules")];
  const write = (tab, row, cells) => file.carryOut({ tabId: tab.id, blocks: blocksOf(row, cells) });
  write(rules, 0, RULES);
  let marks = [undefined, ...CREW.map((_, i) => `character ${i + 1}`)];
  const rowOf = (cells) => Array.from(crew.rowAt(0).cells, (_, column) => cells[column] ?? "");
  const lines = () => crew.rows.map(({ cells }, row) => ({ cells: rowOf(cells), mark: marks[row] }));
  function rewrite(all) {
    write(
      crew,
      0,
      all.map(({ cells }) => cells),
    );
    marks = all.map(({ mark }) => mark);
  }
  return {
    behind: host,
    id: crew.id,
    height: () => crew.rows.length,
    header: () => crew.rowAt(0).cells,
    cell: (row, column) => crew.rowAt(row).cells[column],
    mark: (row) => marks[row],
    type: (row, column, value) => write(crew, row, [Object.assign([], { [column]: value })]),
    select: (row) => (host.selection = { tabId: crew.id, row, column: 0 }),
    setRule: (value) => write(rules, 1, [[undefined, value]]),
    sort(column, isAscending) {
      const [header, ...rest] = lines();
      const order = (a, b) => String(a.cells[column]).localeCompare(String(b.cells[column]));
      rewrite([header, ...rest.sort((a, b) => (isAscending ? order(a, b) : order(b, a)))]);
    },
    insertRow: (row) => rewrite(lines().toSpliced(row, 0, { cells: rowOf([]) })),
    insertColumn: (column) =>
      rewrite(lines().map((line) => ({ ...line, cells: line.cells.toSpliced(column, 0, "") }))),
    tabNames: () => host.tabs.map(({ name }) => name),
    log: () => host.tabs.find(({ name }) => name === "Log")?.rows.map(({ cells }) => cells) ?? [],
  };
}
