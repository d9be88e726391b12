// Keeps users' text from meaning anything to the programs that we export to.

const WORD_JOINER = "\u2060";

/**
 * Obsidian and Foundry find links and rolls, such as `[[x]]`, `[a](b)` and `@UUID[x]`, even in plain text, and
 * have no escape for them there. An invisible character in the pattern keeps it as text.
 */
export function withoutLinks(text: string): string {
  return text.replace(/\[(?=\[)|\](?=\()|@(?=\w{1,30}\[)/g, `$&${WORD_JOINER}`);
}

/** Fantasy Statblocks drops the backslash of `\#` and reads its YAML again, where ` #` starts a comment. */
export function withoutEscapedHash(text: string): string {
  return text.replace(/\\(?=#)/g, `$&${WORD_JOINER}`);
}

/** One UTF-16 unit as JavaScript, JSON and YAML all escape it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
