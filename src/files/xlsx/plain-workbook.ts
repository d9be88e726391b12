// A workbook of one tab of plain values, for the sidebar, where exceljs would weigh more than all the rest.

import { strToU8, zipSync } from "fflate";
import { cellAddress, cellText, isDate, isFormatted, type Cell } from "../../engine/reading/cell.js";
import { widthFor } from "../workbook/widths.js";
import { contentXml } from "./cell-xml.js";
import { escapeAttribute } from "./text.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-";
const WIDEST_COLUMN = 44;

function relationshipXml(type: string, target: string): string {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="r1" Type="${RELATIONSHIPS}/${type}" Target="${target}"/></Relationships>`;
}

function sheetXml(table: readonly (readonly Cell[])[]): string {
  const widths = (table[0] ?? []).map((_, x) => {
    const width = widthFor(
      table.map((cells) => cells[x]),
      0,
      WIDEST_COLUMN,
    );
    return `<col min="${x + 1}" max="${x + 1}" width="${width}" customWidth="1"/>`;
  });
  // With no styles, a date or a formatted number is written as it reads.
  const cellXml = (cell: Cell, y: number, x: number): string =>
    `<c r="${cellAddress(y, x)}"${contentXml(isDate(cell) || isFormatted(cell) ? cellText(cell) : cell)}`;
  const rows = table.map(
    (cells, y) => `<row r="${y + 1}">${cells.map((cell, x) => cellXml(cell, y, x)).join("")}</row>`,
  );
  const pane = '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${widths.join("")}</cols><sheetData>${rows.join("")}</sheetData></worksheet>`;
}

/** The table's header and first column are frozen. */
export function plainWorkbook(tabName: string, table: readonly (readonly Cell[])[]): Uint8Array {
  const override = (path: string, kind: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${TYPE}officedocument.spreadsheetml.${kind}+xml"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}package.relationships+xml"/>${override("workbook.xml", "sheet.main")}${override("worksheets/sheet1.xml", "worksheet")}</Types>`,
    "_rels/.rels": relationshipXml("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets><sheet name="${escapeAttribute(tabName)}" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationshipXml("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": sheetXml(table),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)])),
  );
}
