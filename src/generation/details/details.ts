// How a game declares the looks, manner, wants and secrets of its NPCs.

import { USUAL_DETAIL_WEIGHT } from "../../engine/declare/npcs.js";
import type { Field, Stat } from "../../engine/declare/stat.js";
import type { FinishedNpc } from "../npc-draft.js";
import { commonPhrases, type Phrases } from "./common-phrases.js";

/** The words for an NPC's time of life and body. Youths and adults are also grown, and the old also adults. */
export const [ANYONE, CHILD, GROWN, YOUTH, ADULT, OLD, HUMANLIKE] = [
  "Anyone",
  "Child",
  "Grown",
  "Youth",
  "Adult",
  "Old",
  "Humanlike",
] as const;
export const GENERAL_WORDS: readonly string[] = [ANYONE, CHILD, GROWN, YOUTH, ADULT, OLD, HUMANLIKE];

/** The words for a best and a worst stat, and the usual names of that stat. A game's is the first that it has. */
export const TALENTS = [
  ["Strong", "Weak", "strength str body"],
  ["Hardy", "Sickly", "constitution con endurance resilience"],
  ["Nimble", "Clumsy", "agility dexterity dex reflexes"],
  ["Clever", "Slow", "intelligence intellect int logic learn"],
  ["Stubborn", "Timid", "will willpower wil psyche mental_control"],
  ["Watchful", "Unobservant", "perception eyesight spot wisdom wis"],
  ["Charming", "Awkward", "charisma cha influence eloquence social"],
] as const;

/** The rows that say most about an NPC are the likeliest. */
const WEIGHTS = { general: 1, setting: 4, common: 5 };

interface DetailsDeclaration {
  /** For the game's grown NPCs, for its children, and for some only. They are read only when needed. */
  readonly phrases?: () => { setting: readonly string[]; children: readonly string[]; others: Phrases };
  /** The columns whose values a row may suit, besides the archetype. Without any, every choice counts. */
  readonly traits?: readonly Field[];
  readonly isHumanlike?: (npc: FinishedNpc) => boolean;
  /** What is ordinary in a stat for this NPC, where that differs from one stat to the next. */
  readonly averageOf?: (stat: Stat, npc: FinishedNpc) => number;
}

export interface Details extends DetailsDeclaration {
  /** Of the game's `npc_details` table. */
  readonly rows: () => (number | string)[][];
}

function rowOf(
  suits: string,
  [looks = "", manner = "", wants = "", secret = ""]: readonly string[],
  weight: number,
  name = suits.replace(/\|/g, " or ").replace("; ", " "),
): (number | string)[] {
  return [name, looks, manner, wants, secret, suits, weight];
}

function rowsOf({ phrases }: DetailsDeclaration): (number | string)[][] {
  const isGeneral = (suits: string): boolean =>
    [ANYONE, CHILD, GROWN, HUMANLIKE].some((word) => suits.startsWith(word));
  const common = Object.entries(commonPhrases()).map(([suits, cells]) =>
    rowOf(suits, cells, isGeneral(suits) ? WEIGHTS.general : WEIGHTS.common),
  );
  const own = phrases?.();
  if (!own) return common;
  return [
    ...common,
    rowOf(GROWN, own.setting, WEIGHTS.setting, "Setting"),
    rowOf(CHILD, own.children, WEIGHTS.setting, "Setting for children"),
    ...Object.entries(own.others).map(([suits, cells]) => rowOf(suits, cells, USUAL_DETAIL_WEIGHT)),
  ];
}

export function npcDetails(declaration: DetailsDeclaration = {}): Details {
  return { ...declaration, rows: () => rowsOf(declaration) };
}
