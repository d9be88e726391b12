import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { percent } from "../../engine/dice/odds.js";
import { chanceOf, type Order } from "../../play/action.js";
import { rollsOf, type RollFacts } from "../../play/overview.js";
import { Adder } from "../controls/adder.js";
import { BoxRow, useBoxes } from "./box.js";
import type { FightRunner } from "./fight-runner.js";
import type { PresentCombatant } from "./lineup.js";
import { rivalsIn, ROLL_INITIATIVE } from "./move.js";

/** For a larger group the chances are not worth the wait. */
const MOST_CHANCES = 12;

function hintOf({ dice, under, note }: RollFacts): string {
  return [under === undefined ? dice : `${dice} ≤ ${under}`, note].filter(Boolean).join(" · ");
}

/** One chance, or from the worst in the group to the best. */
function chanceText({ lineup }: FightRunner, fighters: readonly PresentCombatant[], order: Order): string {
  if (fighters.length > MOST_CHANCES) return "";
  const chances = fighters
    .map(({ id, tab, character }) =>
      orRefusal(() => chanceOf(tab.ruleset, character, order, rivalsIn(lineup, id))),
    )
    .filter((chance) => chance !== null && !(chance instanceof Refusal)) as number[];
  const ends = chances.length > 0 ? [Math.min(...chances), Math.max(...chances)].map(percent) : [];
  return [...new Set(ends)].join("–").replace("%–", "–");
}

interface Props {
  readonly runner: FightRunner;
  readonly ids: readonly string[];
  readonly fighters: readonly [PresentCombatant, ...PresentCombatant[]];
}

export function RollForm({ runner, ids, fighters }: Props): JSX.Element {
  const [{ id, tab, character }] = fighters;
  const { typed, take, box } = useBoxes({ against: "", modifier: "", dice: "" });
  // Each combatant keeps what they last rolled, which is most often what they roll next.
  const [chosen, setChosen] = useState<Readonly<Record<string, string>>>({});
  const rolls = useMemo(
    () => rollsOf(tab.ruleset, character).filter(({ name }) => name !== ROLL_INITIATIVE.what),
    [character],
  );
  const what = chosen[id] ?? (rolls.find(({ under }) => under !== undefined) ?? rolls[0])?.name ?? "";
  const isGroup = ids.length > 1;
  const canOppose = !!tab.ruleset.game.play.contest;

  function choose(name: string): void {
    setChosen({ ...chosen, ...Object.fromEntries(ids.map((each) => [each, name])) });
    document.getElementById("play-against")?.focus();
  }

  const isOpposed = /^\s*\p{L}/u.test(typed.against);
  const isInitiative = what === ROLL_INITIATIVE.what;
  const order: Order = {
    action: "roll",
    what: isOpposed && !isInitiative ? `${what} vs ${typed.against.trim()}` : what,
    amount: isOpposed || isInitiative ? "" : typed.against,
    modifier: typed.modifier,
  };
  const chance = useMemo(
    () => chanceText(runner, fighters, order),
    [runner.lineup, String(ids), JSON.stringify(order)],
  );
  const facts = rolls.find(({ name }) => name === what);

  function roll(): void {
    // A modifier and real dice are for one roll. A target stays, unless it stood in for the character's own.
    const then =
      facts?.needsTarget === false ? take("against", "modifier", "dice") : take("modifier", "dice");
    runner.order(ids, { ...order, dice: isGroup ? "" : typed.dice }, then);
  }

  return (
    <BoxRow onSubmit={roll}>
      <Adder
        id="play-rolls"
        label={`What to roll: ${what}`}
        placeholder={what || "What to roll"}
        options={[
          ...rolls.map((each) => ({ name: each.name, hint: hintOf(each) })),
          { name: ROLL_INITIATIVE.what },
        ]}
        onPick={choose}
        onType={choose}
      />
      <button type="submit" class="primary roll" title={facts && hintOf(facts)}>
        Roll {chance && <span>{chance}</span>}
      </button>
      <div class="terms">
        <input
          {...box(
            "against",
            canOppose ? "Target or rival" : "Target",
            facts?.under === undefined ? "Against" : `≤ ${facts.under}`,
          )}
          id="play-against"
          list={canOppose ? "play-rivals" : undefined}
          disabled={isInitiative}
        />
        <input {...box("modifier", "Modifier")} />
        <input
          {...box("dice", "Real dice")}
          disabled={isGroup}
          title="The faces thrown at the table, as in 2 4 5"
        />
      </div>
      {canOppose && (
        <datalist id="play-rivals">
          {[...runner.lineup.values()]
            .filter((other) => !ids.includes(other.id))
            .map(({ name }) => (
              <option value={name} />
            ))}
        </datalist>
      )}
    </BoxRow>
  );
}
