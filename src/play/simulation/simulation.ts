// A whole simulation, for every surface: one series of fights, or the search for how many foes are fair.

import { LIMITS } from "../../engine/basics/limits.js";
import type { Work } from "../../engine/basics/work.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import {
  readChoices,
  type ReplayKind,
  type SimulationChoices,
  type SimulationSettings,
  type Tactics,
} from "./choices.js";
import { notesOn, standInsOf } from "./notes.js";
import { RememberedActions } from "./remembered-actions.js";
import type { Replay } from "./replay.js";
import { type FightFigures, marginOf, Series } from "./series.js";
import { type FightSide, type Group, headcount, rulesOfFight } from "./sides.js";
import { foundSentence, summaryOf } from "./summary.js";
import { Tactician } from "./tactics.js";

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

/** A number of copies is passed over after as few fights as this, once its chance is that many margins off. */
const [FEWEST_FIGHTS, CLEAR_MARGINS] = [50, 2];

export class Simulation {
  readonly ruleset: Ruleset;
  private readonly settings: SimulationSettings;
  private readonly tactician: Tactician;
  private readonly byCopies = new Map<number, Series>();
  /** The series that is being played, or that the result is for. */
  private series: Series;
  private found: number | undefined;

  constructor(
    private readonly sides: readonly FightSide[],
    choices: SimulationChoices,
  ) {
    this.ruleset = rulesOfFight(sides);
    this.settings = readChoices(choices);
    this.tactician = new Tactician(new RememberedActions(this.ruleset));
    this.series = this.against(this.lastFoe.count);
  }

  /** From 0 to 1. A search plays three whole series, and a little of some others. */
  get progress(): number {
    const played = [...this.byCopies.values()].reduce((all, { fights }) => all + fights, 0);
    return Math.min(1, played / this.settings.fights / (this.settings.wanted === undefined ? 1 : 3.2));
  }

  /** What the fights so far have come to. There must have been one. */
  get result(): SimulationResult {
    const { series, found, lastFoe } = this;
    const { tactics, seed, wanted } = this.settings;
    const { figures } = series;
    const result = {
      summary: summaryOf(series.sides, figures, series.plan.starters),
      ...figures,
      notes: notesOn(series.plan),
      standIns: standInsOf(series.plan),
      tactics,
      seed,
    };
    if (found === undefined || wanted === undefined) return result;
    const nearby = this.around(found).map((copies) => {
      const { wins = 0, margin = 0 } = this.against(copies).figures.sides[0] ?? {};
      return { copies, wins, margin };
    });
    const answer = foundSentence({ ...lastFoe, count: found }, wanted, found === this.mostCopies);
    // Where no fight is ever won by anyone, the number of foes is not what is wrong.
    const summary = result.unfinished === 1 ? result.summary : `${answer} ${result.summary}`;
    return { ...result, summary, found, nearby };
  }

  replay(kind: ReplayKind): Replay | undefined {
    return this.series.replay(kind);
  }

  /** It pauses after each fight, and its `result` can then be read. */
  *run(): Work<void> {
    if (this.settings.wanted === undefined) return yield* this.play(this.series);
    const found = yield* this.search(this.settings.wanted);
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
    while (series.fights < this.settings.fights && !isEnough()) {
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
