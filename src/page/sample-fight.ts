// The quickest way to a first attack: an example's party, seated against a few of its monsters.

import { effect } from "@preact/signals";
import { identityAt } from "../edits/spreadsheet/identity.js";
import type { GameList } from "../engine/declare/game.js";
import { rowsWithCharacters } from "../sidebar/model/ticks.js";
import { fightRunnerOf } from "../sidebar/play/fight-runner.js";
import { addCopies } from "../sidebar/play/newcomers.js";
import type { Session } from "../sidebar/session.js";

/** A game to start a campaign in. */
export interface Start {
  readonly gameId: string;
  readonly example?: string;
}

const FOES = 3;

export function sampleFightStart(games: GameList): Start | undefined {
  return games().flatMap(({ id: gameId, examples = {} }) =>
    Object.entries(examples).flatMap(([example, { monsters }]) => (monsters ? { gameId, example } : [])),
  )[0];
}

function seat(session: Session, onSeated: () => void): void {
  const { id, gameId, spreadsheet } = session.tab;
  const bestiary = spreadsheet.rostersOf(gameId).find((tab) => tab.id !== id);
  const monsters = bestiary && spreadsheet.view(bestiary.id, gameId);
  const who = monsters && identityAt(monsters, rowsWithCharacters(monsters)[0] ?? 0);
  if (!who) throw new Error("The example has no monsters.");
  addCopies(
    fightRunnerOf(session)(gameId),
    { wanted: [{ tabId: monsters.id, who, count: FOES }], rollsPools: false },
    (move) => {
      const tab = session.spreadsheet.view(id, gameId);
      move.join(rowsWithCharacters(tab).map((row) => ({ tab, row })));
    },
    (isMade) => isMade && onSeated(),
  );
}

/** As soon as the panels have read the new campaign. */
export function seatSampleFight(session: Session, onSeated: () => void): void {
  const stop = effect(() => {
    if (!session.hasRead || session.isBusy) return;
    stop();
    queueMicrotask(() => seat(session, onSeated));
  });
}
