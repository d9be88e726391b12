import { isProcedure } from "../../../src/engine/calculator.js";
import type { Expression } from "../../../src/engine/formula/expression.js";
import { convert } from "../../../src/engine/reading/units.js";
import type { Field, Stat } from "../../../src/engine/stat.js";
import type { OptionsFormat } from "../../../src/engine/value.js";
import type { Layout, Place } from "../../../src/roster/layout.js";
import type { Catalog } from "../catalog.js";
import { rowPosition } from "./look-up.js";
import { arrayOf, BLANK, cellAt, choose, FALSE, TRUE, Unwritable } from "./text.js";

/** A stat as a formula reads it. */
export interface Operand {
  /** Needs no brackets. */
  readonly text: string;
  /** Holds when there is a value to calculate with. */
  readonly isFilled: string;
  /** Holds when there is a value or a true blank, as opposed to something unreadable. */
  readonly isReadable: string;
}

/** How one row differs from the usual. */
export interface Oddities {
  /** Stats that are unreadable or not worked out yet, which must not pass for blank. */
  readonly unknown: ReadonlySet<Stat>;
  /** Columns whose cell does not hold the value that the rules go by. */
  readonly bypassed: ReadonlySet<Stat>;
}

export const NO_ODDITIES: Oddities = { unknown: new Set(), bypassed: new Set() };

export interface Surroundings {
  readonly layout: Layout;
  readonly catalog: Catalog;
  readonly oddities: Oddities;
  /** How the formula refers to a named range. */
  readonly refer: (name: string) => string;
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

export function isOption(catalog: Catalog, { options }: OptionsFormat, text: string): string {
  const position = catalog.tables.has(options)
    ? rowPosition(catalog, options, { text, isNumber: false })
    : `MATCH(${text},${arrayOf(options.names)},0)`;
  return `ISNUMBER(${position})`;
}

function holdsValue({ format }: Stat, text: string): string {
  if (text === BLANK) return FALSE;
  return format.type === "number" ? `ISNUMBER(${text})` : `${text}<>""`;
}

/** Turns stats into operands. `inline` writes out a formula that has no cell of its own to refer to. */
export class Operands {
  constructor(
    private readonly surroundings: Surroundings,
    private readonly inline: (formula: Expression) => string,
  ) {}

  of(stat: Stat): Operand {
    const { layout, catalog, oddities, refer } = this.surroundings;
    if (stat.kind === "setting") {
      return { text: refer(catalog.settings.get(stat) ?? stat.key), isFilled: TRUE, isReadable: TRUE };
    }
    if (stat.kind === "field") return this.ofField(stat);
    const place = oddities.bypassed.has(stat) ? undefined : layout.places.get(stat);
    return this.calculated(stat, place ? cellAt(place.index) : this.writtenOut(stat));
  }

  /** Whether the stat is blank in a row that has nothing in it. */
  isBlankInEmptyRow(stat: Stat): boolean {
    const { layout, oddities } = this.surroundings;
    if (stat.kind === "rule") return layout.places.has(stat) && !oddities.bypassed.has(stat);
    return stat.kind === "field" && !layout.ruleset.calculator.calculationOf(stat);
  }

  private calculated(stat: Stat, text: string): Operand {
    const isFilled = holdsValue(stat, text);
    return { text, isFilled, isReadable: this.surroundings.oddities.unknown.has(stat) ? isFilled : TRUE };
  }

  private writtenOut(stat: Stat): string {
    const method = this.surroundings.layout.ruleset.calculator.calculationOf(stat)?.method;
    if (method && isProcedure(method)) throw new Unwritable();
    return method ? this.inline(method) : BLANK;
  }

  private ofField(field: Field): Operand {
    const { layout, catalog, oddities, refer } = this.surroundings;
    if (oddities.bypassed.has(field)) throw new Unwritable();
    const name = catalog.settings.get(field);
    const byDefault =
      name === undefined
        ? this.calculated(field, this.writtenOut(field))
        : { text: refer(name), isFilled: TRUE, isReadable: TRUE };
    const place = layout.places.get(field);
    if (!place) return byDefault;

    const [cell, typed] = [cellAt(place.index), cellValue(place)];
    const { format } = field;
    const isEmpty = `${cell}=""`;
    const isUnknownName = format.type === "choice" && !format.open && oddities.unknown.has(field);
    const isTyped = isUnknownName ? isOption(catalog, format, typed) : holdsValue(field, cell);
    const isSound =
      format.type === "number" ? `ISNONTEXT(${cell})` : isUnknownName ? `OR(${isEmpty},${isTyped})` : TRUE;
    if (byDefault.text === BLANK) {
      return {
        text: place.unit ? choose(isEmpty, BLANK, typed) : typed,
        isFilled: isTyped,
        isReadable: isSound,
      };
    }
    const soundAnd = (ifEmpty: string): string =>
      ifEmpty === TRUE ? isSound : choose(isEmpty, ifEmpty, isTyped);
    return {
      text: choose(isEmpty, byDefault.text, typed),
      isFilled: soundAnd(byDefault.isFilled),
      isReadable: soundAnd(byDefault.isReadable),
    };
  }
}
