import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/index.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import { catalogOf, GENERAL_FORMULAS } from "../../src/roster/formula-catalog.js";
import { workspace } from "../support/command.js";
import { builtScript, loadScript } from "../support/script.js";
import { BOOK_GAMES } from "../support/rosters.js";

function loaded(code) {
  const context = createContext({});
  runInContext(code, context);
  return context;
}

/** The formulas that Sheets would offer as the GM types. */
const offered = (code) =>
  [...code.matchAll(/@customfunction\n \*\/\nfunction (\w+)/g)].map(([, name]) => name);

test.each(BOOK_GAMES)(
  "a script for $id alone offers its formulas, and answers as the full one does",
  (game) => {
    const code = withOnlyGames(builtScript(), [game.id]);
    expect(offered(code)).toEqual([...GENERAL_FORMULAS, ...catalogOf(game)].map(({ name }) => name));

    const script = loaded(code);
    const report = structuredClone(script.PARTYSHEET_SELFTEST());
    expect(report.map(([, result]) => result)).toEqual(["OK", "OK"]);
    expect(report[1][0]).toContain(game.title);
    const npcs = `${game.id.toUpperCase()}_NPCS`;
    expect(structuredClone(script[npcs](5, 1))).toEqual(loadScript()[npcs](5, 1));
  },
);

// The other games are larger by their own code, as docs/performance.md sets out.
test.each(["hibrid", "morrow"])("a script for %s alone is at most 440 KB", (id) => {
  expect(Buffer.byteLength(withOnlyGames(builtScript(), [id]))).toBeLessThanOrEqual(440_000);
});

test("the cells of a game that was left out say so", () => {
  const script = loaded(withOnlyGames(builtScript(), ["hibrid"]));
  expect(() => script.GARDEN_STATS([["Name"], ["Ada"]])).toThrow("installed without Autonomous Garden");
});

test("addon writes the games asked for, however they are listed, and ticks them on its page", () => {
  const { run, read } = workspace();
  run("addon", "two", "--game", "Garden,hibrid", "--game", "jorune");
  for (const file of ["Code.js", "Sidebar.html"])
    expect(read(`two/${file}`).match(/(?<=^\/\* game )\w+/gm)).toEqual(["hibrid", "garden", "jorune"]);
  expect(read("two/install.html").match(/\w+(?=" checked>)/g)).toEqual(["hibrid", "garden", "jorune"]);

  run("addon", "all");
  expect(read("all/Code.js")).toBe(builtScript());
  expect(read("all/install.html").match(/(?<=name="game" value=")\w+(?=">)/g)).toEqual(GAME_IDS);
  expect(run("addon", "none", "--game", "gardne").stderr).toContain("Did you mean garden?");
});
