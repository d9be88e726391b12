// Age, Aging Points and the roll that each calls for.

import { Fault, optional, quoted, rule, textRule, type Entry } from "../../../engine/declare/index.js";
import { agingRollModifier, agingRollsMade } from "../fields.js";

export const startingAge = rule({
  key: "starting_age",
  summary: "Age when play begins.",
  formula: "ROUND((tech_level + 20) / 2) + background_years",
});
const agingStart = rule({
  key: "aging_start",
  summary: "The age of the first Aging Point.",
  formula: "tech_level + 10",
});
const agingInterval = rule({
  key: "aging_interval",
  summary: "Years from one Aging Point to the next.",
  formula: "MAX(1, ROUND(tech_level / 6))",
});
export const agingPoints = rule({
  key: "aging_points",
  summary: "How many Aging Points have been passed. Each calls for one roll.",
  formula: "IF(age < aging_start, 0, ROUNDDOWN((age - aging_start) / aging_interval) + 1)",
});
const nextAging = rule({
  key: "next_aging",
  summary: "The age of the next Aging Point.",
  formula: "aging_start + aging_points * aging_interval",
});
export const agingTarget = rule({
  key: "aging_target",
  summary: "What an aging roll must not exceed: Physical Condition after any disease.",
  formula: "physical_condition + condition_modifier",
});

/** How a d100 roll turns out against a mastery level. */
export function gradeOf(roll: number, mastery: number): string {
  return `${roll % 5 === 0 ? "Critical" : "Marginal"} ${roll <= mastery ? "Success" : "Failure"}`;
}

function rollIn({ text }: Entry): number {
  const digits = /^(\d{1,3}) *(?:[([].*)?$/.exec(text)?.[1];
  if (digits !== undefined && Number(digits) <= 100) return Number(digits) || 100;
  const fix = "Type a number from 1 to 100 for each Aging Point, with semicolons between.";
  throw new Fault(`${quoted(text)} is not a d100 roll`, fix, agingRollsMade.key);
}

export const agingRollsCounted = rule({
  key: "aging_rolls_counted",
  summary: "How many aging rolls have been made.",
  inputs: { rolls: optional(agingRollsMade) },
  compute({ rolls }, steps) {
    steps?.push(rolls ? "the rolls in Aging Rolls Made" : "none in Aging Rolls Made");
    return rolls?.map(rollIn).length ?? 0;
  },
});
const agingRollsDue = rule({
  key: "aging_rolls_due",
  summary: "Aging Points that have been passed and not yet rolled for.",
  formula: "MAX(0, aging_points - aging_rolls_counted)",
});
export const agingResults = textRule({
  key: "aging_results",
  summary: "The age at which each aging roll fell, and how it turned out.",
  inputs: {
    rolls: agingRollsMade,
    first: agingStart,
    interval: agingInterval,
    target: agingTarget,
    modifier: agingRollModifier,
  },
  compute({ rolls, first, interval, target, modifier }, steps) {
    steps?.push(`each roll against aging target ${target}${modifier ? ` + modifier ${modifier}` : ""}`);
    return rolls
      .map((roll, i) => `age ${first + i * interval}: ${gradeOf(rollIn(roll), target + modifier)}`)
      .join("; ");
  },
});

export const agingRules = [
  startingAge,
  agingPoints,
  agingTarget,
  agingStart,
  agingInterval,
  nextAging,
  agingRollsCounted,
  agingRollsDue,
  agingResults,
];
