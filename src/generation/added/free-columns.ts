// How each kind of column that a house rule adds is drawn for an NPC, and how it can then be changed.

import { clamp, sum, tidy } from "../../engine/basics/numbers.js";
import { holdsItems, stepOf } from "../../engine/declare/field.js";
import type { Field, Stat } from "../../engine/declare/stat.js";
import { type Table, WEIGHT } from "../../engine/declare/table.js";
import { type Entries, entry, type Entry, type Slot } from "../../engine/declare/value.js";
import { bindRoll } from "../../engine/dice/code.js";
import type { Dice } from "../../engine/dice/dice.js";
import { rollDice } from "../../engine/dice/fall.js";
import { MET_BLANK } from "../../engine/formula/compile.js";
import { needsOf } from "../../engine/formula/expression.js";
import { toNumber } from "../../engine/house-rules/grammar.js";
import type { AddedInput } from "../../engine/house-rules/house-rules.js";
import { nearestStep } from "../../engine/house-rules/range-checks.js";
import { itemEntry } from "../../engine/reading/items.js";
import { listReader } from "../../engine/reading/list.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import { FAVOR } from "../../engine/run/favor.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { INSISTED, type NpcDraft } from "../npc-draft.js";
import { choosersOf, drawGifts, rowsToDraw, weightOf } from "./gifts.js";

/** What a change is made for. */
export interface Push {
  /** How far the NPC is from its goal, which says how large a step is worth trying. */
  readonly distance: number;
  /** The usual changes have got nowhere. */
  readonly isBold: boolean;
  /** How many changes have been tried for this goal. After many, it accepts levels and negative numbers too. */
  readonly tries?: number;
  /** It is to spend what is left of a budget. */
  readonly hasPointsLeft?: boolean;
}

/** One column of one NPC that the request leaves free. */
export interface FreeColumn {
  readonly field: Field;
  /** Those with the least are changed first, so that a weak Fighter gains strength and stays a Fighter. */
  readonly reluctance: 0 | 1 | 2;
  /** For a number. Two with the same bounds can swap their values. */
  readonly bounds?: string;
  /** Roughly what one change takes. */
  readonly work: number;
  /** The other columns that its draw reads. */
  readonly reads?: readonly Stat[];
  readonly draw: (dice: Dice) => Slot;
  /** Some value near this one, or the same again. */
  readonly change: (value: Slot, dice: Dice, push: Push) => Slot;
}

/** How one NPC's column is drawn, where its rule says. */
interface Draws {
  /** Throws its `roll`. That gives nothing while a column that it reads is blank. */
  readonly roll?: (dice: Dice) => number | null;
  /** The names that its `gets` comes to. */
  readonly gifts?: (dice: Dice, held?: readonly string[]) => string[];
}

const MOST_REROLLS = 30;
/** How far from its one end an open range is drawn. */
const OPEN_RANGE = 3;
const LONGEST_STEP = 2 ** 20;
/** Tries before an entry gets a level in a list that has no range, and before a number that has no floor goes below 0. */
const TRIES_BEFORE_LEVELS = 150;
const TRIES_BEFORE_NEGATIVES = 5_000;
/** A score above this is among the first two that an archetype favours. */
const WELL_FAVORED = 1.5;

/** A favoured number is the best of so many draws. */
function drawsFor(favor: number): number {
  return favor > INSISTED ? 6 : favor > WELL_FAVORED ? 3 : favor > 0 ? 2 : 1;
}

/** A power of 2, up to about `longest`, with short steps as likely as long ones. */
function stepWithin(longest: number, dice: Dice): number {
  return 2 ** dice.between(0, Math.floor(Math.log2(clamp(longest, 1, LONGEST_STEP))));
}

