// What the GM types straight into cells, where no spreadsheet program is there to recalculate. The derived cells that
// were the rules' follow, whether a row, a header or a house rule has changed.

import { Refusal } from "../engine/basics/errors.js";
import { toCell } from "../engine/declare/value.js";
import { type Cell, cellAddress, cellText, isBlank } from "../engine/reading/cell.js";
import type { CharacterReader } from "../roster/character-reader.js";
import type { Place } from "../roster/layout.js";
import { isLeftBlank } from "../roster/stat-blocks.js";
import { blocksOf, type Cells, type Edit, withEdit, type Written } from "./edit.js";
import type { Position } from "./spreadsheet/snapshot.js";
import { Spreadsheet } from "./spreadsheet/spreadsheet.js";
import type { TabView } from "./spreadsheet/tab-view.js";
import { planKeeping, typedOverAt } from "./spreadsheet/typed-over.js";
import { type OnRoster, rulesDigest, type Write } from "./write.js";

export interface TypedCell extends Position {
  readonly text: string;
}

export interface Typing extends OnRoster {
  readonly cells: readonly TypedCell[];
}

/** Its parts are carried out in this order. */
export interface TypingPlan {
  readonly edits: readonly Edit[];
  /** Puts the numbers that were typed over derived ones in Overrides, or in a pool's Lost column. */
  readonly claims?: Write;
  readonly overDerived: Edit;
  readonly notice?: string;
}

/** Only what reads back as it was typed is a number, so `007` and `+3` stay as they are. */
export function typedValue(text: string): Written {
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text.trim() ? number : text;
}

function byRow(cells: readonly TypedCell[]): Cells[] {
  const rows: Cells[] = [];
  for (const { row, column, text } of cells) (rows[row] ??= [])[column] = typedValue(text);
  return rows;
}

function overlaid(cells: readonly Cell[], changes: Readonly<Cells>): Cell[] {
  const length = Math.max(cells.length, changes.length);
  return Array.from({ length }, (_, column) => changes[column] ?? cells[column] ?? "");
}

function derivedPlaces({ layout }: CharacterReader): Place[] {
  // Current HP is worked out like a derived column, but it is where the harm is kept.
  return [...layout.places.values()].filter(({ column, isPresent }) => column.kind === "rule" && !isPresent);
}

/** By index: whether a derived cell held what the rules gave, or else stood for something of the GM's, if only a blank. */
function ownershipIn(reader: CharacterReader | undefined, cells: readonly Cell[]): Map<number, boolean> {
  const read = reader?.read(cells);
  if (!reader || !read) return new Map();
  const { derived, layout } = reader;
  const character = derived.asItStands(read);
  const standingIn = derived.typedCells(character);
  const isRules = ({ column, index }: Place): boolean =>
    isBlank(cells[index])
      ? (layout.ruleset.get(column, character.values) ?? "") === ""
      : column.kind === "rule" &&
        // In a stat block, even a number that the rules give too is the GM's.
        !isLeftBlank(layout.ruleset, character.values, column) &&
        derived.ownerOf(column, character) === "rules" &&
        isBlank(standingIn[index]);
  return new Map(derivedPlaces(reader).map((place) => [place.index, isRules(place)]));
}

/** The typed cells of a row, with the derived ones that follow. `was` read the row before, when it held `cells`. */
function rowAfterTyping(
  tab: TabView,
  row: number,
  cells: readonly Cell[],
  typed: Readonly<Cells>,
  was: CharacterReader | undefined,
): Cells {
  const [reader, written] = [tab.roster?.reader, typed.slice()];
  if (!reader || tab.houseRulesRefusal || row <= reader.layout.headerRow) return written;
  const ownership = ownershipIn(was, cells);
  const following = derivedPlaces(reader).filter(({ column, index }) => {
    if (tab.isFormula(row, index) || (isBlank(cells[index]) && tab.ownColumns.has(column))) return false;
    if (typed[index] !== undefined) return typed[index] === "" && !tab.ownColumns.has(column);
    const wasThere = was?.layout.columnAt(index)?.key === column.key;
    return (wasThere ? ownership.get(index) : undefined) ?? isBlank(cells[index]);
  });
  const inputs = overlaid(cells, typed);
  for (const { index } of following) inputs[index] = "";
  const read = reader.read(inputs);
  const character = read && reader.derived.asItStands(read);
  for (const { column, index } of following) {
    const hasValue = character && !isLeftBlank(tab.ruleset, character.values, column);
    const value = (hasValue ? toCell(tab.ruleset.get(column, character.values)) : null) ?? "";
    written[index] = String(value) === cellText(cells[index]) ? undefined : value;
  }
  return written;
}

