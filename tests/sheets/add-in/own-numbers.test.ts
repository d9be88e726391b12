// HiBRiD's STUN is (10 + RSIL) × 5, and its PHYS 10 + STR. The sample has STR 4 and RSIL 3.

import { describe, expect, test } from "vitest";
import { finish } from "../../../src/engine/basics/work.js";
import { cellAddress } from "../../../src/engine/reading/cell.js";
import { catalogOf } from "../../../src/roster/formula-catalog.js";
import { exampleFor } from "../../../src/sidebar/model/formula-example.js";
import { rollNpcs, tableOf } from "../../../src/sidebar/model/generation.js";
import { findingsIn } from "../../../src/sidebar/model/tab-findings.js";
import { fightRunnerOf } from "../../../src/sidebar/play/fight-runner.js";
import { shift } from "../../../tools/preview/spreadsheet/rearranging.js";
import { Headless } from "../../sidebar/session.js";
import { cellUnder, newRig, rowOf, send, viewOf } from "./support.js";

function setUp() {
  const rig = newRig();
  rig.choose("New party tab > HiBRiD");
  const { book } = rig;
  const column = (header: string) => book.values()[0]!.indexOf(header);
  const at = (header: string, row?: number) => cellUnder(rig, header, row);
  const findings = () => finish(findingsIn(viewOf(rig)));
  const rule = (...cells) => rig.type("HiBRiD house rules!A90:B90", [cells]);
  return { rig, book, column, at, findings, rule };
}

describe("a green number that is typed over", () => {
  test("moves to Overrides, and what rests on it follows", () => {
    const { rig, book, at } = setUp();
    const cell = at("STUN");
    rig.type(cell, 200);
    expect(rowOf(rig, 2)).toMatchObject({
      Overrides: "STUN 200",
      STUN: 200,
      "STUN Left": 200,
      PHYS: 14,
      Check: "OK",
    });
    expect(book.cell(cell).value).toBe("");
    expect(book.toasts).toEqual(["Johnny Parkour keeps what you typed: Overrides is now STUN 200."]);

    rig.type(at("PHYS"), 30);
    rig.type(cell, 150);
    expect(rowOf(rig, 2)).toMatchObject({ Overrides: "PHYS 30; STUN 150", STUN: 150, PHYS: 30 });
  });

  test("becomes harm, where it is what is left of a pool", () => {
    const { rig, at } = setUp();
    rig.type(at("STUN Left"), 20);
    expect(rowOf(rig, 2)).toMatchObject({ "STUN Lost": 65 - 20, "STUN Left": 20, Overrides: "" });
  });

  test("is let go where it is the number that was there, as in a pasted row", () => {
    const { rig, at } = setUp();
    rig.type(at("STUN"), 65);
    rig.type(at("RSIL"), 0);
    expect(rowOf(rig, 2)).toMatchObject({ Overrides: "", STUN: 50 });
  });

  test("adds Overrides to a party tab that was made without it", () => {
    const { rig, book, column, at } = setUp();
    shift(book, book.active, "column", column("Overrides"), -1);
    rig.type(at("STUN"), 200);
    expect(rowOf(rig, 2)).toMatchObject({ Overrides: "STUN 200", STUN: 200 });
  });

  test.each([
    ["is no number", "STUN", 2, "ask Kim"],
    ["is a formula", "STUN", 2, "=HIBRID_PHYS(1)"],
    ["is more than the pool holds", "STUN Left", 2, 99],
  ])("stays where it %s, and Check says that it is in the way", (_, header, row, input) => {
    const { rig, book, at, findings } = setUp();
    const cell = at(header, row);
    rig.type(cell, input);
    expect(book.cell(cell).formula ?? book.cell(cell).value).toBe(input);
    expect(findings()).toMatchObject([
      { finding: { message: expect.stringContaining(`${cell} is in the way`) }, fixes: [] },
    ]);
  });

  test("stays where it is in a column of the GM's own that the stats have grown into", () => {
    const { rig, book, findings, rule } = setUp();
    const own = book.values()[0]!.length;
    book.active.maxColumns += 5;
    book.type(cellAddress(0, own), "Owes");
    rule("add.lucky_number", "6 * 7");
    rig.type(cellAddress(1, own), 12);
    expect(book.value(cellAddress(1, own))).toBe(12);
    expect(findings().flatMap(({ fixes }) => fixes)).toEqual([]);
  });

  test("is moved from Check where no trigger ran", () => {
    const { rig, book, at, findings } = setUp();
    const [stun, phys] = [at("STUN"), at("PHYS")];
    book.type(stun, 200);
    book.type(phys, 30);
    const [found, ...others] = findings();
    expect([found?.finding.message, others]).toEqual([expect.stringContaining("It is typed over STUN"), []]);
    send(rig, found!.fixes[0]!.write);
    expect(rowOf(rig, 2)).toMatchObject({ Overrides: "STUN 200; PHYS 30", STUN: 200, PHYS: 30 });
    expect(findings()).toEqual([]);
  });
});

