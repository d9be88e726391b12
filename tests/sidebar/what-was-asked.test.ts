// Nobody's typing is lost, and each press does what was asked, once.

import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { gameById } from "../../src/games/index.js";
import { inPlainWords } from "../../src/sidebar/model/credits.js";
import { unsavedChanges } from "../../src/sidebar/model/form.js";
import { merged } from "../../src/sidebar/model/merge.js";
import { tickedRows, toggled } from "../../src/sidebar/model/ticks.js";
import { splitCondition } from "../../src/sidebar/model/typed-condition.js";
import {
  advance,
  advanceHistoryOf,
  letStand,
  undoAdvance,
} from "../../src/sidebar/panels/advance-actions.js";
import { clearForm } from "../../src/sidebar/panels/character-actions.js";
import * as npcs from "../../src/sidebar/panels/npc-actions.js";
import { choicesOf, filesOf, ticksOf } from "../../src/sidebar/panels/print-actions.js";
import { DIRECT } from "../../tools/preview/network.js";
import { newRig, recordsOn, rowOf } from "../sheets/add-in/support.js";
import { CREW, open } from "./gm.js";
import { Headless } from "./session.js";

describe("a cell that both the sheet and the form have changed", () => {
  test.each([
    ["medkit; medkit", "medkit; medkit; torch", "medkit; medkit; rope", "medkit; medkit; torch; rope"],
    [
      "Military; Military; Military",
      "Military; Military; Military; Crime",
      "Military; Military",
      "Military; Military; Crime",
    ],
    [
      "Brawl 1; Drive 1; Swim 1",
      "Brawl 1; Drive 1; Swim 2",
      "Brawl 3; Drive 1; Swim 1",
      "Brawl 3; Drive 1; Swim 2",
    ],
    ["rope, 50 ft; knife", "rope, 50 ft; knife; map", "rope, 50 ft; map", "rope, 50 ft; map"],
  ])("as a list: %s", (original, sheet, form, both) => {
    expect(merged(original, sheet, form, true)).toBe(both);
  });

  test.each([
    [
      "Tall, dark.",
      "Tall, dark. Owes Bob, and Cy.",
      "Tall, dark. Hates cats, dogs",
      "Tall, dark. Owes Bob, and Cy. Hates cats, dogs",
    ],
    ["One, two\nThree", "One, two\nThree\nFour", "Three", "Three\nFour"],
  ])("as prose: %j", (original, sheet, form, both) => {
    expect(merged(original, sheet, form, false)).toBe(both);
  });

  test("is the one version, where the other is the original", () => {
    const list = fc.array(fc.constantFrom("a", "b", "c 2", "d (e, f)")).map((entries) => entries.join("; "));
    const counts = (text: string) => text.split("; ").sort();
    const property = fc.property(list, list, (original, changed) => {
      expect(merged(original, changed, original, true)).toBe(changed);
      expect(counts(merged(original, original, changed, true))).toEqual(counts(changed));
    });
    fc.assert(property, { seed: 3 });
  });

  test("is shown merged before it is written", async () => {
    const gm = await open([
      [...CREW[0], "Equipment"],
      [...CREW[1], "medkit; medkit"],
    ]);
    await gm.load("A2");
    gm.type({ equipment: "medkit; medkit; rope" });
    gm.book.type("F2", "medkit; medkit; torch");
    await gm.save("Keep both");
    expect(gm.sidebar.questions[0]).toContain("Both: medkit; medkit; torch; rope");
    expect(gm.book.value("F2")).toBe("medkit; medkit; torch; rope");
  });
});

describe("a value that the tab has no column for", () => {
  const bare = () => open(CREW.map((cells) => cells.slice(0, 4)));

  test("is offered one by Save", async () => {
    const gm = await bare();
    await gm.load("A2");
    gm.type({ age: "31", notes: "Limps" });
    await gm.save("Add the columns");
    expect(gm.sidebar.questions).toEqual(["Crew has no column for Age or Notes."]);
    expect(rowOf(gm.rig, 2)).toMatchObject({ Age: 31, Notes: "Limps" });
  });

  test("is offered one by Add, or else stays in the form", async () => {
    const gm = await bare();
    gm.type({ name: "Cy", age: "31" });
    await gm.add("Leave out");
    expect([gm.sidebar.said, gm.contents().draft.age]).toEqual([
      "Cy is added, as row 5 of Crew. Left out, with no column here: Age.",
      "31",
    ]);
    gm.type({ name: "Di" });
    await gm.add("Add the column");
    expect(rowOf(gm.rig, 6)).toMatchObject({ Name: "Di", Age: 31 });
  });
});

