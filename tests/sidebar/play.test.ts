import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameById } from "../../src/games/index.js";
import { attacksOf, poolOptionsOf, rollsOf } from "../../src/play/overview.js";
import { addBystander } from "../../src/sidebar/play/newcomers.js";
import { muster } from "../../tools/preview/muster.js";
import { DIRECT } from "../../tools/preview/network.js";
import { deleteTab, shift, sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { recordsOn } from "../sheets/add-in/support.js";
import { BOOK_GAMES } from "../support/rosters.js";
import { hibrid, lost, type Table, tableFor } from "./table.js";
import { bulk } from "../support/soak.js";

const moves = fc.array(
  fc.record({
    kind: fc.constantFrom(
      "hit",
      "hit",
      "heal",
      "roll",
      "spend",
      "award",
      "rest",
      "attack",
      "attack",
      "turn",
      "effect",
      "leave",
      "sort",
      "undo",
    ),
    who: fc.uniqueArray(fc.nat(5), { minLength: 1, maxLength: 3 }),
    option: fc.nat(30),
    amount: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant("2d6")),
  }),
  { minLength: 12, maxLength: 16 },
);

async function make(table: Table, { kind, who, option, amount }) {
  const { runner, rig } = table;
  const ids = [...new Set<string>(who.map((i: number) => table.ids[i % table.ids.length]))];
  const { tab, character } = runner.lineup.get(ids[0]);
  const pick = (names: string[]) => names[option % names.length];
  if (kind === "turn") runner.passTurn();
  else if (kind === "effect") runner.order(ids, { action: kind, what: "Dazed", amount: 1 });
  else if (kind === "attack") {
    const foe = runner.describe([pick(table.ids)]);
    runner.order(ids, {
      action: kind,
      what: `${pick(attacksOf(tab.ruleset, character).map(({ name }) => name))} vs ${foe}`,
    });
  } else if (kind === "leave") runner.leave(table.ids.length > 2 ? ids.slice(0, 1) : []);
  else if (kind === "undo") {
    if (runner.lastMove !== "Combatants") runner.undo();
  } else if (kind === "rest") runner.order(ids, { action: kind });
  else if (kind === "roll")
    runner.order(ids, { action: kind, what: pick(rollsOf(tab.ruleset, character).map(({ name }) => name)) });
  else if (kind !== "sort")
    runner.order(ids, { action: kind, what: pick(poolOptionsOf(tab.ruleset, character, kind)), amount });
  else {
    await table.quiet();
    sortRows(rig.book, rig.book.findTab("Foes"), 0, option % 2 === 0);
    await table.look();
  }
}

/** For the tests that make many moves in every game. */
function quickTableFor(gameId: string) {
  return tableFor(gameId, (rig) => {
    muster(rig, gameId, 2);
    // The party tab's formulas read all of its grid after every write.
    rig.book.active.maxRows = 10;
  });
}

const byName = (records: Record<string, unknown>[]) =>
  Object.fromEntries(records.map((record) => [record.Name, record]));

test.each(BOOK_GAMES)("$title: undoing any run of moves restores the sheet", async ({ id, title }) => {
  let logged = 0;
  const property = fc.asyncProperty(moves, async (run) => {
    const table = await quickTableFor(id);
    const { runner, rig } = table;
    const sheet = () =>
      [`${title} party`, "Foes", `${title} log`].map((name) => byName(recordsOn(rig, name)));
    const [before, fight] = [sheet(), runner.fight];
    for (const move of run) await make(table, move);
    await table.quiet();
    logged += recordsOn(rig, `${title} log`).length;

    for (const _ of run) if (runner.lastMove !== "Combatants") runner.undo();
    await table.quiet();
    expect([table.said, runner.unsaved.value]).toEqual(["", []]);
    expect(sheet()).toEqual(before);
    expect(runner.fight).toEqual(fight);
  });
  await fc.assert(property, { seed: 14, numRuns: bulk(1, 3), endOnFailure: true });
  expect(logged).toBeGreaterThan(bulk(3, 10));
});

