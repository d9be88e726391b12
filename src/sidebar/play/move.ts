// One move of the GM's, such as a hit or the next turn: what it does to the fight, and the one write that saves it.

import type { Written } from "../../edits/edit.js";
import { identityAt } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { type Change, rulesSeenOn, type Update, type Write, type WrittenRecord } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { fold, quoted, suggestion } from "../../engine/basics/words.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import type { Dice } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import { act, type Acted, type Order } from "../../play/action.js";
import {
  endedEffects,
  type Fight,
  nextRound,
  nextTurn,
  withCombatants,
  withInitiative,
  withoutCombatants,
  withoutEffect,
} from "../../play/fight.js";
import { logRow } from "../../play/log.js";
import { conditionOf, initiativeOf } from "../../play/overview.js";
import type { Rivals } from "../../play/scene.js";
import type { Character } from "../../roster/character.js";
import { inPlainWords } from "../model/credits.js";
import { logChange, timeNow, updateFor } from "../model/orders.js";
import {
  type AbsentCombatant,
  combatantAt,
  isPresent,
  type Lineup,
  namesakesIn,
  numberedNames,
  type PresentCombatant,
  type Seats,
} from "./lineup.js";

/** The fight and who is in it, as plain data. */
export interface Encounter {
  readonly fight: Fight;
  readonly seats: Seats;
  /** How many have ever joined, which gives the next one an id. */
  readonly joined: number;
}

/** One line of what a move came to. */
export interface Line {
  readonly name?: string;
  readonly text: string;
  readonly isRefusal?: boolean;
  /** For a roll: whose it was, and its total and outcome. */
  readonly roll?: { readonly id: string; readonly verdict: string };
}

export interface RosterRow {
  readonly tab: TabView;
  readonly row: number;
}

export const ROLL_INITIATIVE = { action: "roll", what: INITIATIVE } as const;

/** Finds the other side of an opposed roll among the combatants. */
export function rivalsIn(lineup: Lineup, actorId: string): Rivals {
  return (name) => {
    const fighters = [...lineup.values()].filter(isPresent);
    const rival = fighters.find((fighter) => fold(fighter.name) === fold(name));
    if (rival?.id === actorId) throw new Refusal(`${rival.name} cannot be on both sides of a roll.`);
    if (rival) return rival.character;
    const names = fighters.map((fighter) => fighter.name);
    throw new Refusal(`Nobody in the fight is called ${quoted(name)}. ${suggestion(name, names)}`);
  };
}

/** Where the game leaves initiative to the GM, it stays blank until they type it. */
export function rollsInitiative(member: PresentCombatant | AbsentCombatant | undefined): boolean {
  return isPresent(member) && !initiativeOf(member.tab.ruleset, member.character).isTyped;
}

export class Move {
  fight: Fight;
  readonly lines: Line[] = [];
  readonly lineup: Map<string, PresentCombatant | AbsentCombatant>;
  private seats: Seats;
  private joined: number;
  private readonly additions: Change[] = [];
  /** The cells to write, by combatant. */
  private readonly changes = new Map<string, { of: PresentCombatant; cells: WrittenRecord }>();
  private readonly entries: { name: string; tab: TabView; order: Order; acted: Acted }[] = [];

  constructor(
    encounter: Encounter,
    lineup: Lineup,
    private readonly dice: Dice,
  ) {
    ({ fight: this.fight, seats: this.seats, joined: this.joined } = encounter);
    this.lineup = new Map(lineup);
  }

  get encounter(): Encounter {
    return { fight: this.fight, seats: this.seats, joined: this.joined };
  }

  /** `undefined` where the move leaves the spreadsheet alone. */
  writeFor(): Write | undefined {
    const date = timeNow();
    const note = this.fight.round > 0 ? `Round ${this.fight.round}` : "";
    const rows: Written[][] = this.entries.map(({ name, order, acted }) =>
      logRow(name, { ...order, date, note }, acted),
    );
    const [first] = this.entries;
    const byTab = new Map<TabView, Update[]>();
    for (const { of, cells } of this.changes.values()) {
      const update = updateFor(of.tab, of.row, cells);
      if (update) byTab.set(of.tab, [...(byTab.get(of.tab) ?? []), update]);
    }
    const changes: Change[] = [
      ...this.additions,
      ...[...byTab].map(
        ([{ id, gameId }, updates]) =>
          ({ kind: "update", tabId: id, gameId, updates, addsColumns: true }) as const,
      ),
      ...(first ? [logChange(first.tab.ruleset.game, rows)] : []),
    ];
    return changes.length > 0 ? { changes, rules: [...byTab.keys()].map(rulesSeenOn) } : undefined;
  }

  /** Carries an order out for each who can, and says why for the others. It is refused if none can. */
  order(ids: readonly string[], order: Order): void {
    this.requireOwnNames();
    const refusals = this.orderEach(ids, order);
    if (refusals[0] && refusals.length === ids.length) throw refusals[0];
  }

  /** Sets initiative by an order. A round in which nothing has been done yet starts again, in the new order. */
  reorder(ids: readonly string[], order: Order, isTurnUnused: boolean): void {
    const restarted = (): Fight | undefined =>
      nextTurn({ ...this.fight, turn: undefined, done: [] }, this.canAct);
    const isUnused =
      isTurnUnused && !this.fight.done?.some(this.canAct) && this.fight.turn === restarted()?.turn;
    this.order(ids, order);
    if (isUnused) this.fight = restarted() ?? this.fight;
  }

