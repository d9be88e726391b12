import type { Book, TabWriter } from "../book.js";
import { PAGE } from "../styles.js";

export interface PageHeading {
  readonly name: string;
  readonly title: string;
}

/** Starts a tab with its title, some lines about it, and an empty row. */
export function addPage(
  book: Book,
  { name, title }: PageHeading,
  widths: readonly number[],
  remarks: readonly string[],
): TabWriter {
  const sheet = book.addTab(name, { widths, isPage: true });
  sheet.addRow([title], [PAGE.title], { height: 24 });
  for (const remark of remarks) sheet.addRow([remark], [PAGE.remark]);
  sheet.addRow([]);
  return sheet;
}

export function addHeader(sheet: TabWriter, labels: readonly string[]): void {
  sheet.addRow(
    labels,
    labels.map(() => PAGE.header),
  );
}

export const UPDATE = "partysheet update";
