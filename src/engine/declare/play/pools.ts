// What a game declares of its pools. src/play hits, heals and spends them.

import { fold, quoted } from "../../basics/words.js";
import type { Share } from "../../dice/fall.js";
import type { PoolColumns } from "../../formula/scope.js";
import { check, type Check } from "../check.js";
import { numberField } from "../field.js";
import { rule } from "../rule.js";
import { type Description, type Field, namesOf, type Rule, type Setting, type Stat } from "../stat.js";
import type { Actor, NewValues } from "./actor.js";

/** How a pool stands, for a bar on the screen or boxes on paper. */
export type Gauge =
  | {
      /** Harm is taken in hits, and a resource is spent. */
      readonly kind: "harm" | "resource";
      readonly label: string;
      readonly maximum: number;
      /** Below 0 where the damage has passed the maximum. */
      readonly left: number;
      /** It is shown as marks taken, like stress. */
      readonly countsUp?: boolean;
      /** What hits come off first, such as temporary points. */
      readonly buffer?: number;
      /** For a part of the body. */
      readonly segment?: string;
      readonly side?: "left" | "right";
    }
  /** Harm that is counted in wounds. `threshold` is the damage to beat for one. */
  | { readonly kind: "wound"; readonly label: string; readonly threshold: number; readonly taken: number };

/** What an action does to a pool. */
export interface PoolChange {
  readonly edits: NewValues;
  readonly total: number;
  readonly working: string;
  /** A word or two, where the character's status afterwards would not say it. */
  readonly outcome?: string;
  /** How much of a hit went past the pool's floor. */
  readonly spilled?: number;
  /** How much of a hit the pool's buffer took. */
  readonly absorbed?: number;
}

/** What the GM asks of a pool. */
export interface Demand {
  /** One of the use's options, or `null` where the GM named none. */
  readonly option: string | null;
  readonly details: readonly string[];
  readonly amount: number | null;
  /** The amount, parted by its labels. */
  readonly shares?: readonly Share[];
  /** Dice decided the amount, so what is too much stops at the limit and is not refused. */
  readonly stopsAtLimit?: boolean;
}

/** What one action can do to a pool. */
export interface Use {
  /** What the GM may name, the usual one first. */
  readonly options: (actor: Actor) => readonly string[];
  /** The option that other words mean. */
  readonly find?: (actor: Actor, name: string) => string | undefined;
  /** Words worth offering for its brackets. Without this, it reads none, and any are refused. */
  readonly remarks?: (actor: Actor) => readonly string[];
  readonly apply: (actor: Actor, demand: Demand) => PoolChange;
}

/** One way to be hurt. Both texts are formulas: when it holds, and what Play Status then says. */
export interface HarmState {
  readonly when: string;
  readonly says: string;
  /** Out of the fight. */
  readonly isDown?: boolean;
}

/** Anything that is hit, healed or spent. Its state is in columns of the character's row. */
export interface Pool {
  /** The columns that it adds to the game. */
  readonly fields: readonly Field[];
  readonly rules: readonly Rule[];
  readonly checks?: readonly Check[];
  /** For a pool that is one number, less what has been lost of it. That gives it any gauge or use that it lacks here. */
  readonly tally?: PoolTally;
  /** It is harm, and not a resource. */
  readonly isHarm?: boolean;
  /** It takes a hit that names no pool, though it is not the first. */
  readonly isHitFirst?: boolean;
  /** The worst first. */
  readonly states: readonly HarmState[];
  readonly gauges?: (actor: Actor) => readonly Gauge[];
  readonly hit?: Use;
  readonly heal?: Use;
  readonly spend?: Use;
  readonly gain?: Use;
  readonly award?: Use;
  /** Its row of the recovery table, and how to give back that share of the maximum. */
  readonly rest?: {
    readonly name: string;
    readonly percent: number;
    readonly isBooks?: boolean;
    readonly apply?: (actor: Actor, percent: number) => PoolChange | undefined;
  };
}

/** How a pool that is one number takes harm. src/play carries it out. */
export interface PoolRules {
  readonly name: string;
  /** It takes hits, and a character with none left is down. Otherwise it is spent. */
  readonly takesHits: boolean;
  /** Formula text for how low it goes. Without it, harm can take it below 0. */
  readonly floor?: string;
  /** What comes off a hit, given the words in the hit's brackets and the labels of its damage. */
  readonly armor?: (actor: Actor, details: readonly string[]) => { label: string; amount: number };
  /** Formula text for what each part of a hit comes to, before armor. */
  readonly takes?: string;
  /** The column that hits come off first. */
  readonly buffer?: Field<number>;
  /** Where harm goes once it is past the floor, unless the setting is 0. */
  readonly overflow?: { readonly into: () => PoolTally; readonly setting?: Setting<number> };
  /** It is shown as marks taken. */
  readonly countsUp?: boolean;
}

