// Makes real attacks, and real rolls for initiative, without working the same one out twice.
//
// An action is a pure function, so what it does next follows from the answers that it has had so far: the values
// that it read, and how its dice fell. The first time, the real action runs, and its questions are noted as a path
// through a tree. After that, the path is followed with the rows and dice at hand, and the action runs again only
// where an answer is new. A hit is a question too, which `Snapshots` answers, so one path serves a foe at any health.

import { refusingFaults } from "../../engine/basics/errors.js";
import { memoized, memoizedFor } from "../../engine/basics/memoized.js";
import type { ActionRule } from "../../engine/declare/play/actions.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import { weaponsIn } from "../../engine/declare/play/words.js";
import type { Slot } from "../../engine/declare/value.js";
import type { DiceCode } from "../../engine/dice/code.js";
import { type FaceSource, type Thrown, TOTAL_ONLY } from "../../engine/dice/fall.js";
import type { Throws } from "../../engine/dice/throws.js";
import { Credits } from "../../engine/run/credits.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { planOf, reactionTo } from "../action-plan.js";
import { RulesetActor } from "../actor.js";
import { type Amount, NO_MODIFIER } from "../amount.js";
import type { ChangeVerb } from "../changes.js";
import type { Consequence } from "../order.js";
import { attackCalled, attackNames, rollCalled } from "../rolls.js";
import { Role } from "../scene.js";
import { changeAndReact, perform, type StepContext } from "../steps.js";
import { attackRuleOf } from "../verbs.js";
import { type ActionQuestion, type ActionRun, Answers, Branch, type Ending, type Who } from "./questions.js";
import { type Comparable, type Moment, type RowChange, type RowMemory, Snapshots } from "./snapshots.js";
import { facesAnswer, readerOf } from "./thrown-answers.js";

/** A game with no weapons attacks by its actions: those that hit a target, and ask nothing of their user but rolls. */
export const attackingActions = memoizedFor((ruleset: Ruleset): readonly ActionRule[] => {
  const { game, calculator } = ruleset;
  if (calculator.table(weaponsIn(game)).names.length > 0) return [];
  return game.play.actions.filter((action) => {
    const { steps, amount } = action;
    const { readsAmount, readsWeapon } = planOf(ruleset)(action);
    return (
      action !== attackRuleOf(ruleset) &&
      steps.some(({ verb }) => verb === "hit") &&
      steps.every(({ verb, isTargets }) => isTargets || verb === "roll") &&
      !readsWeapon &&
      (!readsAmount || amount !== undefined)
    );
  });
});

/** Stands between a real action and its characters and dice, and notes each question in the tree. */
class Recorder implements Throws {
  readonly credits: Credits;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly answers: Answers,
    private branch: Branch,
    private readonly onGrowth: () => void,
  ) {
    this.credits = new Credits(ruleset.houseRules);
  }

  faces(count: number, sides: number): readonly number[] {
    const faces = this.answers.dice.faces(count, sides);
    this.note({ kind: "faces", count, sides }, facesAnswer(faces, sides));
    return faces;
  }

  roll(code: DiceCode, watch = TOTAL_ONLY): Thrown {
    const [roll, thrown] = [readerOf(code)(watch), this.answers.dice.roll(code, watch)];
    this.note({ kind: "roll", roll }, roll.answerFor(thrown));
    return thrown;
  }

  /** `key` says all that decides the change besides the row and any dice. */
  change(who: Who, key: string, change: Omit<RowChange, "known">): { spilled: number; actor: RulesetActor } {
    const readsSpilled = [attackRuleOf(this.ruleset), ...attackingActions(this.ruleset)].some(
      (action) => planOf(this.ruleset)(action).readsSpilled,
    );
    const known = this.answers.snapshots.knownFor(key);
    const question = { kind: "change", who, change: { ...change, known }, readsSpilled } as const;
    const spilled = this.answers.change(question);
    this.note(question, spilled);
    return { spilled, actor: this.actorAt(this.answers.latest) };
  }

  /** The character at that moment, with values that tell when they are first read, by whatever rule. */
  actorAt(moment: number): RulesetActor {
    const snapshot = this.answers.history[moment] as Moment;
    const { character, row } = snapshot;
    const read = new Set<number>();
    const get = (values: readonly Slot[], key: string | symbol): unknown => {
      const slot = typeof key === "string" ? Number(key) : NaN;
      // Each row has trees of its own, so what never changes in the one who acts need not be asked.
      if (slot >= 0 && moment === 0 && !row.changed.has(slot)) row.steady.add(slot);
      else if (slot >= 0 && read.size < read.add(slot).size)
        this.note({ kind: "read", moment, slot }, snapshot.values[slot] as Comparable);
      return Reflect.get(values, key);
    };
    const values = new Proxy(character.values, { get });
    return new RulesetActor(this.ruleset, { ...character, values }, this.credits);
  }

  end(roll: Ending["roll"]): void {
    this.answers.end((this.branch.ending = { roll, credits: this.credits }));
  }

  private note(question: ActionQuestion, answer: Comparable): void {
    const known = (this.branch.question ??= question);
    if (
      known.kind !== question.kind ||
      (known.kind === "read" && known.slot !== (question as typeof known).slot)
    )
      throw new Error("An action went two ways on the same answers, so one of its rules is not pure.");
    const next = this.branch.after(answer);
    if (!next) this.onGrowth();
    this.branch = next ?? this.branch.grow(answer);
  }
}

