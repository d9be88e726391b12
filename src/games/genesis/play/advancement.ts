import {
  entry,
  entryCalled,
  fold,
  joinWords,
  levelTrack,
  listedName,
  numberTrack,
  Refusal,
  stepsOf,
  tidy,
  withEntry,
  type Actor,
  type Advance,
  type Entry,
  type PlayDeclaration,
  type StatReader,
  type Throws,
  type Track,
} from "../../../engine/declare/index.js";
import {
  attributes,
  courses,
  intellect,
  languages,
  occupationSkills,
  xenoAptitude,
  xenoExperience,
} from "../fields.js";
import { academyYearsLeft, attributeAverage } from "../rules/index.js";
import { skillAptitude } from "../rules/reach.js";
import { areasOf, readCourses, yearsFor, type Course } from "../rules/schooling.js";
import { academyYears, aptitudeDivisor, upgradeDie } from "../settings.js";
import { languageTable } from "../tables/languages.js";
import { areas, courseTimes, skills, type Area } from "../tables/skills.js";
import { aptitudesOf } from "./rolls.js";

/** The character's latest course in a skill. */
function courseIn(sheet: StatReader, name: string): Course | undefined {
  const taken = readCourses(sheet.get(courses), sheet.table(skills), sheet.table(languageTable));
  return taken.filter(({ entry: own }) => fold(own.name) === fold(name)).pop();
}

function areaIn({ details }: Advance): Area | undefined {
  return details.map((detail) => areas.find(detail)?.name as Area | undefined).find(Boolean);
}

function courseEntry(name: string, aptitude: number | null, area: Area | undefined, times: number): Entry {
  return entry(name, aptitude, [...(area ? [area] : []), ...(times > 1 ? [`x${times}`] : [])]);
}

function areaFor(actor: Actor, advance: Advance): Area {
  const known = areasOf(advance.name, actor.table(skills), actor.table(languageTable));
  const area =
    areaIn(advance) ?? courseIn(actor, advance.name)?.area ?? (known.length === 1 ? known[0] : undefined);
  if (area) return area;
  const options = joinWords(known.length > 0 ? known : areas.names, "or");
  throw new Refusal(`Put the area of the course in brackets after ${advance.name}: ${options}.`);
}

/** The aptitude after a course, from the book's dice unless the GM gives the gain. */
function taught(actor: Actor, known: number | null, gain: number | null, throws: Throws): [number, string] {
  if (gain !== null) return [(known ?? 0) + gain, `${known ?? 0} + ${gain}`];
  const sides = known === null ? 100 : actor.need(upgradeDie);
  const [roll = 0] = throws.faces(1, sides);
  if (known !== null) return [known + roll, `${known} + d${sides} ${roll}`];
  const [average, divisor] = [actor.need(attributeAverage), actor.need(aptitudeDivisor)];
  return [
    skillAptitude(average, roll, divisor),
    `(d100 ${roll} + attribute average ${average}) ÷ ${divisor}`,
  ];
}

function timeTaken(actor: Actor, area: Area): string {
  const years = yearsFor({ area, times: 1 }, actor.table(courseTimes).get(actor.need(intellect)));
  const left = tidy((actor.get(academyYearsLeft) ?? actor.need(academyYears)) - years);
  return `in ${years} years, ${left < 0 ? `which is ${-left} past the free years, so fees are due` : `leaving ${left} free`}`;
}

/** A course at the academy. Its entry in Advances has the aptitude gained. */
const courseTrack: Track = {
  kind: "Course",
  isRolled: true,
  reads: [courses, occupationSkills, skills, languageTable],
  offers(actor) {
    const own = [...aptitudesOf(actor).values()].map(({ name }) => name);
    return [...new Set([...own, ...actor.table(skills).names])].flatMap((name) => {
      const known = areasOf(name, actor.table(skills), actor.table(languageTable));
      return known.length > 1 && !courseIn(actor, name)?.area
        ? known.map((area) => `${name} (${area})`)
        : name;
    });
  },
  held: (actor) =>
    readCourses(actor.get(courses), actor.table(skills), actor.table(languageTable)).flatMap(
      ({ entry: { name, number }, times }) =>
        times > 1 ? stepsOf(name, actor.need(upgradeDie)) : `${name} +${number ?? 1}`,
    ),
  find(sheet, advance) {
    const { name, isLoss } = advance;
    const known = listedName(sheet, courses, name) ?? entryCalled(sheet.get(occupationSkills), name)?.name;
    // A course may be in a skill of the GM's own, if it names its area.
    return isLoss ? undefined : (known ?? (areaIn(advance) && name));
  },
  gain(actor, advance, throws) {
    const { name } = advance;
    const [area, old] = [areaFor(actor, advance), courseIn(actor, name)];
    const known = aptitudesOf(actor).get(fold(name))?.number ?? null;
    const [aptitude, sum] = taught(actor, known, advance.steps, throws);
    const next = courseEntry(name, aptitude, area, (old?.times ?? 0) + 1);
    const details = advance.details.filter((detail) => !areas.find(detail));
    return {
      edits: [[courses, withEntry(actor.get(courses), old?.entry, next)]],
      advance: { ...advance, steps: aptitude - (known ?? 0), details },
      working: `${name} ${aptitude} = ${sum}, ${timeTaken(actor, area)}`,
    };
  },
  takeBack(sheet, { name, steps }) {
    const course = courseIn(sheet, name);
    if (!course) return `Courses does not list ${name}`;
    const { entry: old, area, times } = course;
    const before = old.number === null ? null : old.number - (steps ?? 1);
    if (before !== null && before < 0) return `${name} is only ${old.number ?? 0}`;
    const earlier = times > 1 ? courseEntry(name, before, area, times - 1) : undefined;
    return [[courses, withEntry(sheet.get(courses), old, earlier)]];
  },
};

export const advancement: PlayDeclaration = {
  tracks: [
    levelTrack({ kind: "Language", field: languages, levelOf: ({ number }) => number ?? 0 }),
    ...[xenoAptitude, xenoExperience].map((field) => numberTrack({ kind: "Xeno-discipline", field })),
    ...attributes.map((field) => numberTrack({ kind: "Attribute", field })),
    courseTrack,
  ],
};
