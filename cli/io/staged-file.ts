import { createWriteStream, openSync, renameSync, rmSync } from "node:fs";
import { chmod, readlink, realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { onExit } from "signal-exit";

const PERMISSION_BITS = 0o777;
/** Enough for the next rows to be prepared while the last are written. */
const BUFFER_BYTES = 1 << 20;

/** It may end the stream, or leave it open. */
export type Filler = (stream: Writable) => Promise<void>;

/** Watches the stream as well as `write`, which might wait for ever on a stream that has failed. */
export async function fill(stream: Writable, write: Filler): Promise<void> {
  const writeAndEnd = async (): Promise<void> => {
    await write(stream);
    stream.end();
  };
  try {
    await Promise.all([finished(stream), writeAndEnd()]);
  } finally {
    stream.destroy();
  }
}

/** Unlike `realpath`, this follows a link whose target does not exist yet. */
export async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? path : followLinks(resolve(await realpath(dirname(path)), link));
}

/** A file that is written whole beside its place, and then takes that place in one step or not at all. */
export class StagedFile {
  private readonly temporary: string;
  private readonly stopWatching = onExit(() => this.discard());

  private constructor(private readonly target: string) {
    this.temporary = join(dirname(target), `.partysheet-${crypto.randomUUID()}.tmp`);
  }

  static async write(path: string, mode: number | undefined, write: Filler): Promise<StagedFile> {
    const staged = new StagedFile(await followLinks(path));
    try {
      // Opened synchronously, so that it cannot come into being just after a signal has discarded it.
      const fd = openSync(staged.temporary, "wx", mode);
      await fill(
        createWriteStream(staged.temporary, { fd, flush: true, highWaterMark: BUFFER_BYTES }),
        write,
      );
      // The umask may have taken bits away. A disk without permissions, such as a USB stick, refuses this.
      if (mode !== undefined) await chmod(staged.temporary, mode & PERMISSION_BITS).catch(() => undefined);
      return staged;
    } catch (error) {
      staged.discard();
      throw error;
    }
  }

  commit(): void {
    renameSync(this.temporary, this.target);
  }

  /** Call it in any case. It does nothing to a file that has been committed. */
  discard(): void {
    this.stopWatching();
    rmSync(this.temporary, { force: true });
  }
}
