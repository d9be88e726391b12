import type { JSX } from "preact";
import { gaugesOf, hitRemarksOf, poolOptionsOf } from "../../play/overview.js";
import { BoxRow, useBoxes } from "./boxes.js";
import type { FightRunner } from "./fight-runner.js";
import type { PresentCombatant } from "./lineup.js";
import { AMOUNT_BOX } from "./selection.js";

/** By the `what` of a hit, the pool or part that it is about: `STUN (no armor)` is about STUN. */
function placesOf({ tab: { ruleset }, character }: PresentCombatant): Map<string, string> {
  // No part of a body is the usual one to hit.
  const hasParts = gaugesOf(ruleset, character).some((gauge) => "segment" in gauge);
  const hittable = poolOptionsOf(ruleset, character, "hit");
  const plain = [...(hasParts ? [""] : []), ...hittable, ...poolOptionsOf(ruleset, character, "heal")];
  const remarked = hittable.flatMap((place) =>
    hitRemarksOf(ruleset, character, place).map((remark) => [`${place} (${remark})`, place] as const),
  );
  return new Map([...plain.map((place) => [place, place] as const), ...remarked]);
}

interface Props {
  readonly runner: FightRunner;
  readonly ids: readonly string[];
  readonly first: PresentCombatant;
}

export function HarmForm({ runner, ids, first }: Props): JSX.Element {
  const boxes = useBoxes<"amount" | "what">();
  const [places, typed] = [placesOf(first), boxes.get("amount")];
  const chosen = places.has(boxes.get("what")) ? boxes.get("what") : "";
  const [usual = ""] = places.keys();

  function give(action: "hit" | "heal", amount: string): void {
    // Where the GM chose nothing, healing goes to whatever is hurt.
    const what = action === "hit" ? chosen || usual : (places.get(chosen) ?? "");
    runner.order(ids, { action, what, amount }, boxes.take("amount", "what"));
  }

  const heal = (): void => give("heal", typed.replace(/^\s*\+/, ""));
  return (
    // By keyboard, +5 heals.
    <BoxRow onSubmit={() => (/^\s*\+/.test(typed) ? heal() : give("hit", typed))}>
      <input
        {...boxes.box("amount", "Damage or healing", "Amount")}
        id={AMOUNT_BOX}
        class="number amount"
        title="A number or dice, with any kind of damage: 12, 2d6+4, 8 fire"
      />
      <select
        aria-label="Where"
        value={chosen || usual}
        disabled={places.size < 2}
        onChange={({ currentTarget }) => boxes.set("what", currentTarget.value)}
        // So that a hit can be a number, Tab, a few letters and Enter.
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      >
        {[...places.keys()].map((place) => (
          <option value={place}>{place || "Where?"}</option>
        ))}
      </select>
      <button type="submit" class="hit">
        Hit
      </button>
      <button type="button" class="verb heal" onClick={heal}>
        {typed.trim() === "" ? "Heal all" : "Heal"}
      </button>
    </BoxRow>
  );
}
