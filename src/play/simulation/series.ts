// Many fights between the same sides. Only their sums are kept, and each has dice of its own, to be played again by.

import { bestFirst, round, sum } from "../../engine/basics/numbers.js";
import { Dice, type Seed, seedFrom } from "../../engine/dice/dice.js";
import { Credits } from "../../engine/run/credits.js";
import { initiativeOf } from "../overview.js";
import type { ReplayKind, SimulationSettings } from "./choices.js";
import { type FightPlan, SimulatedFight, type Starter } from "./one-fight.js";
import { endingOf, type Replay, REPLAY_TITLES, replayFight } from "./replay.js";
import { entrantsOf, type FightSide, sideName } from "./sides.js";
import type { Tactician } from "./tactics.js";

/** `unfinished`, `wins` and `down` are shares of the fights, from 0 to 1. */
export interface FightFigures {
  readonly fights: number;
  readonly unfinished: number;
  /** `counts[4]` is how many fights took four rounds. */
  readonly rounds: { readonly mean: number; readonly counts: readonly number[] };
  readonly sides: readonly { readonly name: string; readonly wins: number; readonly margin: number }[];
  readonly characters: readonly {
    readonly name: string;
    readonly side: string;
    readonly down: number;
    readonly damage: number;
  }[];
}

/** The fights that ended alike: with one winner, after as many rounds, and with as many of the first side down. */
interface Likeness {
  readonly winner: number | undefined;
  readonly first: number;
  count: number;
}

const NINETY_FIVE_PERCENT = 1.96;

/** Half of Wilson's 95% interval which, unlike the usual one, is not 0 for a side that has won every time. */
export function marginOf(share: number, fights: number): number {
  const slack = NINETY_FIVE_PERCENT ** 2 / fights;
  return Math.sqrt(slack * (share * (1 - share) + slack / 4)) / (1 + slack);
}

export class Series {
  readonly plan: FightPlan;
  fights = 0;
  private readonly seed: Seed;
  private readonly wins: number[];
  private readonly roundCounts: number[] = [];
  private readonly downs: number[];
  private readonly harms: number[];
  private readonly likenesses = new Map<string, Likeness>();

  constructor(
    readonly sides: readonly FightSide[],
    tactician: Tactician,
    { seed, tactics }: SimulationSettings,
  ) {
    const { ruleset, snapshots } = tactician.actions;
    const starters = entrantsOf(sides).map((entrant): Starter => {
      const start = snapshots.startOf(entrant.character);
      return {
        ...entrant,
        start,
        arms: tactician.armsOf(start),
        initiative: initiativeOf(ruleset, start.character),
      };
    });
    this.plan = { starters, tactician, tactics, credits: new Credits(ruleset.houseRules), notes: new Map() };
    this.seed = seedFrom("fight", seedFrom(seed));
    this.wins = sides.map(() => 0);
    this.downs = starters.map(() => 0);
    this.harms = starters.map(() => 0);
  }

  /** The share of the fights so far that the first side has won. */
  get chance(): number {
    return (this.wins[0] ?? 0) / this.fights;
  }

  get figures(): FightFigures {
    const { fights } = this;
    const names = this.sides.map(sideName);
    const counts = Array.from(this.roundCounts, (count?: number) => count ?? 0);
    return {
      fights,
      unfinished: (fights - sum(this.wins)) / fights,
      rounds: { mean: sum(counts.map((count, rounds) => count * rounds)) / fights, counts },
      sides: this.wins.map((wins, i) => {
        return {
          name: names[i] ?? "",
          wins: wins / fights,
          margin: round(marginOf(wins / fights, fights), 6),
        };
      }),
      characters: this.plan.starters.map(({ name, side }, i) => ({
        name,
        side: names[side] ?? "",
        down: (this.downs[i] ?? 0) / fights,
        damage: round((this.harms[i] ?? 0) / fights, 6),
      })),
    };
  }

  seedOf(fight: number): Seed {
    return seedFrom(fight, this.seed);
  }

  playNext(): void {
    const fight = new SimulatedFight(this.plan, new Dice(this.seedOf(this.fights))).play();
    const { winner, round: rounds } = fight;
    let fallen = 0;
    fight.combatants.forEach(({ starter, hasBeenDown, harm }, i) => {
      (this.downs[i] as number) += Number(hasBeenDown);
      (this.harms[i] as number) += harm;
      fallen += Number(hasBeenDown && starter.side === 0);
    });
    if (winner !== undefined) (this.wins[winner] as number)++;
    this.roundCounts[rounds] = (this.roundCounts[rounds] ?? 0) + 1;
    const key = `${winner ?? ""} ${rounds} ${fallen}`;
    const alike = this.likenesses.get(key);
    if (alike) alike.count++;
    else this.likenesses.set(key, { winner, first: this.fights, count: 1 });
    this.fights++;
  }

  /** The commonest kind of fight among those that end in the commonest way, or among those that the first side loses. */
  replay(kind: ReplayKind): Replay | undefined {
    const most = Math.max(...this.wins);
    const usual = most >= this.fights - sum(this.wins) ? this.wins.indexOf(most) : undefined;
    const fitting = [...this.likenesses.values()].filter(({ winner }) =>
      kind === "typical" ? winner === usual : (winner ?? 0) > 0,
    );
    const [commonest] = bestFirst(fitting, ({ count }) => count);
    if (!commonest) return undefined;
    const { fight, blows } = replayFight(this.plan, this.seedOf(commonest.first));
    return {
      title: REPLAY_TITLES[kind],
      blows,
      ending: endingOf(fight),
    };
  }
}
