import { Refusal } from "../../../engine/basics/errors.js";
import { joinWords } from "../../../engine/basics/words.js";
import { parametersOf } from "../../../engine/declare/custom-formula.js";
import { isKeyOf } from "../../../engine/formula/operations.js";
import { cellText, isBlank } from "../../../engine/reading/cell.js";
import { formulaCaller } from "../../../engine/run/formula-caller.js";
import { allGames, gameById } from "../../../games/index.js";
import type { TABLE_FORMULAS } from "../../../roster/formula-catalog.js";
import { PARTS } from "../parts.js";
import { type Argument, type Result, rowsOf, spread } from "./arguments.js";
import type { CalledFor } from "./roster-range.js";

type TableFormula = (call: CalledFor, args: readonly Argument[]) => Result;

const { stats, check, npcs, explain, statblock, screen, sheet, roll } = PARTS;
const TABLE_FORMULA_PARTS: Record<keyof typeof TABLE_FORMULAS, () => TableFormula> = {
  stats,
  check,
  npcs,
  explain,
  statblock,
  screen,
  sheet,
  roll,
};

/** What every generated top-level formula calls, with its own name. */
export function callFormula(name: string, typed: ArrayLike<Argument>): Result {
  const args = Array.from(typed);
  if (name === "PARTYSHEET_ROLL") return PARTS.dice()(args);
  if (name === "PARTYSHEET_ODDS") return PARTS.odds()(args);
  if (name === "PARTYSHEET_SELFTEST") return PARTS.selfTest()(allGames());

  const [id = "", ...words] = name.toLowerCase().split("_");
  const [game, key] = [gameById(id), words.join("_")];
  if (isKeyOf(TABLE_FORMULA_PARTS, key)) return TABLE_FORMULA_PARTS[key]()({ game, games: allGames }, args);
  const formula = game.formulas.find(({ rule }) => rule.key === key);
  if (!formula) throw new Error(`${name} is not a formula of ${game.title}.`);
  const parameters = parametersOf(formula);
  const [rulesRange, ...extra] = args.slice(parameters.length);
  if (extra.some((argument) => rowsOf(argument).some((cells) => !cells.every(isBlank)))) {
    const names = joinWords([...parameters.map((parameter) => parameter.key), "house_rules"]);
    throw new Refusal(`${name} has too many arguments. It takes ${names}.`);
  }
  // Setting up a whole ruleset would only slow a call that has no house rules.
  const ruled = rulesRange === undefined ? undefined : PARTS.rulesetFrom()(game, rulesRange);
  const given = parameters.map((parameter, i) =>
    parameter.kind === "field" && parameter.takesRange
      ? rowsOf(args[i]).flat().map(cellText).join(" ")
      : args[i],
  );
  return spread(
    given,
    formula.required.length,
    formulaCaller(ruled?.game ?? game, formula, ruled?.houseRules),
  );
}
