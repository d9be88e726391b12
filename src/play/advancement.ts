// Raises: making one, listing those that a character could make, and recording one that was made by hand.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoized } from "../engine/basics/memoized.js";
import { tidy } from "../engine/basics/numbers.js";
import { capitalized, fold, quoted, suggestion } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import type { NewValues } from "../engine/declare/play/actor.js";
import { advances, place, type Placed, priceOf } from "../engine/declare/play/advancement.js";
import {
  type Advance,
  advanceEntry,
  advanceOf,
  type Track,
  withEntry,
} from "../engine/declare/play/tracks.js";
import { oneOf } from "../engine/declare/table.js";
import { type Entries, toCell } from "../engine/declare/value.js";
import { rollingDice } from "../engine/dice/dice.js";
import { RecordedThrows, type Throws } from "../engine/dice/throws.js";
import { type Cell, cellText } from "../engine/reading/cell.js";
import { listReader } from "../engine/reading/list.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import type { CharacterRecord } from "../roster/record.js";
import { RulesetActor } from "./actor.js";
import type { Consequence } from "./order.js";

const MOST_ROLLED_STEPS = 100;

const readAdvance = memoized((what): Advance => {
  const entries = listReader(oneOf([]), true)(what);
  if (entries instanceof Unreadable) throw new Refusal(entries.describe("What"));
  const [only, other] = entries ?? [];
  if (only && !other) return advanceOf(only);
  throw new Refusal(only ? `${quoted(what)} is several things. Raise one at a time.` : "Say what to raise.");
});

function offersOf(actor: RulesetActor): { kind: string; what: string }[] {
  return actor.ruleset.game.play.advancement.tracks.flatMap(({ kind, offers, isFixedBecause }) => {
    const names = isFixedBecause ? [] : orRefusal(() => offers(actor));
    return names instanceof Refusal ? [] : names.map((what) => ({ kind, what }));
  });
}

function placed(actor: RulesetActor, what: string): Placed {
  const ladder = actor.ruleset.game.play.advancement;
  const typed = readAdvance(what);
  // A name may end in a number of its own, or hold a comma.
  const found =
    place(actor, ladder, typed) ?? place(actor, ladder, { ...typed, name: what, steps: null, details: [] });
  if (found?.track.isFixedBecause) throw new Refusal(`${capitalized(found.track.isFixedBecause)}.`);
  if (found) return found;
  const names = offersOf(actor).map((offer) => offer.what);
  throw new Refusal(
    `${actor.name} has no ${quoted(typed.name)} to ${typed.isLoss ? "lose" : "raise"}. ${suggestion(what, names)}`,
  );
}

/** Advances with one more. Steps join the latest entry for the same thing, where nothing would be lost by it. */
function recorded(list: Entries | null, { track, advance }: Placed): Entries | null {
  const latest = list?.filter(({ name }) => fold(name) === fold(advance.name)).pop();
  const earlier = latest && advanceOf(latest);
  const steps = [earlier?.steps ?? 0, advance.steps ?? 0];
  const isAlike =
    earlier &&
    !track.isRolled &&
    !earlier.isLoss &&
    !advance.isLoss &&
    steps.every((each) => each > 0) &&
    earlier.details.join() === advance.details.join() &&
    (earlier.cost === null) === (advance.cost === null);
  if (!isAlike) return withEntry(list, undefined, advanceEntry(advance));
  const cost = advance.cost === null ? null : tidy(advance.cost + (earlier.cost ?? 0));
  return withEntry(
    list,
    latest,
    advanceEntry({ ...advance, steps: (steps[0] ?? 0) + (steps[1] ?? 0), cost }),
  );
}

interface Raised {
  readonly after: RulesetActor;
  readonly edits: NewValues;
  readonly cost: number;
  readonly working: string;
}

function gained(actor: RulesetActor, { track, advance }: Placed, throws: Throws): Raised {
  const gain = track.gain(actor, advance, throws);
  const made = { track, advance: gain.advance };
  const edits: NewValues = [...gain.edits, [advances, recorded(actor.get(advances), made)]];
  const after = actor.after(edits);
  const cost = priceOf(actor.ruleset.game.play.advancement, made, actor, after);
  return { after, edits, cost, working: gain.working };
}

function findingsOf({ ruleset, values }: RulesetActor): Finding[] {
  return ruleset.judge(values).filter(({ code }) => code !== "xp-overspent");
}

/** The game's own checks judge a raise, so that waivers and house rules hold for it too. */
function newFindings(before: RulesetActor, after: RulesetActor): Finding[] {
  const found = findingsOf(after);
  const standing = found.length === 0 ? [] : findingsOf(before);
  return found.filter(({ code, field }) => {
    const same = standing.findIndex((other) => other.code === code && other.field === field);
    return same < 0 || standing.splice(same, 1).length === 0;
  });
}

function refuseErrors(findings: readonly Finding[]): void {
  const error = findings.find(({ severity }) => severity === "error");
  if (error) throw new Refusal(`The rules do not allow that raise (${error.code}): ${error.message}`);
}

