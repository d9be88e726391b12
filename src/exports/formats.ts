// The formats' names, apart from their code, which a command loads only when it is asked for one.

export const FOLDER_FORMATS = ["obsidian", "foundry"] as const;
export type FolderFormat = (typeof FOLDER_FORMATS)[number];

export type ExportFormat = "html" | "md" | "json" | FolderFormat;

export const PAGE_LAYOUTS = ["cards", "sheet"] as const;
export type PageLayout = (typeof PAGE_LAYOUTS)[number];

export function isFolderFormat(format: string): format is FolderFormat {
  return FOLDER_FORMATS.some((each) => each === format);
}

/** A spreadsheet keeps the GM's headings and totals among its rows. Any other format holds characters alone. */
export function keepsOtherRows(format: string): boolean {
  return ["csv", "tsv", "xlsx"].includes(format);
}
