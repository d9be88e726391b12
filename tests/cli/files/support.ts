import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, type Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import type { FileTab } from "../../../src/files/tab.js";
import { Refusal } from "../../../src/engine/basics/errors.js";
import type { Cell } from "../../../src/engine/reading/cell.js";

/** Removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "partysheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(content: string | Buffer, name = "party.csv"): string {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

export async function rowsOf(tab: FileTab | undefined): Promise<Cell[][]> {
  const batches: Cell[][][] = [];
  for await (const batch of tab?.batches() ?? []) batches.push(batch);
  return batches.flat();
}

/** The rows of the first tab. */
export async function readRows(path: string, encoding?: string): Promise<Cell[][]> {
  return rowsOf((await openTabs(path, encoding))[0]);
}

/** The message of the Refusal that the work must end in. */
export async function refusalOf(work: Promise<unknown>): Promise<string> {
  const outcome = await work.then(
    () => "no refusal",
    (error: unknown) => error,
  );
  expect(outcome).toBeInstanceOf(Refusal);
  return (outcome as Refusal).message;
}

export async function* batchesOf<Batch>(...batches: Batch[]): AsyncGenerator<Batch> {
  yield* batches;
}

export async function written(write: (stream: Writable) => Promise<void>): Promise<string> {
  const stream = new PassThrough();
  const [content] = await Promise.all([text(stream), write(stream).then(() => stream.end())]);
  return content;
}

/** Runs code in a process of its own, with a 512 MB heap and the file layer's functions in scope. */
export function runScript(code: string) {
  const url = (module: string): string =>
    JSON.stringify(new URL(`../../../cli/io/${module}.ts`, import.meta.url));
  const script = `
    import { openTabs } from ${url("open")};
    import { writeOutput, writeText } from ${url("output")};
    ${code}`;
  const flags = ["--max-old-space-size=512", "--import", "tsx", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "--eval", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  // The script may stop reading before the test stops writing.
  child.stdin.on("error", () => undefined);
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
  return { child, ended };
}
