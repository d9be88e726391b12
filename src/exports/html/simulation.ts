// The report of a simulation: one page that loads nothing else, and has no script.

import type { Game } from "../../engine/declare/game.js";
import { type BarChart, chartsOf, methodOf } from "../../play/simulation/charts.js";
import { byRound, type Replay } from "../../play/simulation/replay.js";
import type { SimulationResult } from "../../play/simulation/simulation.js";
import { asHtml } from "./page.js";

const STYLE = `
body { max-width: 44rem; margin: 0 auto; padding: 1.5rem 1rem; color: #221c2e; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, caption, summary { color: #2b1d52; font: bold 1.1rem Georgia, serif; text-align: left }
h1 { margin: 0 0 .5rem; font-size: 1.55rem; line-height: 1.25 }
h2, table, details { margin: 1.4rem 0 0 }
h3 { margin: .8rem 0 .2rem; font-size: 1rem }
table { width: 100%; border-spacing: 0 3px; table-layout: fixed; break-inside: avoid; font-variant-numeric: tabular-nums }
th { width: 34%; padding-right: .5rem; font-weight: normal; text-align: left }
td { width: 3.6rem; text-align: right }
td.bar { width: auto }
.bar div { height: 1rem; border-radius: 3px; background: linear-gradient(90deg, var(--fill) var(--length), #eeebf3 0); print-color-adjust: exact }
.party { --fill: #53389e } .foe { --fill: #c8553d } .plain { --fill: #9a92ab }
ul { margin: .3rem 0; padding-left: 1.2rem }
summary { cursor: pointer }
details li, footer { font-size: .85rem }
.quiet, footer { color: #655e73 }
footer { margin-top: 2rem }
`;

function chartHtml({ title, bars }: BarChart): string {
  const rows = bars.map(
    ({ label, length, figure, detail, tone }) =>
      `<tr class="${tone}"><th scope="row">${asHtml(label)}</th>` +
      `<td class="bar"><div style="--length: ${(length * 100).toFixed(1)}%"></div></td>` +
      `<td>${asHtml(figure)}</td><td class="quiet">${asHtml(detail)}</td></tr>`,
  );
  return `<table><caption>${asHtml(title)}</caption>\n${rows.join("\n")}\n</table>`;
}

function listHtml(items: readonly string[]): string {
  return `<ul>\n${items.map((item) => `<li>${item}</li>\n`).join("")}</ul>`;
}

function replayHtml(replay: Replay): string {
  const rounds = byRound(replay).map(
    ({ title, blows }) =>
      `<h3>${title}</h3>\n${listHtml(blows.map(({ name, working }) => `<b>${asHtml(name)}</b> ${asHtml(working)}`))}`,
  );
  return `<details><summary>${replay.title}</summary>\n${rounds.join("\n")}\n<p>${asHtml(replay.ending)}</p></details>`;
}

export function simulationPage(game: Game, result: SimulationResult, replays: readonly Replay[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A simulated fight in ${asHtml(game.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${asHtml(result.summary)}</h1>
<p class="quiet">${asHtml(`${game.title}. ${methodOf(result)}`)}</p>
${chartsOf(result).map(chartHtml).join("\n")}
<h2>Bear in mind</h2>
${listHtml(result.notes.map(asHtml))}
${replays.map(replayHtml).join("\n")}
</main>
<footer>Made with Party Sheet. ${asHtml(game.credit)}</footer>
</body>
</html>
`;
}
