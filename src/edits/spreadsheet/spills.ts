// Sheets gives a spilled cell no formula of its own, yet writing there breaks the whole spill.
// How far a spill reaches has to be judged from the formula that starts it.

import { parametersOf } from "../../engine/declare/custom-formula.js";
import type { Rule } from "../../engine/declare/stat.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import { listed } from "../../engine/reading/list.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { DRAWN_WIDTH } from "../../roster/drawn-tabs.js";
import { matchHeader } from "../../roster/headers.js";
import { type Call, callIn, isGiven, rangeNamesIn, readReference } from "./formula-text.js";
import { isWithin, type Position, type Region, type SheetTab } from "./snapshot.js";
import type { SpreadsheetTabs } from "./spreadsheet-tabs.js";

export interface CellFormula extends Position {
  readonly formula: string;
}

/** The cells that a formula fills, or will as its input grows. */
export interface Spill extends Region {
  /** It comes from `_STATS`, so it only shows what the rules work out anyway. */
  readonly isStats?: boolean;
  /** The derived column that `_STATS` gives in each of its columns, as far as the formula's text tells. */
  readonly rules?: readonly (Rule | undefined)[];
}

type Reach = Omit<Spill, keyof Position>;

// Only as the whole formula: inside INDEX or SUM, these give one value.
const SPILLS_TABLE = /^=\s*(IMPORTRANGE|IMPORTDATA|QUERY|FILTER|SORT|UNIQUE)\(/i;
const SPILLS_DOWN = /^=\s*(\{|(ARRAYFORMULA|MAP|BYROW|SEQUENCE)\()/i;
const ONE_CELL: Reach = { height: 1, width: 1 };

export function formulasOn({ formulas }: Pick<SheetTab, "formulas">): CellFormula[] {
  const found: CellFormula[] = [];
  formulas.forEach((line, row) =>
    line.forEach((formula, column) => formula && found.push({ row, column, formula })),
  );
  return found;
}

function rulesShownBy({ args: [, , wanted = ""] }: Call, ruleset: Ruleset): readonly (Rule | undefined)[] {
  if (!isGiven(wanted)) return ruleset.standardRules;
  const stats = wanted.startsWith('"')
    ? listed(wanted.slice(1, -1)).map((name) => ruleset.scope.stat(name))
    : [];
  return stats.map((stat) => (stat?.kind === "rule" ? stat : undefined));
}

/** Judges the spills of one tab. */
export class Spills {
  readonly all: readonly Spill[];
  private readonly rulesets = new Map<string, Ruleset>();

  constructor(
    private readonly spreadsheet: SpreadsheetTabs,
    private readonly tab: SheetTab,
  ) {
    const spills = formulasOn(tab).map((cell) => this.of(cell));
    this.all = spills.filter(({ height, width }) => height * width > 1);
  }

  /** The spill of a formula that is in the tab, or that might be put there. */
  of(cell: CellFormula): Spill {
    return { row: cell.row, column: cell.column, ...this.reachOf(cell) };
  }

  covering(cell: Position): Spill | undefined {
    return this.all.find((spill) => isWithin(cell, spill));
  }

  /** The first cell that keeps a spill from its place. */
  obstacleTo(spill: Spill): Position | undefined {
    const { rows, formulas } = this.tab;
    for (let row = spill.row; row < Math.min(rows.length, spill.row + spill.height); row++) {
      for (let column = spill.column; column < spill.column + spill.width; column++) {
        const isOwn = row === spill.row && column === spill.column;
        if (!isOwn && (cellText(rows[row]?.[column]) !== "" || formulas[row]?.[column]))
          return { row, column };
      }
    }
    return undefined;
  }

  private reachOf(cell: CellFormula): Reach {
    if (SPILLS_TABLE.test(cell.formula))
      return { height: Infinity, width: this.runFrom(cell, (text) => !isBlank(text)) };
    const call = callIn(cell.formula);
    if (call && (call.isOutermost || call.key === "stats")) return this.reachOfCall(call, cell);
    return SPILLS_DOWN.test(cell.formula) ? { height: Infinity, width: 1 } : ONE_CELL;
  }

  private reachOfCall(call: Call, cell: CellFormula): Reach {
    const { prefix, key, args } = call;
    const names = rangeNamesIn(cell.formula);
    // The range of house rules is taken whole, and so has no bearing on the size of the result.
    const formula = this.spreadsheet.findGame(prefix)?.formulas.find(({ rule }) => rule.key === key);
    const sizes = args
      .slice(0, formula && parametersOf(formula).length)
      .map(
        (argument) =>
          readReference(argument) ??
          this.spreadsheet.rangeNamed(argument) ??
          (names.includes(argument) ? { height: Infinity, width: 1 } : ONE_CELL),
      );
    const beside = readReference(args[0] ?? "")?.height ?? Infinity;
    if (key === "check" || key === "statblock") return { height: beside, width: 1 };
    if (key === "screen" || key === "sheet") return { height: Infinity, width: DRAWN_WIDTH };
    if (key === "selftest") return { height: this.spreadsheet.games().length + 1, width: 2 };
    const ruleset = ["stats", "explain", "npcs"].includes(key) ? this.rulesetOf(prefix) : undefined;
    if (!ruleset) {
      const most = (side: "height" | "width"): number => Math.max(1, ...sizes.map((size) => size[side]));
      return { height: most("height"), width: most("width") };
    }
    const { standardFields, standardRules } = ruleset;
    if (key === "stats")
      return {
        height: beside,
        width: this.widthOfStats(call, cell, ruleset),
        isStats: true,
        rules: call.isOutermost ? rulesShownBy(call, ruleset) : [],
      };
    if (key === "explain") return { height: 1 + (isGiven(args[2]) ? 1 : standardRules.length), width: 3 };
    return {
      height: 1 + (Number(args[0]) || Infinity),
      width: Math.max(
        standardFields.length + standardRules.length,
        this.runFrom(cell, (text) => !isBlank(text)),
      ),
    };
  }

  private widthOfStats({ args: [, , wanted = ""] }: Call, cell: Position, ruleset: Ruleset): number {
    if (isGiven(wanted) && wanted.startsWith('"')) return listed(wanted.slice(1, -1)).length;
    const isRule = (text: string): boolean => matchHeader(text, ruleset.scope)?.column.kind === "rule";
    const most = isGiven(wanted) ? Infinity : ruleset.standardRules.length;
    const isShowing = isRule(cellText(this.tab.rows[cell.row]?.[cell.column]));
    return isShowing || isGiven(wanted) ? Math.min(most, this.runFrom(cell, isRule)) : most;
  }

  /** How many cells, from a formula rightwards, look like its own. */
  private runFrom({ row, column }: Position, belongs: (text: string) => boolean): number {
    const [cells = [], formulas = []] = [this.tab.rows[row], this.tab.formulas[row]];
    let end = column + 1;
    while (end < cells.length && !formulas[end] && belongs(cellText(cells[end]))) end++;
    return end - column;
  }

  private rulesetOf(gameId: string): Ruleset | undefined {
    const game = this.spreadsheet.findGame(gameId);
    if (game && !this.rulesets.has(gameId))
      this.rulesets.set(gameId, this.spreadsheet.rulesOn(this.tab, game).ruleset);
    return this.rulesets.get(gameId);
  }
}
