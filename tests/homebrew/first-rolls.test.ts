// Rolls and actions as a newcomer first writes them.

import { describe, expect, it } from "vitest";
import { couldDefineGame, gameTitleOn } from "../../src/campaign/house-rules.js";
import { readDice } from "../../src/engine/dice/code.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { morrow } from "../../src/games/morrow/index.js";
import { spheres } from "../../src/games/spheres/index.js";
import { workspace } from "../support/command.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";
import { character, example, rulesCsv, rulesFrom } from "./support.js";

const RULES = rulesFrom(`
  column.Brawn: number; 1..6; alias Might
  column.Skills: list Stealth|Lore; 0..5
  pool.Wounds: 3; counts up
  outcomes.graded: Raise when total >= 8; Success when total >= 4; Failure
  dice.Brawn: d(brawn)!; outcomes graded
  weapons.Club.damage: d6
`);
const ruled = (rules) => rulesetOf(homebrew, { ...RULES, ...rules });

describe("the refusal leads to the cure", () => {
  it.each([
    ["dice.X", "(brawn)d10 cs>=6", "Write (brawn)d10cs>=6."],
    ["dice.X", "(brawn)d10cs>=6 df1", "Write (brawn)d10cs>=6df1."],
    ["dice.X", "(brawn)d10cs >= 6", "Write (brawn)d10cs>=6."],
    ["dice.X", "5d10cs >= 6", "Write 5d10cs>=6."],
    ["dice.X", "5d10cs", "cs needs a number after it"],
    ["dice.X", "1d6 ro", "ro needs a number after it"],
    ["dice.X", "4d6 kh3", "Write 4d6kh3."],
    ["dice.X", "5d10cs>=(brawn)", 'ROLL(pool & "d10cs>=" & difficulty)'],
    ["dice.X", "5d10cs>=brawn", "takes digits only"],
    ["dice.X", "brawn d10", "Write (brawn)d10 for that many dice, or brawn + d10."],
    ["dice.X", "d20 d4", "Write d20 + d4."],
    ["dice.X", "MAX(Brawn!, d6!)", "Write d(Brawn)! if"],
    ["dice.X", "MAX(dBrawn!, d6!)", "Write d(Brawn)! if"],
    ["dice.X", "d20 vs target.brawn", "Write d20 >= target.brawn."],
    ["dice.X", "(brawn + stealth)d10", 'write LEVEL(skills, "stealth")'],
    ["budget.X", "SUM(skills) <= 7", "TOTAL(skills) or"],
    ["action.X", "spend 1 Benny", "Write spend Benny: 1."],
    ["action.X", "target heal 1d4 Wounds", "Write target heal Wounds: 1d4."],
    ["action.X", "remove Shaken", "write effect -Shaken."],
    ["action.X", "reset Wounds", "write heal Wounds."],
    ["action.attack", "damage = damage + d6", "target hit: damage + 1d6"],
    ["action.attack", "if damage > 4 then target effect Shaken", "the step roll damage"],
    ["action.attack", "roll damage + brwan", "Did you mean brawn?"],
    ["column.Gear", "items", "another name for Equipment"],
  ])("%s: %s", (rule, value, cure) => {
    expect(() => ruled({ [rule]: value })).toThrow(cure);
  });

  it("of a price with a sign", () => {
    const shop = { "table.wares": "price", "wares.Rope": "$2", "column.Cash": "number" };
    expect(() => ruled({ ...shop, "column.Kit": "items wares; money cash" })).toThrow("not $25");
  });

  it("at the table", () => {
    expect(() => atTable(homebrew, { brawn: 4 }, RULES).rest("Long")).toThrow("house rule action.Long Rest");
    const attack = (game, what) => () => atTable(game).attack(`${what} vs Foe`, { rival: {} });
    expect(attack(morrow, "Axe (1d8)")).toThrow("as in Axe (1d8).");
    expect(attack(spheres, "Zither")).not.toThrow(/Punch.*Punch/);
    expect(attack(spheres, "Zither")).toThrow("Punch");
  });
});

