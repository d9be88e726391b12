// The formula that makes one of a character's rolls.

import { RollingParty } from "../../../play/party.js";
import { type Argument, shown, type Shown, singleText } from "./arguments.js";
import { seedText } from "./roll.js";
import { type CalledFor, rosterFrom } from "./roster-range.js";

export function characterRoll(
  call: CalledFor,
  [range, name, what, seed, target, houseRules]: readonly Argument[],
): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const party = new RollingParty(seedText(singleText("seed", seed)));
  const members = characters.flatMap((character) =>
    character ? party.add(layout.ruleset, reader.derived.asItStands(character)) : [],
  );
  const { total, outcome, working } = party.apply({
    name: singleText("name", name),
    action: "roll",
    what: singleText("what", what),
    amount: singleText("target", target),
  });
  const wouldChange = members.some(({ changes }) => Object.keys(changes).length > 0);
  return [
    [
      shown(total),
      outcome,
      wouldChange ? `${working}. A formula changes no cell, so type that in.` : working,
    ],
  ];
}
