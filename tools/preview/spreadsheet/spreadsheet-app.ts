import type { FakeBook } from "./book.js";
import { type FakeRange, PASTE_FORMULA } from "./range.js";
import { deleteTab } from "./rearranging.js";
import { FakeSheet, namedRanges, rangeOn } from "./sheet.js";
import type { ConditionalFormat, Validation } from "./tab.js";

const LEGAL_NAME = /^(?!true$|false$|[a-z]{1,3}\d+$|r\d+c\d+$)[a-z_]\w{0,249}$/i;

function validationBuilder(rule: Validation = { options: [], allowInvalid: true }): object {
  return {
    requireValueInList(options: string[]): object {
      if (options.length > 500)
        throw new Error("The data validation rule has more items than the limit of 500.");
      return validationBuilder({ ...rule, options: [...options] });
    },
    requireValueInRange: ({ area }: FakeRange) => validationBuilder({ ...rule, source: area }),
    setAllowInvalid: (allowInvalid: boolean) => validationBuilder({ ...rule, allowInvalid }),
    build: () => rule,
  };
}

function formatBuilder(rule: ConditionalFormat = { formula: "", background: "", areas: [] }): object {
  return {
    whenFormulaSatisfied: (formula: string) => formatBuilder({ ...rule, formula }),
    setBackground: (background: string) => formatBuilder({ ...rule, background }),
    setFontColor: (color: string) => formatBuilder({ ...rule, color }),
    setRanges: (ranges: FakeRange[]) =>
      formatBuilder({ ...rule, areas: Array.from(ranges, ({ area }) => area) }),
    build: () => rule,
  };
}

function spreadsheet(book: FakeBook): object {
  return {
    getSheets: () => book.tabs.map((tab) => new FakeSheet(book, tab)),
    getActiveSheet: () => new FakeSheet(book, book.active),
    getSheetById(id: number): FakeSheet | null {
      const tab = book.tabs.find((each) => each.id === id);
      return tab ? new FakeSheet(book, tab) : null;
    },
    moveChartToObjectSheet: () => new FakeSheet(book, book.addChart()),
    toast: (message: string) => void book.toasts.push(message),
    getSheetByName(name: string): FakeSheet | null {
      const tab = book.findTab(name);
      return tab ? new FakeSheet(book, tab) : null;
    },
    insertSheet(name: string, index: number): FakeSheet {
      if (index !== book.tabs.length) throw new Error("Only adding a last sheet is modelled.");
      return new FakeSheet(book, book.addTab(name));
    },
    deleteSheet: ({ tab }: FakeSheet) => deleteTab(book, tab),
    getId: () => "preview",
    getSpreadsheetLocale: () => (book.hasDecimalComma ? "de_DE" : "en_US"),
    removeNamedRange: (name: string) => void book.names.delete(name.toLowerCase()),
    getNamedRanges: () => namedRanges(book),
    getRangeByName(name: string): FakeRange | null {
      const area = book.names.get(name.toLowerCase());
      return area ? rangeOn(book, area) : null;
    },
    setNamedRange(name: string, { area }: FakeRange): void {
      if (!LEGAL_NAME.test(name)) throw new Error("The name given to this range is invalid.");
      book.setName(name, area);
    },
  };
}

/** The part of `SpreadsheetApp` that the add-in uses, but for `getUi`. */
export function spreadsheetApp(book: FakeBook): object {
  return {
    getActive: () => spreadsheet(book),
    getActiveSheet: () => new FakeSheet(book, book.active),
    flush: () => book.flush(),
    newDataValidation: () => validationBuilder(),
    newConditionalFormatRule: () => formatBuilder(),
    newFilterCriteria: () => ({ setHiddenValues: (hidden: string[]) => ({ build: () => ({ hidden }) }) }),
    BorderStyle: { SOLID: "SOLID", SOLID_MEDIUM: "SOLID_MEDIUM" },
    CopyPasteType: { PASTE_FORMULA },
    SheetType: { GRID: "GRID" },
  };
}
