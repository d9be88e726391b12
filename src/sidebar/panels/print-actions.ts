import { ROSTER_TAB } from "../../campaign/tab.js";
import { callIn } from "../../edits/spreadsheet/formula-text.js";
import { nameOf } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { Refusal } from "../../engine/basics/errors.js";
import { type ExportFile, exportFiles, type ExportFormat, type ExportJob } from "../../exports/files.js";
import { cellsInForce, checkUnslipped, isSeen, shownLayout } from "../../exports/table.js";
import { type View, type ViewName, viewOf } from "../../exports/view.js";
import { plainWorkbook } from "../../files/xlsx/plain-workbook.js";
import type { Character } from "../../roster/character.js";
import type { Layout } from "../../roster/layout.js";
import { panelState } from "../memory.js";
import { tickedRows, type Ticks } from "../model/ticks.js";
import type { Session } from "../session.js";

export interface Product extends Pick<ExportJob, "layout" | "structured"> {
  readonly format: ExportFormat;
  /** What one character comes to. */
  readonly unit: string;
}

export const PRODUCTS = {
  Cards: { format: "html", layout: "cards", unit: "card" },
  "Full-page sheets": { format: "html", layout: "sheet", unit: "sheet" },
  Markdown: { format: "md", unit: "character" },
  "Obsidian notes": { format: "obsidian", unit: "note" },
  "Foundry macro": { format: "foundry", unit: "actor" },
  JSON: { format: "json", unit: "character" },
  "Structured JSON": { format: "json", structured: true, unit: "character" },
} as const satisfies Record<string, Product>;

export interface PrintChoices {
  readonly product: keyof typeof PRODUCTS;
  readonly view: ViewName;
  /** Headers that are added to the view or, in the GM's, that are the only ones shown. */
  readonly columns: readonly string[];
  /** A number that is typed over a derived one, such as a boss's STUN, is the one that is shown. */
  readonly keepsTyped: boolean;
}

/**
 * Both are by tab, so that a column is never shown to players on the strength of another tab's tick.
 * Who is ticked can be too much to keep, so a tab that held anyone back opens next time with nobody ticked.
 */
export const ticksOf = panelState<Ticks>("ticks", () => ({ isEveryone: true, only: [] }), ["isEveryone"]);
export const choicesOf = panelState<PrintChoices>(
  "print",
  () => ({ product: "Cards", view: "gm", columns: [], keepsTyped: true }),
  ["product", "view", "columns", "keepsTyped"],
);

/** The headers that can be ticked for a view. */
export function columnsToOffer(layout: Layout, name: ViewName): string[] {
  const { columns, hidden } = viewOf(layout, { view: name });
  return [...new Set(name === "gm" ? columns.flatMap(({ header }) => header.trim() || []) : hidden)];
}

export function chosenView(layout: Layout, { view, columns }: PrintChoices): View {
  return viewOf(layout, {
    view,
    columns: columnsToOffer(layout, view).filter((header) => columns.includes(header)),
  });
}

/** The ticked characters' derived values that are typed in the sheet, and that the rules contradict. */
export function typedValuesIn(tab: TabView, ticks: Ticks): string[] {
  const { reader, characters } = tab.requireRoster();
  return tickedRows(tab, ticks).flatMap((row) => {
    const character = characters[row];
    return character
      ? reader.derived.findDisagreements(character).map(({ message }) => `${nameOf(character)}: ${message}`)
      : [];
  });
}

export function shownCharacter(
  tab: TabView,
  row: number,
  { keepsTyped }: PrintChoices,
): Character | undefined {
  const { reader, layout } = tab.requireRoster();
  const character = tab.characterAt(row);
  if (!character) return undefined;
  // A party tab's Check column is not one of the GM's own.
  const isCheck = (column: number): boolean =>
    callIn(tab.tab.formulas[layout.headerRow]?.[column] ?? "")?.key === "check";
  const cells = character.cells.map((cell, column) => (isCheck(column) ? "" : cell));
  return { ...(keepsTyped ? reader.derived.asItStands(character) : character), cells };
}

function tickedCharacters(session: Session, tab: TabView, view: View): Character[] {
  const choices = choicesOf(session, tab.id).value;
  const characters = tickedRows(tab, ticksOf(session, tab.id).value).flatMap(
    (row) => shownCharacter(tab, row, choices) ?? [],
  );
  if (characters.length === 0) throw new Refusal("Nobody is ticked.");
  for (const character of characters) checkUnslipped(view, character);
  return characters;
}

/** The ticked characters as plain values. It is never in the GM's view, whatever the panel is set to. */
export function playersWorkbookOf(session: Session, tab: TabView): Uint8Array {
  const choices = choicesOf(session, tab.id).value;
  const forPlayers: PrintChoices =
    choices.view === "gm" ? { ...choices, view: "player", columns: [] } : choices;
  const view = chosenView(tab.requireRoster().layout, forPlayers);
  const seen = tickedCharacters(session, tab, view).filter((character) => isSeen(view, character));
  return plainWorkbook(ROSTER_TAB, [
    shownLayout(view).header,
    ...seen.map((character) => cellsInForce(view, character)),
  ]);
}

/** The chosen product, for the ticked characters. */
export function filesOf(session: Session, tab: TabView): ExportFile[] {
  const choices = choicesOf(session, tab.id).value;
  const view = chosenView(tab.requireRoster().layout, choices);
  const characters = tickedCharacters(session, tab, view);
  const { format, layout, structured }: Product = PRODUCTS[choices.product];
  const files = exportFiles(format, characters, { view, layout, structured });
  // Foundry's first file is the macro, which holds every actor.
  return format === "foundry" ? files.slice(0, 1) : files;
}
