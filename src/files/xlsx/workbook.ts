// Finds a workbook's parts, by following its relationships.

import type { SaxesAttributeNS } from "saxes";
import { Refusal } from "../../engine/basics/errors.js";
import { damaged, textOf, type ZipPart } from "./archive.js";
import { richText, type CellContext } from "./cells.js";
import { numberFormats } from "./number-formats.js";
import { unescapeText } from "./text.js";
import { attribute, child, children, isSet, parseXml, streamElements, type XmlElement } from "./xml.js";

export interface Relationship {
  readonly id: string | undefined;
  /** The last word of its type: "worksheet". */
  readonly type: string;
  /** Its target's path in the archive. */
  readonly path: string;
}

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly part: ZipPart;
  /** Among all the workbook's tabs, from 0. */
  readonly position: number;
}

export interface DefinedName {
  readonly name: string;
  readonly range: string;
  /** It holds on one tab only. */
  readonly isLocal?: boolean;
}

export interface Workbook extends CellContext {
  readonly parts: ReadonlyMap<string, ZipPart>;
  readonly main: ZipPart;
  readonly styles: ZipPart | undefined;
  /** In the order of their tabs, without those that are only a chart. */
  readonly sheets: readonly Worksheet[];
  /** With those. */
  readonly tabNames: readonly string[];
  readonly names: readonly DefinedName[];
}

export function relationshipsPath(path: string): string {
  return path.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);
}

function resolved(from: string, target: string): string {
  const steps = target.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const step of target.split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export function relationshipOf(element: XmlElement, from: string): Relationship {
  const target = (attribute(element, "Target") ?? "").replaceAll("\\", "/");
  return {
    id: attribute(element, "Id"),
    type: attribute(element, "Type")?.split("/").at(-1) ?? "",
    path: resolved(from, target),
  };
}

/** What the part at `path` refers to. The archive's own path is empty. */
export function relationshipsOf(parts: Workbook["parts"], path: string): Relationship[] {
  const list = readXml(parts.get(relationshipsPath(path).toLowerCase()));
  return children(list, "Relationship").map((element) => relationshipOf(element, path));
}

export function readXml(part: ZipPart | undefined): XmlElement | undefined {
  return part && parseXml(textOf(part));
}

function readStrings(part: ZipPart | undefined): string[] {
  const strings: string[] = [];
  if (!part) return strings;
  for (const items of streamElements(part.text(), "si"))
    for (const item of items) strings.push(richText(item));
  return strings;
}

/** The attribute is `r:id`, whatever prefix the file has chosen. */
export function relationshipAttribute({ tag }: XmlElement): SaxesAttributeNS | undefined {
  return Object.values(tag.attributes).find(({ local, uri }) => local === "id" && uri !== "");
}

export function readWorkbook(label: string, parts: Workbook["parts"]): Workbook {
  const document = relationshipsOf(parts, "").find(({ type }) => type === "officeDocument");
  const main = parts.get((document?.path ?? "xl/workbook.xml").toLowerCase());
  const root = main && readXml(main.path.endsWith(".xml") ? main : undefined);
  if (!main || root?.name !== "workbook") {
    throw new Refusal(
      `${label} is not an .xlsx workbook. Open it in the program that made it, and export it as .xlsx or CSV.`,
    );
  }

  const relationships = relationshipsOf(parts, main.path);
  const byId = new Map(relationships.map((relationship) => [relationship.id, relationship]));
  const partAt = ({ path }: Relationship): ZipPart => {
    const part = parts.get(path.toLowerCase());
    if (!part) throw damaged(label);
    return part;
  };
  const [styles, strings] = ["styles", "sharedStrings"].map((wanted) => {
    const relationship = relationships.find(({ type }) => type === wanted);
    return relationship && partAt(relationship);
  });
  const tabs = children(child(root, "sheets"), "sheet");
  const tabNames = tabs.map((sheet) => unescapeText(attribute(sheet, "name") ?? ""));
  return {
    parts,
    tabNames,
    names: children(child(root, "definedNames"), "definedName").map((each) => ({
      name: attribute(each, "name") ?? "",
      range: each.text,
      isLocal: attribute(each, "localSheetId") !== undefined,
    })),
    main,
    styles,
    strings: readStrings(strings),
    formats: numberFormats(readXml(styles)),
    isFrom1904: isSet(child(root, "workbookPr"), "date1904"),
    sheets: tabs.flatMap((sheet, position) => {
      const relationship = byId.get(relationshipAttribute(sheet)?.value);
      if (!relationship) throw damaged(label);
      if (relationship.type !== "worksheet") return [];
      const hidden = (attribute(sheet, "state") ?? "visible") !== "visible";
      return { name: tabNames[position] ?? "", hidden, part: partAt(relationship), position };
    }),
  };
}
