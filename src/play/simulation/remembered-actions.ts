// Makes real attacks, and real rolls for initiative, without working the same one out twice.
//
// An action is a pure function, so what it does next follows from the answers that it has had so far: the values
// that it read, and how its dice fell. The first time, the real action runs, and its questions are noted as a path
// through a tree. After that, the path is followed with the rows and dice at hand, and the action runs again only
// where an answer is new. A hit is a question too, which `Snapshots` answers, so one path serves a foe at any health.

import { refusingFaults } from "../../engine/basics/errors.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import type { Slot } from "../../engine/declare/value.js";
import type { DiceCode } from "../../engine/dice/code.js";
import type { FaceSource, Thrown, Watch } from "../../engine/dice/fall.js";
import type { Term } from "../../engine/dice/term.js";
import type { Throws } from "../../engine/dice/throws.js";
import { Credits } from "../../engine/run/credits.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { RulesetActor } from "../actor.js";
import { type Amount, NO_MODIFIER } from "../amount.js";
import type { ChangeVerb } from "../changes.js";
import type { Consequence } from "../order.js";
import { attackCalled, rollCalled } from "../rolls.js";
import { Role } from "../scene.js";
import { perform, planOf } from "../steps.js";
import { attackRuleOf } from "../verbs.js";
import { type ActionQuestion, type ActionRun, Answers, Branch, type Ending, type Who } from "./questions.js";
import { type RowChange, type Snapshot, Snapshots } from "./snapshots.js";

/** Whether the parts of a roll are of different kinds of damage, so that its total does not say all. */
function hasKinds(term: Term): boolean {
  return "parts" in term && term.parts.some((part) => part.kind === "label" || hasKinds(part));
}

/** Stands between a real action and its characters and dice, and notes each question in the tree. */
class Recorder implements Throws {
  readonly credits: Credits;
  /** How many branches it has added. */
  grown = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly answers: Answers,
    private branch: Branch,
  ) {
    this.credits = new Credits(ruleset.houseRules);
  }

  faces(count: number, sides: number): readonly number[] {
    this.ask({ kind: "faces", count, sides });
    return this.answers.latest as readonly number[];
  }

  roll(code: DiceCode, watch?: Watch): Thrown {
    this.ask({ kind: "roll", code, watch, hasKinds: hasKinds(code.term) });
    return this.answers.latest as Thrown;
  }

  change(who: Who, change: RowChange): [Consequence, RulesetActor] {
    const { readsSpilled } = planOf(this.ruleset)(attackRuleOf(this.ruleset));
    this.ask({ kind: "change", who, change, readsSpilled });
    return [this.answers.latest as Consequence, this.actorAt(this.answers.history.length - 1)];
  }

  /** The character at that moment, with values that tell when they are first read, by whatever rule. */
  actorAt(moment: number): RulesetActor {
    const { character } = this.answers.history[moment] as Snapshot;
    const read = new Set<number>();
    const get = (values: readonly Slot[], key: string | symbol): unknown => {
      const slot = typeof key === "string" ? Number(key) : NaN;
      if (slot >= 0 && read.size < read.add(slot).size) this.ask({ kind: "read", moment, slot });
      return Reflect.get(values, key);
    };
    const values = new Proxy(character.values, { get });
    return new RulesetActor(this.ruleset, { ...character, values }, this.credits);
  }

  end(roll: Ending["roll"]): Answers {
    return this.answers.end((this.branch.ending = { roll, credits: this.credits }));
  }

  private ask(question: ActionQuestion): void {
    const known = (this.branch.question ??= question);
    if (
      known.kind !== question.kind ||
      (known.kind === "read" && known.slot !== (question as typeof known).slot)
    )
      throw new Error("An action went two ways on the same answers, so one of its rules is not pure.");
    const answer = this.answers.answer(question);
    this.branch = this.branch.after(answer) ?? (this.grown++, this.branch.grow(answer));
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
    this.undergo({ key, isHit: false, make });
  }

  override change(verb: ChangeVerb, what: string, amount: Amount | null): Consequence {
    return this.undergo({
      key: verb === "raise" ? undefined : JSON.stringify([verb, what, amount && { ...amount, working: "" }]),
      isHit: verb === "hit",
      make: (role, throws) => role.change(verb, what, amount, { throws }),
    });
  }

  private undergo(change: RowChange): Consequence {
    const [consequence, actor] = this.recorder.change(this.who, change);
    this.actor = actor;
    return consequence;
  }
}

type RealAction = (recorder: Recorder, weapon: string) => Ending["roll"];

const realAttack: RealAction = (recorder, name) => {
  const [own, foe] = [new RecordedRole(recorder, 0), new RecordedRole(recorder, 1)];
  const targets = [{ role: foe, details: [] }];
  const weapon = attackCalled(own.actor, name);
  const occasion = { targets, weapon, amount: null, modifier: NO_MODIFIER, isRemarked: false };
  perform(own, attackRuleOf(own.actor.ruleset), occasion, recorder);
  return undefined;
};

const realInitiative: RealAction = (recorder) => {
  const own = new RecordedRole(recorder, 0);
  const roll = rollCalled({ actor: own.actor }, INITIATIVE);
  const { total, outcome, edits } = roll.make(recorder, { target: null, modifier: NO_MODIFIER });
  own.apply({ edits });
  return { total, outcome };
};

const MOST_BRANCHES = 150_000;

/** Each method throws the dice that the real action would, names in `credits` what it rests on, and refuses where it does. */
export class RememberedActions {
  readonly snapshots: Snapshots;
  /** By weapon. The tree of initiative has none. */
  private readonly trees = new Map<string, Branch>();
  private branchCount = 0;

  constructor(readonly ruleset: Ruleset) {
    this.snapshots = new Snapshots(ruleset);
  }

  attack(own: Snapshot, weapon: string, foe: Snapshot, dice: FaceSource, credits: Credits): ActionRun {
    return this.carryOut(realAttack, weapon, [own, foe], dice, credits);
  }

  initiative(own: Snapshot, dice: FaceSource, credits: Credits): ActionRun {
    return this.carryOut(realInitiative, "", [own], dice, credits);
  }

  private carryOut(
    action: RealAction,
    weapon: string,
    cast: readonly Snapshot[],
    dice: FaceSource,
    credits: Credits,
  ): ActionRun {
    return refusingFaults(() => {
      const answers = new Answers(this.snapshots, cast, dice, credits);
      let branch = this.trees.get(weapon);
      while (branch?.question) branch = branch.after(answers.answer(branch.question));
      if (branch?.ending) return answers.end(branch.ending);

      const again = new Answers(this.snapshots, cast, dice, credits, answers.drawn);
      const recorder = new Recorder(this.ruleset, again, this.rootFor(weapon));
      try {
        return recorder.end(action(recorder, weapon));
      } finally {
        this.branchCount += recorder.grown;
      }
    });
  }

  private rootFor(weapon: string): Branch {
    if (this.branchCount > MOST_BRANCHES) {
      this.trees.clear();
      this.branchCount = 0;
    }
    const root = this.trees.get(weapon) ?? new Branch();
    this.trees.set(weapon, root);
    return root;
  }
}
