// How a character stands and what they can do, for the Play panel, printed sheets and other programs.
// Whatever rests on a blank or unreadable cell is left out.

import { orRefusal, Refusal, refusingFaults } from "../engine/basics/errors.js";
import type { Gauge } from "../engine/declare/play/pools.js";
import type { RollFacts } from "../engine/declare/play/rolls.js";
import { notationOf } from "../engine/dice/notation.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { planOf } from "./action-plan.js";
import { RulesetActor } from "./actor.js";
import { spendableColumns } from "./changes.js";
import { type ActiveEffect, effectsOn } from "./effects.js";
import { type Carried, carriedBy, type Ware, waresFor } from "./gear.js";
import { findUse, type PoolAction, poolsOf, usesOf } from "./pools.js";
import { attackCalled, attackNames, offeredRolls, rollToHit } from "./rolls.js";
import { initiativeRoll } from "./rule-rolls.js";
import { actionsFor } from "./verbs.js";
import { armedNames, type Weapon, weaponCalled } from "./weapons.js";

export { knownEffects } from "./effects.js";
export type { ActiveEffect, Gauge, PoolAction, RollFacts, Weapon };

function orElse<T>(fallback: T, work: () => T): T {
  const result = orRefusal(() => refusingFaults(work));
  return result instanceof Refusal ? fallback : result;
}

export function gaugesOf(ruleset: Ruleset, character: Character): Gauge[] {
  const actor = new RulesetActor(ruleset, character);
  return poolsOf(ruleset).flatMap(({ gauges }) => orElse([], () => gauges?.(actor) ?? []));
}

export function conditionOf(ruleset: Ruleset, character: Character): { status: string; isDown: boolean } {
  const { status, isDown } = ruleset.game.play;
  const actor = new RulesetActor(ruleset, character);
  return {
    status: ruleset.get(status, character.values) ?? "",
    isDown: orElse(0, () => actor.value(isDown)) !== 0,
  };
}

/** Each name is the `what` of a roll. */
export function rollsOf(ruleset: Ruleset, character: Character): RollFacts[] {
  return orElse([], () => offeredRolls(new RulesetActor(ruleset, character)));
}

export interface InitiativeFacts {
  readonly everyRound: boolean;
  /** The GM has to give it, as the order's amount. */
  readonly isTyped: boolean;
  /** What is rolled, as in `1d20+5`, and what is added. With no dice, `plus` is the whole of it. */
  readonly dice: string;
  readonly plus?: number;
}

export function initiativeOf(ruleset: Ruleset, character: Character): InitiativeFacts {
  const { everyRound = false } = ruleset.game.play.initiative;
  const own = orElse(undefined, () => initiativeRoll(new RulesetActor(ruleset, character), ruleset));
  return { everyRound, isTyped: own?.needsTarget ?? true, dice: own?.dice ?? "", plus: own?.plus };
}

export function weaponsOf(ruleset: Ruleset, character: Character): Weapon[] {
  const actor = new RulesetActor(ruleset, character);
  return orElse([], () => armedNames(actor)).flatMap(
    (name) => orElse(undefined, () => weaponCalled(actor, name)?.facts) ?? [],
  );
}

export interface AttackFacts extends Weapon {
  /** Absent for a weapon that always hits. */
  readonly roll?: RollFacts;
  /** The GM has to give the number to meet, or a roll that opposes it. */
  readonly needsAmount: boolean;
}

/** Each name is the `what` of an attack: the weapons at hand, then the attacks that need none. */
export function attacksOf(ruleset: Ruleset, character: Character): AttackFacts[] {
  const actor = new RulesetActor(ruleset, character);
  const factsOf = (name: string): AttackFacts => {
    const weapon = attackCalled(actor, name);
    const roll = rollToHit({ actor }, weapon);
    const damage = weapon.facts.damage || orElse("", () => notationOf(weapon.damage().term));
    const hasUsual =
      roll?.readsFoe === true ||
      (ruleset.game.play.attacks.target !== undefined && roll?.under === undefined);
    return { ...weapon.facts, damage, roll, needsAmount: roll?.needsTarget === true && !hasUsual };
  };
  return orElse([], () => attackNames(actor)).flatMap((name) => orElse(undefined, () => factsOf(name)) ?? []);
}

export interface ActionFacts {
  /** The `what` of a `use`. */
  readonly name: string;
  readonly needsTargets: boolean;
  /** Whether it reads an Amount, and what that is where the GM types none. */
  readonly readsAmount: boolean;
  readonly usualAmount?: string;
  /** The character makes a roll in it, which a Modifier would go to. */
  readonly hasRoll: boolean;
  /** It heals, or else nobody rolls, is hit or loses anything in it, so it is likelier to be meant for a friend. */
  readonly isFriendly: boolean;
}

export function actionsOf(ruleset: Ruleset, character: Character): ActionFacts[] {
  return orElse([], () => actionsFor(new RulesetActor(ruleset, character))).map((action) => {
    const { needsTargets, readsAmount, firstRoll } = planOf(ruleset)(action);
    return {
      name: action.name,
      needsTargets,
      readsAmount,
      usualAmount: action.amount,
      hasRoll: firstRoll !== undefined,
      isFriendly:
        action.steps.some(({ verb, isTargets }) => isTargets && verb === "heal") ||
        !action.steps.some(
          ({ verb, isTargets }) => verb === "roll" || (isTargets && ["hit", "spend"].includes(verb)),
        ),
    };
  });
}

/** The names of the actions that the character has only because they are hurt. */
export function actionsForHarmOf(ruleset: Ruleset, character: Character): string[] {
  const actor = new RulesetActor(ruleset, character);
  const harm = poolsOf(ruleset).flatMap(({ isHarm, fields }) => (isHarm ? fields : []));
  return orElse([], () => {
    const unhurt = actionsFor(actor.after(harm.map((field) => [field, null])));
    return actionsFor(actor).flatMap((action) => (unhurt.includes(action) ? [] : action.name));
  });
}

export function effectsOf(ruleset: Ruleset, character: Character): ActiveEffect[] {
  return orElse([], () => effectsOn(new RulesetActor(ruleset, character)));
}

/** What a character can spend, gain or buy besides their pools. */
export interface Belongings {
  readonly numbers: readonly { readonly name: string; readonly value: number }[];
  readonly items: readonly Carried[];
  readonly wares: readonly Ware[];
}

export function belongingsOf(ruleset: Ruleset, character: Character): Belongings {
  const actor = new RulesetActor(ruleset, character);
  return {
    numbers: spendableColumns(actor).map((column) => ({
      name: column.label,
      value: ruleset.get(column, character.values) ?? 0,
    })),
    items: orElse([], () => carriedBy(actor)),
    wares: orElse([], () => waresFor(actor)),
  };
}

/** Words for the brackets of a hit on that pool, or on the usual one: `no armor`, `fire`. */
export function hitRemarksOf(ruleset: Ruleset, character: Character, pool = ""): readonly string[] {
  const actor = new RulesetActor(ruleset, character);
  return orElse([], () => findUse(actor, "hit", pool)?.use.remarks?.(actor) ?? []);
}

/** What an action's `what` may be, the usual one first. */
export function poolOptionsOf(ruleset: Ruleset, character: Character, action: PoolAction): string[] {
  const actor = new RulesetActor(ruleset, character);
  return usesOf(actor, action).flatMap(({ options }) => orElse([], () => options(actor)));
}
