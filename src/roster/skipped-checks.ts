import { joinWords } from "../engine/basics/words.js";
import type { Check } from "../engine/declare/check.js";
import { statsIn, statsOf } from "../engine/declare/inputs.js";
import type { Field, Stat } from "../engine/declare/stat.js";
import type { Character } from "./character.js";
import type { Layout } from "./layout.js";

/** A check that none of this many characters could be put to will not run for the rest. */
const CHARACTERS_TO_WATCH = 1_000;
const MOST_COLUMNS_TO_NAME = 8;

/** Finds the checks that never run because a table lacks a column, so that "no errors" claims no more than it should. */
export class SkippedChecks {
  /** The checks that have yet to run, each with the absent columns that it was last seen to want. */
  private readonly waiting: Map<Check, readonly Field[]>;
  private readonly absent: readonly Field[];
  private watched = 0;

  constructor(private readonly layout: Layout) {
    const { checks, calculator, standardFields, game } = layout.ruleset;
    // Without a column of play, nothing has happened in play, and there is nothing to check.
    this.absent = standardFields.filter((field) => !layout.reads(field) && !game.play.fields.includes(field));
    const restsOnAbsent = (stat: Stat): boolean => {
      const sources = calculator.sourcesOf(stat);
      return this.absent.some((field) => sources.has(field));
    };
    const doubtful = checks.filter((check) => statsIn(check.inputs).some(restsOnAbsent));
    this.waiting = new Map(doubtful.map((check) => [check, []]));
  }

  watch({ values }: Character): void {
    if (this.watched++ >= CHARACTERS_TO_WATCH || this.layout.ruleset.isStatBlock(values)) return;
    const { layout } = this;
    const { ruleset } = layout;
    const { calculator, standardFields } = ruleset;
    for (const [check, wanted] of this.waiting) {
      const blanks = Object.values(check.inputs)
        .flatMap((input) => (input.kind === "optional" || input.kind === "each" ? [] : statsOf(input)))
        .filter((stat) => values[calculator.slotOf(stat)] === null);
      if (blanks.length === 0) this.waiting.delete(check);
      else if (wanted.length === 0) {
        const sources = new Set(blanks.flatMap((stat) => [...calculator.sourcesOf(stat)]));
        const blankFields = standardFields.filter(
          (field) => sources.has(field) && values[calculator.slotOf(field)] === null,
        );
        // A blank cell under a header that is there is the row's own business.
        if (!blankFields.some((field) => field.required && layout.reads(field))) {
          const absent = blankFields.filter((field) => this.absent.includes(field));
          const required = absent.filter((field) => field.required);
          this.waiting.set(check, required.length > 0 ? required : absent);
        }
      }
    }
  }

  /** One sentence, or none. */
  get sentences(): string[] {
    const skipped = [...this.waiting].filter(([, wanted]) => wanted.length > 0);
    if (skipped.length === 0) return [];
    const labels = [...new Set(skipped.flatMap(([, wanted]) => wanted.map(({ label }) => label)))];
    const named =
      labels.length > MOST_COLUMNS_TO_NAME ? [...labels.slice(0, MOST_COLUMNS_TO_NAME), "others"] : labels;
    const codes = new Set(skipped.map(([{ code }]) => code));
    return [
      `There is no column for ${joinWords(named, "or")}, so these checks were skipped: ${[...codes].join(", ")}.`,
    ];
  }
}
