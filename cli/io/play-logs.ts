// The logs of one `play` command: the one that its actions come from, and the one that --log-out names.

import { logTabOf } from "../../src/campaign/log-tab.js";
import type { Game } from "../../src/engine/declare/game.js";
import { cellText } from "../../src/engine/reading/cell.js";
import { formatDelimited } from "../../src/files/csv/write.js";
import { type Chunks, sourceOf } from "../../src/files/source.js";
import { HeldFile } from "../../src/hosts/file/held-file.js";
import { HeldLog } from "../../src/hosts/file/held-log.js";
import { naming } from "../../src/hosts/file/read-campaign.js";

export async function logIn(file: HeldFile, game: Game): Promise<HeldLog | undefined> {
  if (file.tabs.every(({ rows }) => rows.length === 0)) return undefined;
  const { tabs, games } = await file.campaign();
  const seen = await naming(file.label, () => logTabOf(tabs, game, games));
  const tab = seen && file.held(seen);
  await tab?.load();
  return tab && new HeldLog(file, tab);
}

export async function newLog(label: string): Promise<HeldLog> {
  const file = await HeldFile.open(sourceOf(label, new Uint8Array()));
  return new HeldLog(file, file.held({ name: null }));
}

/** A log that was read from text keeps its encoding, separator and line ends, unless it is to change its format. */
export function logContents({ file, tab, rows }: HeldLog, path: string): Chunks | AsyncIterable<string> {
  const isTsv = (name: string): boolean => /\.tsv$/i.test(name);
  if (tab.read && !file.workbook && (!/\.[ct]sv$/i.test(path) || isTsv(path) === isTsv(file.label)))
    return file.bytes();
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const [header = [], ...entries] = rows.map((cells) =>
    Array.from({ length: width }, (_, i) => cells[i] ?? null),
  );
  return formatDelimited(isTsv(path) ? "\t" : ",", header.map(cellText), [entries]);
}
