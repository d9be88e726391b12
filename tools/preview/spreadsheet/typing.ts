import type { StoredCell, Value } from "./tab.js";

const YEAR = 2026;

function parsed(text: string): Value {
  const trimmed = text.trim();
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(trimmed)) return Number(trimmed);
  if (/^\d+%$/.test(trimmed)) return parseInt(trimmed) / 100;
  if (/^(true|false)$/i.test(trimmed)) return trimmed.toLowerCase() === "true";
  const [, month, day] = /^(\d{1,2})[-/](\d{1,2})$/.exec(trimmed) ?? [];
  return month && day ? new Date(Date.UTC(YEAR, Number(month) - 1, Number(day))) : text;
}

/**
 * What a cell holds once `input` is typed or written to it. Where Google's behaviour is undocumented this takes
 * the worse case: plain text does not stop a formula, and it shows a leading apostrophe.
 */
export function typedInto({ numberFormat }: StoredCell, input: Value): Pick<StoredCell, "value" | "formula"> {
  const holding = (value: Value, formula?: string): ReturnType<typeof typedInto> => ({ value, formula });
  if (typeof input === "string" && input.startsWith("=")) return holding("#NAME?", input);
  if (numberFormat === "@") return holding(String(input));
  if (typeof input !== "string") return holding(input);
  if (/^\+\D/.test(input)) return holding("#NAME?", `=${input}`);
  return holding(input.startsWith("'") ? input.slice(1) : parsed(input));
}
