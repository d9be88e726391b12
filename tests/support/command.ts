import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli/partysheet.cjs");

/** A scratch folder holding `files`, in which the built command can be run. It goes when the test ends. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "partysheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e9 };
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (...args) => spawnSync(process.execPath, [BIN, ...args], options),
    /** Runs a shell line in which `partysheet` is the built command. */
    shell: (line) =>
      spawnSync("sh", ["-c", `partysheet() { "${process.execPath}" "${BIN}" "$@"; }\n${line}`], options),
  };
}

export const toCsv = (rows, delimiter = ",") => `${Papa.unparse(rows, { delimiter, newline: "\n" })}\n`;
export const fromCsv = (text) => Papa.parse(text, { skipEmptyLines: true, delimiter: "," }).data;
