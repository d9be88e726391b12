import fc from "fast-check";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { cardOf, cardText } from "../../src/exports/card.js";
import { hiddenNotice, viewOf } from "../../src/exports/view.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { gameById } from "../../src/games/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { BOOK_GAMES, generateTable, rulesetOf, tableOf } from "../support/rosters.js";
import { everythingWritten, exported, finished, OWN_GAME } from "./support.js";

const OUTPUTS = [
  ...["csv", "tsv", "json", "xlsx", "md", "html", "obsidian", "foundry"].map((format) => ({ format })),
  { format: "json", structured: true },
  { format: "html", layout: "sheet" },
];
const GM_ONLY = ["notes", "waive", "npc_wants", "npc_secret"];
const IN_PLAIN_SIGHT =
  /^(name|race|species|variety|sex|(npc_)?gender|physique|frame_name|npc_looks|npc_manner)$/;
beforeAll(() => {
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  return () => quiet.mockRestore();
});

/** Two NPCs with a marker in every cell that the view must hide, and in every other place that could tell of one. */
function planted(game, view, seed, marker) {
  const [header, ...npcs] = generateTable(game, 2, seed);
  const isHidden = ({ key }) => (view === "public" ? !IN_PLAIN_SIGHT.test(key) : GM_ONLY.includes(key));
  const records = npcs.map((cells) => {
    const record = Object.fromEntries(
      game.fields.map((field) => [
        field.label,
        isHidden(field) ? marker : (cells[header.indexOf(field.label)] ?? ""),
      ]),
    );
    const { Equipment, ...others } = record;
    return { ...others, [`Equipment (${marker})`]: Equipment, Faction: marker, [marker]: 7, "": marker };
  });
  const table = tableOf([...records, { Notes: marker }]);
  table[1].push(marker);
  const houseRules = {
    "add.gossip": "npc_secret",
    "add.rumour": 'gossip & "!"',
    [`add.${marker}_level`]: `"${marker}"`,
    [`archetypes.${marker}`]: `like ${game.npcs.archetypes.names[0]}`,
  };
  return finished(game, table, houseRules);
}

describe.each(BOOK_GAMES.map((game) => [game.id, game]))("%s", (_, game) => {
  const markers = fc.stringMatching(/^zq[a-z]{6}$/);

  it.each(["player", "public"])("lets no marker into the %s view of any format", async (view) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), markers, async (seed, marker) => {
        const roster = planted(game, view, seed, marker);
        for (const output of OUTPUTS) {
          const text = await everythingWritten(roster, { ...output, view }, marker);
          expect(text.toLowerCase(), JSON.stringify(output)).not.toContain(marker);
          expect(text, JSON.stringify(output)).toContain(roster.rows[0][0].match(/[A-Za-z]+/)[0]);
        }
      }),
      { seed: 16, numRuns: 2, endOnFailure: true },
    );
  });

  it("shows the GM each of those columns in every format", async () => {
    const secrets = Object.fromEntries([...GM_ONLY, "Faction"].map((key, i) => [key, `marker${i}x`]));
    const roster = finished(game, tableOf([{ ...game.sample, ...secrets }]));
    for (const output of OUTPUTS) {
      const text = await everythingWritten(roster, output, "seedmarker");
      for (const marker of Object.values(secrets)) expect(text, JSON.stringify(output)).toContain(marker);
      expect(text.includes("seedmarker"), output.format).toBe(
        !["csv", "tsv", "json"].includes(output.format),
      );
    }
  });

  it("has no number in the public view", () => {
    const { layout, characters } = readRoster(generateTable(game, 30), rulesetOf(game));
    const view = viewOf(layout, { view: "public" });
    for (const { key } of view.columns) expect(key).toMatch(IN_PLAIN_SIGHT);
    for (const character of characters.filter(Boolean))
      expect(cardText({ ...cardOf(layout.ruleset, character, view), name: "" })).not.toMatch(/\d/);
  });
});

it("keeps from a player every trace of a house rule's secret column, and of what rests on it", async () => {
  const character = {
    name: "Ada",
    might: 14,
    wits: 9,
    grace: 11,
    curse: 4711,
    patron: "Nyx",
    doom_lost: 4712,
    xp_gained: 3,
  };
  const roster = finished(gameById("homebrew"), tableOf([character]), {
    ...OWN_GAME,
    "group.Fate": "curse, patron",
  });
  for (const output of OUTPUTS) {
    const text = await everythingWritten(roster, { ...output, view: "player" });
    expect(text, JSON.stringify(output)).not.toMatch(/curse|patron|doom|hex\b|fate|471[12]|nyx/i);
    expect(text, JSON.stringify(output)).toMatch(/vigor/i);
  }
});

it("shows a player a formula added to a book's game once a group names it", () => {
  const keys = (houseRules) =>
    Object.keys(JSON.parse(exported(hibrid, "json", [{}], { view: "player", houseRules })[0].text)[0]);
  expect(keys({ "add.threat": "stun + phys" })).not.toContain("threat");
  expect(keys({ "add.threat": "stun + phys", "group.Fights": "threat" })).toContain("threat");
});

describe("a choice of columns", () => {
  const changes = [{ notes: "Owes money", "Home port": "Tarsk", Debt: 40 }];
  const json = (job) => JSON.parse(exported(hibrid, "json", changes, job)[0].text)[0];

  it("adds to a player's or the public view", () => {
    expect(json({ view: "public", columns: ["home port", "STUN", "Notes"] })).toEqual({
      name: "Johnny Parkour",
      notes: "Owes money",
      "Home port": "Tarsk",
      stun: 65,
    });
    expect(
      exported(hibrid, "md", changes, { view: "public", columns: ["max_load", "Debt"] })[0].text,
    ).toContain("- **Max Load:** 140 kg\n- **Debt:** 40\n");
  });

  it("is all that the GM then gets, in its order, even a column that the roster lacks", () => {
    expect(Object.entries(json({ columns: ["Debt", "Resilience", "heroic_factor", "debt"] }))).toEqual([
      ["Debt", 40],
      ["rsil", 3],
      ["heroic_factor", 5],
    ]);
  });

  it("refuses a name that is no column", () => {
    expect(() => json({ columns: ["Home prot"] })).toThrow(
      'no column called "Home prot". Did you mean Home port?',
    );
  });
});

it("hides a number that a house rule works out from a secret, and says so", () => {
  const houseRules = { max_load: 'IF(npc_secret = "cursed", 1, 65)' };
  const { layout } = finished(
    hibrid,
    tableOf([{ ...hibrid.sample, npc_secret: "cursed", Debt: 1 }]),
    houseRules,
  );
  expect(hiddenNotice(viewOf(layout, { view: "player" }))).toBe(
    'The player view leaves out "Debt" and "Max Load".',
  );
  expect(viewOf(layout, { view: "player" }).hidden).toEqual(["npc_secret", "Debt", "Max Load"]);
});

it("keeps a header's unit for a player, and not the text of a formula that has no result", () => {
  const { height, ...sample } = hibrid.sample;
  const broken = { text: '=IF(spy,"Russian","English")', message: "", fix: "" };
  const [{ text }] = exported(
    { ...hibrid, sample },
    "json",
    [{ "Height (in)": height / 2.54, language: broken }],
    {
      view: "player",
    },
  );
  expect(JSON.parse(text)[0]).toMatchObject({ height, language: null });
});
