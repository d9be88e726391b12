// Carries out an action's steps in order, each on what the earlier ones left. An attack is such an action.

import { Refusal } from "../engine/basics/errors.js";
import { floor, tidy } from "../engine/basics/numbers.js";
import { fold } from "../engine/basics/words.js";
import {
  type ActionRule,
  type ActionStep,
  ATTACK,
  HIT,
  type StepCondition,
  THE_WEAPON,
} from "../engine/declare/play/actions.js";
import { subjectOf } from "../engine/declare/play/actor.js";
import type { Modifier } from "../engine/declare/play/rolls.js";
import { constant, sumOf, type Term } from "../engine/dice/term.js";
import type { Throws } from "../engine/dice/throws.js";
import type { Cell } from "../engine/reading/cell.js";
import { isActionOf, planOf, reactionTo } from "./action-plan.js";
import type { RulesetActor } from "./actor.js";
import { type Amount, NO_MODIFIER, thrownAmount } from "./amount.js";
import type { Attempted } from "./attempt.js";
import { type ChangeContext, changeRole, type ChangeVerb } from "./changes.js";
import { formulaIn, type Situation } from "./formula.js";
import type { Consequence } from "./order.js";
import { findUse } from "./pools.js";
import { rollToHit } from "./rolls.js";
import type { Role, Target } from "./scene.js";
import { attemptAt, formulaAttempt, isAmong } from "./step-rolls.js";
import type { Wielded } from "./weapons.js";

/** What the GM has said of one use of an action. */
export interface Occasion {
  readonly targets: readonly Target[];
  readonly weapon?: Wielded;
  /** For `amount` in its formulas or, in an attack, the number to meet. */
  readonly amount: Amount | null;
  readonly modifier: Modifier;
  readonly isRemarked: boolean;
  readonly date?: Cell;
  /** In place of `changeAndReact`: for a simulation, which remembers what each change comes to, and for a reaction. */
  readonly change?: typeof changeAndReact;
  /** For a reaction, what brought it about. */
  readonly cause?: Latest;
}

/** What a change needs besides its amount, with the last roll before it. */
export interface StepContext extends ChangeContext {
  readonly roll?: Attempted;
}

const ALWAYS_HITS: Attempted = { total: 0, outcome: HIT, grade: HIT, isSuccess: true, working: "" };

/** What the latest roll and the latest hit came to, for the action as a whole or for one target. */
interface Latest {
  roll?: Attempted;
  /** The latest step that rolls was passed over, as its condition did not hold. */
  isSkipped?: boolean;
  spilled?: number;
}

class Performance {
  readonly lines: string[] = [];
  /** The first roll of the character's own, and the last amount that anything came to. */
  roll: Attempted | undefined;
  total: number | null = null;
  private amount: Amount | null;
  private labelledAmount: Term | undefined;
  private readonly latest = new Map<Target | undefined, Latest>();
  private isSplit = false;
  private readonly plan: ReturnType<ReturnType<typeof planOf>>;
  /** The Modifier goes to the character's first roll, or where there is none to the first amount. */
  private modifier: Modifier;

  constructor(
    private readonly own: Role,
    private readonly action: ActionRule,
    private readonly occasion: Occasion,
    private readonly throws: Throws,
  ) {
    this.plan = planOf(own.actor.ruleset)(action);
    this.amount = occasion.weapon ? null : occasion.amount;
    this.modifier = occasion.modifier;
    for (const target of [undefined, ...occasion.targets]) this.latest.set(target, { ...occasion.cause });
  }

  run(): void {
    const { action, occasion, plan } = this;
    if (action.standIn) this.own.actor.credit("stand-in", `action.${action.name}`);
    if (!this.amount && action.amount !== undefined)
      this.amount = this.amountFrom(action.amount, occasion.targets[0], !this.makesRoll());
    if (this.amount?.working) this.lines.push(`Amount ${this.amount.working.slice(0, -2)}`);
    const shares = this.amount?.shares ?? [];
    if (shares.some(({ label }) => label !== ""))
      this.labelledAmount = sumOf(
        shares.map(({ label, amount }): Term =>
          label === "" ? constant(amount) : { kind: "label", label, parts: [constant(amount)] },
        ),
      );
    for (const step of action.steps) {
      const isForEach =
        plan.aimed.has(step) ||
        (this.isSplit && plan.following.has(step)) ||
        (step === plan.firstRoll &&
          (occasion.weapon !== undefined || occasion.targets.some(({ answer }) => answer)));
      for (const target of isForEach ? occasion.targets : [undefined]) this.take(step, target);
      if (step.verb === "roll" || (step.verb === "hit" && isForEach)) this.isSplit = isForEach;
    }
  }

