// Which of a file's tabs a command means. It is apart from `Campaign`, which every formula loads.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { fold } from "../engine/basics/words.js";
import { cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { findLayout, type Header } from "../roster/header-search.js";
import { isBestiary } from "../roster/roster.js";
import { type Campaign, isSupportTab } from "./campaign.js";
import { type Tab, tabNames } from "./tab.js";

export type Purpose = "roster" | "request";

/** A tab with this share of the best tab's score could as well be the one meant. */
const RIVALRY = 0.75;

function isRequest({ cells }: Header): boolean {
  return cells.some((cell) => fold(cellText(cell)) === "count");
}

/** Required columns count for most, and a `count` column marks a request. */
function suitability(header: Header, { required }: Ruleset, purpose: Purpose): number {
  const { matches, score } = header;
  if (purpose === "request") return isRequest(header) && score > 1 ? 100 : Math.min(score, 3);
  const present = required.filter((field) => matches.some((match) => match?.column === field));
  return ((present.length + score / 100) * (isRequest(header) ? 0.5 : 1)) / Math.max(required.length, 1);
}

/** The tabs that could be the game's roster or request. Hidden ones count only where no other does. */
export function tabsFor<T extends Tab>(
  campaign: Campaign<T>,
  ruleset: Ruleset,
  purpose: Purpose,
): [T, ...T[]] {
  // Until it is given rules, a blank game has no columns to know its tabs by.
  const isBare = ruleset.game.isBlank && ruleset.houseRules.lines.length === 0;
  const scored = campaign.tabs
    .filter((tab) => !isSupportTab(tab))
    .map((tab) => {
      const own = isBare ? orRefusal(() => campaign.rulesetOf(ruleset.game, tab)) : ruleset;
      const rules = own instanceof Refusal ? ruleset : own;
      return { tab, score: suitability(campaign.headerOf(tab, rules.scope), rules, purpose) };
    });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  const rivals = scored.filter(({ score }) => score >= best * RIVALRY).map(({ tab }) => tab);
  const visible = rivals.filter(({ hidden }) => !hidden);
  const [first, ...others] = visible.length > 0 ? visible : rivals;
  if (first && (best > 0 || others.length === 0)) return [first, ...others];
  throw new Refusal(
    `No tab has a header row for ${ruleset.game.title}. The tabs are ${tabNames(campaign.tabs)}.`,
  );
}

/** Whether a tab is a list of the game's stat blocks, which may lack every column that a character needs. */
export function holdsStatBlocks<T extends Tab>(
  campaign: Campaign<T>,
  tab: T,
  given: Ruleset,
  hasGivenRules = false,
): boolean {
  if (isSupportTab(tab) || tab.hidden) return false;
  const { game } = given;
  const holds = orRefusal(() => {
    const ruleset = hasGivenRules ? given : campaign.rulesetOf(game, tab);
    const header = campaign.headerOf(tab, ruleset.scope);
    const isOurs = game.isBlank || campaign.rosterGameOf(tab, game)?.id === game.id;
    if (!isOurs || header.isSideways || isRequest(header)) return false;
    return isBestiary(findLayout(tab.rows, ruleset, { header }), tab.rows);
  });
  return holds === true;
}
