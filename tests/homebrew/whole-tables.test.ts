import { describe, expect, it } from "vitest";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";
import { character, rulesFrom } from "./support.js";

const RULES = rulesFrom(`
  table.abilities: full_name
  abilities.STR: Strength
  abilities.DEX: Dexterity
  column.{abilities}: number; 1..30; alias {abilities.full_name}
  add.{abilities} Mod: INT(({abilities} - 10) / 2); signed
  table.skill_list: ability; extra
  skill_list.Sleight of Hand: dex; 1
  skill_list.Heavy Lifting: str; str_mod * 2
  column.Skills: list skill_list
  add.{skill_list}: {skill_list.ability}_mod + {skill_list.extra} + LEVEL(skills, "{skill_list}")
  dice.{skill_list}: d20 + {skill_list}
`);
const CELLS = { str: 16, dex: 8, skills: "Sleight of Hand 3" };
const refusalOf = (rules) => () => rulesetOf(homebrew, { ...RULES, ...rules });

describe("a rule with a table in its name", () => {
  it("stands for one rule a row, with the name as a key in a formula and as words in quotes", () => {
    const { stats, codes } = character(RULES, { Strength: 16, Dexterity: 8, skills: CELLS.skills });
    expect(codes).toEqual([]);
    expect(stats).toMatchObject({
      str_mod: 3,
      dex_mod: -1,
      sleight_of_hand: -1 + 1 + 3,
      heavy_lifting: 3 + 6,
    });
    expect(atTable(homebrew, CELLS, RULES).roll("Heavy Lifting", { dice: 10, amount: 5 }).total).toBe(19);
  });

  it("keeps the name as words in a label and in a message", () => {
    const { game, houseRules } = readHouseRules(homebrew, [
      ...Object.entries(RULES),
      ["add.{skill_list} 2", "{skill_list} * 2; label Twice {skill_list}"],
      ["require.{skill_list}-cap", "{skill_list} < 20", "{skill_list} is too high"],
    ]);
    expect(game.scope.stat("sleight_of_hand_2").label).toBe("Twice Sleight of Hand");
    expect(houseRules.requirements.map(({ code, line }) => [code, line.message])).toContainEqual([
      "heavy-lifting-cap",
      "Heavy Lifting is too high",
    ]);
  });

  it("gives way to a rule that is typed out for one row", () => {
    expect(character({ ...RULES, "add.Heavy Lifting": "str" }, CELLS).stats).toMatchObject({
      heavy_lifting: 16,
      sleight_of_hand: 3,
    });
  });

  it("can make the rows of another table, which can be used in turn, wherever the rules stand", () => {
    const more = {
      "add.Double {all}": "2 * {all.of}",
      "all.{abilities}": "{abilities}",
      "all.Seven": "7",
      "table.all": "of",
    };
    expect(character({ ...more, ...RULES }, CELLS).stats).toMatchObject({
      double_str: 32,
      double_dex: 16,
      double_seven: 14,
    });
  });

  it("lists a column for each row in a group", () => {
    const { game } = rulesetOf(homebrew, { ...RULES, "group.Mods": "{abilities} Mod, heavy_lifting" });
    expect(game.ruleGroups.Mods.map(({ key }) => key)).toEqual(["str_mod", "dex_mod", "heavy_lifting"]);
  });

  it("goes through a book's table as the house rules have it", () => {
    const { scope } = rulesetOf(hibrid, {
      "archetypes.Zed": "add",
      "add.Is {archetypes}": 'archetype = "{archetypes}"',
    });
    expect([scope.stat("is_zed")?.label, scope.stat("is_thief")?.label]).toEqual(["Is Zed", "Is Thief"]);
  });

  it("leaves other braces to the dice", () => {
    const rules = { ...RULES, "dice.Best {abilities}": "{d8, d6}kh1 + {abilities}_mod" };
    expect(atTable(homebrew, CELLS, rules).roll("Best STR", { dice: "2 5", amount: 1 }).total).toBe(8);
  });

  it("is recorded as it was typed", () => {
    expect(rulesetOf(homebrew, RULES).houseRules.lines.map(({ rule }) => rule)).toEqual(Object.keys(RULES));
  });
});

describe("a mistake", () => {
  it("names the rule's row and the table's", () => {
    expect(refusalOf({ "skill_list.Heavy Lifting": "stx; 0" })).toThrow(
      /^House rules row 11, "add.\{skill_list\}", for Heavy Lifting \(row 9\): There is no column or setting called "stx_mod". Did you mean str_mod\?$/,
    );
  });

  it("is told once, though every row has it", () => {
    expect(refusalOf({ "add.{skill_list}": "nonsense" })).toThrow(/^[^\n]*$/);
  });

  it.each([
    ["add.{abilites} Two", "2", /no table called "abilites". Did you mean \{abilities\}\?/],
    ["add.{moves} Two", "{moves}", /Add it with the rule table.moves/],
    ["add.{abilities} Two", "{abilities.ful_name}", /no column of abilities. Did you mean full_name\?/],
    ["add.{abilities} {skill_list}", "2", /only one table/],
    ["add.Two", "{abilities} * 2", /Write add.\{abilities\} Two\./],
    ["abilities.{abilities} Two", "x", /made from its own rows/],
    ["table.{abilities}", "none", /Each table needs a rule of its own/],
  ])("in %s is explained", (rule, value, message) => {
    expect(refusalOf({ [rule]: value })).toThrow(message);
  });
});

describe("the limits", () => {
  const rows = (count, value = "add") =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`t.r${i}`, value]));

  it("allow 500 columns and no more", () => {
    const rules = (count) => ({ "table.t": "none", ...rows(count), "add.{t}": "1" });
    expect(rulesetOf(homebrew, rules(500)).scope.stat("r499")).toBeDefined();
    expect(() => rulesetOf(homebrew, rules(501))).toThrow(/500 columns at most/);
  });

  it("count the rules as written out", () => {
    const rules = { "table.t": "none", ...rows(2000), "dice.a{t}": "d6", "dice.b{t}": "d6" };
    expect(() => rulesetOf(homebrew, rules)).toThrow(/"dice.b\{t\}": .* The limit is 5,000/);
  });

  it("refuse a value that grows too long", () => {
    const rules = { "table.t": "c", ...rows(1, "x".repeat(40_000)), "add.{t}": "{t.c}".repeat(2) };
    expect(() => rulesetOf(homebrew, rules)).toThrow(/over 50,000 characters/);
    expect(() => rulesetOf(homebrew, { ...rules, "add.{t}": "{t}".repeat(101) })).toThrow(
      /100 times at most/,
    );
  });
});
