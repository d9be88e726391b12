// A pool's state may be kept as what has been lost of it, or as its present value: `Current HP`.

import { tidy } from "../engine/basics/numbers.js";
import type { Finding } from "../engine/declare/check.js";
import { generalFinding, valueFrom } from "../engine/declare/general-checks.js";
import type { Rule } from "../engine/declare/stat.js";
import type { Slot } from "../engine/declare/value.js";
import type { PoolColumns } from "../engine/formula/scope.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import type { Values } from "../engine/run/calculator.js";
import type { Layout } from "./layout.js";
import type { ColumnSource } from "./sources.js";

/** The columns of one table that hold a present value. Play knows only of what is lost, so they are read into that. */
export class PresentValues {
  readonly isEmpty: boolean;
  private readonly pools: readonly (PoolColumns & ColumnSource<Rule>)[];

  constructor(
    private readonly layout: Layout,
    sources: readonly ColumnSource<Rule>[],
  ) {
    this.pools = layout.ruleset.scope.tallies.flatMap((tally) =>
      sources
        .filter(({ column }) => column === tally.left && layout.places.get(column)?.isPresent)
        .map((source) => ({ ...tally, ...source })),
    );
    this.isEmpty = this.pools.length === 0;
  }

  /** Sets what is lost of each pool in `inputs`, and says whether any changed. A blank cell changes nothing. */
  takeLost(inputs: Values, values: readonly Slot[], cells: readonly Cell[], findings: Finding[]): boolean {
    const { header, ruleset } = this.layout;
    let hasChanged = false;
    for (const { maximum, lost, left, index, read } of this.pools) {
      const present = valueFrom(left, read(cells[index]), findings);
      if (present === null) continue;
      const [most, slot] = [values[ruleset.calculator.slotOf(maximum)], ruleset.calculator.slotOf(lost)];
      let amount: Slot;
      if (typeof present === "number" && typeof most === "number" && present <= most)
        amount = tidy(most - present) || null;
      else if (typeof present === "number" && most !== undefined) {
        const message = `${cellText(header[index]).trim()} is ${present}, but ${maximum.label} is ${most === null ? "blank" : `only ${cellText(most as number)}`}.`;
        const fix = `Give the most that it can be under Max ${maximum.label.replace(/^Max /, "")}.`;
        findings.push(generalFinding("unreadable", { field: left, message, fix }));
      }
      if (inputs[slot] !== amount) hasChanged = true;
      inputs[slot] = amount;
    }
    return hasChanged;
  }
}
