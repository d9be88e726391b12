import { rule, type Rule } from "../../../engine/declare/index.js";
import { attributes } from "../fields.js";
import { COMPANION } from "../tables/index.js";
import {
  flawEffects,
  flawPoints,
  modifiers,
  perkEffects,
  perkPoints,
  plotPointsSpent,
  potency,
  skillPointsSpent,
} from "./lists.js";

const stat = (key: string, formula: string, summary: string, unit?: string): Rule<number> =>
  rule({ key, formula, summary, unit });

function wound(level: string, formula: string, aliases: string[]): Rule<number> {
  const summary = `The damage to beat for a ${level} wound.`;
  return rule({
    key: `${level}_wound`,
    aliases: [...aliases, level, `${level} wound level`],
    summary,
    formula,
  });
}

export const fleshWound = wound("flesh", "MAX(1, 3 + body + flesh_modifier)", []);
export const deepWound = wound("deep", "2 * flesh_wound", []);
export const criticalWound = wound("critical", "2 * deep_wound", ["Death"]);

export const wounds = [fleshWound, deepWound, criticalWound];
export const armoredWounds = wounds.map(({ key, label }) =>
  stat(`armored_${key}`, `${key} + armor`, `${label} with armor.`),
);

const crawl = stat("crawl", "5", "Metres crawled in a round.", "m");
export const walk = stat("walk", "10", "Metres walked in a round.", "m");
export const run = stat("run", "ROUNDUP(sprint / 2 / 5) * 5", "Metres run in a round.", "m");
export const sprint = stat(
  "sprint",
  "MAX(1, 30 + 5 * body + sprint_modifier)",
  "Metres sprinted in a round.",
  "m",
);

export const deadlift = stat(
  "deadlift",
  'LOOKUP(ratings.deadlift, body, "")',
  "Kilograms carried a few paces.",
  "kg",
);
export const overheadLift = stat("overhead_lift", "deadlift / 2", "Kilograms held overhead.", "kg");
export const drag = stat("drag", "2 * deadlift", "Kilograms dragged along.", "kg");

// A rating that is off the table leaves this blank, and the attribute-range check says why.
export const attributePointsSpent = stat(
  "attribute_points_spent",
  attributes.map(({ key }) => `LOOKUP(ratings.cost, ${key}, "")`).join(" + "),
  "What the attributes cost.",
);
export const traitPointsSpent = stat(
  "trait_points_spent",
  "perk_points - MIN(flaw_points, LOOKUP(tiers.most_refund, tier))",
  "What the perks cost, less what the flaws refund. A PC's refunds stop at 7.",
);

function pointsLeft(kind: string): Rule<number> {
  const formula = `IF(tier = "${COMPANION}", "", LOOKUP(tiers.${kind}_points, tier) - ${kind}_points_spent)`;
  return stat(`${kind}_points_left`, formula, `The tier's ${kind} points, less those spent.`);
}

export const attributePointsLeft = pointsLeft("attribute");
export const skillPointsLeft = pointsLeft("skill");
export const traitPointsLeft = pointsLeft("trait");
export const sparePoints = stat(
  "spare_points",
  "MAX(0, attribute_points_left) + MAX(0, trait_points_left) - plot_points_bought",
  "Attribute and trait points that could still buy Plot Points.",
);

const buildPoints = rule({
  key: "build_points",
  summary: "All the points spent: the number to type after a Familiar, Subordinates or Nemesis.",
  formula: 'attribute_points_spent + IF(skill_points_spent = "", 0, skill_points_spent) + trait_points_spent',
});
const companionCost = rule({
  key: "companion_cost",
  summary: "The trait points that a companion costs its owner as a Familiar.",
  formula:
    `IF(tier = "${COMPANION}", ` +
    'ROUNDUP(MAX(1, build_points) * LOOKUP(perks.cost, "Familiar", "") / LOOKUP(perks.per, "Familiar", "")), "")',
});

export const plotPoints = stat(
  "plot_points",
  "LOOKUP(tiers.plot_points, tier) + LOOKUP(tiers.plot_per_pc, tier) * party_size + plot_points_bought",
  "Plot Points at the start.",
);
export const plotPointsLeft = stat(
  "plot_points_left",
  "plot_points + plot_points_gained - plot_points_spent",
  "Plot Points in hand.",
);

export const habitTarget = (potencyKey: string): string => `ROUNDUP(${potencyKey} / 2) + 1`;

export const addictionTn = rule({
  key: "addiction_tn",
  label: "Addiction TN",
  summary: "The Body test's target after a missed dose.",
  formula: habitTarget("addiction_potency"),
});
export const dependencyTn = rule({
  key: "dependency_tn",
  label: "Dependency TN",
  summary: "The Psyche test's target when tempted.",
  formula: habitTarget("dependency_potency"),
});

export const ruleGroups = {
  Wounds: [...wounds, ...armoredWounds],
  "Moving and lifting": [crawl, walk, run, sprint, deadlift, overheadLift, drag],
  "Plot Points": [plotPoints, plotPointsSpent, plotPointsLeft],
  Budgets: [
    attributePointsSpent,
    attributePointsLeft,
    skillPointsSpent,
    skillPointsLeft,
    perkPoints,
    flawPoints,
    traitPointsSpent,
    traitPointsLeft,
    sparePoints,
    buildPoints,
    companionCost,
  ],
  Traits: [
    ...modifiers,
    potency("Addiction"),
    addictionTn,
    potency("Dependency"),
    dependencyTn,
    perkEffects,
    flawEffects,
  ],
};
