import { budget } from "../../engine/declare/index.js";
import { forceLeft, forceSpent, pointsLeft, pointsSpent } from "./rules/index.js";

export const budgets = [
  budget({
    label: "Attribute",
    spent: pointsSpent,
    left: pointsLeft,
    limits: {
      unit: "attribute point",
      buys: "the attributes",
      field: pointsSpent,
      overspent: {
        code: "attributes-overspent",
        severity: "error",
        summary: "The attributes total no more than 85.",
      },
      unspent: {
        code: "attributes-unspent",
        severity: "warning",
        summary: "All 85 attribute points are spent.",
      },
    },
  }),
  budget({ label: "Force", spent: forceSpent, left: forceLeft }),
];
