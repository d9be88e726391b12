import type { Values } from "../calculator.js";
import type { Finding } from "../check.js";
import { name } from "../common-fields.js";
import type { Dice } from "../dice.js";
import { Fault } from "../fault.js";
import { sum } from "../numbers.js";
import type { Ruleset } from "../ruleset.js";
import type { Column, Field } from "../stat.js";
import type { Slot } from "../value.js";
import { joinWords } from "../words.js";
import type { Builder } from "./builder.js";
import { Clash, type Draft } from "./draft.js";
import type { Favored } from "./favor.js";
import { wishMissBy, wishText, type Condition, type Wish } from "./wish.js";

const MOST_ATTEMPTS = 1_000;
/** Attempts left to chance before the search starts to build on its best. */
const FREE_ATTEMPTS = 8;
/** Attempts that meet the request but have a warning, before one of them will do. */
const MOST_WARNED = 25;
/** Attempts without progress before the search leaves its best behind. */
const PATIENCE = 120;
const STEPS = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89];

export interface Candidate {
  readonly draft: Draft;
  readonly values: Values;
  readonly findings: readonly Finding[];
  /** How far it is from meeting every wish: 0 when it does. */
  readonly miss: number;
}

/** Why a request row cannot be met, in words for the GM. */
export class Unmet extends Error {}

