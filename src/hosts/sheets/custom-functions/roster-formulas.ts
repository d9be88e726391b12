// The formulas that work a roster out.

import { LIMITS } from "../../../engine/basics/limits.js";
import { toCell } from "../../../engine/declare/value.js";
import { asideText } from "../../../roster/asides.js";
import { columnCalled, explainCharacter, whyUnknown } from "../../../roster/explain.js";
import { findingText } from "../../../roster/finding-text.js";
import { headerFindingsOf } from "../../../roster/roster.js";
import { type Argument, shown, type Shown, singleText } from "./arguments.js";
import { beside, type CalledFor, characterCalled, namesListed, rosterFrom } from "./roster-range.js";

export function stats(call: CalledFor, [range, houseRules, wanted]: readonly Argument[]): Shown[][] {
  const roster = rosterFrom(call, range, houseRules);
  const { ruleset } = roster.layout;
  const names = namesListed(wanted);
  const columns =
    names.length === 0 ? ruleset.standardRules : names.map((name) => columnCalled(name, ruleset));
  return beside(
    roster,
    columns.map(({ label }) => label),
    (character) =>
      columns.map((column) => {
        const value = character.values[ruleset.calculator.slotOf(column)];
        return value === undefined ? `#${whyUnknown(ruleset, character, column)}` : shown(toCell(value));
      }),
  );
}

export function checkRoster(call: CalledFor, [range, houseRules]: readonly Argument[]): Shown[][] {
  const roster = rosterFrom(call, range, houseRules);
  const headerFindings = headerFindingsOf(roster);
  return beside(
    roster,
    // A notice is about no character, and must not turn their OK into something else.
    [["Check", ...roster.layout.ruleset.houseRules.notices].join("\n")],
    (character) => [
      [...headerFindings, ...roster.reader.check(character)]
        .map(findingText)
        .join("\n")
        .slice(0, LIMITS.cellCharacters) || "OK",
    ],
    asideText,
  );
}

export function explain(call: CalledFor, [range, name, stat, houseRules]: readonly Argument[]): Shown[][] {
  const { layout, everyone: rows } = rosterFrom(call, range, houseRules);
  const [wanted, statName] = [singleText("name", name), singleText("stat", stat)];
  const column = statName === "" ? undefined : columnCalled(statName, layout.ruleset);
  const character = characterCalled(
    wanted,
    rows.filter((each) => each !== undefined),
  );
  const lines = explainCharacter(layout, character, column);
  return [
    ["Stat", "Value", "Working"],
    ...lines.map((line) => [line.column.label, shown(line.value), line.working]),
  ];
}
