// A full page for each character: what goes on it.

import * as parts from "./sheet-parts.js";
import { fold } from "../../engine/basics/words.js";
import { detailFields, equipment, notes, waive } from "../../engine/declare/common-fields.js";
import type { CardItem, PrintedTable, SheetLayout } from "../../engine/declare/handouts.js";
import { advances, xpGained } from "../../engine/declare/play/advancement.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import type { Field, Stat } from "../../engine/declare/stat.js";
import type { Entries } from "../../engine/declare/value.js";
import type { RollFacts } from "../../play/overview.js";
import {
  hasExperience,
  hasWeapons,
  ownSection,
  plannedSections,
  sheetLayoutOf,
  statOf,
  thresholdSection,
} from "../card-plan.js";
import { identityOf } from "../card.js";
import type { Document } from "../document.js";
import { byGroup, InPlay } from "../in-play.js";
import { footerLines, type Origin } from "../origin.js";
import { type Fact, factsText, type Section, ShownCharacter } from "../shown-character.js";
import { asHtml, pageClosing, pageOpening } from "./page.js";
import { fitted, type SheetContents } from "./sheet-fit.js";
import { type Figure, type RuledLine, section, type SheetPart } from "./sheet-parts.js";
import { bodyPart, poolPart, TICKING_HELP, woundsPart } from "./sheet-pools.js";
import { SHEET_SCRIPT } from "./sheet-script.js";
import { SHEET_STYLE } from "./sheet-style.js";

const LONGEST_FIGURE = 22;
const LONGEST_ENTRY = 70;
const SPARE_ROWS = 2;

/** `Firearms 3 (Rifles)` has its number set at the right. */
function entryRow(text: string): RuledLine {
  const [, name, figure, remark] = /^([^()]+) ([+-]?\d+%?)(?: \((.*)\))?$/.exec(text) ?? [];
  return name === undefined ? { name: text } : { name, figure, remark };
}

function contentsOf(facts: readonly Figure[]): SheetPart[] {
  const isFigure = ({ label, value }: Fact): boolean =>
    label !== "" && value.length <= LONGEST_FIGURE && !/[;:]/.test(value);
  const texts = facts
    .filter((fact) => !isFigure(fact))
    .map((fact) => {
      const entries = fact.value.includes(";")
        ? fact.value.split(/;(?![^(]*\))/).map((text) => text.trim())
        : [];
      const isList =
        fact.label === "" && entries.length > 0 && entries.every(({ length }) => length <= LONGEST_ENTRY);
      return isList ? parts.rows(entries.map(entryRow)) : parts.paragraph(fact);
    });
  return [...(facts.some(isFigure) ? [parts.factRows(facts.filter(isFigure))] : []), ...texts];
}

function sectionsOf(sections: readonly Section[]): SheetPart[] {
  return sections
    .filter(({ facts }) => facts.length > 0)
    .map(({ heading, facts }) => section(heading, contentsOf(facts)));
}

/** Sections of a line or so share one heading. */
function gathered(heading: string, sections: readonly Section[]): SheetPart[] {
  const paragraphs = sections
    .filter(({ facts }) => facts.length > 0)
    .map((each) => parts.paragraph({ label: each.heading, value: factsText(each.facts) }));
  return paragraphs.length > 0 ? [section(heading, paragraphs)] : [];
}

/** Each part takes its columns from the character once, so nothing is printed twice and nothing is missed. */
class Sheet {
  private readonly layout: SheetLayout;
  private readonly inPlay: InPlay;
  private readonly rollsLeft: Set<RollFacts>;

  constructor(private readonly shown: ShownCharacter) {
    this.layout = sheetLayoutOf(shown.ruleset.game);
    this.inPlay = new InPlay(shown);
    this.rollsLeft = new Set(this.inPlay.rolls);
  }

