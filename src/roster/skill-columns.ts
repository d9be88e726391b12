// A column for each skill, `Sword` holding 6, in a game that keeps its skills in a list. The columns of an attack
// are gathered into Armed With in the same way.

import type { Finding } from "../engine/declare/check.js";
import { generalFinding } from "../engine/declare/general-checks.js";
import type { Field, Stat } from "../engine/declare/stat.js";
import type { Table } from "../engine/declare/table.js";
import { entry, type Entries, type Entry } from "../engine/declare/value.js";
import type { Scope } from "../engine/formula/scope.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import { plainText } from "../engine/reading/number.js";
import type { Values } from "../engine/run/calculator.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { type Attack, attackPartCalled, readAttack } from "./attack-columns.js";

export interface SkillColumn {
  readonly list: Field;
  /** Or else the part of an attack. */
  readonly skill: string;
  readonly isAttack?: boolean;
  readonly index: number;
}

export const TICK = /^(x|y|yes|t|true|[✓✔☑●])$/i;

/** Other lists have rows such as Wealth, which a GM's own column may be called. */
function skillsOf({ key, format }: Stat): Table | undefined {
  return format.type === "list" && key.includes("skill") ? format.options : undefined;
}

/** Whether a header names a skill or part of an attack, as far as can be told before house rules change a table. */
export function mayFeedList(text: string, { stats }: Scope): boolean {
  return attackPartCalled(text) !== undefined || stats.some((stat) => skillsOf(stat)?.find(text));
}

/** The list whose table has a skill of that name. */
export function skillCalled(
  text: string,
  { fields, calculator, game }: Ruleset,
): Omit<SkillColumn, "index"> | undefined {
  for (const list of fields) {
    const skills = skillsOf(list);
    if (!skills) continue;
    const table = calculator.table(skills);
    const row = table.find(text);
    if (row) return { list, skill: table.nameOf(row) };
  }
  const part = attackPartCalled(text);
  return part ? { list: game.play.armedWith, skill: part, isAttack: true } : undefined;
}

/** A level or a tick. Any other text is a note of the GM's, and a 0 is a skill that the character lacks. */
function entryIn(cell: Cell | undefined, skill: string): Entry | undefined {
  const text = plainText(cellText(cell));
  if (TICK.test(text)) return entry(skill);
  return /^[+-]?\d{1,9}([.,]\d+)?%?$/.test(text) && parseFloat(text) !== 0
    ? entry(skill, parseFloat(text.replace(",", ".")))
    : undefined;
}

/** Adds the skills to their lists in `inputs`, and says whether there were any. What the list's own cell has wins. */
export function readSkillColumns(
  columns: readonly SkillColumn[],
  ruleset: Ruleset,
  cells: readonly Cell[],
  inputs: Values,
  findings: Finding[],
): boolean {
  let hasAny = false;
  let attack: Attack | undefined;
  for (const { list, skill, index, isAttack } of columns) {
    if (isAttack) {
      const text = plainText(cellText(cells[index]));
      if (!/^-*$/.test(text)) attack = { [skill]: text, ...attack };
      continue;
    }
    const slot = ruleset.calculator.slotOf(list);
    const [typed, entries] = [entryIn(cells[index], skill), inputs[slot] as Entries | null | undefined];
    if (!typed || entries === undefined) continue;
    hasAny = true;
    const listed = entries?.find(({ name }) => name === skill);
    if (!listed) inputs[slot] = [...(entries ?? []), typed];
    else if (typed.number !== null && typed.number !== (listed.number ?? 1)) {
      const message = `${list.label} has ${listed.text}, but the column ${skill} has ${typed.number}.`;
      const fix = `The list is what counts. Make them agree, or rename the column if it is your own.`;
      findings.push(generalFinding("typed-value", { field: list, message, fix }));
    }
  }
  if (attack) readAttack(attack, ruleset, inputs, findings);
  return hasAny;
}
