import { Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import type { Actor, NewValues, RuleSource } from "../engine/declare/play/actor.js";
import { advances } from "../engine/declare/play/advancement.js";
import type { Rule, Stat } from "../engine/declare/stat.js";
import type { Row, Table, TableValue } from "../engine/declare/table.js";
import type { Entries, Slot, Value } from "../engine/declare/value.js";
import { needsOf, talliesIn } from "../engine/formula/expression.js";
import { isProcedure } from "../engine/run/calculator.js";
import { Credits } from "../engine/run/credits.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { formulaIn } from "./formula.js";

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
  after(edits: NewValues, holds?: readonly [Rule, Value]): RulesetActor {
    if (edits.length === 0) return this;
    const { ruleset, character } = this;
    const values = ruleset.calculator.recalculated(this.values, holds ? [...edits, holds] : edits);
    if (holds) ruleset.calculator.hold(values, ...holds);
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
    const blank = this.blankUnder(stat);
    // Nothing is missing where the rule itself gives a blank, as it does for a fighter's spell slots.
    if (blank === stat && stat.kind === "rule")
      throw new Refusal(`${this.name} has no ${stat.label}. The rules give none.`);
    const canType = blank !== stat && this.ruleset.isStatBlock(this.values);
    const cure = `${canType ? "Type it, or fill" : "Fill"} in ${blank.kind === "field" ? blank.label : "what it rests on"}.`;
    throw new Refusal(`${this.name} has no ${stat.label}. ${cure}`);
  }

  /** The blank that leaves a stat blank: one that its formula cannot do without, and so on down. */
  private blankUnder(stat: Stat): Stat {
    const calculation = stat.kind === "field" ? undefined : this.ruleset.calculator.calculationOf(stat);
    if (!calculation) return stat;
    const { method, needs } = calculation;
    const blanks = [...(isProcedure(method) ? [] : needsOf(method).required), ...needs].filter(
      (need) => !this.has(need),
    );
    const blank = blanks.find((need) => need.kind !== "field" || need.required) ?? blanks[0];
    return blank ? this.blankUnder(blank) : stat;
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
    return formulaIn(this.ruleset, formula, "roll").number({ actor: this });
  }

  working(formula: string): string {
    return formulaIn(this.ruleset, formula, "roll").working({ actor: this });
  }

  takes(formula: string, words: { amount: number; damage_type: string }): number {
    return formulaIn(this.ruleset, formula, "takes").number({ actor: this, words });
  }

  listedIn(formula: string): string[] {
    const lists = talliesIn(formulaIn(this.ruleset, formula, "takes").expression)
      // A list that is asked for one fixed name, such as an effect, holds no kinds of damage.
      .filter(({ entry }) => entry?.kind !== "literal")
      .map(({ list }) => this.get(list));
    return [
      ...new Set(
        lists.flatMap((entries) =>
          Array.isArray(entries) ? (entries as Entries).map(({ name }) => name) : [],
        ),
      ),
    ];
  }

  credit(source: RuleSource, rule: string): void {
    this.credits.add(source, rule);
  }

  private creditSources(stat: Stat, seen?: Set<Stat>): void {
    const { calculator } = this.ruleset;
    // Most characters have no number of the GM's, and so all have the same credits.
    if (!calculator.holdsAny(this.values) && !this.character.asTyped)
      this.credits.addAll(this.creditsOf(stat));
    else if (stat.kind !== "field" && !this.credits.addHeld(stat, calculator, this.character)) {
      this.credits.addStat(stat);
      const visited = seen ?? new Set<Stat>();
      for (const need of calculator.calculationOf(stat)?.needs ?? [])
        if (visited.size < visited.add(need).size) this.creditSources(need, visited);
    }
  }

  private unknown(stat: Stat): Refusal {
    const sources = this.ruleset.calculator.sourcesOf(stat);
    const finding = this.character.readingFindings.find(({ field }) => sources.has(field));
    const reason = finding ? `${finding.message} ${finding.fix}` : `${stat.label} cannot be worked out.`;
    return new Refusal(`${this.name}: ${reason}`);
  }
}
