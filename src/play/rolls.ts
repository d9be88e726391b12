import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoized } from "../engine/basics/memoized.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import {
  INITIATIVE,
  SUCCESS,
  type Contestant,
  type Roll,
  type RollResult,
} from "../engine/declare/play/rolls.js";
import type { Throws } from "../engine/dice/throws.js";
import type { Character } from "../roster/character.js";
import { RulesetActor } from "./actor.js";
import { numberIn, refuseUnused, textIn, type Order } from "./order.js";
import { armedNames, DAMAGE, damageRoll, weaponCalled, type Weapon } from "./weapons.js";

/** Finds the other character of an opposed roll, or refuses. */
export type Rivals = (name: string) => Character;

function ownRoll(actor: RulesetActor, what: string): Roll | undefined {
  for (const rolls of actor.ruleset.game.play.rolls) {
    const roll = rolls.find(actor, what);
    if (roll) return roll;
  }
  return undefined;
}

/** By the skill that the table or the weapon's brackets name, one of its own name, or the game's usual one. */
function attackRoll(actor: RulesetActor, { name, skill, notes, damage }: Weapon): Roll {
  const { attack, weaponSkill = "" } = actor.ruleset.game.play;
  const skills = [...notes.split(", "), skill, name, weaponSkill].filter(Boolean);
  for (const candidate of skills) {
    const roll = attack ? attack(actor, candidate) : ownRoll(actor, candidate);
    if (!roll) continue;
    const make: Roll["make"] = (throws, terms) => {
      const verdict = roll.make(throws, terms);
      const working = roll.name === name ? verdict.working : `${roll.name}, ${verdict.working}`;
      const effects = [verdict.effect, damage && verdict.isSuccess !== false && `Damage ${damage}`];
      return { ...verdict, working, effect: effects.filter(Boolean).join(". ") };
    };
    return { ...roll, name, group: "Weapons", note: roll.name === name ? undefined : roll.name, make };
  }
  throw new Refusal(`${name} names no skill to roll. Put one in brackets after it in Armed With.`);
}

function findRoll(actor: RulesetActor, what: string): Roll | undefined {
  const { initiative, armedWith } = actor.ruleset.game.play;
  const wanted = fold(what);
  if (wanted === fold(INITIATIVE) || wanted === fold(initiative.alias ?? INITIATIVE))
    return initiative.roll(actor);
  // A weapon at hand comes before a skill of the same name.
  const isAtHand = actor.has(armedWith) && armedNames(actor).some((name) => fold(name) === wanted);
  const own = isAtHand ? undefined : ownRoll(actor, what);
  if (own) return own;
  const weapon = weaponCalled(actor, what);
  return weapon ? attackRoll(actor, weapon) : damageRoll(actor, what);
}

function rollNames(actor: RulesetActor): string[] {
  const { rolls, armedWith, weapons } = actor.ruleset.game.play;
  const armed = actor.has(armedWith) ? armedNames(actor) : [];
  const harmful = armed.filter((name) => actor.table(weapons).find(name)?.damage);
  const own = rolls.flatMap(({ names }) => {
    const found = orRefusal(() => names(actor));
    return found instanceof Refusal ? [] : found;
  });
  return [...new Set([...armed, ...harmful.map((name) => name + DAMAGE), ...own])];
}

/** All that the character can roll, but for initiative. */
export function offeredRolls(actor: RulesetActor): Roll[] {
  return rollNames(actor).flatMap((name) => {
    const roll = orRefusal(() => findRoll(actor, name));
    return roll instanceof Refusal || !roll ? [] : [{ ...roll, name }];
  });
}

function rollCalled(actor: RulesetActor, what: string): Roll {
  const roll = what === "" ? undefined : findRoll(actor, what);
  if (roll) return roll;
  const fix = suggestion(what, [...rollNames(actor), INITIATIVE]);
  throw new Refusal(
    what ? `${actor.name} has no roll called ${quoted(what)}. ${fix}` : `Say what to roll. ${fix}`,
  );
}

/** `Stealth vs Guard: Awareness` */
const opposedParts = memoized(
  (what) => /^(.+?) (?:vs\.?|versus) ([^:]+)(?::(.*))?$/i.exec(what)?.slice(1) ?? null,
);

/** A roll that is ready to be made, or to have its chance counted. Its working is the whole line. */
export type Attempt = (throws: Throws) => RollResult;

function ending({ outcome, effect }: Pick<RollResult, "outcome" | "effect">): string {
  return `${outcome && `: ${outcome}`}${effect ? `. ${effect}` : ""}`;
}

function opposed(actor: RulesetActor, order: Order, rivals: Rivals | undefined): Attempt {
  const { ruleset, credits } = actor;
  const { contest } = ruleset.game.play;
  if (!contest)
    throw new Refusal(
      `${ruleset.game.title} has no rule for opposed rolls. Roll for each character in turn.`,
    );
  if (!rivals) throw new Refusal("An opposed roll needs a roster that has both characters.");
  refuseUnused(order, "amount");
  const typed = textIn(order, "what");
  const unmarked = typed.replace(/ ?\(([^()]*)\)/g, (whole, inside: string) =>
    contest.remark && fold(inside) === fold(contest.remark) ? "" : whole,
  );
  const [what = "", name = "", answer = ""] = opposedParts(unmarked) ?? [];
  const rival = new RulesetActor(ruleset, rivals(name.trim()), credits);
  const own = rollCalled(actor, what);
  const other = rollCalled(rival, answer.trim() || (contest.answer?.(rival) ?? what));
  const modifier = numberIn(order, "modifier") ?? 0;
  return (throws) => {
    const side = (actor: RulesetActor, roll: Roll, added: number): Contestant => ({
      actor,
      roll,
      verdict: roll.make(throws, { target: null, modifier: added }),
    });
    const [first, second] = [side(actor, own, modifier), side(rival, other, 0)];
    if (second.verdict.edits?.length)
      throw new Refusal(`That roll would change ${rival.name}'s row. Give it a log row of its own.`);
    const judged = contest.judge(first, second, unmarked !== typed);
    const working = `${own.name}: ${first.verdict.working}, versus ${rival.name}'s ${other.name}: ${second.verdict.working}`;
    const { total, edits } = first.verdict;
    return {
      ...judged,
      total,
      edits,
      isSuccess: judged.isSuccess ?? judged.outcome === SUCCESS,
      working: working + ending(judged),
    };
  };
}

export function attemptOf(actor: RulesetActor, order: Order, rivals?: Rivals): Attempt {
  const what = textIn(order, "what");
  if (opposedParts(what) && !findRoll(actor, what)) return opposed(actor, order, rivals);
  const roll = rollCalled(actor, what);
  const terms = { target: numberIn(order, "amount"), modifier: numberIn(order, "modifier") ?? 0 };
  return (throws) => {
    const verdict = roll.make(throws, terms);
    const { total, outcome, isSuccess, edits } = verdict;
    return {
      total,
      outcome,
      isSuccess,
      edits,
      working: `${roll.name}: ${verdict.working}${ending(verdict)}`,
    };
  };
}