/** The steps of one advance, and how many such advances are made. Only one that is rolled is made several times. */
function sizeOf(
  { isRolled }: Track,
  typed: Advance,
  amount: number | null,
): { steps: number | null; times: number } {
  if (amount !== null && typed.steps !== null && amount !== (isRolled ? 1 : typed.steps))
    throw new Refusal(`The steps are given as both ${typed.steps} and ${amount}. Keep one.`);
  const steps = typed.steps ?? (isRolled || amount === 1 ? null : amount);
  const times = isRolled ? (amount ?? 1) : 1;
  if (steps === 0 || times < 1 || !Number.isInteger(steps ?? times))
    throw new Refusal("A raise is in whole steps. Give 1 or more.");
  if (times > MOST_ROLLED_STEPS) throw new Refusal(`The limit is ${MOST_ROLLED_STEPS} rolled steps at once.`);
  return { steps, times };
}

/** The order's day, as a remark that can stand in a list's brackets. */
function dateIn(date: Cell | undefined): string[] {
  const day = cellText(date)
    .replace(/[T ]\d\d?:\d\d.*/, "")
    .replace(/[;,()[\]]/g, "")
    .trim();
  return day === "" ? [] : [day];
}

export function raise(
  actor: RulesetActor,
  what: string,
  amount: number | null,
  date: Cell | undefined,
  throws: Throws,
): Consequence {
  const { advancement, datesAdvances } = actor.ruleset.game.play;
  const { track, advance: typed } = placed(actor, what);
  const { steps, times } = sizeOf(track, typed, amount);
  const details = [...typed.details, ...(datesAdvances ? dateIn(date) : [])];

  let all: Raised = { after: actor, edits: [], cost: 0, working: "" };
  for (let i = 0; i < times; i++) {
    // A price in brackets is for the whole raise.
    const advance = { ...typed, details, steps, cost: i > 0 && typed.cost !== null ? 0 : typed.cost };
    const step = gained(all.after, { track, advance }, throws);
    const working = [all.working, step.working].filter(Boolean).join("; ");
    all = { ...step, edits: [...all.edits, ...step.edits], cost: tidy(all.cost + step.cost), working };
  }
  const findings = newFindings(actor, all.after);
  refuseErrors(findings);
  const held = actor.need(advancement.xpLeft);
  if (all.cost > Math.max(0, held))
    throw new Refusal(`That costs ${all.cost} xp, and ${actor.name} has only ${Math.max(0, held)} left.`);
  const paid = all.cost === 0 ? "No xp" : `XP ${held} − ${all.cost} = ${tidy(held - all.cost)}`;
  const warnings = findings.map(({ message }) => `. Warning: ${message.replace(/\.$/, "")}`).join("");
  return {
    edits: all.edits,
    total: all.cost,
    outcome: "Raised",
    working: `${all.working}. ${paid}${warnings}`,
  };
}

/** One step that a character might take. */
export interface Raise {
  /** For the order `{ action: "raise", what }`. */
  readonly what: string;
  readonly group: string;
  /** What it would do: `Firearms 2 → 3`. */
  readonly label: string;
  /** In xp. */
  readonly cost: number;
  readonly isAffordable: boolean;
  /** Why the rules do not allow it, whatever the xp. */
  readonly refusal?: string;
}

/** Dice for a raise that is only being priced. */
function anyThrows(): Throws {
  return new RecordedThrows("", rollingDice(0));
}

export function raisesOf(ruleset: Ruleset, character: Character): Raise[] {
  const actor = new RulesetActor(ruleset, character);
  const held = Math.max(0, ruleset.get(ruleset.game.play.advancement.xpLeft, character.values) ?? 0);
  return offersOf(actor).flatMap(({ kind, what }): Raise[] => {
    const found = orRefusal(() => placed(actor, what));
    const raised = found instanceof Refusal ? found : orRefusal(() => gained(actor, found, anyThrows()));
    if (found instanceof Refusal || raised instanceof Refusal) return [];
    const { cost, after, working } = raised;
    const refused = orRefusal(() => refuseErrors(newFindings(actor, after)));
    const refusal = refused instanceof Refusal ? refused.message : undefined;
    const label = found.track.isRolled ? what : working;
    return [{ what, group: kind, label, cost, isAffordable: cost <= held, refusal }];
  });
}

/** An entry for Advances that would account for a finding. */
export interface Recording {
  /** The entry: `Body +1`. */
  readonly label: string;
  readonly cost: number;
  readonly changes: CharacterRecord;
}

/** Each single advance that, once recorded, clears a finding of one of creation's checks and brings no other. */
export function recordingsFor(ruleset: Ruleset, character: Character, finding: Finding): Recording[] {
  if (!ruleset.checks.some(({ code, creation }) => code === finding.code && creation)) return [];
  const actor = new RulesetActor(ruleset, character);
  const { advancement } = ruleset.game.play;
  const list = orRefusal(() => actor.get(advances));
  if (list instanceof Refusal) return [];
  const isSame = ({ code, field }: Finding): boolean => code === finding.code && field === finding.field;

  const found = new Map<string, Recording>();
  for (const track of advancement.tracks) {
    const held = track.isFixedBecause ? [] : orRefusal(() => track.held?.(actor) ?? []);
    for (const what of held instanceof Refusal ? [] : held) {
      const advance = readAdvance(what);
      if (found.has(advance.name + advance.details.join())) continue;
      const entries = recorded(list, { track, advance });
      const after = actor.after([[advances, entries]]);
      if (findingsOf(after).some(isSame) || newFindings(actor, after).length > 0) continue;
      const [was = 0, now = 0] = [actor, after].map(
        ({ values }) => ruleset.get(advancement.xpSpent, values) ?? 0,
      );
      const changes = { [advances.key]: toCell(entries) };
      found.set(advance.name + advance.details.join(), { label: what, cost: tidy(now - was), changes });
    }
  }
  return [...found.values()];
}
