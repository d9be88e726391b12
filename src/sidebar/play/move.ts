// One move of the GM's, such as a hit or the next turn, and what it does to the fight.

import { identityAt } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { Change, Write } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { joinWords } from "../../engine/basics/words.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import type { Dice } from "../../engine/dice/dice.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import { afterRound, type Order } from "../../play/action.js";
import { type ActiveEffect, begunSince } from "../../play/effects.js";
import {
  type Fight,
  fromTheTop,
  nextRound,
  nextTurn,
  waitingIn,
  withCombatants,
  withInitiative,
  withoutCombatants,
  withOwnEffects,
} from "../../play/fight.js";
import { actionsForHarmOf, conditionOf, effectsOf, initiativeOf } from "../../play/overview.js";
import { inPlainWords } from "../model/credits.js";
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
import { RowChanges } from "./row-changes.js";
import { savedEffectsOn, withSavedEffects } from "./saved-effects.js";

/** The fight and who is in it, as plain data. */
export interface Encounter {
  readonly fight: Fight;
  readonly seats: Seats;
  /** How many have ever joined, which gives the next one an id. */
  readonly joined: number;
}

/** Whose a roll was, its total and outcome, and whether that is a success. */
export interface RollVerdict {
  readonly id: string;
  readonly text: string;
  readonly isSuccess?: boolean;
}

/** One line of what a move came to. */
export interface MoveLine {
  readonly name?: string;
  readonly text: string;
  readonly isRefusal?: boolean;
  readonly verdict?: RollVerdict;
}

export interface RosterRow {
  readonly tab: TabView;
  readonly row: number;
}

export const ROLL_INITIATIVE = { action: "roll", what: INITIATIVE } as const;

/** Where the game leaves initiative to the GM, it stays blank until they type it. */
export function rollsInitiative(member: PresentCombatant | AbsentCombatant | undefined): boolean {
  return isPresent(member) && !initiativeOf(member.tab.ruleset, member.character).isTyped;
}

export class Move {
  fight: Fight;
  readonly lines: MoveLine[] = [];
  private readonly rows: RowChanges;
  private seats: Seats;
  private joined: number;

  constructor(encounter: Encounter, lineup: Lineup, dice: Dice) {
    ({ fight: this.fight, seats: this.seats, joined: this.joined } = encounter);
    this.rows = new RowChanges(lineup, dice);
  }

  get lineup(): Lineup {
    return this.rows.lineup;
  }

  get encounter(): Encounter {
    return { fight: this.fight, seats: this.seats, joined: this.joined };
  }

  /** `undefined` where the move leaves the spreadsheet alone. */
  writeFor(): Write | undefined {
    return this.rows.write(this.fight.round > 0 ? `Round ${this.fight.round}` : "");
  }

  /** Carries an order out for each who can, and says why for the others. It is refused if none can. */
  order(ids: readonly string[], order: Order): void {
    this.requireOwnNames();
    if (ids.length > 1 && !isBlank(order.dice))
      throw new Refusal("Real dice are for one combatant at a time. Clear them, or choose one.");
    const refusals = this.orderEach(ids, order);
    if (refusals[0] && refusals.length === ids.length) throw refusals[0];
  }

  /** Sets initiative by an order. A round in which nothing has been done yet starts again, in the new order. */
  reorder(ids: readonly string[], order: Order, isTurnUnused: boolean): void {
    const isUnused =
      isTurnUnused &&
      this.fight.turn === fromTheTop(this.fight, this.canAct).turn &&
      !this.fight.done?.some(this.canAct);
    this.order(ids, order);
    if (isUnused) this.beginTurn(fromTheTop(this.fight, this.canAct));
  }

  /** Puts the effects that the first release kept in the fight into their rows. */
  moveSavedEffects(): void {
    const { fight } = this;
    const stuck = fight.combatants.filter((combatant) => {
      const moving = orRefusal(() => {
        for (const { name, rounds } of savedEffectsOn(fight, combatant))
          this.rows.apply(this.rows.require(combatant.id), { action: "effect", what: name, amount: rounds });
      });
      return moving instanceof Refusal;
    });
    this.fight = withSavedEffects(fight, fight, (id) => stuck.some((each) => each.id === id));
  }

