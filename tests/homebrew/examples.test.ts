import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { assess, generate } from "../../src/index.js";
import { attacksOf } from "../../src/play/overview.js";
import { readRoster } from "../../src/roster/roster.js";
import { fromCsv, workspace } from "../support/command.js";
import { rulesetOf } from "../support/rosters.js";
import { loadScript } from "../support/script.js";
import { character, example } from "./support.js";

/** Runs a command for each line, all of which have to succeed, and gives what they said. */
function runAll(run, lines) {
  const results = lines
    .trim()
    .split("\n")
    .map((line) => run(...line.trim().split(" ")));
  const said = results.map(({ stderr }) => stderr).join("");
  expect(
    results.filter(({ status }) => status !== 0),
    said,
  ).toEqual([]);
  return said;
}

describe("d20", () => {
  const D20 = example("d20");
  const hero = (cells, rules) =>
    character(
      { ...D20, ...rules },
      {
        class: "Fighter",
        str: 15,
        dex: 14,
        con: 13,
        int: 8,
        wis: 12,
        cha: 10,
        skills: "Athletics; Perception",
        ...cells,
      },
    );

  it("works out a first-level Fighter with the standard array, which costs 27", () => {
    const { stats, codes } = hero({ armor: "Chain Mail", shield: "Yes" });
    expect(codes).toEqual([]);
    expect(stats).toMatchObject({
      points_spent: 27,
      proficiency: 2,
      int_mod: -1,
      hp: 11,
      ac: 18,
      initiative: 2,
    });
    expect(stats).toMatchObject({
      str_save: 4,
      dex_save: 2,
      con_save: 3,
      athletics: 4,
      arcana: -1,
      passive_perception: 13,
    });
  });

  it("raises proficiency at levels 5, 9, 13 and 17, and doubles it for expertise", () => {
    const levels = [1, 4, 5, 8, 9, 12, 13, 16, 17, 20];
    expect(levels.map((level) => hero({ level }).stats.proficiency)).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
    expect(hero({ class: "Rogue", level: 5, skills: "Sleight of Hand 2" }).stats.sleight_of_hand).toBe(2 + 6);
  });

  it.each([
    ["Barbarian", 12, 7, "str con"],
    ["Bard", 8, 5, "dex cha"],
    ["Cleric", 8, 5, "wis cha"],
    ["Druid", 8, 5, "int wis"],
    ["Fighter", 10, 6, "str con"],
    ["Monk", 8, 5, "str dex"],
    ["Paladin", 10, 6, "wis cha"],
    ["Ranger", 10, 6, "str dex"],
    ["Rogue", 8, 5, "dex int"],
    ["Sorcerer", 6, 4, "con cha"],
    ["Warlock", 8, 5, "wis cha"],
    ["Wizard", 6, 4, "int wis"],
  ])("gives a %s %d hit points and then %d a level, and the saves %s", (name, first, later, saves) => {
    const { stats } = hero({ class: name, level: 3 });
    expect(stats.hp).toBe(first + 2 * later + 3);
    const proficient = ["str", "dex", "con", "int", "wis", "cha"].filter(
      (key) => stats[`${key}_save`] > stats[`${key}_mod`],
    );
    expect(proficient.join(" ")).toBe(saves);
  });

  it.each([
    [{}, 12],
    [{ armor: "Studded Leather", dex: 18 }, 16],
    [{ armor: "Half Plate", dex: 18 }, 17],
    [{ armor: "Hide", dex: 8 }, 11],
    [{ armor: "Plate", dex: 8 }, 18],
    [{ class: "Barbarian", shield: "Yes" }, 15],
    [{ class: "Monk", armor: "none" }, 13],
  ])("gives %j an AC of %d", (cells, ac) => {
    expect(hero(cells).stats.ac).toBe(ac);
  });

  it("takes rolled scores, and holds a new character to the point buy only where the GM asks", () => {
    expect(hero({ str: 18, dex: 17, cha: 5 }).codes).toEqual([]);
    const bought = (cells) => hero(cells, { "setting.point_buy": 27 }).codes;
    expect([bought({}), bought({ int: 9 }), bought({ str: 17 })]).toEqual([
      [],
      ["points"],
      ["bought-scores"],
    ]);
    expect(bought({ str: 17, advances: "STR +2" })).toEqual([]);
    expect(hero({ skills: "Arcana; History; Nature; Religion; Stealth" }).codes).toEqual(["skills"]);
  });

  it("refuses a skill's level other than 1 or 2, and gives at least 1 HP a level", () => {
    expect(hero({ skills: "Athletics 5" })).toMatchObject({
      codes: ["skill-levels"],
      stats: { athletics: 2 + 4 },
    });
    expect(hero({ class: "Wizard", con: 1, level: 4 }).stats.hp).toBe(4);
  });

  it("takes a level from xp, and says when a typed one has fallen behind", () => {
    expect([299, 300, 6499, 6500, 400_000].map((xp_gained) => hero({ xp_gained }).stats.level)).toEqual([
      1, 2, 4, 5, 20,
    ]);
    expect(hero({ xp_gained: 300, level: 1 }).codes).toEqual(["level-up"]);
  });

  it("takes a monster's proficiency from its challenge rating", () => {
    const proficiencyAt = (cr) => character(D20, { hp: 9, Challenge: cr }).stats.proficiency;
    expect([0, "1/4", 4, 5, 8, 9, 17, 28, 30].map(proficiencyAt)).toEqual([2, 2, 2, 3, 3, 4, 6, 8, 9]);
  });

  it.each([
    ["Wizard", 1, "2 0 0 0 0 0 0 0 0 0"],
    ["Cleric", 11, "4 3 3 3 2 1 0 0 0 0"],
    ["Bard", 20, "4 3 3 3 3 2 2 1 1 0"],
    ["Paladin", 1, "2 0 0 0 0 0 0 0 0 0"],
    ["Ranger", 5, "4 2 0 0 0 0 0 0 0 0"],
    ["Paladin", 17, "4 3 3 3 1 0 0 0 0 0"],
    ["Warlock", 11, "0 0 0 0 0 0 0 0 0 3"],
    ["Fighter", 20, "0 0 0 0 0 0 0 0 0 0"],
  ])("gives a %s of level %d the slots %s", (name, level, slots) => {
    const { stats } = hero({ class: name, level });
    expect(
      [1, 2, 3, 4, 5, 6, 7, 8, 9]
        .map((each) => stats[`slots_${each}`])
        .concat(stats.pact_slots)
        .map(Number)
        .join(" "),
    ).toBe(slots);
  });

  it("gives each wizard the INT for it", () => {
    const wizards = generate("homebrew", [{ count: 20, class: "Wizard" }], 1, example("d20"));
    expect(Math.min(...wizards.map(({ int }) => int))).toBeGreaterThanOrEqual(15);
  });

  it("arms a paladin as one, and keeps every column of the rules that it replaces", () => {
    for (const npc of generate("homebrew", [{ count: 10, class: "Paladin" }], 1, D20))
      expect([npc.armor, npc.armed_with]).toEqual([
        "Chain Mail",
        expect.stringMatching(/^(Longsword|Warhammer); Javelin$/),
      ]);
    const [released] = fromCsv(readFileSync("tests/releases/format-2/d20-npcs.csv", "utf8"));
    const { fields, rules } = rulesetOf(homebrew, D20);
    expect([...fields, ...rules].map(({ label }) => label)).toEqual(expect.arrayContaining(released));
  });
});

