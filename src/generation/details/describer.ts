import { Refusal } from "../../engine/basics/errors.js";
import { sum } from "../../engine/basics/numbers.js";
import { fold, quoted, suggestion } from "../../engine/basics/words.js";
import { detailFields } from "../../engine/declare/common-fields.js";
import { DETAILS_KEY, type DetailRow } from "../../engine/declare/npcs.js";
import type { Field, Stat } from "../../engine/declare/stat.js";
import type { Entries } from "../../engine/declare/value.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { humanYearsOf, YEARS } from "../age.js";
import type { Candidate } from "../attempt.js";
import { generatorOf } from "../generator.js";
import {
  ADULT,
  ANYONE,
  CHILD,
  GENERAL_WORDS,
  GROWN,
  HUMANLIKE,
  OLD,
  TALENTS,
  YOUTH,
  type Details,
} from "./details.js";

interface Phrase {
  readonly text: string;
  readonly weight: number;
  /** Shared by every row that has the same words. */
  readonly uses: { count: number };
}

/** A row of the table. An NPC must have one word of each of `needs`. */
export interface Suited {
  readonly needs: readonly (readonly string[])[];
  /** For each of `detailFields`. */
  readonly phrases: readonly (readonly Phrase[])[];
}

const split = (text: string, at: string): string[] =>
  text
    .split(at)
    .map((part) => part.trim())
    .filter(Boolean);

function wordsForAge(years: number): string[] {
  if (years < YEARS.youth) return [CHILD];
  if (years < YEARS.adult) return [GROWN, YOUTH];
  return years < YEARS.old ? [GROWN, ADULT] : [GROWN, ADULT, OLD];
}

/** Gives NPCs details that suit them, and uses none again while another that suits has been used less. */
export class Describer {
  private readonly details: Details;
  private readonly traits: readonly Field[];
  private readonly talents: readonly { best: string; worst: string; stat: Stat }[];
  private readonly rows: readonly Suited[];

  /** `taken` details count as used once. */
  constructor(
    private readonly ruleset: Ruleset,
    taken: readonly string[],
  ) {
    const { game, fields, scope, calculator } = ruleset;
    this.details = generatorOf(game).details;
    this.traits =
      this.details.traits ??
      fields.filter((field) => field.format.type === "choice" && field !== game.archetype);
    this.talents = TALENTS.flatMap(([best, worst, names]) => {
      const stats = names.split(" ").map((name) => scope.stat(name));
      const stat = stats.find((each) => each?.kind !== "setting" && each?.format.type === "number");
      return stat ? [{ best, worst, stat }] : [];
    });

    const uses = new Map(taken.map((text) => [text, { count: 1 }]));
    const phraseOf = (text: string, weight: number): Phrase => {
      const used = uses.get(text) ?? { count: 0 };
      uses.set(text, used);
      return { text, weight, uses: used };
    };
    const known = this.knownWords();
    this.rows = calculator
      .table(game.npcDetails)
      .rows.filter(({ weight }) => weight > 0)
      .map((row) => ({
        needs: this.needsOf(row, known),
        phrases: [row.looks, row.manner, row.wants, row.secret].map((cell) =>
          split(cell, "|").map((text) => phraseOf(text, row.weight)),
        ),
      }));
  }

  rowsFor(npc: Candidate): Suited[] {
    const words = new Set(this.wordsFor(npc).map(fold));
    return this.rows.filter(({ needs }) => needs.every((either) => either.some((word) => words.has(word))));
  }

  /** The first draw is from all that suit, so that an NPC's detail changes only to avoid a repeat. */
  draw(field: Field<string>, rows: readonly Suited[], dice: Dice): string | undefined {
    const column = detailFields.indexOf(field);
    const phrases: Phrase[] = [];
    for (const row of rows) phrases.push(...(row.phrases[column] ?? []));
    const fewest = phrases.reduce((least, { uses }) => Math.min(least, uses.count), Infinity);
    const first = dice.pick(phrases, ({ weight }) => weight);
    const drawn =
      first?.uses.count === fewest
        ? first
        : dice.pick(phrases, ({ weight, uses }) => (uses.count === fewest ? weight : 0));
    if (drawn) drawn.uses.count++;
    return drawn?.text;
  }

  private wordsFor(npc: Candidate): string[] {
    const { draft, values } = npc;
    const { isHumanlike } = this.details;
    const traits = this.traits.flatMap((field) => {
      const value = this.ruleset.get(field, values) ?? [];
      return typeof value === "string" ? value : (value as Entries).map(({ name }) => name);
    });
    return [
      ANYONE,
      ...wordsForAge(humanYearsOf(draft, generatorOf(this.ruleset.game).age)),
      ...((isHumanlike?.(draft) ?? true) ? [HUMANLIKE] : []),
      draft.archetype(this.ruleset.game.npcs.archetypes).archetype,
      ...traits,
      ...this.wordsForTalents(npc),
    ];
  }

  /** Nothing for an NPC whose stats are all alike. */
  private wordsForTalents({ draft, values }: Candidate): string[] {
    const rated = this.talents.flatMap((talent) => {
      const value = this.ruleset.get(talent.stat, values);
      return typeof value === "number"
        ? { ...talent, lead: value - (this.details.averageOf?.(talent.stat, draft) ?? 0) }
        : [];
    });
    const leads = rated.map(({ lead }) => lead);
    const [highest, lowest, mean] = [Math.max(...leads), Math.min(...leads), sum(leads) / leads.length];
    return rated.flatMap(({ best, worst, lead }) =>
      lead === mean ? [] : lead === highest ? best : lead === lowest ? worst : [],
    );
  }

  private knownWords(): string[] {
    const { game, calculator } = this.ruleset;
    return [
      ...GENERAL_WORDS,
      ...TALENTS.flatMap(([best, worst]) => [best, worst]),
      ...[game.archetype, ...this.traits].flatMap(({ format }) =>
        "options" in format ? calculator.table(format.options).names : [],
      ),
    ];
  }

  /** A GM's row that does not say whom it suits is for those of its name or, if there are none, for anyone. */
  private needsOf({ people, suits }: DetailRow, known: readonly string[]): string[][] {
    const isKnown = (word: string): boolean => known.some((each) => fold(each) === fold(word));
    if (suits === "") return isKnown(people) ? [[fold(people)]] : [];
    const needs = split(suits, ";").map((either) => split(either, "|"));
    // The game's own rows may name an archetype that a house rule has removed.
    const unknown =
      suits === this.ruleset.game.npcDetails.find(people)?.suits
        ? undefined
        : needs.flat().find((word) => !isKnown(word));
    if (unknown === undefined) return needs.map((either) => either.map(fold));
    throw new Refusal(
      `The house rule ${DETAILS_KEY}.${people}.suits names ${quoted(unknown)}, which no NPC can be. ${suggestion(unknown, known)}`,
    );
  }
}
