// Our own looks, manners, wants and secrets for NPCs, to suit the Foundation and its peoples.

import type { Row } from "../../../engine/declare/index.js";
import { npcDetails } from "../../../generation/index.js";
import { branch, occupation, race } from "../fields.js";
import { mentalAverage } from "../settings.js";
import { races } from "../tables/races.js";

export const details = npcDetails({
  traits: [race, occupation, branch],
  isHumanlike: (npc) => npc.get(race) === "Human",
  averageOf({ key }, npc) {
    const row: Row | undefined = npc.table(races).find(npc.get(race) ?? "");
    return Number(row?.[`${key}_average`] ?? npc.get(mentalAverage));
  },
  phrases: () => ({
    setting: [
      "An academy pin, upside down|A translator that buzzes|Customs seals from a dozen ports|" +
        "A pressure suit made for another race|A dit counter on a chain|" +
        "A sheaf of permits, worn like medals",
      "Signs in Universal while speaking|Converts every price to dits, aloud|" +
        "Quotes academy lecturers|Gets other races' greetings slightly wrong|" +
        "Blames the Foundation for everything",
      "To last until the next dit deposit|A weapon permit, quickly|Passage to the Second Sphere|" +
        "One more year at the academy|An audience with a Toovenar",
      "Cheated in the academy finals|Travels on a cousin's passport|" +
        "Has the coordinates of an uncharted world|Informs for the CCOP|" +
        "Carries an egg of an unknown species",
    ],
    children: [
      'A travel tag that says "unaccompanied"',
      "Tries out rude words in Universal Sign",
      "To see the ship's bridge",
      "Knows the station's air ducts by heart",
    ],
    others: {
      "Guard|Soldier": [
        "Armor with plasma scoring|A visor that stays down",
        "Scans you before speaking|Sorts all races by weak spot",
        "A contract somewhere dull|Hazard pay, as promised",
        "Carries a weapon that has no charge|Fought for the other side last year",
      ],
      "Bounty Hunter|Detective": [
        "A string of expired warrants",
        "Compares your face with a list",
        "One fugitive, alive if convenient",
        "Brought in the wrong being, and kept the fee",
      ],
      Trader: [
        "A long robe over a tight vest",
        "Opens with an insulting offer",
        "A seat in the guild",
        "The cargo is ballast and labels",
      ],
      "Scout|Prospector": [
        "Gear caked in red dust",
        "Names things after old friends",
        "A claim filed before a rival lands",
        "Left natives out of the survey report",
      ],
      "Spy|Reporter": [
        "A lens hidden in a brooch",
        "Asks the same thing three ways",
        "A look at the passenger list",
        "Is sitting on a story that could start a war",
      ],
      "Pirate|Smuggler": [
        "Finery from five different victims",
        'Calls theft "salvage"',
        "A port that asks no questions",
        "Has sold the captain to the patrol",
      ],
      "Pilot|Engineer": [
        "A jumpsuit that is mostly pockets",
        "Talks about the ship as family",
        "A part that is no longer made",
        "The drive will not survive another jump",
      ],
      Medic: [
        "Charts of six anatomies on one sleeve",
        "Asks where you keep your heart",
        "A donor of a rare race",
        "Has only read about this operation",
      ],
      Drifter: [
        "Clothes from three worlds, none local",
        "Has a worse story than yours",
        "A ticket to anywhere",
        "Owns a moon, and cannot pay the tax",
      ],
      Toovenar: [
        "A robe bleached by the deserts of Fabi",
        "Murmurs chants between sentences",
        "A family worth serving",
        "Is still loyal to a fallen house",
      ],
      Aracnian: ["A glossy shell, carefully waxed", "Moves in sudden, blurring darts|Clicks when impatient"],
      Eebek: [
        "A sunshade clipped to the stalk",
        "Flips the stalk instead of turning round",
        "Somewhere properly hot and dry",
      ],
      Faborian: ["Family colors banded on the tail", "Asks which Anclacha you serve"],
      Fenbin: ["Waist-high, and never still", "Has crossed the room before you notice"],
      Gliff: ["Squat, with tools on long handles", "Thumps the tail for emphasis"],
      Krane: [
        "Three meters tall, and scraped by doorways",
        "Turns the whole body to look at you",
        "A room with a high ceiling",
      ],
      "Low Kaa": ["Slight, in layer on layer of wraps", "Defers in public, and argues in private"],
      Mahendoshi: ["Knee-high, and remarkably solid", "Climbs on the table to negotiate"],
      Sooaacoli: ["Small, round and neckless", "Draws out every vowel"],
      Tanaian: ["Tall, and perfectly motionless", "Cannot tell faces apart, and does not try"],
      Tsoegorthin: [
        "Four meters of slow-moving bulk",
        "Asks before leaning on anything",
        "A floor that will hold",
      ],
      Vjesperé: [
        "Coiled on a long, patterned tail",
        "Moves insects gently out of the way",
        "A way to settle this with nobody hurt",
      ],
    },
  }),
});
