import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { rulesSeenOn, type Write } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { rollingDice } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import { act, type Order } from "../../play/action.js";
import { logRow } from "../../play/log.js";
import { newId, panelState } from "../memory.js";
import { inPlainWords } from "../model/credits.js";
import { logChange, timeNow, updateFor } from "../model/orders.js";
import { rowsWithCharacters } from "../model/ticks.js";
import { possibleUndo } from "../model/undoing.js";
import type { Session } from "../session.js";
import { followRow, formOf, locate } from "./character-actions.js";

interface Step {
  readonly label: string;
  readonly undo: Write;
  /** Taking it back has been refused, so the GM may want to let it stand and go on to the one before. */
  readonly isStuck?: boolean;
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
  const label =
    order.action === "award"
      ? `${cellText(order.amount).trim()} xp to ${name}`
      : `${name}'s raise of ${cellText(order.what)}`;
  if (session.retry(label)) return;
  const [working = ""] = carryOut(session, tab, rows, order, label);
  session.report({
    kind: "done",
    text: whom === "everyone" ? `Awarded ${label} on ${tab.name}.` : inPlainWords(working),
  });
}

/** Forgets the latest step, which then stands. */
export function letStand(session: Session, gameId: string): void {
  const state = advanceHistoryOf(session, gameId);
  state.update({ steps: state.value.steps.slice(0, -1) });
}

/** A step that cannot be taken back stays the latest, so that pressing again never takes back another. */
export function undoAdvance(session: Session, gameId: string): void {
  const state = advanceHistoryOf(session, gameId);
  const last = state.value.steps.at(-1);
  if (!last) return;
  const putBack = (): void => state.update({ steps: [...state.value.steps, { ...last, isStuck: true }] });
  letStand(session, gameId);
  const reasons = orRefusal(() => {
    const { write, reasons } = possibleUndo(session.spreadsheet, last.undo);
    queue(session, gameId, `Taking back ${last.label}`, write, putBack);
    return reasons;
  });
  if (reasons instanceof Refusal) {
    putBack();
    throw reasons;
  }
  session.report({ kind: "done", text: [`Taken back: ${last.label}.`, ...reasons].join("\n") });
}
