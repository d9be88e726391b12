const MERGE = /<mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g;
const LAST_FILLED_CELL = /^.*<c r="[A-Z]+(\d+)"[^<>]*>(?:<v>[^<]|<is>|<f[^<]*(?:<\/f>)?<v>[^<])/s;

/** Rows and columns count from 0. */
export interface Merge {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Survey {
  /** Counts from 1; 0 if the tab is empty. */
  readonly lastFilledRow: number;
  readonly merges: readonly Merge[];
}

/** Skims a tab for what is needed before its rows but found only after them. Parsing takes far longer. */
export async function surveySheet(pieces: AsyncIterable<string>): Promise<Survey> {
  let lastFilledRow = 0;
  const merges: Merge[] = [];
  for await (const xml of pieces) {
    lastFilledRow = Number(LAST_FILLED_CELL.exec(xml)?.[1] ?? lastFilledRow);
    for (const [, left = "", top, right = "", bottom] of xml.matchAll(MERGE)) {
      merges.push({
        top: Number(top) - 1,
        left: columnIndex(left),
        bottom: Number(bottom) - 1,
        right: columnIndex(right),
      });
    }
  }
  return { lastFilledRow, merges };
}

function columnIndex(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
