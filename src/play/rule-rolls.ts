// Makes a roll of a rule that is formula text, such as `d20 + weapon.to_hit >= target.ac; outcomes strike`.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { bestFirst, tidy } from "../engine/basics/numbers.js";
import { type Actor, part } from "../engine/declare/play/actor.js";
import {
  INITIATIVE,
  type Outcome,
  parseRollRule,
  type Roll,
  type RollRule,
} from "../engine/declare/play/rolls.js";
import { playScope } from "../engine/declare/play/words.js";
import { type DiceCode, diceCode } from "../engine/dice/code.js";
import { type FaceSource, rollDice, type Thrown, type Watch } from "../engine/dice/fall.js";
import { thrownText } from "../engine/dice/notation.js";
import { diceAndBonus, sumOf } from "../engine/dice/term.js";
import type { Throws } from "../engine/dice/throws.js";
import { type Advantage, netAdvantage } from "../engine/formula/syntax.js";
import { splitComparison } from "../engine/house-rules/grammar.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { formulaIn, PlayFormula, type Situation } from "./formula.js";
import {
  fixedInitiative,
  type Grader,
  type Judge,
  type Rating,
  rolledInitiative,
  rollOver,
  rollUnder,
} from "./plain-rolls.js";

interface ReadRule {
  readonly sum: PlayFormula;
  readonly limit?: PlayFormula;
  readonly isUnder: boolean;
  /** The limit itself is not enough, as with `>`. */
  readonly isStrict: boolean;
  readonly outcomes: readonly (Outcome & {
    readonly condition?: PlayFormula;
    readonly readsTarget: boolean;
  })[];
  readonly outcomeNames?: readonly string[];
  readonly advantages: readonly (readonly [PlayFormula, Advantage])[];
  readonly watch: Watch;
}

const readRules = memoizedFor((ruleset: Ruleset) =>
  memoizedFor((rule: Omit<RollRule, "name">): ReadRule => {
    const { sum, sign, limit } = parseRollRule(rule.formula, playScope(ruleset.game, "roll"));
    const [sumText, , limitText] = splitComparison(rule.formula);
    const { table } = ruleset.calculator;
    const outcomes = (rule.outcomes ?? []).map((outcome) => {
      const condition = outcome.when === undefined ? undefined : formulaIn(ruleset, outcome.when, "outcome");
      return { ...outcome, condition, readsTarget: condition?.readsWord("target", "margin") ?? false };
    });
    const sources = outcomes.flatMap(({ condition }) => condition?.sources ?? []);
    const when = (text: string | undefined, advantage: Advantage): ReadRule["advantages"] =>
      text === undefined ? [] : [[formulaIn(ruleset, text, "roll"), advantage]];
    const ranked = bestFirst(outcomes, ({ isFailure, when }) => (isFailure ? Number(when === undefined) : 2));
    return {
      sum: new PlayFormula(limit ? sumText : rule.formula, { ...sum, advantage: 0 }, table),
      limit: limit && new PlayFormula(limitText, { expression: limit, advantage: 0 }, table),
      isUnder: sign?.startsWith("<") ?? false,
      isStrict: sign?.length === 1,
      outcomes,
      outcomeNames: rule.outcomes && [...new Set(ranked.map(({ name }) => name))],
      advantages: [
        ...when(sum.advantage === 0 ? undefined : "1", sum.advantage),
        ...when(rule.adv, 1),
        ...when(rule.dis, -1),
      ],
      watch: {
        natural: outcomes.some(({ condition }) => condition?.readsWord("natural")),
        faces: [...new Set(sources.flatMap((source) => (source.of === "faces" ? source.face : [])))],
      },
    };
  }),
);

/** A roll's dice apart from the number that is added to them. */
const partedCode = memoizedFor(({ text, term, keepsFractions }: DiceCode) => {
  const { dice, bonus } = diceAndBonus(term);
  return { dice: diceCode(text, sumOf(dice), keepsFractions), bonus };
});

/** Initiative may break ties with a fraction, so it is not rounded. */
const unrounded = memoizedFor((code: DiceCode): DiceCode => ({ ...code, keepsFractions: true }));

