// What each verb of the log does with an order's cells.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { counted, fold, quoted, suggestion } from "../engine/basics/words.js";
import {
  type ActionRule,
  ATTACK,
  HIT,
  isReaction,
  plainAttack,
  THE_WEAPON,
} from "../engine/declare/play/actions.js";
import type { Modifier } from "../engine/declare/play/rolls.js";
import type { Throws } from "../engine/dice/throws.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { findAction, isActionOf, planOf, thrownFormula } from "./action-plan.js";
import type { RulesetActor } from "./actor.js";
import { type Amount, NO_MODIFIER, notNegative, readModifier, typedAmount } from "./amount.js";
import { type Attempt, opposedAttempt, plainAttempt, withoutRemark } from "./attempt.js";
import { changeBy, spendableColumns } from "./changes.js";
import { countDown, refuseNearMiss } from "./effects.js";
import { formulaIn } from "./formula.js";
import { type Consequence, type Order, refuseUnused, textIn, type Verb, verbOf } from "./order.js";
import { recover, withheldFrom } from "./pools.js";
import { attackCalled, findRoll, rollCalled, rollToHit } from "./rolls.js";
import { partsOfWhat, type Rivals, Scene, type Target } from "./scene.js";
import { attemptAt } from "./step-rolls.js";
import { perform, react } from "./steps.js";

type Done = Omit<Consequence, "edits">;

/** An order that has been read, with everyone in it found. */
export interface ReadOrder {
  readonly scene: Scene;
  readonly verb: Verb;
  /** What, without its targets. */
  readonly subject: string;
  readonly targets: readonly Target[];
  readonly isRemarked: boolean;
  readonly modifier: Modifier;
  readonly order: Order;
}

export function readOrder(actor: RulesetActor, order: Order, rivals?: Rivals): ReadOrder {
  const [verb, typed] = [verbOf(order), textIn(order, "what")];
  const [what, isRemarked] = withoutRemark(actor.ruleset, typed);
  const [subject, targets] = partsOfWhat(what);
  // The name of a roll or an action may have "vs" in it, as Save vs Poison has.
  const isAimed =
    targets !== undefined &&
    (verb === "attack" ||
      (verb === "roll" ? !findRoll({ actor }, typed) : verb === "use" && !findAction(actor.ruleset, typed)));
  const scene = new Scene(actor, rivals);
  const modifier = readModifier(textIn(order, "modifier"));
  return {
    scene,
    verb,
    order,
    modifier,
    isRemarked,
    subject: isAimed ? subject : typed,
    targets: isAimed ? scene.targetsIn(targets) : [],
  };
}

const USUAL_ATTACK = plainAttack();

/** What an attack does under these rules. */
export function attackRuleOf(ruleset: Ruleset): ActionRule {
  return findAction(ruleset, ATTACK) ?? USUAL_ATTACK;
}

/** It is not the action that says what an attack does, or one that follows a hit or a healing. */
function isChosen(name: string): boolean {
  return fold(name) !== ATTACK && !isReaction(name);
}

/** The actions that the character may use. */
export function actionsFor(actor: RulesetActor): ActionRule[] {
  return actor.ruleset.game.play.actions.filter(
    (action) => isChosen(action.name) && isActionOf(actor, action),
  );
}

function actionCalled(actor: RulesetActor, name: string): ActionRule {
  const own = actionsFor(actor);
  const action = isChosen(name) ? findAction(actor.ruleset, name) : undefined;
  if (action && own.includes(action)) return action;
  if (action)
    throw new Refusal(
      `${action.name} is not one of ${actor.name}'s actions. It is for those of whom ${action.whose ?? ""} holds.`,
    );
  const cure =
    own.length > 0
      ? suggestion(
          name,
          own.map((each) => each.name),
        )
      : `The house rule action.${name || "NAME"} adds one.`;
  throw new Refusal(
    `${name === "" ? "Say which action to use" : `There is no action called ${quoted(name)}`}. ${cure}`,
  );
}

/** Several results as one. They have a total or an outcome where they all agree. */
export function joinedResults(results: readonly Done[], separator: string): Done {
  const shared = <K extends "total" | "outcome" | "isSuccess">(key: K): Done[K] | undefined =>
    results.every((each) => each[key] === results[0]?.[key]) ? results[0]?.[key] : undefined;
  return {
    total: shared("total") ?? null,
    outcome: shared("outcome") ?? "",
    isSuccess: shared("isSuccess"),
    working: results.map(({ working }) => working).join(separator),
  };
}

function amountOfOrder({ scene, order }: ReadOrder, throws: Throws, modifier = NO_MODIFIER): Amount | null {
  return typedAmount(scene.own.actor, textIn(order, "amount"), modifier, throws);
}

function refuseBrackets({ details, role }: Target): void {
  if (details.length > 0)
    throw new Refusal(
      `No rule reads ${quoted(details.join(", "))} after ${role.actor.name}. Move it to the note.`,
    );
}

