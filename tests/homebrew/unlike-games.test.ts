// Games that no example resembles, written from the manual as a new user would.

import { describe, expect, it } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";
import { character, npcs, rulesFrom } from "./support.js";

describe("a game of step dice that explode", () => {
  const RULES = rulesFrom(`
    title: Dust and Thunder
    table.traits: none
    traits.Vigor: add
    traits.Spirit: add
    traits.Fighting: add
    traits.Gun Play: add
    stat.{traits}: number; min 4; max 12; step 2
    column.Agility: choice d4|d6|d8|d10|d12
    column.Wild Card: yes/no; default No
    budget.Steps: (vigor + spirit + fighting + gun_play - 16) / 2 <= 6
    add.Parry: 2 + Fighting/2
    add.Toughness: 2 + Vigor/2
    pool.Wounds: IF(Wild Card = "yes", 4, 1); counts up
    pool.Bennies: 3
    roll.{traits}: IF(wild_card = "Yes", MAX(d({traits})!, d6!), d({traits})!) - wounds_lost >= 4
    dice.Agility: MAX(ROLL(agility & "!"), d6!) - wounds_lost >= 4
    outcomes.default: Critical Failure when total + wounds_lost = 1; Raise when margin >= 4; Success when margin >= 0; Failure
    dice.attack: MAX(d(fighting)!, d6!) - wounds_lost >= target.parry
    weapons.Saber.damage: d(vigor)! + d6!
    action.attack: roll weapon; if Success|Raise then roll damage + IF(margin >= 4, d6!, 0); if (total >= target.toughness) then target effect Shaken; if (total >= target.toughness + 4) then target hit: (total - target.toughness) / 4
    action.Unshake: roll Spirit; if Success|Raise then effect -Shaken
    action.Soak: spend Bennies: 1; roll Vigor; if Success|Raise then heal Wounds: 1 + INT(margin / 4)
    advance_costs.Vigor.cost: 5
  `);
  const cells = { vigor: 8, spirit: 6, fighting: 8, gun_play: 6, agility: "d8", wild_card: "Yes" };

  it("rolls with a wild die, less the wounds", () => {
    expect(rulesetOf(homebrew, RULES).houseRules.notices).toEqual([]);
    const table = atTable(homebrew, cells, RULES);
    expect(table.roll("Gun Play", { dice: "2 6 3" })).toMatchObject({ total: 9, outcome: "Raise" });
    expect(table.roll("Spirit", { dice: "1 1" }).outcome).toBe("Critical Failure");
    // It fails where the d8 and the d6 both show 3 or less.
    expect(table.chance("Agility")).toBeCloseTo(1 - (3 / 8) * (3 / 6));
    table.hit("", { amount: 2 });
    expect(table.roll("Agility", { dice: "8 1 2" })).toMatchObject({
      total: 7,
      working: expect.stringContaining("− wounds lost 2 = 7 against 4: Success"),
    });
    // 7 less two wounds soaks one.
    table.use("Soak", { dice: "7 1" });
    expect(table.now().stats).toMatchObject({ wounds_left: 3, bennies_left: 2 });
    table.effect("Shaken");
    table.use("Unshake", { dice: "5 1" });
    expect(table.record.active_effects).toBeFalsy();
  });

  it("throws damage once, to shake and to wound", () => {
    const table = atTable(homebrew, cells, RULES, { Foe: { ...cells } });
    // Parry and Toughness are both 6.
    expect(table.attack("Saber vs Foe", { dice: "5 2" }).outcome).toBe("Failure");
    expect(table.attack("Saber vs Foe", { dice: "6 2 3 2" }).outcome).toBe("Success");
    expect(table.others.Foe).toEqual(cells);
    expect(table.attack("Saber vs Foe", { dice: "6 2 5 4" }).working).toMatch(/Damage, .* = 9\. Foe: Shaken/);
    expect(table.others.Foe).toEqual({ ...cells, active_effects: "Shaken" });
    // 10 is a raise, which adds a d6, and 5 + 4 + 6 + 1 is two wounds past Toughness.
    expect(table.attack("Saber vs Foe", { dice: "8 2 1 5 4 6 1" }).outcome).toBe("Raise");
    expect(table.others.Foe.wounds_lost).toBe(2);
  });

  it("raises a trait by a whole step, at the cost of one", () => {
    const table = atTable(homebrew, { ...cells, xp_gained: 5 }, RULES);
    table.raise("Vigor");
    expect(table.now()).toMatchObject({ codes: [], stats: { vigor: 10, xp_left: 0 } });
  });

  it("has legal NPCs", () => {
    expect(npcs(RULES, 20).filter(({ codes, stats }) => codes.length > 0 || stats.steps_left !== 0)).toEqual(
      [],
    );
  });
});

