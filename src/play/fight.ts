// The order of a fight: who is in it, and whose turn it is. Harm and effects are in the roster.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { bestFirst } from "../engine/basics/numbers.js";
import type { ActiveEffect } from "./effects.js";

export interface Combatant {
  readonly id: string;
  readonly initiative?: number;
  /** What the initiative lets them do, in a game where it says. */
  readonly allows?: string;
  /** The effects that began in a turn of their own. Those are a round older as their turn begins, and not as it ends. */
  readonly ownEffects?: readonly string[];
}

export interface Fight {
  /** 0 until the fight begins. */
  readonly round: number;
  /** The id of the combatant whose turn it is. */
  readonly turn?: string;
  /** The other effects that they had as the turn began. Only those are a round older when it ends. */
  readonly effectsAtStart?: readonly ActiveEffect[];
  /** The ids of those whose turn this round is over. Without it, they are those who stand before the turn. */
  readonly done?: readonly string[];
  /** In the order of their turns, once the fight has begun. */
  readonly combatants: readonly Combatant[];
}

/** Whether a combatant takes a turn. One who is down does not. */
export type CanAct = (id: string) => boolean;

export const NO_FIGHT: Fight = { round: 0, combatants: [] };

function doneIn({ done, combatants, turn }: Fight): readonly string[] {
  const ids = combatants.map(({ id }) => id);
  return done ?? ids.slice(0, Math.max(0, ids.indexOf(turn ?? "")));
}

/** The ids of those whose turn this round is still to come, in order. */
export function waitingIn(fight: Fight): string[] {
  const over = new Set([...doneIn(fight), fight.turn]);
  return fight.round === 0 ? [] : fight.combatants.map(({ id }) => id).filter((id) => !over.has(id));
}

/** Highest first. A tie keeps its order, and those without an initiative come last. */
export function inTurnOrder<C extends Pick<Combatant, "initiative">>(combatants: readonly C[]): C[] {
  return bestFirst(combatants, ({ initiative }) => initiative ?? -Infinity);
}

function inOrder(fight: Fight): Fight {
  if (fight.round === 0) return fight;
  return { ...fight, done: doneIn(fight), combatants: inTurnOrder(fight.combatants) };
}

export function withCombatants(fight: Fight, ids: readonly string[]): Fight {
  const combatants = [...fight.combatants, ...ids.map((id) => ({ id }))];
  if (combatants.length <= LIMITS.combatants) return { ...fight, combatants };
  throw new Refusal(
    `A fight takes at most ${LIMITS.combatants} combatants, and this would make ${combatants.length}.`,
  );
}

/** The turn must have passed on from those who leave. */
export function withoutCombatants(fight: Fight, ids: readonly string[]): Fight {
  const combatants = fight.combatants.filter(({ id }) => !ids.includes(id));
  return combatants.length > 0 ? { ...fight, combatants } : NO_FIGHT;
}

export function withInitiative(fight: Fight, id: string, initiative?: number, allows?: string): Fight {
  const combatants = fight.combatants.map((each) =>
    each.id === id ? { ...each, initiative, allows } : each,
  );
  return inOrder({ ...fight, combatants });
}

export function withOwnEffects(fight: Fight, id: string, names: readonly string[]): Fight {
  const ownEffects = names.length > 0 ? names : undefined;
  return {
    ...fight,
    combatants: fight.combatants.map((each) => (each.id === id ? { ...each, ownEffects } : each)),
  };
}

/** The fight at this round's next turn, or `undefined` where all have had theirs, however the order has changed since. */
export function nextTurn(fight: Fight, canAct: CanAct): Fight | undefined {
  const waiting = waitingIn(fight);
  const next = waiting.findIndex(canAct);
  const done = [
    ...doneIn(fight),
    ...(fight.turn === undefined ? [] : [fight.turn]),
    ...waiting.slice(0, next),
  ];
  return next < 0 ? undefined : { ...fight, turn: waiting[next], done };
}

/** The fight at the first turn of the round that it is in. */
export function fromTheTop(fight: Fight, canAct: CanAct): Fight {
  const ordered = inOrder({ ...fight, turn: undefined, done: [] });
  return nextTurn(ordered, canAct) ?? ordered;
}

export function nextRound(fight: Fight, canAct: CanAct): Fight {
  return fromTheTop({ ...fight, round: fight.round + 1 }, canAct);
}

/** The same combatants, with no order. */
export function ended({ combatants }: Fight): Fight {
  return { round: 0, combatants: combatants.map(({ id }) => ({ id })) };
}
