import { capitalized } from "../engine/basics/words.js";
import type { Field } from "../engine/declare/stat.js";
import {
  oneOf,
  table,
  type Row,
  type Table,
  type TableDeclaration,
  type TableValue,
} from "../engine/declare/table.js";
import type { Dice } from "../engine/dice/dice.js";
import type { Aging } from "./age.js";
import type { Arms } from "./arms.js";
import type { Details } from "./details/details.js";
import type { NpcDraft } from "./npc-draft.js";

/** The lesser folk whom an archetype may stand for. A blank is a character like the players' own. */
const KINDS = ["minion", "bystander", "child"] as const;
export type LesserKind = (typeof KINDS)[number];
const kinds = oneOf(KINDS);

/** What every game's archetypes have. `equipment` is a list in which `a|b` means either. */
export type Archetype = Readonly<{
  archetype: string;
  favor: string;
  equipment: string;
  weight: number;
  kind: string;
}>;

export function kindOf({ kind }: Archetype): LesserKind | undefined {
  return kind === "" ? undefined : (kinds.find(kind)?.name as LesserKind | undefined);
}

/** The part of a finished NPC that its name may depend on. */
export type Named = Pick<NpcDraft, "get" | "table">;

/** How a game makes up characters. The order in which it rolls its dice is frozen once released. */
export interface Generator {
  readonly archetypes: Table<Archetype>;
  /** The game's own column for gender, which then serves in place of `npc_gender`. */
  readonly gender?: Field<string>;
  readonly age?: Aging;
  readonly arms?: Arms;
  readonly details?: Details;
  /** How well an archetype suits what the request has given, as a factor of its weight. */
  readonly suits?: (archetype: string, npc: NpcDraft) => number;
  /** Fills the blanks. The result is then checked, and built again if it is illegal or misses a condition. */
  readonly build: (npc: NpcDraft) => void;
  /** Is asked again while the name is taken. */
  readonly name: (dice: Dice, npc: Named) => string;
}

/**
 * Rows hold the name, `favor`, the game's own `columns`, `equipment` and, unless it is 1, `weight`.
 * Those of `lesser` end at `equipment`, and are made only on request.
 */
export function archetypeTable<C extends Row>({
  lesser = {},
  ...declaration
}: Pick<TableDeclaration<C>, "columns" | "rows" | "lists"> & {
  readonly lesser?: Partial<Record<LesserKind, readonly TableValue[]>>;
}): Table<Archetype & { readonly [K in keyof C]: C[K] extends number ? number : string }> {
  const later = Object.entries(lesser).map(([kind, values]) => [capitalized(kind), ...values, 0, kind]);
  return table<Row>({
    key: "archetypes",
    summary:
      "The kinds of NPC that are generated. Weight is how often one is drawn, and kind may be minion, bystander or child.",
    columns: { archetype: "", favor: "", ...declaration.columns, equipment: "", weight: 1, kind: "" },
    rows: [...declaration.rows, ...later],
    lists: { ...declaration.lists, kind: kinds },
    laterRows: Object.keys(lesser).map(capitalized),
    standIn: true,
  }) as never;
}
