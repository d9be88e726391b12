import { Fault } from "../../../engine/basics/errors.js";
import { memoizedFor } from "../../../engine/basics/memoized.js";
import { tidy } from "../../../engine/basics/numbers.js";
import { overrides } from "../../../engine/declare/common-fields.js";
import { advances } from "../../../engine/declare/play/advancement.js";
import type { Column, Rule, Stat } from "../../../engine/declare/stat.js";
import { type Entries, type Entry, type Slot, toCell, type Value } from "../../../engine/declare/value.js";
import { compile, entriesReader, entryAmount, MET_BLANK } from "../../../engine/formula/compile.js";
import { type Expression, needsOf, type Tally, walk } from "../../../engine/formula/expression.js";
import { SPREADSHEET_ERROR } from "../../../engine/reading/cell-reader.js";
import { type Area, type Cell, cellText, isBlank, isFormatted } from "../../../engine/reading/cell.js";
import { listFormatOf } from "../../../engine/reading/list.js";
import { splitRemark } from "../../../engine/reading/number.js";
import { type Calculation, isProcedure } from "../../../engine/run/calculator.js";
import { CharacterReader } from "../../../roster/character-reader.js";
import type { Character } from "../../../roster/character.js";
import { holdsValue } from "../../../roster/derived-cells.js";
import type { Layout } from "../../../roster/layout.js";
import { signedEntriesOf } from "../../../roster/stat-blocks.js";
import type { Content, FormulaCell } from "../../xlsx/cell-xml.js";
import { plainFormula, referenceText, replaceReferences } from "../../xlsx/formula-text.js";
import { type Catalog, tablesWalkedBy } from "../catalog.js";
import { Compiler } from "../formulas/compiler.js";
import { expressionOf } from "../formulas/equivalent.js";
import { fingerprintOf } from "../formulas/fingerprint.js";
import { type CheckedList, checkedLists, ifReadable } from "../formulas/list-check.js";
import { isPlainList } from "../formulas/lists.js";
import { NO_EXCEPTIONS, type RowExceptions, type Surroundings } from "../formulas/operands.js";
import { orStale, PinnedColumn, pinnedTo, underOverrides, unlessStale } from "../formulas/pinned.js";
import { isSetByEntry, settersIn } from "../formulas/signed-entries.js";
import { inRow, unlessUnwritable } from "../formulas/text.js";
import type { NameSearch } from "../formulas/translator.js";

type Values = readonly Slot[];
type Tallies = Surroundings["tallies"];

interface CompiledRule {
  readonly formula: string;
  readonly fingerprint: string;
  /** Whether the formula gives for a character what the engine does, and finds by name all that the engine finds. */
  readonly suits: (values: Values) => boolean;
  /** Whether it may meet what only the engine can read, and say that it needs an update. */
  readonly canGiveUp: boolean;
}

interface DerivedColumn {
  readonly index: number;
  readonly calculation: Calculation;
}

/** Whether the value at an index of the row is the GM's even if the rules give it too. */
export type IsClaimed = (index: number, isStatBlock: boolean) => boolean;

/** Whether a derived cell holds something of the GM's, and not the remains of a formula. */
function isTyped(cell: Cell | undefined): boolean {
  return holdsValue(cell) && !(typeof cell === "string" && SPREADSHEET_ERROR.test(cell));
}

/** Whether a formula that reads an input's cell gets the value that the rules get. Not so for "170 cm" or a dash. */
function readsAsIs({ format }: Stat, cell: Cell | undefined, value: Value | null): boolean {
  if ((cell ?? "") === "" || typeof cell === "number") return true;
  if (format.type === "number") return isFormatted(cell) && cell.stored.number === value;
  return format.type !== "choice" || cellText(cell).toLowerCase() === String(toCell(value)).toLowerCase();
}

