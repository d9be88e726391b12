// How the preview draws a cell of the fake: its formatting, and the conditional formats that it can work out.

import { columnIndex } from "../../src/engine/reading/cell.js";
import type { Area, ConditionalFormat, FakeTab } from "./spreadsheet/tab.js";

const STARTS_WITH = /^=LEFT\(\$([A-Z]+)\d+\)="(.)"$/;

export function covers({ row, column, height, width }: Area, y: number, x: number): boolean {
  return y >= row && y < row + height && x >= column && x < column + width;
}

/** Only a test of how a cell in the same row starts is modelled. */
function formatAt(tab: FakeTab, row: number, column: number): ConditionalFormat | undefined {
  return tab.conditionalFormats.find(({ formula, areas }) => {
    const [, letters, start = ""] = STARTS_WITH.exec(formula) ?? [];
    const holds = letters !== undefined && tab.textAt(row, columnIndex(letters)).startsWith(start);
    return holds && areas.some((area) => covers(area, row, column));
  });
}

/** As CSS properties. */
export function styleAt(tab: FakeTab, row: number, column: number): object {
  const { bold, background, color, alignment, size, wrap, lineBelow, lineBeside } =
    tab.peek(row, column) ?? {};
  const format = formatAt(tab, row, column);
  const height = tab.heights.get(row);
  return {
    fontWeight: bold && "bold",
    fontSize: size && `${size}pt`,
    background: format?.background ?? background,
    color: format?.color ?? color,
    textAlign: alignment ?? (typeof tab.valueAt(row, column) === "number" && "right"),
    whiteSpace: wrap && height !== undefined && "pre-wrap",
    height: height && `${height}px`,
    ...(tab.hasHiddenGridlines && { borderWidth: "0" }),
    borderBottom: lineBelow && `1px solid ${lineBelow}`,
    ...(lineBeside && { borderLeft: `1px solid ${lineBeside}`, borderRight: `1px solid ${lineBeside}` }),
  };
}
