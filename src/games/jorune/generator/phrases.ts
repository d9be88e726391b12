// Our own looks, manners, wants and secrets for NPCs, to suit Jorune.

import { npcDetails } from "../../../generation/index.js";
import { race } from "../fields.js";

export const details = npcDetails({
  traits: [race],
  isHumanlike: (npc) => ["Human", "Muadra", "Boccord"].includes(npc.get(race) ?? ""),
  phrases: () => ({
    setting: [
      "A dull crystal on a thong|Earth-tec wire worn as a torc|A cloak dyed for the seven moons|" +
        "Smells of thombo|Fingers stained with limilates|A challisk with only two marks",
      "Swears by each moon in turn|Feels isho storms coming, and says so|Counts gemlinks twice|" +
        "Grumbles about eating durlig|Lowers the voice to speak of shanthas",
      "One more mark toward becoming drenn|A guide to a shanthic ruin|" +
        "To reach Ardoth before the storm|A charge for an Earth-tec cell|" +
        "The cleash nest found and burned",
      "Has an Earth-tec weapon under the floor|Took a crystal from a shanthic shrine|" +
        "Passes news to the ramian|Forged a mark on a challisk|Came through a warp, and lost a year",
    ],
    children: [
      "A toy thombo made of husks",
      "Recites the moons as a rhyme",
      "To see a shantha",
      "Has a crystal that glows at night",
    ],
    others: {
      "Guard|Soldier": [
        "A dented helm, lovingly polished|A dysha scorch across the shield",
        "Demands your name and business|Compares every place to the frontier",
        "Three months' back pay|A posting away from the gate",
        "Lets one cart through unsearched|Hid during the battle that is now a song",
      ],
      Healer: [
        "Bundles of herbs at the belt",
        "Looks at your tongue, unasked",
        "A limilate that grows only in the marsh",
        "Gave the wrong dose to someone important",
      ],
      "Caji|Crystal Seeker": [
        "Sparks crawl over the fingertips",
        "Reads your isho before your face",
        "A crystal of perfect color",
        "Lost control of a dysha in a crowd",
      ],
      Scholar: [
        "A case of crumbling colony maps",
        "Argues with absent thriddle",
        "A day in the library at Tan-Iricid",
        "Can read the Earth-tec warnings",
      ],
      Hunter: [
        "A cape of some spined hide",
        "Imitates animal calls",
        "The beast that took a partner",
        "Hunts on forbidden ground",
      ],
      Thief: [
        "Soot on the face, rope at the waist",
        "Always knows another way out",
        "A buyer for a humming box",
        "Robbed a kesht, and found treason",
      ],
      "Merchant|Courier": [
        "Road dust over good cloth",
        "Knows the distance to everywhere",
        "Guards for the next stage",
        "Opens every sealed packet",
      ],
      Sailor: [
        "Tar on the hands, salt on the rest",
        "Sways on dry land",
        "A ship, any ship",
        "Has seen ramian sails off the coast",
      ],
      Entertainer: [
        "Ribbons and tiny cymbals",
        "Turns your words into a rhyme",
        "A tale that nobody has heard",
        "Hides messages in the songs",
      ],
      Muadra: [
        "Small, with a faint shimmer of isho|Singed cuffs",
        "Grows fidgety when full of isho",
        "Somewhere safe to let off isho",
        "Weaves dyshas inside the town walls",
      ],
      Boccord: ["Big-boned, in mountain wool", "Senses you before turning round"],
      Crugar: [
        "Tawny fur and a torn ear|A tail that betrays every mood",
        'Hisses on each "s"|Grooms a paw while you talk',
        "To be served without suspicion",
      ],
      Woffen: [
        "A gray muzzle and a bright kerchief|A shaggy coat, shedding",
        "Sniffs newcomers frankly|Howls along to any song",
        "News of the pack",
      ],
      Bronth: [
        "A wall of brown fur|Beads plaited into a shaggy ruff",
        "Rumbles before speaking|Never forgets a kindness or a slight",
        "A seat that will bear the weight",
      ],
    },
  }),
});
