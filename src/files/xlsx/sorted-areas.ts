// An Excel table or a filter is sorted as one block. A cell beside it stays behind, and so passes to another character.

import { cellAddress, isBlank, type Area, type Cell } from "../../engine/reading/cell.js";
import type { ZipPart } from "./archive.js";
import { areaOf } from "./cells.js";
import type { WorkbookPatch } from "./patch-workbook.js";
import { escapeAttribute, escapeText, escapeXml } from "./text.js";
import { readXml, relationshipsOf, type Workbook } from "./workbook.js";
import { attribute, child, children } from "./xml.js";

/** Its top row holds its headers. */
export interface SortedArea extends Area {
  /** Absent for a tab's own filter. */
  readonly table?: { readonly part: ZipPart; readonly name: string; readonly hasTotals: boolean };
}

export function tablesOn({ parts }: Workbook, sheet: ZipPart): SortedArea[] {
  return relationshipsOf(parts, sheet.path).flatMap(({ type, path }) => {
    const part = type === "table" ? parts.get(path.toLowerCase()) : undefined;
    const root = readXml(part);
    if (!part || !root) return [];
    const hasTotals = Number(attribute(root, "totalsRowCount")) > 0;
    const table = { part, name: attribute(root, "displayName") ?? "", hasTotals };
    return { ...areaOf(attribute(root, "ref") ?? "A1"), table };
  });
}

export function overlaps(a: Area, b: Area): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** A tab as it is to be saved. */
export interface WrittenGrid {
  readonly cellsAt: (row: number) => readonly Cell[];
  /** The cells that have been written, by row. */
  readonly written: ReadonlyMap<number, ReadonlyMap<number, unknown>>;
}

/** The area once it takes in the written columns and rows that adjoin it. */
export function grown(area: SortedArea, all: readonly SortedArea[], { cellsAt, written }: WrittenGrid): Area {
  const isClear = (wider: Area): boolean => all.every((other) => other === area || !overlaps(wider, other));
  const header = cellsAt(area.top);
  const columns = new Set([...written].flatMap(([row, cells]) => (row < area.top ? [] : [...cells.keys()])));
  // A table's headers are text, and all differ.
  const isHeader = (column: number): boolean => {
    const cell = header[column];
    const isSame = (other: Cell): boolean =>
      typeof other === "string" && typeof cell === "string" && other.toLowerCase() === cell.toLowerCase();
    return (
      !isBlank(cell) &&
      (!area.table || (typeof cell === "string" && !header.slice(area.left, column).some(isSame)))
    );
  };
  let { right, bottom } = area;
  for (let next = right + 1; isHeader(next) && isClear({ ...area, right: next }); next++)
    if (columns.has(next)) right = next;
  const isFilled = (row: number): boolean =>
    !cellsAt(row)
      .slice(area.left, right + 1)
      .every(isBlank);
  for (
    let next = bottom + 1;
    !area.table?.hasTotals && isFilled(next) && isClear({ ...area, right, bottom: next });
    next++
  )
    if (written.has(next)) bottom = next;
  return { ...area, right, bottom };
}

function rangeText({ top, left, bottom, right }: Area): string {
  return `${cellAddress(top, left)}:${cellAddress(bottom, right)}`;
}

/** Excel calls a file damaged unless a table's columns are named as its header cells are. */
export function resizeTable(
  patch: WorkbookPatch,
  part: ZipPart,
  area: Area,
  newHeaders: ReadonlyMap<number, string>,
): void {
  patch.editXml(part, (editor, root) => {
    const [filter, list] = [child(root, "autoFilter"), child(root, "tableColumns")];
    const totals = Number(attribute(root, "totalsRowCount") ?? 0);
    editor.setAttributes(root, { ref: rangeText(area) });
    if (filter) editor.setAttributes(filter, { ref: rangeText({ ...area, bottom: area.bottom - totals }) });
    if (!list) return;
    const columns = children(list, "tableColumn");
    let id = Math.max(0, ...columns.map((column) => Number(attribute(column, "id")) || 0));
    const added: string[] = [];
    for (const [index, header] of newHeaders) {
      const [column, name] = [columns[index - area.left], escapeText(header).replaceAll("\n", "_x000a_")];
      if (column) editor.setAttributes(column, { name });
      else added.push(`<tableColumn id="${++id}" name="${escapeAttribute(name)}"/>`);
    }
    editor.setAttributes(list, { count: columns.length + added.length });
    editor.append(list, added);
  });
}

/** A filter's range is also kept as a hidden name, which is the one that LibreOffice sorts by. */
export function resizeFilter(patch: WorkbookPatch, sheet: ZipPart, area: Area): void {
  patch.editPart(sheet, (xml) =>
    xml.replace(
      /(<(?:\w+:)?autoFilter\b[^>]*?\sref=["'])[^"']*/,
      (_, start: string) => start + rangeText(area),
    ),
  );
  patch.editXml(patch.workbook.main, (editor, root) => {
    const position = patch.workbook.sheets.find(({ part }) => part === sheet)?.position;
    const name = children(child(root, "definedNames"), "definedName").find(
      (each) =>
        attribute(each, "name") === "_xlnm._FilterDatabase" &&
        attribute(each, "localSheetId") === String(position),
    );
    const range = name?.text.replace(/[^!]*$/, () => rangeText(area).replace(/[A-Z]+|\d+/g, "$$$&"));
    if (name && range)
      editor.replace(
        name,
        `<definedName name="_xlnm._FilterDatabase" localSheetId="${position ?? 0}" hidden="1">${escapeXml(range)}</definedName>`,
      );
  });
}
