// A tab's merges are listed after its rows, but are needed before them. Parsing every tab twice would double the
// time to read one, and a huge tab of something else would hold up the rest. So the rows are skimmed as text.

import { SaxesParser } from "saxes";
import type { Area } from "../../engine/reading/cell.js";
import type { ZipPart } from "./archive.js";
import { areaOf } from "./cells.js";

export interface Survey {
  /** Its address. It serves for progress and a prompt refusal, and is empty where the skim cannot tell. */
  readonly lastFilledCell: string;
  readonly merges: readonly Area[];
  readonly filter?: Area;
}

const END_OF_ROWS = /^.*<(?:\/(?:\w+:)?sheetData\s*|(?:\w+:)?sheetData\s*\/)>/s;
const LAST_FILLED_CELL =
  /^.*<(?:\w+:)?c r=["']([A-Z]+\d+)[^<>]*>(?:<(?:\w+:)?f[^<]*(?:<\/[\w:]+>)?)?<(?:\w+:)?(?:v>[^<]|is>)/s;
/** Enough of one piece to hold a tag that the next completes. */
const OVERLAP = 40;

function areasIn(afterRows: string): Omit<Survey, "lastFilledCell"> {
  const merges: Area[] = [];
  let filter: Area | undefined;
  const parser = new SaxesParser({ fragment: true });
  parser.on("opentag", ({ name, attributes: { ref } }) => {
    if (/(^|:)mergeCell$/.test(name) && typeof ref === "string") merges.push(areaOf(ref));
    if (/(^|:)autoFilter$/.test(name) && typeof ref === "string") filter ??= areaOf(ref);
  });
  // The worksheet's own closing tag has no match here. Reading the rows reports any real damage.
  parser.on("error", () => undefined);
  parser.write(afterRows);
  return { merges, filter };
}

export function surveySheet(part: ZipPart): Survey {
  let lastFilledCell = "";
  let overlap = "";
  let afterRows = "";
  for (const piece of part.text()) {
    const xml = overlap + piece;
    overlap = xml.slice(-OVERLAP);
    lastFilledCell = LAST_FILLED_CELL.exec(xml)?.[1] ?? lastFilledCell;
    const rows = xml.includes("sheetData") ? END_OF_ROWS.exec(xml)?.[0] : undefined;
    if (rows !== undefined) afterRows = ` ${xml.slice(rows.length)}`;
    else if (afterRows !== "") afterRows += piece;
  }
  return { lastFilledCell, ...areasIn(afterRows) };
}
