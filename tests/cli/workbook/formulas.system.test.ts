// What the formulas and colors do once LibreOffice has calculated them, with no cached result to lean on.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SPREADSHEET_ERROR } from "../../../src/engine/reading/cell-reader.js";
import { readHouseRules } from "../../../src/engine/house-rules/read.js";
import { allGames, gameById } from "../../../src/games/index.js";
import { rollNpcs } from "../../../src/sidebar/model/generation.js";
import { rulesetOf, tableOf } from "../../support/rosters.js";
import { readRows, temporaryFolder } from "../files/support.js";
import { caravan, party } from "./caravan.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { converted, linesOf, rosterCell, rowStarting, rulesTabOf, rulesIn, workbookOf } from "./support.js";

const book = rulesetOf(caravan);

function withIsoDates(row) {
  return row.map((cell) => (cell instanceof Date ? cell.toISOString() : cell));
}

function records([header, ...rows]) {
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, row[i] ?? ""])));
}

/** Each job is a table, with options for its workbook and a `change` to make to it. */
async function recalculated(...jobs) {
  const folder = temporaryFolder();
  const paths = jobs.map(async ({ ruleset = book, table, change, ...options }, i) =>
    uncached(await workbookOf(ruleset, table, { ...options, path: join(folder, `${i}.xlsx`) }), change),
  );
  return Promise.all((await savedAgain(await Promise.all(paths))).map((path) => readRows(path)));
}

