// What a new GM tries with the example games. The figures are the SRD's and Cairn's.

import { describe, expect, it } from "vitest";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { play } from "../../src/index.js";
import { act } from "../../src/play/action.js";
import { raisesOf } from "../../src/play/advancement.js";
import { actionsOf, conditionOf, hitRemarksOf } from "../../src/play/overview.js";
import { characterOf } from "../../src/roster/record.js";
import { withPlayColumns } from "../../src/roster/starting-roster.js";
import { exampleRuleset } from "../support/examples.js";
import { atTable } from "../support/play.js";
import { example } from "./support.js";

const SCORES = { str: 16, dex: 12, con: 14, int: 10, wis: 10, cha: 10 };
const D20 = example("d20");

/** Ann has 22 of 30 HP. */
function ann(cells = {}, rules = D20) {
  const own = { name: "Ann", class: "Cleric", level: 3, ...SCORES, hp: 30, hp_lost: 8, ...cells };
  const foe = () => ({ hp: 60, ac: 11, ...SCORES });
  return atTable(homebrew, own, rules, { Ogre: foe(), Wight: foe(), Imp: foe(), Rat: foe() });
}

describe("set", () => {
  it.each(["Current HP", "HP Left", "HP Remaining", "Current Hit Points"])("takes %s", (what) => {
    expect(ann().set(what, { amount: 10 }).changes).toEqual({ hp_lost: 20 });
    expect(ann().heal(what, { amount: 3 }).changes).toEqual({ hp_lost: 5 });
    expect(() => ann().set(what, { amount: -1 })).toThrow("The least is 0.");
  });

  it("takes Max HP", () => {
    expect(ann().set("Max HP", { amount: 40 }).changes).toEqual({ hp: 40 });
  });

  it("writes to a table's own Current HP", () => {
    const row = { Name: "Ann", Class: "Fighter", Level: 3, ...SCORES, HP: 30, "Current HP": 22 };
    const { character } = play("homebrew", row, { action: "set", what: "Current HP", amount: 10 }, 1, D20);
    expect(character).toMatchObject({ hp: 30, hp_left: 10 });
  });

  it("goes by the table's headers", () => {
    const set = (cells, what) => {
      const row = { Name: "Ann", Class: "Fighter", Level: 3, ...SCORES, ...cells };
      const { character } = play("homebrew", row, { action: "set", what, amount: 25 }, 1, D20);
      return [character.hp, character.hp_left];
    };
    expect(set({ "Max HP": 30, HP: 22 }, "HP")).toEqual([30, 25]);
    expect(set({ "Max HP": 30, HP: 30 }, "Max HP")).toEqual([25, 25]);
    expect(set({ HP: 30, "Current HP": 30 }, "HP")).toEqual([25, 25]);
  });

  it("takes the present value of a pool that counts up for its marks", () => {
    const greta = atTable(homebrew, { name: "Greta" }, example("blades"));
    expect(greta.set("Current Stress", { amount: 3 }).changes).toEqual({ stress_lost: 3 });
  });
});

describe("the dying", () => {
  it.each([
    [0, 2, 10, 1],
    [0, 10, 10, 0],
    [3, 2, 10, 0],
  ])("at %i HP with %i temporary, fail for a hit of %i: %i", (left, temp_hp, amount, failures) => {
    const table = ann({ hp_lost: 30 - left, temp_hp });
    table.hit("", { amount });
    expect(table.record.death_failures ?? 0).toBe(failures);
  });

  it.each(["gain", "heal", "set"])("wake after %s", (verb) => {
    const table = ann();
    table.hit("", { amount: 22 });
    table.use("Death Save", { dice: 5 });
    table[verb](verb === "set" ? "HP Left" : "HP", { amount: 5 });
    expect(table.record).toMatchObject({ hp_lost: 25, active_effects: "", death_failures: 0 });
  });
});

it("marks that are gained, and a rest that fills only a resource, are no healing", () => {
  const rules = { "pool.Harm": "3; counts up", "pool.Luck": "3", "action.When Healed": "effect Well" };
  const ada = () => atTable(homebrew, { name: "Ada", luck_lost: 1 }, rules);
  expect(ada().gain("Harm", { amount: 1 }).changes).toEqual({ harm_lost: 1 });
  expect(ada().rest("").changes).toEqual({ luck_lost: "" });
});

