import { Refusal } from "../../../engine/basics/errors.js";

const PATIENCE_MS = 20_000;

/** Keeps two people's writes, or two clicks, from running at once. `write` flushes what it writes, before the lock goes. */
export function locked<T>(write: () => T): T {
  const lock =
    (LockService.getDocumentLock() as GoogleAppsScript.Lock.Lock | null) ?? LockService.getScriptLock();
  if (!lock.tryLock(PATIENCE_MS))
    throw new Refusal(
      "Party Sheet is still writing something else to this spreadsheet. Try again in a moment.",
    );
  try {
    return write();
  } finally {
    lock.releaseLock();
  }
}
