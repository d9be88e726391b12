// A whole simulation, for every surface: one series of fights, or the search for how many foes are fair.

import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { fold, joinWords, quoted, suggestion } from "../../engine/basics/words.js";
import type { Work } from "../../engine/basics/work.js";
import { readNumber } from "../../engine/reading/number.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { RememberedActions } from "./remembered-actions.js";
import type { Replay, ReplayKind } from "./replay.js";
import { type FightFigures, marginOf, Series } from "./series.js";
import { type FightSide, type Group, headcount, rulesOfFight } from "./sides.js";
import { foundSentence, LEFT_OUT, summaryOf } from "./summary.js";
import { Tactician, TACTICS, type Tactics } from "./tactics.js";

/** As they are typed. */
export interface SimulationChoices {
  readonly seed: number | string;
  readonly fights?: number | string;
  readonly tactics?: string;
  /** The chance, such as 0.9 or 90%, with which the first side is to beat copies of the last foe. */
  readonly find?: number | string;
}

export interface SimulationResult extends FightFigures {
  readonly summary: string;
  /** The most copies that the first side beats often enough. The figures are then for that many, or for one. */
  readonly found?: number;
  /** The first side's chance against that many, one fewer and one more. */
  readonly nearby?: readonly { readonly copies: number; readonly wins: number; readonly margin: number }[];
  /** What the result leaves out. */
  readonly notes: readonly string[];
  readonly standIns: readonly string[];
  readonly tactics: Tactics;
  readonly seed: string;
}

export const USUAL_FIGHTS = 10_000;
/** A number of copies is passed over after as few fights as this, once its chance is that many margins off. */
const [FEWEST_FIGHTS, CLEAR_MARGINS] = [50, 2];

function readFights(typed: number | string): number {
  const fights = readNumber(typed, { type: "number", whole: true, min: 1, max: LIMITS.fights }, true);
  if (fights instanceof Unreadable) throw new Refusal(fights.describe("The number of fights"));
  return fights;
}

function readChance(typed: number | string): number {
  const [, digits = "", percent] = /^\s*(\d*[.,]?\d+)\s*(%)?\s*$/.exec(String(typed)) ?? [];
  const chance = Number(`${digits.replace(",", ".")}${percent ? "e-2" : ""}`);
  if (chance > 0 && chance <= 1) return chance;
  throw new Refusal(
    `The chance is ${quoted(String(typed))}. Give one above 0 and up to 1 or 100%, such as 0.9 or 90%.`,
  );
}

/** One of a few words, in any case. */
export function readWord<Word extends string>(subject: string, typed: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === fold(typed));
  if (word) return word;
  throw new Refusal(`There is no ${subject} called ${quoted(typed)}. ${suggestion(typed, words)}`);
}

export class Simulation {
  readonly ruleset: Ruleset;
  private readonly fights: number;
  private readonly wanted: number | undefined;
  private readonly settings: { readonly seed: string; readonly tactics: Tactics };
  private readonly tactician: Tactician;
  private readonly byCopies = new Map<number, Series>();
  /** The series that is being played, or that the result is for. */
  private series: Series;
  private found: number | undefined;

  constructor(
    private readonly sides: readonly FightSide[],
    { seed, fights = USUAL_FIGHTS, tactics = "spread", find }: SimulationChoices,
  ) {
    this.ruleset = rulesOfFight(sides);
    this.fights = readFights(fights);
    this.wanted = find === undefined ? undefined : readChance(find);
    this.settings = { seed: String(seed).trim(), tactics: readWord("tactic", tactics, TACTICS) };
    this.tactician = new Tactician(new RememberedActions(this.ruleset));
    this.series = this.against(this.lastFoe.count);
  }

  /** From 0 to 1. A search plays three whole series, and a little of some others. */
  get progress(): number {
    const played = [...this.byCopies.values()].reduce((all, { fights }) => all + fights, 0);
    return Math.min(1, played / this.fights / (this.wanted === undefined ? 1 : 3.2));
  }

  /** What the fights so far have come to. There must have been one. */
  get result(): SimulationResult {
    const { series, found, wanted, lastFoe, ruleset } = this;
    const { figures } = series;
    const standIns = series.plan.credits.namesFrom("stand-in").sort();
    const result = {
      summary: summaryOf(series.sides, figures),
      ...figures,
      notes: [
        ...series.notes,
        ...(standIns.length > 0
          ? [
              `The result rests on stand-ins, which ${ruleset.game.title} does not give: ${joinWords(standIns)}.`,
            ]
          : []),
        LEFT_OUT,
      ],
      standIns,
      ...this.settings,
    };
    if (found === undefined || wanted === undefined) return result;
    const nearby = this.around(found).map((copies) => {
      const { wins = 0, margin = 0 } = this.against(copies).figures.sides[0] ?? {};
      return { copies, wins, margin };
    });
    const answer = foundSentence({ ...lastFoe, count: found }, wanted, found === this.mostCopies);
    return { ...result, summary: `${answer} ${result.summary}`, found, nearby };
  }

  /** Whether there is a fight that the first side lost, to replay. */
  get hasLoss(): boolean {
    return this.series.hasLoss;
  }

  replay(kind: ReplayKind): Replay | undefined {
    return this.series.replay(kind);
  }

  /** It pauses after each fight, and its `result` can then be read. */
  *run(): Work<void> {
    if (this.wanted === undefined) return yield* this.play(this.series);
    const found = yield* this.search(this.wanted);
    for (const copies of this.around(found)) yield* this.play(this.against(copies));
    [this.found, this.series] = [found, this.against(Math.max(1, found))];
  }

  private get lastFoe(): Group {
    return this.sides.flatMap(({ groups }) => groups).pop() as Group;
  }

  private get mostCopies(): number {
    return LIMITS.combatants - headcount(this.sides) + this.lastFoe.count;
  }

  private around(copies: number): number[] {
    return [copies - 1, copies, copies + 1].filter((each) => each >= 1 && each <= this.mostCopies);
  }

  private against(copies: number): Series {
    const sides = this.sides.map((side, i) =>
      i < this.sides.length - 1
        ? side
        : { ...side, groups: [...side.groups.slice(0, -1), { ...this.lastFoe, count: copies }] },
    );
    const series = this.byCopies.get(copies) ?? new Series(sides, this.tactician, this.settings);
    this.byCopies.set(copies, series);
    return series;
  }

  private *play(series: Series, isEnough = (): boolean => false): Work<void> {
    while (series.fights < this.fights && !isEnough()) {
      series.playNext();
      this.series = series;
      yield;
    }
  }

  /** Doubles and then halves on short series. Whole ones have the last word, on the answer and on one more. */
  private *search(wanted: number): Work<number> {
    let [beaten, tooMany] = [0, this.mostCopies + 1];
    while (tooMany - beaten > 1) {
      const copies = Math.min(Math.max(1, beaten * 2), Math.floor((beaten + tooMany) / 2));
      const series = this.against(copies);
      const isClear = (): boolean =>
        series.fights >= FEWEST_FIGHTS &&
        Math.abs(series.chance - wanted) > CLEAR_MARGINS * marginOf(series.chance, series.fights);
      yield* this.play(series, isClear);
      if (series.chance >= wanted) beaten = copies;
      else tooMany = copies;
    }
    while (beaten > 0 && !(yield* this.beats(beaten, wanted))) beaten--;
    while (beaten < this.mostCopies && (yield* this.beats(beaten + 1, wanted))) beaten++;
    return beaten;
  }

  private *beats(copies: number, wanted: number): Work<boolean> {
    yield* this.play(this.against(copies));
    return this.against(copies).chance >= wanted;
  }
}
