// Finds the roll that a name means for one character.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import { ATTACK } from "../engine/declare/play/actions.js";
import { part, subjectOf } from "../engine/declare/play/actor.js";
import { INITIATIVE, type Modifier, type Roll, type RollRule } from "../engine/declare/play/rolls.js";
import { weaponsIn } from "../engine/declare/play/words.js";
import { readDice } from "../engine/dice/code.js";
import { notationOf } from "../engine/dice/notation.js";
import { constant, sumOf } from "../engine/dice/term.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { RulesetActor } from "./actor.js";
import { formulaIn, PlayFormula, type Situation } from "./formula.js";
import { fixedInitiative, rollOver } from "./plain-rolls.js";
import { initiativeRoll, readsWeaponColumn, ruleReadsFoe, ruleRoll } from "./rule-rolls.js";
import { armedNames, DAMAGE, damageRoll, weaponCalled, Wielded } from "./weapons.js";

/** A situation whose characters are under a ruleset, as all are during an action. */
export interface RollSituation extends Situation {
  readonly actor: RulesetActor;
}

const rulesByName = memoizedFor(
  ({ game }: Ruleset) => new Map([...game.play.rollRules].reverse().map((rule) => [fold(rule.name), rule])),
);

/** Whether the roll of that name reads a column of whoever follows `vs`. */
export function readsFoe(ruleset: Ruleset, what: string): boolean {
  const rule = rulesByName(ruleset).get(fold(what));
  return rule !== undefined && ruleReadsFoe(ruleset, rule);
}

function gameRoll(actor: RulesetActor, what: string): Roll | undefined {
  for (const rolls of actor.ruleset.game.play.rolls) {
    const roll = rolls.find(actor, what);
    if (roll) return roll;
  }
  return undefined;
}

/** The rule whose name starts with another name of the same column, as STR Save does for Strength Save. */
function ruleByAlias(ruleset: Ruleset, what: string): RollRule | undefined {
  const [first = "", ...others] = what.split(" ");
  const column = ruleset.scope.stat(first);
  return column && rulesByName(ruleset).get(fold([column.label, ...others].join(" ")));
}

function ownRoll(situation: RollSituation, what: string): Roll | undefined {
  const { ruleset } = situation.actor;
  const named = rulesByName(ruleset).get(fold(what));
  const books = named ? undefined : gameRoll(situation.actor, what);
  const rule = named ?? (books ? undefined : ruleByAlias(ruleset, what));
  return rule ? ruleRoll(ruleset, rule, situation) : books;
}

/** A roll with a number added to it, as a Modifier would be. */
function withBonus(roll: Roll, amount: number): Roll {
  if (amount === 0) return roll;
  const make: Roll["make"] = (throws, terms) => {
    const added: Modifier["added"] = () => {
      const other = terms.modifier.added(throws);
      return { amount: other.amount + amount, parts: part("to hit", amount) + other.parts };
    };
    return roll.make(throws, { ...terms, modifier: { ...terms.modifier, added } });
  };
  if (roll.under !== undefined) return { ...roll, under: roll.under + amount, make };
  const dice = roll.dice && notationOf(sumOf([readDice(roll.dice).term, constant(amount)]));
  return { ...roll, dice, plus: (roll.plus ?? 0) + amount, make };
}

/** The roll to hit with one skill, if the game has that skill. */
function skillRoll(situation: RollSituation, weapon: Wielded, skill: string): Roll | undefined {
  const { actor } = situation;
  const { ruleset } = actor;
  const rule = rulesByName(ruleset).get(fold(skill));
  if (rule && readsWeaponColumn(ruleset, rule, "to_hit")) return ruleRoll(ruleset, rule, situation);
  const rating = weapon.ownToHit;
  if (rule && rating !== undefined) return ruleRoll(ruleset, rule, situation, { rating });
  // A weapon's own number stands in for a built-in game's skill, so that skill is never looked for.
  if (!rule && rating !== undefined) return undefined;
  const roll = rule
    ? ruleRoll(ruleset, rule, situation)
    : (ruleset.game.play.attacks.roll ?? gameRoll)(actor, skill);
  return roll && withBonus(roll, Number(weapon.entry("to_hit")));
}

/**
 * By the skill that the weapon names, `dice.attack`, or the game's own way. `undefined` where it always hits.
 * A skill with no number to roll under gives way to the game's usual one, unless the GM `givesNumber`.
 */
export function rollToHit(given: RollSituation, weapon: Wielded, givesNumber = false): Roll | undefined {
  const situation = { ...given, weapon };
  const { actor } = situation;
  const { skill, rated } = actor.ruleset.game.play.attacks;
  for (const candidate of [...weapon.skills, ATTACK]) {
    const roll = skillRoll(situation, weapon, candidate);
    const isUnrated = roll?.needsTarget === true && roll.plus === undefined && !roll.readsFoe;
    if (roll && !(isUnrated && skill && !givesNumber)) return roll;
  }
  if (rated && weapon.ownToHit !== undefined) return { ...rated(actor, weapon.ownToHit), name: weapon.name };
  const named = weapon.text("skill");
  if (named !== "" && !skill)
    throw new Refusal(
      `${weapon.name} is rolled with ${named}, and there is no such roll. Add the house rule dice.${named}.`,
    );
  if (skill?.standIn) actor.credit("stand-in", `weapons.${weapon.name}.skill`);
  return skill && skillRoll(situation, weapon, skill.name);
}

