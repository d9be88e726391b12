// Changes some of a CSV file's cells. Every other character stays, so its dialect, quoting and line ends do too.

import { createReadStream } from "node:fs";
import { getEncoding } from "encoding-sniffer";
import iconv from "iconv-lite";
import { Refusal } from "../../engine/basics/errors.js";
import { quoted } from "../../engine/basics/words.js";
import { cellText, type Cell } from "../../engine/reading/cell.js";
import { peek } from "../peek.js";
import { openSource } from "../../../cli/io/source.js";
import { detectDialect, SAMPLE_CHARACTERS } from "./dialect.js";
import { escapedCharacter, rawCellPattern } from "./quotes.js";
import { quotedIfNeeded } from "./write.js";

/** A row's new cells, by column. */
export type RowChange = readonly [row: number, cells: ReadonlyMap<number, Cell>];

const BYTE_ORDER_MARK = "\uFEFF";

/** Splits text into rows and rows into cells, each exactly as the file has it. */
class RawRows {
  private readonly cell: RegExp;
  private readonly row: RegExp;

  constructor(delimiter: string) {
    const cell = rawCellPattern(delimiter);
    this.cell = new RegExp(`(${cell})${escapedCharacter(delimiter)}?`, "gy");
    this.row = new RegExp(`(${cell}(?:${escapedCharacter(delimiter)}${cell})*)(\\r\\n?|\\n|$)`, "y");
  }

  cellsOf(row: string): string[] {
    const cells: string[] = [];
    for (const [whole, cell = ""] of row.matchAll(this.cell)) if (cells.push(cell) && whole === cell) break;
    return cells;
  }

  /** Each row with its line end. Unless the text `isWhole`, a row that reaches its end may go on, and is left. */
  *rowsOf(text: string, isWhole: boolean): Generator<[row: string, lineEnd: string]> {
    for (let at = 0; at < text.length; at = this.row.lastIndex) {
      this.row.lastIndex = at;
      const [, row, lineEnd] = this.row.exec(text) ?? [];
      if (row === undefined || lineEnd === undefined || (!isWhole && this.row.lastIndex === text.length))
        return;
      yield [row, lineEnd];
    }
  }
}

/** A file that separates cells with semicolons comes from where 1,5 is a number and 1.5 a date, unless it shows otherwise. */
function hasDecimalCommas(sample: string, delimiter: string): boolean {
  return (
    delimiter !== "," &&
    (delimiter === ";" ? !/(^|;)\d+\.\d+(;|$)/m.test(sample) : /\t\d+,\d\d?(\t|$)/m.test(sample))
  );
}

export interface CsvPatch {
  readonly path: string;
  readonly encoding: string | undefined;
  /** In order of their rows. */
  readonly changes: AsyncIterable<RowChange>;
}

/** The file's bytes with the changes made. */
export async function* patchCsv({
  path,
  encoding: label = "utf-8",
  changes,
}: CsvPatch): AsyncGenerator<Buffer> {
  const bytes = await peek((await openSource(path)).bytes, 3);
  const encoding = getEncoding(Buffer.concat(bytes.start).subarray(0, 3), {
    transportLayerEncodingLabel: label,
  });
  await bytes.all.return(undefined);
  const decoded = createReadStream(path).pipe(
    iconv.decodeStream(encoding, { stripBOM: false }),
  ) as AsyncIterable<string>;
  const text = await peek(
    (async function* pieces() {
      yield* decoded;
    })(),
    SAMPLE_CHARACTERS,
  );
  const sample = text.start.join("");
  const markLength = sample.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  const { delimiter, preambleLength } = detectDialect(sample.slice(markLength));
  const raw = new RawRows(delimiter);
  const usesComma = hasDecimalCommas(sample, delimiter);

  function cellAsText(cell: Cell): string {
    // With three decimals, a comma could be taken to mark thousands.
    const isDecimal = usesComma && typeof cell === "number" && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(String(cell));
    const typed = isDecimal ? String(cell).replace(".", ",") : quotedIfNeeded(cell, delimiter);
    if (iconv.decode(iconv.encode(typed, encoding), encoding) === typed) return typed;
    throw new Refusal(
      `${path} is in ${encoding}, which cannot hold ${quoted(cellText(cell))}. Save it as "CSV UTF-8".`,
    );
  }

  const waiting = changes[Symbol.asyncIterator]();
  let next = await waiting.next();
  let rowNumber = 0;
  let pending = "";
  let isLineOpen = false as boolean;
  let toSkip = markLength + preambleLength;

  async function take(isWhole: boolean): Promise<Buffer> {
    let done = Math.min(toSkip, pending.length);
    let result = pending.slice(0, done);
    toSkip -= done;
    for (const [row, lineEnd] of raw.rowsOf(pending.slice(done), isWhole)) {
      done += row.length + lineEnd.length;
      isLineOpen = lineEnd === "";
      if (next.done || next.value[0] !== rowNumber++) {
        result += row + lineEnd;
        continue;
      }
      const cells = raw.cellsOf(row);
      for (const [column, cell] of next.value[1]) cells[column] = cellAsText(cell);
      result += cells.join(delimiter) + lineEnd;
      next = await waiting.next();
    }
    pending = pending.slice(done);
    return iconv.encode(result, encoding, { addBOM: false });
  }

  for await (const piece of text.all) {
    pending += piece;
    yield await take(false);
  }
  yield await take(true);
  if (pending !== "") throw new Refusal(`${path} changed while it was being read. Try again.`);
  // A sideways table gains rows.
  const lineEnd = /\r\n?|\n/.exec(sample)?.[0] ?? "\n";
  while (!next.done) {
    if (isLineOpen) yield iconv.encode(lineEnd, encoding, { addBOM: false });
    pending = lineEnd;
    yield await take(true);
  }
}
