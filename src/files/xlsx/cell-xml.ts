import { cellText, isFormatted, type Cell } from "../../engine/reading/cell.js";
import { dayNumber } from "./number-formats.js";
import { escapeText, escapeXml } from "./text.js";

/** A formula without its leading `=`, and its cached result. */
export interface FormulaCell {
  readonly formula: string;
  readonly result: number | string;
}

export type Content = Cell | FormulaCell | undefined;

export function isFormula(content: Content): content is FormulaCell {
  return typeof content === "object" && content !== null && "formula" in content;
}

function formulaXml({ formula, result }: FormulaCell): string {
  const [type, value] =
    typeof result === "number" ? ["", result] : [' t="str"', escapeXml(escapeText(result))];
  return `${type}><f>${escapeXml(formula)}</f><v>${value}</v></c>`;
}

/** The rest of a cell's element, from its type on. Without `textId` to list its text, the cell holds the text itself. */
export function contentXml(content: Content, textId?: (text: string) => number): string {
  if (typeof content === "number" && Number.isFinite(content)) return `><v>${content}</v></c>`;
  if (typeof content === "boolean") return ` t="b"><v>${Number(content)}</v></c>`;
  if (isFormula(content)) return formulaXml(content);
  if (isFormatted(content)) return `><v>${content.stored.number}</v></c>`;
  const text = cellText(content);
  if (text === "") return "/>";
  if (content instanceof Date) return `><v>${dayNumber(content)}</v></c>`;
  if (!textId)
    return ` t="inlineStr"><is><t xml:space="preserve">${escapeXml(escapeText(text))}</t></is></c>`;
  return ` t="s"><v>${textId(escapeText(text))}</v></c>`;
}
