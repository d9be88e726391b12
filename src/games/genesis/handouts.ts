import * as rules from "./rules/index.js";
import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import {
  age,
  appearance,
  attributes,
  branch,
  dits,
  handedness,
  height,
  influence,
  languages,
  mass,
  occupation,
  physique,
  race,
  sex,
  variety,
  xenoAptitude,
} from "./fields.js";
import { bodyMeters, injuriesTaken } from "./play/harm.js";
import { spells } from "./tables/latagrea.js";

const attributeItems = [...attributes, appearance].map((field): CardItem => [
  field.aliases?.[0] ?? field.label,
  field === influence ? rules.adjustedInfluence : field,
]);

export const card: CardLayout = {
  identity: [
    ...[race, variety, sex].map((field): CardItem => ["", field]),
    ["age", age],
    ["", height],
    ["", mass],
  ],
  inPlainSight: [race, variety, sex, physique].map((field): CardItem => ["", field]),
  thresholds: [rules.upperHead, rules.upperTorso, rules.centralTorso, rules.upperArm],
  bodySection: "Damage",
  sections: {
    Combat: [rules.aim, rules.brawl, rules.move, ["Side", handedness]],
    Damage: [["", rules.damageRecord]],
    Attributes: attributeItems,
    Skills: [["", rules.aptitudes]],
    Background: [
      ["Culture", rules.upbringing],
      ...rules.rankings.map((ranking): CardItem => [ranking.label.replace(" Ranking", ""), ranking]),
    ],
    Latagrea: [["Aptitude", xenoAptitude], rules.powerPoints, rules.focus, ["Spells", rules.castableSpells]],
    Languages: [["", languages]],
    Occupation: [["", occupation], ["", branch], dits],
  },
};

export const screen: CardItem[] = [
  ["Injuries", injuriesTaken],
  rules.upperHead,
  rules.upperTorso,
  rules.aim,
  rules.brawl,
  rules.move,
  ...attributes.filter(({ key }) => ["perception", "mental_control"].includes(key)),
];

export const sheet: SheetLayout = {
  color: "#9f1239",
  boxes: [[...attributeItems, rules.aim, rules.brawl, rules.move]],
  howToRoll: "Roll the aptitude or attribute or less. This roll is a stand-in, not the book's.",
  openRolls: "Skills",
  sections: { Occupation: [["Trained as", occupation], branch, dits, ["Side", handedness]] },
  references: [
    {
      heading: "Spells",
      table: spells,
      columns: { spell: "Spell", cost: "Cost", area: "Area", casting_time: "Time", duration: "Lasts" },
      onlyWith: rules.powerPoints,
    },
  ],
  bodyParts: bodyMeters,
  sparse: ["Latagrea"],
  covered: [
    languages,
    ...rules.segments,
    rules.damageRecord,
    rules.aptitudes,
    rules.powerPoints,
    rules.castableSpells,
  ],
};
