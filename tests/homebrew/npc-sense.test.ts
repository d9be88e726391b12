// The words that make NPCs hang together: gets, a roll that reads columns, step, and rows that NPCs never have.

import { describe, expect, it } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { allGames } from "../../src/games/index.js";
import { generate } from "../../src/index.js";
import { rulesetOf } from "../support/rosters.js";
import { character, rulesFrom } from "./support.js";

const RULES = rulesFrom(`
  table.classes: die; coat; kit
  classes.Knight: 10; Mail|Plate; Sword|Axe, Torch x3
  classes.Witch: 1; None; charms, charms
  column.Class: choice classes
  column.Level: number; 1..5
  column.HP: number; roll (level)d(LOOKUP(classes.die, class))
  column.Coat: choice None|Mail|Plate; gets classes.coat
  table.charms: weight
  charms.Bone: 1
  charms.Bell: 1
  charms.Crown: 0
  table.gear: price
  gear.Torch: 1
  gear.Sword: 10
  column.Pack: items gear; money gold; gets Rope, classes.kit
  column.Gold: number; 0..99; optional; gets none
  column.Motto: text; gets Onward|Never
  column.Die: number; 4..12; step 2
  weapons.Sword.damage: 1d8
  weapons.Axe.damage: 1d6
`);
const npcs = (rules = {}, request = 60) => generate("homebrew", request, 1, { ...RULES, ...rules });
const valuesOf = (rows, key) => [...new Set(rows.map((row) => row[key]))].sort();
const ofClass = (rows, name) => rows.filter((row) => row.class === name);

describe("gets", () => {
  const all = npcs();

  it("gives each NPC what its row says, and arms it with what it carries", () => {
    const [knights, witches] = [ofClass(all, "Knight"), ofClass(all, "Witch")];
    expect(valuesOf(knights, "pack")).toEqual(["Rope; Axe; Torch x3", "Rope; Sword; Torch x3"]);
    expect(valuesOf(knights, "coat")).toEqual(["Mail", "Plate"]);
    expect(knights.map((npc) => npc.armed_with)).toEqual(knights.map(({ pack }) => pack.split("; ")[1]));
    expect(valuesOf(witches, "pack")).toEqual(["Rope; Bell; Bone", "Rope; Bone; Bell"]);
    expect([valuesOf(witches, "coat"), valuesOf(witches, "armed_with")]).toEqual([["None"], [null]]);
    expect([valuesOf(all, "gold"), valuesOf(all, "motto")]).toEqual([[null], ["Never", "Onward"]]);
  });

  it("follows a choice that a rule has made the NPC change", () => {
    const witches = npcs({ "require.witches": 'class = "Witch"' }, 20);
    expect(
      witches.filter(
        ({ pack, coat, hp, level }) => !pack.includes("Bell") || coat !== "None" || hp !== level,
      ),
    ).toEqual([]);
  });

  it("gives way to the request", () => {
    const [npc] = npcs({}, [{ class: "Witch", coat: "Plate", gold: ">=50", pack: "Sword" }]);
    expect(npc).toMatchObject({
      coat: "Plate",
      armed_with: "Sword",
      pack: expect.stringMatching(/^Sword; Rope; B/),
    });
    expect(npc.gold).toBeGreaterThanOrEqual(50);
  });

  it.each([
    ["column.Coat", "choice None|Mail; gets classes.coat", /What an NPC gets is "Plate"/],
    ["column.Coat", "choice None|Mail|Plate; gets classes.cot", /Did you mean coat\?/],
    ["column.Coat", "choice None|Mail|Plate; gets Mail, Plate", /holds one value/],
    ["column.Pack", "items gear; gets charms.weight", /No column says which row of charms/],
    ["column.Pack", "items gear; money silver", /Add column.silver/],
    ["column.Pack", "items charms; money gold", /called price/],
    ["column.HP", "number; roll 1d6 + hp", /reads hp itself/],
    ["column.HP", "number; roll 1d6 + levl", /Did you mean level\?/],
    ["column.HP", "number; roll 1d6; gets 3", /both roll and gets/],
    ["column.Die", "number; step 0", /above 0/],
    ["column.Die", "number; 4..12; step 2; default 5", /not one of its steps/],
  ])("%s as %s is refused", (rule, value, message) => {
    expect(() => rulesetOf(homebrew, { ...RULES, [rule]: value })).toThrow(message);
  });
});

it("rolls with the NPC's own level and class", () => {
  const all = npcs();
  expect(ofClass(all, "Witch").filter(({ hp, level }) => hp !== level)).toEqual([]);
  const knights = ofClass(all, "Knight");
  expect(knights.filter(({ hp, level }) => hp < level || hp > 10 * level)).toEqual([]);
  expect(Math.max(...knights.map(({ hp }) => hp))).toBeGreaterThan(20);
});

describe("step", () => {
  it("is kept by NPCs, even under a budget, a roll or a request", () => {
    expect(valuesOf(npcs(), "die")).toEqual([10, 12, 4, 6, 8]);
    expect(valuesOf(npcs({ "column.Die": "number; 3..12; step 3; roll 2d6" }), "die")).toEqual([12, 3, 6, 9]);
    expect(valuesOf(npcs({ "budget.Dice": "die <= 9" }, 10), "die")).toEqual([8]);
    expect(valuesOf(npcs({}, [{ count: 20, die: ">=9" }]), "die")).toEqual([10, 12]);
  });

  it("is checked, and a rule's cure keeps to it", () => {
    const rules = { "column.Die": "number; 4..12; step 2", "require.big": "die >= 7" };
    expect(character(rules, { die: 9 }).findings).toMatchObject([{ code: "die-step", fix: "Set it to 10." }]);
    expect(character(rules, { die: 4 }).findings).toMatchObject([{ code: "big", fix: "Set Die to 8." }]);
  });
});

describe("a row that is kept from NPCs", () => {
  it("comes only when a request names it", () => {
    const rules = { "classes.Knight.npcs": "no", "charms.Bell.npcs": "No" };
    expect(valuesOf(npcs(rules), "pack")).toEqual(["Rope; Bone"]);
    expect(npcs(rules, [{ class: "Knight" }])[0].class).toBe("Knight");
  });

  it.each(allGames().filter(({ isBlank }) => !isBlank))("is kept from those of $title too", ({ id }) => {
    const [{ archetype }] = generate(id, 1, 1);
    expect(
      valuesOf(generate(id, 25, 1, { [`archetypes.${archetype}.npcs`]: "no" }), "archetype"),
    ).not.toContain(archetype);
  });

  it("is not reached by a roll", () => {
    const rules = {
      "table.t": "none",
      "t.1": "add",
      "t.2": "add",
      "t.1.npcs": "no",
      "column.T": "choice t; roll 1d2",
    };
    expect(valuesOf(generate("homebrew", 20, 1, rules), "t").map(String)).toEqual(["2"]);
  });
});

it("reads counted things in every spelling, and adds nothing for one that the table lacks", () => {
  const rules = { ...RULES, "add.Worth": "TOTAL(pack, gear.price)" };
  const cells = { class: "Witch", level: 1, hp: 1, coat: "None", motto: "x", die: 4 };
  const worths = ["Torch x6; Sword", "6 Torches, Sword, Old Boot", "Torch (6); Sword"].map((pack) =>
    character(rules, { ...cells, pack }),
  );
  expect(worths.map(({ stats, codes }) => [stats.worth, codes])).toEqual(Array(3).fill([16, []]));
});
