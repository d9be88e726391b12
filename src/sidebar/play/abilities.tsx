import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasWeapons } from "../../exports/card-plan.js";
import { actionsOf, attacksOf, type RollFacts } from "../../play/overview.js";
import type { PlayAbility } from "./aim.js";
import type { PresentCombatant } from "./lineup.js";
import { abilityButtonId, type Selection } from "./selection.js";

export function describeRoll({ dice, under, note }: RollFacts): string {
  return [under === undefined ? dice : `${dice} ≤ ${under}`, note].filter(Boolean).join(" · ");
}

export function describeAbility(ability: PlayAbility): string {
  if (ability.verb === "use") return "";
  const { roll, damage, range } = ability;
  return [roll && describeRoll(roll), damage && `damage ${damage}`, range && `range ${range}`]
    .filter(Boolean)
    .join(" · ");
}

function abilitiesOf({ tab: { ruleset }, character }: PresentCombatant): PlayAbility[] {
  return [
    ...attacksOf(ruleset, character).map((facts) => ({ ...facts, verb: "attack" }) as const),
    ...actionsOf(ruleset, character).map((facts) => ({ ...facts, verb: "use" }) as const),
  ];
}

/** The first one's abilities that all the others have too. */
function sharedBy(fighters: readonly PresentCombatant[]): PlayAbility[] {
  let shared: PlayAbility[] | undefined;
  for (const fighter of fighters) {
    if (shared?.length === 0) break;
    const own = abilitiesOf(fighter);
    shared =
      shared?.filter(({ verb, name }) => own.some((each) => each.verb === verb && each.name === name)) ?? own;
  }
  return shared ?? [];
}

interface Props {
  readonly selection: Selection;
  readonly fighters: readonly PresentCombatant[];
}

/** A button for each weapon, and for each of the character's own actions. */
export function AbilityButtons({ selection, fighters }: Props): JSX.Element | null {
  const abilities = useMemo(() => sharedBy(fighters), [fighters[0]?.character, String(selection.ids)]);
  const [only, other] = fighters;
  const isUnarmed =
    !!only && !other && hasWeapons(only.tab.ruleset) && abilities.every(({ verb }) => verb !== "attack");
  if (abilities.length === 0 && !isUnarmed) return null;
  return (
    <div class="abilities" role="group" aria-label="Attacks and actions">
      {isUnarmed && <span class="quiet unarmed">No attacks. Weapons go under Armed With.</span>}
      {abilities.map((ability) => (
        <button
          key={abilityButtonId(ability)}
          id={abilityButtonId(ability)}
          type="button"
          class={ability.verb}
          title={describeAbility(ability)}
          onClick={() => selection.choose(ability)}
        >
          {ability.name}
          {ability.verb === "attack" && (ability.perTurn ?? 1) > 1 && ` ×${ability.perTurn ?? 1}`}
        </button>
      ))}
    </div>
  );
}
