import { describe, expect, it } from "vitest";
import { exportFiles } from "../../src/exports/files.js";
import { hiddenNotice, viewOf } from "../../src/exports/view.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { gameById } from "../../src/games/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { fromCsv, workspace } from "../support/command.js";
import { exampleRuleset } from "../support/examples.js";
import { BOOK_GAMES, generateTable, rulesetOf, tableOf } from "../support/rosters.js";
import { finished, OWN_GAME } from "./support.js";

const FORMATS = [
  ...["json", "md", "html", "obsidian", "foundry"].map((format) => [format, {}]),
  ["json", { structured: true }],
  ["html", { layout: "sheet" }],
];

/** Every file that a view of the table gives, in every format. */
function everyFile(game, table, choice, houseRules) {
  const { layout, rows } = finished(game, table, houseRules);
  const roster = readRoster([layout.header, ...rows], layout.ruleset);
  const view = viewOf(roster.layout, choice);
  return FORMATS.flatMap(([format, job]) =>
    exportFiles(format, roster.characters.filter(Boolean), { ...job, view }),
  )
    .map(({ path, text }) => `${path}\n${text}`)
    .join("\n");
}

const playersKeys = (table) =>
  viewOf(readRoster(table, rulesetOf(hibrid)).layout, { view: "player" }).columns.map(({ key }) => key);
const remarked = (remarks) => remarks.split(", ").map((remark) => `Equipment (${remark})`);

it.each([
  ...remarked(
    "secret, SECRET!, hidden, hide, private, spoilers, GM, G.M. only, DM's eyes only, Keeper, true, 🔒",
  ),
  ...remarked(
    "not for players, don’t show, do not print, players don't know, geheim, caché, carried; hidden",
  ),
  ...[
    "Equipment [hidden]",
    "Gear(gm_only)",
    "Equipment\n(secret)",
    "Equipment （secret）",
    "Equipment {secret}",
  ],
  ...["Secret Equipment", "GM Equipment", "Equipment - hidden", "Equipment: GM only", "🔒 Equipment"],
  ...["_Equipment", "[Equipment]", "(Equipment)", "Equipment (pack) (secret)"],
])("keeps a column headed %j from players", (header) => {
  expect(playersKeys([["Name", header, "STR"]])).toEqual(["name", "str"]);
});

it.each([
  ...remarked("carried, cursed, no armor, party loot, magma, secretary's"),
  "Equipment*",
  "Equipment:",
])("shows players a column headed %j", (header) =>
  expect(playersKeys([["Name", header, "STR"]])).toEqual(["name", "equipment", "str"]),
);

it("shows the plain one of two columns, whichever is first", () => {
  const table = tableOf([{ name: "Ada", "Equipment (secret)": "poison", Equipment: "rope", str: 1 }]);
  const text = everyFile(hibrid, table, { view: "player" });
  expect([text.includes("rope"), text.includes("poison")]).toEqual([true, false]);
});

it.each(["STUN (secret)", "Hidden STUN", "STUN - GM only", "[STUN]"])(
  "keeps from players the number that the rules give for %j, and its pool",
  (header) => {
    const table = tableOf([{ ...hibrid.sample, [header]: 65, stun_lost: 28 }]);
    const text = everyFile(hibrid, table, { view: "player" });
    expect(text).not.toMatch(/STUN|stun(_l\w+)?"?:|\b(65|37)\b(?!%|[\d.]*m)/);
    expect(text).toContain("PHYS 14");
  },
);

describe("a heading over the headers", () => {
  const header = ["Name", "STR", "Equipment", "STUN", "Age"];

  it("hides what it stands over, up to the next heading", () => {
    expect(playersKeys([["", "", "For the GM's eyes only", "", "Body"], header])).toEqual([
      "name",
      "str",
      "age",
    ]);
    expect(playersKeys([["", "", "", "", "Secret"], header])).toEqual(["name", "str", "equipment", "stun"]);
  });

  it.each([[["GM", "Ann"]], [["", "The Secret of Bone Hill"]], [["Tuesdays", "", "GM:", "Ann"]]])(
    "is not the title %j",
    (title) => expect(playersKeys([title, header])).toHaveLength(header.length),
  );
});

it("gives no weapon, nor its roll or damage, for a hidden Armed With, until it is asked for", () => {
  const table = tableOf([{ ...hibrid.sample, "Armed With (hidden)": "Carbine" }]);
  expect(everyFile(hibrid, table, { view: "player" })).not.toMatch(/carbine|3d10|hidden\)/i);
  for (const choice of [{}, { view: "player", columns: ["armed_with"] }])
    expect(everyFile(hibrid, table, choice)).toContain("Carbine (d20+5, damage 3d10)");
  expect(hiddenNotice(viewOf(finished(hibrid, table).layout, { view: "player" }))).toBe(
    'The player view leaves out "Armed With (hidden)".',
  );
});

it("gives no weapon that repeats a secret Equipment", () => {
  const weapons = { "Equipment (secret)": "sword cane", armed_with: "One-handed weapon (sword cane)" };
  const table = tableOf([{ name: "Ada", str: 1, rflx: 1, combat: 1, ...weapons }]);
  expect(everyFile(hibrid, table, { view: "player" })).not.toMatch(/cane|one-handed/i);
});

it("keeps a marked name, and marked looks, from the public", () => {
  const table = tableOf([
    { "Name (true)": "Vlad", "NPC Looks (GM)": "Fangs", npc_manner: "Courtly", str: 1 },
  ]);
  const text = everyFile(hibrid, table, { view: "public" });
  expect(text).toContain("Courtly");
  expect(text).not.toMatch(/Vlad|Fangs/);
});

