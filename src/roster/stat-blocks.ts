// A stat block is a row whose numbers are taken as typed: a monster, an animal, a villain out of a book.

import { fold, quoted } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { STAT_BLOCK, waive } from "../engine/declare/common-fields.js";
import { generalFinding } from "../engine/declare/general-checks.js";
import type { Column, Rule, Stat } from "../engine/declare/stat.js";
import { toCell, type Entries, type Slot } from "../engine/declare/value.js";
import { type Cell, cellText } from "../engine/reading/cell.js";
import type { Worked } from "../engine/run/calculator.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Layout } from "./layout.js";

/** Whether a table has stat blocks and nobody else. */
export function areStatBlocks(ruleset: Ruleset, characters: readonly (Worked | undefined)[]): boolean {
  return characters.some(Boolean) && characters.every((each) => !each || ruleset.isStatBlock(each.values));
}

/**
 * Whether a derived cell is left blank, unless a formula can fill it. A number of the rules' that we wrote in a stat
 * block would pass for the GM's from then on, and go out of date in silence.
 */
export function isLeftBlank(ruleset: Ruleset, values: readonly Slot[], column: Column): boolean {
  return (
    column.kind === "rule" &&
    ruleset.isStatBlock(values) &&
    !ruleset.isState(column) &&
    !ruleset.calculator.isHeld(column, values)
  );
}

/** Whether a stat was typed, or is worked out from something that was. A dog has no height but the default. */
export function restsOnTyped({ calculator }: Ruleset, { inputs, values }: Worked, stat: Stat): boolean {
  const isTyped = (source: Stat): boolean =>
    source.kind === "field" ? inputs[calculator.slotOf(source)] !== null : calculator.isHeld(source, values);
  return stat.kind === "field" ? isTyped(stat) : [...calculator.sourcesOf(stat)].some(isTyped);
}

/**
 * The derived columns that a stat block's lists set: `Stealth +6` under Skills, or `DEX +5` under Saves for DEX Save.
 * A book's own lists are left out, since there `STR +1` adds 1.
 */
export function signedEntriesOf(ruleset: Ruleset, inputs: readonly Slot[]): Map<Rule, number> {
  const set = new Map<Rule, number>();
  for (const field of ruleset.fields) {
    const entries =
      field.format.type === "list" && field.houseRule ? (ruleset.get(field, inputs) as Entries | null) : null;
    for (const { name, number, text } of entries ?? []) {
      const names = /[+\-−–] ?\d/.test(text) ? [name, `${name} ${field.label.replace(/s$/, "")}`] : [];
      const rule = names.map((each) => ruleset.scope.stat(each)).find((stat) => stat?.kind === "rule");
      if (number !== null && rule?.format.type === "number" && !ruleset.isState(rule)) set.set(rule, number);
    }
  }
  return set;
}

/** No column of modifiers goes this high. */
const LEAST_TOP_SCORE = 18;

/** No range holds a stat block's scores, so a modifier in a score's place, `STR +2`, would pass for a score of 2. */
export function isSignedScore({ houseRules }: Ruleset, column: Column, text: string): boolean {
  if (!/^\s*[+\-−–]\d/.test(text) || column.format.type !== "number" || column.format.signed) return false;
  const range = houseRules.inputs.find(({ field }) => field === column)?.range;
  return !!range && range.min > 0 && range.max >= LEAST_TOP_SCORE && range.max < Infinity;
}

export function findSignedScores({ ruleset, places }: Layout, cells: readonly Cell[]): Finding[] {
  return ruleset.houseRules.inputs.flatMap(({ field }) => {
    const text = cellText(cells[places.get(field)?.index ?? -1]);
    if (!isSignedScore(ruleset, field, text)) return [];
    const message = `${field.label} is ${quoted(text)}, which looks like a modifier.`;
    const fix = `Type the score without a sign, or head the column "${field.label} Mod".`;
    return [generalFinding("unreadable", { field, message, fix })];
  });
}

/** The Waive cell that makes a stat block of the row. */
export function statBlockWaiver(ruleset: Ruleset, { values }: Worked): string {
  return [toCell(ruleset.get(waive, values)), STAT_BLOCK].filter(Boolean).join("; ");
}

/** Whether a row that lacks required values has a fighter's numbers in their place. */
function looksLikeStatBlock(ruleset: Ruleset, { inputs, values }: Worked): boolean {
  const { calculator, required, rules, game } = ruleset;
  const standsIn = (stat: Stat): boolean =>
    ruleset.get(stat, values) !== null && calculator.isBlankFor(stat, values);
  const maxima = game.scope.tallies.map(({ maximum }) => maximum);
  if (maxima.some(standsIn)) return true;
  const blanks = required.filter((field) => inputs[calculator.slotOf(field)] === null);
  const isTyped = (stat: Stat): boolean => inputs[calculator.slotOf(stat)] !== null;
  return blanks.length > 1 && ([game.play.armedWith, ...maxima].some(isTyped) || rules.some(standsIn));
}

/** The `missing` finding of a row, with an offer to mark the row if it looks like a stat block. */
export function withStatBlockOffer(missing: Finding, ruleset: Ruleset, character: Worked): Finding {
  if (!looksLikeStatBlock(ruleset, character)) return missing;
  return {
    ...missing,
    fix: `${missing.fix} For a monster or an animal, put ${quoted(STAT_BLOCK)} under ${waive.label} instead.`,
    alternatives: [{ field: waive, replacement: statBlockWaiver(ruleset, character) }],
  };
}

/** `Goblin`, for `Goblin 2`. */
export function withoutCopyNumber(name: string): string {
  return name.replace(/ \d+$/, "");
}

/** Gives each copy the next number that no name has yet. One copy keeps its name as it is, if that is free. */
export function copyNamer(taken: Iterable<string>): (name: string, count: number) => () => string {
  const used = new Set([...taken].map(fold));
  const latest = new Map<string, number>();
  return (name, count) => () => {
    let copy = count === 1 || name === "" ? name : "";
    while (name !== "" && (copy === "" || used.has(fold(copy)))) {
      const number = (latest.get(name) ?? 0) + 1;
      latest.set(name, number);
      copy = `${name} ${number}`;
    }
    used.add(fold(copy));
    return copy;
  };
}

/** `Zombie (x3)`, `Zombie x3` or `3x Zombie`. `Zombie (3)` may be the third. */
export function hasCountInName(name: string): boolean {
  return /[ (][x×] ?\d+\)?$|^\d+ ?[x×] /i.test(name);
}
