import type { Game } from "../../../engine/declare/game.js";
import { formulaCaller } from "../../../engine/run/formula-caller.js";
import { exampleCall } from "../../../roster/formula-catalog.js";
import { npcs } from "./npc-formula.js";
import { checkRoster } from "./roster-formulas.js";

/** The last line of Code.js declares this. */
declare const PARTY_SHEET_VERSION: string | undefined;

const NPCS_TRIED = 5;
const CUT_SHORT =
  "It is cut short, so some formulas are missing. In Extensions > Apps Script, paste all of it again, and save.";

function trial(what: string, expected: number | string, run: () => unknown): string[] {
  try {
    const actual = run();
    return actual === expected ? [] : [`${what} gave ${String(actual)}, not ${expected}`];
  } catch (error) {
    return [`${what} failed: ${(error as Error).message}`];
  }
}

function failuresOf(game: Game): string[] {
  const call = { game, games: () => [game] };
  // A blank game has no character to check until it has rules.
  const rules = Object.values(game.examples ?? {})
    .pop()
    ?.rules();
  const legalNpcs = (): number =>
    checkRoster(call, [npcs(call, [NPCS_TRIED, 1, rules]), rules]).filter(([text]) => text === "OK").length;
  return [
    ...game.formulas.flatMap((formula) => {
      const [args, expected] = formula.example;
      return trial(exampleCall(game, formula), expected, () => formulaCaller(game, formula)(args));
    }),
    ...trial("Counting legal NPCs", NPCS_TRIED, legalNpcs),
  ];
}

/** A row for each game: what was tried, and how it went. */
export function tryGames(games: readonly Game[]): [what: string, result: string][] {
  return games.map((game) => [
    `${game.title}: ${game.formulas.length} worked examples, ${NPCS_TRIED} NPCs`,
    failuresOf(game).join("\n") || "OK",
  ]);
}

/** Unknown where the pasted script is cut short. A cut between two functions is no error to Google. */
export function scriptVersion(): string | undefined {
  return typeof PARTY_SHEET_VERSION === "undefined" ? undefined : PARTY_SHEET_VERSION;
}

export function tryScript(): [what: string, result: string] {
  return ["Code.js", scriptVersion() === undefined ? CUT_SHORT : "OK"];
}

/** Rows of what was tried and how it went. The first sums up the rest. */
export function runSelfTest(games: readonly Game[]): string[][] {
  const rows = [...tryGames(games), ...(scriptVersion() === undefined ? [tryScript()] : [])];
  return [["Party Sheet self-test", rows.every(([, result]) => result === "OK") ? "OK" : "FAILED"], ...rows];
}
