// Which game a tab belongs to, among games of the GM's own and games that a script was made without.

import { Script } from "node:vm";
import { describe, expect, test } from "vitest";
import { Campaign } from "../../src/campaign/campaign.js";
import { finish } from "../../src/engine/basics/work.js";
import { outlineOf } from "../../src/engine/declare/outline.js";
import { tabsFor } from "../../src/campaign/roster-tabs.js";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { allGames, gameById } from "../../src/games/index.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import { findingsIn } from "../../src/sidebar/model/tab-findings.js";
import * as form from "../../src/sidebar/panels/character-actions.js";
import * as npcs from "../../src/sidebar/panels/npc-actions.js";
import { newRig, rowOf } from "../sheets/add-in/support.js";
import { builtScript } from "../support/script.js";
import { Headless } from "./session.js";

const HEADER = ["rule", "value"];

describe("games of the GM's own", () => {
  test("have starter monsters, which bring their rules only where those are missing", async () => {
    const rig = newRig();
    rig.choose("New game of your own > From Cairn");
    const before = rig.book.tabs.length;
    for (const [title, count] of [
      ["Cairn", 10],
      ["Fifth Edition", 20],
    ]) {
      rig.choose(`Starter monsters > ${title}`);
      const { tab } = (await new Headless(rig).open()).session;
      expect([tab.name, tab.ruleset.game.title, tab.names.length]).toEqual([
        `${title} monsters`,
        title,
        count,
      ]);
      expect(finish(findingsIn(tab))).toEqual([]);
    }
    expect(rig.book.tabs).toHaveLength(before + 3);
  });

  test("from the two examples share a spreadsheet, each with its rules, form and NPCs", async () => {
    const rig = newRig();
    for (const title of ["Fifth Edition", "Cairn"]) rig.choose(`New game of your own > From ${title}`);
    const sidebar = await new Headless(rig).open();
    const { session } = sidebar;
    expect(session.spreadsheet.gameChoices.slice(-2).map(({ title }) => title)).toEqual([
      "Fifth Edition",
      "Cairn",
    ]);

    for (const title of ["Fifth Edition", "Cairn"]) {
      rig.book.select(`${title} party!A2`);
      await sidebar.press("Loading", () => form.loadSelectedRow(session));
      expect([session.tab.ruleset.game.title, rowOf(rig, 2).Check]).toEqual([title, "OK"]);
      await sidebar.press("Rolling", (tab) => npcs.previewNpcs(session, tab));
      await sidebar.press("Writing", (tab) => npcs.writeNpcs(session, tab, "new tab"));
      expect([session.tab.name, session.tab.ruleset.game.title, session.tab.names.length]).toEqual([
        `${title} NPCs`,
        title,
        6,
      ]);
      expect(finish(findingsIn(session.tab))).toEqual([]);
    }
    const drafts = session.spreadsheet.gameChoices
      .slice(-2)
      .map(({ id }) => form.formOf(session, id).value.now.draft);
    expect(drafts.map((draft) => ["cha" in draft, "wil" in draft])).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test("start from a blank tab, and the party follows as columns are added", async () => {
    const rig = newRig();
    const rule = (row: number, ...cells: string[]) =>
      cells.forEach((cell, i) => rig.book.type(`Homebrew house rules!${"ABC"[i]}${row}`, cell));
    rig.choose("New party tab > Homebrew");
    expect([rig.book.active.name, rig.screen.alerts]).toEqual([
      "Homebrew house rules",
      [expect.stringContaining("Write your game")],
    ]);
    rule(40, "column.grit", "number; 1..6");
    rig.choose("New party tab > Homebrew");
    rule(41, "column.luck", "number; 1..6");
    rule(42, "require.lucky", "luck > 1", "Nobody is that unlucky.");

    const sidebar = await new Headless(rig).open();
    const { session } = sidebar;
    const [fix] = finish(findingsIn(session.tab)).flatMap(({ fixes }) => fixes);
    expect(fix?.change).toBe("Add 1 column");
    await sidebar.press("Mending", () => session.write(fix!.write, () => undefined));
    rig.book.select("A2");
    await sidebar.press("Loading", () => form.loadSelectedRow(session));
    form.typeInto(form.formOf(session, session.tab.gameId), { luck: "1" });
    await sidebar.press("Saving", (tab) => form.saveForm(session, tab));
    expect(rowOf(rig, 2)).toMatchObject({
      Luck: 1,
      Check: expect.stringContaining("Nobody is that unlucky."),
    });

    rule(43, "add.broken", "1 +");
    await sidebar.press("Reading", () => undefined);
    expect([session.tab.game.id, session.tab.houseRulesRefusal?.message]).toEqual([
      "homebrew",
      expect.stringContaining("row 43"),
    ]);
  });

  test("do not take a book's rules from a tab called Homebrew rules, nor give it theirs", () => {
    const amending = { name: "Homebrew rules", rows: [HEADER, ["heroic_factor", 3]] };
    const own = { name: "Ours", rows: [HEADER, ["game.title", "Ours"], ["column.grit", "number"]] };
    const campaign = new Campaign([amending, own], allGames);
    expect(["hibrid", "homebrew"].map((id) => campaign.houseRulesTabOf(gameById(id)))).toEqual([
      amending,
      own,
    ]);
  });

  test("each have their rosters found in a file, by their own columns", () => {
    const rulesOf = (name: string, ...keys: string[]) => ({
      name,
      rows: [HEADER, ...keys.map((key) => [`column.${key}`, "number"])],
    });
    const rules = [rulesOf("One", "grit"), rulesOf("Two", "wit", "luck", "nerve")];
    const rosters = [
      { name: "A", rows: [["Name", "Grit"]] },
      { name: "B", rows: [["Name", "Wit", "Luck", "Nerve"]] },
    ];
    const campaign = new Campaign(
      [{ name: "Players", rows: [["Name", "Phone"]] }, ...rules, ...rosters],
      allGames,
    );
    const blank = gameById("homebrew");
    expect(tabsFor(campaign, new Ruleset(blank), "roster")).toEqual(rosters);
    expect(rosters.map((tab) => campaign.houseRulesTabOf(blank, tab))).toEqual(rules);
  });
});

describe("a script with only HiBRiD", () => {
  const leftOut = allGames().filter(({ id }) => id !== "hibrid");
  const games = Object.assign(() => [gameById("hibrid")], { leftOut: leftOut.map(outlineOf) });

  test.each(leftOut)("says that a tab is $title's, and keeps its rules from HiBRiD", async (game) => {
    const full = newRig();
    full.choose(game.isBlank ? "New game of your own > From Cairn" : `New party tab > ${game.title}`);
    const rig = newRig({ code: new Script(withOnlyGames(builtScript(), ["hibrid"])) });
    for (const tab of full.book.tabs.slice(1))
      Object.assign(rig.book.addTab(tab.name), { cells: tab.cells, maxColumns: tab.maxColumns });
    const sidebar = await new Headless(rig, games).open();
    const reason = expect.stringContaining(`installed without ${game.title}`);
    expect([sidebar.session.tab.layout, sidebar.session.tab.rosterRefusal?.message]).toEqual([
      undefined,
      reason,
    ]);

    // With no formula to tell, the headers do.
    rig.book.active.cells[0] = rig.book.active.cells[0]?.map((cell) => (cell?.formula ? undefined : cell));
    await sidebar.press("Reading", () => undefined);
    if (!game.isBlank) expect(sidebar.session.tab.rosterRefusal?.message).toEqual(reason);

    rig.choose("New party tab > HiBRiD");
    await sidebar.press("Reading", () => undefined);
    expect([rig.book.findTab("HiBRiD house rules")?.name, sidebar.session.tab.names.length]).toEqual([
      "HiBRiD house rules",
      1,
    ]);
  });
});
