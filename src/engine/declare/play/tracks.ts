// What can be raised. A track knows how to make one kind of advance, and how to take it back.

import { Refusal } from "../../basics/errors.js";
import { memoizedFor } from "../../basics/memoized.js";
import { bestFirst, tidy } from "../../basics/numbers.js";
import { fold, signed } from "../../basics/words.js";
import type { Throws } from "../../dice/throws.js";
import { stepOf } from "../field.js";
import { type Field, namesOf, type Rule, type Stat } from "../stat.js";
import type { Table } from "../table.js";
import { type Entries, entry, type Entry, show } from "../value.js";
import type { Actor, NewValues, StatReader } from "./actor.js";

/** One entry of Advances: `Firearms +1`, `Toughness`, `-Frail`, `STR +1 (cost 4)`. */
export interface Advance {
  readonly name: string;
  readonly steps: number | null;
  /** It starts with a minus: something that the character no longer has. */
  readonly isLoss: boolean;
  /** What its brackets hold, but for the cost. */
  readonly details: readonly string[];
  readonly cost: number | null;
}

export interface Gain {
  readonly edits: NewValues;
  /** As it goes into Advances. */
  readonly advance: Advance;
  readonly working: string;
}

/** Why the row does not bear an advance out, as the end of a sentence: "Firearms is only 2". */
export type Mismatch = string;

export interface Track {
  /** The row of `advance_costs` that prices it, where no row has the advance's own name: "Skill". */
  readonly kind: string;
  /** All that `find`, `takeBack` and `price` read. */
  readonly reads: readonly (Stat | Table)[];
  /** Each raise worth offering, as a GM would type it. */
  readonly offers: (actor: Actor) => readonly string[];
  /** The advances that the row could bear out, the smallest of each first. One may have gone unrecorded. */
  readonly held?: (actor: Actor) => readonly string[];
  /** The advance's proper name, if it belongs to this track. */
  readonly find: (sheet: StatReader, advance: Advance) => string | undefined;
  readonly gain: (actor: Actor, advance: Advance, throws: Throws) => Gain;
  readonly takeBack: (sheet: StatReader, advance: Advance) => NewValues | Mismatch;
  /** The xp, where that is not so much a step. `rate` gives the figure in `advance_costs`. */
  readonly price?: (change: {
    before: StatReader;
    after: StatReader;
    advance: Advance;
    rate: () => number;
  }) => number;
  /** Each step is rolled, and is an entry of its own. */
  readonly isRolled?: boolean;
  /** Why it never changes, as the end of a sentence. */
  readonly isFixedBecause?: string;
}

/** More than this, and the GM is better off typing the advance. */
const MOST_GUESSED_STEPS = 20;

/** `Body +1`, `Body +2` and so on. */
export function stepsOf(name: string, most = MOST_GUESSED_STEPS): string[] {
  return Array.from({ length: Math.min(most, MOST_GUESSED_STEPS) }, (_, i) => `${name} +${i + 1}`);
}

/** A name that a list cell could not hold whole. */
const UNLISTABLE = /[;,()[\]\n]|^-|\d$/;

export interface NumberTrack extends Pick<Track, "kind" | "price" | "isFixedBecause"> {
  readonly field: Field<number> | Rule<number>;
  /** What it is called, the proper name first, if not only as its column is. */
  readonly names?: readonly string[];
  /** A column whose text names it too, as a skill that the player has named. */
  readonly namedBy?: Field<string>;
  /** What a blank counts as. Without it, a blank cannot be raised. */
  readonly blankIs?: Stat<number>;
  /** What the column counts, where its name would mislead: "points". */
  readonly counts?: string;
  /** What more the working says of so many steps. */
  readonly remark?: (steps: number) => string;
}

