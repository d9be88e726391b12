// The dice of a remembered action, and how their fall is told apart from another.

import { memoizedFor } from "../../engine/basics/memoized.js";
import { highestFirst } from "../../engine/basics/numbers.js";
import type { DiceCode } from "../../engine/dice/code.js";
import { type FaceSource, rollDice, sharesOf, type Thrown, type Watch } from "../../engine/dice/fall.js";
import type { Term } from "../../engine/dice/term.js";
import type { Throws } from "../../engine/dice/throws.js";
import type { Comparable } from "./snapshots.js";

/** The dice of one action. They can be wound back, so that the same faces fall again. */
export class RewindableDice implements FaceSource, Throws {
  private readonly drawn: (readonly number[])[] = [];
  private dice: FaceSource = { faces: () => [] };
  private drawnCount = 0;
  private draws = 0;

  /** For the next action. */
  reset(dice: FaceSource): void {
    this.dice = dice;
    this.drawnCount = this.draws = 0;
  }

  faces(count: number, sides: number, lowest?: number): readonly number[] {
    if (this.draws === this.drawnCount) this.drawn[this.drawnCount++] = this.dice.faces(count, sides, lowest);
    return this.drawn[this.draws++] as readonly number[];
  }

  roll(code: DiceCode, watch?: Watch): Thrown {
    return rollDice(code, this, watch);
  }

  /** Takes back that many calls of `faces`, or else all. */
  rewind(draws = this.draws): this {
    this.draws -= draws;
    return this;
  }
}

/** Past this many ways for its faces to fall, a roll is worked out every time. */
const MOST_FALLS = 400;

function someTerm(term: Term, holds: (term: Term) => boolean): boolean {
  return holds(term) || ("parts" in term && term.parts.some((part) => someTerm(part, holds)));
}

/** Throws one roll, and says as much of how it fell as the rules can tell apart. */
export class RollReader {
  /** Whether its parts are of different kinds of damage, so that its total does not say all. */
  private readonly hasKinds: boolean;
  /** By the faces, read as the digits of one number. Only for a few dice that are each thrown once. */
  private readonly answers: Comparable[] | undefined;

  constructor(
    private readonly code: DiceCode,
    private readonly watch: Watch,
  ) {
    const { term, handfuls } = code;
    this.hasKinds = someTerm(term, (part) => part !== term && part.kind === "label");
    const isPlain = handfuls.every(({ reroll, explodes, digits }) => !reroll && !explodes && digits === 1);
    const falls = handfuls.reduce((all, { count, sides }) => all * sides ** count, 1);
    const isFew = isPlain && falls <= MOST_FALLS && !someTerm(term, ({ kind }) => kind === "if");
    this.answers = isFew ? Array<Comparable>(falls) : undefined;
  }

  answerFor({ total, natural, shown, fallen }: Thrown): Comparable {
    const shares = this.hasKinds
      ? sharesOf(total, fallen).map(({ label, amount }) => `${amount}${label}`)
      : [];
    return this.watch.natural || shown.length + shares.length > 0
      ? [total, natural, ...shown, ...shares].join()
      : total;
  }

  throwOn(dice: RewindableDice): Comparable {
    const { code, watch, answers } = this;
    if (!answers) return this.answerFor(dice.roll(code, watch));
    let fall = 0;
    for (const { count, sides, lowest } of code.handfuls)
      for (const face of dice.faces(count, sides, lowest)) fall = fall * sides + face - lowest;
    return (answers[fall] ??= this.answerFor(dice.rewind(code.handfuls.length).roll(code, watch)));
  }
}

export const readerOf = memoizedFor((code: DiceCode) =>
  memoizedFor((watch: Watch) => new RollReader(code, watch)),
);

/** Faces in any order are the same to a rule. */
export function facesAnswer(faces: readonly number[], sides: number): Comparable {
  const sorted = highestFirst(faces);
  const number = sorted.reduce((all, face) => all * sides + face - 1, 0);
  return number <= Number.MAX_SAFE_INTEGER ? number : sorted.join();
}
