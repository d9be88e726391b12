import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../engine/basics/words.js";
import { hitRemarksOf, poolOptionsOf, rollsOf } from "../../play/overview.js";
import { describeAbility } from "./abilities.js";
import type { Aim } from "./aim.js";
import { BoxRow, Suggestions } from "./boxes.js";
import type { FightRunner } from "./fight-runner.js";
import { isPresent, type PresentCombatant } from "./lineup.js";
import type { Selection } from "./selection.js";
import { AGAINST_BOX, DICE_BOX, Odds, TermBoxes } from "./term-boxes.js";

const CARRY_OUT = "play-carry-out";

/** Where a hit on them may land, and what may be said of it. Empty where there is nothing to choose. */
function placesOn({ tab: { ruleset }, character }: PresentCombatant): string[] {
  const places = [...poolOptionsOf(ruleset, character, "hit"), ...hitRemarksOf(ruleset, character)];
  return places.length > 1 ? places : [];
}

function adviceFor({ ability, needsTargets, made }: Aim): string {
  if (ability.verb === "use") return needsTargets ? "Click a target, or tick several." : "";
  const count = (ability.perTurn ?? 1) > 1 ? `Attack ${made.value + 1} of ${ability.perTurn ?? 1}. ` : "";
  return `${count}${ability.needsAmount ? "Type the number to meet, and click" : "Click"} the foe.`;
}

/** The dock while an attack or an action waits for its targets. */
export function AimForm({
  runner,
  selection,
  aim,
}: {
  runner: FightRunner;
  selection: Selection;
  aim: Aim;
}): JSX.Element {
  const { ability, actorIds, ids, needsTargets } = aim;
  const { terms } = selection;
  const member = runner.lineup.get(aim.hovered.value ?? aim.latest ?? "");
  const foe = isPresent(member) ? member : undefined;
  const isAttack = ability.verb === "attack";
  const isGroup = actorIds.length > 1;
  const needsAmount = isAttack
    ? ability.needsAmount
    : ability.readsAmount && ability.usualAmount === undefined;
  useEffect(() => {
    document.getElementById(needsAmount ? AGAINST_BOX : isGroup ? CARRY_OUT : DICE_BOX)?.focus();
  }, [aim]);

  const usual = aim.usualTarget;
  const places = isAttack && foe ? placesOn(foe) : [];
  const answers = isAttack && foe ? rollsOf(foe.tab.ruleset, foe.character).map(({ name }) => name) : [];
  const against = isAttack
    ? {
        label: "Number to meet, or the foe's roll",
        placeholder: usual ? `≥ ${usual.value}` : "Against",
        names: answers,
      }
    : ability.readsAmount
      ? { label: "Amount", placeholder: ability.usualAmount ?? "Amount", names: [] }
      : undefined;
  const whom = ids.length > 1 ? counted(ids.length, "target") : ids.length > 0 ? runner.describe(ids) : "";
  return (
    <section class="dock aiming" aria-label={ability.name}>
      <header>
        <h2>
          {runner.describe(actorIds)}: {ability.name}
        </h2>
        <button type="button" class="link" title="Escape" onClick={() => selection.lowerAim()}>
          Cancel
        </button>
        <p aria-live="polite">
          <b>{adviceFor(aim)}</b> <span class="quiet">{describeAbility(ability)}</span>
        </p>
      </header>
      {usual?.isStandIn && (
        <small class="quiet">The book has no number to meet. {usual.value} stands in, or type yours.</small>
      )}
      <BoxRow onSubmit={() => aim.carryOut()}>
        <Odds
          chances={aim.chancesAgainst(foe?.id)}
          whose={foe && (isAttack || ability.hasRoll ? `vs ${foe.name}` : `${foe.name} rolls`)}
        />
        <TermBoxes {...{ terms, against, isGroup }} />
        {(places.length > 0 || terms.get("where") !== "") && (
          <input {...terms.box("where", "Where it hits", "Where")} list="play-places" />
        )}
        <Suggestions id="play-places" names={places} />
        <button type="submit" id={CARRY_OUT} class={`carry-out ${isAttack ? "hit" : "primary"}`}>
          {isAttack ? `Attack ${whom}` : needsTargets ? `Use on ${whom}` : "Use"}
        </button>
      </BoxRow>
    </section>
  );
}
