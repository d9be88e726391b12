import { cellAddress, columnLetters } from "../../src/engine/reading/cell.js";
import { covers, styleAt } from "./looks.js";
import type { Rig } from "./rig.js";
import { mapArea } from "./spreadsheet/tab.js";

const SPARE_ROWS = 40;
const MOST_ROWS = 200;
const USUAL_WIDTH = 100;

/** What page.html draws: the top of the active tab, the tabs, the menu, and any alerts not yet shown. */
export function sheetView({ book, screen }: Rig): object {
  book.recalculate();
  const tab = book.active;
  const height = Math.min(tab.extent().height + SPARE_ROWS, tab.maxRows, MOST_ROWS);
  const cells = mapArea({ tab, row: 0, column: 0, height, width: tab.maxColumns }, (row, column) => {
    const { formula, note, validation } = tab.peek(row, column) ?? {};
    const merge = tab.merges.find((area) => covers(area, row, column));
    return {
      span: !merge ? 1 : merge.column === column ? merge.width : 0,
      address: cellAddress(row, column),
      text: tab.textAt(row, column),
      formula,
      note,
      style: styleAt(tab, row, column),
      isDropdown: !!validation,
    };
  });
  return {
    cells,
    columns: cells[0]?.map((_, column) => [columnLetters(column), tab.widths.get(column) ?? USUAL_WIDTH]),
    isFrozen: tab.frozenColumns > 0,
    selection: tab.selection,
    tabs: book.tabs.map(({ name, selection }) => ({
      name,
      isActive: name === tab.name,
      reference: `${name}!${cellAddress(selection.row, selection.column)}`,
    })),
    menu: screen.menu?.items().map(({ caption }) => caption),
    alerts: [...screen.alerts.splice(0), ...book.toasts.splice(0)],
  };
}
