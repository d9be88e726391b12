// Marta is a third-level Fighter with CON 14, so the rules give her 10 + 2 + 2 × (6 + 2) = 28 HP, and AC 10 + 1 = 11.

import { describe, expect, it } from "vitest";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { cardOf, cardText } from "../../src/exports/card.js";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { act } from "../../src/play/action.js";
import { convertedRoster } from "../../src/roster/converter.js";
import { copiesOf } from "../../src/roster/copies.js";
import { findLayout } from "../../src/roster/header-search.js";
import { generateNpcs, npcHeader } from "../../src/roster/npcs.js";
import { recordOf } from "../../src/roster/record.js";
import { readRequest } from "../../src/roster/request.js";
import { headerFindingsOf, readRoster, rosterNotices } from "../../src/roster/roster.js";
import { exampleRuleset } from "../support/examples.js";
import { BOOK_GAMES, rulesetOf, tableOf } from "../support/rosters.js";

const d20 = exampleRuleset("d20");
const MARTA = {
  Name: "Marta",
  Class: "Fighter",
  Level: 3,
  STR: 15,
  DEX: 12,
  CON: 14,
  INT: 8,
  WIS: 12,
  CHA: 10,
};
const IMP = {
  Name: "Bog Imp",
  HP: "7 (2d6)",
  AC: 15,
  CR: "1/4",
  STR: 8,
  DEX: 14,
  CON: 10,
  INT: 10,
  WIS: 8,
  CHA: 8,
};
const DOG = { Name: "Guard dog", STUN: 30, PHYS: 8, "Combat Mod": 7, Waive: "stat block" };

function open(cells, ruleset = d20) {
  const table = tableOf([cells].flat());
  const roster = readRoster(table, ruleset);
  const {
    reader,
    layout,
    characters: [, character],
  } = roster;
  const play = (order) => {
    const { changes, ...result } = act(ruleset, reader.derived.asItStands(character), order, rollingDice(1));
    const revision = reader.revision(
      character,
      new Map(Object.entries(changes).map(([key, cell]) => [ruleset.scope.stat(key), cell])),
    );
    const headerOf = (column) => table[0][layout.places.get(column)?.index] ?? column.label;
    return {
      ...result,
      written: Object.fromEntries([...revision].map(([column, cell]) => [headerOf(column), cell])),
    };
  };
  const converted = () => {
    const { layout: after, rows } = convertedRoster(layout, table);
    return Object.fromEntries(after.header.map((header, index) => [header, rows[0][index]]));
  };
  return {
    ...{ roster, character, play, converted },
    values: (...keys) => keys.map((key) => ruleset.get(ruleset.scope.stat(key), character.values)),
    findings: [...headerFindingsOf(roster), ...reader.check(character)],
  };
}

