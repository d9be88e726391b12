// The roll that a step of an action makes, and how a later step's condition reads its outcome.

import { Refusal } from "../engine/basics/errors.js";
import { fold } from "../engine/basics/words.js";
import { HIT, THE_WEAPON } from "../engine/declare/play/actions.js";
import { FAILURE, SUCCESS, type Terms } from "../engine/declare/play/rolls.js";
import type { RulesetActor } from "./actor.js";
import { NO_MODIFIER } from "./amount.js";
import { type Attempt, type Attempted, opposedAttempt, plainAttempt } from "./attempt.js";
import type { PlayFormula, Situation } from "./formula.js";
import { rollOver } from "./plain-rolls.js";
import { rollCalled, rollToHit } from "./rolls.js";
import type { Target } from "./scene.js";
import type { Wielded } from "./weapons.js";

/** `Success` and `Failure` mean any that is one, unless the roll has an outcome of that very name. */
export function isAmong(names: readonly string[], { grade, isSuccess, outcomes = [] }: Attempted): boolean {
  return names.map(fold).some((name) => {
    if (name === fold(grade)) return true;
    const isOwn = [SUCCESS, FAILURE].includes(grade) ? false : outcomes.some((each) => fold(each) === name);
    return (
      !isOwn &&
      (isSuccess ? [fold(SUCCESS), fold(HIT)].includes(name) : isSuccess === false && name === fold(FAILURE))
    );
  });
}

/** The roll of an attack or an action, ready to be made. `undefined` for a weapon that always hits. */
export function attemptAt(
  actor: RulesetActor,
  what: string,
  terms: Terms,
  target: Target | undefined,
  { weapon, isRemarked }: { weapon?: Wielded; isRemarked: boolean },
): { name: string; attempt: Attempt } | undefined {
  const situation = { actor, target: target?.role.actor, weapon };
  const isWeapon = weapon !== undefined && fold(what) === THE_WEAPON;
  const roll = isWeapon ? rollToHit(situation, weapon, terms.target !== null) : rollCalled(situation, what);
  if (target?.answer) {
    if (!roll)
      throw new Refusal(`${weapon?.name ?? what} has no roll to oppose. Leave out ": ${target.answer}".`);
    return {
      name: roll.name,
      attempt: opposedAttempt(actor, roll, terms, { target, same: what, isRemarked }),
    };
  }
  if (!roll) {
    if (terms.target === null && terms.modifier === NO_MODIFIER) return undefined;
    throw new Refusal(
      `${weapon?.name ?? what} always hits, so it takes no number to meet. Clear the amount.`,
    );
  }
  const usual =
    isWeapon && roll.needsTarget && roll.under === undefined && !roll.readsFoe
      ? actor.ruleset.game.play.attacks.target
      : undefined;
  return {
    name: roll.name,
    attempt: plainAttempt(roll, { ...terms, target: terms.target ?? (usual ? actor.need(usual) : null) }),
  };
}

export function formulaAttempt(
  formula: PlayFormula,
  situation: Situation,
  terms: Terms,
): { name: string; attempt: Attempt } {
  const name = formula.reads("weapon") ? "Damage" : "Roll";
  return {
    name,
    attempt: plainAttempt(rollOver({ name, group: "Rolls", dice: formula.code(situation) }), terms),
  };
}
