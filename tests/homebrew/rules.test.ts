import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/errors.js";
import { replacementsFor } from "../../src/engine/declare/check.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { cardOf, cardText } from "../../src/exports/card.js";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { characterOf, findingsOf } from "../../src/roster/record.js";
import { sampleRows } from "../../src/roster/sample.js";
import {
  assessTable,
  BOOK_GAMES,
  generateTable,
  rulesetOf,
  sampleWith,
  tableOf,
} from "../support/rosters.js";
import { character, npcs, rulesFrom, STARFARER } from "./support.js";
import { bulk } from "../support/soak.js";

const RULES = rulesFrom(`
  game.title: Lantern
  column.str: number; 3..18; roll 3d6; label STR; alias Strength, Might
  column.dex: number; 3..18; roll 3d6; label DEX
  column.class: choice classes
  add.str_mod: INT((str - 10) / 2); signed; label Muscle
  setting.limit: 24
  table.classes: hit_die; motto; weight
  classes.Fighter: 10; Hold the line; 2
  classes.Wizard: 6; "Read; then burn"
  require.strong-enough: OR(class <> "Fighter", str >= 13)
  budget.points: str + dex <= limit
  pool.hp: LOOKUP(classes.hit_die, class) + str_mod
  add.motto: LOOKUP(classes.motto, class)
  group.Abilities: str, dex, str_mod
`);
const ada = (cells, more) =>
  character({ ...RULES, ...more }, { str: 14, dex: 9, class: "Fighter", ...cells });
const changes = (finding) =>
  replacementsFor(finding).map(({ field, replacement }) => [field.key, replacement]);

describe("a game of one's own", () => {
  it("works out its columns, and shows the working without calling each a house rule", () => {
    const { stats, codes, explain } = ada({ hp_lost: 5 });
    expect(stats).toMatchObject({
      str_mod: 2,
      hp: 12,
      hp_left: 7,
      points_spent: 23,
      points_left: 1,
      play_status: "Hurt",
    });
    expect(codes).toEqual([]);
    expect(explain("hp")).toBe("Hp 12 = hit die 10 [classes: Fighter] + muscle 2");
    expect(ada({ class: "wizard" }).stats.motto).toBe("Read; then burn");
  });

  it("knows a column by its key, its label and each alias", () => {
    for (const header of ["str", "Strength", "might"])
      expect(character(RULES, { [header]: 16, dex: 3, class: "Wizard", Muscle: "+3" })).toMatchObject({
        stats: { str_mod: 3 },
        codes: [],
      });
  });

  it("declares groups, budgets and a title as a built-in game does", () => {
    const { game, standardFields } = rulesetOf(homebrew, RULES);
    const keys = (columns) => columns.map(({ key }) => key);
    expect(game).toMatchObject({
      id: "homebrew",
      title: "Lantern",
      book: homebrew,
      budgets: [{ label: "Points" }],
    });
    expect(keys(standardFields).join(" ")).toBe("name archetype str dex class hp_lost equipment notes waive");
    expect(Object.keys(game.fieldGroups).slice(0, 3)).toEqual(["Character", "Abilities", "Stats"]);
    expect(keys(game.card.sections.Abilities)).toEqual(["str", "dex", "str_mod"]);
    expect(keys(game.card.thresholds)).toEqual(["hp"]);
    expect(homebrew.scope.stat("str")).toBeUndefined();
  });

  it("puts the groups Identity and Vitals at the top of a card", () => {
    const ruleset = rulesetOf(homebrew, { ...RULES, "group.identity": "class", "group.Vitals": "motto" });
    const card = cardText(
      cardOf(ruleset, characterOf(ruleset, { name: "Ada", str: 14, dex: 9, class: "Fighter" })),
    );
    expect(card).toBe("Ada (Fighter)\nHp 12, Motto Hold the line\nAbilities: STR 14, DEX 9, Muscle +2");
  });

  it("marks secret columns, and the columns of a secret pool or budget", () => {
    const { scope } = rulesetOf(homebrew, {
      "column.doom": "number; secret",
      "pool.luck": "3; secret",
      "budget.fate": "doom <= 3; secret",
      "add.open": "1",
    });
    const secret = scope.stats.filter((stat) => stat.houseRule && stat.secret).map(({ key }) => key);
    expect(secret.sort()).toEqual(["doom", "fate_left", "fate_spent", "luck", "luck_left", "luck_lost"]);
  });

  it("fills a blank with its default, be that a value or a formula", () => {
    const more = {
      "column.level": "number; 1..20; default 1",
      "column.luck": "decimal; default dex / 2",
      "column.side": "choice Law|Chaos; default law",
    };
    expect(ada({}, more).stats).toMatchObject({ level: 1, luck: 4.5, side: "Law" });
    expect(ada({ luck: 2 }, { ...more, level: 3 }).stats).toMatchObject({ level: 3, luck: 2 });
  });

  it.each([
    "number, 3..18, roll 3d6",
    "Number 3-18; Roll: 3d6;",
    "number; range 3 to 18; roll 3d6",
    "number; 3…18; roll 3D6",
    "number;\n3–18;\nroll 3d6",
  ])("reads the column %j", (value) => {
    const [input] = rulesetOf(homebrew, { "Column.STR": value }).houseRules.inputs;
    expect(input).toMatchObject({
      field: { key: "str", label: "STR" },
      range: { min: 3, max: 18 },
      roll: { handfuls: [{ count: 3, sides: 6 }] },
    });
  });

  it("gives the same numbers and NPCs whatever the order of its rules", () => {
    const rules = {
      ...STARFARER,
      "careers.Pirate": "like Marine",
      "careers.Pirate.needs": "6",
      "careers.Marine.weight": "4",
    };
    const expected = npcs(rules, 5).map(({ stats }) => stats);
    const lines = Object.entries(rules);
    const orders = fc.shuffledSubarray(lines, { minLength: lines.length });
    fc.assert(
      fc.property(
        orders,
        (shuffled) =>
          void expect(npcs(Object.fromEntries(shuffled), 5).map(({ stats }) => stats)).toEqual(expected),
      ),
      { seed: 1, numRuns: 12 },
    );
  });
});

