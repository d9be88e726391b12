// Puts each value beside its label, however the page had them laid out.

import { name } from "../engine/declare/common-fields.js";
import { matchHeaders } from "../roster/header-line.js";
import { firstColumn, onlyLabels, SHORT_LINE, withBrokenLinesJoined } from "./broken-lines.js";
import { type Found, isNumeric, type Labels, PROSE_HEADING, SCORE_HEADING } from "./labels.js";
import type { Line } from "./markup.js";
import { isNumber, isRemark, wordsIn } from "./numbers.js";

export interface ArrangedLine extends Line {
  /** What the numbers after a score are, by the header of its table: Mod, Save. */
  readonly further?: readonly string[];
  /** For a row of a table whose header names the columns. */
  readonly row?: { readonly found: readonly Found[]; readonly unread: readonly string[] };
}

/** The words of a line such as `STAT SCORE MOD SAVE`. */
function scoreHeadings({ text }: Line, labels: Labels): string[] | undefined {
  const words = text.length > 2 * SHORT_LINE ? [""] : text.split(" ");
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
  hasOneRow: boolean,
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
  // Several rows without names are a table of the rules, such as proficiency by challenge.
  const isCharacters = hasOneRow || columns.includes(name);
  if (!isCharacters || columns.filter(Boolean).length < 2 || !columns.some(isNumeric)) return undefined;
  return (cells) => ({
    found: cells.flatMap((text, at) => (columns[at] && text ? { column: columns[at], text } : [])),
    unread: cells.flatMap((_, at) => (columns[at] ? [] : described(cells, at))),
  });
}

/** The lines as `readLine` takes them. A header that only says how to read the rows below it is used up. */
export function arranged(typed: readonly Line[], labels: Labels): ArrangedLine[] {
  const lines = withBrokenLinesJoined(typed, labels);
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
        ? rowReader(line.cells, !lines[at + 2]?.cells || lines[at + 2]?.isApart === true, labels)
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
      line.text.length <= SHORT_LINE && !PROSE_HEADING.test(line.text) ? labels.column(line.text) : undefined;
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
