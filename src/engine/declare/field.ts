import { type Description, type Field, labelOf, type Stat } from "./stat.js";
import { oneOf, type Table } from "./table.js";
import type { Entries, Format, NumberFormat, OptionsFormat, Value } from "./value.js";

interface FieldDeclaration<T extends Value>
  extends
    Description,
    Pick<Field<T>, "unlessTyped" | "exemption" | "takesRange" | "default" | "defaultFormula"> {
  /** May be left blank. A field with a default always may. */
  readonly optional?: boolean;
}

export type NumberDeclaration = Omit<NumberFormat, "type" | "whole"> & { readonly decimal?: boolean };

export function numberFormat({
  decimal,
  signed,
  unit,
  min,
  max,
  step,
  words,
}: NumberDeclaration): NumberFormat {
  return { type: "number", whole: !decimal, signed, unit, min, max, step, words };
}

export function stepOf({ format }: Stat): number | undefined {
  return format.type === "number" ? format.step : undefined;
}

function field<T extends Value>(declaration: FieldDeclaration<T>, format: Format): Field<T> {
  const hasDefault = declaration.default !== undefined || declaration.defaultFormula !== undefined;
  const required = !declaration.optional && !hasDefault;
  return { ...declaration, kind: "field", label: labelOf(declaration), format, required };
}

export function numberField(declaration: FieldDeclaration<number> & NumberDeclaration): Field<number> {
  return field(declaration, numberFormat(declaration));
}

/** A d100 result, where 00 is 100. */
export function percentileField(declaration: FieldDeclaration<number>): Field<number> {
  return numberField({ ...declaration, min: 1, max: 100, words: { "0": 100, "00": 100 } });
}

export function textField(declaration: FieldDeclaration<string>): Field<string> {
  return field(declaration, { type: "text" });
}

/** One of a table's row names. With `open`, any other text is accepted too. */
export function choiceField(
  declaration: FieldDeclaration<string> & { readonly options: Table; readonly open?: boolean },
): Field<string> {
  return field(declaration, {
    type: "choice",
    options: declaration.options,
    open: declaration.open ?? false,
  });
}

/** Whether a column holds things with their counts. */
export function holdsItems(field: Field): field is Field<Entries> {
  return field.format.type === "list" && field.format.isCounted === true;
}

/** Entries named after a table's rows. With `open`, or without a table, any other name is accepted too. */
export function listField(
  declaration: FieldDeclaration<Entries> & Partial<Omit<OptionsFormat, "type">>,
): Field<Entries> {
  const {
    options = oneOf([]),
    open = declaration.options === undefined,
    isCounted,
    isFreeForm,
    money,
  } = declaration;
  return field(declaration, { type: "list", options, open, isCounted, isFreeForm, money });
}
