// What can be done with the selected combatants. Their weapons, a hit and a roll are always at hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { conditionOf, gaugesOf } from "../../play/overview.js";
import { AbilityButtons } from "./abilities.js";
import { AimForm } from "./aim-form.js";
import type { FightRunner } from "./fight-runner.js";
import { gaugeTexts } from "./gauges.js";
import { HarmForm } from "./harm-form.js";
import { isPresent, type PresentCombatant } from "./lineup.js";
import { MoreActions } from "./more-actions.js";
import { RollForm } from "./roll-form.js";
import type { Selection } from "./selection.js";

function summaryOf({ tab: { ruleset }, character }: PresentCombatant): string {
  const texts = [conditionOf(ruleset, character).status, ...gaugeTexts(gaugesOf(ruleset, character))];
  return texts.filter(Boolean).join(" · ");
}

export function Dock({ runner, selection }: { runner: FightRunner; selection: Selection }): JSX.Element {
  const [hasMore, setMore] = useState(false);
  const { ids, aim, terms } = selection;
  const members = ids.map((id) => runner.lineup.get(id));
  const [first, ...others] = members.filter(isPresent);
  const absentee = members.find((member) => !isPresent(member));
  const summary =
    ids.length === 1 && first ? summaryOf(first) : members.map((member) => member?.name).join(", ");
  return (
    <>
      {aim && <AimForm {...{ runner, selection, aim }} />}
      {/* It is only hidden meanwhile, and so keeps what is typed and chosen in it. */}
      <section class="dock" aria-label="Actions" hidden={!!aim}>
        <header>
          <h2>{runner.describe(ids)}</h2>
          {first && (
            <>
              <button type="button" class="link" aria-expanded={hasMore} onClick={() => setMore(!hasMore)}>
                {hasMore ? "Less" : "More"}
              </button>
              <p class="quiet" title={summary}>
                {summary}
              </p>
            </>
          )}
        </header>
        {first ? (
          <>
            <AbilityButtons selection={selection} fighters={[first, ...others]} />
            <HarmForm {...{ runner, ids, first }} />
            <RollForm {...{ runner, terms, ids }} fighters={[first, ...others]} isAside={!!aim} />
            {hasMore && <MoreActions {...{ runner, ids, first }} />}
          </>
        ) : (
          <>
            <p class="refusal">{absentee && "why" in absentee && absentee.why}</p>
            <button type="button" onClick={() => runner.leave(ids)}>
              Remove from the fight
            </button>
          </>
        )}
      </section>
    </>
  );
}
