// The dock's small forms: a few boxes, and a button that Enter presses.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Then } from "./fight-runner.js";

export interface Boxes<Key extends string> {
  readonly typed: Readonly<Record<Key, string>>;
  readonly set: (key: Key, text: string) => void;
  /** Empties boxes for the next move. If this one is refused they get their text back, unless typed in since. */
  readonly take: (...keys: Key[]) => Then;
  /** The attributes of the input for `key`. */
  readonly box: (key: Key, label: string, placeholder?: string) => object;
}

export function useBoxes<Key extends string>(initial: Record<Key, string>): Boxes<Key> {
  const [typed, setTyped] = useState(initial);
  const change = (keys: readonly Key[], textOf: (key: Key, now: string) => string): void =>
    setTyped((now) => ({ ...now, ...Object.fromEntries(keys.map((key) => [key, textOf(key, now[key])])) }));
  const set: Boxes<Key>["set"] = (key, text) => change([key], () => text);
  const take: Boxes<Key>["take"] = (...keys) => {
    change(keys, () => "");
    return (isMade) => isMade || change(keys, (key, now) => now || typed[key]);
  };
  const box: Boxes<Key>["box"] = (key, label, placeholder = label) => ({
    "aria-label": label,
    placeholder,
    autoComplete: "off",
    value: typed[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(key, currentTarget.value),
  });
  return { typed, set, take, box };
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
