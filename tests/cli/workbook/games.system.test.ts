import { join } from "node:path";
import { expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { Catalog } from "../../../src/files/workbook/catalog.js";
import { isSupportTab } from "../../../src/campaign/campaign.js";
import { SPREADSHEET_ERROR } from "../../../src/engine/reading/cell-reader.js";
import { settingValue } from "../../../src/engine/run/setting-value.js";
import { BOOK_GAMES, generateTable, rulesetOf } from "../../support/rosters.js";
import { readRows, temporaryFolder } from "../files/support.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { converted, linesOf, rowStarting, rulesIn, workbookOf } from "./support.js";

const CHARACTERS = 300;
const SPARE_ROWS = 3;

/** Each number on the Settings tab, raised by one. */
function settingChanges(game) {
  const book = rulesetOf(game);
  const numbers = [...new Catalog(book).settings.keys()].filter(
    (stat) => typeof settingValue(book, stat) === "number",
  );
  return numbers.map((stat) => [
    stat.key,
    Math.min(settingValue(book, stat) + 1, stat.format.max ?? Infinity),
  ]);
}

/** A number in every third row of the Tables tab, raised by one. */
function tableChanges(game) {
  return [...new Catalog(rulesetOf(game)).tables].flatMap(([table, names]) => {
    const shown = [...names.keys()];
    const columns = shown
      .slice(1)
      .filter((key) => typeof table.declaration.columns[key] === "number" && key !== table.bandColumn);
    return table.rows.flatMap((row, i) => {
      const column = i % 3 === 0 ? columns[(i / 3) % columns.length] : undefined;
      if (column === undefined) return [];
      const rule = `${table.key}.${table.nameOf(row)}.${column}`;
      return {
        rule,
        value: row[column] + 1,
        table,
        name: row[table.nameColumn],
        at: shown.indexOf(column) + 1,
      };
    });
  });
}

function formulaChanges(game) {
  const numeric = rulesetOf(game).standardRules.filter(
    ({ method, format }) => typeof method === "string" && format.type === "number",
  );
  const [first, last] = [numeric[0].key, numeric.at(-1).key];
  return [
    ...numeric.filter((_, i) => i % 4 === 0).map(({ key, method }) => [key, `(${method}) + 1`]),
    ["add.house_score", `ROUNDUP(-${first} / 3) + (${first} > ${last}) * 2 ^ 2`],
    ["add.house_rank", `IF(house_score < 0, "low", IF(${last} = "", "", "high"))`],
  ];
}

/** Each row gets the next one's inputs, with one of them left blank in every other row. */
function editedInputs([header, ...rows]) {
  const blanked = (i) => (i % 2 === 0 ? (i / 2) % header.length : -1);
  return [
    header,
    ...rows.map((_, i) => rows[(i + 1) % rows.length].map((cell, at) => (at === blanked(i) ? null : cell))),
  ];
}

function withoutLists({ standardFields }, [header, ...rows]) {
  return [
    header,
    ...rows.map((row) => row.map((cell, at) => (standardFields[at].format.type === "list" ? null : cell))),
  ];
}

/** Types a table over all of the roster that is not a formula. */
function typeOver(sheet, table) {
  table.slice(1).forEach((cells, row) =>
    cells.forEach((value, column) => {
      const cell = sheet.getCell(row + 2, column + 1);
      if (!cell.formula) cell.value = value;
    }),
  );
}

test.each(BOOK_GAMES.map((game) => [game.id, game]))(
  "LibreOffice recalculates %s as the engine does",
  async (_, game) => {
    const folder = temporaryFolder();
    const book = rulesetOf(game);
    const inputs = generateTable(game, CHARACTERS).map((row) => row.slice(0, book.standardFields.length));
    const [settings, tables] = [settingChanges(game), tableChanges(game)];
    const plainChanges = Object.fromEntries([...settings, ...tables.map(({ rule, value }) => [rule, value])]);
    const adjusted = rulesetOf(game, plainChanges);
    const ruled = rulesetOf(game, { ...plainChanges, ...Object.fromEntries(formulaChanges(game)) });

    function adjust(workbook) {
      for (const [key, value] of settings) rowStarting(workbook.worksheets[1], key).getCell(2).value = value;
      for (const { table, name, at, value } of tables)
        rowStarting(workbook.getWorksheet("Tables"), name, `Table: ${table.key}`).getCell(at).value = value;
    }
    const cases = [
      { name: "book", written: book, rules: book, table: inputs },
      { name: "edited", written: book, rules: book, table: editedInputs(inputs), mayGoStale: true },
      { name: "emptied", written: book, rules: book, table: withoutLists(book, editedInputs(inputs)) },
      { name: "ruled", written: ruled, rules: ruled, table: inputs },
      { name: "adjusted", written: book, rules: adjusted, table: inputs, change: adjust, mayGoStale: true },
    ];

    const paths = [];
    for (const { name, written, rules, table, change } of cases) {
      const path = await workbookOf(written, inputs, {
        path: join(folder, `${name}.xlsx`),
        spareRows: SPARE_ROWS,
      });
      await uncached(path, (workbook) => {
        const [sheet] = workbook.worksheets;
        const formulas = sheet
          .getSheetValues()
          .flat()
          .filter((value) => value?.formula);
        expect(formulas.length).toBe(written.standardRules.length * (CHARACTERS + SPARE_ROWS));
        typeOver(sheet, converted(rules, table));
        change?.(workbook);
      });
      paths.push(path);
    }

    const saved = await savedAgain(paths);
    for (const [i, { name, rules, table, mayGoStale }] of cases.entries()) {
      const rows = await readRows(saved[i]);
      expect(rows.length, name).toBeGreaterThan(CHARACTERS);
      // Under changed rules a character can fall off a table. The engine then gives nothing, and a formula an error.
      const shown =
        rules === book
          ? rows
          : rows.map((row) => row.map((cell) => (SPREADSHEET_ERROR.test(cell) ? "" : cell)));
      // A cell has the engine's value, or says that it has none. With no lists it may say so only in place of a blank.
      const wrong = differences(shown, converted(rules, table)).filter(
        (line) => !(mayGoStale ? /: needs update,/ : /: needs update, not $/).test(line),
      );
      expect(wrong.slice(0, 10), name).toEqual([]);
      expect(linesOf(await rulesIn(saved[i], game)).sort(), name).toEqual(linesOf(rules).sort());
      expect((await openTabs(saved[i], undefined)).map(isSupportTab)).toEqual([
        false,
        true,
        true,
        true,
        true,
      ]);
    }
  },
);
