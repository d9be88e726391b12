// Effects live in a character's row, as in `Poisoned (3 rounds); Prone`, so formulas can read them.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { counted, fold, joinWords, quoted, slipsBetween, withThousands } from "../engine/basics/words.js";
import { activeEffects } from "../engine/declare/play/play.js";
import { entryCalled, withEntry } from "../engine/declare/play/tracks.js";
import type { Field } from "../engine/declare/stat.js";
import { oneOf } from "../engine/declare/table.js";
import { type Entries, type Entry, entry } from "../engine/declare/value.js";
import { listReader } from "../engine/reading/list.js";
import { plainText } from "../engine/reading/number.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { RulesetActor } from "./actor.js";
import type { Amount } from "./amount.js";
import type { Consequence } from "./order.js";

export interface ActiveEffect {
  /** With any level: `Exhaustion 2`. */
  readonly name: string;
  /** `null` for one that lasts until it is ended. */
  readonly rounds: number | null;
}

const ROUNDS = /^(\d{1,9}) ?(?:rounds?|rds?|r)$/i;

/** A GM's own list of that name serves as well. */
function columnOf({ ruleset }: RulesetActor): Field<Entries> {
  const own = ruleset.scope.stat(activeEffects.key);
  return own?.kind === "field" && own.format.type === "list" ? (own as Field<Entries>) : activeEffects;
}

function roundsOf({ details }: Entry): number | null {
  const digits = details.map((detail) => ROUNDS.exec(detail)?.[1]).find(Boolean);
  return digits === undefined ? null : Number(digits);
}

function lasting({ name, number, details }: Entry, rounds: number | null): Entry {
  return entry(name, number, [
    ...(rounds === null ? [] : [counted(rounds, "round")]),
    ...details.filter((detail) => !ROUNDS.test(detail)),
  ]);
}

export function effectsOn(actor: RulesetActor): ActiveEffect[] {
  return (actor.get(columnOf(actor)) ?? []).map((each) => ({
    name: entry(each.name, each.number).text,
    rounds: roundsOf(each),
  }));
}

function readEffect(text: string): Entry {
  const entries = listReader(oneOf([]), true)(text);
  if (entries instanceof Unreadable) throw new Refusal(entries.describe("The effect"));
  const [only, other] = entries ?? [];
  if (!only || other)
    throw new Refusal(
      only ? `${quoted(text)} is several effects. Give one at a time.` : "Name the effect, as in Poisoned.",
    );
  if (only.name.length <= LIMITS.effectCharacters) return only;
  throw new Refusal(`An effect's name can have ${LIMITS.effectCharacters} characters at most. Shorten it.`);
}

