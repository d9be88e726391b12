import { createReadStream } from "node:fs";
import { running } from "../terminal.js";
import { stat } from "node:fs/promises";
import { Socket } from "node:net";
import { Refusal } from "../../src/engine/basics/errors.js";
import { peek } from "../../src/files/peek.js";

const SIGNATURE_BYTES = 4;

/** The bytes of a file or of standard input. */
export interface SourceFile {
  /** What messages call it. */
  readonly label: string;
  /** The first four bytes in hexadecimal, or fewer if that is all there is. */
  readonly signature: string;
  readonly bytes: AsyncGenerator<Buffer>;
  readonly progress: () => number;
}

export async function openSource(path: string): Promise<SourceFile> {
  const label = path === "-" ? "Standard input" : path;
  let size = 0;
  let bytesRead = 0;

  async function* read(): AsyncGenerator<Buffer> {
    try {
      if (path !== "-") size = (await stat(path)).size;
      const chunks: AsyncIterable<Buffer> = path === "-" ? standardInput() : createReadStream(path);
      for await (const chunk of chunks) {
        bytesRead += chunk.length;
        yield chunk;
      }
    } catch (error) {
      const code = systemErrorCode(error);
      throw code === undefined ? error : new Refusal(`${label} ${whyUnreadable(code)}`);
    }
  }

  const { start, all } = await peek(read(), SIGNATURE_BYTES);
  return {
    label,
    signature: Buffer.concat(start).toString("hex", 0, SIGNATURE_BYTES),
    bytes: all,
    progress: () => (size === 0 ? 0 : Math.min(1, bytesRead / size)),
  };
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
