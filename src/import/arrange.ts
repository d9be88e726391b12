// Puts each value beside its label, and each paragraph on one line, however the page had them laid out.

import type { Column } from "../engine/declare/stat.js";
import { matchHeaders } from "../roster/header-line.js";
import { isNumeric, PROSE_HEADING, SCORE_HEADING, type Found, type Labels } from "./labels.js";
import type { Line } from "./markup.js";
import { isNumber, isRemark, labelAt, numbersIn, wordsIn } from "./numbers.js";

export interface ArrangedLine extends Line {
  /** What the numbers after a score are, by the header of its table: Mod, Save. */
  readonly further?: readonly string[];
  /** For a row of a table whose header names the columns. */
  readonly row?: { readonly found: readonly Found[]; readonly unread: readonly string[] };
}

/** A trait or an action: `Nimble Escape. The goblin can…` */
export const PARAGRAPH = /^(\p{Lu}[^.:\d()]{0,60}(?:\([^()]{1,80}\))?)\. \S/u;
const MOST_WORDS_IN_NAME = 8;
/** More than a label and its number can take. */
const START = 80;

export function couldBeName({ text, isBullet, cells }: Line): boolean {
  const words = text.length > START ? Infinity : text.split(" ").length;
  const isSentence = /[:;,]$/.test(text) || (text.endsWith(".") && words > 3);
  return words <= MOST_WORDS_IN_NAME && !isSentence && !isBullet && !cells && !PROSE_HEADING.test(text);
}

/** The column of the number that a line starts with, if it starts with one. */
function firstColumn(line: Line | undefined, labels: Labels): Column | undefined {
  const [first = ""] = (line?.text ?? "").slice(0, START).split(/[,;]/);
  return numbersIn(wordsIn(first), labels).found[0]?.column;
}

/** Whether the line is a name, by what follows it: a block opens with its first vital numbers. */
function isNameAbove(line: Line, below: readonly Line[], labels: Labels): boolean {
  const opening: readonly unknown[] = labels.thresholds.slice(0, 2);
  const looked = /^\p{Ll}/u.test(line.text) ? below.slice(0, 1) : below;
  return (
    couldBeName(line) &&
    !line.text.endsWith(".") &&
    looked.some((each) => opening.includes(firstColumn(each, labels)))
  );
}

