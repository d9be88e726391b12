// Works a roster out, and writes it in any format.

import { SEED_LABEL } from "../../src/campaign/tab.js";
import { isBlank, type Cell } from "../../src/engine/reading/cell.js";
import { keepsOtherRows } from "../../src/exports/formats.js";
import { reportOn } from "../../src/hosts/file/findings.js";
import { LeftOut } from "../../src/hosts/file/left-out.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { TableReader } from "../../src/hosts/file/table-reader.js";
import { AsideNotices } from "../../src/roster/asides.js";
import { Converter } from "../../src/roster/converter.js";
import { mayHaveSlipped } from "../../src/roster/slipped-cells.js";
import { rosterFormat, type ExportOptions } from "./formats.js";
import { withProgress } from "./progress.js";
import { mayBeChosen } from "./shown-rows.js";
import { say, TERMINAL } from "./terminal.js";
import { writeRoster } from "./write-roster.js";

export interface ConvertOptions extends ExportOptions {
  readonly keepTyped?: boolean;
  /** The roster has been played. Every value is taken as it stands, and its findings have been told. */
  readonly isPlayed?: boolean;
}

async function* converted(
  table: OpenTable,
  converter: Converter,
  options: ConvertOptions,
  leftOut: LeftOut,
): AsyncGenerator<Cell[][]> {
  const { keepTyped = false, isPlayed = false, view = "gm" } = options;
  const keepsOthers = keepsOtherRows(rosterFormat(options));
  const reader = await TableReader.of(table);
  const { derived } = reader.reader;
  const setAside = new AsideNotices(reader.reader);
  for await (const { firstRow, rows } of withProgress(table.batches, "Converting", table.progress)) {
    const batch: Cell[][] = [];
    rows.forEach((stored, i) => {
      const row = firstRow + i;
      const cells = reader.typedIn(stored, row);
      leftOut.watch(stored, cells, row);
      const character = reader.read(stored, row, cells);
      if (!character) {
        if (keepsOthers && !cells.every(isBlank)) batch.push(converter.convert(cells, undefined));
        return setAside.watch(row, cells);
      }
      const isWithheld = view !== "gm" && mayHaveSlipped(cells, table.layout);
      if (!isWithheld)
        batch.push(
          converter.convert(cells, keepTyped || isPlayed ? derived.keepingTyped(character) : character),
        );
      if (isPlayed || !mayBeChosen(character, options)) return;
      const [replaced, kept] = keepTyped
        ? [[], derived.findLeftBehind(character)]
        : [derived.findDisagreements(character), []];
      reportOn(TERMINAL, table, row, character, replaced, kept);
      if (isWithheld)
        say(
          `${table.file} ${table.layout.address(row, 0)}: That row is left out, since a comma may have pushed a secret into a column that is shown.`,
        );
    });
    yield batch;
  }
  for (const sentence of isPlayed ? [] : setAside.sentences) say(`${table.file}: ${sentence}`);
}

export async function convertTable(table: OpenTable, options: ConvertOptions): Promise<void> {
  const { keepTyped = false, isPlayed = false } = options;
  const converter = new Converter(table.layout, table.head, keepTyped || isPlayed, isPlayed);
  const leftOut = await LeftOut.of(table);
  const batches = converted(table, converter, options, leftOut);
  await writeRoster({ layout: converter.layout, seed: table.campaign.fact(SEED_LABEL), batches }, options);
  for (const notice of leftOut.notices(isPlayed ? "add --in-place" : undefined)) say(notice);
}
