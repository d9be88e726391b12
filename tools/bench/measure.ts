import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export interface Run {
  readonly seconds: number;
  readonly output: string;
  /** What the process wrote to descriptor 3. */
  readonly report: string;
}

/** A program and its arguments. */
export type Job = readonly string[];

export const product = (...args: string[]): Job => [
  process.execPath,
  resolve("dist/cli/partysheet.cjs"),
  ...args,
];
export const baseline = (...args: string[]): Job => [
  process.execPath,
  resolve("tools/bench/baseline.cjs"),
  ...args,
];

export function run([program = "", ...args]: Job): Run {
  const start = performance.now();
  const { status, output, error } = spawnSync(program, args, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0)
    throw new Error(`${[program, ...args].join(" ")} failed: ${error?.message ?? output[2] ?? ""}`);
  return { seconds, output: output[1] ?? "", report: output[3] ?? "" };
}

export const secondsFor = (job: Job): number => run(job).seconds;

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? NaN;
}

export type Times<Jobs> = { [K in keyof Jobs]: number };

/** Each job's median time. The jobs take turns, so that a busy spell slows them alike. */
export function race<const Jobs extends readonly Job[]>(
  rounds: number,
  jobs: Jobs,
  timeOf: (job: Job) => number = secondsFor,
): Times<Jobs> {
  const times = Array.from({ length: rounds }, () => jobs.map(timeOf));
  return jobs.map((_, i) => median(times.map((round) => round[i] ?? NaN))) as Times<Jobs>;
}

export function withPeakMemory([node = "", ...args]: Job): { seconds: number; megabytes: number } {
  // A process starts with its parent's peak, so a small shell goes between.
  const shell = ["sh", "-c", '"$@"; exit', "sh"];
  const { seconds, report } = run([
    ...shell,
    node,
    "--require",
    resolve("tools/bench/peak-memory.cjs"),
    ...args,
  ]);
  return { seconds, megabytes: (Number(report) * 1024) / 1e6 };
}
