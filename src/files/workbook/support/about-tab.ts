import { ABOUT_TAB, APPLIED_RULES_LABEL, GAME_LABEL, SEED_LABEL } from "../../../campaign/tab.js";
import { bookOf, type Game } from "../../../engine/declare/game.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import type { Book } from "../book.js";
import { FORMULAS_LABEL } from "../own-formulas.js";
import { cellStyle, HIGHLIGHTS, PAGE, type Style } from "../styles.js";
import { APPLIED_RULES, type RuleRow } from "./house-rules-tab.js";
import { addPage, UPDATE } from "./page.js";

export interface Provenance {
  readonly game: Game;
  readonly seed: string | undefined;
  readonly rules: readonly RuleRow[];
  /** The fingerprints of the roster's formulas. A workbook of plain values has none. */
  readonly formulas: readonly string[] | undefined;
}

const LEGEND: readonly (readonly [sample: string, style: Style, meaning: string])[] = [
  ["White", cellStyle("input"), "Yours to fill in. Each header's note says what goes below it."],
  [
    "Green",
    cellStyle("derived"),
    "A formula. It follows your changes, and is blank while something that it needs is blank or unreadable.",
  ],
  [
    "Purple",
    cellStyle("fixed"),
    `A value that you typed, or a price that only Party Sheet can work out. After its list changes, that says "${NEEDS_UPDATE}".`,
  ],
  [
    "Red",
    { ...cellStyle("input"), fill: HIGHLIGHTS.error.fill },
    "Unreadable, or against the rules. The Waive column lifts a rule for one character.",
  ],
  ["Amber", { ...cellStyle("input"), fill: HIGHLIGHTS.warning.fill }, "Allowed, but worth a second look."],
];

/** All that a hand-out says of itself. */
export function writeCreditTab(book: Book, game: Game): void {
  const sheet = addPage(book, ABOUT_TAB, [30, 100], []);
  sheet.addRow([GAME_LABEL, game.title], [PAGE.label, PAGE.text]);
  sheet.addRow(["Credit", game.credit], [PAGE.label, PAGE.text]);
  sheet.end();
}

export function writeAboutTab(book: Book, { game, seed, rules, formulas }: Provenance): void {
  const sheet = addPage(book, ABOUT_TAB, [30, 100], []);
  const addFact = (label: string, fact: string): void => sheet.addRow([label, fact], [PAGE.label, PAGE.text]);
  addFact(GAME_LABEL, bookOf(game).title);
  if (game.title !== bookOf(game).title) addFact("Title", game.title);
  addFact("Credit", game.credit);
  if (seed !== undefined) addFact(SEED_LABEL, seed);
  addFact("To refresh", `${UPDATE} ${game.id} THIS.xlsx`);
  addFact("To run every check", `partysheet validate ${game.id} THIS.xlsx`);
  addFact(
    "To share with players",
    `Anyone who can open this file can read all of it, hidden and protected tabs too. Give players a file of their own: partysheet convert ${game.id} THIS.xlsx --view player -o players.xlsx`,
  );
  if (formulas) {
    addFact("For more rows", "Copy a whole row of the roster, and type over its white cells.");
    sheet.addRow(
      [FORMULAS_LABEL, `These marks tell our formulas from yours: ${formulas.join(" ")}`],
      [PAGE.label, PAGE.footnote],
    );
    sheet.addRow([]);
    sheet.addRow(["Colors in the roster"], [PAGE.heading]);
    for (const [sample, style, meaning] of LEGEND) sheet.addRow([sample, meaning], [style, PAGE.text]);
  }

  // This record is how a later edit of a setting or a table is told from a house rule.
  sheet.addRow([]);
  const first = sheet.nextRow;
  const applied = rules.filter(([, value]) => value !== "");
  const remark =
    applied.length > 0
      ? "As they stood when this file was written. Change them on the house-rules tab, not here."
      : "None.";
  sheet.addRow([APPLIED_RULES_LABEL, remark], [PAGE.heading, PAGE.remark]);
  for (const [rule, value] of applied) sheet.addRow([rule, value], [PAGE.text, PAGE.text]);
  if (formulas) sheet.defineName(APPLIED_RULES, `$A$${first}:$B$${sheet.nextRow - 1}`);
  sheet.end();
}
