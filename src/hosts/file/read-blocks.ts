// From a file to the stat blocks or the forms in it.

import { isSupportTab } from "../../campaign/campaign.js";
import { tabNames } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { withThousands } from "../../engine/basics/words.js";
import { name } from "../../engine/declare/common-fields.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { checkEncodingLabel, decode, isGarbled } from "../../files/csv/encoding.js";
import type { SourceFile } from "../../files/source.js";
import type { FileTab } from "../../files/tab.js";
import { formOn } from "../../import/forms.js";
import { blocksOfText, type Block } from "../../import/index.js";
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

async function formsIn(
  source: SourceFile,
  { ruleset, sheet, encoding }: TableChoice,
  say: (text: string) => void,
): Promise<Block[]> {
  const campaign = await readCampaign(source, encoding, "roster");
  const tabs =
    sheet === undefined
      ? campaign.tabs.filter((tab) => !tab.hidden && !isSupportTab(tab))
      : [campaign.tabCalled(sheet)];
  const [forms, others] = [new Map<string, Block>(), [] as FileTab[]];
  for (const tab of tabs) {
    const form =
      formOn(tab.rows, tab.name, ruleset) &&
      formOn(await allRows(tab, MOST_ROWS_IN_FORM, "The form has too many rows."), tab.name, ruleset);
    const called = form?.found.find(({ column }) => column === name)?.text ?? "";
    // A second tab with the same name on it is where that character's numbers are worked out.
    if (form && !forms.has(called)) forms.set(called, form);
    else if (tab.rows.length > 0) others.push(tab);
  }
  if (forms.size === 0)
    throw new Refusal(
      `No form for ${ruleset.game.title} was found. A table with a character in each row or column needs no import: use convert.`,
    );
  if (others.length > 0)
    say(
      `${source.label}: Passed over, as no form or a second one for a character: ${tabNames(others)}. --sheet picks a tab.`,
    );
  return [...forms.values()];
}

/** A spreadsheet is read for its forms, and any other file as text. */
export function readBlocks(
  source: SourceFile,
  choice: TableChoice,
  say: (text: string) => void,
): Promise<Block[]> {
  const { label } = source;
  const inText = async (ruleset: Ruleset): Promise<Block[]> =>
    blocksOfText(ruleset, await textOf(source, choice.encoding));
  return naming(label, () =>
    SPREADSHEET.test(label) || choice.sheet !== undefined
      ? formsIn(source, choice, say)
      : inText(choice.ruleset),
  );
}
