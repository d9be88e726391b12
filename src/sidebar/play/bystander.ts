// A passer-by who is suddenly part of the fight. Like every combatant they need a row, so they get a tab of their own.

import { planWrite } from "../../edits/plan.js";
import { identityAt } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { Change, WrittenRecord } from "../../edits/write.js";
import { detailFields } from "../../engine/declare/common-fields.js";
import { withCombatants } from "../../play/fight.js";
import { bystanderCells } from "../../roster/request.js";
import { randomSeed, rollNpcs, tableOf } from "../model/generation.js";
import type { FightRunner } from "./fight-runner.js";
import { detailsOf } from "./lineup.js";
import type { Move } from "./move.js";

const LABEL = "Bystander";

function rollBystander({ lineup }: FightRunner, tab: TabView): WrittenRecord {
  const ruleset = tab.requireRuleset();
  const details = (tab.roster?.characters ?? []).flatMap((other) =>
    other ? detailFields.map((field) => ruleset.get(field, other.values) ?? "") : [],
  );
  const taken = [...tab.names, ...details, ...[...lineup.values()].map(({ name }) => name)];
  const [npc = {}] = rollNpcs(ruleset, bystanderCells(ruleset), 1, randomSeed(), taken);
  return npc;
}

/** Says at once what the GM needs to play them by. */
function bringIn(move: Move, tab: TabView, row: number, addition?: Change): void {
  move.join([{ tab, row }], addition);
  const character = tab.characterAt(row);
  if (character) move.lines.unshift({ name: character.name, text: detailsOf({ tab, character }) });
}

function addTo(runner: FightRunner, tabId: number): void {
  const { session, gameId } = runner;
  runner.make(LABEL, (move) => {
    const npc = rollBystander(runner, session.spreadsheet.view(tabId, gameId));
    const addition: Change = { kind: "add", tabId, gameId, records: [npc] };
    const { steps, after } = planWrite(session.spreadsheet, { changes: [addition] });
    for (const step of steps)
      if (step.kind === "edits") bringIn(move, after.view(tabId, gameId), step.at.row, addition);
  });
}

/** The first one has to wait for their tab to be made. */
function addWithTab(runner: FightRunner, name: string): Promise<void> {
  const { session, gameId } = runner;
  return session.perform("Making a tab for bystanders", (active) => {
    session.once(name);
    // A full fight is refused before anything is written.
    withCombatants(runner.fight, [LABEL]);
    const npc = rollBystander(runner, active);
    const table: Change = {
      kind: "table",
      name,
      cells: tableOf(active.ruleset, [npc]),
      roster: { tabId: active.id, gameId },
      isBehind: true,
    };
    return session.write({ changes: [table] }, ({ tabId, row }) => {
      const tab = session.spreadsheet.view(tabId, gameId);
      const who = identityAt(tab, row);
      const removal: Change = { kind: "remove", tabId, gameId, characters: who ? [who] : [] };
      runner.makeNow(LABEL, (move) => bringIn(move, tab, row), undefined, [removal]);
      return undefined;
    });
  });
}

export function addBystander(runner: FightRunner): void {
  const { session, gameId } = runner;
  const name = `${session.tab.ruleset.game.title} bystanders`;
  const tab = session.spreadsheet.rostersOf(gameId).find((roster) => roster.name.startsWith(name));
  if (!tab) return void addWithTab(runner, name);
  session.watch(`bystanders ${gameId}`, [tab.id]);
  addTo(runner, tab.id);
}
