import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { Masthead, Notices } from "./masthead.js";
import { CharacterPanel } from "./panels/character.js";
import { CheckPanel } from "./panels/check.js";
import { FormulasPanel } from "./panels/formulas.js";
import { NpcsPanel } from "./panels/npcs.js";
import { PrintPanel } from "./panels/print.js";
import type { Session } from "./session.js";

const PANELS = {
  Character: CharacterPanel,
  NPCs: NpcsPanel,
  Check: CheckPanel,
  Formulas: FormulasPanel,
  Print: PrintPanel,
};
type PanelName = keyof typeof PANELS;
const NAMES = Object.keys(PANELS) as PanelName[];

function StatusBar({ session }: { session: Session }): JSX.Element {
  const { kind, text } = session.status ?? {};
  return (
    <footer class={`status ${kind ?? "idle"}`}>
      <p role="status">{kind !== "failed" && text}</p>
      <p role="alert">{kind === "failed" && text}</p>
      {kind && kind !== "busy" && (
        <button class="icon" aria-label="Dismiss the message" onClick={() => session.dismiss()}>
          ×
        </button>
      )}
    </footer>
  );
}

export function App({ session, firstPanel }: { session: Session; firstPanel: PanelName }): JSX.Element {
  const [shown, setShown] = useState(firstPanel);
  const Panel = PANELS[shown];

  function show(name: PanelName): void {
    setShown(name);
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
      <div role="tabpanel" aria-labelledby={`tab-${shown}`} aria-busy={session.isBusy}>
        <Notices session={session} />
        {session.hasRead && <Panel key={session.tab.game.id} session={session} />}
      </div>
      <StatusBar session={session} />
    </>
  );
}
