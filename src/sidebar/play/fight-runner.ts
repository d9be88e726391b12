// Runs a game's fight. Each move shows at once, is saved behind in one write, and can be taken back.

import { batch, computed, signal } from "@preact/signals";
import { placeOf } from "../../edits/roster-edits.js";
import type { Change, Write } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { memoized, memoizedFor } from "../../engine/basics/memoized.js";
import { capitalized, counted } from "../../engine/basics/words.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import { rollingDice } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import type { Order } from "../../play/action.js";
import { ended, type Fight, NO_FIGHT, withInitiative } from "../../play/fight.js";
import { partsOfWhat } from "../../play/scene.js";
import { unclearInitiative } from "../../roster/unclear-initiative.js";
import { newId, panelState, type State } from "../memory.js";
import { possibleUndo } from "../model/undoing.js";
import type { Session } from "../session.js";
import {
  isPresent,
  type Lineup,
  lineupOf,
  type PresentCombatant,
  reseated,
  type Seats,
  tabIdsOf,
} from "./lineup.js";
import { type Encounter, type MoveLine, Move, ROLL_INITIATIVE } from "./move.js";
import { withSavedEffects } from "./saved-effects.js";

/** How to take a move back. */
interface Undoing {
  readonly id: string;
  readonly label: string;
  readonly write?: Write;
  /** The fight as it was, if the move changed it, and the seats of those who left. */
  readonly fight?: Fight;
  readonly leavers?: Seats;
}

/** What the last move came to. */
export interface MoveReport {
  readonly label: string;
  readonly lines: readonly MoveLine[];
}

/** A move that the spreadsheet refused after it had been shown. */
export interface UnsavedMove {
  readonly label: string;
  /** Makes it again, with the same dice, on the rows as they are now. */
  readonly redo: () => void;
}

/** Is told whether a move was made or refused. */
export type Then = (isMade: boolean) => void;

const encounterOf = panelState<Encounter>("fight", () => ({ fight: NO_FIGHT, seats: {}, joined: 0 }), [
  "fight",
  "seats",
  "joined",
]);
const historyOf = panelState<{ all?: readonly Undoing[]; latest: readonly Undoing[] }>(
  "undo",
  () => ({ latest: [] }),
  ["latest"],
);

/** How much of the history outlives the sidebar. It goes to the script with every write. */
const KEPT_CHARACTERS = 20_000;
const [START, NEXT_TURN, REORDERING] = ["Start", "Next turn", "Initiative: "];
const sizeOf = memoizedFor((undoing: Undoing) => JSON.stringify(undoing).length);

/** What a move is called, before whose it is: `Hit`, `Fireball`, `End of Prone`. */
function titleOf({ action, what }: Order): string {
  const [subject] = partsOfWhat(cellText(what));
  if (action === "use") return subject;
  return action === "effect" ? subject.replace(/^-/, "End of ") : capitalized(cellText(action));
}

export class FightRunner {
  readonly report = signal<MoveReport | undefined>(undefined);
  readonly unsaved = signal<readonly UnsavedMove[]>([]);
  private readonly encounter: State<Encounter>;
  private readonly history: ReturnType<typeof historyOf>;
  private readonly found = computed(() =>
    lineupOf(this.session.spreadsheet, this.gameId, this.encounter.value.seats),
  );

  constructor(
    readonly session: Session,
    readonly gameId: string,
    private readonly newSeed = newId,
  ) {
    this.encounter = encounterOf(session, gameId);
    this.history = historyOf(session, gameId);
  }

  get fight(): Fight {
    return this.encounter.value.fight;
  }

  get lineup(): Lineup {
    return this.found.value;
  }

  /** What Undo would take back. */
  get lastMove(): string | undefined {
    return this.undoings.at(-1)?.label;
  }

  private get undoings(): readonly Undoing[] {
    return this.history.value.all ?? this.history.value.latest;
  }