it("a card has the boxes that differ between characters, and none that would read as harm taken", () => {
  const atTop = (name) => rulesetOf(homebrew, example(name)).game.card.thresholds.map(({ label }) => label);
  expect(atTop("blades")).toEqual([]);
  expect(atTop("fate")).toEqual(["Physical Stress", "Mental Stress", "Fate Points", "Refresh"]);
});

it("cairn caps armor at 3", () => {
  const cells = { background: "Hunter", hp: 5, body_armor: "Plate", inventory: "Helmet" };
  expect(character(example("cairn"), cells)).toMatchObject({ codes: [], stats: { armor: 3 } });
});

it.each([
  ["d20", 20],
  ["cairn", 10],
])("%s comes with %d monsters, each clean and able to attack", (name, count) => {
  const { run, read } = workspace();
  const stderr = runAll(
    run,
    `
      template homebrew --example ${name} --monsters -o monsters.csv
      template homebrew --example ${name} --monsters -o monsters.xlsx
      validate homebrew monsters.xlsx --strict`,
  );
  expect(stderr).toContain(`Checked ${count} characters`);
  const ruleset = rulesetOf(homebrew, example(name));
  const monsters = readRoster(fromCsv(read("monsters.csv")), ruleset).characters.filter(Boolean);
  const attacks = monsters.map((monster) => attacksOf(ruleset, monster));
  expect(attacks.filter((own) => own.length === 0 || own.some(({ damage }) => !/d\d/.test(damage)))).toEqual(
    [],
  );
});