/** A column that holds a number. */
export function numberTrack(declaration: NumberTrack): Track {
  const { field, namedBy, blankIs, counts, remark } = declaration;
  const names = new Set([...(declaration.names ?? []), ...namesOf(field)].map(fold));
  const nameOf = (sheet: StatReader): string => {
    const given = namedBy && sheet.get(namedBy);
    return given && !UNLISTABLE.test(given) ? given : (declaration.names?.[0] ?? field.label);
  };
  const stride = stepOf(field) ?? 1;
  const isBelowLeast = (value: number): boolean =>
    field.format.type === "number" && value < (field.format.min ?? -Infinity);
  return {
    ...declaration,
    reads: [field, ...(namedBy ? [namedBy] : []), ...(blankIs ? [blankIs] : [])],
    offers: (actor) => (actor.has(namedBy ?? blankIs ?? field) ? [nameOf(actor)] : []),
    held: (actor) => (actor.has(field) ? stepsOf(nameOf(actor)) : []),
    find(sheet, { name, isLoss }) {
      const isNamed = names.has(fold(name)) || (namedBy && fold(name) === fold(sheet.get(namedBy) ?? "?"));
      return isNamed && !isLoss ? nameOf(sheet) : undefined;
    },
    gain(actor, advance) {
      const steps = advance.steps ?? 1;
      const from = actor.get(field) ?? actor.need(blankIs ?? field);
      const to = tidy(from + steps * stride);
      if (isBelowLeast(to)) throw new Refusal(`${advance.name} is ${from}, and cannot fall by ${-steps}.`);
      const subject = counts ? `${advance.name} ${counts}` : advance.name;
      const change = `${subject} ${show(from, field.format)} → ${show(to, field.format)}`;
      const working = remark && steps > 0 ? `${change}, ${remark(steps)}` : change;
      return { edits: [[field, to]], advance: { ...advance, steps }, working };
    },
    takeBack(sheet, { steps }) {
      const value = sheet.get(field);
      if (value === null) return `${field.label} is blank`;
      const before = tidy(value - (steps ?? 1) * stride);
      if (isBelowLeast(before)) return `${field.label} is only ${value}`;
      return [[field, blankIs && before === sheet.get(blankIs) ? null : before]];
    },
  };
}

function optionsOf({ format }: Field<Entries>): Table {
  if (format.type !== "list") throw new Error("A track of entries needs a list.");
  return format.options;
}

export function entryCalled(list: Entries | null, name: string): Entry | undefined {
  const wanted = fold(name);
  return list?.find((each) => fold(each.name) === wanted);
}

/** The list with one entry replaced, added where `old` is absent, or dropped where `next` is. */
export function withEntry(list: Entries | null, old: Entry | undefined, next?: Entry): Entries | null {
  const entries = [...(list ?? [])];
  entries.splice(old ? entries.lastIndexOf(old) : entries.length, 1, ...(next ? [next] : []));
  return entries.length > 0 ? entries : null;
}

/** The name as the list's table spells it, or else as the character's own entry does. */
export function listedName(sheet: StatReader, field: Field<Entries>, name: string): string | undefined {
  const options = sheet.table(optionsOf(field));
  const row = options.find(name);
  return row ? options.nameOf(row) : entryCalled(sheet.get(field), name)?.name;
}

/** The character's own entries, then the others that the list's table has. */
export function listedNames(actor: Actor, field: Field<Entries>): string[] {
  const own = (actor.get(field) ?? []).map(({ name }) => name);
  return [...new Set([...own, ...actor.table(optionsOf(field)).names])];
}

export interface LevelTrack extends Pick<Track, "kind"> {
  readonly field: Field<Entries>;
  /** An entry's level, and what its brackets keep when that changes, where a game has its own way to read them. */
  readonly levelOf?: (entry: Entry) => number;
  readonly detailsOf?: (entry: Entry) => readonly string[];
  /** The level from which a raise starts, where the list does not show it. */
  readonly startsAt?: (actor: Actor, name: string) => number | null;
}

