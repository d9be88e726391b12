// Who takes part in one action, and what has happened to each of them so far.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { memoized } from "../engine/basics/memoized.js";
import { type NewValues, subjectOf } from "../engine/declare/play/actor.js";
import type { Character } from "../roster/character.js";
import { RulesetActor } from "./actor.js";
import type { Consequence } from "./order.js";

/** Finds another character by name, or refuses. */
export type Rivals = (name: string) => Character;

/** One character's part in an action. */
export class Role {
  /** As they were found, and the cells that have changed since. */
  readonly before: Character;
  readonly edits: NewValues[number][] = [];

  constructor(public actor: RulesetActor) {
    this.before = actor.character;
  }

  apply({ edits = [], holds }: Partial<Pick<Consequence, "edits" | "holds">>): void {
    this.edits.push(...edits);
    this.actor = this.actor.after(edits, holds);
  }
}

/** One of those who follow `vs`: `Guard`, `Guard (left arm)` or `Guard: Athletics`. */
export interface Target {
  readonly role: Role;
  /** What they oppose with, where that is said. */
  readonly answer?: string;
  /** What their brackets hold, for the hit: a part of the body, or `no armor`. */
  readonly details: readonly string[];
}

const VERSUS = /^(?:(.*?) )?(?:vs\.?|versus) (.+)$/i;

/** What is done, and the text after `vs`. */
export const partsOfWhat = memoized((what): readonly [subject: string, targets?: string] => {
  const [, subject = "", targets] = VERSUS.exec(what.replace(/\s+/g, " ")) ?? [];
  return targets === undefined ? [what] : [subject, targets];
});

export class Scene {
  readonly own: Role;
  readonly others: Role[] = [];

  constructor(
    actor: RulesetActor,
    private readonly rivals?: Rivals,
  ) {
    this.own = new Role(actor);
  }

  targetsIn(text: string | undefined): Target[] {
    const items = (text ?? "").split(";").filter((item) => item.trim() !== "");
    if (items.length > LIMITS.combatants)
      throw new Refusal(`An action takes at most ${LIMITS.combatants} targets.`);
    return items.map((item) => this.targetIn(item.trim()));
  }

  /** A name may hold a colon or brackets of its own, so the longest reading that is somebody's wins. */
  private targetIn(text: string): Target {
    const colon = text.lastIndexOf(":");
    const [head, answer] = colon < 0 ? [text] : [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
    const { name, details } = subjectOf(head);
    const readings = [
      { name: text, details: [] },
      { name: head, answer, details: [] },
    ].filter((each) => each.name !== name);
    for (const reading of readings) {
      const role = orRefusal(() => this.called(reading.name));
      if (role instanceof Role) return { ...reading, role };
    }
    return { role: this.called(name), answer, details };
  }

  private called(name: string): Role {
    if (!this.rivals) throw new Refusal("An action with vs needs a roster that has both characters.");
    const character = this.rivals(name);
    const known = [this.own, ...this.others].find(({ before }) => before.values === character.values);
    if (known) return known;
    const { ruleset, credits } = this.own.actor;
    const role = new Role(new RulesetActor(ruleset, character, credits));
    this.others.push(role);
    return role;
  }
}
