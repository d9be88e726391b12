// The formulas in rules of play, which are checked once every name is known.

import type { Game } from "../declare/game.js";
import { type FormulaPlace, playScope } from "../declare/play/words.js";
import { parseAmount, readDice } from "../dice/code.js";
import { type Expression, walk } from "../formula/expression.js";
import { parseFormula } from "../formula/parse.js";
import { expectNumber } from "../formula/types.js";
import type { TableSource } from "../reading/cell-reader.js";
import type { RuleLine } from "./house-rules.js";
import { checkSpelling } from "./spelling.js";

/** Formula text, with where it stands. One without a place may read only the character's columns. */
export interface FormulaUse {
  readonly text: string | undefined;
  readonly place?: FormulaPlace;
}

export interface PlayLine {
  readonly line: RuleLine;
  readonly formulas: readonly FormulaUse[];
  /** Anything else that can be checked only against the whole game. */
  readonly check?: (game: Game, table: TableSource) => void;
}

export function checkPlayLine({ formulas, check }: PlayLine, game: Game, table: TableSource): void {
  for (const { text, place } of formulas) {
    if (text === undefined) continue;
    const scope = place ? playScope(game, place) : game.scope.asRuled;
    const expression = place === "amount" ? parseAmount(text, scope).expression : parseFormula(text, scope);
    expectNumber(expression);
    checkSpelling(expression, table);
    refuseBadDice(expression);
  }
  check?.(game, table);
}

/** Dice that are written out in full can be checked before any character throws them. */
export function refuseBadDice(expression: Expression): void {
  for (const node of walk(expression)) if (node.kind === "dice" && node.spelling) readDice(node.spelling);
}
