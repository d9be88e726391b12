// The columns that add up a background. Formula text builds on them.

import {
  entryFormula,
  Fault,
  listed,
  optional,
  rememberingLast,
  round,
  rule,
  type Rule,
  type Steps,
  sumFormula,
  tally,
  textRule,
  withThousands,
} from "../../../engine/declare/index.js";
import { adjustments, background, wealthRoll } from "../fields.js";
import { characteristicNames, perCharacteristic } from "../tables/characteristics.js";
import { isKind, isRepeatable, type Option, options } from "../tables/options.js";
import { adjustmentsTo } from "./adjustments.js";
import {
  backgroundInputs,
  changedOnlyBy,
  type Equivalent,
  type Purchase,
  purchasesOf,
  withoutLists,
} from "./background.js";

type Amount = { [K in keyof Option]: Option[K] extends number ? K : never }[keyof Option];

const mayBeAssumed = (option: Option): boolean => option.assumed !== 0 || option.family === "technology";

/** Formula text for what the listed options come to. There is none where one that counts may be assumed, or names spheres. */
function purchasesFormula(rows: readonly Option[], amountOf: (option: Option) => number): string | undefined {
  const counting = rows.filter((option) => amountOf(option) !== 0);
  if (counting.some((option) => mayBeAssumed(option) || isKind(option, "rank"))) return undefined;
  return sumFormula(
    counting.map((option) => [
      amountOf(option),
      entryFormula(isRepeatable(option) ? "LEVEL" : "COUNT", background, option.option),
    ]),
  );
}

/** The same for a column that many options have. It takes each entry's number for a count, so none may be priced. */
export function totalFormula(column: Amount, rest = ""): Equivalent {
  return (ruled) =>
    ruled(options).rows.some((row) => row[column] !== 0 && (mayBeAssumed(row) || isKind(row, "priced")))
      ? undefined
      : `TOTAL(background, options.${column})${rest}`;
}

function total(
  column: Amount,
  key: string,
  summary: string,
  equivalent?: Equivalent,
  unit?: string,
): Rule<number> {
  return rule({
    key,
    summary,
    unit,
    inputs: backgroundInputs,
    withoutLists,
    equivalent: equivalent ?? ((ruled) => purchasesFormula(ruled(options).rows, (option) => option[column])),
    compute: (inputs, steps) =>
      tally(purchasesOf(inputs), ({ option, times }) => option[column] * times, steps),
  });
}

export function multiply(purchases: readonly Purchase[], column: Amount, steps: Steps): number {
  const factors = purchases.filter(({ option }) => option[column] !== 1);
  steps?.push(
    factors.map(({ option, times, text }) => `${option[column] ** times} (${text})`).join(" × ") ||
      "1 (no multiplier)",
  );
  return factors.reduce((product, { option, times }) => product * option[column] ** times, 1);
}

export const optionPointsSpent = rule({
  key: "option_points_spent",
  summary: "Option Points that a background costs, less those that its drawbacks give back.",
  inputs: backgroundInputs,
  withoutLists,
  compute: (inputs, steps) => tally(purchasesOf(inputs), ({ cost }) => cost, steps),
});
export const backgroundYears = total(
  "years",
  "background_years",
  "Years that a background adds to age.",
  totalFormula("years"),
);
export const conditionModifier = total(
  "condition",
  "condition_modifier",
  "What disease does to Physical Condition.",
);
export const stabilityModifier = total(
  "stability",
  "stability_modifier",
  "What illness does to Mental Stability.",
);
export const savings = total(
  "savings",
  "savings",
  "Money saved in all spheres, before wealth multiplies it.",
  totalFormula("savings"),
  "$",
);

export const fundsMultiplier = rule({
  key: "funds_multiplier",
  summary: "What wealth multiplies savings by.",
  decimal: true,
  inputs: backgroundInputs,
  withoutLists,
  equivalent: changedOnlyBy("funds_multiplier", (option) => option.funds_multiplier !== 1),
  compute: (inputs, steps) => multiply(purchasesOf(inputs), "funds_multiplier", steps),
});

