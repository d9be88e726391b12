// A workbook is a zip file. fflate packs and unpacks its parts, and each is held to its stated size and checksum.

import { crc32 } from "@exodus/bytes/crc.js";
import { deflateSync, Inflate, strToU8, Zip, ZipPassThrough, type ZipInputFile } from "fflate";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { joinedBytes, slices, type Chunks } from "../source.js";
import { readDirectory, type PackedPart } from "./zip-directory.js";

const SIZE_LIMIT = `the limit of ${LIMITS.xlsxUnzippedBytes / 1_000_000} MB`;
/** Deflate can expand a thousandfold, so it is fed a little at a time. */
const SLICE_BYTES = 8_192;
/** A workbook up to this size is unpacked once and kept. A larger one is unpacked each time it is read. */
const KEPT_BYTES = 50_000_000;
const [STORED, DEFLATED] = [0, 8];

/** One file of the zip. Each call reads it from its start. */
export interface ZipPart extends PackedPart {
  readonly bytes: () => Iterable<Uint8Array>;
  readonly text: () => Iterable<string>;
}

/** The parts, by their paths in lower case. The zip is held in memory, so a pipe can be read and no file is left open. */
export async function openArchive(label: string, bytes: Chunks): Promise<Map<string, ZipPart>> {
  const files = readDirectory(await joinedBytes(withinSizeLimit(label, bytes)));
  if (files.some(({ isEncrypted }) => isEncrypted))
    throw new Refusal(`${label} is password-protected. Save a copy as .xlsx with no password.`);
  const declaredBytes = files.reduce((sum, { size }) => sum + size, 0);
  if (declaredBytes > LIMITS.xlsxUnzippedBytes) throw tooLarge(label);
  const parts = new Map<string, ZipPart>();
  for (const file of files.filter(({ path }) => !path.endsWith("/"))) {
    const kept: Uint8Array[] | undefined = declaredBytes <= KEPT_BYTES ? [] : undefined;
    for (const chunk of unpackVerified(label, file)) kept?.push(chunk);
    const unpacked = (): Iterable<Uint8Array> => kept ?? unpack(file);
    parts.set(file.path.toLowerCase(), { ...file, bytes: unpacked, text: () => readText(unpacked()) });
  }
  return parts;
}

async function* withinSizeLimit(label: string, bytes: Chunks): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of bytes) {
    if ((size += chunk.length) > LIMITS.xlsxUnzippedBytes) throw tooLarge(label);
    yield chunk;
  }
}

function* unpack({ packed, compression }: PackedPart): Generator<Uint8Array> {
  if (compression === STORED) {
    yield* slices(packed);
    return;
  }
  const chunks: Uint8Array[] = [];
  const inflate = new Inflate((chunk) => chunks.push(chunk));
  let left = packed.length;
  for (const slice of slices(packed, SLICE_BYTES)) {
    inflate.push(slice, (left -= slice.length) === 0);
    yield* chunks.splice(0);
  }
}

/**
 * Holds a part to its checksum and its declared size, which makes the sum of those sizes a real limit.
 * Unpacking is so much quicker than parsing that doing all of it first makes a refusal prompt.
 */
function* unpackVerified(label: string, file: PackedPart): Generator<Uint8Array> {
  // A part that is passed through is how fflate keeps a running size and checksum.
  const tally = new ZipPassThrough(file.path);
  tally.ondata = () => undefined;
  for (const chunk of unpack(file)) {
    tally.push(chunk);
    if (tally.size > file.size) {
      throw new Refusal(
        `${label} unpacks to more than it claims to, so it is damaged or past ${SIZE_LIMIT}. ` +
          "Export the roster again, as .xlsx or CSV.",
      );
    }
    yield chunk;
  }
  tally.push(new Uint8Array(), true);
  if (tally.crc >>> 0 !== file.crc) throw damaged(label);
}

function* readText(chunks: Iterable<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
}

export function textOf(part: ZipPart): string {
  return [...part.text()].join("");
}

export function packText(path: string, text: string): PackedPart {
  const bytes = strToU8(text);
  const packed = deflateSync(bytes, { level: 3 });
  return { path, size: bytes.length, crc: crc32(bytes), compression: DEFLATED, packed };
}

/** A part that was read is copied without being unpacked. */
export function* zipOf(parts: Iterable<PackedPart>): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, size, crc, compression, packed } of parts) {
    const file: ZipInputFile = { filename: path, size, crc, compression: DEFLATED };
    zip.add(file);
    // fflate gives a part's size after it, which some readers accept only of one that is deflated.
    file.ondata?.(null, compression === STORED ? deflateSync(packed, { level: 0 }) : packed, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

function tooLarge(label: string): Refusal {
  return new Refusal(`${label} unpacks to more than ${SIZE_LIMIT}. Export the roster's tab as CSV instead.`);
}

export function damaged(label: string, cause?: unknown): Refusal {
  const message = `${label} is damaged or cut short. Download or save it again, as .xlsx or CSV.`;
  return new Refusal(message, { cause });
}
