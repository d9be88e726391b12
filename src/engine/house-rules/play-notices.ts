// Rolls and actions that can be read, and yet would quietly give another result than the GM expects.

import { fold, joinWords } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { ATTACK, type ActionStep, THE_WEAPON } from "../declare/play/actions.js";
import { FAILURE, type Outcome, parseRollRule, SUCCESS } from "../declare/play/rolls.js";
import { playScope, weaponsIn } from "../declare/play/words.js";
import { type Expression, walk } from "../formula/expression.js";
import type { TableSource } from "../reading/cell-reader.js";
import type { Additions } from "./additions.js";
import type { Refusals } from "./refusals.js";

const FEWEST_DICE_IN_A_POOL = 3;

/** A pool of dice whose total is compared with a number that one die can show. */
function doubtOfPool({ sum, sign, limit }: ReturnType<typeof parseRollRule>): string | undefined {
  const dice = sum.expression;
  if (dice.kind !== "dice" || dice.rules.success || dice.rules.choice || sign?.[0] !== ">") return undefined;
  const { count, sides } = dice;
  if (count.kind === "literal" && Number(count.value) < FEWEST_DICE_IN_A_POOL) return undefined;
  if (sides.kind !== "literal" || limit?.kind !== "literal" || Number(limit.value) > Number(sides.value))
    return undefined;
  return `It adds the dice up, and compares their total with ${limit.value}. To count the dice that pass, write d${sides.value}cs${sign}${limit.value}.`;
}

/** A pool that is shown as marks is easily taken for the number of marks. */
function doubtOfMarks(sum: Expression, { play }: Game): string | undefined {
  const takenOff = walk(sum).flatMap((node) =>
    node.kind === "operation" && node.operator === "-" && node.right.kind === "stat" ? node.right.stat : [],
  );
  const { tally } = play.pools.find(({ tally }) => tally?.countsUp && takenOff.includes(tally.maximum)) ?? {};
  return (
    tally &&
    `${tally.maximum.key} is the most that the pool holds. For the marks taken, write ${tally.lost.key}.`
  );
}

export function noticeDoubtfulRolls(game: Game, { dice }: Additions, refusals: Refusals): void {
  for (const { line, rule } of dice) {
    const read = parseRollRule(rule.formula, playScope(game, "roll"));
    const doubt = doubtOfPool(read) ?? doubtOfMarks(read.sum.expression, game);
    if (doubt !== undefined) refusals.notice(line, doubt);
  }
}

function outcomesNamedBy({ condition }: ActionStep): readonly string[] {
  return typeof condition === "object" && "outcomes" in condition ? condition.outcomes : [];
}

/** Where a roll has an outcome called Success, `if Success` leaves out its better ones. */
export function noticeMissedOutcomes(
  game: Game,
  { actions }: Additions,
  tables: TableSource,
  refusals: Refusals,
): void {
  const outcomesOf = ({ what }: ActionStep): (readonly Outcome[])[] => {
    const names =
      fold(what) === THE_WEAPON
        ? [ATTACK, ...tables(weaponsIn(game)).rows.map(({ skill }) => fold(String(skill ?? "")))]
        : [fold(what)];
    return game.play.rollRules
      .filter(({ name }) => names.includes(fold(name)))
      .map(({ outcomes = [] }) => outcomes);
  };
  for (const { line, action } of actions) {
    const conditions = action.steps.map((step) => outcomesNamedBy(step).map(fold));
    const named = conditions.flat();
    // A GM who lists several outcomes knows that each stands for itself.
    const words = [SUCCESS, FAILURE].filter((word) =>
      conditions.some((names) => names.join() === fold(word)),
    );
    if (words.length === 0) continue;
    for (const outcomes of action.steps.filter(({ verb }) => verb === "roll").flatMap(outcomesOf)) {
      for (const word of words) {
        const own = outcomes.find(({ name }) => fold(name) === fold(word));
        const missed = outcomes
          .filter(({ name, isFailure }) => isFailure === own?.isFailure && !named.includes(fold(name)))
          .map(({ name }) => name);
        if (missed.length > 0)
          refusals.notice(
            line,
            `Its roll has an outcome called ${word}, so "if ${word}" leaves out ${joinWords(missed, "and")}. Write if ${[word, ...missed].join("|")}.`,
          );
      }
    }
  }
}
