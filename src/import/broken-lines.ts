// Joins the lines that a narrow column has broken, and tells a name from the rest of a sentence.

import type { Column } from "../engine/declare/stat.js";
import { isNumeric, PROSE_HEADING, SIZE, type Labels } from "./labels.js";
import type { Line } from "./markup.js";
import { isNumber, labelAt, numbersIn, wordsIn } from "./numbers.js";

/** A trait or an action: `Nimble Escape. The goblin can…` */
export const PARAGRAPH = /^(\p{Lu}[^.:\d()]{0,60}(?:\([^()]{1,80}\))?)\. \S/u;
/** No name, and no label with its number, is longer. */
export const SHORT_LINE = 80;
const MOST_WORDS_IN_NAME = 8;
export const MID_SENTENCE = /\b(?:has|have|with|is|and|or|to|of|by|its|an?|the|than|at|on)$/;

export function couldBeName({ text, isBullet, cells }: Line): boolean {
  if (text.length > SHORT_LINE || isBullet || cells || PROSE_HEADING.test(text)) return false;
  const words = text.split(" ").length;
  const isSentence =
    /[:;,]$|\p{L}{4}\. /u.test(text) || MID_SENTENCE.test(text) || (text.endsWith(".") && words > 3);
  return words <= MOST_WORDS_IN_NAME && !isSentence;
}

/** The column of the number that a line starts with, if it starts with one. */
export function firstColumn(line: Line | undefined, labels: Labels): Column | undefined {
  const [first = ""] = (line?.text ?? "").slice(0, SHORT_LINE).split(/[,;]/);
  return numbersIn(wordsIn(first), labels).found[0]?.column;
}

/** The labels of a line that has nothing else: `STR DEX CON`. */
export function onlyLabels({ text }: Line, labels: Labels): string[] | undefined {
  const words = text.length > 4 * SHORT_LINE ? [] : wordsIn(text);
  const found: string[] = [];
  for (let at = 0; at < words.length;) {
    const label = labelAt(words, at, (each) => labels.column(each), isNumeric);
    if (!label) return undefined;
    found.push(words.slice(at, label.end).join(" "));
    at = label.end;
  }
  return found.length > 0 ? found : undefined;
}

/** Whether the line is a name, by what follows it: perhaps a line of kind and size, then the first vital numbers. */
function isNameAbove(line: Line, below: readonly Line[], labels: Labels): boolean {
  if (!couldBeName(line) || line.text.endsWith(".")) return false;
  const opening: readonly unknown[] = labels.thresholds.slice(0, 2);
  const reach = SIZE.test(below[0]?.text ?? "") ? 3 : /^\p{Lu}/u.test(line.text) ? 2 : 1;
  const opens = (each: Line): boolean =>
    opening.includes(firstColumn(each, labels)) && !(/^\d/.test(each.text) && / Hit Points/.test(each.text));
  return below.slice(0, reach).some(opens);
}

/** `AC 15 (natural armor)`, and not `Level 4 or lower`. */
function isOnlyValues(line: Line, labels: Labels): boolean {
  return (
    !!firstColumn(line, labels) &&
    /^\p{Lu}/u.test(line.text) &&
    !/ \p{Ll}{2}/u.test(line.text.replace(/\(.*/, ""))
  );
}

/** Whether a line is only the rest of the one above. `isProse` says that the one above is part of a paragraph. */
function goesOn(above: Line, isProse: boolean, [line, ...below]: readonly Line[], labels: Labels): boolean {
  if (!line || line.level || line.isBullet || line.cells || above.level || above.cells) return false;
  const [end, { text }] = [above.text, line];
  const isLower = /^\p{Ll}/u.test(text);
  if (line.isApart && !(isProse && isLower)) return false;
  if (end.lastIndexOf("(") > end.lastIndexOf(")") || /[,;]$/.test(end)) return true;
  if (/^(?:Melee|Ranged) (?:\w+ ){0,3}Attack/.test(text) && end.endsWith(".")) return true;
  // The end of an alignment stands where a name would.
  if (
    !isProse &&
    SIZE.test(end) &&
    end.includes(",") &&
    /^(?:good|evil|neutral|alignment|lawful|chaotic|unaligned)\b/i.test(text)
  )
    return true;
  if (PROSE_HEADING.test(text) || isNameAbove(line, below, labels)) return false;
  if (isProse) {
    const isUnfinished = !/[.:!?]$/.test(end) && !isOnlyValues(line, labels);
    return isUnfinished || (!firstColumn(line, labels) && (isLower || /^(?:Hit:|[+\d(])/.test(text)));
  }
  const [lastWord, firstWord = ""] = [
    end.slice(end.lastIndexOf(" ") + 1),
    text.slice(0, SHORT_LINE).split(" ")[0],
  ];
  const endsInWord = end.includes(" ") && /\p{L}$/u.test(end);
  // "passive" and "Perception 9" are one label.
  if (endsInWord && /^\p{L}/u.test(text) && labels.column(`${lastWord} ${firstWord}`)) return true;
  if (firstColumn(line, labels)) return false;
  if (endsInWord && /^\d+ ft\./.test(text)) return true;
  if (!isNumber(firstWord)) return isLower && end.includes(" ");
  const awaitsNumber = endsInWord && isNumeric(labels.column(lastWord)) && !onlyLabels(above, labels);
  return awaitsNumber || (/^[+\-−]/.test(text) && firstColumn(above, labels) !== undefined);
}

export function withBrokenLinesJoined(lines: readonly Line[], labels: Labels): Line[] {
  const joined: Line[] = [];
  let isProse = false;
  lines.forEach((line, at) => {
    const [above, last, next] = [lines[at - 1], joined[joined.length - 1], lines.slice(at, at + 4)];
    if (above && last && goesOn(above, isProse, next, labels)) {
      const isHyphenated = /\p{Ll}-$/u.test(above.text) && /^\p{Ll}/u.test(line.text);
      // The hyphen is taken out once the paragraph is whole, so that a long one is not copied for each line.
      joined[joined.length - 1] = { ...last, text: `${last.text}${isHyphenated ? "\n" : " "}${line.text}` };
      isProse ||= above === last && PARAGRAPH.test(`${above.text} ${line.text}`);
      return;
    }
    joined.push(line);
    // A paragraph's next sentence may start a line. A short line, or one with values, ends the prose.
    const isSentence =
      isProse && !line.isApart && !line.level && !line.cells && line.text.split(" ", 5).length > 3;
    const isLabelled =
      firstColumn(line, labels) !== undefined || /^(?!Hit|Failure|Success)[^.]*: /.test(line.text);
    isProse =
      PARAGRAPH.test(line.text) || (isSentence && !isLabelled && !isNameAbove(line, next.slice(1), labels));
  });
  return joined.map((line) => ({ ...line, text: line.text.replace(/-\n/g, "") }));
}
