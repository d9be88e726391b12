import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { capitalized, fold } from "../../engine/basics/words.js";
import { raisesOf, type Raise } from "../../play/advancement.js";
import type { Character } from "../../roster/character.js";
import { valueText } from "../controls/stats.js";
import type { Session } from "../session.js";
import { advance, advanceHistoryOf, letStand, undoAdvance } from "./advance-actions.js";
import { formOf, locate } from "./character-actions.js";

interface Props {
  readonly session: Session;
  readonly tab: TabView;
  readonly character: Character;
}

function clicking(session: Session, action: () => void): () => void {
  return () => {
    session.dismiss();
    session.whenFresh(action);
  };
}

function Award({ session, tab, character }: Props): JSX.Element {
  const [amount, setAmount] = useState("");
  const { ruleset, gameId } = tab;
  const { xpLeft, xpSpent } = ruleset.game.play.advancement;
  const award = (whom: "character" | "everyone"): void => {
    advance(session, gameId, { action: "award", amount }, whom);
    setAmount("");
  };
  const last = advanceHistoryOf(session, gameId).value.steps.at(-1);
  return (
    <div class="award">
      <p>
        <b>{valueText({ ruleset, character }, xpLeft).replace("–", "0")}</b> xp left,{" "}
        {valueText({ ruleset, character }, xpSpent).replace("–", "0")} spent
      </p>
      <form class="entry" onSubmit={(event) => event.preventDefault()}>
        <input
          class="number"
          aria-label="XP to award"
          placeholder="xp"
          inputMode="decimal"
          autoComplete="off"
          value={amount}
          onInput={(event) => setAmount(event.currentTarget.value)}
        />
        <button type="submit" onClick={clicking(session, () => award("character"))}>
          Award
        </button>
        <button
          type="button"
          title={`Everyone on ${tab.name}`}
          onClick={clicking(session, () => award("everyone"))}
        >
          Award to everyone
        </button>
      </form>
      {last && (
        <p class="take-back">
          <button type="button" class="link" onClick={clicking(session, () => undoAdvance(session, gameId))}>
            Take back: {last.label}
          </button>
          {last.isStuck && (
            <button type="button" class="link" onClick={clicking(session, () => letStand(session, gameId))}>
              Let it stand
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** A heading over one raise says nothing, so those that are alone of their kind share one. */
function regrouped(raises: readonly Raise[]): Raise[] {
  const isAlone = (raise: Raise): boolean =>
    !raises.some((other) => other !== raise && other.group === raise.group);
  return raises.map((raise) => (isAlone(raise) ? { ...raise, group: "general" } : raise));
}

function RaiseRow({ session, raise }: { session: Session; raise: Raise }): JSX.Element {
  const { what, label, cost, isAffordable, refusal } = raise;
  const gameId = session.tab.gameId;
  return (
    <li>
      <button
        type="button"
        class={isAffordable && refusal === undefined ? "affordable" : undefined}
        title={refusal}
        onClick={clicking(session, () => advance(session, gameId, { action: "raise", what }))}
      >
        <span>{label}</span> <b>{refusal === undefined ? `${cost} xp` : "not allowed"}</b>
      </button>
    </li>
  );
}

function Raises({ session, tab, character }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const all = useMemo(() => regrouped(raisesOf(tab.ruleset, character)), [character]);
  const found = all.filter(({ what }) => fold(what).includes(fold(search)));
  const typed = search.trim();
  return (
    <>
      <form class="award" onSubmit={(event) => event.preventDefault()}>
        <input
          type="search"
          aria-label="Find or type a raise"
          placeholder="Find a raise, or type one"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {typed !== "" && (
          <button
            type="submit"
            onClick={clicking(session, () => advance(session, tab.gameId, { action: "raise", what: typed }))}
          >
            Raise “{typed}”
          </button>
        )}
      </form>
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <details class="group" open key={group}>
          <summary>{capitalized(group)}</summary>
          <ul class="stats raises" aria-label={group}>
            {found
              .filter((raise) => raise.group === group)
              .map((raise) => (
                <RaiseRow key={raise.what} session={session} raise={raise} />
              ))}
          </ul>
        </details>
      ))}
    </>
  );
}

/** What the loaded character can spend experience on. It acts on their row, and not on the form. */
export function AdvanceSection({ session }: { session: Session }): JSX.Element {
  const gameId = session.tab.gameId;
  const { source } = formOf(session, gameId).value.now;
  const { tab, row } = source ? locate(session, gameId, source) : {};
  const character = row === undefined ? undefined : tab?.characterAt(row);
  if (!tab || !character)
    return <p class="hint">Load a character from the sheet, to award or spend their experience.</p>;
  return (
    <>
      <Award {...{ session, tab, character }} />
      <Raises {...{ session, tab, character }} />
    </>
  );
}
