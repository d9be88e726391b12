// Two commands that change one file take turns, or the second would save over the first one's work.

import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onExit } from "signal-exit";
import { Refusal } from "../../src/engine/basics/errors.js";
import { explainingFailure } from "./output.js";
import { systemErrorCode } from "./source.js";
import { followLinks } from "./staged-file.js";
import { say } from "./terminal.js";

const RETRY_MS = 50;
const SILENT_MS = 2_000;
const PATIENCE_MS = 300_000;

function tryToMake(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (systemErrorCode(error) === "EEXIST") return false;
    // A full disk may leave it there, empty.
    rmSync(path, { force: true });
    throw error;
  }
}

/** Whether the command that made a lock has died. Of one on another computer, nothing can be known. */
function isAbandoned(lock: string): boolean {
  try {
    const [pid = "", host] = readFileSync(lock, "utf8").split(" ");
    if (pid === "") return Date.now() - statSync(lock).mtimeMs > SILENT_MS;
    // Signal 0 only asks whether the process exists.
    return host === hostname() && !process.kill(Number(pid), 0);
  } catch (error) {
    return systemErrorCode(error) === "ESRCH";
  }
}

/** Clearing has a lock of its own, or a second command could clear the lock that the first has just made. */
function clearIfAbandoned(lock: string): void {
  const clearing = `${lock}2`;
  if (!isAbandoned(lock)) return;
  if (tryToMake(clearing)) {
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    rmSync(clearing);
  } else if (isAbandoned(clearing)) rmSync(clearing, { force: true });
}

async function take(lock: string, path: string): Promise<void> {
  for (let waited = 0; !tryToMake(lock); waited += RETRY_MS) {
    if (waited === SILENT_MS) say(`Waiting for another command to finish with ${path}.`);
    if (waited >= PATIENCE_MS)
      throw new Refusal(`Another command is still changing ${path}. If none is running, delete ${lock}.`);
    clearIfAbandoned(lock);
    await setTimeout(RETRY_MS);
  }
}

export async function whileLocked<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
  const locks = new Map<string, string>();
  for (const path of paths) {
    const target = await followLinks(path);
    // A folder that does not exist is reported when the file is read or written.
    const folder = await realpath(dirname(target)).catch(() => undefined);
    if (folder !== undefined) locks.set(join(folder, `.${basename(target)}.lock`), path);
  }
  const held: string[] = [];
  const release = (): void => held.splice(0).forEach((lock) => rmSync(lock, { force: true }));
  const stopWatching = onExit(release);
  try {
    // Always in one order, so that two commands never each hold what the other waits for.
    for (const [lock, path] of [...locks].sort(([a], [b]) => (a < b ? -1 : 1))) {
      await explainingFailure(path, () => take(lock, path));
      held.push(lock);
    }
    return await work();
  } finally {
    stopWatching();
    release();
  }
}
