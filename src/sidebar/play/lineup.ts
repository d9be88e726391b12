// Finds each combatant's row, however the tabs have been sorted or edited since they joined the fight.

import type { Forecast } from "../../edits/forecast.js";
import { findRow, type Identity, nameOf, rowsCalled, whyNotFound } from "../../edits/spreadsheet/identity.js";
import type { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { rulesDigest } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { fold, quoted, suggestion } from "../../engine/basics/words.js";
import { detailFields } from "../../engine/declare/common-fields.js";
import type { Rivals } from "../../play/scene.js";
import type { Character } from "../../roster/character.js";

/** Where a combatant is to be found, as plain data. */
export interface Seat {
  readonly tabId: number;
  readonly who: Identity;
}

/** By the combatant's id. */
export type Seats = Readonly<Record<string, Seat>>;

export interface PresentCombatant {
  readonly id: string;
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

export function combatantAt(id: string, tab: TabView, row: number): PresentCombatant | undefined {
  const read = tab.characterAt(row);
  const character = read && tab.roster?.reader.derived.asItStands(read);
  return character && { id, name: character.name || "Unnamed", tab, row, character };
}

export function lineupOf(spreadsheet: Spreadsheet, gameId: string, seats: Seats): Lineup {
  function find(id: string, { tabId, who }: Seat): PresentCombatant | AbsentCombatant {
    const name = nameOf(who);
    if (!spreadsheet.findTab(tabId)) return { id, name, why: `The tab that had ${name} has been deleted.` };
    const tab = spreadsheet.view(tabId, gameId);
    const found = combatantAt(id, tab, findRow(tab, who) ?? -1);
    return found ?? { id, name, why: tab.rosterRefusal?.message ?? whyNotFound(tab, who) };
  }
  return new Map(Object.entries(seats).map(([id, seat]) => [id, find(id, seat)]));
}

export function tabIdsOf(seats: Seats): number[] {
  return [...new Set(Object.values(seats).map(({ tabId }) => tabId))];
}

/** The seats once a write has been made, which may have renamed some. */
export function reseated(seats: Seats, gameId: string, forecast: Forecast | undefined): Seats {
  if (!forecast) return seats;
  const { after, follow } = forecast;
  const isKnownByName = ({ tabId, who }: Seat): boolean =>
    !after.findTab(tabId) || (!who.copy && rowsCalled(after.view(tabId, gameId), who.name).length === 1);
  const followed = ({ tabId, who }: Seat): Seat => ({ tabId, who: follow({ tabId, gameId }, who) });
  return Object.fromEntries(
    Object.entries(seats).map(([id, seat]) => [id, isKnownByName(seat) ? seat : followed(seat)]),
  );
}

/** Finds the targets and rivals of one combatant's order among the others. */
export function rivalsIn(lineup: Lineup, { tab }: PresentCombatant): Rivals {
  return (name) => {
    const fighters = [...lineup.values()].filter(isPresent);
    const rival = fighters.find((fighter) => fold(fighter.name) === fold(name));
    if (!rival) {
      const names = fighters.map((fighter) => fighter.name);
      throw new Refusal(`Nobody in the fight is called ${quoted(name)}. ${suggestion(name, names)}`);
    }
    const { ruleset } = rival.tab;
    if (ruleset === tab.ruleset || rulesDigest(ruleset) === rulesDigest(tab.ruleset)) return rival.character;
    throw new Refusal(`${rival.name} is under other house rules. Roll for each character in turn.`);
  };
}

/** Those whom a sort or the log could mix up: another on their tab or in the fight has their name, or they have none. */
export function namesakesIn(lineup: Lineup): PresentCombatant[] {
  const present = [...lineup.values()].filter(isPresent);
  const counts = new Map<string, number>();
  for (const { name } of present) counts.set(fold(name), (counts.get(fold(name)) ?? 0) + 1);
  return present.filter(
    ({ tab, character: { name } }) =>
      name === "" || counts.get(fold(name)) !== 1 || rowsCalled(tab, name).length > 1,
  );
}

/** A name of their own for each namesake, by id: Goon 1, Goon 2. */
export function numberedNames(lineup: Lineup): Map<string, string> {
  const tabs = new Set([...lineup.values()].filter(isPresent).map(({ tab }) => tab));
  const taken = new Set([...tabs].flatMap(({ names }) => names.map(fold)));
  return new Map(
    namesakesIn(lineup).map(({ id, name }) => {
      const stem = name.replace(/ \d+$/, "");
      let number = 1;
      while (taken.has(fold(`${stem} ${number}`))) number++;
      taken.add(fold(`${stem} ${number}`));
      return [id, `${stem} ${number}`];
    }),
  );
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
