// A call can fail, or be cut off by a reload, so the browser holds a copy of what the host is meant to keep.

import type { KeptState } from "../edits/host-calls.js";

export interface SpareCopies {
  readonly get: (id: string) => KeptState | undefined;
  readonly set: (id: string, state: KeptState) => void;
}

/** A browser may refuse a page its storage, or have no room in it. The host's copy is then the only one. */
export const browserCopies: SpareCopies = {
  get(id) {
    try {
      return (JSON.parse(localStorage.getItem(`party-sheet ${id}`) ?? "null") ?? undefined) as
        KeptState | undefined;
    } catch {
      return undefined;
    }
  },
  set(id, state) {
    try {
      localStorage.setItem(`party-sheet ${id}`, JSON.stringify(state));
    } catch {
      return;
    }
  },
};
