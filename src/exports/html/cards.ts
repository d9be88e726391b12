import { cardOf, type Card } from "../card.js";
import type { Document } from "../document.js";
import { meterText, type Meter, type Side } from "../in-play.js";
import { footerLines, type Origin } from "../origin.js";
import { factsText, factText, type Fact } from "../shown-character.js";
import { asHtml, pageClosing, pageOpening } from "./page.js";

const STYLE = `
@page { margin: 10mm }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 190mm; color: #1c1917; font: 8.5pt/1.3 Helvetica, Arial, sans-serif }
main { font-size: 0 }
article { display: inline-block; vertical-align: top; width: calc(50% - 3mm); margin: 1.5mm; padding: 2.5mm 3mm; font-size: 8.5pt;
  border: 0.3mm solid #57534e; border-radius: 2mm; break-inside: avoid; overflow-wrap: anywhere }
h2 { margin: 0; font: bold 12.5pt/1.15 Georgia, "Liberation Serif", serif }
p { margin: 0.9mm 0 0 }
.identity { margin: 0.3mm 0 0; color: #57534e; font-style: italic }
dl { display: flex; flex-wrap: wrap; gap: 1.2mm; margin: 1.6mm 0 }
dl div { flex: 1 1 14mm; display: flex; flex-direction: column; justify-content: space-between; padding: 0.6mm 1mm; text-align: center; border: 0.45mm solid #9a3412; border-radius: 1.2mm }
dt, h3 { font-size: 6.5pt; font-weight: bold; letter-spacing: 0.04em; text-transform: uppercase; color: #9a3412 }
dd { margin: 0; font-size: 13pt; line-height: 1.1; font-weight: bold }
section { margin-top: 0.9mm }
h3 { display: inline; margin: 0 1mm 0 0 }
b { white-space: nowrap }
.body { display: flex; gap: 0.6mm; margin-top: 0.6mm }
.body span { flex: 1 1 0; display: flex; flex-direction: column; justify-content: space-between; min-width: 0; padding: 0.3mm 0.5mm; font-size: 5.5pt; line-height: 1.1; border: 0.2mm solid #78716c; border-radius: 0.8mm }
.body b { font-size: 8.5pt }
footer { margin: 2mm 1.5mm; color: #57534e; font-size: 7pt; overflow-wrap: anywhere }
@media screen { body { margin: 8mm auto } }
@media screen and (max-width: 150mm) {
body { margin: 1.5mm }
article { width: calc(100% - 3mm); font-size: 15px }
h2 { font-size: 1.4em }
dt, h3, footer { font-size: 11px }
dl div { flex-basis: 20mm }
dd { font-size: 1.4em }
.body { flex-wrap: wrap }
.body span { flex: 1 0 22%; font-size: 11px }
.body b { font-size: 15px }
}
`;

const LONGEST_BOLD_VALUE = 14;

function factHtml(fact: Fact): string {
  const isFigure = fact.label !== "" && fact.value.length <= LONGEST_BOLD_VALUE;
  return isFigure ? `${asHtml(fact.label)}&nbsp;<b>${asHtml(fact.value)}</b>` : asHtml(factText(fact));
}

/** A row of boxes for each side, with room in each to write the damage. */
function bodyHtml(sides: readonly Side[]): string {
  const boxHtml = (part: Meter): string => `<span>${asHtml(part.label)}<b>${meterText(part)}</b></span>`;
  const trunkFirst = [...sides].sort((a, b) => a.name.localeCompare(b.name));
  return trunkFirst.map(({ parts }) => `<div class="body">${parts.map(boxHtml).join("")}</div>`).join("");
}

function cardHtml({ name, identity, thresholds, sections, body }: Card): string {
  const boxes = thresholds.map(
    ({ label, value }) => `<div><dt>${asHtml(label)}</dt><dd>${asHtml(value)}</dd></div>`,
  );
  const lines = sections.map(({ heading, facts }) => {
    const isBody = heading === body?.heading && body.sides.length > 0;
    return `<section><h3>${asHtml(heading)}</h3> ${isBody ? bodyHtml(body.sides) : facts.map(factHtml).join(", ")}</section>`;
  });
  return `<article><h2>${asHtml(name)}</h2>
<p class="identity">${asHtml(factsText(identity))}</p>
${boxes.length > 0 ? `<dl>${boxes.join("")}</dl>` : ""}
${lines.join("\n")}</article>
`;
}

/** Several cards to a printed page. */
export function cardsDocument(origin: Origin): Document {
  const { view } = origin;
  return {
    opening: pageOpening(origin, STYLE),
    add: (characters) => characters.map((each) => cardHtml(cardOf(view.layout.ruleset, each, view))).join(""),
    closing: () => pageClosing(origin, `<footer>${footerLines(origin).map(asHtml).join("<br>")}</footer>\n`),
  };
}
