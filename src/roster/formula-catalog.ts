// The help for every custom formula: autocomplete, the sidebar, the command line and the docs all show this.

import { formulaName, parametersOf, type CustomFormula } from "../engine/declare/custom-formula.js";
import type { Game } from "../engine/declare/game.js";
import type { Column } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";

export interface ParameterHelp {
  readonly name: string;
  readonly summary: string;
  readonly optional: boolean;
}

export interface FormulaHelp {
  readonly name: string;
  readonly summary: string;
  readonly parameters: readonly ParameterHelp[];
  readonly example: string;
}

const needed = (name: string, summary: string): ParameterHelp => ({ name, summary, optional: false });
// Sheets shows every parameter as required, so the text has to say otherwise.
const optional = (name: string, summary: string): ParameterHelp => ({
  name,
  summary: `Optional. ${summary}`,
  optional: true,
});

const ROSTER = needed("roster", "A range of characters, with its header row.");
const HOUSE_RULES = optional("house_rules", "A range with the columns rule and value.");
const SEED = needed("seed", "Any number or text. The same seed always gives the same result.");

export const TABLE_FORMULAS = {
  stats: {
    summary: "Every derived column, row for row beside a roster.",
    parameters: [ROSTER, HOUSE_RULES, optional("columns", "The columns to show, separated by commas.")],
    args: "A1:AZ50",
  },
  check: {
    summary: "OK, or what is wrong and how to fix it, row for row beside a roster.",
    parameters: [ROSTER, HOUSE_RULES],
    args: "A1:AZ50",
  },
  npcs: {
    summary:
      "A roster of legal NPCs. Editing a request row rerolls it, so copy them and paste values before play.",
    parameters: [
      needed("count_or_request", "How many NPCs, or a request range with its header row."),
      SEED,
      HOUSE_RULES,
    ],
    args: "40, 7",
  },
  explain: {
    summary: "How each of one character's derived numbers came about.",
    parameters: [
      ROSTER,
      needed("name", "The character's name."),
      optional("stat", "The one column to explain."),
      HOUSE_RULES,
    ],
    args: "A1:AZ50, A2",
  },
  statblock: {
    summary: "A compact stat block for each character, row for row beside a roster.",
    parameters: [ROSTER, HOUSE_RULES],
    args: "A1:AZ50",
  },
  screen: {
    summary: "A GM screen: one short line for each character, with what you look up in play.",
    parameters: [
      ROSTER,
      HOUSE_RULES,
      optional("columns", "What to show beside the pools and the status, separated by commas."),
    ],
    args: "A1:AZ50",
  },
  sheet: {
    summary: "One character laid out as a sheet, narrow enough for a phone.",
    parameters: [
      ROSTER,
      needed("name", "The character's name. A blank gives the first."),
      HOUSE_RULES,
      optional("view", "player, gm or public. Default player."),
    ],
    args: "A1:AZ50, A2",
  },
  roll: {
    summary: "One character's roll: its total, outcome and working, in one row.",
    parameters: [
      ROSTER,
      needed("name", "The character's name."),
      needed("what", "A skill, attribute, ability or weapon, or initiative."),
      SEED,
      optional("target", "The target, where the game needs one."),
      HOUSE_RULES,
    ],
    args: 'A1:AZ50, A2, "Stealth", 7',
  },
};

export const GENERAL_FORMULAS: readonly FormulaHelp[] = [
  {
    name: "PARTYSHEET_ROLL",
    summary: "Rolls dice. A range of seeds gives a range of rolls.",
    parameters: [needed("dice", "A roll such as 3d6+2, d%, 4d6kh3 or 5:10sd."), SEED],
    example: '=PARTYSHEET_ROLL("3d6+2", 7)',
  },
  {
    name: "PARTYSHEET_ODDS",
    summary: "The exact chance, from 0 to 1, that dice give the target or more.",
    parameters: [needed("dice", "A roll such as 3d6+2 or 2d20kh."), needed("target", "The total to meet.")],
    example: '=PARTYSHEET_ODDS("3d6", 10) gives 0.625',
  },
  {
    name: "PARTYSHEET_SELFTEST",
    summary: "Runs the worked examples of every game, to show that the script is sound.",
    parameters: [],
    example: "=PARTYSHEET_SELFTEST()",
  },
];

function parameterHelp(column: Column, isOptional: boolean): ParameterHelp {
  if (!isOptional) return needed(column.key, column.summary);
  const fallback = column.kind === "field" ? toCell(column.default) : null;
  return optional(column.key, column.summary + (fallback === null ? "" : ` Default ${fallback}.`));
}

/** A formula's example as it is typed in a cell. */
export function exampleCall(game: Game, { rule, example: [args] }: CustomFormula): string {
  const typed = args.map((arg) => (typeof arg === "number" ? arg : `"${arg.replace(/"/g, '""')}"`));
  return `=${formulaName(game, rule.key)}(${typed.join(", ")})`;
}

function originOf({ standIn, borrowed }: Column): string {
  return standIn ? "A stand-in for a gap in the book" : borrowed ? "From another draft" : "The book's rule";
}

export function catalogOf(game: Game): FormulaHelp[] {
  const ruleFormulas = game.formulas.map((formula) => ({
    name: formulaName(game, formula.rule.key),
    summary: `${formula.rule.summary} ${originOf(formula.rule)}.`,
    parameters: [
      ...parametersOf(formula).map((column, i) => parameterHelp(column, i >= formula.required.length)),
      HOUSE_RULES,
    ],
    example: `${exampleCall(game, formula)} gives ${formula.example[1]}`,
  }));
  const tableFormulas = Object.entries(TABLE_FORMULAS).map(([key, { summary, parameters, args }]) => {
    const name = formulaName(game, key);
    return { name, summary, parameters, example: `=${name}(${args})` };
  });
  return [...ruleFormulas, ...tableFormulas];
}

/** `NAME(required, [optional])` */
export function signatureOf({ name, parameters }: FormulaHelp): string {
  return `${name}(${parameters.map((each) => (each.optional ? `[${each.name}]` : each.name)).join(", ")})`;
}
