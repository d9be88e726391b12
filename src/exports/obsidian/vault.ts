// A folder for Obsidian: a note for each character, and the layout of their stat blocks.

import type { Character } from "../../roster/character.js";
import { columnsOf } from "../../roster/record.js";
import { FileNamer, safeStem, type ExportFile } from "../file-names.js";
import { checkSameView, type FolderJob } from "../folder.js";
import { structuredValue } from "../json.js";
import { asMarkdownLine } from "../markdown.js";
import { shownSeed } from "../origin.js";
import { ShownCharacter } from "../shown-character.js";
import type { ShownColumn, View } from "../view.js";
import type { ComparedKeys } from "./namesakes.js";
import { noteText, readNote } from "./note.js";
import { Placer } from "./placement.js";
import { EXPORT_PROPERTIES, frontMatterOf, type Properties } from "./properties.js";
import { Statblocks } from "./statblock.js";
import { asYaml } from "./yaml.js";

function propertyKey(key: string): string {
  return EXPORT_PROPERTIES.includes(key.toLowerCase()) ? `${key} (column)` : key;
}

/** The inputs, and of the derived columns those that the stat block shows: a game's subtotals would bury them. */
function propertiesOf(character: Character, shown: ShownCharacter, job: FolderJob): Properties {
  const { view } = job;
  const isWanted = ({ column }: ShownColumn): boolean => column?.kind !== "rule" || shown.isPlaced(column);
  const columns = view.columns.filter(isWanted).map((column): [string, unknown] => {
    const value = structuredValue(view, character, column);
    return [propertyKey(column.key), Array.isArray(value) ? value.map(({ text }) => text) : value];
  });
  const all: [string, unknown][] = [
    ...columns,
    ["game", shown.ruleset.game.title],
    ["statblock", "inline"],
    ["seed", shownSeed(job) ?? null],
  ];
  return new Map(all.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== null)));
}

function comparedKeysOf({ columns, layout }: View): ComparedKeys {
  const tallies = layout.ruleset.game.play.pools.flatMap(({ fields }) => fields);
  const inputs = columns.filter(({ column }) => column?.kind !== "rule");
  const isTally = ({ column }: ShownColumn): boolean => tallies.some((field) => field === column);
  return {
    lasting: inputs.filter((each) => !isTally(each)).map(({ key }) => propertyKey(key)),
    inPlay: inputs.filter(isTally).map(({ key }) => propertyKey(key)),
  };
}

/** The bestiary knows a character by name alone, so a namesake gets a number, and a title that is nobody's name. */
function titleOf(name: string, number: number, names: ReadonlySet<string>): string {
  if (number === 1) return name;
  let title = `${name} (${number})`;
  while (names.has(title)) title += "′";
  return title;
}

/** A note is known by the mark on its dividing line, so it may be renamed. A file without one is never replaced. */
export function obsidianFiles(characters: readonly Character[], job: FolderJob): ExportFile[] {
  const { view, existing = [], force = false } = job;
  const { ruleset } = view.layout;
  const earlierNotes = existing.flatMap((file) => readNote(file) ?? []);
  for (const note of earlierNotes) checkSameView(note, view);

  const statblocks = new Statblocks(view);
  const subjects = characters.map((character) => {
    const shown = new ShownCharacter(ruleset, character, view);
    // The block comes first, since it decides which derived columns are properties.
    const block = statblocks.blockOf(shown);
    return { name: shown.name, block, properties: propertiesOf(character, shown, job) };
  });
  const placer = new Placer({
    gameId: ruleset.game.id,
    notes: earlierNotes,
    columnKeys: new Set(
      [...columnsOf(ruleset).map(({ key }) => key), ...view.layout.keys()].map(propertyKey),
    ),
    comparedKeys: comparedKeysOf(view),
    force,
  });

  const names = new Set(subjects.map(({ name }) => name));
  const namer = new FileNamer(
    ".md",
    existing.map(({ path }) => path),
  );
  const notes = placer.place(subjects).map(({ name, block, properties, id, number, departures, earlier }) => {
    const yaml = asYaml(statblocks.titled(block, titleOf(name, number, names)), { hasInlineLists: true });
    const { text: frontMatter, digests } = frontMatterOf(properties, earlier?.properties);
    const text = noteText({
      view: view.name,
      id,
      frontMatter,
      body: `\`\`\`statblock\n${yaml}\`\`\`\n\n${asMarkdownLine(ruleset.game.credit)}`.trim(),
      record: { departures, digests },
      below: earlier?.note.below,
    });
    return { path: earlier?.note.path ?? namer.next(name), text };
  });
  const layout = `${JSON.stringify(statblocks.layout(), null, 2)}\n`;
  return [...notes, { path: `${safeStem(statblocks.layoutName)} statblock layout.json`, text: layout }];
}
