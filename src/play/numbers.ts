// Spends, gains and sets the number in any column, such as Gold.

import { Refusal } from "../engine/basics/errors.js";
import { clamp, tidy } from "../engine/basics/numbers.js";
import { quoted, suggestion } from "../engine/basics/words.js";
import { overrides } from "../engine/declare/common-fields.js";
import type { PoolChange } from "../engine/declare/play/pools.js";
import type { Column, Field, Rule, Stat } from "../engine/declare/stat.js";
import { entry, type NumberFormat, toCell } from "../engine/declare/value.js";
import type { Scope } from "../engine/formula/scope.js";
import { listed } from "../engine/reading/list.js";
import type { Range } from "../engine/reading/range.js";
import { poolHeader, poolNames } from "../roster/header-line.js";
import type { RulesetActor } from "./actor.js";
import type { Amount } from "./amount.js";
import type { Consequence } from "./order.js";
import { tooLittle } from "./tally.js";

/** The column that `Max HP` or `Current HP` would head. */
function poolColumn({ tallies }: Scope, name: string): Stat | undefined {
  const header = poolHeader(name);
  const tally = header && tallies.find((each) => poolNames(each).includes(header.pool));
  if (!tally) return undefined;
  return header.isMaximum ? tally.maximum : tally.countsUp ? tally.lost : tally.left;
}

export function numberColumn(
  { ruleset }: RulesetActor,
  name: string,
): Field<number> | Rule<number> | undefined {
  const stat = ruleset.scope.stat(name) ?? poolColumn(ruleset.scope, name);
  return stat?.kind !== "setting" && stat?.format.type === "number"
    ? (stat as Field<number> | Rule<number>)
    : undefined;
}

function rangeOf({ ruleset }: RulesetActor, column: Column): Range {
  const { min = -Infinity, max = Infinity } = column.format as NumberFormat;
  const own = ruleset.houseRules.inputs.find(({ field }) => field === column)?.range;
  return { min: Math.max(min, own?.min ?? min), max: Math.min(max, own?.max ?? max) };
}

function refuseFraction({ label, format }: Column, value: number): void {
  if ((format as NumberFormat).whole && !Number.isInteger(value))
    throw new Refusal(
      `${label} holds whole numbers, and this would leave ${value}. Use a whole amount, or make it a decimal column.`,
    );
}

/** Adds to a column, or with a negative `change` takes from it. */
export function changeNumber(
  actor: RulesetActor,
  column: Field<number> | Rule<number>,
  change: number,
  stopsAtLimit = false,
): PoolChange {
  const { label } = column;
  if (column.kind === "rule")
    throw new Refusal(`${label} is worked out from other columns. Change one of those, or use set.`);
  const before = actor.get(column) ?? 0;
  const { min, max } = rangeOf(actor, column);
  // Without a range, there is nothing to spend below 0. A number that is out of range already is not moved back.
  const [least, most] = [Math.min(before, min === -Infinity ? 0 : min), Math.max(before, max)];
  const [wanted, after] = [tidy(before + change), tidy(clamp(before + change, least, most))];
  if (wanted < least && !stopsAtLimit)
    throw tooLittle(actor, `${-change} ${label}`, String(tidy(before - least)));
  if (wanted > most && !stopsAtLimit)
    throw new Refusal(
      `${actor.name} has ${before} ${label}, and cannot gain ${change}, since the most is ${max}.`,
    );
  refuseFraction(column, after);
  const working = `${label} ${before} ${change < 0 ? "−" : "+"} ${Math.abs(change)} ${after === wanted ? "=" : "stops at"} ${after}`;
  return { edits: after === before ? [] : [[column, after]], total: tidy(Math.abs(after - before)), working };
}

/** A derived number becomes the GM's own: in Overrides, or in its cell if that is where they keep it. */
function setDerived(
  actor: RulesetActor,
  rule: Rule<number>,
  value: number,
): Pick<Consequence, "edits" | "holds" | "harm"> {
  const { ruleset, values } = actor;
  const tally = ruleset.game.play.pools.find((pool) => pool.tally?.left === rule)?.tally;
  if (tally) {
    const most = actor.need(tally.maximum);
    if (value > most)
      throw new Refusal(`${rule.label} cannot be above ${tally.maximum.label}, which is ${most}.`);
    const least = tally.floor === undefined ? -Infinity : actor.value(tally.floor);
    if (value < least) throw new Refusal(`${rule.label} cannot be ${value}. The least is ${least}.`);
    // More than there was is a healing. Less is no hit, as nothing has dealt it.
    const harm = tally.takesHits ? Math.min(0, tidy(actor.need(rule) - value)) : 0;
    return { edits: [[tally.lost, tidy(most - value) || null]], harm };
  }
  const [text, without] = [value, null].map((each) => ruleset.overridesWith(values, [[rule, each]]));
  const isInCell =
    ruleset.calculator.isHeld(rule, values) && without === (toCell(actor.get(overrides)) ?? "");
  if (isInCell) return { edits: [[rule, value]] };
  if (text === undefined)
    throw new Refusal(
      `${rule.label} follows from what happens in play, and cannot be set. Change what it rests on.`,
    );
  return { edits: [[overrides, listed(text).map((each) => entry(each))]], holds: [rule, value] };
}

export function setNumber(actor: RulesetActor, name: string, amount: Amount | null): Consequence {
  const column = numberColumn(actor, name);
  if (!column) {
    const known = actor.ruleset.scope.stats.filter(
      ({ kind, format }) => kind !== "setting" && format.type === "number",
    );
    throw new Refusal(
      `There is no column of numbers called ${quoted(name)}. ${suggestion(
        name,
        known.map(({ label }) => label),
      )}`,
    );
  }
  if (!amount) throw new Refusal(`Amount is blank. Give the new ${column.label}.`);
  const { min, max } = rangeOf(actor, column);
  const value = clamp(amount.value, min, max);
  if (value !== amount.value && !amount.stopsAtLimit)
    throw new Refusal(
      `${column.label} cannot be ${amount.value}. The ${value === min ? "least" : "most"} is ${value}.`,
    );
  refuseFraction(column, value);
  const before = actor.ruleset.get(column, actor.values);
  const isSame =
    before === value || (before === null && value === 0 && column.kind === "field" && !column.required);
  const change = isSame
    ? { edits: [] }
    : column.kind === "rule"
      ? setDerived(actor, column, value)
      : { edits: [[column, value]] as const };
  return {
    ...change,
    total: value,
    outcome: "Set",
    working: `${amount.working}${column.label} ${before ?? "blank"} → ${value}`,
  };
}
