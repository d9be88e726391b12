// The reference tables of the manual, written from the declarations.

import type { CheckDescription } from "../../src/engine/declare/check.js";
import { formulaName } from "../../src/engine/declare/custom-formula.js";
import type { Game } from "../../src/engine/declare/game.js";
import { GENERAL_CHECKS } from "../../src/engine/declare/general-checks.js";
import type { Field, Rule, Stat } from "../../src/engine/declare/stat.js";
import type { Table } from "../../src/engine/declare/table.js";
import { toCell } from "../../src/engine/declare/value.js";
import { catalogOf, exampleCall, signatureOf } from "../../src/roster/formula-catalog.js";

const MOST_OPTIONS_TO_LIST = 8;

const code = (text: number | string): string => `\`${text}\``;

function markdownTable(header: readonly string[], rows: readonly (readonly (number | string)[])[]): string {
  const line = (cells: readonly (number | string)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

function names({ key, aliases = [] }: Stat): string {
  return code(key) + (aliases.length > 0 ? ` (${aliases.join(", ")})` : "");
}

function about({ summary, standIn }: Stat): string {
  return summary + (standIn ? " A stand-in." : "");
}

function fieldRow(field: Field): string[] {
  const { format, required, defaultFormula, exemption } = field;
  const options = format.type === "choice" && !format.open ? format.options.names : [];
  const listed =
    options.length > 0 && options.length <= MOST_OPTIONS_TO_LIST ? ` One of ${options.join(", ")}.` : "";
  const fallback = toCell(field.default) ?? defaultFormula;
  const unless = exemption ? `, unless ${code(exemption.when.key)} is ${exemption.is}` : "";
  return [
    names(field),
    about(field) + listed,
    required ? `required${unless}` : fallback === undefined ? "" : code(fallback),
  ];
}

function ruleRow(rule: Rule): string[] {
  return [
    names(rule),
    about(rule),
    typeof rule.method === "string" ? code(rule.method.replace(/\s+/g, " ")) : "",
  ];
}

function checkTable(checks: readonly CheckDescription[]): string {
  const rows = checks.map((check) => [
    code(check.code),
    check.severity + (check.creation ? ", lifted by `creation`" : ""),
    check.summary,
  ]);
  return markdownTable(
    ["Code", "Severity", "What it checks"],
    [...new Map(rows.map((row) => [row.join(), row])).values()],
  );
}

function tableRow({ key, names: rowNames, declaration: { columns, summary, standIn } }: Table): string[] {
  const filler = standIn === true ? " A stand-in." : standIn ? ` Stand-in rows: ${standIn.join(", ")}.` : "";
  return [
    code(key),
    summary + filler,
    Object.keys(columns).slice(1).map(code).join(" "),
    rowNames.join(", "),
  ];
}

export function gameReference(game: Game): string {
  const catalog = catalogOf(game);
  const formulaRows = game.formulas.map((formula) => {
    const help = catalog.find(({ name }) => name === formulaName(game, formula.rule.key));
    const example = `${code(exampleCall(game, formula))} gives ${code(formula.example[1])}`;
    return [code(help ? signatureOf(help) : ""), about(formula.rule), example];
  });
  return [
    "## Columns you fill in",
    markdownTable(["Column (also)", "Holds", "If blank"], game.fields.map(fieldRow)),
    "## Derived columns",
    markdownTable(["Column (also)", "Holds", "Formula"], game.rules.map(ruleRow)),
    "## Formulas",
    "These give the book's number, unless you [hand them your house rules](../sheets.md#formulas-for-one-number). There are also [formulas for a whole roster](../sheets.md#formulas-for-a-whole-roster).",
    markdownTable(["Formula", "Gives", "Example"], formulaRows),
    "## Checks",
    "The [general checks](../rosters.md#checks) apply too.",
    checkTable(game.checks),
    "## Settings and tables",
    "[House rules](../house-rules.md) can change any of these.",
    markdownTable(
      ["Setting", "Holds", "Default"],
      game.settings.map((each) => [names(each), about(each), code(toCell(each.default) ?? "")]),
    ),
    markdownTable(["Table", "Holds", "Columns", "Rows"], game.tables.map(tableRow)),
  ].join("\n\n");
}

export function generalChecksReference(): string {
  return checkTable(GENERAL_CHECKS);
}
