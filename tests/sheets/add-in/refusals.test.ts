// What Google may do to a write, and that the spreadsheet is none the worse for it.

import { describe, expect, test } from "vitest";
import { identityAt } from "../../../src/edits/spreadsheet/identity.js";
import type { Change } from "../../../src/edits/write.js";
import { newRig, rowOf, send, snapshotOf, viewOf } from "./support.js";

function setUp() {
  const rig = newRig();
  const crew = rig.book.addTab("Crew", [
    ["Name", "STR", "RSIL", "Age", "Notes", "PHYS"],
    ["Ada", 4, 3, 30, "Tall"],
    ["Bob", 1, 2, 40],
  ]);
  const on = { tabId: crew.id, gameId: "hibrid" };
  const update = (row: number, cells): Change => ({
    kind: "update",
    ...on,
    updates: [{ who: identityAt(viewOf(rig), row)!, cells }],
    addsColumns: true,
  });
  const write = (...changes: Change[]) => send(rig, { changes });
  const add: Change = { kind: "add", ...on, records: [{ name: "Cy", str: 2 }] };
  return { rig, book: rig.book, crew, update, write, add };
}

const LOG: Change = { kind: "log", name: "Log", cells: [["what"], ["x"]] };

describe("a chart on a tab of its own", () => {
  test("is an empty tab to the sidebar, even while it is the active one", () => {
    const { rig, book } = setUp();
    const { id } = book.addChart();
    const { tabs, selection } = snapshotOf(rig);
    expect([tabs.at(-1)?.rows, selection.tabId]).toEqual([[], id]);
    rig.choose("New party tab > HiBRiD");
    expect(rowOf(rig, 2).STUN).toBe(65);
  });

  test("outlives a write that is taken back, as does a tab that somebody adds meanwhile", () => {
    const { rig, book, write, add } = setUp();
    book.addChart("Chart");
    book.cell("Crew!A4").isProtected = true;
    rig.beforeCall = (name) => name === "setValues" && !book.findTab("Kim's") && book.addTab("Kim's");
    expect(write(LOG, { kind: "party", gameId: "hibrid" }, add).refusal).toContain("refused A4");
    expect(book.tabs.map(({ name }) => name)).toEqual(["Sheet1", "Crew", "Chart", "Kim's"]);
    expect(book.names.size).toBe(0);
  });
});

test("a formula is continued from a row that a filter hides", () => {
  const { book, crew, write, add } = setUp();
  for (const row of [2, 3]) book.type(`F${row}`, `=10+B${row}+$H$1`, 11);
  crew.hiddenRows.add(2);
  expect(write(add).refusal).toBeUndefined();
  expect(book.cell("F4").formula).toBe("=10+B4+$H$1");
});

describe("a table's typed column", () => {
  const typed = (book, ...references: string[]) =>
    references.forEach((each) =>
      Object.assign(book.cell(each), { isTyped: true, validation: { options: [], allowInvalid: true } }),
    );

  test("does not refuse the text in the cell beside it", () => {
    const { book, write, update } = setUp();
    typed(book, "D2");
    book.cell("E2").numberFormat = "@";
    write(update(1, { age: { from: 30, to: 31 }, notes: { from: "Tall", to: "=tall" } }));
    expect([book.value("D2"), book.value("E2")]).toEqual([31, "=tall"]);
  });

  test("does not refuse a new column", () => {
    const { rig, book, write, update } = setUp();
    typed(book, "F1", "F2");
    expect(write(update(1, { stun_lost: { from: "", to: 5 } })).refusal).toBeUndefined();
    expect(rowOf(rig, 2)["STUN Lost"]).toBe(5);
  });

  test("gets its value back when a later cell is refused", () => {
    const { book, write, update, add } = setUp();
    typed(book, "D2");
    book.cell("A4").isProtected = true;
    expect(write(update(1, { age: { from: 30, to: 31 } }), add).refusal).toMatch(
      /protected cell or object\.$/,
    );
    expect(book.value("D2")).toBe(30);
  });
});

test("a cell that cannot be put back is named with what it held, and all the rest is put back", () => {
  const { rig, book, write, update, add } = setUp();
  const changes = [update(1, { age: { from: 30, to: 31 } }), update(2, { age: { from: 40, to: 41 } })];
  book.cell("A4").isProtected = true;
  rig.beforeCall = () => (book.cell("Crew!D3").isProtected ||= book.cell("Crew!D3").value === 41);
  const { refusal } = write(LOG, ...changes, add);
  expect(refusal).toMatch(/refused A4.*Mend by hand: on "Crew", D3, which held "40"\.$/);
  expect([book.value("Crew!D2"), book.findTab("Log")]).toEqual([30, undefined]);
});

test("a save into a spill that nothing tells of is taken back, and the spill returns", () => {
  const { book, crew, write, update } = setUp();
  book.addTab("Ages", [[30, 40]]);
  book.select("Crew!A1");
  book.type("D3", "");
  book.type("D2", "=TRANSPOSE(Ages!A1:B1)");
  const before = book.values();
  const { refusal } = write(update(2, { str: { from: 1, to: 2 }, age: { from: 40, to: 41 } }));
  expect(refusal).toContain('The formula in D2 on "Crew" fills a cell');
  expect(book.values(crew)).toEqual(before);
  expect(book.value("D3")).toBe(40);
});

test.each(["#NAME?", "#REF!", "#VALUE!"])("a header that shows %s is no column", (error) => {
  const { rig, book } = setUp();
  book.type("G1", "=GONE()", error);
  const { layout, rosterRefusal } = viewOf(rig);
  expect([rosterRefusal, layout?.columnAt(6), layout?.findSimilarHeaders()]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});
