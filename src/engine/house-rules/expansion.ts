// `dice.{skills}`: one rule that stands for a rule for each row of a table. It is written out before any rule is read.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, nearest, quoted, suggestion, withThousands } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import type { Row, Table } from "../declare/table.js";
import { readAddedTable, type AddedTable } from "./added-tables.js";
import { headOf, itemsOf, nameAfterDot, outermost, wordsAsKey } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { Refusals } from "./refusals.js";
import { TableEditor } from "./table-editor.js";

/** `{skills}` or `{skills.ability}`. */
const PLACEHOLDER = /\{([^{}.]{1,100})(?:\.([^{}]{1,100}))?\}/g;
const MOST_PLACEHOLDERS = 100;
const RULES_WITH_FORMULAS = ["add", "require", "budget", "pool", "dice", "outcomes", "action"];

function tablesIn(text: string): string[] {
  return (text.match(PLACEHOLDER) ?? []).map((found) => found.replace(PLACEHOLDER, "$1").trim());
}

/** Whether what follows `before` in a rule's value is part of a formula, and not a name or a heading. */
function isInFormula(line: RuleLine, before: string): boolean {
  const head = headOf(line) ?? "";
  if (before.split("(").length > before.split(")").length) return true;
  const clause = (outermost(before).split(";").pop() ?? "").trim();
  if (/^(label|alias|says)\b/i.test(clause)) return false;
  if (head === "column") return /^(number|decimal)/i.test(line.value) && /^(default|roll)\b/i.test(clause);
  if (head === "action") return clause.includes(":") || /^amount\b/i.test(clause);
  if (head === "outcomes") return /\bwhen\b/i.test(clause);
  return RULES_WITH_FORMULAS.includes(head);
}

function columnOf(table: Table, typed: string | undefined): string {
  const column = typed === undefined ? table.nameColumn : table.columnCalled(typed.trim());
  if (column !== undefined) return column;
  const columns = Object.keys(table.declaration.columns).slice(1);
  const advice = columns.length > 0 ? suggestion(typed ?? "", columns) : `Write {${table.key}}.`;
  throw new Refusal(`${quoted(typed ?? "")} is no column of ${table.key}. ${advice}`);
}