test("a new NPC tab is live, under the house rules", () => {
  const { rig, book, at, rule } = setUp();
  rule("heroic_factor", 3);
  const { ruleset, id: tabId } = viewOf(rig);
  const npcs = [...rollNpcs(ruleset, [["npc_looks", "any"]], 3, "1", [])];
  const names = book.names.size;
  const roster = { tabId, gameId: "hibrid" };
  send(rig, { changes: [{ kind: "table", name: "Foes", cells: tableOf(ruleset, npcs), roster }] });

  expect(rowOf(rig, 4)).toMatchObject({ Name: npcs[2]!.name, "NPC Looks": npcs[2]!.npc_looks, Check: "OK" });
  rig.type(at("Heroic Factor", 4), "");
  rig.type(at("RSIL", 4), 2);
  rig.type(at("STUN", 3), 200);
  expect([rowOf(rig, 4).STUN, rowOf(rig, 3)["STUN Left"]]).toEqual([(10 + 2) * 3, 200]);
  expect(book.names.size).toBe(names);
});

describe("what _STATS shows is never taken for the GM's own", () => {
  test("while it lags behind moves that are not saved yet", async () => {
    const { rig } = setUp();
    const sidebar = await new Headless(rig).open();
    const runner = fightRunnerOf(sidebar.session)("hibrid");
    runner.make("Join", (move) => move.join([{ tab: sidebar.session.tab, row: 1 }]));
    runner.order(["1"], { action: "hit", amount: 60 });
    await sidebar.quiet();
    runner.order(["1"], { action: "heal", amount: "" });
    runner.order(["1"], { action: "hit", amount: 2 });
    await sidebar.quiet();
    expect(rowOf(rig, 2)).toMatchObject({ "STUN Lost": 2, "STUN Left": 65 - 2 });
  });

  test("where it lacks the house rules, which Check says once", () => {
    const { rig, book, findings, rule } = setUp();
    rule("heroic_factor", 3);
    book.addTab("Crew", [
      ["Name", "STR", "RSIL", "=HIBRID_STATS(A1:C)"],
      ["Ada", 4, 3],
      ["Bob", 1, 2],
    ]);
    const said = findings().filter(({ finding }) => finding.code !== "missing");
    expect(said.map(({ finding }) => finding.message)).toEqual([
      "The formula in D1 shows STUN 65 for Ada, but the rules give 39.",
    ]);
    expect(viewOf(rig).characterAt(1)?.cells[3]).toBe((10 + 3) * 3);
  });
});

describe("a formula for one number that lacks the house rules", () => {
  test("is given them by the Formulas panel", () => {
    const { rig, book, rule } = setUp();
    rule("phys", "20 + str");
    const tab = viewOf(rig);
    const example = exampleFor(
      catalogOf(tab.game).find(({ name }) => name === "HIBRID_PHYS")!,
      tab,
    );
    book.type("Sheet1!A1", example.formula);
    expect([book.value("Sheet1!A1"), example.result]).toEqual([24, undefined]);
  });

  test("is pointed out by Check only where they would change it", () => {
    const { book, findings, rule } = setUp();
    rule("heroic_factor", 3);
    book.select("Sheet1!A1");
    [
      "=HIBRID_STUN(rsil)",
      "=HIBRID_STUN(3; 5)",
      "=HIBRID_PHYS(4)",
      "=HIBRID_STUN(3;;'HiBRiD house rules'!A:C)",
    ].forEach((formula, column) => book.type(cellAddress(0, column), formula));
    book.type("E1", "=1+HIBRID_STUN(MAX(1; 2))", 61);
    const [first, ...others] = findings();
    expect([first?.column, ...others.map(({ column }) => column)]).toEqual([0, 4]);

    const mended = /HIBRID_STUN\(.*\)/.exec(first!.finding.fix)![0];
    book.type("A1", `=${mended}`);
    expect([book.value("A1"), findings().length]).toEqual([(10 + 3) * 3, 1]);
  });

  test("does not claim the cells below it, once it has them", () => {
    const { rig, book } = setUp();
    const formula = "=HIBRID_STUN(3;;'HiBRiD house rules'!A:C)";
    book.type("Sheet1!A2", "Mine");
    send(rig, { changes: [{ kind: "formula", tabId: book.tabs[0]!.id, row: 0, column: 0, formula }] });
    expect(book.value("Sheet1!A1")).toBe(65);
  });
});
