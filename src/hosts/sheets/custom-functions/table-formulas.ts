import { Refusal } from "../../../engine/basics/errors.js";
import { LIMITS } from "../../../engine/basics/limits.js";
import { joinWords, quoted, withThousands } from "../../../engine/basics/words.js";
import type { Game, GameList } from "../../../engine/declare/game.js";
import { toCell } from "../../../engine/declare/value.js";
import { cellText } from "../../../engine/reading/cell.js";
import { listed } from "../../../engine/reading/list.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { cardOf, cardText } from "../../../exports/card.js";
import { screenTexts, sheetTexts } from "../../../exports/tabs/texts.js";
import { VIEWS } from "../../../exports/view.js";
import { Party } from "../../../play/party.js";
import { type Aside, asideText } from "../../../roster/asides.js";
import type { Character } from "../../../roster/character.js";
import {
  bestNamed,
  columnCalled,
  explainCharacter,
  noSuchCharacter,
  whyUnknown,
} from "../../../roster/explain.js";
import { findingText } from "../../../roster/finding-text.js";
import type { TABLE_FORMULAS } from "../../../roster/formula-catalog.js";
import { findHeader, findLayout, type SearchOptions } from "../../../roster/header-search.js";
import type { Addressing, Rows } from "../../../roster/layout.js";
import { generateNpcs, npcHeader } from "../../../roster/npcs.js";
import { readRequest, type Request, requestOf } from "../../../roster/request.js";
import { headerFindingsOf, readRoster, type Roster } from "../../../roster/roster.js";
import { type Argument, isSingle, rowsOf, rulesetFrom, shown, type Shown, singleText } from "./arguments.js";
import { seedText } from "./roll.js";

/** The formula's own game, and the others, to tell a GM who has the wrong one. */
interface Call {
  readonly game: Game;
  readonly games: GameList;
}

// A formula is not told where on the tab its range lies.
const address: Addressing = (row, column) => `row ${row + 1}, column ${column + 1} of the range`;

/** The range's rows, with how to read them. */
function tableFrom(name: string, argument: Argument, { scope }: Ruleset): [Rows, SearchOptions] {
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

function rosterFrom({ game, games }: Call, roster: Argument, houseRules: Argument): Roster {
  const ruleset = rulesetFrom(game, houseRules);
  const [rows, options] = tableFrom("roster", roster, ruleset);
  return readRoster(rows, ruleset, { ...options, games });
}

/** Lines up with the roster's rows, and stops at the last that is in use so that the rows below stay free. */
function beside(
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

function namesListed(argument: Argument): string[] {
  return rowsOf(argument)
    .flat()
    .flatMap((cell) => listed(cellText(cell)));
}

function stats(call: Call, [range, houseRules, wanted]: readonly Argument[]): Shown[][] {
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

function check(call: Call, [range, houseRules]: readonly Argument[]): Shown[][] {
  const roster = rosterFrom(call, range, houseRules);
  const headerFindings = headerFindingsOf(roster);
  return beside(
    roster,
    ["Check"],
    (character) => [
      [...headerFindings, ...roster.reader.check(character)]
        .map(findingText)
        .join("\n")
        .slice(0, LIMITS.cellCharacters) || "OK",
    ],
    asideText,
  );
}

function requestFrom(argument: Argument, ruleset: Ruleset, games: GameList): Request {
  if (isSingle(rowsOf(argument))) {
    const count = singleText("count_or_request", argument);
    if (/^\d+$/.test(count)) return requestOf(ruleset, [["count", count]]);
    throw new Refusal(
      `count_or_request is ${quoted(count)}. Give a whole number, or a request range with its header row.`,
    );
  }
  const [rows, options] = tableFrom("count_or_request", argument, ruleset);
  const request = readRequest(
    rows,
    findLayout(rows, ruleset, { ...options, games, isRequest: true }),
    (row) => `Request row ${row + 1}`,
  );
  // A cell has nowhere to put a notice, and the condition under that header would be missed in silence.
  const [notice] = request.notices;
  if (notice) throw new Refusal(`${notice} If it is your own, give it a less similar name.`);
  return request;
}

function npcs({ game, games }: Call, [wanted, seed, houseRules]: readonly Argument[]): Shown[][] {
  const ruleset = rulesetFrom(game, houseRules);
  const request = requestFrom(wanted, ruleset, games);
  if (request.total > LIMITS.npcsInSheets) {
    const [asked, limit] = [withThousands(request.total), withThousands(LIMITS.npcsInSheets)];
    throw new Refusal(
      `That is ${asked} NPCs, and the limit for one formula is ${limit}. Ask for fewer, or use the command line.`,
    );
  }
  const rows = generateNpcs(ruleset, request, seedText(singleText("seed", seed)));
  return [npcHeader(ruleset, request), ...rows].map((cells) => cells.map(shown));
}

function characterCalled(wanted: string, everyone: readonly Character[]): Character {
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

function explain(call: Call, [range, name, stat, houseRules]: readonly Argument[]): Shown[][] {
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

function statblock(call: Call, [range, houseRules]: readonly Argument[]): Shown[][] {
  const roster = rosterFrom(call, range, houseRules);
  return beside(roster, ["Stat Block"], (character) => [
    cardText(cardOf(roster.layout.ruleset, character)).slice(0, LIMITS.cellCharacters),
  ]);
}

function screen(call: Call, [range, houseRules, wanted]: readonly Argument[]): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const inPlay = characters.flatMap((character) => (character ? reader.derived.asItStands(character) : []));
  return screenTexts(layout, inPlay, namesListed(wanted));
}

function sheet(call: Call, [range, name, houseRules, viewName]: readonly Argument[]): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const [wanted, typedView] = [singleText("name", name), singleText("view", viewName)];
  const view = VIEWS.find((each) => each === (typedView.toLowerCase() || "player"));
  if (!view) throw new Refusal(`view is ${quoted(typedView)}. Give ${joinWords(VIEWS, "or")}.`);
  const everyone = characters.filter((each) => each !== undefined);
  const character = wanted === "" ? everyone[0] : characterCalled(wanted, everyone);
  return sheetTexts(layout, character && reader.derived.asItStands(character), view);
}

function roll(call: Call, [range, name, what, seed, target, houseRules]: readonly Argument[]): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const party = new Party(seedText(singleText("seed", seed)));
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

export const TABLE_FORMULA_BODIES: Record<keyof typeof TABLE_FORMULAS, typeof stats> = {
  stats,
  check,
  npcs,
  explain,
  statblock,
  screen,
  sheet,
  roll,
};
