// Code.js and Sidebar.html keep each game between two marks, so a script for fewer games is made by cutting.

const SECTION = /^\/\* game (\w+) \*\/\n([^]*?)\n\/\* end of \1 \*\/\n/gm;

export function gameSection(id: string, code: string): string {
  return `/* game ${id} */\n${code.trim()}\n/* end of ${id} */\n`;
}

/** The games that a file holds. Pasting may have changed its line ends. */
export function gameIdsIn(file: string): string[] {
  return (file.match(/^\/\* game \w+/gm) ?? []).map((mark) => mark.replace(/.* /, ""));
}

/** The file with only those games. */
export function withOnlyGames(file: string, ids: readonly string[]): string {
  return file.replace(SECTION, (section, id: string, code: string) =>
    ids.includes(id) ? section : remainsOf(code),
  );
}

/**
 * The formulas that a party tab holds stay, so that its cells can say why they have no answer.
 * Without their help they are not offered for autocomplete.
 */
function remainsOf(code: string): string {
  return (code.match(/^function [A-Z]+_(STATS|CHECK|NPCS)\(.*\n/gm) ?? []).join("");
}
