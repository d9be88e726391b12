import { type Remote, wrap } from "comlink";
import type { HeldCampaign } from "./held-campaign.js";
import { carryRefusals } from "./refusals.js";

export interface CampaignWorker {
  readonly held: Remote<HeldCampaign>;
  readonly stop: () => void;
}

/** Answers with the means to get a worker for one campaign. The next is always started ahead of need. */
export function workersOf(script: string): () => CampaignWorker {
  carryRefusals();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let next = new Worker(address);
  return () => {
    const worker = next;
    next = new Worker(address);
    return { held: wrap<HeldCampaign>(worker), stop: () => worker.terminate() };
  };
}
