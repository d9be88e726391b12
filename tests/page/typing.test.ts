// HiBRiD's STUN is (10 + RSIL) times the heroic factor, which is 5 by the book. PHYS is 10 + STR.

import { expect, test } from "vitest";
import { finish } from "../../src/engine/basics/work.js";
import { sourceOf } from "../../src/files/source.js";
import { HeldFile } from "../../src/hosts/file/held-file.js";
import { clipboardText, pastedRows } from "../../src/page/grid/clipboard.js";
import { marksOn } from "../../src/page/grid/marks.js";
import { Gm } from "./support.js";

const PARTY = 'Name,STR,RFLX,RSIL,STUN,PHYS\r\nAnn,1,2,3,65,11\r\n"Bob",1,2,3,200,11\r\n';
const RULES = "rule,value\nheroic_factor,5\n";

test("a row's numbers follow what is typed, at once, and a number that may be the GM's stays", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY });
  const { forecast } = await gm.type({ "2 RSIL": 4, "3 STR": 0, "3 RSIL": 0 });
  expect([forecast[1].slice(3), forecast[2].slice(3)]).toEqual([
    [4, 70],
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

test("a number typed over a derived one is kept in Overrides, and one typed for what is left becomes harm", async () => {
  const gm = await Gm.starting("hibrid");
  expect((await gm.type({ "2 STUN": 200 })).notice).toContain("Overrides is now STUN 200");
  await gm.type({ "2 STUN Left": 120 });
  await gm.type({ "2 STR": 1, "2 RSIL": 1 });
  expect(gm.row(2)).toMatchObject({ STUN: 200, "STUN Lost": 80, "STUN Left": 120, PHYS: 11 });

  const [file] = await gm.files();
  const [header, johnny] = (await HeldFile.open(sourceOf(file.name, await file.bytes()))).tabs[0].rows;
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
