// The part of the window beside the panels: a tab in the grid or a drawn view, and the strip to choose among them.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSupportTab } from "../../campaign/campaign.js";
import { isDrawnTab } from "../../campaign/tab.js";
import { MOST_CELLS } from "../../edits/spreadsheet/snapshot.js";
import { withThousands } from "../../engine/basics/words.js";
import { TabGrid } from "../grid/tab-grid.js";
import type { Workspace } from "../workspace.js";
import { CharacterSheet, GmScreen } from "./drawn.js";

const DRAWN_VIEWS = { "GM screen": GmScreen, "Character sheet": CharacterSheet };
type DrawnName = keyof typeof DRAWN_VIEWS;

const TOO_LARGE = `This tab is past this page's limit of ${withThousands(MOST_CELLS)} cells. It is kept as it is, and the command line takes more.`;
const NO_ROSTER =
  "No tab has the columns of this game. Choose another game in the panels, or add the file with your house rules.";

interface ShownProps {
  readonly workspace: Workspace;
  readonly selectedId: number;
  readonly drawn: DrawnName | undefined;
}

function Shown({ workspace, selectedId, drawn }: ShownProps): JSX.Element {
  const { campaign, session } = workspace;
  const [view, { tabs, refusal }] = [session.tab, campaign.reading.value];
  const tab = tabs.find(({ id }) => id === view.id);
  // Nothing may be typed in the old tab while the panels are still reading the new.
  if (tab?.id !== selectedId) return <p class="hint waiting">Reading…</p>;
  if (!tab.isWhole) return <p class="hint">{refusal ?? TOO_LARGE}</p>;
  if (!drawn) return <TabGrid key={tab.id} workspace={workspace} tab={tab} view={view} />;
  const [View, roster] = [DRAWN_VIEWS[drawn], view.houseRulesRefusal ? undefined : view.roster];
  if (roster) return <View workspace={workspace} view={view} roster={roster} />;
  return <p class="hint">{(view.houseRulesRefusal ?? view.rosterRefusal)?.message ?? NO_ROSTER}</p>;
}

/** The panels are the main part of the page, unless this `isAlone` on a phone's screen. */
export function TableView({ workspace, isAlone }: { workspace: Workspace; isAlone: boolean }): JSX.Element {
  const { campaign, session } = workspace;
  const [drawn, setDrawn] = useState<DrawnName>();
  const selectedId = useComputed(() => campaign.selection.value.tabId).value;
  const { spreadsheet, gameId, id: shownId, layout } = session.tab;
  // The panels may go to a tab that has no characters to draw, such as that of the house rules.
  useEffect(() => (layout ? undefined : setDrawn(undefined)), [shownId]);

  useEffect(
    () => document.querySelector(".tab-strip [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [shownId],
  );

  function goTo(tabId: number | undefined, view?: DrawnName): void {
    setDrawn(view);
    if (tabId !== undefined && tabId !== selectedId) void campaign.select(tabId, { row: 1, column: 0 });
  }

  // The views stand for a workbook's own Screen and Sheet, which only a spreadsheet program can work out.
  const tabs = spreadsheet.campaign.tabs
    .filter((tab) => session.hasRead && !isDrawnTab(tab))
    .sort((a, b) => Number(isSupportTab(a)) - Number(isSupportTab(b)));
  return (
    <section class="table" aria-label="Table" role={isAlone ? "main" : undefined}>
      {isAlone && <h1 class="unseen">Table</h1>}
      <div class="shown">
        <Shown workspace={workspace} selectedId={selectedId} drawn={drawn} />
      </div>
      <nav class="tab-strip" aria-label="Tabs">
        <div>
          {tabs.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-current={!drawn && id === selectedId}
              onClick={() => goTo(id)}
            >
              {name}
              {spreadsheet.contents.hiddenTabs?.includes(id) && <small> (hidden)</small>}
            </button>
          ))}
        </div>
        <div class="drawn-views">
          {(Object.keys(DRAWN_VIEWS) as DrawnName[]).map((name) => (
            <button
              type="button"
              aria-current={name === drawn}
              onClick={() => goTo(layout ? shownId : spreadsheet.rostersOf(gameId)[0]?.id, name)}
            >
              {name}
            </button>
          ))}
        </div>
      </nav>
    </section>
  );
}
