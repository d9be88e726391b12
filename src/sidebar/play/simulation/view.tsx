// How the fight that is set up in Play is likely to go, and how many of a foe would be fair.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Refusal } from "../../../engine/basics/errors.js";
import { counted } from "../../../engine/basics/words.js";
import { Simulation } from "../../../play/simulation/simulation.js";
import { panelState } from "../../memory.js";
import { randomSeed } from "../../model/generation.js";
import type { FightRunner } from "../fight-runner.js";
import { isPresent, type PresentCombatant } from "../lineup.js";
import { asGroup, freshCopyOf, isCopyOf, kindsOfFoe, likelyFoes, setCopies } from "./foes.js";
import { Results } from "./results.js";
import { useSimulation } from "./use-simulation.js";

interface Setup {
  /** Whether each is a foe, by id, where the GM has said. */
  readonly sides: Readonly<Record<string, boolean>>;
  readonly isFocused: boolean;
  readonly seed: string;
}

/** What "How many?" has been asked. */
interface Asked {
  readonly kind: PresentCombatant;
  readonly percent: string;
}

const setupOf = panelState<Setup>("simulation", () => ({ sides: {}, isFocused: false, seed: randomSeed() }));

interface SetupProps {
  readonly combatants: readonly PresentCombatant[];
  readonly foes: readonly PresentCombatant[];
  readonly setup: Setup;
  readonly onChange: (change: Partial<Setup>) => void;
}

function SetupForm({ combatants, foes, setup, onChange }: SetupProps): JSX.Element {
  const [isOpen] = useState(foes.length === 0 || foes.length === combatants.length);
  return (
    <details open={isOpen}>
      <summary>
        Sides and tactics: {combatants.length - foes.length} against {foes.length}
      </summary>
      <fieldset>
        <legend>Tick the foes</legend>
        {combatants.map((each) => (
          <label key={each.id} class="tick">
            <input
              type="checkbox"
              checked={foes.includes(each)}
              onChange={({ currentTarget }) =>
                onChange({ sides: { ...setup.sides, [each.id]: currentTarget.checked } })
              }
            />
            {each.name}
          </label>
        ))}
      </fieldset>
      <label class="tick">
        <input
          type="checkbox"
          checked={setup.isFocused}
          onChange={() => onChange({ isFocused: !setup.isFocused })}
        />
        Focus on whoever is nearest to falling
      </label>
      <label class="line">
        Seed
        <input
          autoComplete="off"
          value={setup.seed}
          onChange={({ currentTarget }) => onChange({ seed: currentTarget.value.trim() || randomSeed() })}
        />
      </label>
    </details>
  );
}

function HowMany({
  kinds,
  onAsk,
}: {
  kinds: readonly PresentCombatant[];
  onAsk: (asked: Asked) => void;
}): JSX.Element {
  const [name, setName] = useState<string>();
  const [percent, setPercent] = useState("90");
  const kind = kinds.find((each) => each.name === name) ?? kinds[0];
  return (
    <form
      class="line"
      onSubmit={(event) => {
        event.preventDefault();
        if (kind) onAsk({ kind, percent: percent.replace(/%\s*$/, "") });
      }}
    >
      <select
        aria-label="Foe to copy"
        value={kind?.name}
        onChange={({ currentTarget }) => setName(currentTarget.value)}
      >
        {kinds.map((each) => (
          <option key={each.name}>{each.name}</option>
        ))}
      </select>
      <input
        class="number"
        aria-label="Wins in 100"
        title="How often the party should win"
        inputMode="decimal"
        value={percent}
        onInput={({ currentTarget }) => setPercent(currentTarget.value)}
      />
      %<button type="submit">How many?</button>
    </form>
  );
}

