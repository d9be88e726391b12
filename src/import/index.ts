// Stat blocks in text, and characters laid out as forms, as the rows of a roster. No formula loads this folder.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { joinWords, withThousands } from "../engine/basics/words.js";
import { name, notes, waive } from "../engine/declare/common-fields.js";
import type { Column, Stat } from "../engine/declare/stat.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { columnsOf } from "../roster/record.js";
import { copyNamer } from "../roster/stat-blocks.js";
import { arranged } from "./arrange.js";
import { blockRecord, type ImportedRecord } from "./block-record.js";
import { blocksIn, type ReadBlock } from "./blocks.js";
import { isNumeric, labelsOf } from "./labels.js";
import { linesOf, type Line } from "./markup.js";

export type { ReadBlock };

export interface Imported {
  /** Those that any record has, in the order to show them. */
  readonly columns: readonly Column[];
  /** By column key. What was not understood is under `notes`. */
  readonly records: readonly Readonly<ImportedRecord>[];
}

/** The heading and the credits of a file of our own cards belong to no character. */
function withoutOwnFrame(lines: readonly Line[], { game }: Ruleset): readonly Line[] {
  if (lines[0]?.text !== `${game.title} characters`) return lines;
  let end = lines.length;
  while (end > 1 && !lines[end - 1]?.isBullet && !lines[end - 1]?.level) end--;
  return lines.slice(1, lines[end - 1]?.isBullet ? end : undefined);
}

function refuseTooMany(count: number): void {
  if (count <= LIMITS.statBlocks) return;
  throw new Refusal(
    `That is ${withThousands(count)} stat blocks, and the limit is ${withThousands(LIMITS.statBlocks)}. Import them in parts.`,
  );
}

/** The blocks of a text, or a refusal that says what was looked for. */
export function blocksOfText(ruleset: Ruleset, text: string): ReadBlock[] {
  const labels = labelsOf(ruleset);
  const blocks = blocksIn(arranged(withoutOwnFrame(linesOf(text), ruleset), labels), labels);
  if (blocks.some(({ found }) => found.some(({ column }) => isNumeric(column)))) return blocks;
  const examples = [...new Set([...labels.thresholds, ...ruleset.fields.filter(({ required }) => required)])]
    .filter(isNumeric)
    .slice(0, 4);
  const advice =
    examples.length > 0
      ? `It needs numbers beside labels such as ${joinWords(
          examples.map(({ label }) => label),
          "or",
        )}.`
      : "Give the house rules of the game, so that its columns are known.";
  throw new Refusal(`No stat block for ${ruleset.game.title} was found. ${advice}`);
}

/**
 * A derived column is left out where the rules give every value in it, so that it cannot go out of date.
 * A script wants plain numbers, so without `keepsRemarks` the dice of `7 (2d6)` go to Notes.
 */
export function importedFrom(ruleset: Ruleset, blocks: readonly ReadBlock[], keepsRemarks = true): Imported {
  refuseTooMany(blocks.length);
  const labels = labelsOf(ruleset);
  const made = blocks.map((block) => blockRecord(block, labels, keepsRemarks));
  const needed = new Set<Stat>([
    ...labels.thresholds.filter(isNumeric),
    ...ruleset.fields,
    ...made.flatMap(({ own }) => own),
  ]);
  const all = columnsOf(ruleset);
  const last: readonly Column[] = [notes, waive];
  const columns = [
    ...new Set([
      name,
      ...labels.thresholds.flatMap((stat) => all.filter((column) => column === stat)),
      ...all.filter((column) => !last.includes(column)),
      ...last,
    ]),
  ].filter(
    (column) => column === name || (needed.has(column) && made.some(({ record }) => column.key in record)),
  );
  const records = made.map(({ record }) =>
    Object.fromEntries(
      Object.entries(record).filter(([key]) => columns.some((column) => column.key === key)),
    ),
  );
  return { columns, records };
}

/** Pasted text as rows. It throws a `Refusal` where the text has no stat block. */
export function importText(ruleset: Ruleset, text: string): Imported {
  return importedFrom(ruleset, blocksOfText(ruleset, text));
}

/** Each record that many times, numbered past the names that are `taken`. */
export function withCopies(
  { columns, records }: Imported,
  count: number,
  taken: readonly string[] = [],
): Imported {
  refuseTooMany(records.length * count);
  const namerFor = copyNamer(taken);
  const copies = records.flatMap((record) => {
    const nextName = namerFor(String(record[name.key] ?? "Unnamed"), count);
    return Array.from({ length: count }, () => ({ ...record, [name.key]: nextName() }));
  });
  return { columns, records: copies };
}

/** A header, and a row for each record. */
export function importedRows({ columns, records }: Imported): (number | string | null)[][] {
  return [
    columns.map(({ label }) => label),
    ...records.map((record) => columns.map(({ key }) => record[key] ?? null)),
  ];
}
