// What the panels hold. It outlives a visit to another panel or tab, and its kept parts outlive the sidebar.

import { signal } from "@preact/signals";
import type { KeptState } from "../edits/host-calls.js";
import type { SpareCopies } from "./spare-copy.js";

/** Whatever reads `value` is redrawn when it changes. */
export interface State<T> {
  readonly value: T;
  readonly update: (change: Partial<T>) => void;
}

// The script has 500 KB for everything, and a character can take three bytes.
const MOST_KEPT_CHARACTERS = 100_000;

/** By the name of a state. */
export type KeptParts = Record<string, object>;

export interface Spare {
  readonly copies: SpareCopies;
  /** Is given a spare copy that is dropped, because the sidebar has been used in another browser since. */
  readonly onOvertaken: (parts: KeptParts) => void;
}

export class Memory {
  spare: Spare | undefined;
  private readonly states = new Map<string, State<object>>();
  /** `spare.id` tells this spreadsheet's spare copy from those of others. */
  private kept: KeptParts & { spare?: { readonly id: string } } = {};
  private version = 0;
  private isCopyDue = false;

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
        this.kept.spare ??= { id: newId() };
        this.copySoon();
        this.onChange();
      },
    };
    this.states.set(name, state);
    return state;
  }

  /** Takes up the host's state, or the spare copy of it where that has gone further. */
  restore(state: KeptState): void {
    const partsOf = ({ text }: KeptState): Memory["kept"] => JSON.parse(text) as Memory["kept"];
    const id = partsOf(state).spare?.id;
    const copy = id === undefined ? undefined : this.spare?.copies.get(id);
    const latest = copy && copy.version > state.version ? copy : state;
    if (copy && copy !== latest) this.spare?.onOvertaken(partsOf(copy));
    [this.version, this.kept] = [latest.version, partsOf(latest)];
    for (const [name, state] of this.states) state.update({ ...this.kept[name] });
  }

  /** The kept parts, with any `overrides`. Where they are too much to keep, the largest are left out. */
  toKeep(overrides: Memory["kept"] = {}): KeptState {
    const parts = Object.entries({ ...this.kept, ...overrides })
      .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`)
      .sort((a, b) => a.length - b.length);
    while (parts.join().length > MOST_KEPT_CHARACTERS) parts.pop();
    this.copySoon();
    return { version: this.nextVersion(), text: `{${parts.join()}}` };
  }

  private nextVersion(): number {
    return (this.version = Math.max(this.version + 1, Date.now()));
  }

  /** One copy serves all the changes of an action, and is newer than any state that has gone to the host. */
  private copySoon(): void {
    if (this.isCopyDue) return;
    this.isCopyDue = true;
    queueMicrotask(() => {
      const { kept, spare } = this;
      this.isCopyDue = false;
      if (kept.spare)
        spare?.copies.set(kept.spare.id, { version: this.nextVersion(), text: JSON.stringify(kept) });
    });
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
