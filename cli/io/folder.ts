// A folder that an export fills.

import { isUtf8 } from "node:buffer";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Refusal } from "../../src/engine/basics/errors.js";
import type { ExportFile } from "../../src/exports/file-names.js";
import { explainingFailure, writeOutput, writeText } from "./output.js";
import { systemErrorCode } from "./source.js";

/** An earlier export is known by its notes or its macro. Of anything else, only the name matters. */
const WORTH_READING = /\.(md|js)$/i;

/** What is at the top of a folder, if there is one. */
export async function filesIn(folder: string): Promise<ExportFile[]> {
  const files: ExportFile[] = [];
  await explainingFailure(folder, async () => {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      if (systemErrorCode(error) === "ENOENT") return [];
      throw systemErrorCode(error) === "ENOTDIR"
        ? new Refusal(`${folder} is not a folder. Name one, as in -o NPCs.`)
        : error;
    });
    for (const entry of entries) {
      const bytes =
        entry.isFile() && WORTH_READING.test(entry.name) && (await readFile(join(folder, entry.name)));
      files.push({ path: entry.name, text: bytes && isUtf8(bytes) ? bytes.toString() : "" });
    }
  });
  return files;
}

/** Each file appears whole or not at all. One that is in `existing` as it should be is left alone. */
export async function writeFolder(
  folder: string,
  files: readonly ExportFile[],
  existing: readonly ExportFile[],
): Promise<void> {
  const texts = new Map(existing.map(({ path, text }) => [path, text]));
  await explainingFailure(folder, async () => {
    for (const each of new Set(files.map(({ path }) => dirname(path))))
      await mkdir(join(folder, each), { recursive: true });
  });
  for (const { path, text } of files) {
    if (texts.get(path) !== text)
      await writeOutput({ path: join(folder, path), force: true }, (stream) => writeText(stream, [text]));
  }
}
