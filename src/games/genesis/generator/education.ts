// Sends a generated NPC to school.

import { entry, fold, listed, sum, tidy, type Entry } from "../../../engine/declare/index.js";
import { INSISTED, type NpcDraft } from "../../../generation/index.js";
import { age, branch, courses, intellect, languages, occupation, occupationSkills } from "../fields.js";
import { academyYearsSpent, attributeAverage, upbringing } from "../rules/index.js";
import { d10Span, languageAptitude, skillAptitude } from "../rules/reach.js";
import {
  areasOf,
  prerequisitesOf,
  readCourses,
  readTongues,
  simplicityFor,
  studiesOf,
  taughtBy,
  yearsFor,
  type CourseTimes,
  type Study,
  type Tongue,
} from "../rules/schooling.js";
import * as settings from "../settings.js";
import { cultures } from "../tables/cultures.js";
import { languageTable } from "../tables/languages.js";
import { prerequisites } from "../tables/occupations.js";
import type { Race } from "../tables/races.js";
import { courseTimes, skills, type Area } from "../tables/skills.js";

const FOREIGN_LANGUAGE_CHANCE = 30;
const SKIPPED_COURSE_CHANCE = 20;
const ELECTIVE_CHANCE = 50;
/** Electives make up the number where few skills are favoured. */
const FEWEST_TRIED = 6;
const MOST_UPGRADES = 30;

function tonguesOf(npc: NpcDraft, race: Race): readonly Tongue[] {
  return readTongues(npc.get(languages), race, npc.table(languageTable));
}

/** What the lists hold so far that takes academy time. */
function studiesSoFar(npc: NpcDraft, race: Race): Study[] {
  const allLanguages = npc.table(languageTable);
  const taken = readCourses(npc.get(courses), npc.table(skills), allLanguages);
  return studiesOf(taken, tonguesOf(npc, race), npc.get(settings.coursesPerLanguage) ?? 0, allLanguages);
}

function yearsOf(studies: readonly Study[], pace: CourseTimes): number {
  return tidy(sum(studies.map((study) => yearsFor(study, pace))));
}

/** The least Intellect at which the studies that the request gives fit into the academy's years. */
export function intellectNeeded(npc: NpcDraft, race: Race): number {
  if (npc.isLifted || !(npc.wants(courses) || npc.wants(languages))) return 0;
  const studies = studiesSoFar(npc, race);
  const allowance = npc.get(settings.academyYears) ?? 0;
  return npc.table(courseTimes).rows.find((pace) => yearsOf(studies, pace) <= allowance)?.intellect_from ?? 0;
}

/** Lists the native tongue and the free ones, and perhaps studies another. Returns the years that it takes. */
function chooseLanguages(npc: NpcDraft, race: Race, pace: CourseTimes, years: number): number {
  if (!npc.isOpen(languages)) return 0;
  const table = npc.table(languageTable);
  const isNew = ({ language }: { language: string }): boolean => !npc.has(languages, language);
  if (!tonguesOf(npc, race).some(({ isNative }) => isNative)) {
    const native = table.find(npc.dice.pick(listed(race.languages)) ?? "");
    if (native) npc.set(languages, [entry(native.language, null, ["native"]), ...(npc.get(languages) ?? [])]);
  }

  const cost = yearsFor({ area: "language", times: npc.get(settings.coursesPerLanguage) ?? 0 }, pace);
  const wanted = npc.favoredRows(languageTable);
  // Simple languages are the popular ones.
  const popular =
    wanted.length === 0 &&
    npc.dice.chance(FOREIGN_LANGUAGE_CHANCE) &&
    npc.dice.pick(table.rows, (row) => row.simplicity + 5);
  let spent = 0;
  for (const row of popular ? [popular] : wanted) {
    if (row.universal !== 0 || !isNew(row) || tidy(spent + cost) > years) continue;
    npc.add(languages, entry(row.language));
    spent += cost;
  }
  npc.add(
    languages,
    ...table.rows.filter((row) => row.universal !== 0 && isNew(row)).map((row) => entry(row.language)),
  );
  return spent;
}

/** Rolls the aptitudes that are missing, keeping the native tongue at or above the foreign ones. */
function rollLanguages(npc: NpcDraft, race: Race): void {
  const wits = npc.get(intellect) ?? 0;
  const bonuses = [npc.get(settings.nativeBonus) ?? 0, npc.get(settings.ownRaceBonus) ?? 0] as const;
  const tongues = tonguesOf(npc, race);
  const roll = (tongue: Tongue): number =>
    languageAptitude(wits, npc.dice.between(1, 100), simplicityFor(tongue, ...bonuses));
  const withAptitudes = ({ entry: given, reading }: Tongue, spoken: number, read: number | null): Entry =>
    given.number !== null
      ? given
      : entry(
          given.name,
          spoken,
          reading !== null || read === null ? given.details : [...given.details, `read ${read}`],
        );

  const native = tongues.find(({ isNative }) => isNative);
  const foreign = tongues.filter((tongue) => tongue !== native && !tongue.isUniversal);
  const nativeAt = (given: (tongue: Tongue) => number | null): number =>
    native
      ? (given(native) ?? Math.max(roll(native), ...foreign.map((tongue) => given(tongue) ?? 0)))
      : Infinity;
  const [spoken, read] = [nativeAt((tongue) => tongue.entry.number), nativeAt((tongue) => tongue.reading)];
  const rolled = tongues.map((tongue) => {
    if (tongue === native) return withAptitudes(tongue, spoken, read);
    if (tongue.isUniversal) return withAptitudes(tongue, roll(tongue), null);
    return withAptitudes(tongue, Math.min(roll(tongue), spoken), Math.min(roll(tongue), read));
  });
  if (rolled.length > 0) npc.set(languages, rolled);
}

