// The order of a fight: who is in it, whose turn it is, and which effects still last. Harm is in the roster.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";

export interface Effect {
  readonly name: string;
  /** It ends as this turn of this round begins. Without that, it lasts until it is taken off. */
  readonly until?: { readonly round: number; readonly turn?: string };
}

export interface Combatant {
  readonly id: string;
  readonly initiative?: number;
  /** What the initiative lets them do, in a game where it says. */
  readonly allows?: string;
  readonly effects: readonly Effect[];
}

export interface Fight {
  /** 0 until the fight begins. */
  readonly round: number;
  /** The id of the combatant whose turn it is. */
  readonly turn?: string;
  /** The ids of those whose turn this round is over. Without it, they are those who stand before the turn. */
  readonly done?: readonly string[];
  /** In the order of their turns, once the fight has begun. */
  readonly combatants: readonly Combatant[];
}

/** Whether a combatant takes a turn. One who is down does not. */
export type CanAct = (id: string) => boolean;

export const NO_FIGHT: Fight = { round: 0, combatants: [] };

function placeOf({ combatants }: Fight, id: string | undefined): number {
  return combatants.findIndex((combatant) => combatant.id === id);
}

function doneIn(fight: Fight): readonly string[] {
  return fight.done ?? fight.combatants.slice(0, Math.max(0, placeOf(fight, fight.turn))).map(({ id }) => id);
}

/** Highest first. A tie keeps its order, and those without an initiative come last. */
function inOrder(fight: Fight): Fight {
  if (fight.round === 0) return fight;
  const rank = ({ initiative }: Combatant): number => initiative ?? -Number.MAX_SAFE_INTEGER;
  return {
    ...fight,
    done: doneIn(fight),
    combatants: [...fight.combatants].sort((a, b) => rank(b) - rank(a)),
  };
}

function changing(fight: Fight, id: string, change: (combatant: Combatant) => Partial<Combatant>): Fight {
  return {
    ...fight,
    combatants: fight.combatants.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  };
}

export function withCombatants(fight: Fight, ids: readonly string[]): Fight {
  const combatants = [...fight.combatants, ...ids.map((id) => ({ id, effects: [] }))];
  if (combatants.length <= LIMITS.combatants) return { ...fight, combatants };
  throw new Refusal(
    `A fight takes at most ${LIMITS.combatants} combatants, and this would make ${combatants.length}.`,
  );
}

/** The turn must have passed on from those who leave. An effect that ended on their turn ends on the next one. */
export function withoutCombatants(fight: Fight, ids: readonly string[]): Fight {
  const stays = ({ id }: Combatant): boolean => !ids.includes(id);
  const retimed = (effect: Effect): Effect => {
    const { until } = effect;
    if (until?.turn === undefined || !ids.includes(until.turn)) return effect;
    const heir = fight.combatants.slice(placeOf(fight, until.turn)).find(stays);
    return { ...effect, until: heir ? { ...until, turn: heir.id } : { round: until.round + 1 } };
  };
  const combatants = fight.combatants
    .filter(stays)
    .map((each) => (each.effects.length > 0 ? { ...each, effects: each.effects.map(retimed) } : each));
  return combatants.length > 0 ? { ...fight, combatants } : NO_FIGHT;
}

export function withInitiative(fight: Fight, id: string, initiative?: number, allows?: string): Fight {
  return inOrder(changing(fight, id, () => ({ initiative, allows })));
}

/** How many rounds an effect has yet to run, counting the one that it is in. */
export function roundsLeft(fight: Fight, { until }: Effect): number {
  if (!until) return Infinity;
  const isStillToCome = placeOf(fight, fight.turn) < placeOf(fight, until.turn);
  return until.round - Math.max(1, fight.round) + Number(isStillToCome);
}

export function withoutEffect(fight: Fight, id: string, name: string): Fight {
  return changing(fight, id, ({ effects }) => ({ effects: effects.filter((each) => each.name !== name) }));
}

/** It lasts until this same turn comes round `rounds` more times, and replaces any of its name. */
export function withEffect(fight: Fight, id: string, name: string, rounds?: number): Fight {
  const until =
    rounds === undefined ? undefined : { round: Math.max(1, fight.round) + rounds, turn: fight.turn };
  return changing(withoutEffect(fight, id, name), id, ({ effects }) => ({
    effects: [...effects, { name, until }],
  }));
}

/** The effects that have run their time, and are still to be taken off. */
export function endedEffects(fight: Fight): { id: string; name: string }[] {
  return fight.combatants.flatMap(({ id, effects }) =>
    effects.filter((effect) => roundsLeft(fight, effect) <= 0).map(({ name }) => ({ id, name })),
  );
}

/** The fight at this round's next turn, or `undefined` where all have had theirs, however the order has changed since. */
export function nextTurn(fight: Fight, canAct: CanAct): Fight | undefined {
  const done = [...doneIn(fight), ...(fight.turn === undefined ? [] : [fight.turn])];
  const waiting = fight.combatants.map(({ id }) => id).filter((id) => !done.includes(id));
  const next = waiting.findIndex(canAct);
  if (fight.round === 0 || next < 0) return undefined;
  return { ...fight, turn: waiting[next], done: [...done, ...waiting.slice(0, next)] };
}

/** The fight at the first turn of its next round. */
export function nextRound(fight: Fight, canAct: CanAct): Fight {
  const ordered = inOrder({ ...fight, round: fight.round + 1, turn: undefined, done: [] });
  return nextTurn(ordered, canAct) ?? ordered;
}

/** The same combatants, with no order and no effect that was counted in rounds. */
export function ended({ combatants }: Fight): Fight {
  return {
    round: 0,
    combatants: combatants.map(({ id, effects }) => ({ id, effects: effects.filter(({ until }) => !until) })),
  };
}
