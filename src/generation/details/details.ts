// How a game declares the looks, manner, wants and secrets of its NPCs.

import type { Field, Stat } from "../../engine/declare/stat.js";
import { table, type Table } from "../../engine/declare/table.js";
import type { Named } from "../generator.js";
import { commonPhrases } from "./common-phrases.js";

/** Looks, manner, wants and secrets, each as `a|b|c`, under whom they suit: `a|b` is either, and `a; b` both. */
export type Phrases = Readonly<Record<string, readonly string[]>>;

const COLUMNS = { people: "", looks: "", manner: "", wants: "", secret: "", suits: "", weight: 12 };
export type DetailRow = Readonly<typeof COLUMNS>;

export const DETAILS_KEY = "npc_details";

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
  readonly isHumanlike?: (npc: Named) => boolean;
  /** What is ordinary in a stat for this NPC, where that differs from one stat to the next. */
  readonly averageOf?: (stat: Stat, npc: Named) => number;
}

export interface Details extends DetailsDeclaration {
  readonly table: Table<DetailRow>;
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
    ...Object.entries(own.others).map(([suits, cells]) => rowOf(suits, cells, COLUMNS.weight)),
  ];
}

export function npcDetails(declaration: DetailsDeclaration = {}): Details {
  return {
    ...declaration,
    table: table({
      key: DETAILS_KEY,
      summary: "Looks, manner, wants and secrets for generated NPCs, as a|b|c, and whom each row suits.",
      columns: COLUMNS,
      standIn: true,
      get rows() {
        return rowsOf(declaration);
      },
    }),
  };
}

/** For a game that declares none of its own. */
export const COMMON_DETAILS = npcDetails();