/** A `roll` against one target, or none. A bare `vs` opposes it, unless it reads the target's columns. */
function rollAttempt(
  { scene, subject, modifier, isRemarked }: ReadOrder,
  amount: Amount | null,
  target: Target | undefined,
): { name: string; attempt: Attempt } {
  const { actor } = scene.own;
  const roll = rollCalled({ actor, target: target?.role.actor }, subject);
  const terms = { target: amount?.value ?? null, modifier };
  if (target) refuseBrackets(target);
  if (!target || (roll.readsFoe && !target.answer))
    return {
      name: `${roll.name}${target ? ` vs ${target.role.actor.name}` : ""}`,
      attempt: plainAttempt(roll, terms),
    };
  return {
    name: roll.name,
    attempt: opposedAttempt(actor, roll, terms, { target, same: subject, isRemarked }),
  };
}

export function carryOutRoll(read: ReadOrder, throws: Throws): Done {
  const amount = amountOfOrder(read, throws);
  const results = (read.targets.length > 0 ? read.targets : [undefined]).map((target) => {
    const { name, attempt } = rollAttempt(read, amount, target);
    const { total, outcome, isSuccess, working, edits } = attempt(throws);
    read.scene.own.apply({ edits });
    return { total, outcome, isSuccess, working: `${amount?.working ?? ""}${name}: ${working}` };
  });
  return joinedResults(results, ". ");
}

function refuseTooMany({ mostTargets = Infinity }: ActionRule, name: string, { targets }: ReadOrder): void {
  if (targets.length > mostTargets)
    throw new Refusal(
      `${name} takes ${counted(mostTargets, "target")} at most, and this names ${targets.length}. Use it again for the others.`,
    );
}

const A_REST = /\brest$/i;

/** A rest outlasts every effect that is counted in rounds. Gives what to put before the rest's own working. */
function outlastEffects({ own }: Scene): string {
  const ended = countDown(own.actor, [], Infinity);
  if (ended) own.apply(ended);
  return ended ? `${ended.working}. ` : "";
}

function attack(read: ReadOrder, throws: Throws): Done {
  const { scene, subject, targets, modifier, isRemarked, order } = read;
  const action = attackRuleOf(scene.own.actor.ruleset);
  const meant = isChosen(subject) ? findAction(scene.own.actor.ruleset, subject) : undefined;
  if (meant && orRefusal(() => attackCalled(scene.own.actor, subject)) instanceof Refusal)
    throw new Refusal(`${meant.name} is an action, and no weapon. Write use in place of attack.`);
  if (targets.length === 0)
    throw new Refusal(`Name whom to attack, as in ${attackCalled(scene.own.actor, subject).name} vs Goblin.`);
  refuseTooMany(action, "An attack", read);
  const amount = amountOfOrder(read, throws);
  const results = targets.map((target) => {
    if (target.role === scene.own)
      throw new Refusal(`${target.role.actor.name} cannot be on both sides of an attack.`);
    const weapon = attackCalled(scene.own.actor, subject);
    const done = perform(
      scene.own,
      action,
      { targets: [target], weapon, amount, modifier, isRemarked, date: order.date },
      throws,
    );
    return {
      ...done,
      outcome: done.outcome ?? HIT,
      working: `${weapon.name} vs ${target.role.actor.name}: ${done.working}`,
    };
  });
  return joinedResults(results, ". ");
}

function use(read: ReadOrder, action: ActionRule, throws: Throws): Done {
  const { scene, targets, isRemarked, order } = read;
  const { name } = action;
  const { readsAmount, needsTargets, firstRoll } = planOf(scene.own.actor.ruleset)(action);
  if (needsTargets && targets.length === 0)
    throw new Refusal(`${name} needs a target. Write ${name} vs and then their name.`);
  if (!needsTargets && targets.some(({ answer }) => !answer || !firstRoll))
    throw new Refusal(`${name} does nothing to anyone else. Leave out vs.`);
  refuseTooMany(action, name, read);
  if (!firstRoll && targets.some(({ answer }) => answer))
    throw new Refusal(`${name} has no roll to oppose. Leave out what follows the colon.`);
  if (!action.steps.some(({ verb, isTargets }) => verb === "hit" && isTargets))
    targets.forEach(refuseBrackets);
  if (!readsAmount) refuseUnused(order, "amount");
  // It is not refused, so that a whole party can rest in one row.
  const withheld = A_REST.test(name) && withheldFrom(scene.own.actor);
  if (withheld) return withheld;
  const ended = A_REST.test(name) ? outlastEffects(scene) : "";
  const isAddedToAmount = !firstRoll && textIn(order, "amount") !== "";
  const typed = notNegative(amountOfOrder(read, throws, isAddedToAmount ? read.modifier : NO_MODIFIER));
  const amount = typed && { ...typed, stopsAtLimit: !typed.isTyped };
  const done = perform(
    scene.own,
    action,
    {
      targets,
      amount,
      modifier: isAddedToAmount ? NO_MODIFIER : read.modifier,
      isRemarked,
      date: order.date,
    },
    throws,
  );
  return {
    ...done,
    outcome: done.outcome ?? (read.verb === "rest" ? undefined : "Used"),
    working: `${name}: ${ended}${done.working}`,
  };
}

