import { describe, expect, it } from "vitest";
import { garden } from "../../src/games/garden/index.js";
import { genesis } from "../../src/games/genesis/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { allGames } from "../../src/games/index.js";
import { spheres } from "../../src/games/spheres/index.js";
import { attacksOf } from "../../src/play/overview.js";
import { Party } from "../../src/play/party.js";
import { characterOf } from "../../src/roster/record.js";
import { rulesFrom } from "../homebrew/support.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";

const RULES = rulesFrom(`
  column.STR: number; default 2
  column.AC: number; default 12
  column.temp_hp: number; optional
  column.resistances: list fire|slashing; optional
  pool.HP: 20; buffer temp_hp; takes IF(HAS(resistances, damage_type), INT(amount / 2), amount)
  outcomes.strike: Critical Hit when natural = 20; Miss when natural = 1; Hit when total >= target; Miss
  dice.attack: d20 + weapon.to_hit >= target.ac; outcomes strike; dis HAS(active_effects, "Poisoned"); adv HAS(target.active_effects, "Prone")
  dice.Dodge: d20 + str
  weapons.Sword.damage: 1d8 + str slashing
  weapons.Sword.to_hit: str + 2
  weapons.Brand.damage: 1d8 + str slashing + 1d6 fire
  action.attack: roll weapon; if Hit then target hit: damage; if Critical Hit then target hit: damage + damage_dice
`);
const fight = (own = {}, orc = {}, rules = RULES) =>
  atTable(homebrew, { name: "Ada", armed_with: "Sword", ...own }, rules, { Orc: { ...orc }, Imp: {} });

describe("an attack", () => {
  it("rolls, judges, rolls damage and applies it, in one line", () => {
    const table = fight();
    expect(table.attack("Sword vs Orc", { dice: "8 5" })).toMatchObject({
      total: 12,
      outcome: "Hit",
      dice: "8 5",
      changes: {},
      working:
        "Sword vs Orc: d20 8 + to hit 4 = 12 against target's AC 12: Hit. 1d8 5 + STR 2 slashing = 7; 7 damage; HP 20 − 7 = 13 of 20: Hurt",
    });
    expect(table.others).toEqual({ Orc: { hp_lost: 7 }, Imp: {} });
  });

  it.each([
    ["a miss", {}, "7", "Miss", undefined],
    ["a natural 1, whatever the total", { ac: 2 }, "1", "Miss", undefined],
    ["a natural 20, with the dice twice", { ac: 30 }, "20 5 3", "Critical Hit", 10],
    ["half of what is resisted", { resistances: "slashing" }, "15 5", "Hit", 3],
    ["temporary points first", { temp_hp: 5 }, "15 5", "Hit", 2],
    ["advantage on the prone", { active_effects: "Prone" }, "3 15 5", "Hit", 7],
  ])("deals %s", (_, orc, dice, outcome, lost) => {
    const table = fight({}, orc);
    expect(table.attack("Sword vs Orc", { dice }).outcome).toBe(outcome);
    expect(table.others.Orc.hp_lost).toBe(lost);
  });

  it("treats each kind of damage apart", () => {
    const table = fight({}, { resistances: "fire" });
    table.attack("Brand vs Orc", { dice: "20 5 3 1 4" });
    expect(table.others.Orc.hp_lost).toBe(5 + 2 + 1 + Math.floor((3 + 4) / 2));
  });

  it("gives each outcome its chance, with advantage and with dice in the modifier", () => {
    const chances = (order, own) => fight(own).chances("Sword vs Orc", { action: "attack", ...order });
    expect(chances()).toEqual({ "Critical Hit": 0.05, Hit: 0.6, Miss: 0.35 });
    expect(chances({ modifier: "adv" })).toEqual({
      "Critical Hit": 39 / 400,
      Hit: (361 - 49) / 400,
      Miss: 49 / 400,
    });
    expect(chances({ modifier: "adv" }, { active_effects: "Poisoned" })).toEqual(chances());
    expect(chances({ modifier: "+1d4" }).Miss).toBeCloseTo((6 + 5 + 4 + 3) / 80, 12);
    expect(chances({ amount: 22 }).Hit).toBe(0.1);
  });

  it("throws the modifier's dice after the roll's own", () => {
    expect(fight().attack("Sword vs Orc", { modifier: "+1d4 adv", dice: "2 5 3 1" }).total).toBe(5 + 4 + 3);
  });

  it("is made against each target in turn, or against a roll that opposes it", () => {
    const table = fight();
    table.attack("Sword vs Orc; Imp", { dice: "2 15 1" });
    expect(table.others).toEqual({ Orc: {}, Imp: { hp_lost: 3 } });
    expect(table.attack("Sword vs Orc: Dodge", { dice: "15 18" }).outcome).toBe("Miss");
    expect(table.attack("Sword vs Orc: Dodge", { dice: "3 5 8" }).outcome).toBe("Hit");
  });

  it("uses the numbers that an entry brings, and leaves a mere note alone", () => {
    const table = fight({ armed_with: "Claw x2 (+7, MAX(1d6, 2)+2 slashing); Sword (+1); Javelin x4" });
    expect(
      attacksOf(table.ruleset, table.character()).map(({ name, damage, perTurn, roll }) => [
        name,
        damage,
        perTurn,
        roll.dice,
      ]),
    ).toEqual([
      ["Claw", "MAX(1d6, 2)+2 slashing", 2, "1d20+7"],
      ["Sword", "1d8+2 slashing", null, "1d20+4"],
      ["Javelin", "", null, "1d20"],
    ]);
    table.attack("Claw vs Orc", { dice: "5 4" });
    expect(table.others.Orc.hp_lost).toBe(6);
    expect(() => table.attack("Javelin vs Orc", { dice: "19" })).toThrow(/Javelin has no damage/);
  });

  it("always hits where the game has no roll, and harm runs down the chain of pools", () => {
    const rules = rulesFrom(`
      column.STR: number; default 10
      pool.STR: str
      pool.HP: 4; armor 1; overflow STR
      weapons.Sword.damage: d8
    `);
    const table = fight({}, {}, rules);
    expect(table.attack("Sword vs Orc", { dice: 8 })).toMatchObject({ outcome: "Hit", total: 7 });
    expect(table.others.Orc).toEqual({ hp_lost: 4, str_lost: 3 });
    expect(table.attack("Sword vs Orc (no armor)", { dice: 6, modifier: 2 }).working).toMatch(
      /STR 7 − 8 stops at 0 of 10: Down$/,
    );
  });

  it.each([
    ["Sword", /Name whom to attack/],
    ["Sword vs Ada", /both sides/],
    ["Swrod vs Orc", /Did you mean Sword/],
  ])("refuses %s", (what, message) => expect(() => fight().attack(what)).toThrow(message));

  it("lands each of a group's blows on what the last one left", () => {
    const ruleset = rulesetOf(homebrew, RULES);
    const party = new Party(1);
    const [, , orc] = ["Ada", "Bo", "Orc"].map((name) =>
      party.add(ruleset, characterOf(ruleset, { name, str: 2 })),
    );
    const { touched } = party.apply({
      name: "Ada; Bo",
      action: "attack",
      what: "Sword vs Orc",
      dice: "15 5 15 1",
    });
    expect([orc.changes, touched.get(orc)]).toEqual([{ hp_lost: 10 }, { hp_lost: 10 }]);
    expect(() =>
      party.apply({ name: "Ada; Bo", action: "attack", what: "Sword vs Orc", dice: "15 5 15" }),
    ).toThrow();
    expect(orc.changes).toEqual({ hp_lost: 10 });
  });
});