export function SimulationView({
  runner,
  onClose,
}: {
  runner: FightRunner;
  onClose: () => void;
}): JSX.Element {
  const { session, gameId, lineup } = runner;
  const setup = setupOf(session, gameId);
  const { sides, isFocused, seed } = setup.value;
  const [asked, setAsked] = useState<Asked>();
  const [attempt, setAttempt] = useState(0);
  const tabIds = session.spreadsheet.rostersOf(gameId).map(({ id }) => id);
  useEffect(() => session.watch("simulation", tabIds), [String(tabIds)]);
  useEffect(() => () => session.watch("simulation", []), []);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { combatants, foes, kinds, rows } = useMemo(() => {
    const present = [...lineup.values()].filter(isPresent);
    const likely = likelyFoes(present);
    const chosen = present.filter((each) => sides[each.id] ?? likely.includes(each));
    const facts = present.map((each) => [chosen.includes(each), each.character.values]);
    const rules = [...new Set(present.map(({ tab }) => tab.ruleset.houseRules.lines))];
    return {
      combatants: present,
      foes: chosen,
      kinds: kindsOfFoe(runner, chosen),
      rows: JSON.stringify([facts, rules]),
    };
  }, [lineup, sides, session.spreadsheet]);
  const copies = asked ? foes.filter((each) => isCopyOf(asked.kind, each)) : [];

  function make(): Simulation {
    const party = combatants.filter((each) => !foes.includes(each)).map(asGroup);
    const others = [
      ...foes.filter((each) => !copies.includes(each)).map(asGroup),
      ...(asked ? [freshCopyOf(asked.kind)] : []),
    ];
    if (party.length === 0) throw new Refusal("Untick those who are in the party.");
    if (others.length === 0)
      throw new Refusal(`Tick the foes${kinds.length > 0 ? ", or ask how many of one" : ""}.`);
    return new Simulation(
      [
        { name: "Party", groups: party },
        { name: "Foes", groups: others },
      ],
      { seed, tactics: isFocused ? "focus" : "spread", find: asked && `${asked.percent}%` },
    );
  }

  const key = [seed, isFocused, attempt, asked?.kind.name, asked?.percent, rows].join("\n");
  const { stage, simulation, result, refusal, cancel } = useSimulation(key, make);
  const found = result?.found ?? 0;
  const shown = asked && result?.found === undefined ? undefined : result;
  const searching = stage === "running" ? "Trying more and fewer…" : "The search was cancelled.";

  function ask(next: Asked | undefined): void {
    setAsked(next);
    setAttempt(attempt + 1);
  }

  return (
    <>
      <div class="scroll simulation" onKeyDown={(event) => event.key === "Escape" && onClose()}>
        <h2
          ref={heading}
          tabIndex={-1}
          aria-live="polite"
          aria-busy={stage === "running"}
          class={refusal && "refusal"}
        >
          {refusal ?? shown?.summary ?? (asked ? searching : "Fighting…")}
        </h2>
        <p class="line quiet">
          {stage === "running" && <progress aria-label="Fights played" value={simulation?.progress ?? 0} />}
          {shown && `${stage === "cancelled" ? "Cancelled after " : ""}${counted(shown.fights, "fight")}`}
          {asked && (
            <button type="button" class="link" onClick={() => ask(undefined)}>
              Show the fight as it is
            </button>
          )}
        </p>
        <SetupForm
          {...{ combatants, foes }}
          setup={setup.value}
          onChange={(change) => setup.update(change)}
        />
        {kinds.length > 0 && <HowMany kinds={kinds} onAsk={ask} />}
        {shown && (
          <Results key={key} result={shown} simulation={stage === "running" ? undefined : simulation} />
        )}
      </div>
      <div class="actions">
        {asked && found > 0 && (
          <button
            type="button"
            class="primary"
            onClick={() =>
              setCopies(
                runner,
                asked.kind,
                { present: copies, count: found },
                (isMade) => isMade && onClose(),
              )
            }
          >
            Put {found} in the fight
          </button>
        )}
        {stage !== "done" && (
          <button type="button" onClick={() => (stage === "running" ? cancel() : ask(asked))}>
            {stage === "running" ? "Cancel" : "Start again"}
          </button>
        )}
        <button type="button" onClick={onClose}>
          Back to the fight
        </button>
      </div>
    </>
  );
}
