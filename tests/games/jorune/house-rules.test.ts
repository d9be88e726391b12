import { describe, expect, it } from "vitest";
import { jorune } from "../../../src/games/jorune/index.js";
import { generate, sampleWith } from "../../support/rosters.js";

function legal(request, houseRules) {
  const npcs = generate(jorune, [{ count: 150, ...request }], 1, houseRules);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  return npcs.map(({ stats }) => stats);
}

const valuesOf = (npcs, key) => new Set(npcs.map((npc) => npc[key]));

describe("an added race", () => {
  const thriddle = {
    "races.Thriddle": "like Muadra",
    "races.Thriddle.lift": 20,
    "races.Thriddle.moon_ranks": 1.5,
    "race_modifiers.Thriddle.strength": -20,
  };

  it("is worked out and validated", () => {
    const { stats, codes, explain } = sampleWith(jorune, { race: "thriddle" }, thriddle);
    expect(stats).toMatchObject({ max_lift: 180, size: -1, color_points: 16, moon_ranks: 12 });
    expect(codes).toEqual(["moons-unspent"]);
    expect(explain("max_lift")).toContain("[house rule: races.Thriddle]");
    expect(sampleWith(jorune, { race: "thriddle" }).codes).toEqual(["unknown-name"]);
  });

  it("is generated with its modifiers, which stop at 1", () => {
    expect(valuesOf(legal({ race: "Thriddle" }, thriddle), "max_lift")).toEqual(new Set([30]));
  });

  it("turns up unasked with nothing but a name, while a removed one does not", () => {
    const races = valuesOf(legal({}, { "races.Salu": "add", "races.Muadra": "remove" }), "race");
    expect(races).toEqual(new Set(["Human", "Boccord", "Crugar", "Woffen", "Bronth", "Salu"]));
  });
});

it("takes an occupation's cost from the table, unless the row gives one", () => {
  const houseRules = { "occupations.Guard.cost": 10 };
  expect(sampleWith(jorune, { occupation_cost: "" }, houseRules).stats.extra_ranks).toBe(6);
  expect(sampleWith(jorune, {}, houseRules).stats.extra_ranks).toBe(12);
});

it("generates the table's occupations, and spends their extra ranks", () => {
  const houseRules = { "occupations.Guard.cost": 13, "occupations.Baker.cost": 2 };
  const guards = legal({ archetype: "Guard" }, houseRules);
  expect(valuesOf(guards, "occupation_cost")).toEqual(new Set([13]));
  expect(valuesOf(guards, "extra_ranks_left")).toEqual(new Set([0]));
  expect(valuesOf(legal({ archetype: "Thief" }, houseRules), "occupation")).toEqual(new Set(["Baker"]));
});

it("spends changed budgets", () => {
  const houseRules = { agility_points: "agility * 2", common_ranks: 5, max_shift: 0, moon_count: 1 };
  for (const npc of legal({}, houseRules)) {
    expect(npc.jump + npc.climb + npc.swim).toBe(npc.agility * 2 + 3 * Math.floor(npc.agility / 4));
    expect(npc).toMatchObject({ common_ranks_spent: 5, etiquette_shift: 0 });
    expect(npc.moons).not.toContain(";");
  }
});

it("rolls other dice", () => {
  const rolls = valuesOf(legal({}, { dice_rolled: 1, dice_kept: 1 }), "aim");
  expect(rolls).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

it("generates added skills and moons, and no removed ones", () => {
  const npcs = legal(
    {},
    {
      "skill_list.Heraldry.pool": "practical",
      "skill_list.Sword": "remove",
      "moon_names.Umbra": "add",
      "moon_names.Shal": "remove",
    },
  );
  const lists = npcs.map(({ skills, moons }) => `${skills}; ${moons}`).join();
  expect(lists).toContain("Heraldry");
  expect(lists).toContain("Umbra");
  expect(lists).not.toMatch(/Sword|Shal/);
});

it.each([
  [{ max_characteristic: 25 }, { strength: 25 }, {}],
  [{ min_characteristic: 0 }, { learn: 0 }, { foci: 0 }],
  [{ max_shift: 5 }, { etiquette_shift: 5 }, { interaction: 7 }],
  [{ "races.Human.all_fours": -20 }, {}, { all_fours_speed: 0 }],
  [{ run_speed: "speed - 20" }, {}, { run_speed: -8 }],
  [{ etiquette: "etiquette_shift" }, {}, { etiquette: 2 }],
  [{ "skill_list.Sword.pool": "Knowledge" }, {}, { knowledge_ranks_spent: 17 }],
])("follows %j", (houseRules, cells, expected) => {
  const { stats, codes } = sampleWith(jorune, cells, houseRules);
  expect(stats).toMatchObject(expected);
  expect(codes).toEqual([]);
});
