import * as fields from "./fields.js";
import * as rules from "./rules/index.js";
import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import { woundsTaken } from "./play/harm.js";
import { flawEffects, perkEffects } from "./rules/lists.js";
import { plotTable } from "./tables/index.js";

export const card: CardLayout = {
  identity: [
    ["", fields.tier],
    ["of", fields.companionOf],
    ["", fields.occupation],
    ["", fields.race],
    ["", fields.gender],
    ["age", fields.age],
  ],
  inPlainSight: [
    ["", fields.race],
    ["", fields.gender],
  ],
  thresholds: [
    ...rules.armoredWounds.map((wound, i): CardItem => [["Flesh", "Deep", "Critical"][i] ?? "", wound]),
    ["Plot Points", rules.plotPointsLeft],
  ],
  sections: {
    Attributes: fields.attributes,
    Skills: [["", fields.skills]],
    Perks: [["", fields.perks]],
    Flaws: [["", fields.flaws]],
    "Perk effects": [["", perkEffects]],
    "Flaw effects": [["", flawEffects], rules.addictionTn, rules.dependencyTn],
    Form: [rules.walk, rules.run, rules.sprint, rules.deadlift, ["Armor included", fields.armor]],
    Values: [["", fields.values]],
    Goals: [["", fields.goals]],
    Religion: [["", fields.religion]],
  },
};

export const screen: CardItem[] = [
  ["Wounds", woundsTaken],
  ...card.thresholds.slice(0, 3),
  ...fields.attributes.filter(({ key }) => ["agility", "body", "perception", "psyche"].includes(key)),
];

export const sheet: SheetLayout = {
  color: "#0f766e",
  boxes: [fields.attributes],
  howToRoll:
    "Keep the best die, or untrained the worse of two. Add 1 for each die that repeats another, and the attribute, which the task may change. All ones is a fumble.",
  openRolls: "Skills",
  withPools: { Wounds: [["Armor included", fields.armor]] },
  sections: {
    Perks: [
      ["", fields.perks],
      ["Effects", perkEffects],
    ],
    Flaws: [["", fields.flaws], ["Effects", flawEffects], rules.addictionTn, rules.dependencyTn],
    Form: [rules.walk, rules.run, rules.sprint, rules.deadlift, rules.overheadLift, rules.drag],
  },
  references: [
    {
      heading: "What Plot Points buy",
      table: plotTable,
      columns: { effect: "Effect", cost: "Each", fee: "Fee" },
    },
  ],
  meters: [
    {
      label: "Plot Points",
      maximum: "MAX(plot_points, plot_points_left)",
      left: "plot_points_left",
      isResource: true,
    },
  ],
  covered: [fields.skills, ...rules.armoredWounds, rules.plotPointsLeft],
};