describe("the dead", () => {
  it.each([{ active_effects: "Dead" }, { exhaustion: 6 }])("get nothing back with %o", (cells) => {
    const table = ann({ ...cells, hp_lost: 30, slots_1_lost: 1, pack: "Potion of Healing" });
    const tries = [
      table.rest("Long"),
      table.rest("Short", { amount: 2 }),
      table.rest(""),
      table.use("Long Rest"),
      table.heal(""),
      table.heal("HP", { amount: 5 }),
      table.gain("HP", { amount: 5 }),
    ];
    for (const { changes, outcome } of tries) expect([changes, outcome]).toEqual([{}, "No change"]);
    expect(() => table.use("Potion of Healing vs Ann")).toThrow(/^Ann cannot recover.*would be wasted/);
  });

  it("cost a healer no slot, and can be healed once the effect is ended", () => {
    const table = ann({ spells: "Cure Wounds" });
    Object.assign(table.others.Ogre, { hp_lost: 60, active_effects: "Dead" });
    expect(() => table.use("Cure Wounds vs Ogre")).toThrow(/^Ogre cannot recover/);
    table.hit("", { amount: 60 });
    table.effect("-Dead");
    table.heal("", { amount: 1 });
    expect(conditionOf(table.ruleset, table.character())).toEqual({ status: "Hurt", isDown: false });
  });

  it("stay down in cairn, however they died", () => {
    const esme = () =>
      atTable(homebrew, { name: "Esme", background: "Hunter", str: 9, hp: 5 }, example("cairn"));
    const [struck, cursed] = [esme(), esme()];
    struck.hit("", { amount: 5 + 9 });
    cursed.effect("Dead");
    for (const table of [struck, cursed]) {
      expect(table.rest("Week").changes).toEqual({});
      expect(conditionOf(table.ruleset, table.character())).toEqual({ status: "Down", isDown: true });
    }
  });

  it("stay dead in blades", () => {
    const greta = atTable(homebrew, { name: "Greta" }, example("blades"));
    greta.use("Suffer Harm", { amount: 4 });
    expect(greta.heal("").changes).toEqual({});
  });

  it("are told why, in the rule's own words", () => {
    const ruleset = exampleRuleset("cairn");
    const esme = characterOf(ruleset, { name: "Esme", hp: 5, active_effects: "Dead" });
    expect(act(ruleset, esme, { action: "rest" }, rollingDice(1)).working).toMatch(
      /^Esme cannot recover \(dead, until you end the effect Dead\)/,
    );
  });

  it("need a rule that can be read", () => {
    expect(() => ann({}, { ...D20, "game.no_recovery": "exhaustoin = 6" })).toThrow(/exhaustion/i);
  });
});

describe("an effect", () => {
  it.each([
    ["Paralysed", "Paralyzed"],
    ["Poisonned (3 rounds)", "Poisoned"],
    ["-Poisonned", "Poisoned"],
    ["Blessed", "Bless"],
    ["Stun", "Stunned"],
    ["Daed", "Dead"],
  ])("called %s is a slip for %s", (typed, meant) => {
    expect(() => ann().effect(typed)).toThrow(`Did you mean ${meant}?`);
  });

  it.each(["Exhaustion 2", "Exhausted"])("called %s is a column", (typed) => {
    expect(() => ann().effect(typed)).toThrow(/^Exhaustion is a column.*set, gain/);
  });

  it.each(["Deaf", "Dread", "Charmed", "Grappled", "Blessing of Kord", "Visible", "Cold", "poisoned"])(
    "may be called %s",
    (typed) => expect(ann().effect(typed).changes).toEqual({ active_effects: typed }),
  );

  it("that the character has can be ended, whatever it is called", () => {
    expect(ann({ active_effects: "Blessed" }).effect("-Blessed").changes).toEqual({ active_effects: "" });
  });
});

