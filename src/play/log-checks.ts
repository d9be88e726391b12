// Finds what a GM has typed in a log that no action would read.

import { capitalized, fold, joinWords, quoted } from "../engine/basics/words.js";
import { cellText, columnLetters, isBlank, type Cell } from "../engine/reading/cell.js";
import { misspeltName } from "../roster/headers.js";
import { LOG_COLUMNS, type LogColumn, type LogHeader } from "./log.js";

const OTHER_NAMES: Partial<Record<LogColumn, RegExp>> = {
  what: /^(skill|stat|pool|weapon|spell|item|ability|attribute|part|vs|against)$/,
  amount:
    /^(points?|pts|damage|dmg|value|number|quantity|qty|count|howmuch|target|tn|dc|difficulty|xp|hp|cost)$/,
  modifier: /^(bonus|penalty|mods?|modifiers|plus|adjustment)$/,
  dice: /^(rolls?|rolled|die|faces?|throws?|thrown)$/,
};
/** Columns that number the rows, and say nothing about an action. */
const BOOKKEEPING =
  /^(session|scene|round|turn|day|week|year|time|page|episode|encounter|fight|no|id|row|line|notes?|comments?)(no|number)?$|^$/;
const NUMBER_OR_DICE = /^[+-]?(\d|d\d)[\d\sd+.,-]*$/i;
const NUMBER_COLUMNS = ["amount", "modifier", "dice"] as const;

/** What stands under a misspelt header would be passed over, and history under one applied again. */
export function whyHeaderIsUnclear({ places }: LogHeader, headers: readonly Cell[]): string | undefined {
  const absent = LOG_COLUMNS.filter((column) => places[column] === undefined && column !== "note");
  for (const cell of headers) {
    const meant = LOG_COLUMNS.some((column) => column === fold(cellText(cell)))
      ? undefined
      : misspeltName(cell, absent);
    if (meant) return `has the header ${quoted(cellText(cell))}. If it means ${meant}, rename it to that.`;
  }
  return undefined;
}

/** For a row that is about to be applied. */
export function whyRowIsUnclear(
  { places }: LogHeader,
  headers: readonly Cell[],
  cells: readonly Cell[],
): string | undefined {
  const known = Object.values(places);
  for (const [index, cell] of cells.entries()) {
    if (known.includes(index) || isBlank(cell)) continue;
    const [text, header] = [cellText(cell).trim(), cellText(headers[index]).trim()];
    if (header === "")
      return `${quoted(text)} in column ${columnLetters(index)} has no header, so no action would read it. Move it under one, such as Amount or Note.`;
    const isMeant = (column: LogColumn): boolean =>
      column === fold(header) || !!OTHER_NAMES[column]?.test(fold(header));
    const named = LOG_COLUMNS.filter(
      (column) => column !== "note" && isMeant(column) && isBlank(cells[places[column] ?? -1]),
    );
    const couldBeAny = NUMBER_OR_DICE.test(text) && !BOOKKEEPING.test(fold(header));
    const meant =
      named.length > 0 || !couldBeAny
        ? named
        : NUMBER_COLUMNS.filter((column) => places[column] === undefined);
    if (meant.length > 0) {
      const headings = joinWords(meant.map(capitalized), "or");
      return `${quoted(text)} is under ${quoted(header)}, which no action reads. Put it under ${headings} or, if it is only for you, under Note.`;
    }
  }
  return undefined;
}