/** `undefined` where the engine gives up. */
function attempt(evaluate: (values: Values) => Slot, values: Values): Slot {
  try {
    return evaluate(values);
  } catch (error) {
    if (error instanceof Fault || error === MET_BLANK) return undefined;
    throw error;
  }
}

/** Puts a formula into each derived cell of a roster, unless the GM has typed something else there. */
export class LiveRows {
  private readonly reader: CharacterReader;
  private readonly columns: readonly DerivedColumn[];
  private readonly compiled = new Map<string, CompiledRule | undefined>();
  /** Of each formula that has been put in a cell. */
  readonly fingerprints = new Set<string>();
  private readonly pinned = memoizedFor(
    (calculation: Calculation) =>
      new PinnedColumn(this.layout, this.catalog, calculation, this.compiler(NO_EXCEPTIONS).operands),
  );

  constructor(
    private readonly layout: Layout,
    private readonly catalog: Catalog,
  ) {
    const { calculator } = layout.ruleset;
    this.reader = new CharacterReader(layout);
    this.columns = calculator.calculations.flatMap((calculation) => {
      const place = calculation.column.kind === "rule" ? layout.places.get(calculation.column) : undefined;
      return place ? [{ index: place.index, calculation }] : [];
    });
  }

  /** Whether no cell formula can work the stat out, so that its cells are pinned. */
  isFixed(stat: Stat): boolean {
    const calculation = stat.kind === "rule" ? this.layout.ruleset.calculator.calculationOf(stat) : undefined;
    return calculation !== undefined && !this.compile(calculation, NO_EXCEPTIONS, "");
  }

  /** Whether the stat can come to say that it needs an update. */
  mayGoStale(stat: Stat): boolean {
    const { calculator } = this.layout.ruleset;
    return [...calculator.sourcesOf(stat)].some((source) => {
      const calculation = source.kind === "rule" ? calculator.calculationOf(source) : undefined;
      return calculation && (this.compile(calculation, NO_EXCEPTIONS, "")?.canGiveUp ?? true);
    });
  }

  /** The row with formulas in its derived cells. `row` counts from 1, and `merges` are those that reach it. */
  contents(
    cells: readonly Cell[],
    row: number,
    merges: readonly Area[] = [],
    isClaimed: IsClaimed = (_, isStatBlock) => isStatBlock,
  ): Content[] {
    const read = this.reader.read(cells);
    const character = read && this.reader.derived.keepingTyped(read);
    const aside = character ? undefined : this.reader.asideIn(cells);
    // A row with only a name may yet be filled in.
    if (aside && aside !== "label") return [...cells];
    const kept = character ? this.keptValues(character, isClaimed) : new Set<Stat>();
    const exceptions = character ? this.exceptionsOf(character, kept) : NO_EXCEPTIONS;
    const signature = [exceptions.unknown, exceptions.bypassed, exceptions.remarked, exceptions.unreachable]
      .map((stats) => [...stats].map(this.layout.ruleset.calculator.slotOf).join())
      .join(" ")
      .trimEnd();

    const contents: Content[] = [...cells];
    for (const { index, calculation } of this.columns) {
      const { column, slot } = calculation;
      const set = character && this.setByEntry(column, character);
      if (set) contents[index] = { ...set, formula: this.placed(set.formula, row, merges) };
      if (set || kept.has(column)) continue;
      // Current HP is the pool's state, and a stat block's list may set a column.
      if (this.layout.places.get(column)?.isPresent || exceptions.unreachable.has(column)) {
        contents[index] = isBlank(cells[index]) ? toCell(character?.values[slot]) : (cells[index] ?? null);
        continue;
      }
      const own = this.formulaOf(calculation, character, (tallies) =>
        this.compile(calculation, exceptions, signature, tallies),
      );
      const formula = own && unlessUnwritable(() => underOverrides(own, calculation, character, this.layout));
      const result = toCell(character?.values[calculation.slot]) ?? "";
      if (formula !== undefined) contents[index] = { formula: this.placed(formula, row, merges), result };
    }
    return contents;
  }

