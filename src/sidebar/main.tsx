// The sidebar in Google Sheets.

import { allGames } from "../games/index.js";
import { START_ON_CHECK } from "../hosts/sheets/add-in/protocol.js";
import { appsScriptHost, runInGoogle } from "./apps-script-host.js";
import { mountPanels } from "./mount.js";

// The menu's marker comes after this script.
addEventListener("DOMContentLoaded", () => {
  const root = document.getElementById("sidebar");
  const firstPanel = document.getElementById(START_ON_CHECK) ? "Check" : undefined;
  if (root) mountPanels(root, appsScriptHost(runInGoogle, allGames), allGames, { firstPanel });
});
