import { Fault } from "../basics/errors.js";
import { memoizedFor } from "../basics/memoized.js";
import { fold, joinWords, quoted, suggestion } from "../basics/words.js";
import type { Check, CheckDescription, Finding, ReportedFinding } from "../declare/check.js";
import { CREATION, overrides, STAT_BLOCK, waive } from "../declare/common-fields.js";
import type { Game } from "../declare/game.js";
import { GENERAL_CHECKS, generalFinding, valueFrom } from "../declare/general-checks.js";
import { statsIn } from "../declare/inputs.js";
import type { Column, Field, Rule, Stat } from "../declare/stat.js";
import type { Entries, Entry, Slot, Value } from "../declare/value.js";
import type { Scope } from "../formula/scope.js";
import { NO_HOUSE_RULES, type HouseRules } from "../house-rules/house-rules.js";
import { MOST_FINDINGS, splitList } from "../reading/list.js";
import { Unreadable, unreadable } from "../reading/unreadable.js";
import { AsMade } from "./as-made.js";
import { Calculator, type Observer, type Values } from "./calculator.js";
import { gatherer, type Gatherer } from "./gatherer.js";
import { statBlockTest, waives } from "./waivers.js";
import { overrideReader, overrideText, type Override } from "./overrides.js";

interface BoundCheck {
  readonly check: Check;
  readonly run: Check["run"];
  readonly gather: Gatherer;
}

export function checksOf(game: Game, houseRules = NO_HOUSE_RULES): CheckDescription[] {
  return [...game.checks, ...houseRules.checks, ...GENERAL_CHECKS];
}

/** A long list may be wrong throughout. The first few findings show how, and the rest would only cost time. */
const MOST_FINDINGS_A_CHECK = 20;
const ENOUGH = new Error("A check has reported enough.");

function faultFinding(column: Column, { message, fix, source }: Fault, fields: readonly Field[]): Finding {
  const field = fields.find(({ key }) => key === source) ?? column;
  return generalFinding("calculation", {
    field,
    message: `${field.label} cannot be worked out: ${message}.`,
    fix,
  });
}

function addFinding(
  findings: Finding[],
  { code, severity, yieldsTo }: Check,
  reported: ReportedFinding,
): void {
  const isSaid = findings.some((said) => said.field === reported.field && yieldsTo?.includes(said.code));
  if (!isSaid) findings.push({ ...reported, code, severity });
}

/** A game as one table plays it: the book's rules with that table's house rules applied. */
export class Ruleset {
  readonly calculator: Calculator;
  readonly asMade: AsMade;
  readonly scope: Scope;
  readonly fields: readonly Field[];
  readonly required: readonly Field[];
  /** The derived columns: the standard ones, those that house rules add, then the later ones. */
  readonly rules: readonly Rule[];
  /** The columns that a table has unasked, which leaves out the later ones. */
  readonly standardFields: readonly Field[];
  readonly standardRules: readonly Rule[];
  /** The game's checks, less those switched off. */
  readonly checks: readonly Check[];
  private readonly requiredSlots: readonly number[];
  private readonly boundChecks: readonly BoundCheck[];
  private readonly overridesSlot: number;
  /** Whether a row's numbers are taken as typed, by its Waive or by the house rule `game.stat_block`. */
  readonly isStatBlock: (values: readonly Slot[]) => boolean;
  private readonly readOverride: (text: string) => Override | Unreadable;

  constructor(
    readonly game: Game,
    readonly houseRules: HouseRules = NO_HOUSE_RULES,
  ) {
    const { severities } = houseRules;
    this.calculator = new Calculator(game.scope, houseRules, game.scope.stats);
    this.asMade = new AsMade(this.calculator, game);
    this.scope = game.scope.asRuled;
    this.overridesSlot = this.calculator.slotOf(overrides);
    this.isStatBlock = statBlockTest(this.calculator, houseRules.statBlock);
    this.readOverride = overrideReader(this.scope, this.calculator.table, this.isState);
    const isUnshadowed = (stat: Stat): boolean =>
      this.scope === game.scope || this.scope.stat(stat.key) === stat;
    this.fields = game.fields.filter(isUnshadowed);
    this.required = this.fields.filter(({ required }) => required);
    this.requiredSlots = this.required.map(this.calculator.slotOf);
    const isLater = (column: Column): boolean => game.laterColumns.has(column);
    const rules = game.rules.filter(isUnshadowed);
    this.standardFields = this.fields.filter((field) => !isLater(field));
    this.standardRules = rules.filter((rule) => !isLater(rule));
    this.rules = [...this.standardRules, ...rules.filter(isLater)];
    this.checks = [...game.checks, ...houseRules.checks].filter(({ code }) => severities.get(code) !== "off");
    this.boundChecks = this.checks.map((check) => ({
      check,
      run: check.run,
      gather: gatherer(check.inputs, this.calculator),
    }));
  }

