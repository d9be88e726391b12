import { bestFirst } from "../engine/basics/numbers.js";
import { fold } from "../engine/basics/words.js";
import type { Game } from "../engine/declare/game.js";
import type { Entries } from "../engine/declare/value.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { identityItems, plainSightItems, plannedSections } from "./card-plan.js";
import { bySide, InPlay, isUnrated, rollText, type Side } from "./in-play.js";
import { type Fact, factsText, type Section, ShownCharacter } from "./shown-character.js";
import type { View } from "./view.js";

export { factText, type Fact } from "./shown-character.js";

/** A character's stat block, ready to be set as text, Markdown or HTML. */
export interface Card {
  readonly name: string;
  readonly identity: readonly Fact[];
  readonly thresholds: readonly Fact[];
  readonly sections: readonly Section[];
  /** The body's parts, for a format that has room to give each its own place in that section. */
  readonly body?: { readonly heading: string; readonly sides: readonly Side[] };
}

export function identityOf(shown: ShownCharacter): Fact[] {
  const items = (shown.view?.name === "public" ? plainSightItems : identityItems)(shown.ruleset.game);
  return shown.facts(items.filter((item) => !shown.isAssumed(item)));
}

/** A house-rule group is often named for one of its columns, which then needs no label. */
export function factsUnder(heading: string, facts: readonly Fact[]): Fact[] {
  return facts.map((fact) => (fact.label === heading ? { ...fact, label: "" } : fact));
}

function rollSections({ card }: Game, inPlay: InPlay): Section[] {
  return Object.entries(card.rolls ?? {}).map(([heading, names]) => ({
    heading,
    facts: inPlay.rolls
      .filter(({ name }) => names.includes(name))
      .map(({ name, level, plus, dice }) => {
        const figure = dice === "" ? plus : level;
        return figure === undefined ? { label: "", value: name } : { label: name, value: String(figure) };
      }),
  }));
}

export function weaponFacts(shown: ShownCharacter, inPlay = new InPlay(shown)): Fact[] {
  const { armedWith } = shown.ruleset.game.play;
  if (!inPlay.isShown || !shown.isKnown(armedWith) || !shown.value(armedWith)) return [];
  const entries = shown.value(armedWith) as Entries;
  return inPlay.weapons.map(({ name, attack, damage, range, notes, perTurn }) => {
    // A monster's attack is in its shortest form already.
    const typed =
      shown.isStatBlock &&
      entries.find((entry) => fold(entry.name) === fold(name) && /\([+-]?\d+,/.test(entry.text));
    if (typed) return { label: "", value: typed.text };
    const called = perTurn === null ? name : `${name} x${perTurn}`;
    const roll = attack && !isUnrated(attack) && rollText(attack);
    const figures = [roll, damage && `damage ${damage}`, range && `range ${range}`, notes].filter(Boolean);
    return { label: "", value: figures.length > 0 ? `${called} (${figures.join(", ")})` : called };
  });
}

export function cardFor(shown: ShownCharacter): Card {
  const { game } = shown.ruleset;
  const inPlay = new InPlay(shown);
  const identity = identityOf(shown);
  const thresholds = shown.facts(game.card.thresholds);
  const sections = plannedSections(shown.ruleset).map(([heading, items]): Section => ({
    heading,
    facts: factsUnder(heading, shown.facts(items)),
    isPlanned: true,
  }));
  sections.splice(Object.keys(game.card.sections).length, 0, ...rollSections(game, inPlay), {
    heading: "Armed with",
    facts: weaponFacts(shown, inPlay),
  });
  const { bodySection } = game.card;
  // A monster is looked up for its attacks.
  const isFirst = ({ heading }: Section): number => Number(heading === "Armed with");
  if (shown.isStatBlock) sections.splice(0, Infinity, ...bestFirst(sections, isFirst));
  return {
    name: shown.name,
    identity,
    thresholds,
    sections: [
      ...sections.filter(({ facts }) => facts.length > 0),
      ...shown.unplaced(),
      ...shown.ownColumns(),
    ],
    body: bodySection === undefined ? undefined : { heading: bodySection, sides: bySide(inPlay.bodyParts) },
  };
}

export function cardOf(ruleset: Ruleset, character: Character, view?: View): Card {
  return cardFor(new ShownCharacter(ruleset, character, view));
}

/** The compact form that fits in a cell. */
export function cardText({ name, identity, thresholds, sections }: Card): string {
  const title = identity.length === 0 ? name : `${name} (${factsText(identity)})`;
  const lines = [
    title,
    factsText(thresholds),
    ...sections.map(({ heading, facts }) => `${heading}: ${factsText(facts)}`),
  ];
  return lines.filter((text) => text !== "").join("\n");
}
