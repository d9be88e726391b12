// Attacks, actions and effects in the Play panel.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { actionsOf, attacksOf } from "../../src/play/overview.js";
import { unsavedChanges } from "../../src/sidebar/model/form.js";
import { formOf, saveForm } from "../../src/sidebar/panels/character-actions.js";
import { type PlayAbility, Aim } from "../../src/sidebar/play/aim.js";
import { TypedTerms } from "../../src/sidebar/play/terms.js";
import { muster } from "../../tools/preview/muster.js";
import { newRig, recordsOn } from "../sheets/add-in/support.js";
import { skirmish } from "./skirmish.js";
import { hibrid, Table, tableFor } from "./table.js";

/** Ada is 1, Bram 2, the orc 3 and the imp 4. */
async function atSkirmish() {
  const table = new Table(newRig());
  skirmish(table.rig);
  await table.open();
  await (await table.sit(table.session.tab.gameId)).seatEveryone();
  const terms = new TypedTerms();
  const done: string[] = [];
  function aim(id: string, name: string) {
    const { tab, character } = table.runner.lineup.get(id);
    const abilities = [
      ...attacksOf(tab.ruleset, character).map((facts) => ({ ...facts, verb: "attack" })),
      ...actionsOf(tab.ruleset, character).map((facts) => ({ ...facts, verb: "use" })),
    ] as PlayAbility[];
    return new Aim(
      table.runner,
      [id],
      abilities.find((each) => each.name === name),
      terms,
      () => done.push(name),
    );
  }
  const column = (header: string) =>
    ["Our party", "Foes"].flatMap((tab) => recordsOn(table.rig, tab).map((row) => row[header]));
  const log = () =>
    recordsOn(table.rig, "Skirmish log").map((row) =>
      [row.Name, row.Action, row.What, row.Outcome].join("|"),
    );
  return { table, terms, done, aim, column, log };
}

const NOBODY = Array(4).fill(undefined);

describe("an attack", () => {
  test("shows each outcome's chance against each foe, with advantage or without", async () => {
    const { aim, terms } = await atSkirmish();
    const sword = aim("1", "Sword");
    const chances = (id: string) =>
      sword.chancesAgainst(id).map(({ outcome, chance }) => [outcome, Math.round(chance * 400)]);
    // With +4, the orc's AC 13 takes a 9, and the imp's 18 a 14.
    expect(chances("3")).toEqual([
      ["Critical Hit", 20],
      ["Hit", 11 * 20],
      ["Miss", 8 * 20],
    ]);
    terms.set("advantage", "adv");
    expect(chances("4")).toEqual([
      ["Critical Hit", 400 - 19 * 19],
      ["Hit", 19 * 19 - 13 * 13],
      ["Miss", 13 * 13],
    ]);
    expect([sword.latest, sword.canTarget("1")]).toEqual(["3", false]);
  });

  test("with real dice is one write, one line, one row of the log and one Undo", async () => {
    const { table, aim, terms, done, column, log } = await atSkirmish();
    const calls: string[] = [];
    table.network = (name, deliver) => (calls.push(name), deliver());
    terms.set("dice", "9 5");
    aim("1", "Sword").pick("3");
    await table.quiet();
    expect([column("HP Lost")[2], log(), calls, done]).toEqual([
      5 + 2,
      ["Ada|attack|Sword vs Orc|Hit"],
      ["partySheetWrite"],
      ["Sword"],
    ]);
    expect(table.runner.report.value.lines).toMatchObject([{ verdict: { text: "13 Hit", isSuccess: true } }]);
    table.runner.undo();
    await table.quiet();
    expect([column("HP Lost"), log()]).toEqual([NOBODY, []]);
  });

  test("spares the damage dice of a miss, and waits for those of a hit", async () => {
    const { table, aim, terms, done } = await atSkirmish();
    const sword = aim("1", "Sword");
    for (const dice of ["9", "9 5 5"]) {
      terms.set("dice", dice);
      sword.pick("3");
      expect([table.said, terms.get("dice"), done]).toEqual([
        expect.stringContaining(`Dice is "${dice}"`),
        dice,
        [],
      ]);
    }
    terms.set("dice", "8 5");
    sword.pick("3");
    expect(table.runner.report.value.lines[0].text).toMatch(/Miss\. Not needed: 5$/);
  });

  test("says when its number to meet is a stand-in", async () => {
    const { runner } = await tableFor("hibrid", (rig) => muster(rig, "hibrid", 1, 2));
    const { tab, character } = runner.lineup.get("1");
    const [facts] = attacksOf(tab.ruleset, character);
    const { usualTarget } = new Aim(runner, ["1"], { ...facts, verb: "attack" }, new TypedTerms(), () => {});
    expect(usualTarget).toEqual({ value: 15, isStandIn: true });
  });

  test("that is made twice in a turn stays aimed for the second", async () => {
    const { aim, done } = await atSkirmish();
    const claws = aim("4", "Claw");
    claws.pick("1");
    expect(done).toEqual([]);
    claws.pick("2");
    expect(done).toEqual(["Claw"]);
  });
});

