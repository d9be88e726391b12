import { cellText } from "../engine/reading/cell.js";
import type { Campaign } from "./campaign.js";
import { tabNames, type Tab } from "./tab.js";

const SAYS_SECRET = /\b(secrets?|spoilers?|[gd]m|keeper|referee)\b/i;

/** One warning for all the hidden tabs that look meant to keep something from players: characters, or a GM's notes. */
export function hiddenTabsNotice<T extends Tab>(
  campaign: Campaign<T>,
  isHidden = (tab: T): boolean => tab.hidden ?? false,
): string | undefined {
  const holdsSecrets = (tab: T): boolean =>
    SAYS_SECRET.test([tab.name, ...(tab.rows[0] ?? []).map(cellText)].join(" ")) ||
    campaign.rosterGameOf(tab) !== undefined;
  const tabs = campaign.tabs.filter((tab) => isHidden(tab) && holdsSecrets(tab));
  if (tabs.length === 0) return undefined;
  return `Hiding ${tabNames(tabs)} keeps no secret: anyone who can open this file can read every tab. Give players a workbook or a page of their own, in the player's view.`;
}
