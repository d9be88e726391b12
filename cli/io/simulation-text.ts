// A simulation's result, drawn for a terminal.

import { onOneLine } from "../../src/engine/basics/words.js";
import { type BarChart, chartsOf, methodOf } from "../../src/play/simulation/charts.js";
import { byRound, type Replay } from "../../src/play/simulation/replay.js";
import type { SimulationResult } from "../../src/play/simulation/simulation.js";

const [LONGEST_LABEL, BAR_WIDTH] = [30, 30];

function chartLines({ title, bars }: BarChart, width: number): string[] {
  const lines = bars.map(({ label, length, figure, detail }) => {
    const fitted = onOneLine(label.length > width ? `${label.slice(0, width - 1)}…` : label).padEnd(width);
    const bar = "█".repeat(Math.round(length * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");
    return `  ${fitted}  ${bar} ${figure.padStart(6)} ${detail.padStart(6)}`.trimEnd();
  });
  return ["", title, ...lines];
}

function replayLines(replay: Replay): string[] {
  const rounds = byRound(replay).flatMap(({ title, blows }) => [
    title,
    ...blows.map(({ name, working }) => `  ${onOneLine(name)}: ${working}`),
  ]);
  return ["", replay.title, ...rounds, onOneLine(replay.ending)];
}

export function simulationLines(result: SimulationResult, replay: Replay | undefined): string[] {
  const charts = chartsOf(result);
  const longest = Math.max(...charts.flatMap(({ bars }) => bars.map(({ label }) => label.length)));
  return [
    onOneLine(result.summary),
    ...charts.flatMap((chart) => chartLines(chart, Math.min(LONGEST_LABEL, longest))),
    "",
    ...[methodOf(result), ...result.notes].map(onOneLine),
    ...(replay ? replayLines(replay) : []),
  ];
}
