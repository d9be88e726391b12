// What an action asks of its characters and its dice, and the tree that remembers where the answers lead.

import { highestFirst } from "../../engine/basics/numbers.js";
import type { RollResult } from "../../engine/declare/play/rolls.js";
import type { DiceCode } from "../../engine/dice/code.js";
import { type FaceSource, rollDice, sharesOf, type Thrown, type Watch } from "../../engine/dice/fall.js";
import type { Credits } from "../../engine/run/credits.js";
import type { Consequence } from "../order.js";
import type { Comparable, RowChange, Snapshot, Snapshots } from "./snapshots.js";

/** The character who acts, or their target. */
export type Who = 0 | 1;

export type ActionQuestion =
  /** `moment` is a place in the `history` of its answers. */
  | { readonly kind: "read"; readonly moment: number; readonly slot: number }
  | { readonly kind: "roll"; readonly code: DiceCode; readonly watch?: Watch; readonly hasKinds: boolean }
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

/** What an action has come to. Each list has the character who acted, and then any target. */
export interface ActionRun {
  readonly after: readonly Snapshot[];
  readonly harm: readonly number[];
  readonly ending?: Ending;
}

/** One action under way. It answers the action's questions. */
export class Answers implements ActionRun, FaceSource {
  readonly after: Snapshot[];
  readonly harm = [0, 0];
  /** The characters as they began, and then each as a change left them. */
  readonly history: Snapshot[];
  ending: Ending | undefined = undefined;
  /** The whole of the latest answer, for a real action to go on with. */
  latest: Thrown | readonly number[] | Consequence | undefined = undefined;
  private draws = 0;

  /** `drawn` holds the faces of an earlier try at this action, which fall again before any more are thrown. */
  constructor(
    private readonly snapshots: Snapshots,
    cast: readonly Snapshot[],
    private readonly dice: FaceSource,
    private readonly credits: Credits,
    readonly drawn: (readonly number[])[] = [],
  ) {
    this.after = cast.slice();
    this.history = cast.slice();
  }

  faces(count: number, sides: number, lowest?: number): readonly number[] {
    return (this.drawn[this.draws++] ??= this.dice.faces(count, sides, lowest));
  }

  roll(code: DiceCode, watch?: Watch): Thrown {
    return rollDice(code, this, watch);
  }

  /** As much of the answer as the rules can tell apart. */
  answer(question: ActionQuestion): Comparable {
    switch (question.kind) {
      case "read":
        return (this.history[question.moment] as Snapshot).values[question.slot] as Comparable;
      case "roll": {
        const { total, natural, shown, fallen } = (this.latest = this.roll(question.code, question.watch));
        let answer: Comparable = question.watch?.natural ? `${total} ${natural}` : total;
        if (shown.length > 0) answer = `${answer} ${shown.join()}`;
        if (question.hasKinds)
          for (const { label, amount } of sharesOf(total, fallen)) answer = `${answer} ${amount}${label}`;
        return answer;
      }
      case "faces":
        return highestFirst((this.latest = this.faces(question.count, question.sides))).join();
      case "change": {
        const { who, change, readsSpilled } = question;
        const transition = this.snapshots.after(this.after[who] as Snapshot, change, this);
        this.history.push((this.after[who] = transition.after));
        (this.harm[who] as number) += transition.harm;
        this.credits.addAll(transition.credits);
        this.latest = transition.consequence;
        return readsSpilled ? (transition.consequence.spilled ?? 0) : 0;
      }
    }
  }

  end(ending: Ending): this {
    this.ending = ending;
    this.credits.addAll(ending.credits);
    return this;
  }
}
