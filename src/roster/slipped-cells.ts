// In a CSV file, a comma without quotes moves the rest of its row to the right: the GM's notes land under other headers.

import { name } from "../engine/declare/common-fields.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";
import type { Layout } from "./layout.js";

/** It stands past a row's last cell, where the row has left the CSV file that showed the signs. */
const SLIP_NOTE =
  "This row may have slipped to the right. Put each cell under its header and clear this one.";

/** Whether a row shows signs of that. They are looked for in any table, since it may have been made from such a file. */
export function mayHaveSlipped(cells: readonly Cell[], layout: Layout): boolean {
  const { header, isText } = layout;
  if (cells.includes(SLIP_NOTE)) return true;
  if (isText && !cells.slice(header.length).every(isBlank)) return true;
  const isProse = (index: number): boolean =>
    typeof cells[index] === "string" &&
    /\p{L}/u.test(cellText(cells[index])) &&
    ["text", "list"].includes(layout.columnAt(index)?.format.type ?? "text");
  const cuts = header.flatMap((cell, index) =>
    !isBlank(cell) && isProse(index) && !isBlank(cells[index + 1]) ? index : [],
  );
  const startsWithSpace = (index: number): boolean => /^ +\S/.test(cellText(cells[index]));
  // The space that followed the comma is still there, unless every cell was typed with one.
  const isSpaced =
    header.some((cell) => cellText(cell).startsWith(" ")) ||
    cells.every((cell, index) => index === 0 || isBlank(cell) || startsWithSpace(index));
  if (
    !isSpaced &&
    cuts.some((index) => startsWithSpace(index + 1) && /\p{L}/u.test(cellText(cells[index + 1])))
  )
    return true;

  // Otherwise the row has run past the last header of a run, straight from prose that may have been cut.
  const isPushedOut = (index: number): boolean => {
    let next = index + 1;
    while (!isBlank(header[next])) next++;
    return !isBlank(cells[next]) || (isText && cells.length > header.length);
  };
  const nameAt = layout.places.get(name)?.index;
  return cuts.some(
    (index) => index !== nameAt && !isBlank(header[index + 1]) && isProse(index + 1) && isPushedOut(index),
  );
}

/** Whether a row has slipped by signs that another file may lose: an empty cell too many, or a space. */
export function showsSlipInText(cells: readonly Cell[], layout: Layout): boolean {
  const isOdd =
    cells.length > layout.header.length || cells.some((cell) => typeof cell === "string" && cell[0] === " ");
  return layout.isText && isOdd && mayHaveSlipped(cells, layout);
}

/** The row with a note that says so, under no header. */
export function withSlipNote(cells: readonly Cell[], { header }: Layout): Cell[] {
  const noted = Array.from({ length: Math.max(cells.length, header.length) }, (_, i) => cells[i] ?? null);
  while (noted.length > header.length && isBlank(noted[noted.length - 1])) noted.pop();
  return cells.includes(SLIP_NOTE) ? noted : [...noted, SLIP_NOTE];
}
