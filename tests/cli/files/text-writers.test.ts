import { Writable } from "node:stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeDelimited } from "../../../cli/io/output.js";
import { writeText } from "../../../cli/io/output.js";
import type { Cell } from "../../../src/engine/reading/cell.js";
import { jsonDocument } from "../../../src/exports/json.js";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { Layout } from "../../../src/roster/layout.js";
import { rulesetOf } from "../../support/rosters.js";
import { batchesOf, fileWith, readRows, written } from "./support.js";

const BROKEN = { text: "=A1", message: "", fix: "" };

describe("delimited text", () => {
  test.each<[Cell, string]>([
    [null, ""],
    [-3, "-3"],
    [true, "TRUE"],
    [new Date("2024-03-04T00:00:00Z"), "2024-03-04"],
    [BROKEN, "'=A1"],
    ["a; b", "a; b"],
    ["a, b", '"a, b"'],
    ["5'7\"", '"5\'7"""'],
    [" a", '" a"'],
    ["+3", "+3"],
    ["-2.5", "-2.5"],
    ["'tis", "'tis"],
    ["'+3", "'+3"],
    ["+1d6", "'+1d6"],
    ["-", "'-"],
    ["@me", "'@me"],
    ["'=1", "''=1"],
    ["\t1", '"\'\t1"'],
    ["\r1", '"\'\r1"'],
    ["=a\nb", '"\'=a\nb"'],
    ["-1\n+2", '"\'-1\n+2"'],
  ])("writes %j as %j", async (cell, expected) => {
    const csv = await written((stream) =>
      writeDelimited(stream, ",", ["a", "=b"], batchesOf([[1, cell]], [])),
    );
    expect(csv).toBe(`a,'=b\n1,${expected}\n`);
  });

  test("leaves commas bare between tabs", async () => {
    const tsv = await written((stream) => writeDelimited(stream, "\t", ["a", "b"], batchesOf([["c,d", 1]])));
    expect(tsv).toBe("a\tb\nc,d\t1\n");
  });

  test("reads back as it was, whatever the text", async () => {
    const unit = fc.constantFrom(...`a3é🐉 ,;\t\r\n"'=+-@.\uFEFF`, "sep=");
    const cell = fc.string({ unit, maxLength: 4 });
    const tables = fc.integer({ min: 1, max: 4 }).chain((width) => {
      const row = fc.array(cell, { minLength: width, maxLength: width });
      return fc.tuple(
        row.filter((header) => header.join("").trim() !== ""),
        fc.array(row),
      );
    });
    await fc.assert(
      fc.asyncProperty(tables, fc.constantFrom(",", "\t"), async ([header, rows], delimiter) => {
        const content = await written((stream) => writeDelimited(stream, delimiter, header, batchesOf(rows)));
        expect(await readRows(fileWith(content))).toEqual([header, ...rows]);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe("JSON", () => {
  function json(header, ...batches) {
    const { opening, add, closing } = jsonDocument(new Layout(rulesetOf(hibrid), header));
    return opening + batches.map(add).join("") + closing();
  }

  test("is an array with an object a line", () => {
    expect(json(["__proto__", "7"], [], [['A"l', 0]], [[" ", false], [BROKEN]])).toBe(
      '[\n{"__proto__":"A\\"l","7":0},\n{"__proto__":null,"7":false},\n{"__proto__":"=A1","7":null}\n]\n',
    );
  });

  test("with no rows is an empty array", () => {
    expect(json(["name"], [])).toBe("[]\n");
  });
});

test("text is taken no faster than it is written", async () => {
  let finished = 0;
  let greatestLead = 0;
  const slow = new Writable({
    highWaterMark: 1,
    write: (_chunk, _encoding, done) => void setImmediate(() => done(void finished++)),
  });
  function* chunks(): Generator<string> {
    for (let taken = 0; taken < 100; taken++) {
      greatestLead = Math.max(greatestLead, taken - finished);
      yield "x";
    }
  }
  await writeText(slow, chunks());
  expect(greatestLead).toBeLessThan(3);
  expect(slow.writableEnded).toBe(false);
});
