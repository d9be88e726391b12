import type { Stat } from "../../../engine/declare/stat.js";
import type { OptionsFormat } from "../../../engine/declare/value.js";
import { type Expression, needsOf, type Tally } from "../../../engine/formula/expression.js";
import type { PoolColumns } from "../../../engine/formula/scope.js";
import { convert } from "../../../engine/reading/units.js";
import { isProcedure } from "../../../engine/run/calculator.js";
import type { Layout, Place } from "../../../roster/layout.js";
import type { Catalog } from "../catalog.js";
import { allOf, choose, FALSE, holds, not, TRUE } from "./conditions.js";
import { expressionOf } from "./equivalent.js";
import { arrayOf, BLANK, cellAt, Unwritable } from "./text.js";

/** A value that may be missing. */
export interface Contingent {
  /** Right only where `isFilled` holds. It needs no brackets. */
  readonly text: string;
  readonly isFilled: string;
}

/** A stat as a formula reads it. */
export interface Operand extends Contingent {
  /** The value, or something that is not a value. */
  readonly ifAny: string;
  /** Holds when there is a value or a true blank, as opposed to something unreadable. */
  readonly isReadable: string;
  /** Right only where `isReadable` holds. */
  readonly isBlank: string;
}

/** How one row differs from the usual. */
export interface RowExceptions {
  /** Stats that are unreadable or not worked out yet, which must not pass for blank. */
  readonly unknown: ReadonlySet<Stat>;
  /** Columns whose cell does not hold the value that the rules go by. */
  readonly bypassed: ReadonlySet<Stat>;
  /** Columns whose cell is text that starts with the number, as `7 (2d6)` is. */
  readonly remarked: ReadonlySet<Stat>;
  /** Derived columns that the GM has set, in a way that no formula can read. */
  readonly unreachable: ReadonlySet<Stat>;
}

export const NO_EXCEPTIONS: RowExceptions = {
  unknown: new Set(),
  bypassed: new Set(),
  remarked: new Set(),
  unreachable: new Set(),
};

export interface Surroundings {
  readonly layout: Layout;
  readonly catalog: Catalog;
  readonly exceptions: RowExceptions;
  /** How the formula refers to a named range. */
  readonly refer: (name: string) => string;
  /** It is for a conditional format, in which Excel allows none of the arrays that reading a list takes. */
  readonly isForColor?: boolean;
  /** What each sum over a list comes to, in a row whose lists the formula is not to read. */
  readonly tallies?: ReadonlyMap<Tally, number>;
}

const MANY = 1e9;

/** How many of the column's own unit make one of its header's. */
export function unitFactor({ column: { format }, unit }: Place): number {
  if (unit === undefined || format.type !== "number") return 1;
  // `convert` rounds, which so large an amount makes up for.
  return (convert(MANY, unit, format.unit) ?? MANY) / MANY;
}

function cellValue(place: Place): string {
  const { format, kind } = place.column;
  const cell = cellAt(place.index);
  if (place.unit !== undefined) {
    const factor = unitFactor(place);
    return `ROUND(${cell}*${factor},${Number.isInteger(factor) ? 6 : 0})`;
  }
  // TRIM also turns a number into the text that the column's reader makes of it.
  const mayBeNumber = format.type === "choice" && format.options.names.some((name) => /^[\d.-]+$/.test(name));
  return kind === "field" && (format.type === "text" || mayBeNumber) ? `TRIM(${cell})` : cell;
}

/** The number in a cell such as `7 (2d6)`, or else empty text. */
export function beforeRemark(cell: string): string {
  return `IFERROR(VALUE(TRIM(LEFT(${cell},FIND("(",${cell}&"(")-1))),"")`;
}

/** MATCH would take `Hu*` for Human. */
export function isAmong(names: string, cell: string): string {
  return `SUMPRODUCT(--(${names}&""=${cell}&""))>0`;
}

function isOption(catalog: Catalog, { options }: OptionsFormat, cell: string): string {
  return isAmong(catalog.rangeName(options, options.nameColumn) ?? arrayOf(options.names), cell);
}

function holdsValue({ format }: Stat, cell: string): string {
  return format.type === "number" ? `ISNUMBER(${cell})` : `${cell}<>""`;
}

/** The pool of which the stat is what has been lost, in a table that keeps Current HP in its place. */
export function poolKeptAsPresent(stat: Stat, { ruleset, places }: Layout): PoolColumns | undefined {
  return ruleset.scope.tallies.find(({ lost, left }) => lost === stat && places.get(left)?.isPresent);
}

function always(text: string): Operand {
  return { text, ifAny: text, isFilled: TRUE, isReadable: TRUE, isBlank: FALSE };
}

/** Turns stats into operands. `inline` writes out a formula that has no cell of its own to refer to. */
export class Operands {
  constructor(
    private readonly surroundings: Surroundings,
    private readonly inline: (formula: Expression) => Contingent,
  ) {}