describe("a spell", () => {
  it.each(["Fire Bolt", "Eldritch Blast", "Guiding Bolt"])(
    "such as %s uses up Guiding Bolt's light",
    (spell) => {
      const table = ann({ spells: `Guiding Bolt; ${spell}` });
      table.use("Guiding Bolt vs Ogre", { dice: "15 1 1 1 1" });
      // The better of two, with proficiency +2, and then one die.
      expect(table.use(`${spell} vs Ogre`, { dice: "2 3" }).total).toBe(5);
      expect(table.use(`${spell} vs Ogre`, { dice: "2" }).total).toBe(4);
    },
  );

  it.each(["Magic Missile", "Cure Wounds", "Inflict Wounds", "Hold Person", "Potion of Healing"])(
    "such as %s has one target",
    (spell) => {
      const table = ann({ spells: spell, pack: "Potion of Healing" });
      expect(() => table.use(`${spell} vs Ogre; Wight`)).toThrow(`${spell} takes 1 target at most`);
    },
  );

  it("may have as many as its rule says", () => {
    const table = ann({ spells: "Bless" });
    expect(table.use("Bless vs Ogre; Wight; Imp").others).toHaveLength(3);
    expect(() => table.use("Bless vs Ogre; Wight; Imp; Rat")).toThrow("3 targets at most");
  });
});

it("targets limits an attack too, and stands before the steps", () => {
  const attack = (value) => ann({}, { ...D20, "action.Attack": value }).attack("Mace vs Ogre; Imp");
  expect(() => attack("targets 1; target hit: 1")).toThrow("An attack takes 1 target at most");
  expect(attack("targets: 2; targets hit: 1").others).toHaveLength(2);
  for (const value of ["target hit: 1; targets 1", "targets 0; target hit: 1", "target 1; target hit: 1"])
    expect(() => attack(value)).toThrow("as in targets 1.");
});

describe("effects", () => {
  const active_effects = "Bless (9 rounds); Poisoned";

  it.each(["Short", "Long"])("that are counted in rounds end with a %s rest", (rest) => {
    const { changes, working } = ann({ active_effects }).rest(rest);
    expect(changes.active_effects).toBe("Poisoned");
    expect(working).toContain("Bless ends");
  });

  it("that are counted in rounds end with a book's rest too", () => {
    expect(atTable(hibrid, { active_effects }).rest("").changes.active_effects).toBe("Poisoned");
  });

  it("give a stunned character nothing for dodging", () => {
    const table = ann({ armed_with: "Mace" });
    table.others.Ogre.active_effects = "Dodging; Stunned";
    // At +5 against AC 11, one d20 misses on 1 to 5, and two miss once in 16.
    expect(table.chances("Mace vs Ogre", { action: "attack" }).Miss).toBeCloseTo(1 / 16);
  });

  it("are not offered as kinds of damage", () => {
    const { ruleset, character } = ann({ active_effects, resistances: "fire" });
    expect(hitRemarksOf(ruleset, character())).toEqual(["fire"]);
  });
});

it("wakes someone who gained a level while dying", () => {
  const table = ann({ hp_lost: 22, active_effects: "Unconscious", death_failures: 1 });
  expect(table.heal("", { amount: 1 }).changes).toMatchObject({ active_effects: "", death_failures: 0 });
});

it("offers no mark of play as an advance", () => {
  const { ruleset, character } = ann({ death_failures: 0, exhaustion: 1 });
  const labels = raisesOf(ruleset, character()).map(({ label }) => label);
  expect(labels).toContain("STR 16 → 17");
  expect(labels.filter((label) => /Death|Exhaustion/.test(label))).toEqual([]);
});

it("takes healing and blessing, and no attack or curse, as meant for a friend", () => {
  const { ruleset, character } = ann({ spells: "Bless; Cure Wounds; Fire Bolt; Hold Person; Magic Missile" });
  const friendly = actionsOf(ruleset, character()).filter((each) => each.needsTargets && each.isFriendly);
  expect(friendly.map(({ name }) => name).sort()).toEqual(["Bless", "Cure Wounds"]);
});

it("starts a new party with who they are, and not with a column for each level of spell", () => {
  const [header] = withPlayColumns(exampleRuleset("d20"), [["Name", "Class", "Level"]]);
  expect(header.slice(0, 7)).toEqual([
    "Name",
    "HP Lost",
    "HP Left",
    "Play Status",
    "Active Effects",
    "Class",
    "Level",
  ]);
});
