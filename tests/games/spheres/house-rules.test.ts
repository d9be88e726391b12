import { expect, it } from "vitest";
import { spheres } from "../../../src/games/spheres/index.js";
import { generate, sampleWith } from "../../support/rosters.js";

const ENTERTAINER = { background: "Entertainment 3; Destitute wealth" };

it.each([
  [
    { aging_interval: "IF(tech_level = 26, 5, MAX(1, ROUND(tech_level / 6)))" },
    { tech_level: 26, age: 40 },
    { next_aging: 41 },
  ],
  [{ starting_age: "(tech_level + 20) / 2 + background_years" }, { tech_level: 21 }, { age: 40.5 }],
  [{ "species.Drone/Clone.mem": -1 }, { species: "Drone" }, { mem: 9 }],
  [
    { "gravities.Micro.up_to": 0.1, "add.base": "LOOKUP(gravities.base_height, gravity)" },
    { gravity: 0.1 },
    { base: 165 },
  ],
  [{ frame_mass: "base_mass * (100 + LOOKUP(frames.mass_percent, frame)) / 100" }, {}, { mass: 78.2 }],
  [{ max_damage_quarter: "ROUNDDOWN(max_damage / 4)" }, {}, { max_damage_quarter: 32 }],
  [{ min_characteristic: 1 }, { adjustments: "SMT -20" }, { smt: 1 }],
  [{ base_reputation: "ROUND(reputation_sum * reputation_multiplier * 2)" }, ENTERTAINER, { reputation: 37 }],
  [{ reputation: "base_reputation" }, ENTERTAINER, { reputation: 17 }],
  [{ max_reputation: 18 }, ENTERTAINER, { reputation: 18 }],
  [{ max_rank: 6 }, {}, { ranks: "Military 6; Law enforcement 3" }],
  [{ "options.High rank.rank_multiplier": 2 }, {}, { highest_rank: 10 }],
  [{ "options.Average schooling.assumed": 0 }, ENTERTAINER, { background_skills: null }],
  [{ "technologies.High-tech.from": 22 }, {}, { option_points_spent: 11 }],
  [{ "options.Filthy rich.fortune": 1000 }, { background: "Filthy rich", wealth_roll: 7 }, { funds: 7000 }],
  [
    { "options.Ambidextrous.raises": "Agility; TCH" },
    { background: "Ambidextrous" },
    { dex: 14, agl: 11, tch: 12 },
  ],
  [{ running_index: 3 }, {}, { mobility: 25 }],
])("follows %j", (rules, cells, expected) => {
  expect(sampleWith(spheres, cells, rules).stats).toMatchObject(expected);
});

it("does not retell the book's working for a column that a house rule replaces", () => {
  expect(
    sampleWith(spheres, ENTERTAINER, { base_reputation: "reputation_sum * 2" }).explain("reputation"),
  ).toBe("Reputation +48 = base reputation 45; 45 + highest rank 3 = 48 [house rule: base_reputation]");
});

function legal(rules, request = {}) {
  const npcs = generate(spheres, [{ count: 400, ...request }], 1, rules);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  return npcs.map(({ stats }) => stats);
}

it("generates to changed budgets", () => {
  for (const stats of legal({ characteristic_points: 200, option_points: 4, max_points: 16 }))
    expect(stats).toMatchObject({ characteristic_points_spent: 200, option_points_spent: 4 });
});

it("generates added rows, and not removed ones", () => {
  const npcs = legal({
    "species.Uplift": "add",
    "options.Piracy": "like Crime",
    "options.Night vision": "add",
    "species.Spacer": "remove",
    "options.Military": "remove",
  });
  const text = npcs
    .map(({ species, background, ranks }) => `${species} ${background} Ranks: ${ranks}`)
    .join("\n");
  for (const added of [/Uplift/, /Ranks: .*Piracy/, /Night vision/]) expect(text).toMatch(added);
  expect(text).not.toMatch(/Spacer|Military/);
});

it("adds a genomod's frame modifier to the roll", () => {
  const frames = legal({ "species.Stout.frame": 10 }, { species: "Stout", gravity: 1 }).map(
    ({ frame }) => frame,
  );
  expect(Math.min(...frames)).toBeGreaterThanOrEqual(23);
});

it("works back from a final characteristic through a changed formula", () => {
  for (const stats of legal({ str: "str_points + 10" }, { count: 10, str: 28 }))
    expect(stats.str_points).toBe(18);
});