  /** Gives each namesake a name of their own, in the sheet. */
  numberNamesakes(): void {
    for (const [id, name] of numberedNames(this.lineup)) {
      const fighter = this.rows.require(id);
      this.rows.change(fighter, { name }, { ...fighter.character, name });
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
    if (addition) this.rows.additions.push(addition);
    places.forEach(({ tab, row }, i) => {
      const id = ids[i] ?? "";
      const [who, fighter] = [identityAt(tab, row), combatantAt(id, tab, row)];
      if (!who || !fighter) throw new Refusal(`Row ${row + 1} of ${tab.name} has no character.`);
      this.seats = { ...this.seats, [id]: { tabId: tab.id, who } };
      this.rows.lineup.set(id, fighter);
    });
    if (this.fight.round > 0 && namesakesIn(this.lineup).length === 0) this.rollInitiative(ids);
  }

  leave(ids: readonly string[]): void {
    for (const id of ids) this.rows.lineup.delete(id);
    if (ids.includes(this.fight.turn ?? "") && this.lineup.size > 0) this.passTurn();
    this.fight = withoutCombatants(this.fight, ids);
    this.seats = Object.fromEntries(Object.entries(this.seats).filter(([id]) => !ids.includes(id)));
  }

  /** Begins the fight, or goes on to its next turn or round. */
  passTurn(): void {
    const { turn, effectsAtStart } = this.fight;
    if (turn !== undefined) this.endTurn(turn, effectsAtStart);
    const [waiting, next] = [waitingIn(this.fight), nextTurn(this.fight, this.canAct)];
    const passedOver = next ? waiting.slice(0, waiting.indexOf(next.turn ?? "")) : waiting;
    for (const id of passedOver) this.passOver(id);
    this.beginTurn(next ?? this.startRound());
    if (!next) for (const id of this.fight.done ?? []) this.passOver(id);
  }

  requireOwnNames(): void {
    const [namesake] = namesakesIn(this.lineup);
    if (namesake) throw new Refusal(`${namesake.name} has no name of their own. Number them first.`);
  }

  /** The GM is reminded of an action that comes with being down, such as a death save. A monster is simply dead. */
  private passOver(id: string): void {
    this.countDown(id);
    const fighter = this.lineup.get(id);
    if (!isPresent(fighter) || fighter.tab.ruleset.isStatBlock(fighter.character.values)) return;
    const names = actionsForHarmOf(fighter.tab.ruleset, fighter.character);
    if (names.length > 0)
      this.lines.unshift({ name: fighter.name, text: `is down. Click them for ${joinWords(names, "or")}.` });
  }

  private effectsOn(id: string): ActiveEffect[] {
    const fighter = this.lineup.get(id);
    return isPresent(fighter) ? effectsOf(fighter.tab.ruleset, fighter.character) : [];
  }

  private beginTurn(fight: Fight): void {
    const { id = "", ownEffects = [] } = fight.combatants.find((each) => each.id === fight.turn) ?? {};
    const effectsAtStart = this.effectsOn(id).filter(({ name }) => !ownEffects.includes(name));
    this.fight = { ...fight, effectsAtStart };
    this.countDown(
      id,
      effectsAtStart.map(({ name }) => name),
    );
  }

  private endTurn(id: string, older?: readonly ActiveEffect[]): void {
    const own = older ? begunSince(older, this.effectsOn(id)) : [];
    this.countDown(id, own);
    this.fight = withOwnEffects(this.fight, id, own);
  }

  /** A round passes for each effect that is not `spared`. Only the end of one goes in the log. */
  private countDown(id: string, spared: readonly string[] = []): void {
    const fighter = this.lineup.get(id);
    if (!isPresent(fighter) || fighter.tab.houseRulesRefusal) return;
    const { name, tab, character } = fighter;
    const passed = orRefusal(() => afterRound(tab.ruleset, character, spared));
    if (!passed || passed instanceof Refusal) return;
    this.rows.change(fighter, passed.changes, passed.after);
    for (const effect of passed.ended) {
      const acted = { dice: "", total: null, outcome: "Ended", working: `${effect} ends` };
      this.rows.log(fighter, { action: "effect", what: `-${effect}` }, acted);
      this.lines.unshift({ name, text: `${effect} has ended.` });
    }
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
    const fighter = this.rows.require(id);
    const [{ name }, acted] = [fighter, this.rows.apply(fighter, order)];
    this.rows.log(fighter, order, acted);
    const isInitiative = order.action === "roll" && cellText(order.what) === INITIATIVE;
    const isRolled = (order.action === "roll" && !isInitiative) || acted.isSuccess !== undefined;
    const verdict = { id, text: `${acted.total ?? ""} ${acted.outcome}`.trim(), isSuccess: acted.isSuccess };
    this.lines.push({
      name,
      text: inPlainWords(acted.working),
      verdict: isRolled && verdict.text ? verdict : undefined,
    });
    if (isInitiative)
      this.fight = withInitiative(this.fight, id, acted.total ?? undefined, acted.outcome || undefined);
  }
}
