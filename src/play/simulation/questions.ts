// What an action asks of its characters and its dice, and the tree that remembers where the answers lead.

import type { RollResult } from "../../engine/declare/play/rolls.js";
import type { Credits } from "../../engine/run/credits.js";
import type { Comparable, RowChange, Moment, Snapshots } from "./snapshots.js";
import { facesAnswer, RewindableDice, type RollReader } from "./thrown-answers.js";

/** The character who acts, or their target. */
export type Who = 0 | 1;

export type ActionQuestion =
  /** `moment` is a place in the `history` of its answers. */
  | { readonly kind: "read"; readonly moment: number; readonly slot: number }
  | { readonly kind: "roll"; readonly roll: RollReader }
  | { readonly kind: "faces"; readonly count: number; readonly sides: number }
  | {
      readonly kind: "change";
      readonly who: Who;
      readonly change: RowChange;
      readonly readsSpilled: boolean;
    };

export interface Ending {
  readonly roll?: Pick<RollResult, "total" | "outcome">;
  readonly credits: Credits;
}

/** A point in an action, at which it either asks a question or ends. */
export class Branch {
  question: ActionQuestion | undefined = undefined;
  ending: Ending | undefined = undefined;
  // Most questions only ever get one answer, which then needs no Map.
  private firstAnswer: Comparable = null;
  private first: Branch | undefined = undefined;
  private others: Map<Comparable, Branch> | undefined = undefined;

  after(answer: Comparable): Branch | undefined {
    return answer === this.firstAnswer ? this.first : this.others?.get(answer);
  }

  grow(answer: Comparable): Branch {
    const branch = new Branch();
    if (this.first) (this.others ??= new Map()).set(answer, branch);
    else [this.firstAnswer, this.first] = [answer, branch];
    return branch;
  }
}

/** What an action has come to, until the next is made. Each list has the character who acted, and then the target. */
export interface ActionRun {
  readonly after: readonly Moment[];
  readonly harm: readonly number[];
  readonly ending?: Ending;
}

/** Answers the questions of one action after another. It is used again for each, since there are millions. */
export class Answers implements ActionRun {
  readonly after: Moment[] = [];
  readonly harm = [0, 0];
  ending: Ending | undefined = undefined;
  readonly dice = new RewindableDice();
  /** The two characters as they begin, and then each as a change leaves them, up to the `latest`. */
  readonly history: Moment[] = [];
  latest = 1;
  private credits: Credits | undefined = undefined;

  constructor(readonly snapshots: Snapshots) {}

  begin(own: Moment, target: Moment, credits: Credits): void {
    this.history[0] = this.after[0] = own;
    this.history[1] = this.after[1] = target;
    this.harm[0] = this.harm[1] = 0;
    this.latest = 1;
    this.ending = undefined;
    this.credits = credits;
  }

  /** Follows the tree from `root` as far as it knows these answers. Says whether that was to the end. */
  follow(root: Branch): boolean {
    let branch: Branch | undefined = root;
    while (branch?.question) branch = branch.after(this.answer(branch.question));
    if (branch?.ending) this.end(branch.ending);
    return this.ending !== undefined;
  }

  answer(question: ActionQuestion): Comparable {
    switch (question.kind) {
      case "read":
        return (this.history[question.moment] as Moment).values[question.slot] as Comparable;
      case "roll":
        return question.roll.throwOn(this.dice);
      case "faces":
        return facesAnswer(this.dice.faces(question.count, question.sides), question.sides);
      case "change":
        return this.change(question);
    }
  }

  /** The answer is how much spilled, where a later step reads that. */
  change({ who, change, readsSpilled }: ActionQuestion & { kind: "change" }): number {
    const { after, harm, spilled, credits } = this.snapshots.after(
      this.after[who] as Moment,
      change,
      this.dice,
    );
    this.history[++this.latest] = this.after[who] = after;
    (this.harm[who] as number) += harm;
    this.credits?.addAll(credits);
    return readsSpilled ? spilled : 0;
  }

  end(ending: Ending): void {
    this.ending = ending;
    this.credits?.addAll(ending.credits);
  }
}
