import { each, entryFormula, rule, textRule, type Rule } from "../../../engine/declare/index.js";
import { background, pointFields } from "../fields.js";
import { characteristicNames } from "../tables/characteristics.js";
import { options } from "../tables/options.js";
import { agingRules } from "./aging.js";
import { backgroundInputs, purchasesOf, withoutLists } from "./background.js";
import { finalRules } from "./finals.js";
import { linesFormula, textFormula } from "./lines.js";
import { skillMasteries } from "./skills.js";
import * as standing from "./standing.js";
import * as totals from "./totals.js";

export * from "./aging.js";
export * from "./finals.js";

export const frameName = textRule({
  key: "frame_name",
  summary: "The word for a frame, from Scant to Massive.",
  formula: "LOOKUP(frames.name, frame)",
});
export const baseMass = rule({
  key: "base_mass",
  summary: "Mass in kg for a height, before frame.",
  unit: "kg",
  decimal: true,
  formula: "LOOKUP(masses.base_mass, height)",
});
export const frameMass = rule({
  key: "frame_mass",
  summary: "Mass in kg for a height and a frame.",
  unit: "kg",
  formula: "ROUND(base_mass * (100 + LOOKUP(frames.mass_percent, frame)) / 100)",
});

export const encumbrance = rule({
  key: "encumbrance",
  aliases: ["EL", "Encumbrance Level"],
  summary: "Kilograms in one Encumbrance Level. Each level carried is −10 to d100 rolls.",
  unit: "kg",
  decimal: true,
  formula: "(str * 3 + end + agl) / 10",
});
export const bareHandDamage = rule({
  key: "bare_hand_damage",
  aliases: ["BHD", "Bare Handed Damage"],
  summary: "The impact of a punch.",
  formula: "ROUND(str / 10)",
});
export const kickDamage = rule({
  key: "kick_damage",
  aliases: ["Kick"],
  summary: "The impact of a kick.",
  formula: "bare_hand_damage + 1",
});
export const mobility = rule({
  key: "mobility",
  aliases: ["MOB"],
  summary: "Metres run in a 4-second round.",
  unit: "m",
  formula: "spd + 10 + running_index",
});
export const unconsciousness = rule({
  key: "unconsciousness",
  aliases: ["UL", "Unconsciousness Level"],
  summary: "Damage that knocks the character out.",
  formula: "(wil + end) * 5",
});
export const maxDamage = rule({
  key: "max_damage",
  aliases: ["MD", "Maximum Damage"],
  summary: "Damage that cripples or kills.",
  formula: "str * 2 + end * 6 + mass - 50",
});

/** The break points of a damage limit, by their fractions. */
function marksOf({ key, label }: Rule<number>): (readonly [fraction: string, mark: Rule<number>])[] {
  const mark = (fraction: string, suffix: string, share: string): [string, Rule<number>] => [
    fraction,
    rule({
      key: `${key}_${suffix}`,
      summary: `The ${fraction} mark of ${label}.`,
      formula: `ROUND(${key} ${share})`,
    }),
  ];
  return [mark("¼", "quarter", "/ 4"), mark("½", "half", "/ 2"), mark("¾", "three_quarters", "* 3 / 4")];
}

export const unconsciousnessMarks = marksOf(unconsciousness);
export const maxDamageMarks = marksOf(maxDamage);

export const mentalStability = rule({
  key: "mental_stability",
  aliases: ["MS"],
  summary: "Stress that the mind can bear, after any mental illness.",
  formula: "log + int + mem + wil * 2 + stability_modifier",
});
export const learning = rule({
  key: "learning",
  aliases: ["Learning Ability"],
  summary: "How readily new skills are learnt.",
  formula: "ROUND((int + wil + elo + log + mem) / 5)",
});
export const physicalCondition = rule({
  key: "physical_condition",
  summary: "The mastery level of Physical Condition, before any disease.",
  formula: "ROUND((end + end + wil) / 3) * 5",
});

export const afflictions = textRule({
  key: "afflictions",
  summary: "Each disease, addiction and illness, with the d100 roll that overcomes it.",
  inputs: { ...backgroundInputs, finals: each(finalRules) },
  withoutLists,
  equivalent: (ruled) =>
    linesFormula(
      ruled(options)
        .rows.filter(({ resist }) => resist !== "")
        .map(({ option, resist, resist_multiple: multiple }) => {
          const { name } = characteristicNames.get(resist);
          const roll = `IF(${name} = "", "${name} × ${multiple}", ${name} * ${multiple} & "%")`;
          return [entryFormula("HAS", background, option), `${textFormula(`${option} `)} & ${roll}`];
        }),
    ),
  compute(inputs, steps) {
    const rolls = purchasesOf(inputs)
      .filter(({ option }) => option.resist !== "")
      .map(({ option: { resist, resist_multiple: multiple }, text }) => {
        const label = characteristicNames.nameOf(characteristicNames.get(resist));
        const value = inputs.finals[characteristicNames.names.indexOf(label)] ?? null;
        steps?.push(`${text}: ${label} ${value ?? "blank"} × ${multiple}`);
        return `${text} ${value === null ? `${label} × ${multiple}` : `${value * multiple}%`}`;
      });
    return rolls.join("; ");
  },
});

export const technology = textRule({
  key: "technology",
  summary: "The background option that goes with a tech level.",
  formula: "LOOKUP(technologies.option, tech_level)",
});
export const funds = rule({
  key: "funds",
  summary: "Money to spend when play begins.",
  unit: "$",
  decimal: true,
  formula: "IF(fortune > 0, fortune, savings * funds_multiplier) + funds_adjustment",
});

export const characteristicPointsSpent = rule({
  key: "characteristic_points_spent",
  summary: "Points put into the 15 characteristics.",
  formula: pointFields.map(({ key }) => key).join(" + "),
});
export const characteristicPointsLeft = rule({
  key: "characteristic_points_left",
  summary: "Characteristic points still to spend.",
  formula: "characteristic_points - characteristic_points_spent",
});
export const optionPointsLeft = rule({
  key: "option_points_left",
  summary: "Option Points still to spend.",
  formula: "option_points - option_points_spent",
});

export const ruleGroups = {
  Characteristics: finalRules,
  Damage: [
    unconsciousness,
    ...unconsciousnessMarks.map(([, mark]) => mark),
    maxDamage,
    ...maxDamageMarks.map(([, mark]) => mark),
    bareHandDamage,
    kickDamage,
  ],
  "Body and mind": [
    frameName,
    frameMass,
    encumbrance,
    mobility,
    physicalCondition,
    mentalStability,
    learning,
    afflictions,
  ],
  Standing: [
    standing.ranks,
    standing.reputation,
    funds,
    technology,
    totals.backgroundSkills,
    totals.skillChoices,
    skillMasteries,
  ],
  Aging: agingRules,
  Budgets: [characteristicPointsSpent, characteristicPointsLeft, totals.optionPointsSpent, optionPointsLeft],
  Subtotals: [
    baseMass,
    totals.backgroundYears,
    standing.highestRank,
    standing.reputationSum,
    standing.reputationMultiplier,
    standing.baseReputation,
    totals.reputationAdjustment,
    totals.savings,
    totals.fundsMultiplier,
    totals.fortune,
    totals.fundsAdjustment,
    totals.conditionModifier,
    totals.stabilityModifier,
    ...Object.values(totals.characteristicAdjustments),
  ],
};