/** A list whose entries have levels, such as skills. */
export function levelTrack(declaration: LevelTrack): Track {
  const { kind, field, startsAt } = declaration;
  const levelOf = declaration.levelOf ?? (({ number }) => number ?? 1);
  const detailsOf = declaration.detailsOf ?? (({ details }) => details);
  const at = (sheet: StatReader, name: string, level: number): NewValues => {
    const list = sheet.get(field);
    const old = entryCalled(list, name);
    const next = level === 0 ? undefined : entry(name, level, old ? detailsOf(old) : []);
    return [[field, withEntry(list, old, next)]];
  };
  return {
    kind,
    reads: [field, optionsOf(field)],
    offers: (actor) => listedNames(actor, field),
    held: (actor) => (actor.get(field) ?? []).flatMap((each) => stepsOf(each.name, levelOf(each))),
    find: (sheet, { name, isLoss }) => (isLoss ? undefined : listedName(sheet, field, name)),
    gain(actor, advance) {
      const [{ name }, steps] = [advance, advance.steps ?? 1];
      const held = entryCalled(actor.get(field), name);
      const from = startsAt?.(actor, name) ?? (held ? levelOf(held) : 0);
      if (from + steps < 0) throw new Refusal(`${name} is ${from}, and cannot fall by ${-steps}.`);
      const working = `${name} ${from} → ${from + steps}`;
      return { edits: at(actor, name, from + steps), advance: { ...advance, steps }, working };
    },
    takeBack(sheet, { name, steps }) {
      const held = entryCalled(sheet.get(field), name);
      const before = (held ? levelOf(held) : 0) - (steps ?? 1);
      if (before >= 0) return at(sheet, name, before);
      return held ? `${name} is only ${levelOf(held)}` : `${field.label} does not list ${name}`;
    },
  };
}

export interface TraitTrack extends Pick<Track, "kind" | "price"> {
  readonly field: Field<Entries>;
  readonly reads?: Track["reads"];
  readonly offers?: Track["offers"];
  /** The number that an entry has, or is taken to have. */
  readonly sizeOf?: (sheet: StatReader, entry: Entry) => number;
  /** What taking it again does: a further rank, a further entry, or nothing. */
  readonly again?: (sheet: StatReader, name: string) => "rank" | "entry" | undefined;
}

/** A list of things that a character has or has not, such as perks. They are gained, and with a minus lost. */
export function traitTrack(declaration: TraitTrack): Track {
  const { kind, price, field, again, reads = [] } = declaration;
  const sizeOf = declaration.sizeOf ?? ((_, { number }) => number ?? 1);
  /** The entry whose brackets share a word with the advance's, or else the last of that name. */
  const meant = (sheet: StatReader, { name, details }: Advance): Entry | undefined => {
    const named = (sheet.get(field) ?? []).filter((each) => fold(each.name) === fold(name));
    return named.find((each) => shared(each, details).length > 0) ?? named.pop();
  };
  const change = (sheet: StatReader, old: Entry | undefined, next?: Entry): NewValues => [
    [field, withEntry(sheet.get(field), old, next)],
  ];

  function gain(actor: Actor, advance: Advance): Gain {
    const { name, steps, details, isLoss } = advance;
    const held = meant(actor, advance);
    if (isLoss) {
      if (!held) throw new Refusal(`${actor.name} does not have ${name}.`);
      const lost = { ...advance, steps: held.number, details: held.details };
      return { edits: change(actor, held), advance: lost, working: `${held.text} is gone` };
    }
    const repeat = again?.(actor, name);
    if (held && repeat !== "entry" && (steps !== null || repeat === "rank")) {
      const [from, more] = [sizeOf(actor, held), steps ?? 1];
      const edits = change(actor, held, entry(name, from + more, held.details));
      return { edits, advance: { ...advance, steps: more }, working: `${name} ${from} → ${from + more}` };
    }
    if (held && (repeat !== "entry" || shared(held, details).length > 0))
      throw new Refusal(`${actor.name} already has ${held.text}.`);
    const gained = entry(name, steps ?? (repeat === "rank" && details.length === 0 ? 1 : null), details);
    const edits = change(actor, undefined, gained);
    return { edits, advance: { ...advance, steps: gained.number }, working: `Gains ${gained.text}` };
  }

  function takeBack(sheet: StatReader, advance: Advance): NewValues | Mismatch {
    const { name, steps, details, isLoss } = advance;
    const held = meant(sheet, advance);
    if (isLoss) {
      if (held && again?.(sheet, name) !== "entry") return `${field.label} still lists ${name}`;
      return change(sheet, undefined, entry(name, steps, details));
    }
    if (!held) return `${field.label} does not list ${name}`;
    const others = held.details.filter((detail) => !shared(held, details).includes(detail));
    if (others.length > 0 && others.length < held.details.length)
      return change(sheet, held, entry(name, held.number, others));
    const before = steps === null ? 0 : sizeOf(sheet, held) - steps;
    if (before < 0) return `${name} is only ${sizeOf(sheet, held)}`;
    return change(sheet, held, before === 0 ? undefined : entry(name, before, held.details));
  }

  return {
    kind,
    price,
    reads: [field, optionsOf(field), ...reads],
    offers: declaration.offers ?? ((actor) => listedNames(actor, field)),
    held: (actor) =>
      (actor.get(field) ?? []).flatMap(({ name, number, details }) => [
        ...(number === null ? [] : stepsOf(name, number - 1)),
        ...(details.length > 1 ? details.map((detail) => `${name} (${detail})`) : []),
        name,
      ]),
    find: (sheet, { name }) => listedName(sheet, field, name),
    gain,
    takeBack,
  };
}

