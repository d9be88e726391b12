import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Column, Rule } from "../../engine/declare/stat.js";
import { show } from "../../engine/declare/value.js";
import { Explainer } from "../../engine/run/explainer.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import { inPlainWords } from "../model/credits.js";
import { OwnNumber } from "./own-number.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly onOverride: (text: string) => void;
}

export function valueText({ ruleset, character }: Omit<Props, "onOverride">, column: Column): string {
  const value = character.values[ruleset.calculator.slotOf(column)];
  return value === undefined ? "?" : show(value, column.format) || "–";
}

/** Marks a number that the GM has set. */
export function OwnMark({
  ruleset,
  character,
  column,
}: Omit<Props, "onOverride"> & { column: Column }): JSX.Element | null {
  return ruleset.calculator.isHeld(column, character.values) ? (
    <small class="own" role="img" aria-label="set by you" title="Set by you">
      ✎
    </small>
  ) : null;
}

export function Working({ column, ...props }: Props & { column: Column }): JSX.Element {
  return (
    <div class="working">
      {inPlainWords(new Explainer(props.ruleset, props.character).explain(column))}
      <small class="quiet">{column.summary}</small>
      {column.kind === "rule" && <OwnNumber key={column.key} {...props} rule={column} />}
    </div>
  );
}

function StatRow(props: Props & { rule: Rule }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { format, label } = props.rule;
  const text = valueText(props, props.rule);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>{label}</span> <OwnMark {...props} column={props.rule} /> <b>{text}</b>
        {format.type === "number" && format.unit && /\d/.test(text) && (
          <small class="quiet"> {format.unit}</small>
        )}
      </button>
      {isOpen && <Working {...props} column={props.rule} />}
    </li>
  );
}

/** Every derived column. Each opens on its working. */
export function StatList(props: Props): JSX.Element {
  const { game, rules } = props.ruleset;
  const groups = Object.entries(game.ruleGroups)
    .map(([heading, declared]) => [heading, declared.filter((rule) => rules.includes(rule))] as const)
    .filter(([, members]) => members.length > 0);
  return (
    <>
      {groups.map(([heading, members]) => (
        <details class="group" open key={heading}>
          <summary>{heading}</summary>
          <ul class="stats">
            {members.map((rule) => (
              <StatRow key={rule.key} {...props} rule={rule} />
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
