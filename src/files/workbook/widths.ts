import { cellText, type Cell } from "../../engine/reading/cell.js";

const PADDING = 2;
const NARROWEST = 7;

/** A column's width in characters: enough for its cells, within `least` and `most`. */
export function widthFor(cells: readonly (Cell | undefined)[], least: number, most: number): number {
  const longest = cells.reduce<number>((length, cell) => Math.max(length, cellText(cell).length), least);
  return Math.max(NARROWEST, Math.min(most, longest) + PADDING);
}

/** The width at which a header in bold fits on two lines. */
export function headerWidth(header: Cell | undefined): number {
  const words = cellText(header).slice(0, 100).split(" ");
  const splits = words.map((_, i) =>
    Math.max(words.slice(0, i).join(" ").length, words.slice(i).join(" ").length),
  );
  return Math.ceil(Math.min(...splits) * 1.1);
}
