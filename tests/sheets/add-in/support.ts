import type { WrittenAt, Write } from "../../../src/edits/write.js";
import type { Snapshot } from "../../../src/edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../../../src/edits/spreadsheet/spreadsheet.js";
import { cellAddress } from "../../../src/engine/reading/cell.js";
import { allGames } from "../../../src/games/index.js";
import type { Verdict, WriteCall } from "../../../src/edits/host-calls.js";
import { builtProject, Rig, type Project } from "../../../tools/preview/rig.js";

let project: Project | undefined;

/** The built script in an empty spreadsheet. */
export function newRig(changes: Partial<Project> = {}) {
  project ??= builtProject();
  return new Rig({ ...project, ...changes });
}

export function snapshotOf(rig: Rig) {
  return (rig.run("partySheetRead", []) as { value: Snapshot }).value;
}

/** The active tab as the sidebar sees it. */
export function viewOf(rig: Rig, gameId = "hibrid") {
  const snapshot = snapshotOf(rig);
  return new Spreadsheet(snapshot, allGames).view(snapshot.selection.tabId, gameId);
}

let writes = 0;

/** Has the script make a write, and answers with its verdict. */
export function send(rig: Rig, write: Write, id = `write ${++writes}`) {
  const call: WriteCall = { id, write, watched: [], state: { version: writes, text: "{}" } };
  const { verdict } = (rig.run("partySheetWrite", call) as { value: { verdict: Verdict } }).value;
  return verdict as { landings?: WrittenAt[]; refusal?: string };
}

/** A row of the active tab, from 1 as the sheet numbers them, under the headers in its first. */
export function rowOf({ book }: Rig, row: number) {
  const values = book.values();
  return Object.fromEntries(
    (values[0] ?? []).map((header, column) => [String(header), values[row - 1]?.[column] ?? ""]),
  );
}

/** A tab's rows that are not empty, each under its headers, without its blank cells. */
export function recordsOn({ book }: Rig, name: string): Record<string, unknown>[] {
  const tab = book.findTab(name);
  const [header = [], ...rows] = tab ? book.values(tab) : [];
  return rows
    .map((cells) => Object.fromEntries(cells.flatMap((cell, i) => (cell === "" ? [] : [[header[i], cell]]))))
    .filter((record) => Object.keys(record).length > 0);
}

/** The address of a cell of the active tab, by its header and its row's number. */
export function cellUnder({ book }: Rig, header: string, row = 2) {
  return cellAddress(row - 1, book.values()[0]!.indexOf(header));
}