describe("in the built-in games", () => {
  const duel = (game, own = {}, rules = {}) => atTable(game, own, rules, { Foe: {} });

  it.each(allGames().filter(({ isBlank }) => !isBlank))(
    "$title has a foe with numbers of its own hit, and names its stand-ins",
    (game) => {
      const rollsOver = [hibrid, garden].includes(game);
      const table = duel(game, { armed_with: `Bite (${game === garden ? 1 : 15}, 9)` });
      const { outcome, working } = table.attack("Bite vs Foe", { dice: rollsOver ? 6 : 4 });
      expect(outcome).toMatch(/Success/);
      expect(Object.keys(table.others.Foe)).toHaveLength(1);
      expect(/stand-in: [^\]]*usual_attack_target/.test(working)).toBe(rollsOver);
    },
  );

  it.each(allGames().filter(({ isBlank }) => !isBlank))(
    "$title attacks with a weapon that is only a name",
    (game) => {
      const chances = duel(game, { armed_with: "Chair" }).chances("Chair vs Foe", { action: "attack" });
      expect(Object.values(chances).reduce((a, b) => a + b)).toBeCloseTo(1, 10);
    },
  );

  it("takes HiBRiD's damage from its table, less armor, off the pool that is named", () => {
    const table = atTable(hibrid, {}, {}, { Foe: { armv: 3 } });
    table.attack("Medium handgun vs Foe (PHYS)", { amount: 2, dice: "10 7 4" });
    expect(table.others.Foe.phys_lost).toBe(8);
  });

  it("adds 4 for each point of Garden's margin to the damage, and shows the chance of a fumble", () => {
    const table = duel(garden, { armed_with: "Club (1, 3)" });
    expect(table.attack("Club vs Foe", { amount: 2, dice: 6 }).working).toMatch(
      / 19 damage against wound levels 3\/6\/12: Critical/,
    );
    expect(table.chances("Club vs Foe", { action: "attack", amount: 2 }).Fumble).toBeCloseTo(1 / 6, 12);
  });

  it("hits Genesis's upper torso unless a segment is named", () => {
    const table = duel(genesis, { armed_with: "Club (90, 4)" });
    table.attack("Club vs Foe", { dice: 5 });
    table.attack("Club vs Foe (left hand)", { dice: 5 });
    expect(table.others.Foe.injuries_taken).toBe("upper torso 4; left hand 4");
  });

  it("opposes a roll under by its outcome, then its margin", () => {
    const table = duel(genesis);
    const outcomes = ["10 20", "20 10", "10 10", "100 100"].map(
      (dice) => table.roll("Brawl vs Foe", { dice }).outcome,
    );
    expect(outcomes).toEqual(["Success", "Failure", "Tie", "Failure"]);
  });
});

it("rolls the game's stand-in for a skill that has no number, unless the GM gives one", () => {
  const punch = (order) =>
    atTable(spheres, { skills: "Unarmed" }).attack("Punch vs Foe", { rival: {}, dice: "99", ...order })
      .working;
  expect(punch()).toMatch(/DEX, d100 99 against DEX \d+ × 5.*stand-in: .*weapons\.Punch\.skill/);
  expect(punch({ amount: 40 })).toMatch(/Unarmed, d100 99 against target 40/);
});
