// Who may see what. Every format asks the view, so that nothing is hidden in one and printed in another.

import { Refusal } from "../engine/basics/errors.js";
import { fold, joinWords, quoted, suggestion } from "../engine/basics/words.js";
import { equipment, notes, waive } from "../engine/declare/common-fields.js";
import { advances } from "../engine/declare/play/advancement.js";
import type { Column, Stat } from "../engine/declare/stat.js";
import { cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { matchHeader } from "../roster/headers.js";
import type { Layout } from "../roster/layout.js";
import { columnsOf } from "../roster/record.js";
import { derivedColumnMarkedBy, isMarkedSecret } from "../roster/secret-headers.js";
import { playersColumns, publicColumns } from "./view-lists.js";

export const VIEWS = ["gm", "player", "public"] as const;
export type ViewName = (typeof VIEWS)[number];

export interface ViewChoice {
  readonly view?: ViewName;
  /** Headers or keys. They add to `player` and `public`; `gm`, which has them all, then has only these. */
  readonly columns?: readonly string[];
}

export interface ShownColumn {
  readonly header: string;
  /** Different for each column: the game's key, or else the GM's header. */
  readonly key: string;
  /** Absent for one of the GM's own. */
  readonly column?: Column;
  /** Its place in the roster. Absent for one of the game's that was asked for and is not there. */
  readonly index?: number;
}

export interface View {
  readonly name: ViewName;
  readonly layout: Layout;
  /** Nothing is left out, so a table can be written as it stands. */
  readonly isWhole: boolean;
  readonly columns: readonly ShownColumn[];
  /** The roster's headers that are left out. */
  readonly hidden: readonly string[];
  /** The game's columns that were asked for by name. */
  readonly named: ReadonlySet<Stat>;
  /** The columns that are the GM's, or are worked out from one that is, unless they were named. */
  readonly secrets: readonly Stat[];
  readonly shows: (stat: Stat) => boolean;
}

function isSecret(stat: Stat): boolean {
  return stat.secret === true || stat === notes || stat === waive;
}

/** The game's columns that a table's headers mark as secret. A marked skill, or part of an attack, marks its list. */
function columnsMarkedSecret(layout: Layout): Column[] {
  return layout.header.flatMap((header, index) => {
    const column = layout.columnAt(index) ?? layout.skillColumns.find((each) => each.index === index)?.list;
    if (!column) return derivedColumnMarkedBy(header, layout.ruleset.scope) ?? [];
    return isMarkedSecret(header) ? column : [];
  });
}

/**
 * The secret columns, and all that would give one away: whatever a formula works out from it, the tally of a pool that
 * rests on it, the advances that may have raised it, and the weapons that were picked from it.
 */
function secretsOf(layout: Layout): Stat[] {
  const { ruleset } = layout;
  const { pools, advancement, armedWith } = ruleset.game.play;
  const marked = new Set<Stat>(columnsMarkedSecret(layout));
  if (marked.has(equipment)) marked.add(armedWith);
  const restsOnSecret = (stat: Stat): boolean =>
    [...ruleset.calculator.sourcesOf(stat)].some((source) => isSecret(source) || marked.has(source));
  const tallies = pools.filter(({ rules }) => rules.some(restsOnSecret)).flatMap(({ fields }) => fields);
  const raisesSecret = advancement.tracks.some(({ reads }) =>
    reads.some((input) => input.kind !== "table" && restsOnSecret(input)),
  );
  return [...columnsOf(ruleset).filter(restsOnSecret), ...tallies, ...(raisesSecret ? [advances] : [])];
}

/** A column that house rules add takes the place of a built-in of the same name. */
export function inForce(declared: Stat, { scope }: Ruleset): Stat {
  return scope.stat(declared.key) ?? declared;
}

function listedIn(name: ViewName, ruleset: Ruleset): Stat[] {
  const listed = name === "gm" ? [] : name === "player" ? playersColumns(ruleset) : publicColumns(ruleset);
  return listed.map((stat) => inForce(stat, ruleset));
}

function rosterColumns(layout: Layout): ShownColumn[] {
  return layout.keys().map((key, index) => ({
    header: cellText(layout.header[index]),
    key,
    column: layout.columnAt(index),
    index,
  }));
}

function columnsCalled(name: string, present: readonly ShownColumn[], ruleset: Ruleset): ShownColumn[] {
  const column = matchHeader(name, ruleset.scope)?.column;
  const tests: ((each: ShownColumn) => boolean)[] = [
    (each) => each.header.trim() === name,
    (each) => column !== undefined && each.column === column,
    (each) => each.key === name || (fold(name) !== "" && fold(each.header) === fold(name)),
  ];
  const found = tests.map((test) => present.filter(test)).find(({ length }) => length > 0);
  if (found) return found;
  if (column) return [{ header: column.label, key: column.key, column }];
  const names = [...present.map(({ header }) => header), ...columnsOf(ruleset).map(({ key }) => key)];
  throw new Refusal(`There is no column called ${quoted(name)}. ${suggestion(name, names)}`);
}

/** The GM's header may carry a remark that is not for players: "STR (cursed)". */
function plainlyHeaded(shown: ShownColumn, { places }: Layout): ShownColumn {
  if (!shown.column) return shown;
  const unit = places.get(shown.column)?.unit;
  return { ...shown, header: `${shown.column.label}${unit ? ` (${unit})` : ""}` };
}

export function viewOf(layout: Layout, { view: name = "gm", columns: asked = [] }: ViewChoice = {}): View {
  const { ruleset } = layout;
  const present = rosterColumns(layout);
  const found = asked.flatMap((each) => columnsCalled(each.trim(), present, ruleset));
  const chosen = new Map(found.map((shown) => [shown.key, shown]));
  const named = new Set<Stat>(found.flatMap(({ column }) => column ?? []));

  const isWhole = name === "gm" && asked.length === 0;
  const secrets = name === "gm" ? [] : secretsOf(layout).filter((stat) => !named.has(stat));
  const visible = new Set([...listedIn(name, ruleset).filter((stat) => !secrets.includes(stat)), ...named]);
  const shows = (stat: Stat): boolean => isWhole || visible.has(inForce(stat, ruleset));
  const isShown = ({ key, column }: ShownColumn): boolean =>
    column ? shows(column) : isWhole || chosen.has(key);
  const columns =
    name === "gm"
      ? [...(isWhole ? present : chosen.values())]
      : [...present.filter(isShown), ...[...chosen.values()].filter(({ index }) => index === undefined)].map(
          (shown) => plainlyHeaded(shown, layout),
        );
  const hidden = present.filter((shown) => !isShown(shown)).map(({ header, key }) => header || key);
  return { name, layout, isWhole, columns, hidden, named, secrets, shows };
}

const MOST_HEADERS_TO_NAME = 8;

/** Names what a player would not get, and the GM might expect them to: all but the GM's secrets. */
export function hiddenNotice({ name, layout, columns }: View): string | undefined {
  const shown = new Set(columns.map(({ index }) => index));
  const headers = rosterColumns(layout)
    .filter(({ column, index }) => name === "player" && !shown.has(index) && !(column && isSecret(column)))
    .map(({ header, key }) => quoted(header || key));
  if (headers.length === 0) return undefined;
  const more = headers.length - MOST_HEADERS_TO_NAME;
  const listed = more > 0 ? [...headers.slice(0, MOST_HEADERS_TO_NAME), `${more} more`] : headers;
  return `The player view leaves out ${joinWords(listed)}.`;
}
