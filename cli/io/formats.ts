// What a command is asked to write, and in which format.

import { extname } from "node:path";
import { Refusal } from "../../src/engine/basics/errors.js";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { joinWords } from "../../src/engine/basics/words.js";
import { type FolderFormat, isFolderFormat, type PageLayout } from "../../src/exports/formats.js";
import type { ViewChoice } from "../../src/exports/view.js";
import type { Destination } from "../../src/roster/converter.js";
import { running } from "./terminal.js";

/** Those that make one file, whose extension names the format. */
export const FILE_FORMATS = ["csv", "tsv", "xlsx", "json", "md", "html"] as const;
export type RosterFormat = (typeof FILE_FORMATS)[number] | FolderFormat;

export interface FormatChoice {
  readonly format?: RosterFormat;
  readonly output?: string;
  readonly layout?: PageLayout;
  readonly structured?: boolean;
}

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

export interface WriteOptions extends OutputOptions, FormatChoice {
  readonly values?: boolean;
}

export interface ExportOptions extends WriteOptions, ViewChoice {
  readonly name?: readonly string[];
}

const OTHER_EXTENSIONS = new Map([
  ["htm", "html"],
  ["markdown", "md"],
]);

/** The format that `--format` or the file's extension asks for. */
export function formatOf<F extends string>(
  formats: readonly F[],
  asked: F | undefined,
  output = "-",
): F | undefined {
  const typed = extname(output).slice(1).toLowerCase();
  const implied = formats.find((format) => format === (OTHER_EXTENSIONS.get(typed) ?? typed));
  if (asked && implied && asked !== implied) {
    throw new Refusal(
      `--format ${asked} does not match ${output}. Change the file's extension, or leave --format out.`,
    );
  }
  return asked ?? implied;
}

function chosenFormat({ format, output = "-" }: FormatChoice): RosterFormat {
  const found = formatOf<RosterFormat>(FILE_FORMATS, format, output);
  if (found && isFolderFormat(found) && output === "-")
    throw new Refusal(`--format ${found} writes a folder of files. Name one, as in -o NPCs.`);
  if (!found && extname(output) !== "") {
    const extensions = joinWords(
      FILE_FORMATS.map((each) => `.${each}`),
      "or",
    );
    throw new Refusal(
      `${output} has an extension that Party Sheet does not write. Use ${extensions}, or add --format.`,
    );
  }
  if (found === "xlsx" && output === "-" && running.stdout.isTTY) {
    throw new Refusal("A workbook cannot be shown in a terminal. Add -o party.xlsx.");
  }
  return found ?? "csv";
}

export function rosterFormat(choice: FormatChoice): RosterFormat {
  const format = chosenFormat(choice);
  const { layout, structured } = choice;
  if (layout && format !== "html" && !(layout === "cards" && format === "md"))
    throw new Refusal(`--layout ${layout} is for a page to print, not for ${format}. Write an .html file.`);
  if (structured && format !== "json")
    throw new Refusal(
      `--structured is for JSON, not for ${format}. Add --format json, or write a .json file.`,
    );
  return format;
}

export function destinationOf(options: ExportOptions): Destination {
  const [format, { view = "gm", columns, values }] = [rosterFormat(options), options];
  if (view !== "gm" || columns !== undefined || !["csv", "tsv", "xlsx"].includes(format)) return "report";
  return format === "xlsx" && !values ? "live" : "plain";
}

export function mostRowsIn(format: RosterFormat): number {
  return isFolderFormat(format)
    ? LIMITS.charactersInFolder
    : format === "xlsx"
      ? LIMITS.xlsxRows
      : LIMITS.csvRows;
}
