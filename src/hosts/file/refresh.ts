// What `update` does to one roster, a row at a time, so that a large CSV file can stream through it.

import type { Cells } from "../../edits/edit.js";
import { Refusal } from "../../engine/basics/errors.js";
import { joinWords } from "../../engine/basics/words.js";
import type { Finding } from "../../engine/declare/check.js";
import { overrides } from "../../engine/declare/common-fields.js";
import type { Column, Rule } from "../../engine/declare/stat.js";
import { toCell } from "../../engine/declare/value.js";
import { SPREADSHEET_ERROR } from "../../engine/reading/cell-reader.js";
import { cellText, type Cell } from "../../engine/reading/cell.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import { AsideNotices } from "../../roster/asides.js";
import type { CharacterReader } from "../../roster/character-reader.js";
import type { Character } from "../../roster/character.js";

import { holdsValue } from "../../roster/derived-cells.js";
import { matchHeader } from "../../roster/headers.js";
import type { Rows } from "../../roster/layout.js";
import { TypedNumberNotices } from "../../roster/notices.js";
import { isBestiary } from "../../roster/roster.js";
import { sourcesIn, type ColumnSource } from "../../roster/sources.js";
import { isLeftBlank } from "../../roster/stat-blocks.js";
import { findingLine, headerFindings, reportOn, type Listener } from "./findings.js";
import type { OpenTable } from "./read-table.js";

export interface RefreshOptions {
  /** Values that disagree with the rules move into Overrides, in place of being replaced. */
  readonly keepTyped?: boolean;
  /** Go ahead even where it looks as if house rules have been forgotten. */
  readonly force?: boolean;
}

const FEWEST_ROWS_TO_SUSPECT = 3;
const OWN_FORMULA = "Your formula there has been kept. To get ours, clear the cell and update again.";
const OWN_TEXT = "Your text there has been kept. To get the number, clear the cell and update again.";

/** A first look at a roster, to know what columns it needs before any row is written. */
export class RefreshSurvey {
  private needsOverrides = false;
  /** For each derived column that has yet to agree with the rules, in how many rows it has disagreed. */
  private readonly suspects: Map<ColumnSource<Rule>, number>;

  constructor(
    private readonly table: OpenTable,
    private readonly reader: CharacterReader,
    private readonly options: RefreshOptions & { readonly hasGivenRules?: boolean },
  ) {
    const { layout, campaign, tab } = table;
    const { ruleset } = layout;
    const hasRules =
      !!options.hasGivenRules || (!!tab.stored && !!campaign.houseRulesTabOf(ruleset.game, tab));
    const isWary = !hasRules && !options.keepTyped && !options.force;
    const sources = isWary
      ? sourcesIn<Rule>(layout, "rule").filter(({ column }) => !ruleset.isState(column))
      : [];
    this.suspects = new Map(sources.map((source) => [source, 0]));
  }

  /** The row's character is asked for only while it could tell anything. */
  watch(
    cells: readonly Cell[],
    read: () => Character | undefined,
    isReplaceable: (index: number) => boolean = () => true,
  ): void {
    const { suspects, reader, options, table } = this;
    const isTelling = ([{ index }]: [ColumnSource<Rule>, number]): boolean =>
      holdsValue(cells[index]) && isReplaceable(index);
    const telling = [...suspects].filter(isTelling);
    const mayNeedOverrides = !!options.keepTyped && !this.needsOverrides && !table.layout.has(overrides);
    const character = mayNeedOverrides || telling.length > 0 ? read() : undefined;
    if (!character) return;
    if (mayNeedOverrides) this.needsOverrides = overridesFor(reader, character, isReplaceable) !== undefined;
    for (const [source, count] of telling) {
      if (reader.derived.ownerOf(source.column, character) !== "unknown") suspects.delete(source);
      else if (!isOwnText(source, cells[source.index])) suspects.set(source, count + 1);
    }
  }

  /** Once every row has been watched: the columns to add, judged by these rows from the top of the table. */
  missingColumns(rows: Rows): Column[] {
    const { layout, file } = this.table;
    const { ruleset, header } = layout;
    const wrong = [...this.suspects].flatMap(([{ column }, count]) =>
      count >= FEWEST_ROWS_TO_SUSPECT ? column.label : [],
    );
    if (wrong.length > 0) {
      throw new Refusal(
        `${file}: ${joinWords(wrong)} ${wrong.length === 1 ? "disagrees" : "disagree"} with the book in every row, so the file was probably made under ` +
          "house rules. Give them with --rules. Or add --force to replace those numbers, or --keep-typed to keep them.",
      );
    }
    // A header that was the GM's own until now is not added a second time.
    const named = header.map((cell) => matchHeader(cell, ruleset.scope)?.column);
    const isAbsent = (column: Column): boolean =>
      !layout.has(column) && !(ruleset.game.laterColumns.has(column) && named.includes(column));
    // A list of stat blocks keeps its shape.
    const derived = isBestiary(layout, rows) ? [] : layout.rules;
    return [...derived, ...(this.needsOverrides ? [overrides] : [])].filter(isAbsent);
  }
}

