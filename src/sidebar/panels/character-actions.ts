import { canHold, labelOfKey } from "../../edits/roster-edits.js";
import { findRow, nameOf, rowsCalled, whyNotFound, type Identity } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { WrittenAt, WrittenRecord } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { equipment, name, notes } from "../../engine/declare/common-fields.js";
import { cellText } from "../../engine/reading/cell.js";
import { isEmpty } from "../../roster/record.js";
import { newId, panelState, type State } from "../memory.js";
import {
  asWritten,
  changesBetween,
  following,
  isSame,
  sourceAt,
  tiedTo,
  unsavedChanges,
  type FormContents,
  type FormSource,
} from "../model/form.js";
import { fillBlanks, randomSeed } from "../model/generation.js";
import { merged } from "../model/merge.js";
import type { Session } from "../session.js";
import { addToRoster, describeLeftOut, offerColumns } from "./adding.js";

interface Form {
  readonly now: FormContents;
  /** What it held before each load, fill or clear, latest last. */
  readonly history: readonly FormContents[];
  /** What Undo has taken back, latest last. */
  readonly undone: readonly FormContents[];
}

const MOST_UNDOS = 20;

export const formOf = panelState<Form>(
  "form",
  () => ({ now: { id: newId(), draft: {} }, history: [], undone: [] }),
  ["now"],
);

/** A form's tab is read along with the active one, so that it can be saved from anywhere. */
function setForm(session: Session, gameId: string, form: Partial<Form> & Pick<Form, "now">): void {
  formOf(session, gameId).update(form);
  session.watch(`form ${gameId}`, form.now.source ? [form.now.source.tabId] : []);
}

function replaceForm(session: Session, gameId: string, contents: FormContents): void {
  const { now, history } = formOf(session, gameId).value;
  const isWorthKeeping =
    !isEmpty(now.draft) &&
    JSON.stringify([now.draft, now.source]) !== JSON.stringify([contents.draft, contents.source]);
  setForm(session, gameId, {
    now: contents,
    history: isWorthKeeping ? [...history, now].slice(-MOST_UNDOS) : history,
    undone: [],
  });
}

export function typeInto(form: State<Form>, cells: WrittenRecord): void {
  const { now } = form.value;
  form.update({ now: { ...now, draft: { ...now.draft, ...cells } } });
}

export function clearForm(session: Session): void {
  replaceForm(session, session.tab.gameId, { id: newId(), draft: {} });
}

/** Undo takes the latest of the `history`, and Redo the latest of the `undone`. */
export function stepBack(session: Session, to: "history" | "undone"): void {
  const id = session.tab.gameId;
  const form = formOf(session, id).value;
  const [now, other] = [form[to].at(-1), to === "history" ? ("undone" as const) : ("history" as const)];
  if (now) setForm(session, id, { now, [to]: form[to].slice(0, -1), [other]: [...form[other], form.now] });
}

export function loadSelectedRow(session: Session): undefined {
  const { spreadsheet, selection, tab: shown } = session;
  const game = shown.layout ? undefined : spreadsheet.campaign.rosterGameOf(shown.tab);
  const tab = game ? spreadsheet.view(shown.id, game.id) : shown;
  const source = sourceAt(tab, selection.row);
  replaceForm(session, tab.gameId, { id: newId(), draft: source.record, source });
  session.chooseGame(tab.gameId);
}

export function fillForm(session: Session, gameId: string): void {
  const tab = session.spreadsheet.view(session.tab.id, gameId);
  const { now } = formOf(session, gameId).value;
  replaceForm(session, gameId, {
    ...now,
    draft: asWritten(fillBlanks(tab.requireRuleset(), now.draft, randomSeed(), tab.names)),
  });
}

/** Where a form's character is now, if they can be found. */
export function locate(
  { spreadsheet }: Session,
  gameId: string,
  { tabId, who }: FormSource,
): { tab?: TabView; row?: number } {
  const tab = spreadsheet.findTab(tabId) && spreadsheet.view(tabId, gameId);
  return { tab, row: tab && findRow(tab, who) };
}

