// Fills `armed_with`: the weapons among an NPC's equipment, and one for each weapon skill that those leave unused.

import { capitalized, fold } from "../engine/basics/words.js";
import { equipment } from "../engine/declare/common-fields.js";
import { holdsItems } from "../engine/declare/field.js";
import { weaponsIn } from "../engine/declare/play/words.js";
import type { Field } from "../engine/declare/stat.js";
import type { Row } from "../engine/declare/table.js";
import { type Entries, entry, type Entry } from "../engine/declare/value.js";
import { itemRow } from "../engine/reading/items.js";
import { listed } from "../engine/reading/list.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { barredRows, type NpcDraft } from "./npc-draft.js";

/** Weapons as `a|b`; the skill, perhaps with a specialization in brackets; and what equipment calls them. */
type Arm = readonly [weapons: string, skill: string, carried?: RegExp];

/** A game's own ideas for arming its NPCs. A weapon that a house rule adds goes to those who have its skill. */
export interface Arms {
  /** The columns that name skills. Without any, every list does. */
  readonly skills?: readonly Field[];
  /** The first that matches an item of equipment says what it is. */
  readonly kinds: readonly Arm[];
}

const LAST_RESORT: Arm = ["Knife", ""];

const unspecialized = (skill: string): string => skill.replace(/ \(.*/, "");

/** `Firearms (Rifles)` is a use of Firearms too. */
const isFor = ([, skill]: Arm, wanted: string): boolean =>
  [skill, unspecialized(skill)].some((name) => fold(name) === fold(wanted));

function entryOf(weapon: string): Entry {
  const [name = "", ...notes] = weapon.replace(/\)$/, "").split(" (");
  return entry(name, null, notes);
}

function kindsOf({ game, calculator }: Ruleset, arms: Arms | undefined): Arm[] {
  const { weapons: book } = game.play;
  const weapons = calculator.table(book);
  const barred = barredRows(book, calculator);
  const isKept = (weapon: string): boolean => {
    const { name } = entryOf(weapon);
    return !barred.includes(name) && (!book.find(name) || weapons.find(name) !== undefined);
  };
  const own = (arms?.kinds ?? []).map(([names, skill, carried]): Arm => [
    names.split("|").filter(isKept).join("|"),
    skill,
    carried,
  ]);
  const added = weapons.rows.filter(({ weapon }) => !book.find(weapon) && !barred.includes(weapon));
  return [
    ...own.filter(([names]) => names !== ""),
    ...added.map(({ weapon, skill }): Arm => [weapon, skill]),
  ];
}

/** Each skill, or its specializations where a kind of weapon goes with them. */
function skillsOf(lists: readonly Field[], npc: NpcDraft, kinds: readonly Arm[]): string[] {
  return lists.flatMap((field) => {
    const value = npc.get(field) ?? [];
    if (typeof value === "string") return value;
    return (value as Entries).flatMap(({ name, details }) => {
      const special = details
        .map((detail) => `${name} (${detail})`)
        .filter((skill) => kinds.some((kind) => isFor(kind, skill)));
      return special.length > 0 ? special : name;
    });
  });
}

/** Whether NPCs may carry weapons in a column of things. They are then armed with them unasked. */
export function carriesWeapons({ fields, game, calculator }: Ruleset): boolean {
  return fields.some(holdsItems) && calculator.table(weaponsIn(game)).rows.length > 0;
}

/** Gives the function that arms one NPC. Bystanders and children get nothing unless the request insists. */
export function armorer(ruleset: Ruleset, arms: Arms | undefined): (npc: NpcDraft) => Entry[] {
  const { armedWith, weapons: book } = ruleset.game.play;
  const weapons = ruleset.calculator.table(book);
  const inPlay = ruleset.calculator.table(weaponsIn(ruleset.game));
  const kinds = kindsOf(ruleset, arms);
  const packs = ruleset.fields.filter(holdsItems);
  // Where things are counted, a skill alone brings no weapon: it would be in nobody's pack.
  const lists =
    arms?.skills ?? ruleset.fields.filter(({ format }) => format.type === "list" && packs.length === 0);
  /** A weapon is rolled with the skill in its brackets, which it needs unless its name or its row says the same. */
  const wieldedWith = (skill: string, weapon: Entry): Entry => {
    const implied = [weapon.name, unspecialized(weapons.find(weapon.name)?.skill ?? "")];
    if (implied.some((name) => fold(name) === fold(skill))) return weapon;
    return entry(weapon.name, null, [...weapon.details, skill]);
  };
  return (npc) => {
    if (npc.isPeaceful && !npc.wants(armedWith)) return [];
    const dice = npc.diceFor(armedWith);
    const anyOf = ([names]: Arm): Entry => entryOf(dice.pick(names.split("|")) ?? "");
    const packed = packs
      .flatMap((pack) => npc.get(pack) ?? [])
      .flatMap<Row>(({ name }) => itemRow(inPlay, name) ?? [])
      .map((row) => entry(inPlay.nameOf(row)));
    const carried = listed(npc.get(equipment) ?? "").flatMap((item): { kind?: Arm; weapon: Entry }[] => {
      const kind = kinds.find(([names, , words]) => words?.test(item) ?? fold(names) === fold(item));
      const row = weapons.find(item) ?? (kind && weapons.find(anyOf(kind).name));
      if (!row) return kind ? [{ kind, weapon: entry(capitalized(item)) }] : [];
      return [{ kind, weapon: entry(row.weapon, null, fold(row.weapon).includes(fold(item)) ? [] : [item]) }];
    });
    const trained = skillsOf(lists, npc, kinds).flatMap((skill) => {
      const held = carried.find(({ kind }) => kind && isFor(kind, skill));
      const kind = held ? undefined : dice.pick(kinds.filter((each) => isFor(each, skill)));
      const weapon = held?.weapon ?? (kind && anyOf(kind));
      return weapon ? [{ weapon, wielded: wieldedWith(unspecialized(skill), weapon) }] : [];
    });
    const others = carried.filter(({ weapon }) => !trained.some((each) => each.weapon === weapon));
    const all = [...packed, ...trained.map(({ wielded }) => wielded), ...others.map(({ weapon }) => weapon)];
    const spare = all.length === 0 && npc.wants(armedWith) ? (dice.pick(kinds) ?? LAST_RESORT) : undefined;
    return spare
      ? [anyOf(spare)]
      : all.filter((weapon, i) => all.findIndex(({ text }) => text === weapon.text) === i);
  };
}
