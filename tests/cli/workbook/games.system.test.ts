import { join } from "node:path";
import { expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { Catalog } from "../../../src/files/workbook/catalog.js";
import { standByFor } from "../../../src/files/workbook/drawn/stand-by.js";
import { showsWeapons, weaponSteps } from "../../../src/files/workbook/drawn/weapons.js";
import { isSupportTab } from "../../../src/campaign/campaign.js";
import { NEEDS_UPDATE, SPREADSHEET_ERROR } from "../../../src/engine/reading/cell-reader.js";
import { settingValue } from "../../../src/engine/run/setting-value.js";
import { ShownCharacter } from "../../../src/exports/shown-character.js";
import { placedCells } from "../../../src/exports/tabs/drawing.js";
import { phraseText } from "../../../src/exports/tabs/phrase.js";
import { screenDrawing } from "../../../src/exports/tabs/screen.js";
import { sheetDrawing } from "../../../src/exports/tabs/sheet.js";
import { viewOf } from "../../../src/exports/view.js";
import { readRoster } from "../../../src/roster/roster.js";
import { EVERY_GAME, partyInPlay } from "../../support/parties.js";
import { rulesetOf } from "../../support/rosters.js";
import { readRows, temporaryFolder } from "../files/support.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { allRowsOf, converted, linesOf, rowStarting, rulesIn, rulesTabOf, workbookOf } from "./support.js";

const CHARACTERS = 24;
/** The row whose character is chosen on the Sheet tab. */
const CHOSEN = 2;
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
  const blanked = (i) => (i % 2 === 0 ? 1 + ((i * 3) % (header.length - 1)) : -1);
  return [
    header,
    ...rows.map((_, i) => rows[(i + 1) % rows.length].map((cell, at) => (at === blanked(i) ? null : cell))),
  ];
}

