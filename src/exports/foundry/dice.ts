// Our dice in Foundry's notation.

import type { DiceCode } from "../../engine/dice/code.js";
import { notationOf, type Spelling } from "../../engine/dice/notation.js";
import type { Handful } from "../../engine/dice/term.js";
import { type FaceTest, keptOf } from "../../engine/formula/dice-syntax.js";
import type { FunctionName } from "../../engine/formula/operations.js";

function testText({ min, max }: FaceTest): string {
  return min === max ? `=${min}` : min === -Infinity ? `<=${max}` : `>=${min}`;
}

function handfulFormula(handful: Handful): string | undefined {
  const { count, sides, lowest, digits, explodes, reroll, floor, ceiling, choice, success, failure } =
    handful;
  const { keep, keepsLowest } = keptOf(count, choice);
  const kept = keep === count ? "" : `${keepsLowest ? "kl" : "kh"}${keep}`;
  if (digits > 1) {
    const places = Array.from({ length: digits }, (_, i) => `1d${sides}${i === 0 ? "" : ` * ${10 ** i}`}`);
    return count === 1 && handful.modifiers === "" ? `(${places.reverse().join(" + ")})` : undefined;
  }
  const die = [
    `d${lowest < 0 ? "F" : sides}`,
    reroll && `${reroll.repeats ? "rr" : "r"}${testText(reroll)}`,
    explodes && "x",
    floor !== undefined && `min${floor}`,
    ceiling !== undefined && `max${ceiling}`,
  ]
    .filter(Boolean)
    .join("");
  const counted = `${success ? `cs${testText(success)}` : ""}${failure ? `df${testText(failure)}` : ""}`;
  // Foundry counts each further throw as a die of its own, where we add it to the die that exploded. In a pool, each
  // member is totalled before any is kept or counted.
  const isPool = explodes && (kept !== "" || (success && explodes === "together"));
  if (
    explodes &&
    ((floor ?? ceiling) !== undefined || (isPool && (failure || (success && explodes === "apart"))))
  )
    return undefined;
  return `${isPool ? `{${Array<string>(count).fill(`1${die}`).join()}}` : `${count}${die}`}${kept}${counted}`;
}

const FUNCTION_NAMES: Partial<Record<FunctionName, string>> = {
  MAX: "max",
  MIN: "min",
  ABS: "abs",
  INT: "floor",
};

const FOUNDRY: Spelling = {
  handful: handfulFormula,
  call: (name, args) => FUNCTION_NAMES[name] && `${FUNCTION_NAMES[name]}(${args.join(", ")})`,
  label: (label) => `[${label}]`,
  space: " ",
};

/** Empty where Foundry has no way to say the roll. */
export function foundryFormula({ term }: DiceCode): string {
  const formula = notationOf(term, FOUNDRY);
  if (/\^|[<>=] /.test(formula)) return "";
  return /[/.]/.test(formula.replace(/\[.*?\]/g, "")) ? `floor(${formula})` : formula;
}
