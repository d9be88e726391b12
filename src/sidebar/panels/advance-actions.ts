import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { rulesSeenOn, type Write } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { rollingDice } from "../../engine/dice/dice.js";
import { act, type Order } from "../../play/action.js";
import { logRow } from "../../play/log.js";
import { newId, panelState } from "../memory.js";
import { logChange, timeNow, updateFor } from "../model/orders.js";
import { rowsWithCharacters } from "../model/ticks.js";
import type { Session } from "../session.js";
import { followRow, formOf, locate } from "./character-actions.js";

interface Step {
  readonly label: string;
  readonly undo: Write;
}

const MOST_UNDOS = 20;

/** The raises and awards that can be taken back, latest last. */
export const advanceHistoryOf = panelState("advances", () => ({ steps: [] as readonly Step[] }), ["steps"]);

/** Saves a write behind, and keeps the form on its character whether or not the write is made. */
function queue(session: Session, gameId: string, label: string, write: Write, onRefused: () => void): Write {
  const form = formOf(session, gameId);
  const { id, source } = form.value.now;
  const { undo, follow } = session.queue(label, write, () => {
    onRefused();
    if (form.value.now.id === id) followRow(session, gameId, source?.who);
  });
  followRow(session, gameId, source && follow({ tabId: source.tabId, gameId }, source.who));
  return undo;
}

function carryOut(
  session: Session,
  tab: TabView,
  rows: readonly number[],
  order: Order,
  label: string,
): string[] {
  const [ruleset, gameId] = [tab.requireRuleset(), tab.gameId];
  const [dated, dice] = [{ ...order, date: timeNow() }, rollingDice(newId())];
  const acts = rows.flatMap((row) => {
    const character = tab.characterAt(row);
    return character ? [{ row, name: character.name, acted: act(ruleset, character, dated, dice) }] : [];
  });
  const updates = acts.flatMap(({ row, acted }) => updateFor(tab, row, acted.changes) ?? []);
  const write: Write = {
    changes: [
      { kind: "update", tabId: tab.id, gameId, updates, addsColumns: true },
      logChange(
        ruleset.game,
        acts.map(({ name, acted }) => logRow(name, dated, acted)),
      ),
    ],
    rules: [rulesSeenOn(tab)],
  };
  const state = advanceHistoryOf(session, gameId);
  const undo = queue(session, gameId, label, write, () =>
    state.update({ steps: state.value.steps.filter((step) => step.undo !== undo) }),
  );
  state.update({ steps: [...state.value.steps, { label, undo }].slice(-MOST_UNDOS) });
  return acts.map(({ acted }) => acted.working);
}

/** Gives an order to the form's character, as the sheet has them, or to everyone on their tab. */
export function advance(
  session: Session,
  gameId: string,
  order: Order,
  whom: "character" | "everyone" = "character",
): void {
  const { source } = formOf(session, gameId).value.now;
  const { tab, row } = source ? locate(session, gameId, source) : {};
  if (!source || !tab || row === undefined) throw new Refusal("Load a character first.");
  const rows = whom === "everyone" ? rowsWithCharacters(tab) : [row];
  const name = whom === "everyone" ? counted(rows.length, "character") : source.who.name;
  const label = order.action === "award" ? `The award to ${name}` : `${name}'s raise`;
  const [working = ""] = carryOut(session, tab, rows, order, label);
  session.report({
    kind: "done",
    text: whom === "everyone" ? `Awarded to ${name} on ${tab.name}.` : working,
  });
}

export function undoAdvance(session: Session, gameId: string): void {
  const state = advanceHistoryOf(session, gameId);
  const last = state.value.steps.at(-1);
  if (!last) return;
  // One that can no longer be undone must not bar the way to those before it.
  state.update({ steps: state.value.steps.slice(0, -1) });
  queue(session, gameId, "The undoing", last.undo, () =>
    state.update({ steps: [...state.value.steps, last] }),
  );
  session.report({ kind: "done", text: `${last.label} is taken back.` });
}
