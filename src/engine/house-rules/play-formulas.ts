// The formulas in rules of play, which are checked once every name is known.

import { Refusal } from "../basics/errors.js";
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

export function checkFormula({ text, place }: FormulaUse, game: Game, table: TableSource): void {
  if (text === undefined) return;
  const scope = place ? playScope(game, place) : game.scope.asRuled;
  if (place === "condition" && !scope.stat("damage") && /(?<![\w."])damage(?![\w"])/i.test(text))
    throw new Refusal(
      "damage is thrown afresh wherever it stands, so a condition cannot read it. Throw it once with the step roll damage, and read total after that.",
    );
  const expression = place === "amount" ? parseAmount(text, scope).expression : parseFormula(text, scope);
  expectNumber(expression);
  checkSpelling(expression, table);
  refuseBadDice(expression);
}

export function checkPlayLine({ formulas, check }: PlayLine, game: Game, table: TableSource): void {
  for (const formula of formulas) checkFormula(formula, game, table);
  check?.(game, table);
}

/** Dice that are written out in full can be checked before any character throws them. */
export function refuseBadDice(expression: Expression): void {
  for (const node of walk(expression)) if (node.kind === "dice" && node.spelling) readDice(node.spelling);
}
