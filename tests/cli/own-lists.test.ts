// A GM's own lists and numbers, in a live workbook.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { sourceOf } from "../../src/files/source.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { allGames } from "../../src/games/index.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { recordsIn } from "./update/files.js";
import { edit, load, rosterCell } from "./workbook/support.js";

const SCORES = "STR,DEX,CON,INT,WIS,CHA";
// A fighter of level 3 with CON 14 has 10 + 2 + 2 × (6 + 2) = 28 hit points.
const ANN = "Ann,Fighter,3,16,12,14,10,10,10";
// DEX 8 gives an Init of -1, as is typed.
const LIST = `My monsters
Monster,AC,HP,Init,DEX Mod,Attack,To Hit,Damage,${SCORES},Page
BRUTES
Ogre,11,59,-1,,Greatclub,+6,2d8+4,19,8,16,5,7,7,237
Total,,59
`;
const FORMULA = expect.stringMatching(/^=/);

function setUp(files = {}) {
  const space = workspace({
    "rules.csv": toCsv(homebrew.examples.d20.rules()),
    "party.csv": `Name,Class,Level,${SCORES}\n${ANN}\n`,
    "list.csv": LIST,
    ...files,
  });
  const path = join(space.folder, "live.xlsx");
  const run = (line, game = "homebrew") => {
    const [command, ...rest] = line.split(" ");
    const rules = game === "homebrew" && rest[0].endsWith(".csv") && !rest.includes("--into");
    const result = space.run(command, game, ...rest, ...(rules ? ["--rules", "rules.csv"] : []));
    // A finding gives 1.
    expect(result.status, result.stderr).toBeLessThan(2);
    expect(result.stderr).not.toContain("RangeError");
    return result;
  };
  const rowOf = async (name, tab = undefined) =>
    (await recordsIn(path, tab, { results: false })).find((row) => Object.values(row).includes(name));
  /** Types into a cell on the page, and saves. */
  async function type(tabName, row, header, text) {
    const host = await FileHost.open([sourceOf("live.xlsx", readFileSync(path))], allGames);
    const tab = host.tabs.find(({ name }) => name === tabName);
    await host.read([tab.id]);
    const cells = [{ row, column: tab.rowAt(0).cells.indexOf(header), text }];
    await host.type({ tabId: tab.id, gameId: "homebrew", cells });
    writeFileSync(path, (await host.save())[0].bytes);
  }
  return { ...space, path, run, rowOf, type };
}

describe("a present value that no formula can read", () => {
  test.each([
    ["homebrew", `Name,Class,Level,${SCORES},Current HP\n${ANN}`, "Current HP", "33"],
    ["homebrew", `Name,Class,Level,${SCORES},Current HP\n${ANN}`, "Current HP", "lots"],
    ["homebrew", `Name,Class,Level,${SCORES},Current HP\n${ANN}`, "Current HP", "20 [poisoned]"],
    ["hibrid", "Name,STR,RFLX,RSIL,INTL,PERC,WILL,Current STUN\nAnn,4,5,3,0,1,2", "Current STUN", "99"],
  ])("is kept in a new workbook: %s %#", async (game, start, header, typed) => {
    const { run, rowOf } = setUp({ "hurt.csv": `${start},${typed}\n` });
    run("convert hurt.csv -o live.xlsx", game);
    expect(String((await rowOf("Ann"))[header])).toBe(typed);
  });

  test.each([33, "lots"])("is kept by update, play and the page: %s", async (typed) => {
    const { run, rowOf, path, type } = setUp({
      "hurt.csv": `Name,Class,Level,${SCORES},Current HP\n${ANN},20\n${ANN.replace("Ann", "Bob")},20\n`,
    });
    run("convert hurt.csv -o live.xlsx");
    await type("Roster", 1, "Current HP", String(typed));
    run("update live.xlsx");
    run("play live.xlsx --in-place --name Bob --action hit --amount 5");
    expect((await recordsIn(path)).map((row) => row["Current HP"])).toEqual([typed, 15]);
    expect((await rowOf("Ann")).HP).toEqual(FORMULA);
  });
});

