// The GM screen and the character sheet, drawn from the same data as their tabs in a spreadsheet.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { withThousands } from "../../engine/basics/words.js";
import { type DrawnRow, placedCells, TONES } from "../../exports/tabs/drawing.js";
import { styleOf } from "../../exports/tabs/look-style.js";
import { screenDrawing } from "../../exports/tabs/screen.js";
import { sheetDrawing } from "../../exports/tabs/sheet.js";
import { screenTexts, sheetTexts } from "../../exports/tabs/texts.js";
import type { Character } from "../../roster/character.js";
import type { Roster } from "../../roster/roster.js";
import type { Workspace } from "../workspace.js";

const SCREEN_LINES = 100;

interface TableProps {
  readonly label: string;
  readonly widths: readonly number[];
  readonly rows: readonly DrawnRow[];
  /** By row, and by column. */
  readonly texts: readonly (readonly string[])[];
  /** Its first row and its first column name the others. */
  readonly hasHeaders?: boolean;
}

function DrawnTable({ label, widths, rows, texts, hasHeaders }: TableProps): JSX.Element {
  function line(row: DrawnRow, y: number): JSX.Element {
    const status = texts[y]?.[row.statusColumn ?? -1];
    const tone = Object.values(TONES).find(({ mark }) => status?.startsWith(mark));
    return (
      <tr style={{ height: `${row.height}px` }}>
        {placedCells(row).map(({ column, span, look }) => {
          const Cell = hasHeaders && (y === 0 || column === 0) ? "th" : "td";
          return (
            <Cell colSpan={span} style={styleOf({ ...look, ...tone })}>
              {texts[y]?.[column]}
            </Cell>
          );
        })}
      </tr>
    );
  }
  return (
    <table
      class="drawn"
      aria-label={label}
      style={{ width: `${widths.reduce((sum, each) => sum + each, 0)}px` }}
    >
      <colgroup>
        {widths.map((width) => (
          <col style={{ width: `${width}px` }} />
        ))}
      </colgroup>
      <tbody>{rows.map(line)}</tbody>
    </table>
  );
}

/** With the numbers that play goes by. */
const standing = ({ reader }: Roster, character: Character): Character =>
  reader.derived.asItStands(character);

function RosterChoice({ workspace: { campaign, session } }: { workspace: Workspace }): JSX.Element {
  const { id, gameId, spreadsheet } = session.tab;
  return (
    <label>
      Tab
      <select
        value={id}
        onChange={({ currentTarget }) =>
          void campaign.select(Number(currentTarget.value), { row: 1, column: 0 })
        }
      >
        {spreadsheet.rostersOf(gameId).map((tab) => (
          <option value={tab.id}>{tab.name}</option>
        ))}
      </select>
    </label>
  );
}

interface ViewProps {
  readonly workspace: Workspace;
  readonly view: TabView;
  readonly roster: Roster;
}

export function GmScreen({ workspace, roster }: ViewProps): JSX.Element {
  const [count, setCount] = useState(SCREEN_LINES);
  const characters = roster.characters.flatMap((character) => character ?? []);
  const table = useMemo(() => {
    const shown = characters.slice(0, count).map((character) => standing(roster, character));
    const { widths, body, line } = screenDrawing(roster.layout);
    return {
      widths,
      rows: [...body, ...shown.flatMap(() => line ?? [])],
      texts: screenTexts(roster.layout, shown, []),
    };
  }, [roster, count]);
  return (
    <>
      <div class="view-choices">
        <RosterChoice workspace={workspace} />
      </div>
      <div class="paper gm-screen" tabIndex={0}>
        <DrawnTable label="GM screen" {...table} hasHeaders />
        {characters.length > count && (
          <button type="button" onClick={() => setCount(count * 2)}>
            Show more ({withThousands(characters.length - count)} to go)
          </button>
        )}
      </div>
    </>
  );
}

/** It shows the character whose row is selected. */
export function CharacterSheet({ workspace, view, roster }: ViewProps): JSX.Element {
  const { campaign } = workspace;
  const [isForGm, setForGm] = useState(false);
  const rows = roster.characters.flatMap((character, row) => (character ? row : []));
  const row = rows.find((each) => each === campaign.selection.value.row) ?? rows[0] ?? 0;
  const character = roster.characters[row];
  const { widths, body } = sheetDrawing(roster.layout);
  const texts = sheetTexts(
    roster.layout,
    character && standing(roster, character),
    isForGm ? "gm" : "player",
  );
  return (
    <>
      <div class="view-choices">
        <RosterChoice workspace={workspace} />
        <label>
          Character
          <select
            value={row}
            onChange={({ currentTarget }) =>
              void campaign.select(view.id, { row: Number(currentTarget.value), column: 0 })
            }
          >
            {rows.map((each) => (
              <option value={each}>{roster.characters[each]?.name || `Row ${each + 1}`}</option>
            ))}
          </select>
        </label>
        <label>
          <input type="checkbox" checked={!isForGm} onChange={() => setForGm(!isForGm)} />
          As the player sees it
        </label>
      </div>
      <div class="paper character-sheet" tabIndex={0}>
        <DrawnTable
          label="Character sheet"
          widths={widths}
          rows={body.filter((each) => isForGm || !each.isForGm)}
          texts={texts}
        />
      </div>
    </>
  );
}
