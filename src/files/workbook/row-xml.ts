import { columnLetters } from "../../engine/reading/cell.js";
import { contentXml, type Content } from "../xlsx/cell-xml.js";
import { withOwnFormat, type Style } from "./styles.js";

/** A workbook lists each style and each text once, and its cells refer to them by number. */
export interface Registry {
  readonly styleId: (style: Style) => number;
  readonly textId: (text: string) => number;
}

interface Row {
  /** From 1. */
  readonly row: number;
  readonly height: number | undefined;
  readonly contents: readonly Content[];
  readonly styles: readonly (Style | undefined)[];
}

export function rowXml({ row, height, contents, styles }: Row, registry: Registry): string {
  let xml = `<row r="${row}"${height ? ` ht="${height}" customHeight="1"` : ""}>`;
  for (let i = 0; i < contents.length; i++) {
    const content = contents[i];
    const style = withOwnFormat(styles[i], content);
    xml += `<c r="${columnLetters(i)}${row}"${style ? ` s="${registry.styleId(style)}"` : ""}${contentXml(content, registry.textId)}`;
  }
  return `${xml}</row>`;
}
