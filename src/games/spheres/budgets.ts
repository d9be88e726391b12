import { budget } from "../../engine/declare/index.js";
import { pointLimits } from "./checks/typed-finals.js";
import { background, points } from "./fields.js";
import { characteristicPointsLeft, characteristicPointsSpent, optionPointsLeft } from "./rules/index.js";
import { optionPointsSpent } from "./rules/totals.js";

// Mending any of these changes what is spent.
const yieldsTo = [
  "repeated-option",
  "exclusive-options",
  "option-cost",
  "technology-mismatch",
  "rank-sphere",
  "repeated-rank",
];

export const budgets = [
  budget({
    label: "Characteristic",
    spent: characteristicPointsSpent,
    left: characteristicPointsLeft,
    limits: { ...pointLimits, unit: "characteristic point", buys: "the characteristics", field: points.str },
  }),
  budget({
    label: "Option",
    spent: optionPointsSpent,
    left: optionPointsLeft,
    limits: {
      unit: "Option Point",
      buys: "the background",
      field: background,
      overspent: {
        code: "option-overspent",
        severity: "error",
        summary: "The background takes no more than 10 Option Points.",
        yieldsTo,
      },
      unspent: {
        code: "option-unspent",
        severity: "warning",
        summary: "All 10 Option Points are spent.",
        yieldsTo,
      },
    },
  }),
];
