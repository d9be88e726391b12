// One simulated fight, blow by blow. Its orders and dice go through a log's own code, which writes the working.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { Dice, type Seed } from "../../engine/dice/dice.js";
import { cellText } from "../../engine/reading/cell.js";
import { LOG_COLUMNS, type LogColumn } from "../log.js";
import { Party } from "../party.js";
import type { ReplayKind } from "./choices.js";
import { type FightPlan, SimulatedFight } from "./one-fight.js";

export const REPLAY_TITLES: Record<ReplayKind, string> = {
  typical: "A typical fight",
  lost: "A fight that was lost",
};

/** Besides its round and its working, it is a row of a log. */
export interface Blow {
  readonly round: number;
  readonly name: string;
  readonly action: string;
  readonly what: string;
  readonly amount: string;
  readonly dice: string;
  readonly working: string;
}

export interface Replay {
  readonly title: string;
  readonly blows: readonly Blow[];
  /** Who has won, and when. */
  readonly ending: string;
}

class NotedDice extends Dice {
  readonly noted: number[] = [];

  override faces(count: number, sides: number, lowest?: number): number[] {
    const faces = super.faces(count, sides, lowest);
    this.noted.push(...faces);
    return faces;
  }
}

/** Plays again the fight that has this seed. */
export function replayFight(plan: FightPlan, seed: Seed): { fight: SimulatedFight; blows: Blow[] } {
  const party = new Party(0);
  const { ruleset } = plan.tactician.actions;
  const members = new Map(
    plan.starters.map((starter) => [
      starter,
      [party.add(ruleset, { ...starter.character, name: starter.name })],
    ]),
  );
  const [source, blows] = [new NotedDice(seed), [] as Blow[]];
  const fight = new SimulatedFight(plan, source, (round, by, order) => {
    const row = {
      name: by.name,
      action: cellText(order.action),
      what: cellText(order.what),
      amount: cellText(order.amount),
      dice: source.noted.splice(0).join(" "),
    };
    // The fight too was refused such an attack, and went on without it.
    const applied = orRefusal(() => party.apply(row, members.get(by)));
    if (!(applied instanceof Refusal)) blows.push({ round, ...row, working: applied.working });
  });
  return { fight: fight.play(), blows };
}

export function endingOf({ winner, round, combatants }: SimulatedFight): string {
  const standing = combatants.filter(({ now }) => !now.isDown).map(({ starter }) => starter.name);
  const verdict = winner === undefined ? "Nobody has won" : "It is over";
  return `${verdict} after ${counted(round, "round")}. Still standing: ${standing.join(", ") || "nobody"}.`;
}

/** The blows of each round, from the first. */
export function byRound({ blows }: Replay): { title: string; blows: Blow[] }[] {
  return [...new Set(blows.map(({ round }) => round))].map((round) => ({
    title: `Round ${round}`,
    blows: blows.filter((blow) => blow.round === round),
  }));
}

/** The fight as the rows of a log that is still to be applied. */
export function logOf({ blows }: Replay): string[][] {
  return blows.map((blow) => {
    const cells: Partial<Record<LogColumn, string>> = { ...blow, note: `Round ${blow.round}` };
    return LOG_COLUMNS.map((column) => cells[column] ?? "");
  });
}
