import { memoized } from "../../src/engine/basics/memoized.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { homebrew } from "../../src/games/homebrew/index.js";

/** One of the example games, such as `d20`. */
export const exampleRuleset = memoized((name) => readHouseRules(homebrew, homebrew.examples[name].rules()));
