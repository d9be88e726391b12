import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { gameById } from "../../src/games/index.js";
import { AWKWARD_NAMES, expectSafeAndDistinct, exported } from "./support.js";
import { BOOK_GAMES } from "../support/rosters.js";

/** Runs a macro as Foundry does, as the body of an async function, with only what it is meant to call. */
async function runMacro({ text }) {
  const world = { folders: [], actors: [], messages: [] };
  await runInNewContext(`(async () => {${text}\n})()`, {
    Folder: { create: async (data) => ({ id: `folder${world.folders.push(data)}` }) },
    Actor: { createDocuments: async (data) => world.actors.push(...data) },
    ui: { notifications: { info: (message) => world.messages.push(message) } },
  });
  return JSON.parse(JSON.stringify(world));
}

const actorOf = (game, changes = {}, job = {}) =>
  JSON.parse(exported(game, "foundry", [changes], job)[1].text);

it("imports every actor with one macro, whatever their names", async () => {
  const changes = AWKWARD_NAMES.map((name) => ({ name, notes: name, concept1: name }));
  const [macro, ...files] = exported(hibrid, "foundry", changes, { seed: "7\nthrow 1\u2028throw 2" });
  expectSafeAndDistinct(files.map(({ path }) => path.replace(/^actors\//, "")));
  expect(macro.text).not.toContain("<");
  const { folders, actors, messages } = await runMacro(macro);
  expect(folders).toEqual([{ name: "HiBRiD", type: "Actor" }]);
  expect(actors).toEqual(files.map(({ text }) => ({ ...JSON.parse(text), folder: "folder1" })));
  expect(actors.map(({ name }) => name)).toEqual(AWKWARD_NAMES);
  expect(messages).toEqual([`Party Sheet imported ${AWKWARD_NAMES.length} actors.`]);
  for (const { system } of actors) {
    expect(system.biography.replace(/<\/?(p|em|strong|small)>/g, "")).not.toMatch(/<|\[\[/);
    expect(JSON.stringify(system.attributes)).not.toContain("<");
  }
});

it.each(BOOK_GAMES.map((game) => [game.id, game]))(
  "gives %s attributes that the system can show",
  (_, game) => {
    const { type, system } = actorOf(game);
    expect(type).toBe("character");
    expect(Object.keys(system.groups)).toEqual(Object.keys(system.attributes));
    for (const [group, members] of Object.entries(system.attributes)) {
      expect(system.groups[group].key).toBe(group);
      for (const [key, attribute] of Object.entries(members)) {
        expect(`${group}.${key}`).toMatch(/^\w+\.\w+$/);
        expect(attribute).toMatchObject({
          group,
          dtype: expect.stringMatching(/^(Number|Formula|Resource)$/),
        });
      }
    }
  },
);

it("gives numbers as numbers, and equipment as items", () => {
  const { system, items } = actorOf(hibrid, { equipment: "rope; lamp (brass, dented)" });
  expect(system.attributes.stats.rflx).toMatchObject({ label: "RFLX", dtype: "Number", value: 5 });
  expect(items.map(({ name, type }) => [name, type])).toEqual([
    ["rope", "item"],
    ["lamp (brass, dented)", "item"],
  ]);
});

it("puts pools on the token's bars, and the rest among the attributes", () => {
  const { system, prototypeToken } = actorOf(hibrid, { stun_lost: 5 });
  expect([system.health, system.power]).toEqual([
    { value: 60, min: 0, max: 65 },
    { value: 14, min: 0, max: 14 },
  ]);
  expect(prototypeToken).toMatchObject({ bar1: { attribute: "health" }, bar2: { attribute: "power" } });
  expect(actorOf(gameById("garden"))).toMatchObject({
    system: { power: { value: 3 } },
    prototypeToken: { bar1: { attribute: null } },
  });
  const { pools } = actorOf(gameById("genesis"), { injuries_taken: "left hand 4" }).system.attributes;
  expect([pools.left_hand, pools.right_hand]).toMatchObject([
    { dtype: "Resource", value: 3, max: 7 },
    { value: 7 },
  ]);
});

it.each([
  ["hibrid", {}, "initiative", "Initiative", "1d20 + 5"],
  ["hibrid", {}, "crazy_parkour_skillz", "Crazy Parkour Skillz", "1d20 + 13"],
  ["garden", {}, "charisma", "Charisma", "2d6kh1 - 1"],
  ["jorune", {}, "sword", "Sword (10 or under)", "1d20"],
  ["hibrid", { "dice.Wild": "2d6! + str" }, "wild", "Wild", "2d6x + 4"],
  ["hibrid", { "dice.Wild": "4d6!kh3" }, "wild", "Wild", "{1d6x,1d6x,1d6x,1d6x}kh3"],
  ["hibrid", { "dice.Wild": "d20 - 2d4!dh1 x 2" }, "wild", "Wild", "1d20 - {1d4x,1d4x}kl1 * 2"],
  ["hibrid", { "dice.Wild": "2d6!kh2 + 4d6dl1" }, "wild", "Wild", "2d6x + 4d6kh3"],
  ["hibrid", { "dice.Fudge": "4dF" }, "fudge", "Fudge", "4dF"],
])("gives %s, with %j, the roll %s", (id, houseRules, key, label, value) => {
  expect(actorOf(gameById(id), {}, { houseRules }).system.attributes.rolls[key]).toMatchObject({
    label,
    value,
    dtype: "Formula",
  });
});

it("makes a weapon one item, with its rolls", () => {
  const { items } = actorOf(hibrid, { armed_with: "Carbine", equipment: "carbine" });
  expect(items).toMatchObject([
    {
      name: "Carbine",
      system: { attributes: { rolls: { attack: { value: "1d20 + 5" }, damage: { value: "3d10" } } } },
    },
  ]);
});

it("replaces an earlier export only when forced, and never one of another view", () => {
  const existing = exported(hibrid, "foundry");
  expect(() => exported(hibrid, "foundry", [{}], { existing })).toThrow("Add --force");
  expect(exported(hibrid, "foundry", [{}], { existing, force: true })).toEqual(existing);
  expect(() => exported(hibrid, "foundry", [{}], { existing, force: true, view: "player" })).toThrow(
    "holds the gm view",
  );
});
