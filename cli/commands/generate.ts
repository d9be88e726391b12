import { Command } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { withThousands } from "../../src/engine/basics/words.js";
import type { Finding } from "../../src/engine/declare/check.js";
import { type Cell, cellText } from "../../src/engine/reading/cell.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { gameById } from "../../src/games/index.js";
import { naming } from "../../src/hosts/file/read-campaign.js";
import { AsideNotices } from "../../src/roster/asides.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import { findingText } from "../../src/roster/finding-text.js";
import { generateNpcs, npcLayout } from "../../src/roster/npcs.js";
import {
  readRequest,
  type Request,
  type RequestRow,
  withDerivedColumns,
  withDetails,
} from "../../src/roster/request.js";
import { showsSlipInText, withSlipNote } from "../../src/roster/slipped-cells.js";
import { destinationOf, type ExportOptions, mostRowsIn, rosterFormat } from "../io/formats.js";
import { addToFile, intoOption, type IntoOptions } from "../io/into.js";
import { openRules, openTable } from "../io/open.js";
import { withProgress } from "../io/progress.js";
import { protectSources } from "../io/protect-sources.js";
import { seedOr } from "../io/seed.js";
import { SLIP_WARNING } from "../io/shown-rows.js";
import { printable, say } from "../io/terminal.js";
import { writeRoster } from "../io/write-roster.js";
import {
  examples,
  gameArgument,
  repeated,
  SOME_GAME,
  withExportOptions,
  withReadOptions,
} from "./options.js";
import { requestFromOptions } from "./request-options.js";

interface Options extends IntoOptions, ExportOptions {
  readonly count?: string;
  readonly seed?: string;
  readonly set?: string[];
  readonly details?: boolean;
}

const BATCH_ROWS = 200;

async function openRequest(
  path: string | undefined,
  ruled: Ruleset,
  options: Options,
): Promise<[Ruleset, Request]> {
  if (path === undefined) return [ruled, requestFromOptions(ruled, options.count, options.set)];
  if (options.count !== undefined || options.set) {
    throw new Refusal("--count and --set stand in for a request file. Use them or the file, not both.");
  }
  const { layout, head, batches, file, isSideways } = await openTable(path, ruled, options, "request");
  const rows = head.slice(0, layout.headerRow + 1);
  for await (const batch of batches) {
    for (const cells of batch.rows) {
      const isSlipped = showsSlipInText(cells, layout);
      if (isSlipped && (options.view ?? "gm") !== "gm")
        throw new Refusal(`${file} ${layout.address(rows.length, 0)}: ${SLIP_WARNING}`);
      rows.push(isSlipped ? withSlipNote(cells, layout) : cells);
    }
    if (rows.length - layout.headerRow - 1 <= LIMITS.requestRows) continue;
    throw new Refusal(
      `${file} has more than the limit of ${withThousands(LIMITS.requestRows)} request rows. Use a count column.`,
    );
  }
  const rowLabel = (row: number): string =>
    `${file} ${isSideways ? `column ${layout.address(row, 0).slice(0, -1)}` : `row ${row + 1}`}`;
  const request = await naming(file, () => readRequest(rows, layout, rowLabel));
  for (const notice of request.notices) say(`${file} ${notice}`);
  const reader = new CharacterReader(layout);
  const setAside = new AsideNotices({ layout, asideIn: (cells) => reader.asideIn(cells) ?? "label" });
  for (const row of request.passedOver) setAside.watch(row, rows[row] ?? []);
  for (const sentence of setAside.sentences) say(`${file}: ${sentence}`);
  return [layout.ruleset, request];
}

