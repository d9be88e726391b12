// What a tab is, and how Party Sheet knows the ones that it wrote.

import { LIMITS } from "../engine/basics/limits.js";
import { counted, joinWords, quoted } from "../engine/basics/words.js";
import { SCREEN_TAB, SHEET_TAB } from "../roster/drawn-tabs.js";
import type { Rows } from "../roster/layout.js";

/** How many rows it takes to tell what a tab holds. */
export const HEAD_ROWS = LIMITS.rowsAboveHeader + 10;

/** One tab of a spreadsheet, or the whole of a CSV file. */
export interface Tab {
  /** Null for a CSV file. */
  readonly name: string | null;
  readonly hidden?: boolean;
  /** Every row of a tab that `bearsOnRules`, and at least the first `HEAD_ROWS` of any other. */
  readonly rows: Rows;
  /** The text of any formulas in those rows. */
  readonly formulas?: readonly (readonly (string | undefined)[] | undefined)[];
}

export const ROSTER_TAB = "Roster";

export interface OwnTab {
  readonly name: string;
  readonly title: string;
}

/** Each is known by the title in its first column, since a GM may rename a tab. */
export const SETTINGS_TAB: OwnTab = { name: "Settings", title: "Party Sheet settings" };
export const TABLES_TAB: OwnTab = { name: "Tables", title: "Party Sheet tables" };
export const ABOUT_TAB: OwnTab = { name: "About", title: "About this Party Sheet workbook" };

/** Labels in the first column of the About tab. */
export const GAME_LABEL = "Game";
export const SEED_LABEL = "Seed";
export const APPLIED_RULES_LABEL = "House rules applied";

/** Starts each block of the Tables tab, and is followed by the table's key. */
export const TABLE_HEADING = "Table: ";

export function hasTitle({ name, rows }: Tab, { title }: OwnTab): boolean {
  return name !== null && rows.slice(0, HEAD_ROWS).some(([first]) => first === title);
}

/** In the first column, and reading another tab. Beside a roster, such a formula leaves the tab a roster. */
const DRAWING_FORMULA = /^=?\s*[a-z]+_(SCREEN|SHEET)\([^;,]*!/i;

/** Whether a custom formula fills the tab with a GM screen or a character sheet. */
export function hasDrawingFormula({ formulas = [] }: Tab): boolean {
  return formulas.slice(0, HEAD_ROWS).some((line) => DRAWING_FORMULA.test(line?.[0] ?? ""));
}

/** Whether it is a GM screen or a character sheet, which only shows a roster. */
export function isDrawnTab(tab: Tab): boolean {
  return hasDrawingFormula(tab) || [SCREEN_TAB, SHEET_TAB].some((kind) => hasTitle(tab, kind));
}

export function isOwnTab(tab: Tab): boolean {
  return [SETTINGS_TAB, TABLES_TAB, ABOUT_TAB].some((kind) => hasTitle(tab, kind));
}

const MOST_TABS_TO_NAME = 10;

export function tabNames(tabs: readonly Tab[], conjunction?: string): string {
  const names = tabs.slice(0, MOST_TABS_TO_NAME).map(({ name }) => quoted(name ?? ""));
  const more = tabs.length - names.length;
  return joinWords(more > 0 ? [...names, counted(more, "other")] : names, conjunction);
}
