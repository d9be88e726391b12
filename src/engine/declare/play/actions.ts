// An action as data: a few rows of the log, written once. An attack is one too.

import { fold } from "../../basics/words.js";
import { setting } from "../setting.js";
import type { Setting } from "../stat.js";
import type { Actor } from "./actor.js";
import type { Roll } from "./rolls.js";

/** What a step may do. A log can also `use`, `attack` and `rest`, but a step cannot, so that nothing loops. */
export const STEP_VERBS = [
  "roll",
  "hit",
  "heal",
  "spend",
  "gain",
  "set",
  "buy",
  "effect",
  "award",
  "raise",
] as const;

export type StepVerb = (typeof STEP_VERBS)[number];

/** What a step of an attack rolls to use the weapon's own roll. */
export const THE_WEAPON = "weapon";

/** Outcomes of the last roll, of which it has to be one; any success; or formula text. */
export type StepCondition =
  { readonly outcomes: readonly string[] } | "success" | { readonly formula: string };

export interface ActionStep {
  readonly condition?: StepCondition;
  /** Each target does it, and not the character who acts. */
  readonly isTargets: boolean;
  readonly verb: StepVerb;
  readonly what: string;
  /** Formula text, which may have dice. */
  readonly amount?: string;
}

/** What a step throws where it names no roll but is a formula, as `damage + d6` is. A roll of that name wins over this. */
export function diceThrownBy(
  { verb, what, isTargets }: ActionStep,
  rolls: readonly { readonly name: string }[],
): string | undefined {
  const isFormula = /(^|[-+*/(,] ?)damage(_dice|_max)?\b|(^|[^a-z_])d[\d%(]|\bROLL\(/i.test(what);
  return verb === "roll" && !isTargets && isFormula && !rolls.some(({ name }) => fold(name) === fold(what))
    ? what
    : undefined;
}

export interface ActionRule {
  readonly name: string;
  /** Formula text: whose action it is, if not everyone's, and its Amount where the GM types none. */
  readonly whose?: string;
  readonly amount?: string;
  readonly mostTargets?: number;
  readonly steps: readonly ActionStep[];
  /** Our own filler for a gap in the book. */
  readonly standIn?: boolean;
}

export const ATTACK = "attack";
/** The actions that nobody chooses: a character does them on being hit, and on being healed. */
export const REACTIONS = { hit: "when hit", heal: "when healed" };

export function isReaction(name: string): boolean {
  return Object.values(REACTIONS).some((each) => fold(each) === fold(name));
}

/** The outcome of an attack that needs no roll. */
export const HIT = "Hit";

/** An attack that rolls the weapon and, if that succeeds, deals `damage` to that part of the target. */
export function plainAttack({ damage = "damage", part = "", standIn = false } = {}): ActionRule {
  return {
    name: ATTACK,
    standIn,
    steps: [
      { isTargets: false, verb: "roll", what: THE_WEAPON },
      { condition: "success", isTargets: true, verb: "hit", what: part, amount: damage },
    ],
  };
}

/** How a built-in game attacks, where its weapons table does not say. */
export interface Attacks {
  /** What is rolled for a weapon that names no skill. */
  readonly skill?: { readonly name: string; readonly standIn?: boolean };
  /** The roll to hit with a skill, where that is more than the skill's own roll. */
  readonly roll?: (actor: Actor, skill: string) => Roll | undefined;
  /** The roll for a weapon that brings its own number, which stands for a skill's modifier, level or rating. */
  readonly rated?: (actor: Actor, number: number) => Roll;
  /** The number to meet, where the GM gives none and nobody opposes. */
  readonly target?: Setting<number>;
  /** The attacks that need no weapon. */
  readonly innate?: (actor: Actor) => readonly string[];
  /** Formula text for the damage of an attack that has none in the table. */
  readonly damage?: (actor: Actor, name: string) => string;
}

export function usualAttackTarget(usual: number): Setting<number> {
  const summary =
    "The number that an attack has to meet, where the GM gives none and the foe does not oppose it.";
  return setting({ key: "usual_attack_target", summary, standIn: true, default: usual });
}

export const usualDamageDie = setting({
  key: "usual_damage_die",
  summary: "The sides of the damage die for an attack that has no damage of its own.",
  standIn: true,
  min: 1,
  max: 1000,
  default: 6,
});

export const usualDamage = (): string => `d(${usualDamageDie.key})`;
