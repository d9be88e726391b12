// Joins two versions of a cell, the sheet's and the form's, that were both made from one original.

import { entriesOf } from "./list-options.js";

interface Piece {
  readonly text: string;
  /** What stood between it and the piece before. */
  readonly gap: string;
  /** Tells the second medkit from the first. */
  readonly key: string;
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|[;\n]/).flatMap((sentence) => sentence.trim() || []);
}

function piecesOf(whole: string, texts: readonly string[]): Piece[] {
  const counts = new Map<string, number>();
  let end = 0;
  return texts.map((text) => {
    const [start, count] = [whole.indexOf(text, end), (counts.get(text) ?? 0) + 1];
    const gap = whole.slice(end, start);
    end = start + text.length;
    counts.set(text, count);
    return { text, gap, key: `${count} ${text}` };
  });
}

/** Each piece keeps the gap that was typed before it, unless that would run it into its new neighbour. */
function joined(pieces: readonly Piece[], isList: boolean): string {
  return pieces.reduce((whole, { text, gap }) => {
    if (whole === "") return text;
    if (/[;,\n]/.test(gap)) return whole + gap + text;
    return `${whole}${!isList && /[.!?]$/.test(whole) ? " " : "; "}${text}`;
  }, "");
}

/** Whatever either added is there, and whatever either took out is gone. A list goes by entry, and prose by sentence. */
export function merged(original: string, sheet: string, form: string, isList: boolean): string {
  const read = (text: string): Piece[] => piecesOf(text, isList ? entriesOf(text) : sentencesOf(text));
  const keysOf = (pieces: readonly Piece[]): Set<string> => new Set(pieces.map(({ key }) => key));
  const [theirs, ours] = [read(sheet), read(form)];
  const [wasThere, inSheet, inForm] = [keysOf(read(original)), keysOf(theirs), keysOf(ours)];

  // What the form added stays ahead of the next piece that the sheet has too.
  const addedBefore = new Map<string, Piece[]>();
  let added: Piece[] = [];
  for (const piece of ours) {
    if (inSheet.has(piece.key)) {
      addedBefore.set(piece.key, added);
      added = [];
    } else if (!wasThere.has(piece.key)) added.push(piece);
  }
  const kept = theirs.filter(({ key }) => inForm.has(key) || !wasThere.has(key));
  return joined(
    [...kept.flatMap((piece) => [...(addedBefore.get(piece.key) ?? []), piece]), ...added],
    isList,
  );
}