it("takes no piece of a roll for the label of its damage", () => {
  for (const text of ["2 d6", "4d6 dl1", "2d6 ro1", "2d20 kh"]) expect(() => readDice(text)).toThrow("Write");
  for (const text of ["1d6 min", "1d6 cold", "1d6 dragon", "1d6[cs]"])
    expect(readDice(text).handfuls).toHaveLength(1);
});

it.each([
  ["dice.X", "(brawn)d10>=6", "write d10cs>=6."],
  ["dice.X", "d8 - wounds", "write wounds_lost."],
  ["action.X", "roll Brawn; if Success then heal Wounds: 1", "Write if Success|Raise."],
  ["dice.X", "2d6 >= 5", undefined],
  ["dice.X", "3d6 >= 11", undefined],
  ["dice.X", "d8 - (wounds - wounds_left)", undefined],
  ["action.X", "roll Brawn; if Success then heal Wounds: 1; if Raise then heal Wounds: 2", undefined],
])("%s: %s has the notice %s", (rule, value, notice) => {
  expect(ruled({ [rule]: value }).houseRules.notices).toEqual(
    notice ? [expect.stringContaining(notice)] : [],
  );
});

it("reads what a pool has lost as 0, unless the formula tests for a blank", () => {
  const rules = { ...RULES, "add.Pain": "2 * wounds_lost", "add.Fresh": 'IF(wounds_lost = "", 1, 0)' };
  expect(character(rules, { brawn: 1 }).stats).toMatchObject({ pain: 0, fresh: 1 });
  expect(character(rules, { brawn: 1, wounds_lost: 2 }).stats).toMatchObject({ pain: 4, fresh: 0 });
});

it("finds a roll by another name of its column", () => {
  expect(atTable(homebrew, { brawn: 6 }, RULES).roll("Might", { dice: "5" }).outcome).toBe("Success");
});

it("gives a monster's pistol disadvantage on a prone foe", () => {
  const [header, ...rows] = homebrew.examples.d20.monsters();
  const captain = rows.find(([name]) => name === "Bandit Captain");
  const cells = { hp: 52, armed_with: captain[header.indexOf("Armed With")] };
  const rival = { hp: 9, ac: 12, active_effects: "Prone" };
  const table = atTable(homebrew, cells, example("d20"));
  expect(table.attack("Pistol vs Foe", { dice: "3 18", rival })).toMatchObject({ total: 8, outcome: "Miss" });
});

it.each([
  ["stats.Brawn", "1..6", undefined],
  ["Columns.Brawn", "number", undefined],
  ["attribute.Brawn", "number; 1..6", undefined],
  ["Game Title", "Dust", "Dust"],
  ["title", "Dust", "Dust"],
])("knows a tab with only %s for a game", (rule, value, title) => {
  const tab = {
    name: "Sheet2",
    rows: [
      ["rule", "value"],
      [rule, value],
    ],
  };
  expect([couldDefineGame(tab), gameTitleOn(tab)]).toEqual([true, title]);
});

it("keeps the rules out of the Markdown that players see", () => {
  const rules = rulesCsv({ ...RULES, "column.Curse": "choice Lycanthropy|Palsy; secret" });
  const { run } = workspace({ "rules.csv": rules, "party.csv": "Name,Brawn,Curse\nAda,2,Palsy\n" });
  const cards = (view) =>
    run("convert", "homebrew", "party.csv", "--rules", "rules.csv", "--format", "md", "--view", view).stdout;
  expect(cards("gm")).toContain("Lycanthropy");
  for (const view of ["player", "public"]) {
    expect(cards(view)).toContain("Ada");
    expect(cards(view)).not.toMatch(/Lycanthropy|Palsy|Curse|<!--/);
  }
});
