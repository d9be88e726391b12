import type { JSX } from "preact";
import { hiddenTabsNotice } from "../../campaign/hidden-tabs.js";
import type { Write } from "../../edits/write.js";
import { counted } from "../../engine/basics/words.js";
import { cellAddress } from "../../engine/reading/cell.js";
import { rosterNotices } from "../../roster/roster.js";
import { FindingText, fixCaption } from "../controls/finding.js";
import { NoRoster } from "../controls/no-roster.js";
import { PagedList } from "../controls/paged-list.js";
import { Recordings } from "../controls/recordings.js";
import { ScriptButton } from "../controls/script-button.js";
import { cellNow, findingsIn, mending, type TabFinding } from "../model/tab-findings.js";
import type { Session } from "../session.js";
import { useWork } from "../slices.js";

function FindingRow({ session, item }: { session: Session; item: TabFinding }): JSX.Element {
  const { finding, row, column, owner, fixes } = item;
  const { tab } = session;
  const { id, gameId } = tab;
  const character = item.who && tab.characterAt(row);
  const address = cellAddress(row, column);
  const select = (): Promise<undefined> =>
    session.select(id, cellNow(session.spreadsheet.view(id, gameId), item));
  const fixButton = (caption: string, write: Write): JSX.Element => (
    <ScriptButton
      session={session}
      kind="fix"
      doing={`Mending ${address}`}
      action={() => session.write(write, (at) => `Changed row ${at.row + 1} of ${at.tabName}.`)}
    >
      {caption}
    </ScriptButton>
  );
  return (
    <li class={`located ${finding.severity}`}>
      <ScriptButton session={session} doing={`Going to ${address}`} action={select}>
        <span class="address">{address}</span> <strong>{owner}</strong> <FindingText finding={finding} />
      </ScriptButton>
      {fixes.map(({ change, write }) =>
        fixButton(typeof change === "string" ? change : fixCaption(finding, change), write),
      )}
      {character && "field" in finding && (
        <Recordings ruleset={tab.ruleset} character={character} finding={finding}>
          {(caption, { changes }) => fixButton(caption, mending(tab, row, changes))}
        </Recordings>
      )}
    </li>
  );
}

export function CheckPanel({ session }: { session: Session }): JSX.Element {
  const { tab } = session;
  const findings = useWork(tab, findingsIn);
  if (!findings) return <p class="hint">Checking…</p>;
  if (findings.length === 0 && (!tab.layout || tab.houseRulesRefusal)) return <NoRoster session={session} />;
  const { campaign, contents } = session.spreadsheet;
  const hidden = hiddenTabsNotice(campaign, ({ id }) => contents.hiddenTabs?.includes(id) ?? false);
  const notices = [...(tab.roster ? rosterNotices(tab.roster) : []), ...(hidden ? [hidden] : [])];
  const errors = findings.filter(({ finding }) => finding.severity === "error").length;
  return (
    <div class="scroll">
      {findings.length === 0 ? (
        <p class="all-clear">Nothing is wrong on this tab.</p>
      ) : (
        <p class="hint">
          <strong>
            {counted(errors, "error")}, {counted(findings.length - errors, "warning")}.
          </strong>{" "}
          Click one to go to its cell. To allow one, put its code in the row's Waive cell.
        </p>
      )}
      {notices.map((notice) => (
        <p class="hint">{notice}</p>
      ))}
      <PagedList label="Findings" items={findings}>
        {(item) => (
          <FindingRow
            key={`${item.row} ${item.column} ${item.finding.message}`}
            session={session}
            item={item}
          />
        )}
      </PagedList>
    </div>
  );
}
