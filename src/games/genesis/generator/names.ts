// The sounds of each people's names are our own invention.

import type { Dice } from "../../../engine/declare/index.js";
import { coinWord, earthName, HERITAGES, type FinishedNpc } from "../../../generation/index.js";
import { culture, languages, sex } from "../fields.js";

// prettier-ignore
const SYLLABLES: Readonly<Record<string, readonly string[]>> = {
  Aracnian: ["Chk' Tk' Kr' Zk' Xt' Sk' Tch' Vk'", "Ch Th Z Kr Tr Sk V Xr", "ie i a ee", "b x r th z n", "- ik et ar ix"],
  Eebek: ["Ee Oo Bee Dee Mee Nee Tee Zee", "bel dek mel lum nok rel", "_", "Ob Eb Ul Im Ek Od", "een uun eel oom ek ol", "- a i"],
  Faborian: ["Hr Gr Kh Rh Thr Vr Dr", "a e o u", "nar rrek shar vor mar lorr", "_", "An Tor Kel Har Mur Zar", "cha gra dren vash rok"],
  Fenbin: ["F B W N L T M", "en il el im ol", "bi li wen ny lo", "_", "Moss Reed Fern Dew Root Brook Seed Burr", "wick ling dell by low foot"],
  Gliff: ["Gl Bl Sn Dr Kl Sk Tr", "i o e", "ff v mm nn sk", "et ik en", "_", "Dov Gan Brem Tol Kiv Hun", "if ner ik um sel"],
  Krane: ["Br Dr Gr Kr Tr V M", "o a u", "nd rg k gan dak", "_", "Tron Mon Kar Dur Gor Vol Bar", "dun mok gar tak rul dor"],
  "Low Kaa": ["Dra Se Lo Ma Ke Sha Ti Na", "le bu ri va su", "- k n sh", "_", "Kaa Daa Saa Laa Taa Vaa", "lik ren sim tui mor"],
  Mahendoshi: ["Wa Ebb Shu Mah Len Jo Wen Dao Hsi Bo", "_", "W Sh L Ch D M H J", "ien uud eng ao ow en", "- - do shi wa lin mei"],
  Sooaacoli: ["Soo Koo Noo Saa Maa Laa Yaa Taa", "ra ne li wa sha", "co lu mi ra no se", "li na ru we sa", "- n l"],
  Tanaian: ["Ax Ion Tor Vec Qua Zen Orth Hex Syn Lum", "an el ir on ys", "- ic ar eth", "_", "Prime Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth", "_Axis _Facet _Lattice _Node _Prism"],
  Tsoegorthin: ["Tso Go Dho Mro Tho Dro Zho Vo", "e ru la a", "gor mun dor lum rog", "thin gath mor dun roth", "- ul og"],
  Vjesperé: ["Vj Sj Lj Tj Mj Nj Fj", "es al is el or", "pe la ne ri se", "ré lé né sha", "_", "Tes Mar Sel Ond Cal", "alne iré une essa"],
};

/** A name from the culture that raised the character. Peoples that house rules add are named as Humans are. */
export function nameFor(dice: Dice, npc: FinishedNpc): string {
  const people = npc.get(culture)?.split(" (")[0];
  const syllables = Object.entries(SYLLABLES).find(([name]) => name === people)?.[1];
  if (syllables) return coinWord(syllables, dice);
  const tongue = npc.get(languages)?.[0]?.name ?? "";
  const heritage = HERITAGES.find(({ language }) => tongue.includes(language));
  return earthName(dice, heritage, npc.get(sex) === "female");
}
