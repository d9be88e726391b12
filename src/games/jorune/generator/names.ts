import type { Dice } from "../../../engine/declare/index.js";
import { coinWord, type FinishedNpc } from "../../../generation/index.js";
import { race } from "../fields.js";

// Each is the two halves of a given name, then a space and the two halves of a second name.
const HUMAN = [
  "Al Bren Cor Dal Ed Gar Hes Jor Kel Mav Ner Ros Tav Wil",
  "an ett ia ic is ona eth wyn a o",
  "_Ash _Bel _Dor _Fen _Hal _Kes _Lan _Mor _Sel _Thal",
  "dane gren lowe mere rick stead ver dith",
];
const BY_RACE = new Map(
  Object.entries({
    Muadra: [
      "Ca Dhe E Ji Ke Li Mi Na Oshi Sa Shi Te Ya Zi",
      "dri la len mi ril ru shen sai vi yel",
      "_Ama _Dija _Eko _Isha _Kova _Lume _Nai _Sho _Tave _Yora",
      "dai lin mar neh ris sha ven wei",
    ],
    Boccord: [
      "Bor Brann Dorn Gald Grev Hald Jurn Kord Marg Orm Rud Torv Ulr Vend",
      "a ak ar da en ic ild o un eth",
      "_Crag _Dun _Fell _Flint _Heath _High _Iron _Oak _Scar _Tor",
      "born dale fast gard holt mark ridge ward",
    ],
    Crugar: [
      "Cha Chi Cho Kre Mra Rhe Sha Ska Tcha Tre Vri Zha Khe Sri",
      "'ka 'ri gra kesh mir rak rsa ssa vok zir",
      "_Ash _Dusk _Dust _Keen _Night _Red _Sand _Swift _Thorn _Sun",
      "claw eye fang leap pelt prowl stripe step",
    ],
    Woffen: [
      "Ar Bar Dar Far Gar Har Hur Lor Mur Wor Rau Ror Ul Yar",
      "do ga gan la lo ra rek row wen va",
      "_Briar _Dawn _Far _Frost _Grey _Moon _Pine _Rain _Reed _Storm",
      "call coat howl lope mane runner song trail",
    ],
    Bronth: [
      "Bol Brom Dob Drum Gor Grom Hob Hol Dun Ob Orn Thom Ur Vor",
      "ba dra gar mund na oth ra rom ul und",
      "_Amber _Broad _Cedar _Deep _Elder _Great _Moss _Oaken _Snow _Stone",
      "brow cave hall hearth helm mantle paw root",
    ],
  }),
);

export function joruneName(dice: Dice, npc: FinishedNpc): string {
  return coinWord(BY_RACE.get(npc.get(race) ?? "") ?? HUMAN, dice);
}
