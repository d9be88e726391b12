// The host that is a Google spreadsheet. It keeps what it last read, so that the script need send only what is new.

import { isOwnTab } from "../campaign/tab.js";
import type { Snapshot } from "../edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../edits/spreadsheet/spreadsheet.js";
import { rulesSeenOn, type Write } from "../edits/write.js";
import { orRefusal, Refusal } from "../engine/basics/errors.js";
import type { GameList } from "../engine/declare/game.js";
import { tabDigest, tabReceived, type Digests } from "../hosts/sheets/add-in/patches.js";
import {
  endpointName,
  type Reply,
  type ScriptWriteCall,
  type ScriptWriteReply,
  type SentSnapshot,
  type Shortcut,
  type TabName,
} from "../hosts/sheets/add-in/protocol.js";
import type { Host } from "./host.js";

/** Calls a top-level function of the script. */
export type ScriptRunner = (name: string, args: readonly unknown[]) => Promise<unknown>;

type Runner = {
  withSuccessHandler(handler: (reply: unknown) => void): Runner;
  withFailureHandler(handler: (error: unknown) => void): Runner;
} & Record<string, (...args: unknown[]) => void>;

declare const google: { readonly script: { readonly run: Runner } };

export const runInGoogle: ScriptRunner = (name, args) =>
  new Promise((resolve, reject) => {
    const runner = google.script.run.withSuccessHandler(resolve).withFailureHandler(reject);
    runner[name]?.(...args);
  });

const NOTHING_READ: Snapshot = { tabs: [], names: [], selection: { tabId: -1, row: 0, column: 0 } };

function digestsOf({ tabs }: Snapshot): Digests {
  return Object.fromEntries(tabs.map((tab) => [tab.id, tabDigest(tab)]));
}

function snapshotFrom(sent: SentSnapshot, known: Snapshot): Snapshot {
  return { ...sent, tabs: sent.tabs.map((tab) => tabReceived(tab, known.tabs)) };
}

function namesOf(tabs: readonly (TabName | undefined)[]): TabName[] {
  return [...new Set(tabs)].flatMap((tab) => (tab ? [{ id: tab.id, name: tab.name }] : []));
}

/** The tabs that a move in play needs. Any other write has none, nor has one whose log is yet to be made. */
function shortcutFor({ changes, rules = [] }: Write, spreadsheet: Spreadsheet): Shortcut | undefined {
  const { campaign } = spreadsheet;
  const updates = changes.filter((change) => change.kind === "update");
  const logs = changes.flatMap((change) =>
    change.kind === "log" || change.kind === "unlog" ? (spreadsheet.tabNamed(change.name) ?? []) : [],
  );
  if (updates.length + logs.length < changes.length) return undefined;
  const views = [...updates, ...rules].map(({ tabId, gameId }) => spreadsheet.view(tabId, gameId));
  if (views.some(({ tab }) => !tab.isWhole)) return undefined;
  const ruleTabs = views.map(({ game, gameId, tab }) =>
    campaign.houseRulesTabOf(game, spreadsheet.ownRulesFor(gameId) ?? tab),
  );
  return {
    rosters: namesOf(views.map(({ tab }) => tab)),
    ruleTabs: namesOf(views.length > 0 ? [...ruleTabs, ...campaign.tabs.filter(isOwnTab)] : []),
    logs: namesOf(logs),
    rules: [...new Set(views)].map(rulesSeenOn),
  };
}

export function appsScriptHost(run: ScriptRunner, games: GameList): Host {
  /** Calls are numbered as they are sent. `known` is the answer to call number `answered`. */
  let [known, sent, answered] = [NOTHING_READ, 0, 0];
  /** The number of the last call that meant to see more than `known` shows. */
  let lastLook = 0;

  async function call<T>(name: keyof Host, ...args: unknown[]): Promise<T> {
    const reply = (await run(endpointName(name), args)) as Reply<T>;
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply.value;
  }

  function learn(number: number, snapshot: Snapshot): Snapshot {
    if (number > answered) [known, answered] = [snapshot, number];
    return snapshot;
  }

  return {
    async read(watched) {
      const [number, base] = [(lastLook = ++sent), known];
      return learn(number, snapshotFrom(await call("read", watched, digestsOf(base)), base));
    },

    async write(writeCall) {
      const [number, base] = [++sent, known];
      // The reply stands in for any read that it overtakes, and then has to show every tab.
      const shortcut =
        answered >= lastLook
          ? orRefusal(() => shortcutFor(writeCall.write, new Spreadsheet(base, games)))
          : undefined;
      const sending: ScriptWriteCall = {
        ...writeCall,
        digests: digestsOf(base),
        ...(shortcut && !(shortcut instanceof Refusal) && { shortcut }),
      };
      const { verdict, ...reply } = await call<ScriptWriteReply>("write", sending);
      if ("snapshot" in reply)
        return { verdict, snapshot: learn(number, snapshotFrom(reply.snapshot, base)) };
      const rosters = reply.rosters.map((tab) => tabReceived(tab, base.tabs));
      const tabs = base.tabs.map((tab) => rosters.find(({ id }) => id === tab.id) ?? tab);
      return { verdict, snapshot: learn(number, { ...base, tabs }) };
    },

    select(tabId, cell) {
      lastLook = ++sent;
      return call("select", tabId, cell);
    },
    keep: (state) => call("keep", state),
    recall: () => call("recall"),
  };
}
