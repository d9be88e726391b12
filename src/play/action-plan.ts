// What can be told of an action from its rule alone, before anyone uses it.

import { memoizedFor } from "../engine/basics/memoized.js";
import { fold } from "../engine/basics/words.js";
import { type ActionRule, type ActionStep, diceThrownBy, REACTIONS } from "../engine/declare/play/actions.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { RulesetActor } from "./actor.js";
import { formulaIn, type PlayFormula } from "./formula.js";
import { readsFoe } from "./rolls.js";

const actionsByName = memoizedFor(
  ({ game }: Ruleset) =>
    new Map([...game.play.actions].reverse().map((action) => [fold(action.name), action])),
);

export function findAction(ruleset: Ruleset, name: string): ActionRule | undefined {
  return actionsByName(ruleset).get(fold(name));
}

/** The action that may follow a change of that kind, if the rules have one. */
export function reactionTo(ruleset: Ruleset, verb: string): ActionRule | undefined {
  if (verb === "hit") return findAction(ruleset, REACTIONS.hit);
  return ["heal", "gain", "set"].includes(verb) ? findAction(ruleset, REACTIONS.heal) : undefined;
}

/** Whether its `for` holds of the character. */
export function isActionOf(actor: RulesetActor, { whose }: ActionRule): boolean {
  return whose === undefined || formulaIn(actor.ruleset, whose, "roll").holds({ actor }, true);
}

/** The formula that a step throws in place of a named roll. */
export function thrownFormula(ruleset: Ruleset, step: ActionStep): PlayFormula | undefined {
  const text = diceThrownBy(step, ruleset.game.play.rollRules);
  return text === undefined ? undefined : formulaIn(ruleset, text, "amount");
}

function formulasIn(ruleset: Ruleset, step: ActionStep): PlayFormula[] {
  const { condition, amount } = step;
  const thrown = thrownFormula(ruleset, step);
  return [
    ...(thrown ? [thrown] : []),
    ...(typeof condition === "object" && "formula" in condition
      ? [formulaIn(ruleset, condition.formula, "condition")]
      : []),
    ...(amount === undefined ? [] : [formulaIn(ruleset, amount, "amount")]),
  ];
}

export const planOf = memoizedFor((ruleset: Ruleset) =>
  memoizedFor(({ steps, amount }: ActionRule) => {
    const formulas = steps.flatMap((step) => formulasIn(ruleset, step));
    const readsTarget = (formula: PlayFormula): boolean => formula.reads("target");
    const isAimed = ({ isTargets, verb, what }: ActionStep): boolean =>
      isTargets || (verb === "roll" && readsFoe(ruleset, what));
    return {
      readsAmount: formulas.some((formula) => formula.readsWord("amount")),
      readsSpilled: formulas.some((formula) => formula.readsWord("spilled")),
      readsWeapon: formulas.some((formula) => formula.reads("weapon")),
      needsTargets:
        steps.some(isAimed) ||
        formulas.some(readsTarget) ||
        (amount !== undefined && readsTarget(formulaIn(ruleset, amount, "amount"))),
      firstRoll: steps.find(({ verb, isTargets }) => verb === "roll" && !isTargets),
      aimed: new Set(steps.filter((step) => isAimed(step) || formulasIn(ruleset, step).some(readsTarget))),
      readingRoll: new Set(
        steps.filter((step) => formulasIn(ruleset, step).some((each) => each.readsWord("total", "margin"))),
      ),
      thrown: new Map(steps.map((step) => [step, thrownFormula(ruleset, step)])),
      /** The steps that go by the last roll or hit, and so are done for each target where each has had one. */
      following: new Set(
        steps.filter(
          (step) =>
            (step.condition !== undefined &&
              (step.condition === "success" || "outcomes" in step.condition)) ||
            formulasIn(ruleset, step).some((formula) => formula.readsWord("total", "margin", "spilled")),
        ),
      ),
    };
  }),
);