describe("a stat block", () => {
  it.each(["CR", "Challenge"])("is clean, and has its proficiency from %s", (header) => {
    const { findings, values, play } = open({
      Name: "Old Wyrm",
      HP: 256,
      AC: 19,
      [header]: 17,
      STR: 27,
      DEX: 10,
    });
    expect([findings, values("proficiency", "ac", "str_save", "con_save")]).toEqual([[], [6, 19, 8, null]]);
    expect(play({ action: "roll", what: "STR Save", dice: 10 }).total).toBe(18);
    expect(() => play({ action: "roll", what: "CON Save" })).toThrow("fill in CON");
  });

  it.each(BOOK_GAMES)("needs only a name in $id", (game) => {
    expect(open({ Name: "Rat", Waive: "Stat Block" }, rulesetOf(game)).findings).toEqual([]);
  });

  it("rolls on a typed modifier, without the grade behind it", () => {
    expect(open(DOG, rulesetOf(hibrid)).play({ action: "roll", what: "Combat", dice: 10 }).total).toBe(17);
  });

  it("bites with an attack that brings its own numbers", () => {
    const { total, working } = open(
      { ...DOG, "Combat Mod": "", "Armed With": "Bite (+4, 1d6+1)" },
      rulesetOf(hibrid),
    ).play({ action: "roll", what: "Bite", dice: 10 });
    expect([total, working]).toEqual([14, expect.stringContaining("1d6+1")]);
  });

  it("has a finding only for what cannot be read", () => {
    expect(open({ ...IMP, AC: "high", STR: 45 }).findings).toMatchObject([
      { code: "unreadable", field: { key: "ac" } },
    ]);
  });

  it("is not made of a character whose class is misspelt", () => {
    expect(open({ ...MARTA, Class: "Figter", HP: 28, STR: "" }).findings.map(({ code }) => code)).toEqual([
      "unknown-name",
      "missing",
    ]);
  });

  it.each([{ Stealth: 6 }, { Skills: "Stealth +6" }, { Skills: "Stealth +9", Overrides: "Stealth +6" }])(
    "keeps %o",
    (cells) => {
      expect(open({ ...IMP, ...cells }).converted().Stealth).toBe(6);
    },
  );

  it("sets a save from its list, and what rests on a number follows it", () => {
    expect(
      open({ ...IMP, Saves: "Dex +5", Skills: "Perception +4" }).values(
        "dex",
        "dex_save",
        "passive_perception",
      ),
    ).toEqual([14, 5, 14]);
  });

  it("reports a column that disagrees with a list", () => {
    expect(open({ ...IMP, Skills: "Stealth +6", Stealth: 7 }).findings).toMatchObject([
      { message: "Stealth is +7, but a list has +6." },
    ]);
  });

  it("gets no column that would be blank, or only a default", () => {
    expect(Object.keys(open(DOG, rulesetOf(hibrid)).converted())).toEqual(Object.keys(DOG));
  });

  it("has a card of what it has, attacks first", () => {
    const { character } = open({ ...DOG, STR: 2, "Armed With": "Teeth" }, rulesetOf(hibrid));
    const lines = cardText(cardOf(rulesetOf(hibrid), character)).split("\n");
    expect(lines).toEqual([
      "Guard dog",
      "STUN 30, PHYS 8",
      expect.stringMatching(/^Armed with: Teeth/),
      "Attributes: STR +2",
      "Common skills: Combat +7",
      "Form: Load 12 kg",
      "Waive: stat block",
    ]);
  });

  it("is offered where a row or a header looks like one", () => {
    const ruleset = rulesetOf(hibrid);
    const blanks = Object.fromEntries(Object.keys(hibrid.sample).map((key) => [key, ""]));
    expect(open({ ...blanks, name: "Dog", stun: 30, waive: "creation" }, ruleset).findings).toMatchObject([
      { code: "missing", alternatives: [{ replacement: "creation; stat block" }] },
    ]);
    expect(open({ Name: "Dog", STUN: 30 }, ruleset).findings[0].fix).toContain('"stat block"');
    expect(open({ ...hibrid.sample, str: "" }, ruleset).findings[0].alternatives).toBeUndefined();
  });

  it("is copied in a request, and the copies are numbered", () => {
    const table = tableOf([
      { Count: 2, ...IMP, Lair: "Fen" },
      { Count: 1, HP: ">=12" },
      { Count: 1, ...IMP },
    ]);
    const request = readRequest(table, findLayout(table, d20, { isRequest: true }));
    const header = npcHeader(d20, request);
    const rows = [...generateNpcs(d20, request, 1, ["Bog Imp", "Bog Imp 2"])].map((cells) =>
      Object.fromEntries(header.map((key, i) => [key, cells[i]])),
    );
    const imp = { HP: "7 (2d6)", AC: 15, Class: null, "DEX Mod": 2 };
    expect(rows).toMatchObject([
      { ...imp, Name: "Bog Imp 1", Lair: "Fen" },
      { ...imp, Name: "Bog Imp 3" },
      { Class: expect.any(String) },
      { Name: "Bog Imp 4" },
    ]);
  });

  it("is copied with the AC that was typed, though the rules give it too", () => {
    const { roster, character } = open({ ...IMP, AC: 12 });
    expect(copiesOf(roster.layout, character, 1, [])).toMatchObject([{ ac: 12 }]);
  });

  it("gets no modifier in its cells when a blank score is filled in", () => {
    const { roster, character } = open({ ...IMP, DEX: "", "DEX Mod": "" });
    const written = roster.reader.revision(character, new Map([[d20.scope.stat("dex"), 14]]));
    expect([...written.values()]).toEqual([14]);
  });

  it("is copied for a fight, unhurt, with its hit points rolled if the GM likes", () => {
    const { roster, character } = open({ ...IMP, "Current HP": 3 });
    expect(copiesOf(roster.layout, character, 1, [])).toEqual([
      { ...recordOf(roster, character), name: "Bog Imp 1", hp_lost: undefined },
    ]);
    const dice = { faces: (count) => Array(count).fill(5) };
    expect(copiesOf(roster.layout, character, 2, ["Bog Imp 1"], dice)).toMatchObject([
      { name: "Bog Imp 2", hp: "10 (2d6)" },
      { name: "Bog Imp 3" },
    ]);
  });
});

