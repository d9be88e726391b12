import { join } from "node:path";
import ExcelJS from "exceljs";
import { writeOutput } from "../../../cli/io/output.js";
import { openCampaign } from "../../../cli/io/open.js";
import { streamWorkbook } from "../../../cli/io/streaming-book.js";
import { CharacterReader } from "../../../src/roster/character-reader.js";
import { Converter } from "../../../src/roster/converter.js";
import { Layout } from "../../../src/roster/layout.js";
import { temporaryFolder } from "../files/support.js";

/** The table with every derived column, as the engine works it out. */
export function converted(ruleset, table, keepsTyped = false, destination = "report") {
  const layout = new Layout(ruleset, table[0]);
  const [reader, converter] = [
    new CharacterReader(layout),
    new Converter(layout, table, keepsTyped, { destination }),
  ];
  return [
    converter.layout.header,
    ...table.slice(1).map((cells) => converter.convert(cells, reader.read(cells))),
  ];
}

/** Converts a table to a workbook, and gives its path. */
export async function workbookOf(
  ruleset,
  table,
  { keepsTyped, path = join(temporaryFolder(), "party.xlsx"), ...job } = {},
) {
  const [header, ...rows] = converted(ruleset, table, keepsTyped, "live");
  const defaults = { valuesOnly: false, spareRows: 0, notify() {} };
  await writeOutput({ path, force: false }, (stream) =>
    streamWorkbook(stream, { layout: new Layout(ruleset, header), batches: [rows], ...defaults, ...job }),
  );
  return path;
}

export function load(path) {
  return new ExcelJS.Workbook().xlsx.readFile(path, { ignoreNodes: ["dataValidations"] });
}

/** Changes a workbook in place, as a GM would. */
export async function edit(path, change) {
  const workbook = await load(path);
  change(workbook);
  await workbook.xlsx.writeFile(path);
  return path;
}

/** The roster's cell under a header, in a character's row, counting from 0. */
export function rosterCell(workbook, header, character = 0) {
  const [sheet] = workbook.worksheets;
  return sheet.getCell(character + 2, sheet.getRow(1).values.indexOf(header));
}

/** The first row that starts with `label`, below the one that starts with `heading`. */
export function rowStarting(sheet, label, heading) {
  const firsts = sheet.getColumn(1).values;
  const row = firsts.indexOf(label, heading === undefined ? 0 : firsts.indexOf(heading));
  if (row < 0) throw new Error(`${sheet.name} has no row for ${label}.`);
  return sheet.getRow(row);
}

export async function rulesIn(path, game) {
  return (await openCampaign(path, undefined)).rulesetOf(game);
}

export function linesOf(ruleset) {
  return ruleset.houseRules.lines.map(({ rule, value }) => [rule, value]);
}

export function rulesTabOf(workbook) {
  return workbook.worksheets.find((sheet) => String(sheet.getCell("A1").value).endsWith("house rules"));
}

export async function allRowsOf(tab) {
  const rows = [];
  for await (const batch of tab.batches()) rows.push(...batch);
  return rows;
}
