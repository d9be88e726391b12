// Who in a fight is a foe, and which foes the GM may ask for more of.

import { identityAt } from "../../../edits/spreadsheet/identity.js";
import { fold } from "../../../engine/basics/words.js";
import type { Group } from "../../../play/simulation/sides.js";
import { copiesOf } from "../../../roster/copies.js";
import { characterOf } from "../../../roster/record.js";
import { withoutCopyNumber } from "../../../roster/stat-blocks.js";
import { rowsWithCharacters } from "../../model/ticks.js";
import type { FightRunner, Then } from "../fight-runner.js";
import { combatantAt, type PresentCombatant } from "../lineup.js";
import type { Move } from "../move.js";
import { addCopies } from "../newcomers.js";

function isStatBlock({ tab, character }: PresentCombatant): boolean {
  return tab.ruleset.isStatBlock(character.values);
}

/** A first guess: the party are the full characters on the first such character's tab. */
export function likelyFoes(combatants: readonly PresentCombatant[]): PresentCombatant[] {
  const first = combatants.find((each) => !isStatBlock(each));
  return combatants.filter(
    (each) => each.tab.id !== (first ?? combatants[0])?.tab.id || (first && isStatBlock(each)),
  );
}

export function asGroup({ tab, character }: PresentCombatant): Group {
  return { ruleset: tab.ruleset, character, count: 1 };
}

const stemOf = (name: string): string => fold(withoutCopyNumber(name));

/** `Goblin 2` is a copy of `Goblin`, and so is `Goblin` itself. */
export function isCopyOf(original: PresentCombatant, { name }: PresentCombatant): boolean {
  return stemOf(name) === stemOf(original.name);
}

/** One of each kind, with those that are in the fight first: the stat blocks on the game's tabs, and any other foe. */
export function kindsOfFoe(
  { session, gameId }: FightRunner,
  foes: readonly PresentCombatant[],
): PresentCombatant[] {
  const blocks = session.spreadsheet.rostersOf(gameId).flatMap(({ id }) => {
    const tab = session.spreadsheet.view(id, gameId);
    return rowsWithCharacters(tab)
      .filter((row) => tab.ruleset.isStatBlock(tab.characterAt(row)?.values ?? []))
      .flatMap((row) => combatantAt(`${id} ${row}`, tab, row) ?? []);
  });
  const kinds = new Map<string, PresentCombatant>();
  // Of each kind, the bestiary's own row stands in place of its numbered copies.
  for (const each of [...foes, ...blocks]) {
    const stem = stemOf(each.name);
    if (!kinds.has(stem) || fold(each.name) === stem) kinds.set(stem, each);
  }
  return [...kinds.values()];
}

/** The foe as their copies would join the fight: unhurt. */
export function freshCopyOf({ tab, character }: PresentCombatant): Group {
  const [record] = copiesOf(tab.requireRoster().layout, character, 1, []);
  return {
    ruleset: tab.ruleset,
    character: characterOf(tab.ruleset, { ...record, name: character.name }),
    count: 1,
  };
}

/** Adds copies to those that are `present`, or takes the last of those out, until the fight has `count`. */
export function setCopies(
  runner: FightRunner,
  { tab, row }: PresentCombatant,
  { present, count }: { present: readonly PresentCombatant[]; count: number },
  then: Then,
): void {
  const who = identityAt(tab, row);
  const leave = (move: Move): void => move.leave(present.slice(count).map(({ id }) => id));
  if (!who || count <= present.length) return runner.make("Combatants", leave, then);
  const wanted = [{ tabId: tab.id, who, count: count - present.length }];
  addCopies(runner, { wanted, rollsPools: false }, () => undefined, then);
}