describe("a list as it is", () => {
  it("has remarks and fractions, which are kept", () => {
    const cells = { ...IMP, AC: "15 (leather armor)", DEX: "14 (+2)" };
    const { findings, values, converted } = open(cells);
    expect([findings, values("hp", "ac", "dex", "cr")]).toEqual([[], [7, 15, 14, 0.25]]);
    expect(converted()).toMatchObject(cells);
  });

  it.each([
    ["½", 0.5],
    ["1½", 1.5],
    ["1 / 8", 0.125],
    ["1/2 (100 XP)", 0.5],
    ["3 [700 XP]", 3],
  ])("reads the CR %s", (CR, number) => expect(open({ ...IMP, CR }).values("cr")).toEqual([number]));

  it.each([{ HP: "3/8" }, { HP: "12/20" }, { STR: "1/2" }, { CR: "4/1" }, { AC: "(15)" }, { HP: "2d6 (7)" }])(
    "does not misread %o",
    (cells) => expect(open({ ...IMP, ...cells }).findings).toMatchObject([{ code: "unreadable" }]),
  );

  it.each([
    ["2d8", "9 (2d8)"],
    ["2d8 + 2", "11 (2d8 + 2)"],
    ["d4-2", "1 (d4-2)"],
  ])("offers the average for HP %s, and rolls it for a copy", (HP, replacement) => {
    const { findings, roster, character } = open({ ...IMP, HP });
    expect(findings).toMatchObject([{ code: "unreadable", replacement }]);
    const dice = { faces: (count) => Array(count).fill(4) };
    expect(copiesOf(roster.layout, character, 1, [], dice)[0].hp).toBe(
      `${{ "2d8": 8, "2d8 + 2": 10, "d4-2": 2 }[HP]} (${HP})`,
    );
  });

  it.each([
    ["Zombie (x3)", 1],
    ["3x Zombie", 1],
    ["Zombie 3", 0],
    ["Pyrex2", 0],
  ])("says whether %s counts as one", (Name, count) => {
    const notices = rosterNotices(open({ ...IMP, Name }).roster);
    expect(notices.filter((notice) => notice.includes("counts as one"))).toHaveLength(count);
  });

  it.each(["+2", -1])("does not take the modifier %s for a score", (STR) => {
    const { findings, values } = open({ ...IMP, STR });
    expect(findings).toMatchObject([{ code: "unreadable", fix: expect.stringContaining("STR Mod") }]);
    expect(values("str_mod")).toEqual([null]);
    expect(open({ Name: "Imp", HP: 7, "STR Mod": STR }).values("str_save")).toEqual([Number(STR)]);
  });

  it("takes a unit in brackets for a unit", () => {
    expect(open({ ...hibrid.sample, height: "6 (ft)" }, rulesetOf(hibrid)).values("height")).toEqual([183]);
  });

  it.each(["Monster", "Creature", "NPC", "PC", "Combatant", "Character Name", "Player"])(
    "has names under %s",
    (header) => {
      const { character, findings, play } = open({ [header]: "Rat", AC: 7, MV: 15, HP: 3 });
      expect([character.name, findings, play({ action: "hit", amount: 2 }).written]).toEqual([
        "Rat",
        [],
        { "HP Lost": 2 },
      ]);
    },
  );

  it("takes Player for a name only where nothing else is", () => {
    expect(open({ Player: "Sam", PC: "Marta", HP: 3 }).character.name).toBe("Marta");
    expect(open({ NPC: "yes", Name: "Rat", HP: 3 }).character.name).toBe("Rat");
  });

  it("has long headers", () => {
    expect(
      open({ Name: "Rat", "Hit Points": 3, "Armor Class": 12, "Temporary Hit Points": 2 }).values(
        "hp",
        "ac",
        "temp_hp",
      ),
    ).toEqual([3, 12, 2]);
  });

  it("keeps rolled hit points, and mentions what the rules give", () => {
    const { findings, converted, play, roster } = open({ ...MARTA, HP: 33, AC: 19 });
    expect([findings, play({ action: "hit", amount: 4 }).written]).toEqual([[], { "HP Lost": 4 }]);
    expect(converted()).toMatchObject({ HP: 33, AC: 19, "HP Left": 33 });
    expect(rosterNotices(roster).join()).toContain("Marta's HP 33 (the rules give 28)");
  });

  it("lets a typed column follow where it agreed with the rules", () => {
    const { roster, character } = open({ ...MARTA, HP: 28, AC: "11 (robes)" });
    const changes = new Map([
      [d20.scope.stat("level"), 4],
      [d20.scope.stat("dex"), 14],
    ]);
    expect([...roster.reader.revision(character, changes).values()].sort()).toEqual([
      "12 (robes)",
      14,
      36,
      4,
    ]);
  });
});

