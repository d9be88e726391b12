// Spends, gains and buys counted things, in a list of items or in Equipment.

import { Refusal } from "../engine/basics/errors.js";
import { bestFirst, sum, tidy } from "../engine/basics/numbers.js";
import { fold, nearest, quoted, slipsBetween, suggestion } from "../engine/basics/words.js";
import { subjectOf } from "../engine/declare/play/actor.js";
import type { PoolChange } from "../engine/declare/play/pools.js";
import type { Field, Rule } from "../engine/declare/stat.js";
import type { Row, Table } from "../engine/declare/table.js";
import { type Entries, type Entry, type OptionsFormat, toCell } from "../engine/declare/value.js";
import { isSameItem, itemEntry, itemRow, readItem } from "../engine/reading/items.js";
import { itemsIn, listFormatOf, splitList } from "../engine/reading/list.js";
import type { RulesetActor } from "./actor.js";
import type { Amount } from "./amount.js";
import { changeNumber, numberColumn } from "./numbers.js";
import type { Consequence } from "./order.js";
import { tooLittle } from "./tally.js";

const PRICE = "price";
/** The column that pays for Equipment, and for a list that names none. */
const MONEY = "money";

/** A column that holds things, with what one character has in it. */
interface Pack {
  readonly field: Field;
  readonly format: OptionsFormat;
  readonly entries: Entries;
}

/** The GM's own lists of items come before Equipment. */
function packsOf(actor: RulesetActor): Pack[] {
  const packs = actor.ruleset.fields.flatMap((field) => {
    const format = listFormatOf(field);
    if (!format?.isCounted) return [];
    const value = actor.get(field) as Entries | string | null;
    return { field, format, entries: typeof value === "string" ? itemsIn(value) : (value ?? []) };
  });
  return bestFirst(packs, ({ field }) => Number(field.format.type === "list"));
}

function countOf({ number }: Entry): number {
  return number ?? 1;
}

/** The tables that price what goes in a pack. Equipment has none of its own, so any with prices serves. */
function priceTables(actor: RulesetActor, { field, format }: Pack): Table[] {
  const tables = field.format.type === "list" ? [format.options] : actor.ruleset.scope.tables;
  return tables.map((table) => actor.table(table)).filter((table) => table.columnCalled(PRICE) !== undefined);
}

/** A thing, and the pack that it is in or belongs in. */
interface Item {
  readonly pack: Pack;
  readonly name: string;
  readonly held: Entries;
  readonly row?: Row;
}

function itemIn(actor: RulesetActor, pack: Pack, typed: string): Item {
  const tables = [actor.table(pack.format.options), ...priceTables(actor, pack)];
  const table = tables.find((each) => itemRow(each, typed));
  const row = table && itemRow(table, typed);
  const read = readItem(typed, table ?? pack.format.options);
  const name = table && row ? table.nameOf(row) : read.name;
  const isNamed = ({ name: own, details }: Entry): boolean =>
    isSameItem(own, name) &&
    (row !== undefined || read.details.every((each) => details.some((other) => fold(other) === fold(each))));
  return {
    pack,
    name: row || read.details.length === 0 ? name : typed,
    row,
    held: pack.entries.filter(isNamed),
  };
}

/** `Torch`, or in a pack of the GM's choice `Torch (Equipment)`. */
function findItem(
  actor: RulesetActor,
  what: string,
  isBought = false,
): Item & { readonly isPlaced: boolean } {
  const { name, details } = subjectOf(what);
  const packs = packsOf(actor);
  const named = packs.find(
    ({ field }) => details.length === 1 && actor.ruleset.scope.stat(details.join()) === field,
  );
  const typed = named ? name : what;
  const items = (named ? [named] : packs).map((pack) => itemIn(actor, pack, typed));
  const [item] = bestFirst(
    items,
    ({ held, row }) => (row ? (isBought ? 4 : 1) : 0) + (held.length > 0 ? 2 : 0),
  );
  if (!item)
    throw new Refusal(
      `${actor.name} has no column for items. Add one, as in column.Pack with the value items.`,
    );
  if (!item.row && readItem(typed, item.pack.format.options).number !== null)
    throw new Refusal(`What is ${quoted(what)}. Put the thing there, and how many under Amount.`);
  return { ...item, isPlaced: named !== undefined };
}

/** The entry with another count, written as the GM wrote it wherever that can be kept. */
function recounted(old: Entry, count: number, table: Table): Entry {
  const text = old.text.replace(
    new RegExp(String.raw`(?<![\d.,])${old.number ?? "$^"}(?![\d.,])`),
    String(count),
  );
  const read = readItem(text, table);
  return read.number === count && read.name === old.name ? read : itemEntry(old.name, count, old.details);
}

/** Equipment is the GM's own text, so all but the entries that change stays as it was typed. */
function rewritten(
  text: string,
  entries: Entries,
  changed: ReadonlyMap<Entry, Entry | null>,
  added: Entry | undefined,
): string {
  let [result, at] = ["", 0];
  for (const old of entries) {
    const start = text.indexOf(old.text, at);
    const next = changed.has(old) ? changed.get(old) : old;
    if (next) result += (result === "" ? "" : text.slice(at, start)) + next.text;
    at = start + old.text.length;
  }
  const separator = text.includes("\n") ? "\n" : text.includes(",") && !text.includes(";") ? ", " : "; ";
  return [result, added?.text].filter(Boolean).join(separator);
}

