// The two ways in which games share numbers out among attributes.

import { highestFirst, sum } from "../engine/basics/numbers.js";
import type { Field } from "../engine/declare/stat.js";
import { INSISTED, type NpcDraft } from "./npc-draft.js";

type Bounds = readonly [min: number, max: number];

/** A number for each of the bounds, highest first where there is a choice. */
function arrange(bounds: readonly Bounds[], pool: readonly number[]): number[] | undefined {
  const [first, ...others] = bounds;
  if (!first) return [];
  for (const [place, number] of pool.entries()) {
    if (number < first[0] || number > first[1] || number === pool[place - 1]) continue;
    const rest = arrange(
      others,
      pool.filter((_, i) => i !== place),
    );
    if (rest) return [number, ...rest];
  }
  return undefined;
}

/** Gives each open field one of the numbers that the given fields leave, the best to the most favoured. */
export function deal(npc: NpcDraft, fields: readonly Field<number>[], numbers: readonly number[]): void {
  const pool = highestFirst(numbers);
  for (const field of fields) {
    const taken = npc.isOpen(field) ? -1 : pool.indexOf(npc.get(field) ?? NaN);
    if (taken >= 0) pool.splice(taken, 1);
  }
  const open = npc.ranked(fields.filter((field) => npc.isOpen(field)));
  const isConstrained = open.some((field) => npc.wants(field));
  // Where no arrangement fits, the conditions win and the checks say why that is illegal.
  const dealt =
    (isConstrained &&
      arrange(
        open.map((field) => npc.bounds(field)),
        pool,
      )) ||
    pool;
  open.forEach((field, i) => npc.set(field, dealt[i]));
}

export interface PointBuy {
  readonly budget: number;
  readonly min: number;
  readonly max: number;
  /** The whole price of a value, if that is not the value itself. */
  readonly costOf?: (value: number) => number;
}

/** Raises the open fields a point at a time, the favoured ones more often, and returns what could not be spent. */
export function spend(npc: NpcDraft, fields: readonly Field<number>[], rules: PointBuy): number {
  const { budget, min, max, costOf = (value: number): number => value } = rules;
  const buyers = npc.ranked(fields).map((field) => {
    const [value, most] = npc.bounds(field, min, max);
    return { field, value, most };
  });
  let left = budget - sum(buyers.map(({ value }) => costOf(value)));

  const tickets: typeof buyers = [];
  for (const buyer of buyers) {
    const favor = npc.favorFor(buyer.field);
    const share = npc.dice.between(2, 5) + (favor > INSISTED ? 9 : Math.round(favor * 2));
    for (let i = 0; i < share; i++) tickets.push(buyer);
  }
  while (tickets.length > 0 && left > 0) {
    const drawn = npc.dice.between(0, tickets.length - 1);
    const buyer = tickets[drawn];
    const price =
      buyer && buyer.value < buyer.most ? costOf(buyer.value + 1) - costOf(buyer.value) : Infinity;
    if (buyer && price <= left) {
      buyer.value++;
      left -= price;
    } else tickets.splice(drawn, 1);
  }

  // What the request favours must get the best values, not merely the best odds.
  const free = buyers.filter(({ field }) => !npc.wants(field));
  free.forEach((buyer, i) => {
    if (npc.favorFor(buyer.field) < INSISTED) return;
    const best = free.slice(i).reduce((a, b) => (b.value > a.value ? b : a));
    [buyer.value, best.value] = [best.value, buyer.value];
  });
  for (const { field, value } of buyers) npc.set(field, value);
  return left;
}