  /** Whether a derived column only shows what has happened in play, as what is left of a pool does. */
  readonly isState = memoizedFor((rule: Rule): boolean => {
    const [{ rules, fields }, sources] = [this.game.play, this.calculator.sourcesOf(rule)];
    return rules.includes(rule) && fields.some((field) => sources.has(field));
  });

  /** A stat's value among a character's, or `null` where it has none. */
  get<T extends Value>(stat: Stat<T>, values: readonly Slot[]): T | null {
    return (values[this.calculator.slotOf(stat)] ?? null) as T | null;
  }

  /** The later inputs that bring a later derived column into a table. */
  laterInputsOf(rule: Rule): Field[] {
    const { laterColumns, play, released } = this.game;
    if (!laterColumns.has(rule)) return [];
    const sources = this.calculator.sourcesOf(rule);
    // What has been lost of a house rule's pool is a standard column, yet brings Play Status with it.
    const isLater = (field: Field): boolean =>
      laterColumns.has(field) || (!!field.houseRule && play.fields.includes(field));
    return this.fields.filter(
      (field) => isLater(field) && (sources.has(field) || field.key === released.comesWith?.[rule.key]),
    );
  }

  /** The derived columns that belong in a table: the standard ones, and later ones that it has or has an input for. */
  rulesFor(has: (column: Column) => boolean): Rule[] {
    return this.rules.filter(
      (rule) => !this.game.laterColumns.has(rule) || has(rule) || this.laterInputsOf(rule).some(has),
    );
  }

  /** A character's Overrides cell with these columns set, or with `null` unset. `undefined` where it cannot hold them. */
  overridesWith(
    values: readonly Slot[],
    set: readonly (readonly [Rule, Value | null])[],
  ): string | undefined {
    const listed = values[this.overridesSlot] as Entries | null | undefined;
    if (listed === undefined || !this.fields.includes(overrides)) return undefined;
    const isReplaced = ({ text }: Entry): boolean => {
      const read = this.readOverride(text);
      return !(read instanceof Unreadable) && set.some(([rule]) => rule === read.rule);
    };
    const added = set.flatMap(([rule, value]) => (value === null ? [] : overrideText(rule, value)));
    if (added.some((text) => splitList(text)?.length !== 1 || this.readOverride(text) instanceof Unreadable))
      return undefined;
    return [...(listed ?? []).filter((each) => !isReplaced(each)).map(({ text }) => text), ...added].join(
      "; ",
    );
  }

  /**
   * Fills in defaults and derived columns, in place, and adds a finding for each that cannot be worked out.
   * Without `findings`, such a column is left blank.
   */
  derive(values: Values, findings: Finding[] | undefined, typedValue?: Observer["typedValue"]): void {
    const onFault = (column: Column, fault: Fault): void => {
      if (!findings) {
        values[this.calculator.slotOf(column)] = null;
        return;
      }
      const isRepeat = findings.some(
        ({ fix, message }) => fix === fault.fix && message.includes(fault.message),
      );
      // One bad entry can trip many built-in rules; a GM's own formulas each get their finding.
      if (!isRepeat || this.houseRules.formulas.has(column))
        findings.push(faultFinding(column, fault, this.fields));
    };
    if (values[this.overridesSlot]) this.holdOverrides(values, findings ?? []);
    this.calculator.calculate(values, { typedValue, onFault });
    this.asMade.recountBudgets(values);
  }

