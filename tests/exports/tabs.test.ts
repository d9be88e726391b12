import { describe, expect, it } from "vitest";
import { screenDrawing } from "../../src/exports/tabs/screen.js";
import { sheetDrawing } from "../../src/exports/tabs/sheet.js";
import { screenTexts, sheetTexts } from "../../src/exports/tabs/texts.js";
import { gameById } from "../../src/games/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { EVERY_GAME, partyInPlay } from "../support/parties.js";
import { rulesetOf, tableOf } from "../support/rosters.js";
import { OWN_GAME } from "./support.js";

function rosterOf(id, changes, houseRules = {}) {
  const game = gameById(id);
  const table = tableOf(changes.map((each) => ({ ...game.sample, ...each })));
  const { layout, characters } = readRoster(table, rulesetOf(game, houseRules));
  return { layout, characters: characters.filter(Boolean) };
}

function screenOf(id, changes, { houseRules, columns = [] } = {}) {
  const { layout, characters } = rosterOf(id, changes, houseRules);
  const [header, ...lines] = screenTexts(layout, characters, columns);
  return lines.map((line) => Object.fromEntries(header.map((heading, i) => [heading, line[i]])));
}

function sheetOf(id, changes, view = "player", houseRules = {}) {
  const { layout, characters } = rosterOf(id, [changes], houseRules);
  return sheetTexts(layout, characters[0], view).map((row) => row.filter(Boolean).join(" | "));
}

const OWN = { might: 14, wits: 9, grace: 11, curse: 3 };

describe("the GM screen", () => {
  it("has a bar for each pool, and marks the hurt and the downed", () => {
    const lines = screenOf("hibrid", [
      {},
      { stun_lost: 1, active_effects: "Dazed" },
      { stun_lost: 64, phys_lost: 7 },
      { phys_lost: 14 },
    ]);
    expect(lines.map(({ STUN, PHYS, Status }) => [STUN, PHYS, Status])).toEqual([
      ["■■■■■■■■■■ 65 / 65", "■■■■■■■■■■ 14 / 14", "Unhurt"],
      ["■■■■■■■■■□ 64 / 65", "■■■■■■■■■■ 14 / 14", "▼ Hurt · Dazed"],
      ["■□□□□□□□□□ 1 / 65", "■■■■■□□□□□ 7 / 14", "▼ Injured"],
      ["■■■■■■■■■■ 65 / 65", "□□□□□□□□□□ 0 / 14", "✕ Down"],
    ]);
    expect(lines[0]).toMatchObject({ Name: "Johnny Parkour", RFLX: "+5", Athletic: "+9" });
  });

  it("shows a pool that counts up as the marks taken", () => {
    const houseRules = { ...OWN_GAME, "pool.Stress": "4; counts up" };
    expect(screenOf("homebrew", [{ ...OWN, stress_lost: 1 }], { houseRules })[0].Stress).toBe("■□□□ 1 / 4");
  });

  it("has the columns that the GM names, by a house rule or in the formula", () => {
    const always = ["Name", "STUN", "PHYS", "Status"];
    const [ruled] = screenOf("hibrid", [{}], { houseRules: { "group.Screen": "move, notes" } });
    expect(Object.keys(ruled)).toEqual([...always, "Move", "Notes", "Who"]);
    const [named] = screenOf("hibrid", [{ Player: "Sam" }], { columns: ["player", "load"] });
    expect(named).toMatchObject({ Player: "Sam", Load: "14 kg" });
    expect(() => screenOf("hibrid", [{}], { columns: ["lode"] })).toThrow(/no column called "lode"/);
  });
});

describe("the character sheet", () => {
  it("has the name, the pools, the boxes and the weapons", () => {
    const rows = sheetOf("hibrid", { stun_lost: 26, armed_with: "Carbine" });
    expect(rows[0]).toBe("Johnny Parkour");
    expect(rows).toEqual(
      expect.arrayContaining([
        "STUN | ■■■■■■□□□□ 39 / 65",
        "+4 | +5 | +3",
        "Crazy Parkour Skillz | +13",
        "Carbine (d20+5, damage 3d10)",
      ]),
    );
    expect(sheetOf("genesis", { injuries_taken: "right hand 4" })).toContain(
      "Left hand | 7 / 7 | Right hand | 3 / 7",
    );
  });

  it("is refused to a player where a note may have slipped under another header", () => {
    const slipped = { notes: "A spy", equipment: " and he knows" };
    expect(() => sheetOf("homebrew", { ...OWN, ...slipped }, "player", OWN_GAME)).toThrow(/may have slipped/);
  });

  it("keeps every kind of secret from a player, even its name, and gives them to the GM below the same rows", () => {
    const sample = { ...OWN, patron: "PLANTED1", notes: "PLANTED2", npc_secret: "PLANTED3" };
    const changes = { ...sample, curse: 4711, "Equipment (secret)": "PLANTED4", Plot: "PLANTED5" };
    const [player, everyone, gm] = ["player", "public", "gm"].map((view) =>
      sheetOf("homebrew", changes, view, OWN_GAME),
    );
    expect([...player, ...everyone].join()).not.toMatch(/PLANTED|4711|curse|doom|patron|plot/i);
    expect(everyone.join()).not.toMatch(/\d/);
    expect(gm.slice(0, player.length)).toEqual(player);
    expect(new Set(gm.join().match(/PLANTED\d|4711/g)).size).toBe(6);
  });
});

it.each(EVERY_GAME)("%s fits a laptop with its screen, and a phone with its sheet", (_, game, houseRules) => {
  const { layout } = readRoster(partyInPlay(game, houseRules, 1), rulesetOf(game, houseRules));
  const [screen, sheet] = [screenDrawing(layout), sheetDrawing(layout)];
  const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
  expect(screen.widths.length).toBeLessThanOrEqual(12);
  expect(total(screen.widths)).toBeLessThanOrEqual(1320);
  expect(total(sheet.widths)).toBeLessThanOrEqual(350);
  for (const { cells } of sheet.body) expect(total(cells.map(({ span }) => span))).toBeLessThanOrEqual(12);
});
