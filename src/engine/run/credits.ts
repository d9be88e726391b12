import type { RuleSource } from "../declare/play/actor.js";
import type { Stat } from "../declare/stat.js";
import type { Row, Table } from "../declare/table.js";
import type { HouseRules } from "../house-rules/house-rules.js";
import type { Calculator, Worked } from "./calculator.js";

const SOURCES: readonly RuleSource[] = ["set by you", "as typed", "house rule", "stand-in", "another draft"];

/** Whatever a line of working rests on that is not the book's, each under the name that a house rule would use. */
export class Credits {
  private readonly named: (readonly [RuleSource, string])[] = [];

  /** The latest that is known to have all of these. */
  private addedTo: Credits | undefined = undefined;

  constructor(private readonly houseRules: HouseRules) {}

  /** ` [house rule: stun] [stand-in: task_die]`, or nothing. */
  get text(): string {
    if (this.named.length === 0) return "";
    let text = "";
    for (const source of SOURCES) {
      let names = "";
      for (const [from, name] of this.named) if (from === source) names += names === "" ? name : `, ${name}`;
      if (names !== "") text += ` [${source}: ${names}]`;
    }
    return text;
  }

  namesFrom(source: RuleSource): string[] {
    return this.named.flatMap(([from, name]) => (from === source ? name : []));
  }

  add(source: RuleSource, name: string): void {
    if (source === "house rule" && this.houseRules.areWholeGame) return;
    if (this.named.some(([from, other]) => from === source && other === name)) return;
    this.named.push([source, name]);
    this.addedTo = undefined;
  }

  addAll(other: Credits): void {
    // A simulation adds the same few, millions of times.
    if (other.addedTo === this) return;
    for (const [source, name] of other.named) this.add(source, name);
    other.addedTo = this;
  }

  addStat(stat: Stat): void {
    const { formulas, settings } = this.houseRules;
    if (formulas.has(stat) || settings.has(stat)) this.add("house rule", stat.key);
    else if (stat.standIn) this.add("stand-in", stat.key);
    else if (stat.borrowed) this.add("another draft", stat.key);
  }

  /** Names a number that the rules did not give. Says whether the stat has one. */
  addHeld(stat: Stat, calculator: Calculator, { values, asTyped }: Worked): boolean {
    const [note, isHeld] = [asTyped?.get(stat), calculator.isHeld(stat, values)];
    if (note) this.add("as typed", note);
    else if (isHeld) this.add("set by you", stat.label);
    return isHeld;
  }

  /** `table` is the book's. */
  addRow(table: Table, row: Row): void {
    const name = `${table.key}.${table.nameOf(row)}`;
    if (this.houseRules.changedRows.has(name)) this.add("house rule", name);
    else if (table.isStandIn(row)) this.add("stand-in", name);
    else if (table.isBorrowed(row)) this.add("another draft", name);
  }
}
