// The first release kept effects in the fight. They are shown from there until a move has put them in their rows.

import type { Combatant, Fight } from "../../play/fight.js";
import type { ActiveEffect } from "../../play/overview.js";

interface SavedCombatant extends Combatant {
  /** Each ends as that turn of that round begins. */
  readonly effects?: readonly { name: string; until?: { round: number; turn?: string } }[];
}

export function savedEffectsOn(fight: Fight, { effects = [] }: SavedCombatant): ActiveEffect[] {
  const placeOf = (id: string | undefined): number => fight.combatants.findIndex((each) => each.id === id);
  return effects.map(({ name, until }) => ({
    // In a cell, these would cut it into several.
    name: name.replace(/\s*[;,()[\]]\s*/g, " ").trim(),
    rounds: until
      ? Math.max(
          1,
          until.round - Math.max(1, fight.round) + Number(placeOf(fight.turn) < placeOf(until.turn)),
        )
      : null,
  }));
}

/** The fight in which those of `source`'s combatants that `keeps` are the only ones with saved effects. */
export function withSavedEffects(fight: Fight, source: Fight, keeps: (id: string) => boolean): Fight {
  const saved: readonly SavedCombatant[] = source.combatants;
  if (!saved.some(({ effects }) => effects?.length)) return fight;
  const effectsOf = (id: string): SavedCombatant["effects"] =>
    keeps(id) ? saved.find((each) => each.id === id)?.effects : undefined;
  return { ...fight, combatants: fight.combatants.map((each) => ({ ...each, effects: effectsOf(each.id) })) };
}
