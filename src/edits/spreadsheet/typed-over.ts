// A number that is typed over one of `_STATS`'s blocks all the others. It is the GM's, and so belongs in Overrides.

import { tidy } from "../../engine/basics/numbers.js";
import { counted, joinWords } from "../../engine/basics/words.js";
import { overrides } from "../../engine/declare/common-fields.js";
import type { Rule } from "../../engine/declare/stat.js";
import type { Value } from "../../engine/declare/value.js";
import { cellReader } from "../../engine/reading/cell-reader.js";
import { type Cell, cellText, isBlank } from "../../engine/reading/cell.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import type { Character } from "../../roster/character.js";
import { blocksOf, type Cells, type Edit } from "../edit.js";
import type { CellChange, Update } from "../write.js";
import { identityAt, nameOf } from "./identity.js";
import { isWithin, type Position, type Region } from "./snapshot.js";
import type { TabView } from "./tab-view.js";

export interface TypedOver extends Position {
  readonly rule: Rule;
  readonly value: Value;
}

/** The derived column that belongs at each index of the `_STATS` formulas that are blocked. */
function blockedColumns({ tab, spills, layout }: TabView): Map<number, Rule> {
  const headerRow = layout?.headerRow ?? -1;
  const header = tab.rows[headerRow] ?? [];
  const blocked = spills.all.filter(
    ({ row, column }) => row <= headerRow && tab.rows[row]?.[column] === "#REF!",
  );
  return new Map(
    blocked.flatMap(({ column: first, rules = [] }) =>
      rules.flatMap((rule, x) => {
        // Under a header of the GM's own, the cells are a column that the spill has grown into.
        const isOurs = x === 0 || isBlank(header[first + x]);
        return rule && isOurs ? [[first + x, rule] as const] : [];
      }),
    ),
  );
}

/** The input that says the same as a number typed for what is left of a pool, if there is one. */
function lossFor(
  { ruleset }: TabView,
  { values }: Character,
  { rule, value }: TypedOver,
): [string, number | ""][] {
  const tally = ruleset.game.play.pools.find((pool) => pool.tally?.left === rule)?.tally;
  const most = tally ? ruleset.get(tally.maximum, values) : null;
  if (!tally || most === null || typeof value !== "number" || value > most) return [];
  return [[tally.lost.key, tidy(most - value) || ""]];
}

/** A pasted row brings along the numbers that it showed, and those are not the GM's own. */
function isNews({ ruleset }: TabView, { values }: Character, { rule, value }: TypedOver): boolean {
  return value !== ruleset.get(rule, values);
}

function canMove(tab: TabView, character: Character, typed: TypedOver): boolean {
  const { ruleset } = tab;
  if (!isNews(tab, character, typed)) return true;
  if (ruleset.isState(typed.rule)) return lossFor(tab, character, typed).length > 0;
  return ruleset.overridesWith(character.values, [[typed.rule, typed.value]]) !== undefined;
}

/** What is typed in a derived column of a character's row, if the row has another place for it. */
export function typedOverAt(
  tab: TabView,
  { row, column }: Position,
  cell: Cell | undefined,
  rule = tab.layout?.columnAt(column),
): TypedOver | undefined {
  const character = tab.characterAt(row);
  if (!character || rule?.kind !== "rule" || isBlank(cell)) return undefined;
  const value = cellReader(rule, tab.ruleset.calculator.table)(cell);
  if (value === null || value instanceof Unreadable) return undefined;
  const typed = { row, column, rule, value };
  return canMove(tab, character, typed) ? typed : undefined;
}

/** The typed values that block `_STATS`, and that their rows have another place for. */
export function findTypedOver(tab: TabView): TypedOver[] {
  const columns = [...blockedColumns(tab)];
  if (columns.length === 0 || tab.houseRulesRefusal) return [];
  return tab.tab.rows.flatMap((cells, row) =>
    columns.flatMap(([column, rule]) =>
      tab.tab.formulas[row]?.[column] ? [] : (typedOverAt(tab, { row, column }, cells[column], rule) ?? []),
    ),
  );
}

function updateAt(tab: TabView, row: number, typed: readonly TypedOver[]): Update[] {
  const [who, character, { ruleset, layout }] = [identityAt(tab, row), tab.characterAt(row), tab];
  if (!who || !character) return [];
  const news = typed.filter((each) => isNews(tab, character, each));
  const set = news.flatMap(({ rule, value }) => (ruleset.isState(rule) ? [] : [[rule, value] as const]));
  const values: [string, number | string][] = news.flatMap((each) => lossFor(tab, character, each));
  if (set.length > 0) values.push([overrides.key, ruleset.overridesWith(character.values, set) ?? ""]);
  const keys = layout?.keys() ?? [];
  const cells = values.map(([key, to]): [string, CellChange] => [
    key,
    { from: cellText(character.cells[keys.indexOf(key)]), to },
  ]);
  return cells.length > 0 ? [{ who, cells: Object.fromEntries(cells) }] : [];
}

function describe({ ruleset }: TabView, [first, ...others]: readonly Update[]): string | undefined {
  if (!first) return undefined;
  const cells = Object.entries(first.cells).map(
    ([key, { to }]) => `${ruleset.scope.stat(key)?.label ?? key} is now ${to || "blank"}`,
  );
  const more = others.length > 0 ? ` Likewise in ${counted(others.length, "other row")}.` : "";
  return `${nameOf(first.who)} keeps what you typed: ${joinWords(cells)}.${more}`;
}

/** The updates that keep what was typed, and what to tell the GM. */
export function planKeeping(
  tab: TabView,
  typed: readonly TypedOver[],
): { updates: Update[]; notice?: string } {
  const byRow: TypedOver[][] = [];
  for (const each of typed) (byRow[each.row] ??= []).push(each);
  const updates = byRow.flatMap((ofRow, row) => updateAt(tab, row, ofRow));
  return { updates, notice: describe(tab, updates) };
}

/** The same for the cells that block `_STATS`, with the edit that empties them. */
export function planClaims(
  tab: TabView,
  area?: Region,
): { emptying: Edit; updates: Update[]; notice?: string } {
  const typed = findTypedOver(tab).filter((each) => !area || isWithin(each, area));
  const emptied: Cells[] = [];
  for (const { row, column } of typed) (emptied[row] ??= [])[column] = "";
  return { emptying: { tabId: tab.id, blocks: blocksOf(0, emptied) }, ...planKeeping(tab, typed) };
}
