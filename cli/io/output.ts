import { createWriteStream, type Stats } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Refusal } from "../../src/engine/basics/errors.js";
import { formatDelimited } from "../../src/files/csv/write.js";
import type { Chunks } from "../../src/files/source.js";
import { systemErrorCode } from "./source.js";
import { fill, type Filler, StagedFile } from "./staged-file.js";
import { printable, running } from "./terminal.js";

interface Destination {
  /** Undefined or "-" is standard output. */
  readonly path: string | undefined;
  readonly force: boolean;
}

/**
 * A file appears whole or not at all. `write` may end the stream, or leave it open.
 * Returns false where a pipe closed early.
 */
export function writeOutput({ path = "-", force }: Destination, write: Filler): Promise<boolean> {
  return explainingFailure(path, () =>
    path === "-" ? fill(standardOutput(), write) : writeToPath(path, force, write),
  );
}

export async function explainingFailure(path: string, work: () => Promise<void>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    const code = systemErrorCode(error);
    if (code === undefined) throw error;
    // The reader, such as `head`, has all that it wanted.
    if (code === "EPIPE") return false;
    const label = path === "-" ? "Standard output" : path;
    throw new Refusal(`${label} could not be written: ${whyUnwritable(code, path)}`);
  }
}

/** Takes chunks no faster than the stream can write them, and leaves the stream open. */
export async function writeText(
  stream: Writable,
  chunks: AsyncIterable<string> | Iterable<string> | Chunks,
): Promise<void> {
  await pipeline(chunks, stream, { end: false });
}

export function writeDelimited(
  stream: Writable,
  ...table: Parameters<typeof formatDelimited>
): Promise<void> {
  return writeText(stream, formatDelimited(...table));
}

/** Lines of text for a person, on standard output. */
export async function print(lines: readonly string[]): Promise<void> {
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  await writeOutput({ path: undefined, force: false }, (stream) => writeText(stream, [text]));
}

async function writeToPath(path: string, force: boolean, write: Filler): Promise<void> {
  const existing = await statIfPresent(path);
  if (existing?.isDirectory() || /[\\/]$/.test(path)) {
    throw new Refusal(`${path} is a folder. Name a file to write, such as roster.csv.`);
  }
  // A device or a pipe has nothing to lose, and renaming over it would destroy it.
  if (existing && !existing.isFile()) return fill(createWriteStream(path), write);

  await checkReplaceable(path, force);
  const staged = await StagedFile.write(path, existing?.mode, write);
  try {
    // A long run leaves time for a file to appear.
    await checkReplaceable(path, force);
    staged.commit();
  } finally {
    staged.discard();
  }
}

export async function checkReplaceable(path: string, force: boolean): Promise<void> {
  if (!(await statIfPresent(path))) return;
  if (!force) throw new Refusal(`${path} already exists. Add --force to replace it.`);
  // Renaming would get round a file's being read-only.
  await access(path, constants.W_OK);
}

export async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await stat(path);
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** A stand-in that can be ended or destroyed without closing the real thing. */
function standardOutput(): Writable {
  // Errors arrive through the callback below, but would crash the process if their event had no listener.
  running.stdout.off("error", ignore).on("error", ignore);
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      running.stdout.write(running.stdout.isTTY ? printable(chunk.toString()) : chunk, done);
    },
  });
}

function ignore(): void {}

function whyUnwritable(code: string, path: string): string {
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
      return `the folder ${dirname(path)} does not exist. Create it, or choose another.`;
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return "you do not have permission, or another program has it open. Close it, or choose another place.";
    case "ENOSPC":
    case "EDQUOT":
    case "EFBIG":
      return "the disk is full. Free some space, or choose another disk.";
    default:
      return `the system reported ${code}. Close any program that has it open, or choose another name.`;
  }
}
