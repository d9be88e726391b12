import type { JSX } from "preact";
import type { FightRunner } from "./fight-runner.js";
import type { RollVerdict } from "./move.js";

export function RollOutcome({ text, isSuccess }: RollVerdict): JSX.Element {
  return <b class={`verdict ${isSuccess === undefined ? "" : isSuccess ? "success" : "failure"}`}>{text}</b>;
}

/** The last move with its working, whether all is saved, and the way back. */
export function Journal({ runner }: { runner: FightRunner }): JSX.Element {
  const { session, lastMove } = runner;
  const { label = lastMove, lines = [] } = runner.report.value ?? {};
  return (
    <section class="journal" aria-label="Last move">
      {runner.unsaved.value.map((move) => (
        <p class="refusal">
          Not saved. {move.label}{" "}
          <button type="button" class="link" onClick={() => runner.settle(move, true)}>
            Do it again
          </button>{" "}
          <button type="button" class="link" onClick={() => runner.settle(move, false)}>
            Drop it
          </button>
        </p>
      ))}
      <header>
        <strong>{label}</strong>
        {session.unsavedCount > 0 && (
          <small class="quiet">{session.status?.buttons ? "Not saved yet" : "Saving…"}</small>
        )}
        <button
          type="button"
          class="link"
          data-repeats
          disabled={!lastMove}
          title={`${lastMove ?? ""} (Ctrl+Z)`}
          onClick={() => runner.undo()}
        >
          Undo
        </button>
      </header>
      <ul aria-label="Working" aria-live="polite" tabIndex={0}>
        {lines.map(({ name, text, isRefusal, verdict }) => (
          <li class={isRefusal ? "refusal" : undefined}>
            {name && !label?.endsWith(name) && <b>{name} </b>}
            {verdict && <RollOutcome {...verdict} />} {text}
          </li>
        ))}
        {lastMove && lastMove !== label && <li class="quiet">Undo goes on to “{lastMove}”.</li>}
      </ul>
    </section>
  );
}
