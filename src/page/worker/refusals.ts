import { transferHandlers } from "comlink";
import { Refusal } from "../../engine/basics/errors.js";

/** Has a refusal that the worker throws arrive as one, and not as a plain error. Both sides call it. */
export function carryRefusals(): void {
  const usual = transferHandlers.get("throw");
  if (!usual) throw new Error("Comlink no longer has a handler for what is thrown.");
  transferHandlers.set("throw", {
    ...usual,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      return value instanceof Refusal ? [value.message, []] : usual.serialize(thrown);
    },
    deserialize(sent) {
      if (typeof sent === "string") throw new Refusal(sent);
      return usual.deserialize(sent);
    },
  });
}
