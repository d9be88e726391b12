// Changes some of a worksheet's cells, and leaves the rest of its XML as it is.

import { cellAddress } from "../../engine/reading/cell.js";
import { type Content, contentXml, isFormula } from "./cell-xml.js";
import { areaOf, columnAfter, rowAfter } from "./cells.js";
import { SharedFormulas } from "./formula-text.js";
import { escapeAttribute, escapeXml } from "./text.js";
import { XmlEditor } from "./xml-editor.js";
import { attribute, child, children, type XmlElement, XmlReader } from "./xml.js";

export interface CellPatch {
  readonly content?: Content;
  /**
   * A style's number, an earlier row whose style in the file it takes, or the neighbour whose style a new cell takes.
   * A cell that exists otherwise keeps its own.
   */
  readonly style?: number | { readonly row: number } | "above" | "left";
  /** The formula, which without `content` is the cell's own, has no saved result. Any program works it out on opening. */
  readonly isStale?: boolean;
}

/** By row and then by column, both from 0. */
export type SheetChanges = ReadonlyMap<number, ReadonlyMap<number, CellPatch>>;

const PIECE_CHARACTERS = 1 << 16;

const ascending = (keys: Iterable<number>): number[] => [...keys].sort((a, b) => a - b);

class SheetPatcher {
  private readonly editor: XmlEditor;
  private readonly shared = new SharedFormulas();
  /** Shared formulas whose first cell has been replaced, so that the others must each have their own. */
  private readonly unshared = new Set<string>();
  private stylesAbove: (string | undefined)[] = [];
  private styles: (string | undefined)[] = [];
  /** The file's own styles, of those rows that a change takes its style from. */
  private readonly lentStyles = new Map<number, (string | undefined)[]>();

  constructor(
    source: string,
    private readonly changes: SheetChanges,
  ) {
    this.editor = new XmlEditor(source);
    for (const cells of changes.values())
      for (const { style } of cells.values())
        if (typeof style === "object") this.lentStyles.set(style.row, []);
  }

  patch(): string {
    const { editor } = this;
    const reader = new XmlReader("row");
    const waiting = ascending(this.changes.keys()).reverse();
    let row = -1;
    for (let at = 0; at < editor.source.length; at += PIECE_CHARACTERS) {
      for (const element of reader.write(editor.source.slice(at, at + PIECE_CHARACTERS))) {
        row = rowAfter(row, element);
        for (let next = waiting.at(-1); next !== undefined && next <= row; next = waiting.at(-1)) {
          if (next < row) editor.insertBefore(element, this.newRow(next));
          waiting.pop();
        }
        this.patchRow(element, row);
      }
    }
    const root = reader.end();
    editor.append(
      child(root, "sheetData") ?? root,
      waiting.reverse().map((next) => this.newRow(next)),
    );
    this.widen(child(root, "dimension"));
    return editor.result();
  }

  private newRow(row: number): string {
    this.startRow();
    const cells = ascending(this.changes.get(row)?.keys() ?? []).map((column) => this.cellXml(row, column));
    return `<row r="${row + 1}">${cells.join("")}</row>`;
  }

  private startRow(): void {
    [this.stylesAbove, this.styles] = [this.styles, []];
  }

  private patchRow(element: XmlElement, row: number): void {
    this.startRow();
    const waiting = ascending(this.changes.get(row)?.keys() ?? []).reverse();
    // It says which columns the row uses, and is optional.
    if (waiting.length > 0 && attribute(element, "spans"))
      this.editor.setAttributes(element, { spans: undefined });
    let column = -1;
    let last: XmlElement | undefined;
    const lent = this.lentStyles.get(row);
    for (const cell of children(element, "c")) {
      column = columnAfter(column, cell);
      while ((waiting.at(-1) ?? Infinity) < column)
        this.editor.insertBefore(cell, this.cellXml(row, waiting.pop() ?? 0));
      this.styles[column] = attribute(cell, "s");
      if (lent) lent[column] = this.styles[column];
      const change = waiting.at(-1) === column ? this.changes.get(row)?.get(waiting.pop() ?? 0) : undefined;
      const isReplaced = !!change && (!change.isStale || change.content !== undefined);
      const staleResult = change?.isStale && child(cell, "v");
      if (isReplaced) this.editor.replace(cell, this.cellXml(row, column, true));
      else if (staleResult) this.editor.replace(staleResult, "");
      this.keepSharedFormula(child(cell, "f"), row, column, isReplaced);
      last = cell;
    }
    const added = waiting.reverse().map((next) => this.cellXml(row, next));
    if (!last) this.editor.append(element, added);
    else for (const xml of added) this.editor.insertAfter(last, xml);
  }

  private keepSharedFormula(
    formula: XmlElement | undefined,
    row: number,
    column: number,
    isReplaced: boolean,
  ): void {
    const id = formula && attribute(formula, "si");
    if (!formula || id === undefined) return;
    const text = this.shared.read(formula, row, column);
    if (isReplaced && formula.text !== "") this.unshared.add(id);
    if (!isReplaced && this.unshared.has(id) && typeof text !== "string")
      this.editor.replace(formula, `<f>${escapeXml(text())}</f>`);
  }

  private cellXml(row: number, column: number, exists = false): string {
    const { content, style, isStale } = this.changes.get(row)?.get(column) ?? {};
    if (typeof style === "number") this.styles[column] = String(style);
    else if (typeof style === "object") this.styles[column] = this.lentStyles.get(style.row)?.[column];
    else if (style && !exists)
      this.styles[column] = style === "above" ? this.stylesAbove[column] : this.styles[column - 1];
    const id = this.styles[column];
    const rest =
      isStale && isFormula(content) ? `><f>${escapeXml(content.formula)}</f></c>` : contentXml(content);
    return `<c r="${cellAddress(row, column)}"${id === undefined ? "" : ` s="${escapeAttribute(id)}"`}${rest}`;
  }

  /** Some programs read no further than a tab says that it reaches. */
  private widen(dimension: XmlElement | undefined): void {
    if (!dimension) return;
    const area = areaOf(attribute(dimension, "ref") ?? "A1");
    let { bottom, right } = area;
    for (const [row, cells] of this.changes)
      [bottom, right] = [Math.max(bottom, row), Math.max(right, ...cells.keys())];
    if (bottom > area.bottom || right > area.right)
      this.editor.setAttributes(dimension, { ref: `A1:${cellAddress(bottom, right)}` });
  }
}

export function patchSheet(xml: string, changes: SheetChanges): string {
  return new SheetPatcher(xml, changes).patch();
}
