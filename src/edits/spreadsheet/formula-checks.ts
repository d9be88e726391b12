// What can be wrong with a formula in a tab, or with putting one there.

import { Refusal } from "../../engine/basics/errors.js";
import { quoted } from "../../engine/basics/words.js";
import type { Severity } from "../../engine/declare/check.js";
import { cellAddress, cellText, columnLetters } from "../../engine/reading/cell.js";
import { holdsValue } from "../../roster/derived-cells.js";
import { matchHeader } from "../../roster/headers.js";
import { callIn, rangeNamesIn, readReference } from "./formula-text.js";
import { nameOf } from "./identity.js";
import { missedRulesIn } from "./missed-rules.js";
import { isWithin, type Position, type Region, type SheetTab } from "./snapshot.js";
import { type CellFormula, formulasOn, Spills } from "./spills.js";
import type { TabView, ViewedTabs } from "./tab-view.js";
import { findTypedOver } from "./typed-over.js";

export interface FormulaFinding extends Position {
  readonly severity: Severity;
  readonly message: string;
  readonly fix: string;
  /** It is about a number typed over `_STATS`, which a `claim` would mend. */
  readonly isTypedOver?: boolean;
}

const ERROR = /^#(REF!|ERROR!|NAME\?|N\/A|VALUE!|DIV\/0!|NUM!|NULL!)$/;

const address = ({ row, column }: Position): string => cellAddress(row, column);

function overlap(a: Region, b: Region): boolean {
  const corner = { row: Math.max(a.row, b.row), column: Math.max(a.column, b.column) };
  return isWithin(corner, a) && isWithin(corner, b);
}

function reasonAgainst(cell: CellFormula, spreadsheet: ViewedTabs, tab: SheetTab): string | undefined {
  const { row, column, formula } = cell;
  const spills = new Spills(spreadsheet, tab);
  const own = spills.of(cell);
  if (tab.formulas[row]?.[column] || (cellText(tab.rows[row]?.[column]) !== "" && !spills.covering(cell)))
    return `${address(cell)} is not empty.`;
  const crossed = spills.all.find((other) => overlap(own, other));
  if (crossed) return `In ${address(cell)} it would be in the way of the formula in ${address(crossed)}.`;
  const obstacle = spills.obstacleTo(own);
  if (obstacle)
    return `Its result needs the cells beside and below it, and ${address(obstacle)} is in the way.`;
  const readsItself = callIn(formula)?.args.some((argument) => {
    const range = readReference(argument);
    return range && spreadsheet.tabNamed(range.tabName ?? tab.name) === tab && isWithin(cell, range);
  });
  return readsItself ? `${address(cell)} is inside the range that the formula reads.` : undefined;
}

/** Refuses a formula that would cover something, block a spill, or read its own cell. */
export function checkPlaceFor(cell: CellFormula, spreadsheet: ViewedTabs, tab: SheetTab): void {
  const reason = reasonAgainst(cell, spreadsheet, tab);
  if (reason) throw new Refusal(`${reason} Select another cell.`);
}

/** A warning for each range name that looks like one of this roster's columns, but means another tab's. */
export function foreignNamesIn(formula: string, spreadsheet: ViewedTabs, tab: SheetTab): string[] {
  const foreign = rangeNamesIn(formula).flatMap((name) => {
    const owner = spreadsheet.findTab(spreadsheet.rangeNamed(name)?.tabId ?? tab.id);
    return owner && owner !== tab ? [{ name, owner }] : [];
  });
  const game = foreign.length > 0 ? spreadsheet.campaign.rosterGameOf(tab) : undefined;
  const layout = game && spreadsheet.view(tab.id, game.id).layout;
  return foreign.flatMap(({ name, owner }) => {
    const column = layout && matchHeader(name, layout.ruleset.scope)?.column;
    const place = column && layout.places.get(column);
    if (!place) return [];
    const letters = columnLetters(place.index);
    const range = `${letters}${layout.headerRow + 2}:${letters}`;
    return `${name} means the column on ${quoted(owner.name)}. For this tab's, use ${range} or its own range name.`;
  });
}

function explainError(cell: CellFormula, shown: string, view: TabView): Omit<FormulaFinding, "severity"> {
  const { spreadsheet, spills } = view;
  const message = `The formula in ${address(cell)} shows ${shown}`;
  const args = callIn(cell.formula)?.args ?? [];
  const gone = args
    .map((argument) => readReference(argument)?.tabName)
    .find((name) => name && !spreadsheet.tabNamed(name));
  if (gone !== undefined || cell.formula.includes("#REF!")) {
    return {
      ...cell,
      message: `${message}: it reads ${gone === undefined ? "cells" : `a tab, ${quoted(gone)},`} that can no longer be found.`,
      fix: "Undo the deletion, or give the formula another range.",
    };
  }
  const spill = shown === "#REF!" ? spills.of(cell) : undefined;
  const typed = spill && findTypedOver(view).find((each) => isWithin(each, spill));
  if (typed) {
    return {
      row: typed.row,
      column: typed.column,
      message: `${message}, because ${address(typed)} is in the way of its result. It is typed over ${typed.rule.label}.`,
      fix: "Keep it as your own number, or clear it.",
      isTypedOver: true,
    };
  }
  const obstacle = spill && spills.obstacleTo(spill);
  return obstacle
    ? {
        ...obstacle,
        message: `${message}, because ${address(obstacle)} is in the way of its result.`,
        fix: "Clear that cell, or move what it holds.",
      }
    : { ...cell, message: `${message}.`, fix: "Hover over it for the reason." };
}

/** A `_STATS` formula disagrees with the sidebar where it lacks the house rules, or some of the roster's columns. */
function strayStatsAt(cell: CellFormula, view: TabView): { message: string; fix: string } | undefined {
  const spill = view.spills.covering(cell);
  if (!spill?.isStats || view.houseRulesRefusal) return undefined;
  const places = [...(view.layout?.places.values() ?? [])].filter(({ index }) =>
    isWithin({ row: spill.row, column: index }, spill),
  );
  for (const [row, character] of (view.roster?.characters ?? []).entries()) {
    for (const { column, index } of places) {
      const [shown, due] = [view.tab.rows[row]?.[index], character?.cells[index]];
      if (!character || !holdsValue(shown) || cellText(shown) === cellText(due)) continue;
      return {
        message: `The formula in ${address(cell)} shows ${column.label} ${cellText(shown)} for ${nameOf(character)}, but the rules give ${cellText(due) || "nothing"}.`,
        fix: "Give it all of the roster's columns, and then the range of your house rules.",
      };
    }
  }
  return undefined;
}

/** Formulas that show an error, read the wrong tab's column, or miss a house rule. */
export function formulaFindingsIn(view: TabView): FormulaFinding[] {
  const { spreadsheet, tab } = view;
  return formulasOn(tab).flatMap((cell): FormulaFinding[] => {
    const shown = cellText(tab.rows[cell.row]?.[cell.column]);
    if (ERROR.test(shown)) return [{ ...explainError(cell, shown, view), severity: "error" }];
    const foreign = foreignNamesIn(cell.formula, spreadsheet, tab).map((message) => ({ message, fix: "" }));
    const missed = missedRulesIn(cell.formula, spreadsheet, tab) ?? strayStatsAt(cell, view);
    return [...foreign, ...(missed ? [missed] : [])].map((said) => ({
      ...cell,
      ...said,
      severity: "warning",
    }));
  });
}
