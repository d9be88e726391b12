import { budget, type Budget, type Column, type Rule } from "../../engine/declare/index.js";
import { perks, plotEffects, skills } from "./fields.js";
import {
  attributePointsLeft,
  attributePointsSpent,
  plotPointsLeft,
  skillPointsLeft,
  traitPointsLeft,
  traitPointsSpent,
} from "./rules/index.js";
import { plotPointsSpent, skillPointsSpent } from "./rules/lists.js";

function tierBudget(
  label: string,
  spent: Rule<number>,
  left: Rule<number>,
  field: Column,
  buys: string,
): Budget {
  const kind = label.toLowerCase();
  const summary = `The ${buys} cost no more than the tier's ${kind} points.`;
  const overspent = { code: `${kind}-points`, severity: "error", summary } as const;
  return budget({ label, spent, left, limits: { unit: `${kind} point`, buys, field, overspent } });
}

export const budgets = [
  budget({
    label: "Plot",
    spent: plotPointsSpent,
    left: plotPointsLeft,
    isLifelong: true,
    limits: {
      unit: "Plot Point",
      buys: "plot effects",
      field: plotEffects,
      overspent: {
        code: "plot-points",
        severity: "error",
        summary: "No more Plot Points are spent than the character has had.",
      },
    },
  }),
  tierBudget("Attribute", attributePointsSpent, attributePointsLeft, attributePointsLeft, "attributes"),
  tierBudget("Skill", skillPointsSpent, skillPointsLeft, skills, "skills"),
  tierBudget("Trait", traitPointsSpent, traitPointsLeft, perks, "perks"),
];
