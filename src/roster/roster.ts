import type { Ruleset } from "../engine/run/ruleset.js";
import type { Aside } from "./asides.js";
import { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { findLayout, type SearchOptions } from "./header-search.js";
import type { HeaderFinding, Layout, Rows } from "./layout.js";
import { RosterNotices } from "./notices.js";
import { areStatBlocks } from "./stat-blocks.js";

/** A table small enough to hold whole, as a range or a tab is. */
export interface Roster {
  readonly layout: Layout;
  readonly reader: CharacterReader;
  /** One for each row of the table, `undefined` where it holds no character. */
  readonly characters: readonly (Character | undefined)[];
  /** The same, and also the rows with only a name, which a GM may want to fill in. */
  readonly everyone: readonly (Character | undefined)[];
  /** By row, what was made of those that have something in them and are no character. */
  readonly asides: readonly (Aside | undefined)[];
  readonly rows: Rows;
}

/** `typedOverIn` gives a row's columns where the GM has typed over a live workbook's formula. */
export function readRoster(
  rows: Rows,
  ruleset: Ruleset,
  options?: SearchOptions,
  typedOverIn?: (row: number) => readonly number[] | undefined,
): Roster {
  const layout = findLayout(rows, ruleset, options);
  const reader = new CharacterReader(layout);
  const characters = rows.map((cells, row) => {
    const typedOver = typedOverIn?.(row);
    return row > layout.headerRow
      ? reader.read(cells, typedOver && ((index) => typedOver.includes(index)))
      : undefined;
  });
  const asides = rows.map((cells, row) =>
    row > layout.headerRow && !characters[row] ? reader.asideIn(cells) : undefined,
  );
  const everyone = rows.map((cells, row) =>
    asides[row] === "label" ? reader.readAsCharacter(cells) : characters[row],
  );
  return { layout, reader, characters, everyone, asides, rows };
}

/** What checking the roster leaves out or takes on trust, and which of its house rules seem mistaken. */
export function rosterNotices({ layout, reader, characters, rows }: Roster): string[] {
  const notices = new RosterNotices(reader);
  rows.forEach((cells, row) => {
    if (row > layout.headerRow) notices.watch(row, cells, characters[row]);
  });
  return [...layout.ruleset.houseRules.notices, ...notices.sentences];
}

/** Whether a table is a list of stat blocks, judged by these rows from its top. A few may lack what would make them one. */
export function isBestiary(layout: Layout, rows: Rows): boolean {
  const reader = new CharacterReader(layout);
  if (!layout.looksLikeBestiary) return reader.hasOnlyStatBlocks(rows);
  const characters = rows.slice(layout.headerRow + 1).flatMap((cells) => reader.read(cells) ?? []);
  return characters.filter(({ values }) => layout.ruleset.isStatBlock(values)).length * 2 > characters.length;
}

/** What is wrong with the roster's header, given who stands under it. */
export function headerFindingsOf({ layout, characters }: Roster): HeaderFinding[] {
  return layout.checkHeader(areStatBlocks(layout.ruleset, characters));
}