test.each(BOOK_GAMES)(
  "$title: the command line reaches the same roster from the panel's log",
  async ({ id, title, fields }) => {
    // The log has the start and the end of an effect, but not each round that it is counted down.
    const labels = fields.flatMap(({ key, label }) => (key === "active_effects" ? [] : label));
    const inputsOf = (records) =>
      records.map((record) => labels.map((label) => String(record[label] ?? ""))).sort();
    let changed = 0;
    const property = fc.asyncProperty(moves, async (run) => {
      const table = await quickTableFor(id);
      const roster = () => inputsOf([`${title} party`, "Foes"].flatMap((name) => recordsOn(table.rig, name)));
      const before = roster();
      for (const move of run) await make(table, move);
      await table.quiet();

      const columns = ["Name", "Action", "What", "Amount", "Modifier", "Dice"];
      const log = recordsOn(table.rig, `${title} log`).map((row) => columns.map((column) => row[column]));
      const files = { "party.csv": toCsv([labels, ...before]), "log.csv": toCsv([columns, ...log]) };
      const { status, stdout, stderr } = workspace(files).run("play", id, "party.csv", "log.csv");
      expect(status, stderr).toBe(0);
      const [, ...after] = fromCsv(stdout).map((cells) => cells.slice(0, labels.length));
      expect(after.sort()).toEqual(roster());
      changed += after.filter((cells, i) => cells.join() !== before[i].join()).length;
    });
    await fc.assert(property, { seed: 41, numRuns: bulk(1, 3), endOnFailure: true });
    expect(changed).toBeGreaterThan(bulk(0, 3));
  },
);

test.each([2, 196])("an action is one call to the script, against %i foes", async (foes) => {
  const table = await tableFor("hibrid", (rig) => muster(rig, "hibrid", foes));
  const calls: string[] = [];
  table.network = (name, deliver) => (calls.push(name), deliver());
  const actions = [
    () => table.runner.passTurn(),
    () => table.hit(table.ids[0], 5),
    () => table.runner.order(table.ids, { action: "hit", amount: "2d6" }),
    () => table.runner.undo(),
  ];
  for (const action of actions) {
    action();
    await table.quiet();
    // Leaving the sidebar sends whatever is still unsaved.
    table.session.leave();
    await table.quiet();
    expect(calls.splice(0)).toEqual(["partySheetWrite"]);
  }
  expect(recordsOn(table.rig, "HiBRiD log")).toHaveLength(4 + foes + 1);
});

test("a fight of 200 takes no bystander, and nothing is written", async () => {
  const table = await tableFor("hibrid", (rig) => muster(rig, "hibrid", 196));
  addBystander(table.runner);
  await expect.poll(() => table.said).toContain("at most 200 combatants");
  expect(table.rig.book.findTab("HiBRiD bystanders")).toBeUndefined();
});

test("bystanders get a tab of their own, and the second is in the fight before any reply", async () => {
  const table = await hibrid(["Ada", 3]);
  table.runner.passTurn();
  addBystander(table.runner);
  await expect.poll(() => table.ids).toHaveLength(2);
  await table.quiet();
  addBystander(table.runner);
  expect(table.ids).toHaveLength(3);
  table.hit("3", 2);
  await table.quiet();
  const [first, second] = recordsOn(table.rig, "HiBRiD bystanders");
  expect([first.Archetype, first["STUN Lost"], second["STUN Lost"]]).toEqual(["Bystander", undefined, 2]);
  expect(table.runner.fight.combatants.every(({ initiative }) => initiative !== undefined)).toBe(true);
  expect(table.rig.book.active.name).toBe("Party");
});