describe("a game of pools that count successes", () => {
  const RULES = rulesFrom(`
    game.title: Candle Court
    column.Strength: number; 1..5
    column.Dexterity: number; 1..5
    column.Stamina: number; 1..5
    column.Abilities: list Melee|Dodge|Stealth; 0..5
    column.Difficulty: number; 2..10; default 6
    budget.Dots: strength + dexterity + stamina = 9
    pool.Health: 7
    pool.Blood: 10
    table.track: penalty
    track.0-1: 0
    track.2-3: -1
    track.4+: -2
    add.Penalty: LOOKUP(track.penalty, health_lost)
    dice.Melee: (dexterity + LEVEL(abilities, "Melee") + penalty)d10cs>=6df1
    dice.Dodge: (dexterity + LEVEL(abilities, "Dodge") + penalty)d10cs>=6df1
    dice.Stealth: ROLL(dexterity + LEVEL(abilities, "Stealth") + penalty & "d10cs>=" & difficulty & "df1")
    dice.Soak: (stamina)d10cs>=6; outcomes none
    outcomes.default: Botch when total < 0; Failure when total = 0; Exceptional when total >= 5; Success
    weapons.Knife.damage: (strength + 1)d10cs>=6
    weapons.Knife.skill: Melee
    action.attack: roll weapon; if Success|Exceptional then target roll Soak; target hit: damage - total
    action.Mend: spend Blood: 1; heal Health: 1
  `);
  const cells = { strength: 3, dexterity: 3, stamina: 3, abilities: "Melee 2; Stealth 1" };

  it("counts successes, less the ones, at the difficulty that is set", () => {
    expect(rulesetOf(homebrew, RULES).houseRules.notices).toEqual([]);
    expect(character(RULES, cells)).toMatchObject({ codes: [], stats: { penalty: 0 } });
    const table = atTable(homebrew, cells, RULES);
    const outcomes = ["7 8 1 3", "1 1 7 3", "1 7 2 3"].map((dice) => table.roll("Stealth", { dice }).outcome);
    expect(outcomes).toEqual(["Success", "Botch", "Failure"]);
    expect(() => table.roll("Stealth", { amount: 3 })).toThrow("so 3 would change nothing");
    table.set("Difficulty", { amount: 8 });
    expect(table.roll("Stealth", { dice: "7 8 9 6" }).total).toBe(2);
    table.hit("", { amount: 5 });
    // Of the 100 ways for two dice, 9 have two of 8 to 10, and 36 have one of those with one of 2 to 7.
    expect(table.chance("Stealth")).toBeCloseTo(0.45);
    table.use("Mend");
    expect(table.now().stats).toMatchObject({ health_left: 3, blood_left: 9, penalty: -2 });
  });

  it("soaks a hit, and nothing follows a miss, a botch or a dodge", () => {
    const table = atTable(homebrew, cells, RULES, { Foe: { ...cells } });
    table.attack("Knife vs Foe", { dice: "2 2 3 3 4" });
    table.attack("Knife vs Foe", { dice: "1 2 3 3 4" });
    table.attack("Knife vs Foe: Dodge", { dice: "7 2 3 3 4 8 9 2" });
    expect(table.others.Foe).toEqual(cells);
    // Two successes to hit, one to soak, and three of damage.
    expect(table.attack("Knife vs Foe", { dice: "7 8 3 3 4 6 2 2 7 7 7 2" }).working).toContain("Foe: Soak");
    expect(table.others.Foe.health_lost).toBe(2);
  });

  it("has legal NPCs", () => {
    expect(npcs(RULES, 20).filter(({ codes, stats }) => codes.length > 0 || stats.penalty !== 0)).toEqual([]);
  });
});

describe("an old-school game with armor class that descends", () => {
  const RULES = rulesFrom(`
    game.title: Torch and Pole
    table.classes: die; kit; coat
    classes.Fighter: 8; Sword, Torches x6; Chain|Plate
    classes.Magic-User: 4; Dagger, Spell Book; -
    column.Class: choice classes
    column.Level: number; 1..6; default 1
    column.HP: number; roll (level)d(LOOKUP(classes.die, class))
    pool.HP: hp; floor -10
    table.armors: ac
    armors.None: 9
    armors.Chain: 5
    armors.Plate: 3
    column.Armor: choice armors; gets classes.coat
    add.AC: LOOKUP(armors.ac, armor)
    table.saves: Fighter; Magic-User
    saves.1-3: 12; 13
    saves.4-6: 10; 13
    add.Save: INDEX(saves, level, class)
    dice.Save: d20 >= save
    dice.attack: d20 >= 20 - level - target.ac
    dice.Listen: d6 <= 2
    dice.Reaction: 2d6; outcomes reaction
    outcomes.reaction: Friendly when total >= 9; Unsure when total >= 6; Hostile
    table.weapons: damage; price; mass
    weapons.Sword: 1d8; 10; 60
    weapons.Dagger: 1d4; 3; 10
    table.gear: price; mass
    gear.{weapons}: {weapons.price}; {weapons.mass}
    gear.Torch: 1; -
    column.Pack: items gear; money gold; gets classes.kit
    column.Gold: number; roll 3d6 x 10
    add.Burden: TOTAL(pack, gear.mass) + gold
    action.Light a Torch: spend Torch: 1; effect Lit: 60
  `);
  const cells = { class: "Fighter", level: 4, hp: 20, armor: "Chain", gold: 30, pack: "Sword, 2 torches" };

  it("plays", () => {
    expect(rulesetOf(homebrew, RULES).houseRules.notices).toEqual([]);
    expect(character(RULES, cells)).toMatchObject({ codes: [], stats: { save: 10, ac: 5, burden: 90 } });
    const table = atTable(homebrew, cells, RULES, { Foe: { ...cells, hp: 3 } });
    expect([10, "11 8"].map((dice) => table.attack("Sword vs Foe", { dice }).outcome)).toEqual([
      "Failure",
      "Success",
    ]);
    expect(table.others.Foe.hp_lost).toBe(8);
    expect(table.roll("Reaction", { dice: "3 4" }).outcome).toBe("Unsure");
    table.use("Light a Torch");
    table.buy("Dagger");
    expect(table.now().stats).toMatchObject({ gold: 27, burden: 97, active_effects: "Lit (60 rounds)" });
  });

  it("has NPCs who are armed and armored as their class is", () => {
    const kinds = npcs(RULES, 30).map(({ stats }) => [stats.class, stats.armor, stats.armed_with].join());
    expect([...new Set(kinds)].sort()).toEqual([
      "Fighter,Chain,Sword",
      "Fighter,Plate,Sword",
      "Magic-User,None,Dagger",
    ]);
  });
});
