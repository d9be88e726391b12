import { fold } from "../../../engine/basics/words.js";
import type { Check, CheckDescription, Severity } from "../../../engine/declare/check.js";
import { CREATION, STAT_BLOCK, waive } from "../../../engine/declare/common-fields.js";
import { GENERAL_CHECKS } from "../../../engine/declare/general-checks.js";
import { advances } from "../../../engine/declare/play/advancement.js";
import { parseFormula } from "../../../engine/formula/parse.js";
import type { Layout, Place } from "../../../roster/layout.js";
import { type Catalog, inlineList } from "../catalog.js";
import { Compiler } from "../formulas/compiler.js";
import { allOf, FALSE, not } from "../formulas/conditions.js";
import { ListCell } from "../formulas/lists.js";
import { beforeRemark, isAmong, NO_EXCEPTIONS } from "../formulas/operands.js";
import {
  cellAt,
  literal,
  rangesAt,
  withSubstitutions,
  unlessUnwritable,
  withinFormulaLimits,
} from "../formulas/text.js";

export interface ColumnHighlight {
  readonly index: number;
  readonly severity: Severity;
  readonly formula: string;
}

type Breach = readonly [place: Place | undefined, condition: () => string];

/** A conditional format in Sheets can reach another tab in no other way. */
function refer(name: string): string {
  return `INDIRECT("${name}")`;
}

/** Finds the conditions under which a roster's cells are colored. */
class Highlighter {
  private readonly compiler: Compiler;

  constructor(
    private readonly layout: Layout,
    private readonly catalog: Catalog,
  ) {
    this.compiler = new Compiler({ layout, catalog, exceptions: NO_EXCEPTIONS, refer, isForColor: true });
  }

  highlights(description: CheckDescription, breaches: readonly Breach[]): ColumnHighlight[] {
    const severity = this.layout.ruleset.houseRules.severities.get(description.code) ?? description.severity;
    if (severity === "off") return [];
    return breaches.flatMap(([place, condition]) => {
      const formula =
        place &&
        unlessUnwritable(() =>
          withinFormulaLimits(
            allOf([
              condition(),
              ...this.unwaived(description),
              ...this.unraised(description),
              ...this.unlessStatBlock(description),
            ]),
          ),
        );
      return place && formula && formula !== FALSE ? [{ index: place.index, severity, formula }] : [];
    });
  }

  breachesOf({ highlights = [], sharesOut }: Check): Breach[] {
    const { places, ruleset } = this.layout;
    const declared = highlights.map(({ field, formula }): Breach => [
      places.get(field),
      () =>
        this.compiler.test(typeof formula === "string" ? parseFormula(formula, ruleset.game.scope) : formula),
    ]);
    if (!sharesOut) return declared;
    const shares = sharesOut.fields.flatMap((field) => places.get(field) ?? []);
    const spread = this.compiler.operands.of(sharesOut.spread).text;
    const { onlyIf } = sharesOut;
    const applies = (): string[] =>
      onlyIf ? [this.compiler.test(parseFormula(onlyIf, ruleset.game.scope))] : [];
    return [
      ...declared,
      ...shares.map((place, i): Breach => [
        place,
        () => allOf([...applies(), isSurplus(place, shares.slice(0, i + 1), spread)]),
      ]),
    ];
  }

  /** For the findings that any game has, by their codes. */
  generalBreaches(code: string): Breach[] {
    const inputs = [...this.layout.places.values()].filter(({ column }) => column.kind === "field");
    return inputs.flatMap((place): Breach[] => {
      const { format } = place.column;
      const cell = cellAt(place.index);
      if (code === "unreadable" && format.type === "number") return [[place, () => isUnreadable(place)]];
      if (code !== "unknown-name" || !("options" in format) || format.open) return [];
      const { options } = format;
      const range = this.catalog.rangeName(options, options.nameColumn);
      if (format.type === "list") {
        const list = new ListCell(cell, {
          ...format,
          options: this.layout.ruleset.calculator.table(options),
        });
        return [[place, () => list.hasUnknownName(range && refer(range))]];
      }
      // Excel allows no array constant in a conditional format.
      const isUnknown =
        range === undefined
          ? `ISERROR(SEARCH(","&${cell}&",",","&${inlineList(options) ?? ""}&","))`
          : `NOT(${isAmong(refer(range), cell)})`;
      return [[place, () => allOf([`${cell}<>""`, isUnknown])]];
    });
  }

