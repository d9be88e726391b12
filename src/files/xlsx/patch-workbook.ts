// Writes a workbook again with some cells and names changed. Every other part is copied byte for byte.

import { packText, textOf, zipOf, type ZipPart } from "./archive.js";
import { plainFormula } from "./formula-text.js";
import { patchSheet, type CellPatch, type SheetChanges } from "./patch-sheet.js";
import { StylePatcher } from "./patch-styles.js";
import { escapeXml } from "./text.js";
import { relationshipOf, relationshipsOf, relationshipsPath, type Workbook } from "./workbook.js";
import { XmlEditor } from "./xml-editor.js";
import { attribute, child, children, isSet, parseXml, type XmlElement } from "./xml.js";

/** What the format puts between a workbook's tabs and its calculation settings. */
const BEFORE_NAMES = ["sheets", "functionGroups", "externalReferences"];

export class WorkbookPatch {
  private readonly sheets = new Map<ZipPart, SheetChanges>();
  private readonly edits: (readonly [ZipPart, (xml: string) => string])[] = [];
  /** By name in lower case. */
  private readonly names = new Map<string, { name: string; range: string }>();

  private constructor(
    private readonly workbook: Workbook,
    private readonly main: { source: string; root: XmlElement },
    readonly styles: StylePatcher | undefined,
  ) {}

  static async open(workbook: Workbook): Promise<WorkbookPatch> {
    const source = textOf(workbook.main);
    const styles = workbook.styles && new StylePatcher(textOf(workbook.styles));
    return new WorkbookPatch(workbook, { source, root: parseXml(source) }, styles);
  }

  get isEmpty(): boolean {
    return this.sheets.size === 0 && this.names.size === 0 && this.edits.length === 0;
  }

  /** `row` and `column` count from 0. */
  setCell(sheet: ZipPart, row: number, column: number, change: CellPatch): void {
    const changes = this.sheets.get(sheet) ?? new Map<number, Map<number, CellPatch>>();
    this.sheets.set(sheet, changes);
    changes.set(row, (changes.get(row) ?? new Map<number, CellPatch>()).set(column, change));
  }

  /** `edit` gets the part's XML once its cells have been changed. */
  editPart(part: ZipPart, edit: (xml: string) => string): void {
    this.edits.push([part, edit]);
  }

  defineName(name: string, range: string): void {
    const plain = (reference = ""): string => plainFormula(reference).replace(/(\$\w+\$\d+):\1$/, "$1");
    if (plain(this.definitionOf(name)?.text) !== plain(range))
      this.names.set(name.toLowerCase(), { name, range });
  }

  *bytes(): Generator<Uint8Array> {
    const { parts, main, styles } = this.workbook;
    const changed = new Map<ZipPart, string | null>([
      [main, this.patchedMain()],
      ...this.withoutCalculationChain(),
    ]);
    for (const [sheet, changes] of this.sheets) changed.set(sheet, patchSheet(textOf(sheet), changes));
    for (const [part, edit] of this.edits) changed.set(part, edit(changed.get(part) ?? textOf(part)));
    if (styles && this.styles) changed.set(styles, this.styles.result());

    yield* zipOf(
      [...parts.values()].flatMap((part) => {
        const xml = changed.get(part);
        return xml === undefined ? [part] : xml === null ? [] : [packText(part.path, xml)];
      }),
    );
  }

  private definitionOf(name: string): XmlElement | undefined {
    return children(child(this.main.root, "definedNames"), "definedName").find(
      (each) =>
        attribute(each, "name")?.toLowerCase() === name.toLowerCase() &&
        attribute(each, "localSheetId") === undefined,
    );
  }

  private patchedMain(): string {
    const { source, root } = this.main;
    const editor = new XmlEditor(source);
    const added: string[] = [];
    for (const { name, range } of this.names.values()) {
      const xml = `<definedName name="${name}">${escapeXml(range)}</definedName>`;
      const old = this.definitionOf(name);
      if (old) editor.replace(old, xml);
      else added.push(xml);
    }
    const list = child(root, "definedNames");
    const last = list ?? root.children.findLast(({ name }) => BEFORE_NAMES.includes(name)) ?? root;
    if (list) editor.append(list, added);
    else if (added.length > 0) editor.insertAfter(last, `<definedNames>${added.join("")}</definedNames>`);

    // The GM's own formulas may rest on what has changed, and their saved results are left as they were.
    const calculation = child(root, "calcPr");
    if (!calculation) editor.insertAfter(last, '<calcPr fullCalcOnLoad="1"/>');
    else if (!isSet(calculation, "fullCalcOnLoad")) editor.setAttributes(calculation, { fullCalcOnLoad: 1 });
    return editor.result();
  }

  /** Excel lists the cells that have formulas, and calls a file damaged if that list is wrong. It can do without it. */
  private withoutCalculationChain(): [ZipPart, string | null][] {
    const { parts, main } = this.workbook;
    const path = relationshipsOf(parts, main.path)
      .find(({ type }) => type === "calcChain")
      ?.path.toLowerCase();
    const chain = parts.get(path ?? "");
    if (!chain) return [];
    const changed: [ZipPart, string | null][] = [[chain, null]];
    for (const list of [relationshipsPath(main.path), "[Content_Types].xml"].flatMap(
      (each) => parts.get(each.toLowerCase()) ?? [],
    )) {
      const editor = new XmlEditor(textOf(list));
      for (const entry of parseXml(editor.source).children) {
        const target = attribute(entry, "PartName")?.slice(1) ?? relationshipOf(entry, main.path).path;
        if (target.toLowerCase() === path) editor.replace(entry, "");
      }
      changed.push([list, editor.result()]);
    }
    return changed;
  }
}
