// What lifts checks from a row: its Waive cell, or its being a stat block.

import { Fault } from "../basics/errors.js";
import { fold } from "../basics/words.js";
import { STAT_BLOCK, waive } from "../declare/common-fields.js";
import type { Stat } from "../declare/stat.js";
import type { Entries, Slot, Value } from "../declare/value.js";
import { compile, MET_BLANK, type Bindings } from "../formula/compile.js";
import { needsOf, type Expression } from "../formula/expression.js";

export function waives(waivers: Entries | null | undefined, code: string): boolean {
  return waivers?.some(({ name }) => fold(name) === fold(code)) ?? false;
}

/** An unreadable cell is still not a blank one: a row with a misspelt class is no monster. */
function anyValueFor({ format }: Stat): Value {
  return format.type === "number" ? 0 : format.type === "text" || format.type === "choice" ? "?" : [];
}

function ruleTest(rule: Expression, bindings: Bindings): (values: readonly Slot[]) => boolean {
  const evaluate = compile(rule, bindings);
  const { required, all } = needsOf(rule);
  const needs = all.map((stat) => ({
    stat,
    slot: bindings.slotOf(stat),
    isRequired: required.includes(stat),
  }));
  return (given) => {
    let values = given;
    for (const { stat, slot, isRequired } of needs) {
      if (isRequired && values[slot] === null) return false;
      if (values[slot] === undefined) values = Object.assign(values.slice(), { [slot]: anyValueFor(stat) });
    }
    try {
      return Boolean(evaluate(values));
    } catch (error) {
      if (error === MET_BLANK || error instanceof Fault) return false;
      throw error;
    }
  };
}

/** `rule` is the house rule `game.stat_block`, if there is one. */
export function statBlockTest(bindings: Bindings, rule?: Expression): (values: readonly Slot[]) => boolean {
  const slot = bindings.slotOf(waive);
  const isWaived = (values: readonly Slot[]): boolean => waives(values[slot] as Entries | null, STAT_BLOCK);
  if (!rule) return isWaived;
  const isByRule = ruleTest(rule, bindings);
  return (values) => isWaived(values) || isByRule(values);
}
