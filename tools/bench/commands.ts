// The sections that time the command line.

import { readFileSync, writeFileSync } from "node:fs";
import ExcelJS from "exceljs";
import Papa from "papaparse";
import { withThousands } from "../../src/engine/basics/words.js";
import { FIRST_GAME, type Bench } from "./bench.js";
import { libreOfficeJob } from "./libreoffice.js";
import { baseline, product, race, run, withPeakMemory, type Job } from "./measure.js";
import { atLeast, atMost, ratio, show } from "./report.js";

/** The work that is measured against `convert` of the first game. */
export function commands(bench: Bench): void {
  const roster = bench.roster(FIRST_GAME);
  const [convert, generate, play] = bench.race(3, [
    bench.converting(FIRST_GAME, roster),
    bench.generating(FIRST_GAME, bench.rows, bench.file("out.csv")),
    playing(bench),
  ]);
  const rows = withThousands(bench.rows);
  ratio(`generate ${rows} NPCs / convert`, [generate, convert], atMost(2));
  ratio(`play ${rows} log rows on 1,000 characters / convert`, [play, convert], atMost(2));
  const party = product("validate", FIRST_GAME, `templates/${FIRST_GAME}/party.csv`);
  ratio("validate a party of six / empty Node", bench.race(11, [party, baseline("empty")]), atMost(2));
}

/** An evening's mix of actions, each character taking a turn. */
function playing(bench: Bench): Job {
  const roster = bench.roster(FIRST_GAME, 1_000);
  const { data } = Papa.parse<{ Name: string }>(readFileSync(roster, "utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  const actions = [
    ["roll", "initiative"],
    ["hit", "", "2d6"],
    ["roll", "STR", 15],
    ["heal", "", 3],
    ["award", "", 1],
  ];
  const log = Array.from({ length: bench.rows }, (_, i) => [
    data[i % data.length]?.Name,
    ...(actions[Math.floor(i / data.length) % actions.length] ?? []),
  ]);
  writeFileSync(bench.file("log.csv"), Papa.unparse([["name", "action", "what", "amount"], ...log]));
  return product(
    "play",
    FIRST_GAME,
    roster,
    bench.file("log.csv"),
    "--seed",
    "1",
    "-o",
    bench.file("out.csv"),
    "--force",
  );
}

export async function xlsx(bench: Bench): Promise<void> {
  const count = bench.rows / 10;
  const roster = bench.roster(FIRST_GAME, count);
  const [values, stale] = [bench.file("values.xlsx"), await staleWorkbook(bench, roster)];
  const [write, bareWrite, read, bareRead] = bench.race(3, [
    product("convert", FIRST_GAME, roster, "--values", "-o", values, "--force"),
    baseline("writeXlsx", roster, bench.file("bare.xlsx")),
    product("validate", FIRST_GAME, values),
    baseline("readXlsx", values),
  ]);
  // Once only, and `update` last, since it leaves nothing stale.
  const [roundTrip, refresh] = race(1, [
    baseline("rewriteXlsx", stale, bench.file("bare.xlsx")),
    product("update", FIRST_GAME, stale),
  ]);
  const rows = withThousands(count);
  ratio(`write ${rows} xlsx rows as values / exceljs`, [write, bareWrite], atMost(1.3));
  ratio(`validate ${rows} xlsx rows / exceljs reading`, [read, bareRead], atMost(1.3));
  ratio(`update ${rows} live rows / exceljs reading and writing`, [refresh, roundTrip], atMost(1));
}

/** A live workbook with a new house rule that adds a column, so that `update` has a cell to write in every row. */
async function staleWorkbook(bench: Bench, roster: string): Promise<string> {
  const path = bench.file("stale.xlsx");
  run(product("convert", FIRST_GAME, roster, "-o", path));
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(path);
  workbook.worksheets[1]?.addRow(["add.birth_year", "2000 - age"]);
  await workbook.xlsx.writeFile(path);
  return path;
}

export function million(bench: Bench): void {
  const roster = bench.file("long.csv");
  // In this order, since the first writes what the others read.
  const measure = (count: number): ReturnType<typeof withPeakMemory>[] =>
    [
      bench.generating(FIRST_GAME, count, roster),
      product("validate", FIRST_GAME, roster),
      bench.converting(FIRST_GAME, roster),
    ].map(withPeakMemory);
  const [small, large] = [measure(100_000), measure(1_000_000)];
  large.forEach(({ seconds, megabytes }, i) => {
    const what = `${["generate", "validate", "convert"][i] ?? ""} 1,000,000 rows`;
    ratio(`${what} / 100,000`, [seconds, small[i]?.seconds ?? NaN], atMost(11));
    show(`${what}, peak memory`, megabytes, "MB", atMost(200));
  });
}

export async function libreoffice(bench: Bench): Promise<void> {
  const roster = bench.roster(FIRST_GAME);
  const recalculate = await libreOfficeJob(FIRST_GAME, roster, bench.folder);
  const times = race(1, [recalculate, bench.converting(FIRST_GAME, roster)]);
  ratio("LibreOffice recalculating the same columns / convert", times, atLeast(6));
}
