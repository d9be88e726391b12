import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { entriesOf, leastOf, listOf, optionsOf, stepped, withOption } from "../model/list-options.js";
import { Adder } from "./adder.js";
import type { ControlProps } from "./control-props.js";

/** One box for each entry of a list cell, so that ranks and details in brackets stay free text. */
export function ListPicker(props: ControlProps): JSX.Element {
  const { ruleset, column, values, text, findingsId, onChange } = props;
  const group = useRef<HTMLDivElement | null>(null);
  const [edited, setEdited] = useState<readonly string[]>([]);
  // An entry that is being typed must not split or vanish under the cursor.
  const entries = listOf(edited) === text ? edited : entriesOf(text);

  const options = optionsOf(ruleset, column, values);

  function setEntries(next: readonly string[]): void {
    setEdited(next);
    onChange(listOf(next));
  }

  const replace = (index: number, entry: string): void =>
    setEntries(entries.map((old, i) => (i === index ? entry : old)));

  function remove(index: number): void {
    setEntries(entries.filter((_, i) => i !== index));
    group.current?.querySelector<HTMLElement>("[role=combobox]")?.focus();
  }

  return (
    <div ref={group} class="field list" role="group" aria-label={column.label} aria-describedby={findingsId}>
      <span class="label">{column.label}</span>
      <small class="quiet">{column.summary}</small>
      {entries.map((entry, index) => (
        <div class="entry">
          <input
            aria-label={`${column.label} entry ${index + 1}`}
            value={entry}
            onInput={(event) => replace(index, event.currentTarget.value)}
          />
          {stepped(entry, 0) !== undefined &&
            [-1, 1].map((by) => (
              <button
                type="button"
                class="icon"
                data-repeats
                aria-label={`${by < 0 ? "Lower" : "Raise"} ${entry}`}
                onClick={() => replace(index, stepped(entry, by, leastOf(ruleset, column)) ?? entry)}
              >
                {by < 0 ? "−" : "+"}
              </button>
            ))}
          <button type="button" class="icon" aria-label={`Remove ${entry}`} onClick={() => remove(index)}>
            ×
          </button>
        </div>
      ))}
      <Adder
        id={`options-${column.key}`}
        label={`Add to ${column.label}`}
        placeholder={options.length > 0 ? "+ Choose or type…" : "+ Type, then Enter"}
        options={options}
        onPick={(name) =>
          setEntries(withOption(entries, options.find((option) => option.name === name) ?? { name }))
        }
        onType={(typed) => setEntries([...entries, ...entriesOf(typed)])}
      />
    </div>
  );
}
