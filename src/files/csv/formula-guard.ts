/**
 * Text that a spreadsheet would run as a formula, other than a signed number. Apostrophes in front make
 * no difference, so that text which itself begins `'=` gains one too, and the guard can always be undone.
 */
const NEEDS_GUARD = /^'*(?![+-](?:\d+(?:[.,]\d+)*|\.\d+)(?:e[+-]?\d+)?$)[=+\-@\t\r]/i;
const POSSIBLE_GUARD = /'[=+\-@\t\r]/;

export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}

/** One look at a stretch of the file, to spare a look at each of its cells. */
export function mayHoldGuards(text: string): boolean {
  return POSSIBLE_GUARD.test(text);
}
