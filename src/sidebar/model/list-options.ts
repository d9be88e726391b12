import { Fault } from "../../engine/basics/errors.js";
import { fold } from "../../engine/basics/words.js";
import { CREATION, waive } from "../../engine/declare/common-fields.js";
import type { Offer, Offering } from "../../engine/declare/offer.js";
import type { Column } from "../../engine/declare/stat.js";
import type { Slot } from "../../engine/declare/value.js";
import { splitList } from "../../engine/reading/list.js";
import { gatherer } from "../../engine/run/gatherer.js";
import { checksOf, type Ruleset } from "../../engine/run/ruleset.js";

export type ListOption = Offer;

const NUMBERED = /^([^([]*\S\s+)([+-]?)(\d+)(\s*[([].*)?$/;

function offeringOf({ game }: Ruleset, column: Column): Offering | undefined {
  return game.offerings?.find(({ field }) => field === column);
}

/** What a list or a choice offers a character with these values: what its game declares, or else its table's names. */
export function optionsOf(ruleset: Ruleset, column: Column, values: readonly Slot[]): readonly ListOption[] {
  const { game, calculator } = ruleset;
  if (column === waive) {
    const codes = new Map(checksOf(game, ruleset.houseRules).map(({ code, summary }) => [code, summary]));
    const creation = { name: CREATION, hint: "Lifts the limits on new characters." };
    return [creation, ...[...codes].map(([name, hint]) => ({ name, hint }))];
  }
  const offering = offeringOf(ruleset, column);
  const inputs = offering && gatherer(offering.inputs, calculator)(values);
  try {
    if (inputs) return offering.offers(inputs);
  } catch (error) {
    // A house rule has taken away a row that a hint needs. The character's findings say so where it matters.
    if (!(error instanceof Fault)) throw error;
  }
  return "options" in column.format
    ? calculator.table(column.format.options).names.map((name) => ({ name }))
    : [];
}

/** The entries once an option has been picked. */
export function withOption(
  entries: readonly string[],
  { name, entry = name, replaces }: ListOption,
): string[] {
  const place = entries.map((text) => text.trim()).lastIndexOf(replaces ?? "");
  return replaces === undefined || place < 0
    ? [...entries, entry]
    : entries.map((text, i) => (i === place ? entry : text));
}

/** The one of that very name comes first, then those that start with the search. */
export function matching(options: readonly ListOption[], search: string): ListOption[] {
  const wanted = fold(search);
  const rank = ({ name }: ListOption): number =>
    fold(name) === wanted ? 0 : fold(name).startsWith(wanted) ? 1 : 2;
  return options.filter(({ name }) => fold(name).includes(wanted)).sort((a, b) => rank(a) - rank(b));
}

/** A bracket that is never closed spoils its own entry, and leaves the others as they are. */
export function entriesOf(text: string): string[] {
  const separator = /[;\n]/.test(text) ? /[;\n]/ : /,(?!\d{3}\b)/;
  return splitList(text) ?? text.split(separator).flatMap((part) => splitList(part) ?? part.trim());
}

export function listOf(entries: readonly string[]): string {
  return entries.filter((entry) => entry.trim() !== "").join("; ");
}

/** The lowest to which the number of a list's entry is stepped. */
export function leastOf(ruleset: Ruleset, column: Column): number {
  return offeringOf(ruleset, column)?.least ?? 0;
}

/** `Firearms 3 (Rifles)` with its number moved by `by`, or `undefined` where it has none. `STR +1` keeps its sign. */
export function stepped(entry: string, by: number, least = 0): string | undefined {
  const [, name, sign = "", digits = "", details = ""] = NUMBERED.exec(entry) ?? [];
  const number = Math.max(least, Number(sign + digits) + by);
  return name && `${name}${sign && number >= 0 ? "+" : ""}${number}${details}`;
}
