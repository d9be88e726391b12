// A folder for Obsidian: a note for each character, and the layout of their stat blocks.

import { Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import type { Character } from "../../roster/character.js";
import { columnsOf } from "../../roster/record.js";
import { FileNamer, safeStem, type ExportFile } from "../file-names.js";
import { checkSameView, type FolderJob } from "../folder.js";
import { structuredValue } from "../json.js";
import { asMarkdownLine } from "../markdown.js";
import { shownSeed } from "../origin.js";
import { ShownCharacter } from "../shown-character.js";
import type { ShownColumn, View } from "../view.js";
import { digestOf, noteText, readNote, statblockFence, type EarlierNote } from "./note.js";
import { Statblocks } from "./statblock.js";

const OUR_PROPERTIES = ["statblock", "game", "seed"];

function propertyKey(key: string): string {
  return OUR_PROPERTIES.includes(key.toLowerCase()) ? `${key} (column)` : key;
}

/** The inputs, and of the derived columns those that the stat block shows: a game's subtotals would bury them. */
function propertiesOf(view: View, character: Character, shown: ShownCharacter): [string, unknown][] {
  const isWanted = ({ column }: ShownColumn): boolean => column?.kind !== "rule" || shown.isPlaced(column);
  return view.columns.filter(isWanted).flatMap((column): [string, unknown][] => {
    const value = structuredValue(view, character, column);
    const property = Array.isArray(value) ? value.map(({ text }) => text) : value;
    const isBlank = property === null || (Array.isArray(property) && property.length === 0);
    return isBlank ? [] : [[propertyKey(column.key), property]];
  });
}

interface Subject {
  readonly character: Character;
  readonly shown: ShownCharacter;
  /** The same in every export: namesakes are told apart by their order. */
  readonly id: string;
  /** The bestiary knows a character by name alone, so a namesake gets a number. */
  readonly title: string;
}

function subjectsOf(characters: readonly Character[], view: View): Subject[] {
  const { ruleset } = view.layout;
  const names = new Set(characters.map(({ name }) => name));
  const counts = new Map<string, number>();
  return characters.map((character) => {
    const shown = new ShownCharacter(ruleset, character, view);
    const count = (counts.get(shown.name) ?? 0) + 1;
    counts.set(shown.name, count);
    let title = count === 1 ? shown.name : `${shown.name} (${count})`;
    while (count > 1 && names.has(title)) title += "′";
    return { character, shown, id: digestOf(`${ruleset.game.id} ${count} ${shown.name}`), title };
  });
}

function checkUnedited(notes: readonly (EarlierNote | undefined)[]): void {
  const [first, ...others] = notes.filter((note) => note?.isEdited);
  if (!first) return;
  const more = others.length > 0 ? ` and ${counted(others.length, "other note")}` : "";
  throw new Refusal(
    `You have written above the dividing line in ${first.path}${more}. Move your words below it, or add --force to lose them.`,
  );
}

/** A note is known by the mark on its dividing line, so it may be renamed. A file without one is never replaced. */
export function obsidianFiles(characters: readonly Character[], job: FolderJob): ExportFile[] {
  const { view, existing = [] } = job;
  const { ruleset } = view.layout;
  const { game } = ruleset;
  const earlierNotes = existing.flatMap((file) => readNote(file) ?? []);
  for (const note of earlierNotes) checkSameView(note, view);
  // Of a note and the GM's copy of it, the one with the shorter name is the first.
  const byId = new Map(
    earlierNotes.sort((a, b) => b.path.length - a.path.length).map((note) => [note.id, note]),
  );

  const subjects = subjectsOf(characters, view).map((subject) => ({
    ...subject,
    earlier: byId.get(subject.id),
  }));
  if (!job.force) checkUnedited(subjects.map(({ earlier }) => earlier));

  const statblocks = new Statblocks(view);
  const namer = new FileNamer(
    ".md",
    existing.map(({ path }) => path),
  );
  const columnKeys = [...columnsOf(ruleset).map(({ key }) => key), ...view.layout.keys()];
  const ourKeys = new Set([...OUR_PROPERTIES, ...columnKeys.map(propertyKey)]);
  const seed = shownSeed(job);
  const notes = subjects.map(({ character, shown, id, earlier, title }) => {
    const body = [statblockFence(statblocks.blockOf(shown, title)), asMarkdownLine(game.credit)]
      .join("\n\n")
      .trim();
    const properties = new Map([
      ...propertiesOf(view, character, shown),
      ["game", game.title],
      ["statblock", "inline"],
    ]);
    if (seed !== undefined) properties.set("seed", seed);
    const text = noteText(
      { view: view.name, id, properties, isOurs: (key) => ourKeys.has(key), body },
      earlier,
    );
    return { path: earlier?.path ?? namer.next(shown.name), text };
  });
  const layout = `${JSON.stringify(statblocks.layout(), null, 2)}\n`;
  return [...notes, { path: `${safeStem(statblocks.layoutName)} statblock layout.json`, text: layout }];
}
