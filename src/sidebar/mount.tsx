import { render } from "preact";
import type { GameList } from "../engine/declare/game.js";
import { App, type PanelName } from "./app.js";
import { keepFocusIn } from "./focus.js";
import type { Host } from "./host.js";
import { Session } from "./session.js";
import { browserCopies, type SpareCopies } from "./spare-copy.js";

export interface PanelOptions {
  readonly firstPanel?: PanelName;
  readonly copies?: SpareCopies;
  /** Takes the panels away again, for a page that goes on without them. */
  readonly signal?: AbortSignal;
}

/**
 * A double click on a button is one click, and a held Enter one press: the first has often changed what a second
 * would do. A button that is meant to be pressed in quick succession is marked `data-repeats`. It must have been so
 * at the first press, which may have brought it under the pointer.
 */
function ignoreRepeatsIn(root: HTMLElement): void {
  let mayRepeat = false;
  function judge(event: UIEvent, isRepeat: boolean): void {
    const repeats = !!(event.target as Element).closest("[data-repeats], textarea");
    if (!isRepeat) mayRepeat = repeats;
    if (!isRepeat || (repeats && mayRepeat)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const isOnButton = ({ target }: UIEvent): boolean => !!(target as Element).closest("button");
  root.addEventListener("click", (event) => judge(event, event.detail > 1 && isOnButton(event)), true);
  root.addEventListener("keydown", (event) => event.key === "Enter" && judge(event, event.repeat), true);
}

/** Draws the panels in `root`, over any host. */
export function mountPanels(
  root: HTMLElement,
  host: Host,
  games: GameList,
  { firstPanel, copies = browserCopies, signal }: PanelOptions = {},
): Session {
  const session = new Session(host, games, copies);
  render(<App session={session} firstPanel={firstPanel} />, root);
  keepFocusIn(root);
  ignoreRepeatsIn(root);
  session.refresh();
  function beforeUnload(event: Event): void {
    session.leave();
    if (session.unsavedCount > 0) event.preventDefault();
  }
  addEventListener("focus", () => session.glance(), { signal });
  addEventListener("blur", () => session.leave(), { signal });
  addEventListener("beforeunload", beforeUnload, { signal });
  signal?.addEventListener("abort", () => render(null, root));
  return session;
}