export const fortune = rule({
  key: "fortune",
  summary: "The millions that the Filthy rich have in place of savings.",
  unit: "$",
  inputs: { ...backgroundInputs, roll: optional(wealthRoll) },
  withoutLists,
  equivalent: changedOnlyBy("fortune", (option) => option.fortune > 0),
  compute(inputs, steps) {
    const { roll } = inputs;
    const riches = purchasesOf(inputs).find(({ option }) => option.fortune > 0)?.option;
    if (!riches) {
      steps?.push("nothing that counts");
      return 0;
    }
    if (roll === null)
      throw new Fault(`${riches.option} needs a roll`, "Roll d100, and give it as wealth_roll.");
    steps?.push(`wealth roll ${roll} × ${withThousands(riches.fortune)} (${riches.option})`);
    return roll * riches.fortune;
  },
});

export const reputationAdjustment = rule({
  key: "reputation_adjustment",
  summary: "What REP in Adjustments adds to Reputation, after all else.",
  signed: true,
  inputs: { entries: optional(adjustments) },
  equivalent: 'ROUND(LEVEL(adjustments, "REP"))',
  compute: ({ entries }, steps) => round(tally(adjustmentsTo("REP", entries), ({ amount }) => amount, steps)),
});

export const fundsAdjustment = rule({
  key: "funds_adjustment",
  summary: "What Adjustments adds to funds.",
  unit: "$",
  decimal: true,
  inputs: { entries: optional(adjustments) },
  equivalent: 'LEVEL(adjustments, "FUNDS")',
  compute: ({ entries }, steps) => tally(adjustmentsTo("FUNDS", entries), ({ amount }) => amount, steps),
});

const raisersAmong = rememberingLast((purchases: readonly Purchase[]) =>
  purchases.filter(({ option }) => option.raises !== ""),
);

export const characteristicAdjustments = perCharacteristic(({ key, label }) => {
  const isRaised = (name: string): boolean => characteristicNames.find(name)?.name === label;
  return rule({
    key: `${key}_adjustment`,
    label: `${label} Adjustment`,
    summary: `What Background and Adjustments add to ${label}.`,
    signed: true,
    inputs: { ...backgroundInputs, adjustments: optional(adjustments) },
    withoutLists,
    equivalent(ruled) {
      const raises = purchasesFormula(ruled(options).rows, (option) =>
        Number(listed(option.raises).some(isRaised)),
      );
      // The last two check that both lists can be read, which saves a long formula in each of these.
      return (
        raises &&
        `${raises} + ${entryFormula("LEVEL", adjustments, label)} + 0 * (condition_modifier + funds_adjustment)`
      );
    },
    compute(inputs, steps) {
      const parts = adjustmentsTo(label, inputs.adjustments);
      for (const { option, times, text } of raisersAmong(purchasesOf(inputs)))
        if (listed(option.raises).some(isRaised)) parts.push({ text, amount: times });
      return tally(parts, ({ amount }) => amount, steps);
    },
  });
});

export const backgroundSkills = textRule({
  key: "background_skills",
  summary: "The skills that a background grants outright.",
  inputs: backgroundInputs,
  withoutLists,
  compute(inputs, steps) {
    const granted = new Set<string>();
    for (const { option, text } of purchasesOf(inputs)) {
      for (const skill of listed(option.skills)) granted.add(skill);
      if (option.skills !== "") steps?.push(`${listed(option.skills).join(", ")} (${text})`);
    }
    return [...granted].join("; ");
  },
});

function choicesOf({ choices, free_raises: raises }: Option): string {
  const raised = raises > 0 ? `+1 to ${raises} physical characteristics, typed in Adjustments` : "";
  return choices && raised ? `${choices}, and ${raised}` : choices || raised;
}

export const skillChoices = textRule({
  key: "skill_choices",
  summary: "The picks that a background leaves to the player.",
  inputs: backgroundInputs,
  withoutLists,
  compute(inputs, steps) {
    const open = purchasesOf(inputs).filter(({ option }) => choicesOf(option) !== "");
    steps?.push(`the picks of ${open.map(({ text }) => text).join(" + ")}`);
    return open
      .map(({ option, times }) => `${option.option}${times > 1 ? ` × ${times}` : ""}: ${choicesOf(option)}`)
      .join("; ");
  },
});
