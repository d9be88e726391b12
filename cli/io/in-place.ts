// Changes files where they are: all of them or none, with a backup of the one that holds the characters.

import { createReadStream, rmSync, type Stats } from "node:fs";
import { lstat, utimes } from "node:fs/promises";
import { join, parse } from "node:path";
import { Refusal } from "../../src/engine/basics/errors.js";
import { capitalized } from "../../src/engine/basics/words.js";
import type { Chunks } from "../../src/files/source.js";
import { whileLocked } from "./lock.js";
import { checkReplaceable, explainingFailure, statIfPresent, writeText } from "./output.js";
import { StagedFile } from "./staged-file.js";
import { say } from "./terminal.js";

const WRITE_BITS = 0o222;

const MINUTE_MS = 60_000;

/**
 * A backup that may be replaced is dated to the whole minute. Any other may hold the only copy of something: the GM has
 * edited it or put it there, or it is from a version that marked none.
 */
function isReplaceable(backup: Stats): boolean {
  return backup.isFile() && (backup.mode & WRITE_BITS) !== 0 && backup.mtimeMs % MINUTE_MS === 0;
}

/** The first of NAME.bak.EXT, NAME.bak2.EXT and so on that is free, or may be replaced. */
async function backupPathOf(path: string): Promise<string> {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const backup = join(dir, `${name}.bak${number === 1 ? "" : number}${ext}`);
    const found = await lstat(backup).catch(() => undefined);
    if (!found || isReplaceable(found)) return backup;
  }
}

interface Staged {
  readonly path: string;
  readonly file: StagedFile;
}

/** Files whose new contents are all on the disk before any takes its place, so a full disk changes none. */
export class Saving {
  private readonly staged: Staged[] = [];
  private readonly temporaries: StagedFile[] = [];
  private readonly replaceableBackups: string[] = [];

  /** `versions` is what each file was like before it was read, to notice if another program saves it meanwhile. */
  constructor(private readonly versions: ReadonlyMap<string, Stats | undefined>) {}

  async stage(path: string, bytes: Chunks | AsyncIterable<string>): Promise<void> {
    this.staged.push({ path, file: await this.written(path, bytes, this.versions.get(path)?.mode) });
  }

  /**
   * Keeps the old file, and answers with where. A backup that holds the only copy of a replaced value is made
   * read-only, which keeps every later backup from taking its place.
   */
  async backUp(path: string, isLasting: boolean): Promise<string> {
    const [backup, mode = 0o666] = [await backupPathOf(path), this.versions.get(path)?.mode];
    const file = await this.written(backup, createReadStream(path), isLasting ? mode & ~WRITE_BITS : mode);
    this.staged.unshift({ path: backup, file });
    if (!isLasting) this.replaceableBackups.push(backup);
    return backup;
  }

  /** Puts every staged file in its place. `meanwhile` is the last thing that may still fail and leave them as they were. */
  async commit(meanwhile?: () => Promise<void>): Promise<void> {
    const changing = this.staged.filter(({ path }) => this.versions.has(path));
    const oldCopies = new Map<string, StagedFile>();
    for (const { path } of changing.slice(0, -1)) {
      const version = this.versions.get(path);
      if (version) oldCopies.set(path, await this.written(path, createReadStream(path), version.mode));
    }
    for (const { path } of changing) await explainingFailure(path, () => this.checkUnchanged(path));
    await meanwhile?.();

    // Nothing is awaited between the renames, so not even Ctrl-C can come between them.
    let done = 0;
    try {
      for (const { file } of this.staged) {
        file.commit();
        done++;
      }
    } catch (error) {
      for (const { path } of this.staged.slice(0, done).filter((each) => changing.includes(each))) {
        const old = oldCopies.get(path);
        if (old) old.commit();
        else rmSync(path);
      }
      await explainingFailure(this.staged[done]?.path ?? "", () => Promise.reject(error as Error));
    }
    const minute = new Date(Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS);
    // Where a file's date cannot be set, the backup is merely kept.
    for (const backup of this.replaceableBackups) await utimes(backup, minute, minute).catch(() => undefined);
  }

  discard(): void {
    for (const file of this.temporaries) file.discard();
  }

  private async written(
    path: string,
    bytes: Chunks | AsyncIterable<string>,
    mode: number | undefined,
  ): Promise<StagedFile> {
    await explainingFailure(path, async () => {
      this.temporaries.push(await StagedFile.write(path, mode, (stream) => writeText(stream, bytes)));
    });
    return this.temporaries.at(-1) as StagedFile;
  }

  private async checkUnchanged(path: string): Promise<void> {
    await checkReplaceable(path, true);
    const [read, now] = [this.versions.get(path), await statIfPresent(path)];
    if (now?.mtimeMs === read?.mtimeMs && now?.size === read?.size) return;
    throw new Refusal(
      `${path} was saved by another program meanwhile, so it has been left alone. Try again.`,
    );
  }
}

/** Whether the path is a file, or is free for one. A pipe or a device is neither. */
export async function canBeStaged(path: string): Promise<boolean> {
  return path !== "-" && ((await statIfPresent(path).catch(() => undefined))?.isFile() ?? true);
}

/** Runs work that reads these files and then changes them, while no other command can. */
export async function changingFiles(
  paths: readonly string[],
  work: (saving: Saving) => Promise<void>,
): Promise<void> {
  for (const path of paths) {
    if (!(await canBeStaged(path)))
      throw new Refusal(
        `Only a file can be changed in place, and ${path} is none. Name one, or use convert for a pipe.`,
      );
  }
  await whileLocked(paths, async () => {
    const versions = new Map<string, Stats | undefined>();
    for (const path of paths) versions.set(path, await statIfPresent(path).catch(() => undefined));
    const saving = new Saving(versions);
    try {
      await work(saving);
    } finally {
      saving.discard();
    }
  });
}

export function sayChanged(path: string, done: readonly string[], backup: string): void {
  say(`${path}: ${capitalized(done.join("; "))}. The old file is ${backup}.`);
}