/** A part in a real action, whose changes are questions. */
class RecordedRole extends Role {
  constructor(
    private readonly recorder: Recorder,
    private readonly who: Who,
  ) {
    super(recorder.actorAt(who));
  }

  /** For what a roll itself costs. */
  override apply({ edits = [] }: Partial<Consequence>): void {
    if (edits.length === 0) return;
    const make = (role: Role): Consequence => {
      role.apply({ edits });
      return { edits, total: null, working: "" };
    };
    const key = JSON.stringify(edits.map(([column, value]) => [column.key, value]));
    this.actor = this.recorder.change(this.who, key, { isHit: false, make }).actor;
  }

  /** Of its consequence, later steps go only by what spilled. The rest is for the working. */
  change(verb: ChangeVerb, what: string, amount: Amount | null, { roll }: StepContext): Consequence {
    // Only a reaction goes by the roll, and without one a change can serve every outcome.
    const outcome = roll &&
      reactionTo(this.actor.ruleset, verb) && [roll.grade, roll.isSuccess, roll.outcomes];
    const key = JSON.stringify([verb, what, amount && { ...amount, working: "" }, outcome]);
    const { spilled, actor } = this.recorder.change(this.who, key, {
      isHit: verb === "hit",
      make: (role, throws) => changeAndReact(role, verb, what, amount, { throws, roll }),
    });
    this.actor = actor;
    return { edits: [], spilled, total: null, working: "" };
  }
}

type RealAction = (recorder: Recorder, weapon: string) => Ending["roll"];

const realAttack: RealAction = (recorder, name) => {
  const [own, foe] = [new RecordedRole(recorder, 0), new RecordedRole(recorder, 1)];
  const targets = [{ role: foe, details: [] }];
  const { ruleset } = own.actor;
  const action = attackingActions(ruleset).find(
    (each) => each.name === name && attackNames(own.actor).length === 0,
  );
  const weapon = action ? undefined : attackCalled(own.actor, name);
  const occasion = { targets, weapon, amount: null, modifier: NO_MODIFIER, isRemarked: false };
  const change: typeof changeAndReact = (role, ...step) => (role === own ? own : foe).change(...step);
  perform(own, action ?? attackRuleOf(ruleset), { ...occasion, change }, recorder);
  return undefined;
};

const realInitiative: RealAction = (recorder) => {
  const own = new RecordedRole(recorder, 0);
  const roll = rollCalled({ actor: own.actor }, INITIATIVE);
  const { total, outcome, edits } = roll.make(recorder, { target: null, modifier: NO_MODIFIER });
  own.apply({ edits });
  return { total, outcome };
};

/** Past this many branches and transitions, all are forgotten, so that memory does not grow with the fights. */
const MOST_REMEMBERED = 250_000;

/** A tree for each row, as long as its `steady` slots are, and for each weapon. Initiative's weapon has no name. */
function newTrees(): (steady: RowMemory["steady"]) => (weapon: string) => Branch {
  return memoizedFor(() => memoized(() => new Branch()));
}

/** Each method throws the dice that the real action would, names in `credits` what it rests on, and refuses where it does. */
export class RememberedActions {
  readonly snapshots: Snapshots;
  private readonly answers: Answers;
  private treeFor = newTrees();
  private branchCount = 0;

  constructor(
    readonly ruleset: Ruleset,
    private readonly mostRemembered = MOST_REMEMBERED,
  ) {
    this.snapshots = new Snapshots(ruleset);
    this.answers = new Answers(this.snapshots);
  }

  attack(own: Moment, weapon: string, foe: Moment, dice: FaceSource, credits: Credits): ActionRun {
    return this.carryOut(realAttack, weapon, own, foe, dice, credits);
  }

  initiative(own: Moment, dice: FaceSource, credits: Credits): ActionRun {
    return this.carryOut(realInitiative, "", own, own, dice, credits);
  }

  private carryOut(
    action: RealAction,
    weapon: string,
    own: Moment,
    target: Moment,
    dice: FaceSource,
    credits: Credits,
  ): ActionRun {
    if (this.branchCount + this.snapshots.size > this.mostRemembered) this.forget();
    const { answers } = this;
    const root = this.treeFor(own.row.steady)(weapon);
    answers.dice.reset(dice);
    answers.begin(own, target, credits);
    if (refusingFaults(() => answers.follow(root))) return answers;

    answers.dice.rewind();
    answers.begin(own, target, credits);
    const recorder = new Recorder(this.ruleset, answers, root, () => this.branchCount++);
    recorder.end(refusingFaults(() => action(recorder, weapon)));
    return answers;
  }

  private forget(): void {
    this.treeFor = newTrees();
    this.snapshots.forget();
    this.branchCount = 0;
  }
}
