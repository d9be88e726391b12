import {
  entry,
  entryCalled,
  fold,
  levelTrack,
  listed,
  listedName,
  numberTrack,
  Refusal,
  sum,
  traitTrack,
  withEntry,
  type Advance,
  type Entries,
  type Entry,
  type Field,
  type PlayDeclaration,
  type StatReader,
  type Track,
} from "../../../engine/declare/index.js";
import { attributes, flaws, perks, skills } from "../fields.js";
import { sparePoints } from "../rules/index.js";
import { flawPoints, perkPoints } from "../rules/lists.js";
import { itemsOf, levelOf, sizeOf, traitPrice, type PriceList } from "../rules/prices.js";
import { projects, ratings, skillTable } from "../tables/index.js";
import { traitLevels } from "../tables/levels.js";
import { flawTable, kindOf, perkTable, RANK, traitOptions, type TraitTable } from "../tables/traits.js";

/** The book prices a step to a rating of 0 or less, and no higher one. */
function attributeTrack(field: Field<number>): Track {
  const price: Track["price"] = ({ before, after, rate }) => {
    const [from, to] = [before.get(field) ?? 0, after.get(field) ?? 0];
    const flat = after.table(ratings).rows.filter(({ rating }) => rating > from && rating <= Math.min(to, 0));
    const above = Math.max(0, to - Math.max(from, 0));
    return sum(flat.map(({ rating }) => after.row(ratings, rating)?.xp ?? 0)) + (above && above * rate());
  };
  return { ...numberTrack({ kind: "Attribute", field, price }), reads: [field, ratings] };
}

const skillTrack = levelTrack({ kind: "Skill", field: skills, levelOf, detailsOf: itemsOf });

const isAmong = (items: readonly string[], wanted: string): boolean =>
  items.some((item) => fold(item) === fold(wanted));

/** `Firearms (Rifles)`. A skill with steps, or with only a date in its brackets, is a raise of its level. */
function specializationIn({ steps, isLoss, details }: Advance): string | undefined {
  return steps === null && !isLoss ? details.find((detail) => !/\d/.test(detail)) : undefined;
}

function withItems(
  sheet: StatReader,
  held: Entry,
  items: readonly string[],
): [Field<Entries>, Entries | null][] {
  return [[skills, withEntry(sheet.get(skills), held, entry(held.name, levelOf(held), items))]];
}

const specializationTrack: Track = {
  kind: "Specialization",
  reads: [skills, skillTable],
  offers: (actor) =>
    (actor.get(skills) ?? []).flatMap((skill) =>
      listed(actor.table(skillTable).find(skill.name)?.specializations ?? "")
        .filter((item) => !isAmong(itemsOf(skill), item))
        .map((item) => `${skill.name} (${item})`),
    ),
  held: (actor) =>
    (actor.get(skills) ?? []).flatMap((skill) => itemsOf(skill).map((item) => `${skill.name} (${item})`)),
  find: (sheet, advance) =>
    specializationIn(advance) === undefined ? undefined : listedName(sheet, skills, advance.name),
  gain(actor, advance) {
    const [{ name }, item = ""] = [advance, specializationIn(advance)];
    const held = entryCalled(actor.get(skills), name);
    if (!held) throw new Refusal(`${actor.name} needs a level in ${name} before a specialization.`);
    if (isAmong(itemsOf(held), item)) throw new Refusal(`${actor.name} already has ${held.text}.`);
    return {
      edits: withItems(actor, held, [...itemsOf(held), item]),
      advance,
      working: `${name} gains ${item}`,
    };
  },
  takeBack(sheet, advance) {
    const [{ name }, item = ""] = [advance, specializationIn(advance)];
    const held = entryCalled(sheet.get(skills), name);
    if (!held || !isAmong(itemsOf(held), item)) return `${name} has no specialization called ${item}`;
    return withItems(
      sheet,
      held,
      itemsOf(held).filter((other) => fold(other) !== fold(item)),
    );
  },
};

/** Gaining a perk or losing a flaw costs its trait points, and the reverse is free. */
function traitsTrack(field: Field<Entries>, traits: TraitTable): Track {
  const pricesOf = (sheet: StatReader): PriceList => ({
    traits: sheet.table(traits),
    options: sheet.table(traitOptions),
    levels: sheet.table(traitLevels),
  });
  const worth = (sheet: StatReader, name: string): number =>
    sum((sheet.get(field) ?? []).map((held) => (held.name === name ? traitPrice(held, pricesOf(sheet)) : 0)));
  return traitTrack({
    kind: "Trait point",
    field,
    reads: [traitOptions, traitLevels],
    offers: (actor) =>
      field === perks ? actor.table(traits).names : (actor.get(field) ?? []).map(({ name }) => `-${name}`),
    sizeOf: (sheet, held) => sizeOf(held, pricesOf(sheet)),
    again(sheet, name) {
      const trait = sheet.table(traits).get(name);
      return kindOf(trait) === RANK ? "rank" : trait.repeatable ? "entry" : undefined;
    },
    price({ before, after, advance: { name }, rate }) {
      const points = (worth(after, name) - worth(before, name)) * (field === perks ? 1 : -1);
      return points > 0 ? points * rate() : 0;
    },
  });
}

/** A project costs experience, and changes no other cell. */
const projectTrack: Track = {
  kind: "Project point",
  reads: [projects],
  offers: (actor) => actor.table(projects).names,
  find: (sheet, { name, isLoss }) => (isLoss ? undefined : sheet.table(projects).find(name)?.project),
  gain: (_, advance) => ({ edits: [], advance, working: `The project ${advance.name}` }),
  takeBack: () => [],
  price: ({ after, advance, rate }) =>
    (after.row(projects, advance.name)?.cost ?? 0) * (advance.steps ?? 1) * rate(),
};

export const advancement: PlayDeclaration = {
  tracks: [
    ...attributes.map(attributeTrack),
    specializationTrack,
    skillTrack,
    traitsTrack(perks, perkTable),
    traitsTrack(flaws, flawTable),
    projectTrack,
  ],
  rates: { Attribute: 10, Specialization: 2, Skill: 2, "Trait point": 1, "Project point": 1 },
  asMade: [perkPoints, flawPoints, sparePoints],
};
