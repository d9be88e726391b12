import { Refusal } from "../engine/basics/errors.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import type { Game } from "../engine/declare/game.js";
import { whyLeftOut } from "../engine/declare/outline.js";
import { LEFT_OUT, LOADERS } from "./list.js";

export const GAME_IDS: readonly string[] = Object.keys(LOADERS);

export function gameById(id: string): Game {
  const load = GAME_IDS.includes(fold(id)) ? LOADERS[fold(id)] : undefined;
  if (load) return load();
  const leftOut = LEFT_OUT.find((game) => game.id === id);
  throw new Refusal(
    leftOut ? whyLeftOut(leftOut) : `There is no game called ${quoted(id)}. ${suggestion(id, GAME_IDS)}`,
  );
}

export function allGames(): Game[] {
  return GAME_IDS.map(gameById);
}
allGames.leftOut = LEFT_OUT;
