import { memoized } from "../../basics/memoized.js";
import { listed } from "../../reading/list.js";
import { plainText } from "../../reading/number.js";
import type { Column, Stat } from "../stat.js";
import type { Row, Table, TableValue } from "../table.js";
import type { Value } from "../value.js";

/** A character's values, and the tables of the game as its house rules have them. */
export interface StatReader {
  /** `null` where the stat is blank. */
  get<T extends Value>(stat: Stat<T>): T | null;
  table<T extends Table>(table: T): T;
  /** Like `table(…).match(…)`, but the working then says if the row is not the book's. */
  row<R extends Row>(table: Table<R>, name: TableValue): R | undefined;
}

/** Where a rule comes from, when that is not the book. */
export type RuleSource = "set by you" | "as typed" | "house rule" | "stand-in" | "another draft";

/** The character that an action is for. Whatever is read from it that is not the book's is named in the working. */
export interface Actor extends StatReader {
  readonly name: string;
  /** Whether the stat has a value: it is neither blank nor unreadable. */
  has(stat: Stat): boolean;
  /** It refuses the action where the stat is blank. */
  need<T extends Value>(stat: Stat<T>): T;
  /** What formula text gives for this character. */
  value(formula: string): number;
  /** The same with its parts spelt out: `RFLX 5 + 1`. */
  working(formula: string): string;
  /** What a pool's `takes` formula makes of one part of a hit. */
  takes(formula: string, words: { amount: number; damage_type: string }): number;
  /** The names in the character's lists that such a formula reads, as resistances are. */
  listedIn(formula: string): string[];
  /** Names a rule that is in the code itself. */
  credit(source: RuleSource, rule: string): void;
}

/** New values for a character's cells. `null` clears one. */
export type NewValues = readonly (readonly [Column, Value | null])[];

/** What an action names, with the remarks in its brackets. */
export interface Subject {
  readonly name: string;
  readonly details: readonly string[];
}

export const subjectOf = memoized((what): Subject => {
  const [, name = what, inside = ""] = /^([^([]*)[([]([^()[\]]*)[)\]]$/.exec(plainText(what)) ?? [];
  return { name: name.trim(), details: listed(inside) };
});

/** One part of a sum in the working: ` + RFLX 5`, ` − load 20`, or nothing for 0. */
export function part(label: string, amount: number): string {
  return amount === 0 ? "" : ` ${amount < 0 ? "−" : "+"} ${label} ${Math.abs(amount)}`;
}
