import { describe, expect, it } from "vitest";
import { genesis } from "../../../src/games/genesis/index.js";
import { conditionOf, gaugesOf } from "../../../src/play/overview.js";
import { atTable } from "../../support/play.js";

// Ines Calloway, a human: Agility 60, Constitution 56, Intellect 55. Her courses and Sebutuik take 2.8 years.
const ines = (cells, houseRules) => atTable(genesis, cells, houseRules);

describe("rolls", () => {
  it("has Aim 55 from Agility 60, Intellect 55 and Mental Control 50, and says that the check is ours", () => {
    const table = ines({ mental_control: 50 });
    expect(table.roll("Aim", { dice: 55 }).working).toBe(
      "Aim: d100 55 against Aim 55: Success [stand-in: check_die]",
    );
    expect(table.chance("Aim", { modifier: -10 })).toBe(0.45);
  });

  it("rolls under a skill's or a language's aptitude", () => {
    expect(["Stealth", "Sebutuik"].map((what) => ines().chance(what))).toEqual([0.42, 0.51]);
    expect(ines({ armed_with: "Pistol (Personal Weaponry)" }).chance("Pistol")).toBe(0.38);
    expect(ines({ armed_with: "Pistol" }).roll("Pistol").working).toMatch(
      /^Pistol: Brawl, .*stand-in: weapons.Pistol.skill/,
    );
  });

  it("orders a fight by Move", () => {
    expect(ines().roll("initiative").total).toBe(55);
  });
});

describe("injuries", () => {
  it("has 31 in the upper torso and 7 in each hand, left and right apart", () => {
    const table = ines();
    table.hit("Left Hand", { amount: 4 });
    table.hit("upper torso", { amount: 10 });
    expect(table.record.injuries_taken).toBe("left hand 4; upper torso 10");
    const gauges = Object.fromEntries(
      gaugesOf(table.ruleset, table.character()).map((gauge) => [gauge.label, gauge]),
    );
    expect(gauges).toMatchObject({
      "Upper torso": { maximum: 31, left: 21 },
      "Left hand": { maximum: 7, left: 3, segment: "Hand", side: "left" },
      "Right hand": { maximum: 7, left: 7 },
    });
    expect(gauges.Tail).toBeUndefined();
  });

  it("wants a segment that the race has, and a side for a limb", () => {
    expect(() => ines().hit("", { amount: 4 })).toThrow(/Name the segment/);
    expect(() => ines().hit("tail", { amount: 4 })).toThrow(/has no tail/);
    expect(() => ines().hit("hand", { amount: 4 })).toThrow(/left hand/);
    expect(ines().hit("upper right arm", { amount: 4 }).changes.injuries_taken).toBe("right upper arm 4");
    expect(ines({ injuries_taken: "left hand" }).now().findings[0].fix).toMatch(/as in left hand 4/);
  });

  it("is down when a vital segment is gone, but not a hand", () => {
    const table = ines();
    expect(table.hit("left hand", { amount: 9 }).outcome).toBe("Hurt");
    expect(table.hit("upper torso", { amount: 31 }).working).toMatch(
      /= 0 of 31: Down \[stand-in: vitals_left\]$/,
    );
    expect(conditionOf(table.ruleset, table.character()).isDown).toBe(true);
    expect(() => table.heal("", { amount: 3 })).toThrow(/several injuries/);
    expect(table.heal("upper torso").changes.injuries_taken).toBe("left hand 9");
    expect(table.heal("", { amount: 3 }).changes.injuries_taken).toBe("left hand 6");
  });
});

describe("spells", () => {
  it("has 25 of 45 points left after Long Arm, and cannot afford Shield", () => {
    const table = ines({ xeno_aptitude: 44 });
    expect(table.spend("Long Arm").working).toBe("Long Arm costs 20; Power Points 45 − 20 = 25 of 45");
    expect(() => table.spend("Shield")).toThrow(/50 Power Points on Shield, with only 25 left/);
    expect(() => table.spend("Light", { amount: 3 })).toThrow(/always costs 10/);
  });

  it.each([
    ["Heal", 18, 18],
    ["Heal", 4, 10],
    ["Fireball", 60, 60],
  ])("charges %s %i at %i", (spell, amount, cost) => {
    expect(ines({ xeno_aptitude: 70 }).spend(spell, { amount }).changes).toEqual({ power_points_lost: cost });
  });
});

describe("courses", () => {
  // Her attributes average 52, and these courses take 0.65 + 0.65 + 0.7 = 2 years.
  const student = {
    agility: 50,
    wisdom: 45,
    intellect: 55,
    influence: 57,
    courses: "Stealth 42 (non-technical); Juggling 40 (non-technical); Alchemy 47 (science)",
    languages: "Oxford English 62 (native, read 48)",
    age: "",
  };

  it("teaches 44 with a d100 of 80 in 0.3 years, and 51 with a further d10 of 7", () => {
    const table = ines(student);
    expect(table.now()).toMatchObject({
      codes: [],
      stats: { attribute_average: 52, academy_years_spent: 2 },
    });
    expect(table.raise("Grenades", { dice: 80 }).working).toMatch(
      /^Grenades 44 = \(d100 80 \+ attribute average 52\) ÷ 3, in 0.3 years, leaving 0.7 free/,
    );
    table.raise("Grenades", { dice: 7 });
    expect(table.record).toMatchObject({
      courses: `${student.courses}; Grenades 51 (combat, x2)`,
      advances: "Grenades +44; Grenades +7",
    });
    expect(table.now()).toMatchObject({ codes: [], stats: { academy_years_left: 0.4 } });
  });

  it("goes on past the free years, for a fee", () => {
    const table = ines();
    expect(table.raise("Biology", { amount: 2, dice: "3 4" }).working).toMatch(
      /Biology 68 = 64 \+ d10 4, .*fees are due/,
    );
    expect(table.now().codes).toEqual([]);
    expect(ines({ ...table.record, advances: "" }).now().codes).toContain("academy-overspent");
  });

  it("takes a skill of the GM's own, given its area", () => {
    expect(ines().raise("Juggling +30 (non-technical)").changes.advances).toBe("Juggling +30");
    expect(() => ines().raise("Juggling")).toThrow(/has no "Juggling" to raise/);
  });
});
