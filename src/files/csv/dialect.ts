/** In order of preference, when the evidence is even. */
const DELIMITERS = ["\t", ",", ";"];
const SEP_LINE = /^sep=([^"\r\n])[,;\t]*(?:\r\n?|\n|$)/i;
const QUOTED_CELL = /(?<=^|[,;\t\r\n] ?)"[^"]*(?:""[^"]*)*"/g;
/** How much of a file to give `detectDialect`. */
export const SAMPLE_CHARACTERS = 60_000;
const LINES_TO_JUDGE = 200;
/** What a line counts for when its only separators read as punctuation, as in "Our party, week 3". */
const PROSE_WEIGHT = 0.1;
/** What each further cell adds: enough to settle a tie, and no more. */
const CELL_WEIGHT = 1e-6;

export interface Dialect {
  readonly delimiter: string;
  /** The length of Excel's `sep=;` line, which is not a row; 0 if there is none. */
  readonly preambleLength: number;
}

/** papaparse's own guess goes wrong on narrow tables with a title, and on cells that hold lists. */
export function detectDialect(sample: string): Dialect {
  const [sepLine, declared] = SEP_LINE.exec(sample) ?? [];
  if (sepLine && declared) return { delimiter: declared, preambleLength: sepLine.length };

  const lines = sample
    .replace(QUOTED_CELL, "_")
    .split(/[\r\n]+/, LINES_TO_JUDGE)
    .filter((line) => DELIMITERS.some((delimiter) => line.includes(delimiter)));
  const scores = DELIMITERS.map((delimiter) => bestRun(lines, delimiter));
  const best = Math.max(...scores);
  const delimiter = DELIMITERS.find((_, index) => best > 0 && scores[index] === best) ?? ",";
  return { delimiter, preambleLength: 0 };
}

/**
 * Scores the best unbroken run of lines that a delimiter splits. The true one splits the header and all
 * below it; one that only occurs in titles, lists or decimals misses the header, so its run is shorter.
 */
function bestRun(lines: readonly string[], delimiter: string): number {
  let best = 0;
  let run = 0;
  for (const line of lines) {
    run = line.includes(delimiter) ? run + weigh(line, delimiter) : 0;
    best = Math.max(best, run);
  }
  return best;
}

function weigh(line: string, delimiter: string): number {
  const laterCells = line.split(delimiter).slice(1);
  const isContested = DELIMITERS.some((other) => other !== delimiter && line.includes(other));
  const isProse = !isContested && laterCells.every((cell) => cell.startsWith(" "));
  return (isProse ? PROSE_WEIGHT : 1) + laterCells.length * CELL_WEIGHT;
}
