import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "./session.js";

/** What the sidebar is doing, has done, or has to ask. */
export function StatusBar({ session }: { session: Session }): JSX.Element {
  const { kind, text, buttons = [] } = session.status ?? {};
  const isUrgent = kind === "failed" || kind === "asking";
  const answers = useRef<HTMLDivElement>(null);
  // The focus goes to the group and not to an answer, which a second press of Enter would give unread.
  useEffect(() => {
    if (kind === "asking") answers.current?.focus();
  }, [kind, text]);
  return (
    <footer class={`status ${kind ?? "idle"}`}>
      <p role="status">{!isUrgent && text}</p>
      <p role="alert">{isUrgent && text}</p>
      {buttons.length > 0 && (
        <div class="answers" role="group" aria-label="Answers" tabIndex={-1} ref={answers}>
          {buttons.map(([caption, press]) => (
            <button key={caption} type="button" onClick={press}>
              {caption}
            </button>
          ))}
        </div>
      )}
      {kind && !session.isBusy && buttons.length === 0 && (
        <button class="icon" aria-label="Dismiss the message" onClick={() => session.dismiss()}>
          ×
        </button>
      )}
    </footer>
  );
}
