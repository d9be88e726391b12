import type { CardItem, CardLayout, SheetLayout } from "../../engine/declare/index.js";
import { attributes, con, psi } from "./fields.js";
import { bodyParts, structurePoints } from "./play/harm.js";
import { effects } from "./rules/effects.js";
import { powerColumns, psychicChance, sight } from "./rules/index.js";

export const card: CardLayout = {
  identity: powerColumns.map(({ ability }): CardItem => ["", ability]),
  thresholds: [
    con,
    psi,
    sight,
    ...powerColumns.map(({ ability, damage }): CardItem => [ability, damage]),
    ["Structure", structurePoints],
  ],
  sections: {
    Attributes: attributes,
    ...Object.fromEntries(
      powerColumns.map(({ ability, force, control, range, dominance }): [string, CardItem[]] => [
        ability.label,
        [
          ["", ability],
          ["Force", force],
          ["Control", control],
          ["range", range],
          ["rounds of dominance", dominance],
        ],
      ]),
    ),
    Effects: effects.map(({ column }) => column),
  },
};

export const screen: CardItem[] = [
  ...powerColumns.map(({ ability, control }): CardItem => [ability, control]),
  ...attributes.filter(({ key }) => ["str", "dex", "con", "perc", "psi", "luck"].includes(key)),
];

export const sheet: SheetLayout = {
  color: "#3f6212",
  boxes: [attributes],
  howToRoll:
    "To use an ability, roll its Control or less. The attribute rolls are a stand-in, and Structure is from a fan campaign: neither is the book's.",
  sections: {
    ...Object.fromEntries(
      powerColumns.map(
        ({ ability, type, force, control, range, damage, dominance }): [string, CardItem[]] => [
          ability.label,
          [
            [ability, control],
            ["Type", type],
            ["Force", force],
            ["Range", range],
            ["Each round", damage],
            ["Rounds of dominance", dominance],
          ],
        ],
      ),
    ),
    Potential: [psychicChance, sight],
  },
  references: [
    { heading: "Structure by part", table: bodyParts, columns: { part: "Part", percent: "Percent" } },
  ],
  sparse: ["Effects", ...powerColumns.slice(1).map(({ ability }) => ability.label)],
  covered: [structurePoints],
};
