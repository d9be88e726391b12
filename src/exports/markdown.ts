import { onOneLine } from "../engine/basics/words.js";
import { cardOf, type Card } from "./card.js";
import type { Document } from "./document.js";
import { meterText, type Side } from "./in-play.js";
import { footerLines, recordedRules, type Origin } from "./origin.js";
import { factsText, factText } from "./shown-character.js";

/** Text that no Markdown reader, Obsidian included, takes for markup in the middle of a line. */
function asMarkdown(text: string): string {
  return onOneLine(text)
    .replace(/[\\`*_[\]|~#!$]|%(?=%)|=(?==)/g, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/>/g, "&gt;");
}

/** The same at the start of a line, where a dash or a number could begin a list. */
export function asMarkdownLine(text: string): string {
  return asMarkdown(text)
    .trim()
    .replace(/^[-+](?=[ -]|$)/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** Under the section that has the whole body, since the two sides are hurt apart. */
function sideLines(sides: readonly Side[]): string[] {
  return sides.map(
    ({ parts }) => `  - ${asMarkdown(parts.map((part) => `${part.label} ${meterText(part)}`).join(", "))}\n`,
  );
}

function cardMarkdown({ name, identity, thresholds, sections, body }: Card): string {
  const figures = thresholds.map((fact) => `**${asMarkdown(factText(fact))}**`);
  return [
    `\n## ${asMarkdown(name)}\n`,
    identity.length > 0 ? `\n*${asMarkdown(factsText(identity))}*\n` : "",
    figures.length > 0 ? `\n${figures.join(" · ")}\n` : "",
    "\n",
    ...sections.flatMap(({ heading, facts }) => [
      `- **${asMarkdown(heading)}:** ${asMarkdown(factsText(facts))}\n`,
      ...(heading === body?.heading ? sideLines(body.sides.filter((side) => side.name !== "")) : []),
    ]),
  ].join("");
}

export function markdownDocument(origin: Origin): Document {
  const { view } = origin;
  const { ruleset } = view.layout;
  return {
    opening: `# ${asMarkdown(ruleset.game.title)} characters\n`,
    add: (characters) =>
      characters.map((character) => cardMarkdown(cardOf(ruleset, character, view))).join(""),
    closing: () => {
      const footer = footerLines(origin).map((text) => `\n${asMarkdownLine(text)}\n`);
      // With `>` escaped, no rule can end the comment.
      const rules = recordedRules(origin).map(asMarkdownLine).join("\n");
      return `\n---\n${footer.join("")}${rules && `\n<!-- House rules:\n${rules}\n-->\n`}`;
    },
  };
}
