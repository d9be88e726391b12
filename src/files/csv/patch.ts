// Changes some of a CSV file's cells. Every other character stays, so its dialect, quoting and line ends do too.

import { Refusal } from "../../engine/basics/errors.js";
import { quoted } from "../../engine/basics/words.js";
import { cellText, type Cell } from "../../engine/reading/cell.js";
import { peek } from "../peek.js";
import type { SourceFile } from "../source.js";
import { detectDialect, SAMPLE_CHARACTERS } from "./dialect.js";
import { decode, encoderFor } from "./encoding.js";
import { unguardFormula } from "./formula-guard.js";
import { parseRows } from "./read.js";
import { quotedIfNeeded } from "./write.js";

export interface CsvPatch {
  readonly encoding: string | undefined;
  /** A row's new cells, by column. It is asked once for each row, in order. */
  readonly changesTo: (row: number, cells: readonly string[]) => ReadonlyMap<number, Cell> | undefined;
  /** The file gains rows if it has fewer. */
  readonly height?: number;
}

/**
 * The column at which a row must get an empty cell, if any, once its header has grown. Some programs want as many
 * cells in each row as in the header. A row that had more stays as much longer, which is how a stray comma is known.
 */
export function paddingFor(length: number, oldWidth: number, width: number): number[] {
  const wanted = width + Math.max(0, length - oldWidth);
  return wanted > length ? [wanted - 1] : [];
}

/** For the signs in a line of working, which an older encoding may lack. */
// prettier-ignore
const PLAIN_SIGNS: Readonly<Record<string, string>> = {
  "−": "-", "–": "-", "×": "x", "÷": "/", "→": "->", "≥": ">=", "≤": "<=", "≠": "<>", "…": "...",
};

/** A file that separates cells with semicolons comes from where 1,5 is a number and 1.5 a date, unless it shows otherwise. */
function hasDecimalCommas(sample: string, delimiter: string): boolean {
  return (
    delimiter !== "," &&
    (delimiter === ";" ? !/(^|;)\d+\.\d+(;|$)/m.test(sample) : /\t\d+,\d\d?(\t|$)/m.test(sample))
  );
}

/** The text that has been parsed and not yet copied. It finds how each parsed cell is spelt there. */
class Spelling {
  private text = "";
  private at: number;

  constructor(
    private readonly delimiter: string,
    preambleLength: number,
  ) {
    this.at = preambleLength;
  }

  add(piece: string): void {
    const done = Math.min(this.at, this.text.length);
    [this.text, this.at] = [this.text.slice(done) + piece, this.at - done];
  }

  /** The next row's cells with their quotes, and its line end. */
  take(row: readonly string[]): { cells: string[]; lineEnd: string } {
    const cells = row.map((cell, column) => {
      const start = column === 0 ? this.at : this.at + 1;
      this.at = this.endOf(cell, start);
      return this.text.slice(start, this.at);
    });
    const lineEnd = this.text.startsWith("\r\n", this.at) ? "\r\n" : this.text.charAt(this.at);
    this.at += lineEnd.length;
    return { cells, lineEnd };
  }

  private endOf(cell: string, start: number): number {
    const { text } = this;
    const bareEnd = start + cell.length;
    if (text[start] !== '"' && text.startsWith(cell, start) && this.isBoundary(bareEnd)) return bareEnd;
    // The quotes within are doubled, and spaces may stand outside the pair around it.
    let end = text.indexOf('"', start) + cell.length + cell.split('"').length + 1;
    while (!this.isBoundary(end)) end++;
    return end;
  }

  private isBoundary(at: number): boolean {
    const character = this.text[at];
    return (
      character === undefined || character === this.delimiter || character === "\n" || character === "\r"
    );
  }
}

/** The file's bytes with the changes made. */
export async function* patchCsv(
  { label, bytes }: SourceFile,
  { encoding: encodingLabel, changesTo, height = 0 }: CsvPatch,
): AsyncGenerator<Uint8Array> {
  const { encoding, mark, text } = await decode(bytes(), encodingLabel);
  const encode = encoderFor(encoding);
  const { start, all } = await peek(text, SAMPLE_CHARACTERS);
  const sample = start.join("");
  const dialect = detectDialect(sample);
  const { delimiter, preambleLength } = dialect;
  const usesComma = hasDecimalCommas(sample, delimiter);

  function cellAsText(cell: Cell): string {
    // With three decimals, a comma could be taken to mark thousands.
    const isDecimal = usesComma && typeof cell === "number" && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(String(cell));
    const typed = isDecimal ? String(cell).replace(".", ",") : quotedIfNeeded(cell, delimiter);
    if (typeof cell === "number" || canHold(typed)) return typed;
    const plain = cellText(cell).replace(/\P{ASCII}/gu, (sign) =>
      canHold(sign) ? sign : (PLAIN_SIGNS[sign] ?? sign),
    );
    if (canHold(plain)) return quotedIfNeeded(plain, delimiter);
    throw new Refusal(
      `${label} is in ${encoding}, which cannot hold ${quoted(cellText(cell))}. Save it as "CSV UTF-8".`,
    );
  }

  function canHold(text: string): boolean {
    try {
      encode(text);
      return true;
    } catch {
      return false;
    }
  }

  let row = 0;
  function changed(parsed: readonly string[], spelt: string[]): string {
    for (const [column, cell] of changesTo(row++, parsed.map(unguardFormula)) ?? [])
      spelt[column] = cellAsText(cell);
    return spelt.join(delimiter);
  }

  const spelling = new Spelling(delimiter, preambleLength);
  async function* watched(): AsyncGenerator<string> {
    for await (const piece of all) {
      spelling.add(piece);
      yield piece;
    }
  }

  yield encode(mark + sample.slice(0, preambleLength));
  let isLineOpen = false;
  for await (const rows of parseRows(label, watched(), dialect, { keepsGuards: true })) {
    let lines = "";
    for (const parsed of rows) {
      const { cells, lineEnd } = spelling.take(parsed);
      lines += changed(parsed, cells) + lineEnd;
      isLineOpen = lineEnd === "";
    }
    yield encode(lines);
  }
  const lineEnd = /\r\n?|\n/.exec(sample)?.[0] ?? "\n";
  if (row < height && isLineOpen) yield encode(lineEnd);
  while (row < height) yield encode(changed([], []) + lineEnd);
}
