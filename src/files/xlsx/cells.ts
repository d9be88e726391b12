// From a worksheet's elements to cells and their positions.

import { type Area, type Cell, columnIndex } from "../../engine/reading/cell.js";
import { uncalculated } from "./formula-text.js";
import type { NumberReader } from "./number-formats.js";
import { unescapeText } from "./text.js";
import { attribute, child, type XmlElement } from "./xml.js";

/** What a workbook keeps apart from its cells, and they refer to by number. */
export interface CellContext {
  readonly strings: readonly string[];
  readonly formats: readonly (NumberReader | undefined)[];
  readonly isFrom1904: boolean;
}

/** Reads `B2` or `A1:D9`. */
export function areaOf(reference: string): Area {
  const [first = "", last = first] = reference.replaceAll("$", "").split(":");
  const rowIn = (address: string): number => Number(address.replace(/^\D+/, "")) - 1;
  return { top: rowIn(first), left: columnIndex(first), bottom: rowIn(last), right: columnIndex(last) };
}

/** A row or a cell with no address comes straight after the one before it. Both count from 0. */
export function rowAfter(previous: number, row: XmlElement): number {
  return Number(attribute(row, "r") ?? previous + 2) - 1;
}

export function columnAfter(previous: number, cell: XmlElement): number {
  const address = attribute(cell, "r");
  return address === undefined ? previous + 1 : columnIndex(address);
}

/** Joins the runs of formatted text, and leaves out any guide to its pronunciation. */
export function richText({ children: parts }: XmlElement): string {
  let text = "";
  for (const part of parts)
    text += (part.name === "t" ? part : part.name === "r" ? child(part, "t") : undefined)?.text ?? "";
  return unescapeText(text);
}

/** A date is kept as the clock shows it, with no time zone. */
function readIsoDate(text: string): Cell {
  const date = new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return Number.isNaN(date.getTime()) ? text : date;
}

/** What a cell holds or, for a formula, its saved result. */
export function readCell(cell: XmlElement, { strings, formats, isFrom1904 }: CellContext): Cell {
  const type = attribute(cell, "t");
  const inline = type === "inlineStr" && child(cell, "is");
  if (inline) return richText(inline);
  const value = child(cell, "v")?.text;
  if (value !== undefined && (type === "str" || type === "inlineStr")) return unescapeText(value);
  if (value === undefined || value.trim() === "") {
    const formula = child(cell, "f");
    return formula ? uncalculated(unescapeText(formula.text)) : null;
  }
  if (type === "e") return value;
  if (type === "b") return value === "1" || value === "true";
  if (type === "d") return readIsoDate(value);
  const number = Number(value);
  if (type === "s") {
    const text = strings[number];
    if (text === undefined) throw new Error(`There is no shared string ${value}.`);
    return text;
  }
  if (!Number.isFinite(number)) return value;
  return formats[Number(attribute(cell, "s") ?? 0)]?.(number, isFrom1904) ?? number;
}
