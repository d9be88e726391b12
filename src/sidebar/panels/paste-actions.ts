import { placeOf } from "../../edits/roster-edits.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { WrittenAt, WrittenRecord } from "../../edits/write.js";
import { counted } from "../../engine/basics/words.js";
import { notes, overrides } from "../../engine/declare/common-fields.js";
import { cellText } from "../../engine/reading/cell.js";
import { splitRemark } from "../../engine/reading/number.js";
import { importedRows, importText } from "../../import/index.js";
import { characterOf } from "../../roster/record.js";
import type { Destination } from "../controls/write-buttons.js";
import { panelState } from "../memory.js";
import { asWritten } from "../model/form.js";
import type { Session } from "../session.js";
import { addToRoster, askAboutNamesakes } from "./adding.js";

export const pasteOf = panelState("paste", () => ({ text: "" }));

/** On a live tab a formula fills the derived columns, so a stat block's own numbers go to Overrides, and their remarks to Notes. */
function fittedTo(tab: TabView, record: WrittenRecord): WrittenRecord {
  const { ruleset } = tab;
  const { values } = characterOf(ruleset, record);
  const moved = ruleset.rules.filter(({ key }) => {
    const place = key in record ? placeOf(tab, key) : undefined;
    return !!place && tab.isFormula(tab.tab.rows.length, place.index);
  });
  const pairs = moved.map((rule) => [rule, ruleset.get(rule, values)] as const);
  const text = moved.length > 0 ? ruleset.overridesWith(values, pairs) : undefined;
  if (text === undefined) return record;
  const remarks = moved.flatMap(({ key, label }) =>
    splitRemark(cellText(record[key]))?.remark ? `${label} ${cellText(record[key])}` : [],
  );
  return {
    ...Object.fromEntries(Object.entries(record).filter(([key]) => !moved.some((rule) => rule.key === key))),
    [overrides.key]: text,
    [notes.key]: [...remarks, cellText(record[notes.key])].filter(Boolean).join("; "),
  };
}

/** Writes what was pasted to a new tab or to the end of this one. */
export async function writePasted(session: Session, tab: TabView, place: Destination): Promise<undefined> {
  const paste = pasteOf(session, tab.gameId);
  const { text } = paste.value;
  session.once(text);
  const ruleset = tab.requireRuleset();
  const imported = importText(ruleset, text);
  function conclude({ tabName, row }: WrittenAt): string {
    if (paste.value.text === text) paste.update({ text: "" });
    return `Wrote ${counted(imported.records.length, "stat block")} to ${tabName}, from row ${row + 1}.`;
  }
  if (place === "new tab") {
    const cells = importedRows(imported).map((row) => row.map((cell) => cell ?? ""));
    return session.write(
      { changes: [{ kind: "table", name: `${ruleset.game.title} bestiary`, cells }] },
      conclude,
    );
  }
  tab.requireRoster();
  const records = imported.records.map((record) => fittedTo(tab, asWritten(record)));
  await askAboutNamesakes(session, tab, records);
  return addToRoster(session, tab, records, conclude);
}