test("a character built while the last one's reply was lost is added too", async () => {
  const gm = await open(CREW);
  gm.type({ name: "Cy" });
  gm.loseReplies();
  await gm.add();
  gm.sidebar.network = DIRECT;
  clearForm(gm.session);
  gm.type({ name: "Di" });
  await gm.add();
  expect([gm.column(0).slice(3), gm.sidebar.said]).toEqual([
    ["Cy", "Di"],
    expect.stringContaining("Di is added"),
  ]);
});

describe("Advance", () => {
  async function veteran() {
    const gm = await open([
      ["Name", "STR", "RFLX", "RSIL", "Combat", "XP Gained", "Notes"],
      ["Ada", 1, 2, 3, 1],
      ["Bob", 1, 2, 3, 1],
    ]);
    await gm.load("A2");
    const press = (action: () => void) => (gm.session.whenFresh(action), gm.sidebar.quiet());
    return {
      ...gm,
      order: (order, whom?) => press(() => advance(gm.session, "hibrid", order, whom)),
      takeBack: () => press(() => undoAdvance(gm.session, "hibrid")),
      latest: () => advanceHistoryOf(gm.session, "hibrid").value.steps.at(-1)?.label,
    };
  }

  test.each([
    [{ action: "award", amount: "10" }, "XP Gained", [10, 20]],
    [{ action: "raise", what: "Combat" }, "Combat", [2, 3]],
  ])("makes %j once, if it is asked for again while in doubt", async (order, header, [once, twice]) => {
    const gm = await veteran();
    gm.loseReplies();
    await gm.order(order);
    await gm.order(order);
    gm.sidebar.network = DIRECT;
    await gm.order(order);
    expect([rowOf(gm.rig, 2)[header], gm.session.unsavedCount]).toEqual([once, 0]);
    await gm.order(order);
    expect(rowOf(gm.rig, 2)[header]).toBe(twice);
  });

  test("stays on a step that cannot be taken back, until the GM lets it stand", async () => {
    const gm = await veteran();
    await gm.order({ action: "award", amount: "10" }, "everyone");
    await gm.order({ action: "raise", what: "Combat" });
    gm.book.type("E2", 5);
    // The first press is refused by the script, and the second by the sidebar, which has seen the sheet by then.
    await gm.takeBack();
    await gm.takeBack();
    expect([gm.latest(), gm.column(5)]).toEqual(["Ada's raise of Combat", [10, 10]]);

    letStand(gm.session, "hibrid");
    gm.book.type("F3", 12);
    await gm.look();
    await gm.takeBack();
    expect([gm.column(5), gm.sidebar.said]).toEqual([[12], expect.stringContaining("Bob is left as is")]);
    expect(recordsOn(gm.rig, "HiBRiD log").map(({ Name, Action }) => `${Name} ${Action}`)).toEqual([
      "Bob award",
      "Ada raise",
    ]);
  });

  test("shows a raise in a form that has an edit, which it keeps", async () => {
    const gm = await veteran();
    gm.type({ notes: "Limps" });
    await gm.order({ action: "raise", what: "Combat" });
    expect([gm.contents().draft.combat, unsavedChanges(gm.contents())]).toEqual([2, { notes: "Limps" }]);
    expect(gm.sidebar.said).toContain("[stand-in: advance costs for Skill]");
  });

  test("names the rules that it rests on in words, and leaves the rest of a line alone", () => {
    expect(inPlainWords("a_b 1.5 [house rule: heroic_factor, weapons.Big Axe] [set by you: STUN]")).toBe(
      "a_b 1.5 [house rule: heroic factor, weapons for Big Axe] [set by you: STUN]",
    );
  });

  test("shows a move at once while a write hangs, and a read waits behind it", async () => {
    const gm = await veteran();
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    gm.sidebar.network = () => new Promise(() => undefined);
    const award = () =>
      gm.session.whenFresh(() => advance(gm.session, "hibrid", { action: "award", amount: 1 }));
    award();
    gm.session.glance();
    award();
    vi.useRealTimers();
    expect(gm.contents().draft.xp_gained).toBe(2);
  });
});

