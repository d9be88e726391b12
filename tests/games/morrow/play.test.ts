import { describe, expect, it } from "vitest";
import { morrow } from "../../../src/games/morrow/index.js";
import { atTable } from "../../support/play.js";
import { callFormula } from "../../support/rosters.js";
import { everyThrow } from "../../support/throws.js";

// Ruth Calloway: STR 8, PSI 14, PERC 13, LUCK 11, DEX 11, CON 10, so Control 24 and 180 Structure Points.
const ruth = (cells, houseRules) => atTable(morrow, cells, houseRules);

describe("rolls", () => {
  it("sees 50 m at PERC 10", () => {
    expect(ruth({ perc: 10 }).now().stats.range1).toBe(50);
  });

  it("succeeds with 24 at Control 24, and fails with 25", () => {
    expect([24, 25, "00"].map((dice) => ruth().roll("Telekinesis", { dice }).outcome)).toEqual([
      "Success",
      "Failure",
      "Failure",
    ]);
    expect(ruth().chance("Telekinesis")).toBe(0.24);
    expect(ruth().chance("Telekinesis", { modifier: 10 })).toBe(0.34);
  });

  it("does 12 damage at Force 12", () => {
    expect(ruth({ psi: 12 }).roll("Telekinesis", { dice: 3 }).working).toBe(
      "Telekinesis: d100 3 against Control 24: Success. As an attack, 12 damage a round",
    );
  });

  it("drains 46 for a Place roll of 70, and 76 for a wall", () => {
    const teleporter = { ability1: "Place" };
    expect(ruth(teleporter).roll("Place", { dice: 70 })).toMatchObject({
      outcome: "Failure",
      changes: { structure_lost: 46 },
    });
    expect(ruth(teleporter).roll("Place (into a wall)", { dice: 70 }).changes).toEqual({
      structure_lost: 76,
    });
    expect(ruth(teleporter).roll("Place", { dice: 24 }).changes).toEqual({});
    expect(ruth().roll("Telekinesis", { dice: 70 }).changes).toEqual({});
  });

  it("labels attribute rolls and initiative as stand-ins", () => {
    expect(ruth().roll("PERC", { dice: 65 }).working).toBe(
      "PERC: d100 65 against PERC 13 × 5: Success [stand-in: attribute_multiple]",
    );
    expect(ruth().roll("initiative").working).toBe("Initiative: DEX 11 [stand-in: dice.initiative]");
  });
});

describe("mentalic combat", () => {
  const a = { ability1: "Thoughts", psi: 9, control1_gained: 6 };
  const rival = { ability1: "Emotions", control1_gained: 16 };
  const duel = (dice, houseRules) => ruth(a, houseRules).roll("Thoughts vs B", { dice, rival });

  it("goes to A for 9 rounds, with 10 under Control 30 against 35 under 40", () => {
    expect(duel("10 35")).toMatchObject({
      outcome: "Success",
      working: expect.stringMatching(/Ruth Calloway dominates for 9 rounds$/),
    });
    expect(duel("30 35").working).toMatch(/Failure. B dominates for 14 rounds$/);
  });

  it("goes to nobody on a tie or two failures, unless a house rule says otherwise", () => {
    expect(duel("25 35").working).toMatch(/Nobody dominates$/);
    expect(duel("31 60").working).toMatch(/Nobody dominates$/);
    expect(duel("25 35", { duel_lead: 0 }).working).toMatch(/9 rounds \[house rule: duel_lead\]$/);
    expect(duel("31 60", { duel_margin: -100 }).outcome).toBe("Success");
  });

  it("has the odds of a count over every throw", () => {
    const wins = everyThrow([100, 100]).filter(([own, other]) => own <= 30 && 30 - own > 40 - other);
    expect(ruth(a).chance("Thoughts vs B", { rival })).toBeCloseTo(wins.length / 10_000, 12);
  });

  it("needs a mentalic on both sides", () => {
    expect(() => ruth(a).roll("Thoughts vs B", { rival: {} })).toThrow(/B has no Mentalic ability/);
    expect(() => ruth(a).roll("Thoughts vs B: STR", { rival })).toThrow(/STR is not one/);
  });
});

describe("harm", () => {
  it("has 220 points at STR 12 and CON 10: torso 84, leg 42, arm 20 and head 13", () => {
    const { stats, explain } = ruth({ str: 12, structure_lost: 20 }).now();
    expect(stats).toMatchObject({ structure_points: 220, structure_left: 200, play_status: "Hurt" });
    expect(explain("structure_left")).toMatch(/\[another draft: structure_points\]$/);
    const parts = ["Torso", "Leg", "Arm", "Head"].map((part) =>
      callFormula(morrow, "part_points", 220, part),
    );
    expect(parts).toEqual([84, 42, 20, 13]);
    // 19% of 150 is 28.5, and 6% of 160 is 9.6.
    expect([
      callFormula(morrow, "part_points", 150, "Leg"),
      callFormula(morrow, "part_points", 160, "Head"),
    ]).toEqual([28, 10]);
    expect(ruth({ str: 12 }).hit("head", { amount: 15 }).working).toMatch(
      /^Head, which holds 13: 15 damage; Structure 220 − 15 = 205/,
    );
  });

  it("heals 6 in 3 hours at Control 27 and Force 10, boosts for 2 rounds, and regrows a limb in 15 days", () => {
    const table = ruth({ ability1: "Biokinesis", psi: 10, control1_gained: 3, structure_lost: 10 });
    expect(table.heal("Biokinesis", { amount: 3 })).toMatchObject({
      total: 6,
      changes: { structure_lost: 4 },
    });
    expect(table.now().stats).toMatchObject({ biokinesis_rounds: 2, biokinesis_regrow_days: 15 });
  });
});

describe("advancement", () => {
  it.each(["PSI", "PERC", "Force", "Force 1"])("refuses to raise %s", (what) => {
    expect(() => ruth().raise(what)).toThrow(/never rises/);
  });

  it("finds PSI raised by hand", () => {
    expect(ruth({ psi: 15, advances: "PSI +1" }).now().codes).toEqual([
      "attributes-overspent",
      "advance-mismatch",
    ]);
  });

  it("raises Control and the other attributes, and keeps the budget as it was", () => {
    const table = ruth();
    table.raise("Telekinesis", { amount: 5 });
    table.raise("STR");
    expect(table.record).toMatchObject({ control1_gained: 5, str: 9, advances: "Telekinesis +5; STR +1" });
    expect(table.now()).toMatchObject({ codes: [], stats: { control1: 29, attribute_points_spent: 85 } });
  });
});