/** Whether a line is only the rest of the one above, as in a PDF's narrow column. */
function goesOn(
  above: Line,
  isInParagraph: boolean,
  [line, ...below]: readonly Line[],
  labels: Labels,
): boolean {
  if (!line || line.level || line.isBullet || line.cells || above.level || above.cells) return false;
  const [end, { text }] = [above.text, line];
  const isLower = /^\p{Ll}/u.test(text);
  if (line.isApart && !(isInParagraph && isLower)) return false;
  if (end.lastIndexOf("(") > end.lastIndexOf(")") || /[,;]$/.test(end)) return true;
  // "passive" and "Perception 9" are one label.
  const [lastWord, firstWord = ""] = [
    end.slice(end.lastIndexOf(" ") + 1),
    text.slice(0, START).split(" ")[0],
  ];
  const isOpen = end.includes(" ") && /\p{L}$/u.test(end);
  if (isOpen && /^\p{L}/u.test(text) && labels.column(`${lastWord} ${firstWord}`)) return true;
  if (firstColumn(line, labels) || PROSE_HEADING.test(text) || isNameAbove(line, below, labels)) return false;
  if (isOpen && isNumber(firstWord) && isNumeric(labels.column(lastWord)) && !onlyLabels(above, labels))
    return true;
  if (!isInParagraph) return isLower && end.includes(" ");
  return isLower || !/[.:!?]$/.test(end) || /^(?:Hit:|[+\d(])/.test(text);
}

function withParagraphsJoined(lines: readonly Line[], labels: Labels): Line[] {
  const joined: Line[] = [];
  let isInParagraph = false;
  lines.forEach((line, at) => {
    const [above, last] = [lines[at - 1], joined[joined.length - 1]];
    if (above && last && goesOn(above, isInParagraph, lines.slice(at, at + 3), labels)) {
      const isHyphenated = /\p{Ll}-$/u.test(above.text) && /^\p{Ll}/u.test(line.text);
      // Marked, and mended once the paragraph is whole, so that a long one is not copied for each line.
      joined[joined.length - 1] = { ...last, text: `${last.text}${isHyphenated ? "\n" : " "}${line.text}` };
    } else {
      joined.push(line);
      isInParagraph = PARAGRAPH.test(line.text);
    }
  });
  return joined.map((line) => ({ ...line, text: line.text.replace(/-\n/g, "") }));
}

/** The labels of a line that has nothing else: `STR DEX CON`. */
function onlyLabels({ text }: Line, labels: Labels): string[] | undefined {
  const words = text.length > 4 * START ? [] : wordsIn(text);
  const found: string[] = [];
  for (let at = 0; at < words.length;) {
    const label = labelAt(words, at, (each) => labels.column(each), isNumeric);
    if (!label) return undefined;
    found.push(words.slice(at, label.end).join(" "));
    at = label.end;
  }
  return found.length > 0 ? found : undefined;
}

/** The words of a line such as `STAT SCORE MOD SAVE`. */
function scoreHeadings({ text }: Line, labels: Labels): string[] | undefined {
  const words = text.length > 2 * START ? [""] : text.split(" ");
  return words.every((word) => SCORE_HEADING.test(word)) && !labels.column(text) ? words : undefined;
}

function onlyNumbers({ text }: Line): string[] | undefined {
  const words = wordsIn(text);
  return words.every((word) => isNumber(word) || isRemark(word)) ? words : undefined;
}

/** What the lines from `at` give, for as long as each gives something. */
function runOf(
  lines: readonly Line[],
  at: number,
  read: (line: Line) => string[] | undefined,
): { words: string[]; end: number } {
  const words: string[] = [];
  for (let end = at; ; end++) {
    const line = lines[end];
    const more = line && read(line);
    if (!more) return { words, end };
    for (const word of more) words.push(word);
  }
}

/** Lines of labels over lines of numbers, as one line. Where their counts differ, nothing says which is whose. */
function besideLabels(names: readonly string[], numbers: readonly string[]): string | undefined {
  if (names.length === 1) return isNumber(numbers[0]) ? [...names, ...numbers].join(" ") : undefined;
  if (numbers.filter(isNumber).length !== names.length) return undefined;
  let next = 0;
  return numbers.map((word) => (isNumber(word) ? `${names[next++] ?? ""} ${word}` : word)).join(" ");
}

/** How to read the rows under a table's header, if it names the game's columns or the entries of a list. */
function rowReader(
  header: readonly string[],
  labels: Labels,
): ((cells: readonly string[]) => ArrangedLine["row"]) | undefined {
  const { scope, game } = labels.ruleset;
  const [first = ""] = header;
  if (header.some(isNumber)) return undefined;
  const described = (cells: readonly string[], at: number): string[] =>
    cells[at] ? [`${header[at] ?? ""} ${cells[at]}`.trim()] : [];
  const list = /^(?:weapon|attack)s?$/i.test(first) ? game.play.armedWith : labels.column(`${first}s`);
  if (list?.format.type === "list" && !SCORE_HEADING.test(first)) {
    return (cells) => {
      const [entry = "", level] = cells;
      const isLevelled = list !== game.play.armedWith && isNumber(level);
      const more = cells.flatMap((_, at) => (at > Number(isLevelled) ? described(cells, at) : []));
      return {
        found: entry ? [{ column: list, text: isLevelled ? `${entry} ${level}` : entry }] : [],
        unread: more.length > 0 ? [`${entry}: ${more.join(", ")}`] : [],
      };
    };
  }
  const columns = matchHeaders(header, scope).map((match) => match?.column);
  if (columns.filter(Boolean).length < 2 || !columns.some(isNumeric)) return undefined;
  return (cells) => ({
    found: cells.flatMap((text, at) => (columns[at] && text ? { column: columns[at], text } : [])),
    unread: cells.flatMap((_, at) => (columns[at] ? [] : described(cells, at))),
  });
}

/** The lines as `readLine` takes them. A header that only says how to read the rows below it is used up. */
export function arranged(typed: readonly Line[], labels: Labels): ArrangedLine[] {
  const lines = withParagraphsJoined(typed, labels);
  const result: ArrangedLine[] = [];
  let further: readonly string[] = [];
  for (let at = 0; at < lines.length;) {
    const [line, next] = [lines[at] as Line, lines[at + 1]];
    const headings = runOf(lines, at, (each) => scoreHeadings(each, labels));
    if (headings.words.length > 1) {
      const endings = headings.words.flatMap((word) =>
        /^(?:mod|bonus)/i.test(word) ? "Mod" : /^save/i.test(word) ? "Save" : [],
      );
      [further, at] = [[...new Set(endings)], headings.end];
      continue;
    }
    const readRow =
      line.cells && next?.cells && !next.isApart && !firstColumn(line, labels)
        ? rowReader(line.cells, labels)
        : undefined;
    if (readRow) {
      for (let row = lines[++at]; row?.cells && !row.isApart; row = lines[++at])
        result.push({ ...row, row: readRow(row.cells) });
      continue;
    }
    const names = runOf(lines, at, (each) => onlyLabels(each, labels));
    if (names.end > at) {
      const numbers = runOf(lines, names.end, onlyNumbers);
      const text = besideLabels(names.words, numbers.words);
      if (text) result.push({ text, further, isApart: line.isApart });
      else for (const each of lines.slice(at, numbers.end)) result.push(each);
      at = numbers.end;
      continue;
    }
    const column =
      line.text.length <= START && !PROSE_HEADING.test(line.text) ? labels.column(line.text) : undefined;
    const isValue =
      next &&
      !next.level &&
      !next.cells &&
      !labels.column(next.text) &&
      !(column?.format.type !== "list" && firstColumn(next, labels));
    if (column && isValue && !(column.format.type === "choice" && !labels.optionOf(column, next.text))) {
      result.push({ text: `${line.text.replace(/:$/, "")}: ${next.text}`, isApart: line.isApart });
      at += 2;
    } else {
      result.push({ ...line, further });
      at++;
    }
  }
  return result;
}
