// The section that times `validate` and `convert`, for every game and example.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { withThousands } from "../../src/engine/basics/words.js";
import { allGames } from "../../src/games/index.js";
import { BOOK_GAMES, FIRST_GAME, type Bench } from "./bench.js";
import { baseline, product, run } from "./measure.js";
import { aim, atMost, duration, judged, printTable } from "./report.js";

/** Generating every row of every game would take longer than all the measuring. */
const DISTINCT_NPCS = 10_000;

interface Subject {
  readonly title: string;
  readonly game: string;
  readonly flags: readonly string[];
}

function examples(bench: Bench): Subject[] {
  return allGames().flatMap(({ id, examples = {} }) =>
    Object.keys(examples).map((name) => {
      const rules = bench.file(`${name}-rules.csv`);
      run(product("template", id, "--example", name, "--house-rules", "-o", rules));
      return { title: `\`${name}\``, game: id, flags: ["--rules", rules] };
    }),
  );
}

function repeatedRoster(bench: Bench, { game, flags }: Subject): string {
  const path = bench.file("repeated.csv");
  run(bench.generating(game, Math.min(DISTINCT_NPCS, bench.rows), path, ...flags));
  const text = readFileSync(path, "utf8");
  const start = text.indexOf("\n") + 1;
  writeFileSync(path, text.slice(0, start));
  for (let rows = 0; rows < bench.rows; rows += DISTINCT_NPCS) appendFileSync(path, text.slice(start));
  return path;
}

/** Each file against papaparse on that same file, since some games' rows are five times as long as others. */
function rowFor(bench: Bench, subject: Subject): string[] {
  const { title, game, flags } = subject;
  const isFirst = game === FIRST_GAME;
  const roster = isFirst ? bench.roster(game) : repeatedRoster(bench, subject);
  const [validate, read, convert, rewrite] = bench.race(isFirst ? 5 : 1, [
    product("validate", game, roster, ...flags),
    baseline("readCsv", roster),
    [...bench.converting(game, roster), ...flags],
    baseline("rewriteCsv", roster, bench.file("out.csv")),
  ]);
  const cells = (seconds: number, base: number, limit: number): string[] => [
    judged(seconds / base, atMost(limit)),
    aim(atMost(limit)),
    duration(seconds),
  ];
  return [
    title,
    ...cells(validate, read, isFirst ? 2.5 : 4),
    ...cells(convert, rewrite, isFirst ? 1.1 : 1.8),
  ];
}

export function csv(bench: Bench): void {
  const games = BOOK_GAMES.map(({ id, title }) => ({ title, game: id, flags: [] }));
  printTable(`${withThousands(bench.rows)} CSV rows`, [
    ["Game", "`validate`", "Target", "Time", "`convert`", "Target", "Time"],
    ...[...games, ...examples(bench)].map((subject) => rowFor(bench, subject)),
  ]);
}
