import { describe, expect, it } from "vitest";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { allGames } from "../../../src/games/index.js";
import { transposed } from "../../../src/roster/header-search.js";
import { tryGames } from "../../../src/hosts/sheets/custom-functions/self-test.js";
import { fromCsv, workspace } from "../../support/command.js";
import { BOOK_GAMES, readTemplate } from "../../support/rosters.js";
import { evaluateFormula, loadScript } from "../../support/script.js";

const script = loadScript();
const party = readTemplate(hibrid, "party.csv");
const [header, johnny] = party;
const blankRow = header.map(() => "");
const HOUSE_RULES = [
  ["rule", "value"],
  ["heroic_factor", 3],
];

describe("formula text", () => {
  const sheet = { cells: party, names: { rsil: { sheet: "Party", row: 2, col: 5 } } };

  it.each([
    ["=HIBRID_STUN(rsil,5)", 65],
    ["=HIBRID_STUN(E2,)", 65],
    ["=HIBRID_PHYS(C2)+HIBRID_MOVE(Y2)", 34],
    ["=HIBRID_STUN(E2:E3,2)", [[26], [22]]],
    [
      '=HIBRID_STATS(A1:AE2,,"stun, Max Load")',
      [
        ["STUN", "Max Load"],
        [65, 140],
      ],
    ],
  ])("%s", (formula, result) => {
    expect(evaluateFormula(script, formula, sheet)).toEqual(result);
  });
});

