import { setTimeout as sleep } from "node:timers/promises";

/** Stands between the sidebar and the script, to delay a call or its reply, or to fail either. */
export type Network = (name: string, deliver: () => unknown, serviceCalls?: () => number) => unknown;

export const DIRECT: Network = (_, deliver) => deliver();

const ONE_WAY_MS = 100;
/** Google gives no figure. This is the low end of what to plan for. */
const SERVICE_CALL_MS = 20;
const FAILURE = "NetworkError: Connection failure due to HTTP 0";

/** As slow as the script's calls to Google's services make it, and whatever `trouble` does to a write's reply. */
function slow(trouble?: () => unknown): Network {
  return async (name, deliver, serviceCalls = () => 0) => {
    await sleep(ONE_WAY_MS);
    const before = serviceCalls();
    const reply = deliver();
    await sleep(ONE_WAY_MS + (serviceCalls() - before) * SERVICE_CALL_MS);
    if (name === "partySheetWrite") await trouble?.();
    return reply;
  };
}

export const SLOW = slow();

/** What the preview's page offers. The first is the usual one. */
export const NETWORKS: Readonly<Record<string, Network>> = {
  "Slow calls": SLOW,
  "Instant calls": DIRECT,
  "Writes lose their replies": slow(() => Promise.reject(new Error(FAILURE))),
  "Writes hang": slow(() => new Promise(() => undefined)),
  Offline: () => sleep(ONE_WAY_MS).then(() => Promise.reject(new Error(FAILURE))),
};
