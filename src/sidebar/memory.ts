// What the panels hold. It outlives a visit to another panel or tab, and its kept parts outlive the sidebar.

import { signal } from "@preact/signals";
import type { KeptState } from "../edits/host-calls.js";

/** Whatever reads `value` is redrawn when it changes. */
export interface State<T> {
  readonly value: T;
  readonly update: (change: Partial<T>) => void;
}

// The script has 500 KB for everything, and a character can take three bytes.
const MOST_KEPT_CHARACTERS = 100_000;

export class Memory {
  private readonly states = new Map<string, State<object>>();
  private kept: Record<string, object> = {};
  private version = 0;

  constructor(private readonly onChange: () => void) {}

  stateOf<T extends object>(name: string, initial: () => T, keptKeys: readonly (keyof T)[]): State<T> {
    const known = this.states.get(name);
    if (known) return known as State<T>;
    const current = signal<T>({ ...initial(), ...this.kept[name] });
    const state: State<T> = {
      get value() {
        return current.value;
      },
      update: (change) => {
        const value = (current.value = { ...current.peek(), ...change });
        if (!keptKeys.some((key) => key in change)) return;
        this.kept[name] = Object.fromEntries(keptKeys.map((key) => [key, value[key]]));
        this.onChange();
      },
    };
    this.states.set(name, state);
    return state;
  }

  restore({ version, text }: KeptState): void {
    this.version = version;
    this.kept = JSON.parse(text) as Memory["kept"];
    for (const [name, state] of this.states) state.update({ ...this.kept[name] });
  }

  /** The kept parts, with any `overrides`. Where they are too much to keep, the largest are left out. */
  toKeep(overrides: Memory["kept"] = {}): KeptState {
    const parts = Object.entries({ ...this.kept, ...overrides })
      .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`)
      .sort((a, b) => a.length - b.length);
    while (parts.join().length > MOST_KEPT_CHARACTERS) parts.pop();
    this.version = Math.max(this.version + 1, Date.now());
    return { version: this.version, text: `{${parts.join()}}` };
  }
}

/**
 * Declares a panel's state, of which each game or tab has its own, by `owner`.
 * The values of `keptKeys` come back when the sidebar is next opened, so they must be plain data.
 */
export function panelState<T extends object>(
  name: string,
  initial: () => T,
  keptKeys: readonly (keyof T)[] = [],
): (session: { readonly memory: Memory }, owner: string | number) => State<T> {
  return ({ memory }, owner) => memory.stateOf(`${name} ${owner}`, initial, keptKeys);
}

/** Unique among this user's writes and forms. */
export function newId(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
}
