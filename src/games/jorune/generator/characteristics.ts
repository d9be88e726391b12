// Rolls an NPC's characteristics, and fits them to what the request has already spent.

import { clamp, type Field, type Row } from "../../../engine/declare/index.js";
import { INSISTED, type NpcDraft } from "../../../generation/index.js";
import { aim, characteristics, constitution, education, race, speed, strength } from "../fields.js";
import { diceKept, diceRolled, maxCharacteristic, minCharacteristic } from "../settings.js";
import { raceModifiers } from "../tables.js";

/** How many other rolls an archetype's favourite may swap with. More would make every guard a giant. */
const RIVALS = 2;
const FURTHEST_MOVE = 40;
/** Our own: how much of its roll a child has yet. */
const CHILD_SHARES = new Map([
  [strength, 0.35],
  [constitution, 0.55],
  [education, 0.15],
  [aim, 0.6],
  [speed, 0.7],
]);

/** How well a characteristic suits what it pays for, best first. */
export const FIT = { exact: 0, unspent: 1, tooHigh: 2, overspent: 3, illegal: 6 };

function limitsOf(npc: NpcDraft): readonly [min: number, max: number] {
  return [npc.get(minCharacteristic) ?? 1, npc.get(maxCharacteristic) ?? Infinity];
}

export function rollCharacteristics(npc: NpcDraft): void {
  const [rolled, kept] = [npc.get(diceRolled) ?? 0, npc.get(diceKept) ?? 0];
  const roll = (): number => npc.dice.roll(rolled, 6, kept);
  const open = npc.ranked(characteristics.filter((field) => npc.isOpen(field)));
  const rolls = open.map((field) => ({ field, total: roll(), favor: npc.favorFor(field) }));

  const unfavored = rolls.filter(({ favor }) => favor === 0);
  rolls.forEach((own, i) => {
    if (own.favor === 0) return;
    const rivals = own.favor > INSISTED ? rolls.slice(i) : npc.dice.sample(unfavored, RIVALS);
    const best = rivals.reduce((a, b) => (b.total > a.total ? b : a), own);
    [own.total, best.total] = [best.total, own.total];
  });

  const modifiers: Row | undefined = npc.table(raceModifiers).find(npc.get(race) ?? "");
  const limits = limitsOf(npc);
  for (const { field, total } of rolls) {
    const share = (npc.kind === "child" && CHILD_SHARES.get(field)) || 1;
    const modified = (dice: number): number =>
      clamp(Math.ceil(dice * share) + Number(modifiers?.[field.key] ?? 0), ...limits);
    npc.set(field, modified(total));
    if (npc.get(field) !== modified(total)) npc.roll(field, () => modified(roll()));
  }
}

/** Moves an open characteristic no further from its roll than it takes to get the best `FIT`. */
export function accommodate(npc: NpcDraft, field: Field<number>, fitNow: () => number): void {
  const rolled = npc.get(field);
  if (rolled === null || !npc.isOpen(field)) return;
  const [lowest, highest] = limitsOf(npc);
  const [min, max] = npc.bounds(field, lowest);
  let [best, bestFit] = [rolled, fitNow()];
  for (let move = 1; move <= FURTHEST_MOVE && bestFit > FIT.exact; move++) {
    for (const value of [rolled + move, rolled - move]) {
      if (value < min || value > max) continue;
      npc.set(field, value);
      const fit = fitNow() + (value > Math.max(highest, rolled) ? FIT.tooHigh : 0);
      if (fit < bestFit) [best, bestFit] = [value, fit];
    }
  }
  npc.set(field, best);
}
