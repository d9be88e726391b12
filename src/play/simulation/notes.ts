// What a simulation's result leaves out, and what it rests on.

import { orRefusal, Refusal, refusingFaults } from "../../engine/basics/errors.js";
import { joinWords } from "../../engine/basics/words.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { hasCountInName } from "../../roster/stat-blocks.js";
import { RulesetActor } from "../actor.js";
import { initiativeRoll } from "../rule-rolls.js";
import type { FightPlan, Starter } from "./one-fight.js";

/** Copies are spoken of once, by their row's name. */
function rowName({ character, name }: Starter): string {
  return character.name || name;
}

function about(starters: readonly Starter[], one: string, several: string): string[] {
  const names = [...new Set(starters.map(rowName))];
  return names.length === 0 ? [] : [`${joinWords(names)} ${names.length === 1 ? one : several}.`];
}

function onWeapons(starters: readonly Starter[]): string[] {
  const unarmed = starters.filter(({ arms }) => arms.usable.length === 0);
  const unusable = starters.flatMap((each) => each.arms.unusable.map((name) => `${rowName(each)}'s ${name}`));
  const names = joinWords([...new Set(unusable)]);
  const cure = "Numbers go after a weapon in Armed With, as in Bite (+4, 1d6).";
  const actions = new Set(starters.flatMap(({ arms }) => (arms.verb === "use" ? arms.usable : [])));
  return [
    ...(actions.size === 0
      ? []
      : [`Those without a weapon attack with whichever does the most harm of ${joinWords([...actions])}.`]),
    ...about(unarmed, "has no attack", "have no attack").map((note) =>
      names === "" ? `${note} Weapons go in a column headed Armed With.` : note,
    ),
    ...(names === ""
      ? []
      : [`Not used, for want of damage or of a number to roll against: ${names}. ${cure}`]),
  ];
}

/** Where the game has a rule for it, the first who has no initiative says why. */
function onInitiative(ruleset: Ruleset, starters: readonly Starter[]): string[] {
  const lacking = starters.filter(({ initiative }) => initiative.isTyped);
  const [first] = lacking;
  if (!first) return [];
  const actor = new RulesetActor(ruleset, first.character);
  const roll = orRefusal(() => refusingFaults(() => initiativeRoll(actor, ruleset)));
  const notes =
    lacking.length === starters.length
      ? ["Nobody has an initiative, so the order is drawn by lot."]
      : about(lacking, "has no initiative, and acts last", "have no initiative, and act last");
  return roll instanceof Refusal ? notes.map((note) => `${note} ${roll.message}`) : notes;
}

export function standInsOf({ credits }: FightPlan): string[] {
  return credits.namesFrom("stand-in").sort();
}

export function notesOn(plan: FightPlan): string[] {
  const { starters, notes, tactician } = plan;
  const { ruleset } = tactician.actions;
  const standIns = joinWords(standInsOf(plan));
  return [
    ...about(
      starters.filter(({ start }) => start.isDown),
      "is down from the start",
      "are down from the start",
    ),
    ...about(
      starters.filter((starter) => hasCountInName(rowName(starter))),
      "is one row, and fights as one",
      "are one row each, and each fights as one",
    ),
    ...onWeapons(starters),
    ...onInitiative(ruleset, starters),
    ...notes.values(),
    ...(standIns === ""
      ? []
      : [`It rests on these stand-ins, which are ours and not the book's: ${standIns}.`]),
    "Only attacks are played. Spells and other actions, healing, movement, morale and flight are left out.",
  ];
}
