// A tab to look at, as plain data: what each cell says and how it looks. Sheets and the workbook each only draw it.

import type { Phrase } from "./phrase.js";

/** Colors are `#rrggbb`. Cells that look alike share one object. */
export interface Look {
  /** In points. */
  readonly size: number;
  readonly color: string;
  readonly fill?: string;
  readonly isBold?: boolean;
  readonly align?: "center" | "right";
  /** Its row grows to hold its text. */
  readonly wraps?: boolean;
  /** The colors of a line under the cell, and of one at each side. */
  readonly lineBelow?: string;
  readonly lineBeside?: string;
}

export interface DrawnCell {
  readonly says: Phrase;
  readonly look: Look;
  /** How many columns it covers. */
  readonly span: number;
  /** It is a dropdown: of the roster's names, or of the views. */
  readonly chooses?: "name" | "view";
}

export interface DrawnRow {
  /** In pixels. */
  readonly height: number;
  readonly cells: readonly DrawnCell[];
  /** It is blank in the player's view. */
  readonly isForGm?: boolean;
  /** The column of the character's status, by whose mark the whole row takes one of the `TONES`. */
  readonly statusColumn?: number;
}

export interface Drawing {
  /** In pixels. */
  readonly widths: readonly number[];
  readonly frozen: { readonly rows: number; readonly columns: number };
  /** The title, and any dropdowns. A custom formula gives the rows below these. */
  readonly top: readonly DrawnRow[];
  readonly body: readonly DrawnRow[];
  /** It follows the body, once for each character. */
  readonly line?: DrawnRow;
}

export const INK = "#1c1917";
export const QUIET = "#6b6560";
export const HAIRLINE = "#e2dfdb";
export const PAPER = "#ffffff";

/** A status starts with a mark, which tells a conditional format how to color it and survives printing in grey. */
export const TONES = {
  down: { mark: "✕", fill: "#f8c9c4", color: "#8c160d" },
  hurt: { mark: "▼", fill: "#fff1c7", color: "#6b4e00" },
} as const;

/** What stands for an empty list. */
export const NONE = "–";

export const CAPTION: Look = { size: 8, color: QUIET };

export function cell(says: Phrase, look: Look, span = 1): DrawnCell {
  return { says, look, span };
}

/** A row's cells, each with the column where it starts. */
export function placedCells({ cells }: DrawnRow): (DrawnCell & { readonly column: number })[] {
  let next = 0;
  return cells.map((each) => ({ ...each, column: (next += each.span) - each.span }));
}

/** A pale shade of a color. */
export function tintOf(color: string): string {
  return color.replace(/\w\w/g, (part) => Math.round(235 + (parseInt(part, 16) * 20) / 255).toString(16));
}
