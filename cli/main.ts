import { Command, CommanderError } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { Refusal } from "../src/engine/basics/errors.js";
import { GAME_IDS } from "../src/games/index.js";
import { SOME_GAME, examples } from "./commands/options.js";
import { EXIT, running, say, startRunning, type Streams } from "./io/terminal.js";

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  generate: async () => (await import("./commands/generate.js")).generateCommand(),
  validate: async () => (await import("./commands/validate.js")).validateCommand(),
  convert: async () => (await import("./commands/convert.js")).convertCommand(),
  update: async () => (await import("./commands/update.js")).updateCommand(),
  explain: async () => (await import("./commands/explain.js")).explainCommand(),
  template: async () => (await import("./commands/template.js")).templateCommand(),
  formulas: async () => (await import("./commands/formulas.js")).formulasCommand(),
  addon: async () => (await import("./commands/addon.js")).addonCommand(),
  play: async () => (await import("./commands/play.js")).playCommand(),
  roll: async () => (await import("./commands/roll.js")).rollCommand(),
  import: async () => (await import("./commands/import.js")).importCommand(),
  simulate: async () => (await import("./commands/simulate.js")).simulateCommand(),
};

/** Only the command that is named is loaded. Help, and a name that is mistyped, need them all. */
function commandsFor([name = ""]: readonly string[]): Promise<Command[]> {
  const named = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  return Promise.all((named ? [named] : Object.values(COMMANDS)).map((load) => load()));
}

/** Otherwise the last would win in silence, and `--name Ann --name Bob` would hit only Bob. */
function refusingRepeats(command: Command): Command {
  for (const option of command.options.filter(({ required }) => required)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      const isCollected = Array.isArray(command.getOptionValue(option.attributeName()));
      if (isCollected || (first ??= value) === value) return;
      const several =
        command.name() === "play" && option.name() === "name" ? `, as in --name "${first}; ${value}"` : "";
      throw new Refusal(`--${option.name()} is given twice. Give it once${several}.`);
    });
  }
  return command;
}

function program(commands: readonly Command[], { stdout, stderr }: Streams): Command {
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

  for (const command of commands) program.addCommand(refusingRepeats(command).copyInheritedSettings(program));
  return program;
}

/** Runs one command line, without the program's own name, and answers with its exit status. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  startRunning(streams);
  // Whoever was reading may have gone, and then there is nobody left to tell.
  for (const stream of [streams.stdout, streams.stderr]) stream.on("error", () => undefined);
  try {
    await program(await commandsFor(args), streams).parseAsync(args, { from: "user" });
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
