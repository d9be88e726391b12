import { quoted, suggestion } from "../basics/words.js";
import { DETAILS_KEY } from "../declare/npcs.js";
import type { Stat } from "../declare/stat.js";
import type { Scope } from "../formula/scope.js";
import type { TableSource } from "../reading/cell-reader.js";
import { listed } from "../reading/list.js";
import { unreadable, type Unreadable } from "../reading/unreadable.js";
import type { Calculator } from "./calculator.js";

/** The column in which an archetype, or a row of a GM's own table, lists what it favours. */
export const FAVOR = "favor";

/** A stat, or the name of a row in one of the game's tables, such as a skill. */
export type Favored = Stat | string;

/** Everything that each item of a `favor` list may mean, most favoured first. */
export type FavorList = readonly (readonly Favored[])[];

export function readFavor(text: string, scope: Scope, tableSource: TableSource): FavorList | Unreadable {
  const ownOptions = scope.stats.flatMap(({ format, houseRule }) =>
    houseRule && "options" in format ? format.options : [],
  );
  const tables = [...new Set([...scope.tables, ...ownOptions])]
    .filter(({ key }) => key !== DETAILS_KEY)
    .map(tableSource);
  const items = listed(text);
  const meanings = items.map((item) => [
    ...[scope.stat(item) ?? []].flat(),
    ...tables.flatMap((table) => [table.find(item) ?? []].flat().map((row) => table.nameOf(row))),
  ]);
  const unknown = items.find((_, i) => meanings[i]?.length === 0);
  if (unknown === undefined) return meanings;
  const numbers = scope.stats
    .filter(({ format }) => format.type === "number")
    .flatMap(({ label, aliases = [] }) => [label, ...aliases]);
  const names = [...numbers, ...tables.flatMap((table) => table.names)];
  return unreadable(`lists ${quoted(unknown)}, which is not a stat or skill.`, suggestion(unknown, names));
}

/** Scores each item by its place. Favouring a derived column favours what it is worked out from. */
export function scoreFavor(
  list: FavorList,
  calculator: Calculator,
  scoreOf: (place: number) => number,
): Map<Favored, number> {
  const scores = new Map<Favored, number>();
  list.forEach((meanings, place) => {
    const all = meanings.flatMap<Favored>((item) =>
      typeof item === "string" ? item : [...calculator.sourcesOf(item)],
    );
    for (const item of all) if (!scores.has(item)) scores.set(item, scoreOf(place));
  });
  return scores;
}
