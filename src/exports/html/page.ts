// What every page has in common. A page is one file, and loads nothing else.

import { onOneLine } from "../../engine/basics/words.js";
import { recordedRules, type Origin } from "../origin.js";

const RULES_STYLE = `
details { max-width: 190mm; margin: 0 auto; padding: 3mm 1.5mm; font-size: 9pt; color: #57534e; overflow-wrap: anywhere }
summary { cursor: pointer }
@media print { details { display: none } }
`;

export function asHtml(text: string): string {
  return onOneLine(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function pageOpening({ view }: Origin, style: string, script?: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asHtml(view.layout.ruleset.game.title)} characters</title>
<style>${style}${RULES_STYLE}</style>${script ? `\n<script>${script}</script>` : ""}
</head>
<body>
<main>
`;
}

export function pageClosing(origin: Origin, footer = ""): string {
  const rules = recordedRules(origin).map(asHtml).join("<br>\n");
  return `</main>\n${footer}${rules && `<details><summary>House rules</summary>\n${rules}</details>\n`}</body>\n</html>\n`;
}
