import { describe, expect, it } from "vitest";
import { jorune } from "../../../src/games/jorune/index.js";
import { assessTable, callFormula, readTemplate, sampleWith } from "../../support/rosters.js";

const call = (name, ...args) => callFormula(jorune, name, ...args);

// Color 13, Isho 11, Strength 12 and Speed 10.
it.each([
  ["human", 13, 13, 11, 220, 0, 10, ""],
  ["muadra", 26, 26, 22, 120, -1, 10, ""],
  ["boccord", 13, 26, 22, 320, 1, 10, ""],
  ["crugar", 7, 13, 11, 220, 0, 10, 16],
  ["woffen", 7, 13, 11, 220, 0, 8, 14],
  ["bronth", 7, 7, 11, 420, 2, 10, ""],
])("gives a %s the text's figures", (race, ...figures) => {
  expect([
    call("COLOR_POINTS", race, 13),
    call("MOON_RANKS", race, 13),
    call("MAX_ISHO", race, 11),
    call("MAX_LIFT", race, 12),
    call("SIZE", race),
    call("RUN_SPEED", race, 10),
    call("ALL_FOURS_SPEED", race, 10),
  ]).toEqual(figures);
});

it.each([
  ["STAMINA", [14], 14],
  ["WOUND_IMMUNE", [14], "No"],
  ["WOUND_IMMUNE", [15], "Yes"],
  ["COLOR_POINTS", ["Bronth", 12], 6],
  ["MOON_RANKS", ["Bronth", 1], 1],
  ["RUN_SPEED", ["Woffen", 1], 0],
  ["FRIENDS", [4, 5], 0],
  ["FRIENDS", [9, 10], 1],
  ["FRIENDS", [10, 10], 2],
  ["FOCI", [11], 3],
  ["FOCI", [12], 4],
  ["KNOWLEDGE_RANKS", [13], 39],
  ["COMMON_RANKS", [7], 21],
  ["AGILITY_RANK", [15], 3],
  ["AGILITY_RANK", [16], 4],
  ["EXTRA_RANKS", [13, 13], 0],
  ["EXTRA_RANKS", [13, 4], 27],
  ["EXTRA_RANKS", [13, ""], ""],
  ["AIM_BONUS", [3], 0],
  ["AIM_BONUS", [4], 1],
  ["ETIQUETTE", [11], 11],
  ["ETIQUETTE", [11, -3], 8],
  ["INTERACTION", [11, -3], 14],
])("%s(%j) is %j", (name, args, result) => {
  expect(call(name, ...args)).toBe(result);
});

it.each([
  [5, 5, -2, -1],
  [5, 6, -1, -1],
  [6, 5, -1, 0],
  [6, 15, 0, 0],
  [15, 16, 1, 0],
  [16, 15, 1, 1],
  [16, 5, 0, 1],
  [16, 16, 2, 1],
])("gives Strength %i and Agility %i a bonus of %i, and %i to injury", (strength, agility, bonus, injury) => {
  expect(call("ADVANTAGE", strength, agility)).toBe(bonus);
  expect(call("HIT", strength, agility)).toBe(bonus);
  expect(call("INJURY_BONUS", strength)).toBe(injury);
});

it("follows the text's example of +2 etiquette for -2 interaction", () => {
  const { explain } = sampleWith(jorune);
  expect(explain("etiquette")).toBe("Etiquette 14 = social 12 + etiquette shift 2");
  expect(explain("interaction")).toBe("Interaction 10 = social 12 − etiquette shift 2");
});

it("shows the rounding of a halved Color", () => {
  expect(sampleWith(jorune, { race: "bronth", color: 13 }).explain("moon_ranks")).toContain(
    "6.5, rounded up to 7",
  );
});

it("has a party template with no findings", () => {
  const party = assessTable(jorune, readTemplate(jorune, "party.csv"));
  expect(party.flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([]);
});

describe("budgets", () => {
  it("counts a blank agility skill as the starting rank", () => {
    const { stats, codes } = sampleWith(jorune, { jump: 16, climb: "", swim: "" });
    expect(stats).toMatchObject({ agility_rank: 3, agility_points_spent: 13, agility_points_left: 0 });
    expect(codes).toEqual([]);
  });

  it("refunds nothing for a rank below the start", () => {
    expect(sampleWith(jorune, { jump: 18, climb: 1, swim: 3 }).codes).toEqual([
      "starting-rank",
      "agility-overspent",
    ]);
  });

  it("leaves a budget blank, and unjudged, until something is spent", () => {
    const blanks = { jump: "", climb: "", swim: "", moons: "", skills: "", occupation_cost: "" };
    const { stats, codes } = sampleWith(jorune, blanks);
    expect(stats).toMatchObject({
      agility_points_left: null,
      moon_ranks_left: null,
      common_ranks_left: null,
      extra_ranks: null,
    });
    expect(codes).toEqual([]);
  });

  it("charges a skill to the pool in its brackets, then its usual pool, then the total alone", () => {
    const skills =
      "sword: 5, Law 4 (tolls), Bow 3 (Practical Knowledge); Law 2 (extra)\nPottery 7; Spear 9 (occupation)";
    const { stats, codes, explain } = sampleWith(jorune, { skills });
    expect(stats).toMatchObject({
      common_ranks_left: 36 - 5,
      knowledge_ranks_left: 36 - 4 - 3,
      extra_ranks_left: 12 - 2,
      skill_ranks_left: 84 - 21,
    });
    expect(codes).toEqual([]);
    expect(explain("common_ranks_spent")).toContain("Common Ranks Spent 5 = sword: 5 (5)");
  });

  it("takes any names for the moons", () => {
    expect(sampleWith(jorune, { moons: "Moon 1 5; 2nd moon 3" }).codes).toEqual([]);
  });

  it.each([
    [{ moons: "Du -2; Tra 10" }, "calculation"],
    [{ skills: "Sword 2.5" }, "calculation"],
    [{ moons: "8 Du" }, "unclear-entry"],
    [{ skills: "Sword (3)" }, "unclear-entry"],
    [{ skills: "Sword 90" }, "skills-overspent"],
    [{ occupation_cost: 13, skills: "Sword 3" }, "occupation-cost"],
    [{ race: "muadar" }, "unknown-name"],
  ])("reports %j once", (cells, code) => {
    expect(sampleWith(jorune, cells).codes).toEqual([code]);
  });

  it("allows the limits themselves, and more to a veteran", () => {
    expect(sampleWith(jorune, { strength: 20, learn: 1, etiquette_shift: -3 }).codes).toEqual([]);
    const veteran = { strength: 25, jump: 20, moons: "Du 30", skills: "Sword 99", waive: "creation" };
    expect(sampleWith(jorune, veteran).codes).toEqual([]);
  });
});

it("takes the text's plural for humans", () => {
  expect(call("MAX_LIFT", "Humans", 12)).toBe(220);
});
