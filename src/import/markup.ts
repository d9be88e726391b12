// Text from Markdown, a web page or a PDF, as lines without their markup.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { onOneLine, withThousands } from "../engine/basics/words.js";

export interface Line {
  readonly text: string;
  /** 1 for the largest heading. A line that is all bold is the smallest. */
  readonly level?: number;
  readonly isItalic?: boolean;
  readonly isBullet?: boolean;
  /** An empty line stands before it. */
  readonly isApart?: boolean;
  /** Of a table's row. */
  readonly cells?: readonly string[];
}

export const BOLD_LEVEL = 7;

const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    minus: "−",
    ndash: "–",
    mdash: "—",
    rsquo: "’",
    times: "×",
  }),
);
const RULE_OR_FENCE = /^(?:[-_*=|:+\s]{3,}|`{3}.*|\{\{[\w,]*|\}\}|:+)$/;
/** Markdown's escaped marks wait as private characters while the others are taken out. */
const MARKS = "*_|[";
const FIRST_PRIVATE = 0xf8f0;

function fromHtml(text: string): string {
  if (!/<\/(?:p|div|td|h\d|li)>|<br ?\/?>/i.test(text)) return text;
  const isPage = /<\/(?:p|div|td)>/i.test(text);
  return (isPage ? text.replace(/\s+/g, " ") : text).replace(
    /<(\/?)([a-z][a-z\d]{0,20})\b[^<>]*>/gi,
    (_, end: string, tag: string) => {
      if (/^h\d$/i.test(tag) && !end) return `\n${"#".repeat(Number(tag[1]))} `;
      if (/^t[dh]$/i.test(tag)) return end ? "" : "|";
      return /^(?:p|div|br|hr|li|tr|table|h\d|title|section)$/i.test(tag) ? "\n" : "";
    },
  );
}

function withoutEmphasis(text: string): string {
  return text
    .replace(/(\*{1,3})([^*\s][^*]*)\1/g, "$2")
    .replace(/(?<!\w)(_{1,3})([^_\s][^_]*)\1(?!\w)/g, "$2");
}

function plain(marked: string): string {
  const text = withoutEmphasis(withoutEmphasis(marked))
    .replace(/\[([^[\]]*)\]\((?:https?:|[/#.])[^()\s]*\)/g, "$1")
    .replace(/[\uf8f0-\uf8f3]/g, (mark) => MARKS.charAt(mark.charCodeAt(0) - FIRST_PRIVATE))
    .replace(/&(?:#(\d{1,4})|([a-z]{2,5}));/g, (whole, code: string | undefined, word: string) =>
      code ? String.fromCharCode(Number(code)) : (ENTITIES.get(word) ?? whole),
    );
  return onOneLine(text.replace(/[\u00ad\u200b\ufeff]/g, "").replace(/ :: /g, " ")).trim();
}

function lineOf(typed: string, isApart: boolean): Line {
  // `+ 3)` is the end of broken dice, and no bullet.
  const [, hashes, bullet, body = ""] = /^(?:(#{1,6}) |([-*+•▪◦]) (?!\d+\)))?(.*)$/s.exec(typed) ?? [];
  const marked = body
    .trim()
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) =>
      MARKS.includes(mark) ? String.fromCharCode(FIRST_PRIVATE + MARKS.indexOf(mark)) : mark,
    );
  if (marked.startsWith("|") || marked.includes("\t")) {
    const cells = marked
      .replace(/^\|/, "")
      .split(marked.startsWith("|") ? "|" : "\t")
      .map(plain);
    return { text: cells.filter(Boolean).join(" "), cells, isApart };
  }
  const isBold = !bullet && /^\*\*[^*]+\*\*$/.test(marked);
  return {
    text: plain(marked),
    level: hashes?.length ?? (isBold ? BOLD_LEVEL : undefined),
    isItalic: /^(?:\*[^*]+\*|_[^_]+_)$/.test(marked),
    isBullet: bullet !== undefined,
    isApart,
  };
}

/** The lines that have something to read. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let isApart = true;
  for (const [index, raw] of fromHtml(text)
    .split(/\r\n|[\n\r\f\u2028]/)
    .entries()) {
    if (raw.length > LIMITS.cellCharacters)
      throw new Refusal(
        `Line ${index + 1} is too long. The limit is ${withThousands(LIMITS.cellCharacters)} characters.`,
      );
    const typed = raw.replace(/^[\s>]+/, "").trim();
    const line: Line | undefined =
      typed === "" || RULE_OR_FENCE.test(typed) ? undefined : lineOf(typed, isApart);
    if (line?.text) lines.push(line);
    // The dashes under a table's header do not end the table.
    isApart = !line?.text && !typed.includes("|");
  }
  return lines;
}
