import type { SingleBar } from "cli-progress";
import { running } from "./terminal.js";

/** Work that ends sooner needs no bar. */
const PATIENCE_MS = 400;
const STEPS = 1_000;

/** Passes batches on, with a progress bar if that takes long and a person is watching. */
export async function* withProgress<T>(
  batches: AsyncIterable<T> | Iterable<T>,
  label: string,
  fractionDone: () => number,
): AsyncGenerator<T> {
  const start = performance.now();
  let bar: SingleBar | undefined;
  try {
    for await (const batch of batches) {
      if (!bar && running.stderr.isTTY && fractionDone() > 0 && performance.now() - start > PATIENCE_MS) {
        bar = (await import("./progress-bar.js")).progressBar(label);
        bar.start(STEPS, 0);
      }
      bar?.update(Math.round(fractionDone() * STEPS));
      yield batch;
    }
  } finally {
    bar?.stop();
  }
}
