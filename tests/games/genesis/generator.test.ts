import { describe, expect, it } from "vitest";
import { genesis } from "../../../src/games/genesis/index.js";
import { generate, generateTable } from "../../support/rosters.js";
import { RACES } from "./figures.js";

/** The stats of NPCs that must have no finding. */
function legal(row, houseRules = {}) {
  const npcs = generate(genesis, [{ count: 30, ...row }], 1, houseRules);
  expect(npcs.flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([]);
  return npcs.map(({ stats }) => stats);
}
const valuesOf = (npcs, key) => new Set(npcs.map((npc) => npc[key]));
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

function expectOdds(npcs, test, percent) {
  const expected = (npcs.length * percent) / 100;
  expect(Math.abs(npcs.filter(test).length - expected)).toBeLessThan(
    4 * Math.sqrt(expected * (1 - percent / 100)),
  );
}

it("rolls at the book's odds", () => {
  const npcs = legal({ count: 6000 });
  for (const { race, d100 } of RACES) expectOdds(npcs, (npc) => npc.race === race, d100[1] - d100[0] + 1);
  const aracnians = npcs.filter(({ race }) => race === "Aracnian");
  for (const [variety, percent] of Object.entries({ blue: 50, green: 35, brown: 15 }))
    expectOdds(aracnians, (npc) => npc.variety === variety, percent);
  expectOdds(npcs, (npc) => npc.xeno_aptitude !== null, 1);
  expectOdds(npcs, (npc) => npc.appearance <= 35, 35);
  expectOdds(npcs, (npc) => npc.dits - npc.dits_base <= 250, 25);
  expect(
    mean(npcs.flatMap((npc) => [npc.wisdom, npc.intellect, npc.mental_control, npc.influence])),
  ).toBeCloseTo(57.5, 0);
  const humans = npcs.filter(({ race }) => race === "Human");
  expect(
    mean(humans.flatMap((npc) => [npc.strength, npc.agility, npc.constitution, npc.perception])),
  ).toBeCloseTo(52.5, 0);
  expect(npcs.filter((npc) => npc.mass !== npc.physique_mass)).toEqual([]);
}, 60_000);

it.each(RACES)("makes a quick $race from the averages", ({ race, averages, damage }) => {
  for (const npc of legal({ race, method: "quick", count: 5 })) {
    expect([npc.strength, npc.agility, npc.constitution, npc.perception, npc.wisdom]).toEqual([
      ...averages,
      50,
    ]);
    expect(npc.upper_head).toBe(damage[0]);
  }
});

it.each(RACES)(
  "names 2,000 of the $race without a repeat",
  ({ race }) => {
    const request = [{ race, count: 2000, method: "quick", courses: "none" }];
    const names = generateTable(genesis, request)
      .slice(1)
      .map(([name]) => name);
    expect(new Set(names.filter((name) => !/\d/.test(String(name)))).size).toBe(2000);
  },
  60_000,
);

it.each([
  ["Guard", "Personal Weaponry", "Militia"],
  ["Medic", "First Aid", "Specialist"],
  ["Pilot", "Astronautics", "Spacer"],
])("trains every %s in %s, as %s", (archetype, skill, occupation) => {
  for (const npc of legal({ archetype }))
    expect(npc).toMatchObject({ occupation, courses: expect.stringContaining(skill) });
});

describe("a request", () => {
  it.each([
    [{ strength: ">=900" }, "race", ["Tsoegorthin"]],
    [{ variety: "brown" }, "race", ["Aracnian"]],
    [{ culture: "Tanaian" }, "race", ["Tanaian"]],
    [{ height: "<=60" }, "race", ["Mahendoshi"]],
    [{ languages: "Fenbic (native)" }, "race", ["Fenbin"]],
    [{ branch: "Journalist" }, "occupation", ["Investigator"]],
    [{ race: "Human", strength: 75, agility: ">=75" }, "agility", [75]],
    [{ race: "Human", age: 13 }, "academy_age", [1]],
    [{ courses: "none" }, "courses", [null]],
    [{ courses: "only: Stealth" }, "courses", ["Stealth"]],
  ])("for %j settles %s", (row, key, values) => {
    expect(valuesOf(legal(row), key)).toEqual(new Set(values));
  });

  it("finds the Intellect that its courses need, and rolls their aptitudes", () => {
    for (const npc of legal({ courses: "Law; History; Teaching; Theology; Etiquette" })) {
      expect(npc.intellect).toBe(80);
      expect(npc.courses).toMatch(/^Law \d+; History \d+/);
    }
  });

  it("keeps the native tongue above a given foreign one", () => {
    for (const npc of legal({ race: "Gliff", languages: "Hrenarr 70" }))
      expect(Number(/Gliff (\d+)/.exec(npc.languages)[1])).toBeGreaterThanOrEqual(70);
  });

  it("gives a foster culture or Latagrea when asked", () => {
    expect(legal({ culture: "any" }).filter((npc) => npc.culture.startsWith(npc.race))).toEqual([]);
    expect(Math.min(...valuesOf(legal({ power_points: ">=60" }), "power_points"))).toBeGreaterThanOrEqual(60);
  });

  it("gives what it favours the best roll, or a course", () => {
    for (const npc of legal({ favor: "WS; Swimming; Gliff", race: "Human" })) {
      expect(npc.wisdom).toBe(Math.max(npc.wisdom, npc.intellect, npc.mental_control, npc.influence));
      expect(npc.courses).toContain("Swimming");
      expect(npc.languages).toContain("Gliff");
    }
  });

  it("lets a boss exceed the dice and the academy", () => {
    const [boss] = legal({ race: "Human", strength: ">=90", courses: "Law (x9)", waive: "creation" });
    expect(boss.strength).toBeGreaterThanOrEqual(90);
    expect(boss.academy_years_left).toBeLessThan(0);
  });

  it.each([
    [{ race: "Tanaian", culture: "Human" }, /no Tanaian fosters/],
    [{ race: "Human", variety: "blue" }, /every Human has none/],
    [{ occupation: "Spacer", branch: "Medic" }, /every Spacer has none/],
    [{ courses: "Law (x9)" }, /overrun the academy/],
  ])("for %j is refused", (row, reason) => {
    expect(() => generate(genesis, [row])).toThrow(reason);
  });
});

describe("house rules", () => {
  it.each(["like Human", "like Aracnian", "like Krane", "like Tanaian", "add"])(
    "generate a race added with '%s'",
    (value) => {
      const houseRules = { "races.Martian": value, "races.Martian.chance": 50 };
      const martians = legal({ count: 60 }, houseRules).filter(({ race }) => race === "Martian");
      expect(martians.length).toBeGreaterThan(5);
      for (const key of ["upper_head", "combat_ranking", "encultured_skills", "height", "mass", "age"])
        expect(valuesOf(martians, key)).not.toContain(null);
    },
  );

  it("never generate what they remove", () => {
    const npcs = legal(
      { count: 200 },
      {
        "races.Human": "remove",
        "skills.Stealth": "remove",
        "occupations.Militia": "remove",
        "languages.Sebutuik": "remove",
      },
    );
    expect(valuesOf(npcs, "race")).not.toContain("Human");
    expect(valuesOf(npcs, "occupation")).not.toContain("Militia");
    expect(npcs.map((npc) => npc.courses + npc.languages).join()).not.toMatch(/Stealth|Sebutuik/);
  });

  it("generate an added occupation, with its prerequisites", () => {
    const houseRules = { "occupations.Monk.dits_base": 5, "prerequisites.Monk.skills": "Theology; Chanting" };
    const monks = legal({ archetype: "Drifter", count: 100 }, houseRules).filter(
      ({ occupation }) => occupation === "Monk",
    );
    expect(valuesOf(monks, "dits_base")).toEqual(new Set([5]));
    for (const monk of monks) expect(monk.occupation_skills).toMatch(/^Theology \d+; Chanting \d+$/);
  });

  it("spend a longer or a shorter academy", () => {
    expect(Math.min(...valuesOf(legal({}, { academy_years: 6 }), "academy_years_spent"))).toBeGreaterThan(5);
    expect(valuesOf(legal({}, { academy_years: 0 }), "courses")).toEqual(new Set([null]));
  });

  it("change how common Latagrea is", () => {
    expectOdds(legal({ count: 400 }, { xeno_chance: 50 }), (npc) => npc.power_points !== null, 50);
    expect(valuesOf(legal({ count: 400 }, { xeno_chance: 0 }), "power_points")).toEqual(new Set([null]));
  });
});
