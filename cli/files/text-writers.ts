import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Batches } from "./batches.js";
import { formatDelimited } from "./delimited/format-delimited.js";
import { formatJson } from "./format-json.js";

/** Takes chunks no faster than the stream can write them, and leaves the stream open. */
export async function writeText(
  stream: Writable,
  chunks: AsyncIterable<string> | Iterable<string>,
): Promise<void> {
  await pipeline(chunks, stream, { end: false });
}

export async function writeDelimited(
  stream: Writable,
  delimiter: "," | "\t",
  header: readonly string[],
  batches: Batches,
): Promise<void> {
  await writeText(stream, formatDelimited(delimiter, header, batches));
}

export async function writeJson(stream: Writable, keys: readonly string[], batches: Batches): Promise<void> {
  await writeText(stream, formatJson(keys, batches));
}
