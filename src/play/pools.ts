// Finds the pool that an order means, and hits, heals, spends, fills or rests it.

import { Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { bestFirst, sum, tidy } from "../engine/basics/numbers.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import type { Subject } from "../engine/declare/play/actor.js";
import { xpGained } from "../engine/declare/play/advancement.js";
import type { Pool, PoolChange, Use } from "../engine/declare/play/pools.js";
import type { Stat } from "../engine/declare/stat.js";
import type { Slot } from "../engine/declare/value.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { RulesetActor } from "./actor.js";
import { type Amount, notNegative } from "./amount.js";
import { formulaIn } from "./formula.js";
import type { Consequence } from "./order.js";
import { amountOf, restBy, tallyUses } from "./tally.js";

export type PoolAction = "hit" | "heal" | "spend" | "gain" | "award";

const experience: Use = {
  options: () => ["xp"],
  find: (_, name) => (["experience", fold(xpGained.key)].includes(fold(name)) ? "xp" : undefined),
  apply(actor, demand) {
    const [total, before] = [amountOf(demand, "how much xp is awarded"), actor.get(xpGained) ?? 0];
    const after = tidy(before + total);
    return {
      edits: [[xpGained, after]],
      total,
      outcome: "Awarded",
      working: `XP Gained ${before} + ${total} = ${after}`,
    };
  },
};

/** The game's pools, each with the gauge and the uses that its tally gives it. */
export const poolsOf = memoizedFor(({ game }: Ruleset): readonly Pool[] =>
  game.play.pools.map((pool) => ({ ...(pool.tally && tallyUses(pool.tally)), ...pool })),
);

/** The usual one first: a resource for spending, and otherwise harm. Of several to heal, it is one that is hurt. */
function poolsFor(actor: RulesetActor, action: PoolAction): Pool[] {
  const rank = ({ isHarm = false, isHitFirst = false, tally }: Pool): number => {
    if (action === "spend" || action === "gain") return Number(!isHarm);
    const isHurt =
      action === "heal" && tally !== undefined && (actor.ruleset.get(tally.lost, actor.values) ?? 0) > 0;
    return isHarm ? 1 + Number(isHitFirst) + 2 * Number(isHurt) : 0;
  };
  return bestFirst(poolsOf(actor.ruleset), rank);
}

export function usesOf(actor: RulesetActor, action: PoolAction): Use[] {
  const uses = poolsFor(actor, action).flatMap(
    (pool) => pool[action] ?? (action === "gain" ? pool.award : undefined) ?? [],
  );
  return action === "award" ? [experience, ...uses] : action === "gain" ? [...uses, experience] : uses;
}

interface Chosen {
  readonly use: Use;
  readonly option: string | null;
}

/** A pool whose maximum cannot be read is not passed over, or what is meant for it would land on the next. */
function refuseUnreadable(actor: RulesetActor, action: PoolAction): void {
  const maxima = poolsFor(actor, action).flatMap(({ tally }) => tally?.maximum ?? []);
  const valueOf = (maximum: Stat): Slot => actor.values[actor.ruleset.calculator.slotOf(maximum)];
  const usual = maxima.find((maximum) => valueOf(maximum) !== null);
  if (usual && valueOf(usual) === undefined) actor.get(usual);
}

/** The pool of that name, or with no name the usual one. */
export function findUse(actor: RulesetActor, action: PoolAction, name: string): Chosen | undefined {
  if (name === "" && action !== "award" && actor.values.includes(undefined)) refuseUnreadable(actor, action);
  for (const use of usesOf(actor, action)) {
    if (name === "" && use.options(actor).length > 0) return { use, option: null };
    const option = use.find?.(actor, name) ?? use.options(actor).find((each) => fold(each) === fold(name));
    if (option !== undefined) return { use, option };
  }
  return undefined;
}

function noSuchPool(actor: RulesetActor, action: PoolAction, name: string): Refusal {
  if (/^\d/.test(name)) return new Refusal(`What is ${quoted(name)}. A number or dice goes under Amount.`);
  const options = usesOf(actor, action).flatMap((use) => use.options(actor));
  if (options.length > 0)
    return new Refusal(`${actor.name} has no ${quoted(name)} to ${action}. ${suggestion(name, options)}`);
  // A pool whose maximum is blank says so itself.
  for (const pool of poolsOf(actor.ruleset)) if (pool[action] && action !== "spend") pool.gauges?.(actor);
  const example = action === "spend" ? "pool.luck" : "pool.hp";
  return new Refusal(`${actor.name} has nothing to ${action}. A house rule such as ${example} adds a pool.`);
}

/** What any healing or rest comes to while `game.no_recovery` holds of the character. */
export function withheldFrom(actor: RulesetActor): Consequence | undefined {
  const { noRecovery } = actor.ruleset.houseRules;
  if (noRecovery === undefined || !formulaIn(actor.ruleset, noRecovery.value, "roll").holds({ actor }, true))
    return undefined;
  const working = `${actor.name} cannot recover (${noRecovery.message || noRecovery.value})`;
  return { edits: [], total: null, outcome: "No change", isWithheld: true, working };
}

/** Gives back to several pools as one change, each worked out on what the earlier left. */
function inTurn(
  actor: RulesetActor,
  giveBack: (pool: Pool, present: RulesetActor) => PoolChange | undefined,
  otherwise: string,
): Consequence {
  const withheld = withheldFrom(actor);
  if (withheld) return withheld;
  const changes: PoolChange[] = [];
  let [present, harm] = [actor, 0];
  for (const pool of poolsOf(actor.ruleset)) {
    const change = giveBack(pool, present);
    if (!change || change.total === 0) continue;
    changes.push(change);
    if (pool.isHarm) harm = tidy(harm - change.total);
    present = present.after(change.edits);
  }
  return {
    edits: changes.flatMap(({ edits }) => edits),
    total: tidy(sum(changes.map(({ total }) => total))),
    harm,
    working: changes.map(({ working }) => working).join("; ") || otherwise,
  };
}

function healAll(actor: RulesetActor): Consequence {
  const everything = { option: null, details: [], amount: null };
  return inTurn(
    actor,
    ({ isHarm, heal }, present) => (isHarm ? heal?.apply(present, everything) : undefined),
    "Nothing to heal",
  );
}

export function changePool(
  actor: RulesetActor,
  action: PoolAction,
  { name, details }: Subject,
  given: Amount | null,
): Consequence {
  const amount = notNegative(given);
  if (action === "heal" && name === "" && details.length === 0 && !amount) return healAll(actor);
  const chosen = findUse(actor, action, name);
  if (!chosen) throw noSuchPool(actor, action, name);
  const { use, option } = chosen;
  if (details.length > 0 && !use.remarks)
    throw new Refusal(`No rule reads ${quoted(details.join(", "))} here. Move it to the note.`);
  const pool = poolsOf(actor.ruleset).find((each) => each[action] === use);
  // To gain in a pool that counts up is to take marks.
  const isHealing = action === "heal" || (action === "gain" && pool?.isHarm && !pool.tally?.countsUp);
  const withheld = isHealing && withheldFrom(actor);
  if (withheld) return withheld;
  const change = use.apply(actor, {
    option,
    details,
    amount: amount?.value ?? null,
    shares: amount?.shares,
    stopsAtLimit: amount?.stopsAtLimit,
  });
  const outcome = change.outcome ?? (action === "spend" ? "Spent" : action === "gain" ? "Gained" : undefined);
  const { edits, total, spilled, absorbed = 0, working } = change;
  const harm = !pool?.isHarm ? 0 : isHealing ? -total : action === "hit" ? tidy(total - absorbed) : 0;
  return { edits, total, spilled, harm, outcome, working: (amount?.working ?? "") + working };
}

/** Gives back the share of each pool that the recovery table has. */
export function recover(actor: RulesetActor): Consequence {
  const { recovery } = actor.ruleset.game.play;
  const giveBack = ({ rest, tally }: Pool, present: RulesetActor): PoolChange | undefined => {
    const apply = rest?.apply ?? (tally && restBy(tally));
    // The rate is named in the working only where there is something to give back.
    if (!rest || !apply?.(new RulesetActor(actor.ruleset, present.character), 100)?.total) return undefined;
    const percent = actor.row(recovery, rest.name)?.percent ?? 0;
    return percent > 0 ? apply(present, percent) : undefined;
  };
  return inTurn(actor, giveBack, "Rest gives nothing back");
}