/** The archetype's or the request's skills, perhaps an elective, and then repeats until the years run out. */
function chooseCourses(npc: NpcDraft, pace: CourseTimes, years: number): void {
  const { dice } = npc;
  const table = npc.table(skills);
  const chosen = new Map<string, { area: Area; times: number }>();
  let left = years;
  const take = (skill: string): boolean => {
    const { area = areasOf(skill, table, npc.table(languageTable)).pop(), times = 0 } =
      chosen.get(skill) ?? {};
    const cost = yearsFor({ area, times: 1 }, pace);
    if (area === "combat" && npc.isPeaceful && npc.favorFor(skill) === 0) return false;
    if (!area || cost > tidy(left) || npc.has(courses, skill)) return false;
    chosen.set(skill, { area, times: times + 1 });
    left -= cost;
    return true;
  };
  // "All Energy Sciences" and the like are a culture's gift, not one course.
  const takeElective = (): void => {
    const skill = dice.pick(table.names);
    if (skill !== undefined && !skill.startsWith("All ")) take(skill);
  };

  const favored = npc.favoredRows(skills).map(({ skill }) => skill);
  const core = favored.filter((skill, i) => npc.favorFor(skill) > INSISTED || i === 0);
  core.forEach(take);
  const others = npc.ranked(favored.filter((skill) => !core.includes(skill)));
  const electiveAt = dice.chance(ELECTIVE_CHANCE) ? 2 : -1;
  others.forEach((skill, i) => {
    if (i === electiveAt) takeElective();
    if (!dice.chance(SKIPPED_COURSE_CHANCE)) take(skill);
  });
  for (let tries = favored.length; tries < FEWEST_TRIED; tries++) takeElective();

  // The earlier a skill was chosen, the likelier it is repeated.
  const repeatable = [...chosen.keys()];
  for (let upgrades = 0; upgrades < MOST_UPGRADES && repeatable.length > 0; upgrades++) {
    const place = Math.floor(dice.fraction() ** 2 * repeatable.length);
    if (!take(repeatable[place] ?? "")) repeatable.splice(place, 1);
  }
  npc.add(
    courses,
    ...[...chosen].map(([skill, { area, times }]) =>
      entry(skill, null, times > 1 ? [area, `x${times}`] : [area]),
    ),
  );
}

/** Rolls each missing aptitude, or adds to it where the skill is already known. */
function rollSkills(npc: NpcDraft): void {
  const { dice } = npc;
  const [average, divisor] = [npc.get(attributeAverage) ?? 0, npc.get(settings.aptitudeDivisor) ?? 1];
  const die = npc.get(settings.upgradeDie) ?? 1;
  const taught = taughtBy(npc.table(cultures).find(npc.get(upbringing) ?? ""));
  const known = new Map(taught.map(({ name, number }) => [fold(name), number]));
  for (const field of [occupationSkills, courses]) {
    const list = npc.get(field) ?? [];
    const rolls = dice.faces(list.filter(({ name }) => !known.has(fold(name))).length, 100);
    // The main skill comes first and takes the best of the rolls, so that a guard can fight.
    rolls.unshift(...rolls.splice(rolls.indexOf(Math.max(...rolls)), 1));
    const rolled = readCourses(list, npc.table(skills), npc.table(languageTable)).map(
      ({ entry: listing, area, times }) => {
        if (area === "language") return listing;
        const before = known.get(fold(listing.name)) ?? null;
        const first = before ?? skillAptitude(average, rolls.shift() ?? dice.between(1, 100), divisor);
        const aptitude = listing.number ?? first + dice.roll(before === null ? times - 1 : times, die);
        known.set(fold(listing.name), aptitude);
        return listing.number === null ? entry(listing.name, aptitude, listing.details) : listing;
      },
    );
    if (rolled.length > 0) npc.set(field, rolled);
  }
}

export function educate(npc: NpcDraft, race: Race): void {
  const trades = [npc.get(occupation), npc.get(branch)];
  for (const skill of prerequisitesOf(trades, npc.table(prerequisites))) {
    const name = npc.table(skills).find(skill)?.skill ?? skill;
    if (!npc.has(occupationSkills, name)) npc.add(occupationSkills, entry(name));
  }

  const pace = npc.table(courseTimes).get(npc.get(intellect) ?? 0);
  // Someone who has to be young leaves the academy early.
  const yearsByAge =
    npc.kind === "child" ? 0 : Math.floor(npc.bounds(age)[1] - d10Span(race.age_base, race.age_dice)[0]);
  const yearsAsked = Math.min(
    npc.bounds(academyYearsSpent)[1],
    npc.get(settings.academyYears) ?? 0,
    yearsByAge,
  );
  const years = tidy(yearsAsked - yearsOf(studiesSoFar(npc, race), pace));
  const onLanguages = chooseLanguages(npc, race, pace, years);
  if (npc.isOpen(courses)) chooseCourses(npc, pace, years - onLanguages);
  rollLanguages(npc, race);
  rollSkills(npc);
}
