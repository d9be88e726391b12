import { createReadStream } from "node:fs";
import { running } from "./terminal.js";
import { stat } from "node:fs/promises";
import { Socket } from "node:net";
import { Refusal } from "../../src/engine/basics/errors.js";
import type { SourceFile } from "../../src/files/source.js";

/** The path "-" is standard input. A file that cannot be read is refused when its bytes are asked for. */
export async function openSource(path: string): Promise<SourceFile> {
  const label = path === "-" ? "stdin" : path;
  const file = path === "-" ? undefined : await stat(path).catch(() => undefined);
  const size = file?.isFile() ? file.size : 0;

  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      // With `start`, reading leaves the file's position alone, which /dev/stdin shares among its readers.
      yield* path === "-" ? standardInput() : createReadStream(path, size > 0 ? { start: 0 } : {});
    } catch (error) {
      const code = systemErrorCode(error);
      throw code === undefined ? error : new Refusal(`${label} ${whyUnreadable(code)}`);
    }
  }
  return { label, size, bytes };
}

/** An open pipe would keep the process alive, so it is let go of whenever nobody is waiting on it. */
async function* standardInput(): AsyncGenerator<Buffer> {
  const pipe = running.stdin instanceof Socket ? running.stdin : undefined;
  for await (const chunk of running.stdin as AsyncIterable<Buffer>) {
    pipe?.unref();
    yield chunk;
    pipe?.ref();
  }
}

function whyUnreadable(code: string): string {
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
      return "does not exist. Check the spelling and the folder.";
    case "EISDIR":
      return "is a folder. Name a .csv, .tsv or .xlsx file inside it.";
    case "EACCES":
    case "EPERM":
      return "cannot be read: you do not have permission. Change its permissions, or use a copy.";
    default:
      return `cannot be read (${code}). Close any program that has it open, and try again.`;
  }
}

/** The operating system's code for a failure, such as `ENOENT`; undefined for any other error. */
export function systemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : undefined;
}
