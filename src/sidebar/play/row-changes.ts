// What a move does to the combatants' rows and to the log, gathered into the one write that saves it.

import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { type Change, rulesSeenOn, type Update, type Write, type WrittenRecord } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import type { Dice } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import { act, type Acted, type ActionResult, type Order } from "../../play/action.js";
import { logRow } from "../../play/log.js";
import type { Character } from "../../roster/character.js";
import { logChange, timeNow, updateFor } from "../model/orders.js";
import { type AbsentCombatant, isPresent, type Lineup, type PresentCombatant, rivalsIn } from "./lineup.js";

const MOST_FACES_TO_HIT = 40;

export class RowChanges {
  /** Everyone as the move has left them so far. */
  readonly lineup: Map<string, PresentCombatant | AbsentCombatant>;
  /** Changes that write new combatants, which come first. */
  readonly additions: Change[] = [];
  /** By combatant. */
  private readonly cells = new Map<string, { of: PresentCombatant; cells: WrittenRecord }>();
  private readonly entries: { of: PresentCombatant; order: Order; result: ActionResult }[] = [];

  constructor(
    lineup: Lineup,
    private readonly dice: Dice,
  ) {
    this.lineup = new Map(lineup);
  }

  require(id: string): PresentCombatant {
    const fighter = this.lineup.get(id);
    if (isPresent(fighter)) return fighter;
    throw new Refusal(fighter?.why ?? "That combatant has left the fight.");
  }

  change(of: PresentCombatant, cells: WrittenRecord, after: Character): void {
    this.cells.set(of.id, { of, cells: { ...this.cells.get(of.id)?.cells, ...cells } });
    this.lineup.set(of.id, { ...of, name: after.name, character: after });
  }

  /** Carries an order out, for its giver and its targets. */
  apply(fighter: PresentCombatant, order: Order): Acted {
    const acted = this.actLeniently(fighter, order);
    const present = [...this.lineup.values()].filter(isPresent);
    for (const { before, changes, after } of [acted, ...acted.others]) {
      const changed = present.find(({ character }) => character.values === before.values);
      if (changed) this.change(changed, changes, after);
    }
    return acted;
  }

  log(of: PresentCombatant, order: Order, result: ActionResult): void {
    this.entries.push({ of, order, result });
  }

  /** `undefined` where the spreadsheet is left alone. `note` goes in each row of the log. */
  write(note: string): Write | undefined {
    const byTab = new Map<TabView, Update[]>();
    for (const { of, cells } of this.cells.values()) {
      const update = updateFor(of.tab, of.row, cells);
      if (update) byTab.set(of.tab, [...(byTab.get(of.tab) ?? []), update]);
    }
    const [[first], date] = [this.entries, timeNow()];
    const rows = this.entries.map(({ of, order, result }) =>
      logRow(of.name, { ...order, date, note }, result),
    );
    const changes: Change[] = [
      ...this.additions,
      ...[...byTab].map(
        ([{ id, gameId }, updates]) =>
          ({ kind: "update", tabId: id, gameId, updates, addsColumns: true }) as const,
      ),
      ...(first ? [logChange(first.of.tab.ruleset.game, rows)] : []),
    ];
    return changes.length > 0 ? { changes, rules: [...byTab.keys()].map(rulesSeenOn) } : undefined;
  }

  /** A table often throws the damage along with the attack, so the faces that a miss leaves over are no mistake. */
  private actLeniently(fighter: PresentCombatant, order: Order): Acted {
    const [ruleset, rivals] = [fighter.tab.requireRuleset(), rivalsIn(this.lineup, fighter)];
    const actWith = (dice: Order["dice"]): Acted | Refusal =>
      orRefusal(() => act(ruleset, fighter.character, { ...order, dice }, this.dice, rivals));
    const whole = actWith(order.dice);
    if (!(whole instanceof Refusal)) return whole;
    const faces = order.action === "attack" ? (cellText(order.dice).match(/[^\s,;]+/g) ?? []) : [];
    for (let used = 1; used < Math.min(faces.length, MOST_FACES_TO_HIT); used++) {
      const missed = actWith(faces.slice(0, used).join(" "));
      if (missed instanceof Refusal || missed.isSuccess !== false) continue;
      return { ...missed, working: `${missed.working}. Not needed: ${faces.slice(used).join(" ")}` };
    }
    throw whole;
  }
}
