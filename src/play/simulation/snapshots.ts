// The ways in which a row can stand during a fight. Ten thousand fights pass through the same few hundred.

import { memoizedFor } from "../../engine/basics/memoized.js";
import { sum } from "../../engine/basics/numbers.js";
import { type Slot, toCell } from "../../engine/declare/value.js";
import type { Throws } from "../../engine/dice/throws.js";
import type { Credits } from "../../engine/run/credits.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import { withoutCopyNumber } from "../../roster/stat-blocks.js";
import { afterRound } from "../action.js";
import { RulesetActor } from "../actor.js";
import type { ActiveEffect } from "../effects.js";
import type { Consequence } from "../order.js";
import { conditionOf, effectsOf } from "../overview.js";
import { Role } from "../scene.js";

/** A value in a form that `===` can compare. `false` is one that cannot be read. */
export type Comparable = number | string | null | false;

/** What is known of one character's row over all the fights. */
export interface RowMemory {
  readonly start: readonly Slot[];
  /** By how they differ from `start`. */
  readonly snapshots: Map<string, Moment>;
  /** The slots in which any has differed. */
  readonly changed: Set<number>;
  /** Those of the others that remembered actions take for granted. If one changes after all, this is a new set. */
  steady: Set<number>;
}

/** A character at one moment. */
export interface Moment {
  readonly character: Character;
  readonly row: RowMemory;
  /** Each of their values, in its slot. */
  readonly values: readonly Comparable[];
  readonly isDown: boolean;
  /** Their effects that are counted in rounds. */
  readonly effects: readonly ActiveEffect[];
}

/** What one step of an action does to one character. */
export interface RowChange {
  readonly isHit: boolean;
  readonly make: (role: Role, throws: Throws) => Consequence;
  /** What it has made of each snapshot, where it threw no dice of its own. */
  readonly known: Map<Moment, Transition>;
}

export interface Transition {
  readonly after: Moment;
  readonly spilled: number;
  readonly harm: number;
  readonly credits: Credits;
}

/** A snapshot takes about as much memory as this many transitions. */
const SNAPSHOT_SIZE = 10;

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

/** Gives a row one snapshot for each way in which it stands, and works each change to that out once. */
export class Snapshots {
  /** How much is remembered, counted in transitions. */
  size = 0;
  private readonly rows = new Map<string, RowMemory>();
  private readonly byChange = new Map<string, Map<Moment, Transition>>();
  private readonly creditsByText = new Map<string, Credits>();
  private readonly aged = new Map<Moment, Moment>();

  constructor(readonly ruleset: Ruleset) {}

  /** Numbered copies share a row, and so all that is learnt of it. Where one differs, it is as if the row had changed. */
  readonly startOf = memoizedFor((character: Character): Moment => {
    const kind = withoutCopyNumber(character.name);
    const row = this.rows.get(kind) ?? {
      start: character.values,
      snapshots: new Map(),
      changed: new Set(),
      steady: new Set(),
    };
    this.rows.set(kind, row);
    return this.of(row, character);
  });

  /** The `known` of a change. `key` says all that decides it besides the row. */
  knownFor(key: string): Map<Moment, Transition> {
    const known = this.byChange.get(key) ?? new Map<Moment, Transition>();
    this.byChange.set(key, known);
    return known;
  }

  after(before: Moment, { known, isHit, make }: RowChange, throws: Throws): Transition {
    const remembered = known.get(before);
    if (remembered) return remembered;
    const role = new Role(new RulesetActor(this.ruleset, before.character));
    let throwCount = 0;
    const consequence = make(role, {
      faces: (count, sides) => (throwCount++, throws.faces(count, sides)),
      roll: (code, watch) => ((throwCount += code.handfuls.length), throws.roll(code, watch)),
    });
    const { character } = role.actor;
    const credits = this.shared(role.actor.credits);
    const harm = isHit ? harmOf(this.ruleset, before.character, consequence) : 0;
    const transition = {
      after: this.of(before.row, character),
      spilled: consequence.spilled ?? 0,
      harm,
      credits,
    };
    if (throwCount === 0) known.set(before, transition);
    this.size++;
    return transition;
  }

  /** The character once a round has passed for each effect that is not `spared`. */
  afterRound(now: Moment, spared: readonly string[]): Moment {
    if (now.effects.length === spared.length) return now;
    const known = spared.length === 0 ? this.aged.get(now) : undefined;
    if (known) return known;
    const after = this.of(now.row, afterRound(this.ruleset, now.character, spared)?.after ?? now.character);
    if (spared.length === 0) this.aged.set(now, after);
    return after;
  }

  forget(): void {
    for (const { snapshots } of this.rows.values()) snapshots.clear();
    this.byChange.clear();
    this.aged.clear();
    this.size = 0;
  }

  /** Most changes rest on the same few rules. */
  private shared(credits: Credits): Credits {
    const { text } = credits;
    if (!this.creditsByText.has(text)) this.creditsByText.set(text, credits);
    return this.creditsByText.get(text) as Credits;
  }

  private of(row: RowMemory, character: Character): Moment {
    let key = "";
    character.values.forEach((value, slot) => {
      if (value === row.start[slot] || comparable(value) === comparable(row.start[slot])) return;
      if (row.steady.has(slot)) row.steady = new Set();
      row.changed.add(slot);
      key += `${slot}=${String(comparable(value))}\0`;
    });
    const known = row.snapshots.get(key);
    if (known) return known;
    const { isDown } = conditionOf(this.ruleset, character);
    const effects = effectsOf(this.ruleset, character).filter(({ rounds }) => rounds !== null);
    const snapshot = { character, row, values: character.values.map(comparable), isDown, effects };
    row.snapshots.set(key, snapshot);
    this.size += SNAPSHOT_SIZE;
    return snapshot;
  }
}
