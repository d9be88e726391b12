// What a newcomer types before they have read the manual.

import { describe, expect, it } from "vitest";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { houseRulesTemplate } from "../../src/engine/house-rules/template.js";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { allGames } from "../../src/games/index.js";
import { assess } from "../../src/index.js";
import { readRoster, rosterNotices } from "../../src/roster/roster.js";
import { workspace } from "../support/command.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";
import { loadScript } from "../support/script.js";
import { character, rulesFrom } from "./support.js";

const RULES = rulesFrom(`
  column.Brawn: number; 1..6
  table.trades: grit; coat
  trades.Sailor: 2; 1
  trades.Witch: 1; 0
  column.Trade: choice trades
`);
const ruled = (rules) => rulesetOf(homebrew, { ...RULES, ...rules });
const inputOf = (value) =>
  ruled({ "column.X": value }).houseRules.inputs.find(({ field }) => field.key === "x");
const noticesOf = (rules) => ruled(rules).houseRules.notices;

describe("what has one meaning is accepted", () => {
  it.each([
    "number; min 1; max 6",
    "number, min 1, max 6",
    "number; max 6; min: 1",
    "number; minimum=1; maximum=6",
    "number; min 1 max 6",
    "number from 1 to 6",
    "number; between 1 and 6",
    "integer; 1-6",
    "whole number 1..6",
    "1..6",
  ])("%s is a number from 1 to 6", (value) => {
    expect(inputOf(value)).toMatchObject({
      range: { min: 1, max: 6 },
      field: { format: { type: "number", whole: true } },
    });
  });

  it.each([
    ["choice Sailor; Marine; Sea Witch", ["Sailor", "Marine", "Sea Witch"]],
    ["choice; Sailor; Marine; optional", ["Sailor", "Marine"]],
    ["one of Sailor; Marine; default Marine", ["Sailor", "Marine"]],
    ["list Lore; Riding; 1..3", ["Lore", "Riding"]],
    ["choice 4; 6; 8", ["4", "6", "8"]],
    ["yes/no", ["No", "Yes"]],
    ["choice Walk, Step, Money", ["Walk", "Step", "Money"]],
  ])("%s has its names", (value, names) => {
    expect(inputOf(value).field.format.options.names).toEqual(names);
  });

  it("takes other words for a kind of rule, and records the usual ones", () => {
    const rules = {
      title: "Salt",
      "stat.Wit": "number; 1..6",
      "stats.Both": "brawn + wit",
      "roll.Fight": "2d6 + both",
      "pools.Luck": "3",
    };
    const { game, houseRules } = ruled(rules);
    expect(game.title).toBe("Salt");
    expect(houseRules.lines.slice(-5).map(({ rule }) => rule)).toEqual([
      "game.title",
      "column.Wit",
      "add.Both",
      "dice.Fight",
      "pool.Luck",
    ]);
    const table = atTable(homebrew, { brawn: 2, wit: 3, trade: "Witch" }, { ...RULES, ...rules });
    expect(table.roll("Fight", { dice: "1 4", amount: 8 }).total).toBe(10);
  });

  it.each(["-", "—", "none", "N/A"])(
    "takes %s as 0 where a rule needs a number, even by way of another column",
    (dash) => {
      const rules = {
        ...RULES,
        "trades.Witch": `1; ${dash}`,
        "add.Coat": "LOOKUP(trades.coat, trade)",
        "pool.HP": "10; armor coat",
      };
      const left = (trade) => {
        const table = atTable(homebrew, { brawn: 2, trade }, rules);
        table.hit("", { amount: 4 });
        return table.now().stats.hp_left;
      };
      expect([left("Witch"), left("Sailor")]).toEqual([6, 7]);
    },
  );

  it("reads the bands of a percentile table", () => {
    const rules = {
      "column.Roll": "number",
      "table.luck": "fate",
      "luck.01-05": "Ill",
      "luck.06–95": "Fair",
      "luck.96–00": "Good",
      "add.Fate": "LOOKUP(luck.fate, roll)",
    };
    expect([1, 5, 6, 95, 96, 100].map((roll) => character(rules, { roll }).stats.fate).join()).toBe(
      "Ill,Ill,Fair,Fair,Good,Good",
    );
  });
});

