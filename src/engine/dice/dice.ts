import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Fault } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { highestFirst, sum } from "../basics/numbers.js";
import { withThousands } from "../basics/words.js";

/** A generator's four words of state. */
export type Seed = readonly number[];

const ROOT_SEED: Seed = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * Hashes `part` into a seed, because the generator's own seeding gives seeds 1, 2 and 3 nearly the same rolls.
 * 7 and "7" are the same part. Any change here would reroll every GM's NPCs.
 */
export function seedFrom(part: number | string, parent: Seed = ROOT_SEED): Seed {
  const text = String(part);
  return parent.map((word, lane) => {
    let hash = scramble(word + lane + text.length);
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
    return hash;
  });
}

const FRACTION_STEPS = 2 ** 24;

export class Dice {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: Seed) {
    this.generator = xoroshiro128plusFromState(seed);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.between(0, FRACTION_STEPS - 1) / FRACTION_STEPS;
  }

  chance(percent: number): boolean {
    return this.fraction() * 100 < percent;
  }

  faces(count: number, sides: number, lowest = 1): number[] {
    // A house rule may set the count.
    if (count > LIMITS.dice)
      throw new Fault(`a roll passes the limit of ${withThousands(LIMITS.dice)} dice`, "Roll fewer.");
    // An array that grows takes room for many, and a simulation throws millions of single dice.
    if (count === 1) return [this.between(lowest, lowest + sides - 1)];
    const faces: number[] = [];
    while (faces.length < count) faces.push(this.between(lowest, lowest + sides - 1));
    return faces;
  }

  /** The total of `count` dice, or of the highest `keep` of them. */
  roll(count: number, sides: number, keep = count): number {
    const faces = this.faces(count, sides);
    return sum(keep < count ? highestFirst(faces).slice(0, keep) : faces);
  }

  /** Any one of the items, each as likely as its weight. `undefined` where none has any. */
  pick<T>(items: readonly T[], weightOf?: (item: T) => number): T | undefined {
    if (!weightOf) return items.length === 0 ? undefined : items[this.between(0, items.length - 1)];
    const weights: number[] = [];
    for (const item of items) weights.push(Math.max(0, weightOf(item)));
    let remaining = this.fraction() * sum(weights);
    for (let i = 0; i < items.length; i++) if ((remaining -= weights[i] as number) < 0) return items[i];
    return undefined;
  }

  /** Up to `count` different items. */
  sample<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    const drawn: T[] = [];
    while (drawn.length < count && left.length > 0)
      drawn.push(...left.splice(this.between(0, left.length - 1), 1));
    return drawn;
  }
}

/** The dice of a roll at the table, so that a seed gives the same faces in a formula, a command and a script. */
export function rollingDice(seed: number | string): Dice {
  return new Dice(seedFrom("roll", seedFrom(seed)));
}
