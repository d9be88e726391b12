// Monsters in the sidebar: pasted, marked, copied into a fight, and put in order.

import { describe, expect, test } from "vitest";
import { identityAt } from "../../src/edits/spreadsheet/identity.js";
import { finish } from "../../src/engine/basics/work.js";
import { findingsIn, marksStatBlock } from "../../src/sidebar/model/tab-findings.js";
import { rowsWithCharacters } from "../../src/sidebar/model/ticks.js";
import { pasteOf, writePasted } from "../../src/sidebar/panels/paste-actions.js";
import { FightRunner } from "../../src/sidebar/play/fight-runner.js";
import { addCopies } from "../../src/sidebar/play/newcomers.js";
import { newRig, recordsOn, rowOf } from "../sheets/add-in/support.js";
import { GOBLIN, open } from "./gm.js";
import { Headless } from "./session.js";

async function fifthEdition(rows?) {
  const rig = newRig();
  rig.choose("New game of your own > From Fifth Edition");
  rig.book.active.maxRows = 20;
  if (rows) rig.book.addTab("Monsters", rows);
  const sidebar = await new Headless(rig).open();
  const { session } = sidebar;
  const { gameId } = session.tab;
  function paste(to: "new tab" | "roster") {
    pasteOf(session, gameId).update({ text: GOBLIN });
    return sidebar.press("Writing", (tab) => writePasted(session, tab, to), ["Add the columns"]);
  }
  return { rig, sidebar, session, paste, runner: new FightRunner(session, gameId) };
}

describe("a pasted stat block", () => {
  test("keeps its numbers on a live tab", async () => {
    const { rig, session, paste } = await fifthEdition();
    await paste("roster");
    const row = session.tab.names.indexOf("Goblin") + 2;
    expect(rowOf(rig, row)).toMatchObject({ Name: "Goblin", AC: 15, HP: 7, Check: "OK" });
    expect(rowOf(rig, row).Notes).toContain("2d6");
  });

  test("gives numbered copies for a fight, twice over, and is left as it is", async () => {
    const { rig, sidebar, session, paste, runner } = await fifthEdition();
    await paste("new tab");
    const bestiary = recordsOn(rig, "Fifth Edition bestiary");
    const goblin = { tabId: session.tab.id, who: identityAt(session.tab, 1) };
    const bring = async (count: number, rollsPools: boolean) => {
      const before = runner.lineup.size;
      addCopies(runner, { wanted: [{ ...goblin, count }], rollsPools }, () => undefined);
      await expect.poll(() => runner.lineup.size, { timeout: 20_000 }).toBe(before + count);
      await sidebar.quiet();
    };
    const foes = () => recordsOn(rig, "Fifth Edition foes");
    await bring(2, false);
    runner.order(["2"], { action: "hit", amount: 3 });
    await bring(20, true);

    expect(
      foes()
        .slice(0, 3)
        .map((foe) => [foe.Name, foe["HP Lost"]]),
    ).toEqual([
      ["Goblin 1", undefined],
      ["Goblin 2", 3],
      ["Goblin 3", undefined],
    ]);
    const points = foes().map(({ HP }) => parseInt(String(HP)));
    expect([points.slice(0, 2), new Set(points).size > 2, points.every((hp) => hp >= 2 && hp <= 12)]).toEqual(
      [[7, 7], true, true],
    );
    runner.undo();
    await sidebar.quiet();
    expect([foes().length, recordsOn(rig, "Fifth Edition bestiary")]).toEqual([2, bestiary]);
  });
});

describe("Check offers to mark as stat blocks", () => {
  const mend = (gm, fix) => gm.sidebar.press("Mending", () => gm.session.write(fix.write, () => undefined));
  const BEASTS = [
    ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL", "STUN"],
    ...["Dog", "Wolf", "Bear"].map((name) => [name, "", 2, "", "", "", "", 40]),
  ];

  test("one row, and then all that look like one", async () => {
    const gm = await open(BEASTS);
    const fixes = async () => (await gm.findings()).flatMap((finding) => finding.fixes);
    await mend(
      gm,
      (await fixes()).find(({ change }) => marksStatBlock(change)),
    );
    expect(recordsOn(gm.rig, "Crew").map(({ Waive }) => Waive)).toEqual(["stat block", undefined, undefined]);
    await mend(
      gm,
      (await fixes()).find(({ change }) => change === "Mark all 2 as stat blocks"),
    );
    expect(await gm.findings()).toEqual([]);
  });

  test("a whole tab that lacks a character's columns", async () => {
    const gm = await open(BEASTS.map(([name, , rflx, , , , , stun]) => [name, rflx, stun]));
    const fixes = (await gm.findings()).flatMap((finding) => finding.fixes);
    await mend(
      gm,
      fixes.find(({ change }) => change === "Mark the whole tab as stat blocks"),
    );
    expect(finish(findingsIn(gm.session.tab))).toEqual([]);
  });
});

test("a typed Initiative is asked about, and can be a place in the order", async () => {
  const { session, runner } = await fifthEdition([
    ["Name", "Initiative", "HP", "AC"],
    ["Brute", 12, 59, 13],
    ["Marta", 15, 23, 16],
  ]);
  const { tab } = session;
  runner.make("Combatants", (move) => move.join(rowsWithCharacters(tab).map((row) => ({ tab, row }))));
  expect(runner.unclear).toMatchObject({ name: "Brute", typed: 12 });
  runner.orderAsTyped(tab.id);
  runner.passTurn();
  expect([runner.unclear, runner.fight.combatants.map(({ initiative }) => initiative)]).toEqual([
    undefined,
    [15, 12],
  ]);
});
