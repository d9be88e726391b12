// The monsters here are made up. Each layout is one in which GMs find stat blocks.

import { describe, expect, it } from "vitest";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { importText } from "../../src/import/index.js";
import { importStatBlocks } from "../../src/index.js";
import { exampleRuleset } from "../support/examples.js";
import { rulesetOf } from "../support/rosters.js";

const [d20, cairn] = [exampleRuleset("d20"), exampleRuleset("cairn")];
const read = (text, ruleset = d20) => importText(ruleset, text).records;

const OLDER = `Mire Stalker
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 30 ft., swim 30 ft.
STR DEX CON INT WIS CHA
17 (+3) 14 (+2) 15 (+2) 6 (−2) 12 (+1) 7 (−2)
Saving Throws Dex +4, Con +4
Skills Perception +3, Stealth +6
Damage Resistances cold; bludgeoning and piercing from nonmagical attacks
Senses darkvision 60 ft., passive Perception 13
Languages understands Common but cannot speak
Challenge 1/2 (100 XP)
Reed Cover. While it stands in reeds, the stalker looks like them (AC 10; HP 5).
Actions
Multiattack. The stalker makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) poison damage.
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage, and the target must make a DC 12 Strength saving throw or take 2 (1d4) cold damage.
Spit (Recharge 6). Ranged Weapon Attack: +4 to hit, range 20/60 ft., one target. Hit: 1 acid damage.`;

const STALKER = {
  name: "Mire Stalker",
  ac: "14 (natural armor)",
  hp: "45 (6d10 + 12)",
  ...{ str: 17, dex: 14, con: 15, int: 6, wis: 12, cha: 7, cr: 0.5 },
  saves: "Dex +4; Con +4",
  skills: "Perception +3; Stealth +6",
  resistances: "cold; bludgeoning (from nonmagical attacks); piercing (from nonmagical attacks)",
  armed_with:
    "Bite x1 (+5, 1d8+3 piercing + 1d6 poison); Claw x2 (+5, 1d6+3 slashing); Spit (+4, 1 acid, Ranged Attack)",
};

const SCORES = /STR DEX.*\n.*/;
const wrapped = (text, width) =>
  text.replace(new RegExp(`(?=[^\\n]{${width + 1}})([^\\n]{1,${width}}) `, "g"), "$1\n");
const markdown = OLDER.replace(/^Mire Stalker\n(.*)/, "## Mire Stalker\n*$1*\n___")
  .replace(
    /^(Armor Class|Hit Points|Speed|Saving Throws|Skills|Damage Resistances|Senses|Languages|Challenge)/gm,
    "- **$1**",
  )
  .replace(
    SCORES,
    "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|17 (+3)|14 (+2)|15 (+2)|6 (-2)|12 (+1)|7 (-2)|",
  )
  .replace(/^(Reed Cover|Multiattack|Bite|Claw|Spit .*?)\./gm, "\n***$1.***")
  .replace("Actions", "### Actions");