/** Finds NPCs for one request row: legal, and meeting every wish. */
export class Search {
  private readonly judged: readonly Wish[];
  /** The fields that wished-for derived columns rest on, and that the request leaves free. */
  private readonly levers: readonly Field[];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly builder: Builder,
    private readonly wishes: readonly Wish[],
    private readonly favor: ReadonlyMap<Favored, number>,
  ) {
    // Names are given afterwards.
    this.judged = wishes.filter(({ column }) => column !== name);
    const derived = wishes.filter(({ column }) => column.kind === "rule");
    const sources = derived.flatMap(({ column }) => [...ruleset.calculator.sourcesOf(column)]);
    const isGiven = (field: Field): boolean =>
      wishes.some(
        ({ column, conditions }) => column === field && conditions.some(({ kind }) => kind !== "range"),
      );
    this.levers = ruleset.fields.filter((field) => sources.includes(field) && !isGiven(field));
  }

  find(dice: Dice): Candidate {
    let [best, closest, warned]: (Candidate | undefined)[] = [];
    let obstacle: Clash | Finding | Fault | undefined;
    let warnings = 0;
    let lastProgress = 0;
    for (let attempt = 0; attempt < MOST_ATTEMPTS && warnings < MOST_WARNED; attempt++) {
      if (attempt - lastProgress > PATIENCE) [best, lastProgress] = [undefined, attempt];
      const candidate = this.attempt(dice, attempt < FREE_ATTEMPTS ? undefined : best);
      if (candidate instanceof Error) {
        obstacle ??= candidate;
        continue;
      }
      const error = candidate.findings.find(({ severity }) => severity === "error");
      if (error) obstacle ??= error;
      else if (candidate.miss > 0) {
        if (!best || candidate.miss < best.miss) lastProgress = attempt;
        if (!best || candidate.miss <= best.miss) best = candidate;
        if (!closest || candidate.miss < closest.miss) closest = candidate;
      } else if (candidate.findings.every(({ field }) => this.isDictated(field))) return candidate;
      else {
        if (!warned || candidate.findings.length < warned.findings.length) warned = candidate;
        warnings++;
      }
    }
    if (warned) return warned;
    throw new Unmet(closest ? this.describeMiss(closest) : this.describeObstacle(obstacle));
  }

  /** A warning on a value that the GM gave is theirs to have. */
  private isDictated(field: Column): boolean {
    const isExact = ({ conditions }: Wish): boolean => conditions.every(({ kind }) => kind === "value");
    return field.format.type !== "list" && this.wishes.some((wish) => wish.column === field && isExact(wish));
  }

  private attempt(dice: Dice, best: Candidate | undefined): Candidate | Clash | Fault {
    const conditions = new Map<Column, Condition>();
    for (const { column, conditions: choices } of this.wishes) {
      const condition = choices.length === 1 ? choices[0] : dice.pick(choices);
      if (condition) conditions.set(column, condition);
    }
    if (best) this.buildOn(best, conditions, dice);
    try {
      const draft = this.builder.build(dice, conditions, this.favor);
      const values = draft.inputs.slice();
      const faults: Finding[] = [];
      this.ruleset.derive(values, faults);
      const findings = this.ruleset.judge(values, [...faults, ...this.ruleset.findBlanks(draft.inputs)]);
      return { draft, values, findings, miss: this.missOf(draft.inputs, values) };
    } catch (error) {
      if (error instanceof Clash || error instanceof Fault) return error;
      throw error;
    }
  }

  private valueJudged({ column }: Wish, inputs: readonly Slot[], values: readonly Slot[]): Slot {
    return (column.kind === "field" ? inputs : values)[this.ruleset.calculator.slotOf(column)];
  }

  private missOf(inputs: readonly Slot[], values: readonly Slot[]): number {
    return sum(this.judged.map((wish) => wishMissBy(wish, this.valueJudged(wish, inputs, values))));
  }

  /** Keeps most of what made `best` close, and pushes one number the way that helps. */
  private buildOn(best: Candidate, conditions: Map<Column, Condition>, dice: Dice): void {
    const pushed = dice.pick(this.levers);
    for (const field of this.levers) {
      const value = this.ruleset.get(field, best.draft.inputs);
      if (value === null || (field !== pushed && dice.chance(20))) continue;
      if (typeof value !== "number") {
        if (field !== pushed) conditions.set(field, { kind: "value", value });
        continue;
      }
      const step = this.helpfulStep(field, value, best);
      const bound = field === pushed ? value + step : value;
      const asked = conditions.get(field);
      const { min, max } = asked?.kind === "range" ? asked : { min: -Infinity, max: Infinity };
      if (bound < min || bound > max) continue;
      if (step !== 0)
        conditions.set(field, { kind: "range", min: step > 0 ? bound : min, max: step > 0 ? max : bound });
      else if (field !== pushed) conditions.set(field, { kind: "range", min: value, max: value });
    }
  }

  private helpfulStep(field: Field, value: number, best: Candidate): number {
    const { calculator } = this.ruleset;
    const { min = -Infinity, max = Infinity } = field.format.type === "number" ? field.format : {};
    const helps = (step: number): boolean => {
      const inputs = best.draft.inputs.slice();
      inputs[calculator.slotOf(field)] = value + step;
      const misses = this.judged.map((wish) => wishMissBy(wish, calculator.valueOf(wish.column, inputs)));
      return value + step >= min && value + step <= max && sum(misses) < best.miss;
    };
    return STEPS.flatMap((step) => [step, -step]).find(helps) ?? 0;
  }

  private listWishes(wishes: readonly Wish[]): string {
    return joinWords(wishes.map((wish) => `${wish.column.label} ${wishText(wish)}`));
  }

  private describeMiss({ draft, values }: Candidate): string {
    const missed = this.judged.filter(
      (wish) => wishMissBy(wish, this.valueJudged(wish, draft.inputs, values)) > 0,
    );
    const others = this.judged.filter((wish) => !missed.includes(wish));
    const beside = others.length > 0 ? `, beside ${this.listWishes(others)}` : "";
    return `No legal character was found with ${this.listWishes(missed)}${beside}. ${WAY_OUT}`;
  }

  private describeObstacle(obstacle: Clash | Finding | Fault | undefined): string {
    const involved =
      obstacle instanceof Clash ? this.judged.filter(({ column }) => obstacle.columns.includes(column)) : [];
    const wishes = involved.length > 0 ? involved : this.judged;
    const reason = obstacle instanceof Error ? `${obstacle.message}.` : (obstacle?.message ?? "");
    if (wishes.length === 0)
      return `No legal character can be made under these house rules: ${reason} Change that rule.`;
    return `${this.listWishes(wishes)} cannot ${wishes.length > 1 ? "all " : ""}be met: ${reason} ${WAY_OUT}`;
  }
}

const WAY_OUT = "Loosen a condition, or put creation in a waive column to lift the limits on new characters.";
