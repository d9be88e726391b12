import { Refusal } from "../../src/engine/basics/errors.js";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { act, chanceOf, chancesOf } from "../../src/play/action.js";
import { VERBS } from "../../src/play/order.js";
import { characterOf } from "../../src/roster/record.js";
import { rulesetOf, sampleWith } from "./rosters.js";

/**
 * The game's sample character with some cells changed, at a table. Each action writes its changes into `record`.
 * `others` are the cells of whoever may follow `vs`, by name, and are written to likewise. An order's `rival` gives
 * the cells of anyone else, for that order alone.
 */
export function atTable(game, cells = {}, houseRules = {}, others = {}) {
  const ruleset = rulesetOf(game, houseRules);
  const record = { ...game.sample, ...cells };
  const dice = rollingDice(1);
  const character = () => characterOf(ruleset, record);
  function cast(rival) {
    const found = new Map([[record.name, character()]]);
    const rivals = (name) => {
      if (!found.has(name) && !(name in others) && (!rival || /[:(]/.test(name)))
        throw new Refusal(`Nobody is called ${name}.`);
      if (!found.has(name))
        found.set(name, characterOf(ruleset, { ...game.sample, ...(others[name] ?? rival), name }));
      return found.get(name);
    };
    return [found.get(record.name), rival || Object.keys(others).length > 0 ? rivals : undefined];
  }
  const doing =
    (action) =>
    (what, { rival, ...order } = {}) => {
      const [own, rivals] = cast(rival);
      const acted = act(ruleset, own, { action, what, ...order }, dice, rivals);
      Object.assign(record, acted.changes);
      for (const { before, changes } of acted.others) Object.assign(others[before.name] ?? {}, changes);
      return acted;
    };
  const counting =
    (count) =>
    (what, { rival, ...order } = {}) => {
      const [own, rivals] = cast(rival);
      return count(ruleset, own, { action: "roll", what, ...order }, rivals);
    };
  return {
    ruleset,
    record,
    others,
    character,
    ...Object.fromEntries(VERBS.map((action) => [action, doing(action)])),
    chance: counting(chanceOf),
    /** By outcome. */
    chances: (...order) =>
      Object.fromEntries(counting(chancesOf)(...order).map(({ outcome, chance }) => [outcome, chance])),
    /** The row as it is now, read afresh. */
    now: () => sampleWith(game, record, houseRules),
  };
}
