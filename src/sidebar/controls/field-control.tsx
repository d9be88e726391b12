import type { JSX, TargetedKeyboardEvent } from "preact";
import { equipment, notes } from "../../engine/declare/common-fields.js";
import type { OptionsFormat } from "../../engine/declare/value.js";
import { optionsOf } from "../model/list-options.js";
import type { ControlProps } from "./control-props.js";
import { ListPicker } from "./list-picker.js";

function attributesOf({ column, text, findingsId, onChange }: ControlProps): object {
  return {
    id: `field-${column.key}`,
    value: text,
    title: column.summary,
    "aria-invalid": findingsId !== undefined,
    "aria-describedby": findingsId,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
}

function Choice(props: ControlProps & { format: OptionsFormat }): JSX.Element {
  const { ruleset, column, values, text, fallback, format } = props;
  const table = ruleset.calculator.table(format.options);
  const names = optionsOf(ruleset, column, values).map(({ name }) => name);
  const options = names.map((name) => <option value={name}>{name}</option>);
  if (format.open) {
    return (
      <>
        <input
          {...attributesOf(props)}
          list={`options-${column.key}`}
          placeholder={fallback}
          autoComplete="off"
        />
        <datalist id={`options-${column.key}`}>{options}</datalist>
      </>
    );
  }
  const row = table.find(text);
  const value = row ? table.nameOf(row) : text;
  return (
    <select {...attributesOf(props)} value={value} class={value === "" ? "quiet" : undefined}>
      <option value="">{fallback && `(${fallback})`}</option>
      {value !== "" && !names.includes(value) && <option value={value}>{value}</option>}
      {options}
    </select>
  );
}

/** A text box, since a number may come with a unit ("6 ft") or be a word. The arrow keys step it. */
function NumberBox(props: ControlProps): JSX.Element {
  function step(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = Number(props.text || props.fallback);
    if (by === undefined || Number.isNaN(number)) return;
    event.preventDefault();
    props.onChange(String(Number((number + by).toFixed(6))));
  }
  return (
    <input
      {...attributesOf(props)}
      class="number"
      placeholder={props.fallback}
      autoComplete="off"
      onKeyDown={step}
    />
  );
}

function Control(props: ControlProps): JSX.Element {
  const { column, isComputed, fallback } = props;
  const { format } = column;
  if (isComputed)
    return <input {...attributesOf(props)} readOnly title="A formula in the sheet fills this cell." />;
  if (format.type === "number") return <NumberBox {...props} />;
  if (format.type === "choice") return <Choice {...props} format={format} />;
  if (column === notes || column === equipment) return <textarea {...attributesOf(props)} rows={2} />;
  return <input {...attributesOf(props)} placeholder={fallback} autoComplete="off" />;
}

export function FieldControl(props: ControlProps & { readonly span: number }): JSX.Element {
  const { key, label, format } = props.column;
  if (format.type === "list" && !props.isComputed) return <ListPicker {...props} />;
  return (
    <div class="field" style={{ gridColumn: `span ${props.span}` }}>
      <label for={`field-${key}`}>
        {label}
        {format.type === "number" && format.unit && <span class="quiet"> ({format.unit})</span>}
      </label>
      <Control {...props} />
    </div>
  );
}