function numberColumn(input: AddedInput, { roll, gifts }: Draws, npc: NpcDraft): FreeColumn {
  const { field, range } = input;
  const stride = stepOf(field);
  const [min, max] = npc.bounds(field, range?.min, range?.max);
  const unit =
    stride ?? (field.format.type === "number" && field.format.whole ? 1 : max - min > 1 ? 0.1 : 0.01);
  const origin = stride === undefined ? 0 : nearestStep(0, input);
  const onStep = (end: number, round: (steps: number) => number): number =>
    tidy(origin + round(tidy((end - origin) / unit)) * unit);
  const [least, most] = [onStep(min, Math.ceil), onStep(max, Math.floor)];
  const within = (number: number): number =>
    least > most ? min : clamp(nearestStep(tidy(number), input), least, most);
  const favor = npc.favorFor(field);
  const hasDefault = field.default !== undefined || field.defaultFormula !== undefined;

  function once(dice: Dice): number | null {
    if (roll) {
      let total = roll(dice);
      for (let i = 0; i < MOST_REROLLS && total !== null && within(total) !== total; i++) total = roll(dice);
      return total === null ? null : within(total);
    }
    if (least > most || (least === -Infinity && most === Infinity)) return within(0);
    const from = least > -Infinity ? least : Math.min(0, most - OPEN_RANGE);
    const steps = ((most < Infinity ? most : from + OPEN_RANGE) - from) / unit;
    return within(from + unit * dice.between(0, Math.round(Math.min(steps, Number.MAX_SAFE_INTEGER))));
  }

  function draw(dice: Dice): Slot {
    const [gift] = gifts && !npc.wants(field) ? gifts(dice) : [];
    if (gift !== undefined) return toNumber(gift, field.label);
    const isLeftAlone = !roll && !npc.wants(field) && (hasDefault || (!field.required && (!range || gifts)));
    if (isLeftAlone) return npc.get(field) === field.default ? field.default : null;
    const numbers = Array.from({ length: drawsFor(favor) }, () => once(dice)).filter(
      (number) => number !== null,
    );
    return numbers.length > 0 ? Math.max(...numbers) : null;
  }

  function change(value: Slot, dice: Dice, { distance, isBold, tries = 0 }: Push): Slot {
    if (typeof value !== "number" || (isBold && dice.chance(25))) return once(dice);
    const step =
      unit * stepWithin(isBold && dice.chance(30) ? (most - least) / unit : distance / unit / 4, dice);
    const fallChance = favor > INSISTED ? 10 : favor > WELL_FAVORED ? 20 : 50;
    const floor = least === -Infinity && value >= 0 && tries < TRIES_BEFORE_NEGATIVES ? 0 : least;
    return within(dice.chance(fallChance) ? Math.max(value - step, floor) : value + step);
  }

  return {
    field,
    bounds: [least, most, unit].join(),
    reluctance: !roll && (hasDefault || gifts) ? 2 : 0,
    work: 10 + 5 * sum(input.roll?.handfuls.map(({ count }) => count) ?? []),
    draw,
    change,
  };
}

function choiceColumn(
  { field }: AddedInput,
  { roll, gifts }: Draws,
  table: Table,
  npc: NpcDraft,
): FreeColumn {
  const rows = rowsToDraw(table);
  function pick(dice: Dice): Slot {
    const total = roll?.(dice) ?? null;
    const rolled = total === null ? undefined : table.match(total);
    const row = rolled ?? dice.pick(rows, (each) => weightOf(each, table, npc)) ?? dice.pick(rows);
    return row ? table.nameOf(row) : null;
  }
  function given(dice: Dice): Slot {
    // Getting nothing is getting the row called None, where there is one.
    const row = table.find(gifts?.(dice)[0] ?? "None");
    return row
      ? table.nameOf(row)
      : field.required || npc.wants(field)
        ? pick(dice)
        : (field.default ?? null);
  }
  if (gifts) {
    const change: FreeColumn["change"] = (_, dice, { isBold }) => (isBold ? pick(dice) : given(dice));
    return { field, reluctance: 1, work: 4 * rows.length, draw: given, change };
  }
  const keepsDefault = field.default !== undefined && !roll && !(WEIGHT in table.declaration.columns);
  return {
    field,
    reluctance: FAVOR in table.declaration.columns ? 2 : 1,
    work: 4 * rows.length,
    draw: (dice) =>
      keepsDefault && !rows.some((row) => npc.favorFor(table.nameOf(row))) ? npc.get(field) : pick(dice),
    change: (_, dice) => pick(dice),
  };
}

const MOST_DRAWN_ENTRIES = 3;