/** The form shows its row as it is now, but for what has been edited in it. `who` is for a write that has changed a namesake. */
export function followRow(session: Session, gameId: string, who?: Identity): void {
  const form = formOf(session, gameId);
  const { now } = form.value;
  if (!now.source) return;
  const source = { ...now.source, who: who ?? now.source.who };
  const { tab, row } = locate(session, gameId, source);
  const follows = tab && row !== undefined && !tab.houseRulesRefusal;
  const next = follows ? following(sourceAt(tab, row), now) : { ...now, source };
  if (JSON.stringify(next) !== JSON.stringify(now)) form.update({ now: next });
}

/** Whether the form seems to have gone on from the character that it added, to the next. */
export function isNextCharacter({ isAdded = false, source, draft }: FormContents): boolean {
  return isAdded && !(source?.who.name && isSame(source.record, draft, name.key));
}

/** The row as a write left it or, if it has changed again since, as it is now. */
function sourceAfter(
  session: Session,
  gameId: string,
  { tabId, who }: WrittenAt,
  record: WrittenRecord,
): FormSource | undefined {
  const written = who && { tabId, who, record, computed: [] };
  const { tab, row } = written ? locate(session, gameId, written) : {};
  return tab && row !== undefined && !tab.houseRulesRefusal ? sourceAt(tab, row) : written;
}

/** Ties the form that was saved to its row, even if it has since gone into the history. */
function settle(
  session: Session,
  gameId: string,
  formId: string,
  source: FormSource,
  settled: WrittenRecord,
): void {
  const { now, history, undone } = formOf(session, gameId).value;
  const tied = (contents: FormContents): FormContents =>
    contents.id === formId ? tiedTo(source, contents, { ...contents.source?.record, ...settled }) : contents;
  setForm(session, gameId, { now: tied(now), history: history.map(tied), undone: undone.map(tied) });
}

/** The character's row now. One that cannot be found can be pointed out, by selecting it. */
async function rowToSave(
  session: Session,
  active: TabView,
  source: FormSource,
): Promise<{ tab: TabView; row: number }> {
  const { tab, row } = locate(session, active.gameId, source);
  tab?.requireRoster();
  if (tab && row !== undefined) return { tab, row };
  const reason = tab
    ? whyNotFound(tab, source.who)
    : `The tab that ${nameOf(source.who)} was on has been deleted.`;
  const selected = session.selection.row;
  const other = active.characterAt(selected);
  const advice = "Select their row and save again, or add them as a new row.";
  if (!other) throw new Refusal(`${reason} ${advice}`);
  await session.ask(
    `${reason}\nIs ${nameOf(other)}, in the selected row ${selected + 1}, the same character? If not, cancel. ${advice}`,
    [`Save to ${nameOf(other)}`],
  );
  return { tab: active, row: selected };
}

/** What to save in a cell that both the sheet and the form have changed. */
async function askAbout(
  session: Session,
  tab: TabView,
  key: string,
  versions: readonly WrittenRecord[],
): Promise<string> {
  const [original = "", sheet = "", form = ""] = versions.map((record) => cellText(record[key]));
  const isList = key === equipment.key || tab.ruleset.scope.stat(key)?.format.type === "list";
  const both = isList || key === notes.key ? merged(original, sheet, form, isList) : undefined;
  const answers = {
    "Keep the sheet's": sheet,
    "Use the form's": form,
    ...(both !== undefined && { "Keep both": both }),
  };
  const lines = Object.entries({ Sheet: sheet, Form: form, Both: both }).flatMap(([whose, text]) =>
    text === undefined ? [] : `${whose}: ${text || "(blank)"}`,
  );
  const question = [`${labelOfKey(tab, key)} was changed in the sheet too.`, ...lines].join("\n");
  return answers[await session.ask(question, Object.keys(answers) as (keyof typeof answers)[])] ?? sheet;
}