describe("a typed number that the rules give too", () => {
  test("stays plain in a stat block, through convert and update", async () => {
    const { run, rowOf } = setUp();
    run("convert list.csv -o live.xlsx");
    run("update live.xlsx");
    expect(await rowOf("Ogre")).toMatchObject({ Init: -1, "DEX Mod": FORMULA });
  });

  test("stays plain on a tab of the GM's own", async () => {
    const { run, rowOf, path } = setUp();
    run("convert party.csv -o live.xlsx");
    await edit(path, (book) =>
      book.addWorksheet("Mine").addRows([
        ["Name", "HP", "DEX", "Init", "DEX Mod"],
        ["Ogre", 59, 8, -1],
      ]),
    );
    run("update live.xlsx");
    expect(await rowOf("Ogre", "Mine")).toMatchObject({ Init: -1, "DEX Mod": FORMULA });
  });

  test("of a character becomes live in a new workbook, and never by update", async () => {
    const { run, rowOf, path } = setUp({ "max.csv": `Name,Class,Level,${SCORES},Max HP\n${ANN},28\n` });
    run("convert max.csv -o live.xlsx");
    expect((await rowOf("Ann"))["Max HP"]).toEqual(FORMULA);
    await edit(path, (book) => {
      rosterCell(book, "Max HP").value = 28;
      rosterCell(book, "STR Mod").value = 3;
      rosterCell(book, "DEX Mod").value = null;
    });
    run("update live.xlsx");
    expect(await rowOf("Ann")).toMatchObject({ "Max HP": 28, "STR Mod": 3, "DEX Mod": FORMULA });
  });

  test("is not what a stat block's formulas become when its scores are changed on the page", async () => {
    const { run, rowOf, path, type } = setUp();
    run("convert list.csv -o live.xlsx");
    await type("Roster", 2, "DEX", "18");
    expect((await rowOf("Ogre"))["DEX Mod"]).toEqual(FORMULA);
    expect((await recordsIn(path))[1]["DEX Mod"]).toBe(4);
  });
});

describe("import --into, given a table", () => {
  test("makes a new tab of it as it stands", async () => {
    const { run, rowOf, path } = setUp();
    run("convert party.csv -o live.xlsx");
    expect(run("import list.csv --into live.xlsx --sheet Mine").stderr).toContain("Added 1 character");
    const sheet = (await load(path)).getWorksheet("Mine");
    expect(sheet.getRow(1).values.slice(1)).toEqual(fromCsv(LIST)[1]);
    expect(sheet.getColumn(1).values.slice(2)).toEqual(["BRUTES", "Ogre", "Total"]);
    expect(await rowOf("Ogre", "Mine")).toMatchObject({ HP: 59, Init: -1, "DEX Mod": FORMULA, Page: 237 });
  });

  test("adds its characters to a roster, with their own columns and numbers", async () => {
    const { run, path } = setUp({
      "bob.csv": `Name,Class,Level,${SCORES},STR Mod,Player's drink\n${ANN.replace("Ann", "Bob")},9,007\n`,
    });
    run("convert party.csv -o live.xlsx");
    expect(run("import list.csv bob.csv --into live.xlsx").stderr).toMatch(/Passed over.*BRUTES/);
    expect(await recordsIn(path)).toMatchObject([
      { Name: "Ann" },
      { Name: "Ogre", HP: 59, "Armed With": "Greatclub (+6, 2d8+4)", Page: 237 },
      { Name: "Bob", "STR Mod": 9, "Player's drink": "007" },
    ]);
  });

  test("takes a workbook's, and makes copies", async () => {
    const { run, path } = setUp();
    run("convert party.csv -o live.xlsx");
    run("convert list.csv -o list.xlsx");
    run("import list.xlsx --count 2 --into live.xlsx --sheet Cave");
    expect(await recordsIn(path, "Cave", { results: false })).toMatchObject([
      { Name: "Ogre 1", HP: 59, Initiative: -1 },
      { Name: "Ogre 2", HP: 59, Initiative: -1 },
    ]);
  });
});

describe("a request with headings and totals", () => {
  const namesIn = ({ stdout }) => fromCsv(stdout).map(([name]) => name);

  test("has them passed over among stat blocks", () => {
    const result = setUp().run("generate list.csv --seed 1");
    expect(namesIn(result)).toEqual(["Name", "Ogre"]);
    expect(result.stderr).toMatch(/Passed over.*A3 "BRUTES"[^]*Passed over.*A5 "Total"/);
  });

  test.each(["Tarn,,,1", "Tarn,,Fighter|Rogue,", "Tarn,>=5,,"])("still gives an NPC for %s", (row) => {
    const { run } = setUp({ "asked.csv": `Name,HP,Class,Count\nOgre,59,,\n${row}\nMira,,,\n` });
    expect(namesIn(run("generate asked.csv --seed 1"))).toEqual(["Name", "Ogre", "Tarn", "Mira"]);
  });
});

test.each([
  ["r", (xml) => xml],
  ["rel", (xml) => xml.replaceAll(/\br(?=:id=)|(?<=xmlns:)r\b/g, "rel")],
  [
    "r",
    (xml) =>
      xml.replace(/( xmlns:r="[^"]*")([^]*)/, (_, r, rest) => rest.replaceAll("<sheet ", `<sheet${r} `)),
  ],
])("a new tab has the prefix %s, as the others do (%#)", async (prefix, change) => {
  const { run, path } = setUp();
  run("template -o live.xlsx", "hibrid");
  const parts = unzipSync(readFileSync(path));
  writeFileSync(
    path,
    zipSync({ ...parts, "xl/workbook.xml": strToU8(change(strFromU8(parts["xl/workbook.xml"]))) }),
  );
  run("generate --seed 1 --into live.xlsx --sheet Bandits", "hibrid");
  const xml = strFromU8(unzipSync(readFileSync(path))["xl/workbook.xml"]);
  expect(xml).toMatch(new RegExp(`<sheet name="Bandits"[^>]* ${prefix}:id=`));
  expect(await recordsIn(path, "Bandits")).toHaveLength(1);
});
