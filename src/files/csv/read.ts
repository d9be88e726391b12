import Papa from "papaparse";
import { HEAD_ROWS } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { withThousands } from "../../engine/basics/words.js";
import { withinLimits } from "../limits.js";
import { peek } from "../peek.js";
import type { Chunks } from "../source.js";
import type { FileTab } from "../tab.js";
import { decode, isGarbled, refuseGarbledCells } from "./encoding.js";
import { detectDialect, SAMPLE_CHARACTERS, type Dialect } from "./dialect.js";
import { mayHoldGuards, unguardFormula } from "./formula-guard.js";
import { asPapaparseNeeds, findQuoteClosedByInches, strayQuote } from "./quotes.js";

export async function openDelimited(
  label: string,
  bytes: Chunks,
  encoding: string | undefined,
): Promise<Omit<FileTab, "progress"> | undefined> {
  const text = await peek((await decode(bytes, encoding)).text, SAMPLE_CHARACTERS);
  const sample = text.start.join("");
  const dialect = detectDialect(sample);
  if (sample.length < SAMPLE_CHARACTERS && sample.slice(dialect.preambleLength).trim() === "")
    return undefined;

  const parsed = parseRows(label, text.all, dialect);
  const rows = await peek(withinLimits(label, parsed, LIMITS.csvRows), HEAD_ROWS);
  return {
    name: null,
    rows: rows.start.flat().slice(0, HEAD_ROWS),
    batches: () => rows.all,
  };
}

/** Without a cap, an unclosed quote would draw the rest of the file into memory. */
const ROW_CHARACTERS = 100 * LIMITS.cellCharacters;

/** Drives papaparse's core parser a chunk at a time, so that the reader sets the pace and memory stays flat. */
export async function* parseRows(
  label: string,
  chunks: AsyncIterable<string>,
  { delimiter, preambleLength }: Dialect,
  { keepsGuards = false } = {},
): AsyncGenerator<string[][]> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let pending = "";
  let rowCount = 0;

  function takeFinishedRows(): string[][] {
    // A final CR may be the first half of a CRLF.
    const heldBack = pending.endsWith("\r") ? "\r" : "";
    const text = asPapaparseNeeds(pending.slice(0, pending.length - heldBack.length), delimiter);
    const { data: rows, errors, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;

    if (isGarbled(text)) refuseGarbledCells(label, rows, rowCount);
    // An error in the unfinished row may only mean that the chunk ended at an awkward place.
    const malformedRow = errors.find(({ row = 0 }) => row < rows.length)?.row;
    const strayRow = malformedRow ?? findQuoteClosedByInches(text, rows, delimiter);
    if (strayRow >= 0) throw strayQuote(label, rowCount + strayRow);

    pending = text.slice(meta.cursor) + heldBack;
    rowCount += rows.length;
    return !keepsGuards && mayHoldGuards(text) ? rows.map((row) => row.map(unguardFormula)) : rows;
  }

  let charactersToSkip = preambleLength;
  let nextAttempt = 0;
  for await (const chunk of chunks) {
    pending += chunk.slice(charactersToSkip);
    charactersToSkip = Math.max(0, charactersToSkip - chunk.length);
    if (pending.length < nextAttempt) continue;
    const rows = takeFinishedRows();
    if (rows.length > 0) yield rows;
    if (pending.length > ROW_CHARACTERS) throw endlessRow(label, rowCount, pending);
    // Parsing a long unfinished row again for every chunk would take quadratic time.
    nextAttempt = Math.min(2 * pending.length, ROW_CHARACTERS);
  }

  if (pending === "") return;
  if (!pending.endsWith("\n")) pending += "\n";
  yield takeFinishedRows();
  if (pending !== "") throw strayQuote(label, rowCount);
}

function endlessRow(label: string, rowIndex: number, text: string): Refusal {
  // A line break that did not end the row is inside a quote.
  if (/[\r\n]./.test(text)) return strayQuote(label, rowIndex);
  return new Refusal(
    `${label}: row ${rowIndex + 1} is too long. The limits are ${withThousands(LIMITS.columns)} columns, ` +
      `${withThousands(LIMITS.cellCharacters)} characters in a cell and ${withThousands(ROW_CHARACTERS)} ` +
      'in a row. Look for an unclosed quote (") there, or shorten the row.',
  );
}
