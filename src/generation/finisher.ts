import { detailFields, name, npcGender } from "../engine/declare/common-fields.js";
import type { Column, Field } from "../engine/declare/stat.js";
import type { Entries } from "../engine/declare/value.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { armorer } from "./arms.js";
import type { Candidate } from "./attempt.js";
import { Describer } from "./details/describer.js";
import { genderIn, genderOfName } from "./gender.js";
import { generatorOf, type Generator } from "./generator.js";
import { Namer } from "./namer.js";
import { isFinishingTouch, type NpcDraft } from "./npc-draft.js";

const MOST_NAMES_TRIED = 30;
const NONBINARY_CHANCE = 4;
/** A name from the house rules' lists. With only surnames there, the game gives the first name. */
function gmsName({ game, houseRules: { names, surnames } }: Ruleset): Generator["name"] {
  return (dice, npc) =>
    [dice.pick(names) ?? generatorOf(game).name(dice, npc).split(" ")[0], dice.pick(surnames)]
      .filter(Boolean)
      .join(" ");
}

/** Adds what depends on the rest of the roster, or on the name. Each has dice of its own, and changes nothing else. */
export class Finisher {
  private readonly namer: Namer;
  private readonly drawName: Generator["name"];
  /** The column that a drawn name must agree with, unless the game's own names see to that. */
  private readonly genderToSuit: Field<string> | undefined;
  private readonly details: readonly Field<string>[];
  private readonly describer: Describer | undefined;
  private readonly arm: ((npc: NpcDraft) => Entries) | undefined;
  /** Whether a house rule's formula reads one of the later columns that are filled in here. */
  private readonly feedsFormulas: boolean;

  /** `columns` are the later ones that the request names. `taken` names and details are avoided. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly columns: readonly Column[],
    taken: readonly string[],
  ) {
    this.namer = new Namer(taken);
    const { game, houseRules } = ruleset;
    const hasGmsNames = houseRules.names.length + houseRules.surnames.length > 0;
    this.drawName = hasGmsNames ? gmsName(ruleset) : generatorOf(game).name;
    this.genderToSuit = columns.includes(npcGender) ? npcGender : hasGmsNames ? game.npcs.gender : undefined;
    this.details = detailFields.filter((field) => columns.includes(field));
    this.describer = this.details.length > 0 ? new Describer(ruleset, taken) : undefined;
    this.arm = columns.includes(ruleset.game.play.armedWith)
      ? armorer(ruleset, generatorOf(game).arms)
      : undefined;
    this.feedsFormulas = ruleset.calculator.calculations.some(({ needs }) =>
      columns.some((column) => isFinishingTouch(column) && needs.includes(column)),
    );
  }

  finish(npc: Candidate): Candidate {
    const { ruleset, describer } = this;
    const { draft } = npc;
    const isBlank = (field: Field): boolean => draft.isOpen(field) && draft.get(field) === null;
    const called = this.nameFor(draft);
    draft.inputs[ruleset.calculator.slotOf(name)] = called;

    if (this.columns.includes(npcGender) && isBlank(npcGender)) {
      const dice = draft.diceFor(npcGender);
      const usual = genderOfName(called ?? "") ?? dice.pick(["female", "male"]);
      draft.set(npcGender, dice.chance(NONBINARY_CHANCE) ? "nonbinary" : usual);
    }
    const { armedWith } = ruleset.game.play;
    if (this.arm && isBlank(armedWith)) draft.set(armedWith, this.arm(draft));
    if (describer) {
      const rows = describer.rowsFor(npc);
      for (const field of this.details.filter(isBlank))
        draft.set(field, describer.draw(field, rows, draft.diceFor(field)));
    }
    if (!this.feedsFormulas) return npc;
    const values = draft.inputs.slice();
    ruleset.calculator.calculate(values);
    return { ...npc, values };
  }

  private nameFor(draft: NpcDraft): string | null {
    const given = draft.get(name);
    if (given !== null || !draft.isOpen(name)) return given && this.namer.given(given);
    const dice = draft.dice.own(name.key);
    const gender = this.genderToSuit && genderIn(draft.get(this.genderToSuit) ?? "");
    const draw = (): string => this.drawName(dice, draft);
    return this.namer.drawn(() => {
      let drawn = draw();
      for (
        let tries = 1;
        gender && tries < MOST_NAMES_TRIED && (genderOfName(drawn) ?? gender) !== gender;
        tries++
      )
        drawn = draw();
      return drawn;
    });
  }
}
