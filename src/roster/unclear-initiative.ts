// In a bestiary, Initiative 2 is added to a roll. In a fight tracker, Initiative 15 is what was rolled.

import type { Finding } from "../engine/declare/check.js";
import { generalFinding } from "../engine/declare/general-checks.js";
import { INITIATIVE } from "../engine/declare/play/rolls.js";
import { cellText } from "../engine/reading/cell.js";
import type { Column } from "../engine/declare/stat.js";
import type { Slot } from "../engine/declare/value.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "./character.js";
import type { Layout } from "./layout.js";

/** No bonus is this far above the rules' own. */
const LEAST_UNLIKELY_GAIN = 10;

export function isUnlikelyBonus(ruleset: Ruleset, initiative: Column, values: readonly Slot[]): boolean {
  const [typed, ruled] = [ruleset.get(initiative, values), ruleset.calculator.byRule(initiative, values)];
  return typeof typed === "number" && (typeof ruled !== "number" || typed - ruled >= LEAST_UNLIKELY_GAIN);
}

/** The GM's own Initiative, if it has no sign and the rest of the row does not bear it out as a bonus. */
export function unclearInitiative(
  { ruleset, places, header }: Layout,
  { inputs, values, cells }: Character,
): number | undefined {
  const { calculator, scope } = ruleset;
  const column = calculator.holdsAny(inputs) ? scope.stat(INITIATIVE) : undefined;
  const place = column?.kind === "rule" && calculator.isHeld(column, inputs) && places.get(column);
  if (!place || /bonus|mod/i.test(cellText(header[place.index]))) return undefined;
  const { format } = place.column;
  const typed = /^\s*\d+\s*$/.test(cellText(cells[place.index])) ? Number(cells[place.index]) : 0;
  if (typed === 0 || format.type !== "number" || !format.signed) return undefined;
  return isUnlikelyBonus(ruleset, place.column, values) ? typed : undefined;
}

export function initiativeQuestion(layout: Layout, character: Character): Finding | undefined {
  const typed = unclearInitiative(layout, character);
  const field = typed === undefined ? undefined : layout.ruleset.scope.stat(INITIATIVE);
  if (typed === undefined || field?.kind !== "rule") return undefined;
  return generalFinding("unreadable", {
    field,
    message: `Is ${field.label} ${typed} a bonus, or a place in the order?`,
    fix: `For a bonus, type "${typed} (bonus)" or head the column "${field.label} (bonus)". For a place, head it "Order".`,
  });
}
