// The menu's Self-test. No test of ours can reach Google, so this tries what they assume, on a scratch tab.

import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import type { Game } from "../../../engine/declare/game.js";
import { scriptVersion, tryGames, tryScript } from "../custom-functions/self-test.js";
import { PLAIN_TEXT, SIGNED, writeBlock, type Sheet, type SheetRange } from "./cells.js";
import { Transaction } from "./edits.js";
import { END_OF_SIDEBAR } from "./protocol.js";
import { sidebarPage } from "./sidebar-file.js";
import { addTab } from "./tabs.js";

/** Throws where something is wrong. It may make a remark on what Google did. */
type Trial = (scratch: Sheet, remark: (text: string) => void) => void;

const AWKWARD_TEXTS = ["=1+1", "007", "1-2", "+1", "TRUE", "'tis", "Zoë 🎲"];
// Three one-sided dice: no seed can change the answer.
const rollWith = (seeds: string): string => `=PARTYSHEET_ROLL("3d1+4";${seeds})`;
const ANSWER = 7;
const MOST_WAITS = 20;
const WAIT_MS = 500;
const NOT_TRIED =
  "Not tried, since a script cannot set them up for itself: a protected range, a table's typed column.";

function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what} gave ${got}, not ${wanted}.`);
}

/** Waits for a formula's result. What it shows till then is in the GM's language, so is known by what it is not. */
function enter(cell: SheetRange, formula: string): { result: unknown; meanwhile: string | undefined } {
  cell.setFormula(formula);
  SpreadsheetApp.flush();
  let result: unknown = cell.getValue();
  let meanwhile: string | undefined;
  for (let waits = 0; waits < MOST_WAITS && typeof result === "string" && !result.startsWith("#"); waits++) {
    meanwhile = result || meanwhile;
    Utilities.sleep(WAIT_MS);
    result = cell.getValue();
  }
  return { result, meanwhile };
}

/** Writes "a" and "b" as the sidebar would, the second into a dropdown that does not offer it. */
function writeAgainstDropdown(
  sheet: Sheet,
  row: number,
  allowsOthers: boolean,
): { refusal?: string; cells: unknown[] } {
  const rule = SpreadsheetApp.newDataValidation()
    .requireValueInList(["listed"], true)
    .setAllowInvalid(allowsOthers);
  sheet.getRange(row + 1, 2).setDataValidation(rule.build());
  const outcome = orRefusal(() =>
    new Transaction().apply({ tabId: sheet.getSheetId(), blocks: [{ row, column: 0, cells: [["a", "b"]] }] }),
  );
  const [cells = []] = sheet.getRange(row + 1, 1, 1, 2).getValues();
  return { cells, refusal: outcome instanceof Refusal ? outcome.message : undefined };
}

/** Each has cells of its own on the scratch tab. */
const TRIALS: Readonly<Record<string, Trial>> = {
  "Sidebar.html"() {
    const page = sidebarPage().getContent();
    if (!page.includes(END_OF_SIDEBAR))
      throw new Error("Google dropped the end of the page as it loaded it.");
  },

  "Text stays text"(sheet) {
    const cells = AWKWARD_TEXTS.map((text) => [text, text]);
    sheet.getRange(1, 2, cells.length, 1).setNumberFormat(PLAIN_TEXT);
    writeBlock(sheet, { row: 0, column: 0, cells });
    SpreadsheetApp.flush();
    const readBack = sheet.getRange(1, 1, cells.length, 2).getValues();
    AWKWARD_TEXTS.forEach((text, row) => expectSame(`Writing ${quoted(text)}`, readBack[row], cells[row]));
  },

  "Signed numbers"(sheet) {
    const range = sheet
      .getRange("A10:C10")
      .setNumberFormat(SIGNED)
      .setValues([[3, -2, 0]]);
    SpreadsheetApp.flush();
    expectSame(SIGNED, range.getDisplayValues(), [["+3", "-2", "0"]]);
  },

  "A formula with ;"(sheet, remark) {
    const { result, meanwhile } = enter(sheet.getRange("D1"), rollWith("1"));
    expectSame(rollWith("1"), result, ANSWER);
    if (meanwhile) remark(`it first showed ${quoted(meanwhile)}`);
  },

  "A spill, and one that is blocked"(sheet) {
    sheet.getRange("E1:G2").setValues([
      [1, "", ""],
      [2, "", "in the way"],
    ]);
    enter(sheet.getRange("F1"), rollWith("E1:E2"));
    expectSame("A spill", sheet.getRange("F1:F2").getValues(), [[ANSWER], [ANSWER]]);
    expectSame("A blocked spill", enter(sheet.getRange("G1"), rollWith("E1:E2")).result, "#REF!");
  },

  "A range name that grows"(sheet) {
    const [book, name] = [SpreadsheetApp.getActive(), `party_sheet_self_test_${sheet.getSheetId()}`];
    sheet.getRange("H1:H3").setValues([[1], [2], [3]]);
    book.setNamedRange(name, sheet.getRange("H1:H2"));
    try {
      for (const named of sheet.getNamedRanges()) named.setRange(sheet.getRange("H1:H3"));
      enter(sheet.getRange("I1"), rollWith(name));
      expectSame(rollWith(name), sheet.getRange("I1:I4").getValues(), [[ANSWER], [ANSWER], [ANSWER], [""]]);
    } finally {
      // A name outlives its tab.
      book.removeNamedRange(name);
    }
  },

  "A dropdown that warns"(sheet) {
    expectSame("Writing to it", writeAgainstDropdown(sheet, 11, true), { cells: ["a", "b"] });
  },

  "A refused write"(sheet, remark) {
    const { refusal, cells } = writeAgainstDropdown(sheet, 13, false);
    expectSame("Its row", cells, refusal === undefined ? ["a", "b"] : ["", ""]);
    if (refusal === undefined) remark("a rejecting dropdown let the script write");
    else if (!refusal.includes("refused B14")) throw new Error(`It did not name B14: ${refusal}`);
  },
};

function outcomeOf(trial: Trial, scratch: Sheet): string {
  let outcome = "OK";
  try {
    trial(scratch, (text) => (outcome += ` (${text})`));
    return outcome;
  } catch (error) {
    return (error as Error).message;
  }
}

function tryScratchTab(): [what: string, result: string][] {
  const active = SpreadsheetApp.getActiveSheet();
  const scratch = addTab("Party Sheet self-test");
  try {
    return Object.entries(TRIALS).map(([what, trial]) => [what, outcomeOf(trial, scratch)]);
  } finally {
    SpreadsheetApp.getActive().deleteSheet(scratch);
    active.activate();
  }
}

/** The report, with any failures first. It holds nothing from the GM's own tabs, so it can go in a bug report. */
export function selfCheck(games: readonly Game[]): string {
  const results = [tryScript(), ...tryGames(games), ...tryScratchTab()];
  const lines = (hasPassed: boolean): string[] =>
    results.filter(([, result]) => result.startsWith("OK") === hasPassed).map((row) => row.join(": "));
  const failures = lines(false);
  const verdict =
    failures.length === 0
      ? ["All is well."]
      : ["Something is wrong. Copy all of this into a bug report.", "", ...failures];
  const about = `Party Sheet ${scriptVersion() ?? "of unknown version"}, in a spreadsheet with the locale ${SpreadsheetApp.getActive().getSpreadsheetLocale()}`;
  return [...verdict, "", ...lines(true), "", NOT_TRIED, about].join("\n");
}
