// Two games that no example resembles, written from the manual as a new user would.

import { describe, expect, it } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";
import { character, npcs, rulesFrom } from "./support.js";

describe("a game of step dice that explode", () => {
  const RULES = rulesFrom(`
    title: Dust and Powder
    table.traits: none
    traits.Vigor: add
    traits.Spirit: add
    traits.Fighting: add
    traits.Gun Play: add
    stat.{traits}: number; min 4; max 12; step 2
    column.Wild Card: yes/no; default No
    budget.Steps: (vigor + spirit + fighting + gun_play - 16) / 2 <= 6
    add.Parry: 2 + fighting / 2
    add.Toughness: 2 + vigor / 2
    pool.Wounds: IF(wild_card = "Yes", 4, 1); counts up; takes MAX(0, INT((amount - toughness) / 4))
    pool.Bennies: 3
    roll.{traits}: IF(wild_card = "Yes", MAX(d({traits})!, d6!), d({traits})!) - (wounds - wounds_left) >= 4
    outcomes.default: Raise when margin >= 4; Success when margin >= 0; Failure
    dice.attack: MAX(d(fighting)!, d6!) >= target.parry
    weapons.Saber.damage: d(vigor)! + d6!
    action.attack: roll weapon; if Success then target hit: damage; if Raise then target hit: damage + d6!
    action.Soak: spend Bennies: 1; roll Vigor; if Success|Raise then heal Wounds: 1 + INT(margin / 4)
    advance_costs.Vigor.cost: 5
  `);
  const cells = { vigor: 8, spirit: 6, fighting: 8, gun_play: 6, wild_card: "Yes" };

  it("plays", () => {
    const table = atTable(homebrew, cells, RULES, { Foe: { ...cells } });
    // The d6 explodes to 9, a raise over Parry 6 is 10, and 5 + 4 + 6 + 1 is two wounds past Toughness 6.
    expect(table.roll("Gun Play", { dice: "2 6 3" })).toMatchObject({ total: 9, outcome: "Raise" });
    expect(table.attack("Saber vs Foe", { dice: "8 2 1 5 4 6 1" }).outcome).toBe("Raise");
    expect(table.others.Foe.wounds_lost).toBe(2);
    table.hit("", { amount: 14 });
    table.use("Soak", { dice: "6 1" });
    expect(table.now().stats).toMatchObject({ wounds_left: 3, bennies_left: 2 });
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
