// Some values only the engine can work out. Such a cell is pinned: its formula holds the value that the rules gave,
// shows it for as long as everything behind it is unchanged, and otherwise says that it needs an update.
// Where the rule is formula text, only its sums over lists are pinned, and the rest of it stays live.

import { Fault } from "../../../engine/basics/errors.js";
import { highestFirst, tidy } from "../../../engine/basics/numbers.js";
import { overrides } from "../../../engine/declare/common-fields.js";
import { statsOf } from "../../../engine/declare/inputs.js";
import { advances } from "../../../engine/declare/play/advancement.js";
import type { Cases, Column, Stat } from "../../../engine/declare/stat.js";
import type { Table } from "../../../engine/declare/table.js";
import { type Slot, toCell } from "../../../engine/declare/value.js";
import { compile } from "../../../engine/formula/compile.js";
import { partsOf, talliesIn, type Tally } from "../../../engine/formula/expression.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import { cellText } from "../../../engine/reading/cell.js";
import { type Calculation, type Calculator, isProcedure } from "../../../engine/run/calculator.js";
import { settingValue } from "../../../engine/run/setting-value.js";
import type { Character } from "../../../roster/character.js";
import type { Layout, Place } from "../../../roster/layout.js";
import { characterOf } from "../../../roster/record.js";
import { AS_WRITTEN, type Catalog, tablesReadBy, tablesWalkedBy } from "../catalog.js";
import { hasAnyInput } from "./compiler.js";
import { allOf, choose, FALSE, TRUE } from "./conditions.js";
import { goesByAdvances, namesThatCount } from "./equivalent.js";
import { ListCheck, ruledFormat } from "./list-check.js";
import { type Operand, type Operands, poolKeptAsPresent } from "./operands.js";
import {
  BLANK,
  cellAt,
  literal,
  longLiteral,
  stillHolds,
  unlessUnwritable,
  Unwritable,
  withinFormulaLimits,
} from "./text.js";

const STALE = literal(NEEDS_UPDATE);

function areAsWritten(tables: readonly Table[], { statusNames }: Catalog): string[] {
  return tables.flatMap((table) => statusNames.get(table) ?? []).map((name) => `${name}="${AS_WRITTEN}"`);
}

/** A sum in a branch that the rule does not take may have no answer. */
function amountOf(tally: Tally, { values }: Character, calculator: Calculator): number {
  try {
    return tidy(Number(compile(tally, calculator)(values)));
  } catch (error) {
    throw error instanceof Fault ? new Unwritable() : error;
  }
}

/** Writes one derived column's pinned formulas. */
export class PinnedColumn {
  private readonly sources: readonly Stat[];
  private readonly inputs: readonly Place[];
  private readonly lists: readonly Place[];
  /** For some of the lists, a check that passes only the entries that leave the value as it is. */
  private readonly indifferent = new Map<Stat, ListCheck>();

  private readonly rulesHold: string;
  private readonly whileEmpty: string;

  constructor(
    private readonly layout: Layout,
    private readonly catalog: Catalog,
    private readonly calculation: Calculation,
    operands: Operands,
  ) {
    const { calculator } = layout.ruleset;
    this.sources = [
      ...calculator.sourcesOf(calculation.column),
      ...(goesByAdvances(calculation, layout) ? [advances] : []),
    ];
    this.inputs = this.sources.flatMap((stat) =>
      stat.kind === "field" ? (layout.places.get(poolKeptAsPresent(stat, layout)?.left ?? stat) ?? []) : [],
    );
    this.lists = this.inputs.filter(({ column }) => column.format.type === "list");
    for (const [list, counting] of namesThatCount(calculation, layout)) {
      const format = ruledFormat(list, layout);
      const others = format?.options.names.filter((name) => !counting.includes(name));
      if (format) this.indifferent.set(list, new ListCheck(format, false, others));
    }

    const settings = [...catalog.settings].filter(([stat]) => this.sources.includes(stat));
    const tables = this.sources.flatMap((stat) => calculator.calculationOf(stat) ?? []).flatMap(tablesReadBy);
    this.rulesHold = allOf([
      ...settings.map(
        ([stat, name]) =>
          unlessUnwritable(() => stillHolds(name, settingValue(layout.ruleset, stat))) ?? TRUE,
      ),
      ...areAsWritten(tables, catalog),
    ]);
    this.whileEmpty = unlessUnwritable(() => this.withoutLists(operands)) ?? STALE;
  }

