import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../engine/basics/words.js";
import { FAILURE, SUCCESS } from "../../engine/declare/play/rolls.js";
import { roundsLeft, type Combatant } from "../../play/fight.js";
import { conditionOf, gaugesOf, type Gauge } from "../../play/overview.js";
import type { FightRunner } from "./fight-runner.js";
import { isPresent } from "./lineup.js";
import type { Selection } from "./selection.js";

type Bar = Exclude<Gauge, { kind: "wound" }>;

/** All that a line shows, as plain data. */
interface Look {
  readonly id: string;
  readonly name: string;
  readonly initiative: string;
  readonly bars: readonly Bar[];
  /** Words in place of a bar of harm, where there is none. */
  readonly words: string;
  readonly allows: string;
  readonly effects: readonly { readonly name: string; readonly rounds: number }[];
  readonly state: "unhurt" | "hurt" | "down" | "absent";
  readonly isTurn: boolean;
}

/** What a line shows of the GM's last doings. */
interface Marks {
  readonly isSelected: boolean;
  readonly isTicked: boolean;
  /** How their part of a group's roll went. */
  readonly verdict: string | undefined;
}

const MOST_BARS = 2;
const LOW = 0.25;
const HALF = 0.5;

const shareOf = ({ left, maximum }: Bar): number =>
  maximum > 0 ? Math.min(1, Math.max(0, left / maximum)) : 0;

const isHarm = ({ kind }: Gauge): boolean => kind === "harm";
const isHurt = (gauge: Gauge): boolean =>
  gauge.kind === "wound" ? gauge.taken > 0 : isHarm(gauge) && gauge.left < gauge.maximum;

/** A body with many parts shows only the one that is worst hurt. */
function barsOf(gauges: readonly Gauge[]): Bar[] {
  const bars = gauges.filter((gauge) => gauge.kind !== "wound");
  const harm = bars.filter(isHarm);
  const worst = (): Bar[] =>
    harm
      .filter(isHurt)
      .sort((a, b) => shareOf(a) - shareOf(b))
      .slice(0, 1);
  const resources = bars.filter((bar) => !isHarm(bar) && bar.maximum > 0);
  return [...(harm.length > MOST_BARS ? worst() : harm), ...resources].slice(0, MOST_BARS);
}

/** What fits a narrow bar: `Stam`, or `PP` for Plot Points. */
function shortened(label: string): string {
  const words = label.split(" ");
  return words.length > 1 ? words.map((word) => word.charAt(0).toUpperCase()).join("") : label.slice(0, 4);
}

function lookOf({ fight, lineup }: FightRunner, { id, initiative, allows = "", effects }: Combatant): Look {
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
    effects: effects.map((effect) => ({ name: effect.name, rounds: roundsLeft(fight, effect) })),
    state: !condition ? "absent" : condition.isDown ? "down" : gauges.some(isHurt) ? "hurt" : "unhurt",
    isTurn: id === fight.turn,
  };
}

function BarView({ bar, isAlone }: { bar: Bar; isAlone: boolean }): JSX.Element {
  const { kind, label, left, maximum } = bar;
  const share = shareOf(bar);
  const tone =
    kind === "resource" ? kind : share === 0 ? "empty" : share <= LOW ? "low" : share <= HALF ? "half" : "";
  const isWide = kind === "harm" && (isAlone || bar.segment !== undefined);
  return (
    <span
      class={`bar ${tone} ${isWide ? "wide" : ""}`}
      style={{ "--share": share }}
      title={`${label} ${left} of ${maximum}`}
    >
      <small>{isWide ? label : shortened(label)}</small> <b>{left}</b>
    </span>
  );
}

export function RollOutcome({ text }: { text: string }): JSX.Element {
  return (
    <b class={`verdict ${text.includes(SUCCESS) ? "success" : text.includes(FAILURE) ? "failure" : ""}`}>
      {text}
    </b>
  );
}

interface Props {
  readonly runner: FightRunner;
  readonly selection: Selection;
}

function draw({ runner, selection }: Props, look: Look & Marks): JSX.Element {
  const { id, name, initiative, bars, words, allows, effects, state, isTurn, isSelected, isTicked, verdict } =
    look;

  function toNextBox(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const next = event.currentTarget
      .closest("li")
      ?.nextElementSibling?.querySelector<HTMLElement>(".initiative");
    (next ?? document.getElementById("pass-turn"))?.focus();
  }

  return (
    <li id={`combatant-${id}`} class={`${state} ${isSelected ? "selected" : ""}`} aria-current={isTurn}>
      <input
        type="checkbox"
        tabIndex={-1}
        aria-label={`Select ${name}`}
        checked={isTicked}
        onChange={() => selection.toggle(id)}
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
        onClick={({ shiftKey }) => selection.pick(id, shiftKey)}
      >
        <span class="name">{name}</span> {state === "down" && <span class="unseen">down</span>}
        {words && <span class="words">{words}</span>}
        {bars.map((bar) => (
          <BarView bar={bar} isAlone={bars.length === 1} />
        ))}
      </button>
      {(allows || verdict !== undefined || effects.length > 0) && (
        <p class="notes">
          {verdict && <RollOutcome text={verdict} />}
          {allows && <span>{allows}</span>}
          {effects.map(({ name: effect, rounds }) => (
            <button
              type="button"
              class="effect"
              tabIndex={isSelected ? 0 : -1}
              title={`${rounds === Infinity ? "" : `${counted(rounds, "round")} left. `}Click to end it.`}
              aria-label={`End ${effect} on ${name}`}
              onClick={() => runner.removeEffect(id, effect)}
            >
              {effect} {rounds !== Infinity && <b>{rounds}</b>}
            </button>
          ))}
        </p>
      )}
    </li>
  );
}

/** A hit changes one line of as many as 200, so the others are not drawn again. */
function Line({ look, ...props }: Props & { look: Look & Marks }): JSX.Element {
  return useMemo(() => draw(props, look), [JSON.stringify(look)]);
}

export function CombatantList(props: Props): JSX.Element {
  const { runner, selection } = props;
  const { combatants } = runner.fight;
  const [selected, ticked] = [new Set(selection.ids), new Set(selection.ticked)];
  const rolls = runner.report.value?.lines.flatMap(({ roll }) => roll ?? []) ?? [];
  const verdicts = new Map(rolls.length > 1 ? rolls.map(({ id, verdict }) => [id, verdict]) : []);
  const marksOf = ({ id }: Combatant): Marks => ({
    isSelected: selected.has(id),
    isTicked: ticked.has(id),
    verdict: verdicts.get(id),
  });
  const list = useRef<HTMLUListElement>(null);
  const latest = selection.latest;
  useEffect(() => {
    list.current?.querySelector(`#combatant-${latest ?? ""}`)?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  return (
    <ul class="combatants" aria-label="Combatants" ref={list}>
      {combatants.map((combatant) => (
        <Line key={combatant.id} {...props} look={{ ...lookOf(runner, combatant), ...marksOf(combatant) }} />
      ))}
    </ul>
  );
}
