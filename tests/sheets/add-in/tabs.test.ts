// Which tab is what, and what a new tab or column is given.

import { describe, expect, test } from "vitest";
import { finish } from "../../../src/engine/basics/work.js";
import { allGames } from "../../../src/games/index.js";
import { LOG_HEADER } from "../../../src/play/log.js";
import { rollNpcs, tableOf } from "../../../src/sidebar/model/generation.js";
import { findingsIn } from "../../../src/sidebar/model/tab-findings.js";
import { renameTab, shift } from "../../../tools/preview/spreadsheet/rearranging.js";
import { workspace } from "../../support/command.js";
import { newRig, rowOf, send, viewOf } from "./support.js";

const ownGame = (title: string, health: string, pool = "Health") => [
  ["rule", "value"],
  ["game.title", title],
  ["column.Brawn", "number; 1..6"],
  ["column.Wits", "number; 1..6"],
  [`pool.${pool}`, health],
];

function gameIdOfActive(rig) {
  const { spreadsheet, tab } = viewOf(rig);
  return spreadsheet.gameIdOn(tab, spreadsheet.campaign.gameOf(tab)!);
}

describe("of two games of the GM's own with the same columns", () => {
  function setUp() {
    const rig = newRig();
    rig.book.addTab("Low rules", ownGame("Low", "brawn * 2"));
    const rules = rig.book.addTab("High rules", ownGame("High", "brawn * 10"));
    return { rig, tabId: rules.id, gameId: `homebrew#${rules.id}` };
  }

  test("the second's NPCs play by the second, whatever their tab is called", () => {
    const { rig, tabId, gameId } = setUp();
    const { ruleset } = viewOf(rig, gameId);
    const cells = tableOf(ruleset, [...rollNpcs(ruleset, [["brawn", 4]], 2, "1", [])]);
    send(rig, { changes: [{ kind: "table", name: "Foes", cells, roster: { tabId, gameId } }] });
    expect([gameIdOfActive(rig), rowOf(rig, 2).Health]).toEqual([gameId, 40]);
  });

  test("a plain tab plays by the one that it is named for", () => {
    const { rig, gameId } = setUp();
    rig.book.addTab("High NPCs", [
      ["Name", "Brawn", "Wits"],
      ["Ada", 4, 2],
    ]);
    expect(gameIdOfActive(rig)).toBe(gameId);
  });
});

test.each(allGames().filter(({ isBlank }) => !isBlank))(
  "$title's renamed rules tab and its log are no rosters",
  (game) => {
    const rig = newRig();
    rig.choose(`New party tab > ${game.title}`);
    const { book } = rig;
    const party = book.active.name;
    renameTab(book, book.tabs[1]!, "Our rules");
    book.addTab("Our log", [LOG_HEADER, ["", "Ada", "roll", "Stealth"]]);
    const { spreadsheet, rosterRefusal, layout } = viewOf(rig, game.id);
    expect(spreadsheet.rostersOf(game.id).map(({ name }) => name)).toEqual([party]);
    expect([rosterRefusal, layout]).toEqual([undefined, undefined]);
  },
);

describe("the harm of a pool that has been renamed", () => {
  const ROSTER = [
    ["Name", "Brawn", "Wits", "Health Lost"],
    ["Ada", 4, 2, 3],
  ];
  const RULES = ownGame("Low", "brawn * 2", "HP");
  const SAID = /"Health Lost" is not a column.*If it means HP Lost, rename it/s;

  test("is a finding of _CHECK and of Check, which mends it", () => {
    const rig = newRig();
    rig.book.addTab("Rules", RULES);
    rig.book.addTab("Crew", ROSTER);
    rig.type("E1:F1", [["=HOMEBREW_CHECK(A1:D;Rules!A:C)", '=HOMEBREW_STATS(A1:D;Rules!A:C;"HP Left")']]);
    expect(rowOf(rig, 2).Check).toMatch(SAID);
    const [found] = finish(findingsIn(viewOf(rig, "homebrew")));
    send(rig, found!.fixes[0]!.write);
    expect(rowOf(rig, 2)).toMatchObject({ Check: "OK", "HP Left": 4 * 2 - 3 });
  });

  test("is a finding of validate", () => {
    const csv = (rows) => rows.map((row) => row.join(",")).join("\n");
    const { run } = workspace({ "crew.csv": csv(ROSTER), "rules.csv": csv(RULES) });
    expect(run("validate", "homebrew", "crew.csv", "--rules", "rules.csv").stdout).toMatch(SAID);
  });
});

test("a column headed XP is pointed out, until the tab has XP Gained", () => {
  const rig = newRig();
  rig.book.addTab("Crew", [
    ["Name", "STR", "RSIL", "XP"],
    ["Ada", 4, 3, 10],
  ]);
  const similar = () => viewOf(rig).layout?.findSimilarHeaders();
  expect(similar()).toMatchObject([{ index: 3, replacement: "XP Gained" }]);
  rig.book.type("E1", "XP Gained");
  expect(similar()).toEqual([]);
});

test("harm stands beside the name, and what only creation needs can be folded away", () => {
  const rig = newRig();
  rig.choose("New party tab > HiBRiD");
  const folding = (...headers: string[]) =>
    headers.map((header) => rig.book.active.groupedColumns.has(rig.book.values()[0]!.indexOf(header)));
  expect(rig.book.values()[0]?.slice(0, 3)).toEqual(["Name", "STUN Lost", "PHYS Lost"]);
  expect(folding("Name", "STUN", "Overrides", "Waive")).toEqual([false, false, false, true]);
});

test("a column that Check adds has its dropdown, note and range name", () => {
  const rig = newRig();
  const { book } = rig;
  rig.choose("New party tab > Skyrealms of Jorune");
  rig.type("A3", "Ada");
  const [party, before] = [book.active, book.values()[0]!.indexOf("Race")];
  const [note, validation] = [party.cell(0, before).note, party.cell(1, before).validation];
  shift(book, party, "column", before, -1);

  const missing = finish(findingsIn(viewOf(rig, "jorune"))).find(({ finding }) => finding.code === "missing");
  send(rig, missing!.fixes[0]!.write);
  const column = book.values()[0]!.indexOf("Race");
  expect(validation?.options).toContain("Muadra");
  expect([party.cell(0, column).note, party.cell(500, column).validation]).toEqual([note, validation]);
  expect(book.names.get("race")).toMatchObject({ column, row: 1, height: book.names.get("name")?.height });
});

test.each([
  [
    "HiBRiD",
    "HiBRiD house rules",
    [
      ["rule", "value"],
      ["stun", "10 +"],
    ],
  ],
  ["Homebrew", "Low rules", ownGame("Low", "10 +")],
])("no %s party tab is made under a broken rule, and the rule is named", (title, name, rows) => {
  const rig = newRig();
  rig.book.addTab(name, rows);
  rig.choose(`New party tab > ${title}`);
  expect(rig.screen.alerts).toEqual([
    expect.stringMatching(new RegExp(`mend them first.*row ${rows.length}`, "s")),
  ]);
  expect(rig.book.tabs).toHaveLength(2);
});
