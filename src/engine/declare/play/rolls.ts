import { Refusal } from "../../basics/errors.js";
import { tidy } from "../../basics/numbers.js";
import { fold, signed } from "../../basics/words.js";
import { readDice } from "../../dice/code.js";
import { thrownText } from "../../dice/notation.js";
import type { Throws } from "../../dice/throws.js";
import { Scope } from "../../formula/scope.js";
import type { Stat } from "../stat.js";
import { type Actor, type NewValues, part } from "./actor.js";

export const SUCCESS = "Success";
export const FAILURE = "Failure";

/** What the GM says about one roll. */
export interface Terms {
  readonly target: number | null;
  readonly modifier: number;
}

export interface RollResult {
  readonly total: number;
  /** A word or two. Empty where there is no target to judge by. */
  readonly outcome: string;
  /** Both are absent where there is no target. The margin is by how much the roll beat it. */
  readonly isSuccess?: boolean;
  readonly margin?: number;
  /** All that comes between the roll's name and its outcome. */
  readonly working: string;
  /** What follows from the outcome, in words and in the character's cells. */
  readonly effect?: string;
  readonly edits?: NewValues;
}

/** How a roll appears in a list, on a printed sheet and in other programs. */
export interface RollFacts {
  readonly name: string;
  /** The heading that it stands under: "Skills". */
  readonly group: string;
  /** What is rolled and added, as in `1d20+13`. Empty where nothing is rolled. */
  readonly dice: string;
  /** The character's own grade, rank or level in it. */
  readonly level?: number;
  readonly plus?: number;
  /** What the dice must not pass, in a game that rolls under. */
  readonly under?: number;
  readonly note?: string;
  /** It has no outcome until the GM gives a target. */
  readonly needsTarget: boolean;
}

/** One thing that one character can roll. */
export interface Roll extends RollFacts {
  readonly make: (throws: Throws, terms: Terms) => RollResult;
}

/** One kind of roll, such as a game's skills. */
export interface Rolls {
  /** Those worth offering. `find` may know more. */
  readonly names: (actor: Actor) => readonly string[];
  readonly find: (actor: Actor, what: string) => Roll | undefined;
}

export interface Initiative {
  readonly roll: (actor: Actor) => Roll;
  /** What else the game calls it. */
  readonly alias?: string;
  readonly everyRound?: boolean;
}

export interface Contestant {
  readonly actor: Actor;
  readonly roll: Roll;
  readonly verdict: RollResult;
}

/** How a roll against another character's is decided. */
export interface Contest {
  /** Words that the GM may put in brackets. */
  readonly remark?: string;
  /** What the rival rolls where the GM does not say, if not the same. */
  readonly answer?: (rival: Actor) => string | undefined;
  readonly judge: (
    own: Contestant,
    rival: Contestant,
    isRemarked: boolean,
  ) => Pick<RollResult, "outcome" | "effect" | "isSuccess">;
}

/** Other programs want the count of dice written out. */
function withBonus(dice: string, plus: number): string {
  return `${/^d/i.test(dice) ? "1" : ""}${dice}${plus === 0 ? "" : signed(plus)}`;
}

type Naming = Pick<RollFacts, "name" | "group" | "level" | "note">;

interface OverDeclaration extends Naming {
  readonly dice: string;
  readonly plus: number;
  /** How `plus` comes about, each part with its sign: see `part`. */
  readonly parts: string;
}

/** Dice and a bonus, which succeed at the target or more. */
export function rollOver({ name, group, level, note, dice, plus, parts }: OverDeclaration): Roll {
  const code = readDice(dice);
  const make: Roll["make"] = (throws, { target, modifier }) => {
    const thrown = throws.roll(code);
    const total = tidy(thrown.total + plus + modifier);
    const added = parts + part("modifier", modifier);
    const working = thrownText(thrown, added, total);
    if (target === null) return { total, outcome: "", working };
    const isSuccess = total >= target;
    const outcome = isSuccess ? SUCCESS : FAILURE;
    return { total, outcome, isSuccess, margin: total - target, working: `${working} against ${target}` };
  };
  return { name, group, level, note, dice: withBonus(dice, plus), plus, needsTarget: true, make };
}

/** What a game makes of a roll that it wants at or under the target. `more` goes into the working. */
export type Grader = (
  rolled: number,
  target: number,
  throws: Throws,
) => Pick<RollResult, "outcome" | "effect" | "edits"> & {
  readonly isSuccess: boolean;
  readonly more?: string;
};

export const atOrUnder: Grader = (rolled, target) => ({
  isSuccess: rolled <= target,
  outcome: rolled <= target ? SUCCESS : FAILURE,
});

