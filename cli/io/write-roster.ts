import type { Writable } from "node:stream";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { counted } from "../../src/engine/basics/words.js";
import { cellText } from "../../src/engine/reading/cell.js";
import type { Document } from "../../src/exports/document.js";
import type { ExportJob } from "../../src/exports/files.js";
import { type FolderFormat, isFolderFormat } from "../../src/exports/formats.js";
import { identityFiller, jsonDocument } from "../../src/exports/json.js";
import { type Origin, shownSeed } from "../../src/exports/origin.js";
import { shownCells, shownLayout } from "../../src/exports/table.js";
import { hiddenNotice, type View, viewOf } from "../../src/exports/view.js";
import { tooWide } from "../../src/files/limits.js";
import type { Batches } from "../../src/files/tab.js";
import type { Character } from "../../src/roster/character.js";
import type { Layout } from "../../src/roster/layout.js";
import { filesIn, writeFolder } from "./folder.js";
import { type ExportOptions, rosterFormat, type RosterFormat } from "./formats.js";
import { writeDelimited, writeOutput, writeText } from "./output.js";
import { charactersIn, mapped, rowsNamed } from "./shown-rows.js";
import { say } from "./terminal.js";

export interface FinishedRoster extends Pick<Origin, "seed"> {
  /** Of the rows as they are to be written. */
  readonly layout: Layout;
  readonly batches: Batches;
  /** Rows of a live workbook that stay blank until used. */
  readonly spareRows?: number;
  /** Nobody typed these rows, so no blank in them is the GM's. */
  readonly isGenerated?: boolean;
}

type Job = Omit<FinishedRoster, "layout"> & ExportJob & Pick<ExportOptions, "values">;

async function* piecesOf<Item>(
  { opening, add, closing }: Document<Item>,
  batches: AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>,
): AsyncGenerator<string> {
  yield opening;
  for await (const batch of batches) yield add(batch);
  yield closing();
}

/** A whole view needs no character to be read again. */
function shownRows(view: View, batches: Batches): Batches {
  return view.isWhole
    ? batches
    : mapped(charactersIn(view, batches), (character) => shownCells(view, character));
}

async function writeFile(
  stream: Writable,
  format: Exclude<RosterFormat, FolderFormat>,
  job: Job,
): Promise<void> {
  const { view, batches } = job;
  const layout = shownLayout(view);
  if (format === "csv" || format === "tsv")
    return writeDelimited(
      stream,
      format === "csv" ? "," : "\t",
      layout.header.map(cellText),
      shownRows(view, batches),
    );
  if (format === "json" && !job.structured) {
    const fill = job.isGenerated ? identityFiller(view.layout) : undefined;
    return writeText(
      stream,
      piecesOf(jsonDocument(layout), shownRows(view, fill ? mapped(batches, fill) : batches)),
    );
  }
  if (format === "xlsx") {
    // exceljs takes longer to load than most CSV files take to write.
    const { streamWorkbook } = await import("./streaming-book.js");
    return streamWorkbook(stream, {
      layout,
      batches: shownRows(view, batches),
      seed: shownSeed(job),
      // Formulas would need the columns that are left out.
      valuesOnly: (job.values ?? false) || !view.isWhole,
      isHandout: view.name !== "gm",
      spareRows: job.spareRows ?? 0,
      notify: say,
    });
  }
  const { documentOf } = await import("../../src/exports/files.js");
  return writeText(stream, piecesOf(documentOf(format, job), charactersIn(view, batches)));
}

async function fillFolder(folder: string, format: FolderFormat, job: Job): Promise<void> {
  const { checkFolderSize, exportFiles } = await import("../../src/exports/files.js");
  const characters: Character[] = [];
  for await (const batch of charactersIn(job.view, job.batches)) checkFolderSize(characters.push(...batch));
  const existing = await filesIn(folder);
  await writeFolder(folder, exportFiles(format, characters, { ...job, existing }), existing);
  const next =
    format === "obsidian"
      ? "For the stat blocks, import the layout file there in the settings of Fantasy Statblocks."
      : "Paste import-actors.js into a script macro in Foundry, and run it.";
  say(`Wrote ${counted(characters.length, "character")} to ${folder}. ${next}`);
}

export async function writeRoster(roster: FinishedRoster, options: ExportOptions): Promise<void> {
  const format = rosterFormat(options);
  const view = viewOf(roster.layout, options);
  if (view.columns.length > LIMITS.columns && ["csv", "tsv", "xlsx"].includes(format)) throw tooWide();
  const { name, output = "-", force = false } = options;
  const batches = name ? [await rowsNamed(roster.layout, roster.batches, name)] : roster.batches;
  const job = { ...roster, ...options, layout: options.layout, view, batches };
  if (isFolderFormat(format)) await fillFolder(output, format, job);
  else await writeOutput({ path: output, force }, (stream) => writeFile(stream, format, job));
  const notice = hiddenNotice(view);
  if (notice) say(`${notice} --columns adds any of them.`);
}
