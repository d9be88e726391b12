import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import { age, background, gravity, height, mass, skills, species, techLevel } from "./fields.js";
import * as rules from "./rules/index.js";
import { skillMasteries } from "./rules/skills.js";
import { ranks, reputation } from "./rules/standing.js";
import { backgroundSkills } from "./rules/totals.js";
import { AUTOMATIC } from "./tables/index.js";

const action: CardItem[] = [
  ["Punch", rules.bareHandDamage],
  ["Kick", rules.kickDamage],
  rules.mobility,
  rules.encumbrance,
  ["Condition", rules.agingTarget],
  rules.learning,
];

export const card: CardLayout = {
  identity: [
    ["", species],
    ["age", age],
    ["", height],
    ["", mass],
    ["from", gravity],
    ["TL", techLevel],
  ],
  inPlainSight: [
    ["", species],
    ["", rules.frameName],
  ],
  thresholds: [["Unconscious", rules.unconsciousness], rules.maxDamage, ["Stability", rules.mentalStability]],
  rolls: { "Automatic skills": AUTOMATIC },
  sections: {
    "Unconscious marks": rules.unconsciousnessMarks,
    "Damage marks": rules.maxDamageMarks,
    Characteristics: rules.finalRules,
    Action: action,
    Skills: [["", skills]],
    Mastery: [["", skillMasteries]],
    "Granted skills": [["", backgroundSkills]],
    Overcomes: [["", rules.afflictions]],
    Aging: [["", rules.agingResults]],
    Background: [["", background]],
    Standing: [["REP", reputation], rules.funds, ["Rank", ranks]],
  },
};

export const screen: CardItem[] = [
  ...rules.finalRules.filter(({ key }) => ["agl", "eye", "hrg", "wil"].includes(key)),
  rules.mobility,
  ["Condition", rules.agingTarget],
  ["Stability", rules.mentalStability],
];

export const sheet: SheetLayout = {
  color: "#1e40af",
  boxes: [rules.finalRules],
  howToRoll:
    "Roll the Mastery Level or less. A multiple of 5 is Critical, and any other roll Marginal. Each Encumbrance Level carried takes 10 off, which is done here for any load that is listed. The characteristic rolls are a stand-in.",
  openRolls: "Skills",
  withPools: { Unconsciousness: rules.unconsciousnessMarks, "Max Damage": rules.maxDamageMarks },
  sections: { Action: [...action, ["Stability", rules.mentalStability]] },
  meters: [
    { label: "Conscious", maximum: "unconsciousness", left: "unconsciousness_left" },
    { label: "Max Damage", maximum: "max_damage", left: "max_damage_left" },
  ],

  covered: [skills, rules.unconsciousness, rules.maxDamage],
};
