// A sidebar with no page: its session and its panels' actions, with the built script or the file host behind them.

import { setImmediate as tick } from "node:timers/promises";

import type { GameList } from "../../src/engine/declare/game.js";
import { allGames } from "../../src/games/index.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { endpointName } from "../../src/hosts/sheets/add-in/protocol.js";
import { appsScriptHost } from "../../src/sidebar/apps-script-host.js";
import { Session, type Action } from "../../src/sidebar/session.js";
import { DIRECT, type Network } from "../../tools/preview/network.js";
import type { Rig } from "../../tools/preview/rig.js";

export class Headless {
  session!: Session;
  network: Network = DIRECT;
  /** Every question that has been put. */
  readonly questions: string[] = [];
  /** Every message that has been shown. */
  readonly messages: string[] = [];
  /** What the browser stores. Emptying it stands for going to another browser. */
  readonly storage = new Map();
  private callsUnderWay = 0;

  constructor(
    readonly rig: Rig | FileHost,
    private readonly games: GameList = allGames,
  ) {
    if (!(rig instanceof FileHost)) rig.reusesScope = true;
  }

  get said() {
    return this.session.status?.text ?? "";
  }

  /** Opens the sidebar, closing any that is open. */
  async open() {
    const { rig } = this;
    const call = async (endpoint: string, deliver: () => unknown) => {
      if (this.session !== session) throw new Error("The sidebar has been closed.");
      this.callsUnderWay++;
      try {
        await tick();
        return await this.network(endpoint, deliver);
      } finally {
        this.callsUnderWay--;
      }
    };
    const direct = (name) => [name, (...args) => call(endpointName(name), () => rig[name](...args))];
    const host =
      rig instanceof FileHost
        ? Object.fromEntries(["read", "write", "select", "keep", "recall"].map(direct))
        : appsScriptHost((endpoint, args) => call(endpoint, () => rig.run(endpoint, ...args)), this.games);
    const session = new Session(host, this.games, {
      get: (id) => this.storage.get(id),
      set: (id, state) => this.session === session && this.storage.set(id, state),
    });
    const report = session.report.bind(session);
    session.report = (message) => (this.messages.push(message.text), report(message));
    this.session = session;
    await this.press("Reading", () => undefined);
    return this;
  }

  /** Presses a button, and gives the first of `answers` that each question offers. */
  async press(doing: string, action: Action, answers: readonly string[] = []) {
    let isDone = false;
    void this.session.perform(doing, action).then(() => (isDone = true));
    while (!isDone) {
      await tick();
      const { kind, text = "", buttons = [] } = this.session.status ?? {};
      if (kind !== "asking") continue;
      this.questions.push(text);
      const offered = new Map(buttons);
      offered.get([...answers, "Cancel"].find((answer) => offered.has(answer)) ?? "")?.();
    }
  }

  /** Waits until no call is under way. */
  async quiet() {
    do {
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.callsUnderWay > 0 || (this.session.unsavedCount > 0 && !this.session.status?.buttons));
  }
}
