import type { Character } from "../roster/character.js";

/** A roster as text, in pieces, so that a long one can be written as it is made. */
export interface Document<Item = Character> {
  readonly opening: string;
  readonly add: (items: readonly Item[]) => string;
  readonly closing: () => string;
}

export function wholeText<Item>({ opening, add, closing }: Document<Item>, items: readonly Item[]): string {
  return opening + add(items) + closing();
}
