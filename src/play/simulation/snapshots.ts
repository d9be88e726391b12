// The ways in which a row can stand during a fight. Ten thousand fights pass through the same few hundred.

import { memoizedFor } from "../../engine/basics/memoized.js";
import { sum } from "../../engine/basics/numbers.js";
import { type Slot, toCell } from "../../engine/declare/value.js";
import type { Throws } from "../../engine/dice/throws.js";
import type { Credits } from "../../engine/run/credits.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import { afterRound } from "../action.js";
import { RulesetActor } from "../actor.js";
import { type ActiveEffect, begunSince } from "../effects.js";
import type { Consequence } from "../order.js";
import { conditionOf, effectsOf } from "../overview.js";
import { Role } from "../scene.js";

/** A value in a form that `===` can compare. `false` is one that cannot be read. */
export type Comparable = number | string | null | false;

/** A character at one moment. */
export interface Snapshot {
  readonly character: Character;
  /** Each of their values, in its slot. */
  readonly values: readonly Comparable[];
  readonly isDown: boolean;
  /** Their effects that are counted in rounds. */
  readonly effects: readonly ActiveEffect[];
}

/** What one step of an action does to one character. */
export interface RowChange {
  /** Says all that decides it besides the row. Absent where it throws dice of its own. */
  readonly key?: string;
  readonly isHit: boolean;
  readonly make: (role: Role, throws: Throws) => Consequence;
}

export interface Transition {
  readonly after: Snapshot;
  readonly consequence: Consequence;
  readonly harm: number;
  readonly credits: Credits;
}

const MOST_SNAPSHOTS = 4_000;
const MOST_TRANSITIONS = 40_000;

const listText = memoizedFor((list: Extract<Slot, object>) => toCell(list));

function comparable(value: Slot): Comparable {
  if (value === undefined) return false;
  return typeof value === "object" && value !== null ? listText(value) : value;
}

/** What a hit took off the row's numbers. Where harm is kept as a list of wounds, it is the damage that made one. */
function harmOf({ calculator }: Ruleset, { values }: Character, { edits, total }: Consequence): number {
  const numbers = edits.filter(([{ format }]) => format.type === "number");
  if (numbers.length === 0) return edits.length === 0 ? 0 : (total ?? 0);
  return sum(
    numbers.map(([column, value]) => Math.abs(Number(value) - Number(values[calculator.slotOf(column)]))),
  );
}

/** Gives equal rows one snapshot, and works each change to it out once. Past a limit, it forgets and starts again. */
export class Snapshots {
  private readonly byValues = new Map<string, Snapshot>();
  private readonly transitions = new Map<Snapshot, Map<string, Transition>>();
  private readonly aged = new Map<Snapshot, Snapshot>();
  private transitionCount = 0;

  constructor(readonly ruleset: Ruleset) {}

  of(character: Character): Snapshot {
    const values = character.values.map(comparable);
    const key = JSON.stringify(values);
    const known = this.byValues.get(key);
    if (known) return known;
    if (this.byValues.size >= MOST_SNAPSHOTS) this.forget();
    const { isDown } = conditionOf(this.ruleset, character);
    const effects = effectsOf(this.ruleset, character).filter(({ rounds }) => rounds !== null);
    const snapshot = { character, values, isDown, effects };
    this.byValues.set(key, snapshot);
    return snapshot;
  }

  after(before: Snapshot, { key, isHit, make }: RowChange, throws: Throws): Transition {
    const known = key === undefined ? undefined : this.transitions.get(before)?.get(key);
    if (known) return known;
    const role = new Role(new RulesetActor(this.ruleset, before.character));
    const consequence = make(role, throws);
    const { character, credits } = role.actor;
    const harm = isHit ? harmOf(this.ruleset, before.character, consequence) : 0;
    const transition = { after: this.of(character), consequence, harm, credits };
    if (key === undefined) return transition;
    if (++this.transitionCount > MOST_TRANSITIONS) this.forget();
    const others = this.transitions.get(before) ?? new Map<string, Transition>();
    this.transitions.set(before, others.set(key, transition));
    return transition;
  }

  /** As a character's turn ends, the effects that they had at its `start` are a round older. */
  afterTurn(start: Snapshot, now: Snapshot): Snapshot {
    if (now.effects.length === 0) return now;
    const spared = start === now ? [] : begunSince(start.effects, now.effects);
    const known = spared.length === 0 ? this.aged.get(now) : undefined;
    if (known) return known;
    const after = this.of(afterRound(this.ruleset, now.character, spared)?.after ?? now.character);
    if (spared.length === 0) this.aged.set(now, after);
    return after;
  }

  private forget(): void {
    for (const remembered of [this.byValues, this.transitions, this.aged]) remembered.clear();
    this.transitionCount = 0;
  }
}
