// What a game says of its NPCs that house rules can change. How they are made is in src/generation.

import { capitalized } from "../basics/words.js";
import type { Field } from "./stat.js";
import { oneOf, table, type Row, type Table, type TableDeclaration, type TableValue } from "./table.js";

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
    neverDrawn: Object.keys(lesser).map(capitalized),
    standIn: true,
  }) as never;
}

const DETAIL_COLUMNS = { people: "", looks: "", manner: "", wants: "", secret: "", suits: "", weight: 12 };
export type DetailRow = Readonly<typeof DETAIL_COLUMNS>;

export const DETAILS_KEY = "npc_details";
/** The weight of a row of details that does not give one. */
export const USUAL_DETAIL_WEIGHT = DETAIL_COLUMNS.weight;

export interface NpcDeclaration {
  readonly archetypes: Table<Archetype>;
  /** The game's own column for gender, which then serves in place of `npc_gender`. */
  readonly gender?: Field<string>;
  /** Gives a `Generator`, of which a declaration knows only this much. It is called when first needed. */
  readonly generator: () => { readonly details: { readonly rows: () => TableDeclaration["rows"] } };
}

export function detailsTable({ generator }: NpcDeclaration): Table<DetailRow> {
  return table({
    key: DETAILS_KEY,
    summary: "Looks, manner, wants and secrets for generated NPCs, as a|b|c, and whom each row suits.",
    columns: DETAIL_COLUMNS,
    standIn: true,
    get rows() {
      return generator().details.rows();
    },
  });
}
