// A GM's own list of fifth-edition characters has STR, DEX and CON, and so would pass for a built-in game's.

import { gameTitleOn } from "../../campaign/house-rules.js";
import type { SheetTab } from "../../edits/spreadsheet/snapshot.js";
import type { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { bestFirst } from "../../engine/basics/numbers.js";
import type { ExampleGame, Game } from "../../engine/declare/game.js";
import { readHouseRules } from "../../engine/house-rules/read.js";

const scopeOf = memoizedFor((blank: Game) =>
  memoizedFor((example: ExampleGame) => readHouseRules(blank, example.rules()).scope),
);

/** The example game that has more of a tab's columns than the game that it is taken for, if its rules are not here. */
export function likelyExample({
  tab,
  spreadsheet,
}: Pick<TabView, "tab" | "spreadsheet">): ExampleGame | undefined {
  const { campaign } = spreadsheet;
  const blank = spreadsheet.games().find(({ isBlank }) => isBlank);
  if (!blank || !campaign.mayHoldUnknownGame(tab)) return undefined;
  const present = campaign.ownGamesOf(blank).map(gameTitleOn);
  const scoreOf = (example: ExampleGame): number => campaign.headerOf(tab, scopeOf(blank)(example)).score;
  const [best] = bestFirst(Object.values(blank.examples ?? {}), scoreOf);
  return best && !present.includes(best.title) && campaign.outscoresBooks(tab, scoreOf(best))
    ? best
    : undefined;
}

/** The game to show a tab by. One that fits a book badly waits for an example's rules, or for the GM's to be mended. */
export function likelyGameId(spreadsheet: Spreadsheet, tab: SheetTab): string | undefined {
  const { campaign } = spreadsheet;
  const [game, blank] = [campaign.gameOf(tab), spreadsheet.games().find(({ isBlank }) => isBlank)];
  if (blank && game && campaign.mayHoldUnknownGame(tab)) {
    const broken = campaign.ownGamesOf(blank).find((rules) => spreadsheet.rulesOn(rules, blank).refusal);
    if (broken) return spreadsheet.gameIdOn(broken, blank);
  }
  return likelyExample({ tab, spreadsheet }) ? blank?.id : game && spreadsheet.gameIdOn(tab, game);
}