export interface PoolTally extends PoolColumns, PoolRules {
  /** All that the GM may call it. */
  readonly names: readonly string[];
}

export interface PoolDeclaration extends Partial<PoolRules>, Pick<Pool, "isHitFirst"> {
  readonly maximum: Stat<number>;
  /** What its columns' keys start with, if not as the maximum has it. */
  readonly key?: string;
  /** The house rule that adds it, if the book does not have it. */
  readonly houseRule?: string;
  /** The column of what has been lost, if not `KEY_lost`. */
  readonly lost?: Field<number>;
  /** What Play Status says with some of it lost, and with none left. */
  readonly says?: readonly [hurt: string, spent: string];
  /** Formula text for when else the character is out of the fight. */
  readonly down?: string;
  /** That it is worn down in this way is our own filler. */
  readonly standIn?: boolean;
  /** The share of the maximum that a rest gives back. */
  readonly rest?: { readonly percent: number; readonly isBooks?: boolean };
}

export interface PlainPool extends Pool {
  readonly tally: PoolTally;
}

function statesOf(
  { says, down }: PoolDeclaration,
  { takesHits, overflow, left, maximum }: PoolTally,
): HarmState[] {
  const [hurt, spent] = says ?? ["Hurt", "Down"];
  // While harm always has somewhere to go on to, the character is still standing.
  const isLast = takesHits && (!overflow || overflow.setting !== undefined);
  return [
    ...(down === undefined ? [] : [{ when: down, says: quoted(isLast ? spent : "Down"), isDown: true }]),
    ...(isLast || says ? [{ when: `${left.key} <= 0`, says: quoted(spent), isDown: isLast }] : []),
    ...(takesHits || says ? [{ when: `${left.key} < ${maximum.key}`, says: quoted(hurt) }] : []),
  ];
}

/** A maximum, the column `KEY_lost` that the GM or an action fills in, and `KEY_left`. */
export function pool(declaration: PoolDeclaration): PlainPool {
  const { maximum, name = maximum.label, key = maximum.key, takesHits = false, floor } = declaration;
  const labelled = (word: string): Omit<Description, "summary"> => ({
    houseRule: declaration.houseRule,
    secret: maximum.secret,
    key: `${key}_${word.toLowerCase()}`,
    label: fold(name) === fold(key) ? `${name} ${word}` : undefined,
  });
  const lost = declaration.lost ?? {
    ...numberField({
      ...labelled("Lost"),
      summary: `How much of ${maximum.label} has been ${takesHits ? "lost" : "spent"}. Blank is none.`,
      decimal: true,
      min: 0,
      optional: true,
    }),
    blankIsNone: true,
  };
  const remainder = `${maximum.key} - ${lost.key}`;
  const left = rule({
    ...labelled("Left"),
    summary: `What is left of ${maximum.label}.`,
    standIn: declaration.standIn,
    decimal: true,
    formula: `IF(${lost.key} = "", ${maximum.key}, ${floor === undefined ? remainder : `MAX(${floor}, ${remainder})`})`,
  });
  const tally = {
    ...declaration,
    name,
    takesHits,
    maximum,
    lost,
    left,
    names: [name, key, ...namesOf(maximum)],
  };
  return {
    fields: [lost],
    rules: [left],
    tally,
    isHarm: takesHits,
    isHitFirst: declaration.isHitFirst,
    checks: takesHits || (floor ?? "0") !== "0" ? [] : [overspent(tally)],
    states: statesOf(declaration, tally),
    rest: { percent: 100, ...declaration.rest, name },
  };
}

function overspent({ name, maximum, lost }: PoolTally): Check {
  return check({
    code: "pool-overspent",
    severity: "error",
    summary: "No more of a pool is spent than there is.",
    inputs: { spent: lost, most: maximum },
    highlights: [{ field: lost, formula: `AND(${lost.key} > 0, ${lost.key} > ${maximum.key})` }],
    run({ spent, most }, report) {
      if (spent <= most || spent === 0) return;
      const replacement = Math.max(0, most);
      const message = `${lost.label} is ${spent}, but there is only ${replacement} ${name} to spend.`;
      report({ field: lost, message, fix: `Set it to ${replacement} or less.`, replacement });
    },
  });
}
