import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { percent } from "../../engine/dice/odds.js";
import type { Order, OutcomeChance } from "../../play/action.js";
import { type RollFacts, rollsOf } from "../../play/overview.js";
import { Adder } from "../controls/adder.js";
import { describeRoll } from "./abilities.js";
import { BoxRow } from "./boxes.js";
import type { FightRunner } from "./fight-runner.js";
import type { PresentCombatant } from "./lineup.js";
import { ROLL_INITIATIVE } from "./move.js";
import { AGAINST_BOX, Odds, TermBoxes } from "./term-boxes.js";
import { chanceOfSuccess, chancesFor, type TypedTerms } from "./terms.js";

/** For a larger group the chances are not worth the wait. */
const MOST_CHANCES = 12;

/** One chance of success, or from the worst in the group to the best. */
function successText(group: readonly (readonly OutcomeChance[])[]): string {
  const chances = group.flatMap((each) => chanceOfSuccess(each) ?? []);
  const ends = chances.length > 0 ? [Math.min(...chances), Math.max(...chances)].map(percent) : [];
  return [...new Set(ends)].join("–").replace("%–", "–");
}

/** Weapons have buttons of their own, so the roll on offer is another. */
function usualRoll(rolls: readonly RollFacts[]): string {
  const others = rolls.filter(
    ({ group, readsFoe }) => group !== "Weapons" && group !== "Damage" && !readsFoe,
  );
  return (others.find(({ under }) => under !== undefined) ?? others[0] ?? rolls[0])?.name ?? "";
}

interface Props {
  readonly runner: FightRunner;
  readonly terms: TypedTerms;
  readonly ids: readonly string[];
  readonly fighters: readonly [PresentCombatant, ...PresentCombatant[]];
  /** An attack or an action has the terms for now. */
  readonly isAside: boolean;
}

export function RollForm({ runner, terms, ids, fighters, isAside }: Props): JSX.Element | null {
  const [{ id, tab, character }] = fighters;
  // Each combatant keeps what they last rolled, which is most often what they roll next.
  const [chosen, setChosen] = useState<Readonly<Record<string, string>>>({});
  const rolls = useMemo(
    () => rollsOf(tab.ruleset, character).filter(({ name }) => name !== ROLL_INITIATIVE.what),
    [character],
  );
  const what = chosen[id] ?? usualRoll(rolls);
  const facts = rolls.find(({ name }) => name === what);
  const [isGroup, isInitiative] = [ids.length > 1, what === ROLL_INITIATIVE.what];

  function choose(name: string): void {
    setChosen({ ...chosen, ...Object.fromEntries(ids.map((each) => [each, name])) });
    if (name === ROLL_INITIATIVE.what) terms.set("against", "");
    document.getElementById(name === ROLL_INITIATIVE.what ? "play-roll" : AGAINST_BOX)?.focus();
  }

  const { opposition, cells } = terms;
  const order: Order = { ...cells, action: "roll", what: opposition ? `${what} vs ${opposition}` : what };
  const chances = useMemo(
    () =>
      isAside || fighters.length > MOST_CHANCES
        ? []
        : fighters.map((each) => chancesFor(runner.lineup, each, order)),
    [runner.lineup, String(ids), JSON.stringify(order), isAside],
  );
  if (isAside) return null;

  function roll(): void {
    const dice = terms.get("dice");
    // A target stays for the next roll, unless it stood in for the character's own.
    const stale = facts?.needsTarget === false ? (["against"] as const) : [];
    runner.order(ids, { ...order, dice }, terms.take(...stale, "modifier", "advantage", "dice"));
  }

  const own = facts?.under === undefined ? facts?.target && `≥ ${facts.target}` : `≤ ${facts.under}`;
  const names = [...runner.lineup.values()].flatMap((other) => (ids.includes(other.id) ? [] : other.name));
  const against = isInitiative
    ? undefined
    : { label: "Target or rival", placeholder: own || "Against", names };
  return (
    <BoxRow onSubmit={roll}>
      <Adder
        id="play-rolls"
        label={`What to roll: ${what}`}
        placeholder={what || "What to roll"}
        options={[
          ...rolls.map((each) => ({ name: each.name, hint: describeRoll(each) })),
          { name: ROLL_INITIATIVE.what },
        ]}
        onPick={choose}
        onType={choose}
      />
      <button type="submit" id="play-roll" class="primary roll" title={facts && describeRoll(facts)}>
        Roll <span>{successText(chances)}</span>
      </button>
      <TermBoxes {...{ terms, against, isGroup }} />
      <Odds chances={isGroup ? [] : (chances[0] ?? [])} />
    </BoxRow>
  );
}
