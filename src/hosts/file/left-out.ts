import { ABOUT_TAB, isDrawnTab, isOwnTab, tabNames } from "../../campaign/tab.js";
import { orRefusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { type Cell, cellAddress } from "../../engine/reading/cell.js";
import { OwnCells } from "../../files/workbook/own-formulas.js";
import type { CellComment } from "../../files/xlsx/attachments.js";
import type { OpenTable } from "./read-table.js";

const MOST_CELLS_TO_NAME = 3;

/** What a tab can have attached to it, by the type of its relationship. */
const ATTACHMENTS: Readonly<Record<string, string>> = {
  drawing: "its charts and images",
  hyperlink: "its links",
};

/** Keeps track of what a converted file will lack, so that the GM can be told. */
export class LeftOut {
  private formulaCount = 0;
  private readonly formulaCells: string[] = [];

  private constructor(
    private readonly table: OpenTable,
    private readonly own?: OwnCells,
    private readonly attached: readonly string[] = [],
  ) {}

  static async of(table: OpenTable): Promise<LeftOut> {
    const { stored } = table.tab;
    if (!stored) return new LeftOut(table);
    // A CSV file has no need of these.
    const [{ OwnCells }, { attachmentsOf }] = await Promise.all([
      import("../../files/workbook/own-formulas.js"),
      import("../../files/xlsx/attachments.js"),
    ]);
    const { types, comments } = attachmentsOf(stored);
    const { layout } = table;
    const isOurWorkbook = table.campaign.ownTab(ABOUT_TAB) !== undefined;
    const isOurNote = ({ row, column }: CellComment): boolean =>
      isOurWorkbook && row === layout.headerRow && layout.columnAt(column) !== undefined;
    const noted = comments
      .filter((comment) => !isOurNote(comment))
      .map(({ row, column }) => cellAddress(row, column));
    const attached = [
      ...someCells("comment", noted, noted.length),
      ...new Set(types.flatMap((type) => ATTACHMENTS[type] ?? [])),
    ];
    return new LeftOut(table, new OwnCells(table.campaign, layout), attached);
  }

  /** The row without what Party Sheet itself wrote there. The GM's formulas are noted, since only their results go on. */
  typedIn(cells: readonly Cell[], row: number): readonly Cell[] {
    const { own, table } = this;
    if (!own) return cells;
    const formulas = table.formulasIn(cells, row);
    const typed = own.without(cells, row, formulas);
    formulas?.forEach((formula, column) => {
      if (formula && typed[column] !== null && this.formulaCount++ < MOST_CELLS_TO_NAME)
        this.formulaCells.push(table.layout.address(row, column));
    });
    return typed;
  }

  /** `advice` says how to change the file and lose nothing, where that is not by `update`. */
  notices(advice?: string): string[] {
    const { file, hasTitles, campaign, tab, layout } = this.table;
    const { game } = layout.ruleset;
    const rulesTab = tab.stored && orRefusal(() => campaign.houseRulesTabOf(game, tab));
    const others = campaign.tabs.filter(
      (other) =>
        other !== tab &&
        other !== rulesTab &&
        !isOwnTab(other) &&
        !isDrawnTab(other) &&
        other.rows.length > 0,
    );
    const parts = [
      ...(others.length > 0 ? [`the ${others.length === 1 ? "tab" : "tabs"} ${tabNames(others)}`] : []),
      ...someCells("formula", this.formulaCells, this.formulaCount).map(
        (text) => `${text}, but for the results`,
      ),
      ...this.attached,
    ];
    const notices = [
      ...(hasTitles ? [`${file}: The titles or comments before the headers are left out.`] : []),
      ...(parts.length > 0 ? [`${file}: Left out: ${parts.join("; ")}.`] : []),
    ];
    return notices.length === 0
      ? []
      : [
          ...notices,
          advice
            ? `To keep everything in the file, ${advice}.`
            : `To refresh a file and keep everything in it, run: partysheet update ${game.id} ${file === "stdin" ? "FILE" : file}`,
        ];
  }
}

function someCells(noun: string, addresses: readonly string[], count: number): string[] {
  const named = addresses.slice(0, MOST_CELLS_TO_NAME).join(", ");
  return count === 0 ? [] : [`${counted(count, noun)} (${named}${count > MOST_CELLS_TO_NAME ? ", …" : ""})`];
}
