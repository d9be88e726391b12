// Prints the figures beside their targets, as the Markdown tables of docs/performance.md.

export interface Target {
  readonly limit: number;
  /** The figure should be at least the limit, and not at most. */
  readonly isFloor?: boolean;
}

export const atMost = (limit: number): Target => ({ limit });
export const atLeast = (limit: number): Target => ({ limit, isFloor: true });

export function aim({ limit, isFloor }: Target): string {
  return `${isFloor ? "≥" : "≤"} ${limit}`;
}

/** In bold where it misses. A ratio has the unit `×`, which is not shown. */
export function judged(figure: number, { limit, isFloor }: Target, unit = "×"): string {
  const text = unit === "×" ? figure.toFixed(figure < 2 ? 2 : 1) : `${figure.toFixed(0)} ${unit}`;
  return (isFloor ? figure >= limit : figure <= limit) ? text : `**${text}**`;
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${(seconds * 1000).toFixed(0)} ms` : `${seconds.toFixed(1)} s`;
}

/** Laid out as Prettier would. The first row is the header. */
export function printTable(title: string, [header = [], ...rows]: readonly (readonly string[])[]): void {
  const widths = header.map((cell, i) => Math.max(3, cell.length, ...rows.map((row) => row[i]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`;
  const lines = [header, widths.map((width) => "-".repeat(width)), ...rows].map(line);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}

const otherWork: string[][] = [];

/** Adds a row to the table of other work. In `what`, a spaced `/` goes before what the work is compared with. */
export function show(what: string, figure: number, unit: string, target: Target, detail = ""): void {
  const [work = "", base = ""] = what.split(" / ");
  otherWork.push([work, base, judged(figure, target, unit), aim(target), detail]);
}

export function ratio(what: string, [seconds, base]: readonly [number, number], target: Target): void {
  show(what, seconds / base, "×", target, `${duration(seconds)} against ${duration(base)}`);
}

export function printOtherWork(): void {
  if (otherWork.length > 0)
    printTable("Other work", [["Work", "Compared with", "Result", "Target", "Measured"], ...otherWork]);
}