it("tells a column from the end of a band, where either may be a number", () => {
  const rules = rulesFrom(`
    column.Level: decimal
    table.slots: 1; 2; 5
    slots.0.5: 1; 0; 0
    slots.1..2: 2; 1; 0
    slots.3..: 4; 2; 1
    slots.3...2: 3
    add.Second: INDEX(slots, level, 2)
  `);
  expect([0.5, 2, 9].map((level) => character(rules, { level }).stats.second)).toEqual([0, 1, 3]);
});

describe("a game's own word wins", () => {
  it.each(["roll", "stat", "outcomes", "action"])("a table called %s", (key) => {
    const rules = {
      [`table.${key}`]: "n",
      [`${key}.Big`]: "7",
      "add.Seven": `LOOKUP(${key}.n, "Big")`,
      "column.A": "number",
    };
    expect(character(rules, { a: 1 }).stats.seven).toBe(7);
    expect(rulesetOf(homebrew, rules).houseRules.notices).toEqual([]);
  });

  it("a column called Title, a table's column called npcs, and a dash that is only shown", () => {
    const rules = {
      "column.Title": "text; default Sir",
      title: "Dame",
      "table.t": "npcs; n",
      "t.A": "x; -",
      "t.B": "y; 2",
      "t.A.npcs": "no",
    };
    const { stats } = character(
      { ...rules, "add.Shown": 'LOOKUP(t.npcs, "A") & LOOKUP(t.n, "A")', "column.A": "number" },
      { a: 1 },
    );
    expect(stats).toMatchObject({ title: "Dame", shown: "no-" });
  });
});

describe("anything else is shown corrected", () => {
  it.each([
    [{ "add.X": "trades.grit + brawn" }, "Write LOOKUP(trades.grit, trade)."],
    [{ "add.X": "grit + brawn" }, "Write LOOKUP(trades.grit, trade)."],
    [{ "require.x": "trade = Witch" }, 'Write trade = "Witch".'],
    [{ "require.x": "brawn > 1 OR brawn < 5" }, "OR("],
    [{ "stat.Wit": "3d6" }, "write column.Wit with the value number; roll 3d6."],
    [{ "stat.Wit": "10" }, "write column.Wit with the value number; default 10."],
    [{ "attack.Sword": "d20 + brawn" }, "For a roll, write dice.Sword instead."],
    [{ Fight: "2d6 + brawn" }, "For a new roll, write dice.Fight."],
    [{ "trades.Cook": "1; 1", Marine: "3; 2" }, "For a row of the table trades, write trades.Marine."],
    [{ "column.X": "Sailor|Marine" }, "Write choice Sailor|Marine."],
    [{ "column.X": "3d6" }, "Write number; roll 3d6."],
    [{ "column.X": "choice Open; Shut; Secret" }, "Write choice Open|Shut|Secret"],
    [{ "column.X": "choice Open; Shut; optinal" }, "Did you mean optional?"],
    [{ "column.X": "number; min 6; max 1" }, "runs backwards"],
    [{ "table.gear": "weight", "gear.Rope": "5 lb" }, "call the column mass"],
    [
      { "trades.Witch": "1; 2*", "pool.HP": "10; armor LOOKUP(trades.coat, trade)" },
      'row 5, "trades.Witch": Its coat is "2*"',
    ],
  ])("%j", (rules, advice) => {
    expect(() => ruled(rules)).toThrow(advice);
  });

  it("a whole row one column too far right", () => {
    const rows = [
      ["rule", "value", "message"],
      ["", "column.Wit", "number"],
    ];
    expect(() => readHouseRules(homebrew, rows)).toThrow("Move the row one column to the left.");
  });
});

