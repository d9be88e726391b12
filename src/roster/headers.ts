import { memoized, memoizedFor } from "../engine/basics/memoized.js";
import { fold, slipsBetween } from "../engine/basics/words.js";
import { xpGained } from "../engine/declare/play/advancement.js";
import { type Column, namesOf } from "../engine/declare/stat.js";
import type { Scope } from "../engine/formula/scope.js";
import { SPREADSHEET_ERROR } from "../engine/reading/cell-reader.js";
import { type Cell, cellText } from "../engine/reading/cell.js";
import { plainText } from "../engine/reading/number.js";
import { isConvertible } from "../engine/reading/units.js";

export interface HeaderMatch {
  readonly column: Column;
  /** The unit that the header gives its bare numbers, where that is not the column's own. */
  readonly unit?: string;
  /** The header has a remark in brackets, so it gives way to one that has none. */
  readonly isLoose?: boolean;
  /** A number typed in this derived column is the GM's, as under `Max HP`. */
  readonly isTyped?: boolean;
  /** It holds what is left of a pool, and stands for the pool's Lost column, as `Current HP` does. */
  readonly isPresent?: boolean;
}

const LONGEST_HEADER = 100;
const REMARK = /^(.+?) ?[([]([^()[\]]*)[)\]]$/;
const UNIT_LIKE = /^(c?m|km|kg|ft|lbs?|g|s|%|\$|pts|points|years|yrs|met(er|re)s|feet)(\/\w+)?$/;

const OF_A_POOL = /^(cur(r|rent)?|now|remaining)$/;

function columnNamed(name: string, scope: Scope): Column | undefined {
  const stat = scope.stat(name);
  return stat?.kind === "setting" ? undefined : stat;
}

/** The two parts of a header that ends in a remark in brackets, in lower case. */
export function splitHeader(text: string): { name: string; remark: string } | undefined {
  const [, name, remark = ""] = REMARK.exec(plainText(text.slice(0, LONGEST_HEADER)).toLowerCase()) ?? [];
  return name === undefined ? undefined : { name, remark };
}

function matchText(text: string, scope: Scope): HeaderMatch | null {
  // Names are compared without their punctuation, so #NAME? would pass for Name.
  if (SPREADSHEET_ERROR.test(text)) return null;
  const exact = columnNamed(text, scope);
  if (exact) return { column: exact };

  const { name = "", remark = "" } = splitHeader(text) ?? {};
  const column = columnNamed(name, scope);
  if (!column) return null;
  const ownUnit = column.format.type === "number" ? column.format.unit : undefined;
  if (columnNamed(remark, scope) === column || remark === ownUnit?.toLowerCase()) return { column };
  if (isConvertible(remark, ownUnit)) return column.kind === "field" ? { column, unit: remark } : null;
  // "STUN (rolled)" is the GM's own tally, and "Height (hands)" would be misread.
  const isSafe =
    column.kind === "field"
      ? ownUnit !== "cm" && ownUnit !== "kg" && !OF_A_POOL.test(remark)
      : !ownUnit && (UNIT_LIKE.test(remark) || remark === "bonus");
  return isSafe ? { column, isLoose: true } : null;
}

// After every write, the sidebar tries a tab's headers against each game again.
const matcherFor = memoizedFor((scope: Scope) => memoized((text) => matchText(text, scope)));

/** The column that a header names: `RSIL`, `Resilience`, `Height (cm)`. */
export function matchHeader(cell: Cell | undefined, scope: Scope): HeaderMatch | undefined {
  if (typeof cell !== "string" || cell.length > LONGEST_HEADER) return undefined;
  return matcherFor(scope)(cell) ?? undefined;
}

/** The column for play that a header may stand for: XP Gained for `XP`, Armed With for `Weapons`, or a renamed pool's for `Health Lost`. */
export function playColumnMeant(cell: Cell | undefined, absent: readonly Column[]): Column | undefined {
  const text = cellText(cell).slice(0, LONGEST_HEADER).trim();
  if (["xp", "exp", "experience"].includes(fold(text))) return absent.find((column) => column === xpGained);
  if (/^(weapons?|attacks)$/i.test(text)) return absent.find(({ key }) => key === "armed_with");
  if (!/.[ _]lost$/i.test(text)) return undefined;
  return absent.find(({ key, houseRule }) => houseRule !== undefined && key.endsWith("_lost"));
}

/** The name, among `names`, that an unknown header was probably meant to be. */
export function misspeltName(cell: Cell | undefined, names: readonly string[]): string | undefined {
  const typed = fold(
    cellText(cell)
      .slice(0, LONGEST_HEADER)
      .replace(/[([].*/, ""),
  );
  const allowed = typed.length < 3 ? 0 : typed.length < 8 ? 1 : 2;
  return names.find((name) => fold(name)[0] === typed[0] && slipsBetween(typed, fold(name)) <= allowed);
}

export function misspeltColumn<C extends Column>(
  cell: Cell | undefined,
  absent: readonly C[],
): C | undefined {
  if (SPREADSHEET_ERROR.test(cellText(cell))) return undefined;
  // "Concept 4" is no slip for "Concept 1", nor "Page" for "Age".
  const digits = (text: string): string => text.replace(/\D/g, "");
  return absent.find(
    (column) => digits(column.key) === digits(cellText(cell)) && misspeltName(cell, namesOf(column)),
  );
}