function recount(
  actor: RulesetActor,
  { pack, name, held }: Item,
  change: number,
  stopsAtLimit = false,
): PoolChange {
  const before = sum(held.map(countOf));
  if (before + change < 0 && !stopsAtLimit) throw tooLittle(actor, `${-change} ${name}`, String(before));
  const after = tidy(Math.max(0, before + change));
  const table = actor.table(pack.format.options);
  const changed = new Map<Entry, Entry | null>();
  let left = tidy(after - before);
  for (const old of held) {
    const count = tidy(Math.max(0, countOf(old) + left));
    if (count !== countOf(old)) changed.set(old, count === 0 ? null : recounted(old, count, table));
    left = tidy(left - count + countOf(old));
  }
  const added = left > 0 ? itemEntry(name, left) : undefined;
  const entries = [
    ...pack.entries.flatMap((old) => (changed.has(old) ? (changed.get(old) ?? []) : old)),
    ...(added ? [added] : []),
  ];
  const value =
    pack.field.format.type === "list"
      ? entries
      : rewritten(String(toCell(actor.get(pack.field)) ?? ""), pack.entries, changed, added);
  return {
    edits: after === before ? [] : [[pack.field, value.length === 0 ? null : value]],
    total: tidy(Math.abs(after - before)),
    working: `${held[0]?.name ?? name} ${before} ${change < 0 ? "−" : "+"} ${Math.abs(change)} ${before + change < 0 ? "stops at" : "="} ${after}`,
  };
}

export interface Carried {
  readonly name: string;
  readonly count: number;
}

export function carriedBy(actor: RulesetActor): Carried[] {
  return packsOf(actor).flatMap(({ entries }) =>
    entries.map((each) => ({ name: each.name, count: countOf(each) })),
  );
}

/** `others` are the pools and columns that the GM may have meant. */
export function changeItem(
  actor: RulesetActor,
  what: string,
  sign: 1 | -1,
  amount: Amount | null,
  others: readonly string[],
): PoolChange {
  const item = findItem(actor, what);
  if (item.held.length === 0 && sign < 0 && !amount?.stopsAtLimit) {
    const known = [...others, ...carriedBy(actor).map(({ name }) => name)];
    throw new Refusal(
      `${actor.name} has no ${quoted(what)} to spend.${known.length > 0 ? ` ${suggestion(what, known)}` : ""}`,
    );
  }
  const meant = others.find((other) => slipsBetween(fold(what), fold(other)) <= 1);
  if (meant !== undefined && item.held.length === 0 && !item.row && !item.isPlaced)
    throw new Refusal(
      `Did you mean ${meant}? For a thing called ${what}, write ${what} (${item.pack.field.label}).`,
    );
  if (/[;\n]/.test(what) || splitList(what)?.length !== 1)
    throw new Refusal(`${quoted(what)} is not one thing. Give each a row of its own.`);
  return recount(actor, item, sign * (amount?.value ?? 1), amount?.stopsAtLimit);
}

function moneyOf(
  actor: RulesetActor,
  { format }: Pick<Pack, "format">,
): Field<number> | Rule<number> | undefined {
  return numberColumn(actor, format.money ?? MONEY);
}

export interface Ware {
  readonly name: string;
  readonly price: number;
  /** The label of the column that pays. */
  readonly money: string;
}

/** All that has a price, and money to pay it with. */
export function waresFor(actor: RulesetActor): Ware[] {
  const wares = packsOf(actor).flatMap((pack) => {
    const money = moneyOf(actor, pack)?.label;
    const priced = (table: Table): Ware[] =>
      table.rows.flatMap((row) =>
        money !== undefined && typeof row[PRICE] === "number"
          ? { name: table.nameOf(row), price: row[PRICE], money }
          : [],
      );
    return priceTables(actor, pack).flatMap(priced);
  });
  return [...new Map(wares.reverse().map((ware) => [ware.name, ware])).values()].reverse();
}

export function buy(actor: RulesetActor, what: string, amount: Amount | null): Consequence {
  const item = findItem(actor, what, true);
  const [count, price, money] = [amount?.value ?? 1, item.row?.[PRICE], moneyOf(actor, item.pack)];
  if (typeof price !== "number") {
    const wares = waresFor(actor).map(({ name }) => name);
    const cure =
      nearest(what, wares) === undefined
        ? `Give it one in a table with a ${PRICE} column, or gain it and spend what it costs.`
        : suggestion(what, wares);
    throw new Refusal(`${quoted(what)} has no price. ${cure}`);
  }
  if (!money)
    throw new Refusal(
      `${item.pack.field.label} has no money to pay with. Add column.Money with the value decimal; optional.`,
    );
  const [paid, gained] = [changeNumber(actor, money, -tidy(price * count)), recount(actor, item, count)];
  return {
    edits: [...paid.edits, ...gained.edits],
    total: paid.total,
    outcome: "Bought",
    working: `${amount?.working ?? ""}${gained.working}, at ${price} each; ${paid.working}`,
  };
}
