// Draws the GM screen and the character sheet in a live workbook.
//
// A hidden column holds the number of the roster's row that each line shows. Every other formula reads that row through
// INDEX on whole columns, so the roster may be sorted, added to, cut down or renamed.

import { name } from "../../../engine/declare/common-fields.js";
import { cellAddress, columnLetters } from "../../../engine/reading/cell.js";
import { ShownCharacter } from "../../../exports/shown-character.js";
import {
  CAPTION,
  type Drawing,
  type DrawnCell,
  type DrawnRow,
  NONE,
  placedCells,
  TONES,
} from "../../../exports/tabs/drawing.js";
import { type Phrase, phraseText } from "../../../exports/tabs/phrase.js";
import { screenDrawing } from "../../../exports/tabs/screen.js";
import { SHEET_VIEWS, sheetDrawing } from "../../../exports/tabs/sheet.js";
import { type View, viewOf } from "../../../exports/view.js";
import { CharacterReader } from "../../../roster/character-reader.js";
import type { Character } from "../../../roster/character.js";
import { SCREEN_TAB, SHEET_TAB } from "../../../roster/drawn-tabs.js";
import type { Layout, Rows } from "../../../roster/layout.js";
import type { Content, FormulaCell } from "../../xlsx/cell-xml.js";
import type { NewBook, NewTab, TabOptions } from "../book.js";
import type { Catalog } from "../catalog.js";
import {
  BLANK,
  inRowOf,
  longLiteral,
  sheetPrefix,
  withSubstitutions,
  unlessUnwritable,
  withinFormulaLimits,
} from "../formulas/text.js";
import { lookStyle, type Style, toneStyle } from "../styles.js";
import { PhraseCompiler } from "./phrase-formulas.js";
import { standByFor } from "./stand-by.js";
import { showsWeapons, weaponSteps } from "./weapons.js";

const LINES = { fewest: 36, spare: 20, most: 300, onOnePage: 60 };
const LAST_ROW = 20_000;
const [PIXELS_IN_A_LETTER, POINTS_IN_A_PIXEL] = [7, 0.75];
const MOST_TEXT_LINES = 20;
const ROWS_TO_SIZE_BY = 50;

/** A row of the roster that has a name. */
export interface NamedRow {
  /** From 1. */
  readonly row: number;
  readonly name: string;
  /** Absent for a heading. */
  readonly character: Character | undefined;
}

export interface DrawnRoster {
  readonly tabName: string;
  readonly layout: Layout;
  readonly catalog: Catalog;
  readonly rows: readonly NamedRow[];
}

/** Rows past these are not looked at, though the sheet's formulas can show any. */
const MOST_NAMED_ROWS = 2 * LINES.most;

/** `rows` are those below the header. */
export function namedRows(layout: Layout, rows: Rows): NamedRow[] {
  const [reader, index, firstRow] = [
    new CharacterReader(layout),
    layout.indexFor(name),
    layout.headerRow + 2,
  ];
  return rows.slice(0, MOST_NAMED_ROWS).flatMap((cells, i) => {
    const [typed, read] = [cells[index], reader.read(cells)];
    if (typeof typed !== "string" || typed === "") return [];
    return { row: firstRow + i, name: typed, character: read && reader.derived.keepingTyped(read) };
  });
}

type TabMaker = Pick<NewBook, "addTab">;

/** Whom a row of a drawn tab shows. */
interface Subject {
  /** The cell that has the number of their row, or is blank. */
  readonly rowCell: string;
  readonly named: NamedRow | undefined;
  readonly view: View;
}

/** Below its top rows a drawn tab has only formulas, so that whatever a GM types there can be told apart and kept. */
function labelFormula(label: string): Content {
  return label === ""
    ? null
    : { formula: unlessUnwritable(() => longLiteral(label)) ?? BLANK, result: label };
}

