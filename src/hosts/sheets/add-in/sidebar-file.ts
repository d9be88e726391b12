import { Refusal } from "../../../engine/basics/errors.js";
import { gameIdsIn } from "../game-sections.js";
import { END_OF_SIDEBAR } from "./protocol.js";

const FILE = "Sidebar";
const PASTE_AGAIN = `In Extensions > Apps Script, paste all of Sidebar.html over the file called ${FILE}, and save.`;

/** The file as it was pasted. Unlike a page, this can be had however malformed it is. */
function pastedText(): string {
  try {
    return HtmlService.createTemplateFromFile(FILE).getRawContent();
  } catch (error) {
    throw new Refusal(
      `The sidebar's file is missing. In Extensions > Apps Script, add an HTML file called ${FILE}, and paste Sidebar.html into it.\nGoogle said: ${(error as Error).message}`,
    );
  }
}

/** The ids of the games that the sidebar's file was copied with. */
export function sidebarGameIds(): string[] {
  return gameIdsIn(pastedText());
}

// Google's message about malformed HTML goes on to quote the whole page.
const LONGEST_CAUSE = 200;

/** The sidebar's page, or a refusal that says what is wrong with its file. */
export function sidebarPage(): GoogleAppsScript.HTML.HtmlOutput {
  const text = pastedText();
  if (/^\s*\/\*\*\s+\* Party Sheet/.test(text))
    throw new Refusal(`The sidebar's file holds Code.js, and not Sidebar.html. ${PASTE_AGAIN}`);
  if (!text.includes(`<div id="${END_OF_SIDEBAR}">`))
    throw new Refusal(`The sidebar's file is cut short, or is from an older Party Sheet. ${PASTE_AGAIN}`);
  try {
    return HtmlService.createHtmlOutputFromFile(FILE);
  } catch (error) {
    throw new Refusal(
      `The sidebar's file is there, but Google cannot load it. ${PASTE_AGAIN}\nGoogle said: ${(error as Error).message.slice(0, LONGEST_CAUSE)}`,
    );
  }
}
