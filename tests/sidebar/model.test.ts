import { describe, expect, test } from "vitest";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { gameById } from "../../src/games/index.js";
import { characterOf, findingsOf, type CharacterRecord } from "../../src/roster/record.js";
import { budgetsOf } from "../../src/sidebar/model/budgets.js";
import { sourceAt } from "../../src/sidebar/model/form.js";
import { forAnyLocale } from "../../src/sidebar/model/formula-text.js";
import { fillBlanks, readHowMany, rollNpcs, tableOf } from "../../src/sidebar/model/generation.js";
import { matching, stepped } from "../../src/sidebar/model/list-options.js";
import { newRig, send, viewOf } from "../sheets/add-in/support.js";
import { BOOK_GAMES } from "../support/rosters.js";

describe.each(BOOK_GAMES)("$title", (game) => {
  const ruleset = new Ruleset(game);

  test("filling the blanks keeps what is typed, and gives a legal character", () => {
    const typed = Object.fromEntries(
      game.fields.slice(0, 6).map(({ key }) => [key, String(game.sample[key] ?? "")]),
    );
    const filled = fillBlanks(ruleset, { ...typed, notes: "a|b" }, "1", []);
    expect(filled).toMatchObject({
      ...Object.fromEntries(Object.entries(typed).filter(([, text]) => text)),
      notes: "a|b",
    });
    expect(findingsOf(ruleset, characterOf(ruleset, filled))).toEqual([]);
  });

  test("the sidebar's NPCs are the formula's, for the same seed", () => {
    const { book } = newRig();
    book.type("A1", `=${game.id}_NPCS(5;7)`);
    const unarmed = [...rollNpcs(ruleset, [["archetype", ""]], 5, "7", [])].map(
      ({ armed_with: _, ...npc }) => npc,
    );
    expect(tableOf(ruleset, unarmed)).toEqual(book.values());
  });
});

test("filling the blanks keeps an archetype of the GM's own", () => {
  const filled = fillBlanks(new Ruleset(gameById("hibrid")), { archetype: "Lighthouse keeper" }, "1", []);
  expect(filled).toMatchObject({ archetype: "Lighthouse keeper", str: expect.any(Number) });
});

test("a derived value that stands in for blank inputs is loaded, and can be changed", () => {
  const rig = newRig();
  rig.book.addTab("Beasts", [
    ["Name", "RFLX", "RSIL", "STUN"],
    ["Ogre", 1, "", 120],
  ]);
  const { tabId, who, record } = sourceAt(viewOf(rig), 1);
  expect(record).toEqual({ name: "Ogre", rflx: 1, stun: 120 });
  send(rig, {
    changes: [
      {
        kind: "update",
        tabId,
        gameId: "hibrid",
        updates: [{ who, cells: { stun: { from: 120, to: "150" } } }],
      },
    ],
  });
  expect(rig.book.value("D2")).toBe(150);
});

test("a budget counts down while its attributes are still being typed", () => {
  const ruleset = new Ruleset(gameById("morrow"));
  const left = (draft: CharacterRecord) =>
    budgetsOf(ruleset, draft, characterOf(ruleset, draft))
      .filter(({ left }) => left.key === "attribute_points_left")
      .map(({ left, character }) => ruleset.get(left, character.values));
  expect(left({})).toEqual([]);
  expect(left({ int: "10", str: "12" })).toEqual([85 - 10 - 12]);
});

test.each(["0", "2001", "2,001"])("refuses %j NPCs, naming the limit", (text) => {
  expect(() => readHowMany(text)).toThrow("from 1 to 2,000");
});

test("reads how many NPCs as a request does", () => {
  expect(["2,000", " 40 ", ""].map(readHowMany)).toEqual([2000, 40, 1]);
  for (const text of ["2.5", "many"]) expect(() => readHowMany(text)).toThrow("whole number");
});

test.each([
  ["=HIBRID_STUN(3, 5)", "=HIBRID_STUN(3; 5)"],
  ["SPHERES_BASE_HEIGHT(0.85)", "=SPHERES_BASE_HEIGHT((85/100))"],
  [`=F("a, 1.5; b", 'Rules, 2.0'!A:B)`, `=F("a, 1.5; b"; 'Rules, 2.0'!A:B)`],
  ["=F(1,5; 2)", "=F(1,5; 2)"],
])("%s is inserted as %s", (typed, inserted) => {
  expect(forAnyLocale(typed)).toBe(inserted);
});

test.each([
  ["Firearms 3 (Rifles, 2 kinds)", "Firearms 4 (Rifles, 2 kinds)"],
  ["Oxford English 62 (native, read 48)", "Oxford English 63 (native, read 48)"],
  ["Contact (room 12)", undefined],
  ["Anonymity", undefined],
])("raising %s gives %s", (entry, raised) => {
  expect(stepped(entry, 1)).toBe(raised);
});

test("a search puts the exact name first, then names that start with it", () => {
  const options = ["Crossbow", "Bowling", "Sword", "Bow"].map((name) => ({ name, hint: "" }));
  expect(matching(options, "bow").map(({ name }) => name)).toEqual(["Bow", "Bowling", "Crossbow"]);
});
