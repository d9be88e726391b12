// One character laid out as a form on a tab: each label has its value beside it or under it.

import { name } from "../engine/declare/common-fields.js";
import type { Column } from "../engine/declare/stat.js";
import { cellText, isBlank } from "../engine/reading/cell.js";
import { onOneLine } from "../engine/basics/words.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { findHeader } from "../roster/header-search.js";
import type { Rows } from "../roster/layout.js";
import { skillCalled, TICK } from "../roster/skill-columns.js";
import type { ReadBlock } from "./blocks.js";
import { isNumeric, labelsOf, SCORE_HEADING, type Found, type Labels } from "./labels.js";
import { isNumber, numbersIn, wordsIn } from "./numbers.js";

/** A cell that has something in it. */
interface Box {
  readonly text: string;
  readonly row: number;
  readonly index: number;
  /** The column that it is the label of. */
  readonly column?: Column;
  /** The nearest word above it, which says what kind of number it is. */
  readonly heading: string;
  isUsed?: boolean;
}

const OF_SCORES = /^(?:total(?: bonus)?|score|value|final)$/i;
const OF_BONUSES = /mod|bonus|save|lvl/i;
const LONGEST_LABEL = 60;

function holdsNumber(box: Box | undefined): box is Box {
  return (
    !!box &&
    !box.isUsed &&
    box.text.length <= LONGEST_LABEL &&
    isNumber(wordsIn(box.text)[0]) &&
    !/^\d+\S* \p{L}{4}/u.test(box.text)
  );
}

function boxesOf(rows: Rows, labels: Labels): Box[][] {
  const headings: string[] = [];
  return rows.map((cells, row) =>
    cells.flatMap((cell, index) => {
      if (isBlank(cell)) return [];
      const text = onOneLine(cellText(cell)).trim();
      const column = text.length > LONGEST_LABEL || isNumber(text) ? undefined : labels.column(text);
      const box = { text, row, index, column, heading: headings[index] ?? "" };
      if (!isNumber(text) && !TICK.test(text)) headings[index] = text;
      return box;
    }),
  );
}

function isBonus(box: Box): boolean {
  return OF_BONUSES.test(box.heading);
}

/** Some forms put each number before its label. `unclear` is a row that starts so, but could be read either way. */
function orderOf([first, label, next]: readonly Box[]): "label first" | "number first" | "unclear" {
  if (!first || !isNumber(first.text) || !isNumeric(label?.column)) return "label first";
  return OF_SCORES.test(first.heading) || !next || !isNumber(next.text) || isBonus(next)
    ? "number first"
    : "unclear";
}

/** The number for a label. Of several beside it, that is the one under Total or Score, and else the first. */
function numberFor(
  line: readonly Box[],
  at: number,
  below: Box | undefined,
  { format }: Column,
): Box | undefined {
  const [order, before] = [orderOf(line), line[at - 1]];
  if (order !== "label first") return order === "number first" && holdsNumber(before) ? before : undefined;
  const after: Box[] = [];
  for (let next = at + 1; holdsNumber(line[next]); next++) after.push(line[next] as Box);
  const [first = below] = after;
  const isSigned = format.type === "number" && format.signed === true;
  const beside = holdsNumber(first) && (isSigned || !isBonus(first) || first === below) ? first : undefined;
  return after.find(({ heading }) => OF_SCORES.test(heading)) ?? beside;
}

/** In a row of labels the values stand below. Otherwise a value is in the next cell. */
function textFor(
  line: readonly Box[],
  at: number,
  below: Box | undefined,
  column: Column,
  labels: Labels,
): Box | undefined {
  const [label, next] = [line[at] as Box, line[at + 1]];
  // A label may be merged across a few cells.
  const near = next && (next.index - label.index <= 3 || label.text.endsWith(":")) ? next : undefined;
  const isFree = (box: Box | undefined): box is Box => !!box && !box.isUsed && !box.column;
  const candidates = (next?.index === label.index + 1 ? [next, below] : [below, near]).filter(isFree);
  if (column.format.type === "list")
    return candidates.find(({ text }) => /[,;]/.test(text) && text.length > 3);
  return candidates.find(({ text }) => labels.optionOf(column, text)) ?? candidates[0];
}

