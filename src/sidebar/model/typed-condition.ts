import { Refusal } from "../../engine/basics/errors.js";
import { fold, quoted, suggestion } from "../../engine/basics/words.js";
import type { Column } from "../../engine/declare/stat.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { columnsOf } from "../../roster/record.js";
import type { RequestForm } from "./generation.js";
import { listOf } from "./list-options.js";

const END_OF_WORD = /[\p{L})](?!\p{L})/gu;
const JOINING = /^\s*(:|=(?![<>])|is\b)?\s*/i;
const NAME = /^[\p{L} _'-]*/u;
const MOST_WORDS = 12;

/** The columns that a card shows under words of its own, such as Punch. Words that it uses twice name none. */
export function namesOnCard(ruleset: Ruleset): Map<string, Column> {
  const { identity, thresholds, sections } = ruleset.game.card;
  const named = [...identity, ...thresholds, ...Object.values(sections).flat()].flatMap((item) => {
    const [name, declared] = "kind" in item ? [] : item;
    const column = columnsOf(ruleset).find(({ key }) => key === declared?.key);
    return typeof name === "string" && name && column && !ruleset.scope.stat(name)
      ? [[name, column] as const]
      : [];
  });
  return new Map(
    named.filter(([name, column]) => named.every((other) => other[0] !== name || other[1] === column)),
  );
}

/**
 * Finds the column that a line such as `Strength >=16` or `Firearms 2` is about, and the part of it that goes in
 * that column of a request. What that part means is for the request's reader to say.
 */
export function splitCondition(ruleset: Ruleset, typed: string): { column: Column; text: string } {
  const [columns, onCard] = [columnsOf(ruleset), [...namesOnCard(ruleset)]];
  const longestFirst = [...typed.matchAll(END_OF_WORD)]
    .slice(0, MOST_WORDS)
    .map(({ index }) => typed.slice(0, index + 1))
    .reverse();
  for (const name of longestFirst) {
    const named =
      columns.find((column) => column === ruleset.scope.stat(name)) ??
      onCard.find(([words]) => fold(words) === fold(name))?.[1];
    if (named) return { column: named, text: typed.slice(name.length).replace(JOINING, "") };
    const offering = ruleset.fields.find(
      ({ format }) => "options" in format && ruleset.calculator.table(format.options).find(name),
    );
    if (offering) return { column: offering, text: typed };
  }
  const name = NAME.exec(typed)?.[0].trim() || typed;
  const labels = [...columns.map(({ label }) => label), ...onCard.map(([words]) => words)];
  throw new Refusal(`No column is called ${quoted(name)}. ${suggestion(name, labels)}`);
}

/** The request with a typed condition in its place. */
export function withCondition(ruleset: Ruleset, request: RequestForm, typed: string): RequestForm {
  const { column, text } = splitCondition(ruleset, typed);
  if (column === ruleset.game.archetype) {
    const table = ruleset.calculator.table(ruleset.game.npcs.archetypes);
    const row = table.find(text);
    if (!row) throw new Refusal(`No archetype is called ${quoted(text)}. ${suggestion(text, table.names)}`);
    return { ...request, typed: "", archetype: table.nameOf(row) };
  }
  const before = request.conditions[column.key] ?? "";
  const condition = column.format.type === "list" ? listOf([before, text]) : text || before;
  return { ...request, typed: "", conditions: { ...request.conditions, [column.key]: condition } };
}
