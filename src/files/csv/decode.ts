import { DecodeStream } from "encoding-sniffer";
import { Refusal } from "../../engine/basics/errors.js";
import { cellAddress } from "../../engine/reading/cell.js";

/** DecodeStream would take a label that it does not know for Windows-1252, and say nothing. */
export function checkEncodingLabel(encoding: string): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new Refusal(
      `--encoding ${encoding} is not an encoding that Party Sheet knows. Try utf-8, windows-1252 or utf-16le.`,
    );
  }
}

/** A byte order mark outranks the label. Nothing is guessed, because guesses misread small files. */
export async function* decode(bytes: AsyncIterable<Buffer>, encoding = "utf-8"): AsyncGenerator<string> {
  const decoder = new DecodeStream({ transportLayerEncodingLabel: encoding });
  // Fed by hand: a pipe would read ahead, and so keep the process waiting on input that nobody wants.
  for await (const chunk of bytes) {
    decoder.write(chunk);
    yield (decoder.read() as string | null) ?? "";
  }
  yield* decoder.end() as AsyncIterable<string>;
}

/** U+FFFD stands for bytes that made no sense; NUL comes of UTF-16 without its mark, or of no text at all. */
export function isGarbled(text: string): boolean {
  return text.includes("\uFFFD") || text.includes("\0");
}

export function refuseGarbledCells(label: string, rows: readonly string[][], firstRow: number): void {
  for (const [index, row] of rows.entries()) {
    const column = row.findIndex(isGarbled);
    if (column < 0) continue;
    const advice = row.some((cell) => cell.includes("\0"))
      ? "If this is a text file, add --encoding utf-16le"
      : "The file is probably in another encoding. Add --encoding windows-1252";
    throw new Refusal(
      `${label}: cell ${cellAddress(firstRow + index, column)} has a character that cannot be read. ` +
        `${advice}, or save it again as "CSV UTF-8".`,
    );
  }
}
