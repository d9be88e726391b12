import { tidy } from "../basics/numbers.js";
import type { ReportedFinding } from "../declare/check.js";
import type { Game } from "../declare/game.js";
import type { StatReader } from "../declare/play/actor.js";
import { advances, historyOf } from "../declare/play/advancement.js";
import type { Column, Stat } from "../declare/stat.js";
import type { Entries, Slot, Value } from "../declare/value.js";
import type { Calculator, Values } from "./calculator.js";

/** Sees a veteran as first made, with the advances taken back. That is what creation's budgets and checks judge. */
export class AsMade {
  private readonly slot: number;

  constructor(
    private readonly calculator: Calculator,
    private readonly game: Game,
  ) {
    this.slot = calculator.slotOf(advances);
  }

  /** The same array for a character with no advances. */
  valuesOf(values: readonly Slot[]): readonly Slot[] {
    const list = values[this.slot] as Entries | null | undefined;
    if (!list) return values;
    const { calculator } = this;
    const sheet: StatReader = {
      get: <T extends Value>(stat: Stat<T>) => (values[calculator.slotOf(stat)] ?? null) as T | null,
      table: calculator.table,
      row: (table, name) => calculator.table(table).match(name),
    };
    const { edits } = historyOf(sheet, this.game.play.advancement, list);
    return calculator.recalculated(values, edits);
  }

  /** Recalculates the budget columns without the character's advances. Changes `values`. */
  recountBudgets(values: Values): void {
    const { calculator, game } = this;
    if (!values[this.slot] || game.asMade.length === 0) return;
    const made = this.valuesOf(values);
    const budgets = game.asMade.map((rule) => [rule, made[calculator.slotOf(rule)]] as const);
    Object.assign(values, calculator.recalculated(values, budgets));
  }

  /** A finding on the character as made, in terms of the row that the GM has now. */
  restated(finding: ReportedFinding, made: readonly Slot[], values: readonly Slot[]): ReportedFinding {
    const raised = (field: Column, replacement: number | string | undefined): number | string | undefined => {
      const slot = this.calculator.slotOf(field);
      const [then, now] = [made[slot], values[slot]];
      if (then === now) return replacement;
      const areNumbers =
        typeof then === "number" && typeof now === "number" && typeof replacement === "number";
      return areNumbers ? tidy(replacement + now - then) : undefined;
    };
    const replacement = raised(finding.field, finding.replacement);
    const withAdvances =
      replacement === undefined || replacement === finding.replacement
        ? ""
        : ` With Advances, that is ${replacement}.`;
    return {
      ...finding,
      message: `${finding.message} That is with Advances taken back.`,
      fix: `${finding.fix}${withAdvances} If something was raised in play, add it to Advances.`,
      replacement,
      alternatives: finding.alternatives?.flatMap(({ field, replacement: other }) => {
        const changed = raised(field, other);
        return changed === undefined ? [] : [{ field, replacement: changed }];
      }),
    };
  }
}
