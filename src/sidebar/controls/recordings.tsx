import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Finding } from "../../engine/declare/check.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { recordingsFor, type Recording } from "../../play/advancement.js";
import type { Character } from "../../roster/character.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly finding: Finding;
  /** Draws the button for one. */
  readonly children: (caption: string, recording: Recording) => JSX.Element;
}

const MOST_ON_SHOW = 2;

/** Offers to put in Advances a raise that was made by hand, where that would mend a finding. */
export function Recordings({ ruleset, character, finding, children }: Props): JSX.Element {
  const recordings = useMemo(() => recordingsFor(ruleset, character, finding), [character, finding]);
  const buttons = recordings.map((each) => children(`Record ${each.label} (${each.cost} xp)`, each));
  if (buttons.length <= MOST_ON_SHOW) return <>{buttons}</>;
  return (
    <details class="recordings">
      <summary>Record an advance</summary>
      {buttons}
    </details>
  );
}