  html(footer: string): string {
    const { shown, layout } = this;
    const identity = factsText(identityOf(shown));
    const { points, html } = fitted(this.contents());
    const player =
      shown.view?.name === "public"
        ? ""
        : '<p class="player"><small>Player</small> <span class="blank"></span></p>';
    return `<article style="--color:${layout.color};--type:${points}pt">
<header><div><h2>${asHtml(shown.name)}</h2><p class="identity">${asHtml(identity)}</p></div>
<div><p class="game">${asHtml(shown.ruleset.game.title)}</p>${player}</div></header>
${html}
<footer>${footer}</footer></article>
`;
  }

  /** Rolls lead on the left and pools on the right. */
  private contents(): SheetContents {
    const across = [...this.boxes(), ...this.body()];
    const right = { first: [...this.pools(), ...this.weapons()], last: this.withRoom(notes) };
    const carried = this.withRoom(equipment);
    const [experience, details] = [this.experience(), this.details()];
    const sections = [...this.sections(), ...this.references(), ...experience];
    const left = { first: this.rolls(), last: carried };
    const rest = [...this.shown.unplaced(), ...this.shown.ownColumns()];
    return {
      across,
      left,
      right,
      anywhere: [...sections, ...gathered("Description", details), ...gathered("More", rest)],
    };
  }

  /** A column's text, with ruled lines below it to the foot of the page. */
  private withRoom(field: Field): SheetPart {
    const typed = contentsOf(this.take([["", field]]));
    return section(
      field.label,
      [...typed, parts.ROOM_TO_WRITE],
      "",
      typed.length > 0 ? "grows" : `grows ${parts.FOR_PENCIL}`,
    );
  }

  /** The items that have no place yet. */
  private take(items: readonly CardItem[]): Figure[] {
    const pools = this.inPlay.pools.map(({ label }) => fold(label));
    const isNew = (stat: Stat): boolean =>
      !this.shown.isPlaced(stat) && !(stat.format.type === "number" && pools.includes(fold(stat.label)));
    return this.figures(items.filter((item) => isNew(statOf(item))));
  }

  private figures(items: readonly CardItem[]): Figure[] {
    return items.flatMap((item) => this.shown.facts([item]).map((fact) => this.withRoll(fact, item)));
  }

  /** A roll that is named after a column is printed with it, and not again among the rolls. */
  private withRoll(fact: Fact, item: CardItem): Figure {
    const { label, format } = statOf(item);
    const inFull = this.shown.ruleset.scope.stat(fact.label)?.label ?? fact.label;
    const names = format.type === "number" ? [label, fact.label, inFull].map(fold) : [];
    const roll = [...this.rollsLeft].find(({ name }) => names.includes(fold(name)));
    if (roll) this.rollsLeft.delete(roll);
    return { ...fact, roll };
  }

  /** A box is drawn even for a blank, to be filled in. */
  private boxes(): SheetPart[] {
    const { shown, layout } = this;
    return layout.boxes
      .map((row) =>
        row.filter((item) => shown.shows(statOf(item))).map((item) => this.withRoll(shown.fact(item), item)),
      )
      .filter((row) => row.length > 0)
      .map(parts.boxRow);
  }

  private body(): SheetPart[] {
    const { bodyParts } = this.inPlay;
    return bodyParts.length > 0 ? [bodyPart(bodyParts), TICKING_HELP] : [];
  }

  private rolls(): SheetPart[] {
    const { howToRoll, openRolls } = this.layout;
    const entries = (this.layout.covered ?? []).flatMap((stat) => this.entriesOf(stat));
    const details = new Map(entries.map(({ name, details }) => [name, details.join(", ")]));
    const groups = byGroup(
      [...this.rollsLeft].map((roll) => ({ ...roll, note: roll.note ?? details.get(roll.name) })),
    );
    const initiative = groups.get(INITIATIVE) ?? [];
    groups.delete(INITIATIVE);
    const lead = [
      ...(howToRoll && this.inPlay.isShown ? [parts.hint(howToRoll)] : []),
      ...initiative.map((roll) => parts.rows([parts.rollRow(roll)])),
    ];
    return [
      ...(lead.length > 0 ? [section("Rolling", lead)] : []),
      ...[...groups].map(([heading, rolls]) =>
        section(heading, [parts.rows(rolls.map(parts.rollRow), heading === openRolls ? SPARE_ROWS : 0)]),
      ),
    ];
  }

