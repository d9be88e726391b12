import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { findRow, identityAt, nameOf, requireRow } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { sum } from "../../engine/basics/numbers.js";
import { counted, fold } from "../../engine/basics/words.js";
import { toCell } from "../../engine/declare/value.js";
import { cellText } from "../../engine/reading/cell.js";
import { readNumber } from "../../engine/reading/number.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import { rolledPoolsOf } from "../../roster/copies.js";
import { PagedList } from "../controls/paged-list.js";
import { rowsWithCharacters } from "../model/ticks.js";
import type { FightRunner } from "./fight-runner.js";
import { isPresent, type Seat } from "./lineup.js";
import type { Move } from "./move.js";
import { addCopies } from "./newcomers.js";

/** A tick is on a character and not on a row, since the tab may be sorted before the GM is done. */
interface Ticks {
  readonly joining: readonly Seat[];
  readonly leaving: readonly string[];
  /** The counts that are typed beside stat blocks. */
  readonly copying: readonly (Seat & { readonly count: string; readonly canRoll: boolean })[];
}

interface TabProps {
  readonly runner: FightRunner;
  readonly tab: TabView;
  readonly search: string;
  readonly ticks: Ticks;
  readonly onChange: (ticks: Ticks) => void;
}

function readCopies({ who, count }: Ticks["copying"][number]): number {
  const number = readNumber(count, { type: "number", whole: true, min: 0, max: LIMITS.combatants }, true);
  if (number instanceof Unreadable) throw new Refusal(number.describe(`The count beside ${nameOf(who)}`));
  return number;
}

function TabTicks({ runner, tab, search, ticks, onChange }: TabProps): JSX.Element | null {
  const { joining, leaving, copying } = ticks;
  const fighters = [...runner.lineup.values()]
    .filter(isPresent)
    .filter((fighter) => fighter.tab.id === tab.id);
  const ids = new Map(fighters.map(({ row, id }) => [row, id]));
  const rowOf = ({ tabId, who }: Seat): number => (tabId === tab.id ? (findRow(tab, who) ?? -1) : -1);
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
      copying,
      joining: [
        ...joining.filter((each) => !changed.has(rowOf(each))),
        ...newcomers.map((who) => ({ tabId: tab.id, who })),
      ],
      leaving: [...leaving.filter((id) => !seated.includes(id)), ...(isOn ? [] : seated)],
    });
  }

  function countBox(row: number): JSX.Element | undefined {
    const [character, who] = [tab.characterAt(row), identityAt(tab, row)];
    if (!character || !who || !tab.layout || !tab.ruleset.isStatBlock(character.values)) return undefined;
    const block = { tabId: tab.id, who, canRoll: rolledPoolsOf(tab.layout, character).length > 0 };
    const others = copying.filter((each) => rowOf(each) !== row);
    return (
      <input
        class="number copies"
        aria-label={`Copies of ${nameOf(who)}`}
        placeholder="copies"
        inputMode="numeric"
        autoComplete="off"
        value={copying.find((each) => rowOf(each) === row)?.count ?? ""}
        onInput={({ currentTarget: { value: count } }) =>
          onChange({ ...ticks, copying: count.trim() ? [...others, { ...block, count }] : others })
        }
      />
    );
  }

  const rows = rowsWithCharacters(tab).filter(
    (row) => !search || fold(Object.values(describe(row)).join(" ")).includes(fold(search)),
  );
  if (tab.rosterRefusal)
    return (
      <p class="hint">{`${tab.name}: ${tab.tab.isWhole ? tab.rosterRefusal.message : "not read yet, or too large for the panels."}`}</p>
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
            {countBox(row)}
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
  const [ticks, setTicks] = useState<Ticks>({ joining: [], leaving: [], copying: [] });
  const [rollsPools, setRollsPools] = useState(false);
  const [search, setSearch] = useState("");
  const tabIds = session.spreadsheet.rostersOf(gameId).map(({ id }) => id);
  useEffect(() => session.watch("picker", tabIds), [String(tabIds)]);
  useEffect(() => () => session.watch("picker", []), []);
  const searchBox = useRef<HTMLInputElement>(null);
  useEffect(() => searchBox.current?.focus(), []);
  const { joining, leaving, copying } = ticks;
  const copies = sum(copying.map(({ count }) => Number(count) || 0));
  const count = fight.combatants.length + joining.length + copies - leaving.length;

  function followTicks(move: Move): void {
    move.leave(leaving);
    move.join(
      joining.map(({ tabId, who }) => {
        const tab = session.spreadsheet.view(tabId, gameId);
        return { tab, row: requireRow(tab, who) };
      }),
    );
  }

  function done(): void {
    const wanted = copying
      .map((each) => ({ ...each, count: readCopies(each) }))
      .filter(({ count }) => count > 0);
    const then = (isMade: boolean): unknown => isMade && onClose();
    if (wanted.length > 0) addCopies(runner, { wanted, rollsPools }, followTicks, then);
    else if (joining.length + leaving.length > 0) runner.make("Combatants", followTicks, then);
    else onClose();
  }

  return (
    <>
      <div class="scroll picker" onKeyDown={({ key }) => key === "Escape" && onClose()}>
        <div class="pinned search">
          <input
            ref={searchBox}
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
        {copying.some(({ canRoll }) => canRoll) && (
          <p>
            <label class="tick">
              <input type="checkbox" checked={rollsPools} onChange={() => setRollsPools(!rollsPools)} />
              Roll each copy's hit points
            </label>
          </p>
        )}
        <button type="button" class="primary" onClick={() => session.whenFresh(done)}>
          Done: {counted(count, "combatant")}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </>
  );
}