describe("an attack in columns of its own", () => {
  const armedWith = ({ roster, character }) => recordOf(roster, character).armed_with;

  it.each([
    [{ Attack: "Bite", "To Hit": "+4", Damage: "2d4+2" }, "Bite (+4, 2d4+2)"],
    [
      { Attack: "Bite", "Attack Bonus": 4, Damage: "7 (2d4+2)", "Damage Type": "acid" },
      "Bite (4, 2d4+2 acid)",
    ],
    [{ Attack: "Claw x2", "To Hit": 0, Damage: 1 }, "Claw x2 (0, 1)"],
    [{ Attack: "+4", Dmg: "d6" }, "Attack (+4, d6)"],
    [{ Attack: "Bite +4 (1d6)", Damage: "-" }, "Bite +4 (1d6)"],
    [{ "Armed With": "Claw x2", "To Hit": "+4", Damage: "1d6" }, "Claw x2 (+4, 1d6)"],
    [{ "Armed With": "Bite (+5, 1d8)", Attack: "Bite", Damage: "1d6" }, "Bite (+5, 1d8)"],
    [{ Damage: 5 }, undefined],
  ])("reads %o", (cells, expected) => {
    const opened = open({ ...IMP, ...cells });
    expect([opened.findings, armedWith(opened)]).toEqual([[], expected]);
  });

  it.each([
    { Attack: "Bite/Claw", "To Hit": "+4", Damage: "1d8/1d6" },
    { Attack: 2, Damage: "1d6" },
    { "To Hit": "+4", Damage: "1-6" },
    { "To Hit": "+4/+2", Damage: "1d6" },
  ])("reports %o", (cells) => {
    const opened = open({ ...IMP, ...cells });
    expect(opened.findings).toMatchObject([{ fix: expect.stringContaining("Armed With") }]);
    expect(armedWith(opened)).toBeUndefined();
  });

  it("is rolled in a book's game, but only by a stat block", () => {
    const [ruleset, bite] = [rulesetOf(hibrid), { Attack: "Bite", "To Hit": "+4", Damage: "1d6" }];
    expect(open({ ...DOG, ...bite }, ruleset).play({ action: "roll", what: "Bite", dice: 10 }).total).toBe(
      14,
    );
    expect(armedWith(open({ ...hibrid.sample, ...bite }, ruleset))).toBeUndefined();
  });
});