test("an action changes its user and each ticked target, and one Undo restores all who can be", async () => {
  const { table, aim, terms, column, log } = await atSkirmish();
  const blast = aim("2", "Blast");
  for (const id of ["3", "4"]) blast.toggle(id);
  // The orc, with +3, fails to dodge on 1 to 8.
  expect(blast.chanceOfWorking("3")).toBeCloseTo(8 / 20, 10);
  // 2d6 is 9. The orc's save fails, and the imp's halves it.
  terms.set("dice", "4 5 3 18");
  blast.carryOut();
  await table.quiet();
  expect([column("HP Lost"), column("Stress Lost")[1]]).toEqual([[undefined, undefined, 9, 4], 2]);

  const foes = table.rig.book.findTab("Foes");
  table.rig.book.type(`Foes!${"ABCDEFGHIJ"[table.rig.book.values(foes)[0].indexOf("HP Lost")]}2`, 1);
  await table.look();
  table.runner.undo();
  await table.quiet();
  expect([column("HP Lost"), column("Stress Lost"), log()]).toEqual([
    [undefined, undefined, 1, undefined],
    NOBODY,
    ["Bram|use|Blast vs Orc; Imp|Used"],
  ]);
});

test("passing over one who is down names the action that they have for it", async () => {
  const { table } = await atSkirmish();
  table.runner.passTurn();
  table.hit("2", 20);
  table.runner.passTurn();
  expect([table.runner.fight.turn, table.runner.report.value.lines]).toEqual([
    "3",
    [{ name: "Bram", text: "is down. Click them for Last Gasp." }],
  ]);
  await table.quiet();
});

