import { describe, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { allGames } from "../../src/games/index.js";
import { findHeader, findLayout, recogniseGame, transposed } from "../../src/roster/header-search.js";
import { BOOK_GAMES, assessTable, readTemplate, rulesetOf, sampleWith } from "../support/rosters.js";

const party = readTemplate(hibrid, "party.csv");
const [header, ...rows] = party;
const statsOf = (table) => assessTable(hibrid, table).map(({ stats, codes }) => ({ ...stats, codes }));
const renamed = (names) => [header.map((label) => names[label] ?? label), ...rows];
const problemsOf = (table) => findLayout(table, rulesetOf(hibrid)).checkHeader();

describe("tables that read as the clean one does", () => {
  it.each([
    ["title and comment rows", [["Tuesday's party"], ["# as of session 4", "Age"], [], ...party]],
    ["a group heading row", [["", "", "Attributes", "", "", "", "", "", "Skills"], ...party]],
    ["empty rows and columns", party.flatMap((row) => [["", ...row, "", ""], [""]])],
    ["columns in another order", party.map((row) => [...row].reverse())],
    [
      "headers in capitals, with underscores",
      [header.map((label) => label.toUpperCase().replace(/ /g, "_")), ...rows],
    ],
    [
      "aliases and units",
      renamed({ RSIL: "Resilience", STR: "Strength (STR)", Height: "Height (cm)", Age: "Age (years)" }),
    ],
    ["a column of the GM's own", party.map((row, i) => [...row, i === 0 ? "STUN (rolled)" : 3])],
  ])("%s", (_, table) => {
    expect(statsOf(table)).toEqual(statsOf(party));
    expect(problemsOf(table)).toEqual([]);
  });

  it("takes bare numbers in the header's unit", () => {
    const [{ stats }] = assessTable(hibrid, [
      ["Height (m)", "Mass (lb)"],
      [1.7, "154"],
    ]);
    expect(stats).toMatchObject({ height: 170, mass: 70, move: 20 });
  });
});

describe("headers that get a message", () => {
  it("a duplicate", () => {
    expect(() => problemsOf(renamed({ Age: "Strength" }))).toThrow(
      /C1 \("STR"\) and X1 \("Strength"\) both mean STR/,
    );
  });

  it("one that is nearly right, and no more about its column", () => {
    expect(problemsOf(renamed({ RSIL: "RSLI", Height: "Heigth" }))).toMatchObject([
      { code: "similar-header", severity: "error", index: 4, replacement: "RSIL" },
      { code: "similar-header", severity: "warning", index: 24, replacement: "Height" },
    ]);
    expect(statsOf(renamed({ RSIL: "RSLI" }))[0].codes).toEqual([]);
  });

  it("a unit that cannot be converted", () => {
    expect(problemsOf(renamed({ Height: "Height (hands)" }))).toMatchObject([{ code: "similar-header" }]);
  });

  it("none at all", () => {
    expect(() => problemsOf(rows)).toThrow(/No header row/);
  });

  it.each(
    BOOK_GAMES.flatMap((game) =>
      BOOK_GAMES.filter((other) => other !== game).map((other) => [game.id, other.id, game, other]),
    ),
  )("a %s roster read as %s", (_, __, game, other) => {
    const table = readTemplate(game, "party.csv");
    expect(recogniseGame(allGames(), (scope) => findHeader(table, scope)).game).toBe(game);
    expect(() => findLayout(table, rulesetOf(other), { games: allGames })).toThrow(
      `roster for ${game.title}, not ${other.title}`,
    );
  });
});

describe("rows", () => {
  it("reports every problem once, and works out what it still can", () => {
    const { codes, stats } = sampleWith(hibrid, {
      rsil: "three",
      perc: "",
      will: "",
      concept1_attribute: "RFLEX",
      age: 300,
    });
    expect(codes.sort()).toEqual(["human-limit", "missing", "unknown-name", "unreadable"]);
    expect(stats).toMatchObject({ stun: null, range: null, concept1_mod: null, phys: 14 });
  });

  it("warns of a typed derived value only where it disagrees", () => {
    expect(sampleWith(hibrid, { stun: "65", athletic_mod: "+9", move: "20 m" }).codes).toEqual([]);
    expect(sampleWith(hibrid, { stun: 60 }).findings).toMatchObject([
      { severity: "warning", message: "STUN is 60, but the rules give 65.", replacement: 65 },
    ]);
  });

  it("lets a typed value stand in where its inputs are absent", () => {
    expect(
      assessTable(hibrid, [
        ["Name", "Load"],
        ["Ox", 30],
      ])[0].stats.max_load,
    ).toBe(300);
  });

  it("waives by code, and names a misspelt one", () => {
    expect(sampleWith(hibrid, { rsil: 4, stun: 1, waive: "Attribute-Spread; typed-value" }).codes).toEqual(
      [],
    );
    expect(sampleWith(hibrid, { waive: "creaton" }).findings).toMatchObject([
      { fix: "Did you mean creation?" },
    ]);
  });
});

it.each([
  "count,favor / 1,STR / 1,RFLX / 1,WILL / 1,PERC / 1,INTL",
  "count,archetype,favor / 1,Thug,STR / 1,Thief,RFLX / 1,Medic,WILL",
  "favor,count,age / STR,1,20 / RFLX,1,30 / WILL,1,40",
  "name,archetype / Al,Thug / Bo,Thief",
  "count,archetype / 2,Thug",
])("tells which way round a small request lies: %s", (text) => {
  const table = text.split(" / ").map((line) => line.split(","));
  expect(findHeader(table, hibrid.scope).isSideways).toBe(false);
  expect(findHeader(transposed(table), hibrid.scope)).toMatchObject({
    isSideways: true,
    score: table[0].length,
  });
});