  /** Whether the character has a roll to make. A weapon that always hits has none. */
  private makesRoll(): boolean {
    const [{ firstRoll }, { weapon, targets }] = [this.plan, this.occasion];
    if (!firstRoll || !weapon || fold(firstRoll.what) !== THE_WEAPON || this.modifier === NO_MODIFIER)
      return firstRoll !== undefined;
    return rollToHit({ actor: this.own.actor, target: targets[0]?.role.actor }, weapon) !== undefined;
  }

  private situationFor(target: Target | undefined): Situation {
    const { roll, spilled } = this.latest.get(target) ?? {};
    // Of the roll that brought it about, a reaction knows only the outcome.
    const made = roll === ALWAYS_HITS || roll === this.occasion.cause?.roll ? undefined : roll;
    const words = { amount: this.amount?.value, total: made?.total, margin: made?.margin, spilled };
    return {
      actor: this.own.actor,
      target: target?.role.actor,
      weapon: this.occasion.weapon,
      words,
      labelledAmount: this.labelledAmount,
    };
  }

  private amountFrom(text: string, target: Target | undefined, takesModifier: boolean): Amount {
    const formula = formulaIn(this.own.actor.ruleset, text, "amount");
    const code = formula.code(this.situationFor(target));
    const thrown = thrownAmount(code, takesModifier ? this.modifier : NO_MODIFIER, this.throws);
    if (takesModifier) this.modifier = NO_MODIFIER;
    const readsAmount = formula.readsWord("amount");
    const isFromRoll = formula.readsWord("total", "margin", "spilled", "damage", "damage_dice", "damage_max");
    // Half of a roll is rounded down as the roll itself is, though its dice were thrown a step earlier.
    const value =
      isFromRoll || (readsAmount && Number.isInteger(this.amount?.value))
        ? floor(thrown.value)
        : thrown.value;
    const stopsAtLimit =
      code.handfuls.length > 0 || isFromRoll || (readsAmount && this.amount?.stopsAtLimit === true);
    if (value === thrown.value)
      return {
        ...thrown,
        stopsAtLimit,
        working: /^amount \S+; $/.test(thrown.working) ? "" : thrown.working,
      };
    const [first, ...others] = thrown.shares ?? [];
    const shares = first && [{ ...first, amount: tidy(first.amount + value - thrown.value) }, ...others];
    return {
      ...thrown,
      value,
      shares,
      stopsAtLimit,
      working: thrown.working.replace(/; $/, `, rounded down to ${value}; `),
    };
  }

  private holds(condition: StepCondition | undefined, target: Target | undefined): boolean {
    if (condition === undefined) return true;
    if (condition !== "success" && "formula" in condition)
      return formulaIn(this.own.actor.ruleset, condition.formula, "condition").holds(
        this.situationFor(target),
        true,
      );
    const { roll } = this.latest.get(target) ?? {};
    if (roll && roll.isSuccess === undefined && roll !== this.occasion.cause?.roll)
      throw new Refusal(
        `${this.occasion.weapon?.name ?? this.action.name} needs a number to meet. ${this.occasion.weapon ? "Give it as the amount, or name a roll that opposes it, as in vs Guard: Dodge." : "Give its roll one after a colon."}`,
      );
    return (
      roll !== undefined &&
      (condition === "success" ? roll.isSuccess === true : isAmong(condition.outcomes, roll))
    );
  }

  private note(target: Target | undefined, latest: Latest): void {
    for (const [each, known] of this.latest)
      if (target === undefined || each === target) Object.assign(known, latest);
  }

  private take(step: ActionStep, target: Target | undefined): void {
    // A roll that is not made takes with it the steps that go by its total.
    const lacksRoll = this.latest.get(target)?.isSkipped === true && this.plan.readingRoll.has(step);
    if (lacksRoll || !this.holds(step.condition, target))
      return this.note(target, step.verb === "roll" ? { roll: undefined, isSkipped: true } : {});
    const role = step.isTargets && target ? target.role : this.own;
    const working =
      step.verb === "roll" ? this.makeRoll(step, role, target) : this.change(step, role, target);
    // It goes without saying whom an attack hits.
    const isNamed = role !== this.own && (!this.occasion.weapon || step.verb !== "hit");
    if (working !== "") this.lines.push(isNamed ? `${role.actor.name}: ${working}` : working);
  }

