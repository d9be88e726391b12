// Our dice in Foundry's notation.

import type { DiceCode, Handful } from "../../engine/dice/notation.js";

/** Foundry writes `x` for an exploding die. */
function handfulFormula({ count, sides, lowest, keep, keepsLowest, explodes }: Handful): string {
  const die = `d${lowest < 0 ? "F" : sides}${explodes ? "x" : ""}`;
  if (keep === count) return `${count}${die}`;
  const kept = `${keepsLowest ? "kl" : "kh"}${keep}`;
  // Foundry counts each further throw as a die of its own, where we add it to the die that exploded. In a pool, each
  // member is totalled before any is kept.
  return explodes ? `{${Array<string>(count).fill(`1${die}`).join(",")}}${kept}` : `${count}${die}${kept}`;
}

export function foundryFormula({ handfuls, constant }: DiceCode): string {
  const terms = handfuls.map((handful) => {
    const times = Math.abs(handful.times);
    return `${handful.times < 0 ? "-" : "+"} ${handfulFormula(handful)}${times === 1 ? "" : ` * ${times}`}`;
  });
  if (constant !== 0 || terms.length === 0) terms.push(`${constant < 0 ? "-" : "+"} ${Math.abs(constant)}`);
  return terms.join(" ").replace(/^\+ /, "");
}