export async function saveForm(session: Session, active: TabView): Promise<string | undefined> {
  const gameId = active.gameId;
  const form = formOf(session, gameId);
  const { now: contents } = form.value;
  const { id, draft, source } = contents;
  if (!source) return undefined;
  if (isNextCharacter(contents))
    await session.ask(`Saving puts this form in place of ${nameOf(source.who)}, who was just added.`, [
      "Replace them",
    ]);
  const { tab, row } = await rowToSave(session, active, source);
  const current = sourceAt(tab, row);
  const typed = Object.keys(unsavedChanges(contents));
  const added = await offerColumns(session, tab, [unsavedChanges(contents)]);
  const held = typed.filter((key) => added.includes(key) || canHold(tab, row, key));
  const leftOut = typed.filter((key) => !held.includes(key));
  const settled = Object.fromEntries(held.map((key) => [key, draft[key] ?? ""]));
  const wanted = { ...settled };
  for (const key of held) {
    if (isSame(current.record, source.record, key) || isSame(current.record, draft, key)) continue;
    wanted[key] = await askAbout(session, tab, key, [source.record, current.record, draft]);
  }
  // What the GM chose not to save can still be had back, by Undo.
  if (held.some((key) => !isSame(wanted, draft, key)))
    form.update({
      history: [...form.value.history, { ...tiedTo(current, contents, source.record), id: newId() }],
    });

  const changed = held.filter((key) => !isSame(current.record, wanted, key));
  if (changed.length === 0) {
    settle(session, gameId, id, current, settled);
    return `${typed.length > 0 ? "There is nothing more to save." : "Nothing has changed, so there is nothing to save."}${describeLeftOut(tab, leftOut)}`;
  }
  const cells = Object.fromEntries(
    changed.map((key) => [key, { from: current.record[key] ?? "", to: wanted[key] ?? "" }]),
  );
  const updates = [{ who: current.who, cells }];
  session.watch(`form ${gameId}`, [tab.id]);
  return session.write(
    { changes: [{ kind: "update", tabId: tab.id, gameId, updates, addsColumns: true }] },
    (at) => {
      settle(
        session,
        gameId,
        id,
        sourceAfter(session, gameId, at, { ...current.record, ...wanted }) ?? current,
        settled,
      );
      return `${nameOf(at.who ?? current.who)} is saved, in row ${at.row + 1} of ${at.tabName}.${describeLeftOut(tab, leftOut)}`;
    },
  );
}

export async function addForm(session: Session, tab: TabView): Promise<undefined> {
  const gameId = tab.gameId;
  const form = formOf(session, gameId);
  const { id, draft, source } = form.value.now;
  session.once(
    Object.entries(changesBetween({}, draft))
      .map(([key, cell]) => `${key} ${String(cell).trim()}`)
      .sort(),
  );
  tab.requireRoster();
  if (isEmpty(draft)) throw new Refusal("The form is empty. Type something first, or fill the blanks.");
  const typedName = cellText(draft[name.key]).trim();
  const isUnchanged =
    source?.tabId === tab.id &&
    Object.keys(unsavedChanges(form.value.now)).every((key) => !canHold(tab, tab.tab.rows.length, key));
  const [row] = typedName ? rowsCalled(tab, typedName) : [];
  const copy = row ?? (isUnchanged ? findRow(tab, source.who) : undefined);
  if (copy !== undefined)
    await session.ask(`${nameOf({ name: typedName })} is already in row ${copy + 1} of ${tab.name}.`, [
      "Add another",
    ]);

  return addToRoster(session, tab, [draft], (at) => {
    const written = Object.fromEntries(Object.entries(draft).filter(([key]) => !at.leftOut?.includes(key)));
    const [added, { now, history }] = [sourceAfter(session, gameId, at, written), form.value];
    if (added && now.id === id)
      setForm(session, gameId, {
        now: { ...tiedTo(added, now, written), id: newId(), isAdded: true },
        history,
      });
    return `${nameOf({ name: typedName })} is added, as row ${at.row + 1} of ${at.tabName}.`;
  });
}