describe("findings", () => {
  it("checks a range under KEY-range, with the nearest number as its fix", () => {
    const [finding] = ada({ dex: 2 }).findings;
    expect(finding).toMatchObject({
      code: "dex-range",
      message: "DEX is 2, below the least allowed, 3.",
      replacement: 3,
    });
    expect(ada({ dex: 2 }, { "check.dex-range": "off" }).codes).toEqual([]);
  });

  it("says why a rule is not met, and which one value would mend it", () => {
    expect(ada({ str: 9 }).findings).toMatchObject([
      {
        code: "strong-enough",
        severity: "error",
        message: "The rule strong-enough is not met: class Fighter and STR 9 < 13.",
        fix: "Set STR to 13.",
        replacement: 13,
      },
    ]);
    expect(ada({ str: 9, waive: "strong-enough" }).codes).toEqual([]);
    expect(ada({ str: 9, waive: "creation" }).codes).toEqual(["strong-enough"]);
    expect(ada({ str: "" }).codes).toEqual(["missing"]);
  });

  it("mends through derived columns, or by a choice where no number will do", () => {
    expect(changes(ada({}, { "require.tough": "hp >= 14" }).findings[0])).toEqual([["str", 18]]);
    expect(changes(ada({ class: "Wizard" }, { "require.tough": "hp >= 12" }).findings[0])).toEqual([
      ["class", "Fighter"],
    ]);
    expect(ada({}, { "require.tough": "hp >= 15" }).findings).toMatchObject([
      { replacement: undefined, fix: "Change Class or STR." },
    ]);
  });

  it("takes a rule's message from the cell after its value", () => {
    const rows = [
      ["rule", "value", "why"],
      ["column.age", "number"],
      ["require.adult", "age >= 18", "Too young to sail"],
    ];
    const ruleset = readHouseRules(homebrew, rows);
    expect(findingsOf(ruleset, characterOf(ruleset, { age: 12 }))).toMatchObject([
      { message: "Too young to sail.", fix: "Set Age to 18." },
    ]);
  });

  it("holds a budget at creation only", () => {
    const [finding] = ada({ dex: 12 }).findings;
    expect(finding).toMatchObject({ code: "points", message: "The Points budget is overspent by 2 points." });
    expect(changes(finding)).toEqual([
      ["str", 12],
      ["dex", 10],
    ]);
    expect(ada({ dex: 12, waive: "creation" }).codes).toEqual([]);
    expect(ada({ dex: 12, advances: "DEX +2" })).toMatchObject({ codes: [], stats: { points_left: 0 } });
    expect(ada({}, { "budget.points": "str + dex = 24" }).findings[0].message).toMatch(
      /underspent by 1 point\./,
    );
  });

  it("checks the level of each entry of a list", () => {
    const [finding] = ada(
      { knacks: "Juggling; Riding 5 (camels)" },
      { "column.knacks": "list Juggling|Riding; 1..3" },
    ).findings;
    expect(finding).toMatchObject({ code: "knacks-range", replacement: "Juggling; Riding 3 (camels)" });
  });
});

