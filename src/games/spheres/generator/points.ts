// Shares out the characteristic points, working back from any final values that the request asks for.

import { clamp, round, sum, type Field } from "../../../engine/declare/index.js";
import { spend, type NpcDraft } from "../../../generation/index.js";
import { pointFields, points } from "../fields.js";
import { finals } from "../rules/finals.js";
import { characteristicPoints, maxPoints, minPoints } from "../settings.js";
import { CHARACTERISTICS } from "../tables/characteristics.js";

/** The points that a characteristic may have. */
interface Need {
  readonly field: Field<number>;
  readonly least: number;
  readonly most: number;
}

function limitsOf(npc: NpcDraft): { budget: number; min: number; max: number } {
  return {
    budget: npc.get(characteristicPoints) ?? 0,
    min: npc.get(minPoints) ?? 0,
    max: npc.get(maxPoints) ?? 0,
  };
}

/** One for each characteristic that the request speaks of. Where it is outside the limits, the request wins. */
function needsOf(npc: NpcDraft): Need[] {
  const { min, max } = limitsOf(npc);
  return CHARACTERISTICS.filter(({ key }) => npc.wants(finals[key]) || npc.wants(points[key])).map(
    ({ key }) => {
      const field = points[key];
      // Measured and not looked up, so that a house rule's formula counts too.
      npc.set(field, max);
      const modifier = (npc.get(finals[key]) ?? 0) - (npc.get(field) ?? 0);
      const [lowest, highest] = npc.bounds(finals[key]);
      const [least = min, most = max] = npc
        .bounds(field, min, max)
        .map((bound) => Math.max(0, clamp(bound, lowest - modifier, highest - modifier)));
      return { field, least, most };
    },
  );
}

/** How many points lie between the request and a legal character, with this species and frame. */
export function shortfall(npc: NpcDraft): number {
  const needs = needsOf(npc);
  const { budget, min, max } = limitsOf(npc);
  const others = pointFields.length - needs.length;
  const outside = needs.map(({ field, least, most }) => {
    const [floor, ceiling] = npc.bounds(field, min, max);
    return Math.max(0, least - ceiling, floor - most);
  });
  const overspent = sum(needs.map(({ least }) => least)) + others * min - budget;
  const unspent = budget - sum(needs.map(({ most }) => most)) - others * max;
  return sum(outside) + Math.max(0, overspent, unspent);
}

/** Our own: a child has the least STR, little END, and three quarters of a share of the rest. */
export function spendChildPoints(npc: NpcDraft): void {
  const { budget, min, max } = limitsOf(npc);
  const others = pointFields.filter((field) => field !== points.str && field !== points.end);
  npc.set(points.str, min);
  npc.set(points.end, min + npc.dice.between(1, 3));
  spend(npc, others, { budget: round((0.75 * budget * others.length) / pointFields.length), min, max });
}

export function spendPoints(npc: NpcDraft): void {
  const { budget, min, max } = limitsOf(npc);
  const average = budget / pointFields.length;
  const needs = npc.dice.sample(needsOf(npc), pointFields.length);
  const free = pointFields.filter((field) => !needs.some((need) => need.field === field));
  let left = budget;
  needs.forEach(({ field, least, most }, i) => {
    const later = needs.slice(i + 1);
    const othersLeast = sum(later.map((need) => need.least)) + free.length * min;
    const othersMost = sum(later.map((need) => need.most)) + free.length * max;
    const whim = round(clamp(average, least + 1, most - 1)) + npc.dice.between(-3, 3);
    npc.set(field, clamp(clamp(whim, left - othersMost, left - othersLeast), least, most));
    left -= npc.get(field) ?? 0;
  });
  // A boss does not pay for great gifts by being feeble at all else.
  spend(npc, free, { budget: npc.isLifted ? Math.max(left, round(average * free.length)) : left, min, max });
}
