// Where quoted cells start and end.

import { Refusal } from "../../engine/basics/errors.js";

/** What follows the first space of `Ada, "Anonymity, Toughness"`. Only a cell closed on its own line counts. */
const SPACED_QUOTES = String.raw` *"[^"\r\n]*(?:""[^"\r\n]*)*"`;

/**
 * papaparse takes one kind of line end for a whole file, and takes a quote after a space for part of the cell.
 * Outside quoted cells, this makes every line end LF and drops such spaces. The text must start at the start of a row.
 */
export function asPapaparseNeeds(text: string, delimiter: string): string {
  if (!text.includes("\r") && !text.includes(' "')) return text;
  const escaped = escapedCharacter(delimiter);
  // A quote opens a cell only at the cell's start, so the one in 5'7" is just a character.
  const quotedCell = String.raw`"(?<![^${escaped}\r\n]")[^"]*(?:""[^"]*)*"?`;
  const spacedCell = String.raw` (?<![^${escaped}\r\n] )${SPACED_QUOTES}(?= *[${escaped}\r\n])`;
  return text.replace(new RegExp(String.raw`${quotedCell}|${spacedCell}|\r\n?`, "g"), (match) =>
    match.startsWith("\r") ? "\n" : match.trimStart(),
  );
}

function escapedCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

const INCH_MARK = /'[ \d.][\d.]*"/;
const FEET_AND_INCHES = /^ ?\d' ?[\d.]+$/;

export function strayQuote(label: string, rowIndex: number): Refusal {
  return new Refusal(
    `${label}: row ${rowIndex + 1} has a cell that opens with a quote (") and is not closed properly, ` +
      "so the rows after it could be lost. Remove that quote, or put the whole cell in quotes " +
      'and double the ones inside, as in """Lucky"" Jim".',
  );
}

/**
 * Finds a row whose stray quote was closed by the inch mark of a later row's 5'7". That is valid CSV, so
 * only its shape gives it away: without the quotes, its first and last lines are rows of equal width.
 */
export function findQuoteClosedByInches(text: string, rows: readonly string[][], delimiter: string): number {
  if (!text.includes('"') || !INCH_MARK.test(text)) return -1;
  return rows.findIndex((row) =>
    row.some((cell, column) => {
      if (!cell.includes("\n")) return false;
      const lines = cell.split("\n").map((line) => line.split(delimiter));
      const [first = [], last = []] = [lines[0], lines.at(-1)];
      const cellsAfter = row.length - column - 1;
      return (
        last.length > 1 &&
        FEET_AND_INCHES.test(last.at(-1) ?? "") &&
        column + first.length === last.length + cellsAfter
      );
    }),
  );
}
