import { statsOf } from "../declare/inputs.js";
import type { Gathered, Input, Inputs } from "../declare/stat.js";
import type { Slot } from "../declare/value.js";
import type { Bindings } from "../formula/compile.js";

/** The inputs' values, ready for their code; or what its result must be, while one is blank or unreadable. */
export type Gatherer = (values: readonly Slot[]) => Gathered | null | undefined;

/** Every call fills in the same record, since this runs for each rule of each row. The code must not keep it. */
export function gatherer(inputs: Inputs, { slotOf, table }: Bindings): Gatherer {
  const slotsOf = (...kinds: Input["kind"][]): number[] =>
    Object.values(inputs).flatMap((input) => (kinds.includes(input.kind) ? statsOf(input).map(slotOf) : []));
  const required = slotsOf("field", "rule", "setting", "all");
  const readable = [...required, ...slotsOf("optional")];

  const record: Record<string, unknown> = {};
  const singles: { name: string; slot: number; last: Slot }[] = [];
  const groups: { name: string; slots: number[]; last: Slot[] }[] = [];
  for (const [name, input] of Object.entries(inputs)) {
    const slots = statsOf(input).map(slotOf);
    const blanks = input.kind === "all" || input.kind === "each" ? slots.map(() => null) : null;
    record[name] = input.kind === "table" ? table(input) : blanks;
    if (blanks) groups.push({ name, slots, last: blanks });
    else for (const slot of slots) singles.push({ name, slot, last: null });
  }

  return (values) => {
    for (const slot of readable) if (values[slot] === undefined) return undefined;
    for (const slot of required) if (values[slot] === null) return null;
    // Storing under a name is the slow part, and settings and blanks stay the same from row to row.
    for (const single of singles) {
      const value = values[single.slot];
      if (value !== single.last) record[single.name] = single.last = value;
    }
    for (const group of groups)
      if (!isAt(group.last, group.slots, values))
        record[group.name] = group.last = valuesAt(group.slots, values);
    return record as Gathered;
  };
}

function isAt(group: readonly Slot[], slots: readonly number[], values: readonly Slot[]): boolean {
  for (let i = 0; i < slots.length; i++) if (group[i] !== values[slots[i] as number]) return false;
  return true;
}

function valuesAt(slots: readonly number[], values: readonly Slot[]): Slot[] {
  const group = new Array<Slot>(slots.length);
  for (let i = 0; i < slots.length; i++) group[i] = values[slots[i] as number] ?? null;
  return group;
}
