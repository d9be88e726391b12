import { TABLES_TAB } from "../../../campaign/tab.js";
import { withThousands } from "../../../engine/basics/words.js";
import type { NumberFormat, OptionsFormat } from "../../../engine/declare/value.js";
import type { Place } from "../../../roster/layout.js";
import { inlineList, type Catalog } from "../catalog.js";
import type { Validation } from "../book.js";

const LARGEST = 1e15;
const LONGEST_TITLE = 32;

function numberValidation({ whole, min, max, unit }: NumberFormat): Validation {
  const bounds = [
    min === undefined ? "" : `, ${withThousands(min)} or more`,
    max === undefined ? "" : `, ${withThousands(max)} or less`,
  ];
  return {
    type: whole ? "whole" : "decimal",
    operator: "between",
    formulae: [min ?? -LARGEST, max ?? LARGEST],
    showErrorMessage: true,
    error: `Type a ${whole ? "whole " : ""}number${unit ? ` (${unit}, without the unit)` : ""}${bounds.join("")}.`,
  };
}

function dropdown({ options, open }: OptionsFormat, catalog: Catalog): Validation {
  const more = options.key === "" ? "" : `, or first add it to ${options.key} on the ${TABLES_TAB.name} tab`;
  return {
    type: "list",
    formulae: [inlineList(options) ?? catalog.rangeName(options, options.nameColumn)],
    showErrorMessage: !open,
    error: `Choose from the list${more}.`,
  };
}

/**
 * Warns of what the formulas could not read. What the book merely forbids is colored instead.
 * It never rejects, since that would also stop the sidebar from writing the cell.
 */
export function validationFor({ column, unit }: Place, catalog: Catalog): Validation | undefined {
  const { kind, format, label } = column;
  if (kind !== "field") return undefined;
  const common = { allowBlank: true, errorStyle: "warning", errorTitle: label.slice(0, LONGEST_TITLE) };
  if (format.type === "choice") return { ...common, ...dropdown(format, catalog) };
  if (format.type !== "number") return undefined;
  return { ...common, ...numberValidation(unit ? { type: "number", whole: false, min: 0, unit } : format) };
}