  of(stat: Stat): Operand {
    const { layout, catalog, exceptions, refer } = this.surroundings;
    const name = stat.kind === "rule" ? undefined : catalog.settings.get(stat);
    const untyped = (): Operand => (name === undefined ? this.writtenOut(stat) : always(refer(name)));
    const place = stat.kind === "setting" ? undefined : layout.places.get(stat);
    if (exceptions.unreachable.has(stat)) throw new Unwritable();
    if (!place) return this.fromPresentValue(stat) ?? untyped();
    if (exceptions.remarked.has(stat)) {
      const text = beforeRemark(cellAt(place.index));
      const [isFilled, isBlank] = [`ISNUMBER(${text})`, `${cellAt(place.index)}=""`];
      return { text, ifAny: text, isFilled, isReadable: `OR(${isBlank},${isFilled})`, isBlank };
    }
    if (exceptions.bypassed.has(stat)) {
      // Current HP is typed as an input is, and its rule would lead back to it.
      if (stat.kind === "field" || place.isPresent) throw new Unwritable();
      return untyped();
    }
    if (stat.kind === "field") return this.ofInput(place, untyped());
    const cell = cellAt(place.index);
    const isFilled = holdsValue(stat, cell);
    return {
      text: cell,
      ifAny: cell,
      isFilled,
      isReadable: this.isKnown(stat, isFilled),
      isBlank: `${cell}=""`,
    };
  }

  /** Whether the stat is blank in a row that has nothing in it. */
  isBlankInEmptyRow(stat: Stat): boolean {
    const { layout, exceptions } = this.surroundings;
    if (stat.kind === "rule" && layout.places.has(stat) && !exceptions.bypassed.has(stat)) return true;
    if (stat.kind === "setting") return false;
    const method = layout.ruleset.calculator.calculationOf(stat)?.method;
    if (!method) return true;
    return !isProcedure(method) && needsOf(method).required.some((need) => this.isBlankInEmptyRow(need));
  }

  private fromPresentValue(stat: Stat): Operand | undefined {
    const { layout, exceptions } = this.surroundings;
    const pool = poolKeptAsPresent(stat, layout);
    if (!pool) return undefined;
    const [most, left] = [this.of(pool.maximum), this.of(pool.left)];
    const text = `(${most.text}-${left.text})`;
    const isUnknown = exceptions.unknown.has(stat);
    // A value that is unreadable, or above the most, gives nothing until it is mended.
    const isPossible = isUnknown ? `N(${left.ifAny})<=N(${most.ifAny})` : TRUE;
    const isFilled = allOf([most.isFilled, left.isFilled, isPossible]);
    const isReadable = isUnknown ? `OR(${left.isBlank},${isFilled})` : TRUE;
    return { text, ifAny: choose(isFilled, text, BLANK), isFilled, isReadable, isBlank: not(isFilled) };
  }

  private isKnown(stat: Stat, isFilled: string): string {
    return this.surroundings.exceptions.unknown.has(stat) ? isFilled : TRUE;
  }

  private writtenOut(stat: Stat): Operand {
    const { layout } = this.surroundings;
    const calculation = layout.ruleset.calculator.calculationOf(stat);
    const method = calculation && expressionOf(calculation, layout);
    if (calculation && !method) throw new Unwritable();
    const { text, isFilled } = method ? this.inline(method) : { text: BLANK, isFilled: FALSE };
    const isReadable = method ? this.isKnown(stat, isFilled) : TRUE;
    return { text, ifAny: choose(isFilled, text, BLANK), isFilled, isReadable, isBlank: not(isFilled) };
  }

  private ofInput(place: Place, byDefault: Operand): Operand {
    const { catalog, exceptions } = this.surroundings;
    const { column, index, unit } = place;
    const { format } = column;
    const [cell, typed, isEmpty] = [cellAt(index), cellValue(place), `${cellAt(index)}=""`];
    const isUnknownName = format.type === "choice" && !format.open && exceptions.unknown.has(column);
    const isTyped = isUnknownName ? isOption(catalog, format, cell) : holdsValue(column, cell);
    const isSound =
      format.type === "number" ? `ISNONTEXT(${cell})` : isUnknownName ? `OR(${isEmpty},${isTyped})` : TRUE;

    if (byDefault.isFilled === FALSE) {
      const ifAny = unit ? choose(isTyped, typed, BLANK) : typed;
      return { text: typed, ifAny, isFilled: isTyped, isReadable: isSound, isBlank: isEmpty };
    }
    const soundAnd = (ifEmpty: string): string =>
      ifEmpty === TRUE ? isSound : choose(isEmpty, ifEmpty, isTyped);
    return {
      text: choose(isEmpty, byDefault.text, typed),
      ifAny: choose(isEmpty, byDefault.ifAny, typed),
      isFilled: soundAnd(byDefault.isFilled),
      isReadable: soundAnd(byDefault.isReadable),
      isBlank: holds([isEmpty, byDefault.isBlank]),
    };
  }
}
