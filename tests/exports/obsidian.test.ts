import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { AWKWARD_NAMES, expectSafeAndDistinct, exported, readNote } from "./support.js";
import { BOOK_GAMES } from "../support/rosters.js";

const notesOf = (...args) => exported(args[0], "obsidian", ...args.slice(1)).slice(0, -1);

it("gives a note its properties, with lists as lists", () => {
  const [note] = notesOf(garden, [{ Faction: "No", statblock: "mine" }], { seed: "007" });
  expect(note.path).toBe("Juan Romero.md");
  expect(readNote(note).properties).toMatchObject({
    name: "Juan Romero",
    logic: 2,
    perks: ["Anonymity", "Fake Identity"],
    armored_flesh_wound: 3,
    "statblock (column)": "mine",
    statblock: "inline",
    seed: "007",
  });
  expect(parse(note.text.split("---\n")[1], { version: "1.1" }).Faction).toBe("No");
});

it.each(BOOK_GAMES.map((game) => [game.id, game]))(
  "gives %s a layout that draws all of the block",
  (_, game) => {
    const [note, layoutFile] = exported(game, "obsidian", [{ notes: "Limps", Faction: "Guild" }]);
    const { layout: layoutName, ...block } = readNote(note).block;
    const { name, blocks } = JSON.parse(layoutFile.text);
    expect(name).toBe(layoutName);
    expect(blocks.flatMap(({ properties }) => properties)).toEqual(
      expect.arrayContaining(Object.keys(block)),
    );
    expect(new Set(blocks.map(({ id }) => id)).size).toBe(blocks.length);
    for (const { calculate, headers, properties } of blocks.filter(({ type }) => type === "table")) {
      expect(calculate).toBe(false);
      expect(block[properties[0]] ?? headers).toHaveLength(headers.length);
    }
    expect(block.notes_line).toBe("Limps");
    expect(block.more_lines).toContainEqual({ name: "Faction", desc: "Guild" });
  },
);

it("sets attributes as a table, and keeps two skills that have one modifier", () => {
  const { block } = readNote(notesOf(hibrid, [{ concept3_grade: 7 }])[0]);
  expect(block.attributes_table).toEqual(["+4", "+5", "+3", "0", "+1", "+2"]);
  expect(block.concept_skills_line).toContain("Tracking and Trailing +9, Sleuthing and Investigation +9");
});

it("makes safe, distinct files of any names, and keeps them as text", () => {
  const notes = notesOf(
    hibrid,
    AWKWARD_NAMES.map((name) => ({ name, notes: name })),
  );
  expectSafeAndDistinct(notes.map(({ path }) => path));
  const read = notes.map(readNote);
  expect(read.map(({ properties }) => properties.notes)).toEqual(AWKWARD_NAMES);
  expect(new Set(read.map(({ block }) => block.name)).size).toBe(AWKWARD_NAMES.length);
  for (const { block } of read) {
    expect(block.name).not.toMatch(/\[\[|\]\(/);
    expect(block.notes_line).not.toMatch(/[<[\]]|(?<![\\&])[`*#]|(?<!\\)%%|^- /);
  }
});

it.each(["key to locker #12; pistol", "#1 #2", "a \\#b", 'a: "b" \\#c', "C# \\\\#"])(
  "keeps all of %j when the plugin unescapes # and reads the block again",
  (text) => {
    const changes = { name: text, language: text, equipment: text, [text]: text };
    const { block } = readNote(notesOf(hibrid, [changes])[0]);
    expect(parse(stringify(block).replaceAll("\\#", "#"))).toEqual(block);
    const asDrawn = (markdown) => markdown.replace(/\\(.)|&#35;/g, (_, escaped = "#") => escaped);
    const [{ name, desc }] = block.more_lines;
    expect([block.equipment_line, name, desc].map(asDrawn)).toEqual([text, text, text]);
    expect(block.name.replaceAll("\u2060", "")).toBe(text);
  },
);

describe("exporting again", () => {
  const party = [{ name: "a/b" }, { name: "a:b" }];
  const first = exported(hibrid, "obsidian", party);
  const edited = (change) => first.map((file, i) => (i === 1 ? { ...file, ...change(file.text) } : file));
  const again = (existing, job) => notesOf(hibrid, [{ name: "a:b", rsil: 0 }], { existing, ...job })[0];

  it("changes nothing where nothing has changed", () => {
    expect(exported(hibrid, "obsidian", party, { existing: first })).toEqual(first);
  });

  it("keeps the GM's words and properties in the right note, though it is renamed and saved on Windows", () => {
    const note = again(
      edited((text) => ({
        path: "The boss.md",
        text: `${text.replace("---\n", "---\ntags:\n  - villain\n")}Met in Tarsk.\n\n---\nrsil: 9\n`.replaceAll(
          "\n",
          "\r\n",
        ),
      })),
    );
    expect(note.path).toBe("The boss.md");
    expect(readNote(note).properties).toMatchObject({ tags: ["villain"], rsil: 0, stun: 50 });
    expect(note.text).toMatch(/%%\r?\n\r\nMet in Tarsk\.\r\n\r\n---\r\nrsil: 9\r\n$/);
  });

  it("clears the property of a cell that was cleared", () => {
    const existing = exported(hibrid, "obsidian", [{ name: "a:b", notes: "Old" }]);
    expect(again(existing).text).not.toContain("Old");
  });

  it("does not lose words typed in our part, unless forced", () => {
    const existing = edited((text) => ({ text: text.replace("```statblock", "Mine\n```statblock") }));
    expect(() => again(existing)).toThrow("You have written above the dividing line in a b (2).md.");
    expect(again(existing, { force: true }).text).not.toContain("Mine");
  });

  it("leaves a note that it did not write", () => {
    expect(again([{ path: "A B.md", text: "My own" }], { force: true }).path).toBe("a b (2).md");
  });

  it("refuses another view's folder, and properties that it cannot read", () => {
    expect(() => again(first, { view: "player", force: true })).toThrow(
      /holds the gm view.*folder of its own/,
    );
    expect(() => again(edited((text) => ({ text: text.replace("---\n", "---\nmine: [\n") })))).toThrow(
      /cannot be read/,
    );
  });
});