interface UnderDeclaration extends Naming {
  readonly dice: string;
  /** The character's own number, and how it reads in the working. A target that the GM gives takes its place. */
  readonly rating: { readonly value: number; readonly working: string } | null;
  /** What is added to either, with its parts: see `part`. */
  readonly shift?: { readonly amount: number; readonly parts: string };
  readonly grade?: Grader;
}

/** Dice that succeed at or under a number of the character's. */
export function rollUnder(declaration: UnderDeclaration): Roll {
  const { name, group, level, note, dice, rating, shift, grade = atOrUnder } = declaration;
  const code = readDice(dice);
  const make: Roll["make"] = (throws, { target: given, modifier }) => {
    const base = given === null ? rating : { value: given, working: `target ${given}` };
    if (!base) throw new Refusal(`${name} has no number to roll under. Give one as the amount.`);
    const target = tidy(base.value + (shift?.amount ?? 0) + modifier);
    const added = (shift?.parts ?? "") + part("modifier", modifier);
    const thrown = throws.roll(code);
    const { outcome, isSuccess, more = "", effect, edits } = grade(thrown.total, target, throws);
    const working = `${thrownText(thrown)} against ${base.working}${added && `${added} = ${target}`}${more}`;
    return { total: thrown.total, outcome, isSuccess, margin: target - thrown.total, working, effect, edits };
  };
  const under = rating ? rating.value + (shift?.amount ?? 0) : undefined;
  return { name, group, level, note, dice: withBonus(dice, 0), under, needsTarget: !rating, make };
}

/** A roll for each of some stats, called by the stat's own names. */
export function statRolls<S extends Stat<number>>(
  stats: readonly S[],
  roll: (actor: Actor, stat: S) => Roll,
): Rolls {
  const scope = new Scope(stats);
  return {
    names: (actor) => stats.filter((stat) => actor.has(stat)).map(({ label }) => label),
    find(actor, what) {
      const stat = scope.stat(what) as S | undefined;
      return stat && roll(actor, stat);
    },
  };
}

/** Dice with formula text to add to them, or to roll under. */
export interface PlainRoll {
  readonly name: string;
  readonly group?: string;
  readonly dice: string;
  readonly plus?: string;
  readonly under?: string;
}

function rollOf(actor: Actor, { name, group = "Rolls", dice, plus, under }: PlainRoll): Roll {
  if (under !== undefined) {
    const [value, working] = [actor.value(under), actor.working(under)];
    const isSpelt = working.endsWith(` ${value}`) && /^\w+$/.test(under);
    const rating = {
      value,
      working: isSpelt || working === String(value) ? working : `${value} (${working})`,
    };
    return rollUnder({ name, group, dice, rating });
  }
  const parts = plus === undefined ? "" : ` + ${actor.working(plus)}`.replace(/^ \+ −/, " − ");
  return rollOver({ name, group, dice, plus: plus === undefined ? 0 : actor.value(plus), parts });
}

export function plainRoll(declaration: PlainRoll): Rolls {
  return {
    names: () => [declaration.name],
    find: (actor, what) => (fold(what) === fold(declaration.name) ? rollOf(actor, declaration) : undefined),
  };
}

export const INITIATIVE = "Initiative";

/** Initiative without dice. A number that the GM gives takes the place of the character's own, if there is one. */
export function fixedInitiative(own: { readonly value: number; readonly working: string } | null): Roll {
  const make: Roll["make"] = (_, { target, modifier }) => {
    const base = target === null ? own : { value: target, working: `${target}, as given` };
    if (!base) throw new Refusal("The GM decides initiative here. Give its number as the amount.");
    const total = tidy(base.value + modifier);
    const added = modifier === 0 ? "" : `${part("modifier", modifier)} = ${total}`;
    return { total, outcome: "", working: base.working + added };
  };
  return { name: INITIATIVE, group: INITIATIVE, dice: "", plus: own?.value, needsTarget: !own, make };
}

/** The highest total acts first. With no dice the formula alone orders the fight, and with neither the GM does. */
export function plainInitiative(
  { dice, plus }: Partial<Pick<PlainRoll, "dice" | "plus">>,
  source: "house rule" | "stand-in" = "house rule",
): Initiative {
  return {
    roll(actor) {
      actor.credit(source, "dice.initiative");
      if (dice) return rolledInitiative(rollOf(actor, { name: INITIATIVE, group: INITIATIVE, dice, plus }));
      return fixedInitiative(plus ? { value: actor.value(plus), working: actor.working(plus) } : null);
    },
  };
}

/** A number that the GM gives is the whole initiative, and not a target. */
export function rolledInitiative(roll: Roll): Roll {
  const given = fixedInitiative(null);
  const make: Roll["make"] = (throws, terms) => (terms.target === null ? roll : given).make(throws, terms);
  return { ...roll, needsTarget: false, make };
}
