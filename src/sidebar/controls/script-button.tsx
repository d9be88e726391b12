import type { ComponentChildren, JSX } from "preact";
import type { Action, Session } from "../session.js";

interface Props {
  readonly session: Session;
  /** What the status bar says meanwhile. */
  readonly doing: string;
  readonly action: Action;
  readonly kind?: "primary" | "link" | "fix";
  readonly children: ComponentChildren;
}

/** A button whose action calls the host. It keeps the focus while it waits. */
export function ScriptButton({ session, doing, action, kind, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={session.isBusy}
      onClick={() => void session.perform(doing, action)}
    >
      {children}
    </button>
  );
}
