// Works a roster out, and writes it in any format.

import { SEED_LABEL, SETTINGS_TAB } from "../../src/campaign/tab.js";
import { overrides } from "../../src/engine/declare/common-fields.js";
import { isBlank, type Cell } from "../../src/engine/reading/cell.js";
import { keepsOtherRows } from "../../src/exports/formats.js";
import { reportOn } from "../../src/hosts/file/findings.js";
import { LeftOut } from "../../src/hosts/file/left-out.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { TableReader } from "../../src/hosts/file/table-reader.js";
import { AsideNotices } from "../../src/roster/asides.js";
import type { CharacterReader } from "../../src/roster/character-reader.js";
import type { Character } from "../../src/roster/character.js";
import { Converter } from "../../src/roster/converter.js";
import { Layout } from "../../src/roster/layout.js";
import { mayHaveSlipped, showsSlipInText, withSlipNote } from "../../src/roster/slipped-cells.js";
import { destinationOf, rosterFormat, type ExportOptions } from "./formats.js";
import { withProgress } from "./progress.js";
import { mayBeChosen, SLIP_WARNING } from "./shown-rows.js";
import { say, TERMINAL } from "./terminal.js";
import { type FinishedRoster, writeRoster } from "./write-roster.js";

export interface ConvertOptions extends ExportOptions {
  readonly keepTyped?: boolean;
  /** The roster has been played. Every value is taken as it stands, and its findings have been told. */
  readonly isPlayed?: boolean;
}

const AS_TYPED =
  "In this copy every number of a stat block counts as typed. For numbers that follow its scores, edit the original, or write a live workbook.";

/** Whether a row that has slipped would no longer show it. A workbook has a choice without the space before it. */
function losesSlip(cells: readonly Cell[], from: Layout, made: readonly Cell[], to: Layout): boolean {
  const asWritten = (cell: Cell, index: number): Cell =>
    typeof cell === "string" && to.columnAt(index)?.format.type === "choice" ? cell.trim() : cell;
  return showsSlipInText(cells, from) && !mayHaveSlipped(made.map(asWritten), to);
}

/** By converted row, the Overrides cell that keeps its numbers the GM's, if it needs one. */
type Claims = Map<readonly Cell[], string | undefined>;

/** Without the formulas around it, a number that was typed over one would pass for out of date. */
function typedOverIn(reader: CharacterReader, character: Character): string | undefined {
  const isClaimed =
    reader.layout.ruleset.calculator.holdsAny(character.inputs) &&
    reader.derived.findDisagreements(character).length === 0;
  const plain = isClaimed ? reader.read(character.cells) : undefined;
  return plain && reader.derived.overridesToKeep(plain);
}

/** It takes in every row first, since any of them may need the column. */
async function withClaims(roster: FinishedRoster, claims: Claims): Promise<FinishedRoster> {
  const rows: (readonly Cell[])[] = [];
  for await (const batch of roster.batches) rows.push(...batch);
  if (![...claims.values()].some(Boolean)) return { ...roster, batches: [rows] };
  const { ruleset, header, places } = roster.layout;
  const place = places.get(overrides);
  const at = place?.index ?? header.length;
  const claimed = rows.map((row) =>
    row.toSpliced(at, place ? 1 : 0, claims.get(row) ?? (place && row[at]) ?? null),
  );
  const layout = place ? roster.layout : new Layout(ruleset, [...header, overrides.label]);
  return { ...roster, layout, batches: [claimed] };
}

async function* converted(
  table: OpenTable,
  converter: Converter,
  options: ConvertOptions,
  leftOut: LeftOut,
  claims: Claims | undefined,
): AsyncGenerator<Cell[][]> {
  const { keepTyped = false, isPlayed = false, view = "gm" } = options;
  const keepsOthers = keepsOtherRows(rosterFormat(options));
  const destination = destinationOf(options);
  const notices = new Set<string>();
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
      let isNoted = false;
      if (!isWithheld) {
        const made = converter.convert(
          cells,
          keepTyped || isPlayed ? derived.keepingTyped(character) : character,
        );
        isNoted = destination !== "report" && losesSlip(cells, table.layout, made, converter.layout);
        const written = isNoted ? withSlipNote(made, converter.layout) : made;
        batch.push(written);
        claims?.set(written, typedOverIn(reader.reader, character));
      }
      if (isPlayed || !mayBeChosen(character, options)) return;
      if (destination === "plain" && table.layout.ruleset.isStatBlock(character.values))
        notices.add(AS_TYPED);
      const [replaced, kept] = keepTyped
        ? [[], derived.findLeftBehind(character)]
        : [derived.findDisagreements(character), []];
      reportOn(TERMINAL, table, row, character, replaced, kept);
      if (isWithheld || isNoted) {
        const done = isWithheld ? "is left out" : "has a note at its end, which keeps it from players";
        say(`${table.file} ${table.layout.address(row, 0)}: That row ${done}. ${SLIP_WARNING}`);
      }
    });
    yield batch;
  }
  for (const sentence of isPlayed ? [] : [...setAside.sentences, ...notices])
    say(`${table.file}: ${sentence}`);
}

export async function convertTable(table: OpenTable, options: ConvertOptions): Promise<void> {
  const { keepTyped = false, isPlayed = false } = options;
  const destination = destinationOf(options);
  const converter = new Converter(table.layout, table.head, keepTyped || isPlayed, {
    // To convert a stat block to plain values is to ask for its numbers.
    destination: destination === "plain" && !isPlayed ? "report" : destination,
    keepsShape: isPlayed,
  });
  const leftOut = await LeftOut.of(table);
  const losesFormulas = destination === "plain" && !!table.campaign.ownTab(SETTINGS_TAB);
  const claims: Claims | undefined = losesFormulas ? new Map() : undefined;
  const batches = converted(table, converter, options, leftOut, claims);
  const roster = { layout: converter.layout, seed: table.campaign.fact(SEED_LABEL), batches };
  await writeRoster(claims ? await withClaims(roster, claims) : roster, options);
  for (const notice of leftOut.notices(isPlayed ? "add --in-place" : undefined)) say(notice);
}
