// Writes a workbook again with some cells, names and tabs changed or added. Every other part is copied byte for byte.

import { packText, textOf, zipOf, type ZipPart } from "./archive.js";
import { patchSheet, type SheetChanges } from "./patch-sheet.js";
import { StylePatcher } from "./patch-styles.js";
import { escapeAttribute, escapeText, escapeXml } from "./text.js";
import {
  relationshipAttribute,
  relationshipOf,
  relationshipsOf,
  relationshipsPath,
  type DefinedName,
  type Workbook,
} from "./workbook.js";
import { XmlEditor } from "./xml-editor.js";
import { attribute, child, children, isSet, parseXml, type XmlElement } from "./xml.js";

/** What the format puts between a workbook's tabs and its calculation settings. */
const BEFORE_NAMES = ["sheets", "functionGroups", "externalReferences"];
const CONTENT_TYPES = "[Content_Types].xml";
const SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
const FROZEN_CORNER =
  '<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>';

/** Changes the XML that `root` is the tree of. */
type XmlChange = (editor: XmlEditor, root: XmlElement) => void;

export class WorkbookPatch {
  readonly styles: StylePatcher | undefined;
  /** The new text of each part that has changed, by its path. `null` drops the part. */
  private readonly texts = new Map<string, string | null>();

  constructor(
    readonly workbook: Workbook,
    styles = workbook.styles && new StylePatcher(textOf(workbook.styles)),
  ) {
    this.styles = styles;
  }

  editPart({ path }: Pick<ZipPart, "path">, change: (xml: string) => string): void {
    const part = this.workbook.parts.get(path.toLowerCase());
    const xml = this.texts.get(part?.path ?? path) ?? (part && textOf(part));
    if (xml !== undefined) this.texts.set(part?.path ?? path, change(xml));
  }

  editXml(part: Pick<ZipPart, "path">, change: XmlChange): void {
    this.editPart(part, (xml) => {
      const editor = new XmlEditor(xml);
      change(editor, parseXml(xml));
      return editor.result();
    });
  }

  setCells(sheet: Pick<ZipPart, "path">, changes: SheetChanges): void {
    this.editPart(sheet, (xml) => patchSheet(xml, changes));
  }

  /** Adds an empty tab after the last, with its first row and column frozen. */
  addSheet(name: string, widths: readonly number[]): Pick<ZipPart, "path"> {
    const { parts, main } = this.workbook;
    const pathOf = (number: number): string => main.path.replace(/[^/]*$/, `worksheets/sheet${number}.xml`);
    let number = 1;
    while (parts.has(pathOf(number).toLowerCase()) || this.texts.has(pathOf(number))) number++;
    const [path, id] = [pathOf(number), `partySheet${number}`];
    const columns = widths.map(
      (width, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1"/>`,
    );

    let namespace = "";
    this.editXml(main, (editor, root) => {
      const list = child(root, "sheets") ?? root;
      const ids = list.children.map((sheet) => Number(attribute(sheet, "sheetId")) || 0);
      // The two editions of the format have different namespaces, so the new tab takes those of the first.
      const [first = root] = list.children;
      const { prefix = "r", uri = "" } = relationshipAttribute(first) ?? {};
      namespace = uri;
      // Some readers go by the prefix alone. A file may declare it on each tab, and not above them.
      const declaration = prefix in first.tag.ns ? ` xmlns:${prefix}="${uri}"` : "";
      editor.append(list, [
        `<sheet name="${escapeAttribute(escapeText(name))}" sheetId="${Math.max(...ids) + 1}"${declaration} ${prefix}:id="${id}"/>`,
      ]);
      this.texts.set(
        path,
        `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<worksheet xmlns="${root.tag.uri}">${FROZEN_CORNER}<cols>${columns.join("")}</cols><sheetData/></worksheet>`,
      );
    });
    this.editXml({ path: relationshipsPath(main.path) }, (editor, root) =>
      editor.append(root, [
        `<Relationship Id="${id}" Type="${namespace}/worksheet" Target="worksheets/sheet${number}.xml"/>`,
      ]),
    );
    this.editXml({ path: CONTENT_TYPES }, (editor, root) =>
      editor.append(root, [`<Override PartName="/${path}" ContentType="${SHEET_TYPE}"/>`]),
    );
    return { path };
  }

  defineNames(names: Iterable<DefinedName>): void {
    this.editXml(this.workbook.main, (editor, root) => {
      const list = child(root, "definedNames");
      const added: string[] = [];
      for (const { name, range } of names) {
        const xml = `<definedName name="${name}">${escapeXml(range)}</definedName>`;
        const old = children(list, "definedName").find(
          (each) =>
            attribute(each, "name")?.toLowerCase() === name.toLowerCase() &&
            attribute(each, "localSheetId") === undefined,
        );
        if (old) editor.replace(old, xml);
        else added.push(xml);
      }
      if (list) editor.append(list, added);
      else if (added.length > 0)
        editor.insertAfter(lastBeforeNames(root), `<definedNames>${added.join("")}</definedNames>`);
    });
  }

  *bytes(): Generator<Uint8Array> {
    const { parts, styles } = this.workbook;
    const { texts } = this;
    this.askForCalculation();
    this.dropCalculationChain();
    if (styles && this.styles) texts.set(styles.path, this.styles.result());
    const paths = new Set([...[...parts.values()].map(({ path }) => path), ...texts.keys()]);
    yield* zipOf(
      [...paths].flatMap((path) => {
        const text = texts.get(path);
        return text === null
          ? []
          : text === undefined
            ? (parts.get(path.toLowerCase()) ?? [])
            : packText(path, text);
      }),
    );
  }

  /** Excel then works every formula out on opening. */
  private askForCalculation(): void {
    this.editXml(this.workbook.main, (editor, root) => {
      const calculation = child(root, "calcPr");
      const before = child(root, "definedNames") ?? lastBeforeNames(root);
      if (!calculation) editor.insertAfter(before, '<calcPr fullCalcOnLoad="1"/>');
      else if (!isSet(calculation, "fullCalcOnLoad"))
        editor.setAttributes(calculation, { fullCalcOnLoad: 1 });
    });
  }

  /** Excel lists the cells that have formulas, and calls a file damaged if that list is wrong. It can do without it. */
  private dropCalculationChain(): void {
    const { parts, main } = this.workbook;
    const path = relationshipsOf(parts, main.path)
      .find(({ type }) => type === "calcChain")
      ?.path.toLowerCase();
    const chain = parts.get(path ?? "");
    if (!chain) return;
    this.texts.set(chain.path, null);
    for (const list of [relationshipsPath(main.path), CONTENT_TYPES]) {
      this.editXml({ path: list }, (editor, root) => {
        for (const entry of root.children) {
          const target = attribute(entry, "PartName")?.slice(1) ?? relationshipOf(entry, main.path).path;
          if (target.toLowerCase() === path) editor.replace(entry, "");
        }
      });
    }
  }
}

function lastBeforeNames(root: XmlElement): XmlElement {
  return root.children.findLast(({ name }) => BEFORE_NAMES.includes(name)) ?? root;
}