it("keeps from players the advances that raised a secret", () => {
  const { str, ...others } = hibrid.sample;
  const table = tableOf([{ ...others, "STR (secret)": str, xp_gained: 9, advances: "STR +1 (cost 2)" }]);
  expect(everyFile(hibrid, table, { view: "player" })).not.toMatch(/STR \+|cost 2/);
});

it.each(BOOK_GAMES.map((game) => [game.id, game]))(
  "gives a %s player the same files, whatever a secret column holds",
  (_, game) => {
    const [header, own, ...others] = generateTable(game, [{ count: 12, armed_with: "any" }]);
    const inputs = header.flatMap((label, index) => (game.scope.stat(label).kind === "field" ? index : []));
    const changes = inputs.flatMap((index) => {
      const other = others.find((cells) => cells[index] !== own[index]);
      return other ? [[index, other[index]]] : [];
    });
    expect(changes.length).toBeGreaterThan(2);
    for (const [secret, changed] of changes) {
      const marked = inputs.map((index) => (index === secret ? `${header[index]} (secret)` : header[index]));
      const [first, second] = [own[secret], changed].map((cell) =>
        everyFile(game, [marked, inputs.map((index) => (index === secret ? cell : own[index]))], {
          view: "player",
        }),
      );
      expect(first, header[secret]).toBe(second);
    }
  },
);

it.each([
  ["hibrid", "STUN Lost", 5, 70],
  ["garden", "Wounds Taken", "Flesh 1", "Deep 2"],
  ["genesis", "Injuries Taken", "left hand 4", "right hand 2"],
  ["hibrid", "XP Gained", 5, 70],
  ["hibrid", "Advances", "STR +1", "RFLX +2; PERC +1"],
])("gives a %s player the same files, whatever a secret %s holds", (id, label, ...cells) => {
  const game = gameById(id);
  const [first, second] = cells.map((cell) =>
    everyFile(game, tableOf([{ ...game.sample, [`${label} (secret)`]: cell }]), { view: "player" }),
  );
  expect(first).toBe(second);
});

it("keeps the mark through a request, a workbook and a heading that is flattened", () => {
  const { run } = workspace({
    "request.csv": "count,Equipment (secret),_Height (in)\n2,poison,70\n",
    "party.csv": ",,GM only\nName,STR,Equipment\nAda,1,poison\n",
  });
  run("generate", "hibrid", "request.csv", "-o", "npcs.xlsx");
  run("convert", "hibrid", "party.csv", "-o", "flat.csv");
  for (const args of [
    ["generate", "hibrid", "request.csv"],
    ["convert", "hibrid", "npcs.xlsx"],
    ["convert", "hibrid", "flat.csv"],
  ]) {
    expect(run(...args).stdout).toContain("poison");
    const { stdout } = run(...args, "--view", "player");
    expect(fromCsv(stdout)[0]).toContain("STR");
    expect(stdout).not.toMatch(/poison|Height/);
  }
});

describe("Overrides", () => {
  const character = {
    name: "Ada",
    might: 14,
    wits: 9,
    grace: 11,
    curse: 1,
    overrides: "vigor=4711; Doom 4712",
  };

  it("shows a player its numbers as the columns' own, and no more", () => {
    const text = everyFile(gameById("homebrew"), tableOf([character]), { view: "player" }, OWN_GAME);
    expect(text).toContain("Vigor 4711");
    expect(text).not.toMatch(/overrid|vigor=|set by|doom|4712/i);
  });

  it("shows the public nothing", () => {
    const text = everyFile(gameById("homebrew"), tableOf([character]), { view: "public" }, OWN_GAME);
    expect(text).toContain("Ada");
    expect(text).not.toMatch(/overrid|471[12]/i);
  });

  it("wins in plain JSON over a cell that is out of date", () => {
    const table = tableOf([{ ...hibrid.sample, stun: 65, overrides: "STUN 200" }]);
    const { layout, characters } = readRoster(table, rulesetOf(hibrid));
    const [{ text }] = exportFiles("json", [characters[1]], { view: viewOf(layout, { view: "player" }) });
    expect(JSON.parse(text)[0].stun).toBe(200);
  });
});

describe("a marked column that is gathered into a list", () => {
  const d20 = exampleRuleset("d20");
  const shown = (table, view) => {
    const { layout, characters } = readRoster(table, d20);
    return exportFiles("md", characters.filter(Boolean), { view: viewOf(layout, { view }) })[0].text;
  };
  const [START, MIMIC] = [
    ["Name", "AC", "HP", "DEX"],
    ["Mimic", 12, 58, 12],
  ];

  it.each([
    [[[...START, "Attack", "_Damage"]]],
    [[[...START, "Attack", "[Damage]"]]],
    [[[...START, "Attack", "Damage (secret)"]]],
    [
      [
        ["", "", "", "", "GM only", ""],
        [...START, "Attack", "Damage"],
      ],
    ],
  ])("is read, and keeps the attack from players: %j", (header) => {
    const table = [...header, [...MIMIC, "Bite", "1d8+3"]];
    expect(shown(table, "gm")).toContain("Bite (d20, damage 1d8+3)");
    expect(shown(table, "player")).not.toMatch(/Bite|1d8/);
  });

  it("keeps a skill from players", () => {
    const under = (header) =>
      readRoster(
        [
          ["Name", "Class", header],
          ["Ann", "Rogue", "x"],
        ],
        d20,
      ).layout;
    const showsSkills = (header) => viewOf(under(header), { view: "player" }).shows(d20.scope.stat("skills"));
    expect(["Notes", "Stealth (secret)"].map(showsSkills)).toEqual([true, false]);
  });
});
