// HiBRiD's STUN is (10 + RSIL) times the heroic factor, which is 5 by the book. PHYS is 10 + STR.

import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import { finish } from "../../src/engine/basics/work.js";
import { sourceOf } from "../../src/files/source.js";
import { HeldFile } from "../../src/hosts/file/held-file.js";
import { clipboardText, pastedRows } from "../../src/page/grid/clipboard.js";
import { marksOn, NO_MARKS } from "../../src/page/grid/marks.js";
import { ShownTab } from "../../src/page/grid/shown-tab.js";
import { mayHaveSlipped } from "../../src/roster/slipped-cells.js";
import { Gm } from "./support.js";

const PARTY = 'Name,STR,RFLX,RSIL,STUN,PHYS\r\nAnn,1,2,3,65,11\r\n"Bob",1,2,3,200,11\r\n';
const RULES = "rule,value\nheroic_factor,5\n";

test("a row's numbers follow what is typed, at once, and a number that may be the GM's stays", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY });
  const { forecast } = await gm.type({ "2 RSIL": 4, "3 STR": 0, "3 RSIL": 0 });
  expect([forecast[1].slice(3), forecast[2].slice(3)]).toEqual([
    [4, 70, undefined],
    [0, undefined, 10],
  ]);
  expect(await gm.texts()).toEqual([PARTY.replace("3,65", "4,70").replace("1,2,3,200,11", "0,2,0,200,10")]);

  await gm.type({ "3 STUN": "" });
  expect(gm.row(3).STUN).toBe(50);
});

test("a new row is worked out, a slip is marked and mended, and an emptied row keeps no numbers", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY });
  await gm.type({ A4: "007", B4: 0, C4: 0, D4: "lots" });
  expect(gm.row(4)).toMatchObject({ Name: "007", STUN: "" });
  expect(finish(marksOn(gm.view())).cells.get("D4")).toMatchObject({ severity: "error" });
  await gm.type({ D4: 2 });
  expect(gm.row(4)).toMatchObject({ STUN: 60, PHYS: 10 });
  await gm.type({ A4: "", B4: "", C4: "", D4: "" });
  expect(await gm.texts()).toEqual([PARTY]);
});

test("a stat block's blank cell gets no number of the rules' in a CSV file", async () => {
  const gm = await Gm.opening({ "party.csv": "Name,STR,RFLX,RSIL,STUN,PHYS,Waive\nDog,,,,30,,stat block\n" });
  await gm.type({ "2 STR": 2 });
  expect(gm.row(2)).toMatchObject({ STR: 2, PHYS: "" });
});

test("a stat block keeps a typed number that the rules gave too, and loses ours as it becomes one", async () => {
  const gm = await Gm.opening({
    "party.csv": "Name,STR,RFLX,RSIL,STUN,PHYS,Waive\nDog,2,,,30,12,stat block\nCat,1,,,,11,\n",
  });
  await gm.type({ "2 STR": 4, "3 Waive": "stat block" });
  expect([gm.row(2).PHYS, gm.row(3).PHYS].map(String)).toEqual(["12", ""]);
});

test("a stat block's formulas in a live workbook follow what is typed", async () => {
  const gm = await Gm.starting("hibrid");
  await gm.type({ "2 Waive": "stat block", "2 STR": 3 });
  expect(gm.row(2).PHYS).toBe(13);
  await gm.type({ "2 STR": 4 });
  expect(gm.row(2).PHYS).toBe(14);
});

test("a CSV file's row with a comma too many is known to have slipped, until the GM clears the note", async () => {
  const csv =
    "Name,STR,RFLX,RSIL,Notes,NPC Looks,NPC Manner\nAnn,1,2,3,Kind,but a spy,Tall,\nBo,1,2,3,Kind,Tall,\n";
  const gm = await Gm.opening({ "party.csv": csv });
  const slipped = () => [1, 2].map((row) => mayHaveSlipped(gm.view().tab.rows[row], gm.view().layout));
  expect(slipped()).toEqual([true, false]);
  await gm.type({ E2: "Kind but a spy", F2: "Tall", G2: "", H2: "" });
  expect(slipped()).toEqual([false, false]);
});

test("a number typed over a derived one is kept in Overrides, and one typed for what is left becomes harm", async () => {
  const gm = await Gm.starting("hibrid");
  expect((await gm.type({ "2 STUN": 200 })).notice).toContain("Overrides is now STUN 200");
  await gm.type({ "2 STUN Left": 120 });
  await gm.type({ "2 STR": 1, "2 RSIL": 1 });
  expect(gm.row(2)).toMatchObject({ STUN: 200, "STUN Lost": 80, "STUN Left": 120, PHYS: 11 });

  const [file] = await gm.files();
  const [header, johnny] = (await HeldFile.open(sourceOf(file.name, Buffer.from(await file.arrayBuffer()))))
    .tabs[0].rows;
  for (const label of ["STUN", "STUN Left", "PHYS"])
    expect(johnny.formulas[header.cells.indexOf(label)], `${label} is still live`).toBeTruthy();
});

