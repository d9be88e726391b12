import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../session.js";

interface Props {
  readonly session: Session;
  /** What the status bar says meanwhile. */
  readonly doing: string;
  readonly action: Parameters<Session["perform"]>[1];
  readonly kind?: "primary" | "link" | "fix";
  readonly children: ComponentChildren;
}

/** A button that calls the script. It keeps the focus while it waits, and a double click is one click. */
export function ScriptButton({ session, doing, action, kind, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={session.isBusy}
      onClick={({ detail }) => {
        if (detail < 2) session.perform(doing, action);
      }}
    >
      {children}
    </button>
  );
}
