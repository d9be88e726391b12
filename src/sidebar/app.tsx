import type { JSX, TargetedKeyboardEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ExampleOffer } from "./controls/example-offer.js";
import { Masthead, Notices } from "./masthead.js";
import { likelyExample } from "./model/likely-example.js";
import { CharacterPanel } from "./panels/character.js";
import { CheckPanel } from "./panels/check.js";
import { FormulasPanel } from "./panels/formulas.js";
import { NpcsPanel } from "./panels/npcs.js";
import { PlayPanel } from "./panels/play.js";
import { PrintPanel } from "./panels/print.js";
import { fightRunnerOf } from "./play/fight-runner.js";
import type { Session } from "./session.js";
import { StatusBar } from "./status-bar.js";

const PANELS = {
  Character: CharacterPanel,
  NPCs: NpcsPanel,
  Play: PlayPanel,
  Check: CheckPanel,
  Formulas: FormulasPanel,
  Print: PrintPanel,
};
export type PanelName = keyof typeof PANELS;
const NAMES = Object.keys(PANELS) as PanelName[];

function usualPanel(session: Session): PanelName {
  return session.hasRead && fightRunnerOf(session)(session.tab.gameId).fight.round > 0 ? "Play" : "Character";
}

export function App({ session, firstPanel }: { session: Session; firstPanel?: PanelName }): JSX.Element {
  const first = useMemo(() => firstPanel ?? usualPanel(session), [session.hasRead]);
  const [chosen, setChosen] = useState<readonly PanelName[]>([]);
  const shown = chosen.at(-1) ?? first;
  // A panel stays on the page once it has been visited, and so keeps its scroll position and all that is open.
  const visited = NAMES.filter((name) => name === first || chosen.includes(name));
  const { tab } = session;
  const example = likelyExample(tab);
  const awaitsRules = !!example && !!tab.game.isBlank && !tab.spreadsheet.ownRulesFor(tab.gameId);

  function show(name: PanelName): void {
    setChosen([...chosen.filter((other) => other !== name), name]);
    session.dismiss();
  }

  function moveByArrow({ key }: TargetedKeyboardEvent<HTMLElement>): void {
    const at = NAMES.indexOf(shown);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % NAMES.length, Home: 0, End: -1 }[key];
    const name = index === undefined ? undefined : NAMES.at(index);
    if (!name) return;
    show(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <>
      <Masthead session={session} />
      <main>
        <div role="tablist" aria-label="Panels" onKeyDown={moveByArrow}>
          {NAMES.map((name) => (
            <button
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === shown}
              tabIndex={name === shown ? 0 : -1}
              onClick={() => show(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <div role="tabpanel" aria-labelledby={`tab-${shown}`} aria-busy={session.status?.kind === "busy"}>
          {example && <ExampleOffer session={session} example={example} isAlone={awaitsRules} />}
          <Notices session={session} />
          <div class="panels" key={tab.gameId}>
            {session.hasRead &&
              !awaitsRules &&
              visited.map((name) => {
                const Panel = PANELS[name];
                return (
                  <div key={name} class="panel" inert={name !== shown}>
                    <Panel session={session} />
                  </div>
                );
              })}
          </div>
        </div>
      </main>
      <StatusBar session={session} />
    </>
  );
}
