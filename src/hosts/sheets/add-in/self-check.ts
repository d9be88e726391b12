// The menu's Self-test. No test of ours can reach Google, so this tries what they assume, on a scratch tab.

import type { Edit } from "../../../edits/edit.js";
import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import { joinWords, quoted } from "../../../engine/basics/words.js";
import type { GameList } from "../../../engine/declare/game.js";
import { scriptVersion, tryGames, tryScript } from "../custom-functions/self-test.js";
import { PLAIN_TEXT, type Sheet, type SheetRange, SIGNED, writeBlock } from "./cells.js";
import { END_OF_SIDEBAR } from "./protocol.js";
import { sidebarGameIds, sidebarPage } from "./sidebar-file.js";
import { TabReader } from "./tab-reader.js";
import { Transaction } from "./transaction.js";

/** Throws where something is wrong. It may make a remark on what Google did. */
type Trial = (scratch: Sheet, remark: (text: string) => void, games: GameList) => void;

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

/** Makes an edit as the sidebar would. Where that is refused, it is taken back and the answer is the reason. */
function tryEdit(sheet: Sheet, edit: Omit<Edit, "tabId">): string | undefined {
  const transaction = new Transaction();
  const outcome = orRefusal(() => transaction.apply({ ...edit, tabId: sheet.getSheetId() }));
  return outcome instanceof Refusal ? outcome.message + transaction.takeBack() : undefined;
}

/** Says how long `work` took. */
function timed(work: () => unknown): string {
  const start = Date.now();
  work();
  return `${((Date.now() - start) / 1000).toFixed(1)} s`;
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
  const refusal = tryEdit(sheet, { blocks: [{ row, column: 0, cells: [["a", "b"]] }] });
  const [cells = []] = sheet.getRange(row + 1, 1, 1, 2).getValues();
  return { cells, refusal };
}

/** Each has cells of its own on the scratch tab. */
const TRIALS: Readonly<Record<string, Trial>> = {
  "Sidebar.html"(_, __, games) {
    const page = sidebarPage().getContent();
    if (!page.includes(END_OF_SIDEBAR))
      throw new Error("Google dropped the end of the page as it loaded it.");
    const [ours, its] = [games().map(({ id }) => id), sidebarGameIds()].map((ids) => joinWords(ids.sort()));
    if (ours !== its)
      throw new Error(
        `It has ${its || "no game"}, but Code.js has ${ours}. Copy both again, with the same games ticked.`,
      );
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

  "A write into a spill"(sheet) {
    sheet.getRange("A16:B17").setValues([
      [1, 2],
      ["=TRANSPOSE(A16:B16)", ""],
    ]);
    const refusal = tryEdit(sheet, { blocks: [{ row: 17, column: 0, cells: [[3]] }] });
    expectSame("The spill", sheet.getRange("A17:A18").getValues(), [[1], [2]]);
    if (!refusal?.includes("formula in A17"))
      throw new Error(`It did not name A17: ${refusal ?? "no refusal"}`);
  },

  "A row that a filter hides"(sheet) {
    const range = sheet.getRange("A20:B21").setValues([
      ["Filtered", ""],
      ["hidden", "=A21"],
    ]);
    const criteria = SpreadsheetApp.newFilterCriteria().setHiddenValues(["hidden"]).build();
    const filter = range.createFilter().setColumnFilterCriteria(1, criteria);
    const refusal = tryEdit(sheet, { fills: [{ row: 20, column: 1, width: 1, toRow: 21, height: 1 }] });
    filter.remove();
    expectSame("Continuing its formula", refusal ?? sheet.getRange("B22").getFormula(), "=A22");
  },

  "A chart on a tab of its own"(sheet) {
    const reader = new TabReader();
    sheet.insertChart(
      sheet.newChart().asColumnChart().addRange(sheet.getRange("A16:B16")).setPosition(1, 12, 0, 0).build(),
    );
    const tabs = sheet.getCharts().map((chart) => reader.book.moveChartToObjectSheet(chart));
    try {
      expectSame(
        "Reading it",
        tabs.map((tab) => reader.tab(tab.getSheetId()).rows),
        [[]],
      );
    } finally {
      for (const tab of tabs) reader.book.deleteSheet(tab);
    }
  },

  Speed(sheet, remark) {
    const read = timed(() => new TabReader().snapshot([]));
    const write = timed(() => tryEdit(sheet, { blocks: [{ row: 23, column: 0, cells: [["a", 1]] }] }));
    const formula = timed(() => enter(sheet.getRange("D24"), rollWith("2")));
    remark(`reading every tab took ${read}, a write ${write}, a formula ${formula}`);
  },
};

function outcomeOf(trial: Trial, scratch: Sheet, games: GameList): string {
  let outcome = "OK";
  try {
    trial(scratch, (text) => (outcome += ` (${text})`), games);
    return outcome;
  } catch (error) {
    return (error as Error).message;
  }
}

function tryScratchTab(games: GameList): [what: string, result: string][] {
  const transaction = new Transaction();
  const scratch = transaction.addTab("Party Sheet self-test");
  try {
    return Object.entries(TRIALS).map(([what, trial]) => [what, outcomeOf(trial, scratch, games)]);
  } finally {
    transaction.takeBack();
  }
}

/** The report, with any failures first. It holds nothing from the GM's own tabs, so it can go in a bug report. */
export function selfCheck(games: GameList): string {
  const results = [tryScript(), ...tryGames(games()), ...tryScratchTab(games)];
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