describe("a batch of NPCs", () => {
  test("meets a condition that is still in its box, and there is none while that is refused", async () => {
    const gm = await open();
    const request = npcs.requestFormOf(gm.session, "hibrid");
    await gm.preview();
    request.update({ typed: "Strngth 5" });
    expect(gm.batch()).toEqual([]);
    await gm.write("new tab");
    expect(gm.sidebar.said).toContain("no NPCs");
    await gm.preview();
    expect([gm.batch(), gm.sidebar.said]).toEqual([[], expect.stringContaining("No column")]);
    await gm.preview({ typed: "STR 5" });
    expect([gm.batch().map(({ str }) => str), request.value.typed]).toEqual([Array(6).fill(5), ""]);
  });

  test.each([
    ["spheres", "Punch >=3", "bare_hand_damage", ">=3"],
    ["morrow", "Structure", "structure_points", ""],
  ])("in %s takes %s for the stat on the card", (game, typed, key, text) => {
    expect(splitCondition(new Ruleset(gameById(game)), typed)).toMatchObject({ column: { key }, text });
  });

  test("has the warnings that its request forced, through a reroll", async () => {
    const rig = newRig();
    rig.choose("New party tab > Genesis");
    const sidebar = await new Headless(rig).open();
    const { session } = sidebar;
    npcs
      .requestFormOf(session, "genesis")
      .update({ count: "2", seed: "1", conditions: { race: "human" }, typed: "Upper Head >=60" });
    await sidebar.press("Rolling", (tab) => npcs.previewNpcs(session, tab));
    npcs.rerollNpc(session, "genesis", 1);
    const messages = npcs
      .batchOnShow(session, "genesis")
      .warnings.map((own) => own.map(({ message }) => message).join());
    expect(messages).toEqual(Array(2).fill(expect.stringContaining("Constitution")));
  });

  test("is armed with what it carries", async () => {
    const gm = await open();
    await gm.preview({ conditions: { equipment: "sword" } });
    expect(gm.batch().map(({ armed_with }) => armed_with)).toEqual(
      Array(6).fill(expect.stringMatching(/sword/i)),
    );
  });
});

describe("Print", () => {
  const CAST = [
    ["Name", "STR", "RFLX", "RSIL", "STUN"],
    ["Ada", 1, 2, 3, 120],
    ["Traitor", 1, 2, 3],
  ];

  test("holds back an unticked character who is renamed, in this sidebar and the next", async () => {
    const gm = await open(CAST);
    const { id } = gm.book.active;
    const ticks = ticksOf(gm.session, id);
    ticks.update(toggled(gm.session.tab, ticks.value, 2));
    choicesOf(gm.session, id).update({ view: "player" });
    gm.book.type("A3", "Friend");
    await gm.look();
    expect(tickedRows(gm.session.tab, ticks.value)).toEqual([1]);

    gm.session.leave();
    await gm.sidebar.quiet();
    const { session } = await gm.sidebar.open();
    expect([choicesOf(session, id).value.view, tickedRows(session.tab, ticksOf(session, id).value)]).toEqual([
      "player",
      [],
    ]);
  });

  test.each(["JSON", "Structured JSON"] as const)("%s has typed values only if asked", async (product) => {
    const { session } = await open(CAST);
    const stun = (keepsTyped: boolean) => {
      choicesOf(session, session.tab.id).update({ product, keepsTyped });
      return JSON.parse(filesOf(session, session.tab)[0].text)[0].stun;
    };
    expect([stun(true), stun(false)]).toEqual([120, (10 + 3) * 5]);
  });
});