describe("the fifth edition's older layout", () => {
  it.each([
    ["plain text", OLDER],
    ["Windows line ends", OLDER.replace(/\n/g, "\r\n")],
    ["Markdown", markdown],
    ["quoted Markdown", markdown.replace(/^/gm, "> ")],
    [
      "a web page, with each score under its label",
      OLDER.replace(
        SCORES,
        "STR\n17 (+3)\nDEX\n14 (+2)\nCON\n15 (+2)\nINT\n6 (-2)\nWIS\n12 (+1)\nCHA\n7\n(-2)",
      ).replace(/\n/g, "\n\n"),
    ],
    ["a web page, with tabs", OLDER.replace(SCORES, (rows) => rows.replace(/ (?!\()/g, "\t"))],
    ["all the labels over all the scores", OLDER.replace(SCORES, (rows) => rows.replace(/ (?!\()/g, "\n"))],
    ["HTML", OLDER.replace(/^.*$/gm, "<p>$&</p>").replace("Armor Class", "<b>Armor Class</b>&nbsp;")],
    ...[28, 33, 37, 44, 52, 61].map((width) => [`a PDF's column of ${width}`, wrapped(OLDER, width)]),
    ["a PDF with a hyphen", OLDER.replace("piercing damage", "pierc-\ning damage")],
  ])("is read from %s", (_, text) => {
    const records = read(`${text}\n${text.replace("Mire", "Fen")}`);
    expect(records).toMatchObject([STALKER, { ...STALKER, name: "Fen Stalker" }]);
    for (const words of [
      "neutral evil",
      "darkvision 60 ft.",
      "cannot speak",
      "100 XP",
      "looks like them",
      "DC 12",
    ])
      expect(records[0].notes).toContain(words);
  });
});

it("takes nothing in a narrow column's prose for a name or a number", () => {
  const block = (
    name,
  ) => `${name}\nLarge Monstrosity (Shifter), Chaotic\nEvil\nAC 12\nHP 30\nActions\nBite (Beast Form Only).\nMelee Attack Roll: +4. Hit: 4 (1d8)
Piercing damage. The target is\ncursed. If the target then drops to\n0 Hit Points, it forgets a spell of\nlevel 4 or lower.`;
  const record = { ac: 12, hp: 30, armed_with: "Bite (+4, 1d8 piercing)" };
  const records = read(`${block("Fen Shifter")}\n${block("Crag Shifter")}`);
  expect(records).toMatchObject([
    { name: "Fen Shifter", ...record },
    { name: "Crag Shifter", ...record },
  ]);
  expect(records[0].level).toBeUndefined();
});

it("makes no monsters of a table of the rules", () => {
  expect(
    read("Bonuses\n| CR | Proficiency |\n|---|---|\n| 1 | +2 |\n| 5 | +3 |\n\nRat\nAC 10, HP 1"),
  ).toMatchObject([{ name: "Rat", hp: 1 }]);
});

describe("the newer layout", () => {
  const scores = { str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 9 };
  const block = (table) => `Ditch Runner
Small Fey (Goblinoid), Chaotic Neutral
AC 15 Initiative +4 (14)
HP 10 (3d6)
Speed 30 ft.
${table}
Immunities Poison; Charmed
Gear Leather Armor, Scimitar
CR 1/4 (XP 50; PB +2)
Actions
Multiattack. The runner makes two attacks, using Hook or Dart in any combination.
Hook. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the runner is unseen.
Dart. Ranged Attack Roll: +4, range 20/60 ft.
Hit: 4 (1d4 + 2) Piercing damage.`;

  it.each([
    [
      "a PDF",
      "MOD SAVE MOD SAVE MOD SAVE\nStr 8 −1 −1 Dex 15 +2 +4 Con 10 +0 +0\nInt 10 +0 +0 Wis 8 −1 −1 Cha 9 −1 −1",
    ],
    [
      "a web page",
      "Mod\tSave\nSTR\t8\t-1\t-1\nDEX\t15\t+2\t+4\nCON\t10\t+0\t+0\nMod\tSave\nINT\t10\t+0\t+0\nWIS\t8\t-1\t-1\nCHA\t9\t-1\t-1",
    ],
    [
      "a line for each figure",
      "Mod\nSave\nSTR\n8\n-1\n-1\nDEX\n15\n+2\n+4\nCON\n10\n+0\n+0\nINT\n10\n+0\n+0\nWIS\n8\n-1\n-1\nCHA\n9\n-1\n-1",
    ],
  ])("is read from %s", (_, table) => {
    const [record, other] = read(block(table));
    expect(record).toMatchObject({
      name: "Ditch Runner",
      ac: 15,
      initiative: 4,
      hp: "10 (3d6)",
      cr: 0.25,
      ...scores,
    });
    expect(record).toMatchObject({ immunities: "Poison; Charmed", equipment: "Leather Armor, Scimitar" });
    expect(record.armed_with).toBe("Hook x2 (+4, 1d6+2 slashing); Dart (+4, 1d4+2 piercing)");
    // Only the save that the scores would not give needs a column.
    expect([record.dex_save, record.str_save, record.dex_mod, other]).toEqual([
      4,
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("blocks of one line", () => {
  it.each([
    ["AC 7, HD 2, hp 9", { ac: 7, hp: 9, notes: "HD 2" }],
    ["Tomb Rat: AC 7, HD 2, hp 9", { name: "Tomb Rat", ac: 7, hp: 9 }],
    ["Tomb Rat (AC 7; HD 2; hp 9)", { name: "Tomb Rat", ac: 7, hp: 9 }],
    ["Tomb Rat — AC: 7, hp=9", { name: "Tomb Rat", ac: 7, hp: 9 }],
    ["Tomb Rat AC 7 HP 9", { name: "Tomb Rat", ac: 7, hp: 9 }],
    ["Name: Tomb Rat, AC 7, hp 9", { name: "Tomb Rat", ac: 7, hp: 9 }],
    [
      "Tomb Rat\nAC 7 [12], HD 2 (9hp), Att 2 × claw (1d4), ML 8",
      { name: "Tomb Rat", ac: 7, hp: 9, armed_with: "Claw x2 (1d4)" },
    ],
    ["Tomb Rat: Max HP 9, Current HP 4, AC 7", { hp: 9, hp_lost: 5 }],
    ["Monster\tAC\tHP\tLair\nTomb Rat\t7\t9\tCrypt", { name: "Tomb Rat", ac: 7, hp: 9, notes: "Lair Crypt" }],
  ])("reads %s", (line, record) => expect(read(`${line}\n\n${line}`)).toMatchObject([record, record]));

  it("reads Cairn's", () => {
    const text = `## Barrow Hound\n\n4 HP, 1 Armor, 14 DEX, bite (d8) or claws (d6+d6), a brass collar\n\n- Regains 2 HP, at dusk.\n- Critical damage: the victim loses d4 STR.
**Moth, Pale**\n2 HP, dust (d4, blast)\n- Harmless by day.\nBog Light\n1 HP, 15 WIL`;
    expect(read(text, cairn)).toEqual([
      {
        name: "Barrow Hound",
        hp: 4,
        armor: 1,
        dex: 14,
        armed_with: "Bite (d8); Claws (2d6kh1)",
        notes: "a brass collar\nRegains 2 HP, at dusk.\nCritical damage: the victim loses d4 STR.",
      },
      { name: "Moth, Pale", hp: 2, armed_with: "Dust (d4, blast)", notes: "Harmless by day." },
      { name: "Bog Light", hp: 1, wil: 15 },
    ]);
  });

  it("marks a row that no rule of its game would take for a stat block", () => {
    expect(read("Guard dog: STUN 30, PHYS 8, RFLX +3", rulesetOf(hibrid))).toEqual([
      { name: "Guard dog", stun: 30, phys: 8, rflx: 3, waive: "stat block" },
    ]);
  });
});

it("reads characters as the Garden rulebook lays them out, with a companion between", () => {
  const character = (name) => `${name}\nGender: Woman She/Her\nAge: 41\nValues: Loyalty, Freedom\nAttributes
| Attribute | Value | Attribute | Value |\n|---|---|---|---|\n| Agility | -1 | Body | +2 |\n| Logic | 0 | Psyche | +1 |
Skills\n| Skill | Lvl |\n|---|---|\n| Awareness | 2 |\n| Melee | 3 |\nPerks\nToughness\nWound Levels\nFlesh 5/6, Deep 10\nMovement\nWalk 10, Run 20
Equipment\nRope, lamp\n| Weapon | DM |\n|---|---|\n| Knife | 1+Body |`;
  const text = `${character("Oda Brandt")}\nCrow\n| Attribute | Value |\n|---|---|\n| Agility | +3 | Body | - | Logic | -2 |\n${character("Lio Marsh")}`;
  const own = {
    age: 41,
    agility: -1,
    body: 2,
    logic: 0,
    skills: "Awareness 2; Melee 3",
    perks: "Toughness",
    equipment: "Rope, lamp",
    armed_with: "Knife",
    armored_deep_wound: 10,
  };
  const records = read(text, rulesetOf(garden));
  expect(records).toMatchObject([
    { name: "Oda Brandt", ...own },
    { name: "Crow", agility: 3, logic: -2 },
    { name: "Lio Marsh", ...own },
  ]);
  expect([records[0].armored_flesh_wound, records[1].body]).toEqual([undefined, undefined]);
  expect(records[0].notes).toContain("5/6");
});

describe("no number is guessed", () => {
  it.each([
    ["fewer scores than labels", "STR DEX CON\n12 14", "str", "12 14"],
    ["dice for a score", "STR 3d6", "str", "STR 3d6"],
    ["a bonus for a score", "CON +3", "con", "CON +3"],
    ["a score with a fraction", "STR 18/76", "str", "18/76"],
    ["a class that the game lacks", "Class: Jester", "class", "Jester"],
    ["a number in a sentence", "It gains STR 19, in the dark.", "str", "STR 19"],
  ])("%s goes to Notes", (_, line, key, noted) => {
    const [record] = read(`Thing\nAC 12, HP 5\n${line}`);
    expect(record[key]).toBeUndefined();
    expect(record.notes).toContain(noted);
  });

  it("keeps the first of two values, and notes the other", () => {
    expect(read("Thing\nAC 12\nHP 5\nHit Points 8")).toMatchObject([{ hp: 5, notes: "HP: 8" }]);
  });
});

it("refuses a text with no stat block, and one with too many", () => {
  expect(() => read("Once upon a time.")).toThrow(/No stat block .* labels such as .*HP/);
  expect(() => read("AC 7", rulesetOf(homebrew))).toThrow("Give the house rules");
  expect(() => read("AC 7, hp 1\n".repeat(10_001))).toThrow("the limit is 10,000");
});

it("gives a script plain numbers, and the derived columns", () => {
  const rules = Object.fromEntries(
    homebrew.examples.d20
      .rules()
      .slice(1)
      .filter(([, value]) => value),
  );
  const [row] = importStatBlocks("homebrew", OLDER, rules);
  expect(row).toMatchObject({
    name: "Mire Stalker",
    hp: 45,
    ac: 14,
    stealth: 6,
    dex_save: 4,
    str_save: 3,
    proficiency: 2,
  });
  expect(row.notes).toContain("45 (6d10 + 12)");
});

describe("a block from a GM's notes", () => {
  it.each([
    ["Wolf - AC 13, HP 11, Speed 40, Bite +4 (2d4+2)", { speed: "40", armed_with: "Bite (+4, 2d4+2)" }],
    ["Bones: AC 13, 13 hp, sword +4 to hit, 1d6+2 piercing", { armed_with: "Sword (+4, 1d6+2 piercing)" }],
    [
      "Captain\nAC 15\nHP 52\nLongsword: +4 to hit, 1d8+2 slashing",
      { armed_with: "Longsword (+4, 1d8+2 slashing)" },
    ],
    ["Zombie: AC 8; HP 22; Attack: Slam +3, 1d6+1", { armed_with: "Slam (+3, 1d6+1)" }],
    [
      "Name: Grask\nAC: 15\nHP: 84/84\nAttacks: 2 claws +7 (2d6+4), bite +7 (1d6+4)",
      { hp: 84, armed_with: "Claws x2 (+7, 2d6+4); Bite (+7, 1d6+4)" },
    ],
    ["Owl\nAC 13\nHP 59\nStr 20 +5 +5 Dex 12 +1 +3 Con 17 +3 +3", { str: 20, dex: 12, con: 17, dex_save: 3 }],
  ])("is read: %j", (text, expected) => {
    expect(read(text)).toMatchObject([expected]);
  });
});

it("starts a new block at a line whose only known number is AC, and gives its attack to nobody else", () => {
  expect(read("Rat: AC 7, hp 9\nOrc: AC 6, HD 1, axe (1d8)")).toEqual([
    { name: "Rat", ac: 7, hp: 9 },
    { name: "Orc", ac: 6, armed_with: "Axe (1d8)", notes: "HD 1", waive: "stat block" },
  ]);
});
