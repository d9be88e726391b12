// What a simulation has come to, in a sentence or two.

import { LIMITS } from "../../engine/basics/limits.js";
import { bestFirst, round } from "../../engine/basics/numbers.js";
import { counted } from "../../engine/basics/words.js";
import type { Starter } from "./one-fight.js";
import type { FightFigures } from "./series.js";
import { type FightSide, type Group, groupName, headcount } from "./sides.js";

/** Only what has always or never happened is said to happen 100 or 0 times. */
function timesIn100(share: number): string {
  const times = Math.round(share * 100);
  if (times === 0 && share > 0) return "less than once in 100";
  if (times === 100 && share < 1) return "over 99 times in 100";
  return times === 1 ? "once in 100" : `${times} times in 100`;
}

const FRACTIONS = Object.entries({
  "a quarter": 1 / 4,
  "a third": 1 / 3,
  half: 1 / 2,
  "two thirds": 2 / 3,
  "three quarters": 3 / 4,
});

/** How many of the hundred fights. */
function howMany(share: number): string {
  const times = Math.round(share * 100);
  if (times === 100) return share === 1 ? "all of them" : "nearly all of them";
  const [words] = FRACTIONS.find(([, fraction]) => Math.abs(share - fraction) < 0.025) ?? [];
  return words ? `${words} of them` : `${times} of the 100`;
}

function subjectFor({ groups }: FightSide): string {
  const [first] = groups;
  if (first?.count === 1 && groups.length === 1) return groupName(first);
  const areMonsters = groups.every(({ ruleset, character }) => ruleset.isStatBlock(character.values));
  return areMonsters ? "The first side" : "The party";
}

/** `The party wins 87 times in 100, in about 4 rounds. Odo goes down in half of them.` */
export function summaryOf(
  sides: readonly FightSide[],
  figures: FightFigures,
  starters: readonly Starter[],
): string {
  const [side] = sides;
  const { fights, unfinished, rounds } = figures;
  const limit = counted(LIMITS.simulatedRounds, "round");
  // A fight is also unfinished where both sides fall at once.
  const atLimit = Math.min(unfinished, (rounds.counts[LIMITS.simulatedRounds] ?? 0) / fights);
  if (!side || unfinished === 1) return atLimit === 1 ? `Nobody wins within ${limit}.` : "Nobody wins.";
  const length = (rounds.mean - atLimit * LIMITS.simulatedRounds) / (1 - atLimit);
  const wins = timesIn100(figures.sides[0]?.wins ?? 0);
  const sentences = [`${subjectFor(side)} wins ${wins}, in about ${counted(Math.round(length), "round")}.`];
  const members = figures.characters.filter((_, i) => i < headcount([side]) && !starters[i]?.start.isDown);
  const [frailest] = bestFirst(members, ({ down }) => down);
  if (frailest && headcount([side]) > 1)
    sentences.push(
      frailest.down < 0.005
        ? `Its members ${frailest.down === 0 ? "never" : "hardly ever"} go down.`
        : `${frailest.name} goes down in ${howMany(frailest.down)}.`,
    );
  if (atLimit > 0) sentences.push(`The fight is unfinished after ${limit} ${timesIn100(atLimit)}.`);
  return sentences.join(" ");
}

/** The answer to "how many?". */
export function foundSentence(found: Group, wanted: number, isFull: boolean): string {
  const [name, often] = [groupName({ ...found, count: 1 }), `${round(wanted * 100, 4)} wins in 100`];
  if (found.count === 0) return `For ${often}, even one ${name} is too many.`;
  const most = `${name} x${found.count}`;
  return `For ${often}, the most is ${most}${isFull ? ", since a fight takes no more" : ""}.`;
}