describe("a combatant", () => {
  test("who shares a name is numbered before play, and so is followed through a sort and through Undo", async () => {
    const table = await hibrid(["Goon", 2], ["Goon", 2], ["Goon", 2]);
    const { runner, rig } = table;
    const sheet = () => recordsOn(rig, "Party").map((row) => [row.Name, row["STUN Lost"]].join(" ").trim());
    table.hit("1", 12);
    expect(table.said).toContain("Number them first");
    runner.numberNamesakes();
    table.hit("1", 12);
    table.hit("2", 12);
    table.hit("2", 5);
    await table.quiet();
    sortRows(rig.book, rig.book.active, 7, true);
    await table.look();
    runner.undo();
    runner.undo();
    await table.quiet();
    expect(sheet()).toEqual(["Goon 2", "Goon 1 12", "Goon 3"]);

    runner.undo();
    runner.undo();
    await table.quiet();
    expect([sheet(), table.shown("stun")]).toEqual([Array(3).fill("Goon"), [60, 60, 60]]);
  });

  test("is still found when their numbering is refused", async () => {
    const table = await hibrid(["Goon", 0], ["Goon", 2]);
    table.rig.book.type("H2", 10);
    table.runner.numberNamesakes();
    await table.quiet();
    expect([table.said, table.shown("rsil")[1]]).toEqual([expect.stringContaining("was not saved"), 2]);
  });

  test("has one turn in the round, whatever becomes of their initiative", async () => {
    const table = await hibrid(["Ada", 3], ["Bram", 3], ["Cleo", 3]);
    const { runner } = table;
    for (const id of table.ids) runner.setInitiative(id, String(40 - 10 * Number(id)));
    const turns = ["1", "50", "25", ""].map((initiative) => {
      runner.passTurn();
      const { round, turn } = runner.fight;
      table.hit(turn, 1);
      runner.setInitiative(turn, initiative);
      return `${round}: ${turn}`;
    });
    expect(turns).toEqual(["1: 1", "1: 2", "1: 3", "2: 2"]);
  });

  test("whose initiative is put right before anyone has acted goes first", async () => {
    const table = await hibrid(["Ada", 3], ["Bram", 3], ["Cleo", 3]);
    table.runner.passTurn();
    const last = table.ids[2];
    table.runner.setInitiative(last, "99");
    expect(table.runner.fight.turn).toBe(last);
  });

  test("cannot oppose themselves", async () => {
    const table = await hibrid(["Ada", 3]);
    table.runner.order(["1"], { action: "roll", what: "STR vs Ada" });
    expect(table.said).toBe("Ada cannot be on both sides of a roll.");
  });

  test("whose row is deleted is not taken for another, and loses their turns", async () => {
    const table = await hibrid(["Guard", 0], ["Guard", 2], ["Ada", 3]);
    table.runner.numberNamesakes();
    await table.quiet();
    table.runner.leave(["2"]);
    shift(table.rig.book, table.rig.book.active, "row", 1, -1);
    await table.look();
    table.hit("1", 3);
    expect(table.said).toContain("Guard 1 is no longer on");
    table.runner.passTurn();
    table.runner.passTurn();
    expect(table.runner.fight).toMatchObject({ round: 2, turn: "3" });

    await table.quiet();
    deleteTab(table.rig.book, table.rig.book.findTab("Party"));
    await table.look();
    expect(table.shown("stun")).toContain("The tab that had Ada has been deleted.");
  });
});

test("a hit on a row that somebody has just edited is not saved, and can be made again with the same dice", async () => {
  const table = await hibrid(["Ada", 3]);
  table.rig.book.type("H2", 10);
  table.runner.order(["1"], { action: "hit", amount: "d50" });
  const damage = 65 - table.shown("stun_left")[0];
  await table.quiet();
  expect(table.said).toMatch(/Hit: Ada was not saved.*edited/);
  expect([lost(table), table.runner.lastMove, recordsOn(table.rig, "HiBRiD log")]).toEqual([
    [10],
    "Combatants",
    [],
  ]);

  table.runner.settle(table.runner.unsaved.value[0], true);
  await table.quiet();
  expect(lost(table)).toEqual([10 + damage]);
});

test("undo leaves a cell that has been typed in since, and goes on to the move before", async () => {
  const table = await hibrid(["Ada", 3], ["Bram", 3]);
  table.hit("1", 4);
  table.hit("2", 5);
  await table.quiet();
  table.rig.book.type("H3", 30);
  await table.look();
  table.runner.undo();
  expect(table.said).toContain("H3 (STUN Lost) has been changed");
  table.runner.undo();
  await table.quiet();
  expect(lost(table)).toEqual([undefined, 30]);
});

