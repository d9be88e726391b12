// Finds each combatant's row, however the tabs have been sorted or edited since they joined the fight.

import {
  digestOf,
  findRow,
  identityAt,
  nameOf,
  rowsCalled,
  whyNotFound,
  type Identity,
} from "../../edits/spreadsheet/identity.js";
import type { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { detailFields } from "../../engine/declare/common-fields.js";
import { cellText } from "../../engine/reading/cell.js";
import type { Character } from "../../roster/character.js";

/** Where a combatant is to be found, as plain data. */
export interface Seat {
  readonly tabId: number;
  readonly who: Identity;
  /** Among the combatants of that name, from 1. */
  readonly number: number;
  /** For one of several with the same name: how many there are, and a digest of the cells that a fight leaves alone. */
  readonly among?: { readonly count: number; readonly build: string };
}

/** By the combatant's id. */
export type Seats = Readonly<Record<string, Seat>>;

export interface PresentCombatant {
  readonly id: string;
  /** Namesakes are numbered. */
  readonly name: string;
  readonly tab: TabView;
  readonly row: number;
  readonly character: Character;
}

export interface AbsentCombatant {
  readonly id: string;
  readonly name: string;
  readonly why: string;
}

export type Lineup = ReadonlyMap<string, PresentCombatant | AbsentCombatant>;

export function isPresent(
  member: PresentCombatant | AbsentCombatant | undefined,
): member is PresentCombatant {
  return !!member && "character" in member;
}

function buildAt({ tab, layout, ruleset }: TabView, row: number): string {
  const indexes = ruleset.required.map((field) => layout?.places.get(field)?.index ?? -1);
  return digestOf(indexes.map((index) => cellText(tab.rows[row]?.[index])));
}

function seatAt(tab: TabView, row: number, number: number): Seat | undefined {
  const who = identityAt(tab, row);
  const among = who?.copy && { count: rowsCalled(tab, who.name).length, build: buildAt(tab, row) };
  return who && { tabId: tab.id, who, number, among };
}

export function withSeat(seats: Seats, id: string, tab: TabView, row: number): Seats {
  const name = identityAt(tab, row)?.name;
  const numbers = Object.values(seats).flatMap(({ who, number }) => (who.name === name ? number : []));
  const seat = seatAt(tab, row, Math.max(0, ...numbers) + 1);
  return seat ? { ...seats, [id]: seat } : seats;
}

/**
 * A namesake is known by their cells, and so is lost when one is typed in the sheet. If no row of that name has come
 * or gone, they are in the row that no other combatant has, and that is built as they are or is the only one left.
 */
function rowsOn(tab: TabView, seats: readonly (readonly [string, Seat])[]): Map<string, number> {
  const rows = new Map<string, number>();
  const taken = new Set<number>();
  const take = (id: string, row: number | undefined): void => {
    if (row === undefined || taken.has(row)) return;
    rows.set(id, row);
    taken.add(row);
  };
  for (const [id, { who }] of seats) take(id, findRow(tab, who));
  for (const [id, { who, among }] of seats) {
    const namesakes = rowsCalled(tab, who.name);
    if (rows.has(id) || among?.count !== namesakes.length) continue;
    const free = namesakes.filter((row) => !taken.has(row));
    const alike = free.filter((row) => buildAt(tab, row) === among.build);
    const lostTwins = seats.filter(
      ([other, seat]) => !rows.has(other) && seat.who.name === who.name && seat.among?.build === among.build,
    );
    take(id, alike.length === lostTwins.length ? alike[0] : free.length === 1 ? free[0] : undefined);
  }
  return rows;
}

function nameAt(seats: Seats, { who, number }: Seat): string {
  const isShared =
    number > 1 || Object.values(seats).some((other) => other.number > 1 && other.who.name === who.name);
  return isShared ? `${nameOf(who)} #${number}` : nameOf(who);
}

/** The combatant whose seat was found to be this row, or was not found. */
export function combatantAt(
  seats: Seats,
  id: string,
  tab: TabView | undefined,
  row = -1,
): PresentCombatant | AbsentCombatant {
  const seat = seats[id];
  const [name, character] = [seat ? nameAt(seats, seat) : "", tab?.characterAt(row)];
  if (!tab || !seat) return { id, name, why: `The tab that had ${name} has been deleted.` };
  return character
    ? { id, name, tab, row, character: tab.roster?.reader.derived.asItStands(character) ?? character }
    : { id, name, why: tab.rosterRefusal?.message ?? whyNotFound(tab, seat.who) };
}

export function lineupOf(spreadsheet: Spreadsheet, gameId: string, seats: Seats): Lineup {
  return new Map(
    tabIdsOf(seats).flatMap((tabId) => {
      const seated = Object.entries(seats).filter(([, seat]) => seat.tabId === tabId);
      const tab = spreadsheet.findTab(tabId) && spreadsheet.view(tabId, gameId);
      const rows = tab && rowsOn(tab, seated);
      return seated.map(([id]) => [id, combatantAt(seats, id, tab, rows?.get(id))] as const);
    }),
  );
}

export function tabIdsOf(seats: Seats): number[] {
  return [...new Set(Object.values(seats).map(({ tabId }) => tabId))];
}

/** The seats once a write has left the spreadsheet as `after`. A write moves no row, but changes how namesakes differ. */
export function reseated(seats: Seats, lineup: Lineup, after: Spreadsheet): Seats {
  const moved = Object.entries(seats).map(([id, seat]): [string, Seat] => {
    const fighter = lineup.get(id);
    if (!isPresent(fighter)) return [id, seat];
    const tab = after.view(seat.tabId, fighter.tab.gameId);
    const isPlain = !seat.among && rowsCalled(tab, seat.who.name).length === 1;
    return [id, isPlain ? seat : (seatAt(tab, fighter.row, seat.number) ?? seat)];
  });
  return Object.fromEntries(moved);
}

/** What a GM plays an NPC by: `Looks: … Manner: …` */
export function detailsOf({
  tab: { ruleset },
  character,
}: Pick<PresentCombatant, "tab" | "character">): string {
  const texts = detailFields.flatMap((field) => {
    const text = ruleset.get(field, character.values);
    return text ? `${field.label.replace(/^NPC /, "")}: ${text.replace(/\.$/, "")}.` : [];
  });
  return texts.join(" ");
}
