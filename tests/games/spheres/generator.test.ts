import { describe, expect, it } from "vitest";
import { spheres } from "../../../src/games/spheres/index.js";
import { generate } from "../../support/rosters.js";

const SIX = ["str", "end", "agl", "spd", "int", "wil"];
const cells = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** The stats of NPCs that must have no finding. */
function legal(request, count = 25) {
  const npcs = generate(spheres, [{ count, ...request }]);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  expect(npcs).toHaveLength(count);
  return npcs.map(({ stats }) => stats);
}

describe("tight requests", () => {
  it.each([
    cells(
      SIX.map((key) => `${key}_points`),
      19,
    ),
    cells(SIX, 19),
    cells(["cml", "elo", "int", "log", "mem", "tch"], 19),
    { ...cells(SIX, 19), species: "Stout" },
    { ...cells([...SIX, "dex"], 19), tech_level: 22 },
    { str: 26 },
    { str: 27, end: 28 },
    { agl: 24, str: 0 },
    { str: 20, str_points: 15 },
  ])("meets %j", (request) => {
    for (const stats of legal(request)) expect(stats).toMatchObject(request);
  });

  it("meets ranges on final characteristics, with variety", () => {
    const npcs = legal({ ...cells(SIX, ">=17"), cml: "<=6" });
    for (const stats of npcs) {
      expect(Math.min(...SIX.map((key) => stats[key]))).toBeGreaterThanOrEqual(17);
      expect(stats.cml).toBeLessThanOrEqual(6);
    }
    expect(new Set(npcs.map(({ wil }) => wil)).size).toBeGreaterThan(1);
  });

  it("gives a massive frame a heavy home", () => {
    for (const { gravity } of legal({ str: 26 })) expect(gravity).toBeGreaterThan(2);
  });

  it("pays for a long career with drawbacks", () => {
    for (const { background } of legal({ background: "Military 14" }))
      expect(background).toContain("Military 14");
  });

  it("finds a tech level for a listed technology, and makes High-tech's two picks", () => {
    for (const { tech_level: level, adjustments } of legal({ background: "High-tech" })) {
      expect([26, 27]).toContain(level);
      expect(adjustments).toMatch(
        /^(STR|END|DEX|AGL|SPD|CML|EYE|SMT|TCH|HRG) \+1; (?!\1|INT|WIL|ELO|LOG|MEM)\w{3} \+1$/,
      );
    }
  });

  it("keeps a closed background as it is", () => {
    for (const { background } of legal({ background: "only: Crime 9" })) expect(background).toBe("Crime 9");
  });

  it("searches for other derived columns", () => {
    for (const { reputation, max_damage: damage } of legal({ reputation: "<=-30", max_damage: ">=150" }, 5)) {
      expect(reputation).toBeLessThanOrEqual(-30);
      expect(damage).toBeGreaterThanOrEqual(150);
    }
  });

  it("gives the young no more career than they have lived", () => {
    for (const { stats, codes } of generate(spheres, [{ count: 10, archetype: "Marine", age: 26 }])) {
      expect(stats.starting_age).toBeLessThanOrEqual(26);
      expect(codes.filter((code) => code !== "option-unspent")).toEqual([]);
    }
  });

  it("makes a boss complete", () => {
    for (const stats of legal({ ...cells(SIX, 25), waive: "creation" })) {
      expect(stats).toMatchObject({ ...cells(SIX, 25), option_points_left: 0 });
      expect(stats.characteristic_points_spent - SIX.reduce((n, key) => n + stats[`${key}_points`], 0)).toBe(
        105,
      );
    }
  });
});

it.each([
  [{ int: 25 }, /INT 25 cannot be met: INT Points is 25, above the most allowed, 19/],
  [
    cells(
      [...SIX, "dex", "cml"].map((key) => `${key}_points`),
      19,
    ),
    /overspent by 12 characteristic points/,
  ],
  [{ background: "Rich; Poor" }, /both wealth options/],
  [{ background: "High-tech", tech_level: 12 }, /tech level 12 is Technological primitive/],
])("refuses %j", (request, reason) => {
  expect(() => generate(spheres, [request])).toThrow(reason);
});

it("rolls height on 6d10 and frame on 3d6", () => {
  const npcs = legal({ gravity: 1 }, 3000);
  const [heights, frames] = [npcs.map(({ height }) => height - 145), npcs.map(({ frame }) => frame - 10)];
  expect(mean(heights)).toBeCloseTo(33, 0);
  expect(Math.sqrt(mean(heights.map((roll) => (roll - 33) ** 2)))).toBeCloseTo(Math.sqrt(49.5), 0);
  [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].forEach((ways, i) => {
    const due = (3000 * ways) / 216;
    expect(Math.abs(frames.filter((roll) => roll === i + 3).length - due)).toBeLessThan(4 * Math.sqrt(due));
  });
}, 60_000);

it("makes marines who can fight, scientists with schooling and physicians who can heal", () => {
  for (const { ranks, skills } of legal({ archetype: "Marine" }))
    expect(`${ranks} ${skills}`).toMatch(/Military.*Firearm/);
  for (const { background } of legal({ archetype: "Scientist" }))
    expect(background).toMatch(/(Good|Advanced) schooling/);
  for (const { skills } of legal({ archetype: "Physician" })) expect(skills).toContain("Physician");
});

it("favors characteristics, options and skills", () => {
  for (const stats of legal({ favor: "SMT; Espionage; Piloting" })) {
    const bought = Object.keys(spheres.sample).filter((key) => key.endsWith("_points"));
    expect(stats.smt_points).toBe(Math.max(...bought.map((key) => stats[key])));
    expect(stats.ranks).toContain("Espionage");
    expect(stats.skills).toContain("Piloting");
  }
});
