// What a game's card holds, whoever it is for: the game's own layout, and the columns that every game has.

import { detailFields, equipment, notes, npcGender, waive } from "../engine/declare/common-fields.js";
import type { Game } from "../engine/declare/game.js";
import type { CardItem, SheetLayout } from "../engine/declare/handouts.js";
import { advances } from "../engine/declare/play/advancement.js";
import type { Field, Stat } from "../engine/declare/stat.js";
import type { Ruleset } from "../engine/run/ruleset.js";

export type PlannedSection = readonly [heading: string, items: readonly CardItem[]];

export function statOf(item: CardItem): Stat {
  return "kind" in item ? item : item[1];
}

function genderItems({ fields }: Game): CardItem[] {
  return fields.includes(npcGender) ? [["", npcGender]] : [];
}

export function identityItems(game: Game): CardItem[] {
  return [["", game.archetype], ...genderItems(game), ...game.card.identity];
}

export function plainSightItems(game: Game): CardItem[] {
  return [...genderItems(game), ...(game.card.inPlainSight ?? [])];
}

/** A player character has looks too, so the heading does without the column's "NPC". */
export function ownSection(field: Field): PlannedSection {
  return [field.label.replace(/^NPC /, ""), [["", field]]];
}

/** How hurt the character is, and their experience. Weapons and advances have sections of their own. */
function inPlayItems({ play }: Game): CardItem[] {
  const apart: readonly Stat[] = [play.status, play.armedWith, advances];
  const columns = [
    ...play.pools.flatMap(({ fields, rules }) => [...fields, ...rules]),
    ...play.fields,
    ...play.rules,
  ];
  return [["", play.status], ...new Set(columns.filter((column) => !apart.includes(column)))];
}

const MOST_BOXES_IN_A_ROW = 12;

/** A game that house rules have made has its first group of numbers in the boxes. */
export function sheetLayoutOf({ card, sheet }: Game): SheetLayout {
  const isNumbers = (items: readonly CardItem[]): boolean =>
    items.every((item) => statOf(item).format.type === "number");
  const first = Object.values(card.sections).find((items) => items.length > 2 && isNumbers(items)) ?? [];
  return sheet ?? { color: "#334155", boxes: [first.slice(0, MOST_BOXES_IN_A_ROW)] };
}

/** How many boxes stand side by side on a phone: a number that leaves no row short, if there is one. */
export function boxesAbreast(count: number): number {
  return [4, 3, 5].find((abreast) => count % abreast === 0) ?? 4;
}

/** A game of the GM's own may have no weapons. */
export function hasWeapons({ game, calculator }: Ruleset): boolean {
  return !game.isBlank || calculator.table(game.play.weapons).rows.length > 0;
}

/** A game of the GM's own has experience once something has a price. */
export function hasExperience({ game, calculator }: Ruleset): boolean {
  return !game.isBlank || calculator.table(game.play.advancement.costs).rows.some(({ cost }) => cost > 0);
}

/** What a card has at its top, under the heading that a sheet gives it. */
export function thresholdSection({ card, isBlank }: Game): PlannedSection {
  return [isBlank ? "Vitals" : "Combat", card.thresholds];
}

export function plannedSections({ game }: Ruleset): PlannedSection[] {
  const onCard = [...game.card.thresholds, ...Object.values(game.card.sections).flat()].map(statOf);
  return [
    ...Object.entries(game.card.sections),
    ["In play", inPlayItems(game).filter((item) => !onCard.includes(statOf(item)))],
    ...[advances, equipment, ...detailFields, notes, waive].map(ownSection),
  ];
}
