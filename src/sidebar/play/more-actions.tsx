// What is wanted less often than a hit or a roll: effects, money and gear, and rest.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS } from "../../engine/basics/limits.js";
import { bestFirst } from "../../engine/basics/numbers.js";
import { fold } from "../../engine/basics/words.js";
import {
  actionsOf,
  type Belongings,
  belongingsOf,
  knownEffects,
  poolOptionsOf,
} from "../../play/overview.js";
import { Adder } from "../controls/adder.js";
import type { ListOption } from "../model/list-options.js";
import { BoxRow, Suggestions, useBoxes } from "./boxes.js";
import type { FightRunner } from "./fight-runner.js";
import { detailsOf, type PresentCombatant } from "./lineup.js";

interface Props {
  readonly runner: FightRunner;
  readonly ids: readonly string[];
  readonly first: PresentCombatant;
}

function EffectForm({ runner, ids, first }: Props): JSX.Element {
  const boxes = useBoxes<"name" | "rounds">();
  function note(): void {
    const order = { action: "effect", what: boxes.get("name").trim(), amount: boxes.get("rounds") };
    runner.order(ids, order, boxes.take("name", "rounds"));
  }
  return (
    <BoxRow onSubmit={note}>
      <input
        {...boxes.box("name", "Effect")}
        id="play-effect"
        list="play-effects"
        maxLength={LIMITS.effectCharacters}
      />
      <Suggestions id="play-effects" names={knownEffects(first.tab.ruleset)} />
      <input
        {...boxes.box("rounds", "Rounds")}
        class="number amount"
        title="With none, it lasts until you end it"
      />
      <button type="submit" class="verb">
        Note
      </button>
    </BoxRow>
  );
}

/** Pools, money, what is carried and what is for sale, each with how much there is and what it costs. */
function goodsOf(
  { tab: { ruleset }, character }: PresentCombatant,
  { numbers, items, wares }: Belongings,
): ListOption[] {
  const pools = (["spend", "gain"] as const).flatMap((verb) => poolOptionsOf(ruleset, character, verb));
  const goods = new Map<string, ListOption>();
  // The first is what Spend takes until another is chosen, which should not be a level.
  const moneyFirst = bestFirst(numbers, ({ name }) => Number(wares.some(({ money }) => money === name)));
  for (const [name, hint] of [
    ...moneyFirst.map(({ name, value }) => [name, `has ${value}`] as const),
    ...pools.map((name) => [name, ""] as const),
    ...items.map(({ name, count }) => [name, `has ${count}`] as const),
    ...wares.map(({ name, price, money }) => [name, `${price} ${money}`] as const),
  ])
    goods.set(fold(name), { name, hint: [goods.get(fold(name))?.hint, hint].filter(Boolean).join(" · ") });
  return [...goods.values()];
}

function GoodsForm({ runner, ids, first }: Props): JSX.Element {
  const boxes = useBoxes<"amount" | "what">();
  const belongings = useMemo(() => belongingsOf(first.tab.ruleset, first.character), [first.character]);
  const goods = useMemo(() => goodsOf(first, belongings), [belongings]);
  const what = boxes.get("what") || (goods[0]?.name ?? "");
  const ware = belongings.wares.find(({ name }) => fold(name) === fold(what));
  const give = (action: string): void =>
    runner.order(ids, { action, what, amount: boxes.get("amount") }, boxes.take("amount"));
  function choose(name: string): void {
    boxes.set("what", name);
    document.getElementById("play-how-many")?.focus();
  }
  const held = [
    ...belongings.numbers.flatMap(({ name, value }) => (value === 0 ? [] : `${name} ${value}`)),
    ...belongings.items.map(({ name, count }) => (count === 1 ? name : `${name} ×${count}`)),
  ];
  return (
    <BoxRow onSubmit={() => give("spend")}>
      <Adder
        id="play-goods"
        label={`Pool, money or thing: ${what}`}
        placeholder={what}
        options={goods}
        onPick={choose}
        onType={choose}
      />
      <input {...boxes.box("amount", "How many")} id="play-how-many" class="number many" />
      <div class="row">
        <button type="submit">Spend</button>
        <button type="button" onClick={() => give("gain")}>
          Gain
        </button>
        {belongings.wares.length > 0 && (
          <button type="button" onClick={() => give("buy")}>
            Buy{ware && <span class="price"> at {`${ware.price} ${ware.money}`}</span>}
          </button>
        )}
      </div>
      {ids.length === 1 && held.length > 0 && (
        <p class="held quiet" title={held.join(", ")}>
          {held.join(", ")}
        </p>
      )}
    </BoxRow>
  );
}

export function MoreActions(props: Props): JSX.Element {
  const { runner, ids, first } = props;
  const hasOwnRest = actionsOf(first.tab.ruleset, first.character).some(({ name }) => /\brest$/i.test(name));
  const details = ids.length === 1 ? detailsOf(first) : "";
  return (
    <div class="more-actions">
      {details && (
        <p class="details" tabIndex={0}>
          {details}
        </p>
      )}
      <EffectForm {...props} />
      <GoodsForm {...props} />
      <div class="row">
        {!hasOwnRest && (
          <button type="button" onClick={() => runner.order(ids, { action: "rest" })}>
            Rest
          </button>
        )}
        <button type="button" onClick={() => runner.leave(ids)}>
          Remove from the fight
        </button>
      </div>
    </div>
  );
}
