// Who is on which side of a simulated fight.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { sum } from "../../engine/basics/numbers.js";
import { quoted, withThousands } from "../../engine/basics/words.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import { copyNamer } from "../../roster/stat-blocks.js";
import { hasSameRules, type Party } from "../party.js";

/** A character, or several copies of one. */
export interface Group {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly count: number;
}

export interface FightSide {
  /** Without one, it is called by those who are on it. */
  readonly name?: string;
  readonly groups: readonly Group[];
}

/** One combatant, under a name that nobody else in the fight has. */
export interface Entrant {
  readonly name: string;
  /** The place of their side among the sides. */
  readonly side: number;
  readonly character: Character;
}

const COUNT_AFTER = /^(.+?)\s*[x×*]\s*(\d+)$/i;
const COUNT_BEFORE = /^(\d+)\s*[x×*]?\s+(.+)$/i;

/** Reads a tab's name, or names with `;` between them. `Goblin x4` is four copies, unless someone is called that. */
export function readSide(party: Party, text: string): FightSide {
  function groupsIn(item: string): Group[] {
    const [, before = "", second] = COUNT_BEFORE.exec(item) ?? [];
    const [, name = second, count = before] = COUNT_AFTER.exec(item) ?? [];
    const isCounted = name !== undefined && orRefusal(() => party.named(item)) instanceof Refusal;
    const members = party.named(isCounted ? name : item);
    return members.map(({ ruleset, character }) => ({
      ruleset,
      character,
      count: isCounted ? Number(count) : 1,
    }));
  }
  const items = text.split(";").flatMap((item) => item.trim() || []);
  if (items.length === 0)
    throw new Refusal("A side is blank. Give a tab's name, or names with ; between them.");
  const groups = items.flatMap(groupsIn);
  return { name: items.length === 1 && groups.length > 1 ? items[0] : undefined, groups };
}

export function groupName({ character, count }: Pick<Group, "character" | "count">): string {
  return (character.name || "Unnamed") + (count === 1 ? "" : ` x${count}`);
}

export function sideName({ name, groups }: FightSide): string {
  return name ?? groups.map(groupName).join("; ");
}

export function headcount(sides: readonly FightSide[]): number {
  return sum(sides.flatMap(({ groups }) => groups.map(({ count }) => count)));
}

/** The rules that all of them are under. It refuses sides that cannot make a fight. */
export function rulesOfFight(sides: readonly FightSide[]): Ruleset {
  const groups = sides.flatMap((side) => side.groups);
  const [first] = groups;
  if (!first || sides.length < 2 || sides.some((side) => side.groups.length === 0))
    throw new Refusal("A fight needs at least two sides, with someone on each.");
  const odd = groups.find(({ count }) => !Number.isInteger(count) || count < 1);
  if (odd)
    throw new Refusal(`${quoted(groupName(odd))} is no number of copies. Give a whole number, 1 or more.`);
  if (headcount(sides) > LIMITS.combatants)
    throw new Refusal(
      `A fight takes at most ${LIMITS.combatants} combatants, and this would make ${withThousands(headcount(sides))}.`,
    );
  const stranger = groups.find(({ ruleset }) => !hasSameRules(ruleset, first.ruleset));
  if (!stranger) return first.ruleset;
  throw new Refusal(
    `${stranger.character.name} is under other house rules than ${first.character.name}. Put them under the same.`,
  );
}

/** Copies and namesakes are numbered. */
export function entrantsOf(sides: readonly FightSide[]): Entrant[] {
  const namer = copyNamer([]);
  // In a log, a semicolon parts one name from the next.
  const groups = sides.flatMap(({ groups }, side) =>
    groups.map(({ character, count }) => {
      const nextName = namer(groupName({ character, count: 1 }).replace(/;/g, ","), count);
      // Those who come alone are named first, so that no copy takes a name of theirs.
      return { side, character, count, nextName, own: count === 1 ? nextName() : undefined };
    }),
  );
  return groups.flatMap(({ side, character, count, nextName, own }) =>
    Array.from({ length: count }, () => ({ name: own ?? nextName(), side, character })),
  );
}
