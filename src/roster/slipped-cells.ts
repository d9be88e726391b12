// In a CSV file, a comma without quotes moves the rest of its row to the right: the GM's notes land under other headers.

import { name } from "../engine/declare/common-fields.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";
import type { Layout } from "./layout.js";

/** Whether a row shows signs of that. They are looked for in any table, since it may have been made from such a file. */
export function mayHaveSlipped(cells: readonly Cell[], layout: Layout): boolean {
  const { header, isText } = layout;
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
    return !isBlank(cells[next]) || (isText && next === header.length && cells.length > next);
  };
  const nameAt = layout.places.get(name)?.index;
  return cuts.some(
    (index) => index !== nameAt && !isBlank(header[index + 1]) && isProse(index + 1) && isPushedOut(index),
  );
}
