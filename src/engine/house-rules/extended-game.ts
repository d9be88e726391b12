// Puts what house rules add among a game's own declarations, so that everything else sees just a game.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import { holdsItems } from "../declare/field.js";
import { defineGame, type Game, type Groups } from "../declare/game.js";
import { type CardItem, UNGROUPED_HEADING } from "../declare/handouts.js";
import type { PlayDeclaration } from "../declare/play/play.js";
import { plainTracks } from "../declare/play/tracks.js";
import { type Column, type Field, namesOf, type Rule } from "../declare/stat.js";
import type { Scope } from "../formula/scope.js";
import type { Additions } from "./additions.js";
import { itemsOf, nameAfterDot } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { Refusals } from "./refusals.js";
import type { SortedLines } from "./sorted-lines.js";

const FACTS = ["title", "credit", "stat_block", "no_recovery"];
const LONGEST_TITLE = 100;
/** The groups that a card shows right after the name, and at its top beside the pools. */
const [IDENTITY, VITALS] = ["identity", "vitals"];
/** The group that lists the columns of the GM screen. They may stand under another heading too. */
const SCREEN = "screen";

function readFacts(
  game: Game,
  lines: readonly RuleLine[],
  refusals: Refusals,
): Pick<Game, "title" | "credit"> {
  const facts = new Map(
    refusals.each(lines, (line) => {
      const fact = fold(nameAfterDot(line));
      if (!FACTS.map(fold).includes(fact))
        throw new Refusal(`A game has no ${quoted(nameAfterDot(line))}. ${suggestion(fact, FACTS)}`);
      if (fact === "title" && line.value.length > LONGEST_TITLE)
        throw new Refusal(`The title is too long. Keep it within ${LONGEST_TITLE} characters.`);
      refusals.claim(`game.${fact}`, line);
      return [fact, line.value.replace(/\s+/g, " ")] as const;
    }),
  );
  const credit = facts.get("credit");
  // The book's author keeps their credit.
  const credits = game.isBlank && credit ? [credit] : [game.credit, credit];
  return { title: facts.get("title") ?? game.title, credit: credits.filter(Boolean).join(" ") };
}

function columnsOf(line: RuleLine, scope: Scope): Column[] {
  return itemsOf(line).map((item) => {
    const column = scope.stat(item);
    if (column && column.kind !== "setting") return column;
    const known = scope.stats.filter(({ kind }) => kind !== "setting").flatMap(namesOf);
    throw new Refusal(`There is no column called ${quoted(item)}. ${suggestion(item, known)}`);
  });
}

/** The heading of each column that a `group` names, in their order. */
function readHeadings(lines: readonly RuleLine[], scope: Scope, refusals: Refusals): Map<Column, string> {
  const headings = new Map<Column, string>();
  refusals.each(lines, (line) => {
    const typed = nameAfterDot(line).replace(/_/g, " ");
    if (fold(typed) === "") throw new Refusal("The group needs a name, as in group.Abilities.");
    const heading = [...headings.values()].find((other) => fold(other) === fold(typed)) ?? typed;
    for (const column of columnsOf(line, scope)) {
      const other = headings.get(column) ?? heading;
      if (other !== heading)
        throw new Refusal(`${column.label} is in the group ${other} too. Keep it in one.`);
      headings.set(column, heading);
    }
  });
  return headings;
}

/** The groups with each of the columns under its heading. New headings stand before the group that holds `before`. */
function regrouped<S>(groups: Groups<S>, headings: readonly (readonly [S, string])[], before?: S): Groups<S> {
  const moved = new Set(headings.map(([column]) => column));
  const kept = Object.entries(groups).map(([heading, members]): [string, S[]] => [
    heading,
    members.filter((member) => !moved.has(member)),
  ]);
  const place = Object.values(groups).findIndex((members) => members.some((member) => member === before));
  const fresh = headings.map(([, heading]): [string, S[]] => [heading, []]);
  const all = new Map([...kept.slice(0, place < 0 ? undefined : place), ...fresh, ...kept]);
  for (const [column, heading] of headings) all.get(heading)?.push(column);
  return Object.fromEntries([...all].filter(([, members]) => members.length > 0));
}

