import { join } from "node:path";

/** A file that ships with the command, which runs from dist/cli. */
export function packageFile(...path: string[]): string {
  return join(import.meta.dirname, "..", "..", ...path);
}
