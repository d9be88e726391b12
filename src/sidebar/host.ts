import { Refusal } from "../engine/basics/errors.js";
import type { HostCalls } from "../edits/host-calls.js";

/** The spreadsheet, as the sidebar sees it. A call may fail or be slow, and replies may come in any order. */
export type Host = {
  readonly [Name in keyof HostCalls]: (
    ...args: Parameters<HostCalls[Name]>
  ) => Promise<ReturnType<HostCalls[Name]>>;
};

/** How long a call may take. The script itself waits 20 seconds for its lock. */
export const PATIENCE_MS = 30_000;

export class Timeout extends Error {}

/** Gives up on a call that hangs. The call may still reach the script afterwards. */
export function inTime<T>(call: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const message = `The spreadsheet did not answer in ${PATIENCE_MS / 1000} seconds.`;
    const timer = setTimeout(() => reject(new Timeout(message)), PATIENCE_MS);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const SEVERAL_ACCOUNTS =
  "several Google accounts are signed in. Open the spreadsheet in a private window, with one account.";
const ADVICE: readonly (readonly [cause: RegExp, advice: string])[] = [
  [/did not answer/, "Check your connection, then try again. What you typed is still here."],
  [/PERMISSION_DENIED/, `This often happens when ${SEVERAL_ACCOUNTS}`],
  [
    /authori[sz]ation is required|permission to call|auth\W(spreadsheets|script)/i,
    `Choose Party Sheet > Open the sidebar, and tick every box when Google asks for permission. If it does not ask, perhaps ${SEVERAL_ACCOUNTS}`,
  ],
  [/do not have permission/i, "Ask the spreadsheet's owner to let you edit it."],
];

export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const cause = (error as Partial<Error> | null)?.message ?? String(error);
  const advice =
    ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? "What you typed is still here. Try again.";
  return `That did not work: ${cause}\n${advice}`;
}
