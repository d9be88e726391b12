import { memoized } from "../engine/basics/memoized.js";
import { quoted } from "../engine/basics/words.js";
import { equipment } from "../engine/declare/common-fields.js";
import { kindOf } from "../engine/declare/npcs.js";
import type { Column, Field } from "../engine/declare/stat.js";
import type { Row } from "../engine/declare/table.js";
import { type Entries, entry, toCell, type Value } from "../engine/declare/value.js";
import type { Dice } from "../engine/dice/dice.js";
import { cellReader, type CellReader } from "../engine/reading/cell-reader.js";
import { listed } from "../engine/reading/list.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import { FAVOR, type Favored, type FavorList, readFavor, scoreFavor } from "../engine/run/favor.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { AddedColumns } from "./added/index.js";
import { oldestAllowed, YEARS } from "./age.js";
import type { Alternative } from "./condition.js";
import { generatorOf } from "./generator.js";
import type { NpcDice } from "./npc-dice.js";
import { barredRows, Clash, INSISTED, isFinishingTouch, NpcDraft } from "./npc-draft.js";

// How far past `>=3` a number goes when the game has no opinion.
const OPEN_RANGE = 3;

const choicesIn = memoized((cell) => cell.split("|").map((choice) => choice.trim()));

/** One item of a table cell such as `rifle|shotgun`. */
export function eitherOf(choices: string, dice: Dice): string {
  return choices.includes("|") ? (dice.pick(choicesIn(choices)) ?? "") : choices;
}

/** A value for a field that the request wants and the game's generator left blank. */
function anyValue(npc: NpcDraft, field: Field): Value | null | undefined {
  const { format } = field;
  const dice = npc.diceFor(field);
  if (format.type === "choice" || format.type === "list") {
    const options = npc.table(format.options);
    const picked = dice.pick(options.drawnRows.map((row) => options.nameOf(row)));
    return format.type === "list" && picked !== undefined ? [entry(picked)] : picked;
  }
  if (format.type !== "number" || npc.askedOf(field)?.kind === "any")
    return npc.get(field) ?? (format.type === "number" ? 1 : null);
  const [min, max] = npc.bounds(field, format.min, format.max);
  const from = npc.bounds(field)[0] > -Infinity ? min : Math.max(min, Math.min(0, max), max - OPEN_RANGE);
  const to = npc.bounds(field)[1] < Infinity ? max : Math.min(max, from + OPEN_RANGE);
  return Math.ceil(from) > to ? from : dice.between(Math.ceil(from), Math.floor(Math.min(to, from + 1e9)));
}

function rowNamesIn(value: Value | null): string[] {
  return typeof value === "string" ? [value] : ((value ?? []) as Entries).map(({ name }) => name);
}

/** Makes single attempts at an NPC, around the game's own generator. */
export class Builder {
  private readonly archetypeFavor = new Map<Row, Map<Favored, number>>();
  private readonly added: AddedColumns;
  private readonly barred: readonly { field: Field; names: readonly string[] }[];

  private readonly readers: readonly { field: Field; slot: number; read: CellReader }[];

  constructor(readonly ruleset: Ruleset) {
    const { fields, calculator, houseRules } = ruleset;
    // The book's own names always read back as they are written, and reading a list takes time.
    const mayDiffer = ({ format }: Field): boolean =>
      format.type === "number" || (format.type !== "text" && houseRules.lines.length > 0);
    this.readers = fields
      .filter(mayDiffer)
      .map((field) => ({ field, slot: calculator.slotOf(field), read: cellReader(field, calculator.table) }));
    this.barred = fields.flatMap((field) => {
      const names = "options" in field.format ? barredRows(field.format.options, calculator) : [];
      return names.length > 0 ? { field, names } : [];
    });
    this.added = new AddedColumns(ruleset, (row) => this.favorOf(row));
  }

