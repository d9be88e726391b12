import { Refusal } from "../engine/basics/errors.js";
import { fold, quoted } from "../engine/basics/words.js";
import { detailFields, name, notes, STAT_BLOCK, waive } from "../engine/declare/common-fields.js";
import { numberField } from "../engine/declare/field.js";
import { kindOf } from "../engine/declare/npcs.js";
import type { Column } from "../engine/declare/stat.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { type Cell, cellText, isBlank } from "../engine/reading/cell.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import { type FavorList, readFavor } from "../engine/run/favor.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { waives } from "../engine/run/waivers.js";
import { carriesWeapons } from "../generation/arms.js";
import { type Condition, conditionReader } from "../generation/condition.js";
import { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { REQUEST_HEADERS } from "./header-search.js";
import { misspeltName } from "./headers.js";
import { Layout, type Rows } from "./layout.js";
import { type CharacterRecord, recordToCopy } from "./record.js";
import { isMarkedSecret, markedSecret } from "./secret-headers.js";

export interface RequestRow {
  /** How messages name the row. */
  readonly label: string;
  readonly count: number;
  readonly conditions: readonly Condition[];
  readonly favor: FavorList;
  readonly notes: Cell;
  /** One for each of `ownHeaders`. */
  readonly ownCells: readonly Cell[];
  /** What is copied, where the row is a stat block. It then has no conditions. */
  readonly statBlock?: CharacterRecord;
}

export interface Request {
  /** The GM's own columns, which are carried into the result. */
  readonly ownHeaders: readonly Cell[];
  /** The headers that mark a column as secret, which the result keeps in place of the column's label. */
  readonly secretHeaders: ReadonlyMap<Column, string>;
  /** The later columns that the header names, which the result then has too. */
  readonly laterColumns: readonly Column[];
  readonly rows: readonly RequestRow[];
  readonly total: number;
  /** Headers that are nearly a column's name, whose conditions would otherwise be missed in silence. */
  readonly notices: readonly string[];
  /** The rows, from 0, that are headings, notes or totals in a list of stat blocks. */
  readonly passedOver: ReadonlySet<number>;
  /** The result is a roster to go on editing, so a stat block's copies get no numbers of the rules'. */
  readonly isForEditing?: boolean;
}

const COUNT = numberField({ key: "count", summary: "How many NPCs the row gives.", min: 0 });
const MOST_REFUSALS = 10;

/** Cells for a request of one row, each under its header. */
export type RequestCells = readonly (readonly [header: string, cell: Cell])[];

/** Asks for looks, manner, wants and a secret. */
export const DETAIL_CELLS: RequestCells = detailFields.map(({ key }) => [key, "any"]);

/** One bystander with details, or anyone with details in a game that has no such archetype. */
export function bystanderCells({ game, calculator }: Ruleset): RequestCells {
  const row = calculator.table(game.npcs.archetypes).rows.find((each) => kindOf(each) === "bystander");
  return [[game.archetype.key, row?.archetype ?? null], ...DETAIL_CELLS];
}

const countIn = cellReader(COUNT, (table) => table);

/** How many NPCs a cell asks for, such as `2,000`. A blank asks for one. */
export function readCount(cell: Cell): number {
  const count = countIn(cell) ?? 1;
  if (count instanceof Unreadable) throw new Refusal(count.describe(COUNT.label));
  return count as number;
}

/** Blank, or a dash, which is how GMs mark an empty cell. */
const holdsNothing = (cell: Cell): boolean => countIn(cell) === null;

/** In a request a misspelt archetype would silently be no archetype, so there it must be a known one. */
function strictly(column: Column, { game }: Ruleset): Column {
  const { format } = column;
  return column === game.archetype && format.type === "choice"
    ? { ...column, format: { ...format, open: false } }
    : column;
}

function requestColumn({ header, headerRow, address }: Layout, names: readonly string[]): number {
  const [first = -1, second] = header.flatMap((cell, index) =>
    names.includes(fold(cellText(cell))) ? [index] : [],
  );
  if (second === undefined) return first;
  throw new Refusal(
    `The headers ${address(headerRow, first)} and ${address(headerRow, second)} both mean ${names[0] ?? ""}. Remove one.`,
  );
}

/** NPCs have their numbers in the column's own unit, so a header that gives another cannot be kept as it is. */
function secretHeadersOf({ places, header }: Layout): Map<Column, string> {
  const marked = [...places.values()].filter(({ index }) => isMarkedSecret(header[index]));
  return new Map(
    marked.map(({ column, index, unit }) => [
      column,
      unit ? markedSecret(column.label) : cellText(header[index]),
    ]),
  );
}

function findNotices(layout: Layout, absentNames: readonly string[]): string[] {
  const { header, headerRow, address, ruleset } = layout;
  const similar = layout.findSimilarHeaders([...ruleset.standardFields, ...ruleset.standardRules]);
  const nearRequestHeaders = header.flatMap((cell, index) => {
    const meant = layout.columnAt(index) ? undefined : misspeltName(cell, absentNames);
    const message = `The header ${quoted(cellText(cell))} is taken as your own column.`;
    return meant === undefined ? [] : [{ index, message, fix: `If it means ${meant}, rename it to that.` }];
  });
  return [...similar, ...nearRequestHeaders].map(
    ({ index, message, fix }) => `${address(headerRow, index)}: ${message} ${fix}`,
  );
}

/** `HP >=20` with no class asks for NPCs, so a game's own rule makes a stat block only of a named row with plain values. */
function statBlockIn(reader: CharacterReader, cells: readonly Cell[]): Character | undefined {
  const { ruleset, places } = reader.layout;
  const mayBeOne = places.has(waive) || ruleset.houseRules.statBlock !== undefined;
  const character = mayBeOne ? reader.readAsCharacter(cells) : undefined;
  if (!character || !ruleset.isStatBlock(character.values)) return undefined;
  const isPlain = character.name !== "" && character.readingFindings.length === 0;
  return isPlain || waives(ruleset.get(waive, character.values), STAT_BLOCK) ? character : undefined;
}

/** Reads a whole request, or refuses it, naming each cell that cannot be read. */
export function readRequest(
  table: Rows,
  layout: Layout,
  rowLabel = (row: number): string => `Row ${row + 1}`,
  located = (message: string, row: number, index: number): string =>
    `${layout.address(row, index)}: ${message}`,
): Request {
  const { ruleset, header, headerRow } = layout;
  const tables = ruleset.calculator.table;
  const [countAt, favorAt] = [
    requestColumn(layout, REQUEST_HEADERS.count),
    requestColumn(layout, REQUEST_HEADERS.favor),
  ];
  const notesAt = layout.places.get(notes)?.index ?? -1;
  const sources = [...layout.places.values()]
    // A house rule may add a column called Count or Favor, but in a request those headers steer.
    .filter(({ column, index }) => column !== notes && index !== countAt && index !== favorAt)
    .map(({ column, index, unit }) => ({
      column,
      index,
      read: conditionReader(strictly(column, ruleset), tables, unit),
    }));
  const width = table.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const ownAt = Array.from({ length: width }, (_, index) => index).filter(
    (index) =>
      !layout.columnAt(index) &&
      index !== countAt &&
      index !== favorAt &&
      table.some((cells, row) => row >= headerRow && !isBlank(cells[index])),
  );

  const refusals: string[] = [];
  const reader = new CharacterReader(layout);
  const filled = [...table.entries()].filter(([row, cells]) => row > headerRow && !cells.every(holdsNothing));
  const blocks = new Map(filled.map(([row, cells]) => [row, statBlockIn(reader, cells)]));
  const isAside = (cells: readonly Cell[]): boolean => {
    const aside = reader.asideIn(cells);
    if (aside && aside !== "label") return true;
    const isAsked = sources.some(({ column, index, read }) => {
      const condition = column !== name && read(cells[index] ?? null);
      return condition && !(condition instanceof Unreadable);
    });
    return !isAsked && !reader.read(cells) && isBlank(cells[countAt]) && isBlank(cells[favorAt]);
  };
  // Anywhere but in a list of stat blocks, a row with only a name asks for an NPC.
  const others = filled.filter(([row, cells]) => !blocks.get(row) || reader.asideIn(cells) === "totals");
  const isList = others.length < filled.length && others.every(([, cells]) => isAside(cells));
  const passedOver = new Set(isList ? others.map(([row]) => row) : []);
  const rows = filled.flatMap(([row, cells]): RequestRow[] => {
    if (passedOver.has(row)) return [];
    const statBlock = blocks.get(row);
    const accepted = <T>(reading: T | Unreadable, index: number, subject: string): T | null => {
      if (!(reading instanceof Unreadable)) return reading;
      refusals.push(located(reading.describe(subject), row, index));
      return null;
    };
    for (const { field, message, fix } of statBlock?.readingFindings ?? [])
      refusals.push(located(`${message} ${fix}`, row, layout.indexFor(field)));
    const conditions = (statBlock ? [] : sources).flatMap(({ column, index, read }) => {
      const condition = accepted(read(cells[index] ?? null), index, column.label);
      return condition ? [{ ...condition, column }] : [];
    });
    const count = accepted(countIn(cells[countAt]), countAt, "Count") ?? 1;
    const favor =
      accepted(readFavor(cellText(cells[favorAt]), ruleset.scope, tables), favorAt, "Favor") ?? [];
    const ownCells = ownAt.map((index) => cells[index] ?? null);
    return [
      {
        label: rowLabel(row),
        count: count as number,
        conditions,
        favor,
        notes: cells[notesAt] ?? null,
        ownCells,
        statBlock: statBlock && recordToCopy(layout, statBlock),
      },
    ];
  });
  if (refusals.length > 0) throw new Refusal(refusals.slice(0, MOST_REFUSALS).join("\n"));
  if (rows.length === 0) throw new Refusal("The request has only a header. Add a row for each kind of NPC.");

  const absentNames = [...(countAt < 0 ? ["count"] : []), ...(favorAt < 0 ? ["favor"] : [])];
  return {
    ownHeaders: ownAt.map((index) => header[index] ?? null),
    secretHeaders: secretHeadersOf(layout),
    laterColumns: [...ruleset.fields, ...ruleset.rules].filter(
      (column) =>
        ruleset.game.laterColumns.has(column) &&
        (layout.places.has(column) || (column === ruleset.game.play.armedWith && carriesWeapons(ruleset))),
    ),
    rows,
    total: rows.reduce((total, { count }) => total + count, 0),
    notices: findNotices(layout, absentNames),
    passedOver,
  };
}

/** As if the request's header named looks, manner, wants and secret. */
export function withDetails(request: Request): Request {
  return { ...request, laterColumns: [...new Set([...request.laterColumns, ...detailFields])] };
}

/** Adds the later derived columns that go with the later inputs asked for. A spill may not, but a file does. */
export function withDerivedColumns(ruleset: Ruleset, request: Request): Request {
  const inputs = request.laterColumns.filter(({ kind }) => kind === "field");
  const derived = ruleset.rulesFor(
    (column) => request.laterColumns.includes(column) || !ruleset.game.laterColumns.has(column),
  );
  return { ...request, laterColumns: [...inputs, ...derived.slice(ruleset.standardRules.length)] };
}

/** A request of one row, from pairs of a header and a cell. Its refusals have no address to give. */
export function requestOf(ruleset: Ruleset, cells: RequestCells): Request {
  const header = cells.map(([key]) => key);
  const layout = new Layout(ruleset, header, { address: (_, index) => header[index] ?? "", isRequest: true });
  return readRequest(
    [header, cells.map(([, cell]) => cell)],
    layout,
    () => "The request",
    (message) => message,
  );
}
