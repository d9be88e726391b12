// What an NPC's age means for the rest of it.

import { clamp, round } from "../engine/basics/numbers.js";
import type { Field } from "../engine/declare/stat.js";
import type { NpcDraft } from "./npc-draft.js";

/** How a game's NPCs age. */
export interface Aging {
  readonly field: Field<number>;
  /** The same time of life in a human, where the game has other peoples. */
  readonly asHuman?: (years: number, npc: NpcDraft) => number;
  /** The codes of warnings that follow from nothing but the age asked for. The NPC's row waives them. */
  readonly excuses?: (npc: NpcDraft) => readonly string[];
}

/** When each time of life starts, for a human. */
export const YEARS = { schoolchild: 6, youth: 13, working: 16, adult: 20, old: 60 };

const inHumanYears = (years: number, npc: NpcDraft, { asHuman }: Aging): number =>
  asHuman?.(years, npc) ?? years;

/** The oldest that the request allows, in human years. */
export function oldestAllowed(npc: NpcDraft, aging: Aging | undefined): number {
  const years = aging ? npc.bounds(aging.field)[1] : Infinity;
  return aging && years < Infinity ? inHumanYears(years, npc, aging) : years;
}

/** An NPC that has no age is a child or an adult, as its archetype has it. */
export function humanYearsOf(npc: NpcDraft, aging: Aging | undefined): number {
  const years = aging ? npc.get(aging.field) : null;
  if (aging && years !== null) return inHumanYears(years, npc, aging);
  return npc.kind === "child" ? YEARS.schoolchild : YEARS.adult;
}

/** Gives a child any age that the request allows, or else a schoolchild's. `grownAt` is when its people's childhood ends. */
export function rollChildAge(npc: NpcDraft, field: Field<number>, grownAt = YEARS.youth): void {
  const [min, max] = npc.bounds(field);
  const from = min > -Infinity ? min : Math.min(max, round((grownAt * YEARS.schoolchild) / YEARS.youth));
  const to = max < Infinity ? max : Math.max(from, grownAt - 1);
  npc.set(field, Math.ceil(from) > to ? from : npc.dice.between(Math.ceil(from), Math.floor(to)));
}

/** The share of an adult's height that a child has at that age, in human years. */
export function growthAt(years: number): number {
  return clamp(years < 2 ? 0.3 + years * 0.11 : 0.46 + years * 0.033, 0.3, 1);
}
