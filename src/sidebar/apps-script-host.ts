import type { HostCalls } from "../edits/host-calls.js";
import { Refusal } from "../engine/basics/errors.js";
import { endpointName, type Reply } from "../hosts/sheets/add-in/protocol.js";
import type { Host } from "./host.js";

type Runner = {
  withSuccessHandler(handler: (reply: never) => void): Runner;
  withFailureHandler(handler: (error: unknown) => void): Runner;
} & Record<string, (...args: unknown[]) => void>;

declare const google: { readonly script: { readonly run: Runner } };

function caller<Name extends keyof HostCalls>(name: Name): Host[Name] {
  return async (...args: unknown[]): Promise<never> => {
    const reply = await new Promise<Reply<never>>((resolve, reject) => {
      const runner = google.script.run.withSuccessHandler(resolve).withFailureHandler(reject);
      runner[endpointName(name)]?.(...args);
    });
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply.value;
  };
}

export const appsScriptHost: Host = {
  read: caller("read"),
  write: caller("write"),
  select: caller("select"),
  keep: caller("keep"),
  recall: caller("recall"),
};
