import { Refusal } from "../../basics/errors.js";
import { roundDown, tidy } from "../../basics/numbers.js";
import { fold, quoted } from "../../basics/words.js";
import { check, type Check } from "../check.js";
import { numberField } from "../field.js";
import { rule } from "../rule.js";
import { namesOf, type Description, type Field, type Rule, type Setting, type Stat } from "../stat.js";
import { part, type Actor, type NewValues } from "./actor.js";

/** How a pool stands, for a bar on the screen or boxes on paper. */
export type Gauge =
  | {
      /** Harm is taken in hits, and a resource is spent. */
      readonly kind: "harm" | "resource";
      readonly label: string;
      readonly maximum: number;
      /** Below 0 where the damage has passed the maximum. */
      readonly left: number;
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
}

/** What the GM asks of a pool. */
export interface Demand {
  /** One of the use's options, or `null` where the GM named none. */
  readonly option: string | null;
  readonly details: readonly string[];
  readonly amount: number | null;
}

/** What one action can do to a pool. */
export interface Use {
  /** What the GM may name, the usual one first. */
  readonly options: (actor: Actor) => readonly string[];
  /** The option that other words mean. */
  readonly find?: (actor: Actor, name: string) => string | undefined;
  /** It makes something of what the GM puts in brackets. Otherwise that is refused. */
  readonly readsDetails?: boolean;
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
  /** For a pool that is one number, less what has been lost of it. */
  readonly tally?: {
    readonly maximum: Stat<number>;
    readonly lost: Field<number>;
    readonly left: Rule<number>;
  };
  /** The worst first. Only a pool of harm has any. */
  readonly states: readonly HarmState[];
  readonly gauges: (actor: Actor) => readonly Gauge[];
  readonly hit?: Use;
  readonly heal?: Use;
  readonly spend?: Use;
  readonly award?: Use;
  /** Its row of the recovery table, and how to give back that share of the maximum. */
  readonly rest?: {
    readonly name: string;
    readonly percent: number;
    readonly isBooks?: boolean;
    readonly apply: (actor: Actor, percent: number) => PoolChange | undefined;
  };
}

export function amountOf({ amount }: Demand, what: string): number {
  if (amount !== null) return amount;
  throw new Refusal(`Amount is blank. Give ${what}.`);
}

export function tooLittle(actor: Actor, wanted: string, left: string): Refusal {
  return new Refusal(`${actor.name} cannot spend ${wanted}, with only ${left} left.`);
}

export interface PoolDeclaration {
  readonly maximum: Stat<number>;
  /** What the pool is called and what its columns' keys start with, if not as the maximum has them. */
  readonly name?: string;
  readonly key?: string;
  /** The house rule that adds it, if the book does not have it. */
  readonly houseRule?: string;
  /** The column of what has been lost, if not `KEY_lost`. */
  readonly lost?: Field<number>;
  /** It takes hits, and a character with none left is down. Otherwise it is spent. */
  readonly takesHits?: boolean;
  /** What Play Status says with some of it lost, and with none left. */
  readonly says?: readonly [hurt: string, down: string];
  /** What comes off a hit, given the words in the hit's brackets. */
  readonly armor?: (actor: Actor, details: readonly string[]) => { label: string; amount: number };
  /** Where damage goes once this pool is empty, while the setting is not 0. */
  readonly overflow?: { readonly into: PlainPool; readonly setting: Setting<number> };
  /** That it is worn down in this way is our own filler. */
  readonly standIn?: boolean;
  /** The share of the maximum that a rest gives back. */
  readonly rest?: { readonly percent: number; readonly isBooks?: boolean };
}

export interface PlainPool extends Pool {
  readonly lost: Field<number>;
  readonly left: Rule<number>;
  readonly hit: Use;
  readonly heal: Use;
  readonly spend: Use;
  /** Takes an amount off, or with a negative one gives it back, and says what is then left. */
  readonly lose: (actor: Actor, amount: number) => PoolChange;
}