describe("tables", () => {
  const lookUp = (rows, number) =>
    character({ "column.n": "decimal", "table.t": "v", "add.v": "LOOKUP(t.v, n)", ...rows }, { n: number });

  it("finds a band by number, and nothing in a gap", () => {
    const rows = {
      "t...-2": "low",
      "t.-1": "minus",
      "t.1": "plus",
      "t.3..5": "some",
      "t.35": "odd",
      "t.40+": "high",
    };
    const found = [-9, -2, -1, 0, 1, 2, 3, 4.5, 5, 5.5, 35, 1e6].map(
      (number) => lookUp(rows, number).stats.v,
    );
    expect(found).toEqual([
      "low",
      "low",
      "minus",
      null,
      "plus",
      null,
      "some",
      "some",
      "some",
      null,
      "odd",
      "high",
    ]);
    expect(lookUp(rows, 2).findings[0].message).toBe("V cannot be worked out: the t table has no row for 2.");
  });

  it("finds a numbered row exactly", () => {
    expect([8, 9, 10].map((number) => lookUp({ "t.8": 0, "t.10": 2 }, number).stats.v)).toEqual([0, null, 2]);
  });

  it("takes whole rows for the book's tables too, and a model that stands further down", () => {
    const rules = {
      "archetypes.Squire": "like Knight",
      "archetypes.Knight": "like Guard",
      "archetypes.Knight.weight": 7,
      "add.odds": "LOOKUP(archetypes.weight, archetype)",
    };
    expect(sampleWith(hibrid, { archetype: "Squire" }, rules).stats.odds).toBe(7);
    expect(sampleWith(garden, { perks: "Night Eyes" }, { "perks.Night Eyes": 3 }).stats.perk_points).toBe(3);
  });

  it("lets a GM's table take the name of one that every game has", () => {
    const rules = {
      "table.weapons": "heft",
      "weapons.Maul": 9,
      "column.arm": "choice weapons",
      "add.heft": "LOOKUP(weapons.heft, arm)",
    };
    expect(character(rules, { arm: "maul" }).stats.heft).toBe(9);
  });
});

describe("in the six games", () => {
  const more = {
    "column.sanity": "number; 0..99; roll 3d6x5",
    "require.sane": "sanity >= 40",
    "pool.nerve": "sanity / 5",
  };

  it.each(BOOK_GAMES.map((game) => [game.id, game]))(
    "%s gains a column, and its NPCs and sample are otherwise the same",
    (_, game) => {
      const [before, after] = [generateTable(game, 25), generateTable(game, 25, 1, more)];
      const kept = before[0].map((label) => after[0].indexOf(label));
      expect(after.map((row) => kept.map((at) => row[at]))).toEqual(before);
      const [sample] = assessTable(game, sampleRows(rulesetOf(game, more)), more);
      expect(sample.stats.name).toBe(game.sample.name);
      for (const { stats, findings } of [sample, ...assessTable(game, after, more)]) {
        expect(stats.sanity).toBeGreaterThanOrEqual(40);
        expect(stats.nerve_left).toBe(stats.sanity / 5);
        expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
      }
    },
  );

  it("checks the book's own lists, and names the house rule in the working", () => {
    const rules = { "add.aim": 'LEVEL(skills, "Firearms") * 2', "require.armed": "aim >= 4" };
    const { codes, explain } = sampleWith(garden, { skills: "Firearms 1", waive: "creation" }, rules);
    expect(codes).toEqual(["armed"]);
    expect(explain("aim")).toBe("Aim 2 = Firearms 1 × 2 [house rule: aim]");
  });

  it("keeps the book's credit, and takes setting.NAME for a setting that the book has", () => {
    const { game } = rulesetOf(hibrid, { "game.credit": "Hacked by the Friday table." });
    expect(game.credit).toBe(`${hibrid.credit} Hacked by the Friday table.`);
    expect(sampleWith(hibrid, {}, { "setting.heroic_factor": 3 }).stats.stun).toBe(39);
  });

  it("says that add. overwrites what is typed, and suggests column.", () => {
    const [finding] = sampleWith(hibrid, { damage_taken: 7 }, { "add.damage_taken": "0" }).findings;
    expect(finding.fix).toMatch(
      /add\.damage_taken works it out, and overwrites what is typed.*write column\.damage_taken/,
    );
    expect(sampleWith(hibrid, { damage_taken: 7 }, { "column.damage_taken": "number" })).toMatchObject({
      codes: [],
      stats: { damage_taken: 7 },
    });
  });

  it("lets add.armv work the column out, and names the rule where a tab then has it twice", () => {
    const rules = { "add.armv": "INT(rsil / 2)" };
    expect(sampleWith(hibrid, { armv: "" }, rules)).toMatchObject({ codes: [], stats: { armv: 1 } });
    const table = tableOf([{ ...hibrid.sample, ARMV: "", Armv: 1 }]);
    expect(() => assessTable(hibrid, table, rules)).toThrow(
      /both mean Armv\. The house rule add\.armv adds a column of that name/,
    );
  });

  it.each([
    [{ "column.heroic_factor": "number" }, /"heroic_factor" is already a column that you fill in/],
    [{ "setting.stun": 3 }, /"stun" is already a column of HiBRiD/],
    [{ "pool.stun": 3 }, /HiBRiD has that pool already/],
    [{ "pool.move": 3 }, /give this rule the value move/],
  ])("refuses %j", (rules, message) => {
    expect(() => rulesetOf(hibrid, rules)).toThrow(message);
  });
});

