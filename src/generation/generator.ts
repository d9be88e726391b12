import type { Game } from "../engine/declare/game.js";
import type { Dice } from "../engine/dice/dice.js";
import type { Aging } from "./age.js";
import type { Arms } from "./arms.js";
import type { Details } from "./details/details.js";
import type { FinishedNpc, NpcDraft } from "./npc-draft.js";

/** How a game makes up characters. The order in which it rolls its dice is frozen once released. */
export interface Generator {
  readonly age?: Aging;
  readonly arms?: Arms;
  readonly details: Details;
  /** How well an archetype suits what the request has given, as a factor of its weight. */
  readonly suits?: (archetype: string, npc: NpcDraft) => number;
  /** Fills the blanks. The result is then checked, and built again if it is illegal or misses a condition. */
  readonly build: (npc: NpcDraft) => void;
  /** Is asked again while the name is taken. */
  readonly name: (dice: Dice, npc: FinishedNpc) => string;
}

export function generatorOf({ npcs }: Game): Generator {
  return npcs.generator() as Generator;
}
