import { crc32, deflateRawSync } from "node:zlib";

export interface ZipPart {
  readonly content: string;
  readonly declaredSize?: number;
  readonly checksum?: number;
  readonly encrypted?: boolean;
}

/** Built by hand, so that a test can choose the order of the parts and make the directory lie. */
export function zip(parts: Record<string, string | ZipPart>): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, given] of Object.entries(parts)) {
    const part: ZipPart = typeof given === "string" ? { content: given } : given;
    const bytes = Buffer.from(part.content);
    const packed = deflateRawSync(bytes);
    const shared = Buffer.concat([
      shorts(20, part.encrypted ? 1 : 0, 8, 0, 33),
      longs(part.checksum ?? crc32(bytes), packed.length, part.declaredSize ?? bytes.length),
      shorts(path.length, 0),
    ]);
    const name = Buffer.from(path);
    const body = Buffer.concat([longs(0x04034b50), shared, name, packed]);
    bodies.push(body);
    directory.push(
      Buffer.concat([longs(0x02014b50), shorts(20), shared, shorts(0, 0, 0), longs(0, offset), name]),
    );
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const end = [longs(0x06054b50), shorts(0, 0, bodies.length, bodies.length), longs(listing.length, offset)];
  return Buffer.concat([...bodies, listing, ...end, shorts(0)]);
}

const shorts = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const SHEET_PATH = "xl/worksheets/party.xml";

export function sheetXml(rows: string, afterRows = ""): string {
  return `<worksheet ${MAIN}><sheetData>${rows}</sheetData>${afterRows}</worksheet>`;
}

/** The parts of a workbook with a chart tab and then "Party". Style 1 is a date, and style 2 is `170 cm`. */
export function workbookParts(
  rows: string,
  { strings = "", afterRows = "", properties = "" } = {},
): Record<string, string> {
  const relationship = (type: string, target: string): string =>
    `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  return {
    [SHEET_PATH]: sheetXml(rows, afterRows),
    "xl/chartsheets/sheet1.xml": `<chartsheet ${MAIN}/>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings}</sst>`,
    "xl/styles.xml": String.raw`<styleSheet ${MAIN}>
      <numFmts><numFmt numFmtId="164" formatCode="0\ \c\m"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><workbookPr ${properties}/><sheets>
      <sheet name="Chart" sheetId="2" r:id="chartsheet"/><sheet name="Party" sheetId="1" r:id="worksheet"/>
      </sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${[
      relationship("chartsheet", "chartsheets/sheet1.xml"),
      relationship("worksheet", `/${SHEET_PATH}`),
      relationship("styles", "styles.xml"),
      relationship("sharedStrings", "sharedStrings.xml"),
    ].join("")}</Relationships>`,
  };
}
