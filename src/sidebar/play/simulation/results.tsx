import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BarChart, chartsOf, methodOf } from "../../../play/simulation/charts.js";
import { REPLAY_KINDS, type ReplayKind } from "../../../play/simulation/choices.js";
import { byRound, REPLAY_TITLES } from "../../../play/simulation/replay.js";
import type { Simulation, SimulationResult } from "../../../play/simulation/simulation.js";
import { inPlainWords } from "../../model/credits.js";

function Bars({ title, bars }: BarChart): JSX.Element {
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, length, figure, detail, tone }) => (
          <tr class={tone} style={{ "--length": `${length * 100}%` }}>
            <th scope="row" title={label}>
              {label}
            </th>
            <td>{figure}</td>
            <td class="quiet">{detail}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Blows({ simulation, kind }: { simulation: Simulation; kind: ReplayKind }): JSX.Element {
  const replay = useMemo(() => simulation.replay(kind), [simulation, kind]);
  if (!replay) return <p>The party lost none of these fights.</p>;
  return (
    <>
      {byRound(replay).map(({ title, blows }) => (
        <ul class="blows" aria-label={title}>
          <li class="round">{title}</li>
          {blows.map(({ name, working }) => (
            <li>
              <b>{name}</b> {inPlainWords(working)}
            </li>
          ))}
        </ul>
      ))}
      <p>{replay.ending}</p>
    </>
  );
}

/** The fight is played again only once the GM asks to see it. */
function BlowByBlow({ simulation, kind }: { simulation: Simulation; kind: ReplayKind }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{REPLAY_TITLES[kind]}</summary>
      {isOpen && <Blows {...{ simulation, kind }} />}
    </details>
  );
}

/** `simulation` is given once it has stopped. */
export function Results({
  result,
  simulation,
}: {
  result: SimulationResult;
  simulation?: Simulation;
}): JSX.Element {
  return (
    <>
      {/* Ahead of the charts, since a note such as "has no attack" may be the whole reason for them. */}
      <ul class="left-out quiet" aria-label="What it leaves out">
        {result.notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
      {chartsOf(result).map((chart) => (
        <Bars key={chart.title} {...chart} />
      ))}
      {simulation && REPLAY_KINDS.map((kind) => <BlowByBlow {...{ simulation, kind }} />)}
      <p class="left-out quiet">{methodOf(result)}</p>
    </>
  );
}