function withoutLists({ scope }, [header, ...rows]) {
  return [
    header,
    ...rows.map((row) =>
      row.map((cell, at) => (scope.stat(header[at]).format.type === "list" ? null : cell)),
    ),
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

/** The only columns that may say "needs update" after an edit to a character: prices, and words worked out from a list. */
const ONLY_THE_ENGINE_KNOWS = {
  garden: `skill_points_spent skill_points_left perk_points flaw_points trait_points_spent trait_points_left
    spare_points perk_effects flaw_effects`,
  spheres: `option_points_spent option_points_left funds_multiplier fortune funds highest_rank ranks
    reputation_multiplier base_reputation reputation background_skills skill_choices`,
  jorune: `moon_ranks_spent moon_ranks_left knowledge_ranks_spent knowledge_ranks_left common_ranks_spent
    common_ranks_left extra_ranks_spent extra_ranks_left skill_ranks_spent skill_ranks_left`,
  genesis: "academy_years_spent academy_years_left academy_age aptitudes physique_percent physique_mass",
};

function casesOf(name, game, houseRules) {
  const book = rulesetOf(game, houseRules);
  const inputs = partyInPlay(game, houseRules, CHARACTERS);
  const known = (ONLY_THE_ENGINE_KNOWS[name] ?? "").split(/\s+/);
  const isPriced = (column) => known.includes(column.key);
  const cases = [
    { kind: "as written" },
    { kind: "edited", table: editedInputs(inputs), mayGoStale: isPriced },
  ];
  if (!game.isBlank) {
    const [settings, tables] = [settingChanges(game), tableChanges(game)];
    const plainChanges = Object.fromEntries([...settings, ...tables.map(({ rule, value }) => [rule, value])]);
    const ruled = rulesetOf(game, { ...plainChanges, ...Object.fromEntries(formulaChanges(game)) });
    const change = (workbook) => {
      for (const [key, value] of settings) rowStarting(rulesTabOf(workbook), key).getCell(2).value = value;
      for (const { table, name, at, value } of tables)
        rowStarting(workbook.getWorksheet("Tables"), name, `Table: ${table.key}`).getCell(at).value = value;
    };
    // Only the engine can walk a table, so what rests on such a rule waits for it once the table has changed.
    const adjusted = rulesetOf(game, plainChanges);
    const restsOnProcedure = (column) =>
      [...adjusted.calculator.sourcesOf(column)].some(
        ({ kind, method }) => kind === "rule" && typeof method !== "string",
      );
    cases.push(
      {
        kind: "emptied",
        table: withoutLists(book, editedInputs(inputs)),
        mayGoStale: (column, wanted) => isPriced(column) && wanted === "",
      },
      { kind: "ruled", written: ruled, rules: ruled },
      { kind: "adjusted", rules: adjusted, change, mayGoStale: restsOnProcedure },
    );
  }
  const usual = { game, book, inputs, written: book, rules: book, table: inputs, mayGoStale: () => false };
  return cases.map((each) => ({ ...usual, ...each, name: `${name} ${each.kind}` }));
}

/** What the two drawn tabs should say of a table. A cell of the roster that needs an update says so there too. */
function drawnTexts(rules, table, shownRows) {
  const { layout, characters } = readRoster(table, rules);
  const textsOf = (rows, row, view) => {
    const character = characters[row];
    const values = [...character.values];
    for (const { column, index } of layout.places.values())
      if (shownRows[row][index] === NEEDS_UPDATE) values[rules.calculator.slotOf(column)] = NEEDS_UPDATE;
    // A default that rests on such a cell is left out.
    for (const { column, slot, needs } of rules.calculator.calculations) {
      const isDefault = column.kind === "field" && character.inputs[slot] === null;
      if (isDefault && needs.some((need) => rules.get(need, values) === NEEDS_UPDATE)) values[slot] = null;
    }
    const shown = new ShownCharacter(rules, { ...character, values }, viewOf(layout, { view }));
    const textOf = (says) =>
      showsWeapons(says)
        ? weaponSteps(shown.view).reduce(
            (list, step) => step.result(list, () => phraseText(step.says, shown)),
            "",
          ) || "–"
        : phraseText(standByFor(says, shown.view)?.says ?? says, shown);
    return rows.map((drawn) =>
      placedCells(drawn).map(({ says, column }) => [column, drawn.isForGm ? "" : textOf(says)]),
    );
  };
  const named = characters.flatMap((character, row) => (character?.name ? row : []));
  return {
    Screen: named.flatMap((row) => textsOf([screenDrawing(layout).line], row, "gm")),
    Sheet: textsOf(sheetDrawing(layout).body, CHOSEN, "player"),
  };
}

async function workbookFor({ name, written, rules, inputs, table, change }, folder) {
  const path = await workbookOf(written, inputs, {
    path: join(folder, `${name}.xlsx`),
    spareRows: SPARE_ROWS,
  });
  return uncached(path, (workbook) => {
    typeOver(workbook.worksheets[0], converted(rules, table));
    workbook.getWorksheet("Sheet").getCell("C2").value = table[CHOSEN][0];
    change?.(workbook);
  });
}

/** Where a workbook that LibreOffice has saved differs from the engine: the first such cell of each column. */
async function faultsIn(path, { kind, game, book, rules, table, mayGoStale }) {
  const [rows, expected] = [await readRows(path), converted(rules, table)];
  expect(rows.length).toBeGreaterThan(CHARACTERS);
  // Under changed rules a character can fall off a table. The engine then gives nothing, and a formula an error.
  const isExcused = (cell, header, wanted = "") =>
    cell === NEEDS_UPDATE
      ? mayGoStale(rules.scope.stat(header), wanted)
      : rules !== book && SPREADSHEET_ERROR.test(cell) && wanted === "";
  const shown = rows.map((row, y) =>
    row.map((cell, x) => (isExcused(cell, expected[0][x], expected[y]?.[x] ?? "") ? expected[y]?.[x] : cell)),
  );
  const faults = differences(shown, expected);
  expect(linesOf(await rulesIn(path, game)).sort()).toEqual(linesOf(rules).sort());
  const tabs = await openTabs(path, undefined);
  expect(tabs.map(isSupportTab)).toEqual([false, ...Array(6).fill(true)]);

  const isComparable = kind !== "adjusted" && faults.length === 0;
  for (const [name, lines] of Object.entries(!isComparable ? {} : drawnTexts(rules, expected, rows))) {
    const drawn = await allRowsOf(tabs.find((tab) => tab.name === name));
    lines.forEach((cells, y) => {
      for (const [x, wanted] of cells) {
        const found = String(drawn[y + 2]?.[x] ?? "");
        // Where the engine gives up, a formula may just be blank.
        if (found !== wanted && `${found}?` !== wanted)
          faults.push(`${name} column ${x + 1}, row ${y + 3}: ${found}, not ${wanted}`);
      }
    });
  }
  return [...new Map(faults.reverse().map((fault) => [fault.split(",")[0], fault])).values()];
}

test("LibreOffice recalculates each game's roster, screen and sheet as the engine does, also after edits", async () => {
  const [cases, folder, paths] = [EVERY_GAME.flatMap((each) => casesOf(...each)), temporaryFolder(), []];
  for (const each of cases) paths.push(await workbookFor(each, folder));
  const [saved, faults] = [await savedAgain(paths), []];
  for (const [i, each] of cases.entries())
    faults.push(...(await faultsIn(saved[i], each)).map((fault) => `${each.name}: ${fault}`));
  expect(faults.join("\n")).toBe("");
});
