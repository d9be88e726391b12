// --into: adds characters to the campaign's own file.

import { Option } from "commander";
import { counted, quoted } from "../../src/engine/basics/words.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import type { CharacterMaker } from "../../src/hosts/file/add-characters.js";
import { changingFiles, sayChanged } from "./in-place.js";
import { choiceOf, holdFile, type ReadOptions } from "./open.js";
import { say } from "./terminal.js";

export interface IntoOptions extends ReadOptions {
  readonly into?: string;
}

export function intoOption(): Option {
  return new Option(
    "--into <file>",
    "add them to a roster in its own file; --sheet names the tab, or a new one",
  ).conflicts(["output", "format", "values", "view", "name", "columns", "layout", "structured"]);
}

/** `ruleset` is what `openRules` gave. `make` is given the rules that hold in the file, which may be its own. */
export async function addToFile(
  path: string,
  ruleset: Ruleset,
  options: ReadOptions,
  make: CharacterMaker,
): Promise<void> {
  const { addCharacters } = await import("../../src/hosts/file/add-characters.js");
  await changingFiles([path], async (saving) => {
    const file = await holdFile(path, options);
    const { count, tabName, notices } = await addCharacters(file, choiceOf(ruleset, options), make);
    if (count === 0) {
      say(`There is nobody to add, so ${path} is as it was.`);
      return;
    }
    await saving.stage(path, file.bytes());
    const backup = await saving.backUp(path, false);
    await saving.commit();
    for (const notice of notices) say(`${path}: ${notice}`);
    sayChanged(
      path,
      [`added ${counted(count, "character")}${tabName === null ? "" : ` to ${quoted(tabName)}`}`],
      backup,
    );
  });
}