  /** `character` is absent for a spare row. `onceEdited` is the live formula, where there is one that this row does not suit. */
  formula(character: Character | undefined, onceEdited?: string): string {
    const { lists, inputs, calculation, whileEmpty } = this;
    const isEmpty = lists.every(({ index }) => (character?.cells[index] ?? "") === "");
    let formula =
      onceEdited ?? choose(allOf(lists.map(({ index }) => `${cellAt(index)}=""`)), whileEmpty, STALE);
    const isCovered = isEmpty && !whileEmpty.includes(STALE) && this.indifferent.size === 0;
    if (character && (onceEdited !== undefined || !isCovered)) {
      const isSame = allOf(inputs.map((place) => this.givesTheSame(place, character)));
      formula = choose(isSame, longLiteral(toCell(character.values[calculation.slot]) ?? ""), formula);
    }
    return onlyWhile(this.rulesHold, formula, this.layout);
  }

  /**
   * Pins only the rule's sums over lists. `liveWith` gives its cell formula with those as plain numbers, if it has one.
   */
  partlyLive(
    character: Character | undefined,
    liveWith: (tallies: Map<Tally, number>) => string | undefined,
    onceEdited?: string,
  ): string | undefined {
    const { layout, catalog, calculation } = this;
    const { calculator } = layout.ruleset;
    const tallies = isProcedure(calculation.method) ? [] : talliesIn(calculation.method);
    const restsOnListAlone = (tally: Tally): boolean =>
      partsOf(tally).every(({ kind }) => kind === "literal");
    const isUnknown = character && character.values[calculation.slot] === undefined;
    if (tallies.length === 0 || !tallies.every(restsOnListAlone) || isUnknown) return undefined;
    const lists = tallies.flatMap(({ list }) => layout.places.get(list as Column) ?? []);
    const whileEmpty = liveWith(new Map(tallies.map((tally) => [tally, 0])));
    if (whileEmpty === undefined) return undefined;
    let formula =
      onceEdited ?? choose(allOf(lists.map(({ index }) => `${cellAt(index)}=""`)), whileEmpty, STALE);
    if (character && lists.some(({ index }) => (character.cells[index] ?? "") !== "")) {
      const live = liveWith(new Map(tallies.map((tally) => [tally, amountOf(tally, character, calculator)])));
      if (live === undefined) return undefined;
      const isSame = allOf(lists.map(({ index }) => stillHolds(cellAt(index), character.cells[index])));
      formula = choose(isSame, live, formula);
    }
    return onlyWhile(allOf(areAsWritten(tablesWalkedBy(calculation), catalog)), formula, layout);
  }

  /** The condition that an input is as it was, but for entries that make no difference. */
  private givesTheSame({ column, index }: Place, { cells, values }: Character): string {
    const [cell, typed, check] = [cellAt(index), cellText(cells[index]), this.indifferent.get(column)];
    if (!check || values[this.calculation.slot] === undefined) return stillHolds(cell, cells[index]);
    if (check.passes(typed)) return `ISNUMBER(${check.formula(cell)})`;
    // It has an entry that counts, so others may only be added at its end.
    const end = typed.length + 1;
    return allOf([
      stillHolds(`LEFT(${cell},${typed.length})`, typed),
      `ISNUMBER(FIND(MID(${cell}&";",${end},1),";,"&CHAR(10)))`,
      `ISNUMBER(${check.formula(`MID(${cell},${end},LEN(${cell}))`)})`,
    ]);
  }

  /** The value while every list is empty, for any character. */
  private withoutLists(operands: Operands): string {
    const { method } = this.calculation;
    if (!isProcedure(method)) return STALE;
    const required = Object.values(method.inputs).flatMap((input) =>
      input.kind === "optional" || input.kind === "each" ? [] : statsOf(input),
    );
    if (required.some(({ format }) => format.type === "list")) return BLANK;
    // What rests on lists alone is the same in every such row, and need not have a column.
    const varies = (stat: Stat): boolean =>
      [...this.layout.ruleset.calculator.sourcesOf(stat)].some(
        ({ kind, format }) => kind === "field" && format.type !== "list",
      );
    const isFilled = allOf(required.filter(varies).map((stat) => operands.of(stat).isFilled));
    const cases = method.withoutLists;
    const walksList = this.sources.some(({ format }) => format.type === "list");
    const value = cases
      ? this.eachCase(cases, operands.of(cases.stat))
      : walksList
        ? this.valueWith()
        : STALE;
    return choose(isFilled, value, BLANK);
  }

