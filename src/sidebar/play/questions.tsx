// What the panel has to ask before a fight can be run.

import type { JSX } from "preact";
import { placeOf } from "../../edits/roster-edits.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import { cellText } from "../../engine/reading/cell.js";
import { ScriptButton } from "../controls/script-button.js";
import type { FightRunner } from "./fight-runner.js";
import { numberedNames } from "./lineup.js";

export const FIRST_ANSWER = "play-answer";
const MOST_NAMES = 3;

/** No name in the sheet is changed unasked. */
function Numbering({ runner, names }: { runner: FightRunner; names: readonly string[] }): JSX.Element {
  return (
    <section class="question" aria-label="Namesakes">
      <h2>Number those who share a name?</h2>
      <p>
        In the sheet they become {names.slice(0, MOST_NAMES).join(", ")}
        {names.length > MOST_NAMES && " and so on"}, so that no sort can mix them up. Or rename them there
        yourself.
      </p>
      <button type="button" class="primary" id={FIRST_ANSWER} onClick={() => runner.numberNamesakes()}>
        Number them
      </button>
    </section>
  );
}

function UnclearInitiative({ runner }: { runner: FightRunner }): JSX.Element | null {
  const { session, gameId, unclear } = runner;
  if (!unclear) return null;
  const { name, tab, typed } = unclear;

  function markAsBonus({ id: tabId, layout }: TabView): Promise<undefined> {
    const from = cellText(layout?.header[placeOf(tab, INITIATIVE.toLowerCase())?.index ?? -1]);
    const to = `${from} (bonus)`;
    return session.write(
      { changes: [{ kind: "header", tabId, gameId, from, to }] },
      () => `The column is now headed ${to}.`,
    );
  }

  return (
    <section class="question" aria-label="Initiative">
      <h2>
        What is {name}'s Initiative of {typed}?
      </h2>
      <p>Your answer holds for everyone on {tab.name}.</p>
      <button type="button" id={FIRST_ANSWER} onClick={() => runner.orderAsTyped(tab.id)}>
        A place in the order
      </button>{" "}
      <ScriptButton session={session} doing="Changing the header" action={() => markAsBonus(tab)}>
        A bonus
      </ScriptButton>
    </section>
  );
}

export function Question({ runner }: { runner: FightRunner }): JSX.Element {
  const names = [...numberedNames(runner.lineup).values()];
  return names.length > 0 ? <Numbering {...{ runner, names }} /> : <UnclearInitiative runner={runner} />;
}