/** A weapon's roll by itself, which says what its damage would be and deals none. */
function weaponRoll(situation: RollSituation, weapon: Wielded): Roll {
  const { name, damage } = weapon.facts;
  const roll = rollToHit(situation, weapon, true);
  if (!roll)
    throw new Refusal(
      `${name} has no roll to hit. Use attack, or put a skill in brackets after it in Armed With.`,
    );
  const make: Roll["make"] = (throws, terms) => {
    const result = roll.make(throws, terms);
    const working = roll.name === name ? result.working : `${roll.name}, ${result.working}`;
    const effects = [result.effect, damage && result.isSuccess !== false && `Damage ${damage}`];
    return { ...result, working, effect: effects.filter(Boolean).join(". ") };
  };
  return {
    ...roll,
    name,
    group: "Weapons",
    note: roll.name === name || fold(roll.name) === ATTACK ? undefined : roll.name,
    make,
  };
}

/** Plain dice, such as `2d6`. */
function diceRoll({ actor }: RollSituation, what: string): Roll | undefined {
  const formula = /d[\d%f(]/i.test(what)
    ? orRefusal(() => formulaIn(actor.ruleset, what, "dice"))
    : undefined;
  const dice = formula instanceof PlayFormula ? formula.code({ actor }) : undefined;
  return dice?.handfuls.length ? rollOver({ name: "Roll", group: "Rolls", dice }) : undefined;
}

/** A number that the GM gives is the whole initiative, so it serves a character whose own cannot be worked out. */
function initiativeOrGiven(actor: RulesetActor): Roll {
  const own = orRefusal(() => initiativeRoll(actor, actor.ruleset));
  if (!(own instanceof Refusal)) return own;
  const given = fixedInitiative(null);
  const make: Roll["make"] = (throws, terms) => {
    if (terms.target === null) throw own;
    return given.make(throws, terms);
  };
  return { ...given, make };
}

export function findRoll(situation: RollSituation, what: string): Roll | undefined {
  const { actor } = situation;
  const { initiative, armedWith } = actor.ruleset.game.play;
  const wanted = fold(what);
  if (wanted === fold(INITIATIVE) || wanted === fold(initiative.alias ?? INITIATIVE))
    return initiativeOrGiven(actor);
  // A weapon at hand comes before a skill of the same name.
  const isAtHand = actor.has(armedWith) && armedNames(actor).some((name) => fold(name) === wanted);
  const own = isAtHand ? undefined : ownRoll(situation, what);
  if (own) return own;
  const weapon = weaponCalled(actor, what);
  return weapon ? weaponRoll(situation, weapon) : (damageRoll(actor, what) ?? diceRoll(situation, what));
}

function rollNames(actor: RulesetActor): string[] {
  const { rolls, rollRules, armedWith } = actor.ruleset.game.play;
  const armed = actor.has(armedWith) ? armedNames(actor) : [];
  const quiet = new RulesetActor(actor.ruleset, actor.character);
  const harmful = armed.filter((name) => weaponCalled(quiet, name)?.damageText);
  const own = rolls.flatMap(({ names }) => {
    const found = orRefusal(() => names(actor));
    return found instanceof Refusal ? [] : found;
  });
  return [
    ...new Set([
      ...armed,
      ...harmful.map((name) => name + DAMAGE),
      ...rollRules.map(({ name }) => name),
      ...own,
    ]),
  ];
}

/** All that the character can roll, but for initiative. */
export function offeredRolls(actor: RulesetActor): Roll[] {
  return rollNames(actor).flatMap((name) => {
    const roll = orRefusal(() => findRoll({ actor }, name));
    return roll instanceof Refusal || !roll ? [] : [{ ...roll, name }];
  });
}

export function rollCalled(situation: RollSituation, what: string): Roll {
  const roll = what === "" ? undefined : findRoll(situation, what);
  if (roll) return roll;
  const { actor } = situation;
  const fix = suggestion(what, [...rollNames(actor), INITIATIVE]);
  throw new Refusal(
    what ? `${actor.name} has no roll called ${quoted(what)}. ${fix}` : `Say what to roll. ${fix}`,
  );
}

/** The attacks worth offering: the weapons at hand, then those that need none. */
export function attackNames(actor: RulesetActor): string[] {
  return [...new Set([...armedNames(actor), ...(actor.ruleset.game.play.attacks.innate?.(actor) ?? [])])];
}

/** A weapon, or a roll that is used as one, such as Brawl. With no name it is the character's first. */
export function attackCalled(actor: RulesetActor, typed: string): Wielded {
  const name = typed || attackNames(actor)[0];
  if (name === undefined)
    throw new Refusal(
      `${actor.name} has nothing to attack with. Put a weapon in Armed With, as in Club (1d6).`,
    );
  const weapon = weaponCalled(actor, name);
  if (weapon) return weapon;
  const rollName = rulesByName(actor.ruleset).get(fold(name))?.name ?? gameRoll(actor, name)?.name;
  if (rollName !== undefined) return new Wielded(actor, fold(rollName) === fold(name) ? rollName : name);
  const known = [...attackNames(actor), ...actor.table(weaponsIn(actor.ruleset.game)).names];
  const hasNumbers = subjectOf(name).details.length > 0;
  const arming = `it in Armed With, as in ${hasNumbers ? name : `${name} (1d6)`}.`;
  const otherwise = armedNames(actor).length === 0 ? ` Or put ${arming}` : "";
  const cure = known.length > 0 && !hasNumbers ? suggestion(name, known) + otherwise : `Put ${arming}`;
  throw new Refusal(`${actor.name} has no weapon called ${quoted(name)}. ${cure}`);
}