  scoreRequestFavor(list: FavorList): Map<Favored, number> {
    return scoreFavor(list, this.ruleset.calculator, (place) => INSISTED + 2 * (list.length - place));
  }

  build(
    dice: NpcDice,
    asked: ReadonlyMap<Column, Alternative>,
    favor: ReadonlyMap<Favored, number>,
  ): NpcDraft {
    const { game, calculator } = this.ruleset;
    const [{ archetypes }, { build }] = [game.npcs, generatorOf(game)];
    const npc = new NpcDraft(this.ruleset, dice, asked);
    npc.favor = [favor];
    this.chooseArchetype(npc);
    const archetype = npc.archetype(archetypes);
    npc.favor = [favor, this.favorOf(archetype)];
    const free = this.added.draw(npc);
    build(npc);

    if (npc.get(equipment) === null) {
      const items = listed(archetype.equipment).map((choices) => eitherOf(choices, dice));
      npc.set(equipment, items.filter((item) => item !== "").join("; ") || null);
    }
    for (const column of asked.keys()) {
      const isUnmet =
        column.kind === "field" &&
        !isFinishingTouch(column) &&
        npc.inputs[calculator.slotOf(column)] === null;
      if (isUnmet && npc.wants(column)) npc.set(column, anyValue(npc, column));
    }
    this.added.legalize(npc, free);
    this.readBack(npc);
    this.refuseBarredRows(npc);
    return npc;
  }

  /** A game's generator may reach a row by a roll or by name, so the finished NPC is what is checked. */
  private refuseBarredRows(npc: NpcDraft): void {
    for (const { field, names } of this.barred) {
      const asked = npc.askedOf(field);
      const allowed = asked?.kind === "value" ? rowNamesIn(asked.value) : [];
      const name = rowNamesIn(npc.get(field)).find((each) => names.includes(each) && !allowed.includes(each));
      if (name !== undefined)
        throw new Clash(`${field.label} would have ${name}, which a house rule keeps from NPCs`);
    }
  }

  /** Someone too young to work is a child, unless the request gives a youth an archetype. */
  private chooseArchetype(npc: NpcDraft): void {
    const { game } = this.ruleset;
    const [{ archetype }, { archetypes }, { suits, age }] = [game, game.npcs, generatorOf(game)];
    const oldest = oldestAllowed(npc, age);
    if (oldest < (npc.isOpen(archetype) ? YEARS.working : YEARS.youth))
      npc.model = npc.table(archetypes).rows.find((row) => kindOf(row) === "child");
    if (npc.model) npc.set(archetype, npc.model.archetype);
    else npc.choose(archetype, archetypes, (row) => row.weight * (suits?.(row.archetype, npc) ?? 1));
  }

  /** An NPC is judged as its cells will be read, since a condition or a house rule can lead to one that cannot be. */
  private readBack({ inputs }: NpcDraft): void {
    for (const { field, slot, read } of this.readers) {
      const cell = toCell(inputs[slot]);
      const reading = read(cell);
      if (reading instanceof Unreadable) {
        const shown = typeof cell === "string" ? quoted(cell) : String(cell);
        throw new Clash(`${field.label} would be ${shown}, which it cannot hold`);
      }
      if (typeof cell === "string") inputs[slot] = reading;
    }
  }

  private favorOf(archetype: Row): Map<Favored, number> {
    let scores = this.archetypeFavor.get(archetype);
    if (!scores) {
      const { game, calculator } = this.ruleset;
      // Item by item, since a house rule may have removed a skill that the book's archetypes favour.
      const list = listed(String(archetype[FAVOR])).flatMap((item) => {
        const meanings = readFavor(item, game.scope, calculator.table);
        return meanings instanceof Unreadable ? [] : meanings;
      });
      scores = scoreFavor(list, calculator, (place) => Math.max(1, 2 - place * 0.3));
      this.archetypeFavor.set(archetype, scores);
    }
    return scores;
  }
}
