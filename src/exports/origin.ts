import { counted } from "../engine/basics/words.js";
import type { View } from "./view.js";

/** What is shown, and what it takes to make it again. */
export interface Origin {
  readonly view: View;
  readonly seed?: string;
}

/** A seed would let anyone make the same NPCs, secrets and all. */
export function shownSeed({ view, seed }: Origin): string | undefined {
  return view.name === "gm" ? seed : undefined;
}

/**
 * The house rules, to record in a file where they will not be printed. They are for the GM alone, since they name
 * secret columns and hold the tables that NPCs are drawn from.
 */
export function recordedRules({ view }: Origin): string[] {
  const { lines } = view.layout.ruleset.houseRules;
  return view.name === "gm" ? lines.map(({ rule, value }) => `${rule} = ${value}`) : [];
}

/** What is printed at the foot: the game, the seed and the credit. */
export function footerLines(origin: Origin): string[] {
  const { game } = origin.view.layout.ruleset;
  const seed = shownSeed(origin);
  // A game of the GM's own is nothing but house rules, so their number says nothing.
  const ruleCount = game.isBlank ? 0 : recordedRules(origin).length;
  const sentences = [
    `Game: ${game.title}${ruleCount > 0 ? `, with ${counted(ruleCount, "house rule")}` : ""}.`,
    ...(seed === undefined ? [] : [`Seed: ${seed}.`]),
    "Made with Party Sheet.",
  ];
  return [sentences.join(" "), game.credit].filter((line) => line !== "");
}
