// The columns that every game has.

import { choiceField, listField, textField } from "./field.js";
import type { Field } from "./stat.js";
import { oneOf, type Table } from "./table.js";

export const name = textField({
  key: "name",
  aliases: ["Character", "Character Name"],
  summary: "What the character is called.",
  optional: true,
});

export const equipment = textField({
  key: "equipment",
  aliases: ["Gear"],
  summary: "What the character carries.",
  optional: true,
});

export const notes = textField({ key: "notes", summary: "Anything else. No rule reads it.", optional: true });

/** For the games that have no such column of their own. */
export const npcGender = choiceField({
  key: "npc_gender",
  label: "NPC Gender",
  summary: "Female, male, nonbinary, or words of your own. A made-up name suits it.",
  options: oneOf(["female", "male", "nonbinary"], { f: "female", woman: "female", m: "male", man: "male" }),
  open: true,
  optional: true,
});

function detail(name: string, summary: string, secret = false): Field<string> {
  return textField({
    key: `npc_${name.toLowerCase()}`,
    label: `NPC ${name}`,
    summary,
    secret,
    optional: true,
  });
}

export const npcLooks = detail("Looks", "What anyone would notice first.");
export const npcManner = detail("Manner", "How the character talks and behaves.");
const npcWants = detail("Wants", "What the character is after.", true);
const npcSecret = detail("Secret", "What the character is hiding.", true);
/** What a GM plays an NPC by. */
export const detailFields = [npcLooks, npcManner, npcWants, npcSecret];

/** The waiver that lifts every check marked `creation`. */
export const CREATION = "creation";

/** The waiver that has a row's numbers taken as typed. */
export const STAT_BLOCK = "stat block";

export const waive = listField({
  key: "waive",
  summary: `Codes of findings to ignore in this row, "${CREATION}" to lift the limits on new characters, or "${STAT_BLOCK}" for a monster.`,
  optional: true,
});

export const overrides = listField({
  key: "overrides",
  summary: "Numbers that you set in place of the rules' own, as in STUN 200; Stealth +6.",
  // It may name a secret column.
  secret: true,
  optional: true,
});

export function archetypeField(archetypes: Table): Field<string> {
  return choiceField({
    key: "archetype",
    summary: "The kind of person. It steers generated NPCs and changes no number.",
    options: archetypes,
    open: true,
    optional: true,
  });
}