/** The effects that the rules know of: those that a formula asks about or an action gives, and a table's that one sums. */
export const knownEffects = memoizedFor(
  ({ houseRules, game, scope, calculator }: Ruleset): readonly string[] => {
    const text = houseRules.lines.map(({ value }) => value).join("\n");
    const named = (pattern: RegExp): string[] =>
      (text.match(pattern) ?? []).map((found) => found.replace(pattern, "$1"));
    const tables = named(/active.effects\s*,\s*(?:"\{)?(\w+)(?:\.\w|\})/gi).flatMap(
      (key) => scope.table(key) ?? [],
    );
    const given = game.play.actions.flatMap(({ steps }) =>
      steps.flatMap(({ verb, what }) =>
        verb === "effect" ? what.replace(/^-| [+-]?\d+\b.*| ?\(.*/g, "") : [],
      ),
    );
    const all = [
      ...tables.flatMap((table) => calculator.table(table).names),
      ...named(/active.effects\s*,\s*"([^"{]+)"/gi),
      ...given,
    ];
    return [...new Map(all.map((name) => [fold(name), name])).values()].sort();
  },
);

/** Blessed and Bless have one stem, as do Stun and Stunned. */
function stemOf(folded: string): string {
  return folded.replace(/(ed|ing|ion|e)$/, "").replace(/(.)\1$/, "$1");
}

/** One new letter makes another word of a name this short, as it makes Deaf of Dead. */
const SHORT_NAME = 4;

function isSlipFor(text: string, known: string): boolean {
  const [typed, name] = [fold(text), fold(known)];
  const mayBeSlip = name.length > SHORT_NAME || typed.split("").every((letter) => name.includes(letter));
  return stemOf(typed) === stemOf(name) || (mayBeSlip && slipsBetween(typed, name) === 1);
}

/**
 * Refuses an effect that the GM meant the rules to read, and that they would not: a slip for one that they know, or
 * the name of one of `columns`. Any other name is the GM's own, and so is one that the character has already.
 */
export function refuseNearMiss(actor: RulesetActor, what: string, columns: readonly Field[]): void {
  const { name } = readEffect(plainText(what).replace(/^-/, ""));
  const known = knownEffects(actor.ruleset);
  if (known.some((each) => fold(each) === fold(name)) || entryCalled(actor.get(columnOf(actor)), name))
    return;
  const column = columns.find(({ label }) => isSlipFor(name, label));
  if (column)
    throw new Refusal(`${column.label} is a column of numbers, and no effect. Use set, gain or spend.`);
  const meant = known.find((each) => isSlipFor(name, each));
  if (meant !== undefined)
    throw new Refusal(
      `No rule reads ${quoted(name)}. Did you mean ${meant}? If it is your own, type it under ${columnOf(actor).label}.`,
    );
}

/** Begins an effect, in place of any of its name. With a minus before the name, it ends one. */
export function changeEffect(actor: RulesetActor, what: string, amount: Amount | null): Consequence {
  const isEnded = plainText(what).startsWith("-");
  const typed = readEffect(isEnded ? plainText(what).slice(1) : what);
  const column = columnOf(actor);
  const list = actor.get(column);
  const old = entryCalled(list, typed.name);
  if (isEnded) {
    if (amount) throw new Refusal("An effect that is ended takes no amount. Clear it.");
    if (!old) return { edits: [], total: null, outcome: "No change", working: `No ${typed.name} to end` };
    return {
      edits: [[column, withEntry(list, old)]],
      total: null,
      outcome: "Ended",
      working: `${old.name} ends`,
    };
  }
  const rounds = amount?.value ?? roundsOf(typed);
  if (amount?.stopsAtLimit && amount.value < 1)
    return { edits: [], total: 0, outcome: "No change", working: `${amount.working}no ${typed.name}` };
  if (rounds !== null && (!Number.isInteger(rounds) || rounds < 1 || rounds > LIMITS.effectRounds))
    throw new Refusal(
      `An effect lasts 1 to ${withThousands(LIMITS.effectRounds)} whole rounds. Leave the amount blank for one that lasts until it is ended.`,
    );
  const details = typed.details.length > 0 ? typed.details : (old?.details ?? []);
  const begun = lasting({ ...typed, name: old?.name ?? typed.name, details }, rounds);
  return {
    edits: [[column, withEntry(list, old, begun)]],
    total: rounds,
    outcome: begun.name,
    working: `${amount?.working ?? ""}${begun.text}`,
  };
}

/** Rounds pass. `undefined` where no effect is counted in rounds. `spared` names those that have only just begun. */
export function countDown(
  actor: RulesetActor,
  spared: readonly string[],
  rounds = 1,
): (Consequence & { readonly ended: readonly string[] }) | undefined {
  const column = columnOf(actor);
  const list = actor.get(column) ?? [];
  const isCounted = (each: Entry): boolean =>
    roundsOf(each) !== null &&
    !spared.some((name) => [each.name, entry(each.name, each.number).text].map(fold).includes(fold(name)));
  if (!list.some(isCounted)) return undefined;
  const isOver = (each: Entry): boolean => isCounted(each) && (roundsOf(each) ?? 0) <= rounds;
  const left = list
    .filter((each) => !isOver(each))
    .map((each) => (isCounted(each) ? lasting(each, (roundsOf(each) ?? 0) - rounds) : each));
  const ended = list.filter(isOver).map(({ name }) => name);
  const working =
    ended.length > 0 ? `${joinWords(ended)} ${ended.length === 1 ? "ends" : "end"}` : "A round passes";
  return {
    edits: [[column, left.length > 0 ? left : null]],
    total: null,
    outcome: ended.length > 0 ? "Ended" : "",
    working,
    ended,
  };
}

/** The names of the effects that have begun, or begun again, since a character had the `older` ones. */
export function begunSince(older: readonly ActiveEffect[], now: readonly ActiveEffect[]): string[] {
  return now
    .filter(({ name, rounds }) => !older.some((each) => each.name === name && each.rounds === rounds))
    .map(({ name }) => name);
}