function listColumn(
  { field, range }: AddedInput,
  { roll, gifts }: Draws,
  table: Table,
  npc: NpcDraft,
): FreeColumn {
  const isCounted = holdsItems(field);
  const given = npc.get(field as Field<Entries>) ?? [];
  const least = Math.ceil(range && range.min > -Infinity ? range.min : Math.min(1, range?.max ?? 1));
  const most = Math.floor(range?.max ?? Infinity);

  function withAnother(entries: Entries, dice: Dice, isAtLeast: boolean): Entries {
    const held = new Set(entries.map(({ name }) => name));
    const row = dice.pick(rowsToDraw(table), (each) =>
      held.has(table.nameOf(each)) ? 0 : weightOf(each, table, npc),
    );
    if (!row) return entries;
    const name = table.nameOf(row);
    if (!range) return [...entries, entry(name)];
    const top = isAtLeast ? least : Math.min(most, most < Infinity ? most : least + OPEN_RANGE);
    const levels = Array.from({ length: drawsFor(npc.favorFor(name)) }, () =>
      dice.between(least, Math.max(least, top)),
    );
    return [...entries, entry(name, Math.max(...levels))];
  }

  function withGifts(names: readonly string[]): Entries {
    const read = listReader(table, true, isCounted)(names.join("; "));
    const isNew = ({ name }: Entry): boolean => !given.some((held) => held.name === name);
    return read === null || read instanceof Unreadable ? given : [...given, ...read.filter(isNew)];
  }

  function draw(dice: Dice): Slot {
    let entries = gifts
      ? withGifts(
          gifts(
            dice,
            given.map(({ name }) => name),
          ),
        )
      : given;
    const insisted = table.names.filter((name) => npc.favorFor(name) > INSISTED).length;
    const length = gifts
      ? entries.length + (roll?.(dice) ?? 0)
      : roll
        ? (roll(dice) ?? 0)
        : Math.max(insisted, dice.between(1, MOST_DRAWN_ENTRIES));
    for (let i = entries.length; i < Math.min(length, table.rows.length); i++)
      entries = withAnother(entries, dice, false);
    return entries.length > 0 ? entries : null;
  }

  function relevelled(old: Entry, dice: Dice, { distance }: Push): Entry {
    const level =
      (old.number ?? 1) +
      stepWithin(distance / 4, dice) * (dice.chance(npc.favorFor(old.name) ? 75 : 50) ? 1 : -1);
    const allowed = clamp(level, least, most);
    if (isCounted) return itemEntry(old.name, allowed, old.details);
    return entry(old.name, !range && allowed === 1 ? null : allowed, old.details);
  }

  function change(value: Slot, dice: Dice, push: Push): Slot {
    const entries = (value ?? []) as Entries;
    // The entries that the request gave stand first. They stay, and so does a level that it gave them.
    const at = dice.between(0, Math.max(0, entries.length - 1));
    const [picked, asked] = [entries[at], given[at]];
    const hasNothingElseToBuy = push.hasPointsLeft === true && entries.length >= table.rows.length;
    const hasLevels = range ?? ((push.tries ?? 0) > TRIES_BEFORE_LEVELS || hasNothingElseToBuy);
    if (picked && hasLevels && (asked?.number ?? null) === null && dice.chance(range ? 60 : 30))
      return entries.map((each) => (each === picked ? relevelled(each, dice, push) : each));
    if (!picked || asked || dice.chance(npc.favorFor(picked.name) > INSISTED ? 95 : 50)) {
      const more = withAnother(entries, dice, dice.chance(50));
      return more.length > 0 ? more : null;
    }
    return entries.length > 1 ? entries.filter((each) => each !== picked) : null;
  }

  return { field, reluctance: gifts ? 1 : 0, work: 20 + 4 * table.rows.length, draw, change };
}

/** Text cannot be made up. Where it is required, the cell asks the GM for it. */
function textColumn({ field }: AddedInput, { gifts }: Draws, npc: NpcDraft): FreeColumn {
  const draw = (dice: Dice): Slot =>
    gifts?.(dice).join("; ") || (field.required ? `${field.label}?` : npc.get(field));
  return { field, reluctance: 2, work: 1, draw, change: (value) => value };
}

/** A `roll` that reads other columns, as they stand for the NPC. */
function formulaRoll(
  { text, parsed }: NonNullable<AddedInput["rollFormula"]>,
  npc: NpcDraft,
  { calculator }: Ruleset,
): Draws["roll"] {
  const { all, required } = needsOf(parsed.expression);
  return (dice) => {
    const values = npc.inputs.slice();
    for (const stat of all) values[calculator.slotOf(stat)] = npc.get(stat);
    if (required.some((stat) => values[calculator.slotOf(stat)] === null)) return null;
    try {
      return Math.floor(rollDice(bindRoll(text, parsed, { values, bindings: calculator }), dice).total);
    } catch (error) {
      if (error === MET_BLANK) return null;
      throw error;
    }
  };
}

function columnOfKind(input: AddedInput, draws: Draws, npc: NpcDraft): FreeColumn {
  const { format } = input.field;
  if (format.type === "number") return numberColumn(input, draws, npc);
  if (format.type === "choice") return choiceColumn(input, draws, npc.table(format.options), npc);
  return format.type === "list"
    ? listColumn(input, draws, npc.table(format.options), npc)
    : textColumn(input, draws, npc);
}

export function freeColumnFor(input: AddedInput, npc: NpcDraft, ruleset: Ruleset): FreeColumn {
  const { roll, rollFormula, gets } = input;
  const draws: Draws = {
    roll: rollFormula
      ? formulaRoll(rollFormula, npc, ruleset)
      : roll && ((dice) => rollDice(roll, dice).total),
    gifts: gets && ((dice, held = []) => drawGifts(input, npc, ruleset.scope, dice, held)),
  };
  const column = columnOfKind(input, draws, npc);
  const reads = [...choosersOf(gets), ...(rollFormula ? needsOf(rollFormula.parsed.expression).all : [])];
  return reads.length > 0 ? { ...column, reads } : column;
}
