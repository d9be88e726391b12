import type { ZipPart } from "./archive.js";
import { areaOf, richText } from "./cells.js";
import { readXml, relationshipsOf, type Workbook } from "./workbook.js";
import { attribute, child, children } from "./xml.js";

export interface CellComment {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** What a tab has besides its cells: the types of its relationships, and its comments. */
export function attachmentsOf(
  { parts }: Workbook,
  part: ZipPart,
): { types: string[]; comments: CellComment[] } {
  const types: string[] = [];
  const comments: CellComment[] = [];
  for (const { type, path } of relationshipsOf(parts, part.path)) {
    const root = ["comments", "drawing"].includes(type) ? readXml(parts.get(path.toLowerCase())) : undefined;
    // Sheets gives every tab a drawing, even one with nothing in it.
    if (root?.children.length !== 0) types.push(type);
    for (const comment of children(child(root, "commentList"), "comment")) {
      const { top: row, left: column } = areaOf(attribute(comment, "ref") ?? "A1");
      comments.push({ row, column, text: richText(child(comment, "text") ?? comment) });
    }
  }
  return { types, comments };
}
