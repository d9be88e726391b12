import { Command } from "commander";
import { gameById } from "../../src/games/index.js";
import type { RefreshOptions } from "../../src/hosts/file/refresh.js";
import { changingFiles, sayChanged } from "../io/in-place.js";
import { choiceOf, openRules, type ReadOptions } from "../io/open.js";
import { withProgress } from "../io/progress.js";
import { openSource } from "../io/source.js";
import { say, TERMINAL } from "../io/terminal.js";
import { examples, gameArgument, SOME_GAME, withReadOptions } from "./options.js";

interface Options extends ReadOptions, RefreshOptions {}

async function update(game: string, path: string, options: Options): Promise<void> {
  const { updateFile } = await import("../../src/hosts/file/update.js");
  const choice = choiceOf(await openRules(gameById(game), options), options);
  await changingFiles([path], async (saving) => {
    const { bytes, progress, report } = await updateFile(
      await openSource(path),
      { ...options, ...choice },
      TERMINAL,
    );
    await saving.stage(path, withProgress(bytes, "Updating", progress));
    const { done, hasReplaced } = report();
    if (done.length === 0) {
      say(`${path} is up to date. Nothing was changed.`);
      return;
    }
    const backup = await saving.backUp(path, hasReplaced);
    await saving.commit();
    sayChanged(path, done, backup);
  });
}

export function updateCommand(): Command {
  return withReadOptions(new Command("update"))
    .description("refresh a roster's derived columns in its own file, and keep all else")
    .addArgument(gameArgument())
    .argument("<file>", "a CSV, TSV or xlsx file; the old one is kept as NAME.bak.EXT")
    .option("--keep-typed", "move derived values that disagree with the rules into Overrides")
    .option("--force", "replace a column even if it disagrees in every row")
    .addHelpText("after", examples(`update ${SOME_GAME} party.xlsx`))
    .action(update);
}
