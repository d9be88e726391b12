// Reads as much of a cell's formula as it takes to tell what a call of Party Sheet's refers to.

import type { Tab } from "../../campaign/tab.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { columnIndex, columnLetters } from "../../engine/reading/cell.js";
import type { Region } from "./snapshot.js";

export interface Call {
  /** In lower case: a game's id, or `partysheet`. */
  readonly prefix: string;
  /** In lower case: `stats`, `max_load`. */
  readonly key: string;
  readonly args: readonly string[];
  /** The formula starts with this call, so what the call returns is what the cell shows. */
  readonly isOutermost: boolean;
}

export interface RangeReference extends Region {
  /** Absent for the formula's own tab. */
  readonly tabName?: string;
}

const OUR_CALL = /\b([a-z]+)_(\w+)\(/i;
const TOKEN = /"(?:[^"]|"")*"|'(?:[^']|'')*'|[^]/g;
const REFERENCE = /^(?:'((?:[^']|'')+)'!|([^'!]+)!)?\$?([a-z]{1,3})\$?(\d*)(?::\$?([a-z]{1,3})\$?(\d*))?$/i;
const NAME = /^(?!true$|false$)[a-z_]\w*$/i;

/** Splits what follows a call's opening bracket. Beside `;`, a comma is a decimal mark. */
function argumentsIn(text: string): string[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const separator = tokens.includes(";") ? ";" : ",";
  const args = [""];
  let depth = 0;
  for (const token of tokens) {
    if (token === "(" || token === "{") depth++;
    if ((token === ")" || token === "}") && --depth < 0) break;
    if (token === separator && depth === 0) args.push("");
    else args.push(`${args.pop() ?? ""}${token}`);
  }
  return args.map((argument) => argument.trim());
}

/** The first call in a formula whose name has the shape of ours. */
export function callIn(formula: string): Call | undefined {
  const match = OUR_CALL.exec(formula);
  if (!match) return undefined;
  const [whole, prefix = "", key = ""] = match;
  return {
    prefix: prefix.toLowerCase(),
    key: key.toLowerCase(),
    args: argumentsIn(formula.slice(match.index + whole.length)),
    isOutermost: /^=\s*$/.test(formula.slice(0, match.index)),
  };
}

export function isGiven(argument = ""): boolean {
  return argument !== "" && argument !== '""';
}

/** Reads `B2`, `A1:D9`, `A2:D` or `'Our rules'!A:B`. A range with no last row has no end. */
export function readReference(text: string): RangeReference | undefined {
  const [match, inQuotes, bare, left = "", top = "", right, bottom] = REFERENCE.exec(text) ?? [];
  if (!match || (top === "" && right === undefined)) return undefined;
  const [row, column] = [top === "" ? 0 : Number(top) - 1, columnIndex(left.toUpperCase())];
  const height = bottom === "" ? Infinity : Number(bottom ?? top) - row;
  const width = columnIndex((right ?? left).toUpperCase()) - column + 1;
  return { tabName: inQuotes?.replace(/''/g, "'") ?? bare, row, column, height, width };
}

/** The range names that a formula hands to one of ours. */
export function rangeNamesIn(formula: string): string[] {
  return callIn(formula)?.args.filter((argument) => NAME.test(argument) && !readReference(argument)) ?? [];
}

/** A tab's name as it stands before a range. */
export function tabPrefix(name: string): string {
  return `'${name.replace(/'/g, "''")}'!`;
}

export function textArgument(text: string): string {
  return `"${text.replace(/"/g, '""')}"`;
}

/** The range of a house-rules tab, as a formula takes it. The column after the value holds a check's message. */
export function houseRulesRange({ name, rows }: Tab): string {
  const { rule, value } = findHouseRulesHeader(rows) ?? { rule: 0, value: 1 };
  return `${tabPrefix(name ?? "")}${columnLetters(Math.min(rule, value))}:${columnLetters(Math.max(rule, value) + 1)}`;
}
