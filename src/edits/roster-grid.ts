import type { Column } from "../engine/declare/stat.js";
import type { Character } from "../roster/character.js";
import type { Roster } from "../roster/roster.js";

/** What the planner needs to know of a roster, whichever host holds it. */
export interface RosterGrid {
  readonly id: number;
  readonly name: string;
  /** The derived columns that seem to be the GM's own, which only share a name with one of the game's. */
  readonly ownColumns: ReadonlySet<Column>;
  requireRoster(): Pick<Roster, "layout" | "reader" | "rows">;
  characterAt(row: number): Character | undefined;
  isFormula(row: number, column: number): boolean;
  /** The text of the cell's own formula, if it has one. */
  formulaAt(row: number, column: number): string | undefined;
  /** Whether a formula in another cell fills this one. */
  isSpilled(row: number, column: number): boolean;
  /** Whether the cell lies out of sight under a merged one. */
  isCovered?(row: number, column: number): boolean;
}
