import { advances } from "../../../engine/declare/play/advancement.js";
import type { Expression } from "../../../engine/formula/expression.js";
import { parseFormula } from "../../../engine/formula/parse.js";
import { isProcedure, type Calculation } from "../../../engine/run/calculator.js";
import type { Layout } from "../../../roster/layout.js";

/** Whether the column counts a character as first made, in a roster that can record a raise. */
export function goesByAdvances({ column }: Calculation, { ruleset, places }: Layout): boolean {
  return places.has(advances) && ruleset.game.asMade.some((rule) => rule === column);
}

/** The calculation as a formula, where it is one or declares one. That has no answer where only the engine has. */
export function expressionOf(calculation: Calculation, layout: Layout): Expression | undefined {
  const { method } = calculation;
  const { game, calculator } = layout.ruleset;
  const declared = isProcedure(method) ? method.equivalent : undefined;
  const text = typeof declared === "function" ? declared(calculator.table) : declared;
  const formula = !isProcedure(method)
    ? method
    : text === undefined
      ? undefined
      : parseFormula(text, game.scope, Infinity);
  if (!formula || !goesByAdvances(calculation, layout)) return formula;
  return {
    kind: "if",
    condition: { kind: "is-blank", stat: advances },
    then: formula,
    otherwise: { kind: "no-answer" },
  };
}
