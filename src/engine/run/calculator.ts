import { Fault } from "../basics/errors.js";
import { memoized } from "../basics/memoized.js";
import { tidy } from "../basics/numbers.js";
import { statsIn } from "../declare/inputs.js";
import type { Column, Field, Procedure, Rule, Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import type { Slot, Value } from "../declare/value.js";
import { type Bindings, compile, MET_BLANK } from "../formula/compile.js";
import { type Expression, needsOf } from "../formula/expression.js";
import { usableNumber } from "../formula/operations.js";
import { parseFormula } from "../formula/parse.js";
import type { Scope } from "../formula/scope.js";
import type { HouseRules } from "../house-rules/house-rules.js";
import { gatherer } from "./gatherer.js";

/** One character's values, each in its stat's slot. */
export type Values = Slot[];

/** A character before and after defaults and derived columns are filled in. */
export interface Worked {
  readonly inputs: readonly Slot[];
  readonly values: readonly Slot[];
  /** What the working should say of each typed value that is taken as it stands. */
  readonly asTyped?: ReadonlyMap<Stat, string>;
}

/** This slot belongs to no stat. It lists the slots that `hold` has set, so that the list goes wherever the values do. */
const HELD = 0;

function heldIn(values: readonly Slot[]): readonly number[] {
  return (values[HELD] ?? []) as readonly number[];
}

/** How a derived column, or a blank field with a default, gets its value. */
export interface Calculation {
  readonly column: Column;
  readonly slot: number;
  readonly method: Expression | Procedure;
  readonly needs: readonly Stat[];
  readonly neededSlots: readonly number[];
  readonly run: (values: readonly Slot[]) => Slot;
}

export interface Observer {
  /** The value that the GM typed in a derived column, asked for when its inputs are blank. */
  readonly typedValue?: (rule: Rule) => Slot;
  readonly onFault?: (column: Column, fault: Fault) => void;
}

/** Stats that depend on each other. The first is also the last. */
export class Cycle extends Error {
  constructor(readonly stats: readonly Stat[]) {
    super(stats.map(({ key }) => key).join(" → "));
  }
}

export function isProcedure(method: Expression | Procedure): method is Procedure {
  return "compute" in method;
}

function formulaRunner(formula: Expression, bindings: Bindings): Calculation["run"] {
  const { required, optional, all } = needsOf(formula);
  const requiredSlots = required.map(bindings.slotOf);
  const optionalSlots = optional.map(bindings.slotOf);
  const evaluate = compile(formula, bindings);
  return (values) => {
    let isBlank = false;
    for (const slot of optionalSlots) if (values[slot] === undefined) return undefined;
    for (const slot of requiredSlots) {
      const value = values[slot];
      if (value === undefined) return undefined;
      if (value === null) isBlank = true;
    }
    try {
      return isBlank ? null : evaluate(values);
    } catch (error) {
      if (error !== MET_BLANK) throw error;
      return all.some((stat) => values[bindings.slotOf(stat)] === undefined) ? undefined : null;
    }
  };
}

function procedureRunner({ inputs, compute }: Procedure, bindings: Bindings): Calculation["run"] {
  const gather = gatherer(inputs, bindings);
  return (values) => {
    const gathered = gather(values);
    return gathered && compute(gathered, undefined);
  };
}

function formulaForBlank({ defaultFormula, exemption }: Field): string | undefined {
  if (exemption?.countsAs === undefined) return defaultFormula;
  return `IF(${exemption.when.key} = "${exemption.is}", ${exemption.countsAs}, "")`;
}

function usable(result: Slot): Slot {
  if (typeof result !== "number") return result === "" ? null : result;
  return tidy(usableNumber(result));
}

function hasBlank(values: readonly Slot[], slots: readonly number[]): boolean {
  for (const slot of slots) if (values[slot] === null) return true;
  return false;
}

/** Works out `targets` and all that they rest on, each once and in order. */
export class Calculator implements Bindings {
  readonly calculations: Calculation[] = [];
  private readonly slots = new Map<Stat, number>();
  private readonly blankValues: Values = [null];
  private readonly byColumn = new Map<Stat, Calculation>();
  private readonly chains = new Map<Stat, readonly Calculation[]>();
  /** The derived columns that rest on the stats in some slots, which are listed with commas. */
  private readonly restingOn = memoized((slots): Calculation[] => {
    const changed = new Set(slots.split(",").flatMap((slot) => (slot === "" ? [] : Number(slot))));
    return this.calculations.filter(
      ({ column, slot, needs }) =>
        column.kind === "rule" &&
        !changed.has(slot) &&
        needs.some((need) => changed.has(this.slotOf(need))) &&
        changed.add(slot),
    );
  });

  /** `given` stats are supplied by the caller, even where they are derived columns. */
  constructor(
    private readonly scope: Scope,
    private readonly houseRules: HouseRules,
    targets: readonly Stat[],
    private readonly given: readonly Stat[] = [],
  ) {
    for (const stat of [...given, ...targets]) this.include(stat, []);
  }

  readonly slotOf = (stat: Stat): number => {
    const slot = this.slots.get(stat);
    if (slot === undefined) throw new Error(`${stat.key} is not declared in its game.`);
    return slot;
  };

  readonly table = <T extends Table>(table: T): T => (this.houseRules.tables.get(table) ?? table) as T;

  /** The settings, with every column blank. */
  newValues(): Values {
    return this.blankValues.slice();
  }

  calculationOf(stat: Stat): Calculation | undefined {
    return this.byColumn.get(stat);
  }

  /** Gives a derived column a value in place of its rule's, which no recalculation then changes. Changes `values`. */
  hold(values: Values, rule: Rule, value: Value): void {
    const slot = this.slotOf(rule);
    values[slot] = value;
    values[HELD] = [...heldIn(values), slot];
  }

  holdsAny(values: readonly Slot[]): boolean {
    return values[HELD] !== null;
  }

  isHeld(stat: Stat, values: readonly Slot[]): boolean {
    return this.holdsAny(values) && heldIn(values).includes(this.slotOf(stat));
  }

  /** The values with nothing held, and those that were held blank. */
  released(values: readonly Slot[]): Values {
    return values.map((value, slot) => (slot === HELD || heldIn(values).includes(slot) ? null : value));
  }

  /** Fills in the defaults and derived columns that are blank, in place. */
  calculate(
    values: Values,
    observer: Observer = {},
    calculations: readonly Calculation[] = this.calculations,
  ): void {
    for (const { column, slot, neededSlots, run } of calculations) {
      if (values[slot] !== null) continue;
      try {
        const result = usable(run(values));
        const typed =
          result === null && column.kind === "rule" && !column.isNeverTyped && observer.typedValue;
        // A rule that has all its inputs and gives a blank means it, and no typed value stands in.
        values[slot] = typed && hasBlank(values, neededSlots) ? typed(column) : result;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        values[slot] = undefined;
        observer.onFault?.(column, error);
      }
    }
  }

  /** One stat's value, leaving `inputs` as they are. */
  valueOf(stat: Stat, inputs: readonly Slot[]): Slot {
    const slot = this.slotOf(stat);
    // Only defaults and derived columns are ever still to be worked out, and they are blank until then.
    if (inputs[slot] !== null || !this.byColumn.has(stat)) return inputs[slot];
    let chain = this.chains.get(stat);
    if (!chain) {
      const sources = this.sourcesOf(stat);
      chain = this.calculations.filter(({ column }) => sources.has(column));
      this.chains.set(stat, chain);
    }
    const values = inputs.slice();
    this.calculate(values, {}, chain);
    return values[slot];
  }

  /**
   * A character's values with some changed, and the derived columns that rest on those worked out again.
   * A typed value that stands in for blank inputs goes on doing so.
   */
  recalculated(values: readonly Slot[], edits: readonly (readonly [Column, Slot])[]): Values {
    const after = values.slice();
    for (const [column, value] of edits) after[this.slotOf(column)] = value;
    const chain = this.restingOn(edits.map(([column]) => this.slotOf(column)).join());
    const held = heldIn(values);
    for (const { slot } of chain) if (!held.includes(slot)) after[slot] = null;
    const typedValue = (rule: Rule): Slot =>
      this.isBlankFor(rule, values) ? values[this.slotOf(rule)] : null;
    this.calculate(after, { typedValue }, chain);
    return after;
  }

  /** What a derived column's rule gives, though the column may hold another value. */
  byRule(column: Column, values: readonly Slot[]): Slot {
    const unset = values.slice();
    unset[this.slotOf(column)] = null;
    return this.valueOf(column, unset);
  }

  /** Whether the column's rule gives nothing, so that any value that it has was typed. */
  isBlankFor(column: Stat, values: readonly Slot[]): boolean {
    try {
      return this.byColumn.get(column)?.run(values) === null;
    } catch (error) {
      if (error instanceof Fault) return false;
      throw error;
    }
  }

  /** The stat and everything that it rests on. */
  sourcesOf(stat: Stat): Set<Stat> {
    const sources = new Set([stat]);
    // A Set also visits what is added while it is walked.
    for (const source of sources) this.byColumn.get(source)?.needs.forEach((need) => sources.add(need));
    return sources;
  }

  private include(stat: Stat, path: readonly Stat[]): void {
    if (path.includes(stat)) throw new Cycle([...path.slice(path.indexOf(stat)), stat]);
    if (this.slots.has(stat)) return;
    const method = this.methodOf(stat);
    const needs = !method ? [] : isProcedure(method) ? statsIn(method.inputs) : needsOf(method).all;
    for (const need of needs) this.include(need, [...path, stat]);

    const slot = this.blankValues.length;
    this.slots.set(stat, slot);
    this.blankValues.push(
      stat.kind === "setting" ? (this.houseRules.settings.get(stat) ?? stat.default) : null,
    );
    if (!method || stat.kind === "setting") return;
    const run = isProcedure(method) ? procedureRunner(method, this) : formulaRunner(method, this);
    const calculation = { column: stat, slot, method, needs, neededSlots: needs.map(this.slotOf), run };
    this.calculations.push(calculation);
    this.byColumn.set(stat, calculation);
  }

  private methodOf(stat: Stat): Expression | Procedure | undefined {
    if (stat.kind === "setting" || (stat.kind === "rule" && this.given.includes(stat))) return undefined;
    const replaced = this.houseRules.formulas.get(stat);
    if (replaced) return replaced;
    if (stat.kind === "field" && stat.default !== undefined) {
      return { kind: "literal", value: stat.default as number | string };
    }
    const method = stat.kind === "field" ? formulaForBlank(stat) : stat.method;
    if (typeof method !== "string") return method;
    try {
      return parseFormula(
        method,
        this.scope.stats.includes(stat) ? this.scope : this.scope.with(this.given),
        Infinity,
      );
    } catch (error) {
      if (error instanceof Error)
        error.message = `The rule ${stat.key} is wrongly declared. ${error.message}`;
      throw error;
    }
  }
}
