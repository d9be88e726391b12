import type { ComponentChildren, JSX } from "preact";
import type { Messages } from "../messages.js";
import { type ChosenFile, pickFiles, savesInPlace } from "../storage/disk.js";

interface Props {
  readonly class: string;
  readonly onChoose: (chosen: readonly ChosenFile[]) => Promise<void>;
  readonly children: ComponentChildren;
}

/** An ordinary file input. What comes by way of one can be saved only by downloading it. */
export function FileInput({ class: kind, onChoose, children }: Props): JSX.Element {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void onChoose([...(input.files ?? [])].map((file) => ({ file })));
    // The same file may be chosen again.
    input.value = "";
  }
  return (
    <label class={`file-input ${kind}`}>
      <input class="unseen" type="file" multiple onChange={onChange} />
      {children}
    </label>
  );
}

/** Asks for files in the way that lets them be saved in place, where the browser has one. */
export function FileButton({ messages, ...props }: Props & { messages: Messages }): JSX.Element {
  if (!savesInPlace) return <FileInput {...props} />;
  return (
    <button
      type="button"
      class={props.class}
      onClick={() => void messages.attempt(() => pickFiles().then(props.onChoose))}
    >
      {props.children}
    </button>
  );
}
