// The formula that generates NPCs.

import { Refusal } from "../../../engine/basics/errors.js";
import { LIMITS } from "../../../engine/basics/limits.js";
import { quoted, withThousands } from "../../../engine/basics/words.js";
import type { GameList } from "../../../engine/declare/game.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { findLayout } from "../../../roster/header-search.js";
import { generateNpcs, npcHeader } from "../../../roster/npcs.js";
import { readRequest, type Request, requestOf } from "../../../roster/request.js";
import { type Argument, isSingle, rowsOf, shown, type Shown, singleText } from "./arguments.js";
import { rulesetFrom } from "./house-rules-range.js";
import { seedText } from "./roll.js";
import { type CalledFor, tableFrom } from "./roster-range.js";

function requestFrom(argument: Argument, ruleset: Ruleset, games: GameList): Request {
  if (isSingle(rowsOf(argument))) {
    const count = singleText("count_or_request", argument);
    if (/^\d+$/.test(count)) return requestOf(ruleset, [["count", count]]);
    throw new Refusal(
      `count_or_request is ${quoted(count)}. Give a whole number, or a request range with its header row.`,
    );
  }
  const [rows, options] = tableFrom("count_or_request", argument, ruleset);
  const request = readRequest(
    rows,
    findLayout(rows, ruleset, { ...options, games, isRequest: true }),
    (row) => `Request row ${row + 1}`,
  );
  // A cell has nowhere to put a notice, and the condition under that header would be missed in silence.
  const [notice] = request.notices;
  if (notice) throw new Refusal(`${notice} If it is your own, give it a less similar name.`);
  return request;
}

export function npcs({ game, games }: CalledFor, [wanted, seed, houseRules]: readonly Argument[]): Shown[][] {
  const ruleset = rulesetFrom(game, houseRules);
  const request = requestFrom(wanted, ruleset, games);
  if (request.total > LIMITS.npcsInSheets) {
    const [asked, limit] = [withThousands(request.total), withThousands(LIMITS.npcsInSheets)];
    throw new Refusal(
      `That is ${asked} NPCs, and the limit for one formula is ${limit}. Ask for fewer, or use the command line.`,
    );
  }
  const rows = generateNpcs(ruleset, request, seedText(singleText("seed", seed)));
  return [npcHeader(ruleset, request), ...rows].map((cells) => cells.map(shown));
}
