import type { JSX } from "preact";
import { notes } from "../../engine/declare/common-fields.js";
import type { Column } from "../../engine/declare/stat.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { columnsOf } from "../../roster/record.js";
import { randomSeed, type RequestForm } from "../model/generation.js";
import { namesOnCard, splitCondition, withCondition } from "../model/typed-condition.js";
import { Adder } from "./adder.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly request: RequestForm;
  readonly onChange: (change: Partial<RequestForm>) => void;
}

function optionNames({ calculator }: Ruleset, { format }: Column): readonly string[] {
  return "options" in format ? calculator.table(format.options).names : [];
}

function exampleFor(ruleset: Ruleset, column: Column): string {
  const names = optionNames(ruleset, column);
  if (column.format.type === "number") return ">=4 or 2..5";
  return column === notes
    ? "Any text"
    : names.slice(0, column.format.type === "list" ? 1 : 2).join("|") || "text, any or none";
}

function Conditions({ ruleset, request, onChange }: Props): JSX.Element {
  const { conditions } = request;
  const columns = columnsOf(ruleset).filter((column) => column !== ruleset.game.archetype);
  const chosen = Object.keys(conditions).flatMap((key) => columns.filter((column) => column.key === key));
  const set = (key: string, text: string): void => onChange({ conditions: { ...conditions, [key]: text } });
  const without = (gone: string): RequestForm["conditions"] =>
    Object.fromEntries(Object.entries(conditions).filter(([key]) => key !== gone));
  const others = columns.filter((column) => !chosen.includes(column));

  const aliases = [...namesOnCard(ruleset)].filter(([, column]) => others.includes(column));

  function add(typed: string): void {
    const { column, text } = splitCondition(ruleset, typed);
    onChange(withCondition(ruleset, request, typed));
    // The box exists once this change has been drawn.
    if (!text) requestAnimationFrame(() => document.getElementById(`condition-${column.key}`)?.focus());
  }

  return (
    <div class="field list">
      {chosen.map((column) => (
        <div class="entry" key={column.key}>
          <label for={`condition-${column.key}`}>{column.label}</label>
          <input
            id={`condition-${column.key}`}
            list={`suggestions-${column.key}`}
            autoComplete="off"
            placeholder={exampleFor(ruleset, column)}
            value={conditions[column.key]}
            onInput={(event) => set(column.key, event.currentTarget.value)}
          />
          <datalist id={`suggestions-${column.key}`}>
            {optionNames(ruleset, column).map((name) => (
              <option value={name} />
            ))}
          </datalist>
          <button
            type="button"
            class="icon"
            aria-label={`Remove the condition on ${column.label}`}
            onClick={() => onChange({ conditions: without(column.key) })}
          >
            ×
          </button>
        </div>
      ))}
      <Adder
        id="condition-options"
        label="Add a condition"
        placeholder="+ Add a condition…"
        options={[
          ...others.map(({ label, summary }) => ({ name: label, hint: summary })),
          ...aliases.map(([name, { label }]) => ({ name, hint: label })),
        ]}
        typing={[request.typed, (typed) => onChange({ typed })]}
        onPick={add}
        onType={add}
      />
    </div>
  );
}

export function NpcRequestForm(props: Props): JSX.Element {
  const { ruleset, request, onChange } = props;
  const bound = (key: Exclude<keyof RequestForm, "conditions" | "hasDetails">): object => ({
    id: `npc-${key}`,
    value: request[key],
    autoComplete: "off",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ [key]: currentTarget.value }),
  });
  return (
    <div class="grid request">
      <div class="field third">
        <label for="npc-count">How many</label>
        <input {...bound("count")} class="number" inputMode="numeric" />
      </div>
      <div class="field two-thirds">
        <label for="npc-archetype">Archetype</label>
        <select {...bound("archetype")}>
          <option value="">Any</option>
          {optionNames(ruleset, ruleset.game.archetype).map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </div>
      <div class="field">
        <label for="npc-favor">Favor</label>
        <input {...bound("favor")} placeholder="Stats or skills that get the best values" />
      </div>
      <Conditions {...props} />
      <label class="field tick">
        <input
          type="checkbox"
          checked={request.hasDetails}
          onChange={({ currentTarget }) => onChange({ hasDetails: currentTarget.checked })}
        />
        Looks, manner, wants and a secret
      </label>
      <div class="field">
        <label for="npc-seed">Seed</label>
        <div class="entry">
          <input {...bound("seed")} />
          <button type="button" data-repeats onClick={() => onChange({ seed: randomSeed() })}>
            New seed
          </button>
          {/* If the focus left a typed condition, its new row would push this button from under the pointer. */}
          <button type="submit" class="primary" onMouseDown={(event) => event.preventDefault()}>
            Preview
          </button>
        </div>
      </div>
    </div>
  );
}
