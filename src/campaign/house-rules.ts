// Which tab holds a game's house rules.

import { Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { fold, quoted } from "../engine/basics/words.js";
import type { Game, GameList } from "../engine/declare/game.js";
import { Scope } from "../engine/formula/scope.js";
import { correctLines } from "../engine/house-rules/first-tries.js";
import { findHouseRulesHeader } from "../engine/house-rules/lines.js";
import { cellText, isBlank } from "../engine/reading/cell.js";
import { HEAD_ROWS, isOwnTab, type Tab, tabNames } from "./tab.js";

const LONGEST_XLSX_NAME = 31;
const RULES_ARGUMENT = String.raw`_(?:STATS|CHECK)\([^;,()]*[;,]\s*(?:'((?:[^']|'')+)'|([^'!;,()]+))!`;

/** Enough of a game to know its tabs by. */
type Named = Pick<Game, "id" | "title" | "isBlank" | "book">;

export function houseRulesTitle(game: Named): string {
  return `${(game.book ?? game).title} house rules`;
}

/** The title as far as a tab of an xlsx file can be called that. */
export function houseRulesTabName(game: Named): string {
  return houseRulesTitle(game)
    .replace(/[*?:/\\[\]]/g, "")
    .slice(0, LONGEST_XLSX_NAME)
    .trim();
}

function isCalled({ name }: Tab, ...names: string[]): boolean {
  return names.some((each) => fold(each) === fold(name ?? ""));
}

const NO_GAME = { scope: new Scope([]) };

/** Each row under the header, with its rule in lower case and in the usual spelling: `title` is `game.title`. */
function linesOf({ rows }: Tab): { rule: string; value: string }[] {
  const { row, rule, value } = findHouseRulesHeader(rows) ?? { row: -1, rule: 0, value: 1 };
  const typed = rows.slice(row + 1).map((cells, i) => ({
    row: i,
    rule: cellText(cells[rule]).trim(),
    value: cellText(cells[value]).trim(),
    message: "",
    notes: [],
  }));
  return correctLines(
    typed.filter((line) => line.rule !== "" && !line.rule.startsWith("#")),
    NO_GAME,
  ).map((line) => ({
    rule: line.rule.toLowerCase(),
    value: line.value,
  }));
}

/** The title that the rules give their game. It is known even while another rule cannot be read. */
export function gameTitleOn(tab: Tab): string | undefined {
  return linesOf(tab).find(({ rule, value }) => /^(game\.)?title$/.test(rule) && value !== "")?.value;
}

/** Whether the rules could make a whole game. A tab called "Homebrew rules" may only amend a book's. */
export function couldDefineGame(tab: Tab): boolean {
  const lines = linesOf(tab);
  return (
    lines.some(({ rule }) => /^(column|stat|game)\./.test(rule)) || lines.every(({ value }) => value === "")
  );
}

/** Whether the tab has the very name that the menu or a workbook gives the game's house rules. */
export function hasRulesName(tab: Tab, game: Named): boolean {
  return isCalled(tab, houseRulesTitle(game), houseRulesTabName(game), `${game.id} house rules`);
}

/** Whether the tab's name or its title says that it holds this game's rules. */
export function isNamedFor(tab: Tab, game: Named): boolean {
  const { name, rows } = tab;
  const names = [name ?? "", cellText(rows[0]?.[0])].map(fold);
  const starts = [
    houseRulesTabName(game),
    `${(game.book ?? game).title} rules`,
    `${game.id} house rules`,
    `${game.id} rules`,
  ];
  const isNamed = starts.some((start) => names.some((each) => each.startsWith(fold(start))));
  return game.isBlank ? (isNamed && couldDefineGame(tab)) || gameTitleOn(tab) !== undefined : isNamed;
}

export const hasRulesHeader = memoizedFor((tab: Tab): boolean => {
  const header = tab.name === null || isOwnTab(tab) ? undefined : findHouseRulesHeader(tab.rows);
  if (!header) return false;
  // A roster may have columns of its own called Rules and Values, but not as its first.
  const startsWithRule = tab.rows[header.row]?.slice(0, Math.min(header.rule, header.value)).every(isBlank);
  return startsWithRule === true || fold(tab.name ?? "").includes("rule");
});

/** Tells rules that lack their header from a page of prose. */
function startsAnyRule({ rows }: Tab, { scope }: Game): boolean {
  return rows.some(([rule, value]) => {
    const [word = "", ...more] = cellText(rule).trim().split(/\s+/);
    const isName = /^[a-z]+[._][a-z]/i.test(word) || scope.stat(cellText(rule)) !== undefined;
    return isName || (word !== "" && more.length === 0 && !isBlank(value));
  });
}

// A live workbook has thousands of long formulas, and none of these.
const rosterCallsIn = memoizedFor((formulas: NonNullable<Tab["formulas"]>) =>
  formulas.flatMap((line) => line?.filter((formula) => formula && /_(STATS|CHECK)\(/i.test(formula)) ?? []),
);

/** The names of the tabs that a roster's `_STATS` and `_CHECK` formulas take their house rules from. */
export function wiredTabNames({ formulas = [] }: Pick<Tab, "formulas">, game?: Named): string[] {
  const call = new RegExp(`${game?.id ?? ""}${RULES_ARGUMENT}`, "i");
  return rosterCallsIn(formulas).flatMap((formula = "") => {
    const [, inQuotes, bare] = call.exec(formula) ?? [];
    return inQuotes?.replace(/''/g, "'") ?? bare ?? [];
  });
}

/** Whether a tab has the game's `_STATS` or `_CHECK` formula. */
export function callsGame({ formulas = [] }: Tab, { id }: Named): boolean {
  const call = new RegExp(`\\b${id}_(STATS|CHECK)\\(`, "i");
  return formulas.slice(0, HEAD_ROWS).some((line) => line?.some((formula) => formula && call.test(formula)));
}

/** Whether a tab has to be read whole to know the rules. Its first rows tell. */
export function bearsOnRules(tab: Tab, wiredNames: readonly string[]): boolean {
  return (
    isOwnTab(tab) ||
    hasRulesHeader(tab) ||
    fold(tab.name ?? "").includes("houser") ||
    isCalled(tab, ...wiredNames)
  );
}

/** The tabs that each hold a whole game of the GM's own, for the blank game to play by. */
export function findOwnGameTabs<T extends Tab>(tabs: readonly T[], blank: Game, games: GameList): T[] {
  const others = [...games(), ...(games.leftOut ?? [])].filter(({ id }) => id !== blank.id);
  const readBy = (game: Named): string[] => tabs.flatMap((tab) => wiredTabNames(tab, game));
  const [ours, theirs] = [readBy(blank), others.flatMap(readBy)];
  const addsInputs = (tab: T): boolean => linesOf(tab).some(({ rule }) => /^(column|stat)\./.test(rule));
  const isFree = (tab: T): boolean =>
    !isCalled(tab, ...theirs) && !others.some((game) => isNamedFor(tab, game));
  return tabs.filter(
    (tab) =>
      isCalled(tab, ...ours) ||
      ((hasRulesHeader(tab) || hasRulesName(tab, blank)) &&
        isFree(tab) &&
        (isNamedFor(tab, blank) || addsInputs(tab))),
  );
}

/** The best candidate for the game's house rules. Two that are equally good are refused. */
export function findHouseRulesTab<T extends Tab>(
  tabs: readonly T[],
  game: Game,
  games: GameList,
  roster?: Tab,
): T | undefined {
  const wired = roster ? wiredTabNames(roster, game)[0]?.toLowerCase() : undefined;
  const headed = tabs.filter(hasRulesHeader);
  const named = [...games(), ...(games.leftOut ?? [])];
  const unclaimed = (): T[] => headed.filter((tab) => !named.some((other) => isNamedFor(tab, other)));
  const preferences = [
    () => tabs.filter(({ name }) => wired !== undefined && name?.toLowerCase() === wired),
    () => headed.filter(({ name }) => name === houseRulesTabName(game)),
    () =>
      tabs
        .filter((tab) => hasRulesName(tab, game) && (headed.includes(tab) || startsAnyRule(tab, game)))
        .slice(0, 1),
    () => headed.filter((tab) => isNamedFor(tab, game)),
    () => unclaimed().filter((tab) => isCalled(tab, "house rules")),
    unclaimed,
  ];
  for (const candidates of preferences) {
    const found = candidates();
    if (found.length === 1) return found[0];
    if (found.length === 0) continue;
    throw new Refusal(
      `The tabs ${tabNames(found)} each hold house rules. Rename the one to use to ${quoted(houseRulesTabName(game))}.`,
    );
  }
  return undefined;
}
