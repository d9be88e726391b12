// Fits a sheet's parts to one page: the largest type at which they go, in two columns of about one height.

import { joined, PORTRAIT, type SheetPart, type Typeset } from "./sheet-parts.js";

interface Column {
  readonly first: readonly SheetPart[];
  readonly last: SheetPart;
}

export interface SheetContents {
  /** Above the columns. */
  readonly across: readonly SheetPart[];
  readonly left: Column;
  readonly right: Column;
  /** Each goes into the column that is shorter so far. */
  readonly anywhere: readonly SheetPart[];
}

const POINTS = { largest: 11, smallest: 6.5, step: 0.5 };
/** The lines on Letter, the shorter paper, times the size of type. The footer has been taken off. */
const PAGE_HEIGHT = 462;
const HEADER_LINES = 3.6;
/** Type is set larger than usual only where that leaves this many more lines to write on. */
const COMFORT = { abovePoints: 9, lines: 2 };

function columnsAt(points: number, { left, right, anywhere }: SheetContents): [Typeset, Typeset] {
  const [lefts, rights] = [[...left.first], [...right.first]];
  const linesOf = (parts: readonly SheetPart[]): number => joined(parts)(points).lines;
  let lead = linesOf([...lefts, left.last]) - linesOf([...rights, right.last]);
  for (const part of anywhere) {
    (lead <= 0 ? lefts : rights).push(part);
    lead += (lead <= 0 ? 1 : -1) * part(points).lines;
  }
  return [joined([...lefts, left.last])(points), joined([...rights, right.last])(points)];
}

function setAt(points: number, contents: SheetContents): { html: string; fits: boolean } {
  const across = joined(contents.across)(points);
  const columns = columnsAt(points, contents);
  const lines = HEADER_LINES + across.lines + Math.max(...columns.map((column) => column.lines));
  return {
    html: `${across.html}<div class="columns">${columns.map(({ html }) => `<div>\n${html}</div>`).join("")}</div>`,
    fits: lines + (points > COMFORT.abovePoints ? COMFORT.lines : 0) <= PAGE_HEIGHT / points,
  };
}

/** What will not go even in the smallest type runs on to another page, rather than be cut. */
export function fitted(contents: SheetContents): { points: number; html: string } {
  const withPortrait = setAt(POINTS.largest, { ...contents, anywhere: [...contents.anywhere, PORTRAIT] });
  if (withPortrait.fits) return { points: POINTS.largest, html: withPortrait.html };
  for (let points = POINTS.largest; ; points -= POINTS.step) {
    const { html, fits } = setAt(points, contents);
    if (fits || points <= POINTS.smallest) return { points, html };
  }
}
