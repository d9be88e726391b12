// The sidebar's plans, carried out by the built script.

import { describe, expect, test } from "vitest";
import type { WrittenRecord } from "../../src/edits/write.js";
import { describeLeftOut } from "../../src/sidebar/panels/adding.js";
import { gameById } from "../../src/games/index.js";
import { sourceAt } from "../../src/sidebar/model/form.js";
import { rollNpcs, tableOf } from "../../src/sidebar/model/generation.js";
import type { Value } from "../../tools/preview/spreadsheet/tab.js";
import { newRig, rowOf, send, viewOf } from "../sheets/add-in/support.js";
import { BOOK_GAMES } from "../support/rosters.js";

function setUp(rows?: Value[][], game = gameById("hibrid")) {
  const rig = newRig();
  if (rows) rig.book.addTab("Crew", rows);
  else rig.choose(`New party tab > ${game.title}`);
  const read = () => viewOf(rig, game.id);
  const on = { tabId: rig.book.active.id, gameId: game.id };
  const add = (records: WrittenRecord[]) => send(rig, { changes: [{ kind: "add", ...on, records }] });
  function change(row: number, values: WrittenRecord) {
    const { who, record } = sourceAt(read(), row);
    const cells = Object.fromEntries(
      Object.entries(values).map(([key, to]) => [key, { from: record[key] ?? "", to }]),
    );
    return send(rig, { changes: [{ kind: "update", ...on, updates: [{ who, cells }] }] });
  }
  return { rig, book: rig.book, read, add, change };
}

describe("changing a row", () => {
  test("writes only the cells that changed, by header, below a title", () => {
    const { rig, book, change } = setUp([
      ["Our heroes"],
      ["Player", "Resilience", "Name", "STR"],
      ["Kim", 3, "Ada", 4],
    ]);
    book.cell("D3").isProtected = true;
    change(2, { rsil: "5", str: "4" });
    expect(book.values()[2]).toEqual(["Kim", 5, "Ada", 4]);
    expect(rig.calls.filter((name) => name === "setValues")).toHaveLength(1);
  });

  test("brings plain derived values along, but no override, formula or blank", () => {
    const { rig, book, change } = setUp([
      ["Name", "STR", "RSIL", "STUN", "PHYS", "Load", "Max Load"],
      ["Ada", 4, 3, 65, 99, "", ""],
    ]);
    book.type("F2", "=10+B2", 14);
    change(1, { str: "1", rsil: "0" });
    expect(rowOf(rig, 2)).toMatchObject({ STUN: (10 + 0) * 5, PHYS: 99, "Max Load": "" });
    expect(book.cell("F2").formula).toBe("=10+B2");
  });

  test("respects a header's unit, in both directions", () => {
    const { book, read, change } = setUp([
      ["Name", "STR", "RSIL", "Height (in)"],
      ["Ada", 4, 3, 70],
    ]);
    expect(sourceAt(read(), 1).record.height).toBe("70 in");
    change(1, { height: "180" });
    expect(book.value("D2")).toBe("180 cm");
  });

  test("leaves a generated roster's spill whole", () => {
    const { add, change } = setUp([["=HIBRID_NPCS(3;1)"]]);
    expect(change(1, { name: "Ada", str: "9" }).refusal).toContain("A formula fills A2");
    expect(add([{ name: "Ada" }]).refusal).toContain("a formula fills them");
  });

  test("leaves alone an input column that one formula fills", () => {
    const { book, read } = setUp([
      ["Name", "STR", "RSIL"],
      ["Ada", 4],
      ["Bob", 2],
    ]);
    book.type("C2", '=ARRAYFORMULA(IF(A2:A="",,3))', 3);
    expect(sourceAt(read(), 2).computed).toEqual(["rsil"]);
  });
});

describe("adding rows", () => {
  test("takes no notice of spilled blanks or unticked boxes", () => {
    const { book, read, add } = setUp([
      ["Name", "STR", "RSIL", "Met"],
      ["Ada", 4, 3, true],
      ["", "", "", false],
    ]);
    book.type("E1", "=HIBRID_STUN(C1:C500)");
    expect(read().tab.rows).toHaveLength(500);
    add([{ name: "Bob", rsil: "1" }]);
    expect(book.values()[2]).toEqual(["Bob", "", 1, false, 55]);
  });

  test("goes below anything that the GM typed", () => {
    const { book, add } = setUp([["Name", "STR", "RSIL", ""], ["Ada", 4, 3], [], ["", "", "", "Ask Kim"]]);
    add([{ name: "Bob" }]);
    expect(book.value("A5")).toBe("Bob");
  });

  test("continues a column of formulas, and keeps those that are waiting", () => {
    const { book, add } = setUp([
      ["Name", "STR", "PHYS", "Load"],
      ["Ada", 4],
    ]);
    book.type("C2", "=10+B2", 14);
    book.type("C3", "=B3+10", "");
    add([
      { name: "Bob", str: 1 },
      { name: "Cy", str: 2 },
    ]);
    expect(["C3", "C4"].map((address) => book.cell(address).formula)).toEqual(["=B3+10", "=B4+10"]);
    expect([book.value("D3"), book.value("D4")]).toEqual([11, 12]);
  });

  test("names what the tab has no column for", () => {
    const { read, add } = setUp([["Name", "STR", "RSIL"]]);
    const { landings } = add([{ name: "Bob", age: "30", notes: "Tall" }]);
    expect(describeLeftOut(read(), landings?.[0]?.leftOut)).toMatch(/: Age and Notes\.$/);
  });

  test("2,000 NPCs take no more service calls than 20", () => {
    const calls = [20, 2_000].map((count) => {
      const { rig, book, read, add } = setUp();
      book.active.maxRows = 10;
      const tab = read();
      const npcs = [...rollNpcs(tab.ruleset, [], count, "1", [])];
      rig.calls.length = 0;
      add(npcs);
      const toAppend = rig.calls.length;
      expect(rowOf(rig, count + 2).Check).toBe("OK");
      send(rig, { changes: [{ kind: "table", name: "NPCs", cells: tableOf(tab.ruleset, npcs) }] });
      expect(book.values()).toHaveLength(count + 1);
      // A long tab needs more rows than a new one has, and is measured before it is read.
      return [
        toAppend,
        rig.calls.filter((name) => !["insertRowsAfter", "getLastColumn"].includes(name)).length,
      ];
    });
    expect(calls[1]).toEqual(calls[0]);
  });
});

describe("recognising a tab", () => {
  function gameOf(rig) {
    const { spreadsheet, tab } = viewOf(rig);
    return spreadsheet.campaign.gameOf(tab);
  }

  test.each(BOOK_GAMES)("knows $title by its party and by its house rules", (game) => {
    const { rig, book } = setUp(undefined, game);
    expect(gameOf(rig)).toBe(game);
    book.select(`${game.title} house rules!A1`);
    expect(gameOf(rig)).toBe(game);
  });

  test("takes a list of people for no roster", () => {
    expect(
      setUp([
        ["Name", "Language"],
        ["Kim", "Korean"],
      ]).read().roster,
    ).toBeUndefined();
  });

  test.each([
    ["two headers for one column", [["Name", "STR", "RSIL", "Resilience"]], "both mean RSIL"],
    [
      "a character in each column",
      [
        ["Name", "Ada"],
        ["STR", 4],
        ["RSIL", 3],
        ["RFLX", 5],
      ],
      "one in each row",
    ],
  ])("explains %s", (_, rows, message) => {
    expect(setUp(rows).read().rosterRefusal?.message).toContain(message);
  });
});