test("rosters follow a house rule, by way of a mistake that is shown at its row", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY, "rules.csv": RULES });
  await gm.type({ B2: "many" }, "rules");
  expect([...finish(marksOn(gm.view("rules"))).cells]).toEqual([
    ["B2", { severity: "error", text: expect.stringContaining("many") }],
  ]);
  await gm.type({ B2: 3 }, "rules");
  expect([gm.row(2).STUN, gm.row(3).STUN]).toEqual([39, "200"]);

  await gm.type({ A3: "add.Nerve", B3: "rsil * 2" }, "rules");
  await gm.campaign.addColumns({ tabId: 0, gameId: "hibrid" }, 0, ["Nerve"]);
  expect(gm.row(3).Nerve).toBe(6);
});

test("in a live workbook, a new rule and a new row get formulas with the right results", async () => {
  const gm = await Gm.starting("hibrid");
  const rule = gm.view("rules").tab.rows.findIndex(([name]) => name === "heroic_factor") + 1;
  await gm.type({ [`B${rule}`]: "many" }, "rules");
  await gm.type({ [`B${rule}`]: 3 }, "rules");
  // Past the rows that have formulas already.
  await gm.type({ "30 Name": "Zed", "30 STR": 0, "30 RSIL": 0 });
  expect([gm.row(2).STUN, gm.row(30).STUN]).toEqual([39, 30]);

  const [file] = await gm.files();
  const { rows } = (await HeldFile.open(sourceOf(file.name, Buffer.from(await file.arrayBuffer())))).tabs[0];
  const column = rows[0].cells.indexOf("STUN");
  expect([1, 29].map((row) => [rows[row].cells[column], !!rows[row].formulas?.[column]])).toEqual([
    [39, true],
    [30, true],
  ]);
});

test("a game of the GM's own is written on a blank tab, and its party follows each change", async () => {
  const gm = await Gm.starting("homebrew");
  gm.gameId = "homebrew#0";
  await gm.type({ A40: "column.grit", B40: "number; 1..6", A41: "add.guts", B41: "grit * 2" });
  const write = { changes: [{ kind: "party", gameId: gm.gameId, tabId: 0 }] };
  await gm.campaign.write({ id: "party", write, watched: [], state: { version: 1, text: "{}" } });
  await gm.type({ "2 Grit": 5 }, "party");
  await gm.type({ B41: "grit *" });
  expect([...finish(marksOn(gm.view())).cells.keys()]).toEqual(["B41"]);
  await gm.type({ B41: "grit * 3" });
  expect(gm.row(2, "party").Guts).toBe(15);
});

test("Undo and Redo take a change whole, back to the very bytes that were opened", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY, "rules.csv": RULES });
  await gm.type({ B2: 3 }, "rules");
  await gm.type({ A2: "Anne" });
  await gm.campaign.undo();
  await gm.campaign.undo();
  expect([await gm.texts(), gm.campaign.reading.value.canUndo]).toEqual([[PARTY, RULES], false]);
  await gm.campaign.redo();
  expect(gm.row(2)).toMatchObject({ Name: "Ann", STUN: 39 });
});

test("a formula of the GM's is never typed over, and its old result is given as stale once a cell that it reads changes", async () => {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Party").addRows([
    ["Name", "STR", "RFLX", "RSIL", "Bounty"],
    ["Ann", 1, 2, 3, { formula: "B2*10", result: 10 }],
  ]);
  const gm = await Gm.opening({ "party.xlsx": await workbook.xlsx.writeBuffer() });
  await expect(gm.type({ B2: 2, E2: 5 })).rejects.toThrow("E2 holds a formula, so nothing was changed");
  expect(gm.row(2)).toMatchObject({ STR: 1, Bounty: 10 });
  await gm.type({ B2: 2 });
  expect([gm.campaign.reading.value.staleResults[0], gm.row(2).Bounty]).toEqual([{ E2: "10" }, "=B2*10"]);
});

test("a character is removed though their row has a formula of the GM's, which stays", async () => {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Party").addRows([
    ["Name", "STR", "RFLX", "RSIL", "STUN", "Bounty"],
    ["Ann", 1, 2, 3, 65, { formula: "B2*10", result: 10 }],
    ["Bob", 1, 2, 3, 65, 5],
  ]);
  const gm = await Gm.opening({ "party.xlsx": await workbook.xlsx.writeBuffer() });
  const [view, [tab]] = [gm.view(), gm.campaign.reading.value.tabs];
  const cells = new ShownTab(tab, view, [], NO_MARKS).emptying([1], [0, 1, 2, 3, 4, 5]);
  await gm.campaign.type({ tabId: view.id, gameId: view.gameId, cells }, []);
  expect(Object.values(gm.row(2))).toEqual(["", "", "", "", "", "=B2*10"]);
  expect(gm.view().names).toEqual(["Bob"]);
});

test("cells survive the clipboard, and text that looks like a formula is guarded on it", () => {
  const rows = [
    ['"Red" Mags', "two\nlines", "a\tb"],
    ["=1+1", "", "-3"],
  ];
  expect(clipboardText(rows)).not.toMatch(/^=/m);
  expect(pastedRows(`${clipboardText(rows)}\r\n`)).toEqual(rows);
  expect(pastedRows('"Red" Mags\t3\nBob\t4')).toEqual([
    ['"Red" Mags', "3"],
    ["Bob", "4"],
  ]);
});
