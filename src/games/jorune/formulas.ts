import type { CustomFormula } from "../../engine/custom-formula.js";
import { choiceField } from "../../engine/field.js";
import { rule } from "../../engine/rule.js";
import { oneOf, type Row } from "../../engine/table.js";
import {
  agility,
  aim,
  characteristics,
  color,
  constitution,
  education,
  etiquetteShift,
  isho,
  learn,
  occupationCost,
  race,
  social,
  speed,
  strength,
} from "./fields.js";
import {
  advantage,
  agilityRank,
  aimBonus,
  allFoursSpeed,
  colorPoints,
  commonRanks,
  etiquette,
  extraRanks,
  foci,
  friends,
  hit,
  injuryBonus,
  interaction,
  knowledgeRanks,
  maxIsho,
  maxLift,
  moonRanks,
  runSpeed,
  size,
  stamina,
  woundImmune,
} from "./rules.js";
import { raceModifiers } from "./tables.js";

const characteristic = choiceField({
  key: "characteristic",
  summary: "A characteristic, such as Social.",
  options: oneOf(
    characteristics.map(({ key }) => key),
    Object.fromEntries(
      characteristics.flatMap(({ key, aliases = [] }) => aliases.map((alias) => [alias, key])),
    ),
  ),
});
const raceModifier = rule({
  key: "race_modifier",
  summary:
    "What a race adds to a rolled characteristic. Only human and boccord are known; 0 stands in for the rest.",
  inputs: [race, characteristic, raceModifiers],
  compute: ([name, key, modifiers]) => Number((modifiers.get(name) as Row)[key]),
});

// The text has no worked characters. Its one example is the trade of 2 between etiquette and interaction.
export const formulas: readonly CustomFormula[] = [
  { rule: stamina, required: [constitution], example: [[12], 12] },
  { rule: woundImmune, required: [constitution], example: [[15], "Yes"] },
  { rule: colorPoints, required: [race, color], example: [["Muadra", 13], 26] },
  { rule: moonRanks, required: [race, color], example: [["Bronth", 13], 7] },
  { rule: maxIsho, required: [race, isho], example: [["Boccord", 11], 22] },
  { rule: advantage, required: [strength, agility], example: [[16, 17], 2] },
  { rule: hit, required: [strength, agility], example: [[5, 12], -1] },
  { rule: injuryBonus, required: [strength], example: [[16], 1] },
  { rule: maxLift, required: [race, strength], example: [["Bronth", 14], 440] },
  { rule: size, required: [race], example: [["Muadra"], -1] },
  { rule: runSpeed, required: [race, speed], example: [["Woffen", 12], 10] },
  { rule: allFoursSpeed, required: [race, speed], example: [["Crugar", 12], 18] },
  { rule: friends, required: [social, education], example: [[14, 15], 2] },
  { rule: foci, required: [learn], example: [[14], 4] },
  { rule: knowledgeRanks, required: [education], example: [[12], 36] },
  { rule: commonRanks, required: [education], example: [[12], 36] },
  { rule: agilityRank, required: [agility], example: [[14], 3] },
  { rule: extraRanks, required: [education, occupationCost], example: [[12, 8], 12] },
  { rule: aimBonus, required: [aim], example: [[15], 3] },
  { rule: interaction, required: [social], optional: [etiquetteShift], example: [[12, 2], 10] },
  { rule: etiquette, required: [social], optional: [etiquetteShift], example: [[12, 2], 14] },
  { rule: raceModifier, required: [race, characteristic], example: [["Human", "Color"], -2] },
];