describe("rule formulas", () => {
  it("spills in the shape of its ranges, with blank rows blank and a bad cell on its own", () => {
    expect(script.HIBRID_STUN([[3], [""], ["x"], [0]], [[5], [5], [5], [""]])).toEqual([
      [65],
      [""],
      [expect.stringMatching(/^#rsil is "x"/)],
      [50],
    ]);
    expect(script.HIBRID_ACTION_MODIFIER([[1, "", 3]], 2)).toEqual([[3, "", 5]]);
    expect(script.HIBRID_STUN([[3]])).toBe(65);
    expect(script.HIBRID_STUN("")).toBe("");
  });

  it.each([
    [["lots"], /rsil is "lots", which is not a number\. Type a whole number/],
    [["#NAME?"], /rsil shows #NAME\?/],
    [[new Date(0)], /rsil has been turned into a date/],
    [
      [
        [[1], [2]],
        [[1], [2], [3]],
      ],
      /ranges differ in size/,
    ],
  ])("throws for %j", (args, message) => {
    expect(() => script.HIBRID_STUN(...args)).toThrow(message);
  });
});

describe("table formulas", () => {
  it("gives Johnny Parkour's numbers", () => {
    expect(script.HIBRID_STATS(party)[1]).toEqual([
      65, 14, 20, 100, 14, 140, 11, 110, 1, 9, 5, 7, 5, 3, 13, 9, 8,
    ]);
  });

  it("lines up with titles and gaps, and one bad row spoils no other", () => {
    const range = [["Party"], header, johnny.with(4, "x"), blankRow, johnny, blankRow];
    expect(script.HIBRID_STATS(range, HOUSE_RULES, [["stun", "phys"]])).toEqual([
      ["", ""],
      ["STUN", "PHYS"],
      [expect.stringMatching(/^#RSIL is "x"/), 14],
      ["", ""],
      [39, 14],
    ]);
    expect(script.HIBRID_CHECK(range).flat()).toEqual([
      "",
      "Check",
      expect.stringContaining("[error: unreadable]"),
      "",
      "OK",
    ]);
  });

  it("explains and prints under house rules", () => {
    expect(script.HIBRID_EXPLAIN(party, "johnny parkour", "STUN", HOUSE_RULES)).toEqual([
      ["Stat", "Value", "Working"],
      ["STUN", 39, "STUN 39 = (10 + RSIL 3) × heroic factor 3 [house rule: heroic_factor]"],
    ]);
    expect(script.HIBRID_STATBLOCK(party, HOUSE_RULES)[1][0]).toContain("STUN 39");
  });

  it.each([
    ["HIBRID_STATS", [transposed(party)], /TRANSPOSE/],
    ["HIBRID_STATS", [party.slice(1)], /No header row/],
    ["HIBRID_STATS", [party, "", "stunn"], /Did you mean stun\?/],
    ["HIBRID_STATS", [party, "#REF!"], /house_rules is "#REF!"/],
    ["HIBRID_EXPLAIN", [party, "Jonny Parkour"], /Did you mean Johnny Parkour\?/],
    ["HIBRID_NPCS", [2001, 1], /limit for one formula is 2,000/],
    ["HIBRID_NPCS", [3], /seed is blank/],
    [
      "HIBRID_NPCS",
      [
        [
          ["count", "Strenght"],
          [1, 5],
        ],
        1,
      ],
      /If it means STR/,
    ],
  ])("%s refuses what it cannot use", (name, args, message) => {
    expect(() => script[name](...args)).toThrow(message);
  });

  it.each(BOOK_GAMES.map((game) => [game.id, game]))("gives the same %s NPCs as the command", (id, game) => {
    const { run } = workspace();
    const npcs = (wanted) => script[`${id.toUpperCase()}_NPCS`](wanted, 7).map((row) => row.map(String));
    const unguarded = (text) =>
      fromCsv(text).map((row) => row.map((cell) => cell.replace(/^'(?=[-+=@])/, "")));
    expect(npcs(20)).toEqual(unguarded(run("generate", id, "--count", "20", "--seed", "7").stdout));
    const request = `${process.cwd()}/templates/${id}/request.csv`;
    expect(npcs(readTemplate(game, "request.csv"))).toEqual(
      unguarded(run("generate", id, request, "--seed", "7").stdout),
    );
  });
});

it("rolls once for each seed", () => {
  const rolls = script.PARTYSHEET_ROLL("d%", [[7], ["7"], [""], [8]]);
  expect(rolls).toEqual([
    [script.PARTYSHEET_ROLL("d%", 7)],
    rolls[0],
    [""],
    [script.PARTYSHEET_ROLL("d%", "8")],
  ]);
  expect(rolls[3]).not.toEqual(rolls[0]);
});

it("passes its self-test, which a wrong number would fail", () => {
  expect(script.PARTYSHEET_SELFTEST().map(([, result]) => result)).toEqual(
    Array(allGames().length + 1).fill("OK"),
  );
  const wrong = { ...hibrid, formulas: [{ ...hibrid.formulas[0], example: [[3, 5], 66] }] };
  expect(tryGames([wrong]).map(([, result]) => result)).toEqual(["=HIBRID_STUN(3, 5) gave 65, not 66"]);
});

describe("rolls and odds", () => {
  it("rolls for a character, the same for a seed, and under house rules", () => {
    const roll = (seed, target, rules) =>
      script.HIBRID_ROLL(party, "Johnny Parkour", "Crazy Parkour Skillz", seed, target, rules);
    const [[total, outcome, working]] = roll(7, 14);
    expect([total, outcome]).toEqual([Number(/d20 (\d+)/.exec(working)[1]) + 8 + 5, "Success"]);
    expect(roll(7, 14)).toEqual([[total, outcome, working]]);
    expect(roll(7, 34)[0].slice(0, 2)).toEqual([total, "Failure"]);
    expect(roll(7, "", [["task_die", 6]])[0][2]).toMatch(/d6 \d .*\[house rule: task_die\]/);
    expect(() => roll("", 14)).toThrow("seed is blank");
  });

  it("gives the exact odds of each target in a range", () => {
    const [[seven], [twelve], [thirteen]] = script.PARTYSHEET_ODDS("2d6", [[7], [12], [13]]);
    expect(seven).toBeCloseTo(21 / 36, 12);
    expect(twelve).toBeCloseTo(1 / 36, 12);
    expect(thirteen).toBe(0);
  });
});
