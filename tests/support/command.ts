import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import Papa from "papaparse";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli/partysheet.cjs");
const PATIENCE_MS = 120_000;

let thread;

function startThread() {
  const { port1: port, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { bin: BIN, port: port2, done };
  new Worker(new URL("command-thread.cjs", import.meta.url), { workerData, transferList: [port2] }).unref();
  return { port, done };
}

/** Calls the built command's `main`, which is much quicker than starting Node. A thread lets the test wait for it. */
function runIn(folder, args) {
  const { port, done } = (thread ??= startThread());
  const home = process.cwd();
  process.chdir(folder);
  try {
    Atomics.store(done, 0, 0);
    port.postMessage(args.map(String));
    if (Atomics.wait(done, 0, 0, PATIENCE_MS) !== "timed-out") return receiveMessageOnPort(port).message;
    thread = undefined;
    throw new Error(`partysheet ${args.join(" ")} did not end.`);
  } finally {
    process.chdir(home);
  }
}

/** A scratch folder holding `files`, in which the built command can be run. It goes when the test ends. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "partysheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e9 };
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (...args) => runIn(folder, args),
    /** Runs a shell line in which `partysheet` is the built command, as a process of its own. */
    shell: (line) =>
      spawnSync("sh", ["-c", `partysheet() { "${process.execPath}" "${BIN}" "$@"; }\n${line}`], options),
  };
}

export const toCsv = (rows, delimiter = ",") => `${Papa.unparse(rows, { delimiter, newline: "\n" })}\n`;
export const fromCsv = (text) => Papa.parse(text, { skipEmptyLines: true, delimiter: "," }).data;
