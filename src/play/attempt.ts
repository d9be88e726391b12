// One roll, made against a number or against a rival's roll.

import { Refusal } from "../engine/basics/errors.js";
import { tidy } from "../engine/basics/numbers.js";
import { fold } from "../engine/basics/words.js";
import {
  type Contest,
  type Contestant,
  FAILURE,
  type Judgement,
  type Modifier,
  type Roll,
  type RollResult,
  SUCCESS,
  type Terms,
} from "../engine/declare/play/rolls.js";
import type { Throws } from "../engine/dice/throws.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { RulesetActor } from "./actor.js";
import { NO_MODIFIER } from "./amount.js";
import { rollCalled } from "./rolls.js";
import type { Target } from "./scene.js";

export interface Attempted extends RollResult {
  /** The roll's own outcome, for an action's conditions. An opposed roll's `outcome` says only who won. */
  readonly grade: string;
  readonly outcomes?: readonly string[];
}

/** A roll that is ready to be made, or to have its chance counted. Its working lacks only the roll's name. */
export type Attempt = (throws: Throws) => Attempted;

function ending({ outcome, effect }: Judgement): string {
  return `${outcome && `: ${outcome}`}${effect ? `. ${effect}` : ""}`;
}

export function plainAttempt(roll: Roll, terms: Terms): Attempt {
  return (throws) => {
    const result = roll.make(throws, terms);
    return {
      grade: result.outcome,
      outcomes: roll.outcomes,
      ...result,
      working: result.working + ending(result),
    };
  };
}

/** Rolling under, the better outcome wins, and of two alike the wider margin. A failure never wins. */
function byOutcome(own: Contestant, rival: Contestant): Judgement {
  const rank = ({ roll, result }: Contestant): number =>
    result.isSuccess ? Math.max(0, roll.outcomes?.indexOf(result.outcome) ?? 0) : Infinity;
  const margin = tidy((own.result.margin ?? 0) - (rival.result.margin ?? 0));
  const effect = `${own.result.outcome} against ${rival.result.outcome}`;
  if (!own.result.isSuccess) return { outcome: FAILURE, isSuccess: false, margin, effect };
  const lead = rank(rival) - rank(own) || margin;
  return { outcome: lead > 0 ? SUCCESS : lead === 0 ? "Tie" : FAILURE, isSuccess: lead > 0, margin, effect };
}

/** For a game whose book has no rule: the rival's total is the target. */
const usualContest: Contest = {
  judge(own, rival) {
    const { against, total } = own.result;
    if (!against !== !rival.result.against)
      throw new Refusal(
        `Only one of ${own.roll.name} and ${rival.roll.name} is rolled under, so they cannot be compared. Roll for each in turn.`,
      );
    if (!against) return byOutcome(own, rival);
    const margin = tidy(total - rival.result.total);
    if (!own.roll.isJudgedAlone) return against(rival.result.total);
    return { outcome: margin >= 0 ? SUCCESS : FAILURE, isSuccess: margin >= 0, margin };
  },
};

/** What the GM wrote, without the game's remark on opposed rolls, and whether it had that. */
export function withoutRemark({ game }: Ruleset, what: string): [what: string, isRemarked: boolean] {
  const { remark } = game.play.contest ?? {};
  const plain =
    remark === undefined
      ? what
      : what.replace(/ ?\(([^()]*)\)/g, (whole, inside: string) =>
          fold(inside) === fold(remark) ? "" : whole,
        );
  return [plain, plain !== what];
}

export interface Opposition {
  readonly target: Target;
  /** What the rival rolls where the GM does not say, and the game has no usual answer either. */
  readonly same: string;
  readonly isRemarked: boolean;
}

export function opposedAttempt(
  actor: RulesetActor,
  roll: Roll,
  terms: Terms,
  { target: { role, answer }, same, isRemarked }: Opposition,
): Attempt {
  const rival = role.actor;
  const { play, isBlank } = actor.ruleset.game;
  if (terms.target !== null)
    throw new Refusal(
      `The amount is ${terms.target}, but an opposed roll has the rival's to meet. Clear it.`,
    );
  if (rival.values === actor.values) throw new Refusal(`${actor.name} cannot be on both sides of a roll.`);
  const contest = play.contest && (play.contest.covers?.(actor, roll) ?? true) ? play.contest : usualContest;
  if (contest === usualContest && !isBlank) actor.credit("stand-in", "opposed rolls");
  const other = rollCalled({ actor: rival, target: actor }, answer || (contest.answer?.(rival) ?? same));
  return (throws) => {
    const side = (who: RulesetActor, own: Roll, modifier: Modifier): Contestant => ({
      actor: who,
      roll: own,
      result: own.make(throws, { target: null, modifier, isOpposed: true }),
    });
    const [first, second] = [side(actor, roll, terms.modifier), side(rival, other, NO_MODIFIER)];
    if (second.result.edits?.length)
      throw new Refusal(`That roll would change ${rival.name}'s row. Give it a log row of its own.`);
    const judged = contest.judge(first, second, isRemarked);
    const isSuccess = judged.isSuccess ?? judged.outcome === SUCCESS;
    const { total, edits, against, outcome: own } = first.result;
    const isOwnGrade = !against && first.result.isSuccess === isSuccess;
    return {
      margin: tidy(total - second.result.total),
      ...judged,
      total,
      edits,
      isSuccess,
      grade: isOwnGrade ? own : judged.outcome,
      outcomes: roll.outcomes,
      working: `${first.result.working}, versus ${rival.name}'s ${other.name}: ${second.result.working}${ending(judged)}`,
    };
  };
}
