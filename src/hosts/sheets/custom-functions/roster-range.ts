// How a formula reads a range that holds a roster, and answers beside it.

import { Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import type { Game, GameList } from "../../../engine/declare/game.js";
import { cellText } from "../../../engine/reading/cell.js";
import { listed } from "../../../engine/reading/list.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import type { Aside } from "../../../roster/asides.js";
import type { Character } from "../../../roster/character.js";
import { bestNamed, noSuchCharacter } from "../../../roster/explain.js";
import { findHeader, type SearchOptions } from "../../../roster/header-search.js";
import type { Addressing, Rows } from "../../../roster/layout.js";
import { readRoster, type Roster } from "../../../roster/roster.js";
import { type Argument, isSingle, rowsOf, type Shown } from "./arguments.js";
import { rulesetFrom } from "./house-rules-range.js";

/** The formula's own game, and the others, to tell a GM who has the wrong one. */
export interface CalledFor {
  readonly game: Game;
  readonly games: GameList;
}

// A formula is not told where on the tab its range lies.
const address: Addressing = (row, column) => `row ${row + 1}, column ${column + 1} of the range`;

/** The range's rows, with how to read them. */
export function tableFrom(name: string, argument: Argument, { scope }: Ruleset): [Rows, SearchOptions] {
  const rows = rowsOf(argument);
  if (isSingle(rows)) {
    throw new Refusal(
      `${name} is ${quoted(cellText(rows[0]?.[0]))}. Give a range that includes its header row, such as A1:Z50.`,
    );
  }
  const header = findHeader(rows, scope);
  if (!header.isSideways) return [rows, { address, header }];
  throw new Refusal(
    `${name} is laid out sideways, with a character in each column. Wrap the range in TRANSPOSE, as in TRANSPOSE(A1:G40).`,
  );
}

export function rosterFrom({ game, games }: CalledFor, roster: Argument, houseRules: Argument): Roster {
  const ruleset = rulesetFrom(game, houseRules);
  const [rows, options] = tableFrom("roster", roster, ruleset);
  return readRoster(rows, ruleset, { ...options, games });
}

/** Lines up with the roster's rows, and stops at the last that is in use so that the rows below stay free. */
export function beside(
  { layout, characters, asides }: Roster,
  header: Shown[],
  rowFor: (character: Character) => Shown[],
  textFor: (aside: Aside) => string = () => "",
): Shown[][] {
  const last = characters.reduce(
    (found, character, row) => ((character ?? asides[row]) ? row : found),
    layout.headerRow,
  );
  return characters.slice(0, last + 1).map((character, row) => {
    const aside = asides[row];
    if (row === layout.headerRow) return header;
    return character ? rowFor(character) : header.map(() => (aside ? textFor(aside) : ""));
  });
}

export function namesListed(argument: Argument): string[] {
  return rowsOf(argument)
    .flat()
    .flatMap((cell) => listed(cellText(cell)));
}

export function characterCalled(wanted: string, everyone: readonly Character[]): Character {
  const [character, namesake] = bestNamed(everyone, wanted);
  if (!character)
    throw noSuchCharacter(
      wanted,
      everyone.flatMap((each) => each.name || []),
    );
  if (!namesake) return character;
  throw new Refusal(
    `Several characters are called ${quoted(wanted)}. Rename one, or give a range with only one.`,
  );
}
