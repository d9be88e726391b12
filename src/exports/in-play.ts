// A character's pools, rolls and weapons, as far as a view shows them.

import { fold } from "../engine/basics/words.js";
import { INITIATIVE } from "../engine/declare/play/rolls.js";
import {
  gaugesOf,
  initiativeOf,
  rollsOf,
  weaponsOf,
  type Gauge,
  type RollFacts,
  type Weapon,
} from "../play/overview.js";
import { DAMAGE } from "../play/weapons.js";
import type { ShownCharacter } from "./shown-character.js";

export type Meter = Exclude<Gauge, { kind: "wound" }>;
export type Wound = Extract<Gauge, { kind: "wound" }>;

export interface ShownWeapon extends Weapon {
  readonly attack?: RollFacts;
}

/** Each part is worked out when it is asked for, since a card needs few of them. */
export class InPlay {
  private readonly character: ShownCharacter["inPlay"];
  private knownGauges: readonly Gauge[] | undefined;
  private knownRolls: readonly RollFacts[] | undefined;

  constructor(private readonly shown: ShownCharacter) {
    this.character = shown.inPlay;
  }

  get isShown(): boolean {
    return this.character !== undefined;
  }

  /** The pools but for those of the body's parts. */
  get pools(): Meter[] {
    return this.meters.filter(({ segment, maximum }) => segment === undefined && maximum > 0);
  }

  get bodyParts(): Meter[] {
    return this.meters.filter(({ segment, maximum }) => segment !== undefined && maximum > 0);
  }

  get wounds(): Wound[] {
    return this.gauges.filter((gauge) => gauge.kind === "wound");
  }

  /** Initiative and all the others, but for the weapons' own. */
  get rolls(): RollFacts[] {
    const ofWeapons = new Set(this.weapons.flatMap(({ name }) => [name, name + DAMAGE]));
    return [...this.initiative(), ...this.allRolls.filter(({ name }) => !ofWeapons.has(name))];
  }

  get weapons(): ShownWeapon[] {
    const weapons = this.character ? weaponsOf(this.shown.ruleset, this.character) : [];
    return weapons.map((weapon) => ({
      ...weapon,
      attack: this.allRolls.find(({ name }) => name === weapon.name),
    }));
  }

  /** There is none where no dice decide it, or where it is one of the other rolls. */
  private initiative(): RollFacts[] {
    const { character, shown } = this;
    if (!character || this.allRolls.some(({ name }) => fold(name) === fold(INITIATIVE))) return [];
    const { dice, plus = 0 } = initiativeOf(shown.ruleset, character);
    const name = shown.ruleset.game.play.initiative.alias ?? INITIATIVE;
    return dice === "" ? [] : [{ name, group: INITIATIVE, dice, plus, needsTarget: false }];
  }

  private get gauges(): readonly Gauge[] {
    return (this.knownGauges ??= this.character ? gaugesOf(this.shown.ruleset, this.character) : []);
  }

  private get meters(): Meter[] {
    return this.gauges.filter((gauge) => gauge.kind !== "wound");
  }

  private get allRolls(): readonly RollFacts[] {
    return (this.knownRolls ??= this.character ? rollsOf(this.shown.ruleset, this.character) : []);
  }
}

/** It is rolled under a number that the roster does not have. */
export function isUnrated({ plus, under }: RollFacts): boolean {
  return plus === undefined && under === undefined;
}

function spokenDice(dice: string): string {
  const keeping = (_: string, end: string, count: string): string =>
    ` ${end === "h" ? "best" : "worst"}${Number(count) > 1 ? ` ${count}` : ""} `;
  return dice
    .replace(/\b1(d\w+?)k[hl]1?\b/g, "$1")
    .replace(/\b1d/g, "d")
    .replace(/k([hl])(\d*)/g, keeping)
    .trim();
}

/** As it is said at the table: `d20+13`, `2d6+1 ≥ 8`, `d100 ≤ 55`, `3d6 best +1`. An unrated one ends in `≤`. */
export function rollText(roll: RollFacts): string {
  const { dice, plus, under, target } = roll;
  if (dice === "") return String(plus ?? "");
  if (target !== undefined && under === undefined) return `${spokenDice(dice)} ≥ ${target}`;
  return under === undefined && !isUnrated(roll)
    ? spokenDice(dice)
    : `${spokenDice(dice)} ≤ ${under ?? ""}`.trim();
}

export function byGroup(rolls: readonly RollFacts[]): Map<string, RollFacts[]> {
  const groups = new Map<string, RollFacts[]>();
  for (const roll of rolls) {
    if (!groups.get(roll.group)?.push(roll)) groups.set(roll.group, [roll]);
  }
  return groups;
}

export interface Side {
  /** Empty for the parts that are on neither side. */
  readonly name: string;
  readonly parts: readonly Meter[];
}

/** The left side, the trunk and the right side, less any that the body lacks. */
export function bySide(bodyParts: readonly Meter[]): Side[] {
  return ["left", "", "right"]
    .map((name) => ({ name, parts: bodyParts.filter(({ side = "" }) => side === name) }))
    .filter(({ parts }) => parts.length > 0);
}

/** `7`, or once some is lost `3/7`. */
export function meterText({ left, maximum }: Meter): string {
  return left === maximum ? String(maximum) : `${left}/${maximum}`;
}