/** `DEX 12`, or `15 (10 + DEX 5)`. */
function ratingOf(thrown: Thrown): Rating {
  const [value, text] = [thrown.total, thrownText(thrown)];
  const [working = text, sum] = text.split(/ = (?=[^=]*$)/);
  return {
    value,
    working:
      sum !== undefined
        ? `${value} (${working})`
        : text.endsWith(String(value))
          ? text
          : `${value} (${text})`,
  };
}

const NO_FACES: FaceSource = { faces: () => [] };
const fixedRating = memoizedFor((code: DiceCode) => ratingOf(rollDice(code, NO_FACES)));

/** The first outcome that holds. Without a target, only those before the first that reads one can. */
function judgeOf({ outcomes, watch }: ReadRule, situation: Situation, isUnder: boolean): Judge {
  return (total, target, { natural, shown }) => {
    const margin = target === null ? undefined : tidy(isUnder ? target - total : total - target);
    const words = { ...situation.words, total, natural, margin, target: target ?? undefined };
    const judged: Situation = { ...situation, words, shown: (face) => shown[watch.faces.indexOf(face)] ?? 0 };
    for (const { name, condition, readsTarget, isFailure } of outcomes) {
      if (readsTarget && target === null) break;
      if (!condition || condition.holds(judged)) return { outcome: name, isSuccess: !isFailure };
    }
    return { outcome: "" };
  };
}

export interface RuleRollOptions {
  /** A weapon's own number, for a rule that does not read it: the whole bonus, or the number to roll under. */
  readonly rating?: number;
  readonly keepsFractions?: boolean;
}

/** The roll as it stands in one situation, in which its formulas have their values. */
function boundRoll(
  name: string,
  read: ReadRule,
  situation: Situation,
  { rating: own, keepsFractions }: RuleRollOptions,
): Roll {
  const { sum, limit, isUnder, isStrict, watch, outcomeNames: outcomes } = read;
  const code = keepsFractions ? unrounded(sum.code(situation)) : sum.code(situation);
  const { dice, bonus } = partedCode(code);
  const judge = outcomes && judgeOf(read, situation, isUnder);
  const common = { name, group: "Rolls", outcomes, watch };
  const hasLimit = limit !== undefined && (situation.target !== undefined || !limit.reads("target"));
  // The GM's Amount wins over the rule's target, so a target that cannot be worked out matters only once it is needed.
  const limitCode = hasLimit ? orRefusal(() => limit.code(situation)) : undefined;
  const fixed =
    limitCode && !(limitCode instanceof Refusal) && limitCode.handfuls.length === 0
      ? fixedRating(limitCode)
      : undefined;

  if (isUnder) {
    const grade: Grader | undefined = judge && ((rolled, target, _, thrown) => judge(rolled, target, thrown));
    const under = (rating: Rating | null): Roll => rollUnder({ ...common, dice, grade, rating });
    const net = ({ value, working }: Rating): Rating => {
      const most = tidy(isStrict ? Math.ceil(value - bonus) - 1 : value - bonus);
      return {
        value: most,
        working:
          most === value
            ? working
            : `${most} (${isStrict ? "under " : ""}${working}${part("bonus", -bonus)})`,
      };
    };
    if (own !== undefined) return under({ value: own, working: String(own) });
    if (fixed || !limitCode) return under(fixed ? net(fixed) : null);
    const make: Roll["make"] = (throws, terms) =>
      under(terms.target === null ? net(ratingOf(throws.roll(unlessRefused(limitCode)))) : null).make(
        throws,
        terms,
      );
    return { ...under(null), needsTarget: limitCode instanceof Refusal, make };
  }

  const least = ({ value, working }: Rating): Rating =>
    isStrict
      ? { value: Math.floor(value) + 1, working: `${Math.floor(value) + 1} (over ${working})` }
      : { value, working };
  const usualTarget =
    limitCode && ((throws: Throws) => least(fixed ?? ratingOf(throws.roll(unlessRefused(limitCode)))));
  const sumOfDice = own === undefined ? { dice: code } : { dice, plus: own, parts: part("to hit", own) };
  const needsNumber = !outcomes || read.outcomes.some(({ readsTarget }) => readsTarget);
  return {
    ...rollOver({ ...common, ...sumOfDice, usualTarget, judge }),
    plus: own ?? bonus,
    isJudgedAlone: !needsNumber,
    target: fixed && least(fixed).value,
    needsTarget: needsNumber && (!limitCode || limitCode instanceof Refusal),
  };
}

