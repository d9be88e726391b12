// What a simulated combatant decides: whom to attack, and with what.

import { orRefusal, Refusal, refusingFaults } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { bestFirst } from "../../engine/basics/numbers.js";
import { type Dice, rollingDice } from "../../engine/dice/dice.js";
import { RecordedThrows } from "../../engine/dice/throws.js";
import { Credits } from "../../engine/run/credits.js";
import { isActionOf, planOf } from "../action-plan.js";
import { RulesetActor } from "../actor.js";
import { changeRole } from "../changes.js";
import { attacksOf, conditionOf } from "../overview.js";
import { attackCalled, attackNames } from "../rolls.js";
import { Role } from "../scene.js";
import { attackRuleOf } from "../verbs.js";
import { armedNames, type Wielded } from "../weapons.js";
import { attackingActions, type RememberedActions } from "./remembered-actions.js";
import type { Moment } from "./snapshots.js";

/** What a character has to attack with. */
export interface AttackChoices {
  /** One name for each attack that is marked for a turn. */
  readonly marked: readonly string[];
  readonly usable: readonly string[];
  /** The other weapons at hand. Play would ask the GM for their damage, or for the number to meet. */
  readonly unusable: readonly string[];
  /** `use` where the usable ones are actions, and not weapons. */
  readonly verb: "attack" | "use";
}

/** One weapon's practice attacks on a foe. */
interface Trial {
  readonly weapon: string;
  readonly dice: Dice;
  attacks: number;
  /** How many of those did harm, and the sum of the harm and of its squares. */
  blows: number;
  harm: number;
  squares: number;
}

const [FEWEST_TRIALS, MOST_TRIALS] = [32, 4096];
/** It takes this many blows that do harm to tell that two weapons are alike. */
const TELLING_BLOWS = 8;
const HEAVIEST_BLOW = 2 ** 20;

/** Whether more trials could still put it ahead. One that has matched the leader blow for blow is its twin. */
function isContender(trial: Trial, leader: Trial): boolean {
  if (trial.harm === leader.harm && trial.squares === leader.squares)
    return trial === leader || trial.blows < TELLING_BLOWS;
  const spread = ({ harm, squares, attacks }: Trial): number => squares - (harm * harm) / attacks;
  return leader.harm - trial.harm < 3 * Math.sqrt(spread(trial) + spread(leader));
}

/** No choice here rests on the simulation's seed, and each is made once. */
export class Tactician {
  constructor(readonly actions: RememberedActions) {}

  readonly armsOf = memoizedFor(({ character }: Moment): AttackChoices => {
    const { ruleset } = this.actions;
    const actor = new RulesetActor(ruleset, character);
    const { readsWeapon, firstRoll } = planOf(ruleset)(attackRuleOf(ruleset));
    const rolled = firstRoll && firstRoll.amount === undefined ? attacksOf(ruleset, character) : [];
    const isUsable = (weapon: Wielded): boolean =>
      !rolled.some(({ name, needsAmount }) => needsAmount && name === weapon.name) &&
      !(readsWeapon && weapon.damageText === "" && orRefusal(() => weapon.damage()) instanceof Refusal);
    return refusingFaults(() => {
      const weapons = attackNames(actor)
        .map((name) => attackCalled(actor, name))
        .filter(isUsable);
      const actions =
        attackNames(actor).length > 0
          ? []
          : attackingActions(ruleset).filter((action) => isActionOf(actor, action));
      const usable = [...weapons, ...actions].map(({ name }) => name);
      return {
        marked: weapons.flatMap(({ name, facts }) => Array<string>(facts.perTurn ?? 0).fill(name)),
        usable,
        verb: actions.length > 0 ? "use" : "attack",
        unusable: armedNames(actor).filter((name) => !usable.includes(name)),
      };
    });
  });

  /**
   * A character's weapons, from the one that does that foe the most harm. They are tried on the foe until one is
   * clearly ahead, since exact odds know nothing of kinds of damage, and so of what the foe resists.
   */
  readonly weaponsAgainst = memoizedFor((own: Moment) =>
    memoizedFor((foe: Moment): string[] => {
      const trials = this.armsOf(own).usable.map((weapon): Trial => ({
        weapon,
        dice: rollingDice("trial"),
        attacks: 0,
        blows: 0,
        harm: 0,
        squares: 0,
      }));
      let contenders = trials;
      for (let attacks = FEWEST_TRIALS; contenders.length > 1 && attacks <= MOST_TRIALS; attacks *= 2) {
        for (const trial of contenders) this.extend(trial, attacks, own, foe);
        const ranked = bestFirst(contenders, ({ harm }) => harm);
        contenders = ranked.filter((trial) => isContender(trial, ranked[0] as Trial));
      }
      const score = (trial: Trial): number =>
        trial === contenders[0] ? Infinity : trial.harm / trial.attacks;
      return bestFirst(trials, score).map(({ weapon }) => weapon);
    }),
  );

  /** The least damage that would put the character down in one hit. The rules say, however they keep harm. */
  readonly blowToFell = memoizedFor(({ character }: Moment): number => {
    const { ruleset } = this.actions;
    const part = attackRuleOf(ruleset).steps.find(({ verb, isTargets }) => verb === "hit" && isTargets)?.what;
    const throws = new RecordedThrows("", rollingDice("trial"));
    const fells = (value: number): boolean => {
      const role = new Role(new RulesetActor(ruleset, character));
      orRefusal(() =>
        refusingFaults(() => changeRole(role, "hit", part ?? "", { value, working: "" }, { throws })),
      );
      return conditionOf(ruleset, role.actor.character).isDown;
    };
    let [tooLight, enough] = [0, 16];
    while (enough < HEAVIEST_BLOW && !fells(enough)) [tooLight, enough] = [enough, enough * 4];
    while (enough - tooLight > 1) {
      const middle = Math.floor((tooLight + enough) / 2);
      if (fells(middle)) enough = middle;
      else tooLight = middle;
    }
    return enough;
  });

  /** A weapon that is refused comes last. */
  private extend(trial: Trial, attacks: number, own: Moment, foe: Moment): void {
    const unread = new Credits(this.actions.ruleset.houseRules);
    const refusal = orRefusal(() => {
      while (trial.attacks < attacks) {
        trial.attacks++;
        const [, harm = 0] = this.actions.attack(own, trial.weapon, foe, trial.dice, unread).harm;
        trial.blows += Number(harm > 0);
        trial.harm += harm;
        trial.squares += harm * harm;
      }
    });
    if (refusal) trial.harm = -Infinity;
  }
}