  /** The first combatant with no place in the order whose typed Initiative may be that place, or else a bonus. */
  get unclear(): (PresentCombatant & { typed: number }) | undefined {
    for (const { id, initiative } of this.fight.combatants) {
      const fighter = initiative === undefined ? this.lineup.get(id) : undefined;
      if (!isPresent(fighter)) continue;
      const [{ layout }, asRead] = [fighter.tab, fighter.tab.characterAt(fighter.row)];
      const typed = layout && asRead && unclearInitiative(layout, asRead);
      if (typed !== undefined) return { ...fighter, typed };
    }
    return undefined;
  }

  /** Whether nothing but initiative has been changed since the turn began. */
  private get isTurnUnused(): boolean {
    const label = this.undoings.filter((each) => !each.label.startsWith(REORDERING)).at(-1)?.label;
    return label === START || label === NEXT_TURN;
  }

  /** A name, or how many. */
  describe(ids: readonly string[]): string {
    return (ids.length === 1 && this.lineup.get(ids[0] ?? "")?.name) || counted(ids.length, "combatant");
  }

  order(ids: readonly string[], order: Order, then?: Then): void {
    const label = `${titleOf(order)}: ${this.describe(ids)}`;
    if (order.action === "roll" && order.what === ROLL_INITIATIVE.what)
      this.make(REORDERING + this.describe(ids), (move) => move.reorder(ids, order, this.isTurnUnused), then);
    else this.make(label, (move) => move.order(ids, order), then);
  }

  /** Takes the GM's own number, or with a blank forgets the one that there is. */
  setInitiative(id: string, amount: string): void {
    if (amount.trim() !== "") return this.order([id], { ...ROLL_INITIATIVE, amount });
    this.make(REORDERING + this.describe([id]), (move) => (move.fight = withInitiative(move.fight, id)));
  }

  /** Takes the numbers in a tab's Initiative column for places in the order. */
  orderAsTyped(tabId: number): void {
    this.make(`${REORDERING}as typed`, (move) => {
      for (const { id, tab, row } of [...move.lineup.values()].filter(isPresent)) {
        const cell = cellText(tab.tab.rows[row]?.[placeOf(tab, INITIATIVE.toLowerCase())?.index ?? -1]);
        if (tab.id === tabId && /^\s*-?\d+\s*$/.test(cell))
          move.fight = withInitiative(move.fight, id, Number(cell));
      }
    });
  }

  passTurn(): void {
    this.make(this.fight.round === 0 ? START : NEXT_TURN, (move) => {
      move.requireOwnNames();
      move.passTurn();
    });
  }

  numberNamesakes(): void {
    this.make("Numbering", (move) => move.numberNamesakes());
  }

  end(): void {
    this.make("End of the fight", (move) => (move.fight = ended(move.fight)));
  }

  leave(ids: readonly string[]): void {
    this.make(`Remove: ${this.describe(ids)}`, (move) => move.leave(ids));
  }

  /** Makes a move once any read that is under way has come in. `play` may throw a refusal. */
  make(label: string, play: (move: Move) => unknown, then?: Then, seed = this.newSeed()): void {
    this.session.dismiss();
    this.session.whenFresh(() => this.makeNow(label, play, { then, seed }));
  }

  /** `written` takes back what the caller has already written for this move. */
  makeNow(
    label: string,
    play: (move: Move) => unknown,
    {
      then,
      seed = this.newSeed(),
      written = [],
    }: { then?: Then; seed?: string; written?: readonly Change[] },
  ): void {
    const outcome = orRefusal(() => this.commit(label, play, seed, written));
    then?.(!(outcome instanceof Refusal));
    if (outcome instanceof Refusal) this.session.report({ kind: "failed", text: outcome.message });
  }

