import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import ExcelJS from "exceljs";
import { describe, expect, test, vi } from "vitest";
import { writeOutput, writeText } from "../../../cli/io/output.js";
import { isSameFile } from "../../../cli/io/protect-sources.js";
import { fileWith, readRows, refusalOf, runScript, temporaryFolder } from "./support.js";

const writeNew = (stream: Writable): Promise<void> => writeText(stream, ["new"]);

function expectOnly(path: string, content: string): void {
  expect(readFileSync(path, "utf8")).toBe(content);
  expect(readdirSync(dirname(path))).toHaveLength(1);
}

describe("a file", () => {
  test("is written when the stream is left open", async () => {
    const path = join(temporaryFolder(), "party.csv");
    await writeOutput({ path, force: false }, writeNew);
    expectOnly(path, "new");
  });

  test("is written when exceljs ends the stream", async () => {
    const path = join(temporaryFolder(), "party.xlsx");
    await writeOutput({ path, force: false }, async (stream) => {
      const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream });
      workbook.addWorksheet("Party").addRow(["Al"]);
      await workbook.commit();
    });
    expect(await readRows(path)).toEqual([["Al"]]);
  });

  test("that exists needs force, before any work", async () => {
    const path = fileWith("old");
    const write = vi.fn(writeNew);
    expect(await refusalOf(writeOutput({ path, force: false }, write))).toBe(
      `${path} already exists. Add --force to replace it.`,
    );
    expect(write).not.toHaveBeenCalled();
  });

  test("that appears during the work needs force too", async () => {
    const path = join(temporaryFolder(), "party.csv");
    await refusalOf(writeOutput({ path, force: false }, async () => writeFileSync(path, "other")));
    expectOnly(path, "other");
  });

  test.each([0o600, 0o666])("keeps its mode (%o)", async (mode) => {
    const path = fileWith("old");
    chmodSync(path, mode);
    await writeOutput({ path, force: true }, writeNew);
    expectOnly(path, "new");
    expect(lstatSync(path).mode & 0o777).toBe(mode);
  });

  test("is written through a link, whether or not its target exists", async () => {
    for (const target of [fileWith("old"), join(temporaryFolder(), "new.csv")]) {
      const path = join(temporaryFolder(), "link.csv");
      symlinkSync(target, path);
      await writeOutput({ path, force: true }, writeNew);
      expectOnly(target, "new");
      expect(lstatSync(path).isSymbolicLink()).toBe(true);
    }
  });

  test("cannot be a folder, or in a missing one", async () => {
    const folder = temporaryFolder();
    const refusal = (path: string) => refusalOf(writeOutput({ path, force: true }, writeNew));
    expect(await refusal(folder)).toContain("is a folder");
    expect(await refusal(join(folder, "gone", "a.csv"))).toContain(`${join(folder, "gone")} does not exist`);
  });
});

describe("what was there is kept", () => {
  test("when the work fails", async () => {
    const path = fileWith("old");
    const bug = new Error("bug");
    function* chunks(): Generator<string> {
      yield "half";
      throw bug;
    }
    await expect(writeOutput({ path, force: true }, (stream) => writeText(stream, chunks()))).rejects.toBe(
      bug,
    );
    expectOnly(path, "old");
  });

  test.each([
    ["ENOSPC", "the disk is full"],
    ["EACCES", "you do not have permission"],
  ])("on %s, even if the writer never notices", async (code, cause) => {
    const path = fileWith("old");
    const failure = Object.assign(new Error(code), { code, syscall: "write" });
    const work = writeOutput({ path, force: true }, (stream) => new Promise(() => stream.destroy(failure)));
    expect(await refusalOf(work)).toContain(`${path} could not be written: ${cause}`);
    expectOnly(path, "old");
  });

  test.each(["SIGINT", "SIGTERM"] as const)("on %s", async (signal) => {
    const path = fileWith("old");
    const { child, ended } = runScript(`
      await writeOutput({ path: ${JSON.stringify(path)}, force: true }, async (stream) => {
        stream.write("half", () => console.log("started"));
        await new Promise((resolve) => setTimeout(resolve, 100_000));
      });`);
    await once(child.stdout, "data");
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stderr: "" });
    expectOnly(path, "old");
  });
});

test("a named pipe is written directly, without force", async () => {
  const path = join(temporaryFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  const [received] = await Promise.all([
    readFile(path, "utf8"),
    writeOutput({ path, force: false }, writeNew),
  ]);
  expect(received).toBe("new");
  expect(lstatSync(path).isFIFO()).toBe(true);
});

describe("standard output", () => {
  test("stays open after a writer ends its stream", async () => {
    const { ended } = runScript(`
      await writeOutput({ path: "-" }, async (stream) => void stream.end("one "));
      await writeOutput({}, (stream) => writeText(stream, ["two"]));`);
    expect(await ended).toMatchObject({ status: 0, stdout: "one two", stderr: "" });
  });

  test("ends quietly when its reader goes away", async () => {
    const { child, ended } = runScript(`
      function* endless() { for (;;) yield "row\\n".repeat(1000); }
      await writeOutput({}, (stream) => writeText(stream, endless()));`);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });
});

test("isSameFile sees through links", () => {
  const path = fileWith("same");
  const beside = (name: string): string => join(dirname(path), name);
  symlinkSync(path, beside("soft"));
  linkSync(path, beside("hard"));
  expect(isSameFile(path, beside("soft"))).toBe(true);
  expect(isSameFile(path, beside("hard"))).toBe(true);
  expect(isSameFile(path, fileWith("same"))).toBe(false);
  expect(isSameFile(path, beside("missing"))).toBe(false);
  expect(isSameFile("-", "-")).toBe(false);
});
