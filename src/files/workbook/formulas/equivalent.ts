import { advances } from "../../../engine/declare/play/advancement.js";
import type { Stat } from "../../../engine/declare/stat.js";
import { type Expression, needsOf, talliesIn } from "../../../engine/formula/expression.js";
import { parseFormula } from "../../../engine/formula/parse.js";
import { isProcedure, type Calculation } from "../../../engine/run/calculator.js";
import type { Layout } from "../../../roster/layout.js";

/** Whether the column counts a character as first made, in a roster that can record a raise. */
export function goesByAdvances({ column }: Calculation, { ruleset, places }: Layout): boolean {
  return places.has(advances) && ruleset.game.asMade.some((rule) => rule === column);
}

function equivalentOf({ method }: Calculation, { ruleset }: Layout): Expression | undefined {
  const declared = isProcedure(method) ? method.equivalent : undefined;
  const text = typeof declared === "function" ? declared(ruleset.calculator.table) : declared;
  return text === undefined ? undefined : parseFormula(text, ruleset.game.scope, Infinity);
}

/** The calculation as a formula, where it is one or declares one. That has no answer where only the engine has. */
export function expressionOf(calculation: Calculation, layout: Layout): Expression | undefined {
  const { method, column } = calculation;
  const formula = isProcedure(method) ? equivalentOf(calculation, layout) : method;
  const restsOnColumn = (need: Stat): boolean => layout.ruleset.calculator.sourcesOf(need).has(column);
  if (!formula || (formula !== method && needsOf(formula).all.some(restsOnColumn))) return undefined;
  if (!goesByAdvances(calculation, layout)) return formula;
  return {
    kind: "if",
    condition: { kind: "is-blank", stat: advances },
    then: formula,
    otherwise: { kind: "no-answer" },
  };
}

/**
 * An equivalent may give its own column, as in `IFS(HAS(perks, "Wealth") = 0, perk_effects)`, to say that no other entry
 * of that list changes the value. This gives the names that do, for each such list.
 */
export function namesThatCount(calculation: Calculation, layout: Layout): Map<Stat, string[]> {
  const formula = equivalentOf(calculation, layout);
  const names = new Map<Stat, string[]>();
  if (!formula || !needsOf(formula).all.includes(calculation.column)) return names;
  for (const { list, entry } of talliesIn(formula))
    if (entry?.kind === "literal") names.set(list, [...(names.get(list) ?? []), String(entry.value)]);
  return names;
}
