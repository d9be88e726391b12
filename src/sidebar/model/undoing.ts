import { planUpdates } from "../../edits/roster-edits.js";
import type { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { Change, LogChange, UpdateChange, Write } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { LOG_COLUMNS } from "../../play/log.js";
import { partsOfWhat } from "../../play/scene.js";

export interface PossibleUndo {
  readonly write: Write;
  /** Why each character who is left as they are cannot be restored. */
  readonly reasons: readonly string[];
}

/** A row of the log stays for as long as anything that it did. */
function sparing(names: readonly string[], change: LogChange): LogChange {
  const isAboutThem = (cells: LogChange["cells"][number]): boolean => {
    const [name, what] = (["name", "what"] as const).map((key) => String(cells[LOG_COLUMNS.indexOf(key)]));
    const targets = partsOfWhat(what ?? "")[1]?.split("; ") ?? [];
    // A target's name may be followed by brackets, or by a colon and a roll.
    const isTarget = (each: string): boolean =>
      targets.some((target) => target.startsWith(each) && /^($| \(|:)/.test(target.slice(each.length)));
    return names.some((each) => each === name || isTarget(each));
  };
  return { ...change, cells: change.cells.filter((cells, row) => row === 0 || !isAboutThem(cells)) };
}

/** An undo without the characters whose cells have been typed in since. It is refused if that leaves nobody. */
export function possibleUndo(spreadsheet: Spreadsheet, undo: Write): PossibleUndo {
  const left: { name: string; refusal: Refusal }[] = [];
  const narrowed = (change: UpdateChange): UpdateChange => ({
    ...change,
    updates: change.updates.filter((update) => {
      const refusal = orRefusal(() => planUpdates(spreadsheet.view(change.tabId, change.gameId), [update]));
      if (refusal instanceof Refusal) left.push({ name: update.who.name, refusal });
      return !(refusal instanceof Refusal);
    }),
  });
  const changes = undo.changes
    .map((change): Change => (change.kind === "update" ? narrowed(change) : change))
    .filter((change) => change.kind !== "update" || change.updates.length > 0);
  if (left[0] && !changes.some(({ kind }) => kind === "update")) throw left[0].refusal;
  const names = left.map(({ name }) => name);
  return {
    write: { changes: changes.map((change) => (change.kind === "unlog" ? sparing(names, change) : change)) },
    reasons: left.map(({ name, refusal }) => `${name} is left as is: ${refusal.message}`),
  };
}
