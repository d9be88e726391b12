// Johnny has STR 4 and RSIL 3. By the book that is Load 14, Max Load 140 and STUN (10 + 3) × 5 = 65.

import { describe, expect, it } from "vitest";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { act } from "../../src/play/action.js";
import { readRoster } from "../../src/roster/roster.js";
import { generate, rulesetOf, sampleWith, tableOf } from "../support/rosters.js";

const ruleset = rulesetOf(hibrid);
const column = (key) => ruleset.scope.stat(key);

function row(cells, typedOver = []) {
  const table = tableOf([{ ...hibrid.sample, ...cells }]);
  const { reader } = readRoster(table, ruleset);
  const character = reader.read(table[1], (index) => typedOver.includes(table[0][index]));
  const play = (order) => {
    const { working, changes } = act(ruleset, reader.derived.asItStands(character), order, rollingDice(1));
    const revision = reader.revision(
      character,
      new Map(Object.entries(changes).map(([key, cell]) => [column(key), cell])),
    );
    return { working, written: Object.fromEntries([...revision].map(([{ key }, cell]) => [key, cell])) };
  };
  return { reader, character, play, owner: (key) => reader.derived.ownerOf(column(key), character) };
}

describe("Overrides", () => {
  it("wins with no finding, and what rests on it follows", () => {
    const { stats, findings, explain } = sampleWith(hibrid, {
      overrides: "Load 50; STUN 200",
      stun_lost: 80,
    });
    expect([stats.load, stats.max_load, stats.stun_left, findings]).toEqual([50, 500, 120, []]);
    expect(explain("load")).toBe("Load 50, set by you");
    expect(explain("max_load")).toBe("Max Load 500 = 10 × load 50 [set by you: Load]");
  });

  it.each([
    "Concept 1 Mod -2",
    "concept1_mod=-2",
    "Concept 1 Modifier: −2",
    "Concept 1 Mod (-2)",
    "Concept 1 Mod-2",
  ])("reads %s", (overrides) => expect(sampleWith(hibrid, { overrides }).stats.concept1_mod).toBe(-2));

  it("sets text", () => {
    const { stats } = sampleWith(hibrid, { overrides: "Origin Traits (Tall, pale)" });
    expect(stats.origin_traits).toBe("Tall, pale");
  });

  it.each([
    ["STUM 200", "Did you mean STUN?"],
    ["STUN", "Write it as in STUN 12."],
    ["STUN lots", "Write it as in STUN 12."],
    ["RSIL 5", "Type it under RSIL instead."],
    ["task_die 6", "Change it with a house rule."],
    ["STUN Left 3", "Change the column that it is worked out from."],
    ["STUN 1; STUN 2", "Keep one."],
  ])("reports %s", (overrides, fix) => {
    expect(sampleWith(hibrid, { overrides }).findings).toMatchObject([{ code: "unreadable", fix }]);
  });

  it("outlasts a raise of what the number rested on", () => {
    const { written } = row({ overrides: "Load 14", load: 14, phys: 14, waive: "creation" }).play({
      action: "raise",
      what: "STR",
    });
    expect(written).toEqual({ str: 5, advances: "STR +1", phys: 15 });
  });

  it("takes the rules' old numbers for out of date, and any other for unknown", () => {
    const { owner, reader, character } = row({
      overrides: "Load 50; STUN 200",
      load: 14,
      max_load: 140,
      stun: 90,
    });
    expect(["load", "max_load", "stun"].map(owner)).toEqual(["rules", "rules", "unknown"]);
    expect(reader.check(character).map(({ message }) => message)).toEqual([
      "STUN is 90, but Overrides has 200.",
    ]);
  });

  it("holds for the NPCs of a request", () => {
    expect(generate(hibrid, [{ count: 2, overrides: "STUN 200" }]).map(({ stats }) => stats.stun)).toEqual([
      200, 200,
    ]);
  });

  it("gives way to a column of that name in a game of the GM's own", () => {
    const { stats, findings } = sampleWith(homebrew, { overrides: 3 }, { "column.Overrides": "number" });
    expect([stats.overrides, findings]).toEqual([3, []]);
  });
});

it("takes a number typed over a live formula for the GM's", () => {
  const { owner, reader, character, play } = row({ stun: 200 }, ["stun"]);
  expect([owner("stun"), reader.check(character)]).toEqual(["gm", []]);
  expect(play({ action: "hit", amount: 80 }).working).toBe(
    "80 damage; STUN 200 − 80 = 120 of 200: Hurt [set by you: STUN]",
  );
});

describe("a plain value that disagrees", () => {
  const unhurt = { stun_lost: "", stun_left: 65, play_status: "Unhurt" };

  it("has a finding that offers both cures", () => {
    const [finding] = sampleWith(hibrid, { stun: 200, overrides: "Load 50" }).findings;
    expect(finding).toMatchObject({
      code: "typed-value",
      replacement: 65,
      alternatives: [{ replacement: "Load 50; STUN 200" }],
    });
  });

  it("stands in play, which says so and does not rewrite it", () => {
    expect(row({ ...unhurt, stun: 200 }).play({ action: "hit", amount: 80 })).toEqual({
      working: "80 damage; STUN 200 − 80 = 120 of 200: Hurt [as typed: STUN 200, where the rules give 65]",
      written: { stun_lost: 80, stun_left: 120, play_status: "Hurt" },
    });
  });

  it("is told from the values that only follow from it", () => {
    const { reader, character, play } = row({
      stun: 200,
      stun_lost: 80,
      stun_left: 120,
      load: 50,
      max_load: 500,
    });
    expect(reader.derived.overridesToKeep(character)).toBe("STUN 200; Load 50");
    expect(play({ action: "hit", amount: 20 }).written).toEqual({ stun_lost: 100, stun_left: 100 });
  });

  it("gives what is left of a pool while nothing is typed as lost", () => {
    expect(row({ ...unhurt, stun_left: 10 }).play({ action: "hit", amount: 4 })).toEqual({
      working: "4 damage; STUN 10 − 4 = 6 of 65: Hurt [as typed: STUN Left 10]",
      written: { stun_lost: 59, stun_left: 6, play_status: "Hurt" },
    });
  });

  it("yields to harm that was typed by hand", () => {
    expect(row({ ...unhurt, stun_lost: 20 }).play({ action: "hit", amount: 5 }).written).toEqual({
      stun_lost: 25,
      stun_left: 40,
      play_status: "Hurt",
    });
    expect(row({ stun_lost: 20, stun_left: 53 }).play({ action: "hit", amount: 5 })).toEqual({
      working: "5 damage; STUN 45 − 5 = 40 of 65: Hurt [as typed: STUN Lost 20, and not STUN Left 53]",
      written: { stun_lost: 25 },
    });
  });
});