  private commit(
    label: string,
    play: (move: Move) => unknown,
    seed: string,
    written: readonly Change[],
  ): void {
    const before = this.encounter.value;
    const move = new Move(before, this.lineup, rollingDice(seed));
    move.moveSavedEffects();
    play(move);
    const [id, write, { fight, seats, joined }] = [newId(), move.writeFor(), move.encounter];
    const onRefused = (): void => {
      this.restoreSeats(seats);
      this.setEncounter({ fight: withSavedEffects(this.fight, before.fight, () => true) });
      this.forget(id, { label, redo: () => this.make(label, play, undefined, seed) });
    };
    batch(() => {
      const forecast = write && this.session.queue(label, write, onRefused);
      const undo = [...(forecast?.undo.changes ?? []), ...written];
      const leavers = Object.entries(before.seats).filter(([seatId]) => !(seatId in seats));
      this.setEncounter({ fight, joined, seats: reseated(seats, this.gameId, forecast) });
      this.setHistory([
        ...this.undoings,
        {
          id,
          label,
          write: undo.length > 0 ? { changes: undo } : undefined,
          fight: fight === before.fight ? undefined : before.fight,
          leavers: leavers.length > 0 ? Object.fromEntries(leavers) : undefined,
        },
      ]);
      this.report.value = { label, lines: move.lines };
    });
  }

  /** Makes a refused move again, or lets it go. */
  settle(move: UnsavedMove, isWanted: boolean): void {
    this.unsaved.value = this.unsaved.value.filter((other) => other !== move);
    if (isWanted) move.redo();
    else this.session.dismiss();
  }

  undo(): void {
    this.session.dismiss();
    this.session.whenFresh(() => batch(() => this.undoNow()));
  }

  private undoNow(): void {
    const last = this.undoings.at(-1);
    if (!last) return;
    const { label, write, fight = this.fight, leavers } = last;
    const seated = Object.entries({ ...this.encounter.value.seats, ...leavers });
    const seats = Object.fromEntries(
      seated.filter(([id]) => fight.combatants.some((each) => each.id === id)),
    );
    const outcome = orRefusal(() => {
      if (!write) return undefined;
      const { write: possible, reasons } = possibleUndo(this.session.spreadsheet, write);
      return {
        reasons,
        forecast: this.session.queue(`Undoing ${label}`, possible, () => this.restoreSeats(seats)),
      };
    });
    const { reasons = [], forecast } = outcome instanceof Refusal ? {} : (outcome ?? {});
    this.setHistory(this.undoings.slice(0, -1));
    this.setEncounter({ fight, seats: reseated(seats, this.gameId, forecast) });
    this.report.value = {
      label: `Undone. ${label}`,
      lines: reasons.map((text) => ({ text, isRefusal: true })),
    };
    if (!(outcome instanceof Refusal)) return;
    this.report.value = undefined;
    throw new Refusal(
      `${outcome.message} So the sheet keeps "${label}", and Undo goes on to the move before it.`,
    );
  }

  /** A write that was refused has renamed nobody. */
  private restoreSeats(before: Seats): void {
    const seats = Object.entries(this.encounter.value.seats).map(
      ([id, seat]) => [id, before[id] ?? seat] as const,
    );
    this.setEncounter({ seats: Object.fromEntries(seats) });
  }

  private forget(id: string, unsaved: UnsavedMove): void {
    const refused = this.undoings.find((undoing) => undoing.id === id);
    // What it did to the fight stands, and can still be undone.
    this.setHistory(
      this.undoings.flatMap((each) =>
        each !== refused ? each : each.fight ? { ...each, write: undefined } : [],
      ),
    );
    this.report.value = undefined;
    if (refused && !refused.fight) this.unsaved.value = [...this.unsaved.value, unsaved];
  }

  private setEncounter(change: Partial<Encounter>): void {
    this.encounter.update(change);
    this.session.watch(`fight ${this.gameId}`, tabIdsOf(this.encounter.value.seats));
  }

  private setHistory(all: readonly Undoing[]): void {
    let [first, room] = [all.length, KEPT_CHARACTERS];
    for (let next = all[first - 1]; next && (room -= sizeOf(next)) >= 0; next = all[first - 1]) first--;
    this.history.update({ all, latest: all.slice(first) });
  }
}

/** It outlives the panel, which is drawn anew whenever the GM visits a tab of another game. */
export const fightRunnerOf = memoizedFor((session: Session) =>
  memoized((gameId: string) => new FightRunner(session, gameId)),
);