  /** What a stat block's list sets is pinned to that list, unless the GM has put another number in the cell. */
  private setByEntry(column: Column, character: Character): FormulaCell | undefined {
    const { layout } = this;
    const { ruleset, places } = layout;
    const lists = settersIn(layout).get(column);
    if (!lists || column.kind !== "rule" || !ruleset.isStatBlock(character.values)) return undefined;
    const result = signedEntriesOf(ruleset, character.inputs).get(column);
    const cell = character.cells[layout.indexFor(column)];
    if (
      result === undefined ||
      result !== ruleset.get(column, character.values) ||
      (isTyped(cell) && cell !== result)
    )
      return undefined;
    const sources = [...lists, places.get(overrides)].flatMap((each) => each?.index ?? []);
    return unlessUnwritable(() => ({ formula: pinnedTo(sources, result, character, layout), result }));
  }

  /** The live formula where it suits the character. Otherwise as little as will do is pinned, until the row is edited. */
  private formulaOf(
    calculation: Calculation,
    character: Character | undefined,
    compiledWith: (tallies?: Tallies) => CompiledRule | undefined,
  ): string | undefined {
    const suits = (rule: CompiledRule | undefined): boolean =>
      !!rule && (!character || rule.suits(character.values));
    const live = compiledWith();
    if (live && suits(live)) {
      this.fingerprints.add(live.fingerprint);
      return live.formula;
    }
    const pinned = this.pinned(calculation);
    const withTallies = (tallies: Tallies): string | undefined => {
      const rule = compiledWith(tallies);
      return suits(rule) ? rule?.formula : undefined;
    };
    // A formula that merely misses a name would give a wrong number, where one that can give up says so.
    for (const onceEdited of live?.canGiveUp ? [live.formula, undefined] : [undefined]) {
      const formula =
        unlessUnwritable(() => pinned.partlyLive(character, withTallies, onceEdited)) ??
        unlessUnwritable(() => pinned.formula(character, onceEdited));
      if (formula !== undefined) return formula;
    }
    return undefined;
  }

  /** A merged cell keeps its value in its top row, so that is where the rows below it must look. */
  private placed(formula: string, row: number, merges: readonly Area[]): string {
    if (merges.length === 0) return inRow(formula, row);
    const placed = replaceReferences(inRow(formula, row), (cell) => {
      const merged = merges.find(({ left }) => left === cell.column && cell.row === row - 1);
      const isInput = this.layout.columnAt(cell.column)?.kind === "field";
      return referenceText(merged && isInput ? { ...cell, row: merged.top } : cell);
    });
    this.fingerprints.add(fingerprintOf(plainFormula(placed), row - 1, this.layout));
    return placed;
  }

  /** The derived columns in which the GM has typed something to keep. */
  private keptValues(character: Character, isClaimed: IsClaimed): Set<Stat> {
    const kept = new Set<Stat>(this.reader.derived.findDisagreements(character).map(({ field }) => field));
    const { ruleset } = this.layout;
    const { calculator } = ruleset;
    const isStatBlock = ruleset.isStatBlock(character.values);
    for (const { index, calculation } of this.columns) {
      const { column } = calculation;
      if (!isTyped(character.cells[index])) continue;
      // What play changes, or Overrides sets, has to follow.
      const mustFollow =
        (column.kind === "rule" && ruleset.isState(column)) || calculator.isHeld(column, character.values);
      if (!mustFollow && isClaimed(index, isStatBlock)) kept.add(column);
      if (calculator.isHeld(column, character.inputs) || character.asTyped?.has(column)) kept.add(column);
      const hasValue = character.values[calculation.slot] !== undefined;
      if (!hasValue || isBlank(toCell(attempt(calculation.run, character.values)))) kept.add(column);
      if (splitRemark(cellText(character.cells[index])) && column.format.type === "number") kept.add(column);
    }
    return kept;
  }

