// The selected tab: the bar with its selected cell, and the grid.

import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { digestOf } from "../../edits/spreadsheet/identity.js";
import type { Position, WireTab } from "../../edits/spreadsheet/snapshot.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { forecastTyping, type TypedCell } from "../../edits/typing.js";
import { counted } from "../../engine/basics/words.js";
import { cellAddress, cellText } from "../../engine/reading/cell.js";
import { panelState } from "../../sidebar/memory.js";
import { likelyExample } from "../../sidebar/model/likely-example.js";
import { inSlices } from "../../sidebar/slices.js";
import type { Workspace } from "../workspace.js";
import { Grid } from "./grid.js";
import { type Marks, marksOn, NO_MARKS } from "./marks.js";
import { ShownTab } from "./shown-tab.js";

const TYPED_FORMULA =
  "That is kept as text. This page works out the game's columns, and no formula of your own.";

/** The missing columns that the GM has said no to, by tab. Any that new rules bring are offered afresh. */
const declinedOn = panelState("declined columns", () => ({ digest: "" }), ["digest"]);

/** The last marks stay until the new ones are ready, and what changed the tab is painted first. */
function useMarks(view: TabView): Marks {
  const [marks, setMarks] = useState(NO_MARKS);
  useEffect(() => {
    let isWanted = true;
    void inSlices(marksOn(view), () => isWanted).then((found) => found && isWanted && setMarks(found));
    return () => void (isWanted = false);
  }, [view]);
  return marks;
}

/** The headers of the required inputs and the derived columns that the roster lacks. Stat blocks need none. */
function missingHeaders({ roster, houseRulesRefusal }: TabView): string[] {
  if (!roster || houseRulesRefusal || roster.reader.hasOnlyStatBlocks(roster.rows)) return [];
  const { layout } = roster;
  const inputs = layout.ruleset.required.filter(
    (field) => !layout.reads(field) && !layout.substituteFor(field),
  );
  return [...inputs, ...layout.rules.filter((rule) => !layout.has(rule))].map(({ label }) => label);
}

interface BarProps {
  readonly shown: ShownTab;
  readonly cell: Position;
  readonly onType: (cells: readonly TypedCell[]) => void;
  readonly onDone: () => void;
}

function CellBar({ shown, cell: { row, column }, onType, onDone }: BarProps): JSX.Element {
  const [address, formula, mark] = [
    cellAddress(row, column),
    shown.formulaAt(row, column),
    shown.markAt(row, column),
  ];
  const text = formula || cellText(shown.cellAt(row, column));
  const character = shown.view.characterAt(row);
  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key === "Escape") event.currentTarget.value = text;
    else if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onDone();
  }
  function remove(): void {
    onType(shown.emptying([row], [...Array(shown.width).keys()]));
    onDone();
  }
  return (
    <div class="cell-bar">
      <code>{address}</code>
      <textarea
        key={`${address} ${text}`}
        aria-label={`Cell ${address}`}
        rows={1}
        spellcheck={false}
        readOnly={formula !== ""}
        defaultValue={text}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) => onType([{ row, column, text: currentTarget.value }])}
      />
      <p class={mark?.severity ?? "quiet"} aria-live="polite" tabIndex={0}>
        {mark?.text ?? shown.aboutCell(row, column)}
      </p>
      {character && (
        <button type="button" class="link" title="Empties the row. Undo brings it back." onClick={remove}>
          Remove {character.name || "this row"}
        </button>
      )}
    </div>
  );
}

export function TabGrid({
  workspace,
  tab,
  view,
}: {
  workspace: Workspace;
  tab: WireTab;
  view: TabView;
}): JSX.Element {
  const { campaign, session, messages } = workspace;
  const [typedAhead, stale] = [campaign.typedAhead.value, campaign.reading.value.staleResults[tab.id]];
  const marks = useMarks(view);
  const shown = useMemo(
    () =>
      new ShownTab(
        tab,
        view,
        typedAhead.filter(({ tabId }) => tabId === tab.id),
        marks,
        stale,
      ),
    [tab, view, typedAhead, marks, stale],
  );
  const missing = useMemo(() => (likelyExample(view) ? [] : missingHeaders(view)), [view]);
  const declined = declinedOn(session, tab.id);
  const [root, grid, latest] = [useRef<HTMLDivElement>(null), useRef<Grid>(null), useRef(shown)];
  latest.current = shown;
  const selection = campaign.selection.value;
  const on = { tabId: tab.id, gameId: view.gameId };

  function onType(typed: readonly TypedCell[]): void {
    const now = latest.current;
    const cells = typed.filter(({ row, column, text }) => text !== cellText(now.valueAt(row, column)));
    if (cells.length === 0) return;
    const isFormula = now.ruleValues === undefined && cells.some(({ text }) => /^=\S/.test(text));
    void messages.attempt(async () => {
      const forecast = forecastTyping(now.view, cells, (row) => now.rowAt(row));
      const notice = await campaign.type({ tabId: tab.id, gameId: now.view.gameId, cells }, forecast);
      return isFormula ? TYPED_FORMULA : notice;
    });
  }

  function onSelect(cell: Position): void {
    void campaign.select(tab.id, cell);
    session.leave();
  }

  useLayoutEffect(() => {
    grid.current = root.current && new Grid(root.current, shown, { onSelect, onType });
    return () => grid.current?.destroy();
  }, []);
  useLayoutEffect(() => grid.current?.show(shown), [shown]);
  useEffect(() => {
    if (selection.tabId === tab.id) grid.current?.goTo(selection, false);
  }, [selection]);

  return (
    <>
      <CellBar
        shown={shown}
        cell={selection}
        onType={onType}
        onDone={() => grid.current?.goTo(selection, true)}
      />
      {missing.length > 0 && declined.value.digest !== digestOf(missing) && (
        <p class="offer">
          <span>
            This tab has no column for {missing.slice(0, 3).join(", ")}
            {missing.length > 3 && " and more"}.
          </span>
          <button
            type="button"
            onClick={() => void messages.attempt(() => campaign.addColumns(on, shown.headerRow, missing))}
          >
            Add {counted(missing.length, "column")}
          </button>
          <button type="button" class="link" onClick={() => declined.update({ digest: digestOf(missing) })}>
            No thanks
          </button>
        </p>
      )}
      <div class="cells" ref={root} />
    </>
  );
}