/** Makes an order's own change, and whatever follows from it. */
function withReaction(
  { scene, order }: ReadOrder,
  verb: Verb,
  consequence: Consequence,
  throws: Throws,
): Done {
  scene.own.apply(consequence);
  return react(scene.own, verb, consequence, { throws, date: order.date });
}

const REST = "Rest";

/** `Short` runs the action Short Rest. With no name, it is the action Rest or the recovery table. */
function rest(read: ReadOrder, throws: Throws): Done {
  const { scene, subject, order } = read;
  const { actor } = scene.own;
  const name = A_REST.test(subject) ? subject : `${subject} ${REST}`.trim();
  if (findAction(actor.ruleset, name)) return use(read, actionCalled(actor, name), throws);
  const rests = actionsFor(actor).flatMap((action) =>
    / rest$/i.test(action.name) ? action.name.slice(0, -REST.length).trim() : [],
  );
  const cure =
    rests.length > 0 ? suggestion(subject, rests) : `Clear it, or add the house rule action.${name}.`;
  if (subject !== "") throw new Refusal(`There is no rest called ${quoted(subject)}. ${cure}`);
  refuseUnused(order, "amount", "modifier");
  const ended = outlastEffects(scene);
  const done = withReaction(read, "heal", recover(scene.own.actor), throws);
  return { ...done, working: ended + done.working };
}

export function carryOut(read: ReadOrder, throws: Throws): Done {
  const { scene, verb, subject, order, modifier } = read;
  if (verb === "roll") return carryOutRoll(read, throws);
  if (verb === "attack") return attack(read, throws);
  if (verb === "use") return use(read, actionCalled(scene.own.actor, subject), throws);
  if (verb === "rest") return rest(read, throws);
  if (verb === "raise") refuseUnused(order, "modifier");
  if (verb === "effect") refuseNearMiss(scene.own.actor, subject, spendableColumns(scene.own.actor));
  // Beside Max HP, the GM's HP is the present value. In a rule's step it is always the maximum.
  const headed = verb === "set" ? scene.own.before.headed?.get(fold(subject)) : undefined;
  const consequence = changeBy(
    scene.own.actor,
    verb,
    headed?.key ?? subject,
    amountOfOrder(read, throws, modifier),
    {
      throws,
      date: order.date,
    },
  );
  return withReaction(read, verb, consequence, throws);
}

/** The roll that decides an order, against its first target, for counting odds. `undefined` where there is none. */
export function decidingRoll(read: ReadOrder, throws: Throws): Attempt | undefined {
  const { scene, verb, subject, modifier, isRemarked } = read;
  const [{ actor }, [target]] = [scene.own, read.targets];
  if (verb === "roll") return rollAttempt(read, amountOfOrder(read, throws), target).attempt;
  if (verb !== "attack" && verb !== "use") return undefined;
  const action = verb === "use" ? actionCalled(actor, subject) : attackRuleOf(actor.ruleset);
  const weapon = verb === "attack" ? attackCalled(actor, subject) : undefined;
  const [first, second] = action.steps.filter((each) => each.verb === "roll");
  if (!first || first.condition || (first.isTargets && !target)) return undefined;
  const byTarget = (what: string, number: number | null): Attempt | undefined =>
    target &&
    attemptAt(
      target.role.actor,
      what,
      { target: number, modifier: NO_MODIFIER },
      { role: scene.own, details: [] },
      { isRemarked },
    )?.attempt;
  // A target may roll first only to set the number that the character has to meet.
  const isDefended =
    first.isTargets &&
    first.amount === undefined &&
    second?.isTargets === false &&
    /\btotal\b/i.test(second.amount ?? "");
  const step = isDefended ? second : first;
  const formula = step.amount === undefined ? undefined : formulaIn(actor.ruleset, step.amount, "amount");
  if (step.condition || formula?.readsWord("amount", "spilled")) return undefined;
  if (thrownFormula(actor.ruleset, step)?.sources.length) return undefined;
  const typed = weapon && !step.isTargets ? amountOfOrder(read, throws) : null;
  const defense = isDefended ? byTarget(first.what, null)?.(throws) : undefined;
  const words = { total: defense?.total, margin: defense?.margin };
  const number =
    typed?.value ??
    (formula ? throws.roll(formula.code({ actor, weapon, target: target?.role.actor, words })).total : null);
  if (step.isTargets) return byTarget(step.what, number);
  const always =
    weapon && fold(step.what) === THE_WEAPON && !rollToHit({ actor, target: target?.role.actor }, weapon);
  return always
    ? undefined
    : attemptAt(actor, step.what, { target: number, modifier }, target, { weapon, isRemarked })?.attempt;
}
