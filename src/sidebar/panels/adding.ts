// What to ask before characters are written to a roster, and what to say of values that had no place in it.

import { labelOfKey, laterKeys, placeOf } from "../../edits/roster-edits.js";
import { rowsCalled } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { Write, WrittenAt, WrittenRecord } from "../../edits/write.js";
import { counted, joinWords } from "../../engine/basics/words.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import type { Session } from "../session.js";

const MOST_LABELS = 8;

function labelsOf(tab: TabView, keys: readonly string[], conjunction?: string): string {
  const labels = keys.slice(0, MOST_LABELS).map((key) => labelOfKey(tab, key));
  const more = keys.length - labels.length;
  return joinWords(more > 0 ? [...labels, counted(more, "other")] : labels, conjunction);
}

/** Asks about the values that a tab has no column for, and answers with the keys of the columns to add. */
export async function offerColumns(
  session: Session,
  tab: TabView,
  records: readonly WrittenRecord[],
): Promise<string[]> {
  const filled = records.flatMap((record) => Object.keys(record).filter((key) => !isBlank(record[key])));
  const unasked = laterKeys(tab);
  const keys = [...new Set(filled)].filter((key) => !placeOf(tab, key) && !unasked.includes(key));
  if (keys.length === 0) return [];
  const add = keys.length === 1 ? "Add the column" : "Add the columns";
  const question = `${tab.name} has no column for ${labelsOf(tab, keys, "or")}.`;
  return (await session.ask(question, [add, "Leave out"])) === add ? keys : [];
}

/** Says which values were not written, and why. */
export function describeLeftOut(tab: TabView, keys: readonly string[] = []): string {
  const sentence = (some: readonly string[], why: string): string =>
    some.length > 0 ? ` Left out, ${why}: ${labelsOf(tab, some)}.` : "";
  const absent = keys.filter((key) => !placeOf(tab, key));
  const filled = keys.filter((key) => !absent.includes(key));
  return sentence(absent, "with no column here") + sentence(filled, "where a formula fills the cell");
}

export async function askAboutNamesakes(
  session: Session,
  tab: TabView,
  records: readonly WrittenRecord[],
): Promise<void> {
  const namesake = records
    .map(({ name }) => cellText(name))
    .find((name) => name && rowsCalled(tab, name).length > 0);
  if (namesake)
    await session.ask(`${tab.name} already has a character called ${namesake}.`, ["Add them all the same"]);
}

/** Ends an action by adding characters to a roster, with any columns that the GM wants for them. */
export async function addToRoster(
  session: Session,
  tab: TabView,
  records: readonly WrittenRecord[],
  then: (at: WrittenAt) => string,
  rules?: Write["rules"],
): Promise<undefined> {
  const addsColumns = (await offerColumns(session, tab, records)).length > 0;
  return session.write(
    { changes: [{ kind: "add", tabId: tab.id, gameId: tab.gameId, records, addsColumns }], rules },
    (at) => then(at) + describeLeftOut(tab, at.leftOut),
  );
}
