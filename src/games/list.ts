import type { Game, GameOutline } from "../engine/declare/game.js";
import { garden } from "./garden/index.js";
import { genesis } from "./genesis/index.js";
import { hibrid } from "./hibrid/index.js";
import { homebrew } from "./homebrew/index.js";
import { jorune } from "./jorune/index.js";
import { morrow } from "./morrow/index.js";
import { spheres } from "./spheres/index.js";

/** Every game, by its id and folder. Builds swap this file for one that loads a game when it is first used. */
export const LOADERS: Readonly<Record<string, () => Game>> = {
  hibrid: () => hibrid,
  morrow: () => morrow,
  garden: () => garden,
  spheres: () => spheres,
  jorune: () => jorune,
  genesis: () => genesis,
  homebrew: () => homebrew,
};

/** The games that a script for only some of them lacks. */
export const LEFT_OUT: readonly GameOutline[] = [];
