import { describe, expect, it } from "vitest";
import { spheres } from "../../../src/games/spheres/index.js";
import { assessTable, callFormula, sampleWith, tableOf } from "../../support/rosters.js";

const call = (name, ...args) => callFormula(spheres, name, ...args);
const KEYS = "str end dex agl spd cml eye smt tch hrg int wil elo log mem".split(" ");
const ZEROS = "0 0 0 0 0 0 0 0 0 0";
const twelves = Object.fromEntries(KEYS.map((key) => [`${key}_points`, 12]));

function expectModifiers(species, frame, row) {
  const expected = row.split(" ").map((modifier) => 12 + Number(modifier));
  const { stats } = sampleWith(spheres, { ...twelves, species, frame });
  expect(KEYS.map((key) => stats[key])).toEqual(expected);
  expect(KEYS.map((key) => call("CHARACTERISTIC", key, 12, species, frame))).toEqual(expected);
}

it.each([
  [["micro", "Micro", 0, 0.099], 165, -2],
  [[0.1, 0.3], 160, 0],
  [[0.301, 0.5], 155, 2],
  [[0.501, 0.7], 150, 4],
  [[0.701, 0.9], 148, 7],
  [[0.901, "1 g", 1.1], 145, 10],
  [[1.101, 1.3], 142, 12],
  [[1.301, 1.5], 140, 14],
  [[1.501, 2], 135, 16],
  [[2.001, 2.5], 130, 18],
  [[2.501, 9], 120, 20],
])("gives gravities %j a base height of %i and a frame modifier of %i", (gravities, height, modifier) => {
  for (const gravity of gravities)
    expect([call("BASE_HEIGHT", gravity), call("FRAME_MODIFIER", gravity)]).toEqual([height, modifier]);
});

// prettier-ignore
it.each([
  [60, 124, 38], [125, 129, 39], [130, 134, 40], [135, 139, 41.5], [140, 144, 43.5], [145, 149, 46],
  [150, 154, 49], [155, 159, 52], [160, 164, 56], [165, 169, 60], [170, 174, 64], [175, 179, 68],
  [180, 184, 72], [185, 189, 76], [190, 194, 80], [195, 199, 84], [200, 204, 88], [205, 209, 92],
  [210, 214, 96], [215, 219, 100], [220, 224, 104], [225, 300, 108],
])("gives %i to %i cm a base mass of %d", (from, to, mass) => {
  expect([call("BASE_MASS", from), call("BASE_MASS", to)]).toEqual([mass, mass]);
});

it.each([
  ["Scant", 1, 3, 65, "-4 -1 1 3 2"],
  ["Slight", 4, 6, 70, "-3 -1 1 2 2"],
  ["Thin", 7, 10, 75, "-2 0 0 2 1"],
  ["Slim", 11, 14, 80, "-1 0 0 1 0"],
  ["Light", 15, 18, 90, "0 0 0 1 0"],
  ["Average", 19, 23, 100, "0 0 0 0 0"],
  ["Heavy", 24, 27, 115, "1 0 0 0 0"],
  ["Robust", 28, 31, 130, "2 1 0 -1 -1"],
  ["Large", 32, 34, 145, "3 2 0 -2 -2"],
  ["Huge", 35, 36, 175, "4 3 -1 -3 -3"],
  ["Massive", 37, 38, 200, "5 4 -2 -4 -4"],
])("has the %s frame from %i to %i", (name, from, to, massAt215, modifiers) => {
  for (const frame of [from, to]) {
    expect([call("FRAME_NAME", frame), call("FRAME_MASS", 215, frame)]).toEqual([name, massAt215]);
    expectModifiers("Human", frame, `${modifiers} ${ZEROS}`);
  }
});

it.each([
  ["Human", `0 0 0 0 0 ${ZEROS}`],
  ["Human Genomod -- Spacer", `-1 -2 1 2 0 ${ZEROS}`],
  ["Stout", `2 4 -2 0 -1 ${ZEROS}`],
  ["Aquarian", `1 2 -1 -1 -1 ${ZEROS}`],
  ["Spartan", "2 1 1 1 1 -4 2 1 -2 2 0 0 -2 0 0"],
  ["clone", "1 3 2 0 0 0 0 0 0 0 -4 -2 -3 -1 0"],
  ["Hybrid", `0 0 0 0 0 ${ZEROS}`],
  ["Other", `0 0 0 0 0 ${ZEROS}`],
])("modifies the characteristics of a %s", (species, modifiers) => {
  expectModifiers(species, 20, modifiers);
});

