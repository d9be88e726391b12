import { tidy } from "../basics/numbers.js";
import { type NumberDeclaration, numberFormat } from "./field.js";
import type { InputValues } from "./inputs.js";
import {
  type Description,
  type Field,
  type Inputs,
  labelOf,
  type Procedure,
  type Rule,
  type Steps,
} from "./stat.js";
import type { Format, Value } from "./value.js";

type RuleDescription = Description & Pick<Rule, "isNeverTyped" | "isTyped">;

type Method<Named extends Inputs, T> =
  | { readonly formula: string }
  | (Pick<Procedure, "equivalent" | "withoutLists"> & {
      readonly inputs: Named;
      /** Returns `null` to leave the column blank, and throws a `Fault` where the inputs make no sense. */
      readonly compute: (inputs: InputValues<Named>, steps: Steps) => T | null;
    });

function declare<Named extends Inputs, T extends Value>(
  declaration: RuleDescription & Method<Named, T>,
  format: Format,
): Rule<T> {
  const method = "formula" in declaration ? declaration.formula : (declaration as unknown as Procedure);
  return { ...declaration, kind: "rule", label: labelOf(declaration), format, method };
}

export function rule<const Named extends Inputs>(
  declaration: RuleDescription & NumberDeclaration & Method<Named, number>,
): Rule<number> {
  return declare(declaration, numberFormat(declaration));
}

export function textRule<const Named extends Inputs>(
  declaration: RuleDescription & Method<Named, string>,
): Rule<string> {
  return declare(declaration, { type: "text" });
}

/** Formula text for a sum. It leaves out each part whose factor is 0. */
export function sumFormula(parts: readonly (readonly [factor: number, formula: string])[]): string {
  const terms = parts.flatMap(([factor, formula]) => (factor === 0 ? [] : `${factor} * ${formula}`));
  return terms.join(" + ") || "0";
}

/** Formula text that looks for an entry of a list: `LEVEL(perks, "Fast")`. */
export function entryFormula(name: "COUNT" | "HAS" | "LEVEL", list: Field, entry: string): string {
  return `${name}(${list.key}, "${entry.replace(/"/g, '""')}")`;
}

/** Adds up a list, and writes each part into the working: `Military 3 (7.5) + Crime 1 (-5)`. */
export function tally<T extends { readonly text: string }>(
  items: readonly T[] | null,
  amountOf: (item: T, place: number) => number,
  steps?: Steps,
): number {
  let total = 0;
  let place = 0;
  const parts: string[] = [];
  for (const item of items ?? []) {
    const amount = amountOf(item, place++);
    total += amount;
    if (steps && amount !== 0) parts.push(`${item.text} (${tidy(amount)})`);
  }
  steps?.push(parts.join(" + ") || "nothing that counts");
  return tidy(total);
}
