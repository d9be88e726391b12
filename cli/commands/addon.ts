import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { joinWords } from "../../src/engine/basics/words.js";
import { GAME_IDS, gameById } from "../../src/games/index.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import { gameBox } from "../../src/hosts/sheets/game-box.js";
import { writeOutput, writeText } from "../io/output.js";
import { packageFile } from "../io/package-files.js";
import { say } from "../io/terminal.js";
import { examples, SOME_GAME } from "./options.js";

interface Options {
  readonly game?: readonly string[];
  readonly force?: boolean;
}

const SCRIPT_FILES = ["Code.js", "Sidebar.html", "appsscript.json"];
const [INSTALL_PAGE, PARTY_SHEET_PAGE] = ["install.html", "party-sheet.html"];
const FILES = [...SCRIPT_FILES, INSTALL_PAGE, PARTY_SHEET_PAGE];

/** Where no games are named, the files have them all, and the pages have none ticked. */
async function textOf(file: string, ids: readonly string[] | undefined): Promise<string> {
  if (SCRIPT_FILES.includes(file))
    return withOnlyGames(await readFile(packageFile("dist", "apps-script", file), "utf8"), ids ?? GAME_IDS);
  // A page holds every game, so that the GM can choose again.
  const page = await readFile(packageFile("dist", file), "utf8");
  return (ids ?? []).reduce((text, id) => text.replace(gameBox(id, false), gameBox(id, true)), page);
}

async function addon(folder: string, { game, force = false }: Options): Promise<void> {
  const ids = game?.flatMap((typed) => typed.split(",")).map((id) => gameById(id).id);
  // All or none, since a script and a sidebar of different versions may not work together.
  const existing = FILES.map((file) => join(folder, file)).find((path) => existsSync(path));
  if (existing && !force) throw new Refusal(`${existing} already exists. Add --force to replace it.`);
  await mkdir(folder, { recursive: true }).catch(() => {
    throw new Refusal(`The folder ${folder} could not be made. Choose another.`);
  });
  for (const file of FILES) {
    const text = await textOf(file, ids);
    await writeOutput({ path: join(folder, file), force }, (stream) => writeText(stream, [text]));
  }
  say(`Wrote ${joinWords(FILES)} to ${folder}.
Open ${INSTALL_PAGE} in a browser, or send it to whoever keeps the spreadsheet. It has the steps and all that they need.
Or open ${PARTY_SHEET_PAGE}, which runs the same panels on a workbook or a CSV file, with nothing to install.`);
}

export function addonCommand(): Command {
  return new Command("addon")
    .description("write the files to paste into Google Sheets, and party-sheet.html")
    .argument("<folder>", "where to put them")
    .option("--game <id...>", "only these games, for a smaller and quicker script")
    .option("--force", "replace files that exist")
    .addHelpText("after", examples("addon sheets-addon", `addon sheets-addon --game ${SOME_GAME}`))
    .action(addon);
}
