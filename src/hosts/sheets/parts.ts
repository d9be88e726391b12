import * as generation from "../../generation/index.js";
import { ADD_IN } from "./add-in/index.js";
import { characterRoll } from "./custom-functions/character-roll.js";
import { screen, sheet, statblock } from "./custom-functions/handout-formulas.js";
import { rulesetFrom } from "./custom-functions/house-rules-range.js";
import { npcs } from "./custom-functions/npc-formula.js";
import { odds, roll } from "./custom-functions/roll.js";
import { checkRoster, explain, stats } from "./custom-functions/roster-formulas.js";
import { runSelfTest } from "./custom-functions/self-test.js";

/**
 * What only some calls need. Code.js evaluates each when it is first asked for, together with those above it.
 * So those that sheets call most come first.
 */
export const PARTS = {
  dice: () => roll,
  odds: () => odds,
  rulesetFrom: () => rulesetFrom,
  stats: () => stats,
  check: () => checkRoster,
  explain: () => explain,
  statblock: () => statblock,
  screen: () => screen,
  sheet: () => sheet,
  roll: () => characterRoll,
  /** What the build hands to a game's generator. */
  generation: () => generation,
  npcs: () => npcs,
  selfTest: () => runSelfTest,
  addIn: () => ADD_IN,
};
