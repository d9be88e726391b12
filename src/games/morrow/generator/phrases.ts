// Our own looks, manners, wants and secrets for NPCs, to suit the world that the Project wakes to.

import { npcDetails } from "../../../generation/index.js";
import { powers } from "../fields.js";

export const details = npcDetails({
  traits: powers.map(({ ability }) => ability),
  phrases: () => ({
    setting: [
      "A poncho cut from a billboard|Sandals made of tire tread|A gas mask worn as a pendant|" +
        "Radiation burns, long healed|A belt buckle made from a license plate|" +
        "Goggles with one cracked lens",
      "Sniffs all water before drinking|Counts cartridges aloud|Saves every scrap of wire|" +
        "Will not stand out in the rain|Asks for news of the next valley",
      "Clean water for a settlement|A working battery|Safe passage past the crater|" +
        "Seed that will come up true|To find who is still broadcasting",
      "Knows of a sealed bunker|Has the first signs of radiation sickness|" +
        "Sold a town's location to slavers|Has a cache of prewar medicine|Shelters a mutant relative",
    ],
    children: [
      "A necklace of bottle caps",
      "Plays at being the bomb",
      "To see a machine that still runs",
      "Plays in the forbidden ruins",
    ],
    others: {
      "Recon Scout|MARS Trooper|Scientist|Medic|Team Leader": [
        "Project coveralls, still creased from storage|Suspiciously good teeth|" +
          "A wristwatch that still keeps time",
        "Uses slang 150 years out of date|Navigates by towns that are gone|Goes by the manual, aloud",
        "Any word from Prime Base|To learn what became of the family|A real cup of coffee",
        "No longer believes in the Project|Knows of a cache that the team does not|" +
          "Woke a week before the others",
      ],
      "Recon Scout|MARS Trooper": [
        "Camouflage paint in every crease",
        "Speaks in hand signals",
        "The high ground before nightfall",
        "Fired first at the bridge",
      ],
      "Scientist|Medic": [
        "Sample tubes in a cartridge belt",
        "Takes your pulse while talking",
        "A blood sample from every village",
        "Has been watering down the antibiotics",
      ],
      Farmer: [
        "Dirt in every crease of the hands|A straw hat tied on with cable",
        "Judges people by their animals|Talks of nothing but rain",
        "Hands for the harvest|The raiders gone before autumn",
        "Hides half the crop from the tithe|Plowed up a steel hatch",
      ],
      Raider: [
        "Armor made of road signs|A necklace of car keys",
        "Boasts of towns burned|Eats fast, guarding the bowl",
        "Fuel, and lots of it|The chief's seat",
        "Was born in the town that is next|Wants to quit and keep goats",
      ],
      Trader: [
        "A coat lined with samples",
        "Bites every coin and cartridge",
        "Sole rights to the river road",
        "Sells guns to both sides",
      ],
      Preacher: [
        "A robe painted with the fallout sign",
        "Preaches from an appliance manual",
        "A convert from among the sleepers",
        "Cannot read the holy book",
      ],
      Hermit: [
        "Hung all over with small bones",
        "Addresses remarks to a crow",
        "Salt, and then solitude",
        "Remembers the world before the war",
      ],
      "Telekinesis|Electrokinesis|Thermokinesis|Photokinesis|Sonokinesis": [
        "The air nearby seems to shiver",
        "Keeps very calm, with visible effort",
        "To learn control before someone is hurt",
        "Wrecked a home without touching it",
      ],
      "Dreams|Drives|Emotions|Memories|Perceptions|Thoughts": [
        "Dark rings under knowing eyes",
        "Answers before you have asked",
        "One night away from other minds",
        "Has been inside the headman's mind",
      ],
    },
  }),
});