  /** One finding for all the required fields that are blank. */
  findBlanks(inputs: readonly Slot[], isExcused: (field: Field) => boolean = () => false): Finding[] {
    if (this.requiredSlots.every((slot) => inputs[slot] !== null)) return [];
    const isExempt = ({ exemption }: Field): boolean =>
      exemption !== undefined && this.calculator.valueOf(exemption.when, inputs) === exemption.is;
    const blanks = this.required.filter(
      (field) => inputs[this.calculator.slotOf(field)] === null && !isExempt(field) && !isExcused(field),
    );
    const [field] = blanks;
    if (!field) return [];
    const message = `${joinWords(blanks.map(({ label }) => label))} ${blanks.length === 1 ? "is" : "are"} blank.`;
    return [
      generalFinding("missing", { field, message, fix: `Fill ${blanks.length === 1 ? "it" : "them"} in.` }),
    ];
  }

  /** Runs the checks on derived values, and returns what they and `earlier` leave after `waive` and house rules. */
  judge(values: readonly Slot[], earlier: readonly Finding[] = []): Finding[] {
    const findings = [...earlier];
    const waivers = this.get(waive, values);
    const isLifted = liftsCreation(waivers);
    const isWaived = (code: string): boolean => waives(waivers, code);
    const made = this.asMade.valuesOf(values);
    for (const { check, run, gather } of this.isStatBlock(values) ? [] : this.boundChecks) {
      const judged = check.creation || check.asMade ? made : values;
      const inputs =
        waivers && ((check.creation && isLifted) || isWaived(check.code)) ? null : gather(judged);
      if (!inputs) continue;
      let count = 0;
      try {
        run(inputs, (reported) => {
          const restated = judged === values ? reported : this.asMade.restated(reported, made, values);
          if (++count <= MOST_FINDINGS_A_CHECK) return addFinding(findings, check, restated);
          const message = `${reported.field.label} has more than ${MOST_FINDINGS_A_CHECK} entries to mend.`;
          addFinding(findings, check, {
            field: reported.field,
            message,
            fix: "Mend those, and check again.",
          });
          throw ENOUGH;
        });
      } catch (error) {
        if (error === ENOUGH) continue;
        if (!(error instanceof Fault)) throw error;
        const field = statsIn(check.inputs).find((stat) => stat.kind !== "setting") ?? waive;
        if (!findings.some(({ fix }) => fix === error.fix))
          findings.push(faultFinding(field, error, this.fields));
      }
    }
    if (!waivers) return findings.length === 0 ? findings : this.withSeverities(findings);
    const standing = [...findings, ...this.unknownWaivers(waivers)].filter(({ code }) => !isWaived(code));
    return this.withSeverities(standing);
  }

  withSeverities<F extends Finding>(findings: readonly F[]): F[] {
    return findings.flatMap((finding) => {
      const severity = this.houseRules.severities.get(finding.code) ?? finding.severity;
      return severity === "off" ? [] : [{ ...finding, severity }];
    });
  }

  /** A number that the GM has typed over its formula wins over one in Overrides, as the sheet shows that one. */
  private holdOverrides(values: Values, findings: Finding[]): void {
    const named = new Set<Rule>();
    for (const { text } of values[this.overridesSlot] as Entries) {
      const read = this.readOverride(text);
      if (read instanceof Unreadable) valueFrom(overrides, read, findings);
      else if (named.has(read.rule))
        valueFrom(overrides, unreadable(`lists ${read.rule.label} twice.`, "Keep one."), findings);
      else {
        named.add(read.rule);
        if (!this.calculator.isHeld(read.rule, values)) this.calculator.hold(values, read.rule, read.value);
      }
    }
  }

  private unknownWaivers(waivers: Entries): Finding[] {
    const codes = [
      CREATION,
      STAT_BLOCK,
      ...new Set(checksOf(this.game, this.houseRules).map(({ code }) => code)),
    ];
    return waivers
      .filter(({ name }) => !codes.some((code) => fold(code) === fold(name)))
      .slice(0, MOST_FINDINGS)
      .map(({ name }) => {
        const message = `Waive lists ${quoted(name)}, which is not a finding's code.`;
        return generalFinding("unknown-waiver", { field: waive, message, fix: suggestion(name, codes) });
      });
  }
}

export function liftsCreation(waivers: Entries | null): boolean {
  return waives(waivers, CREATION);
}
