import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { bestFirst } from "../engine/basics/numbers.js";
import { fold, quoted } from "../engine/basics/words.js";
import { bookOf, type Game, type GameList, type GameOutline } from "../engine/declare/game.js";
import type { Field } from "../engine/declare/stat.js";
import type { Scope } from "../engine/formula/scope.js";
import { readHouseRules } from "../engine/house-rules/read.js";
import { cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { findLogHeader } from "../play/log.js";
import { findHeader, type Header, recogniseGame } from "../roster/header-search.js";
import {
  callsGame,
  findHouseRulesTab,
  findOwnGameTabs,
  gameTitleOn,
  hasRulesHeader,
  hasRulesName,
  isNamedFor,
  wiredTabNames,
} from "./house-rules.js";
import { withWorkbookChanges } from "./rule-changes.js";
import {
  ABOUT_TAB,
  GAME_LABEL,
  hasTitle,
  HEAD_ROWS,
  isDrawnTab,
  isOwnTab,
  type OwnTab,
  type Tab,
  tabNames,
} from "./tab.js";

// Any list of people has a Name and an Age.
const FEWEST_ROSTER_COLUMNS = 3;

/** Whether a tab holds house rules, settings, tables or a workbook's own description, and so no roster. */
export function isSupportTab(tab: Tab): boolean {
  return isOwnTab(tab) || isDrawnTab(tab) || hasRulesHeader(tab);
}

// A tab never changes, and the sidebar hands in the same object for as long as the sheet's tab is the same.
const searchOf = memoizedFor((tab: Tab) => ({
  header: memoizedFor((scope: Scope) => findHeader(tab.rows, scope)),
}));
const headerOn = (tab: Tab): ((scope: Scope) => Header) => searchOf(tab).header;
const rulesOn = memoizedFor((tab: Tab) =>
  memoizedFor((game: Game) =>
    orRefusal(() => readHouseRules(game, tab.rows, `The tab ${quoted(tab.name ?? "")},`)),
  ),
);
const NO_TAB: Tab = { name: null, rows: [] };

/** Spares `edited` the search for each game's header, where only its characters' cells differ from those of `tab`. */
export function keepHeaders(tab: Tab, edited: Tab): void {
  searchOf(edited).header = headerOn(tab);
}

/** A GM's tabs. For every surface alike, it decides which is a roster, of which game, under which house rules. */
export class Campaign<T extends Tab = Tab> {
  private readonly ownGameTabs = memoizedFor((blank: Game) => findOwnGameTabs(this.tabs, blank, this.games));

  constructor(
    readonly tabs: readonly T[],
    readonly games: GameList,
  ) {}

  headerOf(tab: T, scope: Scope): Header {
    return headerOn(tab)(scope);
  }

  ownTab(kind: OwnTab): T | undefined {
    return this.tabs.find((tab) => hasTitle(tab, kind));
  }

  /** What the About tab says beside a label, such as the seed. */
  fact(label: string): string | undefined {
    return cellText(this.ownTab(ABOUT_TAB)?.rows.find(([first]) => first === label)?.[1]) || undefined;
  }

  /** The game whose roster a tab holds. `chosen` settles it where that game has as many of the headers as any. */
  rosterGameOf(tab: T, chosen?: Game): Game | undefined {
    if (this.games().some((game) => hasRulesName(tab, game)) || this.leftOutGameOf(tab)) return undefined;
    // A list of rules names many columns, and a log has a Name, a Note and more.
    const isOtherKind = isSupportTab(tab) || findLogHeader(tab.rows) !== undefined;
    if (isOtherKind && !this.games().some((game) => callsGame(tab, game))) return undefined;
    const books = this.games().filter(({ isBlank }) => !isBlank);
    const scoreOf = ({ scope }: Game): number => this.headerOf(tab, scope).score;
    const best = Math.max(0, ...books.map(scoreOf));
    const blank = this.games().find(({ isBlank }) => isBlank);
    if (blank && this.holdsOwnGame(tab, blank, best)) return blank;
    const isLevel = chosen && !chosen.isBlank && scoreOf(bookOf(chosen)) >= best;
    const found = recogniseGame(isLevel ? [bookOf(chosen)] : books, headerOn(tab));
    return found && found.header.score >= FEWEST_ROSTER_COLUMNS ? found.game : undefined;
  }

  /** Whether a tab has names, and is no game's roster or lacks columns that its likeliest book needs. */
  mayHoldUnknownGame(tab: T): boolean {
    const games = this.games();
    if (isSupportTab(tab) || findLogHeader(tab.rows) || this.leftOutGameOf(tab)) return false;
    if (games.some((game) => callsGame(tab, game))) return false;
    const game = this.rosterGameOf(tab);
    if (!game) return games.some(({ scope }) => this.headerOf(tab, scope).score > 0);
    const { matches } = this.headerOf(tab, game.scope);
    const isMissing = (field: Field): boolean => !matches.some((match) => match?.column === field);
    return !game.isBlank && game.fields.some((field) => field.required && isMissing(field));
  }

  /** Whether a game of the GM's own that has `score` of a tab's columns would take it for its roster. */
  outscoresBooks(tab: T, score: number): boolean {
    return (
      score >= FEWEST_ROSTER_COLUMNS &&
      this.games().every(({ scope }) => score > this.headerOf(tab, scope).score)
    );
  }

  /** The game that this script lacks, and whose roster or house rules a tab holds. */
  leftOutGameOf(tab: T): GameOutline | undefined {
    const { leftOut = [] } = this.games;
    if (leftOut.length === 0 || this.games().some((game) => callsGame(tab, game))) return undefined;
    const shareOf = (keys: readonly string[], has: (key: string) => boolean): number =>
      keys.filter(has).length / Math.max(keys.length, 1);
    const installed = this.games().map((game) => {
      const { matches } = this.headerOf(tab, game.scope);
      const required = game.fields.flatMap(({ key, required }) => (required ? key : []));
      return shareOf(required, (key) => matches.some((match) => match?.column.key === key));
    });
    const cells = new Set(
      tab.rows.slice(0, HEAD_ROWS).flatMap((row) => row.map((cell) => fold(cellText(cell)))),
    );
    const share = ({ required }: GameOutline): number =>
      shareOf(required.split(" ").filter(Boolean), (key) => cells.has(fold(key)));
    const isOwn = this.games().some((game) => game.isBlank && this.holdsOwnGame(tab, game, 0));
    return (
      leftOut.find((game) => callsGame(tab, game) || isNamedFor(tab, game)) ??
      bestFirst(leftOut, share).find((game) => !isOwn && share(game) > Math.max(0.5, ...installed))
    );
  }

  /** The game whose roster or house rules a tab holds. */
  gameOf(tab: T): Game | undefined {
    const holdsRules = (game: Game): boolean =>
      isNamedFor(tab, game) || this.tabs.some((other) => wiredTabNames(other, game).includes(tab.name ?? ""));
    return this.rosterGameOf(tab) ?? this.games().find(holdsRules);
  }

  /** The tabs that each make a different game of the blank one. */
  ownGamesOf(blank: Game): readonly T[] {
    return this.ownGameTabs(bookOf(blank));
  }

  /** A tab whose name no longer says whose rules it holds belongs to the game whose formulas read it. */
  houseRulesTabOf(game: Game, roster?: T): T | undefined {
    if (game.isBlank) return this.ownRulesOf(game, roster);
    const [ours, anyones] = [game, undefined].map((reader) =>
      this.tabs.flatMap((tab) => wiredTabNames(tab, reader)),
    );
    const tabs = this.tabs.filter(
      ({ name }) => !!ours?.includes(name ?? "") || !anyones?.includes(name ?? ""),
    );
    const isWired = (tab: T): boolean => wiredTabNames(tab, game).length > 0;
    const needsNoGuide = (roster && isWired(roster)) || tabs.some((tab) => isNamedFor(tab, game));
    return findHouseRulesTab(tabs, game, this.games, needsNoGuide ? roster : tabs.find(isWired));
  }

  /** Whether the Settings, Tables and About tabs are this game's. */
  isWrittenFor(game: Game, houseRules: T | undefined): boolean {
    const title = this.fact(GAME_LABEL);
    return title === undefined ? !!houseRules && isNamedFor(houseRules, game) : title === bookOf(game).title;
  }

  /** The game under its house rules, which take in what has been changed on the Settings and Tables tabs. */
  rulesetOf(game: Game, roster?: T): Ruleset {
    const tab = this.houseRulesTabOf(game, roster);
    const rows = tab?.rows ?? [];
    const ruled = rulesOn(tab ?? NO_TAB)(bookOf(game));
    if (ruled instanceof Refusal) throw ruled;
    if (!this.isWrittenFor(game, tab)) return ruled;
    return withWorkbookChanges(ruled, rows, (kind) => this.ownTab(kind)?.rows ?? []);
  }

  tabCalled(wanted: string): T {
    const { tabs } = this;
    const named =
      tabs.find(({ name }) => name === wanted) ?? tabs.find(({ name }) => fold(name ?? "") === fold(wanted));
    if (named) return named;
    throw new Refusal(`There is no tab called ${quoted(wanted)}. Use ${tabNames(tabs, "or")}.`);
  }

  /** How many columns of a GM's own game a tab has, or 0 if it has only those that every game shares. */
  private fitOf(tab: T, blank: Game, rules: T): { score: number; hasRequired: boolean } {
    const ruleset = rulesOn(rules)(bookOf(blank));
    if (ruleset instanceof Refusal) return { score: 0, hasRequired: false };
    const { matches, score } = this.headerOf(tab, ruleset.scope);
    const columns = matches.flatMap((match) => match?.column ?? []);
    const hasOwn = columns.some(({ houseRule }) => houseRule !== undefined);
    return {
      score: hasOwn ? score : 0,
      hasRequired: hasOwn && ruleset.required.every((field) => columns.includes(field)),
    };
  }

  /** `rivalScore` is how many columns the tab has of the likeliest book. */
  private holdsOwnGame(tab: T, blank: Game, rivalScore: number): boolean {
    if (callsGame(tab, blank)) return true;
    if (hasRulesHeader(tab) || this.games().some((game) => callsGame(tab, game))) return false;
    return this.ownGamesOf(blank).some((rules) => {
      const { score, hasRequired } = this.fitOf(tab, blank, rules);
      return hasRequired
        ? score >= rivalScore && score > 1
        : score > rivalScore && score >= FEWEST_ROSTER_COLUMNS;
    });
  }

  /** Of several games of the GM's own, a tab plays by the one that its formulas read, or else that it has most columns of. */
  private ownRulesOf(blank: Game, tab: T | undefined): T | undefined {
    const candidates = this.ownGamesOf(blank);
    const [wired] = tab ? wiredTabNames(tab, blank) : [];
    if (wired !== undefined)
      return candidates.find(({ name }) => name?.toLowerCase() === wired.toLowerCase());
    if (tab && candidates.includes(tab)) return tab;
    const scoreOf = (rules: T): number => {
      const fit = tab && candidates.length > 1 ? this.fitOf(tab, blank, rules).score : 0;
      // Between games with the same columns, a tab's name decides: "Frontier NPCs" plays by Frontier.
      const title = fold(gameTitleOn(rules) ?? "");
      return fit > 0 && fold(tab?.name ?? "").startsWith(title)
        ? fit + title.length / (title.length + 1)
        : fit;
    };
    const [best, next] = bestFirst(candidates, scoreOf);
    if (!best || !next || scoreOf(best) > 0) return best;
    throw new Refusal(`The tabs ${tabNames(candidates)} each hold a game, and nothing tells which is meant.`);
  }
}
