// Shares a pool of ranks among skills, around the ranks that a request has fixed.

import { clamp, entry, listed, sum, type Entry, type Table } from "../../../engine/declare/index.js";
import { INSISTED, type NpcDraft } from "../../../generation/index.js";
import { FIT } from "./characteristics.js";

export interface Share {
  ranks: number;
  readonly most: number;
  /** Its claim on the pool, beside the other shares'. */
  readonly weight: number;
}

export interface ListShare extends Share {
  readonly entry: Entry;
}

const CORE_FAVOR = 1.5;
const INSISTED_WEIGHT = 6;

export function weightFor(npc: NpcDraft, favor: number): number {
  return favor > INSISTED ? INSISTED_WEIGHT : 1 + favor * 1.5 + npc.dice.fraction() * 1.5;
}

export function spentOn(shares: readonly Share[]): number {
  return sum(shares.map(({ ranks }) => ranks));
}

export function fitOf(npc: NpcDraft, shares: readonly Share[], pool: number): number {
  if (npc.isLifted) return FIT.exact;
  if (spentOn(shares) > pool) return FIT.illegal;
  return sum(shares.map(({ most }) => most)) < pool ? FIT.unspent : FIT.exact;
}

/** Raises the shares in proportion to their weights until they hold the pool, or all that they can. */
export function shareOut(shares: readonly Share[], pool: number): void {
  let left = Math.floor(pool) - spentOn(shares);
  // Each round spends all that is left or fills a share.
  for (let round = 0; round < shares.length && left > 0; round++) {
    const open = shares.filter(({ ranks, most }) => ranks < most);
    let weight = sum(open.map((share) => share.weight));
    for (const share of open) {
      const added = clamp(Math.round((left * share.weight) / weight), 0, share.most - share.ranks);
      share.ranks += added;
      left -= added;
      weight -= share.weight;
    }
  }
}

/** An entry keeps the ranks that it was given. One without starts at 1. */
export function shareOf(entry: Entry, weight: number): ListShare {
  return { entry, weight, ranks: entry.number ?? 1, most: entry.number ?? Infinity };
}

export function entryOf({ entry: given, ranks }: ListShare): Entry {
  return given.number === null ? entry(given.name, ranks, given.details) : given;
}

/** The rows that the request favours, then those in one of the archetype's lists, with how much each is liked. */
export function likesOf(npc: NpcDraft, options: Table, core: string): Map<string, number> {
  const table = npc.table(options);
  const likes = new Map<string, number>();
  for (const row of [...npc.favoredRows(options), ...listed(core).map((name) => table.find(name))]) {
    if (row) likes.set(table.nameOf(row), npc.favorFor(table.nameOf(row)) || CORE_FAVOR);
  }
  return likes;
}

/** Up to `count` new shares of one rank each: liked names first, then any. */
export function newShares(
  npc: NpcDraft,
  names: readonly string[],
  likes: ReadonlyMap<string, number>,
  count: number,
  details?: readonly string[],
): ListShare[] {
  const liked = [...likes.keys()].filter((name) => names.includes(name)).slice(0, Math.max(0, count));
  const others = npc.dice.sample(
    names.filter((name) => !likes.has(name)),
    count - liked.length,
  );
  return [...liked, ...others].map((name) =>
    shareOf(entry(name, null, details), weightFor(npc, likes.get(name) ?? 0)),
  );
}
