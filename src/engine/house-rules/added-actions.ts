// `action.Cure Wounds`: steps between semicolons, each as `[if CONDITION then] [target] VERB [WHAT][: AMOUNT]`.

import { orRefusal, Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import {
  type ActionRule,
  ATTACK,
  diceThrownBy,
  type StepCondition,
  HIT,
  isReaction,
  type ActionStep,
  STEP_VERBS,
  THE_WEAPON,
} from "../declare/play/actions.js";
import { subjectOf } from "../declare/play/actor.js";
import { FAILURE, INITIATIVE, SUCCESS } from "../declare/play/rolls.js";
import { readDice } from "../dice/code.js";
import type { TableSource } from "../reading/cell-reader.js";
import { namesIn, splitAt, unquoted } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import { checkFormula, type FormulaUse, type PlayLine } from "./play-formulas.js";

export interface ActionLine extends PlayLine {
  readonly action: ActionRule;
}

/** What may stand before the steps. A step can start with `targets` too, but then a verb follows. */
const OPENING = /^(amount|for|targets(?=:? ?[1-9]\d*$))\b:? ?(.+)$/i;
const LOOPING_VERBS = ["use", "attack", "rest"];

/** What to write in place of a first word that is no verb. */
function adviceOnVerb(word: string, what: string, target = ""): string {
  if (/^(remove|end|clear|cure)$/i.test(word)) return `To end an effect, write ${target}effect -${what}.`;
  if (/^(reset|restore|refill|recover|refresh)$/i.test(word))
    return `To fill a pool, write ${target}heal ${what}.`;
  if (/^damage$/i.test(word))
    return "To deal more damage, add it where it is dealt, as in target hit: damage + 1d6.";
  return suggestion(word, STEP_VERBS);
}

function conditionIn(text: string): StepCondition {
  const isFormula = /^\(.*\)$|[<>=]|\w\(/.test(text);
  return isFormula
    ? { formula: text }
    : { outcomes: text.split(/\||,| or /i).map((name) => unquoted(name.trim())) };
}

function readStep(text: string): ActionStep {
  const isConditional = /^if\b/i.test(text);
  const [first = "", ...others] = isConditional ? splitAt(text.slice(2), /\bthen\b/gi) : [];
  if (isConditional && (first === "" || others.length !== 1))
    throw new Refusal(
      `${quoted(text)} needs one condition and one then. Write it as in if Failure then spend Luck: 1.`,
    );
  const [order = "", ...amounts] = splitAt(others[0] ?? text, /:/g);
  const [, target, word = "", what = ""] = /^(targets? )?(\S*) ?(.*)$/i.exec(order) ?? [];
  const verb = STEP_VERBS.find((known) => known === word.toLowerCase());
  if (LOOPING_VERBS.includes(word.toLowerCase()))
    throw new Refusal(
      `A step cannot ${word}, since actions could then go round for ever. Write out that action's steps.`,
    );
  if (/^(amount|for)$/i.test(word))
    throw new Refusal(`${word} stands once, before the action's steps. Move it to the front.`);
  if (!verb && /^targets?\W*\d/i.test(text))
    throw new Refusal("Write the most targets once, before the action's steps, as in targets 1.");
  if (!verb)
    throw new Refusal(
      `${quoted(text)} is not a step, as it does not start with a verb. ${adviceOnVerb(word, what, target)}`,
    );
  const amount = amounts.join(":") || undefined;
  const [, count, thing] = /^(\d+|\d*d\d+) ([a-z].*)$/i.exec(what) ?? [];
  if (amount === undefined && count !== undefined && /^(heal|spend|gain|buy)$/.test(verb))
    throw new Refusal(
      `A step's amount comes last, after a colon. Write ${target ?? ""}${verb} ${thing ?? ""}: ${count}.`,
    );
  // `spend Torch 1` and `hit 2d6` have one likely meaning, but a pool may be called Slots 1.
  if (amount === undefined && /^(hit|heal|award)$/.test(verb) && /^\d|^d\d/.test(what))
    throw new Refusal(`A colon stands before a step's amount. Write ${target ?? ""}${verb}: ${what}.`);
  if (amount === undefined && ["hit", "set"].includes(verb))
    throw new Refusal(`${quoted(text)} needs an amount. Put it after a colon, as in ${order}: 3.`);
  if (what === "" && !["hit", "heal", "award", "spend"].includes(verb))
    throw new Refusal(`${quoted(text)} does not say what to ${verb}. Name it.`);
  return {
    condition: isConditional ? conditionIn(first) : undefined,
    isTargets: target !== undefined,
    verb,
    what,
    amount,
  };
}

/** A built-in game's rolls and outcomes are code, so only a blank game's can be checked for slips. */
function checkNames({ name: actionName, steps }: ActionRule, game: Game, table: TableSource): void {
  const { play, isBlank } = game;
  const rollNames = [...play.rollRules.map(({ name }) => name), INITIATIVE];
  const outcomes = [
    SUCCESS,
    FAILURE,
    HIT,
    ...play.rollRules.flatMap((rule) => rule.outcomes?.map(({ name }) => name) ?? []),
  ];
  const pools = play.pools.flatMap(({ tally }) => tally?.names ?? []);
  const expect = (what: string, name: string, known: readonly string[]): void => {
    if (isBlank && !known.some((each) => fold(each) === fold(name)))
      throw new Refusal(`There is no ${what} called ${quoted(name)}. ${suggestion(name, known)}`);
  };
  // A reaction goes by the roll that brought it about.
  let hasRolled = isReaction(actionName);
  for (const step of steps) {
    const { condition, verb, what } = step;
    if (typeof condition === "object" && "outcomes" in condition) {
      if (!hasRolled)
        throw new Refusal(
          `"if ${condition.outcomes.join("|")}" is about the last roll, and no roll stands before it. Add one, or put a formula in brackets.`,
        );
      for (const name of condition.outcomes) expect("outcome", name, outcomes);
    }
    const isWeapon = fold(what) === THE_WEAPON && fold(actionName) === ATTACK;
    if (diceThrownBy(step, play.rollRules)) checkFormula({ text: what, place: "amount" }, game, table);
    else if (verb === "roll" && !isWeapon && orRefusal(() => readDice(what)) instanceof Refusal)
      expect("roll", what, rollNames);
    if (/^(hit|heal)$/.test(verb) && subjectOf(what).name !== "") expect("pool", subjectOf(what).name, pools);
    hasRolled ||= verb === "roll";
  }
}

export function readAction(line: RuleLine): ActionLine {
  const clauses = splitAt(line.value, /[;\n]/g)
    .filter(Boolean)
    .map((clause) => clause.replace(/\s+/g, " "));
  const opening: Partial<Record<string, string>> = {};
  for (let found; (found = OPENING.exec(clauses[0] ?? "")); clauses.shift()) {
    const word = (found[1] ?? "").toLowerCase();
    if (word in opening) break;
    opening[word] = found[2];
  }
  if (clauses.length === 0) throw new Refusal("It has no steps. Write one such as heal HP: 1d8.");
  if (clauses.length > LIMITS.actionSteps)
    throw new Refusal(`An action can have ${LIMITS.actionSteps} steps at most.`);
  const action = {
    name: namesIn(line).label,
    whose: opening.for,
    amount: opening.amount,
    mostTargets: Number(opening.targets) || undefined,
    steps: clauses.map(readStep),
  };
  if (isReaction(action.name) && (action.amount !== undefined || /\btargets?[ .]/i.test(line.value)))
    throw new Refusal(
      "The one who is hit or healed does it, so it has no target or first amount. Leave that out.",
    );
  return {
    line,
    action,
    formulas: [
      { text: action.whose },
      { text: action.amount, place: "amount" },
      ...action.steps.flatMap(({ condition, amount }): FormulaUse[] => [
        {
          text: typeof condition === "object" && "formula" in condition ? condition.formula : undefined,
          place: "condition",
        },
        { text: amount, place: "amount" },
      ]),
    ],
    check: (game, table) => checkNames(action, game, table),
  };
}
