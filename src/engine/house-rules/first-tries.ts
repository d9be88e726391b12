// Rules as a newcomer first writes them. One that can mean only one thing is put right, and any other is shown corrected.

import { fold, nearest, quoted } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { headOf, KINDS, nameAfterDot, type RuleKind } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import { looksLikeInput } from "./input-clauses.js";

/** Other words for a kind of rule, besides its plural. */
const OTHER_WORDS: ReadonlyMap<string, RuleKind> = new Map([
  ["roll", "dice"],
  ["die", "dice"],
  ["formula", "add"],
  ["derived", "add"],
  ["requirement", "require"],
  ["outcome", "outcomes"],
]);
/** It may be something to fill in or something worked out. */
const STAT = "stat";
const FACTS: ReadonlyMap<string, string> = new Map([
  ["title", "game.title"],
  ["game", "game.title"],
  ["gamename", "game.title"],
  ["gametitle", "game.title"],
  ["credit", "game.credit"],

  ["gamecredit", "game.credit"],
]);
const DICE = /(^|[^a-z_])d(\d|%|f\b|\()/i;

/** The kind of rule that a value looks like. */
function kindOf(value: string): RuleKind {
  if (looksLikeInput(value)) return "column";
  if (DICE.test(value)) return "dice";
  return /^[+-]?[\d.]+$/.test(value) ? "setting" : "add";
}

/** The kind of rule that was meant by a first word which is none, where that is certain. */
export function kindMeantBy(line: RuleLine): RuleKind | undefined {
  const word = (headOf(line) ?? "").replace(/s$/, "");
  const looks = kindOf(line.value);
  if (word === STAT) return looks === "column" || looks === "add" ? looks : undefined;
  const named = KINDS.find((kind) => kind === word) ?? OTHER_WORDS.get(word);
  // A word that is nearly a kind of rule is a slip, which may have been for any of them.
  return (
    named ?? (looks === "column" && /^[a-z]/i.test(line.value) && !nearest(word, KINDS) ? looks : undefined)
  );
}

/** The lines, with `roll.Fight` as `dice.Fight` and the like. A table or a column of the game's own keeps its name. */
export function correctLines(lines: readonly RuleLine[], { scope }: Pick<Game, "scope">): RuleLine[] {
  const namedBy = (heads: readonly string[]): string[] =>
    lines.flatMap((line) => (heads.includes(headOf(line) ?? "") ? fold(nameAfterDot(line)) : []));
  const tables = [...namedBy(["table", "tables"]), ...scope.tables.map(({ key }) => fold(key))];
  const [known, columns] = [new Set<string>([...KINDS, ...tables]), namedBy(["column", "setting", "add"])];
  const isAlias = (name: string): boolean =>
    lines.some(({ value }) => fold(/\b(?:label|alias)\b.*/i.exec(value)?.[0] ?? "").includes(name));
  const ruleFor = (line: RuleLine): string | undefined => {
    const [head, whole] = [headOf(line), fold(line.rule)];
    if (head === undefined || head === "game") {
      const fact =
        kindOf(line.value) === "setting" || looksLikeInput(line.value) ? undefined : FACTS.get(whole);
      return fact && (scope.stat(whole) || columns.includes(whole) || isAlias(whole)) ? undefined : fact;
    }
    if (known.has(head)) return undefined;
    const kind = kindMeantBy(line);
    return kind && !tables.includes(`${head}s`) ? `${kind}.${nameAfterDot(line)}` : undefined;
  };
  return lines.map((line) => {
    const rule = ruleFor(line) ?? line.rule;
    return fold(rule) === fold(line.rule) && headOf(line)
      ? line
      : { ...line, rule, origin: quoted(line.rule) };
  });
}

/** What to write in place of a rule whose first word is no kind of rule, and none of `tables`. */
export function adviceOnFirstWord(line: RuleLine, tables: readonly string[]): string {
  const [head, name] = [headOf(line) ?? "", nameAfterDot(line).slice(0, 40)];
  if (head.replace(/s$/, "") === STAT) {
    const option = DICE.test(line.value) ? "roll" : "default";
    return `For a column to fill in, write column.${name} with the value number; ${option} ${line.value.slice(0, 40)}.`;
  }
  const meant = nearest(head, [...KINDS, ...tables]);
  if (meant) return `Did you mean ${meant}?`;
  const forRoll = kindOf(line.value) === "dice" ? ` For a roll, write dice.${name} instead.` : "";
  return `Add it with the rule table.${head}, whose value lists its columns.${forRoll}`;
}

/** The table whose rules stand just above a line, since its rows tend to follow it. */
function tableAbove({ row }: RuleLine, lines: readonly RuleLine[]): string | undefined {
  const above = lines.filter((line) => line.row < row && headOf(line) !== undefined).pop();
  if (above && headOf(above) === "table") return nameAfterDot(above);
  return KINDS.some((kind) => above && kind === headOf(above)) ? undefined : above?.rule.split(".")[0];
}

/** What to write in place of a rule that has no dot, and names nothing that the game has. */
export function adviceOnBareName(line: RuleLine, lines: readonly RuleLine[]): string {
  const [kind, name] = [kindOf(line.value), line.rule.slice(0, 40)];
  if (fold(name) === "name") return "For the game's name, write game.title.";
  const what = kind === "dice" ? "roll" : kind === "setting" ? kind : "column";
  const asNew = `For a new ${what}, write ${kind}.${name}.`;
  const table = kind === "column" && /^[a-z]/i.test(line.value) ? undefined : tableAbove(line, lines);
  if (table === undefined) return asNew;
  const asRow = `For a row of the table ${table}, write ${table}.${name}.`;
  return /;|^add$/i.test(line.value) ? asRow : `${asRow} ${asNew}`;
}
