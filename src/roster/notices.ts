// What a GM is told once about a whole roster, apart from its findings.

import { counted, joinWords, quoted } from "../engine/basics/words.js";
import { show } from "../engine/declare/value.js";
import type { Cell } from "../engine/reading/cell.js";
import { AsideNotices } from "./asides.js";
import type { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { SkippedChecks } from "./skipped-checks.js";
import { hasCountInName } from "./stat-blocks.js";
import { initiativeQuestion } from "./unclear-initiative.js";

const MOST_NUMBERS_TO_NAME = 5;

/** A number in a `typed` column is the GM's, but we may have written it before the row changed. */
export class TypedNumberNotices {
  private readonly named: string[] = [];
  private count = 0;

  constructor(private readonly reader: CharacterReader) {}

  watch(character: Character): void {
    for (const { column, typed, ruled } of this.reader.derived.keptAgainstRules(character)) {
      if (this.count++ >= MOST_NUMBERS_TO_NAME) continue;
      const whose = character.name && `${character.name}'s `;
      const [own, other] = [show(typed, column.format), show(ruled, column.format)];
      this.named.push(`${whose}${column.label} ${own} (the rules give ${other})`);
    }
  }

  get sentences(): string[] {
    const { named, count } = this;
    const numbers = count > named.length ? [...named, counted(count - named.length, "other")] : named;
    return count === 0 ? [] : [`Kept as typed: ${joinWords(numbers)}. Clear a cell to have it worked out.`];
  }
}

/** All that checking a roster leaves out or takes on trust. */
export class RosterNotices {
  private readonly setAside: AsideNotices;
  private readonly skipped: SkippedChecks;
  private readonly typed: TypedNumberNotices;
  private question: string | undefined;
  private group: string | undefined;

  constructor(private readonly reader: CharacterReader) {
    this.setAside = new AsideNotices(reader);
    this.skipped = new SkippedChecks(reader.layout);
    this.typed = new TypedNumberNotices(reader);
  }

  /** For each row below the header. */
  watch(row: number, cells: readonly Cell[], character: Character | undefined): void {
    if (!character) return this.setAside.watch(row, cells);
    this.skipped.watch(character);
    this.typed.watch(character);
    const asked = this.question ? undefined : initiativeQuestion(this.reader.layout, character);
    if (asked) this.question = `${asked.message} ${asked.fix}`;
    if (hasCountInName(character.name) && this.reader.layout.ruleset.isStatBlock(character.values))
      this.group ??= `${quoted(character.name)} counts as one. For several, take the number out of its name, and give it in Play or under Count in a request.`;
  }

  get sentences(): string[] {
    const { setAside, skipped, typed, question = [], group = [] } = this;
    return [setAside.sentences, skipped.sentences, typed.sentences, question, group].flat();
  }
}
