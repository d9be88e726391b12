import type { JSX } from "preact";
import { startsOf, type TabChange } from "../../edits/write.js";
import type { Session } from "../session.js";
import { ScriptButton } from "./script-button.js";

/** What a panel shows in place of a roster. Where the roster is there but unreadable, a notice has said why. */
export function NoRoster({ session }: { session: Session }): JSX.Element | null {
  const { id, game, gameId, ruleset, layout, rosterRefusal, spreadsheet } = session.tab;
  if (layout ?? rosterRefusal) return null;

  const button = (caption: string, change: TabChange, kind?: "primary"): JSX.Element => (
    <ScriptButton
      session={session}
      kind={kind}
      doing="Making the tab"
      action={() => {
        session.once(caption);
        return session.write({ changes: [change] }, ({ tabName }) => `${tabName} is ready.`);
      }}
    >
      {caption}
    </ScriptButton>
  );
  const ownRules = spreadsheet.ownRulesFor(gameId);
  if (game.isBlank && !ownRules) {
    return (
      <div class="welcome">
        <h2>Start a game of your own</h2>
        <p>Its rules go on a tab, a row each. Write them yourself, or change an example.</p>
        {startsOf(game).map(({ caption, change }) => button(caption, change))}
      </div>
    );
  }
  const [roster] = spreadsheet
    .rostersOf(gameId)
    .filter((tab) => !spreadsheet.contents.hiddenTabs?.includes(tab.id));
  const newParty: TabChange = { kind: "party", gameId, tabId: id };
  if (roster) {
    const goThere = async (): Promise<undefined> => {
      await session.select(roster.id, { row: 1, column: 0 });
      session.glance();
    };
    return (
      <div class="welcome">
        <h2>No characters on this tab</h2>
        <ScriptButton session={session} kind="primary" doing="Going to the tab" action={goThere}>
          Go to {roster.name}
        </ScriptButton>
        {button("New party tab", newParty)}
      </div>
    );
  }
  return (
    <div class="welcome">
      <h2>Start a party</h2>
      <p>
        {ownRules?.id === id
          ? "The form follows your rules. Click here after each change, to see it."
          : `This tab has no ${ruleset.game.title} roster. Choose another game above, or make one.`}
      </p>
      {button("New party tab", newParty, "primary")}
    </div>
  );
}
