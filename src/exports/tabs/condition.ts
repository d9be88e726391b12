// How a character stands, as the screen and the sheet both show it.

import type { PoolFigures } from "../../engine/declare/handouts.js";
import { activeEffects } from "../../engine/declare/play/play.js";
import type { Stat } from "../../engine/declare/stat.js";
import { type Expression, needsOf } from "../../engine/formula/expression.js";
import { parseFormula } from "../../engine/formula/parse.js";
import type { View } from "../view.js";
import { TONES } from "./drawing.js";
import { type BarPhrase, either, joinedPhrase, type Phrase, valuePhrase } from "./phrase.js";

const BOXES_IN_A_BAR = 10;

export interface DrawnPool extends Pick<PoolFigures, "label" | "isResource"> {
  readonly bar: BarPhrase;
  /** The columns that the bar stands for. */
  readonly covers: readonly Stat[];
}

function formulaIn({ layout }: View, text: string): Expression {
  return parseFormula(text, layout.ruleset.game.scope, Infinity);
}

/** `undefined` where the view hides any of it. */
export function poolBar(view: View, meter: PoolFigures, boxes = BOXES_IN_A_BAR): DrawnPool | undefined {
  const [amount, maximum] = [formulaIn(view, meter.left), formulaIn(view, meter.maximum)];
  const read = [amount, maximum].flatMap((formula) => needsOf(formula).all);
  if (!read.every((stat) => stat.kind === "setting" || view.shows(stat))) return undefined;
  const covers = read.filter(({ format }) => format.type === "number");
  return { ...meter, bar: { kind: "bar", amount, maximum, boxes }, covers };
}

export function poolBars(view: View): DrawnPool[] {
  const { play, sheet } = view.layout.ruleset.game;
  const ofTallies = play.pools.flatMap(({ tally, isHarm }) => {
    if (!tally) return [];
    const { name, maximum, lost, left, countsUp } = tally;
    // A pool that counts up is shown as the marks taken.
    const shown = countsUp ? `${maximum.key} - ${left.key}` : left.key;
    const found = poolBar(view, { label: name, maximum: maximum.key, left: shown, isResource: !isHarm });
    return found ? { ...found, covers: [maximum, lost, left] } : [];
  });
  return [...(sheet?.meters ?? []).flatMap((meter) => poolBar(view, meter) ?? []), ...ofTallies];
}

export function statusColumns({ layout }: View): Stat[] {
  return [layout.ruleset.game.play.status, activeEffects];
}

/** The status after its mark, and then the effects. */
export function statusPhrase(view: View): Phrase {
  const { status, isDown } = view.layout.ruleset.game.play;
  const marked = (formula: string, then: string): Phrase => ({
    kind: "when",
    formula: formulaIn(view, formula),
    then,
  });
  const mark = either(marked(isDown, TONES.down.mark), marked(`${status.key} <> "Unhurt"`, TONES.hurt.mark));
  const words = statusColumns(view)
    .filter(view.shows)
    .map((stat) => valuePhrase(stat));
  return joinedPhrase([view.shows(status) ? mark : "", joinedPhrase(words, " · ")], " ");
}
