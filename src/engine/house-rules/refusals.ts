import { Refusal } from "../basics/errors.js";
import { quoted } from "../basics/words.js";
import type { RuleLine } from "./house-rules.js";

const MOST_REFUSALS = 10;

/** Gathers what is wrong with a table of house rules, so that a GM hears of several rows at once. */
export class Refusals {
  private readonly reasons = new Map<RuleLine, string>();
  private readonly claims = new Map<unknown, RuleLine>();

  constructor(private readonly source: string) {}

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
    if (!this.reasons.has(line)) this.reasons.set(line, reason);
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
    const reasons = [...this.reasons]
      .sort(([a], [b]) => a.row - b.row)
      .map(([{ row, rule }, reason]) => `${this.source} row ${row}, ${quoted(rule)}: ${reason}`);
    if (reasons.length > 0) throw new Refusal(reasons.join("\n"));
  }
}
