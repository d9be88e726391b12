// What a character has spent of each pool, and what is left.

import {
  budget,
  Fault,
  quoted,
  rule,
  tally,
  type Budget,
  type Entry,
  type Rule,
} from "../../../engine/declare/index.js";
import { agility, agilitySkills, moons, skills } from "../fields.js";
import { pools, skillList } from "../tables.js";

function numberIn({ number, text }: Entry): number {
  if (number === null || (number >= 0 && Number.isInteger(number))) return number ?? 0;
  throw new Fault(`${quoted(text)} needs a whole number, 0 or more`, "Type a name, a space and that number.");
}

/** The pool that a skill's brackets name, or else the one that its table gives. */
export function poolOf({ name, details }: Entry, known: typeof skillList): string | undefined {
  const pool = pools.find(details.find((detail) => pools.find(detail)) ?? known.find(name)?.pool ?? "");
  return pool && pools.nameOf(pool);
}

function left(key: string, budget = key): Rule<number> {
  return rule({
    key: `${key}_left`,
    summary: `The ${key.replace("_", " ")} not yet spent.`,
    formula: `${budget} - ${key}_spent`,
  });
}

function skillsSpent(key: string, summary: string, counts: (pool?: string) => boolean): Rule<number> {
  return rule({
    key: `${key}_ranks_spent`,
    summary,
    inputs: { entries: skills, known: skillList },
    compute: ({ entries, known }, steps) =>
      tally(entries, (skill) => (counts(poolOf(skill, known)) ? numberIn(skill) : 0), steps),
  });
}

function poolSpent(pool: string): Rule<number> {
  return skillsSpent(pool.toLowerCase(), `Ranks bought from the ${pool} pool.`, (payer) => payer === pool);
}

const agilityPointsSpent = rule({
  key: "agility_points_spent",
  summary: "Ranks of Jump, Climb and Swim above the starting rank.",
  formula: `IF(AND(jump = "", climb = "", swim = ""), "", ${agilitySkills
    .map(({ key }) => `IF(${key} = "", 0, MAX(0, ${key} - agility_rank))`)
    .join(" + ")})`,
});
const moonRanksSpent = rule({
  key: "moon_ranks_spent",
  summary: "The ranks listed in Moons.",
  inputs: { entries: moons },
  compute: ({ entries }, steps) => tally(entries, numberIn, steps),
});
const skillRanksSpent = skillsSpent(
  "skill",
  "Ranks bought, whatever the pool.",
  (payer) => payer !== "Occupation",
);

// An occupation that costs too much is reported once, and not again as a debt.
const EXTRA_RANKS = "MAX(0, extra_ranks)";

const agilityPointsLeft = left("agility_points");
const moonRanksLeft = left("moon_ranks");
export const knowledgeRanksLeft = left("knowledge_ranks");
export const commonRanksLeft = left("common_ranks");
export const extraRanksLeft = left("extra_ranks", EXTRA_RANKS);
export const skillRanksLeft = left("skill_ranks", `knowledge_ranks + common_ranks + ${EXTRA_RANKS}`);

function skillBudget(label: string, spent: Rule<number>, left: Rule<number>, yieldsTo?: string[]): Budget {
  const limits = {
    unit: `${label.toLowerCase()} rank`,
    buys: "skills, or name another pool in brackets, as in Sword 3 (extra)",
    field: skills,
    // A warning, because the text stops before it prices skills.
    overspent: {
      code: "skills-overspent",
      severity: "warning",
      summary: "Skills fit the pools that pay for them.",
      yieldsTo,
    },
  } as const;
  return budget({ label, spent, left, limits });
}

export const budgets: readonly Budget[] = [
  budget({
    label: "Agility",
    spent: agilityPointsSpent,
    left: agilityPointsLeft,
    limits: {
      unit: "agility point",
      buys: "Jump, Climb and Swim",
      field: agility,
      overspent: {
        code: "agility-overspent",
        severity: "error",
        summary: "Jump, Climb and Swim fit the agility points.",
      },
      unspent: {
        code: "agility-unspent",
        severity: "warning",
        summary: "Once Jump, Climb or Swim is filled in, every agility point is spent.",
      },
    },
  }),
  budget({
    label: "Moon",
    spent: moonRanksSpent,
    left: moonRanksLeft,
    limits: {
      unit: "moon rank",
      buys: "moons",
      field: moons,
      overspent: { code: "moons-overspent", severity: "error", summary: "Moons fit the moon ranks." },
      unspent: {
        code: "moons-unspent",
        severity: "warning",
        summary: "Once Moons is filled in, every moon rank is spent.",
        yieldsTo: ["unclear-entry"],
      },
    },
  }),
  skillBudget("Knowledge", poolSpent("Knowledge"), knowledgeRanksLeft),
  skillBudget("Common", poolSpent("Common"), commonRanksLeft),
  skillBudget("Extra", poolSpent("Extra"), extraRanksLeft),
  skillBudget("Skill", skillRanksSpent, skillRanksLeft, ["skills-overspent"]),
];
