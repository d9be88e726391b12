// What may follow the `d` of dice: their sides, and then what modifies them, as in `4d6ro1kh3`.

import { Refusal } from "../basics/errors.js";
import { clamp } from "../basics/numbers.js";
import { quoted } from "../basics/words.js";
import type { Range } from "../reading/range.js";
import type { Scanner } from "./scanner.js";

/** The faces that a modifier is about, from `min` to `max`. */
export type FaceTest = Range;

/** Which of several dice, or of several rolls, count. */
export interface Choice {
  readonly side: "highest" | "lowest";
  readonly count: number;
  /** Those on that side are dropped, and not kept. */
  readonly drops: boolean;
}

/** All that is known of dice without working out their count or their sides. */
export interface DiceRules {
  /** The lowest face: 1, or −1 on a Fudge die. */
  readonly lowest: number;
  /** How many throws make one die, each a digit of it: 2 for d66. */
  readonly digits: number;
  /** A highest face is thrown again. Where successes are counted, each throw counts `apart`, or all `together`. */
  readonly explodes?: "apart" | "together";
  readonly reroll?: FaceTest & { readonly repeats: boolean };
  readonly floor?: number;
  readonly ceiling?: number;
  readonly choice?: Choice;
  readonly success?: FaceTest;
  readonly failure?: FaceTest;
  /** The modifiers as typed, in lower case. */
  readonly modifiers: string;
}

const SIDES = /\d{1,9}|%|f/iy;
const CHOICE = /(k[hl]?|d[hl])(\d{0,9})/iy;
const TEST = String.raw`(<=|>=|[<>=]?)(\d{1,9})`;
const EXPLODES = /!!?/y;
const REROLL = new RegExp(`(r[or]?)${TEST}`, "iy");
const LIMIT = /(min?|max?)(\d{1,9})/iy;
const SUCCESS = new RegExp(`cs${TEST}`, "iy");
const FAILURE = new RegExp(`df${TEST}`, "iy");

/** The sides that are written as digits or a sign. Others are a formula in brackets. */
export function readSides(
  scanner: Scanner,
): ({ sides: number } & Pick<DiceRules, "lowest" | "digits">) | undefined {
  const typed = scanner.touching(SIDES)?.[0].toLowerCase();
  if (typed === undefined) return undefined;
  if (typed === "f") return { sides: 3, lowest: -1, digits: 1 };
  if (typed === "66" || typed === "666") return { sides: 6, lowest: 1, digits: typed.length };
  return { sides: typed === "%" || typed === "00" ? 100 : Number(typed), lowest: 1, digits: 1 };
}

export function readChoice(scanner: Scanner): Choice | undefined {
  const [, typed, count] = scanner.touching(CHOICE) ?? [];
  const word = typed?.toLowerCase();
  if (word === undefined) return undefined;
  return {
    side: word.endsWith("l") ? "lowest" : "highest",
    count: Number(count || 1),
    drops: word.startsWith("d"),
  };
}

/** How many of `all` count, and whether those are the lowest. */
export function keptOf(all: number, choice: Choice | undefined): { keep: number; keepsLowest: boolean } {
  if (!choice) return { keep: all, keepsLowest: false };
  const { side, count, drops } = choice;
  return { keep: clamp(drops ? all - count : count, 0, all), keepsLowest: (side === "lowest") !== drops };
}

function testOf(sign = "", digits = ""): FaceTest {
  const face = Number(digits) + (sign === ">" ? 1 : sign === "<" ? -1 : 0);
  return { min: sign.startsWith("<") ? -Infinity : face, max: sign.startsWith(">") ? Infinity : face };
}

/** Other programs disagree on two of these spellings, so a GM has to say which is meant. */
function rerollOf([typed, word = "", sign = "", face = ""]: readonly string[]): DiceRules["reroll"] {
  if (word.length === 1)
    throw new Refusal(
      `${typed ?? ""} means different things in different programs. Write ro${sign}${face} to throw again once, or rr${sign}${face} to throw again until it is clear.`,
    );
  if (sign === "<" || sign === ">")
    throw new Refusal(
      `${typed ?? ""} means different things in different programs. Write ${word}${sign}=${face} to include the ${face}, or ${word}${sign}=${Number(face) + (sign === "<" ? -1 : 1)} to leave it out.`,
    );
  return { ...testOf(sign, face), repeats: word.toLowerCase() === "rr" };
}

type Modifiers = Omit<DiceRules, "lowest" | "digits" | "modifiers">;

function readModifier(scanner: Scanner, earlier: Modifiers): Modifiers | undefined {
  let found;
  if ((found = scanner.touching(EXPLODES))) return { explodes: found[0] === "!" ? "apart" : "together" };
  if ((found = scanner.touching(REROLL))) return { reroll: rerollOf(found) };
  if ((found = scanner.touching(LIMIT)))
    return { [/^mi/i.test(found[0]) ? "floor" : "ceiling"]: Number(found[2]) };
  if ((found = scanner.touching(SUCCESS))) return { success: testOf(found[1], found[2]) };
  if (earlier.success && (found = scanner.touching(FAILURE))) return { failure: testOf(found[1], found[2]) };
  const choice = readChoice(scanner);
  return choice && { choice };
}

/** Reads each modifier that touches the dice, in any order. */
export function readModifiers(scanner: Scanner): Omit<DiceRules, "lowest" | "digits"> {
  const start = scanner.at;
  let rules: Modifiers = {};
  for (let next; (next = readModifier(scanner, rules)); rules = { ...rules, ...next }) {
    if (Object.keys(next).some((key) => key in rules))
      throw new Refusal(`${quoted(scanner.since(start))} says one thing about the dice twice. Keep one.`);
  }
  return { ...rules, modifiers: scanner.since(start).toLowerCase() };
}
