// Exporting to a folder that the GM has been writing in.

import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { exportFiles } from "../../src/exports/files.js";
import { viewOf } from "../../src/exports/view.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { BOOK_GAMES, generateTable, tableOf } from "../support/rosters.js";
import { RELEASED_NOTES, RELEASED_ROWS } from "./released-notes.js";
import { finished, readNote } from "./support.js";

/** A vault's folder, which keeps what an export does not replace. */
function folder(files = [], game = hibrid) {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const edit = (path, change) => void texts.set(path, change(texts.get(path)));
  return {
    texts,
    edit,
    write: (path, words) => edit(path, (text) => `${text}${words}\n`),
    /** Changes a note's properties as Obsidian does, by writing all of them again. */
    set: (path, changes) =>
      edit(path, (text) =>
        text.replace(
          /^---\n([^]*?)\n---\n/,
          (_, yaml) => `---\n${stringify({ ...parse(yaml), ...changes })}---\n`,
        ),
      ),
    properties: (path) => readNote({ text: texts.get(path) }).properties,
    /** Returns the path of each character's note. */
    export(records, job = {}) {
      const { layout, rows } = finished(game, tableOf(records));
      const roster = readRoster([layout.header, ...rows], layout.ruleset);
      const existing = [...texts].map(([path, text]) => ({ path, text }));
      const view = viewOf(roster.layout);
      const notes = exportFiles("obsidian", roster.characters.filter(Boolean), { view, existing, ...job });
      for (const { path, text } of notes) texts.set(path, text);
      return notes.slice(0, -1).map(({ path }) => path);
    },
  };
}

const ADA = { name: "Ada", str: 1, rsil: 2 };
const guard = (changes) => ({ ...ADA, name: "Guard", ...changes });
const [FIRST, SECOND, THIRD] = ["Guard.md", "Guard (2).md", "Guard (3).md"];

