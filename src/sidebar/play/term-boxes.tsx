import type { JSX } from "preact";
import { percent } from "../../engine/dice/odds.js";
import type { OutcomeChance } from "../../play/action.js";
import { Suggestions } from "./boxes.js";
import type { TypedTerms } from "./terms.js";

export const AGAINST_BOX = "play-against";
export const DICE_BOX = "play-dice";

const ADVANTAGES = [
  ["adv", "Adv", "Advantage"],
  ["dis", "Dis", "Disadvantage"],
] as const;

interface Props {
  readonly terms: TypedTerms;
  /** The first box. Without it, that is switched off. */
  readonly against?: {
    readonly label: string;
    readonly placeholder: string;
    readonly names: readonly string[];
  };
  /** One line of faces cannot be shared among several characters. */
  readonly isGroup: boolean;
}

export function TermBoxes({ terms, against, isGroup }: Props): JSX.Element {
  const advantage = terms.get("advantage");
  return (
    <div class="terms">
      <input
        {...terms.box("against", against?.label ?? "Against", against?.placeholder)}
        id={AGAINST_BOX}
        list="play-opposition"
        disabled={!against && terms.get("against") === ""}
      />
      <Suggestions id="play-opposition" names={against?.names ?? []} />
      <input
        {...terms.box("modifier", "Modifier", "±")}
        title="A modifier: +2, +1d4, or +1d for one more die"
      />
      <input
        {...terms.box("dice", "Real dice")}
        id={DICE_BOX}
        disabled={isGroup && terms.get("dice") === ""}
        title="The faces thrown at the table, in order, as in 17 4 5"
      />
      {ADVANTAGES.map(([word, caption, title]) => (
        <button
          type="button"
          class={word}
          title={title}
          aria-pressed={advantage === word}
          data-repeats
          onClick={() => terms.set("advantage", advantage === word ? "" : word)}
        >
          {caption}
        </button>
      ))}
    </div>
  );
}

/** Each outcome's chance, as a strip and in words. It keeps its room while empty, so that no control moves. */
export function Odds({ chances, whose }: { chances: readonly OutcomeChance[]; whose?: string }): JSX.Element {
  const possible = chances.filter(({ chance }) => chance > 0);
  const toneOf = (index: number): string => {
    const isFailure = possible[index]?.isFailure;
    const place = possible.slice(0, index).filter((other) => other.isFailure === isFailure).length;
    return `${isFailure ? "failure" : "success"} ${place % 2 === 1 ? "pale" : ""}`;
  };
  return (
    <div class="odds" role="group" aria-label="Chances">
      <div class="strip">
        {possible.map(({ chance }, i) => (
          <span class={toneOf(i)} style={{ flexGrow: chance * 100 }} />
        ))}
      </div>
      <p>
        {possible.length > 0 && whose && <span class="quiet">{whose} </span>}
        {possible.map(({ outcome, chance }, i) => (
          <span class={toneOf(i)}>
            {outcome} <b>{percent(chance)}</b>{" "}
          </span>
        ))}
      </p>
    </div>
  );
}
