import { Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import type { Game } from "../../../engine/declare/game.js";
import { readHouseRules } from "../../../engine/house-rules/read.js";
import { cellText, isBlank } from "../../../engine/reading/cell.js";
import { Ruleset } from "../../../engine/run/ruleset.js";
import { type Argument, isSingle, rowsOf } from "./arguments.js";

export function rulesetFrom(game: Game, houseRules: Argument): Ruleset {
  const rows = rowsOf(houseRules);
  if (!isSingle(rows)) return readHouseRules(game, rows);
  const text = cellText(rows[0]?.[0]);
  if (isBlank(text)) return new Ruleset(game);
  throw new Refusal(
    `house_rules is ${quoted(text)}. Give a range with the columns rule and value, or leave it out.`,
  );
}
