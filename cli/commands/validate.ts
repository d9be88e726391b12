import type { Writable } from "node:stream";
import { Command, Option } from "commander";
import { hiddenTabsNotice } from "../../src/campaign/hidden-tabs.js";
import { tabNames } from "../../src/campaign/tab.js";
import { Refusal } from "../../src/engine/basics/errors.js";
import { counted } from "../../src/engine/basics/words.js";
import { gameById } from "../../src/games/index.js";
import {
  FINDING_KEYS,
  findingLine,
  headerFindings,
  type LocatedFinding,
  locateFinding,
} from "../../src/hosts/file/findings.js";
import { type OpenTable, rosterTabs, type TableChoice } from "../../src/hosts/file/read-table.js";
import { TableReader } from "../../src/hosts/file/table-reader.js";
import { RosterNotices } from "../../src/roster/notices.js";
import { formatOf, type OutputOptions } from "../io/formats.js";
import { choiceOf, openRules, openTable, type ReadOptions } from "../io/open.js";
import { writeDelimited, writeOutput, writeText } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { protectSources } from "../io/protect-sources.js";
import { EXIT, printable, running, say } from "../io/terminal.js";
import { examples, gameArgument, SOME_GAME, withOutputOptions, withReadOptions } from "./options.js";

const FORMATS = ["text", "json", "csv"] as const;

interface Options extends ReadOptions, OutputOptions {
  readonly strict?: boolean;
  readonly format?: (typeof FORMATS)[number];
}

interface Totals {
  rows: number;
  errors: number;
  warnings: number;
}

type Findings = AsyncIterable<readonly LocatedFinding[]>;

async function* findingsIn(tables: readonly OpenTable[], totals: Totals, notices: string[]): Findings {
  const tallied = (findings: LocatedFinding[]): LocatedFinding[] => {
    for (const { severity } of findings) totals[severity === "error" ? "errors" : "warnings"]++;
    return findings;
  };
  for (const table of tables) {
    const tableReader = await TableReader.of(table);
    const { reader } = tableReader;
    const rosterNotices = new RosterNotices(reader);
    let hasOnlyStatBlocks = reader.hasOnlyStatBlocks(table.head);
    yield tallied(headerFindings(table, hasOnlyStatBlocks));
    for await (const { firstRow, rows } of withProgress(table.batches, "Checking", table.progress)) {
      const findings: LocatedFinding[] = [];
      rows.forEach((cells, i) => {
        const character = tableReader.read(cells, firstRow + i);
        rosterNotices.watch(firstRow + i, cells, character);
        if (!character) return;
        totals.rows++;
        // The first character far down a list of stat blocks needs the columns that they did not.
        if (hasOnlyStatBlocks && !table.layout.ruleset.isStatBlock(character.values)) {
          hasOnlyStatBlocks = false;
          findings.push(...headerFindings(table, false).filter(({ code }) => code === "missing"));
        }
        for (const finding of reader.check(character))
          findings.push(locateFinding(table, firstRow + i, character, finding));
      });
      yield tallied(findings);
    }
    for (const sentence of rosterNotices.sentences) notices.push(`${table.file}: ${sentence}`);
  }
}

async function* mapped<T>(
  batches: Findings,
  convert: (batch: readonly LocatedFinding[]) => T,
): AsyncGenerator<T> {
  for await (const batch of batches) if (batch.length > 0) yield convert(batch);
}

/** The totals come last, so that a million findings need not be held until they are known. */
async function* asJson(findings: Findings, totals: Totals): AsyncGenerator<string> {
  let separator = "";
  yield '{"findings":[';
  for await (const text of mapped(findings, (batch) =>
    batch.map((each) => `\n${JSON.stringify(each)}`).join(","),
  )) {
    yield separator + text;
    separator = ",";
  }
  yield `\n],${JSON.stringify(totals).slice(1)}\n`;
}

function report(
  stream: Writable,
  format: Options["format"],
  findings: Findings,
  totals: Totals,
): Promise<void> {
  if (format === "json") return writeText(stream, asJson(findings, totals));
  if (format === "csv") {
    const rows = mapped(findings, (batch) => batch.map((finding) => FINDING_KEYS.map((key) => finding[key])));
    return writeDelimited(stream, ",", FINDING_KEYS, rows);
  }
  return writeText(
    stream,
    mapped(findings, (batch) => batch.map((finding) => `${printable(findingLine(finding))}\n`).join("")),
  );
}

/** The lists of stat blocks beside the party, which a clean result must not seem to cover. */
function uncheckedNotice({ campaign, tab }: OpenTable, choice: TableChoice): string | undefined {
  const others = rosterTabs(campaign, choice).filter(({ name }) => name !== tab.name);
  if (others.length === 0) return undefined;
  return `Only the tab ${tabNames([tab])} is checked. For ${tabNames(others, "or")}, add --sheet.`;
}

async function validate(game: string, paths: string[], options: Options): Promise<void> {
  const ruleset = await openRules(gameById(game), options);
  const format = formatOf(FORMATS, options.format, options.output);
  protectSources(options.output, [...paths, options.rules]);
  const tables: OpenTable[] = [];
  for (const path of paths) {
    try {
      tables.push(await openTable(path, ruleset, options, "roster"));
    } catch (error) {
      // One file that cannot be opened does not keep the others from being checked.
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
      running.exitCode = EXIT.couldNotRun;
    }
  }
  if (tables.length === 0) return;

  const totals = { rows: 0, errors: 0, warnings: 0 };
  const notices = tables.flatMap((table) =>
    [hiddenTabsNotice(table.campaign), uncheckedNotice(table, choiceOf(ruleset, options))].flatMap(
      (notice) => (notice ? `${table.file}: ${notice}` : []),
    ),
  );
  const destination = { path: options.output, force: options.force ?? false };
  const isWhole = await writeOutput(destination, (stream) =>
    report(stream, format, findingsIn(tables, totals, notices), totals),
  );
  const { rows, errors, warnings } = totals;
  const summary = `Checked ${counted(rows, "character")}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
  if (isWhole) for (const line of [...notices, summary]) say(line);
  if (errors > 0 || (options.strict && warnings > 0)) running.exitCode ??= EXIT.errorsFound;
}

export function validateCommand(): Command {
  return withOutputOptions(withReadOptions(new Command("validate")))
    .description("check rosters against the rules, and say how to fix what is wrong")
    .addArgument(gameArgument())
    .argument("<roster...>", "CSV, TSV or xlsx files; - is standard input")
    .option("--strict", "exit with status 1 for warnings too")
    .addOption(new Option("--format <format>", "text unless -o says otherwise").choices(FORMATS))
    .addHelpText(
      "after",
      examples(
        `validate ${SOME_GAME} party.csv`,
        `validate ${SOME_GAME} party.xlsx --sheet Villains --format json`,
      ),
    )
    .action(validate);
}
