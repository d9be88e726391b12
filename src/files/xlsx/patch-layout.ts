// Changes how a worksheet is laid out, and leaves its cells as they are.

import { rowAfter } from "./cells.js";
import { escapeXml } from "./text.js";
import { XmlEditor } from "./xml-editor.js";
import { attribute, child, children, parseXml } from "./xml.js";

export interface WorksheetLayout {
  readonly columns: readonly { readonly width: number; readonly isHidden: boolean }[];
  readonly merges: readonly string[];
  readonly dropdowns: readonly { readonly range: string; readonly list: string }[];
  readonly colors: readonly { readonly range: string; readonly formula: string; readonly styleId: number }[];
}

const REPLACED = ["cols", "mergeCells", "conditionalFormatting", "dataValidations"];
/** What the format puts before a worksheet's merges. */
const BEFORE_MERGES = [
  "sheetData",
  "sheetCalcPr",
  "sheetProtection",
  "protectedRanges",
  "scenarios",
  "autoFilter",
  "sortState",
];

function listXml(name: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`<${name} count="${items.length}">${items.join("")}</${name}>`] : [];
}

/** Puts these in place of the worksheet's own widths, merges, dropdowns and conditional formats. */
export function withSheetLayout(
  xml: string,
  { columns, merges, dropdowns, colors }: WorksheetLayout,
): string {
  const [editor, root] = [new XmlEditor(xml), parseXml(xml)];
  const [data, last] = [
    child(root, "sheetData"),
    root.children.findLast(({ name }) => BEFORE_MERGES.includes(name)),
  ];
  if (!data || !last) return xml;
  // Excel moves a dropdown that reads another tab into an extension, which has an empty name here.
  const isReplaced = (name: string, text: string): boolean =>
    REPLACED.includes(name) ||
    name === "phoneticPr" ||
    (name === "extLst" && text.includes("dataValidation"));
  for (const element of root.children)
    if (isReplaced(element.name, xml.slice(element.contentStart, element.end))) editor.replace(element, "");
  const widths = columns.map(
    ({ width, isHidden }, i) =>
      `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1" hidden="${Number(isHidden)}"/>`,
  );
  editor.insertBefore(data, `<cols>${widths.join("")}</cols>`);
  const added = [
    ...listXml(
      "mergeCells",
      merges.map((range) => `<mergeCell ref="${range}"/>`),
    ),
    ...colors.map(
      ({ range, formula, styleId }, i) =>
        `<conditionalFormatting sqref="${range}"><cfRule type="expression" dxfId="${styleId}" priority="${i + 1}"><formula>${escapeXml(formula)}</formula></cfRule></conditionalFormatting>`,
    ),
    ...listXml(
      "dataValidations",
      dropdowns.map(
        ({ range, list }) =>
          `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>${escapeXml(list)}</formula1></dataValidation>`,
      ),
    ),
  ];
  for (const piece of added) editor.insertAfter(last, piece);
  return editor.result();
}

/** `heights` are in points, by row from 0. */
export function withRowHeights(
  xml: string,
  heights: readonly (number | undefined)[],
  how: "exactly" | "at least",
): string {
  const editor = new XmlEditor(xml);
  let row = -1;
  for (const element of children(child(parseXml(xml), "sheetData"), "row")) {
    const height = heights[(row = rowAfter(row, element))];
    if (height !== undefined && (how === "exactly" || height > Number(attribute(element, "ht") ?? 0)))
      editor.setAttributes(element, { ht: height, customHeight: 1 });
  }
  return editor.result();
}
