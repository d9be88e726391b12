// Apart from progress.ts, so that the library is loaded only when a bar is drawn.

import { SingleBar } from "cli-progress";

export function progressBar(label: string): SingleBar {
  return new SingleBar({ format: `${label} [{bar}] {percentage}%`, clearOnComplete: true, linewrap: true });
}