describe("the GM's properties", () => {
  it("stay, though they have the names of columns", () => {
    const vault = folder();
    vault.export([{ ...ADA, notes: "" }]);
    const own = { age: 44, notes: "Met in Tarsk", seed: "barley", tags: ["villain"], empty: null };
    vault.set("Ada.md", own);
    for (const rsil of [0, 1]) {
      vault.export([{ ...ADA, rsil, notes: "" }], { force: rsil === 1 });
      expect(vault.properties("Ada.md")).toMatchObject({ ...own, rsil, stun: 50 + 5 * rsil });
    }
  });

  it("stand beside the roster's where the two differ, and become one where they agree", () => {
    const vault = folder();
    const after = (changes) => {
      vault.export([{ ...ADA, ...changes }]);
      const {
        age,
        notes,
        "age (roster)": rostersAge,
        "notes (roster)": rostersNotes,
      } = vault.properties("Ada.md");
      return [age, rostersAge, notes, rostersNotes];
    };
    after({ notes: "Limps" });
    vault.set("Ada.md", { age: 44, notes: "Limps, and lies" });
    expect(after({ age: 30, notes: "Limps" })).toEqual([44, 30, "Limps, and lies", "Limps"]);
    expect(after({ age: 31 })).toEqual([44, 31, "Limps, and lies", undefined]);
    expect(after({ age: 44, notes: "Limps, and lies" })).toEqual([
      44,
      undefined,
      "Limps, and lies",
      undefined,
    ]);
    expect(after({ age: 45 })).toEqual([45, undefined, undefined, undefined]);
  });

  it("do not take in ours, when a column goes or Obsidian quotes a number", () => {
    const vault = folder();
    vault.export([{ ...ADA, Faction: "Guild" }]);
    vault.set("Ada.md", { rsil: "2" });
    vault.export([{ ...ADA, rsil: 0 }]);
    expect(vault.texts.get("Ada.md")).not.toMatch(/Guild|roster/);
  });

  it("keep their comments, and those on ours", () => {
    const vault = folder();
    vault.export([ADA]);
    vault.edit("Ada.md", (text) =>
      text
        .replace("name: Ada", "# one\nname: Ada # two")
        .replace("inline\n", "inline\nmine: 1 # three\n# four\n"),
    );
    vault.export([ADA]);
    const once = vault.texts.get("Ada.md");
    expect(once.match(/# \w+/g).sort()).toEqual(["# four", "# one", "# three", "# two"]);
    vault.export([ADA]);
    expect(vault.texts.get("Ada.md")).toBe(once);
  });
});

describe("namesakes", () => {
  const [spear, sword, axe] = ["spear", "sword", "axe"].map((equipment) => guard({ equipment }));

  it("keep their notes when the first is deleted, whose note is left alone", () => {
    const vault = folder();
    vault.export([spear, sword]);
    vault.write(FIRST, "Takes bribes.");
    vault.write(SECOND, "Honest.");
    const left = vault.texts.get(FIRST);
    expect(vault.export([{ ...sword, rsil: 0 }])).toEqual([SECOND]);
    expect(vault.texts.get(SECOND)).toMatch(/\nrsil: 0\n.*\nname: Guard \(2\)\n.*Honest\.\n$/s);
    // Neither picking up the other's spear nor a new recruit takes over that note.
    expect(vault.export([{ ...spear, rsil: 0 }])).toEqual([SECOND]);
    expect(vault.export([axe, { ...spear, rsil: 0 }])).toEqual([THIRD, SECOND]);
    expect(vault.texts.get(FIRST)).toBe(left);
    expect(vault.export([spear, axe, { ...spear, rsil: 0 }])).toEqual([FIRST, THIRD, SECOND]);
  });

  it("keep their notes when the roster is sorted, or another is put above them", () => {
    const vault = folder();
    vault.export([spear, sword]);
    expect(vault.export([sword, spear])).toEqual([SECOND, FIRST]);
    expect(vault.export([axe, sword, spear])).toEqual([THIRD, SECOND, FIRST]);
  });

  it("who are alike go by their order when hit, and by their harm when sorted or deleted", () => {
    const vault = folder();
    const hurt = (...lost) => vault.export(lost.map((stun_lost) => guard({ stun_lost })));
    hurt(5, "");
    expect(hurt(10, 5)).toEqual([FIRST, SECOND]);
    expect(hurt(5, 10)).toEqual([SECOND, FIRST]);
    expect(hurt(5)).toEqual([SECOND]);
  });

  it("who cannot be told apart are refused only where the GM's words are at stake", () => {
    const [plain, written] = [folder(), folder()];
    for (const vault of [plain, written]) vault.export([spear, spear]);
    expect(plain.export([spear])).toEqual([FIRST]);
    written.write(FIRST, "Takes bribes.");
    expect(() => written.export([spear])).toThrow("Guard.md and Guard (2).md fit the same character");
    written.texts.delete(FIRST);
    expect(written.export([spear])).toEqual([SECOND]);
  });

  it.each(BOOK_GAMES.map((game) => [game.id, game]))("in %s are not mistaken for a newcomer", (_, game) => {
    const [header, ...rows] = generateTable(game, 8);
    const npcs = rows.map((cells) => ({
      ...Object.fromEntries(header.map((label, i) => [label, cells[i]])),
      Name: "Guard",
    }));
    const vault = folder([], game);
    const paths = vault.export(npcs.slice(0, 6));
    const again = vault.export(npcs.slice(2).reverse());
    expect(again).toEqual(["Guard (7).md", "Guard (8).md", ...paths.slice(2).reverse()]);
  });

  it("keep their notes in a long roster that is turned upside down", () => {
    const guards = Array.from({ length: 130 }, (_, i) => guard({ equipment: `key ${i}` }));
    const vault = folder();
    const paths = vault.export(guards);
    expect(vault.export(guards.slice(1).reverse())).toEqual(paths.slice(1).reverse());
  });

  it("are not needed for a character to keep their note through any change", () => {
    const vault = folder();
    vault.export([ADA]);
    expect(vault.export([{ ...hibrid.sample, name: "Ada" }])).toEqual(["Ada.md"]);
  });
});

it.each(["\u2028", "\u2029", "\u0085", "\r", "\v", "\f", "\u0000", "\u007f", "\ufeff", "\uffff"])(
  "reads back a note whose cells and headers hold %j",
  (mark) => {
    const divider = "%% Party Sheet replaces all above this line. Write below it. (gm a b) %%";
    const text = `a${mark}---${mark}${divider}${mark}b`;
    const records = [{ ...ADA, name: `A${mark}da`, notes: text, language: text, [`My${mark}own`]: text }];
    const vault = folder();
    const [path] = vault.export(records);
    vault.write(path, "Mine.");
    const before = vault.texts.get(path);
    expect(before).not.toContain(mark);
    expect(vault.properties(path).notes).toBe(text);
    expect(vault.export(records)).toEqual([path]);
    expect(vault.texts.get(path)).toBe(before);
  },
);

describe("notes that the second release wrote", () => {
  it("are updated, with a cleared cell cleared and the GM's additions kept", () => {
    const vault = folder(RELEASED_NOTES);
    vault.set(FIRST, { age: 44, tags: ["gate"] });
    vault.edit(FIRST, (text) => text.replace("---\n", "---\nlanguage: Cant\n"));
    vault.write(FIRST, "Takes bribes.");
    const [first, second] = RELEASED_ROWS;
    expect(vault.export([{ ...first, rsil: 1, notes: "" }, second])).toEqual([FIRST, SECOND]);
    expect(vault.properties(FIRST)).toMatchObject({
      rsil: 1,
      stun: 55,
      age: 44,
      tags: ["gate"],
      language: "Cant",
    });
    expect(vault.texts.get(FIRST)).toMatch(/Takes bribes\.\n$/);
    expect(vault.texts.get(FIRST)).not.toMatch(/Old|roster/);
  });

  it("keep words that the GM has added to a property of ours", () => {
    const vault = folder(RELEASED_NOTES);
    vault.set(FIRST, { notes: "Old, and deaf" });
    vault.export(RELEASED_ROWS);
    expect(vault.properties(FIRST)).toMatchObject({ notes: "Old, and deaf", "notes (roster)": "Old" });
  });

  it("stay with their Guard when the first is deleted", () => {
    const vault = folder(RELEASED_NOTES);
    expect(vault.export(RELEASED_ROWS.slice(1))).toEqual([SECOND]);
    expect(vault.texts.get(FIRST)).toBe(RELEASED_NOTES[0].text);
  });
});