/** Words where a number belongs are no old result of the rules, so they are never replaced. */
function isOwnText({ column, read }: ColumnSource<Rule>, cell: Cell | undefined): boolean {
  const text = cellText(cell);
  const isWords = holdsValue(cell) && !/^[\s\d.,+-]*$/.test(text) && !SPREADSHEET_ERROR.test(text);
  return column.format.type === "number" && isWords && read(cell) instanceof Unreadable;
}

/** A formula of the GM's is kept where it is, and its result does not move. */
function overridesFor(
  reader: CharacterReader,
  character: Character,
  isReplaceable: (index: number) => boolean,
): string | undefined {
  const odd = reader.derived.findDisagreements(character).map(({ field }) => reader.layout.indexFor(field));
  if (!odd.some(isReplaceable)) return undefined;
  const cells = character.cells.map((cell, index) =>
    odd.includes(index) && !isReplaceable(index) ? null : cell,
  );
  return reader.derived.overridesToKeep({ ...character, cells });
}

/** Works out a roster's derived cells where they stand, and tells what it meets. One that is right keeps its spelling. */
export class RosterRefresh {
  /** Whether a value has been replaced that the GM may have typed. */
  hasReplaced = false;
  private readonly sources: readonly ColumnSource<Rule>[];
  private readonly setAside: AsideNotices;
  private readonly keptNumbers: TypedNumberNotices;

  /** The table has the columns that the survey found missing. */
  constructor(
    private readonly table: OpenTable,
    private readonly reader: CharacterReader,
    private readonly options: RefreshOptions,
    private readonly listener: Listener,
  ) {
    const { layout } = table;
    this.sources = sourcesIn<Rule>(layout, "rule").filter(
      ({ column }) => !layout.places.get(column)?.isPresent,
    );
    this.setAside = new AsideNotices(reader);
    this.keptNumbers = new TypedNumberNotices(reader);
    for (const finding of headerFindings(table)) listener.say(findingLine(finding));
  }

  /** The cells to write in a row below the header. */
  cellsFor(
    row: number,
    typed: readonly Cell[],
    read: Character | undefined,
    isReplaceable: (index: number) => boolean = () => true,
  ): Cells {
    if (!read) {
      this.setAside.watch(row, typed);
      return [];
    }
    const { derived, layout } = this.reader;
    const { keepTyped } = this.options;
    const character = keepTyped ? derived.asItStands(read) : read;
    const following = keepTyped ? derived.following(character, character.values) : undefined;
    this.keptNumbers.watch(read);
    this.report(row, read, isReplaceable);

    const cells: Cells = [];
    const isStatBlock = layout.ruleset.isStatBlock(character.values);
    for (const source of this.sources) {
      const { column, index, slot } = source;
      const [cell, value] = [typed[index], character.values[slot]];
      if (value === undefined || cell === value) continue;
      if (isStatBlock && !holdsValue(cell) && isLeftBlank(layout.ruleset, character.values, column)) continue;
      const isRight =
        typeof value === "string" ? cellText(cell).trim() === value.trim() : source.read(cell) === value;
      const isKept = holdsValue(cell) && (following?.has(column) === false || isOwnText(source, cell));
      if (!isRight && !isKept && isReplaceable(index)) cells[index] = toCell(value) ?? "";
    }
    const place = keepTyped ? layout.places.get(overrides) : undefined;
    if (place && isReplaceable(place.index))
      cells[place.index] = overridesFor(this.reader, read, isReplaceable);
    return cells;
  }

  /** Once every row has been seen. */
  finish(): void {
    for (const sentence of [...this.setAside.sentences, ...this.keptNumbers.sentences])
      this.listener.say(`${this.table.file}: ${sentence}`);
  }

  private report(row: number, character: Character, isReplaceable: (index: number) => boolean): void {
    const [replaced, kept]: [Finding[], Finding[]] = [[], []];
    for (const finding of this.options.keepTyped ? [] : this.reader.derived.findDisagreements(character)) {
      const source = this.sources.find(({ column }) => column === finding.field);
      if (!source) kept.push(finding);
      else if (!isReplaceable(source.index)) kept.push({ ...finding, fix: OWN_FORMULA });
      else if (isOwnText(source, character.cells[source.index])) kept.push({ ...finding, fix: OWN_TEXT });
      else replaced.push(finding);
    }
    this.hasReplaced ||= replaced.length > 0;
    reportOn(this.listener, this.table, row, character, replaced, kept);
  }
}
