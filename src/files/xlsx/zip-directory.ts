// The list of parts at the end of a zip file. fflate reads it too, but does not tell a part's checksum or flags.

import { strFromU8 } from "fflate";

export interface PackedPart {
  readonly path: string;
  /** The size and checksum that it claims to have once unpacked. */
  readonly size: number;
  readonly crc: number;
  readonly compression: number;
  readonly isEncrypted?: boolean;
  readonly packed: Uint8Array<ArrayBuffer>;
}

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const LENGTHS = { header: 30, entry: 46, end: 22, zip64Locator: 20, longestComment: 0xffff };
/** Stands for a number that is in the entry's zip64 field. Some programs write even small files so. */
const IN_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;

/** Throws where the file is damaged or cut short. */
export function readDirectory(zip: Uint8Array<ArrayBuffer>): PackedPart[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - LENGTHS.end;
  while (long(end) !== SIGNATURES.end)
    if (zip.length - --end > LENGTHS.end + LENGTHS.longestComment)
      throw new Error("The zip has no directory.");
  const locator = end - LENGTHS.zip64Locator;
  let at = long(locator) === SIGNATURES.zip64Locator ? huge(huge(locator + 8) + 48) : long(end + 16);

  const parts: PackedPart[] = [];
  while (long(at) === SIGNATURES.entry) {
    const fields = at + LENGTHS.entry + short(at + 28);
    const comment = fields + short(at + 30);
    let field = fields;
    while (field < comment && short(field) !== ZIP64_FIELD) field += 4 + short(field + 2);
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((offset) =>
      long(at + offset) === IN_ZIP64 ? huge((field += 8) - 4) : long(at + offset),
    );
    const start = header + LENGTHS.header + short(header + 26) + short(header + 28);
    parts.push({
      path: strFromU8(zip.subarray(at + LENGTHS.entry, fields)),
      size,
      crc: long(at + 16),
      compression: short(at + 10),
      isEncrypted: (short(at + 8) & 1) === 1,
      packed: zip.subarray(start, start + packedSize),
    });
    at = comment + short(at + 32);
  }
  if (parts.length === 0) throw new Error("The zip's directory is out of place.");
  return parts;
}
