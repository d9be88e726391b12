// What the GM may choose about a simulation.

import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { fold, quoted, suggestion } from "../../engine/basics/words.js";
import { readNumber } from "../../engine/reading/number.js";
import { Unreadable } from "../../engine/reading/unreadable.js";

export const TACTICS = ["spread", "focus"] as const;

export type Tactics = (typeof TACTICS)[number];

export const REPLAY_KINDS = ["typical", "lost"] as const;

export type ReplayKind = (typeof REPLAY_KINDS)[number];

export const USUAL_FIGHTS = 10_000;

/** As they are typed. */
export interface SimulationChoices {
  readonly seed: number | string;
  readonly fights?: number | string;
  readonly tactics?: string;
  /** The chance, such as 0.9 or 90%, with which the first side is to beat copies of the last foe. */
  readonly find?: number | string;
}

export interface SimulationSettings {
  readonly seed: string;
  readonly fights: number;
  readonly tactics: Tactics;
  /** The chance that a search is for, from 0 to 1. */
  readonly wanted?: number;
}

function readFights(typed: number | string): number {
  const fights = readNumber(typed, { type: "number", whole: true, min: 1, max: LIMITS.fights }, true);
  if (fights instanceof Unreadable) throw new Refusal(fights.describe("The number of fights"));
  return fights;
}

function readChance(typed: number | string): number {
  const [, digits = "", percent] = /^\s*(\d*[.,]?\d+)\s*(%)?\s*$/.exec(String(typed)) ?? [];
  const chance = Number(`${digits.replace(",", ".")}${percent ? "e-2" : ""}`);
  if (chance > 0 && chance <= 1) return chance;
  throw new Refusal(
    `The chance is ${quoted(String(typed))}. Give one above 0 and up to 1 or 100%, such as 0.9 or 90%.`,
  );
}

/** One of a few words, in any case. */
export function readWord<Word extends string>(subject: string, typed: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === fold(typed));
  if (word) return word;
  throw new Refusal(`There is no ${subject} called ${quoted(typed)}. ${suggestion(typed, words)}`);
}

export function readChoices({
  seed,
  fights = USUAL_FIGHTS,
  tactics = "spread",
  find,
}: SimulationChoices): SimulationSettings {
  return {
    seed: String(seed).trim(),
    fights: readFights(fights),
    tactics: readWord("tactic", tactics, TACTICS),
    wanted: find === undefined ? undefined : readChance(find),
  };
}
