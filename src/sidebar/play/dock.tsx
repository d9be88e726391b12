// What can be done to the selected combatants. A hit and a roll are always at hand, with no mode to switch.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../engine/basics/limits.js";
import { section } from "../../exports/html/sheet-parts.js";
import { conditionOf, type Gauge, gaugesOf, type PoolAction, poolOptionsOf } from "../../play/overview.js";
import { BoxRow, useBoxes } from "./box.js";
import type { FightRunner } from "./fight-runner.js";
import { detailsOf, isPresent, type PresentCombatant } from "./lineup.js";
import { RollForm } from "./roll-form.js";
import { AMOUNT_BOX, type Selection } from "./selection.js";

interface Props {
  readonly runner: FightRunner;
  readonly ids: readonly string[];
  readonly first: PresentCombatant;
}

interface Choice {
  readonly label: string;
  readonly options: readonly string[];
  readonly value: string;
  readonly onChange: (option: string) => void;
}

/** Enter does the row's action from here too, so a hit can be a number, Tab, a few letters and Enter. */
function What({ label, options, value, onChange }: Choice): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      disabled={options.length < 2}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
    >
      {options.map((option) => (
        <option value={option}>{option || `${label}?`}</option>
      ))}
    </select>
  );
}

function HarmForm({ runner, ids, first: { tab, character } }: Props): JSX.Element {
  const { typed, set, take, box } = useBoxes({ amount: "", what: "", kind: "" });
  const healable = poolOptionsOf(tab.ruleset, character, "heal");
  // No part of a body is the usual one to hit.
  const hasParts = gaugesOf(tab.ruleset, character).some((gauge) => "segment" in gauge);
  const options = [
    ...new Set([...(hasParts ? [""] : []), ...poolOptionsOf(tab.ruleset, character, "hit"), ...healable]),
  ];
  const isChosen = options.includes(typed.what);
  const shown = isChosen ? typed.what : (options[0] ?? "");

  function give(action: "hit" | "heal", amount = typed.amount): void {
    // Where the GM chose nothing, healing goes to whatever is hurt.
    const where = action === "hit" || isChosen ? shown : "";
    const what = typed.kind.trim() ? `${where} (${typed.kind.trim()})` : where;
    runner.order(ids, { action, what, amount }, take("amount", "what", "kind"));
  }

  // By keyboard, +5 heals.
  const submit = (): void =>
    /^\s*\+/.test(typed.amount) ? give("heal", typed.amount.replace("+", "")) : give("hit");
  return (
    <BoxRow onSubmit={submit}>
      <input
        {...box("amount", "Damage or healing", "Amount")}
        id={AMOUNT_BOX}
        class="number amount"
        title="A number, or dice such as 2d6+4"
      />
      <What label="Where" options={options} value={shown} onChange={(option) => set("what", option)} />
      <input {...box("kind", "Kind of hit", "Kind")} title="Such as fire, or no armor" />
      <button type="submit" class="hit">
        Hit
      </button>
      <button type="button" class="heal" title="With no amount, heals all of it" onClick={() => give("heal")}>
        Heal
      </button>
    </BoxRow>
  );
}

function PoolForm({
  runner,
  ids,
  first,
  action,
  caption,
}: Props & { action: PoolAction; caption: string }): JSX.Element | null {
  const { typed, set, take, box } = useBoxes({ amount: "", what: "" });
  const options = poolOptionsOf(first.tab.ruleset, first.character, action);
  const what = options.includes(typed.what) ? typed.what : options[0];
  if (what === undefined) return null;
  return (
    <BoxRow onSubmit={() => runner.order(ids, { action, what, amount: typed.amount }, take("amount"))}>
      <input {...box("amount", `Amount to ${action}`, "Amount")} class="number amount" />
      <What
        label={`What to ${action}`}
        options={options}
        value={what}
        onChange={(option) => set("what", option)}
      />
      <button type="submit" class="verb">
        {caption}
      </button>
    </BoxRow>
  );
}

function EffectForm({ runner, ids }: Props): JSX.Element {
  const { typed, take, box } = useBoxes({ name: "", rounds: "" });
  const note = (): void => runner.addEffect(ids, typed.name.trim(), typed.rounds, take("name", "rounds"));
  return (
    <BoxRow onSubmit={note}>
      <input {...box("name", "Effect")} maxLength={LIMITS.effectCharacters} />
      <input
        {...box("rounds", "Rounds")}
        class="number amount"
        title="With none, it lasts until you end it"
      />
      <button type="submit" class="verb">
        Note
      </button>
    </BoxRow>
  );
}

/** What the line has no room for: each pool with its maximum, but of a body only the parts that are hurt. */
function summaryOf({ tab, character }: PresentCombatant): string {
  const textOf = (gauge: Gauge): string[] => {
    if (gauge.kind === "wound") return [`${gauge.label} >${gauge.threshold}`];
    const isTelling = gauge.segment === undefined ? gauge.maximum > 0 : gauge.left < gauge.maximum;
    return isTelling ? [`${gauge.label} ${gauge.left}/${gauge.maximum}`] : [];
  };
  const { status } = conditionOf(tab.ruleset, character);
  return [status, ...gaugesOf(tab.ruleset, character).flatMap(textOf)].filter(Boolean).join(" · ");
}

export function Dock({ runner, selection }: { runner: FightRunner; selection: Selection }): JSX.Element {
  const [hasMore, setMore] = useState(false);
  const { ids } = selection;
  const members = ids.map((id) => runner.lineup.get(id));
  const [first, ...others] = members.filter(isPresent);
  const absentee = members.find((member) => !isPresent(member));
  const summary =
    ids.length === 1 && first ? summaryOf(first) : members.map((member) => member?.name).join(", ");
  const remove = (
    <button type="button" onClick={() => runner.leave(ids)}>
      Remove from the fight
    </button>
  );
  return (
    <section class="dock" aria-label="Actions">
      <header>
        <h2>{runner.describe(ids)}</h2>
        <button type="button" class="link" aria-expanded={hasMore} onClick={() => setMore(!hasMore)}>
          {hasMore ? "Less" : "More"}
        </button>
        {first && (
          <p class="quiet" title={summary}>
            {summary}
          </p>
        )}
      </header>
      {first ? (
        <>
          <HarmForm {...{ runner, ids, first }} />
          <RollForm {...{ runner, ids }} fighters={[first, ...others]} />
        </>
      ) : (
        <>
          <p class="refusal">{absentee && "why" in absentee && absentee.why}</p>
          <div class="row">{remove}</div>
        </>
      )}
      {first && hasMore && (
        <div class="more-actions">
          {ids.length === 1 && <p class="details">{detailsOf(first)}</p>}
          <EffectForm {...{ runner, ids, first }} />
          <PoolForm {...{ runner, ids, first }} action="spend" caption="Spend" />
          <PoolForm {...{ runner, ids, first }} action="award" caption="Award" />
          <div class="row">
            <button type="button" onClick={() => runner.order(ids, { action: "rest" })}>
              Rest
            </button>
            {remove}
          </div>
        </div>
      )}
    </section>
  );
}
