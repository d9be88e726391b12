import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  choiceField,
  listField,
  numberField,
  percentileField,
  textField,
} from "../../src/engine/declare/field.js";
import { oneOf } from "../../src/engine/declare/table.js";
import { conditionReader } from "../../src/generation/condition.js";
import { cellReader } from "../../src/engine/reading/cell-reader.js";
import { Unreadable } from "../../src/engine/reading/unreadable.js";

const about = { key: "x", summary: "" };
const options = oneOf(["Café Owner", "Firearms", "Language", "Famous"], { Guns: "Firearms" });
const FIELDS = {
  whole: numberField(about),
  decimal: numberField({ ...about, decimal: true }),
  cm: numberField({ ...about, decimal: true, unit: "cm" }),
  kg: numberField({ ...about, decimal: true, unit: "kg" }),
  d100: percentileField(about),
  text: textField(about),
  choice: choiceField({ ...about, options }),
  list: listField({ ...about, options }),
};
const asIs = (table) => table;
const read = (kind, cell) => cellReader(FIELDS[kind], asIs)(cell);

it.each([
  ["whole", "+3", 3],
  ["whole", "−2", -2],
  ["whole", "3.0", 3],
  ["whole", "3,0", 3],
  ["whole", "1,200", 1200],
  ["whole", "１２", 12],
  ["whole", "\u00a0 4 ", 4],
  ["whole", "0", 0],
  ["whole", " ", null],
  ["whole", "—", null],
  ["whole", "4.2E+07", 42_000_000],
  ["decimal", "1e-7", 0.0000001],
  ["list", "None", null],
  ["choice", "-", null],
  ["text", "-", "-"],
  ["decimal", "1,5", 1.5],
  ["decimal", "1,200.5", 1200.5],
  ["cm", "170 cm", 170],
  ["cm", "1,70 m", 170],
  ["cm", `5'7"`, 170],
  ["cm", "5’7”", 170],
  ["kg", "70 kg", 70],
  ["kg", "154 lb", 70],
  ["d100", "00", 100],
  ["d100", 0, 100],
  ["text", "007", "007"],
  ["choice", "CAFE  owner", "Café Owner"],
  ["choice", "guns", "Firearms"],
])("reads the %s cell %j as %j", (kind, cell, value) => {
  expect(read(kind, cell)).toBe(value);
});

it.each([
  ["decimal", "1,200", /could be 1200 or 1\.2/],
  ["whole", "3.5", /not whole/],
  ["whole", "three", /not a number/],
  ["whole", "0x10", /not a number/],
  ["whole", "NaN", /not a number/],
  ["whole", true, /not a number/],
  ["whole", new Date(Date.UTC(2024, 2, 4)), /turned into a date/],
  ["whole", "3/4/2024", /looks like a date/],
  ["whole", "#REF!", /shows #REF!/],
  ["text", "Loading...", /shows Loading/],
  ["cm", "1.7", /looks like metres\. Type 170/],
  ["kg", "170 cm", /not a number/],
  ["d100", "101", /from 1 to 100/],
  ["choice", "Firarms", /Did you mean Firearms\?/],
  ["list", "Famus 3; Langage", /Did you mean Famous\?.*Did you mean Language\?/],
  ["list", "Language (Kurdish", /brackets/],
])("says what is wrong with the %s cell %j", (kind, cell, message) => {
  expect(read(kind, cell).describe("X")).toMatch(message);
});

describe("lists", () => {
  it.each([
    "Famous 3, Language (Kurdish, Spanish)",
    "famous 3;language (Kurdish; Spanish);",
    "Famous: 3\nLanguage [Kurdish, Spanish]",
  ])("reads %j", (cell) => {
    expect(read("list", cell)).toMatchObject([
      { name: "Famous", number: 3, details: [] },
      { name: "Language", number: null, details: ["Kurdish", "Spanish"] },
    ]);
  });
});

describe("conditions", () => {
  const conditions = (kind, cell) => conditionReader(FIELDS[kind], asIs)(cell).alternatives;

  it.each([
    [">=12", 12, Infinity],
    ["≥ 12", 12, Infinity],
    [">12", 13, Infinity],
    ["<-1", -Infinity, -2],
    ["10..14", 10, 14],
    ["-3 … -1", -3, -1],
  ])("reads %s", (cell, min, max) => {
    expect(conditions("whole", cell)).toEqual([{ kind: "range", min, max }]);
  });

  it("reads choices and words", () => {
    expect(conditions("choice", "guns | famous").map(({ value }) => value)).toEqual(["Firearms", "Famous"]);
    expect(conditions("list", "None")).toEqual([{ kind: "none" }]);
    expect(conditions("whole", "ANY")).toEqual([{ kind: "any" }]);
    expect(conditions("list", "only: Famous 2")).toMatchObject([
      { only: true, value: [{ name: "Famous", number: 2 }] },
    ]);
  });
});

it("answers any text with a value or a message, in a roster or a request", () => {
  const pieces = fc.constantFrom(
    ..."+-−.,;()[]|<>=' \"09e".split(""),
    "..",
    "cm",
    "m",
    "only:",
    "Famous",
    "any",
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(pieces).map((parts) => parts.join("")),
  );
  const property = fc.property(fc.constantFrom(...Object.values(FIELDS)), text, (field, cell) => {
    for (const reading of [cellReader(field, asIs)(cell), conditionReader(field, asIs)(cell)]) {
      if (reading instanceof Unreadable) expect(reading.describe("X")).toMatch(/^X \S.*[.?]$/s);
      else if (typeof reading === "number") expect(Number.isFinite(reading)).toBe(true);
      else expect(reading).not.toBeUndefined();
    }
  });
  fc.assert(property, { seed: 5, numRuns: 5_000 });
});

it("reads a column of numbers stored as text, however many differ", () => {
  const readDecimal = cellReader(FIELDS.decimal, asIs);
  const numbers = Array.from({ length: 3_000 }, (_, i) => (i - 1_500) / 8);
  const column = [...numbers, ...numbers];
  expect(column.map((number) => readDecimal(String(number)))).toEqual(column);
});
