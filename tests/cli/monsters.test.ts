// The imp has DEX 14, so +2 on its modifier, its save and Stealth. With DEX 18 each is +4.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { edit } from "./workbook/support.js";

const HEADER = "Name,Class,Level,HP,AC,STR,DEX,CON,INT,WIS,CHA";
const [IMP, MARTA] = ["Imp,,,7,12,8,14,10,10,8,8", "Marta,Fighter,3,,,15,12,14,8,12,10"];
const FILES = {
  "rules.csv": toCsv(homebrew.examples.d20.rules()),
  "monsters.csv": `${HEADER}\n${IMP}\n`,
  "mixed.csv": `${HEADER}\n${MARTA}\n${IMP}\n`,
  "party.csv": `${HEADER},DEX Mod,Stealth\n${MARTA},1,1\n`,
  "imp.txt": "Imp: AC 12, HP 7, STR 8, DEX 14, CON 10, INT 10, WIS 8, CHA 8\n",
};

function setUp() {
  const space = workspace(FILES);
  const run = (line) => {
    const [command, ...rest] = line.split(" ");
    const rules = /campaign|--example/.test(line) ? [] : ["--rules", "rules.csv"];
    const result = space.run(command, "homebrew", ...rest, ...rules);
    expect(result.status, result.stderr).toBe(0);
    return result.stdout;
  };
  const impIn = (file) => JSON.parse(run(`convert ${file} --format json`)).find(({ name }) => name === "Imp");
  async function typeDex(file) {
    const path = join(space.folder, file);
    if (file.endsWith(".csv")) {
      const rows = fromCsv(space.read(file));
      rows.find((row) => row.includes("Imp"))[rows[0].indexOf("DEX")] = 18;
      return writeFileSync(path, toCsv(rows));
    }
    return edit(path, ({ worksheets: [sheet] }) =>
      sheet.eachRow((row) => {
        if (row.values.includes("Imp")) row.getCell(sheet.getRow(1).values.indexOf("DEX")).value = 18;
      }),
    );
  }
  return { ...space, run, impIn, typeDex };
}

test.each([
  ["convert monsters.csv -o out.xlsx", "out.xlsx"],
  ["update mixed.csv", "mixed.csv"],
  ["play mixed.csv --name Imp --action hit --amount 1 -o out.csv", "out.csv"],
  ["generate monsters.csv --seed 1 -o out.csv", "out.csv"],
  ["generate monsters.csv --seed 1 --into party.csv", "party.csv"],
  ["import imp.txt --values -o out.xlsx", "out.xlsx"],
  ["import imp.txt --into party.csv", "party.csv"],
])("after %s, a stat block's numbers follow its scores", async (line, file) => {
  const { run, impIn, typeDex } = setUp();
  run(line);
  await typeDex(file);
  expect(impIn(file)).toMatchObject({ hp: 7, dex_mod: 4, dex_save: 4, stealth: 4 });
});

test("convert writes a stat block's numbers out, and says that the copy's count as typed", () => {
  const { stdout, stderr } = workspace(FILES).run(
    "convert",
    "homebrew",
    "monsters.csv",
    "--rules",
    "rules.csv",
  );
  const [header, imp] = fromCsv(stdout);
  expect(imp[header.indexOf("Stealth")]).toBe("2");
  expect(header).not.toContain("Slots 1");
  expect(stderr).toContain("counts as typed");
});

test("a report has a stat block's numbers", () => {
  const { run } = setUp();
  expect(run("convert monsters.csv --columns Name,Stealth")).toBe("Name,Stealth\nImp,2\n");
  expect(JSON.parse(run("generate monsters.csv --seed 1 --format json"))).toMatchObject([{ stealth: 2 }]);
});

test("a request's copies keep a typed number that the rules give too", () => {
  const [header, imp] = fromCsv(setUp().run("generate monsters.csv --seed 1"));
  expect([imp[header.indexOf("AC")], imp[header.indexOf("DEX Mod")]]).toEqual(["12", ""]);
});

test("a stat block that joins a live roster gets its formulas", async () => {
  const { run, folder } = setUp();
  run("convert mixed.csv -o live.xlsx");
  run("convert live.xlsx -o campaign.xlsx");
  run("import imp.txt --count 2 --into campaign.xlsx");
  await edit(join(folder, "campaign.xlsx"), ({ worksheets: [sheet] }) => {
    const cell = sheet.getRow(5).getCell(sheet.getRow(1).values.indexOf("DEX Mod"));
    expect(cell.value).toMatchObject({ formula: expect.any(String), result: 2 });
  });
});

test("a list in which one monster has no hit points keeps its shape", () => {
  const list = "Name,HP,AC\nRat,7,12\nOrc,15,13\nGhost,,11\n";
  const { run, read } = workspace({ ...FILES, "list.csv": list });
  run("update", "homebrew", "list.csv", "--rules", "rules.csv");
  expect(read("list.csv")).toBe(list);
});

test("--into and update write nothing to a tab or a file that is no roster", () => {
  const { run } = workspace({ "log.csv": "Name,Action,What,Amount\nAnn,hit,,5\n" });
  run("template", "hibrid", "-o", "party.xlsx");
  const tabs = ["Settings", "Tables", "About", "Screen", "Sheet", "HiBRiD house rules"];
  for (const place of [["log.csv"], ...tabs.map((tab) => ["party.xlsx", "--sheet", tab])]) {
    expect(run("generate", "hibrid", "--into", ...place).status, place.join()).toBe(2);
    expect(run("update", "hibrid", ...place).status, place.join()).toBe(2);
  }
});
