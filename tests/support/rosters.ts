import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { toCell } from "../../src/engine/declare/value.js";
import { memoizedFor } from "../../src/engine/basics/memoized.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { Explainer } from "../../src/engine/run/explainer.js";
import { formulaCaller } from "../../src/engine/run/formula-caller.js";
import { allGames } from "../../src/games/index.js";
import { findLayout } from "../../src/roster/header-search.js";
import { generateNpcs, npcHeader } from "../../src/roster/npcs.js";
import { readRequest } from "../../src/roster/request.js";
import { readRoster } from "../../src/roster/roster.js";

/** The games that have characters without any house rules. */
export const BOOK_GAMES = allGames().filter(({ isBlank }) => !isBlank);

/** `houseRules` is `{ rule: value }`. */
const rulesetsOf = memoizedFor(() => new Map());

/** Most tests ask for the same few, and reading one takes longer than the rest of such a test. */
export function rulesetOf(game, houseRules = {}) {
  const [known, key] = [rulesetsOf(game), JSON.stringify(houseRules)];
  if (!known.has(key))
    known.set(key, readHouseRules(game, [["rule", "value"], ...Object.entries(houseRules)]));
  return known.get(key);
}

/** A header and rows, from objects keyed by column. */
export function tableOf(records) {
  const header = [...new Set(records.flatMap(Object.keys))];
  return [header, ...records.map((record) => header.map((key) => record[key] ?? ""))];
}

/** Each character of a table: its `stats` by key, its `findings` and their `codes`, and `explain(key)`. */
export function assessTable(game, table, houseRules = {}) {
  const ruleset = rulesetOf(game, houseRules);
  const { reader, characters } = readRoster(table, ruleset);
  const columns = [...ruleset.fields, ...ruleset.rules];
  return characters.filter(Boolean).map((character) => {
    const findings = reader.check(character);
    return {
      stats: Object.fromEntries(
        columns.map((column) => [column.key, toCell(ruleset.get(column, character.values))]),
      ),
      findings,
      codes: findings.map(({ code }) => code),
      explain: (key) => new Explainer(ruleset, character).explain(ruleset.scope.stat(key)),
    };
  });
}

/** The game's sample character with some cells changed. */
export function sampleWith(game, changes = {}, houseRules = {}) {
  return assessTable(game, tableOf([{ ...game.sample, ...changes }]), houseRules)[0];
}

/** A generated roster with its header. `request` is a count, objects keyed by column, or a table. */
export function generateTable(game, request, seed = 1, houseRules = {}) {
  const ruleset = rulesetOf(game, houseRules);
  const records = typeof request === "number" ? [{ count: request }] : request;
  const table = Array.isArray(records[0])
    ? records
    : tableOf(records.map((record) => ({ count: 1, ...record })));
  const read = readRequest(table, findLayout(table, ruleset, { isRequest: true }));
  return [npcHeader(ruleset, read), ...generateNpcs(ruleset, read, seed)];
}

/** Generated NPCs, read back and checked as a GM's roster would be. */
export function generate(game, request, seed = 1, houseRules = {}) {
  return assessTable(game, generateTable(game, request, seed, houseRules), houseRules);
}

const callersOf = memoizedFor((game) => memoizedFor((formula) => formulaCaller(game, formula)));

/** Calls a rule formula, named without its prefix. */
export function callFormula(game, name, ...args) {
  return callersOf(game)(game.formulas.find(({ rule }) => rule.key === name.toLowerCase()))(args);
}

export function readTemplate(game, file) {
  const text = readFileSync(new URL(`../../templates/${game.id}/${file}`, import.meta.url), "utf8");
  return Papa.parse(text, { skipEmptyLines: true }).data;
}
