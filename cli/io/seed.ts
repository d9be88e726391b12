import { randomInt } from "node:crypto";
import { Refusal } from "../../src/engine/basics/errors.js";

/** The seed that `--seed` gives, or else a new one. */
export function seedOr(typed: string | undefined): string {
  const seed = typed ?? String(randomInt(1, 1_000_000));
  if (seed.trim() === "") throw new Refusal("--seed is blank. Give any number or text, or leave it out.");
  return seed;
}
