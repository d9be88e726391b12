import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import { expect, it } from "vitest";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { allGames } from "../../../src/games/index.js";
import { catalogOf, GENERAL_FORMULAS } from "../../../src/roster/formula-catalog.js";
import { readTemplate } from "../../support/rosters.js";
import { builtScript } from "../../support/script.js";

it("is ES2020, with each formula declared at the top level under its help", () => {
  const comments = [];
  const { body } = parse(builtScript(), { ecmaVersion: 2020, onComment: comments });
  const declared = new Map(
    body.filter(({ type }) => type === "FunctionDeclaration").map((node) => [node.id.name, node]),
  );
  for (const { name, parameters } of [...allGames().flatMap(catalogOf), ...GENERAL_FORMULAS]) {
    const { params, start } = declared.get(name);
    const help = comments.find(({ end }) => end === start - 1).value;
    const names = parameters.map((parameter) => parameter.name);
    expect(params.map((param) => param.name)).toEqual(names);
    expect([...help.matchAll(/@param \{.+?\} (\w+) \S/g)].map((match) => match[1])).toEqual(names);
    expect(help).toContain("@customfunction");
  }
});

it("sets up only the game in use", () => {
  // Declaring a game works each column's label out from its key, which shows here.
  const context = createContext({ keys: new Set() });
  runInContext(
    "{ const { replace } = String.prototype; String.prototype.replace = function (...args) { keys.add(String(this)); return replace.apply(this, args); }; }",
    context,
  );
  runInContext(builtScript(), context);
  const keys = [
    "max_load",
    "psychic_chance",
    "flesh_wound",
    "bare_hand_damage",
    "moon_ranks",
    "power_points",
  ];
  context.HIBRID_STATS(readTemplate(hibrid, "party.csv"));
  expect(keys.filter((key) => context.keys.has(key))).toEqual(["max_load"]);
  context.PARTYSHEET_SELFTEST();
  expect(keys.filter((key) => context.keys.has(key))).toEqual(keys);
});

it("asks only for the current spreadsheet and its UI", () => {
  const { oauthScopes } = JSON.parse(readFileSync("dist/apps-script/appsscript.json", "utf8"));
  expect(oauthScopes.map((scope) => scope.split("/").pop())).toEqual([
    "spreadsheets.currentonly",
    "script.container.ui",
  ]);
});
