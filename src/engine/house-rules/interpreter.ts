import { Refusal } from "../basics/errors.js";
import { fold, nearest, quoted, slipsBetween, suggestion } from "../basics/words.js";
import type { CheckDescription, Severity } from "../declare/check.js";
import type { Game } from "../declare/game.js";
import { type Column, type Field, namesOf, type Setting, type Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import { toCell, type Value } from "../declare/value.js";
import type { Expression } from "../formula/expression.js";
import { parseFormula } from "../formula/parse.js";
import type { Scope } from "../formula/scope.js";
import { typeOf, typeOfStat } from "../formula/types.js";
import { cellReader, type TableSource } from "../reading/cell-reader.js";
import { Unreadable } from "../reading/unreadable.js";
import { FAVOR, readFavor } from "../run/favor.js";
import { adviceOnBareName, adviceOnFirstWord } from "./first-tries.js";
import { KINDS, nameAfterDot } from "./grammar.js";
import type { HouseRules, RuleLine } from "./house-rules.js";
import type { Refusals } from "./refusals.js";
import { checkSpelling } from "./spelling.js";
import { TableEditor } from "./table-editor.js";

const SEVERITIES = ["off", "warning", "error"] as const;
const DECIMAL_COMMA = /^([+-]?\d+),(\d{1,2})$/;

/** Reads the lines that change what a game has: its tables, settings, formulas and severities. */
export class Interpreter {
  /** The line that gave each formula. */
  readonly origins = new Map<Stat, RuleLine>();
  private readonly settings = new Map<Stat, Value>();
  private readonly formulas = new Map<Stat, Expression>();
  private readonly severities = new Map<string, Severity | "off">();
  private readonly tables = new Map<Table, Table>();
  private readonly changedRows = new Set<string>();
  private readonly scope: Scope;

  /** `game` has what the house rules add. */
  constructor(
    private readonly game: Game,
    private readonly refusals: Refusals,
  ) {
    this.scope = game.scope.asRuled;
  }

  get changes(): Pick<HouseRules, "settings" | "formulas" | "tables" | "severities" | "changedRows"> {
    const { settings, formulas, tables, severities, changedRows } = this;
    return { settings, formulas, tables, severities, changedRows };
  }

  /** Each group of lines starts with one table's name. */
  editTables(groups: readonly (readonly RuleLine[])[]): void {
    const { refusals } = this;
    const edited = groups.flatMap((lines) => {
      const [book] = refusals.each(lines.slice(0, 1), (line) => this.tableNamedBy(line));
      if (!book) return [];
      const editor = new TableEditor(book);
      const edits = editor.applyAll(
        refusals.each(lines, (line) => editor.read(line)),
        refusals,
      );
      this.tables.set(book, editor.result());
      for (const row of editor.changedRows()) this.changedRows.add(`${book.key}.${row}`);
      return edits.map((edit) => ({ ...edit, editor }));
    });
    // One table may list the rows that a line adds to another.
    refusals.each(edited, ({ editor, kind, cells }) => {
      if (kind === "remove") editor.checkNotEmptied();
      for (const [column, value] of cells.filter(([, text]) => fold(text) !== "none")) {
        editor.checkList(column, value, this.table);
        if (column === FAVOR && editor.book.key === this.game.npcs.archetypes.key) this.checkFavor(value);
      }
    });
  }

  checkFavor(text: string): void {
    const favor = readFavor(text, this.scope, this.table);
    if (favor instanceof Unreadable) throw new Refusal(favor.describe("Its favor"));
  }

  setSeverity(line: RuleLine, checks: readonly Pick<CheckDescription, "code">[]): void {
    const [typed, codes] = [nameAfterDot(line), [...new Set(checks.map(({ code }) => code))]];
    const code = codes.find((known) => fold(known) === fold(typed));
    if (code === undefined) {
      const advice = /[<>=(]/.test(line.value)
        ? `For a check of your own, write require.${typed}.`
        : suggestion(typed, codes);
      throw new Refusal(`There is no check called ${quoted(typed)}. ${advice}`);
    }
    const severity = SEVERITIES.find((known) => known === fold(line.value));
    if (!severity) throw new Refusal(`The value is ${quoted(line.value)}. Use off, warning or error.`);
    this.refusals.claim(`check.${code}`, line);
    this.severities.set(code, severity);
  }

  /** `lines` are all the rules, whose order may show what an unknown name was meant for. */
  changeStat(line: RuleLine, lines: readonly RuleLine[]): void {
    if (line.rule === "") {
      const isShifted = line.message !== "" && /^[a-z]+\.\S/i.test(line.value);
      throw new Refusal(
        `The value ${quoted(line.value)} has no rule beside it. ${isShifted ? "Move the row one column to the left." : "Name the rule."}`,
      );
    }
    const stat = this.game.scope.stat(nameAfterDot(line));
    if (!stat) throw this.unknownStat(line, lines);
    if (stat.houseRule && stat.kind !== "field")
      throw new Refusal(`The rule ${stat.houseRule} sets this too. Keep one of them.`);
    if (!isChangeable(stat))
      throw new Refusal(`${stat.label} is filled in for each character. Type it in the roster.`);
    this.refusals.claim(stat, line);
    if (stat.kind === "setting") this.setSetting(stat, line);
    else if (stat.kind === "field") this.setDefault(stat, line);
    else this.setFormula(stat, line);
  }

  /** A formula as a GM writes one, with every name in it known. */
  parse(text: string): Expression {
    const formula = parseFormula(text.replace(DECIMAL_COMMA, "$1.$2"), this.scope);
    typeOf(formula);
    checkSpelling(formula, this.table);
    return formula;
  }

  /** A table with the rules' changes. */
  readonly table: TableSource = (book) => this.tables.get(book) ?? book;

  private tableNamedBy(line: RuleLine): Table {
    const [name = ""] = line.rule.split(".");
    const table = this.scope.table(name);
    if (table) return table;
    const advice = adviceOnFirstWord(
      line,
      this.scope.tables.map(({ key }) => key),
    );
    throw new Refusal(`There is no table called ${quoted(name)}. ${advice}`);
  }

  private unknownStat(line: RuleLine, lines: readonly RuleLine[]): Refusal {
    const { rule } = line;
    const [first = "", ...rest] = rule.split(/[\s:_]+/);
    if (rest.length > 0 && KINDS.some((kind) => kind === fold(first)))
      return new Refusal(`A dot has to follow ${first}. Write ${fold(first)}.${rest.join("_")}.`);
    const names = [...this.game.scope.stats.filter(isChangeable).map(({ key }) => key), "names", "surnames"];
    const meant = nearest(rule, names);
    const hint = adviceOnBareName(line, lines);
    return new Refusal(
      `There is no setting or derived column of that name. ${meant ? `Did you mean ${meant}? ` : ""}${hint}`,
    );
  }

  private setSetting(setting: Setting, { value }: RuleLine): void {
    const reading = cellReader(setting, this.table)(value);
    if (reading instanceof Unreadable) throw new Refusal(reading.describe("The value"));
    if (reading !== null && toCell(reading) !== toCell(setting.default)) this.settings.set(setting, reading);
  }

  setDefault(field: Field, line: RuleLine, value = line.value): void {
    const reading = cellReader(field, this.table)(value);
    // Any text would pass for a name, so there a formula must start with a function.
    const isFormula =
      field.format.type === "number"
        ? reading instanceof Unreadable && this.mayBeFormula(value)
        : /^=?\w+\(/.test(value);
    if (isFormula) this.setFormula(field, line, value);
    else if (reading instanceof Unreadable)
      throw new Refusal(reading.describe(value === line.value ? "The value" : "Its default"));
    else if (reading !== field.default)
      this.formulas.set(field, { kind: "literal", value: toCell(reading) ?? "" });
  }

  /** A lone word that is not near any column's name, such as `three`, was meant for a number. */
  private mayBeFormula(value: string): boolean {
    if (!/^[a-z ]+$/i.test(value)) return /[a-z(*/]/i.test(value);
    return this.scope.stats.flatMap(namesOf).some((name) => slipsBetween(fold(value), fold(name)) <= 1);
  }

  setFormula(column: Column, line: RuleLine, text = line.value): void {
    const formula = this.parse(text);
    const [type, wanted] = [typeOf(formula), typeOfStat(column)];
    if (type !== "blank" && type !== wanted) {
      throw new Refusal(
        `${column.label} holds ${wanted === "text" ? "text" : "a number"}. Write a formula that gives the same.`,
      );
    }
    const books = column.kind === "field" ? column.defaultFormula : column.method;
    const spaceless = (each: unknown): unknown => (typeof each === "string" ? each.replace(/\s/g, "") : each);
    if (spaceless(books) === spaceless(text) && !column.houseRule) return;
    this.formulas.set(column, formula);
    this.origins.set(column, line);
  }
}

export function isChangeable(stat: Stat): boolean {
  return stat.kind !== "field" || stat.default !== undefined || stat.defaultFormula !== undefined;
}
