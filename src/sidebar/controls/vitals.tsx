import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Column } from "../../engine/declare/stat.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import type { CharacterRecord } from "../../roster/record.js";
import { budgetsOf } from "../model/budgets.js";
import { OwnMark, valueText, Working } from "./stats.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly draft: CharacterRecord;
  readonly character: Character;
  readonly onOverride: (text: string) => void;
}

interface Tile {
  readonly label: string;
  readonly column: Column;
  readonly character: Character;
  readonly tone?: "overspent" | "unspent";
  readonly countsBlanksAsZero?: boolean;
}

function thresholdTiles({ ruleset, character }: Props): Tile[] {
  return ruleset.game.card.thresholds.flatMap((item) => {
    const [label, declared] = "kind" in item ? [item.label, item] : item;
    const column = ruleset.scope.stat(declared.key) ?? declared;
    // Of a numbered run, such as nine levels of spell slots, most characters have few.
    const isLacked = / \d+$/.test(column.label) && ruleset.get(column, character.values) === null;
    return column.kind === "setting" || isLacked
      ? []
      : [{ column, character, label: (typeof label === "string" && label) || column.label }];
  });
}

function budgetTiles({ ruleset, draft, character }: Props): Tile[] {
  return budgetsOf(ruleset, draft, character).map((budget) => {
    const left = Number(ruleset.get(budget.left, budget.character.values));
    const tone = left < 0 ? "overspent" : left > 0 ? "unspent" : undefined;
    return { ...budget, tone, column: budget.left };
  });
}

/** The numbers for a fight, and the points left to spend. They stay in view while the form scrolls. */
export function Vitals(props: Props): JSX.Element {
  const { ruleset } = props;
  const [openKey, setOpenKey] = useState<string>();
  const [thresholds, budgets] = [thresholdTiles(props), budgetTiles(props)];
  const open = [...thresholds, ...budgets].find(({ column }) => column.key === openKey);

  const button = ({ label, column, character, tone }: Tile): JSX.Element => (
    <button
      key={column.key}
      type="button"
      class={tone}
      title={column.label}
      aria-expanded={column.key === openKey}
      onClick={() => setOpenKey(column.key === openKey ? undefined : column.key)}
    >
      <span>{label}</span> <b>{valueText({ ruleset, character }, column)}</b>
      <OwnMark {...{ ruleset, character, column }} />
    </button>
  );

  return (
    <section class="vitals" aria-label="Key numbers">
      <div class="tiles">{thresholds.map(button)}</div>
      {budgets.length > 0 && (
        <div class="budgets" role="group" aria-label="Left to spend">
          <small class="quiet">Left</small>
          {budgets.map(button)}
        </div>
      )}
      {open && <Working {...props} character={open.character} column={open.column} />}
      {open?.countsBlanksAsZero && <small class="quiet">So far, with each blank counted as 0.</small>}
    </section>
  );
}
