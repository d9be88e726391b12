import { bestFirst, clamp } from "../engine/basics/numbers.js";
import { fold } from "../engine/basics/words.js";
import { detailFields, name, npcGender, waive } from "../engine/declare/common-fields.js";
import type { Game } from "../engine/declare/game.js";
import { type Archetype, kindOf, type LesserKind } from "../engine/declare/npcs.js";
import type { Column, Field, Stat } from "../engine/declare/stat.js";
import type { Row, Table } from "../engine/declare/table.js";
import { type Entries, entry, type Entry, type Value } from "../engine/declare/value.js";
import type { Dice } from "../engine/dice/dice.js";
import type { Calculator, Values } from "../engine/run/calculator.js";
import type { Favored } from "../engine/run/favor.js";
import { liftsCreation, type Ruleset } from "../engine/run/ruleset.js";
import type { Alternative } from "./condition.js";
import type { NpcDice } from "./npc-dice.js";

/** Ends an attempt whose conditions leave no legal way forward. The message completes "… cannot be met: ". */
export class Clash extends Error {}

/** A request's `favor` scores more than this, and an archetype's from 1 to 2. */
export const INSISTED = 10;
// Enough to reorder an archetype's favourites now and then, so that no two guards are alike.
const WHIM = 1.25;
const MOST_REROLLS = 30;

/** Whether rolling for the column must leave the others as they were. */
export function hasOwnDice(column: Column, { laterColumns }: Game): boolean {
  return laterColumns.has(column) || (column.kind === "field" && column.houseRule !== undefined);
}

const FINISHING_TOUCHES = new Set(
  [name, npcGender, ...detailFields].map(({ key }) => key).concat("armed_with"),
);

/** Whether a column is filled in once the NPC has been found, and so is no part of the search. */
export function isFinishingTouch(column: Column): boolean {
  return FINISHING_TOUCHES.has(column.key);
}

/** The rows that a house rule keeps from NPCs, unless their request names them. */
export function barredRows(book: Table, calculator: Calculator): readonly string[] {
  const { neverDrawn = [], houseRule } = calculator.table(book).declaration;
  return houseRule ? neverDrawn : neverDrawn.filter((name) => !book.declaration.neverDrawn?.includes(name));
}

