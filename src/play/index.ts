// All that a game may import of play.

export {
  fixedInitiative,
  rolledInitiative,
  rollOver,
  rollUnder,
  statRolls,
  atOrUnder,
  type Grader,
  type Rating,
} from "./plain-rolls.js";
export { amountOf, lose, restBy, shareOf, tallyUses, tooLittle } from "./tally.js";
