import { Campaign } from "../../campaign/campaign.js";
import { gameTitleOn } from "../../campaign/house-rules.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { quoted } from "../../engine/basics/words.js";
import type { Game, GameList } from "../../engine/declare/game.js";
import { Ruleset } from "../../engine/run/ruleset.js";
import { tabFromWire, type RangeName, type SheetTab, type SpreadsheetContents } from "./snapshot.js";

/** Each game of the GM's own has an id too: the blank game's, then this mark, then the id of its rules tab. */
const OWN_GAME_MARK = "#";

function gameIdOf(game: Game, rules: SheetTab | undefined): string {
  return game.isBlank && rules ? `${game.id}${OWN_GAME_MARK}${rules.id}` : game.id;
}

/** A spreadsheet's tabs as they were when read, and the game and rules that hold on each. */
export class SpreadsheetTabs {
  readonly campaign: Campaign<SheetTab>;

  constructor(
    readonly contents: SpreadsheetContents,
    readonly games: GameList,
  ) {
    this.campaign = new Campaign(contents.tabs.map(tabFromWire), games);
  }

  findTab(id: number): SheetTab | undefined {
    return this.campaign.tabs.find((tab) => tab.id === id);
  }

  requireTab(id: number): SheetTab {
    const tab = this.findTab(id);
    if (!tab) throw new Refusal("That tab has been deleted.");
    return tab;
  }

  requireWhole(id: number): SheetTab {
    const tab = this.requireTab(id);
    if (!tab.isWhole) throw new Refusal(`${quoted(tab.name)} is too large for the panels.`);
    return tab;
  }

  /** The tabs that hold a roster of the game. Their first rows tell, so they need not have been read whole. */
  rostersOf(gameId: string): SheetTab[] {
    return this.campaign.tabs.filter((tab) => this.isRosterOf(tab, gameId));
  }

  tabNamed(name: string): SheetTab | undefined {
    return this.campaign.tabs.find((tab) => tab.name.toLowerCase() === name.toLowerCase());
  }

  rangeNamed(name: string): RangeName | undefined {
    return this.contents.names.find((range) => range.name.toLowerCase() === name.toLowerCase());
  }

  findGame(id: string): Game | undefined {
    return this.games().find((game) => game.id === id.toLowerCase().split(OWN_GAME_MARK)[0]);
  }

  /** The rules tab that the id of a GM's own game names. */
  ownRulesFor(gameId: string): SheetTab | undefined {
    return this.findTab(Number(gameId.split(OWN_GAME_MARK)[1]));
  }

  /** The games to choose among. Once the GM has any of their own, those stand in the blank game's place. */
  get gameChoices(): { id: string; title: string }[] {
    return this.games().flatMap((game) => {
      const tabs = game.isBlank ? this.campaign.ownGamesOf(game) : [];
      const own = tabs.map((rules) => ({
        id: gameIdOf(game, rules),
        title: gameTitleOn(rules) ?? rules.name,
      }));
      return own.length > 0 ? own : { id: game.id, title: game.title };
    });
  }

  /** The id of a game, or of the GM's own that a tab plays it as. */
  gameIdOn(tab: SheetTab, game: Game): string {
    const rules = game.isBlank ? orRefusal(() => this.campaign.houseRulesTabOf(game, tab)) : undefined;
    return gameIdOf(game, rules instanceof Refusal ? undefined : rules);
  }

  isRosterOf(tab: SheetTab, gameId: string): boolean {
    const game = this.requireGame(gameId);
    return (
      this.campaign.rosterGameOf(tab, game)?.id === game.id &&
      [game.id, this.gameIdOn(tab, game)].includes(gameId)
    );
  }

  requireGame(id: string): Game {
    const game = this.findGame(id);
    if (!game) throw new Refusal(`This script has no game called ${id}.`);
    return game;
  }

  /** The rules that hold on a tab, or the book's while the house rules cannot be read. */
  rulesOn(tab: SheetTab | undefined, game: Game): { ruleset: Ruleset; refusal?: Refusal } {
    const ruleset = orRefusal(() => this.campaign.rulesetOf(game, tab));
    return ruleset instanceof Refusal ? { ruleset: new Ruleset(game), refusal: ruleset } : { ruleset };
  }
}
