// The panels' actions where the sheet is not as they left it, or a call goes wrong.

import { describe, expect, test, vi } from "vitest";
import { identityAt } from "../../src/edits/spreadsheet/identity.js";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { catalogOf } from "../../src/roster/formula-catalog.js";
import { PATIENCE_MS } from "../../src/sidebar/host.js";
import { exampleFor } from "../../src/sidebar/model/formula-example.js";
import * as form from "../../src/sidebar/panels/character-actions.js";
import * as npcs from "../../src/sidebar/panels/npc-actions.js";
import { DIRECT } from "../../tools/preview/network.js";
import { deleteTab, renameTab, shift, sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { cellUnder, rowOf } from "../sheets/add-in/support.js";
import { CREW, open } from "./gm.js";

describe("the form", () => {
  test("saves to the right one of two namesakes who have changed places", async () => {
    const gm = await open(CREW);
    await gm.load("A3");
    gm.type({ age: "50", str: "4" });
    sortRows(gm.book, gm.book.active, 4, true);
    await gm.save();
    expect(gm.book.values().slice(1)).toEqual([CREW[3], ["Guard", 4, 2, 3, 50], CREW[1]]);
  });

  test("saves to a renamed character only once the GM has said who that is", async () => {
    const gm = await open(CREW);
    await gm.load("A2");
    gm.type({ str: "4" });
    gm.book.type("A2", "Adah");
    await gm.save();
    expect([gm.sidebar.questions[0], gm.book.value("B2")]).toEqual([expect.stringContaining("Is Adah"), 1]);
    await gm.save("Save to Adah");
    expect(gm.book.values()[1]).toEqual(["Adah", 4, 2, 3, 30]);
  });

  test("takes back a change whose reply was lost", async () => {
    const gm = await open(CREW);
    await gm.load("A2");
    gm.type({ age: "31" });
    gm.loseReplies();
    await gm.save();
    expect([gm.sidebar.said, gm.book.value("E2")]).toEqual([expect.stringContaining("may not be saved"), 31]);
    gm.sidebar.network = DIRECT;
    gm.type({ age: "30" });
    await gm.save();
    expect(gm.book.value("E2")).toBe(30);
  });

  test("keeps for Undo a value that gave way to the sheet's", async () => {
    const gm = await open(CREW);
    await gm.load("A2");
    gm.type({ age: "31" });
    gm.book.type("E2", 32);
    await gm.save("Keep the sheet's");
    expect([gm.book.value("E2"), gm.contents().draft.age]).toEqual([32, 32]);
    form.stepBack(gm.session, "history");
    expect(gm.contents().draft.age).toBe("31");
  });

  test("is not tied to a character who was added while it was cleared", async () => {
    const gm = await open(CREW);
    gm.type({ name: "Cy" });
    gm.sidebar.network = (name, deliver) => (
      name === "partySheetWrite" && form.clearForm(gm.session),
      deliver()
    );
    await gm.add();
    expect([gm.book.value("A5"), gm.contents().source]).toEqual(["Cy", undefined]);
  });

  test("does not put the next character in place of the one just added, unasked", async () => {
    const gm = await open(CREW);
    gm.type({ name: "Cy" });
    await gm.add();
    gm.type({ name: "Di" });
    expect(form.isNextCharacter(gm.contents())).toBe(true);
    await gm.save();
    await gm.add();
    expect(gm.column(0).slice(3)).toEqual(["Cy", "Di"]);
  });

  test("has Undo for each load, fill and clear, and Redo for what was typed since", async () => {
    const gm = await open(CREW);
    gm.type({ name: "Cy" });
    form.fillForm(gm.session, "hibrid");
    form.fillForm(gm.session, "hibrid");
    await gm.load("A2");
    form.clearForm(gm.session);
    gm.type({ name: "Di" });
    const names = (["history", "history", "history", "undone", "undone", "undone"] as const).map((to) => {
      form.stepBack(gm.session, to);
      return gm.contents().draft.name;
    });
    expect(names).toEqual(["Ada", "Cy", "Cy", "Cy", "Ada", "Di"]);
  });

  test("gives a later input a column, inside the range that the tab's formulas read", async () => {
    const gm = await open();
    await gm.load("A2");
    gm.type({ npc_secret: "Owes the mob" });
    await gm.save();
    expect(rowOf(gm.rig, 2)).toMatchObject({ "NPC Secret": "Owes the mob", Check: "OK", STUN: 65 });
    const header = gm.book.values()[0] ?? [];
    gm.book.type(cellAddress(1, header.indexOf("Waive")), "nonsense");
    expect(rowOf(gm.rig, 2).Check).toContain("nonsense");
  });
});

describe("NPCs", () => {
  test("with a given name stay distinct through rerolls and further batches", async () => {
    const gm = await open();
    await gm.preview({ count: "4", conditions: { name: "Bandit" } });
    for (const index of [1, 3]) npcs.rerollNpc(gm.session, "hibrid", index);
    await gm.write("roster");
    await gm.preview({ count: "2" });
    await gm.write("roster");
    expect(gm.column(0).slice(1)).toEqual(["Bandit", ...[2, 3, 4, 5, 6].map((number) => `Bandit ${number}`)]);
  });

  test("are new people after a batch has been added, which is not added twice unasked", async () => {
    const gm = await open();
    const stats = () => gm.batch().map((npc) => [npc.str, npc.rflx, npc.rsil, npc.age, npc.skills]);
    await gm.preview({ count: "3", seed: "7" });
    const first = stats();
    await gm.write("roster");
    await gm.write("roster");
    expect([gm.column(0).length, gm.sidebar.questions]).toEqual([
      4,
      [expect.stringContaining("already been written")],
    ]);
    await gm.preview();
    expect(stats()).not.toEqual(first);
  });

  test("are not written once a rule has changed, or after a refused request", async () => {
    const gm = await open();
    await gm.preview();
    gm.rule("heroic_factor", 3);
    await gm.write("new tab");
    expect(gm.sidebar.said).toContain("Press Preview again");
    await gm.preview();
    await gm.preview({ conditions: { str: ">=9" } });
    await gm.write("new tab");
    expect([gm.sidebar.said, gm.book.tabs.length]).toEqual([expect.stringContaining("no NPCs"), 3]);
  });
});

describe("a renamed house-rules tab", () => {
  test("holds on an NPC tab, and is where the link goes", async () => {
    const gm = await open();
    const rules = gm.book.findTab("HiBRiD house rules")!;
    gm.rule("heroic_factor", 3);
    renameTab(gm.book, rules, "Our way");
    await gm.preview({ count: "1", conditions: { rsil: "3" } });
    await gm.write("new tab");
    expect([rowOf(gm.rig, 2).STUN, await gm.findings()]).toEqual([(10 + 3) * 3, []]);
    gm.rig.choose("House-rules tab > HiBRiD");
    expect(gm.book.active).toBe(rules);
    gm.rig.choose("New party tab > Spheres");
    expect(gm.book.findTab("Spheres house rules")).toBeDefined();
  });
});

describe("Check", () => {
  test("names a deleted rules tab", async () => {
    const gm = await open();
    deleteTab(gm.book, gm.book.findTab("HiBRiD house rules")!);
    const [first] = await gm.findings();
    expect(first?.finding.message).toMatch(/shows #ERROR!.*"HiBRiD house rules"/);
  });

  test("offers to rename a GM's own Load column, and never to overwrite it", async () => {
    const gm = await open([
      ["Name", "STR", "RFLX", "RSIL", "Load"],
      ["Ada", 1, 2, 3, "40 kg"],
      ["Bob", 1, 2, 3, 7],
    ]);
    const own = (await gm.findings()).filter(({ column }) => column === 4);
    expect(
      own.map(({ row, fixes }) => [
        row,
        fixes.map(({ change }) => (change as { replacement: string }).replacement),
      ]),
    ).toEqual([[0, ["My Load"]]]);
    gm.type({ name: "Cy", str: "1" });
    await gm.add();
    await gm.sidebar.press("Mending", () => gm.session.write(own[0]!.fixes[0]!.write, () => undefined));
    expect([gm.book.value("E1"), gm.column(4)]).toEqual(["My Load", ["40 kg", 7]]);
  });

  test("refuses a fix that was found under other rules", async () => {
    const gm = await open();
    gm.book.type(cellUnder(gm.rig, "RSIL"), 9);
    const [found] = await gm.findings();
    gm.rule("heroic_factor", 3);
    await gm.sidebar.press("Mending", () => gm.session.write(found!.fixes[0]!.write, () => undefined));
    expect([gm.sidebar.said, gm.book.value(cellUnder(gm.rig, "RSIL"))]).toEqual([
      expect.stringContaining("house rules"),
      9,
    ]);
  });
});

describe("a tab is still a roster", () => {
  test("with add.armv", async () => {
    const gm = await open();
    gm.rule("add.armv", "str + 1");
    await gm.load("A2");
    gm.type({ name: "Jo" });
    await gm.save();
    expect([gm.session.tab.rosterRefusal, gm.book.value("A2"), rowOf(gm.rig, 2).Check]).toEqual([
      undefined,
      "Jo",
      "OK",
    ]);
  });

  test("with a formula column of the GM's own headed STUN", async () => {
    const gm = await open();
    shift(gm.book, gm.book.active, "column", 1, 1);
    gm.book.type("B1", "STUN");
    gm.book.type("B2", "=F2*9", 27);
    expect((await gm.findings()).map(({ finding }) => finding.fix)).toEqual([
      expect.stringContaining("rename it"),
    ]);
  });

  test("of the chosen game, with only headers that several games share", async () => {
    const gm = await open([
      ["Name", "Strength", "Perception", "Age"],
      ["Ada", 1, 2, 30],
    ]);
    expect([gm.session.tab.game.id, gm.session.tab.names]).toEqual(["hibrid", ["Ada"]]);
  });
});

describe("a formula", () => {
  test("goes in neither a spill's path nor where its own result is blocked", async () => {
    const gm = await open();
    const stun = gm.book.values()[0]?.indexOf("STUN") ?? -1;
    await gm.insert(cellAddress(20, stun), "=HIBRID_PHYS(4)");
    expect(gm.sidebar.said).toContain(`in the way of the formula in ${cellAddress(0, stun)}`);
    gm.book.type("Sheet1!A2", "mine");
    await gm.insert("Sheet1!A1", "=HIBRID_STUN(rsil, 5)");
    expect(gm.sidebar.said).toContain("A2 is in the way");
  });

  test("explains this spreadsheet's character under its house rules", async () => {
    const gm = await open();
    gm.rule("heroic_factor", 3);
    gm.book.select("Sheet1!A1");
    await gm.look();
    const help = catalogOf(gm.session.tab.game).find(({ name }) => name === "HIBRID_EXPLAIN")!;
    await gm.insert("A1", exampleFor(help, gm.session.tab).formula);
    expect(gm.book.values().find(([stat]) => stat === "STUN")?.[1]).toBe((10 + 3) * 3);
  });

  test("that takes another party's range name is warned of", async () => {
    const gm = await open();
    gm.rig.choose("New party tab > HiBRiD");
    expect(gm.rig.screen.alerts).toEqual([expect.stringContaining("name_2")]);
    gm.book.type(cellUnder(gm.rig, "RSIL"), 0);
    gm.book.type("Sheet1!A1", "=HIBRID_STUN(rsil_2, 5)");
    expect(gm.book.value("Sheet1!A1")).toBe(50);
    gm.book.active.maxColumns = 200;
    await gm.insert("FA2", "=HIBRID_STUN(rsil, 5)");
    const warning = 'rsil means the column on "HiBRiD party"';
    expect(gm.sidebar.said).toContain(warning);
    expect((await gm.findings()).map(({ finding }) => finding.message).join()).toContain(warning);
  });
});

test("a party tab's range names fit the party, and grow however a character is added", async () => {
  const gm = await open();
  gm.book.type("Sheet1!A1", "=HIBRID_STUN(rsil,5)");
  gm.book.type("Sheet1!A9", "My own notes");
  gm.type({ name: "Cy", rsil: "1" });
  await gm.add();
  gm.rig.type(cellUnder(gm.rig, "RSIL", 4), 2);
  gm.rig.type(cellUnder(gm.rig, "RSIL", 6), 4);
  expect(gm.book.values(gm.book.findTab("Sheet1")).flat()).toEqual([
    65,
    55,
    60,
    "",
    70,
    "",
    "",
    "",
    "My own notes",
  ]);
});

describe("calls", () => {
  test("that hang end with advice, and a later success clears it", async () => {
    const gm = await open(CREW);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    gm.sidebar.network = () => new Promise(() => undefined);
    const pressed = gm.look();
    await vi.advanceTimersByTimeAsync(PATIENCE_MS + 1);
    vi.useRealTimers();
    await pressed;
    expect(gm.sidebar.said).toMatch(/did not answer in 30 seconds.*Check your connection/s);
    gm.sidebar.network = DIRECT;
    gm.session.glance();
    await vi.waitFor(() => expect(gm.session.status).toBeUndefined());
  });

  test("that are queued cost one each, outlive the sidebar, and are undone to the very cells", async () => {
    const gm = await open(CREW);
    const on = { tabId: gm.book.active.id, gameId: "hibrid" };
    const calls: string[] = [];
    gm.sidebar.network = (name, deliver) => (calls.push(name), deliver());
    let who = identityAt(gm.session.tab, 3)!;
    const undos = [51, 52, 53].map((to) => {
      const { undo, follow } = gm.session.queue("A birthday", {
        changes: [
          {
            kind: "update",
            ...on,
            updates: [{ who, cells: { age: { from: to - 1, to } }, restsOnRow: true }],
          },
          { kind: "add", ...on, records: [{ name: "Guest", age: to }] },
          { kind: "log", name: "Log", cells: [["age"], [to]] },
        ],
      });
      who = follow(on, who);
      return undo;
    });
    expect(gm.session.tab.tab.rows[3]?.[4]).toBe(53);
    await gm.sidebar.quiet();
    expect([calls, gm.column(4)]).toEqual([Array(3).fill("partySheetWrite"), [30, 40, 53, 51, 52, 53]]);

    gm.loseReplies();
    for (const undo of undos.reverse()) gm.session.queue("Undo", undo);
    await gm.sidebar.quiet();
    gm.sidebar.network = DIRECT;
    await gm.sidebar.open();
    expect([gm.book.values(), gm.book.values(gm.book.findTab("Log"))]).toEqual([CREW, [["age"]]]);
  });
});