describe("mistakes", () => {
  it.each([
    ["add.x", "strr + 1", /no column or setting called "strr"\. Did you mean str\?/],
    ["add.x", "x + str", /circle: x → x/],
    ["add.x", "B2 * 2", /B2 is a cell's address/],
    ["add.x", "#NAME?", /without a leading =/],
    ["add.x", "2026-03-18", /turned into a date/],
    ["add.x", new Date(2026, 2, 18), /turned into a date/],
    ["add.x", "str; secrte", /"secrte" is not an option here\. Did you mean secret\?/],
    ["add.x", 'LOOKUP(classes.hit_die, "Figther")', /no row for "Figther"\. Did you mean Fighter\?/],
    ["add.x", "LOOKUP(classes.hitdice, class)", /Did you mean hit_die\?/],
    ["add.x", "LOOKUP(clases.hit_die, class)", /Did you mean classes\?/],
    [
      "add.x",
      "LOOKUP(classes.motto, class) + 1",
      /classes\.motto holds text: its row Fighter has "Hold the line"/,
    ],
    ["add.might", "1", /Row \d+ has the name "might" too/],
    ["add.hp_left", "1", /has the name "hp_left" too/],
    ["add.2nd", "1", /starts with a letter/],
    ["column.x", "numbr; 1..6", /"numbr" is not one\. Did you mean number\?/],
    ["column.x", "str + dex", /write add\.x/],
    ["column.x", "number; 18..3", /runs backwards\. Type 3\.\.18/],
    ["column.x", "number; 3d6", /dice as in roll 3d6/],
    ["column.x", "number; rol 3d6", /Did you mean roll\?/],
    ["column.x", "number; roll 3e6", /"3e6" is not a roll/],
    ["column.x", "number; 20..30; roll 3d6", /3d6 gives 3 to 18, which is never in its range/],
    ["column.x", "number; 1..6; default 9", /default, 9, is outside its range/],
    ["column.x", "number; default three", /Its default is "three", which is not a number/],
    ["column.x", "number; optional secret", /Put a semicolon before "secret"/],
    ["column.x", "text; 1..6", /text column cannot have a range/],
    ["column.x", "choice clases", /no table called "clases"\. Did you mean classes\?/],
    ["column.x", "choice classes; default Wizzard", /Did you mean Wizard\?/],
    ["column.x", "choice A+|A-", /"A-" reads the same as an earlier option/],
    ["column.notes", "text", /already a column that you fill in/],
    ["colum.x", "number", /Did you mean column\?/],
    ["column x", "number", /Write column\.x\./],
    ["luck", "number; 1..6", /write column\.luck/],
    ["limit", "30", /setting\.limit sets this too/],
    ["setting.x", "lots", /"lots", which is not a number/],
    ["table.x", "name; cost", /Leave name out/],
    ["table.dice", "sides", /starts another kind of rule/],
    ["races.Elf", "1; 2", /Add it with the rule table\.races/],
    ["classes.Rogue", "8; Hush; 1; 9", /has 4 values, and classes has only hit_die, motto and weight/],
    ["classes.Rogue", "8; Hush; often", /Its weight is "often", which is not a number/],
    ["classes.Rogue", "like Thief", /no row called "Thief"/],
    ["classes.Figther.hit_die", "12", /Did you mean Fighter\?/],
    ["classes.Fighter.hit_dice", "12", /"hit_dice" is no column of classes\. Did you mean hit_die\?/],
    ["classes.Rogue.motto", "Hush", /Rogue has no value for hit_die/],
    ["classes.fighter", "12; Onward", /Row \d+ sets this too/],
    ["require.x", 'class = "Figther"', /class never has "Figther"\. Did you mean Fighter\?/],
    ["require.x", "motto", /gives text/],
    ["require.x", "3 <= str <= 18", /AND\(/],
    ["check.x", "str > 3", /write require\.x/],
    ["budget.x", "str + dex", /what is spent, then <=, then the limit/],
    ["budget.x", "class <= 3", /holds a number/],
    ["pool.x", "x", /no column of numbers/],
    ["pool.x", "1d6", /1d6 is a roll/],
    ["dice.x", "str + 1", /has no dice/],
    ["dice.x", "d20 + strr", /Did you mean str\?/],
    ["dice.x", "d20 <> str", /with >=, or at a number or less/],
    ["dice.initiative", "d20 <= dex", /highest goes first/],
    ["group.X", "str_mode", /no column called "str_mode"\. Did you mean str_mod\?/],
    ["group.X", "dex", /DEX is in the group Abilities too/],
    ["game.titel", "X", /Did you mean title\?/],
  ])("names the row of %s with %j", (rule, value, message) => {
    const read = () => rulesetOf(homebrew, { ...RULES, [rule]: value });
    expect(read).toThrow(message);
    expect(read).toThrow(/^House rules row \d+, "[^\n]*$/);
  });

  it("names the row of a band that overlaps another, or of a row that lacks a number", () => {
    expect(() => rulesetOf(homebrew, { "table.t": "v", "t.3..5": 1, "t.5..8": 2 })).toThrow(
      /row 4.*5\.\.8 overlaps 3\.\.5/,
    );
    expect(() => rulesetOf(homebrew, { "table.t": "a; b", "t.X": "1; 2", "t.Y": 1 })).toThrow(
      /row 4.*no value for b/,
    );
  });

  it("tells a semicolon in quotes from one before an option", () => {
    const { stats, explain } = ada({}, { "add.x": `'a;b' & "c;d"; label Thief's Cant` });
    expect([stats.x, explain("x")]).toEqual(["a;bc;d", expect.stringMatching(/^Thief's Cant/)]);
  });

  it("accepts a formula that is pasted with its =", () => {
    expect(ada({}, { "add.x": "=str + 1", "budget.y": "=dex <= 9", "require.z": "=str > 1" })).toMatchObject({
      codes: [],
      stats: { x: 15 },
    });
  });

  it.each([
    [501, (i) => [`column.c${i}`, "number"], /500 columns at most/],
    [101, (i) => [`table.t${i}`, "v"], /100 tables at most/],
    [2_001, (i) => [`classes.Class ${i}`, "1"], /2,000 rows at most/],
  ])("refuses %d of a kind, naming the limit", (count, line, message) => {
    const lines = Object.fromEntries(Array.from({ length: count }, (_, i) => line(i)));
    expect(() => rulesetOf(homebrew, { "table.classes": "hit_die", ...lines })).toThrow(message);
  });

  it("answers any rules with a game that makes legal NPCs, or a refusal", () => {
    const rule = fc.constantFrom(
      ...Object.keys(RULES),
      "column.x",
      "add.x",
      "pool.x",
      "pool.str",
      "dice.x",
      "classes.3..5",
      "classes.__proto__",
      "table.constructor",
      "group.__proto__",
      "names",
      "column.",
    );
    const piece = fc.constantFrom(
      ...Object.values(RULES),
      ...`; , | .. <= = ( ) " - 0 1 99 x str class hp hp_left d6 roll default list choice classes text decimal optional like remove Fighter`.split(
        " ",
      ),
    );
    const value = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(" "));
    const property = fc.property(fc.array(fc.tuple(rule, value), { maxLength: 2 }), (lines) => {
      try {
        for (const { findings } of npcs({ ...RULES, ...Object.fromEntries(lines) }, 2))
          expect(findings).toEqual([]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    fc.assert(property, { seed: 5, numRuns: bulk(50, 250) });
  });
});
