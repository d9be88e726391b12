// Our own looks, manners, wants and secrets for NPCs, to suit Known Space.

import { npcDetails } from "../../../generation/index.js";
import { background, species } from "../fields.js";

export const details = npcDetails({
  traits: [species, background],
  phrases: () => ({
    setting: [
      "A jacket patched with port badges|An infosystem ten years out of date|" +
        "The wide stance of another gravity|A tan from a different sun|" +
        "Pressure-suit marks at the neck|A breather mask, pushed down",
      "Keeps to the clock of another world|Checks the air gauge in every room|" +
        "Mixes three languages in a sentence|Asks your homeworld before your name|" +
        "Distrusts any machine that talks",
      "A berth on the next ship out|A cargo released from quarantine|To stand on Earth once|" +
        "News of a colony that has gone quiet|A residence permit for the family",
      "Has an unregistered gene edit|Knows why the last ship was lost|" +
        "Is listed as dead on another world|Carries a sealed data core for a stranger|" +
        "Broke quarantine to get here",
    ],
    children: [
      "A toy starship, nose glued back on",
      "Names every class of ship",
      "To see real rain",
      "Came here as a stowaway",
    ],
    others: {
      "Marine|Ship's Officer": [
        "Unit flashes from a lost campaign|A regulation crop, a day overdue",
        'Says "say again" for "what"|Stands at ease, never easily',
        "Shore leave, long overdue|A command worth having",
        "Refused an order, and the log was altered|Sells stores from the armory",
      ],
      "Police Officer": [
        "A scuffed vest and tired feet",
        "Runs your face while chatting",
        "One arrest that sticks",
        "Is on a smuggler's payroll",
      ],
      "Smuggler|Enforcer": [
        "A coat with too many linings|Prison-hulk tattoos",
        "Names a price before saying hello",
        "A clean transponder code",
        "Dumped the boss's cargo, and blamed pirates",
      ],
      Spy: [
        "A face that is hard to recall",
        "Lets you do all the talking",
        "To be called home",
        "No longer knows which side is paying",
      ],
      "Scientist|Physician": [
        "A lab coat over thermal underwear",
        "Gives odds instead of answers",
        "A live specimen",
        "Faked the trial results",
      ],
      Engineer: [
        "Sealant in the hair",
        "Pats machinery in passing",
        "Six hours with the reactor off",
        "Signed off a seal without checking it",
      ],
      "Executive|Diplomat": [
        "Natural silk, shipped at vast cost",
        "Never quite says no",
        "A treaty signed before the news arrives",
        "Has no authority to make this offer",
      ],
      "Reporter|Performer|Athlete": [
        "Always turned to the best light",
        "Assumes that you know the name",
        "A comeback",
        "Owes the big success to an illegal implant",
      ],
      "Colonist|Laborer": [
        "Alien dust in every seam|A company number on the back",
        'Wastes nothing, words included|Calls all offworlders "tourist"',
        "The contract bought out|A supply ship that is on time",
        "Has found something in the deep shaft|Is organizing a strike",
      ],
      Tracker: [
        "Hides sewn with gut",
        'Calls all ships "sky boats"',
        "The offworlders off the hunting grounds",
        "Guards a wreck as a holy place",
      ],
      Spacer: [
        "Long-limbed, and braced against the weight",
        "Lets go of things in midair",
        "To get back to free fall",
      ],
      Stout: ["Built like a bollard", "Tests each chair before sitting"],
      Aquarian: [
        "Damp skin and webbed fingers",
        "Mists the face every few minutes",
        "A long swim in open water",
      ],
      Spartan: ["A hard, engineered symmetry", "Assesses everyone as a threat"],
      "Drone/Clone": [
        "A face that you have seen on others",
        'Says "we" for "I"',
        "Something that no batchmate has",
        "Has swapped places with a batchmate",
      ],
      Addiction: ["A tremor in both hands", "", "The next dose", "Has pawned a friend's gear for the habit"],
      "Minor cybernetic enhancement|Major cybernetic enhancement": [
        "Surgical seams, neatly done",
        "",
        "An overdue service for the implant",
        "The implant belongs to a creditor",
      ],
    },
  }),
});
