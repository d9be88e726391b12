// Gives each character the note that is theirs already, or a number for a new one.

import { Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { pairNamesakes, type ComparedKeys, type NamesakeNote } from "./namesakes.js";
import { shortDigest, type EarlierNote } from "./note.js";
import { EarlierProperties, type Properties } from "./properties.js";

export interface FoundNote extends NamesakeNote {
  readonly note: EarlierNote;
  readonly properties: EarlierProperties;
  readonly number: number;
}

export interface Placement {
  readonly id: string;
  /** From 1, among the notes of one name. A character keeps theirs when a namesake leaves. */
  readonly number: number;
  readonly departures: number;
  readonly earlier?: FoundNote;
}

/** An id cannot be read back, so a name's notes are sought number by number, until this many in a row are missing. */
const LONGEST_GAP = 100;

function hasOwnWords({ note, properties }: FoundNote): boolean {
  return note.below.trim() !== "" || properties.hasOwn;
}

function checkUnedited(placements: readonly Placement[]): void {
  const [first, ...others] = placements.flatMap(({ earlier }) =>
    earlier?.note.isEdited ? earlier.note : [],
  );
  if (!first) return;
  const more = others.length > 0 ? ` and ${counted(others.length, "other note")}` : "";
  throw new Refusal(
    `You have written above the dividing line in ${first.path}${more}. Move your words below it, or add --force to lose them.`,
  );
}

function checkUntied(ties: readonly (readonly [FoundNote, FoundNote])[]): void {
  const [first, second] = ties.find((tie) => tie.some(hasOwnWords)) ?? [];
  if (!first || !second) return;
  throw new Refusal(
    `${first.note.path} and ${second.note.path} fit the same character, and a namesake has left the roster. Move the note of whoever has left out of the folder, or add --force to go by their order.`,
  );
}

export interface Vault {
  readonly gameId: string;
  readonly notes: readonly EarlierNote[];
  /** Every property that a column could give. */
  readonly columnKeys: ReadonlySet<string>;
  readonly comparedKeys: ComparedKeys;
  readonly force: boolean;
}

export class Placer {
  private readonly byId: ReadonlyMap<string, EarlierNote>;

  constructor(private readonly vault: Vault) {
    // Of a note and the GM's copy of it, the one with the shorter name is the first.
    const longestFirst = [...vault.notes].sort((a, b) => b.path.length - a.path.length);
    this.byId = new Map(longestFirst.map((note) => [note.id, note]));
  }

  /** Each character with their placement, in the order given. */
  place<Subject extends { readonly name: string; readonly properties: Properties }>(
    subjects: readonly Subject[],
  ): (Subject & Placement)[] {
    const byName = new Map<string, Subject[]>();
    for (const subject of subjects)
      if (!byName.get(subject.name)?.push(subject)) byName.set(subject.name, [subject]);
    const placements = new Map<Subject, Placement>();
    for (const [name, namesakes] of byName) {
      const placed = this.placeNamesakes(
        name,
        namesakes.map(({ properties }) => properties),
      );
      placed.forEach((placement, i) => placements.set(namesakes[i] as Subject, placement));
    }
    if (!this.vault.force) checkUnedited([...placements.values()]);
    return subjects.map((subject) => ({ ...subject, ...(placements.get(subject) as Placement) }));
  }

  private placeNamesakes(name: string, characters: readonly Properties[]): Placement[] {
    const found = this.notesCalled(name, characters.length);
    const { notes, ties } = pairNamesakes(characters, found, this.vault.comparedKeys);
    if (!this.vault.force) checkUntied(ties);
    const placed = new Set(notes);
    const hasAnyLeft = found.some((each) => !each.hasLeft && !placed.has(each));
    const departures = mostDepartures(found.map(({ note }) => note)) + Number(hasAnyLeft);
    const taken = new Set(found.map(({ number }) => number));
    let free = 0;
    return notes.map((earlier) => {
      if (!earlier) while (taken.has(++free));
      const number = earlier?.number ?? free;
      return { id: this.idOf(name, number), number, departures, earlier };
    });
  }

  private notesCalled(name: string, count: number): FoundNote[] {
    const numbered = new Map<EarlierNote, number>();
    for (let number = 1, last = count; this.byId.size > 0 && number <= last + LONGEST_GAP; number++) {
      const note = this.byId.get(this.idOf(name, number));
      if (!note) continue;
      numbered.set(note, number);
      last = Math.max(last, number);
    }
    const departures = mostDepartures([...numbered.keys()]);
    return [...numbered].map(([note, number]) => {
      const properties = new EarlierProperties(note, this.vault.columnKeys);
      return {
        note,
        number,
        properties,
        written: properties.written,
        hasLeft: mostDepartures([note]) < departures,
      };
    });
  }

  private idOf(name: string, number: number): string {
    return shortDigest(`${this.vault.gameId} ${number} ${name}`);
  }
}

function mostDepartures(notes: readonly EarlierNote[]): number {
  return Math.max(0, ...notes.map(({ record }) => record?.departures ?? 0));
}
