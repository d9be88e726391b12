// Compiles what a drawing's cell says to a cell formula, for one row of the roster.

import type { Stat } from "../../../engine/declare/stat.js";
import { cellText } from "../../../engine/reading/cell.js";
import { splitRemark } from "../../../engine/reading/number.js";
import { type BarPhrase, EMPTY_BOX, FULL_BOX, type Phrase } from "../../../exports/tabs/phrase.js";
import { inForce } from "../../../exports/view.js";
import type { Character } from "../../../roster/character.js";
import type { Layout } from "../../../roster/layout.js";
import type { Catalog } from "../catalog.js";
import { Compiler } from "../formulas/compiler.js";
import { choose, FALSE, holds, TRUE } from "../formulas/conditions.js";
import { checkedLists, ifReadable } from "../formulas/list-check.js";
import { type Contingent, NO_EXCEPTIONS, type Surroundings } from "../formulas/operands.js";
import { BLANK, cellAt, longLiteral, unlessUnwritable } from "../formulas/text.js";

const NOTHING: Contingent = { text: BLANK, isFilled: FALSE };
const LONGEST_TEXT = 32_767;

function anyOf(conditions: readonly string[]): string {
  if (conditions.includes(TRUE)) return TRUE;
  return conditions.length > 1 ? `OR(${conditions.join()})` : (conditions[0] ?? FALSE);
}

/** `value` is a number wherever the stat is one. */
function withUnit(value: string, { format }: Stat): string {
  const { signed = false, unit = "" } = format.type === "number" ? format : {};
  if (unit === "$") return `"$"&FIXED(${value},IF(${value}=INT(${value}),0,2))`;
  return `${signed ? `IF(${value}>0,"+","")&` : ""}${value}&${longLiteral(unit === "%" || !unit ? unit : ` ${unit}`)}`;
}

export class PhraseCompiler {
  private readonly surroundings: Surroundings;
  private compiler: Compiler;

  constructor(
    private readonly layout: Layout,
    catalog: Catalog,
    characters: readonly Character[],
  ) {
    // A stat block's 7 (2d6) has to count as 7. Reading a column in that way would lose its default.
    const remarked = [...layout.places.values()].filter(
      ({ column, index }) =>
        column.format.type === "number" &&
        !(column.kind === "field" && layout.ruleset.calculator.calculationOf(column)) &&
        characters.some(({ cells }) => splitRemark(cellText(cells[index]))),
    );
    const exceptions = { ...NO_EXCEPTIONS, remarked: new Set(remarked.map(({ column }) => column)) };
    this.surroundings = { layout, catalog, exceptions, refer: (name) => name };
    this.compiler = new Compiler(this.surroundings);
  }

  /** `""` for what the roster has no means to work out. */
  formula(phrase: Phrase): string {
    // A new one knows only of the lists that this phrase reads.
    this.compiler = new Compiler(this.surroundings);
    const formula = this.unchecked(phrase);
    if (formula === BLANK) return formula;
    return (
      unlessUnwritable(() => ifReadable(checkedLists(this.layout, this.compiler.tallies), formula)) ?? BLANK
    );
  }

  private unchecked(phrase: Phrase): string {
    const { text, isFilled } = this.compile(phrase);
    // Joining nothing gives a blank by itself.
    return text.startsWith("MID(") ? text : choose(isFilled, text, BLANK);
  }

  private compile(phrase: Phrase): Contingent {
    return unlessUnwritable(() => this.written(phrase)) ?? NOTHING;
  }

  private written(phrase: Phrase): Contingent {
    if (typeof phrase === "string")
      return phrase === "" ? NOTHING : { text: longLiteral(phrase), isFilled: TRUE };
    switch (phrase.kind) {
      case "bar":
        return this.bar(phrase);
      case "value":
        return this.value(phrase.stat, phrase.ifTyped);
      case "weapons":
        return this.value(phrase.stat);
      case "formula":
        return this.compiler.inline(phrase.formula);
      case "own": {
        const cell = cellAt(phrase.column.index ?? 0);
        return { text: `TRIM(${cell})`, isFilled: `${cell}<>""` };
      }
      case "joined":
        return this.joined(phrase.parts, phrase.separator);
      case "labelled": {
        const { text, isFilled } = this.compile(phrase.value);
        return { text: `${this.unchecked(phrase.label)}&" "&${text}`, isFilled };
      }
      case "either": {
        const [first, second] = [this.compile(phrase.first), this.compile(phrase.second)];
        return {
          text: choose(first.isFilled, first.text, second.text),
          isFilled: anyOf([first.isFilled, second.isFilled].filter((each) => each !== FALSE)),
        };
      }
      case "when": {
        const { text, isFilled } = this.compiler.inline(phrase.formula);
        return { text: longLiteral(phrase.then), isFilled: holds([isFilled, `(${text}<>0)`]) };
      }
    }
  }

  private value(declared: Stat, ifTyped = false): Contingent {
    const stat = inForce(declared, this.layout.ruleset);
    const place = stat.kind === "setting" ? undefined : this.layout.places.get(stat);
    const isTypedOnly = ifTyped && stat.kind === "field" && typeof stat.default === "string";
    const { text, isFilled, ifAny } = this.compiler.operands.of(stat);
    if (!place) return isTypedOnly ? NOTHING : { text: withUnit(text, stat), isFilled };
    // A cell that holds no number, where it should, is shown as it is.
    const value = isTypedOnly ? cellAt(place.index) : ifAny;
    const [plain, shown] = [`${value}&""`, withUnit(value, stat)];
    return { text: choose(`ISNUMBER(${value})`, shown, plain), isFilled: `${value}<>""` };
  }

  private joined(parts: readonly Phrase[], separator: string): Contingent {
    const possible = parts.map((part) => this.compile(part)).filter(({ isFilled }) => isFilled !== FALSE);
    if (possible.length <= 1) return possible[0] ?? NOTHING;
    const pieces = possible.map(({ text, isFilled }) =>
      choose(isFilled, `${longLiteral(separator)}&${text}`, BLANK),
    );
    return {
      text: `MID(${pieces.join("&")},${separator.length + 1},${LONGEST_TEXT})`,
      isFilled: anyOf(possible.map(({ isFilled }) => isFilled)),
    };
  }

  private bar({ amount, maximum, boxes }: BarPhrase): Contingent {
    const [part, whole] = [this.compiler.inline(amount), this.compiler.inline(maximum)];
    const count = `MIN(${boxes},ROUNDUP(${whole.text},0))`;
    const full = `MAX(0,MIN(${count}-IF(${part.text}<${whole.text},1,0),ROUNDUP(ROUND(${count}*${part.text}/${whole.text},9),0)))`;
    const drawn = `LEFT(REPT("${FULL_BOX}",${full})&REPT("${EMPTY_BOX}",${boxes}),${count})&" "&`;
    return {
      text: `${boxes > 0 ? drawn : ""}${part.text}&" / "&${whole.text}`,
      isFilled: holds([part.isFilled, whole.isFilled, `(${whole.text}>0)`]),
    };
  }
}
