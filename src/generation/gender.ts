// Tells a gender from a GM's words or from a name, so that an NPC's name and gender agree.

import { HERITAGES } from "./earth-names.js";

export type Gender = "female" | "male";

/** `undefined` where the words say neither. */
export function genderIn(words: string): Gender | undefined {
  if (/\b(wom[ae]n|female|f|she|girl)\b/i.test(words)) return "female";
  return /\b(man|male|m|he|boy)\b/i.test(words) ? "male" : undefined;
}

const TITLES = {
  female: "Aunt Dame Granny Lady Madam Mama Miss Mother Mrs Ms Queen Sister",
  male: "Brother Father King Lord Mr Papa Sir Uncle",
};

let known: ReadonlyMap<string, Gender> | undefined;

/** By its title or its given name. Any other name goes by its ending, if that is -a or -o. */
export function genderOfName(name: string): Gender | undefined {
  known ??= new Map(
    [TITLES, ...HERITAGES].flatMap((lists) =>
      (["female", "male"] as const).flatMap((gender) =>
        lists[gender].split(/\s+/).map((word) => [word, gender] as const),
      ),
    ),
  );
  const [first = ""] = name.split(/[ .]/);
  return known.get(first) ?? (first.endsWith("a") ? "female" : first.endsWith("o") ? "male" : undefined);
}
