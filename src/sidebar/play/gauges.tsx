// How a combatant's pools are shown: as bars and marks on their line, and in words in the dock.

import type { JSX } from "preact";
import { clamp, tidy } from "../../engine/basics/numbers.js";
import type { Gauge } from "../../play/overview.js";

export type PoolBar = Exclude<Gauge, { kind: "wound" }>;

const MOST_BARS = 2;
const MOST_MARKS = 10;
const LOW = 0.25;
const HALF = 0.5;

const shareOf = ({ left, maximum }: PoolBar): number => (maximum > 0 ? clamp(left / maximum, 0, 1) : 0);

export const isHarm = ({ kind }: Gauge): boolean => kind === "harm";
export const isHurt = (gauge: Gauge): boolean =>
  gauge.kind === "wound" ? gauge.taken > 0 : isHarm(gauge) && gauge.left < gauge.maximum;

/**
 * Harm stands last, where it lines up. A body with many parts shows only the one that is worst hurt, and beside
 * harm a resource shows once some of it is used.
 */
export function barsOf(gauges: readonly Gauge[]): PoolBar[] {
  const bars = gauges.filter((gauge) => gauge.kind !== "wound");
  const all = bars.filter(isHarm);
  const worst = (): PoolBar[] =>
    all
      .filter(isHurt)
      .reverse()
      .sort((a, b) => (a.countsUp ? 0 : shareOf(a) - shareOf(b)))
      .slice(0, 1);
  const harm = all.length > MOST_BARS ? worst() : all;
  const resources = bars.filter(
    (bar) =>
      !isHarm(bar) && bar.maximum > 0 && (all.length === 0 || !!bar.countsUp || bar.left < bar.maximum),
  );
  return [...resources.slice(0, MOST_BARS - harm.length), ...harm];
}

/** What is left, or of a pool that counts up what is marked, and any points that hits come off first. */
function shownAmount({ countsUp, maximum, left, buffer }: PoolBar): string {
  return `${countsUp ? tidy(maximum - left) : left}${buffer ? `+${buffer}` : ""}`;
}

/** What the line has no room for: each pool with its maximum, but of a body only the parts that are hurt. */
export function gaugeTexts(gauges: readonly Gauge[]): string[] {
  return gauges.flatMap((gauge) => {
    if (gauge.kind === "wound") return `${gauge.label} >${gauge.threshold}`;
    const isTelling = gauge.segment === undefined ? gauge.maximum > 0 : gauge.left < gauge.maximum;
    return isTelling ? `${gauge.label} ${shownAmount(gauge)}/${gauge.maximum}` : [];
  });
}

/** What fits a narrow bar: `Stam`, or `PP` for Plot Points. */
function shortened(label: string, letters = 4): string {
  const words = label.split(" ");
  return words.length > 1
    ? words.map((word) => word.charAt(0).toUpperCase()).join("")
    : label.slice(0, letters);
}

export function BarView({ bar }: { bar: PoolBar }): JSX.Element {
  const { kind, label, left, maximum, countsUp, segment } = bar;
  const title = `${label} ${shownAmount(bar)} of ${maximum}`;
  if (countsUp && maximum <= MOST_MARKS) {
    return (
      <span class={`marks ${kind}`} role="img" aria-label={title} title={title}>
        <small>{shortened(label, 6)}</small>
        {Array.from({ length: maximum }, (_, i) => (
          <i class={i < maximum - left ? "marked" : undefined} />
        ))}
      </span>
    );
  }
  const share = shareOf(bar);
  const tone =
    kind === "resource" ? kind : share === 0 ? "empty" : share <= LOW ? "low" : share <= HALF ? "half" : "";
  return (
    <span
      class={`bar ${tone} ${segment ? "wide" : ""}`}
      style={{ "--share": countsUp ? 1 - share : share }}
      title={title}
    >
      <small>{segment ? label : shortened(label)}</small> <b>{shownAmount(bar)}</b>
    </span>
  );
}