describe.each(Object.keys(homebrew.examples))("%s", (name) => {
  it("has no rule that gets a notice", () => {
    expect(readHouseRules(homebrew, homebrew.examples[name].rules()).houseRules.notices).toEqual([]);
  });

  it("goes from the template to NPCs, cards and an updated workbook", () => {
    const { run, read } = workspace();
    const stderr = runAll(
      run,
      `
      template homebrew --example ${name} --house-rules -o rules.csv
      template homebrew --example ${name} --request -o request.csv
      template homebrew --example ${name} -o party.xlsx
      validate homebrew party.xlsx --strict
      generate homebrew request.csv --rules party.xlsx --seed 1 -o npcs.xlsx
      update homebrew npcs.xlsx
      convert homebrew npcs.xlsx -o npcs.csv
      validate homebrew npcs.csv --rules rules.csv --strict
      convert homebrew npcs.xlsx --view player -o cards.md`,
    );
    expect(stderr).toContain("npcs.xlsx is up to date");
    expect(read("cards.md")).toContain(
      name === "percentile" ? "no published book" : "creativecommons.org/licenses/",
    );
    expect(fromCsv(read("npcs.csv")).length).toBeGreaterThan(12);
  });

  it("gives the same NPCs in a spreadsheet as in a script, and serves every table formula", () => {
    const [script, rules] = [
      loadScript(),
      homebrew.examples[name].rules().map((row) => [0, 1, 2].map((i) => row[i] ?? "")),
    ];
    const table = script.HOMEBREW_NPCS(3, 7, rules);
    const [first] = generate("homebrew", 3, 7, example(name));
    expect([...table[1], "Unhurt"]).toEqual(Object.values(first).map((value) => value ?? ""));
    const [{ maximum, left }] = rulesetOf(homebrew, example(name)).game.play.pools.map(({ tally }) => tally);
    expect(script.HOMEBREW_CHECK(table, rules).flat()).toEqual(["Check", "OK", "OK", "OK"]);
    expect(script.HOMEBREW_STATS(table, rules, left.key)[1][0]).toBe(first[maximum.key]);
    expect(script.HOMEBREW_STATBLOCK(table, rules)[1][0]).toContain(
      name === "blades" ? "Hunt " : `${maximum.label} `,
    );
    expect(script.HOMEBREW_EXPLAIN(table, first.name, left.key, rules)[1][2]).toBe(
      assess("homebrew", first, example(name)).working[left.key],
    );
  });
});

it("names the examples when asked for another", () => {
  expect(workspace().run("template", "homebrew", "--example", "carin").stderr).toMatch(
    /Did you mean cairn\?/,
  );
});