  /** Gives each namesake a name of their own, in the sheet. */
  numberNamesakes(): void {
    for (const [id, name] of numberedNames(this.lineup)) {
      const fighter = this.require(id);
      this.change(fighter, { name }, { ...fighter.character, name });
    }
    const late = this.fight.combatants.filter(({ initiative }) => initiative === undefined);
    if (this.fight.round > 0) this.rollInitiative(late.map(({ id }) => id));
  }

  /** `addition` is the change that writes these characters, where their tab does not have them yet. */
  join(wanted: readonly RosterRow[], addition?: Change): void {
    const keyOf = ({ tab, row }: RosterRow): string => `${tab.id} ${row}`;
    const seated = new Set([...this.lineup.values()].filter(isPresent).map(keyOf));
    const places = wanted.filter((place) => !seated.has(keyOf(place)));
    const ids = places.map((_, i) => String(this.joined + i + 1));
    this.fight = withCombatants(this.fight, ids);
    this.joined += ids.length;
    if (addition) this.additions.push(addition);
    places.forEach(({ tab, row }, i) => {
      const id = ids[i] ?? "";
      const [who, fighter] = [identityAt(tab, row), combatantAt(id, tab, row)];
      if (!who || !fighter) throw new Refusal(`Row ${row + 1} of ${tab.name} has no character.`);
      this.seats = { ...this.seats, [id]: { tabId: tab.id, who } };
      this.lineup.set(id, fighter);
    });
    if (this.fight.round > 0 && namesakesIn(this.lineup).length === 0) this.rollInitiative(ids);
  }

  leave(ids: readonly string[]): void {
    for (const id of ids) this.lineup.delete(id);
    if (ids.includes(this.fight.turn ?? "") && this.lineup.size > 0) this.passTurn();
    this.fight = withoutCombatants(this.fight, ids);
    this.seats = Object.fromEntries(Object.entries(this.seats).filter(([id]) => !ids.includes(id)));
  }

  /** Begins the fight, or goes on to its next turn or round. */
  passTurn(): void {
    this.fight = nextTurn(this.fight, this.canAct) ?? this.startRound();
    const ended = endedEffects(this.fight);
    for (const { id, name } of ended) this.fight = withoutEffect(this.fight, id, name);
    this.lines.unshift(
      ...ended.map(({ id, name }) => ({ name: this.lineup.get(id)?.name, text: `${name} has ended.` })),
    );
  }

  requireOwnNames(): void {
    const [namesake] = namesakesIn(this.lineup);
    if (namesake) throw new Refusal(`${namesake.name} has no name of their own. Number them first.`);
  }

  private require(id: string): PresentCombatant {
    const fighter = this.lineup.get(id);
    if (isPresent(fighter)) return fighter;
    throw new Refusal(fighter?.why ?? "That combatant has left the fight.");
  }

  /** Whatever else this move does finds the character as `after`. */
  private change(of: PresentCombatant, cells: WrittenRecord, after: Character): void {
    this.changes.set(of.id, { of, cells: { ...this.changes.get(of.id)?.cells, ...cells } });
    this.lineup.set(of.id, { ...of, name: after.name, character: after });
  }

  private readonly canAct = (id: string): boolean => {
    const fighter = this.lineup.get(id);
    return isPresent(fighter) && !conditionOf(fighter.tab.ruleset, fighter.character).isDown;
  };

  private startRound(): Fight {
    const { round, combatants } = this.fight;
    const isDue = ({ id, initiative }: Fight["combatants"][number]): boolean => {
      const fighter = this.lineup.get(id);
      if (!isPresent(fighter) || !this.canAct(id)) return false;
      return (
        initiative === undefined ||
        (round > 0 && initiativeOf(fighter.tab.ruleset, fighter.character).everyRound)
      );
    };
    this.rollInitiative(combatants.filter(isDue).map(({ id }) => id));
    return nextRound(this.fight, this.canAct);
  }

  private rollInitiative(ids: readonly string[]): void {
    const rolling = ids.filter((id) => rollsInitiative(this.lineup.get(id)));
    this.orderEach(rolling, ROLL_INITIATIVE);
  }

  private orderEach(ids: readonly string[], order: Order): Refusal[] {
    return ids.flatMap((id) => {
      const outcome = orRefusal(() => this.orderOne(id, order));
      if (!(outcome instanceof Refusal)) return [];
      this.lines.unshift({ text: outcome.message, isRefusal: true });
      return outcome;
    });
  }

  private orderOne(id: string, order: Order): void {
    const fighter = this.require(id);
    const { name, tab, character } = fighter;
    const acted = act(tab.requireRuleset(), character, order, this.dice, rivalsIn(this.lineup, id));
    this.change(fighter, acted.changes, acted.after);
    this.entries.push({ name, tab, order, acted });
    const isInitiative = cellText(order.what) === INITIATIVE;
    const verdict = `${acted.total ?? ""} ${acted.outcome}`.trim();
    const roll = order.action === "roll" && !isInitiative ? { id, verdict } : undefined;
    this.lines.push({ name, text: inPlainWords(acted.working), roll });
    if (isInitiative)
      this.fight = withInitiative(this.fight, id, acted.total ?? undefined, acted.outcome || undefined);
  }
}