/** `formula` is in plain form. */
export function isDrawnFormula(formula: string): boolean {
  return /^(IF\((OR\()?\$?[A-Z]+\$?\d+="",|IFERROR\(ROW\(|"[^"]*"$)/.test(formula);
}

class TabDrawer {
  readonly tab: NewTab;
  /** The roster's column of names. */
  readonly names: string;
  /** The letters of the hidden column. */
  readonly hidden: string;
  private readonly prefix: string;
  private readonly compiler: PhraseCompiler;
  private readonly formulas = new Map<Phrase, string>();

  constructor(
    book: TabMaker,
    tabName: string,
    private readonly drawing: Drawing,
    private readonly roster: DrawnRoster,
    print: TabOptions["print"],
  ) {
    const { widths, frozen } = drawing;
    const letters = columnLetters(roster.layout.indexFor(name));
    this.prefix = sheetPrefix(roster.tabName);
    this.names = `${this.prefix}$${letters}:$${letters}`;
    this.hidden = columnLetters(widths.length);
    this.compiler = new PhraseCompiler(
      roster.layout,
      roster.catalog,
      roster.rows.flatMap(({ character }) => character ?? []),
    );
    this.tab = book.addTab(tabName, {
      widths: [...widths.map((pixels) => Math.round((pixels / PIXELS_IN_A_LETTER) * 100) / 100), 8],
      hidden: [...widths.map(() => false), true],
      frozen,
      isPage: true,
      print,
    });
  }

  /** The header's cell, which moves down with it. */
  get headerCell(): string {
    const { layout } = this.roster;
    return `${this.prefix}$${columnLetters(layout.indexFor(name))}$${layout.headerRow + 1}`;
  }

  /** The number of the next row that has a name. */
  rowAfter(row: string): string {
    const below = `INDEX(${this.names},${row}+1):INDEX(${this.names},ROWS(${this.names}))`;
    return `IFERROR(${row}+MATCH("?*",${below},0),"")`;
  }

  content(phrase: Phrase, { rowCell, named, view }: Subject, onlyIf?: string): Content {
    if (typeof phrase === "string" && onlyIf === undefined) return labelFormula(phrase);
    const own = this.formulas.get(phrase) ?? this.compiler.formula(phrase);
    this.formulas.set(phrase, own);
    const isIdle = onlyIf === undefined ? `${rowCell}=""` : `OR(${rowCell}="",NOT(${onlyIf}))`;
    const formula = unlessUnwritable(() =>
      withinFormulaLimits(`IF(${isIdle},"",IFERROR(${inRowOf(own, this.prefix, rowCell)},"?"))`),
    );
    if (own === BLANK) return null;
    if (formula === undefined) return labelFormula("?");
    return {
      formula,
      result: onlyIf !== undefined && view.name !== "gm" ? "" : this.textOf(phrase, named, view),
    };
  }

  /** The hidden cells that add each weapon's figures to the list, from `firstRow` down. `view` is the player's. */
  weaponCells({ rowCell, named }: Subject, view: View, firstRow: number): FormulaCell[] {
    const cells: FormulaCell[] = [];
    for (const { says, formula, result } of weaponSteps(view)) {
      const list = `${this.hidden}${firstRow + cells.length - 1}`;
      const written = unlessUnwritable(() => {
        const said = inRowOf(this.compiler.formula(says), this.prefix, rowCell);
        return withinFormulaLimits(`IF(${rowCell}="","",${formula(list, `IFERROR(${said},"?")`)})`);
      });
      const soFar = String(cells.at(-1)?.result ?? "");
      if (written)
        cells.push({ formula: written, result: result(soFar, () => this.textOf(says, named, view)) });
    }
    return cells;
  }

  addRow(
    row: DrawnRow,
    contentOf: (cell: DrawnRow["cells"][number]) => Content,
    inHidden?: Content,
    height = row.height,
  ): void {
    const at = this.tab.nextRow - 1;
    const [contents, styles]: [Content[], (Style | undefined)[]] = [[], []];
    for (const cell of placedCells(row)) {
      const { column, span, look } = cell;
      contents.push(contentOf(cell), ...Array<null>(span - 1).fill(null));
      styles.push(...Array<Style>(span).fill(lookStyle(look)));
      if (span > 1) this.tab.merge(`${cellAddress(at, column)}:${cellAddress(at, column + span - 1)}`);
    }
    if (inHidden !== undefined) contents[this.drawing.widths.length] = inHidden;
    this.tab.addRow(contents, styles, { height: height * POINTS_IN_A_PIXEL });
  }

  /** Colors the last `count` rows, each by its own status. */
  tone({ statusColumn }: DrawnRow, count: number): void {
    if (statusColumn === undefined) return;
    const [first, last] = [this.tab.nextRow - count, this.tab.nextRow - 1];
    const range = `A${first}:${columnLetters(this.drawing.widths.length - 1)}${last}`;
    for (const tone of Object.values(TONES))
      this.tab.colorWhere(
        range,
        `LEFT($${columnLetters(statusColumn)}${first},1)="${tone.mark}"`,
        toneStyle(tone),
      );
  }

  /** No program grows a row for a formula in merged cells, so it is made tall enough for the longest text. */
  heightOf(row: DrawnRow, view: View): number {
    const heights = placedCells(row).flatMap(({ says, look, span, column }) => {
      if (!look.wraps) return [];
      const lettersInLine = (span * (this.drawing.widths[column] ?? 0)) / (0.66 * look.size);
      const linesOf = (text: string): number =>
        text.split("\n").reduce((lines, line) => lines + Math.ceil(line.length / lettersInLine), 0);
      const longest = standByFor(says, view)?.sources ?? says;
      const lines = this.roster.rows
        .slice(0, ROWS_TO_SIZE_BY)
        .map((named) => linesOf(this.textOf(longest, named, view)) + Number(showsWeapons(says)));
      // What is typed in play needs room to grow.
      const least = !look.fill && span === this.drawing.widths.length ? 2 : 1;
      return Math.round(Math.min(MOST_TEXT_LINES, Math.max(least, ...lines)) * look.size * 1.65) + 6;
    });
    return Math.max(row.height, ...heights);
  }

  private textOf(phrase: Phrase, named: NamedRow | undefined, view: View): string {
    if (named?.character)
      return phraseText(phrase, new ShownCharacter(view.layout.ruleset, named.character, view));
    return typeof phrase === "object" && phrase.kind === "value" && phrase.stat === name
      ? (named?.name ?? "")
      : "";
  }
}

function fixedText({ says }: { readonly says: Phrase }): Content {
  return typeof says === "string" ? says : null;
}

export function writeScreenTab(book: TabMaker, roster: DrawnRoster): void {
  const drawing = screenDrawing(roster.layout);
  const { top, body, line = { height: 0, cells: [] } } = drawing;
  const count = Math.min(LINES.most, Math.max(LINES.fewest, roster.rows.length + LINES.spare));
  const print = { pagesWide: 1, pagesTall: count <= LINES.onOnePage ? 1 : 0, repeatsFrozen: true };
  const drawer = new TabDrawer(book, SCREEN_TAB.name, drawing, roster, print);
  const { tab, hidden } = drawer;
  const view = viewOf(roster.layout);
  const nextRow = (i: number): Content => {
    const above = `${hidden}${tab.nextRow - 1}`;
    const formula =
      i === 0 ? drawer.rowAfter(`ROW(${drawer.headerCell})`) : `IF(${above}="","",${drawer.rowAfter(above)})`;
    return { formula, result: roster.rows[i]?.row ?? "" };
  };

  for (const row of top) drawer.addRow(row, fixedText);
  for (const row of body)
    drawer.addRow(row, ({ says }) => labelFormula(typeof says === "string" ? says : ""));
  for (let i = 0; i < count; i++) {
    const subject = { rowCell: `$${hidden}${tab.nextRow}`, named: roster.rows[i], view };
    drawer.addRow(line, ({ says }) => drawer.content(says, subject), nextRow(i));
  }
  drawer.tone(line, count);
  const more =
    count < LINES.most
      ? "The roster has more. Run partysheet update to make room for them."
      : "The roster has more.";
  const notice = {
    formula: `IF(${hidden}${tab.nextRow}="","","${more}")`,
    result: roster.rows[count] ? more : "",
  };
  const last = { height: line.height, cells: [{ says: "", look: CAPTION, span: 1 }] };
  drawer.addRow(last, () => notice, nextRow(count));
  tab.end();
}

/** `chosenAt` gives what a dropdown holds in a tab that exists. */
export function writeSheetTab(
  book: TabMaker,
  roster: DrawnRoster,
  chosenAt: (row: number, column: number) => string = () => "",
): void {
  const drawing = sheetDrawing(roster.layout);
  const drawer = new TabDrawer(book, SHEET_TAB.name, drawing, roster, {
    isUpright: true,
    pagesWide: 1,
    pagesTall: 1,
  });
  const { tab, names, hidden } = drawer;
  const chooser = drawing.top.findIndex(({ cells }) => cells.some(({ chooses }) => chooses));
  const dropdown = (kind: DrawnCell["chooses"], list: string): { cell: string; chosen: string } => {
    const column = drawing.top.flatMap(placedCells).find(({ chooses }) => chooses === kind)?.column ?? 0;
    tab.validate(cellAddress(chooser, column), { type: "list", allowBlank: true, formulae: [list] });
    return { cell: `$${columnLetters(column)}$${chooser + 1}`, chosen: chosenAt(chooser, column) };
  };
  const choices = {
    name: dropdown(
      "name",
      names.replace(/:([^:]*)$/, (_, last: string) => `$${roster.layout.headerRow + 2}:${last}$${LAST_ROW}`),
    ),
    view: dropdown("view", `"${SHEET_VIEWS.join()}"`),
  };
  const { cell: nameCell, chosen } = choices.name;
  const named = roster.rows.find((each) => chosen === "" || each.name.toLowerCase() === chosen.toLowerCase());
  // MATCH would take these marks for wildcards.
  const sought = withSubstitutions(nameCell, [
    ['"~"', "~~"],
    ['"*"', "~*"],
    ['"?"', "~?"],
  ]);
  const found = `IFERROR(MATCH(IF(ISNUMBER(${nameCell}),${nameCell},${sought}),${names},0),"")`;
  const rowNumber = {
    formula: `IF(${nameCell}="",${drawer.rowAfter(`ROW(${drawer.headerCell})`)},${found})`,
    result: named?.row ?? "",
  };
  drawing.top.forEach((row, i) =>
    drawer.addRow(
      row,
      (cell) => (cell.chooses && choices[cell.chooses].chosen) || fixedText(cell),
      i === chooser ? rowNumber : undefined,
    ),
  );

  const view = viewOf(roster.layout, { view: choices.view.chosen.toLowerCase() === "gm" ? "gm" : "player" });
  const subject = { rowCell: `$${hidden}$${chooser + 1}`, named, view };
  const whole = viewOf(roster.layout);
  const player = viewOf(roster.layout, { view: "player" });
  const isArmed =
    roster.layout.places.has(roster.layout.ruleset.game.play.armedWith) &&
    drawing.body.some(({ cells }) => cells.some(({ says }) => showsWeapons(says)));
  const steps = isArmed ? drawer.weaponCells(subject, player, tab.nextRow) : [];
  const lastStep = `${hidden}${tab.nextRow + steps.length - 1}`;
  const weapons = {
    formula: `IF(${subject.rowCell}="","",IF(${lastStep}="","${NONE}",${lastStep}))`,
    result: named ? String(steps.at(-1)?.result ?? "") || NONE : "",
  };
  drawing.body.forEach((row, i) => {
    const onlyIf = row.isForGm ? `${choices.view.cell}="gm"` : undefined;
    drawer.addRow(
      row,
      ({ says }) =>
        isArmed && showsWeapons(says)
          ? weapons
          : drawer.content(standByFor(says, player)?.says ?? says, subject, onlyIf),
      steps[i],
      drawer.heightOf(row, whole),
    );
    drawer.tone(row, 1);
  });
  for (const step of steps.slice(drawing.body.length))
    drawer.addRow({ height: 1, cells: [] }, () => null, step);
  tab.end();
}

/** Both need a column of names to find their rows by. */
export function canBeDrawn({ places }: Layout): boolean {
  return places.has(name);
}
