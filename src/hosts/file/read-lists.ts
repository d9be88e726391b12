// From a GM's own tables of characters to what another file is to be given.

import { tabNames } from "../../campaign/tab.js";
import { typedValue } from "../../edits/typing.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { counted, withThousands } from "../../engine/basics/words.js";
import { overrides } from "../../engine/declare/common-fields.js";
import { type Cell, isBlank, numberOrText } from "../../engine/reading/cell.js";
import type { SourceFile } from "../../files/source.js";
import { rowRewriter } from "../../files/workbook/roster/inputs.js";
import type { ImportedRecord } from "../../import/block-record.js";
import { AsideNotices } from "../../roster/asides.js";
import type { CharacterReader } from "../../roster/character-reader.js";
import type { Character } from "../../roster/character.js";
import { Layout, type Rows } from "../../roster/layout.js";
import { recordOf, recordToCopy } from "../../roster/record.js";
import { isMarkedSecret, markedSecret } from "../../roster/secret-headers.js";
import { showsSlipInText, withSlipNote } from "../../roster/slipped-cells.js";
import { naming, readCampaign } from "./read-campaign.js";
import { type OpenTable, rosterTabs, type TableChoice, tableOn } from "./read-table.js";
import { TableReader } from "./table-reader.js";

export interface CharacterList {
  /** For a roster that has columns of its own. The GM's columns are there by header. */
  readonly records: readonly ImportedRecord[];
  /** By key, the headers that mark a column as secret. */
  readonly headers: ReadonlyMap<string, string>;
  /** For a new tab: every row from the header down. */
  readonly table: Rows;
}

/** With its own columns, and with each number that the rules do not give claimed in Overrides. */
function wholeRecord(
  { layout, derived }: CharacterReader,
  asText: Layout,
  character: Character,
): ImportedRecord {
  const { cells, values } = character;
  const keys = layout.keys();
  const own = cells.flatMap((cell, index): [string, Cell][] =>
    layout.columnAt(index) ? [] : [[keys[index] ?? `column ${index + 1}`, cell]],
  );
  const typed = layout.ruleset.isStatBlock(values)
    ? recordToCopy(asText, character)
    : recordOf({ layout }, character);
  const claims = derived.overridesToKeep(character);
  const pairs = [...Object.entries({ ...typed, ...(claims && { [overrides.key]: claims }) }), ...own];
  return Object.fromEntries(
    pairs.flatMap(([key, cell]) => (isBlank(cell) ? [] : [[key, numberOrText(cell)]])),
  );
}

async function listOn(table: OpenTable, say: (text: string) => void): Promise<CharacterList> {
  const { layout, file, tab } = table;
  const tableReader = await TableReader.of(table);
  const { reader } = tableReader;
  const [rewrite, setAside] = [rowRewriter(layout), new AsideNotices(reader)];
  // The results of our formulas are taken out, so every number that is left was typed, as in a text file.
  const asText = new Layout(layout.ruleset, layout.header, { isText: true });
  const [rows, records]: [Cell[][], ImportedRecord[]] = [[], []];
  for await (const { firstRow, rows: batch } of table.batches) {
    batch.forEach((stored, i) => {
      const typed = tableReader.typedIn(stored, firstRow + i);
      const cells = rewrite(showsSlipInText(typed, layout) ? withSlipNote(typed, layout) : typed).map(
        (cell, index) =>
          layout.isText && typeof cell === "string" && !layout.columnAt(index) && !isBlank(cell)
            ? typedValue(cell)
            : cell,
      );
      const character = reader.read(cells);
      if (character) records.push(wholeRecord(reader, asText, character));
      else setAside.watch(firstRow + i, cells);
      rows.push(cells);
    });
    if (records.length > LIMITS.statBlocks)
      throw new Refusal(
        `It has more than ${withThousands(LIMITS.statBlocks)} characters. Import them in parts.`,
      );
  }
  say(
    `Read ${counted(records.length, "character")} from ${tab.name === null ? file : `${tabNames([tab])} in ${file}`}.`,
  );
  for (const sentence of setAside.sentences) say(`${file}: ${sentence}`);
  const marked = [...layout.places.values()].filter(({ index }) => isMarkedSecret(layout.header[index]));
  return {
    records,
    headers: new Map(marked.map(({ column }) => [column.key, markedSecret(column.label)])),
    table: [layout.header, ...rows],
  };
}

/** Every roster of the game in a file. */
export async function readLists(
  source: SourceFile,
  choice: TableChoice,
  say: (text: string) => void,
): Promise<CharacterList[]> {
  const campaign = await readCampaign(source, choice.encoding, "roster");
  return naming(source.label, async () => {
    const lists: CharacterList[] = [];
    for (const tab of rosterTabs(campaign, choice))
      lists.push(await listOn(await tableOn(source.label, campaign, tab, choice, "roster"), say));
    return lists;
  });
}
