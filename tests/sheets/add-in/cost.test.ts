// Every method of every service counts here, even those that only hand over an object.

import { describe, expect, test } from "vitest";
import { LOG_HEADER } from "../../../src/play/log.js";
import { fightRunnerOf } from "../../../src/sidebar/play/fight-runner.js";
import { SLOW } from "../../../tools/preview/network.js";
import { renameTab } from "../../../tools/preview/spreadsheet/rearranging.js";
import { Headless } from "../../sidebar/session.js";
import { newRig, recordsOn, rowOf } from "./support.js";

const HEADER = ["Name", "STR", "RFLX", "RSIL", "STUN", "STUN Lost", "STUN Left"];

/** Twenty tabs: a party, its rules, 2,000 foes, a long log, a chart, and lists. */
function campaign() {
  const rig = newRig();
  const { book } = rig;
  rig.choose("New party tab > HiBRiD");
  const party = book.active;
  const foes = book.addTab("Foes", [
    HEADER,
    ...Array.from({ length: 2_000 }, (_, i) => [`Foe ${i + 1}`, 1, 2, 3, 65, "", 65]),
  ]);
  book.addTab("HiBRiD log", [
    LOG_HEADER,
    ...Array(500).fill(["", "Foe 1", "roll", "", "", "", "", 1, "", "1"]),
  ]);
  book.addChart();
  while (book.tabs.length < 20)
    book.addTab(`Loot ${book.tabs.length}`, Array(40).fill(["A ring of some worth", 10]));
  book.select(`${party.name}!A1`);
  return { rig, book, party, foes };
}

/** A fight of the first character of the party and the first foe. */
async function fight() {
  const table = campaign();
  const { rig, party, foes } = table;
  const sidebar = await new Headless(rig).open();
  const { session } = sidebar;
  session.watch("test", [party.id, foes.id]);
  await sidebar.quiet();
  const runner = fightRunnerOf(session)("hibrid");
  runner.make("Join", (move) =>
    move.join([party, foes].map(({ id }) => ({ tab: session.spreadsheet.view(id, "hibrid"), row: 1 }))),
  );
  await sidebar.quiet();

  async function costOf(act: () => unknown) {
    const cost = { calls: 0, bytes: 0 };
    sidebar.network = (name, deliver) => {
      const [before, reply] = [rig.calls.length, deliver()];
      // Keeping the sidebar's state is a call of its own, which nobody waits for.
      if (name === "partySheetKeep") return reply;
      cost.calls += rig.calls.length - before;
      cost.bytes += Buffer.byteLength(JSON.stringify(reply));
      return reply;
    };
    act();
    await sidebar.quiet();
    return cost;
  }
  const hit = (id: string, amount: number) => costOf(() => runner.order([id], { action: "hit", amount }));
  return { ...table, sidebar, session, runner, costOf, hit };
}

describe("among 20 tabs, of which one is a chart and one has 2,000 rows", () => {
  test("a hit, and its undo, take at most 30 calls and return at most 20 KB", async () => {
    const { rig, party, foes, session, runner, hit, costOf } = await fight();
    const costs = [await hit("1", 12), await hit("2", 7), await hit("2", 8), await hit("2", 9)];
    costs.push(await costOf(() => runner.undo()));

    for (const { calls, bytes } of costs) {
      expect(calls).toBeGreaterThan(0);
      expect(calls).toBeLessThanOrEqual(30);
      expect(bytes).toBeLessThanOrEqual(20_000);
    }
    expect(rowOf(rig, 2)).toMatchObject({ "STUN Lost": 12, "STUN Left": 65 - 12 });
    expect(recordsOn(rig, "Foes")[0]).toMatchObject({ "STUN Lost": 7 + 8, "STUN Left": 65 - 15 });
    expect(recordsOn(rig, "HiBRiD log")).toHaveLength(500 + 3);
    for (const tab of [party, foes])
      expect(session.spreadsheet.requireTab(tab.id).rows).toEqual(rig.book.values(tab));
  });

  test("a look at tabs that have not changed returns none of them", async () => {
    const { session, costOf } = await fight();
    expect((await costOf(() => session.glance())).bytes).toBeLessThan(2_000);
  });

  test("a hit brings in what somebody else has typed on its tab", async () => {
    const { book, foes, session, hit } = await fight();
    book.type("Foes!A900", "Renamed");
    await hit("2", 7);
    expect(session.spreadsheet.requireTab(foes.id).rows).toEqual(book.values(foes));
  });

  test("a hit lands though the log and the rules tab have been renamed", async () => {
    const { rig, book, hit } = await fight();
    renameTab(book, book.findTab("HiBRiD house rules")!, "Our rules");
    renameTab(book, book.findTab("HiBRiD log")!, "Old log");
    await hit("1", 12);
    expect(recordsOn(rig, "HiBRiD party")[0]).toMatchObject({ "STUN Lost": 12 });
    expect(recordsOn(rig, "HiBRiD log")).toHaveLength(1);
  });

  test.each([
    [
      "are changed",
      ({ book }) =>
        ["heroic_factor", 3].forEach((cell, i) => book.type(`HiBRiD house rules!${"AB"[i]}90`, cell)),
    ],
    [
      "are swapped for another tab's",
      ({ book, party }) => {
        book.addTab("Grim", [
          ["rule", "value"],
          ["heroic_factor", 3],
        ]);
        for (const cell of party.cells[0])
          cell.formula &&= cell.formula.replace("HiBRiD house rules", "Grim");
      },
    ],
  ])("a hit is refused where the house rules %s behind the sidebar's back", async (_, change) => {
    const table = await fight();
    change(table);
    await table.hit("1", 12);
    expect(table.sidebar.said).toContain("house rules have just been changed");
    expect(recordsOn(table.rig, "HiBRiD party")[0]).not.toHaveProperty("STUN Lost");
  });

  test("a hand edit of a row that is there takes at most 10 calls, on any tab", () => {
    const { rig } = campaign();
    rig.type("A3", "Only a name");
    for (const reference of ["A2", "C2", "A3", "Foes!B2000", "Loot 10!A3", "HiBRiD house rules!D3"]) {
      rig.calls.length = 0;
      rig.type(reference, 4);
      expect(rig.calls.length, reference).toBeGreaterThan(0);
      expect(rig.calls.length, reference).toBeLessThanOrEqual(10);
    }
  });
});

test("the preview's delay grows with the count of calls", async () => {
  let calls = 0;
  const order: string[] = [];
  const send = async (name: string, count: number) => {
    await SLOW(
      name,
      () => (calls += count),
      () => calls,
    );
    order.push(name);
  };
  await Promise.all([send("many", 10), send("few", 1)]);
  expect(order).toEqual(["few", "many"]);
});
