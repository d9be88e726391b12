import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { chmod, readlink, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { onExit } from "signal-exit";

const PERMISSION_BITS = 0o777;
/** Enough for the next rows to be prepared while the last are written. */
const BUFFER_BYTES = 1 << 20;

/** Has `fill` write and close a temporary file beside the target, then renames it into place if `fill` says to. */
export async function replaceFile(
  path: string,
  mode: number | undefined,
  fill: (stream: Writable) => Promise<boolean>,
): Promise<void> {
  const target = await followLinks(path);
  const temporary = join(dirname(target), `.partysheet-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(temporary, { force: true });
  const stopWatching = onExit(discard);
  try {
    // Opened synchronously, so that it cannot come into being just after a signal has discarded it.
    const fd = openSync(temporary, "wx", mode);
    if (!(await fill(createWriteStream(temporary, { fd, flush: true, highWaterMark: BUFFER_BYTES })))) return;
    // The umask may have taken bits away. A disk without permissions, such as a USB stick, refuses this.
    if (mode !== undefined) await chmod(temporary, mode & PERMISSION_BITS).catch(() => undefined);
    await rename(temporary, target);
  } finally {
    stopWatching();
    discard();
  }
}

/** Unlike `realpath`, this follows a link whose target does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? path : followLinks(resolve(await realpath(dirname(path)), link));
}
