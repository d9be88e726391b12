import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import {
  age,
  armv,
  armvByHazard,
  attributes,
  commonGrades,
  concepts,
  height,
  language,
  mass,
} from "./fields.js";
import {
  commonModifiers,
  conceptModifiers,
  load,
  maxLoad,
  maxRange,
  move,
  originTraits,
  phys,
  range,
  run,
  stun,
} from "./rules.js";

export const card: CardLayout = {
  identity: [
    ["age", age],
    ["", height],
    ["", mass],
    ["speaks", language],
  ],
  thresholds: [stun, phys, armv],
  sections: {
    Attributes: attributes,
    "Concept skills": conceptModifiers.map((modifier, i): CardItem => [concepts[i]?.skill ?? "", modifier]),
    "Common skills": commonModifiers.map((modifier, i): CardItem => [commonGrades[i]?.label ?? "", modifier]),
    Form: [move, run, load, range],
    "ARMV by hazard": [["", armvByHazard]],
    Origin: [["", originTraits]],
  },
};

export const screen: CardItem[] = [
  armv,
  ...attributes.filter(({ key }) => ["rflx", "perc", "will"].includes(key)),
  ...commonModifiers.flatMap((modifier, i): CardItem[] => {
    const skill = commonGrades[i]?.label ?? "";
    return ["Athletic", "Combat", "Social"].includes(skill) ? [[skill, modifier]] : [];
  }),
];

export const sheet: SheetLayout = {
  color: "#9a3412",
  boxes: [attributes],
  howToRoll:
    "Roll the die, add the modifier, and meet the Director's target. The grey number is your grade. The die is a stand-in, not the book's.",
  withPools: { STUN: [armv] },
  sections: { Form: [move, run, load, maxLoad, range, maxRange] },
  covered: [stun, phys, ...conceptModifiers, ...commonModifiers],
};
