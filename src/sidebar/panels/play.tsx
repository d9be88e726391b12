import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { NoRoster } from "../controls/no-roster.js";
import { CombatantList } from "../play/combatant-list.js";
import { Dock } from "../play/dock.js";
import { type FightRunner, fightRunnerOf } from "../play/fight-runner.js";
import { Journal } from "../play/journal.js";
import { namesakesIn } from "../play/lineup.js";
import { rollsInitiative } from "../play/move.js";
import { addBystander } from "../play/newcomers.js";
import { Picker } from "../play/picker.js";
import { FIRST_ANSWER, Question } from "../play/questions.js";
import { Selection } from "../play/selection.js";
import { SimulationView } from "../play/simulation/view.js";
import type { Session } from "../session.js";

const HAVING_OWN_ARROWS = "select, [role=combobox], #play-effect, .journal ul, .details";

function TurnBar({ runner, selection }: { runner: FightRunner; selection: Selection }): JSX.Element {
  const { round, turn, combatants } = runner.fight;
  const waiting = round > 0 ? [] : combatants.filter(({ initiative }) => initiative === undefined);
  const isRolled = waiting.map(({ id }) => rollsInitiative(runner.lineup.get(id)));
  const advice = isRolled.includes(false) ? "Type each initiative" : "";
  return (
    <div class="turn-bar">
      <input
        type="checkbox"
        aria-label="Select everyone"
        checked={selection.isEveryone}
        onChange={() => selection.toggleEveryone()}
      />
      <p aria-live="polite">
        <strong>{round === 0 ? "Ready" : `Round ${round}`}</strong>{" "}
        <span class="quiet">{round === 0 ? advice : turn ? runner.describe([turn]) : "Nobody can act"}</span>
      </p>
      <button
        type="button"
        id="pass-turn"
        class="primary"

        data-repeats={round > 0 || undefined}
        title="Ctrl+Enter"
        onClick={() => runner.passTurn()}
      >
        {round > 0 ? "Next turn" : isRolled.includes(true) ? "Roll initiative" : "Start"}
      </button>
    </div>
  );
}

export function PlayPanel({ session }: { session: Session }): JSX.Element {
  const { gameId } = session.tab;
  const runner = fightRunnerOf(session)(gameId);
  const selection = useMemo(() => new Selection(runner), [runner]);
  const [view, setView] = useState<"picker" | "simulation">();
  const { round, turn, combatants } = runner.fight;
  useEffect(() => selection.dropAim(), [round, turn]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const { key, shiftKey } = event;
    const target = event.target as HTMLInputElement;
    const isCommand = event.ctrlKey || event.metaKey;
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (isCommand && key === "Enter") runner.passTurn();
    // In a box with text, Ctrl+Z is still the box's own.
    else if (isCommand && key === "z" && !(target.type === "text" && target.value)) runner.undo();
    else if (key === "Escape" && selection.aim) selection.lowerAim();
    else if (by !== undefined && !target.matches(HAVING_OWN_ARROWS)) selection.chooser.step(by, shiftKey);
    else return;
    event.preventDefault();
  }

  function closeView(): void {
    setView(undefined);
    requestAnimationFrame(() =>
      (document.getElementById(FIRST_ANSWER) ?? document.getElementById("pass-turn"))?.focus(),
    );
  }

  if (view === "picker") return <Picker runner={runner} onClose={closeView} />;
  if (view === "simulation") return <SimulationView runner={runner} onClose={closeView} />;
  if (combatants.length === 0 && session.spreadsheet.rostersOf(gameId).length === 0)
    return <NoRoster session={session} />;
  return (
    <div class="play" onKeyDown={onKeyDown}>
      {combatants.length > 0 && <TurnBar {...{ runner, selection }} />}
      <Question runner={runner} />
      <div class="scroll" role="group" aria-label="The order of play" tabIndex={0}>
        {combatants.length === 0 ? (
          <div class="welcome">
            <h2>Who is at the table?</h2>
            <p>
              Tick the party and their foes, from any {session.tab.ruleset.game.title} tab. Then roll, hit and
              heal them, in a fight or out of one.
            </p>
            <button type="button" class="primary" onClick={() => setView("picker")}>
              Choose combatants
            </button>
          </div>
        ) : (
          <CombatantList {...{ runner, selection }} />
        )}
      </div>
      <div class="muster">
        <button type="button" class="link" onClick={() => setView("picker")}>
          Combatants…
        </button>
        <button type="button" class="link" onClick={() => addBystander(runner)}>
          Bystander
        </button>
        <button
          type="button"
          class="link"
          disabled={combatants.length === 0}
          onClick={() => setView("simulation")}
        >
          Simulate
        </button>
        <button type="button" class="link" disabled={round === 0} onClick={() => runner.end()}>
          End the fight
        </button>
      </div>
      {combatants.length > 0 && namesakesIn(runner.lineup).length === 0 && (
        <Dock {...{ runner, selection }} />
      )}
      {(combatants.length > 0 || runner.lastMove !== undefined) && <Journal runner={runner} />}
    </div>
  );
}