/** What the typed rows will show, by row. It costs no more than those rows, so a grid can show it at once. */
export function forecastTyping(
  tab: TabView,
  cells: readonly TypedCell[],
  rowAt: (row: number) => readonly Cell[],
): Cells[] {
  return byRow(cells).map((typed, row) => rowAfterTyping(tab, row, rowAt(row), typed, tab.roster?.reader));
}

function withEdits(spreadsheet: Spreadsheet, edits: readonly Edit[]): Spreadsheet {
  const { contents, games } = spreadsheet;
  const tabs = contents.tabs.map((tab) =>
    edits.filter(({ tabId }) => tabId === tab.id).reduce(withEdit, tab),
  );
  return new Spreadsheet({ ...contents, tabs }, games);
}

function readsAlike(a: TabView | undefined, b: TabView): boolean {
  return (
    !!a &&
    String(a.layout?.keys()) === String(b.layout?.keys()) &&
    rulesDigest(a.ruleset) === rulesDigest(b.ruleset)
  );
}

/** Where a typed number is the GM's as it stands, it needs no place in Overrides. */
function isOverDerived(tab: TabView, { row, column: index, text }: TypedCell): boolean {
  const column = tab.layout?.columnAt(index);
  if (column?.kind !== "rule" || text.trim() === "" || tab.houseRulesRefusal) return false;
  const [{ isPresent, isTyped } = {}, character] = [
    tab.layout?.places.get(column),
    tab.roster?.characters[row],
  ];
  if (!character || isPresent || tab.ownColumns.has(column)) return false;
  return (
    tab.ruleset.isState(column) || !(isTyped || column.isTyped || tab.ruleset.isStatBlock(character.values))
  );
}

/**
 * `settled` is the spreadsheet as it last was with rules that could be read. Those tell which cells are the rules',
 * though the GM has been through any number of mistakes since.
 */
export function planTyping(before: Spreadsheet, typing: Typing, settled = before): TypingPlan {
  const { tabId, gameId } = typing;
  const [tab, view] = [before.requireWhole(tabId), before.view(tabId, gameId)];
  const cells = typing.cells.filter(({ row, column, text }) => text !== cellText(tab.rows[row]?.[column]));
  const formula = cells.find(({ row, column }) => view.isFormula(row, column));
  if (formula) {
    const address = cellAddress(formula.row, formula.column);
    throw new Refusal(
      `${address} holds a formula, so nothing was changed. Edit it in your spreadsheet program.`,
    );
  }
  const overDerived = new Set(cells.filter((cell) => isOverDerived(view, cell)));
  const typed = byRow(cells.filter((cell) => !overDerived.has(cell)));
  const edits: Edit[] = [{ tabId, blocks: blocksOf(0, typed) }];

  const isInRows = !!view.layout && cells.every(({ row }) => row > (view.layout?.headerRow ?? 0));
  const after = isInRows ? before : withEdits(before, edits);
  for (const { id } of after.rostersOf(gameId).filter(({ isWhole }) => isWhole)) {
    const [now, { rows }] = [after.view(id, gameId), before.requireTab(id)];
    const old = settled.findTab(id) && settled.view(id, gameId);
    const changes = id === tabId ? typed : [];
    const wanted = readsAlike(old, now) ? changes : Array.from(now.tab.rows, (_, row) => changes[row] ?? []);
    const written = wanted.map((each, row) =>
      rowAfterTyping(now, row, rows[row] ?? [], each, old?.roster?.reader),
    );
    if (written.length > 0)
      edits[id === tabId ? 0 : edits.length] = { tabId: id, blocks: blocksOf(0, written) };
  }

  const plan = { edits, overDerived: { tabId, blocks: blocksOf(0, byRow([...overDerived])) } };
  if (overDerived.size === 0) return plan;
  const edited = withEdits(before, edits).view(tabId, gameId);
  const { updates, notice } = planKeeping(
    edited,
    [...overDerived].flatMap((cell) => typedOverAt(edited, cell, cell.text) ?? []),
  );
  const claims: Write = { changes: [{ kind: "update", tabId, gameId, updates, addsColumns: true }] };
  return updates.length > 0 ? { ...plan, claims, notice } : plan;
}
