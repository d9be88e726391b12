import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { bestFirst } from "../engine/basics/numbers.js";
import { fold, joinWords, withThousands } from "../engine/basics/words.js";
import type { Game, GameList } from "../engine/declare/game.js";
import type { Scope } from "../engine/formula/scope.js";
import { type Cell, cellText, isBlank } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { matchHeaders } from "./header-line.js";
import { type HeaderMatch, matchHeader } from "./headers.js";
import { Layout, type LayoutOptions, type Rows } from "./layout.js";
import { continuesHeader, joinHeaderRows } from "./two-row-header.js";

/** The headers that only a request has. */
export const REQUEST_HEADERS = { count: ["count"], favor: ["favor", "favour"] };
const ALL_REQUEST_HEADERS = Object.values(REQUEST_HEADERS).flat();

/** A table's likeliest line of headers, with what each of them names. */
export interface Header {
  /** Its row or, in a sideways table, its column. */
  readonly row: number;
  readonly cells: readonly Cell[];
  readonly matches: readonly (HeaderMatch | undefined)[];
  /** How many different columns it names, a request's own included. */
  readonly score: number;
  /** The headers run down a column, and each further column is a character. */
  readonly isSideways: boolean;
}

function isRequestHeader(cell: Cell | undefined, names = ALL_REQUEST_HEADERS): boolean {
  return typeof cell === "string" && names.includes(fold(cell.slice(0, 20)));
}

function headerOf(cells: readonly Cell[], row: number, scope: Scope): Header {
  const matches = matchHeaders(cells.slice(0, LIMITS.columns), scope);
  const named = new Set(matches.map((match, i) => match?.column ?? (isRequestHeader(cells[i]) && cells[i])));
  named.delete(false);
  return { row, cells, matches, score: named.size, isSideways: false };
}

/** The header that ends in that row, with what the row above adds to it. */
function headerEndingAt(rows: Rows, row: number, scope: Scope): Header {
  const [upper = [], lower = []] = [rows[row - 1], rows[row]];
  return headerOf(joinHeaderRows(upper.slice(0, LIMITS.columns), lower, scope), row, scope);
}

/** The row near the top that names the most columns, passing over titles and group headings. */
function bestRow(rows: Rows, scope: Scope, isExcluded?: typeof isFavorLine): Header {
  let best = headerOf([], 0, scope);
  rows.slice(0, LIMITS.rowsAboveHeader + 1).forEach((cells, row) => {
    const words = cells.filter((cell) => typeof cell === "string" && /^\s*[^\d\s+-]/.test(cell));
    if (words.length <= best.score || isExcluded?.(cells, scope)) return;
    if (headerOf(cells, row, scope).score <= best.score) return;
    const next = rows[row + 1]?.slice(0, LIMITS.columns) ?? [];
    const goesOn = !cells.some((cell) => isRequestHeader(cell)) && continuesHeader(cells, next, scope);
    best = headerEndingAt(rows, row + Number(goesOn), scope);
  });
  return best;
}

export function transposed(rows: Rows): Cell[][] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column] ?? null));
}

const FEWEST_SIDEWAYS_HEADERS = 3;
const MOST_COLUMNS_BESIDE_HEADER = 4;

/** Tells a row of the table from a title, which has one cell. */
function hasSeveralCells(cells: readonly Cell[]): boolean {
  return cells.filter((cell) => !isBlank(cell)).length > 1;
}

/** `favor` and its cells, which name stats and so look like a line of headers. */
function isFavorLine(cells: readonly Cell[], scope: Scope): boolean {
  const favorAt = cells.findIndex((cell) => isRequestHeader(cell, REQUEST_HEADERS.favor));
  return (
    favorAt >= 0 &&
    !cells.slice(0, favorAt).some((cell) => matchHeader(cell, scope)) &&
    !cells.some((cell) => isRequestHeader(cell, REQUEST_HEADERS.count))
  );
}

/** A table of two rows is too short to judge by counting. `Will, 3` is a stat and its value; `Will, Reds` is a character. */
function isSidewaysPair([, second, third]: Rows, scope: Scope): boolean {
  const [header, value] = second?.filter((cell) => !isBlank(cell)) ?? [];
  const takesNumber = matchHeader(header, scope)?.column.format.type === "number";
  return !!second && !third && (!takesNumber || /\d/.test(cellText(value)));
}

