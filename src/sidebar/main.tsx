import { render } from "preact";
import { allGames } from "../games/index.js";
import { START_ON_CHECK } from "../sheets/add-in/protocol.js";
import { App } from "./app.js";
import { Session } from "./session.js";

// The menu's marker comes after this script.
addEventListener("DOMContentLoaded", () => {
  const [root, game] = [document.getElementById("sidebar"), allGames()[0]];
  if (!root || !game) return;
  const session = new Session(game);
  const firstPanel = document.getElementById(START_ON_CHECK) ? "Check" : "Character";
  session.onChange = () => render(<App session={session} firstPanel={firstPanel} />, root);
  session.refresh();
  addEventListener("focus", () => session.glance());
});
