import { stat } from "node:fs/promises";
import { Refusal } from "../../src/engine/basics/errors.js";
import { capitalized } from "../../src/engine/basics/words.js";
import { backupPathOf, type FileVersion } from "../io/output.js";
import type { WorkbookPatch } from "../../src/files/xlsx/patch-workbook.js";
import type { RulesOptions } from "../io/open.js";
import { say } from "../io/terminal.js";
import type { UpdateJob } from "./table-update.js";

export interface UpdateOptions extends RulesOptions {
  /** Makes further changes to a workbook, and says what they were. */
  readonly alsoChange?: (patch: WorkbookPatch) => string[];
}

/** Call it before the file is read. `undefined` where there is no such file, which reading it will report. */
export async function versionOf(path: string): Promise<FileVersion | undefined> {
  const version = path === "-" ? undefined : await stat(path).catch(() => null);
  if (version === null || version?.isFile() || version?.isDirectory()) return version ?? undefined;
  throw new Refusal("Only a file can be changed in place. Name one, or use convert for a pipe.");
}

/** Refreshes rosters where they are, and tells the GM how it went. They are all in the file at `path`. */
export async function updateFile(
  path: string,
  version: FileVersion | undefined,
  [job, ...others]: readonly UpdateJob[],
  options: UpdateOptions,
): Promise<void> {
  if (!job || !version) return;
  const done = job.table.tab.stored
    ? await (await import("./workbook.js")).updateWorkbook(path, version, [job, ...others], options)
    : await (await import("./csv.js")).updateCsv(path, version, job, options.encoding);
  const changes = done.filter(Boolean);
  say(
    changes.length === 0
      ? `${path} is up to date. Nothing was changed.`
      : `${path}: ${capitalized(changes.join("; "))}. The old file is ${backupPathOf(path)}.`,
  );
}