/** Finds the header among a table's first rows or, where that is clearly its layout, its first columns. */
export function findHeader(rows: Rows, scope: Scope): Header {
  const left = transposed(
    rows.slice(0, LIMITS.columns).map((row) => row.slice(0, MOST_COLUMNS_BESIDE_HEADER)),
  );
  const across = bestRow(rows, scope);
  const down = bestRow(left, scope, isFavorLine);
  const rival = isFavorLine(across.cells, scope) ? bestRow(rows, scope, isFavorLine) : across;
  const isSideways =
    down.score === 2 && rival.score === 1
      ? isSidewaysPair(rows.filter(hasSeveralCells), scope)
      : // Names, or a column of attributes for skills, can look like headers; the real ones outnumber them well.
        down.score >= FEWEST_SIDEWAYS_HEADERS && down.score > rival.score * 2;
  return isSideways ? { ...down, isSideways } : across;
}

export interface Upright {
  readonly rows: Rows;
  readonly header: Header;
  readonly hadTitles: boolean;
}

/** Turns a whole sideways table. Titles are blanked rather than cut, so that every cell keeps its address. */
export function turnUpright(sideways: Rows, { row }: Header, scope: Scope): Upright {
  const start = sideways.findIndex(hasSeveralCells);
  const rows = transposed(sideways.map((cells, i) => (i < start ? [] : cells)));
  return {
    rows,
    header: { ...headerEndingAt(rows, row, scope), isSideways: true },
    hadTitles: sideways.some((cells, i) => i < start && !cells.every(isBlank)),
  };
}

export interface Recognition {
  readonly game: Game;
  readonly header: Header;
}

/** The game whose columns a table has most of, unless two are level. */
export function recogniseGame(
  games: readonly Game[],
  headerFor: (scope: Scope) => Header,
): Recognition | undefined {
  const [best, next] = bestFirst(
    games.map((game) => ({ game, header: headerFor(game.scope) })),
    ({ header }) => header.score,
  );
  return best?.header.score === next?.header.score ? undefined : best;
}

export interface SearchOptions extends Pick<LayoutOptions, "address" | "isRequest" | "isText"> {
  /** Every game, to tell a GM who has the wrong one. Only called when columns are missing. */
  readonly games?: GameList;
  /** Where the caller has found it already. */
  readonly header?: Header;
}

function refuseOtherGame(rows: Rows, { game }: Ruleset, { score }: Header, games: readonly Game[]): void {
  const other = recogniseGame(games, (scope) => findHeader(rows, scope));
  if (!other || other.game.id === game.id || other.header.score < score + 2) return;
  const { title, id } = other.game;
  throw new Refusal(
    `This looks like a roster for ${title}, not ${game.title}. Use ${id} in place of ${game.id}.`,
  );
}

/** The layout of an upright roster or request, or a refusal that says why it has none. */
export function findLayout(rows: Rows, ruleset: Ruleset, options: SearchOptions = {}): Layout {
  if (rows.every((row) => row.every(isBlank))) {
    const each = options.isRequest ? "kind of NPC" : "character";
    throw new Refusal(`The table is empty. It needs a header row, then a row for each ${each}.`);
  }
  const { games, address, isRequest, isText, header = bestRow(rows, ruleset.scope) } = options;
  const { row, cells, matches, score } = header;
  if (!cells.slice(LIMITS.columns).every(isBlank))
    throw new Refusal(`The table has too many columns. The limit is ${withThousands(LIMITS.columns)}.`);
  if (games && !ruleset.required.every((field) => matches.some((match) => match?.column === field)))
    refuseOtherGame(rows, ruleset, header, games());
  // A row of data can name a column by chance, but it holds numbers too.
  const isData = score < 4 && cells.filter((cell) => /^[+-]?\d+$/.test(cellText(cell))).length > score;
  if (score === 0 || isData) {
    const examples = joinWords(["Name", ...ruleset.required.slice(0, 3).map(({ label }) => label)]);
    const limit =
      rows.length > LIMITS.rowsAboveHeader ? ` The limit is ${LIMITS.rowsAboveHeader} rows above it.` : "";
    throw new Refusal(
      `No header row was found. Include one near the top, with ${ruleset.game.title} columns such as ${examples}.${limit}`,
    );
  }
  // In a request, Current HP asks for nothing, and is carried along like any column of the GM's own.
  const asked = matches.map((match) => (isRequest && match?.isPresent ? undefined : match));
  return new Layout(ruleset, cells, { headerRow: row, matches: asked, address, isRequest, isText });
}
