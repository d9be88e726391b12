// Which note is whose, among characters of one name. Rows are sorted, added and deleted between exports, so a note
// goes to the character who is most like the one that it shows. Their order decides only between equals.

import { propertyText, type Properties } from "./properties.js";

/** The properties to compare: what the GM typed about a character, and what changes in play. */
export interface ComparedKeys {
  readonly lasting: readonly string[];
  readonly inPlay: readonly string[];
}

export interface NamesakeNote {
  readonly written: Properties;
  /** An earlier export found no character for it. */
  readonly hasLeft: boolean;
}

export interface Pairing<Note> {
  /** For each character. */
  readonly notes: readonly (Note | undefined)[];
  /** Pairs of notes that fit one character equally well, of which only the first was given to anybody. */
  readonly ties: readonly (readonly [Note, Note])[];
}

/** Each character is compared with the notes this near in order, and with one that shows just the same. */
const NEARBY = 50;
/** A namesake who differs in more than this share of their cells, and in more than a few, is somebody else. */
const SOMEBODY_ELSE = { share: 1 / 3, cells: 3 };
const BLANK = propertyText(null);

interface Cells {
  readonly lasting: readonly string[];
  readonly inPlay: readonly string[];
}

interface Candidate {
  readonly character: number;
  readonly note: number;
  /** How badly they fit. The first figure that differs decides. */
  readonly misfit: readonly number[];
}

function differences(a: readonly string[], b: readonly string[]): number {
  return a.filter((text, i) => text !== b[i]).length;
}

function isSomebodyElse({ lasting: a }: Cells, { lasting: b }: Cells): boolean {
  const filled = a.filter((text, i) => text !== BLANK || b[i] !== BLANK).length;
  return differences(a, b) > Math.max(SOMEBODY_ELSE.cells, SOMEBODY_ELSE.share * filled);
}

function byMisfit(a: Candidate, b: Candidate): number {
  return a.misfit.reduce((order, figure, i) => order || figure - (b.misfit[i] ?? 0), 0);
}

function candidatesOf(characters: readonly Cells[], notes: readonly (Cells & NamesakeNote)[]): Candidate[] {
  const whole = ({ lasting, inPlay }: Cells): string => [...lasting, ...inPlay].join();
  const byWhole = new Map(notes.map((note, i) => [whole(note), i]));
  const byLasting = new Map(notes.map(({ lasting }, i) => [lasting.join(), i]));
  const current = notes.filter(({ hasLeft }) => !hasLeft).length;
  // Once somebody has been hit, one character may have the harm that another's note shows, so it proves nothing.
  const comparesPlay = characters.length !== current || characters.every((each) => byWhole.has(whole(each)));
  const isOnlyPair = characters.length === 1 && current === 1;

  return characters.flatMap((cells, character) => {
    const nearby = notes.slice(Math.max(0, character - NEARBY), character + NEARBY);
    const places = nearby.map((_, i) => Math.max(0, character - NEARBY) + i);
    return [...new Set([...places, byLasting.get(cells.lasting.join()) ?? -1])].flatMap((note) => {
      const shown = notes[note];
      if (!shown) return [];
      const [lasting, inPlay] = [
        differences(cells.lasting, shown.lasting),
        differences(cells.inPlay, shown.inPlay),
      ];
      const mayFit = shown.hasLeft ? lasting + inPlay === 0 : isOnlyPair || !isSomebodyElse(cells, shown);
      return mayFit
        ? { character, note, misfit: [Number(shown.hasLeft), lasting, comparesPlay ? inPlay : 0] }
        : [];
    });
  });
}

/** The characters are in the roster's order, and the notes in the order in which they were first written. */
export function pairNamesakes<Note extends NamesakeNote>(
  characters: readonly Properties[],
  earlier: readonly Note[],
  keys: ComparedKeys,
): Pairing<Note> {
  const cellsOf = (properties: Properties): Cells => ({
    lasting: keys.lasting.map((key) => propertyText(properties.get(key))),
    inPlay: keys.inPlay.map((key) => propertyText(properties.get(key))),
  });
  const notes = [...earlier].sort((a, b) => Number(a.hasLeft) - Number(b.hasLeft));
  const distance = ({ character, note }: Candidate): number => Math.abs(character - note);
  const candidates = candidatesOf(
    characters.map(cellsOf),
    notes.map((note) => ({ ...note, ...cellsOf(note.written) })),
  ).sort((a, b) => byMisfit(a, b) || distance(a) - distance(b));

  const chosen = new Map<number, Candidate>();
  const taken = new Set<number>();
  for (const candidate of candidates) {
    if (chosen.has(candidate.character) || taken.has(candidate.note)) continue;
    chosen.set(candidate.character, candidate);
    taken.add(candidate.note);
  }
  const ties = candidates.flatMap((other): [Note, Note][] => {
    const best = chosen.get(other.character);
    const [first, second] = [best && notes[best.note], notes[other.note]];
    return best && first && second && !taken.has(other.note) && byMisfit(best, other) === 0
      ? [[first, second]]
      : [];
  });
  return { notes: characters.map((_, i) => notes[chosen.get(i)?.note ?? -1]), ties };
}
