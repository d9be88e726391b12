import { render } from "preact";
import { allGames } from "../games/index.js";
import { START_ON_CHECK } from "../hosts/sheets/add-in/protocol.js";
import { App } from "./app.js";
import { appsScriptHost } from "./apps-script-host.js";
import { keepFocusIn } from "./focus.js";
import { Session } from "./session.js";

// The menu's marker comes after this script.
addEventListener("DOMContentLoaded", () => {
  const root = document.getElementById("sidebar");
  if (!root) return;
  const session = new Session(appsScriptHost, allGames);
  const firstPanel = document.getElementById(START_ON_CHECK) ? "Check" : "Character";
  render(<App session={session} firstPanel={firstPanel} />, root);
  keepFocusIn(root);
  session.refresh();
  addEventListener("focus", () => session.glance());
  addEventListener("blur", () => session.leave());
});
