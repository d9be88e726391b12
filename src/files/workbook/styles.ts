import type ExcelJS from "exceljs";
import { memoized, memoizedFor } from "../../engine/basics/memoized.js";
import type { Severity } from "../../engine/declare/check.js";
import type { Format } from "../../engine/declare/value.js";
import { isDate, isFormatted } from "../../engine/reading/cell.js";
import type { Look } from "../../exports/tabs/drawing.js";

export type Style = Partial<ExcelJS.Style>;

/** Who fills a cell in: the GM, a formula, or the command line, whose value holds until its inputs change. */
export type FilledBy = "input" | "derived" | "fixed" | "own";

const COLORS: Record<FilledBy, { readonly header: string; readonly cell?: string }> = {
  input: { header: "1F3A5F" },
  derived: { header: "2F6B55", cell: "E8F3EC" },
  fixed: { header: "65508F", cell: "EEE9F7" },
  own: { header: "5F6670" },
};

function color(rgb: string): Partial<ExcelJS.Color> {
  return { argb: `FF${rgb.replace("#", "").toUpperCase()}` };
}

function fill(rgb: string): ExcelJS.Fill {
  // Cells take their color from the first, and conditional formats from the second.
  return { type: "pattern", pattern: "solid", fgColor: color(rgb), bgColor: color(rgb) };
}

function font(traits: Partial<ExcelJS.Font>): Partial<ExcelJS.Font> {
  return { name: "Calibri", size: 11, ...traits };
}

const LINE = { style: "thin", color: color("D0D5DB") } as const;
const BOX = { top: LINE, bottom: LINE, left: LINE, right: LINE };

export function headerStyle(role: FilledBy, isCentered = false): Style {
  return {
    font: font({ bold: true, color: color("FFFFFF") }),
    fill: fill(COLORS[role].header),
    border: BOX,
    alignment: { horizontal: isCentered ? "center" : "left", vertical: "middle", wrapText: true },
  };
}

export function cellStyle(role: FilledBy, format?: Format, isWhole = true): Style {
  const { cell } = COLORS[role];
  const isNumber = format?.type === "number";
  return {
    border: BOX,
    ...(cell && { fill: fill(cell) }),
    ...(role === "fixed" && { font: font({ italic: true }) }),
    ...(isNumber && { alignment: { horizontal: "center" } }),
    // This format would hide a fraction. +General would not, but may not survive import into Sheets.
    ...(isNumber && format.signed && isWhole && { numFmt: "+0;-0;0" }),
  };
}

const inFormat = memoizedFor((style: Style) => memoized((numFmt): Style => ({ ...style, numFmt })));
const PLAIN: Style = {};

/** The style, with the number format that a date or a formatted number needs to be shown as it was. */
export function withOwnFormat(style: Style | undefined, content: unknown): Style | undefined {
  if (isFormatted(content)) return inFormat(style ?? PLAIN)(content.stored.format);
  if (!isDate(content)) return style;
  const hasTime = content.getUTCHours() + content.getUTCMinutes() + content.getUTCSeconds() > 0;
  return inFormat(style ?? PLAIN)(hasTime ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd");
}

export const HIGHLIGHTS: Record<Severity, Style> = {
  error: { fill: fill("F8C9C4"), font: { color: color("9C1C12") } },
  warning: { fill: fill("FFE7A3"), font: { color: color("6B4E00") } },
};

/** For a conditional format. */
export function toneStyle(tone: { readonly fill: string; readonly color: string }): Style {
  return { fill: fill(tone.fill), font: { color: color(tone.color) } };
}

export const lookStyle = memoizedFor((look: Look): Style => {
  const { size, isBold, align = "left", wraps, lineBelow, lineBeside } = look;
  const beside = lineBeside && ({ style: "medium", color: color(lineBeside) } as const);
  return {
    font: font({ size, bold: isBold, color: color(look.color) }),
    alignment: { horizontal: align, vertical: "middle", wrapText: wraps },
    border: {
      ...(lineBelow && { bottom: { style: "thin", color: color(lineBelow) } }),
      ...(beside && { left: beside, right: beside }),
    },
    ...(look.fill && { fill: fill(look.fill) }),
  };
});

/** A spare row has no lines or color until it is used, so that it is not printed. */
export function spareStyle({ alignment, numFmt }: Style): Style {
  return { alignment, numFmt };
}

export const IN_USE: Style = { fill: fill(COLORS.derived.cell ?? "") };

const WRAPPED = { horizontal: "left", vertical: "top", wrapText: true } as const;

/** For the tabs after the roster. */
export const PAGE = {
  title: { font: font({ bold: true, size: 14, color: color(COLORS.input.header) }) },
  heading: { font: font({ bold: true, color: color(COLORS.input.header) }) },
  remark: { font: font({ color: color(COLORS.own.header) }) },
  header: headerStyle("input"),
  label: { font: font({ bold: true }), alignment: WRAPPED },
  text: { alignment: WRAPPED },
  footnote: { font: font({ size: 8, color: color(COLORS.own.header) }), alignment: WRAPPED },
  aside: { font: font({ color: color(COLORS.own.header) }), alignment: WRAPPED, border: BOX },
  entry: { alignment: { horizontal: "left" }, border: BOX },
  input: { alignment: WRAPPED, border: BOX },
  /** Keeps a spreadsheet from taking 1/2 for a date, or -str for a formula of its own. */
  textInput: { alignment: WRAPPED, border: BOX, numFmt: "@" },
  derived: { ...cellStyle("derived"), alignment: WRAPPED },
} satisfies Record<string, Style>;
