// The ways in which a GM marks a header as theirs alone. Marking changes who sees a column, and never how it is read.

import { fold } from "../engine/basics/words.js";
import type { Column } from "../engine/declare/stat.js";
import type { Scope } from "../engine/formula/scope.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import { matchHeader, splitHeader } from "./headers.js";

const SECRET_WORDS = [
  ...["secrets?", "secretly", "hidden", "hide", "private", "confidential", "classified", "spoilers?", "sh+"],
  ...["concealed", "unknown", "unrevealed", "undisclosed", "unseen"],
  // What games call the GM, and what the GM calls themselves.
  ...[
    "[gd]ms?",
    "(game|dungeon) ?master",
    "referee",
    "ref",
    "keeper",
    "warden",
    "storyteller",
    "narrator",
    "judge",
  ],
  ...["mine", "for me", "me only", "my eyes"],
  "(not|no|never|don ?t|doesn ?t)( \\w+){0,3} (players?|pcs?|party|public|(show|know|tell|told|shar|print|reveal)\\w*)",
  "(players?|pcs?|party)( \\w+){0,2} (not|never|don ?t|doesn ?t|can ?t|cannot|mustn ?t|unaware)",
  // Other languages, without their accents.
  ...["geheim", "versteckt", "verborgen", "privat", "sl", "secret[oae]s?", "segret[oaie]", "hemlig", "tajne"],
  ...["ocult[oa]s?", "nascost[oaie]", "cachee?s?", "privee?s?", "privad[oa]s?", "mj"],
];
const SECRET = new RegExp(`\\b(${SECRET_WORDS.join("|")})\\b|[🔒🔐🔏🤫🙈🚫⛔㊙]`, "gu");
/** What may stand beside those words and add nothing: "for the GM's eyes only". */
const FILLER = /\b(for|from|the|s|eyes|only|top|info|stuff|columns?|players?|pcs?)\b/g;
/** "Race (true)" is the truth behind a disguise. */
const TRUTH = /\b(true|truly|truth|real|really|actual|actually)\b/;
/** These leave a header meaning its column, since names are compared without their punctuation. */
const SECRET_PUNCTUATION = /^\s*(_|\([^()]*\)\s*$|\[[^[\]]*\]\s*$)/;

/** In lower case and without accents, with a space in place of each run of punctuation. */
function wordsOf(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|(?<=\b[gd])\.(?=m\b)/gu, "")
    .replace(/[\p{P}\s]+/gu, " ");
}

function saysSecret(text: string): boolean {
  return wordsOf(text).search(SECRET) >= 0;
}

function withoutSecretWords(text: string): string {
  return wordsOf(text).replace(SECRET, "").replace(FILLER, "");
}

/** Whether a heading over several headers says that they are secret, and no more. "GM: Ann" is a title. */
export function isSecretHeading(text: string): boolean {
  return saysSecret(text) && !text.includes(":") && fold(withoutSecretWords(text)) === "";
}

/** A header that means the same column, and marks it as secret. */
export function markedSecret(header: string): string {
  return `_${header}`;
}

/** Whether a header that is read as one of the game's columns marks it: `Equipment (secret)`, `[STUN]`. */
export function isMarkedSecret(header: Cell | undefined): boolean {
  const text = cellText(header);
  const { remark = "" } = splitHeader(text) ?? {};
  return SECRET_PUNCTUATION.test(text) || saysSecret(remark) || TRUTH.test(remark);
}

/** The header without a remark that marks it. */
export function withoutSecretRemark(header: string): string {
  return (isMarkedSecret(header) && splitHeader(header)?.name) || header;
}

/** `STUN (secret)` and `Hidden STUN` are the GM's own columns, but the number that the rules give would give them away. */
export function derivedColumnMarkedBy(header: Cell | undefined, scope: Scope): Column | undefined {
  const text = cellText(header);
  const { name = "", remark = "" } = splitHeader(text) ?? {};
  const meant = saysSecret(remark) ? name : saysSecret(text) ? withoutSecretWords(text) : "";
  const column = matchHeader(meant, scope)?.column;
  return column?.kind === "rule" ? column : undefined;
}
