import { distance } from "fastest-levenshtein";
import { memoized } from "./memoized.js";

const SPACING_PUNCTUATION_AND_ACCENTS = /[\u0300-\u036f]|[\s!-/:-@[-`{-~\u2000-\u206f]/g;

/** The form in which names are compared: without case, accents, spacing or punctuation. */
export const fold = memoized((text) =>
  text.normalize("NFKD").toLowerCase().replace(SPACING_PUNCTUATION_AND_ACCENTS, ""),
);

/** "a, b and c" */
export function joinWords(words: readonly string[], conjunction = "and"): string {
  const last = words[words.length - 1] ?? "";
  return words.length < 2 ? last : `${words.slice(0, -1).join(", ")} ${conjunction} ${last}`;
}

/** "1 point", "2 points" */
export function counted(count: number, noun: string): string {
  return `${withThousands(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function withThousands(number: number): string {
  return String(number).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// eslint-disable-next-line no-control-regex -- control characters are what it finds
const BREAKS_AND_CONTROLS = /[\s\u0000-\u001f\u007f-\u009f]+/g;

export function onOneLine(text: string): string {
  return text.replace(BREAKS_AND_CONTROLS, " ");
}

const LONGEST_QUOTATION = 60;

/** The GM's own text, set into a message. */
export function quoted(text: string): string {
  const line = onOneLine(text).trim();
  return `"${line.length > LONGEST_QUOTATION ? `${line.slice(0, LONGEST_QUOTATION)}…` : line}"`;
}

/** How many slips of the finger lie between two folded names. Letters in the wrong order count as one. */
export function slipsBetween(typed: string, name: string): number {
  const slips = distance(typed, name);
  const letters = (word: string): string => word.split("").sort().join("");
  return slips === 2 && letters(typed) === letters(name) ? 1 : slips;
}

/** The name that the GM most likely meant, if any is close. */
export function nearest(text: string, names: readonly string[]): string | undefined {
  const typed = fold(text).slice(0, LONGEST_QUOTATION);
  let best: string | undefined;
  let fewest = Math.max(1, typed.length * 0.4) + 0.1;
  for (const name of names) {
    const folded = fold(name);
    const isShortened = Math.min(typed.length, folded.length) >= 3 && folded.includes(typed);
    const slips = Math.min(slipsBetween(typed, folded), isShortened ? 1.05 : Infinity);
    if (slips < fewest) [best, fewest] = [name, slips];
  }
  return best;
}

const MOST_NAMES_TO_LIST = 16;

/** The fix for a name that is not among `names`. */
export function suggestion(text: string, known: readonly string[]): string {
  const names = [...new Set(known)];
  const meant = nearest(text, names);
  if (meant !== undefined) return `Did you mean ${meant}?`;
  if (names.length === 0) return "Add it with a house rule.";
  if (names.length <= MOST_NAMES_TO_LIST) return `Use ${joinWords(names, "or")}.`;
  return `Use a known name, such as ${joinWords(names.slice(0, 5), "or")}.`;
}
