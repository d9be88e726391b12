// The way in to every format that shows characters. Code.js must not import it: it brings YAML and the pages' styles.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { withThousands } from "../engine/basics/words.js";
import type { Character } from "../roster/character.js";
import { wholeText, type Document } from "./document.js";
import { safeStem, type ExportFile } from "./file-names.js";
import type { FolderJob } from "./folder.js";
import { isFolderFormat, type ExportFormat, type FolderFormat, type PageLayout } from "./formats.js";
import { foundryFiles } from "./foundry/world.js";
import { cardsDocument } from "./html/cards.js";
import { sheetsDocument } from "./html/sheets.js";
import { jsonDocument, structuredDocument } from "./json.js";
import { markdownDocument } from "./markdown.js";
import { obsidianFiles } from "./obsidian/vault.js";
import { cellsInForce, isSeen, shownLayout } from "./table.js";

export type { ExportFile } from "./file-names.js";
export { type ExportFormat } from "./formats.js";

export interface ExportJob extends FolderJob {
  readonly layout?: PageLayout;
  readonly structured?: boolean;
}

export function documentOf(format: Exclude<ExportFormat, FolderFormat>, job: ExportJob): Document {
  const { view } = job;
  if (format === "md") return markdownDocument(job);
  if (format === "html") return job.layout === "sheet" ? sheetsDocument(job) : cardsDocument(job);
  if (job.structured) return structuredDocument(view);
  const table = jsonDocument(shownLayout(view));
  return {
    ...table,
    add: (characters) => table.add(characters.map((character) => cellsInForce(view, character))),
  };
}

export function checkFolderSize(characters: number): void {
  if (characters <= LIMITS.charactersInFolder) return;
  throw new Refusal(
    `A folder can take ${withThousands(LIMITS.charactersInFolder)} characters at most. Export fewer at a time.`,
  );
}

/** One file for a document, and many for a folder. */
export function exportFiles(
  format: ExportFormat,
  characters: readonly Character[],
  job: ExportJob,
): ExportFile[] {
  const { view } = job;
  const seen = characters.filter((character) => isSeen(view, character));
  if (isFolderFormat(format)) {
    checkFolderSize(seen.length);
    return format === "obsidian" ? obsidianFiles(seen, job) : foundryFiles(seen, job);
  }
  const contents = format !== "html" ? "characters" : job.layout === "sheet" ? "sheets" : "cards";
  const path = `${safeStem(view.layout.ruleset.game.title)} ${contents} (${view.name}).${format}`;
  return [{ path, text: wholeText(documentOf(format, job), seen) }];
}
