// Between bytes and text.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { Refusal } from "../../engine/basics/errors.js";
import { cellAddress } from "../../engine/reading/cell.js";
import { peek } from "../peek.js";
import { joinedBytes, type Chunks } from "../source.js";

export function checkEncodingLabel(label: string): void {
  if ((normalizeEncoding(label) ?? "replacement") !== "replacement") return;
  throw new Refusal(
    `--encoding ${label} is not an encoding that Party Sheet knows. Try utf-8, windows-1252 or utf-16le.`,
  );
}

export interface Decoded {
  readonly encoding: string;
  /** The file's byte order mark, which `text` lacks, or else nothing. */
  readonly mark: string;
  readonly text: AsyncGenerator<string>;
}

const LONGEST_MARK = 3;

/** A byte order mark outranks the label. Nothing is guessed, because guesses misread small files. */
export async function decode(bytes: Chunks, label = "utf-8"): Promise<Decoded> {
  const { start, all } = await peek(bytes, LONGEST_MARK);
  const marked = getBOMEncoding(await joinedBytes(start));
  const decoder = new TextDecoder(marked ?? label);
  async function* text(): AsyncGenerator<string> {
    for await (const chunk of all) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  }
  return { encoding: decoder.encoding, mark: marked ? "\uFEFF" : "", text: text() };
}

/** The encoder throws on a character that the encoding lacks. */
export function encoderFor(encoding: string): (text: string) => Uint8Array {
  if (encoding === "utf-8") return (text) => utf8fromStringLoose(text);
  if (encoding === "utf-16le") return (text) => utf16fromString(text, "uint8-le");
  if (encoding === "utf-16be") return (text) => utf16fromString(text, "uint8-be");
  return /^(gb|big5|euc-|iso-2022|shift_jis)/.test(encoding)
    ? createMultibyteEncoder(encoding)
    : createSinglebyteEncoder(encoding);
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