  private eachCase({ stat, table, column }: Cases, { text, isFilled, isReadable }: Operand): string {
    const keys = this.layout.ruleset.calculator.table(table).rows.map((row) => row[column] ?? "");
    const at = (value: Slot): string => this.valueWith(stat, value);
    const starts = highestFirst(keys.filter((key) => typeof key === "number")).reverse();
    const byNumber = (): string =>
      starts.reduce(
        (below, start) => choose(`${text}>=${start}`, at(start), below),
        at((starts[0] ?? 0) - 1),
      );
    const byName = (): string =>
      keys.reduce<string>((other, name) => choose(`${text}=${literal(name)}`, at(name), other), STALE);
    return choose(
      isFilled,
      stat.format.type === "number" ? byNumber() : byName(),
      choose(isReadable, at(null), BLANK),
    );
  }

  /** What the rules give the game's sample character with no lists, and with one stat set. */
  private valueWith(stat?: Stat, value?: Slot): string {
    const { ruleset } = this.layout;
    const { slotOf } = ruleset.calculator;
    const values = characterOf(ruleset, ruleset.game.sample).inputs.slice();
    for (const field of ruleset.fields) if (field.format.type === "list") values[slotOf(field)] = null;
    if (stat) values[slotOf(stat)] = value;
    const rest = ruleset.calculator.calculations.filter(
      ({ column }) => column !== stat && this.sources.includes(column),
    );
    ruleset.calculator.calculate(values, {}, rest);
    const result = values[this.calculation.slot];
    return result === undefined ? STALE : longLiteral(toCell(result) ?? "");
  }
}

/** Always in this shape, by which `isPinned` knows it again. */
function onlyWhile(condition: string, formula: string, layout: Layout): string {
  return withinFormulaLimits(`IF(NOT(${hasAnyInput(layout)}),"",IF(${condition},${formula},${STALE}))`);
}

/** A value that holds while the row's cells in those columns are as they were. */
export function pinnedTo(
  columns: readonly number[],
  value: number,
  { cells }: Character,
  layout: Layout,
): string {
  const isSame = allOf(columns.map((index) => stillHolds(cellAt(index), cells[index])));
  return onlyWhile(isSame, literal(value), layout);
}

/** No cell formula reads Overrides, so a row's formulas hold only while that cell is empty or as it was. */
export function underOverrides(
  formula: string,
  { column, slot }: Calculation,
  character: Character | undefined,
  layout: Layout,
): string {
  const index = layout.places.get(overrides)?.index;
  if (index === undefined) return formula;
  const [isEmpty, typed] = [`${cellAt(index)}=""`, character?.cells[index] ?? ""];
  if (!character || typed === "") return onlyWhile(isEmpty, formula, layout);
  const isSet = layout.ruleset.calculator.isHeld(column, character.values);
  return onlyWhile(
    `OR(${isEmpty},${stillHolds(cellAt(index), typed)})`,
    isSet ? choose(isEmpty, formula, longLiteral(toCell(character.values[slot]) ?? "")) : formula,
    layout,
  );
}

/**
 * Has a live formula say that it needs an update in place of an error. One that was written from the rows of some tables
 * says so too once they have changed.
 */
export function orStale(formula: string, tables: readonly Table[], catalog: Catalog): string {
  return choose(allOf(areAsWritten(tables, catalog)), `IFERROR(${formula},${STALE})`, STALE);
}

/** `formula` is in plain form. */
export function isPinned(formula: string): boolean {
  return /^IF\(NOT\((COUNTA\(|TRUE)/.test(formula) && formula.endsWith(`,${STALE}))`);
}

/** Has a formula say the same while any of those cells, which it reads, needs an update. */
export function unlessStale(columns: readonly number[], formula: string): string {
  const tests = columns.map((column) => `${cellAt(column)}=${STALE}`);
  return withinFormulaLimits(
    choose(tests.length > 1 ? `OR(${tests.join()})` : (tests[0] ?? FALSE), STALE, formula),
  );
}
