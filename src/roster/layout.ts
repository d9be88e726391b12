import { Refusal } from "../engine/basics/errors.js";
import { joinWords, quoted } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { equipment, notes, STAT_BLOCK, waive } from "../engine/declare/common-fields.js";
import { generalFinding } from "../engine/declare/general-checks.js";
import { xpGained } from "../engine/declare/play/advancement.js";
import type { Column, Field, Rule, Stat } from "../engine/declare/stat.js";
import { type Cell, cellAddress, cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { matchHeaders } from "./header-line.js";
import { type HeaderMatch, misspeltColumn, playColumnMeant } from "./headers.js";
import { withoutSecretRemark } from "./secret-headers.js";
import { skillCalled, type SkillColumn } from "./skill-columns.js";

export type Rows = readonly (readonly Cell[])[];

/** The A1 address that the GM's own file has for a row and a column of the table, both from 0. */
export type Addressing = (row: number, column: number) => string;

export interface Place extends HeaderMatch {
  readonly index: number;
}

export interface HeaderFinding extends Finding {
  readonly index: number;
}

/** The Lost column that a present value stands for. */
function lostKeptIn({ column, isPresent }: Place, { scope }: Ruleset): Field | undefined {
  return isPresent ? scope.tallies.find(({ left }) => left === column)?.lost : undefined;
}

/** A GM's "XP Left" may be older than ours. Without any input of ours to work it out from, it is theirs. */
function isOwnTally(column: Column, places: readonly Place[], ruleset: Ruleset): boolean {
  const inputs: readonly Column[] = column.kind === "rule" ? ruleset.laterInputsOf(column) : [];
  return (
    inputs.length > 0 && !places.some((place) => inputs.includes(lostKeptIn(place, ruleset) ?? place.column))
  );
}

const MARK_THEM = ` For monsters or animals, add the column ${waive.label} instead, with "${STAT_BLOCK}" in each row.`;

export interface LayoutOptions {
  readonly headerRow?: number;
  /** What each header names, where that has been worked out already. */
  readonly matches?: readonly (HeaderMatch | undefined)[];
  readonly address?: Addressing;
  /** In a request, and in the NPCs made from one, a header is enough to ask for a later derived column. */
  readonly isRequest?: boolean;
  /** The table is a CSV file, where a stray comma makes a row longer than its header. */
  readonly isText?: boolean;
}

/** Which of a table's columns are the game's. */
export class Layout {
  readonly places = new Map<Column, Place>();
  /** The columns that each hold one entry of a list. */
  readonly skillColumns: readonly SkillColumn[];
  readonly headerRow: number;
  readonly address: Addressing;
  readonly isText: boolean;
  private readonly isRequest: boolean;
  private readonly columns: Column[] = [];
  private readonly keptAsPresent: ReadonlySet<Column | undefined>;

  constructor(
    readonly ruleset: Ruleset,
    readonly header: readonly Cell[],
    { headerRow = 0, matches, address = cellAddress, isRequest = false, isText = false }: LayoutOptions = {},
  ) {
    this.headerRow = headerRow;
    this.address = address;
    this.isText = isText;
    this.isRequest = isRequest;
    const named = (matches ?? matchHeaders(header, ruleset.scope)).flatMap((match, index) =>
      match ? [{ ...match, index }] : [],
    );
    const ours = named.flatMap((place): Place[] => {
      const { column, isPresent } = place;
      if (isRequest || isPresent !== undefined || !isOwnTally(column, named, ruleset)) return [place];
      // The GM's own figure for a pool is still the one to play by.
      return ruleset.scope.tallies.some(({ maximum }) => maximum === column)
        ? [{ ...place, isTyped: true }]
        : [];
    });
    for (const place of ours) {
      const { column, index, isLoose } = place;
      if (isLoose && ours.some((other) => other.column === column && !other.isLoose)) continue;
      const first = this.places.get(column);
      if (!first) this.places.set(column, place);
      else if (column !== notes && column !== equipment) {
        const cells = [first.index, index].map(
          (i) => `${address(headerRow, i)} (${quoted(cellText(header[i]))})`,
        );
        const fix = column.houseRule
          ? `The house rule ${column.houseRule} adds a column of that name. Give it another name there, or remove one of these.`
          : "Rename or remove one.";
        throw new Refusal(`The headers ${joinWords(cells)} both mean ${column.label}. ${fix}`);
      }
    }
    for (const { column, index } of this.places.values()) this.columns[index] = column;
    this.keptAsPresent = new Set(ours.map((place) => lostKeptIn(place, ruleset)));
    this.skillColumns = header.flatMap((cell, index) => {
      const isOpen = !isRequest && typeof cell === "string" && !this.columns[index];
      const called = isOpen ? skillCalled(withoutSecretRemark(cell), ruleset) : undefined;
      return called ? [{ ...called, index }] : [];
    });
  }

  /** Whether the table needs no new column to keep that one's value. Current HP keeps what HP Lost would. */
  has(column: Column): boolean {
    return this.places.has(column) || this.keptAsPresent.has(column);
  }

  /** Whether a number that is typed in a derived column is the GM's, in any row. */
  isForTyping(column: Column): boolean {
    return column.kind === "rule" && !!(column.isTyped || this.places.get(column)?.isTyped);
  }

  /** Whether any cell of a row is read into the field. */
  reads(field: Field): boolean {
    return this.has(field) || this.skillColumns.some(({ list }) => list === field);
  }

  /** The derived columns that belong in this table, whether or not it has them yet. */
  get rules(): readonly Rule[] {
    return this.ruleset.rulesFor((column) => this.has(column));
  }

  /** The game's column at an index, or `undefined` for one of the GM's own. */
  columnAt(index: number): Column | undefined {
    return this.columns[index];
  }

  /** A different key for each column: the game's own, or else the GM's header. */
  keys(): string[] {
    const taken = new Set([...this.places.keys()].map(({ key }) => key));
    return this.header.map((cell, index) => {
      const known = this.columnAt(index)?.key;
      if (known) return known;
      let key = cellText(cell) || `column ${index + 1}`;
      while (taken.has(key)) key += ` (column ${index + 1})`;
      taken.add(key);
      return key;
    });
  }

  /** Where a finding on that column points: its own cell or, if it is absent, the nearest that feeds it. */
  indexFor(column: Column): number {
    const own = this.places.get(column);
    if (own) return own.index;
    const sources = [...this.ruleset.calculator.sourcesOf(column)];
    const feeding = sources.flatMap((stat) => (stat.kind === "field" ? (this.places.get(stat) ?? []) : []));
    return (feeding[0] ?? [...this.places.values()][0])?.index ?? 0;
  }

  /** The derived column that may be typed in a field's place, if the table has it. */
  substituteFor({ unlessTyped }: Field): Place | undefined {
    return [...this.places.values()].find(({ column }) => column.key === unlessTyped);
  }

  /** Headers that are nearly the name of an absent column. */
  findSimilarHeaders(columns: readonly Column[] = this.ruleset.fields): HeaderFinding[] {
    const absent = columns.filter((column) => column !== notes && !this.has(column));
    return this.header.flatMap((cell, index) => {
      const field =
        this.columnAt(index) || this.skillColumns.some((skill) => skill.index === index)
          ? undefined
          : (misspeltColumn(cell, absent) ?? (this.isRequest ? undefined : playColumnMeant(cell, absent)));
      if (!field) return [];
      const message = `The header ${quoted(cellText(cell))} is not a column of the game, so no rule reads it.`;
      const fix = `If it means ${field.label}, rename it to that.`;
      return [
        { ...generalFinding("similar-header", { field, message, fix, replacement: field.label }), index },
      ];
    });
  }

  /** What is wrong with the header row, which holds for every character below it. Stat blocks need no column. */
  checkHeader(hasOnlyStatBlocks = false): HeaderFinding[] {
    // In a bestiary, XP is what a monster is worth.
    if (hasOnlyStatBlocks)
      return this.ruleset.withSeverities(this.findSimilarHeaders().filter(({ field }) => field !== xpGained));
    const similar = this.findSimilarHeaders().map((finding): HeaderFinding => {
      const isRequired = this.ruleset.required.some((field) => field === finding.field);
      return isRequired ? { ...finding, severity: "error" } : finding;
    });
    const absent = this.ruleset.required.filter(
      (field) =>
        !this.reads(field) && !this.substituteFor(field) && !similar.some((near) => near.field === field),
    );
    const missing = absent.slice(0, 1).map((field) => {
      const message = `There is no column for ${joinWords(
        absent.map(({ label }) => label),
        "or",
      )}.`;
      const fix = `Add ${absent.length === 1 ? "it" : "them"} to the header row.${this.looksLikeBestiary ? MARK_THEM : ""}`;
      return { ...generalFinding("missing", { field, message, fix }), index: this.header.length };
    });
    return this.ruleset.withSeverities([...similar, ...missing]);
  }

  /** Whether the table has a fighter's numbers in place of what a character needs. */
  get looksLikeBestiary(): boolean {
    const { required, game } = this.ruleset;
    const fighting = [
      game.play.armedWith,
      ...game.card.thresholds.map((item) => ("kind" in item ? item : item[1])),
    ];
    const absent = required.filter((field) => !this.reads(field));
    const has = (stat: Stat): boolean => stat.kind !== "setting" && this.places.has(stat);
    return (
      absent.length > 0 &&
      fighting.some((stat) => has(stat) && (stat.kind === "rule" || absent.length * 2 > required.length))
    );
  }
}