test("undoing a group's hit restores all but the one whose cell has been typed in", async () => {
  const table = await hibrid(["Ada", 3], ["Bram", 3], ["Cleo", 3]);
  table.runner.order(table.ids, { action: "hit", amount: 4 });
  await table.quiet();
  table.rig.book.type("H3", 30);
  await table.look();
  table.runner.undo();
  await table.quiet();
  expect(lost(table)).toEqual([undefined, 30, undefined]);
  expect(recordsOn(table.rig, "HiBRiD log").map(({ Name }) => Name)).toEqual(["Bram"]);
  expect(table.runner.report.value.lines[0].text).toMatch(/^Bram is left as is/);
});

describe("hits that could not be sent before the sidebar was closed", () => {
  async function offline() {
    const table = await hibrid(["Ada", 3]);
    table.session.leave();
    await table.quiet();
    table.network = () => Promise.reject(new Error("Connection failure"));
    for (const amount of [1, 2, 3, 4, 5]) table.hit("1", amount);
    await table.quiet();
    table.network = DIRECT;
    return table;
  }

  test("are saved when it is next opened", async () => {
    const table = await (await offline()).sit("hibrid");
    expect([lost(table), table.runner.lastMove]).toEqual([[15], "Hit: Ada"]);
  });

  test("are named, and not made, if play has gone on in another browser", async () => {
    const table = await offline();
    const stored = [...table.storage];
    table.storage.clear();
    await sleep(20);
    (await table.sit("hibrid")).hit("1", 7);
    await table.quiet();
    for (const [id, copy] of stored) table.storage.set(id, copy);
    await table.sit("hibrid");
    expect([lost(table), table.said]).toEqual([[7], expect.stringMatching(/what became of: Hit: Ada; Hit/)]);
  });
});

test("the fight and its last moves outlive the sidebar, as does a hit that was still waiting", async () => {
  const table = await hibrid(["Ada", 3], ["Bram", 3]);
  table.runner.passTurn();
  table.runner.order(["1"], { action: "effect", what: "Dazed", amount: 2 });
  await table.quiet();
  const { fight } = table.runner;
  let writes = 0;
  table.network = (name, deliver) => {
    if (name === "partySheetWrite" && ++writes > 1) throw new Error("The sidebar has been closed.");
    return deliver();
  };
  table.hit("1", 4);
  table.hit("2", 5);
  await table.quiet();
  expect(lost(table)).toEqual([4, undefined]);

  table.network = DIRECT;
  await table.sit("hibrid");
  expect([table.runner.fight, lost(table)]).toEqual([fight, [4, 5]]);
  table.runner.undo();
  await table.quiet();
  expect(lost(table)).toEqual([4, undefined]);
});

test("Advantage is rolled again each round with what it allows, and other games keep their order", async () => {
  const rollsIn = async (gameId: string) => {
    const table = await tableFor(gameId, (rig) => muster(rig, gameId, 1));
    for (let turn = 0; turn <= 5; turn++) table.runner.passTurn();
    await table.quiet();
    expect(table.runner.fight).toMatchObject({ round: 2, turn: table.ids[0] });
    return {
      fight: table.runner.fight,
      log: recordsOn(table.rig, `${gameById(table.runner.gameId).title} log`),
    };
  };
  expect((await rollsIn("hibrid")).log).toHaveLength(5);
  const { fight, log } = await rollsIn("jorune");
  expect(log.map(({ Note }) => Note)).toEqual([1, 2].flatMap((round) => Array(5).fill(`Round ${round}`)));
  const second = log.slice(5).sort((a, b) => b.Total - a.Total);
  expect(fight.combatants.map(({ initiative, allows }) => [initiative, allows])).toEqual(
    second.map(({ Total, Outcome }) => [Total, Outcome]),
  );
  for (const { initiative, allows } of fight.combatants) expect(allows === "Evade").toBe(initiative <= 5);
});

test("a group's order is carried out for those who can, and says why for the others", async () => {
  const table = await hibrid(["Ada", 3], ["Bram", "tough"]);
  table.runner.order(table.ids, { action: "hit", what: "STUN", amount: 5 });
  await table.quiet();
  expect(lost(table)).toEqual([5, undefined]);
  expect(table.runner.report.value.lines[0]).toMatchObject({
    isRefusal: true,
    text: expect.stringMatching(/^Bram.*"tough"/),
  });
});