function mergedPlay(
  { declaration, play }: Game,
  { inputs, pools, dice, actions }: Additions,
): PlayDeclaration {
  const initiative = dice.find(({ isInitiative }) => isInitiative)?.rule;
  const spent = inputs.flatMap(({ field: { format } }) => ("money" in format ? (format.money ?? []) : []));
  const ofActions = actions.flatMap(({ action }) =>
    action.steps.flatMap(({ verb, what }) => (verb === "roll" ? [] : fold(what))),
  );
  const isAdvanced = (field: Field): boolean =>
    !field.secret &&
    !holdsItems(field) &&
    !spent.includes(field.key) &&
    (field.required || field.default !== undefined || !ofActions.includes(fold(field.label))) &&
    !pools.some(({ pool }) => pool.tally.buffer === field);
  return {
    ...declaration.play,
    weapons: play.weapons,
    pools: [...play.pools, ...pools.map(({ pool }) => pool)],
    rollRules: dice.flatMap(({ rule, isInitiative }) => (isInitiative ? [] : rule)),
    initiative: initiative ? { roll: initiative, source: "house rule" } : play.initiative,
    actions: [...actions.map(({ action }) => action), ...play.actions],
    // Players see their advances, so a secret column cannot be one. Nor is what is carried, spent, worn away or marked by actions.
    tracks: [...play.advancement.tracks, ...plainTracks(inputs.map(({ field }) => field).filter(isAdvanced))],
  };
}

/** Where the form and the card show each column: under its group, or else a heading for its kind. */
function layOut(
  game: Game,
  additions: Additions,
  headings: Map<Column, string>,
): Pick<Game, "fieldGroups" | "ruleGroups" | "card"> {
  const added = [...additions.inputs.map(({ field }) => field), ...additions.rules.values()];
  const ofBudgets = new Set<Column>(additions.budgets.flatMap(({ spent, left }) => [spent, left]));
  const maxima = added.filter(({ key }) =>
    additions.pools.some(({ pool }) => pool.tally.lost.key === `${key}_lost`),
  );
  // Marks that are as many for everyone say nothing of a character, and Fatal Harm 1 would read as harm taken.
  const isTelling = (maximum: Column): boolean =>
    !additions.pools.some(
      ({ pool: { tally }, line }) =>
        tally.maximum.key === maximum.key && tally.countsUp && /^\d+ ?;/.test(line.value),
    );
  const onCard = new Map(headings);
  for (const column of added.filter((each) => !headings.has(each))) {
    const heading = ofBudgets.has(column) ? "Budgets" : game.isBlank ? "Stats" : UNGROUPED_HEADING;
    headings.set(column, heading);
    if (!ofBudgets.has(column) && !maxima.includes(column)) onCard.set(column, heading);
  }
  const under = (wanted: string): Column[] =>
    [...onCard].flatMap(([column, heading]) => (fold(heading) === wanted ? column : []));
  const [identity, vitals] = [under(IDENTITY), under(VITALS)];
  const ofKind = <C extends Column>(kind: C["kind"]): [C, string][] =>
    [...headings].filter((pair): pair is [C, string] => pair[0].kind === kind);
  return {
    fieldGroups: regrouped<Field>(game.fieldGroups, ofKind("field"), game.play.armedWith),
    ruleGroups: regrouped<Rule>(game.ruleGroups, ofKind("rule"), game.play.status),
    card: {
      ...game.card,
      identity: [
        ...game.card.identity,
        ...identity.map((column): CardItem => (column.format.type === "number" ? column : ["", column])),
      ],
      thresholds: [...new Set([...game.card.thresholds, ...maxima.filter(isTelling), ...vitals])],
      sections: regrouped(
        game.card.sections,
        [...onCard].filter(([column]) => !identity.includes(column) && !vitals.includes(column)),
      ),
    },
  };
}

/** The book's declarations and the house rules' own, defined as one game. */
export function extendGame(book: Game, additions: Additions, lines: SortedLines, refusals: Refusals): Game {
  const { declaration } = book;
  const game = defineGame({
    ...declaration,
    ...readFacts(book, lines.take("game"), refusals),
    book,
    added: {
      fields: additions.inputs.map(({ field }) => field),
      rules: [...additions.rules.values()],
      tables: additions.tables.map(({ table }) => table),
    },
    settings: [...declaration.settings, ...additions.settings],
    budgets: [...book.budgets, ...additions.budgets],
    play: mergedPlay(book, additions),
  });
  // A group may name any column of the whole game, so the form and the card are arranged last.
  const [groups, scope] = [lines.take("group"), game.scope.asRuled];
  const ofScreen = groups.filter((line) => fold(nameAfterDot(line)) === SCREEN);
  const screen = [...new Set(refusals.each(ofScreen, (line) => columnsOf(line, scope)).flat())];
  const headings = readHeadings(
    groups.filter((line) => !ofScreen.includes(line)),
    scope,
    refusals,
  );
  return { ...game, ...layOut(game, additions, headings), ...(screen.length > 0 && { screen }) };
}
