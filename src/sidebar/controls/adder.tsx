import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { fold } from "../../engine/basics/words.js";
import { matching, type ListOption } from "../model/list-options.js";

interface Props {
  readonly id: string;
  readonly label: string;
  readonly placeholder: string;
  readonly options: readonly ListOption[];
  readonly onPick: (name: string) => void;
  /** May throw a `Refusal`, which is shown under the box while the text stays in it. */
  readonly onType: (text: string) => void;
  /** What is in the box and how to change it, for an owner that has to know of text not yet entered. */
  readonly typing?: readonly [text: string, set: (text: string) => void];
}

/** A search box over options. Enter or leaving it takes the marked option, or else what was typed. Escape cancels. */
export function Adder({ id, label, placeholder, options, onPick, onType, typing }: Props): JSX.Element {
  const ownTyping = useState("");
  const [search, setSearch] = typing ?? ownTyping;
  const [marked, setMarked] = useState(-1);
  const [isOpen, setOpen] = useState(false);
  const [refusal, setRefusal] = useState("");
  const matches = isOpen ? matching(options, search) : [];

  useLayoutEffect(() => {
    if (isOpen) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }, [id, isOpen]);

  function close(text = "", message = ""): void {
    setSearch(text);
    setRefusal(message);
    setMarked(-1);
    setOpen(false);
  }

  function add(option: ListOption | undefined): void {
    const outcome = orRefusal(() => {
      if (option) onPick(option.name);
      else if (search.trim() !== "") onType(search.trim());
    });
    if (outcome instanceof Refusal) close(search, outcome.message);
    else close();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (event.key === "Enter") {
      event.preventDefault();
      add(matches[marked]);
    }
    if (by === undefined) return;
    event.preventDefault();
    const next = Math.max(-1, Math.min(marked + by, matching(options, search).length - 1));
    setOpen(true);
    setMarked(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="adder">
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={matches.length > 0}
        aria-controls={id}
        aria-activedescendant={matches[marked] && `${id}-${marked}`}
        aria-invalid={refusal !== ""}
        placeholder={placeholder}
        autoComplete="off"
        value={search}
        onClick={() => setOpen(true)}
        // Text left in the box would otherwise be missing from the row that is saved next.
        onBlur={() => add(matches[marked])}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { value } }) => {
          setSearch(value);
          setRefusal("");
          // "Bow" is no way to ask for Crossbow.
          setMarked(fold(value) && options.some(({ name }) => fold(name).startsWith(fold(value))) ? 0 : -1);
          setOpen(true);
        }}
      />
      <ul
        role="listbox"
        id={id}
        aria-label="Options"
        tabIndex={-1}
        hidden={matches.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {matches.map((option, index) => (
          <li
            role="option"
            id={`${id}-${index}`}
            aria-selected={index === marked}
            onClick={() => add(option)}
          >
            {option.name} <small class="quiet">{option.hint}</small>
          </li>
        ))}
      </ul>
      {refusal && (
        <p class="refusal" aria-live="polite">
          {refusal}
        </p>
      )}
    </div>
  );
}
