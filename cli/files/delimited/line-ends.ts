/**
 * papaparse takes one kind of line end for a whole file, and merges rows that end otherwise. This makes
 * them all LF, except inside quoted cells. The text must start at the start of a row.
 */
export function unifyLineEnds(text: string, delimiter: string): string {
  if (!text.includes("\r")) return text;
  return text.replace(quotedCellOrLineEnd(delimiter), (match) => (match.startsWith('"') ? match : "\n"));
}

/** A quote opens a cell only at the cell's start, so the one in 5'7" is just a character. */
function quotedCellOrLineEnd(delimiter: string): RegExp {
  const escaped = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return new RegExp(String.raw`"(?<![^${escaped}\r\n]")[^"]*(?:""[^"]*)*"?|\r\n?`, "g");
}
