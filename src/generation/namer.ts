import { memoized } from "../engine/basics/memoized.js";
import type { Dice } from "../engine/dice/dice.js";

const MOST_REDRAWS = 200;
/** Past this many, names may repeat: remembering a million would cost more memory than they are worth. */
const MOST_REMEMBERED = 10_000;

/** Keeps a roster's names apart. */
export class Namer {
  private readonly taken: Set<string>;
  private readonly copies = new Map<string, number>();

  /** `reserved` names belong to characters that the GM named. */
  constructor(reserved: readonly string[]) {
    this.taken = new Set(reserved);
  }

  /** "Tarn", then "Tarn 2", "Tarn 3". */
  given(name: string): string {
    if (this.copies.has(name)) return this.numbered(name);
    this.copies.set(name, 1);
    return name;
  }

  drawn(draw: () => string): string {
    let name = draw();
    if (this.taken.size >= MOST_REMEMBERED) return name;
    for (let redraws = 0; redraws < MOST_REDRAWS && this.taken.has(name); redraws++) name = draw();
    if (this.taken.has(name)) name = this.numbered(name);
    this.taken.add(name);
    return name;
  }

  private numbered(name: string): string {
    let copy = (this.copies.get(name) ?? 1) + 1;
    while (this.taken.has(`${name} ${copy}`)) copy++;
    this.copies.set(name, copy);
    return `${name} ${copy}`;
  }
}

const wordsIn = memoized((words) =>
  words
    .trim()
    .split(/\s+/)
    .map((word) => (word === "-" ? "" : word.replace(/_/g, " "))),
);

/** One word of a list written as one string, with `_` for a space and `-` alone for nothing. */
export function oneWord(words: string, dice: Dice): string {
  return dice.pick(wordsIn(words)) ?? "";
}

/** A made-up word: one syllable from each of the lists, run together. */
export function coinWord(syllables: readonly string[], dice: Dice): string {
  return syllables.map((words) => oneWord(words, dice)).join("");
}
