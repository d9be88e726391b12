// What one line says: which columns it gives values to, and what is left over.

import { equipment, name, notes } from "../engine/declare/common-fields.js";
import type { CardItem } from "../engine/declare/handouts.js";
import type { Column } from "../engine/declare/stat.js";
import { statOf } from "../exports/card-plan.js";
import type { ArrangedLine } from "./arrange.js";
import { shortAttacks, withAttacksWhole } from "./attacks.js";
import { couldBeName, MID_SENTENCE, PARAGRAPH } from "./broken-lines.js";
import { readItems } from "./card-items.js";
import { cardLabelOf, type Found, isNumeric, type Labels, SCORE_HEADING } from "./labels.js";
import { BOLD_LEVEL } from "./markup.js";
import { isRemark, labelAt, numbersIn, piecesOf, wordsIn } from "./numbers.js";

export interface LineRead {
  readonly found: readonly Found[];
  readonly unread: readonly string[];
  /** What stands before the numbers in a block of one line. */
  readonly lead?: { readonly text: string; readonly isSetOff: boolean };
  /** It is one of the sections of a card of ours. */
  readonly isSection?: boolean;
}

const MOST_WORDS_IN_LEAD = 6;
const LONGEST_HEADING = 60;

/** `Skills: …` on a card, which is more than the column Skills where a house rule has a group of that name. */
function readSection(text: string, labels: Labels): LineRead | undefined {
  const colon = text.slice(0, LONGEST_HEADING).indexOf(": ");
  const [heading, value] = [text.slice(0, colon), text.slice(colon + 2)];
  const items = colon < 0 ? undefined : labels.section(heading);
  if (!items) return undefined;
  const column = labels.column(heading);
  const isEntry = (piece: string): boolean =>
    !!column && !!labels.optionOf(column, piece.replace(/ \S*\d$/, ""));
  if (column?.format.type === "list" && piecesOf(value).every(isEntry))
    return { found: [{ column, text: value }], unread: [] };
  const plan = items.map((item): CardItem => (cardLabelOf(item) === heading ? ["", statOf(item)] : item));
  const [only] = plan;
  if (only && plan.length === 1 && cardLabelOf(only) === "")
    return { found: [{ column: statOf(only) as Column, text: value }], unread: [], isSection: true };
  const own: CardItem[] = column && !plan.some((item) => statOf(item) === column) ? [["", column]] : [];
  return { ...readItems(value, [...plan, ...own], labels), isSection: true };
}

/** `Race: Dwarf`. Without the colon it could be a name or a sentence, unless the column knows the value. */
function wordedIn(piece: string, labels: Labels, isFirst: boolean): Found | undefined {
  const words = piece.split(" ", MOST_WORDS_IN_LEAD + 1);
  const valueFrom = (end: number): string =>
    piece.slice(words.slice(0, end).join(" ").length).replace(/^[\s:]+/, "");
  const label = labelAt(
    words,
    0,
    (text) => labels.column(text),
    (column, end) => {
      const last = words[end - 1] ?? "";
      if (column.format.type === "number" || valueFrom(end) === "" || !/\p{L}/u.test(last)) return false;
      if (last.endsWith(":") || labels.thresholds.includes(column)) return true;
      if (column.format.type === "choice") return labels.optionOf(column, valueFrom(end)) !== undefined;
      return isFirst && /^\p{Lu}/u.test(piece) && !last.endsWith(".");
    },
  );
  return label && { column: label.column, text: valueFrom(label.end) };
}