test("formulas follow the rules in ordinary and awkward rows", async () => {
  const typeIn = (cells) => (workbook) => {
    for (const [header, row, value] of cells) rosterCell(workbook, header, row).value = value;
  };
  const [plain, awkward, metres, absent, kept, spare] = (
    await recalculated(
      {
        table: party(
          {},
          {
            kin: "pixie",
            might: "+2",
            height: "100 cm",
            best: "charm",
            luck: 0,
            pack: 0,
            friend: "hill giant",
          },
          { kin: "hill-giant", might: 6, height: 170.5, luck: 2, knacks: null },
          { might: null },
          { might: -1, height: 301 },
        ),
      },
      {
        table: party(
          { might: 2.5 },
          { height: 1.7 },
          { luck: "lots" },
          { kin: "Hu*" },
          { knacks: "Juggling" },
          { friend: "Pixie" },
        ),
      },
      {
        table: [
          ["Name", "Height (m)"],
          ["Ada", 1],
          ["Bo", "171 cm"],
          ["Cy", null],
          ["Di", 1],
        ],
        change: typeIn([["Height (m)", 3, 1.7]]),
      },
      {
        table: tableOf([
          { name: "Ada", kin: "Human", might: 3 },
          { name: "Bo", stride: "7", might: 1 },
        ]),
      },
      { table: tableOf([{ ...caravan.sample, stride: 99, knack_points_spent: 1 }]), keepsTyped: true },
      {
        table: party({}),
        spareRows: 2,
        change: typeIn([
          ["kin", 1, "Sprite"],
          ["might", 1, 1],
          ["knacks", 1, "Tracking"],
        ]),
      },
    )
  ).map(records);

  expect(plain).toMatchObject([
    {
      Stride: 13,
      Journey: 124,
      Gift: "",
      Build: "Sturdy",
      Toll: 2,
      Edge: 3,
      "Is Human": 1,
      Escort: "",
      "Knack Points Left": 0,
    },
    { Stride: 6, Journey: 60, Gift: "Flight", Build: "Slight", Toll: 1, Edge: 1, "Is Human": 0, Escort: 25 },
    { Stride: 31, Build: "Huge", Toll: 5, Edge: 8, "Knack Points Left": 3 },
    { Stride: "", Journey: "", Build: "", Edge: "", Toll: 2 },
    { Build: expect.stringMatching(/^#/), Toll: expect.stringMatching(/^#/) },
  ]);
  expect(awkward).toMatchObject([
    { might: "2.5", Stride: "", Journey: "", Edge: "", Toll: 2 },
    { height: "1.7", Toll: "", Stride: 13 },
    { luck: "lots", Edge: "" },
    { kin: "Hu*", "Is Human": "", Stride: "" },
    { "Knack Points Spent": "", "Knack Points Left": "" },
    { friend: "Pixie", Escort: 4 },
  ]);
  expect(metres.map((row) => [row["Height (m)"], row.Toll])).toEqual([
    [1, 1],
    [1.71, 5],
    ["", 2],
    [1.7, 2],
  ]);
  expect(absent).toMatchObject([
    { Journey: 124, Toll: 2, Edge: 3 },
    { stride: 7, Journey: 68 },
  ]);
  expect(kept).toMatchObject([{ stride: 99, Journey: 124, knack_points_spent: 1, "Knack Points Left": 0 }]);
  expect(spare[1]).toMatchObject({
    Stride: 5,
    Toll: 2,
    "Knack Points Spent": "needs update",
    "Knack Points Left": "needs update",
  });
  expect(new Set(Object.values(spare[2]))).toEqual(new Set([""]));
});

const { number: anyFormula } = fc.letrec((tie) => {
  const [number, text] = [tie("number"), tie("text")];
  const joined = (template, ...parts) => fc.tuple(...parts).map((args) => template(...args));
  return {
    text: fc.constantFrom("kin", "gift", "friend", '"SPRITE"', '""', 'IF(luck = "", "Human", "")'),
    number: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom(
        "might",
        "wits",
        "luck",
        "pack",
        "height",
        "stride",
        "budget",
        "2",
        "0.5",
        "-3",
        "PICK(best, might, wits, charm)",
      ),
      joined(
        (a, sign, b) => `(${a} ${sign} ${b})`,
        number,
        fc.constantFrom("+", "-", "*", "<", ">=", "=", "<>"),
        number,
      ),
      joined((a, b) => `${a} - ${b} / 4 * -luck ^ 2`, number, number),
      joined(
        (name, a, b) => `${name}(${a}, ${b})`,
        fc.constantFrom("MIN", "MAX", "SUM", "AVERAGE", "AND", "OR"),
        number,
        number,
      ),
      joined(
        (name, a) => `${name}(${a})`,
        fc.constantFrom("ROUND", "ROUNDUP", "ROUNDDOWN", "ABS", "NOT", "-"),
        number,
      ),
      joined((a, b, c) => `IF(${a}, ${b}, ${c})`, number, number, fc.oneof(number, fc.constant('""'))),
      joined(
        (stat, a, b) => `IF(${stat} = "", ${a}, ${b})`,
        fc.constantFrom("luck", "might", "pack", "stride"),
        number,
        number,
      ),
      joined((a, b) => `(${a} = ${b})`, text, text),
      joined((key, a) => `LOOKUP(kins.stride, ${key}, ${a})`, text, fc.oneof(number, fc.constant('""'))),
      joined((a, b) => `LOOKUP(tolls.toll, ${a}, ${b})`, number, number),
    ),
  };
});

test("any house-rule formula gives in a cell what it gives in the engine", async () => {
  const formulas = fc.sample(
    anyFormula.filter(({ length }) => length < 400),
    { seed: 1, numRuns: 200 },
  );
  const ruleset = rulesetOf(
    caravan,
    Object.fromEntries(formulas.map((formula, i) => [`add.rule_${i}`, formula])),
  );
  const small = fc.option(fc.integer({ min: 0, max: 6 }), { freq: 4 });
  const changes = fc.record({
    kin: fc.constantFrom("Human", "Sprite", null),
    best: fc.constantFrom("Wits", "Charm", null),
    friend: fc.constantFrom("Sprite", "Nobody", null),
    height: fc.constantFrom(100, 170.5, null),
    ...{ might: small, wits: small, luck: small, pack: small },
  });
  const table = party(...fc.sample(changes, { seed: 1, numRuns: 40 }));
  const narrow = table.map((row) =>
    row.filter((_, i) => !["luck", "pack", "best", "wits"].includes(table[0][i])),
  );

  const results = await recalculated(
    { ruleset, table, spareRows: 1 },
    { ruleset, table: narrow, spareRows: 1 },
  );
  expect(results.flat(2).filter((cell) => SPREADSHEET_ERROR.test(cell))).toEqual([]);
  expect(differences(results[0], converted(ruleset, table))).toEqual([]);
  expect(differences(results[1], converted(ruleset, narrow))).toEqual([]);
});

const COLORS = { F8C9C4: "red", FFE7A3: "amber" };

// A page that LibreOffice saves has no hidden columns.
const unfold = ({ worksheets: [roster] }) => roster.columns.forEach((column) => (column.hidden = false));

/** The cells of each tab that LibreOffice shows in red or amber, as "A1 red". */
function coloredCells(path) {
  const tabs = readFileSync(path, "utf8").split("<table").slice(1);
  return tabs.map((html) =>
    html
      .split("<tr")
      .slice(1)
      .flatMap((cells, row) =>
        cells
          .split("<td")
          .slice(1)
          .flatMap((cell, column) => {
            const color = COLORS[/bgcolor="#(\w+)"/.exec(cell)?.[1]];
            return color ? [[row, column, color]] : [];
          }),
      ),
  );
}

test("cells that break a rule are colored, unless it is waived or switched off", async () => {
  const table = party(
    {},
    { charm: 3 },
    { wits: 2, luck: 5 },
    { knacks: "Tracking; Riding" },
    { knacks: "Riding" },
    { kin: "Elf", best: "Guile", town: "Nowhere", luck: "lots" },
    { charm: 3, knacks: "Riding", luck: 5, waive: "Creation" },
    { charm: 3, luck: 5, waive: "unspent, Luck Range" },
    // A raise breaks no spread, so this row has no color.
    { charm: 3, advances: "Charm +2" },
  );
  const folder = temporaryFolder();

  const houseRules = { "check.spread": "off", "check.overspent": "warning", most_luck: 5 };
  const paths = [
    await uncached(await workbookOf(book, table, { path: join(folder, "book.xlsx"), spareRows: 1 }), unfold),
    await uncached(
      await workbookOf(rulesetOf(caravan, houseRules), table, { path: join(folder, "ruled.xlsx") }),
      (workbook) => {
        unfold(workbook);
        rowStarting(rulesTabOf(workbook), "kins.Human.stride").getCell(2).value = 12;
        rowStarting(rulesTabOf(workbook), "height").getCell(2).value = 150;
        rowStarting(rulesTabOf(workbook), "pack").getCell(2).value = "might * 3";
      },
    ),
  ];
  const [[byBook, , , bookRules], [byHouseRules, , , changedRules]] = (await savedAgain(paths, "html")).map(
    coloredCells,
  );
  const [header] = converted(book, table);
  const named = (cells) => cells.map(([row, column, color]) => `${row} ${header[column]} ${color}`);

  const unreadable = ["6 kin red", "6 best red", "6 luck red", "6 town red"];
  expect(named(byBook)).toEqual([
    ...["2 charm red", "3 wits red", "3 luck red", "4 Knack Points Left red", "5 Knack Points Left amber"],
    ...[...unreadable, "7 luck red", "8 charm red"],
  ]);
  expect(named(byHouseRules)).toEqual([
    "4 Knack Points Left amber",
    "5 Knack Points Left amber",
    ...unreadable,
  ]);
  // Of the three new house rules, the formula and the table entry wait for a conversion.
  expect(bookRules).toEqual([]);
  expect(changedRules).toEqual([
    [7, 1, "amber"],
    [11, 1, "amber"],
  ]);
});

test("a list that takes only its table's names turns red for any other", async () => {
  const ruleset = rulesetOf(gameById("homebrew"), {
    "table.arts": "cost",
    "arts.Stealth": 1,
    "arts.Sleight of Hand": 1,
    "arts.Thieves' Tools": 1,
    "column.skills": "list arts",
    "column.tongues": "list Elvish|Old Norse",
    "column.hobbies": "list",
  });
  const sound = [
    ["skills", "stealth +2; SLEIGHT OF HAND 3,Thieves' Tools\nStealth x2;"],
    ["skills", "Stealth (dark, woods; rain, snow) 2, Sleight-of-hand [cards]"],
    ["tongues", "old norse, Elvish 2"],
    ["hobbies", "Whittling"],
  ];
  const misspelt = [
    ["skills", "Stelth"],
    ["skills", "Stealth (a, b), Slight of Hand, Thieves' Tools (c)"],
    ["skills", "Stealth; Stealthy 2"],
    ["skills", "Stealth Sleight of Hand"],
    ["tongues", "Elvish; Norse"],
  ];
  const lists = [...sound, ...misspelt];
  const table = tableOf(lists.map((_, i) => ({ name: `N${i}`, skills: "", tongues: "", hobbies: "" })));
  const written = await workbookOf(ruleset, table, { spareRows: 1 });
  const edited = await uncached(written, (workbook) =>
    lists.forEach(([header, text], i) => (rosterCell(workbook, header, i).value = text)),
  );
  const [[colored]] = (await savedAgain([edited], "html")).map(coloredCells);
  const [header] = converted(ruleset, table);
  expect(colored.map(([row, column, color]) => [header[column], lists[row - 1][1], color])).toEqual(
    misspelt.map((cell) => [...cell, "red"]),
  );
});

test("in every game, no NPC's list is red until a name in it is misspelt", async () => {
  const rulesets = allGames().flatMap((game) =>
    game.isBlank
      ? Object.values(game.examples).map(({ rules }) => readHouseRules(game, rules()))
      : rulesetOf(game),
  );
  const folder = temporaryFolder();
  const jobs = rulesets.flatMap((ruleset) => {
    const lists = ruleset.fields.filter(({ format }) => format.type === "list" && !format.open);
    if (lists.length === 0) return [];
    const npcs = rollNpcs(ruleset, [], 12, "lists", []);
    const misspelt = { ...npcs[0], ...Object.fromEntries(lists.map(({ key }) => [key, "Stelth 2"])) };
    return { ruleset, keys: lists.map(({ key }) => key), table: tableOf([misspelt, ...npcs]) };
  });
  const paths = jobs.map(async ({ ruleset, table }, i) =>
    uncached(await workbookOf(ruleset, table, { path: join(folder, `${i}.xlsx`) }), unfold),
  );
  const pages = await savedAgain(await Promise.all(paths), "html");
  expect(jobs.length).toBeGreaterThan(3);
  jobs.forEach(({ ruleset, keys, table }, i) => {
    const [header] = converted(ruleset, table);
    const named = coloredCells(pages[i])[0].map(([row, column, color]) => [header[column], row, color]);
    expect
      .soft(named.filter(([key]) => keys.includes(key)).sort(), ruleset.game.title)
      .toEqual(keys.map((key) => [key, 1, "red"]).sort());
  });
});

test("the file as written keeps the GM's text, notes and house rules through LibreOffice", async () => {
  const texts = ["=1+1", "007", "_x0041_", "two\nlines", "&amp;<b>", " Zoë 龍 🐉 "];
  const table = tableOf(
    texts.map((text) => ({ ...caravan.sample, name: text, Own: text, Met: new Date("2024-03-04") })),
  );
  const ruleset = rulesetOf(caravan, {
    budget: 4,
    "kins.Elf": "like Sprite",
    "add.tag": 'IF(might < 4, "a & b", "")',
  });
  const path = await workbookOf(ruleset, table, { spareRows: 1 });
  const [saved] = await savedAgain([path]);
  expect(
    differences((await readRows(saved)).map(withIsoDates), converted(ruleset, table).map(withIsoDates)),
  ).toEqual([]);
  expect(linesOf(await rulesIn(saved, caravan))).toEqual(linesOf(ruleset));
});