  /** Only the engine can take a character's advances back, so such a check colors nobody who has any. */
  private unraised({ creation, asMade }: CheckDescription & Pick<Check, "asMade">): string[] {
    const place = this.layout.places.get(advances);
    return place && (creation || asMade) ? [`${cellAt(place.index)}=""`] : [];
  }

  /** A stat block is colored only where a cell cannot be read. */
  private unlessStatBlock(description: CheckDescription): string[] {
    if (GENERAL_CHECKS.includes(description)) return [];
    const { statBlock } = this.layout.ruleset.houseRules;
    const byRule = statBlock && unlessUnwritable(() => not(this.compiler.test(statBlock)));
    return [
      ...this.unwaived({ ...description, code: STAT_BLOCK, creation: false }),
      ...(byRule ? [byRule] : []),
    ];
  }

  private unwaived({ code, creation }: CheckDescription): string[] {
    const place = this.layout.places.get(waive);
    if (!place) return [];
    const entries = withSubstitutions(cellAt(place.index), [
      ['" "', ""],
      ['"-"', ""],
      ['","', ";"],
      ["CHAR(10)", ";"],
    ]);
    const waivers = creation ? [code, CREATION] : [code];
    return waivers.map((waiver) => `ISERROR(SEARCH(${literal(`;${fold(waiver)};`)},";"&${entries}&";"))`);
  }
}

function isUnreadable({ column: { format }, index, unit }: Place): string {
  const cell = cellAt(index);
  const { whole, min, max } =
    format.type === "number" && unit === undefined
      ? format
      : { whole: false, min: undefined, max: undefined };
  const flaws = [
    ...(whole ? [`${cell}<>INT(${cell})`] : []),
    ...(min === undefined ? [] : [`${cell}<${min}`]),
    ...(max === undefined ? [] : [`${cell}>${max}`]),
  ];
  return `IF(ISNUMBER(${cell}),${flaws.length > 0 ? `OR(${flaws.join()})` : FALSE},AND(${cell}<>"",OR(ISERROR(FIND("(",${cell})),${beforeRemark(cell)}="")))`;
}

/** A number's third use, say, is surplus when the spread has no third occurrence of it to strike out. */
function isSurplus({ index }: Place, soFar: readonly Place[], spread: string): string {
  const cell = cellAt(index);
  const uses = rangesAt(soFar.map((place) => place.index)).map((range) => `COUNTIF(${range},${cell})`);
  const numbers = `";"&${withSubstitutions(spread, [
    ['"+"', ""],
    ['","', ";"],
    ['" "', ";"],
    ['";"', ";;"],
  ])}&";"`;
  return `IF(ISNUMBER(${cell}),SUBSTITUTE(${numbers},";"&${cell}&";","",${uses.join("+")})=${numbers},FALSE)`;
}

/** Errors come first, so that their color wins. */
export function findHighlights(layout: Layout, catalog: Catalog): ColumnHighlight[] {
  const highlighter = new Highlighter(layout, catalog);
  const all = [
    ...GENERAL_CHECKS.flatMap((check) =>
      highlighter.highlights(check, highlighter.generalBreaches(check.code)),
    ),
    ...layout.ruleset.checks.flatMap((check) => highlighter.highlights(check, highlighter.breachesOf(check))),
  ];
  return ["error", "warning"].flatMap((wanted) => all.filter(({ severity }) => severity === wanted));
}