function shared({ details: own }: Entry, details: readonly string[]): string[] {
  return own.filter((detail) => details.some((other) => fold(other) === fold(detail)));
}

/** A choice among dice, such as `d4|d6|d8`. A step is the next larger of them. */
function dieTracks(field: Field<string>, kind: string, { names }: Table): Track[] {
  const sizeOf = (name: string): number => {
    const [found, count, sides, bonus] = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(name) ?? [];
    return found ? Number(count || 1) * Number(sides) + Number(bonus ?? 0) : NaN;
  };
  if (names.length === 0 || !names.every(sizeOf)) return [];
  const dice = bestFirst(names, (name) => -sizeOf(name));
  const moved = (die: string, steps: number): string | undefined =>
    dice.includes(die) ? dice[dice.indexOf(die) + steps] : undefined;
  const track: Track = {
    ...numberTrack({ kind, field: field as Field as Field<number> }),
    gain(actor, advance) {
      const [from, steps] = [actor.need(field), advance.steps ?? 1];
      const to = moved(from, steps);
      if (to === undefined)
        throw new Refusal(`${field.label} is ${from}, and its dice are ${dice.join(", ")}.`);
      return {
        edits: [[field, to]],
        advance: { ...advance, steps },
        working: `${field.label} ${from} → ${to}`,
      };
    },
    takeBack(sheet, { steps }) {
      const die = sheet.get(field);
      const before = moved(die ?? "", -(steps ?? 1));
      return before === undefined ? `${field.label} is ${die ?? "blank"}` : [[field, before]];
    },
  };
  return [track];
}

/** A track for each of these columns that holds a number, a die or a list. */
export function plainTracks(fields: readonly Field[], kind?: string): Track[] {
  return fields.flatMap((field): Track[] => {
    const own = kind ?? field.label;
    if (field.format.type === "number") return [numberTrack({ kind: own, field: field as Field<number> })];
    if (field.format.type === "choice") return dieTracks(field as Field<string>, own, field.format.options);
    return field.format.type === "list" ? [levelTrack({ kind: own, field: field as Field<Entries> })] : [];
  });
}

const COST = /^(?:free|(?:costs?|for) ?:? ?(\d{1,9}(?:\.\d+)?)(?: ?xp)?|(\d{1,9}(?:\.\d+)?) ?xp)$/i;

export const advanceOf = memoizedFor(({ name, number, details }: Entry): Advance => {
  const priced = details.find((detail) => COST.test(detail));
  const [, amount, bare] = COST.exec(priced ?? "") ?? [];
  return {
    name: name.replace(/^[+-] ?/, ""),
    steps: number,
    isLoss: name.startsWith("-"),
    details: details.filter((detail) => detail !== priced),
    cost: priced === undefined ? null : Number(amount ?? bare ?? 0),
  };
});

export function advanceEntry({ name, steps, isLoss, details, cost }: Advance): Entry {
  const all = cost === null ? details : [...details, cost === 0 ? "free" : `cost ${cost}`];
  const amount = steps === null ? "" : ` ${isLoss ? steps : signed(steps)}`;
  const signedName = `${isLoss ? "-" : ""}${name}`;
  const text = `${signedName}${amount}${all.length > 0 ? ` (${all.join(", ")})` : ""}`;
  return { name: signedName, number: steps, details: all, text };
}
