import { expect, test } from "vitest";
import { hiddenTabsNotice } from "../../../src/campaign/hidden-tabs.js";
import { Spreadsheet } from "../../../src/edits/spreadsheet/spreadsheet.js";
import { columnLetters } from "../../../src/engine/reading/cell.js";
import { allGames } from "../../../src/games/index.js";
import { styleAt } from "../../../tools/preview/looks.js";
import { renameTab } from "../../../tools/preview/spreadsheet/rearranging.js";
import { newRig, snapshotOf } from "./support.js";

function partyWith(...items) {
  const rig = newRig();
  rig.book.hasDecimalComma = true;
  rig.choose("New party tab > HiBRiD");
  const party = rig.book.active;
  for (const item of items) rig.choose(item);
  const type = (header, value) =>
    rig.type(`${party.name}!${columnLetters(rig.book.values(party)[0].indexOf(header))}2`, value);
  const rowsOn = (name) =>
    rig.book.values(rig.book.findTab(name)).map((row) => row.filter(Boolean).join(" | "));
  return { rig, party, type, rowsOn };
}

test("a GM screen is one formula, which follows the roster under any name and colors the downed", () => {
  const { rig, party, type, rowsOn } = partyWith("New GM screen");
  const screen = rig.book.active;
  expect(screen.cells.flat().filter((cell) => cell?.formula)).toHaveLength(1);
  expect(rowsOn("Screen")[2]).toMatch(/^Johnny Parkour \| ■+ 65 \/ 65 \| ■+ 14 \/ 14 \| Unhurt/);
  expect(styleAt(screen, 2, 0).background).toBeUndefined();
  renameTab(rig.book, party, "Heroes");
  type("PHYS Lost", 14);
  expect(rowsOn("Screen")[2]).toContain("✕ Down");
  expect(styleAt(screen, 2, 0).background).toBe("#f8c9c4");
});

test("a character sheet follows its two dropdowns, and starts in the player's view", () => {
  const { rig, type, rowsOn } = partyWith("New character sheet");
  type("Notes", "PLANTED");
  expect(rig.book.cell("Sheet!C2").validation.source).toMatchObject({ row: 1, column: 0, width: 1 });
  expect(rowsOn("Sheet")[2]).toBe("Johnny Parkour");
  expect(rowsOn("Sheet").join()).not.toContain("PLANTED");
  rig.type("Sheet!J2", "gm");
  expect(rowsOn("Sheet")).toContain("Notes | PLANTED");
  rig.type("Sheet!C2", "Nobody");
  expect(rig.book.value("Sheet!A3")).toBe("#ERROR!");
});

test("neither is taken for a roster, nor is a tab where the formula was typed", () => {
  const { rig, party } = partyWith("New GM screen", "New character sheet");
  rig.book.addTab("Mine");
  rig.type("Mine!A1", `=HIBRID_SCREEN('${party.name}'!A:ZZ;;"str,rflx,rsil,intl,perc,will")`);
  expect(rig.book.value("Mine!B1")).toBe("STUN");
  const { campaign } = new Spreadsheet(snapshotOf(rig), allGames);
  expect(campaign.tabs.filter((tab) => campaign.rosterGameOf(tab)).map(({ name }) => name)).toEqual([
    party.name,
  ]);
});

test("with several rosters or none, the menu asks which", () => {
  const rig = newRig();
  rig.choose("New GM screen");
  expect(rig.screen.alerts).toEqual([expect.stringContaining("Go to the tab of the characters")]);
  expect(rig.book.tabs).toHaveLength(1);
});

test("one warning names the hidden tabs that hold characters or a GM's notes", () => {
  const { rig, party } = partyWith();
  const hidden = [
    rig.book.addTab("GM notes", [["The duke did it"]]),
    rig.book.addTab("Prices", [["Ale", 2]]),
    party,
  ];
  rig.book.active = rig.book.tabs[0];
  const notice = () => {
    const snapshot = snapshotOf(rig);
    return hiddenTabsNotice(new Spreadsheet(snapshot, allGames).campaign, ({ id }) =>
      snapshot.hiddenTabs.includes(id),
    );
  };
  expect(notice()).toBeUndefined();
  for (const tab of hidden) tab.isHidden = true;
  expect(notice()).toMatch(/^Hiding "HiBRiD party" and "GM notes" keeps no secret/);
});
