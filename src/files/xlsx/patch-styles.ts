// Adds cell styles to a workbook that another program may have renumbered since we wrote it.

import type ExcelJS from "exceljs";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { XmlEditor } from "./xml-editor.js";
import { child, parseXml, type XmlElement } from "./xml.js";

type CellStyle = Partial<ExcelJS.Style>;

/** The built-in number format that keeps a cell as text. */
const TEXT_FORMAT = 49;

function colorXml(name: string, color: Partial<ExcelJS.Color> | undefined): string {
  return color?.argb ? `<${name} rgb="${color.argb}"/>` : "";
}

function fontXml({ bold, italic, size, color, name }: Partial<ExcelJS.Font>): string {
  return `<font>${bold ? "<b/>" : ""}${italic ? "<i/>" : ""}<sz val="${size ?? 11}"/>${colorXml("color", color)}<name val="${name ?? "Calibri"}"/></font>`;
}

function fillXml(fill: ExcelJS.Fill): string {
  const color = fill.type === "pattern" ? fill.fgColor : undefined;
  return `<fill><patternFill patternType="solid">${colorXml("fgColor", color)}</patternFill></fill>`;
}

function borderXml(border: Partial<ExcelJS.Borders>): string {
  const sides = (["left", "right", "top", "bottom"] as const).map(
    (side) =>
      `<${side} style="${border[side]?.style ?? "none"}">${colorXml("color", border[side]?.color)}</${side}>`,
  );
  return `<border>${sides.join("")}</border>`;
}

function alignmentXml({ horizontal, vertical = "bottom", wrapText }: Partial<ExcelJS.Alignment>): string {
  return `<alignment horizontal="${horizontal ?? "general"}" vertical="${vertical === "middle" ? "center" : vertical}" wrapText="${Number(wrapText ?? false)}"/>`;
}

export class StylePatcher {
  private readonly root: XmlElement;
  /** The new entries of each of the file's lists. */
  private readonly added = new Map<XmlElement, string[]>();

  constructor(private readonly source: string) {
    this.root = parseXml(source);
  }

  /** The style's number. It covers what Party Sheet's own tabs use. */
  readonly idOf = memoizedFor(({ font, fill, border, alignment, numFmt }: CellStyle): number => {
    const fontId = font ? this.add("fonts", fontXml(font)) : 0;
    const fillId = fill ? this.add("fills", fillXml(fill)) : 0;
    const borderId = border ? this.add("borders", borderXml(border)) : 0;
    const ids = `numFmtId="${numFmt === "@" ? TEXT_FORMAT : 0}" fontId="${fontId}" fillId="${fillId}" borderId="${borderId}"`;
    const applied = 'applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"';
    return this.add("cellXfs", `<xf ${ids} ${applied}>${alignmentXml(alignment ?? {})}</xf>`);
  });

  /** The number of a conditional format's colors. */
  conditionalIdOf({ font, fill }: CellStyle): number {
    const background = fill?.type === "pattern" ? colorXml("bgColor", fill.bgColor) : "";
    return this.add(
      "dxfs",
      `<dxf><font>${colorXml("color", font?.color)}</font><fill><patternFill>${background}</patternFill></fill></dxf>`,
    );
  }

  result(): string {
    const editor = new XmlEditor(this.source);
    for (const [list, entries] of this.added) {
      editor.setAttributes(list, { count: list.children.length + entries.length });
      editor.append(list, entries);
    }
    return editor.result();
  }

  private add(name: string, xml: string): number {
    const list = child(this.root, name);
    if (!list) return 0;
    const entries = this.added.get(list) ?? [];
    if (!entries.includes(xml)) this.added.set(list, [...entries, xml]);
    return list.children.length + (entries.includes(xml) ? entries.indexOf(xml) : entries.length);
  }
}
