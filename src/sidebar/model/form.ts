// The character form's contents, and how they are kept in step with the row that they came from.

import { type Identity, identityAt } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { WrittenRecord } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { cellText, numberOrText } from "../../engine/reading/cell.js";
import { type CharacterRecord, recordOf } from "../../roster/record.js";

/** The character that a form came from or was added as, as the sheet had them then. */
export interface FormSource {
  readonly tabId: number;
  readonly who: Identity;
  readonly record: WrittenRecord;
  /** The keys of the columns that a formula fills. */
  readonly computed: readonly string[];
}

export interface FormContents {
  /** Loading or clearing starts another form, to which the reply to an earlier write means nothing. */
  readonly id: string;
  readonly draft: WrittenRecord;
  readonly source?: FormSource;
  /** The form made this character, so another name in it probably starts the next. */
  readonly isAdded?: boolean;
}

export function asWritten(record: CharacterRecord): WrittenRecord {
  return Object.fromEntries(Object.entries(record).map(([key, cell]) => [key, numberOrText(cell)]));
}

export function isSame(a: WrittenRecord, b: WrittenRecord, key: string): boolean {
  return cellText(a[key]).trim() === cellText(b[key]).trim();
}

/** The cells of `after` that differ from `before`. */
export function changesBetween(before: WrittenRecord, after: WrittenRecord): WrittenRecord {
  const keys = Object.keys({ ...before, ...after }).filter((key) => !isSame(before, after, key));
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? ""]));
}

export function unsavedChanges({ draft, source }: FormContents): WrittenRecord {
  return changesBetween(source?.record ?? {}, draft);
}

export function sourceAt(tab: TabView, row: number): FormSource {
  const roster = tab.requireRoster();
  const [character, who] = [tab.characterAt(row), identityAt(tab, row)];
  if (!character || !who)
    throw new Refusal(`Row ${row + 1} has no character. Select a cell in a character's row.`);
  const computed = [...roster.layout.places.values()].filter(({ index }) => tab.isFormula(row, index));
  return {
    tabId: tab.id,
    who,
    record: asWritten(recordOf(roster, character)),
    computed: computed.map(({ column }) => column.key),
  };
}

/** Ties a form to a newer state of its row. It keeps whatever it holds beyond `settled`, and the rest follows the row. */
export function tiedTo(source: FormSource, contents: FormContents, settled: WrittenRecord): FormContents {
  return { ...contents, source, draft: { ...source.record, ...changesBetween(settled, contents.draft) } };
}

/** Has a form follow its row. An edited cell still remembers what it was edited from, so that a clash is noticed. */
export function following(source: FormSource, contents: FormContents): FormContents {
  const [edits, loaded] = [unsavedChanges(contents), contents.source?.record ?? {}];
  const clashing = Object.keys(edits).filter(
    (key) => !isSame(edits, source.record, key) && !isSame(loaded, source.record, key),
  );
  const record = { ...source.record, ...Object.fromEntries(clashing.map((key) => [key, loaded[key] ?? ""])) };
  return { ...contents, source: { ...source, record }, draft: { ...source.record, ...edits } };
}