  private makeRoll(step: ActionStep, role: Role, target: Target | undefined): string {
    const { occasion, own } = this;
    const isFirst = step === this.plan.firstRoll && this.makesRoll();
    const typed = step === this.plan.firstRoll && occasion.weapon ? occasion.amount : null;
    const number = typed ?? (step.amount === undefined ? null : this.amountFrom(step.amount, target, false));
    const terms = { target: number?.value ?? null, modifier: isFirst ? occasion.modifier : NO_MODIFIER };
    if (isFirst) this.modifier = NO_MODIFIER;
    // Only the first roll is opposed. For a target's own roll, the other party is the character who acts.
    const other = step.isTargets
      ? { role: own, details: [] }
      : target && (step === this.plan.firstRoll ? target : { ...target, answer: undefined });
    const thrown = this.plan.thrown.get(step);
    const ready =
      thrown && thrown.sources.length > 0
        ? formulaAttempt(thrown, this.situationFor(target), terms)
        : attemptAt(role.actor, step.what, terms, other, step.isTargets ? { isRemarked: false } : occasion);
    const roll = ready?.attempt(this.throws) ?? ALWAYS_HITS;
    role.apply(roll);
    this.note(target, { roll, isSkipped: false });
    if (!step.isTargets) this.roll ??= roll;
    if (!ready) return "";
    const isSaid =
      occasion.weapon &&
      step === this.plan.firstRoll &&
      [occasion.weapon.name, ATTACK].map(fold).includes(fold(ready.name));
    const whom =
      target && !step.isTargets && occasion.targets.length > 1 ? ` vs ${target.role.actor.name}` : "";
    const thrownNumber = number?.hasDice ? number.working : "";
    return `${thrownNumber}${isSaid ? "" : `${ready.name}${whom}, `}${roll.working}`;
  }

  private change(step: ActionStep, role: Role, target: Target | undefined): string {
    const { verb, what, amount: text } = step;
    const takesModifier = this.modifier !== NO_MODIFIER && verb === "hit" && !this.makesRoll();
    const amount = text === undefined ? null : this.amountFrom(text, target, takesModifier);
    const aimed =
      verb === "hit" && step.isTargets && target ? aimedAt(role.actor, what, target.details) : what;
    const consequence = (this.occasion.change ?? changeAndReact)(role, verb as ChangeVerb, aimed, amount, {
      throws: this.throws,
      date: this.occasion.date,
      roll: this.latest.get(target)?.roll,
    });
    // Nothing is spent on a healing that cannot work. A blow still lands, whatever would have come with it.
    if (consequence.isWithheld && !this.occasion.weapon && !this.occasion.cause)
      throw new Refusal(`${consequence.working}, so ${this.action.name} would be wasted.`);
    if (verb === "hit") this.note(target, { spilled: consequence.spilled ?? 0 });
    // A long rest heals many pools that lack nothing, and a line for each would bury the rest.
    const isIdle = consequence.edits.length === 0 || (consequence.total === 0 && !/^(set|raise)$/.test(verb));
    if (isIdle && verb !== "hit" && !amount?.hasDice) return "";
    this.total = consequence.total ?? this.total;
    return consequence.working;
  }

  get isModifierUsed(): boolean {
    return this.modifier === NO_MODIFIER;
  }
}

/** The What of a hit, with what the target's brackets say: one word may be the pool or the part, and the rest are remarks. */
function aimedAt(victim: RulesetActor, what: string, typed: readonly string[]): string {
  if (typed.length === 0) return what;
  const { name, details } = subjectOf(what);
  const part = typed.find((each) => findUse(victim, "hit", each));
  const remarks = [...details, ...typed.filter((each) => each !== part)];
  return `${part ?? name}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
}

/** Has the character do what the rules say follows a hit or a healing. Gives the change, with that after its working. */
export function react(
  role: Role,
  verb: string,
  consequence: Consequence,
  { throws, date, roll }: StepContext,
): Consequence {
  const { harm, spilled = 0, working } = consequence;
  const action = reactionTo(role.actor.ruleset, verb);
  if (!action || !harm || !isActionOf(role.actor, action)) return consequence;
  const amount = { value: Math.abs(harm), working: "", stopsAtLimit: true };
  const occasion = { targets: [], amount, modifier: NO_MODIFIER, isRemarked: false, date };
  // Its own hits and healing bring no further reaction, so that nothing loops.
  const reaction = new Performance(
    role,
    action,
    { ...occasion, change: changeRole, cause: { roll, spilled } },
    throws,
  );
  reaction.run();
  return { ...consequence, working: [working, ...reaction.lines].join(". ") };
}

/** Makes the change of one step, and whatever follows from it. The edits that it gives are the change's alone. */
export function changeAndReact(
  role: Role,
  verb: ChangeVerb,
  what: string,
  amount: Amount | null,
  context: StepContext,
): Consequence {
  return react(role, verb, changeRole(role, verb, what, amount, context), context);
}

export function perform(
  own: Role,
  action: ActionRule,
  occasion: Occasion,
  throws: Throws,
): Omit<Consequence, "edits"> {
  const performance = new Performance(own, action, occasion, throws);
  performance.run();
  const { roll, total, lines, isModifierUsed } = performance;
  if (!isModifierUsed && !planOf(own.actor.ruleset)(action).firstRoll)
    throw new Refusal(`${action.name} has no roll or amount for the modifier. Clear it.`);
  return {
    total: roll && roll !== ALWAYS_HITS ? roll.total : total,
    outcome: roll?.outcome,
    isSuccess: roll?.isSuccess,
    working: lines.join(". ") || "Nothing changes",
  };
}
