// Where a rule of play gets its dice: from a seed, from the table, or from every possible throw in turn.

import { Refusal } from "../basics/errors.js";
import { memoized, memoizedFor } from "../basics/memoized.js";
import { counted, quoted } from "../basics/words.js";
import { plainText } from "../reading/number.js";
import type { DiceCode } from "./code.js";
import { type FaceSource, rollDice, type Thrown, type Watch } from "./fall.js";
import { asChance, type Way, waysOf } from "./odds.js";

export interface Throws {
  /** For a rule that reads each die. Their order must not matter to it. */
  faces(count: number, sides: number): readonly number[];
  /** For a rule that reads only the total, and what `watch` names. */
  roll(code: DiceCode, watch?: Watch): Thrown;
}

const FUDGE_FACES: Readonly<Record<string, number>> = { "+": 1, "-": -1 };

/** The faces rolled at the table, as in `2 4 5`. */
class TypedFaces implements FaceSource {
  private readonly typed: readonly string[];
  private used = 0;

  constructor(private readonly text: string) {
    this.typed = plainText(text)
      .split(/[\s,;]+/)
      .filter(Boolean);
  }

  faces(count: number, sides: number, lowest = 1): number[] {
    const wanted = this.typed.slice(this.used, (this.used += count));
    const missing = `${count - wanted.length}d${lowest < 0 ? "F" : sides}`;
    if (wanted.length < count)
      throw this.miscount(
        `needs ${this.used}`,
        `Add the faces of ${missing}, with a space before each, or leave it blank.`,
      );
    const highest = lowest + sides - 1;
    return wanted.map((typed) => {
      const number = /^[+-]?\d+(\.0+)?$/.test(typed)
        ? Number(typed)
        : lowest < 0
          ? FUDGE_FACES[typed]
          : undefined;
      // A d10 is marked 0 for 10, and a d100 00 for 100.
      const face = number === 0 && (sides === 10 || sides === 100) ? sides : (number ?? NaN);
      if (face >= lowest && face <= highest) return face + 0;
      throw new Refusal(`Dice has ${quoted(typed)}, but that die shows ${lowest} to ${highest}.`);
    });
  }

  refuseSpare(): void {
    if (this.used === this.typed.length) return;
    if (this.used === 0) throw new Refusal(`Dice is ${quoted(this.text)}, but nothing is rolled. Clear it.`);
    throw this.miscount(`uses ${this.used}`, "Remove the others.");
  }

  private miscount(need: string, fix: string): Refusal {
    const given = counted(this.typed.length, "face");
    return new Refusal(`Dice is ${quoted(this.text)}, which is ${given}, but the roll ${need}. ${fix}`);
  }
}

/** The dice of one action, which it keeps for the log. */
export class RecordedThrows implements Throws, FaceSource {
  private readonly thrown: number[] = [];
  private readonly typed: TypedFaces | undefined;

  /** `dice` are rolled only where nothing is typed. */
  constructor(
    typed: string,
    private readonly dice: FaceSource,
  ) {
    this.typed = typed === "" ? undefined : new TypedFaces(typed);
  }

  faces(count: number, sides: number, lowest?: number): readonly number[] {
    const faces = (this.typed ?? this.dice).faces(count, sides, lowest);
    this.thrown.push(...faces);
    return faces;
  }

  roll(code: DiceCode, watch?: Watch): Thrown {
    return rollDice(code, this, watch);
  }

  /** Every face, as the log has them. It refuses typed faces that nothing used. */
  finish(): string {
    this.typed?.refuseSpare();
    return this.thrown.join(" ");
  }
}

/** What a rule gives for the faces that were rolled at the table, all of which it must use. */
export function withFaces<T>(typed: string, rule: (throws: Throws) => T): T {
  const source = new TypedFaces(typed);
  const result = rule({
    faces: (count, sides) => source.faces(count, sides),
    roll: (code, watch) => rollDice(code, source, watch),
  });
  source.refuseSpare();
  return result;
}

interface FacesWay {
  readonly faces: readonly number[];
  readonly chance: number;
}

/** An exploding roll has thousands of results too unlikely to move a chance by a digit. A rule is not run for those. */
const likelyWays = memoizedFor((ways: readonly Way[]) => ways.filter(({ chance }) => chance > 1e-18));

const MOST_WAYS = 300_000;

function tooManyWays(): Refusal {
  return new Refusal("That roll has too many dice for exact odds. Use fewer.");
}

/** Each set of faces once, lowest first, with the chance of throwing it in any order. */
function waysToShow(count: number, sides: number): FacesWay[] {
  let ways: FacesWay[] = [{ faces: [], chance: 1 }];
  for (let dice = 1; dice <= count; dice++) {
    if (ways.length > MOST_WAYS / sides) throw tooManyWays();
    ways = ways.flatMap(({ faces, chance }) => {
      const last = faces[faces.length - 1] ?? 1;
      const repeats = faces.filter((face) => face === last).length;
      return Array.from({ length: sides - last + 1 }, (_, i) => ({
        faces: [...faces, last + i],
        chance: (chance * dice) / sides / (i === 0 ? repeats + 1 : 1),
      }));
    });
  }
  return ways;
}

/** The chance of each answer that `rule` gives, by running it once for every way in which its dice can fall. */
export function chancesOver<T>(rule: (throws: Throws) => T): Map<T, number> {
  // An odometer, with a wheel for each throw of the present run.
  const wheels: { readonly ways: readonly { readonly chance: number }[]; at: number }[] = [];
  const waysFor = memoized((dice) => waysToShow(...(dice.split("d").map(Number) as [number, number])));
  const chances = new Map<T, number>();
  let runs = 0;
  do {
    if (++runs > MOST_WAYS) throw tooManyWays();
    let [depth, chance] = [0, 1];
    const next = <W extends { readonly chance: number }>(waysNow: () => readonly W[]): W => {
      const { ways, at } = (wheels[depth++] ??= { ways: waysNow(), at: 0 });
      const way = ways[at] as W;
      chance *= way.chance;
      return way;
    };
    const answer = rule({
      faces: (count, sides) => next(() => waysFor(`${count}d${sides}`)).faces,
      roll: (code, watch) => next(() => likelyWays(waysOf(code, watch))),
    });
    chances.set(answer, (chances.get(answer) ?? 0) + chance);
    for (let wheel; (wheel = wheels[wheels.length - 1]) && ++wheel.at === wheel.ways.length;) wheels.pop();
  } while (wheels.length > 0);
  return new Map([...chances].map(([answer, chance]) => [answer, asChance(chance)]));
}

export function chanceOver(succeeds: (throws: Throws) => boolean): number {
  return chancesOver(succeeds).get(true) ?? 0;
}
