import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Explainer } from "../../engine/explanation.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Column, Rule } from "../../engine/stat.js";
import { show } from "../../engine/value.js";
import type { Character } from "../../roster/character-reader.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly character: Character;
}

const isBudget = ({ key }: Column): boolean => key.endsWith("_left");

function valueText({ ruleset, character }: Props, column: Column): string {
  const value = character.values[ruleset.calculator.slotOf(column)];
  return value === undefined ? "?" : show(value, column.format) || "–";
}

function Working({ ruleset, character, column }: Props & { column: Column }): JSX.Element {
  return (
    <p class="working">
      {new Explainer(ruleset, character).explain(column)}
      <small class="quiet">{column.summary}</small>
    </p>
  );
}

/** The numbers for a fight, and the points left to spend. They stay in view while the form scrolls. */
export function Vitals(props: Props): JSX.Element {
  const { ruleset, character } = props;
  const [openKey, setOpenKey] = useState<string>();
  const thresholds = ruleset.game.card.thresholds.flatMap((item) => {
    const [label, declared] = "kind" in item ? [item.label, item] : item;
    const column = ruleset.scope.stat(declared.key) ?? declared;
    return column.kind === "setting"
      ? []
      : [{ column, label: (typeof label === "string" && label) || column.label }];
  });
  const budgets = ruleset.rules
    .filter((rule) => isBudget(rule) && ruleset.get(rule, character.values) !== null)
    .map((column) => ({ column, label: column.label.replace(/( Points)? Left$/, "") }));
  const open = [...thresholds, ...budgets].find(({ column }) => column.key === openKey);

  function tile({ column, label }: { column: Column; label: string }): JSX.Element {
    const left = isBudget(column) ? Number(ruleset.get(column, character.values)) : 0;
    return (
      <button
        type="button"
        class={left < 0 ? "overspent" : left > 0 ? "unspent" : undefined}
        title={column.label}
        aria-expanded={column.key === openKey}
        onClick={() => setOpenKey(column.key === openKey ? undefined : column.key)}
      >
        <span>{label}</span> <b>{valueText(props, column)}</b>
      </button>
    );
  }

  return (
    <section class="vitals" aria-label="Key numbers">
      <div class="tiles">{thresholds.map(tile)}</div>
      {budgets.length > 0 && (
        <div class="budgets" role="group" aria-label="Left to spend">
          <small class="quiet">Left</small>
          {budgets.map(tile)}
        </div>
      )}
      {open && <Working {...props} column={open.column} />}
    </section>
  );
}

function StatRow(props: Props & { rule: Rule }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { format, label } = props.rule;
  const text = valueText(props, props.rule);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>{label}</span> <b>{text}</b>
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
  const { game, rules, houseRules } = props.ruleset;
  const groups = [...Object.entries(game.ruleGroups), ["House rules", houseRules.added] as const]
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
