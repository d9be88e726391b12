import type { Written } from "../../edits/edit.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { WrittenRecord } from "../../edits/write.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { withThousands } from "../../engine/basics/words.js";
import type { Finding } from "../../engine/declare/check.js";
import { detailFields, name } from "../../engine/declare/common-fields.js";
import type { Column } from "../../engine/declare/stat.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { generateNpcs, npcLayout } from "../../roster/npcs.js";
import { cellOf, characterOf, type CharacterRecord, columnsOf, recordOf } from "../../roster/record.js";
import { readCount, type RequestCells, requestOf } from "../../roster/request.js";
import { asWritten } from "./form.js";

export interface RequestForm {
  readonly count: string;
  readonly archetype: string;
  readonly favor: string;
  readonly seed: string;
  readonly hasDetails: boolean;
  /** By column key. */
  readonly conditions: Readonly<Record<string, string>>;
  /** A condition that is still in the box where it was typed. */
  readonly typed: string;
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** What a request takes for a count, within the sidebar's limit. */
export function readHowMany(text: string): number {
  const count = readCount(text);
  if (count >= 1 && count <= LIMITS.npcsInSheets) return count;
  throw new Refusal(
    `How many must be a whole number from 1 to ${withThousands(LIMITS.npcsInSheets)}. The command line makes more.`,
  );
}

/** The names and details that characters have, which a new NPC is to avoid. */
export function takenBy(records: readonly CharacterRecord[]): string[] {
  return records.flatMap((record) =>
    [name, ...detailFields].flatMap(({ key }) => cellText(record[key]) || []),
  );
}

export function takenOn({ roster }: TabView): string[] {
  return takenBy(
    roster?.everyone.flatMap((character) => (character ? [recordOf(roster, character)] : [])) ?? [],
  );
}

/** The same NPCs that the formula and the command line give for this request and seed, with their weapons at hand. */
export function* rollNpcs(
  ruleset: Ruleset,
  cells: RequestCells,
  count: number,
  seed: string,
  takenNames: readonly string[],
  onWarning?: (warning: Finding) => void,
): Generator<WrittenRecord> {
  const given = cells.filter(([, cell]) => !isBlank(cell));
  // A blank under its header has the column filled in, and does not insist on a weapon.
  const armedWith = ruleset.game.play.armedWith.key;
  const arming = given.some(([key]) => key === armedWith) ? [] : [[armedWith, null] as const];
  const request = requestOf(ruleset, [["count", count], ...given, ...arming]);
  const inputs = [...npcLayout(ruleset, request).places.values()].filter(
    ({ column }) => column.kind === "field",
  );
  const taken = new Set(takenNames);
  const isNamed = cells.some(([key, cell]) => key === name.key && !isBlank(cell));
  for (const row of generateNpcs(ruleset, request, seed, takenNames, onWarning)) {
    const filled = inputs.filter(({ column, index }) => column.key !== armedWith || !isBlank(row[index]));
    const npc = asWritten(
      Object.fromEntries(filled.map(({ column, index }) => [column.key, row[index] ?? null])),
    );
    yield isNamed ? { ...npc, [name.key]: claimName(cellText(npc[name.key]), taken) } : npc;
  }
}

/** A name that the GM gave is numbered only within its batch, so "Bandit 2" may have to become "Bandit 5". */
function claimName(given: string, taken: Set<string>): string {
  let free = given;
  for (let number = 2; free !== "" && taken.has(free); number++)
    free = `${given.replace(/ \d+$/, "")} ${number}`;
  taken.add(free);
  return free;
}

/** Keeps all that is typed. A list may gain entries, as it must where points are left to spend. */
export function fillBlanks(
  ruleset: Ruleset,
  draft: CharacterRecord,
  seed: string,
  takenNames: readonly string[],
): CharacterRecord {
  const { archetype, npcs } = ruleset.game;
  // A roster takes any archetype, but only a known one can steer the dice.
  const canSteer = ruleset.calculator.table(npcs.archetypes).find(cellText(draft[archetype.key]));
  const cells = columnsOf(ruleset)
    .filter((column) => column !== archetype || canSteer)
    .map(({ key }) => [key, draft[key] ?? null] as const);
  const rolled = orRefusal(() => [...rollNpcs(ruleset, cells, 1, seed, takenNames)]);
  if (rolled instanceof Refusal)
    throw new Refusal(
      `The blanks cannot be filled around what is typed. ${rolled.message.replace(/^The request: /, "").replace("Change a condition", "Change a value")}`,
    );
  const [npc = {}] = rolled;
  const open = ruleset.fields.filter(({ key, format }) => isBlank(draft[key]) || format.type === "list");
  return { ...draft, ...Object.fromEntries(open.map(({ key }) => [key, npc[key] ?? draft[key] ?? null])) };
}

/** A header and the NPCs, with their derived columns, as plain values. */
export function tableOf(ruleset: Ruleset, npcs: readonly CharacterRecord[]): Written[][] {
  const isUsed = ({ key }: Column): boolean => npcs.some((npc) => key in npc);
  const columns = [...ruleset.fields.filter(isUsed), ...ruleset.rulesFor(isUsed)];
  const rows = npcs.map((npc) => {
    const character = characterOf(ruleset, npc);
    return columns.map((column) => cellOf(ruleset, npc, character, column));
  });
  return [columns.map(({ label }) => label), ...rows];
}
