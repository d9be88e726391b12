import { fstatSync, statSync, type BigIntStats } from "node:fs";
import { Refusal } from "../../src/engine/basics/errors.js";

const STANDARD_INPUT = 0;

function identityOf(path: string): BigIntStats | undefined {
  try {
    return path === "-" ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether writing `output` would replace `source`, through links of either kind or by way of standard input. */
export function isSameFile(output: string, source: string): boolean {
  const [written, read] = [output === "-" ? undefined : identityOf(output), identityOf(source)];
  return !!written?.isFile() && written.dev === read?.dev && written.ino === read.ino;
}

/** Not even `--force` lets output replace a file that the command reads and could not write back whole. */
export function protectSources(output: string | undefined, sources: readonly (string | undefined)[]): void {
  if (output === undefined || !sources.some((source) => source !== undefined && isSameFile(output, source)))
    return;
  throw new Refusal(
    `${output} is being read, and replacing it would lose some of what it holds. Write to another file.`,
  );
}
