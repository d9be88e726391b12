import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

const LINE_FEED = 0x0a;
const CHUNK_BYTES = 1 << 20;

/** A quick look, with no parsing. False for a pipe, which can be read only once. */
export async function hasMoreLinesThan(path: string, most: number): Promise<boolean> {
  const file = path === "-" ? undefined : await stat(path);
  if (!file?.isFile() || file.size <= most) return false;
  let lines = 0;
  let isInLine = false;
  // With `start`, reading leaves the file's position alone, which /dev/stdin may share with the real reader.
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { start: 0, highWaterMark: CHUNK_BYTES });
  for await (const chunk of chunks) {
    for (let at = chunk.indexOf(LINE_FEED); at >= 0; at = chunk.indexOf(LINE_FEED, at + 1)) lines++;
    isInLine = chunk.at(-1) !== LINE_FEED;
    if (lines > most) return true;
  }
  return lines + Number(isInLine) > most;
}
