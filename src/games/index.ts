import type { Game } from "../engine/game.js";
import { Refusal } from "../engine/refusal.js";
import { fold, quoted, suggestion } from "../engine/words.js";
import { LOADERS } from "./list.js";

export const GAME_IDS: readonly string[] = Object.keys(LOADERS);

export function gameById(id: string): Game {
  const load = GAME_IDS.includes(fold(id)) ? LOADERS[fold(id)] : undefined;
  if (!load) throw new Refusal(`There is no game called ${quoted(id)}. ${suggestion(id, GAME_IDS)}`);
  return load();
}

export function allGames(): Game[] {
  return GAME_IDS.map(gameById);
}
