import { describe, expect, it } from "vitest";
import { jorune } from "../../../src/games/jorune/index.js";
import { generate, readTemplate } from "../../support/rosters.js";

const CHARACTERISTICS =
  "constitution social color isho strength education learn agility speed aim spot listen".split(" ");
const MODIFIERS = {
  Human: { social: 2, education: 2, color: -2 },
  Boccord: { constitution: 2, strength: 2 },
};

function legal(request) {
  const npcs = generate(jorune, [{ count: 25, ...request }]);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  return npcs.map(({ stats }) => stats);
}

it("makes twelve muadra guards of Strength 12 or more, and a healer called Tarn", () => {
  const npcs = generate(jorune, readTemplate(jorune, "request.csv")).map(({ stats }) => stats);
  for (const guard of npcs.slice(0, 12)) {
    expect(guard).toMatchObject({ race: "Muadra", archetype: "Guard" });
    expect(guard.strength).toBeGreaterThanOrEqual(12);
    expect(guard.skills).toContain("Sword");
  }
  expect(npcs[12]).toMatchObject({ name: "Tarn", archetype: "Healer" });
  expect(npcs[12].skills).toContain("Medicine");
});

describe("a mixed roster", () => {
  const npcs = generate(jorune, 4_000).map(({ stats }) => stats);
  const rolls = (key) => npcs.map((npc) => npc[key] - (MODIFIERS[npc.race]?.[key] ?? 0));

  it("rolls the best three of 4d6, before race modifiers", () => {
    const waysIn1296 = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21];
    const all = CHARACTERISTICS.flatMap(rolls);
    expect([Math.min(...all), Math.max(...all)]).toEqual([3, 18]);
    waysIn1296.forEach((ways, i) => {
      expect(all.filter((roll) => roll === i + 3).length / all.length).toBeCloseTo(ways / 1296, 2);
    });
  });

  it.each(CHARACTERISTICS)("keeps the average %s of the dice", (key) => {
    const average = rolls(key).reduce((a, b) => a + b) / npcs.length;
    expect(Math.abs(average - 12.24)).toBeLessThan(0.2);
  });

  it("spends every pool", () => {
    const pools = ["agility_points", "moon_ranks", "knowledge_ranks", "common_ranks"];
    expect(npcs.filter((npc) => pools.some((pool) => npc[`${pool}_left`] !== 0))).toEqual([]);
  });

  it("has all six races, with only muadra as caji or with dyshas, and no made-up occupation cost", () => {
    const racesOf = (isCounted) => [...new Set(npcs.filter(isCounted).map(({ race }) => race))];
    expect(racesOf(() => true)).toHaveLength(6);
    expect(racesOf(({ archetype, dyshas }) => archetype === "Caji" || dyshas)).toEqual(["Muadra"]);
    expect(racesOf(({ extra_ranks }) => extra_ranks !== null)).toEqual([]);
  });
});

it.each(["Human", "Muadra", "Boccord", "Crugar", "Woffen", "Bronth"])("names 2,000 of race %s", (race) => {
  const names = generate(jorune, [{ count: 2_000, race }]).map(({ stats }) => stats.name);
  expect(new Set(names.filter((name) => !/\d/.test(name))).size).toBe(2_000);
});

describe("requests", () => {
  it.each([
    // Only Agility 12 gives 21 ranks in all: three starting ranks of 3, and 12 points.
    [{ jump: 7, climb: 7, swim: 7 }, { agility: 12 }],
    [{ jump: ">=25" }, { agility: 20, jump: 25, climb: 5, swim: 5 }],
    [
      { agility: 8, jump: "none", climb: 2 },
      { jump: null, swim: 10 },
    ],
    [{ race: "muadra", moons: "only: Shal 30; Du 8" }, { color: 19 }],
    [{ race: "human", color: 9, moons: "Du 8; Tra" }, { moons: "Du 8; Tra 1" }],
    [{ skills: "Sword 60" }, { education: 20, common_ranks_left: 0 }],
    [{ skills: "Pottery 40", occupation_cost: 3, education: 10 }, { skill_ranks_left: 0 }],
    [{ occupation_cost: 20 }, { education: 20, extra_ranks: 0 }],
    [{ occupation_cost: 2 }, { extra_ranks_left: 0 }],
    [{ occupation: "any", archetype: "Thief" }, { occupation: "Thief" }],
    [
      { skills: "none", moons: "none" },
      { skills: null, moons: null, dyshas: null },
    ],
    [{ race: "bronth", max_lift: 500 }, { strength: 20 }],
    [
      { size: 2, advantage: 2, wound_immune: "yes" },
      { race: "Bronth", hit: 2 },
    ],
    [
      { jump: 40, strength: 25, waive: "creation" },
      { jump: 40, injury_bonus: 1 },
    ],
    [Object.fromEntries(CHARACTERISTICS.map((key) => [key, ">=19"])), { foci: 6, aim_bonus: 4 }],
  ])("meets %j", (request, expected) => {
    for (const npc of legal(request)) expect(npc).toMatchObject(expected);
  });

  it("gives the best roll, and many ranks, to what is favoured", () => {
    for (const npc of legal({ race: "crugar", archetype: "Guard", favor: "Learn; Music; Tra" })) {
      expect(npc.learn).toBe(Math.max(...CHARACTERISTICS.map((key) => npc[key])));
      expect(npc.moons).toMatch(/^Tra /);
      expect(npc.skills.split("; ").slice(0, 3).join()).toContain("Music");
    }
  });

  it("gives a dysha to any race that is asked for one", () => {
    for (const npc of legal({ race: "bronth", dyshas: "any" })) expect(npc.dyshas).toMatch(/^\w/);
  });

  it.each([
    [{ agility: 10, jump: 13 }, "overspent by 1 agility point"],
    [{ agility: 16, swim: 3 }, "Agility starts it at 4"],
    [{ race: "bronth", color: 10, moons: "Shal 6" }, "overspent by 1 moon rank"],
    [{ education: 5, occupation_cost: 9 }, "The occupation costs 9, but Education is 5"],
    [{ extra_ranks: ">=9" }, "needs an Occupation Cost"],
    [{ race: "human", all_fours_speed: "any" }, "All Fours Speed any"],
  ])("refuses %j", (request, reason) => {
    expect(() => generate(jorune, [request])).toThrow(reason);
  });
});
