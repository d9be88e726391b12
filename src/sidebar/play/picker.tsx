import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findRow, type Identity, identityAt, nameOf, requireRow } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { counted, fold } from "../../engine/basics/words.js";
import { toCell } from "../../engine/declare/value.js";
import { cellText } from "../../engine/reading/cell.js";
import { section } from "../../exports/html/sheet-parts.js";
import { PagedList } from "../controls/paged-list.js";
import { rowsWithCharacters } from "../model/ticks.js";
import type { FightRunner } from "./fight-runner.js";
import { isPresent } from "./lineup.js";

/** A tick is on a character and not on a row, since the tab may be sorted before the GM is done. */
interface Ticks {
  readonly joining: readonly { readonly tabId: number; readonly who: Identity }[];
  readonly leaving: readonly string[];
}

interface TabProps {
  readonly runner: FightRunner;
  readonly tab: TabView;
  readonly search: string;
  readonly ticks: Ticks;
  readonly onChange: (ticks: Ticks) => void;
}

function TabTicks({
  runner,
  tab,
  search,
  ticks: { joining, leaving },
  onChange,
}: TabProps): JSX.Element | null {
  const fighters = [...runner.lineup.values()]
    .filter(isPresent)
    .filter((fighter) => fighter.tab.id === tab.id);
  const ids = new Map(fighters.map(({ row, id }) => [row, id]));
  const rowOf = ({ tabId, who }: Ticks["joining"][number]): number =>
    tabId === tab.id ? (findRow(tab, who) ?? -1) : -1;
  const joiningRows = new Set(joining.map(rowOf));
  const isTicked = (row: number): boolean =>
    joiningRows.has(row) || (ids.has(row) && !leaving.includes(ids.get(row) ?? ""));

  function describe(row: number): { name: string; archetype: string } {
    const { name = "", values = [] } = tab.characterAt(row) ?? {};
    return {
      name: nameOf({ name }),
      archetype: cellText(toCell(tab.ruleset.get(tab.ruleset.game.archetype, values))),
    };
  }

  function tick(rows: readonly number[], isOn: boolean): void {
    const changed = new Set(rows);
    const seated = rows.flatMap((row) => ids.get(row) ?? []);
    const newcomers = isOn ? rows.flatMap((row) => (ids.has(row) ? [] : (identityAt(tab, row) ?? []))) : [];
    onChange({
      joining: [
        ...joining.filter((each) => !changed.has(rowOf(each))),
        ...newcomers.map((who) => ({ tabId: tab.id, who })),
      ],
      leaving: [...leaving.filter((id) => !seated.includes(id)), ...(isOn ? [] : seated)],
    });
  }

  const rows = rowsWithCharacters(tab).filter(
    (row) => !search || fold(Object.values(describe(row)).join(" ")).includes(fold(search)),
  );
  if (tab.rosterRefusal)
    return (
      <p class="hint">{`${tab.name}: ${tab.tab.isWhole ? tab.rosterRefusal.message : "not read yet, or too large for the sidebar."}`}</p>
    );
  if (rows.length === 0) return null;
  return (
    <section>
      <label class="tick heading">
        <input
          type="checkbox"
          checked={rows.every(isTicked)}
          indeterminate={rows.some(isTicked) && !rows.every(isTicked)}
          onChange={({ currentTarget }) => tick(rows, currentTarget.checked)}
        />
        {tab.name}
      </label>
      <PagedList label={tab.name} items={rows}>
        {(row) => (
          <li key={row}>
            <label class="tick">
              <input
                type="checkbox"
                checked={isTicked(row)}
                onChange={({ currentTarget }) => tick([row], currentTarget.checked)}
              />
              {describe(row).name} <span class="quiet">{describe(row).archetype}</span>
            </label>
          </li>
        )}
      </PagedList>
    </section>
  );
}

/** The combatants whose rows have gone, who are on no tab to be unticked from. */
function AbsentTicks({ runner, ticks, onChange }: Omit<TabProps, "tab" | "search">): JSX.Element | null {
  const absent = [...runner.lineup.values()].filter((member) => !isPresent(member));
  const { leaving } = ticks;
  const toggle = (id: string): void =>
    onChange({
      ...ticks,
      leaving: leaving.includes(id) ? leaving.filter((other) => other !== id) : [...leaving, id],
    });
  if (absent.length === 0) return null;
  return (
    <section>
      <p class="heading">Not found</p>
      <ul class="rows" aria-label="Not found">
        {absent.map(({ id, name }) => (
          <li key={id}>
            <label class="tick">
              <input type="checkbox" checked={!leaving.includes(id)} onChange={() => toggle(id)} />
              {name}
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Ticks who is in the fight, on any of the game's tabs. */
export function Picker({ runner, onClose }: { runner: FightRunner; onClose: () => void }): JSX.Element {
  const { session, gameId, fight } = runner;
  const [ticks, setTicks] = useState<Ticks>({ joining: [], leaving: [] });
  const [search, setSearch] = useState("");
  const tabIds = session.spreadsheet.rostersOf(gameId).map(({ id }) => id);
  useEffect(() => session.watch("picker", tabIds), [String(tabIds)]);
  useEffect(() => () => session.watch("picker", []), []);
  const count = fight.combatants.length + ticks.joining.length - ticks.leaving.length;

  function done(): void {
    if (ticks.joining.length + ticks.leaving.length === 0) return onClose();
    runner.make(
      "Combatants",
      (move) => {
        const places = ticks.joining.map(({ tabId, who }) => {
          const tab = session.spreadsheet.view(tabId, gameId);
          return { tab, row: requireRow(tab, who) };
        });
        move.leave(ticks.leaving);
        move.join(places);
      },
      (isMade) => isMade && onClose(),
    );
  }

  return (
    <>
      <div class="scroll picker">
        <div class="pinned search">
          <input
            type="search"
            aria-label="Search the characters"
            placeholder="Search by name or archetype"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </div>
        <AbsentTicks {...{ runner, ticks }} onChange={setTicks} />
        {tabIds.map((id) => (
          <TabTicks
            key={id}
            {...{ runner, search, ticks }}
            tab={session.spreadsheet.view(id, gameId)}
            onChange={setTicks}
          />
        ))}
      </div>
      <div class="actions">
        <button type="button" class="primary" onClick={done}>
          Done: {counted(count, "combatant")}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </>
  );
}
