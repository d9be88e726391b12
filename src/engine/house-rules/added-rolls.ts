// `dice.attack` and `outcomes.strike`: a roll, and what its total comes to.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { FAILURE, INITIATIVE, type Outcome, parseRollRule, type RollRule } from "../declare/play/rolls.js";
import { playScope, playValuesIn } from "../declare/play/words.js";
import { isComparison, walk } from "../formula/expression.js";
import type { TableSource } from "../reading/cell-reader.js";
import { nameAfterDot, namesIn, splitAt, splitComparison, unquoted, withOptions } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import { type PlayLine, refuseBadDice } from "./play-formulas.js";
import { checkSpelling } from "./spelling.js";

export interface OutcomesLine extends PlayLine {
  readonly name: string;
  readonly outcomes: readonly Outcome[];
}

const USUAL_OUTCOMES = "default";
const OUTCOME = /^(.*?)(\s*\(\s*(?:a )?fail(?:ure|s)?\s*\))?(?:\s+(?:when|if)\b\s*([^]*))?$/i;

/** Whether a name says by itself that the roll has failed, or that it has not. */
function saysFailure(name: string): boolean | undefined {
  const [isBad, isGood] = [
    /\b(fail(ure|ed)?|botch|fumble|miss)\b/i.test(name),
    /\bsuccess\b|^hit$/i.test(name),
  ];
  return isBad === isGood ? undefined : isBad;
}

/** Reads `Critical when natural = 20; Hit when total >= target; Miss`. */
export function readOutcomes(line: RuleLine): OutcomesLine {
  const clauses = splitAt(line.value, /[;\n]/g).filter(Boolean);
  if (clauses.length > LIMITS.outcomes)
    throw new Refusal(`A rule can have ${LIMITS.outcomes} outcomes at most.`);
  const read = clauses.map((clause) => {
    const [, name = "", mark, when] = OUTCOME.exec(clause.replace(/\s+/g, " ")) ?? [];
    if (fold(name) === "" || /[<>=]/.test(name) || when === "")
      throw new Refusal(
        `${quoted(clause)} is not an outcome. Write its name, then when, then its condition, as in Hit when total >= 10.`,
      );
    return { name: unquoted(name.replace(/^(else|otherwise) /i, "")), when, isMarked: mark !== undefined };
  });
  const last = read[read.length - 1];
  const early = read.find((each) => each !== last && each.when === undefined);
  if (early)
    throw new Refusal(
      `${early.name} has no condition, so no outcome after it could happen. Write ${early.name} when …, or put it last.`,
    );
  if (!last || last.when !== undefined || read.length < 2)
    throw new Refusal(
      `The last outcome is what happens when no other holds, so it has no condition. Write ${last?.when === undefined ? "Hit when total >= 10; Miss" : `${line.value}; ${FAILURE}`}.`,
    );
  return {
    line,
    name: nameAfterDot(line),
    outcomes: read.map(({ name, when, isMarked }) => ({
      name,
      when,
      isFailure: isMarked || (saysFailure(name) ?? fold(name) === fold(last.name)),
    })),
    formulas: read.map(({ when }) => ({ text: when, place: "outcome" })),
  };
}

export interface DiceLine extends PlayLine {
  readonly rule: RollRule;
  readonly isInitiative: boolean;
}

function outcomesCalled(
  name: string | undefined,
  all: readonly OutcomesLine[],
): readonly Outcome[] | undefined {
  const found = all.find((each) => fold(each.name) === fold(name ?? USUAL_OUTCOMES));
  if (found || name === undefined || fold(name) === "none") return found?.outcomes;
  const cure =
    all.length > 0
      ? suggestion(
          name,
          all.map((each) => each.name),
        )
      : `Add the rule outcomes.${name}.`;
  throw new Refusal(`There are no outcomes called ${quoted(name)}. ${cure}`);
}

function checkRoll(
  { rule, isInitiative }: Omit<DiceLine, keyof PlayLine>,
  key: string,
  game: Game,
  table: TableSource,
): void {
  const { sum, sign, limit } = parseRollRule(rule.formula, playScope(game, "roll"));
  for (const part of [sum.expression, ...(limit ? [limit] : [])]) {
    checkSpelling(part, table);
    refuseBadDice(part);
  }
  if (isInitiative && (sign !== undefined || playValuesIn(sum.expression).some(({ of }) => of !== "word")))
    throw new Refusal(
      "Initiative is dice and what is added to them, and the highest goes first. Write it as in d20 + dex_mod.",
    );
  if (!isInitiative && !walk(sum.expression).some(({ kind }) => kind === "dice" || kind === "dice-text"))
    throw new Refusal(
      `${quoted(splitComparison(rule.formula)[0])} has no dice. Write a roll as in d20 + ${key}_bonus, or d20 <= ${key}.`,
    );
  if (sign === "=" || sign === "<>" || (sign !== undefined && isComparison(sum.expression)))
    throw new Refusal(
      "A roll succeeds at a target or more, with >=, or at a number or less, with <=. Use one of those.",
    );
}

/** Reads `d20 + str_mod`, `2d6 + skill >= 8` or `d20 <= str`, with any options. */
export function readDiceLine(line: RuleLine, allOutcomes: readonly OutcomesLine[]): DiceLine {
  const { label: name, key } = namesIn(line);
  const [formula, options] = withOptions(line.value, ["outcomes", "adv", "dis"]);
  const [adv, dis, named] = [options.get("adv"), options.get("dis"), options.get("outcomes")];
  const isInitiative = fold(key) === fold(INITIATIVE);
  const outcomes = isInitiative && named === undefined ? undefined : outcomesCalled(named, allOutcomes);
  const read = { rule: { name, formula, outcomes, adv, dis }, isInitiative };
  return {
    ...read,
    line,
    formulas: [adv, dis].map((text) => ({ text, place: "roll" })),
    check: (game, table) => checkRoll(read, key, game, table),
  };
}
