import { describe, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { afterRound } from "../../src/play/action.js";
import { actionsOf, belongingsOf, conditionOf, effectsOf, gaugesOf } from "../../src/play/overview.js";
import { rulesFrom } from "../homebrew/support.js";
import { atTable } from "../support/play.js";
import { rulesetOf } from "../support/rosters.js";

const RULES = rulesFrom(`
  column.WIS: number; default 3
  column.Hunt: number; 0..4; default 2
  column.Gold: decimal; optional
  column.Failures: number; 0..3; optional
  column.Spells: list Fireball|Cure Wounds; optional
  table.gear: price
  gear.Torch: 0.5
  gear.Rope (50 ft): 2
  column.Pack: items gear; money gold
  add.Spell DC: 10 + wis
  pool.HP: 12; down failures >= 3
  pool.Slots 1: 2
  pool.Sanity: 5; says Shaken, Mad
  pool.Stress: 9; counts up
  dice.DEX Save: d20 + 1
  dice.Death: d20 >= 10
  dice.Sanity: d100 <= sanity_left * 10
  dice.Bolt: d20 + wis >= target.spell_dc
  outcomes.hunt: Critical when AND(FACES(6) >= 2, hunt + extra_dice > 0); Full when total = 6; Partial when total >= 4; Bad
  dice.Hunt: IF(hunt + extra_dice > 0, (hunt + extra_dice)d6kh1, 2d6kl1); outcomes hunt
  action.Long Rest: heal HP; heal Slots 1; heal Stress: 2
  action.Cure Wounds: spend Slots 1: 1; target heal HP: 2d8 + wis
  action.Fireball: for HAS(spells, "Fireball"); amount 2d6; spend Slots 1: 1; target roll DEX Save: spell_dc; if Failure then target hit: amount fire; if Success then target hit: amount / 2 fire
  action.Drain: roll Bolt; if Success then target hit: margin; if Success then heal HP: 1
  action.Death Save: roll Death; if Failure then gain Failures: 1; if (failures >= 3) then effect Dead
  action.Sanity Check: roll Sanity; if Failure then spend Sanity: 1d10
  action.Light: spend Torch; effect Lit: 2
`);
const ada = (cells = {}, rules = RULES) =>
  atTable(homebrew, { name: "Ada", wis: 3, ...cells }, rules, { Bo: { hp_lost: 10 }, Cy: {} });

describe("outcomes", () => {
  it("count a pool's highest die and its sixes, exactly", () => {
    const chances = ada().chances("Hunt");
    expect(Object.keys(chances)).toEqual(["Critical", "Full", "Partial", "Bad"]);
    Object.values(chances).forEach((chance, i) => expect(chance).toBeCloseTo([1, 10, 16, 9][i] / 36, 12));
    expect(ada({ hunt: 4 }).chances("Hunt", { modifier: "+16d" }).Bad).toBeCloseTo(0.5 ** 20, 12);
  });

  it("give no dice the lower of two, with no critical", () => {
    expect(ada().roll("Hunt", { modifier: "-2d", dice: "6 6" }).outcome).toBe("Full");
    expect(ada().roll("Hunt", { modifier: "+1d", dice: "6 1 6" }).outcome).toBe("Critical");
  });

  it("leave an opposed roll to the totals, where they read no target", () => {
    expect(["4 5 6 1", "2 1 1 1"].map((dice) => ada().roll("Hunt vs Cy", { dice }).outcome)).toEqual([
      "Failure",
      "Success",
    ]);
  });

  it("keep the lower die for advantage on a roll under", () => {
    expect(ada().roll("Sanity", { modifier: "adv", dice: "80 30" })).toMatchObject({
      total: 30,
      outcome: "Success",
    });
  });

  it("leave saved rules their own table called outcomes, and their own column called total", () => {
    const rules = {
      "table.outcomes": "gain",
      "outcomes.Win": 2,
      "column.total": "number",
      "dice.Go": 'd6 + total + LOOKUP(outcomes.gain, "Win")',
    };
    expect(atTable(homebrew, { total: 10 }, rules).roll("Go", { dice: 3 }).total).toBe(15);
  });
});

describe("an action", () => {
  it("throws its amount once, and judges each target by their own roll", () => {
    const table = ada({ spells: "Fireball" });
    table.use("Fireball vs Cy; Ada", { dice: "3 4 11 12" });
    expect([table.others.Cy.hp_lost, table.record.hp_lost, table.record.slots_1_lost]).toEqual([7, 3, 1]);
  });

  it("is offered only to those whom it is for", () => {
    const { ruleset, character, use } = ada();
    expect(actionsOf(ruleset, character()).map(({ name }) => name)).not.toContain("Fireball");
    expect(() => use("Fireball vs Cy")).toThrow(/not one of Ada's actions/);
  });

  it("happens whole or not at all", () => {
    const table = ada({ slots_1_lost: 1 });
    expect(table.use("Cure Wounds vs Bo", { dice: "1 2" }).working).toBe(
      "Cure Wounds: Slots 1 1 − 1 = 0 of 2. Bo: 2d8 3 (1, 2) + WIS 3 = 6; HP 2 + 6 = 8 of 12",
    );
    expect(() => table.use("Cure Wounds vs Bo")).toThrow(/only 0 left/);
    expect(table.others.Bo.hp_lost).toBe(4);
  });

  it("rolls against each target whose column it reads", () => {
    const table = ada({ hp_lost: 5 });
    table.use("Drain vs Bo; Cy", { dice: "2 14" });
    expect([table.others.Bo.hp_lost, table.others.Cy.hp_lost, table.record.hp_lost]).toEqual([10, 4, 4]);
  });

  it("lets a step see what the earlier ones changed", () => {
    const table = ada({ failures: 2 });
    expect(table.use("Death Save", { dice: 9 })).toMatchObject({
      total: 9,
      outcome: "Failure",
      changes: { failures: 3, active_effects: "Dead" },
    });
    expect(conditionOf(table.ruleset, table.character())).toEqual({ status: "Down", isDown: true });
    expect(ada().use("Death Save", { dice: 10 }).changes).toEqual({});
  });

  it("stops at the limit where dice decide the amount", () => {
    const table = ada();
    expect(table.use("Sanity Check", { dice: "99 8" }).changes).toEqual({ sanity_lost: 5 });
    expect(conditionOf(table.ruleset, table.character())).toEqual({ status: "Mad", isDown: false });
  });

  it("runs for a rest of its name", () => {
    expect(ada({ hp_lost: 3, stress_lost: 5 }).rest("Long").changes).toEqual({ hp_lost: "", stress_lost: 3 });
    expect(() => ada().rest("Short")).toThrow(/Use Long/);
  });

  it.each([
    ["Cure Wounds", {}, /needs a target/],
    ["Death Save vs Bo", {}, /nothing to anyone else/],
    ["Death Save", { amount: 3 }, /takes none/],
    ["Long Rest", { modifier: "adv" }, /no roll or amount/],
  ])("refuses %s with %j, which it would not use", (what, order, message) => {
    expect(() => ada().use(what, order)).toThrow(message);
  });

  it.each([
    ["action.X", "use Long Rest", /go round for ever/],
    ["action.X", "rol Death", /Did you mean roll/],
    ["action.X", "roll Deth", /Did you mean Death/],
    ["action.X", "roll Death; if Faliure then heal HP", /Did you mean Failure/],
    ["action.X", "if Failure then heal HP", /no roll stands before it/],
    ["action.X", "target hit 2d6", /Write target hit: 2d6/],
    ["action.X", "heal HP: 4d6r1", /ro1/],
    ["action.X", Array(31).fill("heal HP").join("; "), /30 steps/],
    ["outcomes.x", "Hit when total > 3", /Write Hit when total > 3; Failure/],
    ["outcomes.x", "Hit total > 3; Miss", /then when/],
    ["dice.X", "d20; outcomes hnut", /Did you mean hunt/],
    ["pool.Luck", "3; overflow WIS", /Add pool.wis with the value wis/],
    ["pool.Luck", "3; overflow Luck", /comes back to it/],
    ["pool.Luck", "3; floor luck_left", /cannot rest on/],
    ["add.X", "target.wis", /only in play/],
  ])("refuses the rule %s, %s", (rule, value, message) => {
    expect(() => rulesetOf(homebrew, { ...RULES, [rule]: value })).toThrow(message);
  });
});

describe("a house-rule pool", () => {
  it("stops at 0, even where more is written as lost", () => {
    const table = ada();
    table.hit("", { amount: 20 });
    table.heal("", { amount: 5 });
    expect(table.now().stats).toMatchObject({ hp_left: 5, play_status: "Hurt" });
    expect(ada({ hp_lost: 20 }).heal("HP", { amount: 5 }).changes).toEqual({ hp_lost: 7 });
  });

  it.each([
    ["floor -5", -5],
    ["floor -wis", -3],
    ["floor none", -8],
  ])("with %s is left at %i", (option, left) => {
    const table = ada({}, { ...RULES, "pool.HP": `12; ${option}` });
    table.hit("", { amount: 20 });
    expect(table.now().stats.hp_left).toBe(left);
  });

  it("takes the hits where it is marked, ahead of the game's own", () => {
    const table = atTable(hibrid, {}, { "pool.Shield": "4; hits; overflow STUN" });
    expect(table.hit("", { amount: 6 })).toMatchObject({
      changes: { shield_lost: 4, stun_lost: 2 },
      outcome: "Hurt",
    });
  });

  it("counts up", () => {
    const table = ada();
    expect(table.gain("Stress", { amount: 7 }).working).toBe("Stress 0 + 7 = 7 of 9");
    expect(() => table.gain("Stress", { amount: 3 })).toThrow(/room for only 2/);
    expect(gaugesOf(table.ruleset, table.character()).at(-1)).toMatchObject({ countsUp: true, left: 2 });
  });
});

it("heals the pool that is hurt, where none is named", () => {
  expect(atTable(hibrid, { phys_lost: 6 }).heal("", { amount: 2 }).changes).toEqual({ phys_lost: 4 });
});

describe("money and things", () => {
  it("are bought, gained and spent, and none of it is an advance", () => {
    const table = ada({ gold: 10, pack: "6 Torches; a locket" });
    table.buy("torch", { amount: 3 });
    table.buy("Rope (50 ft)");
    table.gain("Gold", { amount: "1d6x10", dice: 2 });
    table.use("Light");
    table.spend("a locket");
    expect(table.record).toMatchObject({ gold: 26.5, pack: "8 Torches; Rope (50 ft)" });
    expect(table.record.advances).toBeUndefined();
    expect(belongingsOf(table.ruleset, table.character()).wares).toHaveLength(2);
  });

  it("keep the GM's own words and commas in Equipment", () => {
    const table = atTable(hibrid, { equipment: "medkit, flares (3), key to locker #12" });
    table.spend("flare");
    table.spend("medkit");
    table.gain("Rope", { amount: 2 });
    expect(table.record.equipment).toBe("flares (2), key to locker #12, Rope x2");
  });

  it.each([
    ["buy", "Torch", 30, /only 10 left/],
    ["buy", "Lamp", 1, /no price/],
    ["spend", "Torch", 1, /has no "Torch"/],
    ["gain", "Glod", 5, /Did you mean Gold/],
    ["gain", "Failures", 4, /the most is 3/],
    ["gain", "HP", 1, /room for only 0/],
    ["gain", "Torch x3", "", /how many under Amount/],
    ["set", "Hunt", 5, /most is 4/],
    ["spend", "Spell DC", 1, /worked out/],
  ])("refuses to %s %s %s", (verb, what, amount, message) => {
    expect(() => ada({ gold: 10 })[verb](what, { amount })).toThrow(message);
  });

  it("sets a column, what is left of a pool, or a derived number as the GM's own", () => {
    const table = ada();
    expect(table.set("Gold", { amount: 7 }).changes).toEqual({ gold: 7 });
    expect(table.set("HP Left", { amount: 4 }).changes).toEqual({ hp_lost: 8 });
    const { changes, after } = table.set("HP", { amount: 30 });
    expect(changes).toEqual({ overrides: "HP 30" });
    expect(gaugesOf(table.ruleset, after)[0]).toMatchObject({ maximum: 30, left: 22 });
  });
});

describe("the working of a step", () => {
  it("tells of a number that is set to 0, and of a raise that costs nothing", () => {
    const table = ada({ failures: 2 }, { ...RULES, "action.Pray": "set Failures: 0; raise WIS" });
    expect(table.use("Pray").working).toMatch(/^Pray: Failures 2 → 0\. WIS 3 → 4/);
  });

  it("shows the dice of a number to meet", () => {
    const table = ada({}, { ...RULES, "action.Duck": "roll DEX Save: 2d6" });
    expect(table.use("Duck", { dice: "3 4 5" }).working).toMatch(
      /^Duck: 2d6 7 \(3, 4\); .* against 7: Failure/,
    );
  });
});

describe("a reaction", () => {
  const REACTING = {
    ...RULES,
    "action.When Hit": "gain Gold: amount + 100 * spilled; if Success then effect Drained; hit: 1",
    "action.When Healed": "for hp_left = hp; effect -Drained",
  };

  it("follows a hit that does harm, and brings on no other", () => {
    const table = ada({}, REACTING);
    table.hit("", { amount: 0 });
    table.hit("Sanity", { amount: 2 });
    table.hit("", { amount: 3 });
    expect(table.record).toMatchObject({ gold: 3, hp_lost: 3 + 1 });
    expect(table.record.active_effects).toBeUndefined();
  });

  it("is the target's, and knows the outcome of the roll and what spilled", () => {
    const table = ada({}, REACTING);
    // 15 + 3 beats 13 by 5, and Bo has 2 HP left.
    table.use("Drain vs Bo", { dice: 15 });
    expect(table.others.Bo).toMatchObject({ gold: 5 + 100 * 3, active_effects: "Drained" });
    expect(table.record.gold).toBeUndefined();
  });

  it("follows healing and a rest, for those whom it is for", () => {
    const table = ada({ hp_lost: 5, active_effects: "Drained" }, REACTING);
    table.heal("", { amount: 2 });
    expect(table.record.active_effects).toBe("Drained");
    table.rest("");
    expect(table.record.active_effects).toBe("");
  });

  it("cannot be chosen, or have a target", () => {
    const table = ada({}, REACTING);
    expect(actionsOf(table.ruleset, table.character()).filter(({ name }) => /^When/.test(name))).toEqual([]);
    expect(() => table.use("When Hit")).toThrow(/no action called/);
    expect(() => ada({}, { ...RULES, "action.When Hit": "target hit: 1" })).toThrow(/has no target/);
  });
});

it("says that an action given as an attack is to be used", () => {
  expect(() => ada().attack("Drain vs Bo")).toThrow("Write use in place of attack.");
});

it("raises a choice of dice to the next larger, and takes that back for a budget", () => {
  const table = atTable(
    homebrew,
    { name: "Ada", might: "d8", side: "Law" },
    {
      "column.Might": "choice d12+1|d12|d10|d8|d6",
      "column.Side": "choice Law|Chaos",
      "require.start": 'might = "d8"; creation',
      "advance_costs.Might.cost": 0,
    },
  );
  expect(table.raise("Might", { amount: 2 }).changes).toEqual({ might: "d12", advances: "Might +2" });
  expect(table.raise("Might").changes).toEqual({ might: "d12+1", advances: "Might +3" });
  expect(table.now().codes).toEqual([]);
  expect(() => table.raise("Might")).toThrow("Might is d12+1, and its dice are d6, d8, d10, d12, d12+1.");
  expect(() => table.raise("Side")).toThrow(/no "Side" to raise/);
});

it("keeps effects in the row, and counts their rounds down", () => {
  const table = ada({ active_effects: "Cursed (by the hag)" });
  table.effect("Poisoned", { amount: 2 });
  table.effect("Shield", { amount: 1 });
  expect(table.record.active_effects).toBe("Cursed (by the hag); Poisoned (2 rounds); Shield (1 round)");
  const { changes, after, ended } = afterRound(table.ruleset, table.character());
  expect([changes, ended]).toEqual([
    { active_effects: "Cursed (by the hag); Poisoned (1 round)" },
    ["Shield"],
  ]);
  expect(effectsOf(table.ruleset, after)).toEqual([
    { name: "Cursed", rounds: null },
    { name: "Poisoned", rounds: 1 },
  ]);
  expect(table.effect("-poisoned").changes.active_effects).toBe("Cursed (by the hag); Shield (1 round)");
});
