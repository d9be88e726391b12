// A spreadsheet that is ready for a fight, for the tests, the benchmark and the manual's pictures.

import type { FrameLocator, Page } from "playwright-core";
import type { Snapshot } from "../../src/edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../../src/edits/spreadsheet/spreadsheet.js";
import type { Change } from "../../src/edits/write.js";
import { allGames, gameById } from "../../src/games/index.js";
import type { WriteCall } from "../../src/edits/host-calls.js";
import { rollNpcs, tableOf } from "../../src/sidebar/model/generation.js";
import type { Rig } from "./rig.js";

/**
 * Adds a party tab, which stays the active one, and a plain tab called Foes. All but the sample are armed.
 * `game` is a game's id, or the name of an example of a GM's own game.
 */
export function muster(rig: Rig, game: string, foes: number, party = 4): void {
  const example = allGames().find(({ examples }) => examples?.[game])?.examples?.[game];
  rig.choose(
    example ? `New game of your own > From ${example.title}` : `New party tab > ${gameById(game).title}`,
  );
  const { value } = rig.run("partySheetRead", []) as { value: Snapshot };
  const spreadsheet = new Spreadsheet(value, allGames);
  const tab = spreadsheet.requireTab(value.selection.tabId);
  const { ruleset, gameId } = spreadsheet.view(
    tab.id,
    spreadsheet.gameIdOn(tab, spreadsheet.campaign.gameOf(tab) ?? gameById(game)),
  );
  const armed = [[ruleset.game.play.armedWith.key, "any"]] as const;
  const friends = [...rollNpcs(ruleset, armed, party - 1, "friends", [])];
  const enemies = [
    ...rollNpcs(
      ruleset,
      armed,
      foes,
      "foes",
      friends.map(({ name }) => String(name)),
    ),
  ];
  const changes: Change[] = [
    { kind: "add", tabId: tab.id, gameId, records: friends },
    { kind: "table", name: "Foes", cells: tableOf(ruleset, enemies), isBehind: true },
  ];
  const call: WriteCall = {
    id: `muster ${game}`,
    write: { changes },
    watched: [],
    state: { version: 0, text: "{}" },
  };
  rig.run("partySheetWrite", call);
}

/** Has everyone on both tabs join the fight. */
export async function seatEveryone(sidebar: Page | FrameLocator): Promise<void> {
  await sidebar.getByRole("tab", { name: "Play" }).click();
  await sidebar.getByRole("button", { name: "Choose combatants" }).click();
  for (const name of [/ party$/, /^Foes/]) await sidebar.getByRole("checkbox", { name }).check();
  await sidebar.getByRole("button", { name: /^Done/ }).click();
  await sidebar.getByRole("list", { name: "Combatants" }).waitFor();
  const numbering = sidebar.getByRole("button", { name: "Number them" });
  if (await numbering.isVisible()) await numbering.click();
}