  private pools(): SheetPart[] {
    const { pools, wounds, bodyParts } = this.inPlay;
    const factsFor = (label: string): Fact[] => this.take(this.layout.withPools?.[label] ?? []);
    return [
      ...(wounds.length > 0 ? [woundsPart(wounds, factsFor("Wounds"))] : []),
      ...pools.map((pool) => poolPart(pool, factsFor(pool.label))),
      ...(wounds.length + pools.length > 0 && bodyParts.length === 0 ? [TICKING_HELP] : []),
    ];
  }

  private weapons(): SheetPart[] {
    const { isShown, weapons } = this.inPlay;
    return isShown && (weapons.length > 0 || hasWeapons(this.shown.ruleset))
      ? [parts.weaponsPart(weapons)]
      : [];
  }

  private experience(): SheetPart[] {
    const hasAny =
      hasExperience(this.shown.ruleset) || [xpGained, advances].some((field) => this.shown.isFilledIn(field));
    if (!this.inPlay.isShown || !hasAny) return [];
    const { xpSpent, xpLeft } = this.shown.ruleset.game.play.advancement;
    const tallies = Object.entries({ Gained: xpGained, Spent: xpSpent, Left: xpLeft }).map(
      ([label, stat]) => ({
        label,
        value: this.take([stat])[0]?.value ?? "",
      }),
    );
    const raised = contentsOf(this.take([["", advances]]));
    const isEmpty = raised.length === 0 && tallies.every(({ value }) => value === "");
    return [section("Experience", [parts.tallies(tallies), ...raised], "", isEmpty ? parts.FOR_PENCIL : "")];
  }

  /** The sheet's own sections, then whatever else the card would show. */
  private sections(): SheetPart[] {
    const { shown, layout } = this;
    const { play } = shown.ruleset.game;
    const tallies = play.pools.flatMap(({ fields, rules }) => [...fields, ...rules]);
    const covered = [...(layout.covered ?? []), ...tallies, play.status, play.armedWith];
    for (const stat of covered) if (this.isCovered(stat)) shown.place(stat);
    const planned = [thresholdSection(shown.ruleset.game), ...plannedSections(shown.ruleset)];
    const merged = new Map(
      Object.entries(layout.sections ?? {}).map(([heading, items]) => [heading, this.figures(items)]),
    );
    for (const [heading, items] of planned)
      merged.set(heading, [...(merged.get(heading) ?? []), ...this.take(items)]);
    return sectionsOf([...merged].map(([heading, facts]) => ({ heading, facts })));
  }

  /** What cannot be read gives no roll or pool, so it keeps a place of its own, with a question mark. */
  private isCovered(stat: Stat): boolean {
    return this.inPlay.isShown && this.shown.isKnown(stat);
  }

  private entriesOf(stat: Stat): Entries {
    return stat.format.type === "list" ? ((this.shown.value(stat) ?? []) as Entries) : [];
  }

  private details(): Section[] {
    return [...detailFields, waive]
      .map(ownSection)
      .map(([heading, items]) => ({ heading, facts: this.take(items) }));
  }

  private references(): SheetPart[] {
    const { shown, layout, inPlay } = this;
    const isWanted = ({ onlyWith }: PrintedTable): boolean =>
      inPlay.isShown && (!onlyWith || shown.text(onlyWith) !== "");
    return (layout.references ?? []).filter(isWanted).map(({ heading, table, columns }) => {
      const cells = shown.ruleset.calculator
        .table(table)
        .rows.map((row) => Object.keys(columns).map((key) => String(row[key] || "")));
      return section(heading, [parts.tablePart(Object.values(columns), cells)]);
    });
  }
}

export function sheetsDocument(origin: Origin): Document {
  const { view } = origin;
  const footer = asHtml(footerLines(origin).join(" "));
  return {
    opening: pageOpening(origin, SHEET_STYLE, SHEET_SCRIPT),
    add: (characters) =>
      characters
        .map((each) => new Sheet(new ShownCharacter(view.layout.ruleset, each, view)).html(footer))
        .join(""),
    closing: () => pageClosing(origin),
  };
}
