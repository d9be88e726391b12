// A GM at a HiBRiD spreadsheet, with a sidebar that has no page.

import { finish } from "../../src/engine/basics/work.js";
import { forAnyLocale } from "../../src/sidebar/model/formula-text.js";
import { findingsIn } from "../../src/sidebar/model/tab-findings.js";
import * as form from "../../src/sidebar/panels/character-actions.js";
import * as npcs from "../../src/sidebar/panels/npc-actions.js";
import type { Value } from "../../tools/preview/spreadsheet/tab.js";
import { newRig } from "../sheets/add-in/support.js";
import { Headless } from "./session.js";

export const CREW = [
  ["Name", "STR", "RFLX", "RSIL", "Age"],
  ["Ada", 1, 2, 3, 30],
  ["Guard", 1, 2, 3, 40],
  ["Guard", 1, 2, 3, 50],
];

/** A sidebar on a tab of these rows, or else on a new party tab. */
export async function open(rows?: Value[][]) {
  const rig = newRig();
  const { book } = rig;
  if (rows) book.addTab("Crew", rows);
  else rig.choose("New party tab > HiBRiD");
  const sidebar = await new Headless(rig).open();
  const { session } = sidebar;
  const look = () => sidebar.press("Reading", () => undefined);
  const batch = () => npcs.batchOnShow(session, "hibrid").npcs;
  return {
    ...{ rig, book, sidebar, session, look, batch },
    column: (index: number) =>
      book
        .values()
        .slice(1)
        .map((cells) => cells[index])
        .filter((cell) => cell !== ""),
    type: (cells) => form.typeInto(form.formOf(session, "hibrid"), cells),
    contents: () => form.formOf(session, "hibrid").value.now,
    load: (address: string) => (
      book.select(address),
      sidebar.press("Loading", () => form.loadSelectedRow(session))
    ),
    save: (...answers: string[]) => sidebar.press("Saving", (tab) => form.saveForm(session, tab), answers),
    add: (...answers: string[]) => sidebar.press("Adding", (tab) => form.addForm(session, tab), answers),
    preview: (request = {}) => (
      npcs.requestFormOf(session, "hibrid").update(request),
      sidebar.press("Rolling", (tab) => npcs.previewNpcs(session, tab))
    ),
    write: (place: "roster" | "new tab") =>
      sidebar.press("Writing", (tab) => npcs.writeNpcs(session, tab, place)),
    findings: () => look().then(() => finish(findingsIn(session.tab))),
    insert: (address: string, formula: string) => (
      book.select(address),
      sidebar.press("Inserting", () =>
        session.write(
          { changes: [{ kind: "formula", ...session.selection, formula: forAnyLocale(formula) }] },
          () => "Inserted.",
        ),
      )
    ),
    rule(rule: string, value: Value) {
      book.type("HiBRiD house rules!A90", rule);
      book.type("HiBRiD house rules!B90", value);
    },
    loseReplies() {
      sidebar.network = (name, deliver) => {
        const reply = deliver();
        if (name === "partySheetWrite") throw new Error("Connection failure");
        return reply;
      };
    },
  };
}

/** Figures from the fifth edition's System Reference Document, by Wizards of the Coast. */
export const GOBLIN = `Goblin
Armor Class 15 (leather armor, shield)
Hit Points 7 (2d6)
Speed 30 ft.
STR 8 DEX 14 CON 10 INT 10 WIS 8 CHA 8
Skills Stealth +6
Challenge 1/4
Smells of wet dog.
Actions
Scimitar. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) slashing damage.`;
