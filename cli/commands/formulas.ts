import { Command } from "commander";
import { allGames, gameById } from "../../src/games/index.js";
import {
  catalogOf,
  type FormulaHelp,
  GENERAL_FORMULAS,
  signatureOf,
} from "../../src/roster/formula-catalog.js";
import { print } from "../io/output.js";
import { SOME_GAME, examples, gameArgument } from "./options.js";

function helpLines(formula: FormulaHelp): string[] {
  const parameters = formula.parameters.map(({ name, summary }) => `    ${name}: ${summary}`);
  return [signatureOf(formula), `  ${formula.summary}`, ...parameters, `  ${formula.example}`, ""];
}

async function formulas(game: string | undefined): Promise<void> {
  const games = game === undefined ? allGames() : [gameById(game)];
  await print([...games.flatMap(catalogOf), ...GENERAL_FORMULAS].flatMap(helpLines));
}

export function formulasCommand(): Command {
  return new Command("formulas")
    .description("list the formulas for Google Sheets, with their help")
    .addArgument(gameArgument("[game]"))
    .addHelpText("after", examples(`formulas ${SOME_GAME}`))
    .action(formulas);
}
