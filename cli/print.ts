import { writeOutput } from "./files/output.js";
import { writeText } from "./files/text-writers.js";
import { printable } from "./terminal.js";

/** Lines of text for a person, on standard output. */
export async function print(lines: readonly string[]): Promise<void> {
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  await writeOutput({ path: undefined, force: false }, (stream) => writeText(stream, [text]));
}
