// exceljs's streaming reader misreads several kinds of cell, so each is first rewritten as one it reads well.

/** It takes a formula's result for a number, which loses FALSE, errors and dates. Plain values are safe. */
const FORMULA_WITH_RESULT = /<f(?: [^<>]*)?(?:\/>|>[^<]*<\/f>)(?=\s*<(?:v(?: [^<>/]*)?>[^<]|is>))/g;
/** It keeps only the last run of inline rich text, and takes a pronunciation guide for the text itself. */
const COMPOUND_TEXT = /<(is|si)>(?!<t(?: [^<>]*)?>[^<]*<\/t><\/\1>)((?:(?!<\1>).)*?)<\/\1>/gs;
const PRONUNCIATION = /<rPh\b.*?<\/rPh>/gs;
const TEXT_RUN = /<t(?: [^<>/]*)?>([^<]*)<\/t>/g;
/** It decodes entities twice. `_x0026_` is the format's other way to write an ampersand. */
const AMPERSAND_BEFORE_ENTITY_NAME = /&amp;(?=[a-z]+;)/g;
/** It would read the date 2024-03-04 as the number 2024. */
const ISO_DATE_TYPE = / t="d"(?=[^<>]*>)/g;
/** It adds indentation after a value to the value. */
const INDENTATION = /(<\/(?:v|is|f)>)\s+/g;
/** Formatting alone can fill a million rows, and it would build an object for every cell. */
const EMPTY_CELL_OR_ROW = /<(?:c|row) [^<>]*\/>/g;
/** It takes the `m` in the number format `0\ \c\m` for a month, and so 170 cm for a date. */
const NUMBER_FORMAT = /formatCode="[^"]*"/g;
const LITERAL_CHARACTER = /[\\_*][a-z]/gi;

/** It knows only Excel's way to say that dates count from 1904, not LibreOffice's. */
export function simplifyWorkbook(xml: string): string {
  return xml.replace('date1904="true"', 'date1904="1"');
}

export function simplifyStyles(xml: string): string {
  return xml.replace(NUMBER_FORMAT, (format) => format.replace(LITERAL_CHARACTER, " "));
}

export function simplifySheet(xml: string): string {
  return flattenText(xml)
    .replace(EMPTY_CELL_OR_ROW, "")
    .replace(FORMULA_WITH_RESULT, "")
    .replace(INDENTATION, "$1")
    .replace(AMPERSAND_BEFORE_ENTITY_NAME, "_x0026_")
    .replace(ISO_DATE_TYPE, ' t="str"');
}

export function flattenText(xml: string): string {
  return xml.replace(COMPOUND_TEXT, (_whole, element: string, content: string) => {
    const runs = Array.from(content.replace(PRONUNCIATION, "").matchAll(TEXT_RUN), ([, text]) => text);
    return `<${element}><t>${runs.join("")}</t></${element}>`;
  });
}
