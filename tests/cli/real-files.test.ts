import { join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { GAME_IDS } from "../../src/games/index.js";
import { transposed } from "../../src/roster/header-search.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { readTemplate } from "../support/rosters.js";

const party = readTemplate(hibrid, "party.csv");
const [header, johnny] = party;

async function withWorkbook(tabs) {
  const space = workspace({ "clean.csv": toCsv(party) });
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(tabs)) workbook.addWorksheet(name).addRows(rows);
  await workbook.xlsx.writeFile(join(space.folder, "party.xlsx"));
  return space;
}

describe("files that convert as the clean one does", () => {
  it.each([
    ["semicolons under a sep line, with a BOM", `\uFEFFsep=;\r\n${toCsv(party, ";")}`],
    ["UTF-16 with tabs", Buffer.from(`\uFEFF${toCsv(party, "\t")}`, "utf16le")],
    [
      "a title, gaps and trailing separators",
      toCsv([["Our party"], [], ...party.flatMap((row) => [["", ...row, "", ""], []])]),
    ],
    ["sideways, under a title", toCsv([["Our party"], ...transposed(party)])],
  ])("%s", (_, content) => {
    const { run } = workspace({ "clean.csv": toCsv(party), "MESSY.CSV": content });
    expect(run("convert", "hibrid", "MESSY.CSV")).toMatchObject({
      status: 0,
      stdout: run("convert", "hibrid", "clean.csv").stdout,
    });
  });

  it("a roster on a later tab, beside a request", async () => {
    const { run } = await withWorkbook({
      Loot: [
        ["Name", "Value"],
        ["Ring", 5],
      ],
      Wanted: readTemplate(hibrid, "request.csv"),
      Party: party,
    });
    expect(run("convert", "hibrid", "party.xlsx").stdout).toBe(run("convert", "hibrid", "clean.csv").stdout);
    expect(fromCsv(run("generate", "hibrid", "party.xlsx").stdout)).toHaveLength(1 + 12 + 6 + 3 + 1 + 1 + 4);
  });
});

it("names the real cell in a sideways file", () => {
  const { run } = workspace({ "party.csv": toCsv(transposed([header, johnny, johnny.with(4, 4)])) });
  expect(run("validate", "hibrid", "party.csv").stdout).toMatch(/^party\.csv C5 Johnny Parkour: RSIL/);
});

it("takes a lone character called Will for a character, not a sideways stat", () => {
  const { stdout } = workspace({ "request.csv": "Name,Faction\nWill,Reds\n" }).run(
    "generate",
    "hibrid",
    "request.csv",
    "--format",
    "json",
  );
  expect(JSON.parse(stdout)).toMatchObject([{ name: "Will", Faction: "Reds" }]);
});

it("asks which of several tabs is the roster", async () => {
  const { run } = await withWorkbook({ Heroes: party, Villains: [header, johnny] });
  expect(run("validate", "hibrid", "party.xlsx").stderr).toMatch(
    /"Heroes" and "Villains" could each be the roster.*--sheet/,
  );
  expect(run("validate", "hibrid", "party.xlsx", "--sheet", "villains").stderr).toMatch(
    /^Checked 1 character:/,
  );
});

it("says which game a roster is for", () => {
  const { run } = workspace({ "party.csv": toCsv(party) });
  expect(run("validate", GAME_IDS[1], "party.csv").stderr).toMatch(
    /^party\.csv: This looks like a roster for HiBRiD/,
  );
});

it("loses no cell that has no header, however far down", () => {
  const rows = [
    [...header, "", ""],
    [...johnny, "", "early"],
    ...Array(80).fill(johnny),
    [...johnny, "in the gap", "", "beyond"],
  ];
  const { run } = workspace({ "party.csv": toCsv(rows) });
  for (const format of ["csv", "json"]) {
    expect(run("convert", "hibrid", "party.csv", "--format", format).stdout).toMatch(
      /early.*in the gap.*beyond/s,
    );
  }
});

it("does not convert a file in place where that would drop its title", () => {
  const { run, read } = workspace({ "party.csv": toCsv([["Our party"], ...party]) });
  expect(run("convert", "hibrid", "party.csv", "-o", "party.csv", "--force").status).toBe(2);
  expect(read("party.csv")).toMatch(/^Our party/);
});

describe.each(["csv", "tsv", "xlsx", "xlsx --values"])("through %s and back", (kind) => {
  const [format, ...flags] = kind.split(" ");

  it("keeps the GM's columns, order and text, and converting twice changes nothing more", () => {
    const awkward = fc.constantFrom(
      "=1+1",
      "+x",
      "-",
      "@me",
      "007",
      "1-2",
      "TRUE",
      'say "hi", Bo',
      "two\nlines",
      "Zoë 🎲",
      "_x0041_",
      " padded ",
    );
    const text = fc.oneof(
      awkward,
      fc.string({ unit: "grapheme", minLength: 1 }).map((string) => `a${string}z`.replace(/\uFFFD/g, "")),
    );
    const texts = fc.sample(fc.tuple(text, text), { seed: 4, numRuns: 150 });
    const rows = texts.map(([own, name]) => [own, ...johnny.with(0, name)]);
    const { run } = workspace({ "party.csv": toCsv([["My Column", ...header], ...rows]) });

    const once = run("convert", "hibrid", "party.csv").stdout;
    run("convert", "hibrid", "party.csv", "-o", `between.${format}`, ...flags);
    expect(run("convert", "hibrid", `between.${format}`)).toMatchObject({ stdout: once, stderr: "" });
    const json = JSON.parse(run("convert", "hibrid", `between.${format}`, "--format", "json").stdout);
    expect(json.map((row) => [row["My Column"], row.name])).toEqual(texts);
  });
});

describe("the limit of 1,000,000 CSV rows", () => {
  const faulty = johnny.with(header.indexOf("STR"), "lots");
  /** A faulty first row, empty rows, and a last row with no line end. */
  const rosterOf = (rows) => toCsv([header, faulty]) + "\n".repeat(rows - 2) + toCsv([johnny]).trimEnd();

  it("lets the millionth row through, even where a quoted cell adds lines", () => {
    const { run } = workspace({ "long.csv": rosterOf(1_000_000).replace("lots", '"lots\nand lots"') });
    expect(run("validate", "hibrid", "long.csv").stderr).toContain("Checked 2 characters: 1 error");
  });

  it("refuses a file with one more, before any row is checked", () => {
    const { status, stdout, stderr } = workspace({ "long.csv": rosterOf(1_000_001) }).run(
      "validate",
      "hibrid",
      "long.csv",
    );
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("long.csv has more than the limit of 1,000,000 rows");
  });

  it("refuses a pipe when it reaches that row", () => {
    const { shell } = workspace({ "long.csv": rosterOf(1_000_001) });
    const { status, stdout, stderr } = shell("cat long.csv | partysheet validate hibrid -");
    expect(status).toBe(2);
    expect(stdout).toContain("lots");
    expect(stderr).toContain("limit of 1,000,000 rows");
  });
});
