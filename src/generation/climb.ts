// Steers attempts towards conditions on derived columns, which no generator can simply fill in.

import { sum } from "../engine/basics/numbers.js";
import type { Column, Field, Rule, Stat } from "../engine/declare/stat.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { decide, type Candidate, type NpcRequest } from "./attempt.js";
import { conditionMissBy, type Alternative } from "./condition.js";
import type { NpcDice } from "./npc-dice.js";

/** Larger steps get over the flat stretches of a rounding or a table. */
const STEPS = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89].flatMap((step) => [step, -step]);
const REROLL_CHANCE = 20;

/** What a derived column rests on, less all that it has come to rest on since its release. */
function steeringSourcesOf(rule: Rule, { calculator, game }: Ruleset): Stat[] {
  const sources = new Set<Stat>([rule]);
  for (const source of sources) {
    // A generator fills every required field, so what a blank one would count as has no bearing.
    if (source.kind === "field" && source.required) continue;
    const later = source.houseRule ? undefined : game.released.laterNeeds?.[source.key];
    for (const need of calculator.calculationOf(source)?.needs ?? [])
      if (need.key !== later) sources.add(need);
  }
  return [...sources].filter((source) => game.laterColumns.has(rule) || !game.laterColumns.has(source));
}

/** The fields that the derived columns asked for rest on, and that the request leaves free. */
export function steeredFieldsOf({ builder: { ruleset }, conditions }: NpcRequest): Field[] {
  const sources = conditions.flatMap(({ column }) =>
    column.kind === "rule" ? steeringSourcesOf(column, ruleset) : [],
  );
  const isGiven = (field: Field): boolean =>
    conditions.some(
      ({ column, alternatives }) => column === field && alternatives.some(({ kind }) => kind !== "range"),
    );
  return ruleset.fields.filter((field) => sources.includes(field) && !isGiven(field));
}

function helpfulStep(
  { builder, conditions }: NpcRequest,
  best: Candidate,
  field: Field,
  value: number,
): number {
  const { calculator } = builder.ruleset;
  const { min = -Infinity, max = Infinity } = field.format.type === "number" ? field.format : {};
  const derived = conditions.filter(({ column }) => column.kind === "rule");
  const missWith = (number: number): number => {
    const inputs = best.draft.inputs.slice();
    inputs[calculator.slotOf(field)] = number;
    return sum(
      derived.map((condition) => conditionMissBy(condition, calculator.valueOf(condition.column, inputs))),
    );
  };
  const missNow = missWith(value);
  return (
    STEPS.find((step) => value + step >= min && value + step <= max && missWith(value + step) < missNow) ?? 0
  );
}

/** The search builds on one candidate many times over, and its steps stay the same. */
const stepsFrom = new WeakMap<Candidate, Map<Field, number>>();

/** Conditions that keep most of what made `best` close, and push one field the way that helps. */
export function askAfter(
  request: NpcRequest,
  steered: readonly Field[],
  best: Candidate,
  dice: NpcDice,
): Map<Column, Alternative> {
  const asked = decide(request, dice);
  const pushed = dice.pick(steered);
  const steps = stepsFrom.get(best) ?? new Map<Field, number>();
  stepsFrom.set(best, steps);
  for (const field of steered) {
    const value = request.builder.ruleset.get(field, best.draft.inputs);
    if (value === null || (field !== pushed && dice.chance(REROLL_CHANCE))) continue;
    if (typeof value !== "number") {
      if (field !== pushed) asked.set(field, { kind: "value", value });
      continue;
    }
    const step = steps.get(field) ?? helpfulStep(request, best, field, value);
    steps.set(field, step);
    const bound = field === pushed ? value + step : value;
    const range = asked.get(field);
    const { min, max } = range?.kind === "range" ? range : { min: -Infinity, max: Infinity };
    if (bound < min || bound > max || (step === 0 && field === pushed)) continue;
    asked.set(field, { kind: "range", min: step < 0 ? min : bound, max: step > 0 ? max : bound });
  }
  return asked;
}
