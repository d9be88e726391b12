// The characters that --name and a view leave of a roster.

import { isSeen } from "../../src/exports/table.js";
import type { View } from "../../src/exports/view.js";
import type { Batches } from "../../src/files/tab.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import type { Character } from "../../src/roster/character.js";
import { bestNamed, isCalled, noSuchCharacter } from "../../src/roster/explain.js";
import type { Layout, Rows } from "../../src/roster/layout.js";
import type { ExportOptions } from "./formats.js";

export const SLIP_WARNING =
  "A comma may have pushed a secret into a column that is shown. Put each cell under its header, with nothing after the last.";

const MOST_NAMES_TO_SUGGEST_FROM = 2_000;

/** Whether the output has less in it than the roster. */
export function isPartial({ view = "gm", name, columns }: ExportOptions): boolean {
  return view !== "gm" || name !== undefined || columns !== undefined;
}

export function mayBeChosen(character: Character, { name: wanted }: ExportOptions): boolean {
  return wanted?.some((name) => isCalled(character, name)) ?? true;
}

/** In the roster's order. It is read to its end first, so that a wrong name is refused before anything is written. */
export async function rowsNamed(layout: Layout, batches: Batches, wanted: readonly string[]): Promise<Rows> {
  const reader = new CharacterReader(layout);
  const candidates: Character[] = [];
  const names = new Set<string>();
  for await (const batch of batches) {
    for (const character of batch.flatMap((cells) => reader.read(cells) ?? [])) {
      if (mayBeChosen(character, { name: wanted })) candidates.push(character);
      if (character.name !== "" && names.size < MOST_NAMES_TO_SUGGEST_FROM) names.add(character.name);
    }
  }
  const chosen = new Set(
    wanted.flatMap((name) => {
      const found = bestNamed(candidates, name);
      if (found.length === 0) throw noSuchCharacter(name, [...names]);
      return found;
    }),
  );
  return candidates.filter((character) => chosen.has(character)).map(({ cells }) => cells);
}

/** The rows are finished, so a derived value that the rules contradict is one that --keep-typed has kept. */
export async function* charactersIn(view: View, batches: Batches): AsyncGenerator<Character[]> {
  const reader = new CharacterReader(view.layout);
  for await (const batch of batches) {
    const characters = batch.flatMap((cells) => reader.read(cells) ?? []);
    yield characters
      .filter((character) => isSeen(view, character))
      .map((character) => reader.derived.keepingTyped(character));
  }
}

export async function* mapped<From, To>(
  batches: AsyncIterable<readonly From[]> | Iterable<readonly From[]>,
  change: (item: From) => To,
): AsyncGenerator<To[]> {
  for await (const batch of batches) yield batch.map(change);
}
