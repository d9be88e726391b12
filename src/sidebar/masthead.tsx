import type { JSX } from "preact";
import type { TabView } from "../edits/spreadsheet/tab-view.js";
import { counted } from "../engine/basics/words.js";
import { ScriptButton } from "./controls/script-button.js";
import type { Session } from "./session.js";

function describe({ name, roster }: TabView): string {
  return roster ? `${counted(roster.characters.filter(Boolean).length, "character")} on ${name}` : name;
}

export function Masthead({ session }: { session: Session }): JSX.Element {
  const { tab } = session;
  const { lines, areWholeGame } = tab.ruleset.houseRules;

  const showHouseRules = ({ id, gameId }: TabView): Promise<undefined> =>
    session.write(
      { changes: [{ kind: "houseRules", gameId, tabId: id }] },
      ({ tabName }) => `Type your rules in the value column of ${tabName}.`,
    );

  return (
    <header class="masthead">
      <h1 class="unseen">Party Sheet</h1>
      <select
        aria-label="Game"
        value={tab.gameId}
        onChange={(event) => session.chooseGame(event.currentTarget.value)}
      >
        {session.spreadsheet.gameChoices.map(({ id, title }) => (
          <option value={id}>{title}</option>
        ))}
      </select>
      <button
        class="icon"
        aria-label="Read the tab again"
        title="Read the tab again"
        onClick={() => session.refresh()}
      >
        ↻
      </button>
      <p>
        {session.unsavedCount > 0 ? `${counted(session.unsavedCount, "change")} to save…` : describe(tab)}
      </p>
      <ScriptButton session={session} kind="link" doing="Finding the house rules" action={showHouseRules}>
        {areWholeGame || lines.length === 0 ? "House rules" : counted(lines.length, "house rule")}
      </ScriptButton>
    </header>
  );
}

export function Notices({ session }: { session: Session }): JSX.Element {
  const { tab } = session;
  return (
    <>
      {tab.houseRulesRefusal && (
        <p class="notice">
          <strong>The house rules cannot be read, so the numbers here are the book's.</strong>
          {tab.houseRulesRefusal.message}
        </p>
      )}
      {tab.rosterRefusal && <p class="notice">{tab.rosterRefusal.message}</p>}
    </>
  );
}
