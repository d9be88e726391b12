import { Refusal } from "../basics/errors.js";
import { quoted } from "../basics/words.js";
import type { RuleLine } from "./house-rules.js";

const MOST_REFUSALS = 10;

function inOrder(messages: ReadonlyMap<number, string>): string[] {
  return [...messages].sort(([a], [b]) => a - b).map(([, message]) => message);
}

/** Gathers what is wrong with a table of house rules, so that a GM hears of several rows at once. */
export class Refusals {
  // By row, since one mistake in a rule for a whole table would be repeated for each of its rows.
  private readonly reasons = new Map<number, string>();
  private readonly doubts = new Map<number, string>();
  private readonly claims = new Map<unknown, RuleLine>();

  constructor(private readonly source: string) {}

  /** For another reading of the same rules. It has this one's notices. */
  anew(): Refusals {
    const fresh = new Refusals(this.source);
    for (const [row, doubt] of this.doubts) fresh.doubts.set(row, doubt);
    return fresh;
  }

  /** Takes the step for each line, and gives the results of those that were not refused. */
  each<L extends RuleLine | { readonly line: RuleLine }, T>(
    items: readonly L[],
    step: (item: L) => T | undefined,
  ): T[] {
    const results: T[] = [];
    for (const item of items) {
      if (this.reasons.size >= MOST_REFUSALS) break;
      try {
        const result = step(item);
        if (result !== undefined) results.push(result);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.add("line" in item ? item.line : item, error.message);
      }
    }
    return results;
  }

  add(line: RuleLine, reason: string): void {
    if (!this.reasons.has(line.row)) this.reasons.set(line.row, this.message(line, reason));
  }

  /** Tells the GM of something that cannot be refused, because rules that have it have always been read. */
  notice(line: RuleLine, doubt: string): void {
    if (!this.doubts.has(line.row)) this.doubts.set(line.row, this.message(line, doubt));
  }

  get notices(): string[] {
    return inOrder(this.doubts).slice(0, MOST_REFUSALS);
  }

  /** Whether this is the first line to set `target`. A later one may only repeat it. */
  claim(target: unknown, line: RuleLine): boolean {
    const earlier = this.claims.get(target);
    if (!earlier) this.claims.set(target, line);
    else if (earlier.value !== line.value)
      throw new Refusal(`Row ${earlier.row} sets this too. Keep one of them.`);
    return !earlier;
  }

  throwIfAny(): void {
    if (this.reasons.size > 0) throw new Refusal(inOrder(this.reasons).join("\n"));
  }

  private message({ row, rule, origin = quoted(rule) }: RuleLine, text: string): string {
    return `${this.source} row ${row}, ${origin}: ${text}`;
  }
}
