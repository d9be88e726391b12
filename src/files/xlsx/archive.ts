import { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { crc32 } from "node:zlib";
import unzipper from "unzipper";
import type { SourceFile } from "../../../cli/io/source.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";

const SIZE_LIMIT = `the limit of ${LIMITS.xlsxUnzippedBytes / 1_000_000} MB`;
/** Deflate can expand a thousandfold, so it is fed a little at a time. */
const SLICE_BYTES = 16_384;
/** A workbook up to this size is unpacked once and kept. A larger one is unpacked each time it is read. */
const KEPT_BYTES = 50_000_000;
const ENCRYPTED_FLAG = 1;

/** One file of the zip. Each call reads it from its start. */
export interface ZipPart {
  readonly path: string;
  readonly size: number;
  readonly bytes: () => Iterable<Buffer> | AsyncIterable<Buffer>;
  readonly text: () => AsyncGenerator<string>;
}

/** The parts, by their paths in lower case. The zip is held in memory, so a pipe can be read and no file is left open. */
export async function openArchive({ label, bytes }: SourceFile): Promise<Map<string, ZipPart>> {
  const zip = await readWhole(label, bytes);
  const { files } = await unzipper.Open.custom({
    size: () => Promise.resolve(zip.length),
    stream: (offset) => Readable.from(slices(zip.subarray(offset))),
  });
  if (files.some((file) => file.flags & ENCRYPTED_FLAG)) {
    throw new Refusal(`${label} is password-protected. Save a copy as .xlsx with no password.`);
  }
  const declaredBytes = files.reduce((sum, file) => sum + file.uncompressedSize, 0);
  if (declaredBytes > LIMITS.xlsxUnzippedBytes) throw tooLarge(label);
  const parts = new Map<string, ZipPart>();
  for (const file of files.filter(({ type }) => type === "File")) {
    const kept: Buffer[] | undefined = declaredBytes <= KEPT_BYTES ? [] : undefined;
    for await (const chunk of unpackVerified(label, file)) kept?.push(chunk);
    const unpacked = (): ReturnType<ZipPart["bytes"]> => kept ?? file.stream();
    parts.set(file.path.toLowerCase(), {
      path: file.path,
      size: file.uncompressedSize,
      bytes: unpacked,
      text: () => readText(unpacked()),
    });
  }
  return parts;
}

async function readWhole(label: string, bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > LIMITS.xlsxUnzippedBytes) throw tooLarge(label);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function* slices(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    yield bytes.subarray(start, start + SLICE_BYTES);
  }
}

/**
 * Holds a part to its checksum and its declared size, which makes the sum of those sizes a real limit.
 * Unpacking is so much quicker than parsing that doing all of it first makes a refusal prompt.
 */
async function* unpackVerified(label: string, file: unzipper.File): AsyncGenerator<Buffer> {
  let size = 0;
  let checksum = 0;
  for await (const chunk of file.stream() as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > file.uncompressedSize) {
      throw new Refusal(
        `${label} unpacks to more than it claims to, so it is damaged or past ${SIZE_LIMIT}. ` +
          "Export the roster again, as .xlsx or CSV.",
      );
    }
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== file.crc32) throw damaged(label);
}

async function* readText(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new StringDecoder("utf8");
  for await (const chunk of chunks) yield decoder.write(chunk);
}

export async function textOf(part: ZipPart): Promise<string> {
  const pieces: string[] = [];
  for await (const piece of part.text()) pieces.push(piece);
  return pieces.join("");
}

function tooLarge(label: string): Refusal {
  return new Refusal(`${label} unpacks to more than ${SIZE_LIMIT}. Export the roster's tab as CSV instead.`);
}

export function damaged(label: string, cause?: unknown): Refusal {
  const message = `${label} is damaged or cut short. Download or save it again, as .xlsx or CSV.`;
  return new Refusal(message, { cause });
}
