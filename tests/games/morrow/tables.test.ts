import { describe, expect, it } from "vitest";
import { morrow } from "../../../src/games/morrow/index.js";
import { callFormula, sampleWith } from "../../support/rosters.js";
import { ABILITY_BANDS, TYPE_BANDS, UNIQUENESS_BANDS } from "./book.js";

const call = (name, ...args) => callFormula(morrow, name, ...args);
const rollsIn = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const resultsOf = (from, to, lookUp) => [...new Set(rollsIn(from, to).map(lookUp))];

describe("the five d100 tables", () => {
  it.each(TYPE_BANDS)("Table 1 gives %s from %i to %i", (result, from, to) => {
    expect(resultsOf(from, to, (roll) => call("ability_types", roll))).toEqual([result]);
  });

  it.each(UNIQUENESS_BANDS)("Table 2 gives %s from %i to %i", (result, from, to) => {
    expect(resultsOf(from, to, (roll) => call("ability_types", 100, roll))).toEqual([result]);
  });

  it.each(ABILITY_BANDS)("%s is %s, from %i to %i", (ability, type, from, to) => {
    expect(resultsOf(from, to, (roll) => call("ability", type, roll))).toEqual([ability]);
    expect(sampleWith(morrow, { ability1: ability })).toMatchObject({ stats: { type1: type }, codes: [] });
  });

  it("ignores a second roll unless the first is 100", () => {
    expect(call("ability_types", 99, 1)).toBe("One Mentalic Ability");
  });

  it.each([0, "0", "00"])("reads %j as 100", (roll) => {
    expect(call("ability_types", roll, roll)).toBe("One Correspondent Ability");
    expect(call("ability", "correspondence", roll)).toBe("Time");
    expect(call("failure_drain", 24, roll)).toBe(76);
  });

  it("refuses a roll or a type that the tables lack", () => {
    expect(() => call("ability_types", 101)).toThrow(/roll is 101.*1 to 100/);
    expect(() => call("ability", "Kinetic", 2.5)).toThrow(/not whole/);
    expect(() => call("ability", "Kinnetic", 5)).toThrow(/Did you mean Kinetic/);
  });
});

it("takes a table's title, or a result of Table 1 or 2, as a type", () => {
  expect(call("ability", "Kinetic Abilities", 31)).toBe("Thermokinesis");
  expect(call("ability", "Correspondence Abilities", 76)).toBe("Time");
  expect(call("ability", call("ability_types", 26), 96)).toBe("Memories");
  expect(call("ability", call("ability_types", "00", 45), 61)).toBe("Biokinesis");
  expect(() => call("ability", call("ability_types", "00", 91), 1)).toThrow("type is");
});
