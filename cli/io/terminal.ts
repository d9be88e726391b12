import type { Readable, Writable } from "node:stream";
import type { Listener } from "../../src/hosts/file/findings.js";

// eslint-disable-next-line no-control-regex -- control characters are what it finds
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Without the characters that could move a terminal's cursor, recolour it or reverse its text. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, "\uFFFD");
}

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

/** The streams and the exit status of the command that is running. */
export const running = Object.create(process, { exitCode: { writable: true } }) as Streams & {
  exitCode?: number;
};

export function startRunning(streams: Streams): void {
  // Not copied, since merely asking for the process's standard input opens it.
  Object.setPrototypeOf(running, streams);
  running.exitCode = undefined;
}

/** Messages go to standard error, so that standard output holds only data. */
export function say(message: string): void {
  // A progress bar may be on the line.
  running.stderr.write(`${running.stderr.isTTY ? "\r\u001b[K" : ""}${printable(message)}\n`);
}

export const EXIT = { errorsFound: 1, couldNotRun: 2 } as const;

export const TERMINAL: Listener = {
  say,
  metUnreadable: () => (running.exitCode = EXIT.errorsFound),
};
