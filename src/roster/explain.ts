import { Refusal } from "../engine/basics/errors.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import { namesOf, type Column } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";
import { Explainer } from "../engine/run/explainer.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "./character.js";
import { matchHeader } from "./headers.js";
import type { Layout } from "./layout.js";

export interface Explanation {
  readonly column: Column;
  readonly value: number | string | null;
  readonly working: string;
}

export function columnCalled(name: string, { scope, rules, fields }: Ruleset): Column {
  const column = matchHeader(name, scope)?.column;
  if (column) return column;
  const keys = [...rules, ...fields].flatMap(namesOf);
  throw new Refusal(`There is no column called ${quoted(name)}. ${suggestion(name, keys)}`);
}

export function isCalled({ name }: Pick<Character, "name">, wanted: string): boolean {
  return name === wanted.trim() || (fold(name) !== "" && fold(name) === fold(wanted));
}

/** Those of that name. The closest spelling wins, so that "Guard 11" is not also "Guard 1.1". */
export function bestNamed<T extends Pick<Character, "name">>(candidates: readonly T[], wanted: string): T[] {
  const called = candidates.filter((each) => isCalled(each, wanted));
  const exact = called.filter(({ name }) => name === wanted.trim());
  const inAnyCase = called.filter(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase());
  return [exact, inAnyCase].find((found) => found.length > 0) ?? called;
}

export function noSuchCharacter(wanted: string, names: readonly string[]): Refusal {
  const fix = names.length === 0 ? "The roster has no names; add a Name column." : suggestion(wanted, names);
  return new Refusal(`There is no character called ${quoted(wanted)}. ${fix}`);
}

/** One column's working, or that of each of the table's derived columns that is not blank. */
export function explainCharacter(
  { ruleset, rules }: Pick<Layout, "ruleset" | "rules">,
  character: Character,
  only?: Column,
): Explanation[] {
  const explainer = new Explainer(ruleset, character);
  const valueOf = (column: Column): Character["values"][number] =>
    character.values[ruleset.calculator.slotOf(column)];
  return (only ? [only] : rules.filter((rule) => valueOf(rule) !== null)).map((column) => ({
    column,
    value: toCell(valueOf(column)),
    working:
      valueOf(column) === undefined ? whyUnknown(ruleset, character, column) : explainer.explain(column),
  }));
}

/** The finding that keeps a column from being worked out. */
export function whyUnknown({ calculator }: Ruleset, { readingFindings }: Character, column: Column): string {
  const sources = calculator.sourcesOf(column);
  const finding = readingFindings.find(({ field }) => sources.has(field)) ?? readingFindings[0];
  return finding ? `${finding.message} ${finding.fix}` : `${column.label} cannot be worked out.`;
}