function unlessRefused(code: DiceCode | Refusal): DiceCode {
  if (code instanceof Refusal) throw code;
  return code;
}

/** Whether the rule's dice or its target read that column of the weapon. */
export function readsWeaponColumn(ruleset: Ruleset, rule: RollRule, column: string): boolean {
  const { sum, limit } = readRules(ruleset)(rule);
  return [...sum.sources, ...(limit?.sources ?? [])].some(
    (source) => source.of === "weapon" && source.column === column,
  );
}

export function ruleReadsFoe(ruleset: Ruleset, rule: RollRule): boolean {
  const { sum, limit } = readRules(ruleset)(rule);
  return sum.reads("target") || (limit?.reads("target") ?? false);
}

export function ruleRoll(
  ruleset: Ruleset,
  rule: RollRule,
  situation: Situation,
  options: RuleRollOptions = {},
): Roll {
  const read = readRules(ruleset)(rule);
  const { sum, advantages, outcomes } = read;
  const readsFoe = ruleReadsFoe(ruleset, rule);
  const bound = (now: Situation): Roll => boundRoll(rule.name, read, now, options);
  // Dice that read the target can be offered before there is one.
  const usual = sum.reads("target") && !situation.target ? undefined : bound(situation);
  const applying = advantages.flatMap(([condition, advantage]) =>
    condition.holds(situation, true) ? advantage : [],
  );
  const make: Roll["make"] = (throws, terms) => {
    if (terms.target !== null && usual?.isJudgedAlone)
      throw new Refusal(
        `No outcome of ${rule.name} reads a target, so ${terms.target} would change nothing. Clear the amount, or give an outcome a condition such as total >= target.`,
      );
    const { advantage, extraDice } = terms.modifier;
    const isRead =
      extraDice !== 0 &&
      (sum.readsWord("extra_dice") || outcomes.some(({ condition }) => condition?.readsWord("extra_dice")));
    const roll = isRead
      ? bound({ ...situation, words: { extra_dice: extraDice } })
      : (usual ?? bound(situation));
    if (applying.length === 0 && !isRead) return roll.make(throws, terms);
    const modifier = {
      ...terms.modifier,
      advantage: netAdvantage([advantage, ...applying]),
      extraDice: isRead && sum.readsWord("extra_dice") ? 0 : extraDice,
    };
    return roll.make(throws, { ...terms, modifier });
  };
  const standing = netAdvantage(applying);
  const note = standing === 0 ? undefined : standing > 0 ? "advantage" : "disadvantage";
  return {
    name: rule.name,
    group: "Rolls",
    dice: "",
    needsTarget: true,
    outcomes: read.outcomeNames,
    ...usual,
    note,
    readsFoe,
    make,
  };
}

export function initiativeRoll(actor: Actor, ruleset: Ruleset): Roll {
  const { roll, source } = ruleset.game.play.initiative;
  if (source) actor.credit(source, "dice.initiative");
  if (typeof roll === "function") return roll(actor);
  if (!roll) return fixedInitiative(null);
  const code = readRules(ruleset)(roll).sum.code({ actor });
  if (code.handfuls.length === 0)
    return fixedInitiative({ value: fixedRating(code).value, working: thrownText(rollDice(code, NO_FACES)) });
  return {
    ...rolledInitiative(ruleRoll(ruleset, named(roll), { actor }, { keepsFractions: true })),
    group: INITIATIVE,
  };
}

const named = memoizedFor((rule: Omit<RollRule, "name">): RollRule => ({ ...rule, name: INITIATIVE }));