describe("what has always loaded gets a notice", () => {
  const SHIFTED = [
    ["rule", "value", "message"],
    ["column.Wit", "number"],
    ["add.Twice", "", "wit * 2"],
  ];
  const NOTICE = /row 3, "add.Twice": It has no value, so it does nothing. If "wit \* 2" is its value, move/;

  it("a value one column too far right, in the sidebar, over a formula's checks and once from a command", () => {
    const checks = loadScript().HOMEBREW_CHECK(
      [
        ["Name", "Wit"],
        ["Ada", 2],
      ],
      SHIFTED,
    );
    expect(checks.flat()).toEqual([expect.stringMatching(NOTICE), "OK"]);
    const roster = readRoster(
      [
        ["Name", "Wit"],
        ["Ada", 2],
      ],
      readHouseRules(homebrew, SHIFTED),
    );
    expect(rosterNotices(roster)).toEqual([expect.stringMatching(NOTICE)]);
    const { run } = workspace({ "r.csv": SHIFTED.join("\n"), "p.csv": "Name,Wit\nAda,2\n" });
    const { status, stderr } = run("validate", "homebrew", "p.csv", "--rules", "r.csv", "--strict");
    expect([status, stderr.split("\n").filter((line) => NOTICE.test(line)).length]).toEqual([0, 1]);
  });

  it("a value typed over the book's in a template, which as it comes has none", () => {
    for (const game of allGames())
      expect(readHouseRules(game, houseRulesTemplate(game)).houseRules.notices).toEqual([]);
    const rows = houseRulesTemplate(hibrid).map((row) =>
      row[0] === "heroic_factor" ? [row[0], "", 3] : row,
    );
    expect(readHouseRules(hibrid, rows).houseRules.notices).toEqual([
      expect.stringContaining('If "3" is its value'),
    ]);
  });

  it.each([
    [{ "weapons.Axe.damage": "one die" }, /"weapons.Axe.damage": Its damage cannot be rolled/],
    [{ "weapons.Axe": "1d8 + brwn" }, /Did you mean brawn\?/],
    [
      { "weapons.Axe.damage": "1d8", "weapons.Axe.skill": "Fihgt", "dice.Fight": "2d6" },
      /no roll called "Fihgt". Did you mean Fight\?/,
    ],
    [
      {
        "table.gear": "weight",
        "gear.Rope": "5",
        "column.Pack": "list gear",
        "add.Load": "TOTAL(pack, gear.weight)",
      },
      /how often NPCs draw/,
    ],
    [{ "table.roll": "dice", "roll.Fight": "2d6 + brawn" }, /Write dice.Fight, and delete row 7/],
    [{ "table.homes": "Port; Hill", "column.Home": "choice homes" }, /no rows to choose from/],
    [{ "table.luck": "fate", "luck.01-99": "Fair", "luck.00": "Good" }, /write luck.100/],
  ])("%j", (rules, notice) => {
    expect(noticesOf(rules)).toEqual([expect.stringMatching(notice)]);
  });

  it("the library gives it too, and a sound weapon has none", () => {
    const rules = (damage) => ({ ...RULES, "weapons.Axe.damage": damage });
    expect(assess("homebrew", { brawn: 1 }, rules("one die")).notices).toHaveLength(1);
    expect(assess("homebrew", { brawn: 1 }, rules("1d8 + brawn slashing")).notices).toBeUndefined();
  });
});

it("counts a stand-in that the GM repeats as their own", () => {
  const cost = garden.scope.table("advance_costs").find("Skill").cost;
  expect([...rulesetOf(garden, { "advance_costs.Skill.cost": cost }).houseRules.changedRows]).toEqual([
    "advance_costs.Skill",
  ]);
});
