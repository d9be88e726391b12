// How a pool that is one number is hit, healed and spent.

import { Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { clamp, roundDown, sum, tidy } from "../engine/basics/numbers.js";
import { fold } from "../engine/basics/words.js";
import { type Actor, part } from "../engine/declare/play/actor.js";
import type { Demand, Pool, PoolChange, PoolTally, Use } from "../engine/declare/play/pools.js";
import { poolHeader } from "../roster/header-line.js";

export function amountOf({ amount }: Demand, what: string): number {
  if (amount !== null) return amount;
  throw new Refusal(`Amount is blank. Give ${what}.`);
}

export function tooLittle(actor: Actor, wanted: string, left: string): Refusal {
  return new Refusal(`${actor.name} cannot spend ${wanted}, with only ${left} left.`);
}

/** What a rest gives back. A whole rest also mends what has passed the maximum. */
export function shareOf(maximum: number, percent: number): number {
  return percent >= 100 ? Infinity : Math.max(0, roundDown((maximum * percent) / 100));
}

/** How much more the pool can lose before it reaches its floor, or 0 where it has none. */
function roomIn(actor: Actor, { maximum, left, floor }: PoolTally): number {
  actor.need(maximum);
  return Math.max(0, tidy(actor.need(left) - (floor === undefined ? 0 : actor.value(floor))));
}

/** Takes an amount off, or with a negative one gives it back, and says what is then left. */
export function lose(actor: Actor, tally: PoolTally, amount: number): PoolChange {
  const { name, maximum, lost, left, floor, countsUp } = tally;
  const [most, was] = [actor.need(maximum), actor.need(left)];
  const mostLost = floor === undefined ? Infinity : Math.max(0, most - actor.value(floor));
  const before = Math.min(actor.get(lost) ?? 0, mostLost);
  const after = tidy(clamp(before + amount, 0, mostLost));
  const total = tidy(Math.abs(after - before));
  const isStopped = amount > total;
  const shown = (points: number): number => tidy(countsUp ? most - points : points);
  const sign = amount < 0 !== (countsUp === true) ? "+" : "−";
  const change = isStopped
    ? `${shown(was)} ${sign} ${amount} stops at `
    : total === 0
      ? ""
      : `${shown(was)} ${sign} ${total} = `;
  const working = `${name} ${change}${shown(was + before - after)} of ${most}`;
  return { edits: total === 0 && floor !== undefined ? [] : [[lost, after || null]], total, working };
}

/** Harm that has got past all protection, and what of it goes on down the chain of pools. */
function suffer(actor: Actor, tally: PoolTally, harm: number): PoolChange {
  const { overflow } = tally;
  const spilled = Math.max(0, tidy(harm - roomIn(actor, tally)));
  if (!overflow || spilled === 0 || (overflow.setting && actor.need(overflow.setting) === 0))
    return { spilled, ...lose(actor, tally, harm) };
  const [first, second] = [lose(actor, tally, tidy(harm - spilled)), suffer(actor, overflow.into(), spilled)];
  return {
    edits: [...first.edits, ...second.edits],
    total: harm,
    spilled,
    working: `${first.working}; ${second.working}`,
  };
}

const NO_ARMOR = "no armor";

function isNoArmor(detail: string): boolean {
  return /^noarm(ou?r|v)$/.test(fold(detail));
}

/** What the pool's `takes` makes of each part of a hit. A word in the hit's brackets is the kind of what has no label. */
function taken(
  actor: Actor,
  { takes }: PoolTally,
  damage: number,
  { shares, details }: Demand,
): { amount: number; working: string } {
  const [kind = "", other] = takes === undefined ? [] : details.filter((detail) => !isNoArmor(detail));
  if (other !== undefined)
    throw new Refusal(
      `A hit's brackets take one kind of damage. For several, write the amount as in 5 ${kind} + 3 ${other}.`,
    );
  const parts = (shares ?? [{ label: "", amount: damage }]).map(({ label, amount }) => {
    const words = { amount, damage_type: label || kind };
    return { comesTo: takes === undefined ? amount : Math.max(0, actor.takes(takes, words)), ...words };
  });
  const amount = tidy(sum(parts.map(({ comesTo }) => comesTo)));
  if (parts.every((each) => each.comesTo === each.amount)) return { amount, working: `${damage} damage` };
  const told = parts.map(
    (each) =>
      `${each.amount} ${each.damage_type || "damage"}${each.comesTo === each.amount ? "" : ` counts as ${each.comesTo}`}`,
  );
  return { amount, working: `${told.join(", ")}${parts.length > 1 ? `, so ${amount}` : ""}` };
}

function hit(actor: Actor, tally: PoolTally, demand: Demand): PoolChange {
  const { armor, buffer } = tally;
  const { details, shares = [] } = demand;
  const harm = taken(actor, tally, amountOf(demand, "the damage, as a number or dice"), demand);
  const stopped = details.some(isNoArmor)
    ? undefined
    : armor?.(actor, [...details, ...shares.flatMap(({ label }) => label || [])]);
  const total = tidy(Math.max(0, harm.amount - (stopped?.amount ?? 0)));
  const steps = [
    harm.working + (stopped?.amount ? `${part(stopped.label, -stopped.amount)} = ${total}` : ""),
  ];

  const held = Math.max(0, (buffer && actor.get(buffer)) ?? 0);
  const absorbed = Math.min(held, total);
  if (buffer && absorbed > 0) steps.push(`${buffer.label} ${held} − ${absorbed} = ${tidy(held - absorbed)}`);
  const { edits, spilled, working } = suffer(actor, tally, tidy(total - absorbed));
  return {
    edits: buffer && absorbed > 0 ? [[buffer, tidy(held - absorbed)], ...edits] : edits,
    total,
    spilled,
    absorbed,
    working: [...steps, working].join("; "),
  };
}

function spend(actor: Actor, tally: PoolTally, demand: Demand): PoolChange {
  const { name, countsUp } = tally;
  const [amount, room] = [amountOf(demand, `how much ${name}`), roomIn(actor, tally)];
  if (amount <= room || (demand.stopsAtLimit && tally.floor !== undefined)) return lose(actor, tally, amount);
  if (demand.stopsAtLimit) return lose(actor, tally, room);
  throw countsUp
    ? new Refusal(`${actor.name} cannot take ${amount} ${name}, with room for only ${room}.`)
    : tooLittle(actor, `${amount} ${name}`, String(room));
}

function regain(actor: Actor, tally: PoolTally, demand: Demand): PoolChange {
  const amount = amountOf(demand, `how much ${tally.name}`);
  const change = lose(actor, tally, -amount);
  if (change.total === amount || demand.stopsAtLimit) return change;
  throw new Refusal(
    `${actor.name} cannot gain ${amount} ${tally.name}, with room for only ${change.total}. Use heal to fill it up.`,
  );
}

export function restBy(tally: PoolTally): (actor: Actor, percent: number) => PoolChange | undefined {
  return (actor, percent) =>
    actor.get(tally.lost) ? lose(actor, tally, -shareOf(actor.need(tally.maximum), percent)) : undefined;
}

export type TallyUses = Required<Pick<Pool, "gauges" | "hit" | "heal" | "spend" | "gain">>;

export const tallyUses = memoizedFor((tally: PoolTally): TallyUses => {
  const { name, maximum, left, takesHits, armor, takes, buffer, countsUp } = tally;
  const names = new Set([...tally.names, ...(countsUp ? [] : [left.key])].map(fold));
  const isCalled = (typed: string): boolean => {
    const header = poolHeader(typed);
    return names.has(fold(typed)) || (header?.isMaximum === false && names.has(header.pool));
  };
  // Any pool can be hit or spent by name, but only one of the two is offered.
  const use = (
    isOffered: boolean,
    apply: (actor: Actor, tally: PoolTally, demand: Demand) => PoolChange,
  ): Use => ({
    options: (actor) => (isOffered && actor.has(maximum) ? [name] : []),
    find: (_, typed) => (isCalled(typed) ? name : undefined),
    apply: (actor, demand) => apply(actor, tally, demand),
  });
  const remarks: Use["remarks"] = (actor) => [
    ...(armor ? [NO_ARMOR] : []),
    ...(takes === undefined ? [] : actor.listedIn(takes)),
  ];
  return {
    gauges: (actor) => [
      {
        kind: takesHits ? "harm" : "resource",
        label: name,
        maximum: actor.need(maximum),
        left: actor.need(left),
        countsUp,
        buffer: (buffer && actor.get(buffer)) || undefined,
      },
    ],
    hit: { ...use(takesHits, hit), remarks: (armor ?? takes) === undefined ? undefined : remarks },
    heal: use(true, (actor, _, { amount }) =>
      // A rest heals every pool in full, and a monster lacks most of them.
      amount === null && !actor.has(maximum) && !actor.has(tally.lost)
        ? { edits: [], total: 0, working: `${actor.name} has no ${name}` }
        : lose(actor, tally, -(amount ?? Infinity)),
    ),
    spend: use(!takesHits, spend),
    gain: use(!takesHits, countsUp ? spend : regain),
  };
});
