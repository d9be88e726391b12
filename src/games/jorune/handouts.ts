import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import { agilitySkills, characteristics, dyshas, moons, occupation, race, skills } from "./fields.js";
import { advantageBands } from "./play/rolls.js";
import {
  advantage,
  aimBonus,
  allFoursSpeed,
  colorPoints,
  etiquette,
  foci,
  friends,
  hit,
  injuryBonus,
  interaction,
  maxIsho,
  maxLift,
  runSpeed,
  size,
  stamina,
  woundImmune,
} from "./rules/index.js";

export const card: CardLayout = {
  identity: [
    ["", race],
    ["", occupation],
  ],
  inPlainSight: [["", race]],
  thresholds: [stamina, woundImmune, maxIsho],
  sections: {
    Combat: [advantage, hit, injuryBonus, aimBonus, size],
    Characteristics: characteristics,
    Movement: [runSpeed, allFoursSpeed, ...agilitySkills, maxLift],
    Society: [interaction, etiquette, friends],
    Skills: [["", skills]],
    Moons: [["", moons]],
    Dyshas: [["", dyshas]],
    Learning: [colorPoints, foci],
  },
};

export const screen: CardItem[] = [
  advantage,
  hit,
  injuryBonus,
  aimBonus,
  ...characteristics.filter(({ key }) => ["agility", "spot", "listen"].includes(key)),
];

export const sheet: SheetLayout = {
  color: "#6b21a8",
  boxes: [characteristics.slice(0, 6), characteristics.slice(6)],
  howToRoll:
    "Roll the rank or less. A 1 always succeeds and a 20 always fails; then roll again, for a great success or an abysmal failure. The characteristic rolls are a stand-in.",
  openRolls: "Skills",
  withPools: { Stamina: [["Ignores superficial wounds", woundImmune]], Isho: [colorPoints] },
  sections: { "Society and learning": [interaction, etiquette, friends, foci] },
  references: [{ heading: "Advantage", table: advantageBands, columns: { from: "From", allows: "You may" } }],
  covered: [stamina, maxIsho, skills, moons],
};
