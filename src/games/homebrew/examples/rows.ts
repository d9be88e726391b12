// The examples are kept as text, which costs nothing until a GM asks for one.

/** A table with a line for each row, and a spaced `|` between its cells. */
export function textRows(text: string): string[][] {
  return text
    .trim()
    .split("\n")
    .map((line) => line.split(/ \|(?= |$)/).map((cell) => cell.trim()));
}

/** The same, with numbers as numbers and every row as long as the header. */
export function cellRows(text: string): (number | string)[][] {
  const rows = textRows(text);
  const cellOf = (cell = ""): number | string =>
    /^-?[\d.]+$/.test(cell) && !cell.includes("..") ? Number(cell) : cell;
  return rows.map((row) => (rows[0] ?? []).map((_, i) => cellOf(row[i])));
}
