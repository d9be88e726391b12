// Reads the lines that add something to a game, and gives each new thing a name of its own.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, quoted } from "../basics/words.js";
import { budget, type Budget } from "../declare/budget.js";
import { equipment, name, notes, waive } from "../declare/common-fields.js";
import { numberField } from "../declare/field.js";
import type { Game } from "../declare/game.js";
import type { PlainPool } from "../declare/play/pools.js";
import { setting } from "../declare/setting.js";
import { type Description, namesOf, type Rule, type Setting, type Stat } from "../declare/stat.js";
import { type ActionLine, readAction } from "./added-actions.js";
import {
  type AddedColumn,
  type BudgetLine,
  declareAddedColumns,
  readAddedColumn,
  readBudget,
} from "./added-columns.js";
import { type InputLine, readAddedInput } from "./added-inputs.js";
import { declarePools, poolColumnKeys, readPool } from "./added-pools.js";
import { type DiceLine, readDiceLine, readOutcomes } from "./added-rolls.js";
import { type AddedTable, readAddedTable } from "./added-tables.js";
import { nameAfterDot, namesIn, toNumber } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { PlayLine } from "./play-formulas.js";
import type { Refusals } from "./refusals.js";
import type { SortedLines } from "./sorted-lines.js";

export interface Additions {
  readonly tables: readonly AddedTable[];
  readonly settings: readonly Setting[];
  readonly inputs: readonly InputLine[];
  /** Each derived column, in the order of the lines. */
  readonly rules: ReadonlyMap<AddedColumn, Rule>;
  readonly budgets: readonly (Budget & Pick<BudgetLine, "line" | "isExact">)[];
  readonly pools: readonly (PlayLine & { readonly pool: PlainPool })[];
  readonly outcomes: readonly PlayLine[];
  readonly dice: readonly DiceLine[];
  readonly actions: readonly ActionLine[];
}

/** Hands out names. A new column may take a built-in's, so that a later release cannot break it. */
class Names {
  private readonly owners = new Map<string, RuleLine>();
  private columns = 0;

  constructor(
    private readonly game: Game,
    private readonly refusals: Refusals,
  ) {}

  /** Whether the line is the first to declare its subject. */
  isFirst(kind: string, line: RuleLine): boolean {
    return this.refusals.claim(`${kind}.${fold(nameAfterDot(line))}`, line);
  }

  take(described: Omit<Description, "summary">, kind: Stat["kind"], line: RuleLine): void {
    for (const wanted of namesOf(described)) {
      const owner = this.owners.get(fold(wanted)) ?? line;
      if (owner !== line)
        throw new Refusal(`Row ${owner.row} has the name ${quoted(wanted)} too. Rename one of them.`);
      this.owners.set(fold(wanted), line);
      const taken = this.game.scope.stat(wanted);
      if (taken && this.isNeeded(taken, kind)) {
        const kindOf =
          taken.kind === "field" ? "a column that you fill in" : `a column of ${this.game.title}`;
        const what = fold(wanted) === fold(taken.key) ? kindOf : `another name for ${taken.label}, ${kindOf}`;
        throw new Refusal(`${quoted(wanted)} is already ${what}. Give the new one another name.`);
      }
    }
    if (kind !== "setting" && ++this.columns > LIMITS.addedColumns)
      throw new Refusal(`House rules can add ${LIMITS.addedColumns} columns at most.`);
  }

  /** An input in place of one of the book's would be typed in, and the book's rules would not read it. */
  private isNeeded(taken: Stat, byKind: Stat["kind"]): boolean {
    const { archetype, laterColumns } = this.game;
    if (taken.kind === "setting" || laterColumns.has(taken)) return false;
    if (taken.kind === "rule") return byKind === "setting";
    const shared: Stat[] = [name, archetype, equipment, notes, waive];
    return byKind !== "rule" || taken.required || shared.includes(taken);
  }
}

export function readAdditions(game: Game, lines: SortedLines, refusals: Refusals): Additions {
  const names = new Names(game, refusals);
  const declare = <T>(kind: string, read: (line: RuleLine) => T): T[] =>
    refusals.each(lines.take(kind), (line) => (names.isFirst(kind, line) ? read(line) : undefined));

  let tableCount = 0;
  const tables = declare("table", (line) => {
    if (++tableCount <= LIMITS.addedTables)
      return readAddedTable(line, (key) => lines.take(fold(key)), refusals);
    throw new Refusal(`House rules can add ${LIMITS.addedTables} tables at most.`);
  });
  // Whatever names a table or a column that was refused would be refused in turn, for no fault of its own.
  refusals.throwIfAny();

  const settings = declare("setting", (line) => {
    const described = namesIn(line);
    names.take(described, "setting", line);
    return setting({
      ...described,
      summary: "A house rule.",
      decimal: true,
      default: toNumber(line.value, "The value"),
    });
  });
  const withTables = game.scope.with(
    [],
    tables.map(({ table }) => table),
  );
  const inputs = declare("column", (line) => {
    const input = readAddedInput(line, withTables);
    names.take(input.field, "field", line);
    return input;
  });
  const named = (column: AddedColumn): AddedColumn => {
    names.take(column, "rule", column.line);
    return column;
  };
  const added = declare("add", (line) => named(readAddedColumn(line)));
  const budgets = declare("budget", (line) => {
    const read = readBudget(line);
    return { ...read, spent: named(read.spent), left: named(read.left) };
  });
  const poolLines = declare("pool", (line) => {
    const read = readPool(line, game);
    for (const key of poolColumnKeys(read)) names.take({ key }, "rule", line);
    return { ...read, maximum: read.maximum && named(read.maximum) };
  });
  refusals.throwIfAny();

  const columns = [
    ...added,
    ...poolLines.flatMap(({ maximum }) => maximum ?? []),
    ...budgets.flatMap(({ spent, left }) => [spent, left]),
  ];
  const withInputs = withTables.with([...inputs.map(({ field }) => field), ...settings]);
  // A pool's columns are made after its maximum, but their type is known already.
  const ofPools = poolLines.flatMap(poolColumnKeys).map((key) => numberField({ key, summary: "" }));
  const rules = declareAddedColumns(columns, withInputs.with(ofPools));
  const pools = declarePools(poolLines, withInputs.with([...rules.values(), ...ofPools]), game, refusals);
  const outcomes = declare("outcomes", readOutcomes);
  refusals.throwIfAny();
  const ruleFor = (column: AddedColumn): Rule<number> => rules.get(column) as Rule<number>;
  return {
    tables,
    settings,
    inputs,
    rules,
    pools,
    outcomes,
    dice: declare("dice", (line) => readDiceLine(line, outcomes)),
    actions: declare("action", readAction),
    budgets: budgets.map(({ line, isExact, label, spent, left }) => ({
      ...budget({ label, spent: ruleFor(spent), left: ruleFor(left) }),
      line,
      isExact,
    })),
  };
}
