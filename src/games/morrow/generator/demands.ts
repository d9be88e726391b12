import type { Column } from "../../../engine/declare/index.js";
import { missBy, type NpcDraft } from "../../../generation/index.js";
import { effects } from "../rules/effects.js";
import { forceLeft, forceSpent, powerColumns } from "../rules/index.js";
import { typeOf, type Ability } from "../tables.js";

/** A test of the abilities held, in the order of their columns. */
type Demand = (held: readonly Ability[]) => boolean;

/** What a request says about an NPC's abilities, outright or by asking for a figure that only some of them have. */
export function demandsOf(npc: NpcDraft): Demand[] {
  const demands: Demand[] = [];
  const meets = (column: Column, value: string): boolean =>
    missBy(npc.askedOf(column) ?? { kind: "any" }, value) === 0;

  powerColumns.forEach(({ ability, force, gained, type, control, range, damage, dominance }, i) => {
    const demand = (column: Column, suits?: (row: Ability) => boolean): void => {
      if (npc.wants(column)) demands.push(({ [i]: row }) => row !== undefined && (suits?.(row) ?? true));
    };
    demand(ability, (row) => meets(ability, row.ability));
    demand(type, (row) => meets(type, typeOf(row)));
    demand(range, ({ reach }) => reach.toLowerCase() === "sight");
    demand(damage, (row) => row.damage > 0);
    demand(dominance, (row) => typeOf(row) === "Mentalic");
    demand(force);
    demand(control);
    // Everybody has gained 0, psychic or not.
    if (npc.bounds(gained)[1] > 0) demand(gained);
  });
  if (npc.wants(forceSpent) || npc.wants(forceLeft)) demands.push(() => true);
  for (const { column, ability } of effects) {
    if (npc.wants(column)) demands.push((held) => held.some((row) => row.ability === ability));
  }
  return demands;
}
