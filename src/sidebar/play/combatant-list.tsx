import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../engine/basics/words.js";
import { percent } from "../../engine/dice/odds.js";
import type { Combatant } from "../../play/fight.js";
import { type ActiveEffect, conditionOf, effectsOf, gaugesOf } from "../../play/overview.js";
import type { Aim } from "./aim.js";
import type { FightRunner } from "./fight-runner.js";
import { type PoolBar, barsOf, BarView, isHarm, isHurt } from "./gauges.js";
import { RollOutcome } from "./journal.js";
import { isPresent } from "./lineup.js";
import type { RollVerdict } from "./move.js";
import { savedEffectsOn } from "./saved-effects.js";
import type { Selection } from "./selection.js";

/** All that a line shows, as plain data. */
interface Look {
  readonly id: string;
  readonly name: string;
  readonly initiative: string;
  readonly bars: readonly PoolBar[];
  /** Words in place of a bar of harm, where there is none. */
  readonly words: string;
  readonly allows: string;
  readonly effects: readonly ActiveEffect[];
  readonly state: "unhurt" | "hurt" | "down" | "absent";
  readonly isTurn: boolean;
}

/** What a line shows of the GM's last doings. */
interface Marks {
  readonly isSelected: boolean;
  readonly isTicked: boolean;
  /** How their part of a group's roll went. */
  readonly verdict: RollVerdict | undefined;
  /** While an attack or an action waits for its targets: whether they can be one, and its chance against them. */
  readonly aimed: { readonly isCandidate: boolean; readonly chance: string } | undefined;
}

function aimedAt(aim: Aim, id: string): Marks["aimed"] {
  const isCandidate = aim.canTarget(id);
  const chance = isCandidate && aim.showsEveryChance ? aim.chanceOfWorking(id) : undefined;
  return { isCandidate, chance: chance === undefined ? "" : percent(chance) };
}

function lookOf({ fight, lineup }: FightRunner, combatant: Combatant): Look {
  const { id, initiative, allows = "" } = combatant;
  const member = lineup.get(id);
  const gauges = isPresent(member) ? gaugesOf(member.tab.ruleset, member.character) : [];
  const bars = barsOf(gauges);
  const condition = isPresent(member) ? conditionOf(member.tab.ruleset, member.character) : undefined;
  return {
    id,
    name: member?.name ?? "",
    initiative: String(initiative ?? ""),
    bars,
    words: bars.some(isHarm) ? "" : (condition?.status ?? "Not found"),
    allows: condition?.isDown ? "" : allows,
    effects: [
      ...(isPresent(member) ? effectsOf(member.tab.ruleset, member.character) : []),
      ...savedEffectsOn(fight, combatant),
    ],
    state: !condition ? "absent" : condition.isDown ? "down" : gauges.some(isHurt) ? "hurt" : "unhurt",
    isTurn: id === fight.turn,
  };
}

interface Props {
  readonly runner: FightRunner;
  readonly selection: Selection;
}

function draw({ runner, selection }: Props, look: Look & Marks): JSX.Element {
  const { id, name, initiative, bars, words, allows, effects, state, isTurn } = look;
  const { isSelected, isTicked, verdict, aimed } = look;
  const hover = (over: string | undefined): void => {
    if (selection.aim) selection.aim.hovered.value = aimed?.isCandidate ? over : undefined;
  };

  function toNextBox(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const next = event.currentTarget
      .closest("li")
      ?.nextElementSibling?.querySelector<HTMLElement>(".initiative");
    (next ?? document.getElementById("pass-turn"))?.focus();
  }

  return (
    <li
      key={id}
      id={`combatant-${id}`}
      class={`${state} ${isSelected ? "selected" : ""} ${aimed?.isCandidate ? "candidate" : ""}`}
      aria-current={isTurn}
      onMouseEnter={() => hover(id)}
      onMouseLeave={() => hover(undefined)}
    >
      <input
        type="checkbox"
        tabIndex={-1}
        aria-label={`Select ${name}`}
        checked={isTicked}
        disabled={aimed?.isCandidate === false}
        onChange={() => selection.chooser.toggle(id)}
      />
      <input
        class="initiative"
        aria-label={`${name}'s initiative`}
        autoComplete="off"
        placeholder="–"
        tabIndex={isSelected ? 0 : -1}
        key={initiative}
        defaultValue={initiative}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={toNextBox}
        onChange={({ currentTarget }) => {
          const typed = currentTarget.value;
          // If it is refused, the box must not go on showing it.
          currentTarget.value = initiative;
          runner.setInitiative(id, typed);
        }}
      />
      <button
        type="button"
        class="who"
        tabIndex={-1}
        onClick={({ shiftKey }) => selection.chooser.pick(id, shiftKey)}
      >
        <span class="name">{name}</span> {state === "down" && <span class="unseen">down</span>}
        {aimed?.chance && <b class="chance">{aimed.chance}</b>}
        {words && <span class="words">{words}</span>}
        {(aimed ? bars.filter(isHarm).slice(0, 1) : bars).map((bar) => (
          <BarView bar={bar} />
        ))}
      </button>
      {(allows || verdict !== undefined || effects.length > 0) && (
        <p class="notes">
          {verdict && <RollOutcome {...verdict} />}
          {allows && <span>{allows}</span>}
          {effects.map(({ name: effect, rounds }) => (
            <button
              type="button"
              class="effect"
              tabIndex={isSelected ? 0 : -1}
              title={`${rounds === null ? "" : `${counted(rounds, "round")} left. `}Click to end it.`}
              aria-label={`End ${effect}${rounds === null ? "" : ` ${rounds}`} on ${name}`}
              onClick={() => runner.order([id], { action: "effect", what: `-${effect}` })}
            >
              {effect} {rounds !== null && <b>{rounds}</b>}
            </button>
          ))}
        </p>
      )}
    </li>
  );
}

/** A hit changes one line of as many as 200. The others are the very elements of last time, which Preact passes over. */
function useLines(props: Props, looks: readonly (Look & Marks)[]): JSX.Element[] {
  const drawn = useRef(new Map<string, JSX.Element>());
  drawn.current = new Map(
    looks.map((look) => {
      const text = JSON.stringify(look);
      return [text, drawn.current.get(text) ?? draw(props, look)];
    }),
  );
  return [...drawn.current.values()];
}

export function CombatantList(props: Props): JSX.Element {
  const { runner, selection } = props;
  const { combatants } = runner.fight;
  const { chooser, aim } = selection;
  const [selected, ticked] = [new Set(chooser.ids), new Set(chooser.ticked)];
  const rolls = runner.report.value?.lines.flatMap(({ verdict }) => verdict ?? []) ?? [];
  const verdicts = new Map(rolls.length > 1 ? rolls.map((verdict) => [verdict.id, verdict]) : []);
  const marksOf = ({ id }: Combatant): Marks => ({
    isSelected: selected.has(id),
    isTicked: ticked.has(id),
    verdict: verdicts.get(id),
    aimed: aim?.needsTargets ? aimedAt(aim, id) : undefined,
  });
  const lines = useLines(
    props,
    combatants.map((combatant) => ({ ...lookOf(runner, combatant), ...marksOf(combatant) })),
  );
  const list = useRef<HTMLUListElement>(null);
  const latest = chooser.latest;
  useEffect(() => {
    list.current?.querySelector(`#combatant-${latest ?? ""}`)?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  return (
    <ul class="combatants" aria-label="Combatants" ref={list}>
      {lines}
    </ul>
  );
}
