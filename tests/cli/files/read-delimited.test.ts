import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRows } from "../../../src/files/csv/read.js";
import { openTabs } from "../../../cli/io/open.js";
import { batchesOf, fileWith, readRows, refusalOf, rowsOf, runScript } from "./support.js";

const read = (content: string | Buffer, encoding?: string) => readRows(fileWith(content), encoding);
/** Rows written as "a|b". */
const table = (...rows: string[]): string[][] => rows.map((row) => row.split("|"));

describe("forms of one file", () => {
  const clean = "name,str\nZoë,3\nAl,04\n";
  test.each<[string, string | Buffer]>([
    ["commas", clean],
    ["semicolons", clean.replaceAll(",", ";")],
    ["tabs", clean.replaceAll(",", "\t")],
    ["no final line end", clean.trimEnd()],
    ["a sep= line", "sep=;\r\nname;str\r\nZoë;3\r\nAl;04\r\n"],
    ["a sep= line with another character", "sep=|\nname|str\nZoë|3\nAl|04"],
    ["a BOM before a quoted cell", '\uFEFF"name",str\nZoë,3\nAl,"04"'],
    ["a BOM before a sep= line", `\uFEFFsep=,\n${clean}`],
    ["UTF-16LE", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
    ["CR line ends", clean.replaceAll("\n", "\r")],
    ["mixed line ends", "name,str\r\nZoë,3\nAl,04\r"],
  ])("%s", async (_form, content) => {
    expect(await read(content)).toEqual(table("name|str", "Zoë|3", "Al|04"));
  });

  test("an extension in capitals", async () => {
    expect(await readRows(fileWith("a\tb", "PARTY.TSV"))).toEqual(table("a|b"));
  });
});

describe("the delimiter", () => {
  test.each([
    ["a title over two columns", "Our party\nname;str\nAl;3", ["Al", "3"]],
    ["comments with commas", "One, two\nThree, four\nFive, six\nname;str\nAl;3", ["Al", "3"]],
    ["a title and decimal commas", "Party, week 3\nname;height\nBo;1,80\nAl;1,70", ["Al", "1,70"]],
    ["semicolon lists among commas", "name,skills\nBo,a;b;c;d\nAl,a;b;c;d", ["Al", "a;b;c;d"]],
    ["comma lists among semicolons", "name;skills\nBo;a,b,c,d\nAl;a,b,c,d", ["Al", "a,b,c,d"]],
    ["both among tabs", "name\tskills\nAl\ta,b;c,d;e", ["Al", "a,b;c,d;e"]],
    ["spaces after commas", "name, skills\nBo, a;b\nAl, a;b", ["Al", " a;b"]],
    ["ragged rows under headings", "name;str;dex\nHeroes\nBo;1\nFoes\nAl;1,5;2", ["Al", "1,5", "2"]],
    ["quoted cells", '"a;b;c",d\n"e;f\ng;h",i', ["e;f\ng;h", "i"]],
    ["one column", "name\nAl", ["Al"]],
  ])("is found despite %s", async (_form, content, lastRow) => {
    expect((await read(content)).at(-1)).toEqual(lastRow);
  });
});

describe("rows", () => {
  test("keep their positions", async () => {
    expect(await read("\r\n\n,a,\r\r\nb\n")).toEqual(table("", "", "|a|", "", "b"));
  });

  test("keep each kind of line break inside quotes", async () => {
    expect(await read('a,5\'7"\r\n"1\r\n2","3\r""4\n"\rb,c')).toEqual(
      table("a|5'7\"", '1\r\n2|3\r"4\n', "b|c"),
    );
  });

  test("are the same wherever the chunks end", async () => {
    const cell = fc.string({ unit: fc.constantFrom("a", '"', ",", "\r", "\n", " "), maxLength: 5 });
    const line = fc.tuple(
      fc.array(cell, { minLength: 1, maxLength: 3 }),
      fc.constantFrom("\n", "\r", "\r\n"),
    );
    const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;
    await fc.assert(
      fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 9 }), async (lines, size) => {
        const content = lines.map(([cells, end]) => cells.map(quote).join(",") + end).join("");
        const chunks = batchesOf(...(content.match(new RegExp(`.{1,${size}}`, "gs")) ?? []));
        const rows: string[][] = [];
        for await (const batch of parseRows("test", chunks, { delimiter: ",", preambleLength: 0 })) {
          rows.push(...batch);
        }
        expect(rows).toEqual(lines.map(([cells]) => cells));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("of a long file come whole, after a head of 60, with progress", async () => {
    const expected = Array.from({ length: 30_000 }, (_, index) => [`龍🐉é${index}`, "3"]);
    const [tab] = await openTabs(fileWith(expected.join("\r\n")), undefined);
    expect(tab).toMatchObject({ name: null, rows: expected.slice(0, 60) });
    expect(tab?.progress()).toBeLessThan(0.5);
    expect(await rowsOf(tab)).toEqual(expected);
    expect(tab?.progress()).toBe(1);
  });
});

describe("encodings", () => {
  const windows1252 = Buffer.from("name,notes\nAl,\x80 d\x92Arc \xe9\n", "latin1");

  test("a label is obeyed", async () => {
    expect(await read(windows1252, "windows-1252")).toEqual(table("name|notes", "Al|€ d’Arc é"));
  });

  test("the wrong one is refused at its cell", async () => {
    expect(await refusalOf(read(windows1252))).toMatch(/party\.csv: cell B2 .*--encoding windows-1252/);
  });

  test("UTF-16 without its mark needs a label", async () => {
    const content = Buffer.from("a,b\n", "utf16le");
    expect(await refusalOf(read(content))).toContain("--encoding utf-16le");
    expect(await read(content, "utf-16le")).toEqual(table("a|b"));
  });

  test("an unknown label is refused", async () => {
    expect(await refusalOf(read("a,b", "klingon"))).toContain("--encoding klingon is not an encoding");
  });
});

describe("a stray quote is refused", () => {
  test.each([
    ["when never closed", 'name,str\n"Al,3\nBo,4\n'],
    ["when later cells are quoted", 'name,str\n"Al,3\nBo,4\n"Cy",5\n'],
    ["when text follows it", 'name,str\n"Lucky" Jim,3\nBo,4\n'],
    ["when an inch mark closes it", 'name,height,str\n"Al,170,3\nBo,5\'7",4\n'],
  ])("%s", async (_form, content) => {
    expect(await refusalOf(read(content))).toMatch(/party\.csv: row 2 .*quote/);
  });

  test("with 50 MB after it, in a small heap", async () => {
    const path = fileWith(`name,str\n"${"Alexandra,3\n".repeat(4_200_000)}`);
    const { ended } = runScript(
      `await openTabs(${JSON.stringify(path)}).catch((error) => console.log(error.message));`,
    );
    expect((await ended).stdout).toMatch(/row 2 .*quote/);
  });
});

describe("limits", () => {
  test("a million characters fit under 50 title rows, and one more does not", async () => {
    const full = "a\n".repeat(50 + 1 + 1_000_000);
    expect((await read(`${full},\n\n`)).length).toBe(1_000_053);
    expect(await refusalOf(read(`${full}a\n`))).toContain("limit of 1,000,000 rows");
  });

  test("columns, of which trailing separators are not any", async () => {
    expect((await read("a,".repeat(1000) + ",".repeat(500)))[0]).toHaveLength(1000);
    expect(await refusalOf(read(`${"a,".repeat(1000)}a`))).toMatch(/row 1 .*limit of 1,000 columns/);
  });

  test("characters in a cell", async () => {
    expect(await read("x".repeat(50_000))).toHaveLength(1);
    expect(await refusalOf(read(`a,b\nc,${"x".repeat(50_001)}`))).toMatch(/cell B2 .*50,000 characters/);
  });

  test("a row that never ends", async () => {
    expect(await refusalOf(read("x".repeat(6_000_000)))).toContain("row 1 is too long");
  });
});

test("any text gives rows or a refusal", async () => {
  const unit = fc.constantFrom("a", '"', ",", ";", "\t", "\r", "\n", "'", "=", "sep=", "\\", "]");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (content) => {
      await read(content).catch((error: unknown) => refusalOf(Promise.reject(error)));
    }),
    { seed: 2, numRuns: 200 },
  );
});