describe("a pool's present value", () => {
  it.each([
    ["Max HP", "Current HP"],
    ["HP", "Current HP"],
    ["Max HP", "HP"],
    ["HP (max)", "HP (current)"],
    ["Maximum Hit Points", "Current Hit Points"],
  ])("is kept under %s and %s", (most, present) => {
    const { findings, play, converted } = open({ ...MARTA, [most]: 31, [present]: 6 });
    expect(findings).toEqual([]);
    expect(play({ action: "hit", amount: 4 }).written).toEqual({ [present]: 2 });
    expect(
      play({ action: "hit", amount: 7 }).after.values[d20.calculator.slotOf(d20.scope.stat("hp_left"))],
    ).toBeLessThanOrEqual(0);
    expect(play({ action: "heal" }).written).toEqual({ [present]: 31 });
    expect(converted()).toMatchObject({ [most]: 31, [present]: 6 });
  });

  it.each(
    BOOK_GAMES.flatMap((game) => game.scope.tallies.map((tally) => [tally.maximum.label, game, tally])),
  )("is kept for %s", (label, game, { maximum, left }) => {
    const [ruleset, name] = [rulesetOf(game), label.replace(/^Max (?=Isho)/, "")];
    const { play, values } = open(
      { Name: "Rat", Waive: "stat block", [maximum.key]: 20, [`Current ${name}`]: 12 },
      ruleset,
    );
    expect(values(left.key)).toEqual([12]);
    expect(play({ action: "heal", what: label, amount: 3 }).written).toEqual({ [`Current ${name}`]: 15 });
  });

  it("is the marks taken of a pool that counts up", () => {
    const ruleset = rulesetOf(homebrew, { "pool.Stress": "9; counts up" });
    const { play } = open({ Name: "Vey", "Current Stress": 2 }, ruleset);
    expect(play({ action: "gain", what: "Stress", amount: 3 }).written).toEqual({ "Current Stress": 5 });
  });

  it("gives way to a Lost column", () => {
    expect(open({ ...MARTA, "HP Lost": 3, "Current HP": 6 }).values("hp_left")).toEqual([25]);
  });

  it("is reported, and not changed, where it passes the maximum", () => {
    const { findings, converted, play } = open({ ...MARTA, "Current HP": 31 });
    expect(findings).toMatchObject([{ message: "Current HP is 31, but HP is only 28." }]);
    expect(converted()["Current HP"]).toBe(31);
    expect(() => play({ action: "hit", amount: 1 })).toThrow("HP is only 28");
  });
});

describe("a fight tracker", () => {
  const row = { name: "Marta", initiative: 15, is_player: "True", hp: 23, ac: 16 };
  const roll = { action: "roll", what: "initiative", dice: 10 };

  it("is clean, and a hit writes one cell", () => {
    const { findings, play } = open(row);
    expect([findings, play({ action: "hit", amount: 5 }).written]).toEqual([[], { "HP Lost": 5 }]);
  });

  it("asks what Initiative 15 is", () => {
    expect(() => open(row).play(roll)).toThrow("Is Initiative 15 a bonus, or a place in the order?");
  });

  it.each([
    { initiative: "+15" },
    { initiative: "15 (bonus)" },
    { "Initiative (bonus)": 15 },
    { initiative: 15, DEX: 30 },
  ])("adds %o", (cells) => expect(open({ name: "Marta", hp: 23, ...cells }).play(roll).total).toBe(25));
});

describe("a column for each skill", () => {
  const { skills, ...sample } = garden.sample;
  const ruleset = rulesetOf(garden);

  it("is read into the list", () => {
    const { roster, character, findings } = open(
      { ...sample, Melee: 3, Stealth: 0, Awareness: "2", Medicine: "aspirin" },
      ruleset,
    );
    expect(recordOf(roster, character).skills).toBe("Melee 3; Awareness 2");
    expect(findings.filter(({ code }) => code === "missing")).toEqual([]);
  });

  it("is reported where the list has another level", () => {
    expect(
      open({ ...sample, skills: `${skills}; Pilot 2`, Pilot: 1 }, ruleset).findings.map(
        ({ message }) => message,
      ),
    ).toContain("Skills has Pilot 2, but the column Pilot has 1.");
  });
});
