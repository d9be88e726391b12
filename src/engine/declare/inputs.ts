import type { Input, InputGroup, Inputs, OptionalInput, Stat } from "./stat.js";
import type { Table } from "./table.js";
import type { Value } from "./value.js";

/** Arrives as `null` when blank. An unreadable cell still stops the code. */
export function optional<T extends Value>(stat: Stat<T>): OptionalInput<T> {
  return { kind: "optional", stats: [stat] };
}

/** Arrives as an array, once every one of the stats has a value. */
export function all<T extends Value>(stats: readonly Stat<T>[]): InputGroup<"all", T> {
  return { kind: "all", stats };
}

/** Always arrives as an array, with `null` for each stat that is blank or unreadable. */
export function each<T extends Value>(stats: readonly Stat<T>[]): InputGroup<"each", T> {
  return { kind: "each", stats };
}

type ValueOf<S> = S extends { readonly valueType?: infer T } ? T : never;

type InputValue<I> = I extends Table
  ? I
  : I extends { readonly kind: infer Kind; readonly stats: readonly (infer S)[] }
    ? Kind extends "optional"
      ? ValueOf<S> | null
      : readonly (Kind extends "all" ? ValueOf<S> : ValueOf<S> | null)[]
    : ValueOf<I>;

export type InputValues<Named extends Inputs> = { readonly [K in keyof Named]: InputValue<Named[K]> };

export function statsOf(input: Input): readonly Stat[] {
  return input.kind === "table" ? [] : "stats" in input ? input.stats : [input];
}

export function statsIn(inputs: Inputs): Stat[] {
  return Object.values(inputs).flatMap(statsOf);
}

export function tablesIn(inputs: Inputs): Table[] {
  return Object.values(inputs).filter((input) => input.kind === "table");
}
