// Finds where one stat block ends and the next begins, and what each is called.

import { name } from "../engine/declare/common-fields.js";
import type { Column } from "../engine/declare/stat.js";
import { statOf } from "../exports/card-plan.js";
import type { ArrangedLine } from "./arrange.js";
import { couldBeName } from "./broken-lines.js";
import { readItems } from "./card-items.js";
import { isNumeric, PROSE_HEADING, SIZE, type Found, type Labels } from "./labels.js";
import { BOLD_LEVEL } from "./markup.js";
import { readLine, type LineRead } from "./read-line.js";

/** All that a text or a form says of one character. */
export interface ReadBlock {
  readonly found: readonly Found[];
  readonly unread: readonly string[];
  /** It is a card of ours, which prints much that the rules will give again. */
  readonly isCard?: boolean;
  /** A form is a player's character, whose mistakes the checks should still find. */
  readonly isForm?: boolean;
}

interface Read extends LineRead {
  readonly line: ArrangedLine;
}

/** Lines that belong together. A block is one of these, and those after it that repeat none of its columns. */
interface Passage {
  readonly start: number;
  /** The place of the line that is its name. */
  readonly title?: number;
}

function isIdentity({ text, isItalic, level }: ArrangedLine): boolean {
  return !level && (isItalic === true || SIZE.test(text) || text.includes(","));
}

/** The name among the lines from `from` that stand above the values at `at`. */
function titleAbove(reads: readonly Read[], from: number, at: number): number | undefined {
  const lineAt = (index: number): ArrangedLine | undefined => (index < from ? undefined : reads[index]?.line);
  const isName = (line: ArrangedLine | undefined): boolean =>
    !!line && (line.level ? !PROSE_HEADING.test(line.text) : couldBeName(line));
  const nearest = lineAt(at - 1);
  if (nearest && isIdentity(nearest) && isName(lineAt(at - 2))) return at - 2;
  if (isName(nearest)) return at - 1;
  for (let index = at - 2; index >= from; index--)
    if (lineAt(index)?.level) return isName(lineAt(index)) ? index : undefined;
  return undefined;
}

function passagesOf(reads: readonly Read[]): Passage[] {
  const passages: Passage[] = [];
  let afterValues = 0;
  // Blocks without names each start with the same column.
  let opening: Column | undefined;
  reads.forEach(({ found, lead, isSection }, at) => {
    const [first] = found;
    if (!first) return;
    const isNamed = lead?.isSetOff === true || found.some(({ column }) => column === name);
    const title = isNamed ? undefined : titleAbove(reads, afterValues, at);
    if (
      title !== undefined ||
      isNamed ||
      lead ||
      passages.length === 0 ||
      (first.column === opening && !isSection)
    ) {
      passages.push({ start: title ?? at, title });
      opening = undefined;
    }
    if (isNumeric(first.column)) opening ??= first.column;
    afterValues = at + 1;
  });
  return passages;
}

/** The line under a name has no labels: `Small humanoid, neutral evil`, or `Hacker, age 24, 175 cm`. */
function asIdentity(read: Read, labels: Labels): LineRead {
  const { text } = read.line;
  const isOther =
    read.isSection === true ||
    read.found.some(({ column }) => labels.thresholds.includes(column) && isNumeric(column));
  if (isOther || !isIdentity(read.line) || text.includes(":")) return read;
  const identity = readItems(text, labels.identity, labels, true);
  const [size, column] = [SIZE.exec(text)?.[0], labels.column("Size")];
  if (identity.found.length > 0)
    return { found: identity.found, unread: identity.unread.length > 0 ? [identity.unread.join(", ")] : [] };
  return size && column && !isNumeric(column)
    ? { ...read, found: [...read.found, { column, text: size }] }
    : read;
}

/** A card puts who somebody is in brackets after the name. Where one column of free text is all that it can be, it is that. */
function titleValues(title: string, reads: readonly Read[], { identity }: Labels): Found[] {
  const [, called, words] = /^(.+) \(([^()]+)\)$/.exec(title) ?? [];
  const [column, other] = identity
    .map(statOf)
    .filter(({ format, label }) => format.type === "text" && label !== "Size");
  const isIdentified = column?.kind === "field" && !other && reads.some(({ isSection }) => isSection);
  if (!called || !words || !isIdentified) return [{ column: name, text: title }];
  return [
    { column: name, text: called },
    { column, text: words },
  ];
}

function blockOf(reads: readonly Read[], title: number | undefined, labels: Labels): ReadBlock {
  const [found, unread]: [Found[], string[]] = [[], []];
  const called = title === undefined ? undefined : reads[title]?.line.text;
  let isNamed = called !== undefined;
  if (called !== undefined) found.push(...titleValues(called, reads, labels));
  reads.forEach((each, at) => {
    const { text } = each.line;
    // A heading over values that have their own labels says nothing more.
    const isHeading =
      each.found.length === 0 &&
      (labels.section(text) ?? labels.column(text)) &&
      !!reads[at + 1]?.found.length;
    if (at === title || isHeading) return;
    const read = at - 1 === title ? asIdentity(each, labels) : each;
    if (read.lead && !isNamed && found.length === 0) found.push({ column: name, text: read.lead.text });
    else if (read.lead) unread.push(read.lead.text);
    isNamed ||= read.lead !== undefined;
    for (const value of read.found) found.push(value);
    for (const rest of read.unread) unread.push(rest);
  });
  return { found, unread, isCard: reads.filter(({ isSection }) => isSection).length > 1 };
}

/** What stands before the first block goes with it, so that nothing is dropped. */
export function blocksIn(lines: readonly ArrangedLine[], labels: Labels): ReadBlock[] {
  const reads = lines.map((line): Read => ({ ...readLine(line, labels), line }));
  const passages = passagesOf(reads);
  const levelOf = ({ title }: Passage): number => reads[title ?? -1]?.line.level ?? BOLD_LEVEL;
  const openers: Passage[] = [];
  let firstOpening: Column | undefined;
  let seen = new Set<Column>();
  passages.forEach((passage, at) => {
    const own = reads
      .slice(passage.start, passages[at + 1]?.start)
      .flatMap(({ found }) => found.map(({ column }) => column));
    const opener = openers[openers.length - 1];
    const isSibling =
      opener &&
      levelOf(passage) < BOLD_LEVEL &&
      levelOf(passage) <= levelOf(opener) &&
      levelOf(opener) < BOLD_LEVEL;
    const repeats = own.some((column) => seen.has(column) && column.format.type !== "list");
    // After a short block, such as a character's dog, the next may repeat nothing at first.
    const startsAlike = passage.title !== undefined && own[0] === firstOpening;
    // A heading over a line or two of prose is no monster.
    const hasNumbers = own.some(isNumeric) || own.includes(name);
    if (hasNumbers && (!opener || repeats || isSibling || startsAlike)) {
      openers.push(passage);
      firstOpening ??= own[0];
      seen = new Set();
    }
    for (const column of own) seen.add(column);
  });
  return openers.map(({ start, title }, at) => {
    const from = at === 0 ? 0 : start;
    return blockOf(
      reads.slice(from, openers[at + 1]?.start),
      title === undefined ? undefined : title - from,
      labels,
    );
  });
}
