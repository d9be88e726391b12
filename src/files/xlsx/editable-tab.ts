import type { Cell } from "../../engine/reading/cell.js";
import type { FileTab, RowFormulas } from "../tab.js";
import type { ZipPart } from "./archive.js";
import type { CellPatch } from "./patch-sheet.js";
import type { StylePatcher } from "./patch-styles.js";

/** A tab of a workbook that is about to be saved. */
export interface EditableTab {
  readonly seen: FileTab;
  readonly rows: readonly { readonly cells: readonly Cell[]; readonly formulas?: RowFormulas }[];
  readonly styles: StylePatcher | undefined;
  setCell(row: number, column: number, change: CellPatch): void;
  /** Changes the XML of the tab, or of a part that belongs to it, after its cells. A later edit of that name replaces this one. */
  editXml(name: string, edit: (xml: string) => string, part?: ZipPart): void;
}
