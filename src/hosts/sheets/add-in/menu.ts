import { startsOf, type TabChange } from "../../../edits/write.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { allGames, GAME_IDS } from "../../../games/index.js";
import { addDrawnTab } from "./drawn-tabs.js";
import { locked } from "./lock.js";
import { START_ON_CHECK } from "./protocol.js";
import { selfCheck } from "./self-check.js";
import { sidebarPage } from "./sidebar-file.js";
import { Writer } from "./write.js";

const TITLE = "Party Sheet";
const NEW_PARTY = "partySheetNewParty";
const HOUSE_RULES = "partySheetHouseRules";
const NEW_GAME = "partySheetNewGame";
const MONSTERS = "partySheetMonsters";
// Handlers are declared before any game is loaded, so these are known by number.
const MOST_STARTS = 6;
const MOST_BESTIARIES = 2;

function startsOfOwnGames(): { caption: string; change: TabChange }[] {
  return allGames().flatMap(startsOf).slice(0, MOST_STARTS);
}

function bestiaries(): { caption: string; change: TabChange }[] {
  return allGames()
    .flatMap(({ id: gameId, examples = {} }) =>
      Object.entries(examples).flatMap(([example, { title, monsters }]) =>
        monsters ? [{ caption: title, change: { kind: "monsters", gameId, example } as const }] : [],
      ),
    )
    .slice(0, MOST_BESTIARIES);
}

/** Runs before authorisation too, so it touches nothing but the menu. */
export function addMenu(): void {
  const ui = SpreadsheetApp.getUi();
  const forEachGame = (caption: string, handler: string): GoogleAppsScript.Base.Menu =>
    allGames().reduce(
      (menu, { id, title }) => menu.addItem(title, `${handler}_${id}`),
      ui.createMenu(caption),
    );
  const menu = ui
    .createMenu(TITLE)
    .addItem("Open the sidebar", "partySheetOpenSidebar")
    .addSubMenu(forEachGame("New party tab", NEW_PARTY))
    .addSubMenu(forEachGame("House-rules tab", HOUSE_RULES));
  const numbered = [
    ["New game of your own", NEW_GAME, startsOfOwnGames()],
    ["Starter monsters", MONSTERS, bestiaries()],
  ] as const;
  for (const [title, handler, items] of numbered) {
    if (items.length > 0)
      menu.addSubMenu(
        items.reduce(
          (each, { caption }, i) => each.addItem(caption, `${handler}_${i}`),
          ui.createMenu(title),
        ),
      );
  }
  menu
    .addItem("New GM screen", "partySheetNewScreen")
    .addItem("New character sheet", "partySheetNewSheet")
    .addItem("Check this tab", "partySheetCheckTab")
    .addSeparator()
    .addItem("Self-test", "partySheetRunSelfTest")
    .addToUi();
}

function tell(message: string): void {
  const ui = SpreadsheetApp.getUi();
  ui.alert(TITLE, message, ui.ButtonSet.OK);
}

function showSidebar(marker = ""): void {
  SpreadsheetApp.getUi().showSidebar(sidebarPage().setTitle(TITLE).append(marker));
}

function activeTabId(): number {
  return SpreadsheetApp.getActiveSheet().getSheetId();
}

function openTab(change: TabChange | undefined): void {
  if (!change) return;
  const [at] = locked(() => new Writer(allGames).make({ changes: [change] }));
  if (at?.notice) tell(at.notice);
}

function menuItem(action: () => unknown): () => void {
  return () => {
    // The consent screen lets a GM grant only some permissions. This asks for the rest.
    ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(error.message);
    }
  };
}

export const MENU_HANDLERS: Readonly<Record<string, () => void>> = {
  partySheetOpenSidebar: menuItem(() => showSidebar()),
  partySheetCheckTab: menuItem(() => showSidebar(`<div id="${START_ON_CHECK}"></div>`)),
  partySheetNewScreen: menuItem(() => locked(() => addDrawnTab("screen", allGames))),
  partySheetNewSheet: menuItem(() => locked(() => addDrawnTab("sheet", allGames))),
  partySheetRunSelfTest: menuItem(() => tell(locked(() => selfCheck(allGames)))),
  // A menu item cannot pass an argument, so each game has handlers of its own.
  ...Object.fromEntries(
    GAME_IDS.flatMap((id) => [
      [`${NEW_PARTY}_${id}`, menuItem(() => openTab({ kind: "party", gameId: id, tabId: activeTabId() }))],
      [
        `${HOUSE_RULES}_${id}`,
        menuItem(() => openTab({ kind: "houseRules", gameId: id, tabId: activeTabId() })),
      ],
    ]),
  ),
  ...Object.fromEntries(
    Array.from({ length: MOST_STARTS }, (_, i) => [
      `${NEW_GAME}_${i}`,
      menuItem(() => openTab(startsOfOwnGames()[i]?.change)),
    ]),
  ),
  ...Object.fromEntries(
    Array.from({ length: MOST_BESTIARIES }, (_, i) => [
      `${MONSTERS}_${i}`,
      menuItem(() => openTab(bestiaries()[i]?.change)),
    ]),
  ),
};
