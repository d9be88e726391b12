import { describe, expect, it } from "vitest";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { assessTable, callFormula, generate, readTemplate, sampleWith } from "../../support/rosters.js";

describe("Johnny Parkour", () => {
  const [johnny] = assessTable(hibrid, readTemplate(hibrid, "party.csv"));

  it("has the book's form", () => {
    expect(johnny.stats).toMatchObject({
      stun: 65,
      phys: 14,
      move: 20,
      run: 100,
      load: 14,
      range: 11,
      armv: 0,
    });
  });

  it("has the book's modifiers, with Sleuthing at 6 + 2 rather than the printed 7 + 2", () => {
    const modifiers = Object.entries(johnny.stats).filter(([key]) => key.endsWith("_mod"));
    expect(modifiers.map(([, value]) => value)).toEqual([1, 9, 5, 7, 5, 3, 13, 9, 8]);
  });

  it("shows his working", () => {
    expect(johnny.explain("stun")).toBe("STUN 65 = (10 + RSIL 3) × heroic factor 5");
    expect(johnny.explain("move")).toBe("Move 20 = (height 170 ÷ 100 = 1.7, rounded to 2) × 10");
    expect(johnny.explain("concept1_mod")).toBe("Concept 1 Mod +13 = concept 1 grade 8 + RFLX 5");
  });
});

it.each([
  [49, 0],
  [50, 10],
  [149, 10],
  [150, 20],
  [249, 20],
  [250, 30],
  [272, 30],
])("moves someone of %i cm %i m", (height, move) => {
  expect(callFormula(hibrid, "MOVE", height)).toBe(move);
});

it.each([
  ["Academic", "INTL"],
  ["Athletic", "STR"],
  ["Combat", "RFLX"],
  ["Fringe", "RSIL"],
  ["Social", "WILL"],
  ["Technical", "PERC"],
])("relates %s to %s", (skill, attribute) => {
  expect(callFormula(hibrid, "RELATED_ATTRIBUTE", skill)).toBe(attribute);
});

it("takes 170 cm, 70 kg and a heroic factor of 5 where none is given", () => {
  expect(sampleWith(hibrid, { height: "", mass: "" }).stats).toMatchObject({
    height: 170,
    mass: 70,
    stun: 65,
  });
  expect(callFormula(hibrid, "STUN", -5)).toBe(25);
});

it("allows the human limits themselves", () => {
  expect(
    sampleWith(hibrid, { age: 125, height: 272, mass: 650, str: -5, combat: 12, waive: "creation" }).codes,
  ).toEqual([]);
});

it("says which number of a spread is unused, and says it once", () => {
  const [finding, ...others] = sampleWith(hibrid, { rsil: 4 }).findings;
  expect(`${finding.message} ${finding.fix}`).toBe(
    "RSIL and STR are both +4, and +3 is unused. Set one of them to +3.",
  );
  expect(others).toEqual([]);
  expect(sampleWith(hibrid, { rflx: 6 }).codes).toEqual(["attribute-spread"]);
});

it("makes guards who can fight and scholars who have schooling", () => {
  const lowest = (archetype, key) =>
    Math.min(...generate(hibrid, [{ archetype, count: 200 }]).map(({ stats }) => stats[key]));
  expect(lowest("Guard", "combat")).toBeGreaterThanOrEqual(4);
  expect(lowest("Scholar", "academic")).toBeGreaterThanOrEqual(4);
});
