// Checks of the kinds that most games have.

import { memoizedFor } from "../basics/memoized.js";
import { clamp } from "../basics/numbers.js";
import { joinWords, nearest, quoted } from "../basics/words.js";
import { respelt } from "../reading/list.js";
import { check, type Check, type CheckDescription } from "./check.js";
import { each, optional, type InputValues } from "./inputs.js";
import type { Column, Field, Rule, Setting, Stat } from "./stat.js";
import { oneOf, type Row, type Table } from "./table.js";
import { show, toCell, type Entries, type Entry } from "./value.js";

type NumberColumn = Field<number> | Rule<number>;
type Bound = Stat<number> | number;

/** The row of a table that a character's choice names, if it has one, such as an origin. */
interface OwnRow<R extends Row = Row> {
  readonly choice: Field<string>;
  readonly table: Table<R>;
}

const NO_ROWS = oneOf([]);

function ownRowInputs(own: OwnRow | undefined): { chosen: ReturnType<typeof each<string>>; rows: Table } {
  return { chosen: each(own ? [own.choice] : []), rows: own?.table ?? NO_ROWS };
}

function ownRowOf({ chosen: [name], rows }: InputValues<ReturnType<typeof ownRowInputs>>): Row | undefined {
  return name ? rows.match(name) : undefined;
}

function areWithin(values: readonly (number | null)[], least: number, most: number): boolean {
  for (const value of values) if (value !== null && !(value >= least && value <= most)) return false;
  return true;
}

/** Each field lies between the bounds. With `ownLimits`, a row's column of the same key takes a bound's place. */
export function rangeCheck(
  declaration: CheckDescription & {
    fields: readonly NumberColumn[];
    min?: Bound;
    max?: Bound;
    ownLimits?: OwnRow;
  },
): Check {
  const { fields, min, max, ownLimits: own } = declaration;
  const limit = (bound: Bound): string => {
    if (typeof bound === "number") return String(bound);
    return own ? `LOOKUP(${own.table.key}.${bound.key}, ${own.choice.key}, ${bound.key})` : bound.key;
  };
  const outside = ({ key }: Column): string =>
    `OR(${[min !== undefined && `${key} < ${limit(min)}`, max !== undefined && `${key} > ${limit(max)}`].filter(Boolean).join(", ")})`;
  return check({
    ...declaration,
    inputs: {
      values: each(fields),
      floor: each(typeof min === "object" ? [min] : []),
      ceiling: each(typeof max === "object" ? [max] : []),
      ...ownRowInputs(own),
    },
    highlights: fields.map((field) => ({ field, formula: outside(field) })),
    run(inputs, report) {
      const { values, floor, ceiling } = inputs;
      const row = ownRowOf(inputs);
      const least =
        typeof min === "object" ? Number(row?.[min.key] ?? floor[0] ?? -Infinity) : (min ?? -Infinity);
      const most =
        typeof max === "object" ? Number(row?.[max.key] ?? ceiling[0] ?? Infinity) : (max ?? Infinity);
      if (areWithin(values, least, most)) return;
      values.forEach((value, i) => {
        const allowed = clamp(value ?? NaN, least, most);
        const field = fields[i];
        if (value === null || allowed === value || !field) return;
        const [side, direction] = value < allowed ? ["below the least", "more"] : ["above the most", "less"];
        const bound = show(allowed, field.format);
        report({
          field,
          message: `${field.label} is ${show(value, field.format)}, ${side} allowed, ${bound}.`,
          fix: `Set it to ${bound} or ${direction}.`,
          replacement: field.kind === "field" ? allowed : undefined,
        });
      });
    },
  });
}

const hasNoRepeats = memoizedFor((numbers: readonly number[]) => new Set(numbers).size === numbers.length);

/** The fields share out a spread, each number once. */
export function spreadCheck<R extends Row>(
  declaration: CheckDescription & {
    fields: readonly Field<number>[];
    spread: Setting<readonly number[]>;
    /** A column in which a row may have a spread of its own, and how to read it. */
    ownSpread?: OwnRow<R> & { column: string; read: (row: R | undefined) => readonly number[] | undefined };
  },
): Check {
  const { fields, spread, ownSpread: own } = declaration;
  const onlyIf = own && `LOOKUP(${own.table.key}.${own.column}, ${own.choice.key}, "") = ""`;
  return check({
    ...declaration,
    inputs: { values: each(fields), usual: spread, ...ownRowInputs(own) },
    sharesOut: { fields, spread, onlyIf },
    run(inputs, report) {
      const { values } = inputs;
      const numbers = own?.read(ownRowOf(inputs) as R | undefined) ?? inputs.usual;
      if (hasNoRepeats(numbers) && numbers.every((number) => values.includes(number))) return;
      const unused = [...numbers];
      const misfits = fields.filter((_, i) => {
        const value = values[i] ?? null;
        const place = value === null ? -1 : unused.indexOf(value);
        if (place >= 0) unused.splice(place, 1);
        return value !== null && place < 0;
      });
      misfits.forEach((field, i) => {
        const value = values[fields.indexOf(field)] ?? 0;
        const shown = (number: number): string => show(number, field.format);
        const twin = numbers.includes(value) ? fields[values.indexOf(value)] : undefined;
        const spare = `${joinWords(unused.map(shown))} ${unused.length === 1 ? "is" : "are"} unused`;
        const replacement = unused[i] ?? 0;
        report({
          field,
          message: twin
            ? `${field.label} and ${twin.label} are both ${shown(value)}, and ${spare}.`
            : `${field.label} is ${shown(value)}, but a new character has ${numbers.map(shown).join(", ")}, and ${spare}.`,
          fix: `Set ${twin ? "one of them" : "it"} to ${shown(replacement)}.`,
          replacement,
          alternatives: twin && [{ field: twin, replacement }],
        });
      });
    },
  });
}

/** An open list names only what its table knows. */
export function knownEntriesCheck(
  declaration: CheckDescription & {
    field: Field<Entries>;
    table: Table;
    except?: (entry: Entry, known: Table) => boolean;
  },
): Check {
  const { field, table, except } = declaration;
  return check({
    ...declaration,
    inputs: { entries: optional(field), known: table },
    run({ entries, known }, report) {
      for (const entry of entries ?? []) {
        const { name } = entry;
        if (known.find(name) || except?.(entry, known)) continue;
        const meant = nearest(name, known.names);
        const keep = `a house rule can add it to the ${known.key} table`;
        report({
          field,
          message: `${field.label} lists ${quoted(name)}, which the book does not.`,
          fix: meant ? `Did you mean ${meant}? If not, ${keep}.` : `Remove it, or ${keep}.`,
          replacement: meant && respelt(String(toCell(entries)), name, meant),
        });
      }
    },
  });
}
