// What the screen and the sheet say, as the custom formulas give it.

import type { Character } from "../../roster/character.js";
import type { Layout } from "../../roster/layout.js";
import { ShownCharacter } from "../shown-character.js";
import { checkUnslipped } from "../table.js";
import { type View, type ViewName, viewOf } from "../view.js";
import type { DrawnRow } from "./drawing.js";
import { phraseText } from "./phrase.js";
import { screenDrawing } from "./screen.js";
import { sheetDrawing } from "./sheet.js";

function textsOf(rows: readonly DrawnRow[], width: number, view: View, character?: Character): string[][] {
  const shown = character && new ShownCharacter(view.layout.ruleset, character, view);
  return rows
    .filter(({ isForGm }) => !isForGm || view.name === "gm")
    .map(({ cells }) => {
      const texts = cells.flatMap(({ says, span }) => [
        typeof says === "string" ? says : shown ? phraseText(says, shown) : "",
        ...Array<string>(span - 1).fill(""),
      ]);
      return Array.from({ length: width }, (_, column) => texts[column] ?? "");
    });
}

export function screenTexts(
  layout: Layout,
  characters: readonly Character[],
  columns: readonly string[],
): string[][] {
  const { widths, body, line } = screenDrawing(layout, columns);
  const view = viewOf(layout);
  return [
    ...textsOf(body, widths.length, view),
    ...characters.flatMap((character) => textsOf(line ? [line] : [], widths.length, view, character)),
  ];
}

export function sheetTexts(layout: Layout, character: Character | undefined, view: ViewName): string[][] {
  const { widths, body } = sheetDrawing(layout, view);
  const shown = viewOf(layout, { view });
  if (character) checkUnslipped(shown, character);
  return textsOf(body, widths.length, shown, character);
}
