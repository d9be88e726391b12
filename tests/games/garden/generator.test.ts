import { expect, it } from "vitest";
import { garden } from "../../../src/games/garden/index.js";
import { generate } from "../../support/rosters.js";

function legal(request, count = 40) {
  const npcs = generate(garden, [{ count, ...request }]);
  expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
  return npcs.map(({ stats }) => stats);
}

it.each([
  ["Average Joe", 0, 20],
  ["PC", 30, 30],
  ["Major NPC", 50, 50],
])("spends the attribute and skill points of the %s", (tier, attributes, skills) => {
  for (const stats of legal({ tier }, 500))
    expect(stats).toMatchObject({ attribute_points_spent: attributes, skill_points_spent: skills });
});

it.each([
  [{ body: 3, agility: 3, perception: 3, logic: ">=0" }, { attribute_points_left: 0 }],
  [
    { tier: "Average Joe", body: ">=3", agility: ">=3" },
    { body: 3, agility: 3 },
  ],
  [{ perks: "Telepathy 12" }, { flaw_points: 7, perks: "Telepathy 12" }],
  [{ tier: "Average Joe", perks: "Astral Projection 14" }, { trait_points_left: 0 }],
  [{ plot_points_bought: 60 }, { plot_points: 63 }],
  [{ critical_wound: ">=28" }, { body: 3, flesh_modifier: 1 }],
  [
    { perks: "only: Fast 2", flaws: "none" },
    { perks: "Fast 2", flaws: null, plot_points_bought: 1 },
  ],
  [{ skills: "only: Craft 2" }, { skills: "Craft 2" }],
  [
    { method: "quick", body: 2, skills: "Pilot 3; Medicine" },
    { skill_points_spent: 30, body: 2 },
  ],
  [{ favor: "Psyche", method: "quick" }, { psyche: 2 }],
])("meets %j", (request, expected) => {
  for (const stats of legal(request)) expect(stats).toMatchObject(expected);
});

it("gives what any asks for", () => {
  const asked = ["perks", "flaws", "race", "religion", "plot_effects", "plot_points_bought"];
  for (const stats of legal(Object.fromEntries(asked.map((key) => [key, "any"]))))
    for (const key of asked) expect(stats[key], key).toBeTruthy();
  for (const { perks } of legal({ tier: "Average Joe", perks: "any" })) expect(perks).toBeTruthy();
});

it("gives a level to a bare skill, and a specialization to a high one", () => {
  for (const { skills } of legal({ tier: "Major NPC", skills: "Evocation 5; Pilot" }))
    expect(skills).toMatch(/^Evocation 5 \(\w+\); Pilot [45] \(/);
});

it("gives favoured attributes, skills and perks their due", () => {
  for (const stats of legal({ archetype: "Guard", favor: "Logic; Physics; Empathy" })) {
    expect(stats.logic).toBe(Math.max(stats.logic, stats.body, stats.perception, stats.agility));
    expect(stats.skills).toContain("Physics 3");
    expect(stats.perks).toContain("Empathy");
  }
});

it("completes a boss who is past every budget", () => {
  const boss = { body: 5, agility: 4, logic: 3, perks: "Wealth 9", skills: "Melee 5", waive: "creation" };
  for (const stats of legal(boss))
    expect(stats).toMatchObject({ flesh_wound: expect.any(Number), skill_points_left: 0 });
});

it.each([
  [{ body: 4 }, "above the most allowed"],
  [{ body: 3, agility: 3, logic: 3, psyche: 3 }, "overspent by 30 attribute points"],
  [{ perks: "Astral Projection 14" }, "overspent by 2 trait points"],
  [{ skills: "Melee 4" }, "a new PC stops at 3"],
])("refuses %j", (request, reason) => {
  expect(() => generate(garden, [request])).toThrow(reason);
});

it("makes guards who can fight, magicians who can cast, and nobody at odds with themselves", () => {
  for (const { skills, armor } of legal({ archetype: "Guard" }, 100)) {
    expect(skills).toMatch(/Firearms/);
    expect(armor).toBe(1);
  }
  for (const { skills } of legal({ archetype: "Magician" }, 100)) expect(skills).toMatch(/Evocation/);
  const traits = legal({}, 1000).map(({ perks, flaws }) => `${perks} ${flaws}`);
  expect(traits.filter((text) => /Toughness.*Frail|Strong Immune.*Weak Immune|Bigot/.test(text))).toEqual([]);
});
