import { Refusal } from "../../../engine/basics/errors.js";
import { readDice } from "../../../engine/dice/code.js";
import { rollingDice } from "../../../engine/dice/dice.js";
import { rollDice } from "../../../engine/dice/fall.js";
import { chanceOfAtLeast, readTarget } from "../../../engine/dice/odds.js";
import { SPREADSHEET_ERROR } from "../../../engine/reading/cell-reader.js";
import { cellText } from "../../../engine/reading/cell.js";
import { type Argument, type Result, spread } from "./arguments.js";

/** Sheets may recalculate a formula at any time, so dice without a seed would change by themselves. */
export function seedText(text: string): string {
  if (text !== "" && !SPREADSHEET_ERROR.test(text)) return text;
  throw new Refusal(
    `seed is ${text || "blank"}. Give any number, or text in quotes; the same seed gives the same result.`,
  );
}

export function roll([notation, seed]: readonly Argument[]): Result {
  return spread([notation, seed], 2, ([dice, seedCell]) => {
    const code = readDice(cellText(dice));
    return rollDice(code, rollingDice(seedText(cellText(seedCell).trim()))).total;
  });
}

export function odds([notation, target]: readonly Argument[]): Result {
  return spread([notation, target], 2, ([dice, cell]) =>
    chanceOfAtLeast(readDice(cellText(dice)), readTarget(cellText(cell))),
  );
}
