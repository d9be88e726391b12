import type { HostCalls } from "../../../edits/host-calls.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { allGames } from "../../../games/index.js";
import { locked } from "./lock.js";
import { type Digests, tabToSend } from "./patches.js";
import {
  endpointName,
  type Reply,
  type ScriptWriteCall,
  type ScriptWriteReply,
  type SentSnapshot,
} from "./protocol.js";
import { Store } from "./store.js";
import { TabReader } from "./tab-reader.js";
import { Writer } from "./write.js";

function snapshotToSend(reader: TabReader, watched: readonly number[], digests: Digests = {}): SentSnapshot {
  const snapshot = reader.snapshot(watched);
  return {
    ...snapshot,
    tabs: snapshot.tabs.map((tab) => tabToSend(tab, digests, reader.originals.get(tab.id))),
  };
}

function write(call: ScriptWriteCall): ScriptWriteReply {
  const { watched, shortcut, digests = {} } = call;
  const writer = new Writer(allGames);
  const { reader } = writer;
  const verdict = locked(() => writer.makeOnce(call));
  if (!shortcut || !writer.tookShortcut)
    return { verdict, snapshot: snapshotToSend(reader, watched, digests) };
  const rosters = shortcut.rosters.map(({ id }) =>
    tabToSend(reader.tab(id), digests, reader.originals.get(id)),
  );
  return { verdict, rosters };
}

const read = (watched: readonly number[], digests?: Digests): SentSnapshot =>
  snapshotToSend(new TabReader(), watched, digests);

const SMALL_ENDPOINTS: Omit<HostCalls, "read" | "write"> = {
  select(tabId, { row, column }) {
    const sheet = new TabReader().sheet(tabId).activate();
    // A missing column is reported just past the header, which may be past the grid.
    sheet
      .getRange(Math.min(row + 1, sheet.getMaxRows()), Math.min(column + 1, sheet.getMaxColumns()))
      .activate();
    return null;
  },
  keep(state) {
    locked(() => new Store().save(state));
    return null;
  },
  recall: () => new Store().state ?? null,
};

type Endpoint<T> = (...args: never[]) => T;

function replying(endpoint: Endpoint<unknown>): Endpoint<Reply<unknown>> {
  return (...args) => {
    try {
      return { value: endpoint(...args) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  };
}

export const SIDEBAR_ENDPOINTS = Object.fromEntries(
  Object.entries<Endpoint<unknown>>({ read, write, ...SMALL_ENDPOINTS }).map(([name, endpoint]) => [
    endpointName(name),
    replying(endpoint),
  ]),
);
