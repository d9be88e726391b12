// Those who are made for a fight: a passer-by, or copies of a stat block. Like every combatant they need a row,
// so each kind has a tab of its own.

import { planWrite } from "../../edits/plan.js";
import { identityAt, requireRow } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { Change, WrittenRecord } from "../../edits/write.js";
import { rollingDice } from "../../engine/dice/dice.js";
import { withCombatants } from "../../play/fight.js";
import { copiesOf } from "../../roster/copies.js";
import { columnsOf } from "../../roster/record.js";
import { bystanderCells } from "../../roster/request.js";
import { newId } from "../memory.js";
import { asWritten } from "../model/form.js";
import { randomSeed, rollNpcs, tableOf, takenOn } from "../model/generation.js";
import type { FightRunner, Then } from "./fight-runner.js";
import { detailsOf, type Seat } from "./lineup.js";
import type { Move, RosterRow } from "./move.js";

interface Newcomers {
  /** The move's. */
  readonly label: string;
  /** What their tab is called, after the game's title. */
  readonly plural: string;
  /** Makes them up, without the names and details that are `taken`. */
  readonly records: (taken: readonly string[]) => WrittenRecord[];
  /** The change that makes their tab, if there is none yet. */
  readonly table: (name: string, records: readonly WrittenRecord[]) => Change;
  /** Whatever else the move does, once they have joined. */
  readonly also: (move: Move, rows: readonly RosterRow[]) => void;
}

const rowsFrom = (tab: TabView, first: number, { length }: readonly unknown[]): RosterRow[] =>
  Array.from({ length }, (_, i) => ({ tab, row: first + i }));

function takenIn({ lineup }: FightRunner, tab: TabView): string[] {
  return [...takenOn(tab), ...[...lineup.values()].map(({ name }) => name)];
}

function addTo(runner: FightRunner, tabId: number, { label, records, also }: Newcomers, then?: Then): void {
  const { session, gameId } = runner;
  function play(move: Move): void {
    const made = records(takenIn(runner, session.spreadsheet.view(tabId, gameId)));
    const addition: Change = { kind: "add", tabId, gameId, records: made, addsColumns: true };
    const { steps, after } = planWrite(session.spreadsheet, { changes: [addition] });
    const rows = steps.flatMap((step) =>
      step.kind === "edits" ? rowsFrom(after.view(tabId, gameId), step.at.row, made) : [],
    );
    move.join(rows, addition);
    also(move, rows);
  }
  runner.make(label, play, then);
}

/** The first have to wait for their tab to be made. */
function addWithTab(runner: FightRunner, name: string, newcomers: Newcomers, then?: Then): Promise<void> {
  const { session, gameId } = runner;
  const { label, plural, records, table, also } = newcomers;
  return session.perform(`Making a tab for ${plural}`, (active) => {
    session.once(name);
    const made = records(takenIn(runner, active));
    // A full fight is refused before anything is written.
    withCombatants(runner.fight, made.map(String));
    return session.write({ changes: [table(name, made)] }, ({ tabId, row }) => {
      const rows = rowsFrom(session.spreadsheet.view(tabId, gameId), row, made);
      const characters = rows.flatMap((each) => identityAt(each.tab, each.row) ?? []);
      function play(move: Move): void {
        move.join(rows);
        also(move, rows);
      }
      runner.makeNow(label, play, { then, written: [{ kind: "remove", tabId, gameId, characters }] });
      return undefined;
    });
  });
}

function bringIn(runner: FightRunner, newcomers: Newcomers, then?: Then): void {
  const { session, gameId } = runner;
  const name = `${session.tab.ruleset.game.title} ${newcomers.plural}`;
  const tab = session.spreadsheet.rostersOf(gameId).find((roster) => roster.name.startsWith(name));
  if (!tab) return void addWithTab(runner, name, newcomers, then);
  session.watch(name, [tab.id]);
  addTo(runner, tab.id, newcomers, then);
}

export function addBystander(runner: FightRunner): void {
  const { session, gameId } = runner;
  const active = (): TabView => session.spreadsheet.view(session.tab.id, gameId);
  bringIn(runner, {
    label: "Bystander",
    plural: "bystanders",
    records(taken) {
      const ruleset = active().requireRuleset();
      return [...rollNpcs(ruleset, bystanderCells(ruleset), 1, randomSeed(), taken)];
    },
    table: (name, records) => ({
      kind: "table",
      name,
      cells: tableOf(active().ruleset, records),
      roster: { tabId: active().id, gameId },
      isBehind: true,
    }),
    // The GM needs at once what to play them by.
    also(move, [{ tab, row } = { tab: active(), row: -1 }]) {
      const character = tab.characterAt(row);
      if (character) move.lines.unshift({ name: character.name, text: detailsOf({ tab, character }) });
    },
  });
}

export interface Copying extends Seat {
  readonly count: number;
}

/** Adds numbered copies of stat blocks, in a move that `also` completes. Their own rows stay as they are. */
export function addCopies(
  runner: FightRunner,
  { wanted, rollsPools }: { wanted: readonly Copying[]; rollsPools: boolean },
  also: (move: Move) => void,
  then?: Then,
): void {
  const { session, gameId } = runner;
  function records(taken: readonly string[]): WrittenRecord[] {
    const names = [...taken];
    return wanted.flatMap(({ tabId, who, count }) => {
      const tab = session.spreadsheet.view(tabId, gameId);
      const [{ layout }, character] = [tab.requireRoster(), tab.characterAt(requireRow(tab, who))];
      const dice = rollsPools ? rollingDice(newId()) : undefined;
      const copies = character
        ? copiesOf(layout, character, count, [...names, ...tab.names], dice).map(asWritten)
        : [];
      names.push(...copies.map(({ name }) => String(name)));
      return copies;
    });
  }
  // Their numbers are as typed, so their tab has no formulas.
  function table(name: string, copies: readonly WrittenRecord[]): Change {
    const columns = columnsOf(session.tab.ruleset).filter(({ key }) => copies.some((copy) => key in copy));
    const rows = copies.map((copy) => columns.map(({ key }) => copy[key] ?? ""));
    return { kind: "table", name, cells: [columns.map(({ label }) => label), ...rows], isBehind: true };
  }
  bringIn(runner, { label: "Combatants", plural: "foes", records, table, also }, then);
}
