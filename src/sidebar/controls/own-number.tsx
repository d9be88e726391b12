import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../engine/declare/stat.js";
import type { Value } from "../../engine/declare/value.js";
import { cellReader } from "../../engine/reading/cell-reader.js";
import { Unreadable } from "../../engine/reading/unreadable.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly rule: Rule;
  /** Is given the new text of the Overrides cell. */
  readonly onOverride: (text: string) => void;
}

/** Sets a derived column by hand, or gives it back to the rules. What only shows the state of play cannot be set. */
export function OwnNumber({ ruleset, character: { values }, rule, onOverride }: Props): JSX.Element | null {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState("");
  if (ruleset.isState(rule)) return null;

  function set(value: Value | null): void {
    const text = ruleset.overridesWith(values, [[rule, value]]);
    setRefusal(text === undefined ? "Overrides cannot take that. Look at its box in the form." : "");
    if (text === undefined) return;
    onOverride(text);
    setTyped("");
  }

  function setAsTyped(): void {
    const value = cellReader(rule, ruleset.calculator.table)(typed);
    if (value instanceof Unreadable) setRefusal(value.describe(rule.label));
    else if (value !== null) set(value);
  }

  return (
    <form
      class="own-number"
      onSubmit={(event) => {
        event.preventDefault();
        setAsTyped();
      }}
    >
      <input
        aria-label={`Your own ${rule.label}`}
        placeholder="Set your own"
        autoComplete="off"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        // Text left in the box would otherwise be missing from the row that is saved next.
        onBlur={setAsTyped}
      />
      <button type="submit">Set</button>
      {ruleset.calculator.isHeld(rule, values) && (
        <button type="button" onClick={() => set(null)}>
          Use the rules
        </button>
      )}
      {refusal && (
        <p class="refusal" aria-live="polite">
          {refusal}
        </p>
      )}
    </form>
  );
}