it("rounds half a kilogram up, and holds a characteristic at 0", () => {
  expect(call("FRAME_MASS", 145, 7)).toBe(35); // 46 × 0.75 = 34.5
  expect(call("CHARACTERISTIC", "Strength", 4, "Spacer", 1)).toBe(0);
  expect(sampleWith(spheres, { adjustments: "SMT -12" }).stats.smt).toBe(0);
});

describe("derived characteristics", () => {
  // STR 12, END 13, AGL 10, SPD 12, INT 12, WIL 15, ELO 10, LOG 11, MEM 10 and 78 kg.
  // prettier-ignore
  const expected = {
    encumbrance: 5.9, bare_hand_damage: 1, kick_damage: 2, mobility: 22,
    unconsciousness: 140, unconsciousness_quarter: 35, unconsciousness_half: 70, unconsciousness_three_quarters: 105,
    max_damage: 130, max_damage_quarter: 33, max_damage_half: 65, max_damage_three_quarters: 98,
    mental_stability: 63, learning: 12, physical_condition: 70,
  };

  it("come from points", () => {
    expect(sampleWith(spheres).stats).toMatchObject({ ...expected, characteristic_points_spent: 175 });
  });

  it("come from final characteristics typed in place of points", () => {
    const { stats } = sampleWith(spheres);
    const row = Object.entries({
      ...spheres.sample,
      ...Object.fromEntries(KEYS.map((key) => [key, stats[key]])),
    });
    const typed = Object.fromEntries(row.filter(([key]) => !key.endsWith("_points")));
    const [character] = assessTable(spheres, tableOf([typed]));
    expect(character.stats).toMatchObject({ ...expected, characteristic_points_spent: null });
    expect(character.codes).toEqual([]);
  });

  it("use a typed mass and Running index", () => {
    expect(sampleWith(spheres, { mass: 90, running_index: 4 }).stats).toMatchObject({
      max_damage: 142,
      mobility: 26,
    });
  });

  it("give a punch of 2 from STR 15", () => {
    expect([4, 5, 14, 15, 25].map((str) => call("BARE_HAND_DAMAGE", str))).toEqual([0, 1, 1, 2, 3]);
  });

  it("give −10 for each whole Encumbrance Level", () => {
    expect([0, 5.8, 5.9, 17.7].map((load) => call("ENCUMBRANCE_PENALTY", load, 5.9))).toEqual([
      0, 0, -10, -30,
    ]);
  });
});

it.each([
  [49, "Marginal Success"],
  [35, "Critical Success"],
  [60, "Critical Success"],
  [61, "Marginal Failure"],
  [65, "Critical Failure"],
  ["00", "Critical Failure"],
])("grades a roll of %s against 60 as a %s", (roll, grade) => {
  expect(call("TEST", 60, roll)).toBe(grade);
});

describe("aging", () => {
  // As printed, but for TL 17's third point and TL 26's steps, which contradict the book's formula.
  const TABLE = `10 11 12 13|11 12 13 14|12 13 14 15|13 14 15 16|14 15 16 17|15 16 17 18|16 17 18 19|17 18 19 20|
    18 19 20 21|19 21 23 25|20 22 24 26|21 23 25 27|22 24 26 28|23 25 27 29|24 26 28 30|25 28 31 34|26 29 32 35|
    27 30 33 36|28 31 34 37|29 32 35 38|30 33 36 39|31 35 39 43|32 36 40 44|33 37 41 45|34 38 42 46|35 39 43 47|
    36 40 44 48|37 42 47 52`;

  it.each(TABLE.split("|").map((ages, level) => [level, ages.trim().split(" ").map(Number)]))(
    "at TL %i falls at %j",
    (level, ages) => {
      expect([1, 2, 3, 4].map((point) => call("AGING_AGE", level, point))).toEqual(ages);
      expect(ages.map((age) => call("AGING_POINTS", level, age))).toEqual([1, 2, 3, 4]);
      expect(ages.map((age) => call("AGING_POINTS", level, age - 1))).toEqual([0, 1, 2, 3]);
    },
  );

  it("starts from the tech level averaged with 20, rounded before years are added", () => {
    expect(call("STARTING_AGE", 16)).toBe(18);
    expect(call("STARTING_AGE", 21, "Military 3; No schooling")).toBe(23);
  });

  it("counts from the starting age unless an age is typed", () => {
    expect(sampleWith(spheres).stats).toMatchObject({ age: 41, aging_points: 3, next_aging: 44 });
    expect(sampleWith(spheres, { age: 60 }).stats).toMatchObject({ aging_points: 8, next_aging: 64 });
  });
});
