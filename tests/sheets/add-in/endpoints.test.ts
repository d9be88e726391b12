import { describe, expect, test } from "vitest";
import type { Change, WrittenRecord } from "../../../src/edits/write.js";
import { identityAt } from "../../../src/edits/spreadsheet/identity.js";
import { sortRows } from "../../../tools/preview/spreadsheet/rearranging.js";
import { newRig, send, snapshotOf, viewOf } from "./support.js";

function setUp() {
  const rig = newRig();
  const { id: tabId } = rig.book.addTab("Crew", [
    ["Name", "STR", "RSIL", "Player", "Age", "Notes"],
    ["Ada", 4, 3, "Kim", 30],
    ["Bob", 1, 2, "Lou", 40],
  ]);
  const on = { tabId, gameId: "hibrid" };
  const who = identityAt(viewOf(rig), 1)!;
  const update = (cells, more = {}): Change => ({
    kind: "update",
    ...on,
    updates: [{ who, cells, ...more }],
  });
  const add = (...records: WrittenRecord[]): Change => ({ kind: "add", ...on, records });
  const write = (...changes: Change[]) => send(rig, { changes });
  return { rig, book: rig.book, update, add, write, birthday: update({ age: { from: 30, to: 31 } }) };
}

describe("reading", () => {
  test("carries dates across the bridge, and tells formulas from values", () => {
    const { rig, book } = setUp();
    book.type("B2", "1-2");
    book.type("C2", "=B2+1", 5);
    book.select("C2");
    const { tabs, selection } = snapshotOf(rig);
    expect(tabs[1]?.rows[1]?.slice(0, 3)).toEqual(["Ada", { date: "2026-01-02T00:00:00.000Z" }, 5]);
    expect(tabs[1]?.formulas[1]?.slice(0, 3)).toEqual(["", "", "=B2+1"]);
    expect(selection).toEqual({ tabId: book.active.id, row: 1, column: 2 });
  });

  test("brings whole the house rules that a formula uses, under any name, and only the top of other tabs", () => {
    const { rig, book } = setUp();
    for (const name of ["Kim's", "Loot"]) book.addTab(name).cell(200, 0).value = "far down";
    book.select("Crew!A1");
    book.type("G1", "=HIBRID_CHECK(A1:F, 'Kim''s'!A:B)");
    expect(snapshotOf(rig).tabs.map(({ isWhole }) => isWhole)).toEqual([true, true, true, false]);
  });

  test("does not read a tab past the limit, and says why", () => {
    const { rig, book } = setUp();
    book.active.maxRows = 60_000;
    book.active.cell(50_000, 20).value = "far away";
    const tab = viewOf(rig);
    expect(tab.tab.rows.length).toBeLessThan(100);
    expect(tab.rosterRefusal?.message).toContain("1,000,000 cells");
  });
});

describe("writing", () => {
  test("finds the character wherever they have gone", () => {
    const { book, write, birthday } = setUp();
    sortRows(book, book.active, 0, true);
    expect(write(birthday).landings).toMatchObject([{ tabName: "Crew", row: 2 }]);
    expect([book.value("E2"), book.value("E3")]).toEqual([40, 31]);
  });

  test("happens once for one id, whatever has changed in between", () => {
    const { rig, book, add } = setUp();
    const write = { changes: [add({ name: "Cy" }), { kind: "party", gameId: "hibrid" } as const] };
    const first = send(rig, write, "same");
    book.type("Crew!A4", "Cyrus");
    expect(send(rig, write, "same")).toEqual(first);
    expect([book.value("Crew!A4"), book.value("Crew!A5"), book.tabs.length]).toEqual(["Cyrus", "", 4]);
  });

  test("once refused, is not made by a try that arrives late", () => {
    const { rig, book, birthday } = setUp();
    book.type("E2", 50);
    const { refusal } = send(rig, { changes: [birthday] }, "same");
    book.type("E2", 30);
    expect(send(rig, { changes: [birthday] }, "same")).toEqual({ refusal });
    expect(book.value("E2")).toBe(30);
  });

  test.each([
    ["the character has been renamed", "A2", "Eve", "Ada is no longer on"],
    ["the cell has changed", "E2", 50, 'E2 (Age) has been changed in the sheet, to "50"'],
    ["the cell has become a formula", "E2", "=15*2", "A formula fills E2"],
  ])("does nothing when %s", (_, address, input, message) => {
    const { book, write, add, birthday } = setUp();
    book.type(address, input);
    const before = book.values();
    expect(write(add({ name: "Cy" }), birthday).refusal).toContain(message);
    expect(book.values()).toEqual(before);
  });

  test("minds the rest of the row only if it rests on it", () => {
    const { book, write, update, birthday } = setUp();
    book.type("B2", 5);
    expect(write(update({ age: { from: 30, to: 31 } }, { restsOnRow: true })).refusal).toContain(
      "Ada has just been edited",
    );
    expect(write(birthday).refusal).toBeUndefined();
  });

  test.each([undefined, "@"])("keeps text as text in cells of format %s", (numberFormat) => {
    const { book, write, add } = setUp();
    const texts = ["=1+1", "007", "1-2", "+1", "+fire", "TRUE", "'tis", "50%"];
    texts.forEach((_, i) => (book.active.cell(3 + i, 0).numberFormat = numberFormat));
    write(add(...texts.map((name) => ({ name }))));
    expect(
      book
        .values()
        .slice(3)
        .map(([name]) => name),
    ).toEqual(texts);
  });

  test("grows the grid first", () => {
    const { book, write, add } = setUp();
    book.active.maxRows = 3;
    write(add({ name: "Cy" }, { name: "Di" }));
    expect(book.value("A5")).toBe("Di");
  });

  test.each([
    ["a rejecting dropdown", { validation: { options: ["None"], allowInvalid: false } }, "data validation"],
    ["a protected range", { isProtected: true }, "protected cell"],
    ["a typed column, which objects only at the flush", { numberFormat: "@", isTyped: true }, "typed column"],
  ])("names the cell, and leaves nothing half written, for %s", (_, obstacle, reason) => {
    const { rig, book, write, add, birthday } = setUp();
    // The age that is put back breaks this rule.
    book.cell("E2").validation = { options: ["31"], allowInvalid: false };
    Object.assign(book.cell("F5"), obstacle);
    const before = book.values();
    const newcomers = ["Cy", "Di", "Eve"].map((name) => ({ name, str: 1, age: 20, notes: "=tall" }));
    const { refusal } = write(
      { kind: "log", name: "Log", cells: [["what"], ["x"]] },
      birthday,
      add(...newcomers),
    );

    expect(refusal).toMatch(new RegExp(`^Sheets refused F5 on "Crew": .*${reason}`));
    expect(book.values(book.findTab("Crew"))).toEqual(before);
    expect([book.findTab("Log"), book.cell("Crew!E2").validation?.options]).toEqual([undefined, ["31"]]);
    expect(rig.calls.lastIndexOf("releaseLock")).toBeGreaterThan(rig.calls.lastIndexOf("flush"));
  });

  test("says so when the tab is gone", () => {
    expect(setUp().write({ kind: "add", tabId: 99, gameId: "hibrid", records: [] }).refusal).toContain(
      "deleted",
    );
  });
});

test("the sidebar's state is kept whole, and an older one that arrives late does not replace it", () => {
  const rig = newRig();
  const state = { version: 2, text: "雪🎲".repeat(30_000) };
  rig.run("partySheetKeep", state);
  rig.run("partySheetKeep", { version: 1, text: "older" });
  expect(rig.run("partySheetRecall")).toEqual({ value: state });
});
