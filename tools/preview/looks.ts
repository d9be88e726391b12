// How the preview draws a cell of the fake: its formatting, and the conditional formats that it can work out.

import { columnIndex } from "../../src/engine/reading/cell.js";
import { styleOf } from "../../src/exports/tabs/look-style.js";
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
  const look = {
    size,
    isBold: bold,
    fill: format?.background ?? background,
    color: format?.color ?? color,
    wraps: wrap && height !== undefined,
    lineBelow,
    lineBeside,
  };
  return {
    ...(tab.hasHiddenGridlines && { borderWidth: "0" }),
    ...styleOf(look),
    textAlign: alignment ?? (typeof tab.valueAt(row, column) === "number" && "right"),
    height: height && `${height}px`,
  };
}
