// Where a new roster has its columns, so that it is easy to work in.

import { memoizedFor } from "../engine/basics/memoized.js";
import { detailFields, equipment, name, notes, npcGender } from "../engine/declare/common-fields.js";
import type { CardItem } from "../engine/declare/handouts.js";
import { activeEffects } from "../engine/declare/play/play.js";
import type { Column, Stat } from "../engine/declare/stat.js";
import type { Ruleset } from "../engine/run/ruleset.js";

/** More than these, such as a pool for each level of spell, would push who a character is out of sight. */
const MOST_RESOURCES_BESIDE_NAME = 4;

/** The name; then what is lost and left of each pool, the status and the effects; then the rest in their own order. */
export function playFirst<C extends Column>({ game }: Ruleset, columns: readonly C[]): C[] {
  const { pools, status } = game.play;
  const ofPools = (areHarm: boolean): Column[] =>
    pools
      .filter(({ isHarm = false }) => isHarm === areHarm)
      .flatMap(({ fields, rules }) => [...fields, ...rules]);
  const areFew = pools.filter(({ isHarm }) => !isHarm).length <= MOST_RESOURCES_BESIDE_NAME;
  const first: readonly Stat[] = [
    name,
    ...ofPools(true),
    status,
    activeEffects,
    ...(areFew ? ofPools(false) : []),
  ];
  return [...new Set([...first.flatMap((stat) => columns.filter((column) => column === stat)), ...columns])];
}

const usedInPlay = memoizedFor(({ game }: Ruleset): ReadonlySet<Stat> => {
  const { card, sheet, screen = [], play } = game;
  const items: CardItem[] = [
    ...[name, game.archetype, npcGender, ...detailFields, equipment, notes, ...play.fields, ...play.rules],
    ...[card.identity, card.thresholds, screen, ...(sheet?.boxes ?? []), sheet?.covered ?? []].flat(),
    ...[...Object.values(card.sections), ...Object.values(sheet?.sections ?? {})].flat(),
  ];
  return new Set(
    items.flatMap((item) => ("kind" in item ? item : item.filter((part) => typeof part !== "string"))),
  );
});

/** Whether a column matters only while a character is made: it is on no card, sheet or screen. */
export function isForCreation(ruleset: Ruleset, column: Column): boolean {
  return !usedInPlay(ruleset).has(column);
}
