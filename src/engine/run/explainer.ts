import type { Column, Stat } from "../declare/stat.js";
import { Table, type Row, type TableValue } from "../declare/table.js";
import { show } from "../declare/value.js";
import type { Bindings } from "../formula/compile.js";
import { formulaWorking } from "../formula/working.js";
import { isProcedure, type Worked } from "./calculator.js";
import { Credits } from "./credits.js";
import { gatherer } from "./gatherer.js";
import type { Ruleset } from "./ruleset.js";

interface Account {
  readonly working: string;
  readonly credits: Credits;
}

/** A table that tells which of its rows a calculation reads. */
class WatchedTable extends Table {
  constructor(
    private readonly watched: Table,
    private readonly onRead: (row: Row) => void,
  ) {
    super(watched.declaration);
  }

  override get rows(): readonly Row[] {
    return this.watched.rows;
  }

  override find(name: TableValue): Row | undefined {
    return this.noted(this.watched.find(name));
  }

  override match(value: TableValue): Row | undefined {
    return this.noted(this.watched.match(value));
  }

  private noted(row: Row | undefined): Row | undefined {
    if (row) this.onRead(row);
    return row;
  }
}

/** Tells how a character's numbers came about, by running the calculations that made them. */
export class Explainer {
  private readonly accounts = new Map<Stat, Account>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly character: Worked,
  ) {}

  /** `STUN 65 = (10 + RSIL 3) × heroic factor 5`, with any house rule or stand-in named after it. */
  explain(column: Column): string {
    const value = this.character.values[this.ruleset.calculator.slotOf(column)];
    if (value === undefined) return `${column.label} cannot be worked out. Check this character to see why.`;
    if (value === null)
      return `${column.label} is blank: it does not apply, or a cell that it needs is blank.`;
    const { working, credits } = this.accountOf(column);
    if (this.ruleset.calculator.isHeld(column, this.character.values)) {
      const whose = this.character.asTyped?.has(column) ? "as typed" : "set by you";
      return `${column.label} ${show(value, column.format)}, ${whose}`;
    }
    return `${column.label} ${show(value, column.format)}${working}${credits.text}`;
  }

  private accountOf(stat: Stat): Account {
    const account = this.accounts.get(stat) ?? this.audit(stat);
    this.accounts.set(stat, account);
    return account;
  }

  private audit(stat: Stat): Account {
    const { calculator, houseRules, asMade, game } = this.ruleset;
    const { inputs, values: present } = this.character;
    const values = game.asMade.some((rule) => rule === stat) ? asMade.valuesOf(present) : present;
    const credits = new Credits(houseRules);
    const calculation = calculator.calculationOf(stat);
    const value = values[calculator.slotOf(stat)] ?? null;
    if (value === null || credits.addHeld(stat, calculator, this.character)) return { working: "", credits };
    const isTyped =
      stat.kind === "field"
        ? inputs[calculator.slotOf(stat)] !== null
        : calculation && (calculation.run(values) ?? "") === "";
    if (isTyped) return { working: ", as typed", credits };

    credits.addStat(stat);
    if (!calculation) return { working: "", credits };

    for (const need of calculation.needs) credits.addAll(this.accountOf(need).credits);
    const bindings: Bindings = {
      slotOf: calculator.slotOf,
      table: (table) => new WatchedTable(calculator.table(table), (row) => credits.addRow(table, row)),
    };
    const { method } = calculation;
    if (stat.kind === "field" && !isProcedure(method) && method.kind === "literal")
      return { working: ", the default", credits };
    const steps: string[] = [];
    if (isProcedure(method)) method.compute(gatherer(method.inputs, bindings)(values) ?? {}, steps);
    else steps.push(formulaWorking(method, values, bindings));
    if (values !== present) steps.push("as first made, with Advances taken back");
    return { working: ` = ${steps.join("; ")}`, credits };
  }
}
