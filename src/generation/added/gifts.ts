// What the `gets` of a house rule's column comes to for one NPC.

import { memoizedFor } from "../../engine/basics/memoized.js";
import type { Field } from "../../engine/declare/stat.js";
import { type Row, type Table, WEIGHT } from "../../engine/declare/table.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { Scope } from "../../engine/formula/scope.js";
import type { AddedInput, Gets } from "../../engine/house-rules/house-rules.js";
import { giftsIn, isNothing } from "../../engine/house-rules/input-sources.js";
import { INSISTED, type NpcDraft } from "../npc-draft.js";

/** By name, so that the order of the rules has no bearing on the draw. */
export const rowsToDraw = memoizedFor((table: Table) =>
  [...table.drawnRows].sort((a, b) => (table.nameOf(a) < table.nameOf(b) ? -1 : 1)),
);

const FAVORED_ODDS = 8;

function oddsOf(name: string, npc: NpcDraft): number {
  const favor = npc.favorFor(name);
  return favor > INSISTED ? 1e6 : favor > 0 ? FAVORED_ODDS : 1;
}

export function weightOf(row: Row, table: Table, npc: NpcDraft): number {
  return Number(row[WEIGHT] ?? 1) * oddsOf(table.nameOf(row), npc);
}

/** The names that the NPC gets. No row is drawn twice from a table, nor one that is `held` already. */
export function drawGifts(
  { field, gets = [] }: AddedInput,
  npc: NpcDraft,
  scope: Scope,
  dice: Dice,
  held: readonly string[],
): string[] {
  const [names, drawn] = [[] as string[], new Set(held)];
  const give = (gifts: Gets[number]): void => {
    const gift = dice.pick(gifts, (each) => (typeof each === "string" ? oddsOf(each, npc) : 1));
    if (typeof gift !== "object") return void names.push(gift ?? "");
    const table = npc.table(gift.table);
    if ("chooser" in gift) {
      const row = table.find(npc.get(gift.chooser as Field<string>) ?? "");
      return giftsIn(String(row?.[gift.column] ?? ""), field, scope).forEach(give);
    }
    const row = dice.pick(rowsToDraw(table), (each) =>
      drawn.has(table.nameOf(each)) ? 0 : weightOf(each, table, npc),
    );
    if (!row) return;
    drawn.add(table.nameOf(row));
    names.push(table.nameOf(row) + gift.level);
  };
  gets.forEach(give);
  return names.filter((name) => !isNothing(name));
}

/** The columns that say which entries an NPC gets. */
export function choosersOf(gets: Gets = []): Field[] {
  return gets.flat().flatMap((gift) => (typeof gift === "object" && "chooser" in gift ? gift.chooser : []));
}
