// A character as an actor of Foundry VTT's Simple World-Building system.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { fold } from "../../engine/basics/words.js";
import { equipment } from "../../engine/declare/common-fields.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import { readDice } from "../../engine/dice/code.js";
import { listed } from "../../engine/reading/list.js";
import type { RollFacts } from "../../play/overview.js";
import type { Character } from "../../roster/character.js";
import { type Card, cardFor } from "../card.js";
import { withoutLinks } from "../escapes.js";
import { asHtml } from "../html/page.js";
import { InPlay, type Meter, type ShownWeapon } from "../in-play.js";
import { factsText, ShownCharacter } from "../shown-character.js";
import type { View } from "../view.js";
import { asChatText, Attributes } from "./attributes.js";
import { foundryFormula } from "./dice.js";

/** One of Foundry's TOKEN_DISPLAY_MODES. */
const SHOWN_TO_OWNER = 40;

function asBiographyText(text: string): string {
  return asHtml(withoutLinks(text));
}

function biographyOf({ identity, thresholds, sections }: Card, credit: string): string {
  const paragraph = (tag: string, text: string): string =>
    text && `<p><${tag}>${asBiographyText(text)}</${tag}></p>`;
  return [
    paragraph("em", factsText(identity)),
    paragraph("strong", factsText(thresholds)),
    ...sections.map(
      ({ heading, facts }) =>
        `<p><strong>${asBiographyText(heading)}:</strong> ${asBiographyText(factsText(facts))}</p>`,
    ),
    paragraph("small", credit),
  ].join("");
}

function itemOf(name: string, description = "", attributes = new Attributes()): object {
  return { name, type: "item", system: { description, quantity: 1, weight: 0, ...attributes.toSystem() } };
}

/** The numbers on the card, under the form's headings, for the GM's own macros to read. */
function addNumbers(attributes: Attributes, shown: ShownCharacter): void {
  const { fieldGroups, ruleGroups } = shown.ruleset.game;
  for (const [heading, columns] of [...Object.entries(fieldGroups), ...Object.entries(ruleGroups)]) {
    for (const column of columns) {
      const value = shown.isPlaced(column) ? shown.value(column) : null;
      if (typeof value === "number")
        attributes.add(heading, column.key, { label: column.label, dtype: "Number", value });
    }
  }
}

/** A target to roll under goes in the label, so that the chat shows it beside the number rolled. */
function addRoll(
  attributes: Attributes,
  heading: string,
  { name, dice, under }: Pick<RollFacts, "name" | "dice" | "under">,
): void {
  const code = orRefusal(() => readDice(dice));
  const value = code instanceof Refusal ? "" : foundryFormula(code);
  if (value === "") return;
  const label = under === undefined ? name : `${name} (${under} or under)`;
  attributes.add(heading, name, { label, dtype: "Formula", value });
}

function weaponItem({ name, attack, damage, range, notes }: ShownWeapon): object {
  const attributes = new Attributes();
  if (attack) addRoll(attributes, "Rolls", { ...attack, name: "Attack" });
  addRoll(attributes, "Rolls", { name: "Damage", dice: damage });
  const description = [damage && `Damage ${damage}`, range && `range ${range}`, notes]
    .filter(Boolean)
    .join(", ");
  return itemOf(asChatText(name), description && `<p>${asBiographyText(description)}</p>`, attributes);
}

/** The system finds an item's rolls by its name, so a weapon is not listed again among the equipment. */
function itemsOf(shown: ShownCharacter, { weapons }: InPlay): object[] {
  const isWeapon = (name: string): boolean => weapons.some((weapon) => fold(weapon.name) === fold(name));
  const carried = listed(shown.text(equipment)).filter((name) => !isWeapon(name));
  return [...weapons.map(weaponItem), ...carried.map((name) => itemOf(name))];
}

function barOf(pool: Meter | undefined): { value: number; min: number; max: number } {
  return {
    value: pool?.left ?? 0,
    min: Math.min(0, pool?.left ?? 0),
    max: Math.max(pool?.maximum ?? 0, pool?.left ?? 0),
  };
}

/** The system's two bars are for harm and for something to spend. A second pool of harm takes the latter's place. */
function barPools({ pools, bodyParts }: InPlay): [health?: Meter, power?: Meter] {
  const [sturdiest] = [...bodyParts].sort((a, b) => b.maximum - a.maximum);
  const health = pools.find(({ kind }) => kind === "harm") ?? sturdiest;
  const others = pools.filter((pool) => pool !== health);
  return [health, others.find(({ kind }) => kind === "resource") ?? others[0]];
}

function addPlay(attributes: Attributes, inPlay: InPlay, onBars: readonly (Meter | undefined)[]): void {
  for (const pool of [...inPlay.pools, ...inPlay.bodyParts].filter((each) => !onBars.includes(each)))
    attributes.add("Pools", pool.label, { label: pool.label, dtype: "Resource", ...barOf(pool) });
  for (const { label, taken } of inPlay.wounds)
    attributes.add("Wounds taken", label, { label, dtype: "Number", value: taken });
  // Whatever a game calls it, one initiative formula then serves.
  for (const roll of inPlay.rolls)
    addRoll(attributes, "Rolls", roll.group === INITIATIVE ? { ...roll, name: INITIATIVE } : roll);
}

export function actorOf(
  view: View,
  character: Character,
): { readonly name: string } & Record<string, unknown> {
  const shown = new ShownCharacter(view.layout.ruleset, character, view);
  const inPlay = new InPlay(shown);
  const card = cardFor(shown);
  const [health, power] = barPools(inPlay);
  const attributes = new Attributes();
  addPlay(attributes, inPlay, [health, power]);
  addNumbers(attributes, shown);
  // The system's sheet gives its bars no names.
  const bars = Object.entries({ "first:": health, "second:": power }).flatMap(([label, pool]) =>
    pool ? { label, value: pool.label } : [],
  );
  const sections = [...card.sections, ...(bars.length > 0 ? [{ heading: "Bars", facts: bars }] : [])];
  const biography = biographyOf({ ...card, sections }, shown.ruleset.game.credit);
  return {
    name: shown.name,
    type: "character",
    system: { biography, health: barOf(health), power: barOf(power), ...attributes.toSystem() },
    items: itemsOf(shown, inPlay),
    prototypeToken: {
      name: shown.name,
      actorLink: true,
      displayBars: SHOWN_TO_OWNER,
      bar1: { attribute: health ? "health" : null },
      bar2: { attribute: power ? "power" : null },
    },
  };
}
