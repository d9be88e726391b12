// The dock's small forms: a few boxes, and a button that Enter presses.

import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Then } from "./fight-runner.js";

/** What is typed in some boxes, each of which starts empty. */
export class Boxes<Key extends string> {
  private readonly texts: Signal<Partial<Record<Key, string>>> = signal({});

  get(key: Key): string {
    return this.texts.value[key] ?? "";
  }

  set(key: Key, text: string): void {
    this.texts.value = { ...this.texts.value, [key]: text };
  }

  /** Empties boxes for the next move. If this one is refused they get their text back, unless typed in since. */
  take(...keys: Key[]): Then {
    const taken = keys.map((key) => [key, this.get(key)] as const);
    for (const key of keys) this.set(key, "");
    return (isMade) => {
      if (!isMade) for (const [key, text] of taken) this.set(key, this.get(key) || text);
    };
  }

  /** The attributes of the input for `key`. */
  box(key: Key, label: string, placeholder = label): object {
    return {
      "aria-label": label,
      placeholder,
      autoComplete: "off",
      value: this.get(key),
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        this.set(key, currentTarget.value),
    };
  }
}

export function useBoxes<Key extends string>(): Boxes<Key> {
  return useMemo(() => new Boxes<Key>(), []);
}

export function BoxRow(props: {
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

/** What a box offers as it is typed in. */
export function Suggestions({ id, names }: { id: string; names: readonly string[] }): JSX.Element {
  const options = useMemo(() => names.map((name) => <option value={name} />), [JSON.stringify(names)]);
  return <datalist id={id}>{options}</datalist>;
}