/** How an entry is written between two parts of a rule's value. */
function spellingAt(
  line: RuleLine,
  before: string,
  after: string,
  isName: boolean,
): (entry: string) => string {
  const asKey = (entry: string): string => (/[a-z]/i.test(entry) ? wordsAsKey(entry) : entry);
  if (before.endsWith("_") || after.startsWith("_"))
    return (entry) => (/[(+*/]/.test(entry) ? entry : asKey(entry));
  if (before.split('"').length % 2 === 0) return (entry) => entry.replace(/"/g, '""');
  return isName && isInFormula(line, before) ? asKey : String;
}

/** Gives the text with a row's name and entries in place of the table's placeholders. With `line`, it is that rule's value. */
function fillerOf(text: string, table: Table, line?: RuleLine): (row: Row) => string {
  const pieces: ((row: Row) => string)[] = [];
  let start = 0;
  text.replace(PLACEHOLDER, (whole: string, key: string, typed: string | undefined, at: number) => {
    if (fold(key) !== fold(table.key)) return whole;
    if (pieces.length >= MOST_PLACEHOLDERS)
      throw new Refusal(`A rule can name its table ${MOST_PLACEHOLDERS} times at most.`);
    const [column, plain] = [columnOf(table, typed), text.slice(start, at)];
    start = at + whole.length;
    const spelt = line ? spellingAt(line, text.slice(0, at), text.slice(start), typed === undefined) : String;
    pieces.push((row) => plain + spelt(String(row[column])));
    return whole;
  });
  return (row) => {
    const filled = pieces.map((piece) => piece(row)).join("") + text.slice(start);
    if (filled.length <= LIMITS.cellCharacters) return filled;
    throw new Refusal(
      `Written out, it has over ${withThousands(LIMITS.cellCharacters)} characters. Shorten it.`,
    );
  };
}

/** What a rule sets, however it is spelt. Signs and dots count, since rows may be named -1 and 1. */
function subjectOf({ rule }: RuleLine): string {
  return rule.toLowerCase().replace(/[\s_]/g, "");
}

class Expander {
  private readonly tables = new Map<string, AddedTable | undefined>();
  private readonly expanded = new Map<RuleLine, readonly RuleLine[]>();
  private readonly declarations: ReadonlyMap<string, RuleLine>;
  /** A rule that is typed out for one row wins over the rule for all of them. */
  private readonly typedOut: ReadonlySet<string>;
  private count: number;

  constructor(
    private readonly lines: readonly RuleLine[],
    private readonly book: Game,
    private readonly refusals: Refusals,
  ) {
    const declarations = lines.filter((line) => headOf(line) === "table");
    this.declarations = new Map(declarations.map((line) => [fold(nameAfterDot(line)), line]));
    const plain = lines.filter(({ rule }) => tablesIn(rule).length === 0);
    this.typedOut = new Set(plain.filter(({ value }) => !/^(add|remove)$/i.test(value)).map(subjectOf));
    this.count = plain.length;
  }

  /** The rules that the lines stand for. */
  expandAll(lines: readonly RuleLine[]): RuleLine[] {
    return this.refusals
      .each(lines, (line) => {
        const rules = this.expanded.get(line) ?? this.expand(line);
        this.expanded.set(line, rules);
        return rules;
      })
      .flat();
  }

  private expand(line: RuleLine): RuleLine[] {
    const [key, ...others] = tablesIn(line.rule);
    if (key === undefined || !this.isTable(key)) return [this.asOneRule(line, key)];
    if (others.some((other) => fold(other) !== fold(key)))
      throw new Refusal("A rule's name can hold only one table. Write a rule for each.");
    if (headOf(line) === "table") throw new Refusal("Each table needs a rule of its own. Write them out.");
    const { table, edits } = this.tableCalled(key);
    if (table.rows.length === 0)
      this.refusals.notice(
        line,
        `${table.key} has no rows, so it stands for no rule. Add them, as in ${table.key}.Name.`,
      );
    if ((this.count += table.rows.length) > LIMITS.houseRules)
      throw new Refusal(
        `With a rule for each row of ${table.key}, there are too many. The limit is ${withThousands(LIMITS.houseRules)}.`,
      );
    const firstLines = new Map(
      [...edits].reverse().map(({ row, line: { row: number } }) => [table.find(row), number]),
    );
    const [ruleFor, valueFor, messageFor] = [
      fillerOf(line.rule, table),
      fillerOf(line.value, table, line),
      fillerOf(line.message, table),
    ];
    return table.rows.flatMap((row) => {
      const number = firstLines.get(row);
      const rule = {
        ...line,
        rule: ruleFor(row),
        value: valueFor(row).trim(),
        message: messageFor(row),
        origin: `${quoted(line.rule)}, for ${table.nameOf(row)}${number === undefined ? "" : ` (row ${number})`}`,
      };
      return rule.value === "" || this.typedOut.has(subjectOf(rule)) ? [] : rule;
    });
  }

  /** A rule whose name holds no table. `unknown` is what it has in braces instead. */
  private asOneRule(line: RuleLine, unknown: string | undefined): RuleLine {
    const head = headOf(line) ?? "";
    const inValue = tablesIn(line.value.replace(/"[^"]*"|'[^']*'/g, ""));
    if (unknown !== undefined) {
      const keys = [...this.declarations.keys(), ...this.book.scope.tables.map(({ key }) => key)];
      const meant = nearest(unknown, keys);
      const reason = `There is no table called ${quoted(unknown)}. ${meant ? `Did you mean {${meant}}?` : `Add it with the rule table.${unknown}.`}`;
      if (meant !== undefined || inValue.includes(unknown)) throw new Refusal(reason);
      this.refusals.notice(line, reason);
    }
    const stray = inValue.find((key) => this.isTable(key));
    if (stray === undefined) return line;
    if (head === "group")
      return {
        ...line,
        value: itemsOf(line)
          .flatMap((item) => this.eachOf(item))
          .join("; "),
      };
    if (!RULES_WITH_FORMULAS.includes(head)) return line;
    throw new Refusal(
      `{${stray}} stands for one row at a time, so the rule's name has to hold it too. Write ${head}.{${stray}} ${nameAfterDot(line)}.`,
    );
  }

  /** In a group, `{abilities} Mod` lists a column for each row. */
  private eachOf(item: string): string[] {
    const key = tablesIn(item).find((each) => this.isTable(each));
    if (key === undefined) return [item];
    const { table } = this.tableCalled(key);
    return table.rows.map(fillerOf(item, table));
  }

  private isTable(key: string): boolean {
    return this.declarations.has(fold(key)) || this.book.scope.table(key) !== undefined;
  }

  /** The table with all its rows, some of which may themselves come from another table's. */
  private tableCalled(typed: string): AddedTable {
    const key = fold(typed);
    const known = this.tables.get(key);
    if (known) return known;
    if (this.tables.has(key))
      throw new Refusal(`The rows of ${typed} would be made from its own rows. Use another table.`);
    this.tables.set(key, undefined);
    const lines = this.expandAll(this.lines.filter((line) => headOf(line) === key));
    const table = this.read(key, lines);
    this.tables.set(key, table);
    return table;
  }

  private read(key: string, lines: readonly RuleLine[]): AddedTable {
    const { refusals } = this;
    const declaration = this.declarations.get(key);
    const [added] = refusals.each(declaration ? [declaration] : [], (line) =>
      readAddedTable(line, () => lines, refusals),
    );
    const book = this.book.scope.table(key);
    if (added) return added;
    if (!book) throw new Refusal(`The table ${key} cannot be read. Mend it first.`);
    const editor = new TableEditor(book);
    const edits = editor.applyAll(
      refusals.each(lines, (line) => editor.read(line)),
      refusals,
    );
    return { table: editor.result(), edits };
  }
}

export function expandLines(lines: readonly RuleLine[], book: Game, refusals: Refusals): readonly RuleLine[] {
  if (!lines.some(({ rule, value }) => rule.includes("{") || value.includes("{"))) return lines;
  const expanded = new Expander(lines, book, refusals).expandAll(lines);
  refusals.throwIfAny();
  return expanded;
}
