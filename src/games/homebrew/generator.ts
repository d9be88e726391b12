import { earthName, npcDetails, type Generator } from "../../generation/index.js";

/** The solver in src/generation fills the columns that house rules add, and this game has no others. */
export const generator: Generator = {
  details: npcDetails(),
  build: () => undefined,
  name: (dice) => earthName(dice),
};
