// A simulation's result as bars, which the terminal, the sidebar and the report each draw in their own way.

import { sum } from "../../engine/basics/numbers.js";
import { counted } from "../../engine/basics/words.js";
import { percent } from "../../engine/dice/odds.js";
import type { SimulationResult } from "./simulation.js";

interface ChartBar {
  readonly label: string;
  /** From 0 to 1. */
  readonly length: number;
  readonly figure: string;
  readonly detail: string;
  /** Whose bar it is. */
  readonly tone: "party" | "foe" | "plain";
}

export interface BarChart {
  readonly title: string;
  readonly bars: readonly ChartBar[];
}

const MOST_ROUND_BARS = 8;
/** The lengths of fight at either end that are this rare, all together, join the bar beside them. */
const TAIL = 0.01;

function barFor(label: string, share: number, tone: ChartBar["tone"], detail = ""): ChartBar {
  const figure = percent(share)
    .replace(/^\d+(?=%)/, "$&.0")
    .replace("under ", "<")
    .replace("over ", ">");
  return { label, length: share, figure, detail, tone };
}

function marginText(margin: number): string {
  return `± ${(Math.ceil(margin * 1000) / 10).toFixed(1)}`;
}

function roundBars({ fights, rounds: { counts } }: SimulationResult): ChartBar[] {
  let below = 0;
  const reached = counts.map((count) => (below += count) / fights);
  const [shortest = 0, first = 0, last = 0] = [0, TAIL, 1 - TAIL].map((share) =>
    reached.findIndex((each) => each > share),
  );
  const size = Math.ceil((last - first + 1) / MOST_ROUND_BARS);
  const bars: ChartBar[] = [];
  for (let start = first; start <= last; start += size) {
    const [from, to] = [
      start === first ? shortest : start,
      start + size > last ? counts.length : start + size,
    ];
    const label = to - from === 1 ? String(from) : `${from}–${to - 1}`;
    bars.push(barFor(label, sum(counts.slice(from, to)) / fights, "plain"));
  }
  const longest = Math.max(...bars.map(({ length }) => length));
  return bars.map((bar) => ({ ...bar, length: bar.length / longest }));
}

function nearbyChart({ nearby = [], found }: SimulationResult): BarChart {
  return {
    title: "Wins against",
    bars: nearby.map(({ copies, wins, margin }) =>
      barFor(
        copies === 1 ? "1 copy" : `${copies} copies`,
        wins,
        copies === found ? "party" : "plain",
        marginText(margin),
      ),
    ),
  };
}

export function chartsOf(result: SimulationResult): BarChart[] {
  const { sides, characters, unfinished, nearby } = result;
  const wins = sides.map(({ name, wins, margin }, i) =>
    barFor(name, wins, i === 0 ? "party" : "foe", marginText(margin)),
  );
  const downs = characters.map(({ name, side, down, damage }) =>
    barFor(name, down, side === sides[0]?.name ? "party" : "foe", damage.toFixed(1)),
  );
  return [
    ...(nearby ? [nearbyChart(result)] : []),
    { title: "Wins", bars: unfinished > 0 ? [...wins, barFor("Unfinished", unfinished, "plain")] : wins },
    { title: "Goes down, and mean harm taken", bars: downs },
    { title: "Rounds", bars: roundBars(result) },
  ];
}

/** What it takes to get the same result again. */
export function methodOf({ fights, tactics, seed }: SimulationResult): string {
  return `${counted(fights, "fight")}, with ${tactics} tactics and seed ${seed}.`;
}
