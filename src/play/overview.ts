// How a character stands and what they can do, for the Play panel, printed sheets and other programs.
// Whatever rests on a blank or unreadable cell is left out.

import { orRefusal, Refusal, refusingFaults } from "../engine/basics/errors.js";
import type { Gauge } from "../engine/declare/play/pools.js";
import type { RollFacts } from "../engine/declare/play/rolls.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { RulesetActor } from "./actor.js";
import { type PoolAction, usesOf } from "./pools.js";
import { offeredRolls } from "./rolls.js";
import { armedNames, type Weapon, weaponCalled } from "./weapons.js";

export type { Gauge, PoolAction, RollFacts, Weapon };

function orElse<T>(fallback: T, work: () => T): T {
  const result = orRefusal(() => refusingFaults(work));
  return result instanceof Refusal ? fallback : result;
}

export function gaugesOf(ruleset: Ruleset, character: Character): Gauge[] {
  const actor = new RulesetActor(ruleset, character);
  return ruleset.game.play.pools.flatMap(({ gauges }) => orElse([], () => gauges(actor)));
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
  const { roll, everyRound = false } = ruleset.game.play.initiative;
  const own = orElse(undefined, () => roll(new RulesetActor(ruleset, character)));
  return { everyRound, isTyped: own?.needsTarget ?? true, dice: own?.dice ?? "", plus: own?.plus };
}

export function weaponsOf(ruleset: Ruleset, character: Character): Weapon[] {
  const actor = new RulesetActor(ruleset, character);
  return orElse([], () => armedNames(actor)).flatMap(
    (name) => orElse(undefined, () => weaponCalled(actor, name)) ?? [],
  );
}

/** What an action's `what` may be, the usual one first. */
export function poolOptionsOf(ruleset: Ruleset, character: Character, action: PoolAction): string[] {
  const actor = new RulesetActor(ruleset, character);
  return usesOf(actor, action).flatMap(({ options }) => orElse([], () => options(actor)));
}
