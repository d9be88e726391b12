import { Refusal } from "../engine/basics/errors.js";
import { fold } from "../engine/basics/words.js";
import { bookOf, type Game, type GameList } from "../engine/declare/game.js";
import { findLogHeader } from "../play/log.js";
import { gameTitleOn } from "./house-rules.js";
import { tabNames, type Tab } from "./tab.js";

/** The game's log among some tabs: the one named for it, or else the one that is named for no game. */
export function logTabOf<T extends Tab>(tabs: readonly T[], game: Game, games: GameList): T | undefined {
  const logs = tabs.filter(({ name, rows }) => findLogHeader(rows, name === null || /\blog$/i.test(name)));
  // By whole words, since "Tomorrow's log" is not Morrow's.
  const isCalled = ({ name }: Tab, titles: readonly string[]): boolean => {
    const words = (name ?? "").split(/[\s'’_-]+|(?=log$)/i).map(fold);
    const runs = words.flatMap((_, from) =>
      words.slice(from).map((_, more) => words.slice(from, from + more + 1).join("")),
    );
    return titles.some((title) => runs.includes(fold(title)));
  };
  const otherTitles = (): string[] => [
    ...games().flatMap(({ id, title }) => (id === game.id ? [] : [id, title])),
    ...tabs.flatMap((tab) => (tab.name === null ? [] : (gameTitleOn(tab) ?? []))),
  ];
  const named = logs.filter((tab) => isCalled(tab, [game.id, game.title, bookOf(game).title]));
  const [log, other] =
    named.length > 0 ? named : logs.filter((tab) => tab.name === null || !isCalled(tab, otherTitles()));
  if (!other) return log;
  throw new Refusal(
    `The tabs ${tabNames(logs)} could each be the log. Put ${game.id} in the name of just one.`,
  );
}
