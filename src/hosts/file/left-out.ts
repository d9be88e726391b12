import { ABOUT_TAB, isDrawnTab, isOwnTab, tabNames } from "../../campaign/tab.js";
import { orRefusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { type Cell, cellAddress } from "../../engine/reading/cell.js";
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
    private readonly attached: readonly string[] = [],
  ) {}

  static async of(table: OpenTable): Promise<LeftOut> {
    const { workbook, part } = table.tab.stored ?? {};
    if (!workbook || !part) return new LeftOut(table);
    // A CSV file has no need of this.
    const { attachmentsOf } = await import("../../files/xlsx/attachments.js");
    const { types, comments } = attachmentsOf(workbook, part);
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
    return new LeftOut(table, attached);
  }

  /** Notes the GM's formulas in a row, since only their results go on. `typed` is the row without Party Sheet's. */
  watch(stored: readonly Cell[], typed: readonly Cell[], row: number): void {
    const { table } = this;
    table.formulasIn(stored, row)?.forEach((formula, column) => {
      if (formula && typed[column] !== null && this.formulaCount++ < MOST_CELLS_TO_NAME)
        this.formulaCells.push(table.layout.address(row, column));
    });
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
