import type { HostCalls } from "../../../edits/host-calls.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { allGames } from "../../../games/index.js";
import { locked } from "./lock.js";
import { endpointName, type Reply } from "./protocol.js";
import { takeSnapshot } from "./snapshot.js";
import { Store } from "./store.js";
import { tabById } from "./tabs.js";
import { writeOnce } from "./write.js";

const ENDPOINTS: HostCalls = {
  read: takeSnapshot,
  write(call) {
    const verdict = locked(() => writeOnce(call, allGames));
    return { verdict, snapshot: takeSnapshot(call.watched) };
  },
  select(tabId, { row, column }) {
    const sheet = tabById(tabId).activate();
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
  Object.entries<Endpoint<unknown>>({ ...ENDPOINTS }).map(([name, endpoint]) => [
    endpointName(name),
    replying(endpoint),
  ]),
);
