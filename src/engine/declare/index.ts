// All that a game may import of the engine.

export { Fault, Refusal } from "../basics/errors.js";
export { memoized, memoizedFor, rememberingLast } from "../basics/memoized.js";
export { bestFirst, clamp, highestFirst, round, roundDown, roundUp, sum, tidy } from "../basics/numbers.js";
export {
  capitalized,
  counted,
  fold,
  joinWords,
  nearest,
  quoted,
  signed,
  slipsBetween,
  suggestion,
  withThousands,
} from "../basics/words.js";
export type { Dice } from "../dice/dice.js";
export { chanceOver, withFaces, type Throws } from "../dice/throws.js";
export { listed, listReader, respelt } from "../reading/list.js";
export { Unreadable } from "../reading/unreadable.js";
export { budget, type Budget } from "./budget.js";
export { check, type Check, type CheckDescription, type ReportedFinding } from "./check.js";
export { knownEntriesCheck, rangeCheck, spreadCheck } from "./common-checks.js";
export { CREATION, detailFields, equipment } from "./common-fields.js";
export type { CustomFormula, Example } from "./custom-formula.js";
export { choiceField, listField, numberField, percentileField, textField } from "./field.js";
export { defineGame, type ExampleGame } from "./game.js";
export type { CardItem, CardLayout, SheetLayout } from "./handouts.js";
export { all, each, optional, type InputValues } from "./inputs.js";
export { archetypeTable, type LesserKind } from "./npcs.js";
export { offering, type Offer, type Offering } from "./offer.js";
export { part, subjectOf, type Actor, type NewValues, type StatReader } from "./play/actor.js";
export { advances } from "./play/advancement.js";
export { joinPlay, weaponTable, type PlayDeclaration } from "./play/play.js";
export { plainAttack, usualAttackTarget, usualDamage, usualDamageDie, type Attacks } from "./play/actions.js";
export * from "./play/pools.js";
export {
  FAILURE,
  INITIATIVE,
  SUCCESS,
  type Contest,
  type Contestant,
  type Initiative,
  type Judgement,
  type Roll,
  type RollResult,
  type Rolls,
} from "./play/rolls.js";
export * from "./play/tracks.js";
export type { Released } from "./released.js";
export { entryFormula, rule, sumFormula, tally, textRule } from "./rule.js";
export { setting, spreadSetting } from "./setting.js";
export type { Column, Field, Inputs, Rule, Steps } from "./stat.js";
export { oneOf, table, type Row, type RowOf, type Table, type TableDeclaration } from "./table.js";
export { entry, toCell, type Entries, type Entry } from "./value.js";