/** A maximum, the column `KEY_lost` that the GM or an action fills in, and `KEY_left`. */
export function pool(declaration: PoolDeclaration): PlainPool {
  const {
    maximum,
    name = maximum.label,
    key = maximum.key,
    takesHits = false,
    armor,
    overflow,
  } = declaration;
  const { says: [hurt, down] = ["Hurt", "Down"], rest = { percent: 100 } } = declaration;
  const labelled = (word: string): Omit<Description, "summary"> => ({
    houseRule: declaration.houseRule,
    secret: maximum.secret,
    key: `${key}_${word.toLowerCase()}`,
    label: fold(name) === fold(key) ? `${name} ${word}` : undefined,
  });
  const lost =
    declaration.lost ??
    numberField({
      ...labelled("Lost"),
      summary: `How much of ${maximum.label} has been ${takesHits ? "lost" : "spent"}. Blank is none.`,
      decimal: true,
      min: 0,
      optional: true,
    });
  const left = rule({
    ...labelled("Left"),
    summary: `What is left of ${maximum.label}.`,
    standIn: declaration.standIn,
    decimal: true,
    formula: `IF(${lost.key} = "", ${maximum.key}, ${maximum.key} - ${lost.key})`,
  });

  function lose(actor: Actor, amount: number): PoolChange {
    const [before, most] = [actor.get(lost) ?? 0, actor.need(maximum)];
    const after = tidy(Math.max(0, before + amount));
    const [was, total] = [actor.need(left), tidy(Math.abs(after - before))];
    const change = total === 0 ? "" : `${was} ${amount < 0 ? "+" : "−"} ${total} = `;
    const working = `${name} ${change}${tidy(was + before - after)} of ${most}`;
    return { edits: [[lost, after || null]], total, working };
  }

  function hit(actor: Actor, demand: Demand): PoolChange {
    const damage = amountOf(demand, "the damage, as a number or dice");
    const stopped = armor?.(actor, demand.details) ?? { label: "", amount: 0 };
    const total = tidy(Math.max(0, damage - stopped.amount));
    const sum = `${damage} damage${stopped.amount === 0 ? "" : `${part(stopped.label, -stopped.amount)} = ${total}`}`;
    const spare = total - Math.max(0, actor.need(left));
    if (!overflow || spare <= 0 || actor.need(overflow.setting) === 0) {
      const { edits, working } = lose(actor, total);
      return { edits, total, working: `${sum}; ${working}` };
    }
    const [first, second] = [lose(actor, total - spare), overflow.into.lose(actor, spare)];
    return {
      edits: [...first.edits, ...second.edits],
      total,
      working: `${sum}; ${first.working}; ${second.working}`,
    };
  }

  function spend(actor: Actor, demand: Demand): PoolChange {
    actor.need(maximum);
    const [amount, held] = [amountOf(demand, `the ${name} to spend`), actor.need(left)];
    if (amount > held) throw tooLittle(actor, `${amount} ${name}`, String(Math.max(0, held)));
    return lose(actor, amount);
  }

  const names = new Set([name, key, ...namesOf(maximum)].map(fold));
  // Any pool can be hit or spent by name, but only one of the two is offered.
  const use = (isOffered: boolean, apply: Use["apply"]): Use => ({
    options: (actor) => (isOffered && actor.has(maximum) ? [name] : []),
    find: (_, typed) => (names.has(fold(typed)) ? name : undefined),
    apply,
  });
  return {
    fields: [lost],
    rules: [left],
    tally: { maximum, lost, left },
    checks: takesHits ? [] : [overspent(name, lost, left)],
    states: takesHits
      ? [
          { when: `${left.key} <= 0`, says: quoted(down), isDown: true },
          { when: `${left.key} < ${maximum.key}`, says: quoted(hurt) },
        ]
      : [],
    gauges: (actor) => [
      {
        kind: takesHits ? "harm" : "resource",
        label: name,
        maximum: actor.need(maximum),
        left: actor.need(left),
      },
    ],
    hit: { ...use(takesHits, hit), readsDetails: armor !== undefined },
    heal: use(true, (actor, { amount }) => lose(actor, -(amount ?? Infinity))),
    spend: use(!takesHits, spend),
    rest: {
      ...rest,
      name,
      apply: (actor, percent) =>
        actor.get(lost) ? lose(actor, -shareOf(actor.need(maximum), percent)) : undefined,
    },
    lost,
    left,
    lose,
  };
}

/** What a rest gives back. A whole rest also mends what has passed the maximum. */
export function shareOf(maximum: number, percent: number): number {
  return percent >= 100 ? Infinity : Math.max(0, roundDown((maximum * percent) / 100));
}

function overspent(name: string, lost: Field<number>, left: Rule<number>): Check {
  return check({
    code: "pool-overspent",
    severity: "error",
    summary: "No more of a pool is spent than there is.",
    inputs: { spent: lost, remaining: left },
    highlights: [{ field: lost, formula: `AND(${lost.key} > 0, ${left.key} < 0)` }],
    run({ spent, remaining }, report) {
      if (remaining >= 0 || spent === 0) return;
      const replacement = tidy(Math.max(0, spent + remaining));
      const message = `${lost.label} is ${spent}, but there is only ${replacement} ${name} to spend.`;
      report({ field: lost, message, fix: `Set it to ${replacement} or less.`, replacement });
    },
  });
}
