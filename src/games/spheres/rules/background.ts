// Reads the Background cell, for the rules, the checks and the generator alike.

import {
  entryFormula,
  Fault,
  memoizedFor,
  optional,
  quoted,
  rememberingLast,
  suggestion,
  type Entries,
  type Entry,
  type Field,
  type InputValues,
  type Table,
} from "../../../engine/declare/index.js";
import { background, techLevel } from "../fields.js";
import { technologies } from "../tables/index.js";
import { isKind, isRepeatable, options, type Option } from "../tables/options.js";

export interface Purchase {
  readonly option: Option;
  readonly times: number;
  /** Option Points in all. */
  readonly cost: number;
  /** The spheres that a rank option applies to. */
  readonly spheres: readonly string[];
  /** How the working shows it. */
  readonly text: string;
  /** Absent where the option is assumed, and not listed. */
  readonly entry?: Entry;
}

export const backgroundInputs = {
  background: optional(background),
  techLevel: optional(techLevel),
  options,
  technologies,
};
export type BackgroundInputs = InputValues<typeof backgroundInputs>;

export type Equivalent = (ruled: (table: typeof options) => typeof options) => string | undefined;

/** An empty background still has the technology option that goes with the tech level. */
export const withoutLists = { stat: techLevel, table: technologies, column: "from" };

// "Military (6 years)" must not pass for one purchase, but "(101st Airborne)" and "(3D printing)" are notes.
const AMOUNT = /^[x×]? ?\d+(?!\d|(?:st|nd|rd|th|d)\b)/i;

/** The spheres that an entry of `field` names in its brackets. */
export function spheresIn({ details, text }: Entry, table: Table<Option>, field: Field): string[] {
  return details.map((detail) => {
    const row = table.find(detail);
    if (row && isKind(row, "sphere")) return row.option;
    const names = table.rows.filter((other) => isKind(other, "sphere")).map((other) => other.option);
    throw new Fault(
      `${quoted(detail)} in ${quoted(text)} is not a sphere`,
      suggestion(detail, names),
      field.key,
    );
  });
}

function spheresNamed(listed: Entry, option: Option, table: Table<Option>): string[] {
  const { name, details, text } = listed;
  if (details.length === 0 && (option.rank_multiplier !== 1 || option.rank_change !== 0))
    throw new Fault(
      `${quoted(text)} names no sphere`,
      `Put the sphere in brackets, as in ${name} (Military).`,
      background.key,
    );
  return spheresIn(listed, table, background);
}

function purchaseOf(listed: Entry, table: Table<Option>): Purchase {
  const { name, number, details, strayDice, text } = listed;
  const option = table.get(name);
  const isPriced = isKind(option, "priced");
  if (isPriced || isRepeatable(option)) {
    const isUnclear = number === null ? details.some((detail) => AMOUNT.test(detail)) : number < 1;
    if (isUnclear || strayDice || !Number.isInteger(number ?? 1)) {
      const fix = `Put a whole number of Option Points after the name, as in ${name} 3.`;
      throw new Fault(`${quoted(text)} does not say how much was bought`, fix, background.key);
    }
  } else if ((number ?? 1) !== 1 || strayDice) {
    throw new Fault(
      `${quoted(text)} has a number, but is bought only once`,
      `Take the number off ${name}.`,
      background.key,
    );
  }
  const spheres = isKind(option, "rank") ? spheresNamed(listed, option, table) : [];
  const times = isPriced ? 1 : spheres.length || (number ?? 1);
  const cost = isPriced ? (number ?? option.cost) : times * option.cost;
  return { option, times, cost, spheres, text, entry: listed };
}

const assumedIn = memoizedFor((table: Table<Option>) =>
  table.rows.filter((row) => row.assumed).map((row) => row.option),
);

function read(
  entries: Entries | null,
  level: number | null,
  table: typeof options,
  bands: typeof technologies,
): Purchase[] {
  const purchases = (entries ?? []).map((listed) => purchaseOf(listed, table));
  const assume = (name: string | undefined, reason: string): void => {
    const option = table.find(name ?? "");
    if (!option || purchases.some((held) => held.option === option || areRivals(held.option, option))) return;
    purchases.push({ option, times: 1, cost: option.cost, spheres: [], text: `${option.option}, ${reason}` });
  };
  if (level !== null) assume(bands.match(level)?.option, `for TL ${level}`);
  for (const name of assumedIn(table)) assume(name, "assumed");
  return purchases;
}

const readOnce = rememberingLast(read);

/** What is listed, then what is assumed. */
export function purchasesOf(inputs: BackgroundInputs): readonly Purchase[] {
  return readOnce(inputs.background, inputs.techLevel, inputs.options, inputs.technologies);
}

/** Whether two different options exclude each other. */
export function areRivals(first: Option, second: Option): boolean {
  return (
    first !== second && first.family !== "" && first.family.toLowerCase() === second.family.toLowerCase()
  );
}

/** An equivalent which says that only those options, their rivals and any `others` change the column. */
export function changedOnlyBy(key: string, counts: (option: Option) => boolean, others = "0"): Equivalent {
  return (ruled) => {
    const { rows } = ruled(options);
    const listed = rows
      .filter((option) => rows.some((row) => counts(row) && (row === option || areRivals(row, option))))
      .map(({ option }) => entryFormula("HAS", background, option));
    return `IFS(${[others, ...listed].join(" + ")} = 0, ${key})`;
  };
}