  private exceptionsOf(character: Character, kept: ReadonlySet<Stat>): RowExceptions {
    const { ruleset, places } = this.layout;
    const { cells, values } = character;
    const valueOf = (stat: Stat): Slot => values[ruleset.calculator.slotOf(stat)];
    const remarked = [...places.values()].filter(({ column, index, unit }) => {
      const cell = cells[index];
      const number =
        typeof cell === "string" && !unit ? /^\s*([+-]?\d+)\s*(\(|$)/.exec(cell)?.[1] : undefined;
      return (
        number !== undefined &&
        Number(number) === valueOf(column) &&
        (cellText(cell).includes("(") || kept.has(column))
      );
    });
    const isReachable = (rule: Rule): boolean => {
      const place = places.get(rule);
      return (
        !!place &&
        (cells[place.index] === valueOf(rule) ||
          remarked.includes(place) ||
          !!this.setByEntry(rule, character))
      );
    };
    const { calculator, rules } = ruleset;
    const held = calculator.holdsAny(character.inputs)
      ? rules.filter((rule) => calculator.isHeld(rule, character.inputs))
      : [];
    const bypassed = [...places.values()].filter(({ column, index, isPresent }) => {
      const [cell, value] = [cells[index], valueOf(column)];
      if (column.kind === "rule" && !isPresent) return kept.has(column) && cell !== value;
      return value !== undefined && !readsAsIs(column, cell, value);
    });
    return {
      unknown: new Set(ruleset.scope.stats.filter((stat) => valueOf(stat) === undefined)),
      bypassed: new Set(bypassed.map(({ column }) => column)),
      remarked: new Set(remarked.map(({ column }) => column)),
      unreachable: new Set(held.filter((rule) => !isReachable(rule))),
    };
  }

  private compiler(exceptions: RowExceptions, tallies?: Tallies): Compiler {
    return new Compiler({
      layout: this.layout,
      catalog: this.catalog,
      exceptions,
      tallies,
      refer: (name) => name,
    });
  }

  /** The columns, among those that a formula reads, that can come to need an update. */
  private staleColumns(formula: Expression): number[] {
    const { places, ruleset } = this.layout;
    const columns = needsOf(formula).all.flatMap((stat) => {
      const place = stat.kind === "rule" ? places.get(stat) : undefined;
      if (place) return this.mayGoStale(stat) ? [place.index] : [];
      const method = ruleset.calculator.calculationOf(stat)?.method;
      return method && !isProcedure(method) ? this.staleColumns(method) : [];
    });
    return [...new Set(columns)];
  }

  private compile(
    calculation: Calculation,
    exceptions: RowExceptions,
    signature: string,
    tallies?: Tallies,
  ): CompiledRule | undefined {
    const key = `${calculation.slot}:${signature}:${[...(tallies?.values() ?? [])].join()}`;
    if (!this.compiled.has(key))
      this.compiled.set(
        key,
        unlessUnwritable(() => this.compileAnew(calculation, exceptions, tallies)),
      );
    return this.compiled.get(key);
  }

  private compileAnew(
    calculation: Calculation,
    exceptions: RowExceptions,
    tallies: Tallies,
  ): CompiledRule | undefined {
    const compiler = this.compiler(exceptions, tallies);
    const { layout, catalog } = this;
    const { method } = calculation;
    const expression = expressionOf(calculation, layout);
    if (!expression) return undefined;
    const isSet = isSetByEntry(calculation.column, layout, compiler);
    const byRule = compiler.cellFormula(expression);
    const plain = isSet === undefined ? byRule : `IF(${isSet},NA(),${byRule})`;
    const standsIn = expression !== method;
    const lists = this.listsToCheck(calculation, expression, compiler.tallies, exceptions);
    const canGiveUp =
      isSet !== undefined ||
      compiler.tallies.length + lists.length > 0 ||
      (standsIn && layout.places.has(advances) && walk(expression).some(({ kind }) => kind === "no-answer"));
    const tables =
      isProcedure(method) && typeof method.equivalent === "function" ? tablesWalkedBy(calculation) : [];
    const formula = unlessStale(
      this.staleColumns(expression),
      canGiveUp ? orStale(ifReadable(lists, plain), tables, catalog) : plain,
    );
    const searches = new Map(compiler.searches.map((search) => [search.sought, search]));
    const tests = [
      ...[...searches.values()].map((search) => this.searchTest(search)),
      ...compiler.tallies.map((tally) => this.listTest(tally)),
      ...lists.map((list) => this.checkTest(list)),
      ...(standsIn && canGiveUp ? [this.sameValueTest(expression, calculation)] : []),
    ];
    return {
      formula,
      canGiveUp,
      suits: (values) => tests.every((test) => test(values)),
      fingerprint: fingerprintOf(plainFormula(inRow(formula, 1)), 0, layout),
    };
  }

  /**
   * The lists that a formula has to check. A game's equivalent checks all that its procedure reads, but may leave one to
   * another column that it reads, since a check is long.
   */
  private listsToCheck(
    { method, needs }: Calculation,
    formula: Expression,
    tallies: readonly Tally[],
    { bypassed }: RowExceptions,
  ): CheckedList[] {
    const { layout } = this;
    if (!isProcedure(method)) return checkedLists(layout, tallies);
    const columns = needsOf(formula).all.filter(
      (need) => need.kind === "rule" && layout.places.has(need) && !bypassed.has(need),
    );
    const isLeft = (list: Stat): boolean =>
      !tallies.some((tally) => tally.list === list && tally.price) &&
      columns.some((column) => layout.ruleset.calculator.sourcesOf(column).has(list));
    return checkedLists(layout, tallies, needs).filter(({ list }) => !isLeft(list));
  }

  private checkTest({ list, check }: CheckedList): (values: Values) => boolean {
    const slot = this.layout.ruleset.calculator.slotOf(list);
    return (values) =>
      values[slot] !== undefined &&
      check.passes(((values[slot] ?? []) as Entries).map(({ text }) => text).join("; "));
  }

  private sameValueTest(expression: Expression, { column, slot }: Calculation): (values: Values) => boolean {
    const { calculator } = this.layout.ruleset;
    const evaluate = compile(expression, calculator);
    const shown = (value: Slot): unknown => (typeof value === "number" ? tidy(value) : (value ?? ""));
    return (values) =>
      calculator.isHeld(column, values) || shown(attempt(evaluate, values)) === shown(values[slot]);
  }

  private listTest(tally: Tally): (values: Values) => boolean {
    const { calculator } = this.layout.ruleset;
    const [slot, format] = [calculator.slotOf(tally.list), listFormatOf(tally.list)];
    const [entriesOf, amountOf] = [
      entriesReader(tally, calculator),
      entryAmount({ ...tally, name: "HAS" }, calculator),
    ];
    const nameOf = tally.entry && compile(tally.entry, calculator);
    return (values) => {
      if (values[slot] === null) return true;
      if (values[slot] === undefined || !format) return false;
      const name = nameOf && attempt(nameOf, values);
      if (nameOf && typeof name !== "string") return true;
      const isIt = (entry: Entry): boolean => amountOf(entry, values) > 0;
      return isPlainList(entriesOf(values), format, typeof name === "string" ? { name, isIt } : undefined);
    };
  }

  private searchTest({ sought, find }: NameSearch): (values: Values) => boolean {
    const evaluate = compile(sought, this.layout.ruleset.calculator);
    return (values) => {
      const text = attempt(evaluate, values);
      if (typeof text !== "string") return true;
      const name = find(text);
      // MATCH takes * and ? for wildcards.
      return name === undefined ? !/[*?~]/.test(text) : name.toLowerCase() === text.toLowerCase();
    };
  }
}
