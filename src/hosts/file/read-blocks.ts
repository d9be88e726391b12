// From a file to the stat blocks or the forms in it.

import { isSupportTab } from "../../campaign/campaign.js";
import { tabNames } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { withThousands } from "../../engine/basics/words.js";
import { name } from "../../engine/declare/common-fields.js";
import { isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { checkEncodingLabel, decode, isGarbled } from "../../files/csv/encoding.js";
import type { SourceFile } from "../../files/source.js";
import type { FileTab } from "../../files/tab.js";
import { formOn } from "../../import/forms.js";
import { blocksOfText, type ReadBlock } from "../../import/index.js";
import type { Header } from "../../roster/header-search.js";
import { allRows, naming, readCampaign } from "./read-campaign.js";
import type { TableChoice } from "./read-table.js";

const SPREADSHEET = /\.(xlsx?|csv|tsv|ods|numbers|gsheet)$/i;
const MOST_ROWS_IN_FORM = 1_000;

async function textOf({ label, bytes }: SourceFile, encoding: string | undefined): Promise<string> {
  if (encoding !== undefined) checkEncodingLabel(encoding);
  let text = "";
  for await (const chunk of (await decode(bytes(), encoding)).text) {
    text += chunk;
    if (text.length > LIMITS.importedCharacters)
      throw new Refusal(
        `${label} is too long. The limit is ${withThousands(LIMITS.importedCharacters)} characters.`,
      );
  }
  if (/^(%PDF|PK\W\W)/.test(text))
    throw new Refusal(
      `${label} is not plain text. Open it, copy the stat blocks, and save them as a .txt file.`,
    );
  if (isGarbled(text))
    throw new Refusal(`${label} is not UTF-8 text. Name its encoding, as in --encoding windows-1252.`);
  return text;
}

/** Beside a form with a name on it, a tab with the same name or none only works its numbers out. Otherwise tabs give the names. */
function charactersAmong(forms: ReadonlyMap<FileTab, ReadBlock>): Map<FileTab, ReadBlock> {
  const entries = [...forms];
  const names = entries.map(([, { found }]) => found.find(({ column }) => column === name)?.text);
  if (names.some(Boolean))
    return new Map(entries.filter((_, at) => names[at] && names.indexOf(names[at]) === at));
  return new Map(
    entries.map(([tab, form]) => [
      tab,
      { ...form, found: [{ column: name, text: tab.name ?? "" }, ...form.found] },
    ]),
  );
}

/** A header with a name in it and one row below could pass for a form. */
function isTableOfOne({ rows }: FileTab, { isSideways, matches }: Header): boolean {
  const filled = rows.filter((cells) => !cells.every(isBlank));
  return !isSideways && filled.length === 2 && matches.some((match) => match?.column === name);
}

async function formsIn(
  source: SourceFile,
  { ruleset, sheet, encoding }: TableChoice,
  say: (text: string) => void,
  takesTables: boolean,
): Promise<ReadBlock[]> {
  const campaign = await readCampaign(source, encoding, "roster");
  const tabs =
    sheet === undefined
      ? campaign.tabs.filter((tab) => !tab.hidden && !isSupportTab(tab))
      : [campaign.tabCalled(sheet)];
  const forms = new Map<FileTab, ReadBlock>();
  for (const tab of tabs) {
    if (takesTables && isTableOfOne(tab, campaign.headerOf(tab, ruleset.scope))) continue;
    const form =
      formOn(tab.rows, ruleset) &&
      formOn(await allRows(tab, MOST_ROWS_IN_FORM, "The form has too many rows."), ruleset);
    if (form) forms.set(tab, form);
  }
  if (forms.size === 0 && takesTables) return [];
  if (forms.size === 0)
    throw new Refusal(
      `No form for ${ruleset.game.title} was found. A table with a character in each row or column needs no import: use convert, or add it to a campaign with --into.`,
    );
  const characters = charactersAmong(forms);
  const others = tabs.filter((tab) => !characters.has(tab) && tab.rows.length > 0);
  if (others.length > 0)
    say(`${source.label}: Passed over, as no further character: ${tabNames(others)}. --sheet picks a tab.`);
  return [...characters.values()];
}

/** A spreadsheet is read for its forms, and any other file as text. With `takesTables`, one without forms gives nothing. */
export function readBlocks(
  source: SourceFile,
  choice: TableChoice,
  say: (text: string) => void,
  takesTables: boolean,
): Promise<ReadBlock[]> {
  const { label } = source;
  const inText = async (ruleset: Ruleset): Promise<ReadBlock[]> =>
    blocksOfText(ruleset, await textOf(source, choice.encoding));
  return naming(label, () =>
    SPREADSHEET.test(label) || choice.sheet !== undefined
      ? formsIn(source, choice, say, takesTables)
      : inText(choice.ruleset),
  );
}
