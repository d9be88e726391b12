// A note's parts: its properties, our text, our record of the export, and below a dividing line whatever the GM writes.

import { seedFrom } from "../../engine/dice/dice.js";
import type { ExportFile } from "../file-names.js";

/** What an export needs to know of the one before it. */
interface ExportRecord {
  /** A digest of each property that was written, by which it is told from one that the GM has added or changed. */
  readonly digests: readonly string[];
  /** How often namesakes had left the roster. A note with a lower count than another is of one who has left. */
  readonly departures: number;
}

/** A note that an earlier export wrote. */
export interface EarlierNote {
  readonly path: string;
  readonly view: string;
  readonly id: string;
  readonly frontMatter: string;
  /** Our text, between the properties and the dividing line. */
  readonly body: string;
  /** Absent from a note that the second release wrote. */
  readonly record?: ExportRecord;
  /** The GM has typed in the part that an export replaces. */
  readonly isEdited: boolean;
  readonly below: string;
}

// These avoid `.` and the `m` flag, which take U+2028 in a cell's text for the end of a line.
const FRONT_MATTER = /^\uFEFF?---\r?\n((?:[^\n]*\n)*?)---\r?\n/;
const RECORD = /\n%% Party Sheet's record: (\d+)([\w ]*) %%/;
const DIVIDER =
  /(?<=\n)%% Party Sheet replaces all above this line\. Write below it\. \((\w+) (\w+) (\w+)\) %%[ \t]*/;

export function shortDigest(text: string, words = 2): string {
  return seedFrom(text)
    .slice(0, words)
    .map((word) => (word >>> 0).toString(36))
    .join("");
}

/** It ignores spacing, which an editor may tidy. */
function bodyDigest(body: string): string {
  return shortDigest(body.replace(/\s+/g, ""));
}

function recordIn(body: string): ExportRecord | undefined {
  const [, departures, digests = ""] = RECORD.exec(body) ?? [];
  return departures === undefined
    ? undefined
    : { departures: Number(departures), digests: digests.split(" ") };
}

export function readNote({ path, text }: ExportFile): EarlierNote | undefined {
  const divider = DIVIDER.exec(text);
  if (!divider) return undefined;
  const [line, view = "", id = "", digest] = divider;
  const above = text.slice(0, divider.index);
  const [head = "", frontMatter = ""] = FRONT_MATTER.exec(above) ?? [];
  const body = above.slice(head.length);
  const below = text.slice(divider.index + line.length);
  return {
    path,
    view,
    id,
    frontMatter,
    body,
    record: recordIn(body),
    isEdited: bodyDigest(body) !== digest,
    below,
  };
}

export interface NoteParts extends Pick<EarlierNote, "view" | "id" | "frontMatter" | "body"> {
  readonly record: ExportRecord;
  readonly below?: string;
}

export function noteText({ view, id, frontMatter, body, record, below = "\n\n" }: NoteParts): string {
  const ours = `${body}\n\n%% Party Sheet's record: ${[record.departures, ...record.digests].join(" ")} %%`;
  const divider = `%% Party Sheet replaces all above this line. Write below it. (${view} ${id} ${bodyDigest(ours)}) %%`;
  return `---\n${frontMatter}---\n\n${ours}\n\n${divider}${below}`;
}
