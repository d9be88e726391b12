// In a stat block, `Stealth +6` under Skills sets the column Stealth, whatever that column's rule makes of the list.

import { memoizedFor } from "../../../engine/basics/memoized.js";
import { waive } from "../../../engine/declare/common-fields.js";
import type { Stat } from "../../../engine/declare/stat.js";
import type { Slot } from "../../../engine/declare/value.js";
import { needsOf } from "../../../engine/formula/expression.js";
import type { Layout } from "../../../roster/layout.js";
import { signedEntriesOf } from "../../../roster/stat-blocks.js";
import type { Compiler } from "./compiler.js";
import { ruledFormat } from "./list-check.js";
import { ListCell } from "./lists.js";
import { cellAt } from "./text.js";

interface Setter {
  readonly index: number;
  readonly list: ListCell;
  readonly name: string;
}

/** For each derived column, the names that would set it, among those of the lists' tables. */
export const settersIn = memoizedFor((layout: Layout) => {
  const { ruleset, places } = layout;
  const setters = new Map<Stat, Setter[]>();
  for (const { column, index } of places.values()) {
    const format = ruledFormat(column, layout);
    if (!format || !column.houseRule) continue;
    const list = new ListCell(cellAt(index), format);
    for (const name of format.options.names) {
      const inputs: Slot[] = [];
      inputs[ruleset.calculator.slotOf(column)] = [{ name, number: 1, details: [], text: `${name} +1` }];
      for (const rule of signedEntriesOf(ruleset, inputs).keys())
        setters.set(rule, [...(setters.get(rule) ?? []), { index, list, name }]);
    }
  }
  return setters;
});

/** The condition that such an entry has been typed for the column, where one could be. */
export function isSetByEntry(column: Stat, layout: Layout, compiler: Compiler): string | undefined {
  const { calculator, houseRules } = layout.ruleset;
  const signs = (settersIn(layout).get(column) ?? []).map(({ list, name }) => list.countSigned({ name }));
  if (signs.length === 0) return undefined;
  const [rule, waivers] = [houseRules.statBlock, layout.places.get(waive)];
  const isCircular = rule && needsOf(rule).all.some((need) => calculator.sourcesOf(need).has(column));
  const marks = [
    ...(waivers ? [`COUNTIF(${cellAt(waivers.index)},"*stat*block*")>0`] : []),
    ...(rule && !isCircular ? [compiler.test(rule)] : []),
  ];
  return marks.length > 0 ? `AND(${signs.join("+")}>0,OR(${marks.join()}))` : undefined;
}