/** A skill that is ticked, or that has a level beside it and no column of its own. */
function skillIn(line: readonly Box[], at: number, labels: Labels): Found | undefined {
  const label = line[at] as Box;
  const called = label.text.length > LONGEST_LABEL ? undefined : skillCalled(label.text, labels.ruleset);
  if (!called || called.isAttack) return undefined;
  const [next, further] = [line[at + 1], line[at + 2]];
  const ticks = [
    line[at - 1],
    next,
    next?.column && isNumeric(next.column) && next.column.kind === "field" ? further : undefined,
  ];
  const tick = ticks.find(
    (box) => box && !box.isUsed && TICK.test(box.text) && Math.abs(box.index - label.index) <= 2,
  );
  const level = !label.column && holdsNumber(next) && Number(next.text) !== 0 ? next : undefined;
  for (const box of [tick, level]) if (box) box.isUsed = label.isUsed = true;
  return (tick ?? level) && { column: called.list, text: `${called.skill} ${level?.text ?? ""}`.trim() };
}

/** What the form says, and the rows in which it says it. */
function readBoxes(rows: Rows, labels: Labels): { block: ReadBlock; usedRows: Set<number> } {
  const lines = boxesOf(rows, labels);
  const [found, usedRows, seen] = [[] as Found[], new Set<number>(), new Set<Column>()];
  lines.forEach((line, row) => {
    const under = new Map(lines[row + 1]?.map((box) => [box.index, box]));
    line.forEach((label, at) => {
      if (label.isUsed) return;
      const skill = skillIn(line, at, labels);
      if (skill) found.push(skill);
      const { column } = label;
      const inOneCell =
        column || label.text.length > LONGEST_LABEL ? undefined : numbersIn(wordsIn(label.text), labels);
      if (inOneCell?.rest.length === 0 && inOneCell.found.length > 0) {
        found.push(...inOneCell.found);
        label.isUsed = true;
        usedRows.add(row);
      }
      if (!column || seen.has(column)) return;
      const below = under.get(label.index);
      const value = isNumeric(column)
        ? numberFor(line, at, below, column)
        : textFor(line, at, below, column, labels);
      if (!value) return;
      value.isUsed = label.isUsed = true;
      seen.add(column);
      usedRows.add(row);
      found.push({ column, text: value.text });
      const next = line[line.indexOf(value) + 1];
      const modifier =
        holdsNumber(next) &&
        /^(?:mod|modifier|bonus)$/i.test(next.heading) &&
        labels.column(`${column.label} Mod`);
      if (!next || !modifier) return;
      next.isUsed = true;
      found.push({ column: modifier, text: next.text });
    });
  });
  const isNews = ({ text, column }: Box): boolean =>
    !column && !SCORE_HEADING.test(text) && !/^(?:no|false|skills?|uses|trained\??)$/i.test(text);
  const unread = lines.flatMap((line) => {
    const left = line.filter(({ isUsed }) => !isUsed);
    return left.some(isNews) ? left.map(({ text }) => text).join(" | ") : [];
  });
  return { block: { found, unread, isForm: true }, usedRows };
}

const FEWEST_VALUES = 3;

/** The character on a tab, unless the tab is a table. */
export function formOn(rows: Rows, ruleset: Ruleset): ReadBlock | undefined {
  const { block, usedRows } = readBoxes(rows, labelsOf(ruleset));
  const header = findHeader(rows, ruleset.scope);
  const names =
    rows[header.matches.findIndex((match) => match?.column === name)]
      ?.slice(header.row + 1)
      .filter((cell) => !isBlank(cell)) ?? [];
  const isTable = header.isSideways
    ? names.length > 1 && !names.some((cell) => labelsOf(ruleset).column(cellText(cell)))
    : usedRows.size < 2 && rows.filter((cells) => !cells.every(isBlank)).length > header.row + 2;
  return isTable || block.found.filter(({ column }) => isNumeric(column)).length < FEWEST_VALUES
    ? undefined
    : block;
}

/** Whether a tab's first rows are a form, and so no roster. One that can be read as a sideways roster is left to be. */
export function isForm(rows: Rows, ruleset: Ruleset): boolean {
  const header = findHeader(rows, ruleset.scope);
  const { block, usedRows } = readBoxes(rows, labelsOf(ruleset));
  if (usedRows.size < FEWEST_VALUES || block.found.length <= FEWEST_VALUES) return false;
  if (!header.isSideways) return block.found.length > header.score + FEWEST_VALUES;
  return rows.some((cells) => cells.filter((cell) => SCORE_HEADING.test(cellText(cell).trim())).length > 1);
}
