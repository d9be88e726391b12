// What a GM wants written, as plain data. A change names characters and columns, never rows, so that it means the
// same whenever it arrives. `planWrite` turns changes into edits of cells.

import type { Game } from "../engine/declare/game.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Written } from "./edit.js";
import { digestOf, type Identity } from "./spreadsheet/identity.js";
import type { Position, Region } from "./spreadsheet/snapshot.js";
import type { CellFormula } from "./spreadsheet/spills.js";

export interface OnRoster {
  readonly tabId: number;
  readonly gameId: string;
}

/** It is refused if the cell holds neither value by then. */
export interface CellChange {
  readonly from: Written;
  readonly to: Written;
}

export interface Update {
  readonly who: Identity;
  /** By column key. */
  readonly cells: Readonly<Record<string, CellChange>>;
  /** The new values were worked out from the rest of the row, so no cell of it may have changed. */
  readonly restsOnRow?: boolean;
}

/** A header row, and the rows under it. */
export type TableCells = readonly (readonly Written[])[];

export interface UpdateChange extends OnRoster {
  readonly kind: "update";
  /** One for each character. */
  readonly updates: readonly Update[];
  /** Otherwise a cell that the tab has no column for is refused. */
  readonly addsColumns?: boolean;
}

/** A character by column key. */
export type WrittenRecord = Readonly<Record<string, Written>>;

/** A later input that the tab lacks gets a column. Any other value that has none is left out. */
interface AddChange extends OnRoster {
  readonly kind: "add";
  readonly records: readonly WrittenRecord[];
  /** Every value gets a column. */
  readonly addsColumns?: boolean;
}

/** Empties the rows of characters that were added, unless they have been edited since. */
interface RemoveChange extends OnRoster {
  readonly kind: "remove";
  readonly characters: readonly Identity[];
}

/** Adds those of the columns that the tab lacks. */
interface ColumnsChange extends OnRoster {
  readonly kind: "columns";
  readonly keys: readonly string[];
}

interface HeaderChange extends OnRoster, CellChange {
  readonly kind: "header";
}

/** Moves the numbers that are typed over `_STATS`'s to their rows' Overrides, which lets it spill again. */
interface ClaimChange extends OnRoster {
  readonly kind: "claim";
  /** Otherwise those of the whole tab. */
  readonly area?: Region;
}

interface FormulaChange extends CellFormula {
  readonly kind: "formula";
  readonly tabId: number;
}

/**
 * `log` puts rows at the end of a tab, each cell under its header, and adds the tab or a header that is missing.
 * `unlog` empties those of the rows that are still as they were written.
 */
export interface LogChange {
  readonly kind: "log" | "unlog";
  readonly name: string;
  readonly cells: TableCells;
}

/** A tab to add and go to. House rules are those that hold on `tabId`, and are added only if there are none. */
export type TabChange =
  | {
      readonly kind: "table";
      readonly name: string;
      readonly cells: TableCells;
      /** The cells are characters of this game, under the rules that hold on that tab. A host may make the derived ones live. */
      readonly roster?: OnRoster;
      /** The GM stays on the tab that they are on. */
      readonly isBehind?: boolean;
    }
  | { readonly kind: "party"; readonly gameId: string; readonly tabId?: number }
  /** The rules of a new game of the GM's own: blank, or one of the examples with a party to go with it. */
  | { readonly kind: "game"; readonly gameId: string; readonly example?: string }
  /** An example's monsters, with its rules if the spreadsheet lacks them. */
  | { readonly kind: "monsters"; readonly gameId: string; readonly example: string }
  | { readonly kind: "houseRules"; readonly gameId: string; readonly tabId?: number };

export type RosterChange = UpdateChange | AddChange | RemoveChange;

export type Change =
  RosterChange | ColumnsChange | HeaderChange | ClaimChange | FormulaChange | LogChange | TabChange;

/** The house rules that held on a tab. */
export interface RulesSeen extends OnRoster {
  readonly digest: string;
}

/** Changes that are made in order, and all or not at all. */
export interface Write {
  readonly changes: readonly Change[];
  /** For values that were worked out under these rules. The write is refused if they have changed. */
  readonly rules?: readonly RulesSeen[];
}

/** Where a change went: its first cell, and the character in that row as the change left them. */
export interface WrittenAt extends Position {
  readonly tabId: number;
  readonly tabName: string;
  readonly who?: Identity;
  /** The keys of added values that had no column, or only one that a formula fills. */
  readonly leftOut?: readonly string[];
  /** What else the GM should know. */
  readonly notice?: string;
}

/** The ways to start a game of the GM's own, where the game is the blank one. */
export function startsOf({
  id: gameId,
  isBlank,
  examples = {},
}: Game): { caption: string; change: TabChange }[] {
  const fromExamples = Object.entries(examples).map(([example, { title }]) => ({
    caption: `From ${title}`,
    change: { kind: "game", gameId, example } as const,
  }));
  return isBlank ? [{ caption: "From a blank tab", change: { kind: "game", gameId } }, ...fromExamples] : [];
}

export function isRosterChange(change: Change): change is RosterChange {
  return change.kind === "update" || change.kind === "add" || change.kind === "remove";
}

export function rulesDigest({ houseRules }: Ruleset): string {
  return digestOf(houseRules.lines.map(({ rule, value }) => [rule, value]));
}

export function rulesSeenOn(tab: { id: number; gameId: string; ruleset: Ruleset }): RulesSeen {
  return { tabId: tab.id, gameId: tab.gameId, digest: rulesDigest(tab.ruleset) };
}
