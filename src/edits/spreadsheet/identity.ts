// Knows a character again after rows have been sorted, added or deleted.

import { Refusal } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { quoted } from "../../engine/basics/words.js";
import { seedFrom } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import type { TabView } from "./tab-view.js";

/** Who a character is, as plain data. A name that nobody else has is enough; namesakes differ by their cells. */
export interface Identity {
  readonly name: string;
  /** A digest of all that is typed in the row. */
  readonly cells: string;
  /** For one of several with this name, or one with none: which of how many rows that are alike in every cell. */
  readonly copy?: readonly [index: number, count: number];
}

// An identity has to fit in the script's memory of a write.
const LONGEST_NAME = 200;

export function digestOf(value: unknown): string {
  return seedFrom(JSON.stringify(value))
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join("");
}

const rowsByName = memoizedFor((tab: TabView) => {
  const rows = new Map<string, number[]>();
  tab.roster?.everyone.forEach((character, row) => {
    const name = character?.name.slice(0, LONGEST_NAME);
    if (name !== undefined && !rows.get(name)?.push(row)) rows.set(name, [row]);
  });
  return rows;
});

/** By header, so that moving or adding a column changes nothing. */
const digestsOn = memoizedFor((tab: TabView) => {
  // A column with no header has only its place for a key.
  const keys = tab.layout?.keys().map((key) => key.replace(/column \d+/, "")) ?? [];
  const digests: string[] = [];
  const typed = (row: number): string[] =>
    (tab.tab.rows[row] ?? []).flatMap((cell, column) =>
      cell === "" || tab.isFormula(row, column) ? [] : `${keys[column] ?? ""}=${cellText(cell)}`,
    );
  return (row: number): string => (digests[row] ??= digestOf(typed(row).sort()));
});

export function rowsCalled(tab: TabView, name: string): readonly number[] {
  return rowsByName(tab).get(name.slice(0, LONGEST_NAME)) ?? [];
}

export function identityAt(tab: TabView, row: number): Identity | undefined {
  const name = tab.characterAt(row)?.name.slice(0, LONGEST_NAME);
  if (name === undefined) return undefined;
  const [digestAt, namesakes] = [digestsOn(tab), rowsCalled(tab, name)];
  const cells = digestAt(row);
  if (name !== "" && namesakes.length === 1) return { name, cells };
  const alike = namesakes.filter((other) => digestAt(other) === cells);
  return { name, cells, copy: [alike.indexOf(row), alike.length] };
}

/** The character's row now. Where there is any doubt, there is no answer. */
export function findRow(tab: TabView, { name, cells, copy }: Identity): number | undefined {
  const namesakes = rowsCalled(tab, name);
  if (!copy && namesakes.length === 1) return namesakes[0];
  const [index, count] = copy ?? [0, 1];
  const alike = namesakes.filter((row) => digestsOn(tab)(row) === cells);
  return alike.length >= count ? alike[index] : undefined;
}

/** A name as it starts a sentence. */
export function nameOf({ name }: Pick<Identity, "name">): string {
  return name || "The unnamed character";
}

export function whyNotFound(tab: TabView, who: Identity): string {
  return rowsCalled(tab, who.name).length === 0
    ? `${nameOf(who)} is no longer on ${quoted(tab.name)}, or has been renamed.`
    : `${nameOf(who)} has been edited or removed, and cannot be told from another of that name.`;
}

export function requireRow(tab: TabView, who: Identity): number {
  const row = findRow(tab, who);
  if (row === undefined) throw new Refusal(whyNotFound(tab, who));
  return row;
}
