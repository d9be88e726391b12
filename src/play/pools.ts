// The actions that change a pool: hit, heal, spend, award and rest.

import { Refusal } from "../engine/basics/errors.js";
import { sum, tidy } from "../engine/basics/numbers.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import { part, subjectOf } from "../engine/declare/play/actor.js";
import { xpGained } from "../engine/declare/play/advancement.js";
import { amountOf, type PoolChange, type Use } from "../engine/declare/play/pools.js";
import { readDice } from "../engine/dice/code.js";
import { thrownText } from "../engine/dice/notation.js";
import type { Throws } from "../engine/dice/throws.js";
import { RulesetActor } from "./actor.js";
import { type Consequence, numberIn, type Order, refuseUnused, textIn } from "./order.js";

export type PoolAction = "hit" | "heal" | "spend" | "award";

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

/** The usual one first: a pool of harm for a hit or healing, and a resource for spending. */
export function usesOf(actor: RulesetActor, action: PoolAction): Use[] {
  const { pools } = actor.ruleset.game.play;
  const uses: Use[] = action === "award" ? [experience] : [];
  for (const isHarm of action === "spend" ? [false, true] : [true, false])
    for (const pool of pools) if (pool.states.length > 0 === isHarm && pool[action]) uses.push(pool[action]);
  return uses;
}

function chosen(actor: RulesetActor, action: PoolAction, name: string): { use: Use; option: string | null } {
  const uses = usesOf(actor, action);
  for (const use of uses) {
    if (name === "" && use.options(actor).length > 0) return { use, option: null };
    const option = use.find?.(actor, name) ?? use.options(actor).find((each) => fold(each) === fold(name));
    if (option !== undefined) return { use, option };
  }
  if (/^\d/.test(name)) throw new Refusal(`What is ${quoted(name)}. A number or dice goes under Amount.`);
  const options = uses.flatMap((use) => use.options(actor));
  if (options.length > 0)
    throw new Refusal(`${actor.name} has no ${quoted(name)} to ${action}. ${suggestion(name, options)}`);
  // A pool whose maximum is blank says so itself.
  for (const pool of actor.ruleset.game.play.pools)
    if (pool[action] && action !== "spend") pool.gauges(actor);
  const example = action === "spend" ? "pool.luck" : "pool.hp";
  throw new Refusal(`${actor.name} has nothing to ${action}. A house rule such as ${example} adds a pool.`);
}

/** A number, or dice that are then rolled. The modifier is added to either. */
function amountIn(order: Order, throws: Throws): { amount: number | null; working: string } {
  const [text, modifier] = [textIn(order, "amount"), numberIn(order, "modifier") ?? 0];
  if (text === "" && modifier !== 0) throw new Refusal("There is a modifier, but no amount to add it to.");
  const code = /\dd|d[\d%f]|\dsd/i.test(text) ? readDice(text) : undefined;
  if (!code && /^\D+$/.test(text))
    throw new Refusal(`The amount is ${quoted(text)}. Give a number, or dice such as 2d6+1.`);
  const thrown = code && throws.roll(code);
  const typed = thrown ? thrown.total : numberIn(order, "amount");
  if (typed === null) return { amount: null, working: "" };
  if (!thrown && typed < 0) throw new Refusal(`The amount is ${typed}. Give 0 or more.`);
  const source = thrown ? thrownText(thrown) : String(typed);
  const working = thrown || modifier !== 0 ? `${source}${part("modifier", modifier)}; ` : "";
  return { amount: Math.max(0, tidy(typed + modifier)), working };
}

/** Several effects as one, each worked out on what the earlier left. */
function inTurn(
  actor: RulesetActor,
  steps: readonly ((actor: RulesetActor) => PoolChange | undefined)[],
  otherwise: string,
): Consequence {
  const effects: PoolChange[] = [];
  let present = actor;
  for (const step of steps) {
    const effect = step(present);
    if (!effect || effect.total === 0) continue;
    effects.push(effect);
    present = present.after(effect.edits);
  }
  return {
    edits: effects.flatMap(({ edits }) => edits),
    total: tidy(sum(effects.map(({ total }) => total))),
    working: effects.map(({ working }) => working).join("; ") || otherwise,
  };
}

function healAll(actor: RulesetActor): Consequence {
  const harmed = actor.ruleset.game.play.pools.filter(({ states }) => states.length > 0);
  const everything = { option: null, details: [], amount: null };
  const steps = harmed.map(
    ({ heal }) =>
      (present: RulesetActor) =>
        heal?.apply(present, everything),
  );
  return inTurn(actor, steps, "Nothing to heal");
}

export function usePool(actor: RulesetActor, action: PoolAction, order: Order, throws: Throws): Consequence {
  const { name, details } = subjectOf(textIn(order, "what"));
  const { amount, working } = amountIn(order, throws);
  if (action === "heal" && name === "" && details.length === 0 && amount === null) return healAll(actor);
  const { use, option } = chosen(actor, action, name);
  if (details.length > 0 && !use.readsDetails)
    throw new Refusal(`No rule reads ${quoted(details.join(", "))} here. Move it to the note.`);
  const effect = use.apply(actor, { option, details, amount });
  const outcome = effect.outcome ?? (action === "spend" ? "Spent" : undefined);
  return { edits: effect.edits, total: effect.total, outcome, working: working + effect.working };
}

export function rest(actor: RulesetActor, order: Order): Consequence {
  refuseUnused(order, "what", "amount", "modifier");
  const { pools, recovery } = actor.ruleset.game.play;
  const steps = pools.map(({ rest: own }) => (present: RulesetActor): PoolChange | undefined => {
    // The rate is named in the working only where there is something to give back.
    if (!own?.apply(new RulesetActor(actor.ruleset, present.character), 100)?.total) return undefined;
    const percent = actor.row(recovery, own.name)?.percent ?? 0;
    return percent > 0 ? own.apply(present, percent) : undefined;
  });
  return inTurn(actor, steps, "Rest gives nothing back");
}