/** With a number to hit, it cannot be more of the text before it, as `swim 30 ft.` is of a Speed. */
function isAttack(piece: string): boolean {
  return shortAttacks(piece).some((attack) => /\([+-]/.test(attack));
}

function readPieces(text: string, labels: Labels, further: readonly string[] = []): LineRead {
  const [found, unread]: [Found[], string[]] = [[], []];
  const pieces = withAttacksWhole(piecesOf(text));
  let open: Found | undefined;
  for (const [at, piece] of pieces.entries()) {
    const words = wordsIn(piece);
    const numbers = numbersIn(words, labels, further);
    const [after] = numbers.rest;
    if (numbers.found.length > 0 && (after === undefined || at === 0 || /^\p{Lu}/u.test(after))) {
      for (const each of numbers.found) found.push(each);
      if (after !== undefined) unread.push(piece);
      open = undefined;
      continue;
    }
    const worded = wordedIn(piece, labels, at === 0);
    const { column } = worded ?? {};
    if (
      worded &&
      column &&
      at === 0 &&
      (column.format.type === "list" || column === notes || column === equipment)
    )
      return { found: [{ column, text: text.slice(piece.length - worded.text.length) }], unread };
    if (worded) found.push((open = worded));
    else if (
      open?.column.format.type === "text" &&
      !isAttack(piece) &&
      (open.column !== name || !/\d/.test(piece))
    )
      found[found.length - 1] = open = { ...open, text: `${open.text}, ${piece}` };
    else {
      const attacks = shortAttacks(piece);
      for (const attack of attacks) found.push({ column: labels.ruleset.game.play.armedWith, text: attack });
      if (attacks.length === 0 || /\d/.test(words.filter((word) => !isRemark(word)).join()))
        unread.push(piece);
      // The hit points in `HD 2 (9hp)`.
      const inside = numbersIn(wordsIn(words.find(isRemark)?.slice(1, -1) ?? ""), labels);
      if (inside.rest.length === 0)
        for (const each of inside.found) if (labels.isPoolMaximum(each.column)) found.push(each);
    }
  }
  return { found, unread: unread.length > 0 ? [unread.join(", ")] : [] };
}

function countNumbers({ found }: LineRead): number {
  return found.filter(({ column }) => isNumeric(column)).length;
}

/** `Mira (Hacker, age 24)`, as a card starts, or `Goblin (AC 7, hp 4)`. */
function readBracketed(text: string, labels: Labels): LineRead | undefined {
  if (!text.endsWith(")")) return undefined;
  let [start, depth] = [text.length, 0];
  do depth += { ")": 1, "(": -1 }[text.charAt(--start)] ?? 0;
  while (depth > 0 && start > 0);
  const [lead, inside] = [text.slice(0, start).trim(), text.slice(start + 1, -1)];
  if (lead === "" || !couldBeName({ text: lead })) return undefined;
  const inLine = readPieces(inside, labels);
  const isBlock =
    inLine.found.some(({ column }) => labels.thresholds.includes(column) && isNumeric(column)) &&
    countNumbers(inLine) > 1;
  const read = isBlock ? inLine : readItems(inside, labels.identity, labels, true);
  return read.found.length > 0 ? { ...read, lead: { text: lead, isSetOff: true } } : undefined;
}

/** `Goblin: AC 7, HD 2, hp 9`. The numbers have to follow the name at once, or any sentence could pass for a block. */
function readLed(text: string, labels: Labels): LineRead | undefined {
  const words = text.split(" ", MOST_WORDS_IN_LEAD + 1);
  for (let count = 1; count < words.length; count++) {
    const lead = words.slice(0, count).join(" ");
    const rest = text.slice(lead.length + 1);
    const isSetOff = /[:.\-–—]$/.test(lead);
    const startsWell = isSetOff
      ? /^[^.]{0,30}\d/.test(rest)
      : numbersIn(wordsIn(piecesOf(rest)[0] ?? ""), labels).found.length > 0;
    const read = startsWell && !MID_SENTENCE.test(lead) ? readPieces(rest, labels) : undefined;
    // `Orc: AC 6, HD 1, axe (1d8)` has only one number that a column takes.
    const [first = "", second] = read ? piecesOf(rest) : [];
    const isListed = /\d/.test(second ?? "") && numbersIn(wordsIn(first), labels).found.length > 0;
    const hasKeyNumber =
      isSetOff &&
      !lead.endsWith(".") &&
      !/\p{L}{3} \p{L}{3,} \p{L}/u.test(rest.slice(0, 30)) &&
      read?.found.some(
        ({ column }) => labels.isPoolMaximum(column) || (isListed && labels.thresholds.includes(column)),
      );
    if (
      read &&
      (countNumbers(read) > 1 || hasKeyNumber) &&
      !(lead.endsWith(".") && /^\p{Lu}\p{Ll}+ \p{Ll}/u.test(rest))
    ) {
      const called = lead.replace(/ ?[:.,;\-–—]$/, "");
      return SCORE_HEADING.test(called) ? read : { ...read, lead: { text: called, isSetOff } };
    }
    if (isSetOff) break;
  }
  return undefined;
}

export function readLine(line: ArrangedLine, labels: Labels): LineRead {
  const { text, level = BOLD_LEVEL, row, further } = line;
  const nothing = { found: [], unread: [text] };
  if (row || level < BOLD_LEVEL) return row ?? nothing;
  const section = readSection(text, labels);
  if (section) return section;
  if (PARAGRAPH.test(text) && !wordedIn(text, labels, false))
    return readBracketed(text, labels) ?? readLed(text, labels) ?? nothing;
  const read = readPieces(text, labels, further);
  const [first = ""] = piecesOf(text);
  const startsWithLabel = numbersIn(wordsIn(first), labels).found.length > 0 || wordedIn(first, labels, true);
  if (startsWithLabel) return line.level && countNumbers(read) === 0 && !text.includes(":") ? nothing : read;
  // `Senses darkvision 60 ft.; Passive Perception 9` has a number to give, but a sentence has none.
  const isSentence = text.endsWith(".") && countNumbers(read) < 2;
  const isLoneAttack = countNumbers(read) === 0 && line.isBullet;
  return (
    readBracketed(text, labels) ??
    readLed(text, labels) ??
    (read.found.length === 0 || isSentence || isLoneAttack ? nothing : read)
  );
}
