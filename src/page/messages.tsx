// What the page itself has to tell the GM. The panels have a bar of their own.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Refusal } from "../engine/basics/errors.js";
import type { Status } from "../sidebar/session.js";
import { isCancelled } from "./storage/disk.js";

type Buttons = Status["buttons"];

/** A message lies over the cells, so one that asks nothing goes by itself. */
const NEWS_LASTS_MS = 20_000;

export class Messages {
  readonly shown = signal<Status | undefined>(undefined);

  tell(kind: Status["kind"], text: string, buttons?: Buttons): void {
    const message = (this.shown.value = { kind, text, buttons });
    if (kind === "done") setTimeout(() => this.shown.peek() === message && this.dismiss(), NEWS_LASTS_MS);
  }

  dismiss(): void {
    this.shown.value = undefined;
  }

  /** Shows what the work answers with, or why it failed and any ways on from there. */
  async attempt(work: () => Promise<unknown>, waysOn?: (error: unknown) => Buttons): Promise<void> {
    // A question stays until it is answered.
    if (this.shown.peek()?.kind !== "asking") this.dismiss();
    try {
      const answer = await work();
      if (typeof answer === "string") this.tell("done", answer);
    } catch (error) {
      const { message } = error as Error;
      if (isCancelled(error)) return;
      this.tell(
        "failed",
        error instanceof Refusal ? message : `That did not work: ${message}`,
        waysOn?.(error),
      );
    }
  }
}

export function MessageBar({ messages }: { messages: Messages }): JSX.Element {
  const { kind, text, buttons = [] } = messages.shown.value ?? {};
  const isUrgent = kind === "failed" || kind === "asking";
  const answer = (press: () => void) => () => {
    messages.dismiss();
    press();
  };
  return (
    <section class={`status message ${kind ?? "idle"}`} aria-label="Messages">
      <p aria-live="polite">{!isUrgent && text}</p>
      <p aria-live="assertive">{isUrgent && text}</p>
      {kind && kind !== "busy" && (
        <button class="icon" aria-label="Close the message" onClick={() => messages.dismiss()}>
          ×
        </button>
      )}
      {buttons.length > 0 && (
        <div class="answers">
          {buttons.map(([caption, press]) => (
            <button key={caption} type="button" onClick={answer(press)}>
              {caption}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