function* inBatches(rows: Iterable<Cell[]>, made: { count: number }): Generator<Cell[][]> {
  let batch: Cell[][] = [];
  for (const row of rows) {
    made.count++;
    if (batch.push(row) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

const MOST_WARNINGS_SHOWN = 20;

/** Counts the NPCs' warnings, by request row and code, and keeps the first of each kind to show. */
class Warnings {
  private readonly kinds = new Map<string, { label: string; first: Finding; count: number }>();

  readonly add = (warning: Finding, { label }: RequestRow): void => {
    const key = `${label} ${warning.code} ${warning.field.key}`;
    const kind = this.kinds.get(key) ?? { label, first: warning, count: 0 };
    kind.count++;
    this.kinds.set(key, kind);
  };

  report(): void {
    for (const { label, first, count } of [...this.kinds.values()].slice(0, MOST_WARNINGS_SHOWN)) {
      const lead = count === 1 ? "a warning" : `${withThousands(count)} warnings like this`;
      say(printable(`${label} gives ${lead}: ${findingText(first)}`));
    }
    if (this.kinds.size > MOST_WARNINGS_SHOWN) say("There are more warnings. validate lists them all.");
  }
}

async function openWholeRequest(
  path: string | undefined,
  ruled: Ruleset,
  options: Options,
  limit: number,
): Promise<[Ruleset, Request]> {
  const [ruleset, asked] = await openRequest(path, ruled, options);
  const request = withDerivedColumns(ruleset, options.details ? withDetails(asked) : asked);
  if (request.total <= limit)
    return [ruleset, { ...request, isForEditing: destinationOf(options) !== "report" }];
  throw new Refusal(
    `That is ${withThousands(request.total)} NPCs, and the limit for this format is ${withThousands(limit)}. Ask for fewer.`,
  );
}

async function generateInto(
  into: string,
  path: string | undefined,
  ruled: Ruleset,
  options: Options,
  seed: string,
  warnings: Warnings,
): Promise<void> {
  await addToFile(into, ruled, options, async (rules, taken) => {
    // The NPCs play by the rules of the file that they join, and --sheet names a tab of that file.
    const reading = { ...options, rules: options.rules ?? into, sheet: undefined };
    const [ruleset, request] = await openWholeRequest(path, rules, reading, LIMITS.xlsxRows);
    const layout = npcLayout(ruleset, request);
    const keys = layout.keys();
    const npcs = generateNpcs(ruleset, request, seed, taken, warnings.add);
    return {
      records: Array.from(npcs, (cells) => Object.fromEntries(keys.map((key, i) => [key, cells[i] ?? null]))),
      headers: new Map(keys.map((key, i) => [key, cellText(layout.header[i])])),
    };
  });
}

async function generateAnew(
  path: string | undefined,
  ruled: Ruleset,
  options: Options,
  seed: string,
  warnings: Warnings,
): Promise<void> {
  const limit = mostRowsIn(rosterFormat(options));
  protectSources(options.output, [path, options.rules]);
  const [ruleset, request] = await openWholeRequest(path, ruled, options, limit);
  const made = { count: 0 };
  const batches = withProgress(
    inBatches(generateNpcs(ruleset, request, seed, [], warnings.add), made),
    "Generating",
    () => made.count / request.total,
  );
  await writeRoster({ layout: npcLayout(ruleset, request), seed, batches, isGenerated: true }, options);
}

async function generate(game: string, path: string | undefined, options: Options): Promise<void> {
  const [ruled, seed, warnings] = [
    await openRules(gameById(game), options),
    seedOr(options.seed),
    new Warnings(),
  ];
  if (options.into === undefined) await generateAnew(path, ruled, options, seed, warnings);
  else await generateInto(options.into, path, ruled, options, seed, warnings);
  warnings.report();
  if (options.seed === undefined) say(`Seed: ${seed}. Add --seed ${seed} to get these NPCs again.`);
}

export function generateCommand(): Command {
  return withExportOptions(withReadOptions(new Command("generate")))
    .description("make up legal NPCs, from a count or a request")
    .addArgument(gameArgument())
    .argument("[request]", "a partly filled roster; editing one of its rows rerolls that row")
    .option("--count <n>", "how many NPCs, without a request (default: 1)")
    .option("--set <condition>", "a value or condition for every NPC; may be repeated", repeated)
    .option("--seed <seed>", "any number or text; the same seed gives the same NPCs")
    .option("--details", "give each NPC looks, a manner, a want and a secret")
    .addOption(intoOption())
    .addHelpText(
      "after",
      examples(
        `generate ${SOME_GAME} --count 40 --details --seed 7 -o npcs.xlsx`,
        `generate ${SOME_GAME} --count 12 --set archetype=guard --set "age>=30"`,
        `generate ${SOME_GAME} --count 6 --into campaign.xlsx --sheet Bandits`,
        `generate ${SOME_GAME} request.csv -o cards.html`,
      ),
    )
    .action(generate);
}
