// A small game with one of each thing that a workbook has to express.

import { budget as pointBudget } from "../../../src/engine/declare/budget.js";
import { rangeCheck, spreadCheck } from "../../../src/engine/declare/common-checks.js";
import { choiceField, listField, numberField, textField } from "../../../src/engine/declare/field.js";
import { defineGame } from "../../../src/engine/declare/game.js";
import { optional } from "../../../src/engine/declare/inputs.js";
import { rule, tally, textRule } from "../../../src/engine/declare/rule.js";
import { setting, spreadSetting } from "../../../src/engine/declare/setting.js";
import { oneOf, table } from "../../../src/engine/declare/table.js";
import { archetypeTable } from "../../../src/engine/declare/npcs.js";
import { generator } from "../../../src/games/homebrew/generator.js";

const kins = table({
  key: "kins",
  summary: "The peoples.",
  columns: { kin: "", stride: 0, gift: "" },
  rows: [
    ["Human", 10],
    ["Hill Giant", 25, "Reach"],
    ["Sprite", 4, "Flight"],
  ],
  aliases: { Pixie: "Sprite" },
});
const builds = table({
  key: "builds",
  summary: "Builds by might.",
  columns: { from: 0, build: "" },
  rows: [
    [0, "Slight"],
    [3, "Sturdy"],
    [6, "Huge"],
  ],
  band: { from: "from" },
});
const tolls = table({
  key: "tolls",
  summary: "Tolls by height.",
  columns: { up_to: 0, toll: 0 },
  rows: [
    [100, 1],
    [170, 2],
    [300, 5],
  ],
  band: { upTo: "up_to" },
});
const knacks = table({
  key: "knacks",
  summary: "Knacks and their costs.",
  columns: { knack: "", cost: 1 },
  rows: [
    ["Haggling", 2],
    ["Riding", 1],
    ["Tracking", 3],
  ],
});

const [might, wits, charm] = ["might", "wits", "charm"].map((key) =>
  numberField({ key, summary: "An attribute.", signed: true }),
);
const knackList = listField({
  key: "knacks",
  summary: "What they are good at.",
  options: knacks,
  optional: true,
});
const towns = oneOf(Array.from({ length: 40 }, (_, i) => `Waystation ${i + 1}`));
const fields = [
  choiceField({ key: "kin", summary: "Their people.", options: kins }),
  might,
  wits,
  charm,
  choiceField({
    key: "best",
    summary: "An attribute.",
    options: oneOf(["Might", "Wits", "Charm"]),
    default: "Might",
  }),
  numberField({ key: "height", summary: "In cm.", unit: "cm", decimal: true, min: 0, default: 170 }),
  numberField({ key: "pack", summary: "Load carried.", defaultFormula: "might * 2" }),
  numberField({ key: "luck", summary: "A bonus.", optional: true }),
  choiceField({ key: "town", summary: "Home.", options: towns, optional: true }),
  textField({ key: "friend", summary: "The kin of their best friend.", optional: true }),
  knackList,
];

const budget = setting({ key: "budget", summary: "Points for knacks.", default: 3 });
const mostLuck = setting({ key: "most_luck", summary: "The greatest luck.", default: 4 });
const spread = spreadSetting({ key: "spread", summary: "The attributes' values.", default: [1, 1, 3] });

const formula = (key, text) => rule({ key, summary: "A test.", formula: text });
const knackPointsLeft = formula(
  "knack_points_left",
  'budget - IF(knack_points_spent = "", 0, knack_points_spent)',
);
const rules = [
  formula("stride", "LOOKUP(kins.stride, kin) + might"),
  formula("journey", "stride * 10 - pack"),
  textRule({ key: "gift", summary: "A test.", formula: "LOOKUP(kins.gift, kin)" }),
  textRule({ key: "build", summary: "A test.", formula: "LOOKUP(builds.build, might)" }),
  formula("toll", "LOOKUP(tolls.toll, height)"),
  formula("edge", 'PICK(best, might, wits, charm) + IF(luck = "", 0, luck)'),
  formula("is_human", 'kin = "human"'),
  formula("escort", "LOOKUP(kins.stride, friend, 0)"),
  rule({
    key: "knack_points_spent",
    summary: "A test.",
    inputs: { entries: optional(knackList), known: knacks },
    compute: ({ entries, known }) => entries && tally(entries, ({ name }) => known.get(name).cost),
  }),
  knackPointsLeft,
];

const points = pointBudget({
  label: "Knack",
  spent: rules.find(({ key }) => key === "knack_points_spent"),
  left: knackPointsLeft,
  limits: {
    unit: "point",
    field: knackList,
    buys: "knacks",
    overspent: { code: "overspent", severity: "error", summary: "A test." },
    unspent: { code: "unspent", severity: "warning", summary: "A test." },
  },
});

export const caravan = defineGame({
  id: "caravan",
  title: "Caravan",
  credit: "Caravan exists only in these tests.",
  fieldGroups: { All: fields },
  ruleGroups: { All: rules },
  released: {
    inputs: `name archetype ${fields.map(({ key }) => key).join(" ")} equipment notes waive`,
    derived: rules.map(({ key }) => key).join(" "),
  },
  budgets: [points],
  settings: [budget, mostLuck, spread],
  tables: [kins, builds, tolls, knacks],
  checks: [
    spreadCheck({
      code: "spread",
      severity: "error",
      summary: "A test.",
      creation: true,
      fields: [might, wits, charm],
      spread,
    }),
    rangeCheck({
      code: "luck-range",
      severity: "error",
      summary: "A test.",
      fields: [fields[7]],
      max: mostLuck,
    }),
  ],
  formulas: [],
  npcs: { archetypes: archetypeTable({ columns: {}, rows: [["Guard"]] }), generator: () => generator },
  card: { identity: [], thresholds: [], sections: {} },
  sample: { name: "Ada", kin: "Human", might: 3, wits: 1, charm: 1, knacks: "Haggling; Riding" },
  likelyHouseRules: { "kins.Human.stride": "How far a human strides." },
});

/** A table with every input column: the sample character, once for each set of changes. */
export function party(...changes) {
  const keys = caravan.fields.map(({ key }) => key);
  return [
    keys,
    ...changes.map((change) => keys.map((key) => ({ ...caravan.sample, ...change })[key] ?? null)),
  ];
}
