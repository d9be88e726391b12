// The exact odds of one handful of dice. A die's result is packed into one index, with what it adds in the lowest place
// and its count of each watched face above that. The results of several dice then add up as their indexes do.

import { LIMITS } from "../basics/limits.js";
import { clamp, sum } from "../basics/numbers.js";
import { keptOf } from "../formula/dice-syntax.js";
import { type Die, dieOf, facesOf, type Handful, inKeepingOrder, passes } from "./term.js";

/** Counts the arithmetic before it is done, so that too much is refused quickly. */
export type WorkCounter = (steps: number) => void;

/** Takes one result: its total, how many dice show each watched face, and its chance. */
type Visitor = (total: number, shown: readonly number[], chance: number) => void;

/** An exploding die is followed until it is this unlikely to go on, which no printed figure could show. */
const NEGLIGIBLE = 1e-40;
/** What it costs to list one way for a die to fall, in steps of the inner loop. */
const STEPS_TO_LIST = 150;

interface DieResult extends Die {
  readonly shown: readonly number[];
  readonly chance: number;
}

function resultsOf(handful: Handful, watched: readonly number[], countWork: WorkCounter): DieResult[] {
  const { reroll, explodes, sides } = handful;
  const mostThrows = explodes
    ? Math.min(LIMITS.explodingThrows, Math.ceil(-Math.log(NEGLIGIBLE) / Math.log(sides)))
    : 1;
  countWork(sides * mostThrows * STEPS_TO_LIST);
  const faces = facesOf(handful);
  const again = faces.filter((face) => passes(reroll, face)).length / faces.length;
  const firstChance = (face: number): number => {
    const stands = Number(!passes(reroll, face));
    return (reroll?.repeats ? stands / (1 - again) : stands + again) / faces.length;
  };
  const results: DieResult[] = [];
  for (let earlier: number[] = [], reach = 1; reach > 0; earlier = [...earlier, sides]) {
    const chanceOf = (face: number): number => reach * (earlier.length === 0 ? firstChance(face) : 1 / sides);
    const goesOn = earlier.length + 1 < mostThrows;
    for (const face of goesOn ? faces.slice(0, -1) : faces) {
      const [throws, chance] = [[...earlier, face], chanceOf(face)];
      const shown = watched.map((wanted) => throws.filter((each) => each === wanted).length);
      if (chance > 0) results.push({ ...dieOf(handful, throws), shown, chance });
    }
    reach = goesOn ? chanceOf(sides) : 0;
  }
  return results;
}

/** How far one die moves the index: by `kept` if it is kept, and by `always` in any case. */
interface Move {
  readonly kept: number;
  readonly always: number;
  readonly chance: number;
}

export function addInto(into: Float64Array, shift: number, from: Float64Array, weight: number): void {
  if (weight === 0) return;
  const end = Math.min(from.length, into.length - shift);
  for (let i = 0; i < end; i++) into[shift + i] = (into[shift + i] as number) + weight * (from[i] as number);
}

function allDice(count: number, moves: readonly Move[], countWork: WorkCounter): Float64Array {
  const byShift = new Map<number, number>();
  for (const { kept, always, chance } of moves)
    byShift.set(kept + always, (byShift.get(kept + always) ?? 0) + chance);
  const furthest = moves.reduce((most, { kept, always }) => Math.max(most, kept + always), 0);
  countWork((byShift.size * furthest * count * (count - 1)) / 2);
  let chances = Float64Array.of(1);
  for (let i = 0; i < count; i++) {
    const next = new Float64Array(chances.length + furthest);
    for (const [shift, chance] of byShift) addInto(next, shift, chances, chance);
    chances = next;
  }
  return chances;
}

/** The chance that exactly 0, 1, 2… of `count` dice do what each does with that chance. Only the first `most`. */
function binomial(count: number, chance: number, most: number): number[] {
  if (chance >= 1) return Array.from({ length: most }, (_, hits) => Number(hits === count));
  // In logarithms, since the ways to choose among 1,000 dice overflow.
  let logarithm = count * Math.log1p(-chance);
  return Array.from({ length: most }, (_, hits) => {
    if (hits > 0) logarithm += Math.log(((count - hits + 1) / hits) * (chance / (1 - chance)));
    return Math.exp(logarithm);
  });
}

/** Goes through the results from best to worst, and counts the ways in which the dice that matter can fill up. */
function keptDice(
  count: number,
  keep: number,
  moves: readonly Move[],
  size: number,
  countWork: WorkCounter,
): Float64Array {
  // A dropped die matters only where its face is watched.
  const matter = moves.some(({ always }) => always > 0) ? count : keep;
  countWork((moves.length * matter * (matter + 3) * size) / 2);
  let reached = 0;
  // Each result's chance, for a die that has no better one.
  const steps = [...moves]
    .reverse()
    .map((move) => ({ ...move, chance: move.chance / (reached += move.chance) }))
    .reverse();

  const finished = new Float64Array(size);
  let byPlaced = [Float64Array.of(1)];
  for (const { kept, always, chance } of steps) {
    const next = Array.from({ length: matter }, () => new Float64Array(size));
    byPlaced.forEach((chances, placed) => {
      const shiftBy = (dice: number): number => clamp(keep - placed, 0, dice) * kept + dice * always;
      const weights = binomial(count - placed, chance, matter - placed);
      weights.forEach((weight, dice) =>
        addInto(next[placed + dice] as Float64Array, shiftBy(dice), chances, weight),
      );
      // Taking from 1 would lose a very small chance, so the one that has a closed form uses it.
      const fillsUp = matter === count ? chance ** (count - placed) : Math.max(0, 1 - sum(weights));
      addInto(finished, shiftBy(matter - placed), chances, fillsUp);
    });
    byPlaced = next;
  }
  return finished;
}

export function visitResults(
  handful: Handful,
  watched: readonly number[],
  countWork: WorkCounter,
  visit: Visitor,
): void {
  const { count, choice } = handful;
  const { keep } = keptOf(count, choice);
  const results = resultsOf(handful, watched, countWork);
  const highest = (part: (result: DieResult) => number): number =>
    results.reduce((most, each) => Math.max(most, part(each)), -Infinity);
  const least = -highest(({ adds }) => -adds);
  const spans = [
    keep * highest(({ adds }) => adds - least) + 1,
    ...watched.map((_, i) => count * highest(({ shown }) => shown[i] ?? 0) + 1),
  ];
  const placeOf = (i: number): number => spans.slice(0, i).reduce((product, span) => product * span, 1);
  const [size, places] = [placeOf(spans.length), watched.map((_, i) => placeOf(i + 1))];
  countWork(size * STEPS_TO_LIST);

  const moveOf = ({ adds, shown, chance }: DieResult): Move => ({
    kept: adds - least,
    always: sum(shown.map((dice, i) => dice * (places[i] ?? 0))),
    chance,
  });
  const chances =
    keep === count || keep === 0
      ? allDice(
          count,
          results.map(moveOf).map((move) => (keep === 0 ? { ...move, kept: 0 } : move)),
          countWork,
        )
      : keptDice(count, keep, inKeepingOrder(handful, results).map(moveOf), size, countWork);
  chances.forEach((chance, index) => {
    if (chance === 0) return;
    const shown = places.map((place, i) => Math.floor(index / place) % (spans[i + 1] ?? 1));
    visit(keep * least + (index % (spans[0] ?? 1)), shown, chance);
  });
}
