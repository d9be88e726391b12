// The window's half of party-sheet.html.

import { render } from "preact";
import { allGames } from "../games/index.js";
import { Page } from "./page.js";
import { droppedFiles } from "./storage/disk.js";
import { browserStore } from "./storage/stored-campaigns.js";
import { PageWindow } from "./views/window.js";
import { workersOf } from "./worker/start-worker.js";

/** Left to itself, a browser would leave the page to show a file that is dropped on it. */
function takeDrops(page: Page): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("is-dropping");
  });
  addEventListener("dragleave", () => classList.remove("is-dropping"));
  addEventListener("drop", (event) => {
    classList.remove("is-dropping");
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const dropped = droppedFiles(event.dataTransfer);
    void page.messages.attempt(async () => page.openFiles(await dropped));
  });
}

/** `script` is the page's own, which each worker runs too. */
export function showPage(script: string): void {
  const page = new Page(allGames, browserStore, workersOf(script));
  render(<PageWindow page={page} />, document.body.appendChild(document.createElement("div")));
  takeDrops(page);
  void page.begin();
}
