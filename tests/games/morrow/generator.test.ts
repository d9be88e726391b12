import { describe, expect, it } from "vitest";
import { morrow } from "../../../src/games/morrow/index.js";
import { generate } from "../../support/rosters.js";
import { ABILITY_BANDS } from "./book.js";

const ATTRIBUTES = ["int", "str", "psi", "perc", "luck", "dex", "con", "char"];

/** The stats of NPCs that have no finding. */
function legal(request, count = 30, houseRules = {}) {
  const npcs = generate(morrow, [{ count, ...request }], 1, houseRules);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  return npcs.map(({ stats }) => stats);
}

const mean = (npcs, valueOf) => npcs.reduce((total, npc) => total + Number(valueOf(npc)), 0) / npcs.length;
const distinct = (npcs, key) => new Set(npcs.map((npc) => npc[key]));

/** Within four standard errors. */
function expectOdds(npcs, holds, odds) {
  expect(Math.abs(mean(npcs, holds) - odds)).toBeLessThan(4 * Math.sqrt((odds * (1 - odds)) / npcs.length));
}

describe("the book's odds", () => {
  it("makes PSI + LUCK in a hundred psychic", () => {
    expectOdds(legal({ psi: 4, luck: 3 }, 3_000), ({ ability1 }) => ability1 !== null, 0.07);
    const npcs = legal({}, 5_000);
    expectOdds(npcs, ({ ability1 }) => ability1 !== null, mean(npcs, ({ psi, luck }) => psi + luck) / 100);
  }, 60_000);

  it("follows Tables 1, 4 and 5 for any psychic", () => {
    const npcs = legal({ ability1: "any" }, 8_000);
    expectOdds(npcs, ({ ability2 }) => ability2 !== null, 0.01 * 0.99);
    const lone = npcs.filter(({ ability2 }) => ability2 === null);
    for (const [ability, type, from, to] of ABILITY_BANDS.filter((band) => band[1] !== "Correspondent"))
      expectOdds(
        lone,
        ({ ability1 }) => ability1 === ability,
        ((type === "Kinetic" ? 25 : 74) / 99) * ((to - from + 1) / 100),
      );
  }, 60_000);

  it("follows Table 2 for two abilities, and rerolls a repeat", () => {
    const npcs = legal({ ability2: "any" }, 3_000);
    expectOdds(npcs, ({ type1, type2 }) => type1 !== type2, 9 / 99);
    expectOdds(npcs, ({ type1, type2 }) => type1 === "Kinetic" && type2 === "Kinetic", 45 / 99);
    const afterTelekinesis = npcs.filter(
      ({ ability1, type2 }) => ability1 === "Telekinesis" && type2 === "Kinetic",
    );
    expectOdds(afterTelekinesis, ({ ability2 }) => ability2 === "Thermokinesis", 30 / 70);
  }, 60_000);

  it("follows Table 3 for a Correspondent", () => {
    expectOdds(legal({ type1: "Correspondent" }, 1_000), ({ ability1 }) => ability1 === "Time", 0.25);
  });
});

describe("requests", () => {
  it.each([
    [{ ability1: "Time" }, { ability1: "Time", ability2: null }],
    [
      { ability1: "any", psi: "<=1" },
      { psi: 1, force1: 1 },
    ],
    [
      { ability2: "any", psi: 2 },
      { force1: 1, force2: 1 },
    ],
    [
      { ability1: "Memories", ability2: "Sonokinesis", force1: 19 },
      { psi: 20, force2: 1 },
    ],
    [{ psi: 12, force1: 5 }, { force2: 7 }],
    [
      { ability1: "Time", int: 20, str: 20, dex: 20, con: 20, force1: 5 },
      { psi: 5, luck: 0 },
    ],
    [{ place_range: 200 }, { ability1: "Place", psi: 20 }],
    [{ time_rounds: ">=40" }, { ability1: "Time", luck: 20, perc: 20 }],
    [{ dominance2: "any" }, { type2: "Mentalic" }],
    [
      { ability1: "none", psi: 20, luck: 20 },
      { ability1: null, force1: null },
    ],
    [{ psi: 0, luck: 20 }, { ability1: null }],
    [{ ability1: "any", favor: "Photokinesis", ability2: "none" }, { ability1: "Photokinesis" }],
  ])("meets %j", (request, expected) => {
    for (const npc of legal(request)) expect(npc).toMatchObject(expected);
  });

  it.each([
    [{ ability1: "Time", ability2: "any" }, /never give Time \(Correspondent\) with/],
    [{ ability1: "any", psi: 0 }, /PSI is 0, but each ability needs at least 1 Force/],
    [{ ability1: "Dreams", ability2: "Dreams" }, /Both abilities are Dreams/],
    [{ ability1: "none", ability2: "any" }, /Ability 1 is blank/],
    [{ force1: 15, force2: 15 }, /PSI is 30, above the most allowed, 20/],
    [{ int: 20, str: 20, dex: 20, con: 20, char: 20 }, /overspent by 15/],
  ])("refuses %j", (request, reason) => {
    expect(() => generate(morrow, [request])).toThrow(reason);
  });

  it("gives a favoured ability the larger share", () => {
    for (const { force1, force2 } of legal({ ability1: "Drives", ability2: "Dreams", favor: "Dreams" }))
      expect(force2).toBeGreaterThanOrEqual(force1);
  });

  it("makes a whole boss beyond the limits", () => {
    for (const npc of legal({
      waive: "creation",
      ability1: "Time",
      force1: 30,
      ability2: "any",
      force2: 20,
      str: 25,
    })) {
      expect(npc).toMatchObject({ psi: 50, time_hours: 30 });
      expect(Math.min(...ATTRIBUTES.map((key) => npc[key]))).toBeGreaterThanOrEqual(5);
    }
  });

  it("suits the attributes to the archetype", () => {
    const [troopers, scientists] = ["MARS Trooper", "Scientist"].map((archetype) =>
      legal({ archetype }, 100),
    );
    expect(mean(troopers, ({ str, int }) => str - int)).toBeGreaterThan(3);
    expect(mean(scientists, ({ str, int }) => int - str)).toBeGreaterThan(3);
  });
});

describe("house rules", () => {
  it.each([30, 100, 160])("spends a budget of %i", (points) => {
    for (const npc of legal({ ability2: "any" }, 30, { attribute_points: points }))
      expect(ATTRIBUTES.reduce((total, key) => total + npc[key], 0)).toBe(points);
  });

  it("generates an added ability, and never a removed one", () => {
    const houseRules = {
      "abilities.Precognition": "add",
      "abilities.Emotions": "remove",
      psychic_chance: "100",
    };
    const abilities = distinct(legal({}, 300, houseRules), "ability1");
    expect([abilities.has("Precognition"), abilities.has("Emotions"), abilities.has(null)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("follows a changed chance and least Force", () => {
    const npcs = legal({ ability1: "any", psi: ">=8" }, 1_000, {
      "ability_types.Unique Ability.chance": 99,
      min_force: 4,
    });
    expectOdds(npcs, ({ ability2 }) => ability2 !== null, 0.5 * 0.99);
    expect(Math.min(...npcs.map(({ force1, force2 }) => Math.min(force1, force2 ?? force1)))).toBe(4);
  });

  it("gives an ability with no chance only on request", () => {
    const houseRules = { "abilities.Emotions.chance": 0 };
    expect(distinct(legal({ ability1: "any" }, 200, houseRules), "ability1")).not.toContain("Emotions");
    expect(distinct(legal({ ability1: "Emotions" }, 20, houseRules), "ability2")).toEqual(new Set([null]));
  });
});
