import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { counted, fold, joinWords, quoted } from "../engine/basics/words.js";
import { type Dice, rollingDice } from "../engine/dice/dice.js";
import type { FaceSource } from "../engine/dice/fall.js";
import { cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { bestNamed, noSuchCharacter } from "../roster/explain.js";
import { type Acted, type ActionResult, actWith, type Changed, throwsFor } from "./action.js";
import type { LogOrder } from "./log.js";
import type { Rivals } from "./scene.js";
import { carryOut, carryOutRoll, joinedResults } from "./verbs.js";

const EVERYONE = "all";

/** One character of a party, with all that has been changed so far. */
export interface CharacterInPlay {
  readonly name: string;
  readonly ruleset: Ruleset;
  /** The name of the workbook's tab that they are on. */
  readonly tab?: string;
  character: Character;
  readonly changes: Record<string, number | string>;
}

export interface Applied extends ActionResult {
  /** The working, with each character's name before their line. */
  readonly named: string;
  /** The cells that this row changed, by column key, for each character that it touched. */
  readonly touched: ReadonlyMap<CharacterInPlay, Acted["changes"]>;
}

/** Those whose names differ only in case or punctuation, and the dice that they roll. */
interface Namesakes {
  readonly members: CharacterInPlay[];
  dice?: Dice;
}

/** As much of a group's working as a cell holds. */
function fitted(lines: readonly string[]): string {
  const ending = (count: number): string => `\nand ${counted(count, "more character")}`;
  let room = LIMITS.cellCharacters - ending(lines.length).length;
  const shown = lines.filter((line) => (room -= line.length + 1) >= 0);
  return shown.join("\n") + (shown.length < lines.length ? ending(lines.length - shown.length) : "");
}

export function hasSameRules(first: Ruleset, second: Ruleset): boolean {
  const text = ({ houseRules }: Ruleset): string => JSON.stringify(houseRules.lines);
  return first === second || text(first) === text(second);
}

/**
 * Characters who only roll, which is all that a formula has them do. So Code.js needs no other verb's code.
 * Each name has dice of its own, so that one seed gives different characters different rolls.
 */
export class RollingParty {
  protected readonly carry = carryOutRoll;
  /** Whether the seed has decided anything. */
  hasRolled = false;
  private readonly members: CharacterInPlay[] = [];
  private readonly byName = new Map<string, Namesakes>();
  private readonly byTab = new Map<string, CharacterInPlay[]>();
  private acting: CharacterInPlay | undefined;

  constructor(private readonly seed: number | string) {}

  add(ruleset: Ruleset, character: Character, tab?: string): CharacterInPlay {
    const { name } = character;
    const member = { name, ruleset, tab, character, changes: {} };
    this.members.push(member);
    if (tab !== undefined && !this.byTab.get(tab)?.push(member)) this.byTab.set(tab, [member]);
    const namesakes = this.byName.get(fold(name));
    if (namesakes) namesakes.members.push(member);
    else this.byName.set(fold(name), { members: [member] });
    return member;
  }

  /** Carries the entry out, for `members` if its name is not to be looked up. After a refusal no character has changed. */
  apply(entry: LogOrder, members = this.named(cellText(entry.name).trim())): Applied {
    const throws = throwsFor(entry, this.dice);
    // Each finds the others as the earlier ones left them, but nobody is changed until all have acted.
    const staged = new Map<CharacterInPlay, Pick<Changed, "after" | "changes">>();
    const found = new Map<Character, CharacterInPlay>();
    const present = (member: CharacterInPlay): Character => {
      const character = staged.get(member)?.after ?? member.character;
      found.set(character, member);
      return character;
    };
    const acts = members.map((member) => {
      this.acting = member;
      const rivals: Rivals = (name) => present(this.rivalOf(member, name));
      const acted = orRefusal(() =>
        actWith(this.carry, member.ruleset, present(member), entry, throws, rivals),
      );
      if (acted instanceof Refusal) {
        const isClear = members.length === 1 || acted.message.includes(member.name);
        throw isClear ? acted : new Refusal(`${member.name}: ${acted.message}`);
      }
      for (const { before, after, changes } of [acted, ...acted.others]) {
        const changed = found.get(before) as CharacterInPlay;
        const earlier = staged.get(changed)?.changes;
        staged.set(changed, { after, changes: earlier ? { ...earlier, ...changes } : changes });
      }
      return acted;
    });
    const dice = throws.finish();
    for (const [member, { after, changes }] of staged) {
      member.character = after;
      Object.assign(member.changes, changes);
    }
    const touched = new Map([...staged].map(([member, { changes }]) => [member, changes]));
    const lines = acts.map(({ after, working }) => `${after.name}: ${working}`);
    const { total, outcome = "", working } = joinedResults(acts, "");
    return {
      dice,
      total,
      outcome,
      working: acts.length === 1 ? working : fitted(lines),
      named: lines.join("\n"),
      touched,
    };
  }

  private readonly dice: FaceSource = {
    faces: (count, sides, lowest) => {
      const name = fold(this.acting?.name ?? "");
      const namesakes = this.byName.get(name) as Namesakes;
      this.hasRolled = true;
      return (namesakes.dice ??= rollingDice(`${this.seed} ${name}`)).faces(count, sides, lowest);
    },
  };

  private rivalOf({ ruleset }: CharacterInPlay, name: string): CharacterInPlay {
    const rival = this.called(name);
    if (hasSameRules(rival.ruleset, ruleset)) return rival;
    throw new Refusal(`${rival.name} is under other house rules. Roll for each character in turn.`);
  }

  /** Those whom a log's Name means. */
  named(text: string): readonly CharacterInPlay[] {
    if (text === "") throw new Refusal(`Name is blank. Give a character's name, or ${EVERYONE}.`);
    if (this.byName.has(fold(text))) return [this.called(text)];
    if (fold(text) === EVERYONE && this.members.length > 0) return this.everyone();
    const names = text.split(";").filter((name) => name.trim() !== "");
    const meant = (name: string): readonly CharacterInPlay[] =>
      this.onTab(name) ?? [this.called(name.trim())];
    return this.onTab(text) ?? [...new Set((names.length > 1 ? names : [text]).flatMap(meant))];
  }

  private everyone(): readonly CharacterInPlay[] {
    const tabs = [...this.byTab.keys()].map(quoted);
    if (tabs.length <= 1) return this.members;
    throw new Refusal(
      `${quoted(EVERYONE)} could mean the tab ${joinWords(tabs, "or")}. Give a tab's name in its place, or several with ; between.`,
    );
  }

  /** Everyone on the tab of that name, unless a character has the name too. */
  private onTab(name: string): readonly CharacterInPlay[] | undefined {
    if (this.byName.has(fold(name))) return undefined;
    const tab = [...this.byTab.keys()].find((each) => fold(each) === fold(name));
    return this.byTab.get(name.trim()) ?? (tab === undefined ? undefined : this.byTab.get(tab));
  }

  private called(name: string): CharacterInPlay {
    const [member, namesake] = bestNamed(this.byName.get(fold(name))?.members ?? [], name);
    if (namesake) throw new Refusal(`Several characters are called ${quoted(name)}. Rename one.`);
    if (member) return member;
    const names = this.members.flatMap((each) => each.name || []);
    throw noSuchCharacter(
      name,
      names.length > 0 && this.byTab.size > 1 ? [...this.byTab.keys(), ...names] : names,
    );
  }
}

/** The characters that a log is applied to, each action finding them as the earlier ones left them. */
export class Party extends RollingParty {
  protected override readonly carry = carryOut;
}
