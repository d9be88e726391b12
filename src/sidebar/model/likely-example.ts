// A GM's own list of fifth-edition characters has STR, DEX and CON, and so would pass for a built-in game's.

import { gameTitleOn } from "../../campaign/house-rules.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { bestFirst } from "../../engine/basics/numbers.js";
import type { ExampleGame, Game } from "../../engine/declare/game.js";
import { readHouseRules } from "../../engine/house-rules/read.js";
import type { Session } from "../session.js";

const scopeOf = memoizedFor((blank: Game) =>
  memoizedFor((example: ExampleGame) => readHouseRules(blank, example.rules()).scope),
);

/** The example game that has more of a tab's columns than the game that it is taken for, if its rules are not here. */
export function likelyExample({ tab, spreadsheet }: TabView): ExampleGame | undefined {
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

/** Adds the example's rules, by which the tab is then recognised. */
export function playBy(session: Session, example: ExampleGame): Promise<undefined> {
  const name = `${example.title} rules`;
  session.once(name);
  return session.write(
    { changes: [{ kind: "table", name, cells: example.rules(), isBehind: true }] },
    () => `The rules of ${example.title} are now on a tab of their own, where you can change them.`,
  );
}
