import { bookOf, type Game } from "../declare/game.js";
import type { Stat } from "../declare/stat.js";
import { toCell } from "../declare/value.js";
import { isChangeable } from "./interpreter.js";

/** The third column holds the message of a `require`. Where there is a book, it also shows the book's value. */
export function houseRulesHeader({ isBlank }: Game): string[] {
  return ["rule", "value", isBlank ? "message" : "default", "about"];
}

function bookValueOfStat(stat: Stat): number | string {
  if (stat.kind === "rule") return typeof stat.method === "string" ? stat.method : "";
  return toCell(stat.default) ?? (stat.kind === "field" ? stat.defaultFormula : undefined) ?? "";
}

/** What a house rule of that name would replace, or nothing where it would add something new. */
export function bookValue(game: Game, rule: string): number | string {
  const [head = "", ...path] = rule.split(".");
  const stat = game.scope.stat(rule);
  if (path.length === 0) return stat ? bookValueOfStat(stat) : "";
  if (head === "check") return game.checks.find(({ code }) => code === path[0])?.severity ?? "";
  const column = path.pop() ?? "";
  return game.scope.table(head)?.find(path.join("."))?.[column] ?? "";
}

/** A house-rules table that changes nothing yet: each likely rule, with its value left blank. */
export function houseRulesTemplate(given: Game): (number | string)[][] {
  const game = bookOf(given);
  const always = [...game.fields.filter(isChangeable), ...game.settings].map(
    (stat) => [stat.key, `${stat.summary}${stat.standIn ? " A stand-in, not the book's." : ""}`] as const,
  );
  const likely = new Map([...always, ...Object.entries(game.likelyHouseRules)]);
  return [
    houseRulesHeader(game),
    ...[...likely].map(([rule, about]) => [rule, "", bookValue(game, rule), about]),
  ];
}
