import { Command, CommanderError } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { Refusal } from "../src/engine/basics/errors.js";
import { GAME_IDS } from "../src/games/index.js";
import { addonCommand } from "./commands/addon.js";
import { convertCommand } from "./commands/convert.js";
import { explainCommand } from "./commands/explain.js";
import { formulasCommand } from "./commands/formulas.js";
import { generateCommand } from "./commands/generate.js";
import { SOME_GAME, examples } from "./commands/options.js";
import { importCommand } from "./commands/import.js";
import { playCommand } from "./commands/play.js";
import { rollCommand } from "./commands/roll.js";
import { simulateCommand } from "./commands/simulate.js";
import { templateCommand } from "./commands/template.js";
import { updateCommand } from "./commands/update.js";
import { validateCommand } from "./commands/validate.js";
import { EXIT, running, say, startRunning, type Streams } from "./io/terminal.js";

function program({ stdout, stderr }: Streams): Command {
  const program = new Command("partysheet")
    .description(`Make, check and convert character rosters for ${GAME_IDS.join(", ")}.`)
    .version(packageJson.version)
    .showHelpAfterError("Add --help to see how the command is used.")
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text) => say(text.trimEnd()),
    })
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        `generate ${SOME_GAME} --count 40 -o npcs.xlsx`,
        `template ${SOME_GAME} -o party.xlsx`,
        `validate ${SOME_GAME} party.xlsx`,
        "generate --help",
      ),
    );

  const commands = [
    generateCommand,
    validateCommand,
    convertCommand,
    updateCommand,
    explainCommand,
    templateCommand,
    formulasCommand,
    addonCommand,
    playCommand,
    rollCommand,
    importCommand,
    simulateCommand,
  ];
  for (const command of commands) program.addCommand(command().copyInheritedSettings(program));
  return program;
}

/** Runs one command line, without the program's own name, and answers with its exit status. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  startRunning(streams);
  // Whoever was reading may have gone, and then there is nobody left to tell.
  for (const stream of [streams.stdout, streams.stderr]) stream.on("error", () => undefined);
  try {
    await program(streams).parseAsync(args, { from: "user" });
    return running.exitCode ?? 0;
  } catch (error) {
    // Commander has printed its own message already, which may only have been the help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.couldNotRun;
    say(
      error instanceof Refusal
        ? error.message
        : `Party Sheet stopped on a fault of its own: ${String(error)}`,
    );
    return EXIT.couldNotRun;
  }
}

if (require.main === module) {
  // A file that passes the system's limit on size is then reported as a full disk is.
  process.on("SIGXFSZ", () => undefined);
  void main(process.argv.slice(2), process).then((status) => (process.exitCode = status));
}
