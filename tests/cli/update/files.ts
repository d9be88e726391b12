// Workbooks as a GM makes them, and what is in one afterwards.

import { join } from "node:path";
import ExcelJS from "exceljs";
import { openCampaign } from "../../../cli/io/open.js";
import { workspace } from "../../support/command.js";

// STUN is (10 + RSIL) × 5: 65 for Ann, and 75 for Bob.
export const HEADER = ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL"];
export const ANN = ["Ann", 4, 5, 3, 0, 1, 2];
export const BOB = ["Bob", 1, 2, 5, 3, 4, 0];

/** A workspace with party.xlsx in it. */
export function withWorkbook(files = {}) {
  const space = workspace(files);
  const path = join(space.folder, "party.xlsx");
  return {
    ...space,
    path,
    act: (name, action, ...flags) =>
      space.run("play", "hibrid", "party.xlsx", "--in-place", "--name", name, "--action", action, ...flags),
    hit: (name, amount) =>
      space.run(
        "play",
        "hibrid",
        "party.xlsx",
        "--in-place",
        "--name",
        name,
        "--action",
        "hit",
        "--amount",
        amount,
      ),
    update: (...flags) => space.run("update", "hibrid", "party.xlsx", ...flags),
  };
}

export async function madeWorkbook(tabs, change = () => {}) {
  const space = withWorkbook();
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(tabs)) workbook.addWorksheet(name).addRows(rows);
  change(workbook.worksheets[0], workbook);
  await workbook.xlsx.writeFile(space.path);
  return space;
}

/** A tab's rows under its first, by header. A formula is its text after `=`, unless `results` are asked for. */
export async function recordsIn(path, name, { results = true } = {}) {
  const campaign = await openCampaign(path);
  const { rows, formulas } = name ? campaign.tabCalled(name) : campaign.tabs[0];
  return rows.slice(1).map((cells, i) =>
    Object.fromEntries(
      rows[0].map((header, column) => {
        const formula = results ? undefined : formulas?.[i + 1]?.[column];
        return [header, formula === undefined ? (cells[column] ?? null) : `=${formula}`];
      }),
    ),
  );
}
