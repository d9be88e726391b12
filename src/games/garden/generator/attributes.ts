import { clamp, highestFirst, sum, type Field } from "../../../engine/declare/index.js";
import { deal, type NpcDraft } from "../../../generation/index.js";
import { age, attributes, body, method } from "../fields.js";
import { attributeCap, quickAttributes } from "../settings.js";
import { QUICK, ratings } from "../tables/index.js";

/** How far below 0 the weakest attributes start, the very weakest last. */
const WEAKNESSES = [[], [1, 1], [1, 1], [1, 1], [2], [1, 1, 2], [1, 1, 1, 1]];

/** Our own: a child has little Body, and no great gift in anything else. */
function childLimit(npc: NpcDraft, field: Field): number {
  if (field !== body) return 1;
  return clamp(Math.floor((npc.get(age) ?? 0) / 5) - 3, -3, -1);
}

/** Starts from an ordinary person with a weakness or two, and spends the budget on the favoured attributes. */
export function buyAttributes(npc: NpcDraft, budget: number): void {
  if (npc.get(method) === QUICK) {
    deal(npc, attributes, npc.get(quickAttributes) ?? []);
    return;
  }
  const table = npc.table(ratings);
  const known = table.rows.map(({ rating }) => rating);
  const highest = Math.min(Math.max(...known), npc.get(attributeCap) ?? 0);
  const costOf = (rating: number): number => table.find(rating)?.cost ?? Infinity;
  const weaknesses = npc.dice.pick(WEAKNESSES) ?? [];
  const buyers = npc.ranked(attributes).map((field, place) => {
    const [min, max] = npc.bounds(
      field,
      Math.min(...known),
      npc.kind === "child" ? childLimit(npc, field) : highest,
    );
    const weakness = weaknesses[place - attributes.length + weaknesses.length] ?? 0;
    return {
      field,
      min,
      max,
      rating: clamp(0 - weakness, min, max),
      weight: weakness ? 0.01 : 0.65 ** place,
    };
  });
  let left = budget - sum(buyers.map(({ rating }) => table.find(rating)?.cost ?? 0));

  while (left < 0 && !npc.isLifted) {
    const sellers = buyers.filter(
      ({ rating, min }) => rating > min && table.find(rating) && table.find(rating - 1),
    );
    const seller = npc.dice.pick(sellers, ({ rating }) => 4 ** rating);
    if (!seller) break;
    left += costOf(seller.rating) - costOf(--seller.rating);
  }
  while (left > 0) {
    const able = buyers.filter(
      ({ rating, max }) => rating < max && costOf(rating + 1) - costOf(rating) <= left,
    );
    const buyer = npc.dice.pick(able, ({ weight, rating }) => weight / 2 ** Math.max(0, rating));
    if (!buyer) break;
    left += costOf(buyer.rating) - costOf(++buyer.rating);
  }

  const free = buyers.filter(({ field }) => !npc.wants(field) && !(field === body && npc.kind === "child"));
  const best = highestFirst(free.map(({ rating }) => rating));
  for (const buyer of buyers) npc.set(buyer.field, best[free.indexOf(buyer)] ?? buyer.rating);
}