/** An NPC being built. It starts with what the request gives, and nothing that a generator does can undo that. */
export class NpcDraft {
  readonly inputs: Values;
  /** Scores from `scoreFavor`, the request's first. */
  favor: readonly ReadonlyMap<Favored, number>[] = [];
  /** The archetype that it is built as, where that is not the one in its cell: a thief of nine is a child. */
  model: Archetype | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    readonly dice: NpcDice,
    private readonly asked: ReadonlyMap<Column, Alternative>,
  ) {
    this.inputs = ruleset.calculator.newValues();
    for (const [column, alternative] of asked) {
      if (column.kind === "field" && alternative.kind === "value")
        this.inputs[this.slotOf(column)] = alternative.value;
    }
  }

  /** Whether `waive` lifts the limits on new characters. */
  get isLifted(): boolean {
    return liftsCreation(this.get(waive));
  }

  /** Any stat as things stand, with house rules, defaults and derived columns worked out. */
  get<T extends Value>(stat: Stat<T>): T | null {
    return (this.ruleset.calculator.valueOf(stat, this.inputs) ?? null) as T | null;
  }

  /** The dice to fill a column with: its own, if it is a later one or a house rule's. */
  diceFor(column: Column): Dice {
    return hasOwnDice(column, this.ruleset.game) ? this.dice.own(column.key) : this.dice;
  }

  /** A table with house rules applied. */
  table<T extends Table>(table: T): T {
    return this.ruleset.calculator.table(table);
  }

  /** This NPC's row of the game's archetypes. */
  archetype<A extends Archetype>(archetypes: Table<A>): A {
    const table = this.table(archetypes);
    return (
      (this.model as A | undefined) ??
      table.find(this.get(this.ruleset.game.archetype) ?? "") ??
      table.declaration.columns
    );
  }

  get kind(): LesserKind | undefined {
    return kindOf(this.archetype(this.ruleset.game.npcs.archetypes));
  }

  /** Bystanders and children have no weapons, and no skill with any. */
  get isPeaceful(): boolean {
    return this.kind === "bystander" || this.kind === "child";
  }

  /** Adds to `waive` the codes that it lacks. */
  waive(...codes: readonly string[]): void {
    const held = this.get(waive)?.map(({ name }) => fold(name)) ?? [];
    this.add(waive, ...codes.filter((code) => !held.includes(fold(code))).map((code) => entry(code)));
  }

  /** What the request asks of a column, with any `a|b` already decided. */
  askedOf(column: Column): Alternative | undefined {
    return this.asked.size === 0 ? undefined : this.asked.get(column);
  }

  /** Whether the request needs the column to have a value. */
  wants(column: Column): boolean {
    return (this.askedOf(column)?.kind ?? "none") !== "none";
  }

  /** Whether the generator may set the field or, for a list, add to it. */
  isOpen(field: Field): boolean {
    const asked = this.askedOf(field);
    if (asked?.kind !== "value") return asked?.kind !== "none";
    return field.format.type === "list" && !asked.only;
  }

  /** The part of `min..max` that the request allows. Where they do not meet, the request wins and the checks judge. */
  bounds(column: Column, min = -Infinity, max = Infinity): readonly [min: number, max: number] {
    const asked = this.askedOf(column);
    if (asked?.kind === "value" && typeof asked.value === "number") return [asked.value, asked.value];
    if (asked?.kind !== "range") return [min, max];
    return [clamp(min, asked.min, asked.max), clamp(max, asked.min, asked.max)];
  }

  /** Does nothing to a field that is not open, and moves a number into the range asked for. */
  set<T extends Value>(field: Field<T>, value: T | null | undefined): void {
    if (!this.isOpen(field)) return;
    const asked = this.askedOf(field);
    const fitted =
      typeof value === "number" && asked?.kind === "range" ? clamp(value, asked.min, asked.max) : value;
    // An empty list is written as a blank cell, so it has to be judged as one.
    const isEmptyList = Array.isArray(fitted) && fitted.length === 0;
    this.inputs[this.slotOf(field)] = isEmptyList ? null : (fitted ?? null);
  }

  /** Rolls again while the number misses the range asked for, so that the odds within it stay the book's. */
  roll(field: Field<number>, roll: () => number): number | null {
    if (!this.isOpen(field)) return this.get(field);
    const [min, max] = this.bounds(field);
    let number = roll();
    for (let rerolls = 0; rerolls < MOST_REROLLS && (number < min || number > max); rerolls++)
      number = roll();
    this.set(field, number);
    return this.get(field);
  }

  /** The row of `options` that the field names, drawn by weight if it was blank. */
  choose<R extends Row>(
    field: Field<string>,
    options: Table<R>,
    weightOf?: (row: R) => number,
  ): R | undefined {
    const table = this.table(options);
    if (!this.isOpen(field)) return table.find(this.get(field) ?? "");
    const [rows, dice] = [table.drawnRows, this.diceFor(field)];
    const row = dice.pick(rows, weightOf) ?? (this.wants(field) ? dice.pick(rows) : undefined);
    this.set(field, row && table.nameOf(row));
    return row;
  }

  has(list: Field<Entries>, name: string): boolean {
    return this.get(list)?.some((entry) => entry.name === name) ?? false;
  }

  add(list: Field<Entries>, ...entries: readonly Entry[]): void {
    if (entries.length > 0) this.set(list, [...(this.get(list) ?? []), ...entries]);
  }

  /** How much the request or the archetype favours a stat or a skill: 0 if neither does. */
  favorFor(item: Favored): number {
    for (const scores of this.favor) {
      const score = scores.get(item);
      if (score !== undefined) return score;
    }
    return 0;
  }

  /** The rows of a table, such as skills, that the request or the archetype favours, most favoured first. */
  favoredRows<R extends Row>(options: Table<R>): R[] {
    const table = this.table(options);
    const rows = new Set<R>();
    for (const scores of this.favor) {
      for (const item of scores.keys()) {
        const row = typeof item === "string" ? table.find(item) : undefined;
        if (row) rows.add(row);
      }
    }
    return [...rows];
  }

  /** Most favoured first, and the rest in a random order. */
  ranked<T extends Favored>(items: readonly T[]): T[] {
    return bestFirst(items, (item) => this.favorFor(item) + this.dice.fraction() * WHIM);
  }

  private slotOf(stat: Stat): number {
    return this.ruleset.calculator.slotOf(stat);
  }
}

/** The part of a finished NPC that its name and details may depend on. */
export type FinishedNpc = Pick<NpcDraft, "get" | "table">;
