import { HEAD_ROWS } from "../../campaign/tab.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { quoted, withThousands } from "../../engine/basics/words.js";
import { finish, type Work } from "../../engine/basics/work.js";
import type { Game } from "../../engine/declare/game.js";
import { whyLeftOut } from "../../engine/declare/outline.js";
import type { Column } from "../../engine/declare/stat.js";
import { isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import type { Header } from "../../roster/header-search.js";
import type { Layout, Place } from "../../roster/layout.js";
import { readRoster, type Roster } from "../../roster/roster.js";
import { withCurrentStats } from "./current-stats.js";
import { MOST_CELLS, type SheetTab } from "./snapshot.js";
import { Spills } from "./spills.js";
import type { SpreadsheetTabs } from "./spreadsheet-tabs.js";

const ROWS_AT_A_TIME = 250;

export interface ViewedTabs extends SpreadsheetTabs {
  view(tabId: number, gameId: string): TabView;
}

/** A tab as it was when read, seen through one game's rules. */
export class TabView {
  readonly id: number;
  readonly name: string;
  /** As it is listed. `ruleset.game` has what house rules add. */
  readonly game: Game;
  /** Unlike `game.id`, it tells one game of the GM's own from another. */
  readonly gameId: string;
  /** The book's rules, while the house rules cannot be read. */
  readonly ruleset: Ruleset;
  readonly houseRulesRefusal: Refusal | undefined;
  readonly spills: Spills;
  /** Absent where the tab is no roster of this game. */
  readonly layout: Layout | undefined;
  /** Why a tab that seems to be a roster cannot be read as one. */
  readonly rosterRefusal: Refusal | undefined;
  /** As far as it has been read. */
  private read: Roster | undefined;
  private readonly header: Header | undefined;
  /** For each column that a formula fills, the row at which that starts. */
  private readonly filledFrom = new Map<number, number>();
  /** The indexes of the columns that stand beside a `_STATS` column of the same name. */
  private readonly doubled = new Set<number>();
  private own: ReadonlySet<Column> | undefined;

  constructor(
    readonly spreadsheet: ViewedTabs,
    readonly tab: SheetTab,
    gameId: string,
  ) {
    const [game, ownRules] = [spreadsheet.requireGame(gameId), spreadsheet.ownRulesFor(gameId)];
    [this.game, this.gameId] = [game, spreadsheet.gameIdOn(ownRules ?? tab, game)];
    ({ id: this.id, name: this.name } = tab);
    ({ ruleset: this.ruleset, refusal: this.houseRulesRefusal } = spreadsheet.rulesOn(ownRules ?? tab, game));
    this.spills = new Spills(spreadsheet, tab);
    const leftOut = spreadsheet.campaign.leftOutGameOf(tab);
    if (leftOut) this.rosterRefusal = new Refusal(whyLeftOut(leftOut));
    if (!spreadsheet.isRosterOf(tab, this.gameId)) return;

    this.header = this.withoutDoubles(spreadsheet.campaign.headerOf(tab, this.ruleset.scope));
    const head = orRefusal(() => this.readRows(0, 0));
    if (head instanceof Refusal) this.rosterRefusal = head;
    else {
      [this.read, this.layout] = [{ ...head, rows: tab.rows }, head.layout];
      this.findFilledColumns(head.layout.headerRow);
    }
  }

  get roster(): Roster | undefined {
    finish(this.readCharacters());
    return this.read;
  }

  get names(): string[] {
    return this.roster?.everyone.flatMap((character) => character?.name || []) ?? [];
  }

  /** The derived columns that seem to be the GM's own, which only share a name with one of the game's. */
  get ownColumns(): ReadonlySet<Column> {
    return (this.own ??= new Set(this.findOwnPlaces().map(({ column }) => column)));
  }

  /** Reads a long roster a little at a time. `roster` otherwise does it all at once. */
  *readCharacters(): Work<void> {
    while (this.read && this.read.characters.length < this.tab.rows.length) {
      const { characters, everyone, asides } = this.read;
      const more = this.readRows(characters.length, characters.length + ROWS_AT_A_TIME);
      this.read = {
        ...this.read,
        characters: characters.concat(more.characters.slice(HEAD_ROWS)),
        everyone: everyone.concat(more.everyone.slice(HEAD_ROWS)),
        asides: asides.concat(more.asides.slice(HEAD_ROWS)),
      };
      yield;
    }
  }

  /** A row with only a name counts, since it may be about to be filled in. */
  characterAt(row: number): Character | undefined {
    return this.roster?.everyone[row];
  }

  isSpilled(row: number, column: number): boolean {
    return row >= (this.filledFrom.get(column) ?? Infinity);
  }

  isFormula(row: number, column: number): boolean {
    return this.isSpilled(row, column) || !!this.tab.formulas[row]?.[column];
  }

  formulaAt(row: number, column: number): string | undefined {
    return (!this.isSpilled(row, column) && this.tab.formulas[row]?.[column]) || undefined;
  }

  /** Numbers from the wrong rules must never reach the sheet or the printer. */
  requireRuleset(): Ruleset {
    if (this.houseRulesRefusal) throw new Refusal("The house rules cannot be read. Mend them first.");
    return this.ruleset;
  }

  requireRoster(): Roster {
    this.requireRuleset();
    const { roster } = this;
    if (roster) return roster;
    throw (
      this.rosterRefusal ??
      new Refusal(
        `${quoted(this.name)} is not a ${this.ruleset.game.title} roster. Go to one, or make a new party tab.`,
      )
    );
  }

  /** The tab's first rows, which hold its header, followed by some others. */
  private readRows(from: number, to: number): Roster {
    const { header, tab } = this;
    if (!tab.isWhole) {
      throw new Refusal(
        `This tab is too large for the panels. The limit is ${withThousands(MOST_CELLS)} cells; the command line takes more.`,
      );
    }
    if (header?.isSideways)
      throw new Refusal("This tab has a character in each column. The sidebar needs one in each row.");
    const rows = [...tab.rows.slice(0, HEAD_ROWS), ...tab.rows.slice(from, to)];
    const typedOverIn = (row: number): readonly number[] | undefined =>
      tab.typedOver?.[
        row < HEAD_ROWS && row < tab.rows.length ? row : from + row - Math.min(HEAD_ROWS, tab.rows.length)
      ];
    return withCurrentStats(readRoster(rows, this.ruleset, { header }, typedOverIn), this.spills);
  }

  /** `_STATS` may show a column that the tab has already. The formulas read the other one, and so do we. */
  private withoutDoubles(header: Header): Header {
    const isShown = (column: number): boolean => !!this.spills.covering({ row: header.row, column })?.isStats;
    const matches = header.matches.map((match, index) => {
      if (!match || !isShown(index)) return match;
      const other = header.matches.findIndex(
        (each, i) => each?.column === match.column && !each.isLoose && (i < index || !isShown(i)),
      );
      if (other < 0) return match;
      this.doubled.add(other);
      return undefined;
    });
    return { ...header, matches };
  }

  /** A spill may grow with the roster, so its columns count as filled all the way down. */
  private findFilledColumns(headerRow: number): void {
    const fill = (column: number, row: number): unknown =>
      this.filledFrom.set(column, Math.min(row, this.filledFrom.get(column) ?? row));
    this.tab.formulas[headerRow]?.forEach((formula, column) => formula && fill(column, headerRow));
    for (const { row, column, width, height } of this.spills.all) {
      if (row + height <= headerRow) continue;
      for (let x = 0; x < width; x++) fill(column + x, row);
    }
  }

  /** A table that Party Sheet wrote has most derived columns. In any other, one that never agrees is not ours. */
  private findOwnPlaces(): Place[] {
    const { roster } = this;
    if (!roster) return [];
    const { layout, reader } = roster;
    const typed = [...layout.places.values()].filter(
      ({ column, index }) => column.kind === "rule" && !this.isSpilled(layout.headerRow, index),
    );
    if (typed.length * 2 > this.ruleset.standardRules.length) return [];
    return typed.filter(({ column, index }) => {
      const holders = roster.characters.flatMap((each) =>
        each && !isBlank(each.cells[index]) ? [each] : [],
      );
      const disagrees = (character: Character): boolean =>
        reader.derived.findDisagreements(character).some(({ field }) => field === column);
      return this.doubled.has(index) || (holders.length > 0 && holders.every(disagrees));
    });
  }
}