describe("an effect", () => {
  const effects = ({ rig }: Table, tab = "Party") =>
    recordsOn(rig, tab).map((row) => row["Active Effects"] ?? "");
  const note = ({ runner }: Table, id: string, what: string, amount?: number) =>
    runner.order([id], { action: "effect", what, amount });

  test("is a round older as its bearer's turn ends or is passed over, or as it begins if it began in their own", async () => {
    const table = await hibrid(["Ada", 3], ["Bram", 3], ["Cleo", 3]);
    for (const id of table.ids) table.runner.setInitiative(id, String(9 - Number(id)));
    table.runner.passTurn();
    table.hit("3", 99);
    note(table, "1", "Hasted", 1);
    note(table, "2", "Dazed", 2);
    note(table, "2", "Prone");
    note(table, "3", "Dying", 3);
    const after = async () => (table.runner.passTurn(), await table.quiet(), effects(table));
    expect([await after(), await after(), await after()]).toEqual([
      ["Hasted (1 round)", "Dazed (2 rounds); Prone", "Dying (3 rounds)"],
      ["", "Dazed (1 round); Prone", "Dying (2 rounds)"],
      ["", "Dazed (1 round); Prone", "Dying (2 rounds)"],
    ]);
    table.runner.end();
    await table.quiet();
    expect(effects(table)[1]).toBe("Dazed (1 round); Prone");
  });

  test("that its bearer takes in each of their turns covers each of the foe's", async () => {
    const table = await hibrid(["Ada", 3], ["Bram", 3]);
    for (const id of table.ids) table.runner.setInitiative(id, String(9 - Number(id)));
    const next = () => (table.runner.passTurn(), table.shown("active_effects")[0]);
    for (let round = 0; round < 3; round++) {
      expect(next()).toBeNull();
      note(table, "1", "Dodging", 1);
      expect(next()).toMatchObject([{ text: "Dodging (1 round)" }]);
    }
    await table.quiet();
  });

  test("of one round, noted on the last turn of a Jorune round, lasts through its bearer's turn", async () => {
    const table = await tableFor("jorune", (rig) => muster(rig, "jorune", 1, 3));
    const { runner } = table;
    for (const _ of table.ids) runner.passTurn();
    const [bearer] = table.ids;
    const isDazed = () => table.shown("active_effects")[table.ids.indexOf(bearer)] !== null;
    note(table, bearer, "Dazed", 1);
    runner.passTurn();
    for (const _ of table.ids) if (runner.fight.turn !== bearer) runner.passTurn();
    expect([runner.fight.round, isDazed()]).toEqual([2, true]);
    runner.passTurn();
    expect(isDazed()).toBe(false);
    await table.quiet();
  });

  test("and the rest of a fight and a form that the first release saved, all carry on", async () => {
    // Two guards, the second hit for 12 and dazed for two rounds; a prone Ada, whose form has an edit.
    const { tabs, state } = JSON.parse(
      readFileSync(new URL("saved-by-release.json", import.meta.url), "utf8"),
    );
    const table = new Table(newRig());
    for (const { name, rows } of tabs) table.rig.book.addTab(name, rows);
    table.rig.book.select("Party!A2");
    table.rig.run("partySheetKeep", state);
    const { runner, session } = await table.sit("hibrid");
    expect([runner.fight.turn, table.shown("stun_left")]).toEqual(["2", [65, 50, 38]]);
    expect(unsavedChanges(formOf(session, "hibrid").value.now)).toEqual({ rsil: "4" });

    runner.numberNamesakes();
    await table.quiet();
    expect(effects(table)).toEqual(["Prone winded", "", "Dazed (2 rounds)"]);
    runner.passTurn();
    expect(runner.describe([runner.fight.turn])).toBe("Guard 2");

    for (const _ of ["the turn", "the numbering", "the release's hit"]) runner.undo();
    await table.press("Saving", (tab) => saveForm(session, tab));
    expect([table.shown("stun_left"), effects(table)]).toEqual([
      [70, 50, 50],
      ["", "", ""],
    ]);
  });
});

test("healing with an amount goes to the pool that is hurt, and with none to all of them", async () => {
  const table = await hibrid(["Ada", 3]);
  const give = (action: string, what: string, amount?: number) =>
    table.runner.order(["1"], { action, what, amount });
  give("hit", "PHYS", 5);
  give("heal", "", 2);
  expect(table.shown("phys_lost")).toEqual([3]);
  give("hit", "STUN", 5);
  give("heal", "");
  expect([table.shown("phys_lost"), table.shown("stun_lost")]).toEqual([[null], [null]]);
  await table.quiet();
});

test("until the GM points, a blast is for a foe, a bandage for oneself, and calming down for nobody", async () => {
  const { aim } = await atSkirmish();
  expect(["Blast", "Bandage", "Calm Down"].map((name) => aim("2", name).ids)).toEqual([["3"], ["2"], []]);
});
