// What a game's cards and sheets show, and where.

import type { Stat } from "./stat.js";
import type { Table } from "./table.js";

/** Where a card has the columns that house rules add to a book's game and put in no group. */
export const UNGROUPED_HEADING = "House rules";

/** A stat under its label, under other words (none, if empty), or under another stat's text. */
export type CardItem = Stat | readonly [label: string | Stat<string>, value: Stat];

/** What a stat block shows. Blank items are left out; the columns that every game has are added. */
export interface CardLayout {
  /** Follows the name: race, age and the like. */
  readonly identity: readonly CardItem[];
  /** What a GM has to find at once in a fight. */
  readonly thresholds: readonly CardItem[];
  /** What anyone can see across a room, which is all that the public view shows. No numbers. */
  readonly inPlainSight?: readonly CardItem[];
  readonly sections: Readonly<Record<string, readonly CardItem[]>>;
  /** In a game whose body parts are hurt apart: the section that a printed card sets as a box for each. */
  readonly bodySection?: string;
  /** Rolls to list too, because no column has them, by name under their headings. */
  readonly rolls?: Readonly<Record<string, readonly string[]>>;
}

/** Rules to have at hand, printed as house rules have them. */
export interface PrintedTable {
  readonly heading: string;
  readonly table: Table;
  /** The table's columns, each with its heading. The first names the row. */
  readonly columns: Readonly<Record<string, string>>;
  /** It is printed only for a character who has this. */
  readonly onlyWith?: Stat;
}

/** What is left of a maximum. Both are formula text. */
export interface PoolFigures {
  readonly label: string;
  readonly maximum: string;
  readonly left: string;
  /** It is spent, and takes no hits. */
  readonly isResource?: boolean;
}

/** A full page. Pools, rolls and weapons come from the rules of play, and all else on the card is added. */
export interface SheetLayout {
  /** For rules and headings. It has to read well in grey too. */
  readonly color: string;
  /** The rows of large numbers under the name. */
  readonly boxes: readonly (readonly CardItem[])[];
  /** A sentence or two on how the dice are read. */
  readonly howToRoll?: string;
  /** The group of rolls that grows in play, and so needs spare lines. */
  readonly openRolls?: string;
  /** The numbers to print with a pool's boxes, by the pool's name. */
  readonly withPools?: Readonly<Record<string, readonly CardItem[]>>;
  /** These come before the card's own. */
  readonly sections?: CardLayout["sections"];
  readonly references?: readonly PrintedTable[];
  /** What the card has that the pools and rolls already show. */
  readonly covered?: readonly Stat[];
  /** For the screen and the sheet's tab, whose formulas cannot ask the rules of play: each pool that has no tally. */
  readonly meters?: readonly PoolFigures[];
  readonly bodyParts?: readonly PoolFigures[];
  /** The sections of which most characters have little. The tab gives each one cell. */
  readonly sparse?: readonly string[];
}
