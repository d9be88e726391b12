import { Readable } from "node:stream";
import { SEED_LABEL } from "../../src/campaign/tab.js";
import { isBlank, type Cell } from "../../src/engine/reading/cell.js";
import type { CharacterInPlay, Party } from "../../src/play/party.js";
import { changedCells, writtenInputs } from "../../src/play/revision.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import { Converter } from "../../src/roster/converter.js";
import type { Batch } from "../../src/hosts/file/below-header.js";
import { LeftOut } from "../../src/hosts/file/left-out.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import type { WriteOptions } from "../commands/options.js";
import { withProgress } from "../io/progress.js";
import { say } from "../io/terminal.js";
import { TableUpdate, type UpdateJob } from "../update/table-update.js";
import { writeRoster } from "../io/write-roster.js";

/** A roster whose characters have joined a party. Its rows are held, since any of them may yet change. */
export class PlayedRoster {
  private readonly batches: Batch[] = [];
  private readonly members = new Map<number, CharacterInPlay>();

  private constructor(readonly table: OpenTable) {}

  static async join(party: Party, table: OpenTable): Promise<PlayedRoster> {
    const roster = new PlayedRoster(table);
    const reader = new CharacterReader(table.layout);
    for await (const batch of withProgress(table.batches, "Reading", table.progress)) {
      roster.batches.push(batch);
      batch.rows.forEach((cells, i) => {
        const character = reader.read(cells);
        if (character) roster.members.set(batch.firstRow + i, party.add(table.layout.ruleset, character));
      });
    }
    return roster;
  }

  get isChanged(): boolean {
    return [...this.members.values()].some(({ changes }) => Object.keys(changes).length > 0);
  }

  /** An update of the roster that also writes what play has changed. */
  job(): UpdateJob {
    const { table, members, batches } = this;
    const changed = new Map([...members].map(([row, member]) => [row, changedCells(member)]));
    return {
      table: { ...table, batches: Readable.from(batches) },
      keepsTyped: false,
      revision: { inputs: writtenInputs(table.layout, members.values()), of: (row) => changed.get(row) },
    };
  }

  /** Writes the changed roster as `convert` would. */
  async write(options: WriteOptions): Promise<void> {
    const { table, batches } = this;
    const rows = batches.flatMap((batch) => batch.rows);
    const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), table.layout.header.length);
    const update = new TableUpdate(this.job(), width);
    const converter = new Converter(
      update.layout,
      [...table.head.slice(0, table.layout.headerRow + 1), ...rows],
      false,
    );
    const leftOut = await LeftOut.of(table);
    const converted = batches.map(({ firstRow, rows: stored }) =>
      stored.flatMap((cells, i): Cell[][] => {
        const typed = leftOut.typedIn(cells, firstRow + i);
        const revised = update.refreshed(typed, firstRow + i);
        return revised || !typed.every(isBlank)
          ? [converter.convert(revised?.cells ?? typed, revised?.character)]
          : [];
      }),
    );
    await writeRoster(
      { layout: converter.layout, seed: table.campaign.fact(SEED_LABEL), batches: converted },
      options,
    );
    update.tellRowsPassedOver();
    for (const notice of leftOut.notices("add --in-place")) say(notice);
  }
}
