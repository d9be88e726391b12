import { Fault, Refusal } from "../engine/basics/errors.js";
import { memoized, memoizedFor } from "../engine/basics/memoized.js";
import { tidy } from "../engine/basics/numbers.js";
import type { Actor, NewValues, RuleSource } from "../engine/declare/play/actor.js";
import { advances } from "../engine/declare/play/advancement.js";
import type { Field, Stat } from "../engine/declare/stat.js";
import type { Row, Table, TableValue } from "../engine/declare/table.js";
import type { Slot, Value } from "../engine/declare/value.js";
import { compile, MET_BLANK, type Evaluator } from "../engine/formula/compile.js";
import { needsOf, type Expression, type Needs } from "../engine/formula/expression.js";
import { parseFormula } from "../engine/formula/parse.js";
import { typeOf } from "../engine/formula/types.js";
import { formulaWorking } from "../engine/formula/working.js";
import { Credits } from "../engine/run/credits.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";

interface Compiled {
  readonly expression: Expression;
  readonly needs: Needs;
  readonly evaluate: Evaluator;
}

const formulasOf = memoizedFor(({ scope, calculator }: Ruleset) =>
  memoized((formula): Compiled => {
    const expression = parseFormula(formula, scope, Infinity);
    if (typeOf(expression) !== "number") throw new Refusal(`${formula} is not a number.`);
    return { expression, needs: needsOf(expression), evaluate: compile(expression, calculator) };
  }),
);

/** What a stat rests on that is not the book's. A default is left out, since the cell may well be typed. */
const creditsOf = memoizedFor(({ calculator, houseRules }: Ruleset) => {
  const of = memoizedFor((stat: Stat): Credits => {
    const credits = new Credits(houseRules);
    if (stat.kind === "field") return credits;
    credits.addStat(stat);
    for (const need of calculator.calculationOf(stat)?.needs ?? []) credits.addAll(of(need));
    return credits;
  });
  return of;
});

/** A character during one action. It notes each rule that it is asked for that is not the book's. */
export class RulesetActor implements Actor {
  readonly name: string;
  readonly values: readonly Slot[];
  private readonly creditsOf: (stat: Stat) => Credits;

  constructor(
    readonly ruleset: Ruleset,
    readonly character: Character,
    readonly credits = new Credits(ruleset.houseRules),
  ) {
    this.name = character.name || "The character";
    this.values = character.values;
    this.creditsOf = creditsOf(ruleset);
  }

  /** The same character once the edits are made, still in the same action. */
  after(edits: NewValues): RulesetActor {
    if (edits.length === 0) return this;
    const { ruleset, character } = this;
    const values = ruleset.calculator.recalculated(this.values, edits);
    // The budgets need recounting only where something that they count has changed.
    if (edits.some(([column]) => column === advances)) ruleset.asMade.recountBudgets(values);
    return new RulesetActor(ruleset, { ...character, values }, this.credits);
  }

  has(stat: Stat): boolean {
    return this.ruleset.get(stat, this.values) !== null;
  }

  get<T extends Value>(stat: Stat<T>): T | null {
    const value = this.values[this.ruleset.calculator.slotOf(stat)];
    if (value === undefined) throw this.unknown(stat);
    if (stat.kind !== "field") this.creditSources(stat);
    return value as T | null;
  }

  need<T extends Value>(stat: Stat<T>): T {
    const value = this.get(stat);
    if (value !== null) return value;
    const sources = [...this.ruleset.calculator.sourcesOf(stat)];
    const blanks = sources.filter((source): source is Field => source.kind === "field" && !this.has(source));
    const blank = blanks.find(({ required }) => required) ?? blanks[0];
    throw new Refusal(`${this.name} has no ${stat.label}. Fill in ${blank?.label ?? "what it rests on"}.`);
  }

  table<T extends Table>(table: T): T {
    return this.ruleset.calculator.table(table);
  }

  row<R extends Row>(table: Table<R>, name: TableValue): R | undefined {
    const row = this.table(table).match(name);
    if (row) this.credits.addRow(table, row);
    return row;
  }

  value(formula: string): number {
    const { needs, evaluate } = formulasOf(this.ruleset)(formula);
    for (const stat of needs.required) this.need(stat);
    for (const stat of needs.optional) this.get(stat);
    try {
      const value = evaluate(this.values);
      if (typeof value === "number" && Number.isFinite(value)) return tidy(value);
    } catch (error) {
      if (error instanceof Fault)
        throw new Refusal(`${formula} has no answer: ${error.message}. ${error.fix}`);
      if (error !== MET_BLANK) throw error;
    }
    throw new Refusal(`${formula} gives no number for ${this.name}. Fill in what it rests on.`);
  }

  working(formula: string): string {
    this.value(formula);
    return formulaWorking(formulasOf(this.ruleset)(formula).expression, this.values, this.ruleset.calculator);
  }

  credit(source: RuleSource, rule: string): void {
    this.credits.add(source, rule);
  }

  private creditSources(stat: Stat): void {
    const { calculator } = this.ruleset;
    // Most characters have no number of the GM's, and so all have the same credits.
    if (!calculator.holdsAny(this.values) && !this.character.asTyped)
      this.credits.addAll(this.creditsOf(stat));
    else if (stat.kind !== "field" && !this.credits.addHeld(stat, calculator, this.character)) {
      this.credits.addStat(stat);
      for (const need of calculator.calculationOf(stat)?.needs ?? []) this.creditSources(need);
    }
  }

  private unknown(stat: Stat): Refusal {
    const sources = this.ruleset.calculator.sourcesOf(stat);
    const finding = this.character.readingFindings.find(({ field }) => sources.has(field));
    const reason = finding ? `${finding.message} ${finding.fix}` : `${stat.label} cannot be worked out.`;
    return new Refusal(`${this.name}: ${reason}`);
  }
}
