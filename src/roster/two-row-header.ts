// A header may take two rows: headings over some columns, and the names of the others merged down beside them.

import type { Scope } from "../engine/formula/scope.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";
import { matchHeader } from "./headers.js";
import { isSecretHeading, markedSecret } from "./secret-headers.js";
import { mayFeedList } from "./skill-columns.js";

/** Passes a heading such as "GM only" on to the game's headers under it. Over the first header, it is a title. */
function withSecretsMarked(upper: readonly Cell[], joined: readonly Cell[], scope: Scope): Cell[] {
  const first = joined.findIndex((cell) => !isBlank(cell));
  let isSecret = false;
  return joined.map((cell, index) => {
    if (!isBlank(upper[index])) isSecret = index > first && isSecretHeading(cellText(upper[index]));
    return isSecret && (matchHeader(cell, scope) || mayFeedList(cellText(cell), scope))
      ? markedSecret(cellText(cell))
      : cell;
  });
}

/** The one line of headers that two rows amount to. Where the lower row is whole, that is the lower row. */
export function joinHeaderRows(
  upper: readonly Cell[],
  lower: readonly Cell[],
  scope: Scope,
): readonly Cell[] {
  const columnOf = (cell: Cell | undefined): unknown => matchHeader(cell, scope)?.column;
  const below = lower.map(columnOf);
  const isTitle = upper.filter((cell) => !isBlank(cell)).length < 2;
  let heading = "";
  const joined = Array.from({ length: Math.max(upper.length, lower.length) }, (_, index): Cell => {
    const [top = null, bottom = null, own] = [upper[index], lower[index], below[index]];
    // A heading merged across several columns is stored in the first of them.
    if (!isBlank(top)) heading = cellText(top);
    if (isBlank(bottom)) {
      const column = columnOf(top);
      return (column ? !below.includes(column) : !isTitle && !isBlank(top)) ? top : bottom;
    }
    if (heading === "" || (own && below.indexOf(own) === below.lastIndexOf(own))) return bottom;
    // "Concept 1" over "Grade", or "Height" over "cm".
    const readings = [`${heading} ${cellText(bottom)}`, `${cellText(top)} (${cellText(bottom)})`];
    return readings.find((text) => isNewHeader(text)) ?? bottom;
  });

  function isNewHeader(text: string): boolean {
    const match = matchHeader(text, scope);
    return !!match && !match.isLoose && !below.includes(match.column);
  }

  const marked = withSecretsMarked(upper, joined, scope);
  return marked.every((cell, index) => (cell ?? "") === (lower[index] ?? "")) ? lower : marked;
}

/** Whether the row below a line of headers holds only more of them, and so is no character. */
export function continuesHeader(upper: readonly Cell[], lower: readonly Cell[], scope: Scope): boolean {
  const filled = lower.flatMap((cell, index) => (isBlank(cell) ? [] : index));
  if (filled.length < 2 || !filled.every((index) => /^\s*[^\d\s+-]/.test(cellText(lower[index]))))
    return false;
  const joined = joinHeaderRows(upper, lower, scope);
  const isHeader = (index: number): boolean => !!matchHeader(joined[index], scope);
  // A word under one of the game's own headers is a value, unless the two make one header.
  const isValue = (index: number): boolean =>
    joined[index] === lower[index] && !!matchHeader(upper[index], scope);
  return filled.filter(isHeader).length >= 2 && !filled.some(isValue);
}
